import { checkCases } from "../../testing/cases.js";
import { flatDirectory } from "./detector.js";

const folder = (path, count, nameOf = (i) => `${["cart", "user", "stock", "mail"][i % 4]}-part${i}`) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, i) => [`${path}/${nameOf(i)}.ts`, `import "./${nameOf((i + 1) % count)}";`]),
  );

checkCases(flatDirectory, {
  flags: { "twenty files": [folder("src", 20), ["src"], "to `src/cart/`"] },
  leaves: {
    "nineteen files": folder("src", 19),
    "one file per rule": folder("src/rules", 30),
    "files of one kind": folder("src", 30, (i) => `thing${i}.route`),
    migrations: folder("migrations", 30),
  },
});
