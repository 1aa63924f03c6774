import type { Detector } from "./detector.js";
import { imports } from "./imports/judge.js";
import { supplied } from "./supplied/judge.js";

export const DETECTORS: readonly Detector[] = [imports, supplied];
