/** Each way to nest: what comes first, at each level, innermost, and after each level. */
const NESTINGS: Record<string, [start: string, open: string, inner?: string, close?: string]> = {
  "parentheses.ts": ["x = ", "(", "1", ")"],
  "arrays.ts": ["x = ", "[", "1", "]"],
  "unclosed.ts": ["x = ", "["],
  "objects.ts": ["x = ", "{ a: 1, b:", "1", "}"],
  "classes.ts": ["x = ", "class { m() { a(); return 1 +", "1", "} }"],
  "spaced-blocks.ts": ["", "{\n  a();\n", "", "}"],
  "templates.ts": ["x = ", "`)${", "1", "}`"],
  "arrows.ts": ["x = ", "a =>", "1"],
  "ternaries.ts": ["x = ", "a ? b :", "1"],
  "inner-ternaries.ts": ["x = ", "a ?", "1", ": c"],
  "assignments.ts": ["", "a =", "1"],
  "powers.ts": ["x = ", "a **", "1"],
  "nots.ts": ["x = ", "!", "1"],
  "minuses.ts": ["x = ", "-", "1"],
  "news.ts": ["x = ", "new", "A"],
  "typeofs.ts": ["x = ", "typeof", "a"],
  "awaits.mts": ["export {}; x = ", "await", "a"],
  "extends.ts": ["x = ", "class extends", "A", "{}"],
  "labels.ts": ["", "a:", ";"],
  "ifs.ts": ["", "if (a)", ";"],
  "else-ifs.ts": ["", "if (a) b(), c(); else", ";"],
  "spaced-else-ifs.ts": ["", "if (a) {}\n\nelse", ";"],
  "loops.ts": ["", "for (;;)", ";"],
  "dos.ts": ["", "do", ";", "while (a);"],
  "elements.tsx": ["x = ", "<a>it's, <b/>;", "", "</a>"],
  "fragments.jsx": ["x = ", "<>", "", "</>"],
  "attributes.tsx": ["x = ", "<a b=", "<c/>", "/>"],
  "casts.ts": ["x = ", "<A>", "a"],
  "generics.ts": ["type T = ", "A<B,", "C", ">"],
  "keyofs.ts": ["type T = ", "keyof", "A"],
  "conditional-types.ts": ["type T = ", "A extends B ? C :", "D"],
  "function-types.ts": ["type T = ", "() =>", "A"],
  "namespaces.ts": ["namespace ", "A.", "B {}"],
  "behind-strings.ts": ["x = ", `["]", '\\']',`, "1", "]"],
  "behind-comments.ts": ["x = ", "[ /* ] */ // ]", "1", "]"],
  "behind-regexes.ts": ["x = ", "[/\\][/\\]]/,", "1", "]"],
  "members.ts": ["x = a", ".b"],
  "calls.ts": ["x = a", "()"],
  "sums.ts": ["x = ", "a +", "1"],
  "script.vue": ["<script>x = ", "[", "</script>"],
};

/** Files by name, each nested so deeply that it would overflow the stack of a parser or a walk. */
export function deepFiles() {
  return Object.entries(NESTINGS).map(([name, [start, open, inner = "", close]]) => {
    const levels = Math.max(10_000, Math.round(400_000 / (open.length + 1)));
    return [name, `${start}${`${open}\n`.repeat(levels)}${inner}${close ? `${close}\n`.repeat(levels) : ""}`];
  });
}
