import { serveCollectors } from "@x/codebase";
import { COLLECTORS } from "./detectors/index.js";

serveCollectors(COLLECTORS);
