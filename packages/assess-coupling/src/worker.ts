import { serveCollectors } from "@x/codebase";
import { claimCollector, indexCollector } from "@x/knowledge";
import { COLLECTORS } from "./detectors/index.js";

serveCollectors([...COLLECTORS, claimCollector, indexCollector]);
