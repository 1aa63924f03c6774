import { fieldCopies, type Shape } from "@x/knowledge";
import type { Site } from "../model/link.js";
import type { Survey } from "./survey.js";

/** The place lies in a validation schema, or in a refinement that follows its fields. */
export function isInSchema(survey: Survey, { file, line }: Site): boolean {
  const declaration = survey.declarationAt(file, line);
  const around = declaration?.madeBy ? declaration : { line, endLine: line };
  return survey
    .statementsIn(file)
    .flatMap(({ kind, value }) => (kind === fieldCopies ? (value as Shape) : []))
    .some((shape) => shape.kind === "schema" && shape.line <= around.endLine && around.line <= shape.endLine);
}
