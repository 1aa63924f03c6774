import { posix } from "node:path";
import type { PhysicalLocation } from "sarif";
import type { Place } from "../places.js";
import type { ReadLines } from "../sources.js";

export type Locate = (place: Place) => PhysicalLocation;

export function locator(pathPrefix: string, readLines: ReadLines): Locate {
  return ({ file, line = 1, endLine = line }) => {
    const lastLine = readLines(file)?.[endLine - 1];
    return {
      artifactLocation: {
        uri: posix.join(pathPrefix, file).split("/").map(encodeURIComponent).join("/"),
        uriBaseId: "%SRCROOT%",
      },
      // Without an end column, a region runs to the end of its last line.
      region: {
        startLine: line,
        startColumn: 1,
        endLine,
        endColumn: lastLine === undefined ? undefined : lastLine.length + 1,
      },
    };
  };
}
