export interface Place {
  file: string;
  line?: number;
  endLine?: number;
}

export function placeOf({ file, line, endLine }: Place): string {
  return `${file}${line ? `:${line}` : ""}${endLine && endLine !== line ? `-${endLine}` : ""}`;
}
