import fc from "fast-check";
import { expect, test } from "vitest";
import { markerOf, markersIn } from "./marker.js";

test("keeps the form that forges already hold", () => {
  expect(markerOf("review", "")).toBe("<!-- poise-review -->");
  expect(markerOf("finding", "web/", "rule:a b:@c/d")).toBe("<!-- poise-finding id=rule:a%20b:%40c/d dir=web/ -->");
});

test("stays one HTML comment that is found again, whatever the names", () => {
  const name = fc.string({ unit: fc.constantFrom("-->", "\n", "\r", " ", "--!>", "é", "😀", "%", "a") });
  fc.assert(
    fc.property(name, name, (folder, id) => {
      const marker = markerOf("finding", folder, id);
      expect(marker).toMatch(/^<[^<>]*>$/);
      expect(markersIn(`Text\r\n${marker}\r\n> ${marker}\n\`${marker}\``)).toEqual([marker]);
    }),
  );
});
