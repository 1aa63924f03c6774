import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { projectRoot } from "./cli.js";
import { scratchDir } from "./repo.js";

/** API Extractor's report on a package's built types, with the types that they use but do not export. */
export function apiReportOf(name: string) {
  const projectFolder = join(projectRoot, "packages", name);
  const entry = join(projectFolder, "dist/index.d.ts");
  const reportFolder = scratchDir();
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(projectFolder, "package.json"),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: entry,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: { files: [entry], compilerOptions: { module: "nodenext", strict: true, skipLibCheck: true } },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder,
        reportTempFolder: scratchDir(),
        includeForgottenExports: true,
      },
    },
  });
  Extractor.invoke(config, { localBuild: true, messageCallback: (message) => (message.handled = true) });
  // A doc comment is no part of the surface, and every export has the same release tag.
  return readFileSync(join(reportFolder, `${name}.api.md`), "utf8").replace(
    /^ *\/\/ (@public|\(undocumented\)).*\n/gm,
    "",
  );
}
