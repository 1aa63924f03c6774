import { serveCollectors } from "@x/codebase";
import { COLLECTORS } from "./facts/all.js";

serveCollectors(COLLECTORS);
