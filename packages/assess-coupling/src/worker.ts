import { serveCollectors } from "@x/codebase";
import { claimCollector } from "@x/knowledge";
import { COLLECTORS } from "./detectors/index.js";

serveCollectors([...COLLECTORS, claimCollector]);
