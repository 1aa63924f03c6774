// Exit 0 if the lockfile's packages are installed. Asking pnpm would add seconds to every `npm start`.
import { existsSync, readFileSync } from "node:fs";

const [wanted, installed] = ["../pnpm-lock.yaml", "../node_modules/.pnpm/lock.yaml"].map(
  (path) => new URL(path, import.meta.url),
);
process.exitCode = existsSync(installed) && readFileSync(installed).equals(readFileSync(wanted)) ? 0 : 1;
