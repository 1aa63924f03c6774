import { expect, it } from "vitest";
import { z } from "zod";
import { scratchDir } from "../../../../test/support/repo.js";
import { loadConfig } from "./load.js";

const schema = z.strictObject({ base: z.string().optional() });
const CLEAN = "review:\n  base: développe\n";

it.each([
  ["a byte-order mark and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["CR alone", CLEAN.replaceAll("\n", "\r")],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
  ["no-break spaces", CLEAN.replaceAll(" ", "\u00a0")],
])("reads a config with %s", (_, content) => {
  expect(loadConfig(scratchDir({ "poise.yaml": content })).section("review", schema)).toEqual({ base: "développe" });
});

it("takes an absent or empty config for none, but refuses one that it would overlook", () => {
  for (const files of [{}, { "poise.yaml": "# later" }])
    expect(loadConfig(scratchDir(files)).section("review", schema)).toEqual({});
  expect(() => loadConfig(scratchDir({ "poise.yml": CLEAN }))).toThrow("Rename it to poise.yaml");
  expect(() => loadConfig(".", "no-such.yaml")).toThrow("Cannot read the config");
});
