import type { Palette } from "@x/assess-coupling";
import picocolors from "picocolors";

export function terminalPalette(): Palette {
  // Left to itself, picocolors also colours piped output in CI, which then ends up in files and comments.
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY === true && TERM !== "dumb";
  const { red, yellow, cyan, dim } = picocolors.createColors(wanted && !NO_COLOR);
  return { critical: red, significant: yellow, tolerable: cyan, quiet: dim };
}
