import { type Issue, issuesSchema } from "../context/issues.js";
import { checkShape, parseJson, readText } from "./files.js";

const MEND = "Write it with `gh issue list --limit 1000 --json number,title,body,labels,state`.";

export function readIssues(file: string): Issue[] {
  return checkShape(issuesSchema, parseJson(readText(file, "the issues file"), file, MEND), file, MEND);
}
