// npm runs scripts from the repo root, but the user's paths are relative to where they typed the command.
process.chdir(process.env.INIT_CWD ?? process.cwd());
await import("../packages/orchestrator/dist/cli.js");
