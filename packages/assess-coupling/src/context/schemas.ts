import { schemasAmong } from "@x/knowledge";
import type { Site } from "../model/link.js";
import type { Survey } from "./survey.js";

/** The place lies in a validation schema, or in a refinement that follows its fields. */
export function isInSchema(survey: Survey, { file, line }: Site): boolean {
  const declaration = survey.declarationAt(file, line);
  const around = declaration?.madeBy ? declaration : { line, endLine: line };
  return schemasAmong(survey.statementsIn(file)).some(
    (shape) => shape.line <= around.endLine && around.line <= shape.endLine,
  );
}
