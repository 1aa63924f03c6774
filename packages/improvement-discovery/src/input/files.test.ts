import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchDir } from "../../../../test/support/repo.js";
import { readText } from "./files.js";

const TEXT = '[{ "title": "Größe" }]';
const read = (bytes: Buffer) => readText(join(scratchDir({ "issues.json": bytes }), "issues.json"), "the issues file");

test.each([
  ["UTF-8 with a byte order mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16, as PowerShell writes it", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
])("reads %s", (_, bytes) => {
  expect(read(bytes)).toBe(TEXT);
});

test("refuses UTF-16 without a byte order mark", () => {
  expect(() => read(Buffer.from(TEXT, "utf16le"))).toThrow("Save the issues file as UTF-8");
});
