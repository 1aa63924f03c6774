import { type Collector, configCollector } from "@x/codebase";
import { endpointCollector } from "@x/knowledge";
import { forwardersCollector } from "../detectors/adapter-closure-density/collect.js";
import { accessesCollector } from "../detectors/anemic-model/collect.js";
import { fallbacksCollector } from "../detectors/dual-counting/collect.js";
import { reachesCollector } from "../detectors/implementation-assertion/collect.js";
import { globalKeysCollector } from "../detectors/outbound-bridge/collect.js";
import { comparisonsCollector } from "../detectors/repeated-discriminator/collect.js";
import { castsCollector } from "../detectors/test-cast/collect.js";
import { purityCollector } from "../detectors/trapped-pure-logic/collect.js";
import { classesCollector } from "./classes.js";
import { clonesCollector, setupClonesCollector } from "./clones.js";
import { closuresCollector } from "./closures.js";
import { filtersCollector } from "./filters.js";
import { functionsCollector } from "./functions.js";
import { mocksCollector } from "./mocks.js";
import { referencesCollector } from "./references.js";
import { shapesCollector } from "./shapes.js";
import { signaturesCollector } from "./signatures.js";
import { testsCollector } from "./tests.js";

/** Worker threads load this list, so nothing in it may import a judge or a schema. */
export const COLLECTORS: readonly Collector[] = [
  accessesCollector,
  castsCollector,
  classesCollector,
  clonesCollector,
  closuresCollector,
  comparisonsCollector,
  configCollector,
  endpointCollector,
  fallbacksCollector,
  filtersCollector,
  forwardersCollector,
  functionsCollector,
  globalKeysCollector,
  mocksCollector,
  purityCollector,
  reachesCollector,
  referencesCollector,
  setupClonesCollector,
  shapesCollector,
  signaturesCollector,
  testsCollector,
];
