import {
  type Codebase,
  folderOf,
  hasTemplate,
  isDeclarationFile,
  joinPath,
  scriptBlocks,
  withoutCodeExtension,
} from "@x/codebase";
import { memoize, once } from "@x/core";
import type { ts as TS } from "ts-morph";
import { programOf } from "../project/place.js";
import { parse, ts } from "./typescript.js";

/** The installed packages, which no snapshot holds. */
export interface Disk extends Pick<TS.ModuleResolutionHost, "fileExists" | "readFile" | "realpath"> {
  /** The repo's absolute path, with forward slashes. */
  root: string;
}

/** New texts by file. A file without one is deleted. */
export type Texts = ReadonlyMap<string, string | undefined>;

/** The repo with some texts laid over it. */
export interface View {
  service: TS.LanguageService;
  checker: TS.TypeChecker;
  sourceOf(file: string): TS.SourceFile;
  /** In these parts of the file, or else in all of it. */
  errorsIn(file: string, parts?: readonly TS.Node[]): TS.Diagnostic[];
}

/** A view holds `files` and all that they import. */
export type Workspace = (files: readonly string[], texts?: Texts) => View;

/** The compiler's codes for a tsconfig that extends a file which is not there. */
const NO_BASE_CONFIG = [5083, 6053];

/** Where ts-morph keeps the compiler's libraries. */
export const LIBRARIES = "/node_modules/typescript/lib";
/** The compiler reads the script of a Vue or Svelte file under this ending. */
const SCRIPT = ".script.ts";

/** A language service in memory. It parses each file once, however many views there are. */
export function openWorkspace(
  codebase: Codebase,
  disk: Disk,
): { open: Workspace; lacksOptions(file: string): boolean } {
  const { snapshot } = codebase;
  const pathOf = (file: string): string => `${disk.root}/${file}${hasTemplate(file) ? SCRIPT : ""}`;
  const fileOf = (path: string): string => path.replace(`${disk.root}/`, "").replace(SCRIPT, "");
  const stored = memoize((path: string) => snapshot.read(fileOf(path)) ?? disk.readFile(path));
  const jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  const parsed = ts.createDocumentRegistry(true, disk.root, jsDocParsingMode);
  const saved = {
    ...disk,
    readFile: stored,
    fileExists: (path: string) => snapshot.has(fileOf(path)) || disk.fileExists(path),
  };
  // A tsconfig may extend one of a sibling package, which no install has linked.
  const linked = (path: string): string => {
    const [, name, rest = ""] = /\/node_modules\/((?:@[^/]+\/)?[^/]+)\/(.*)/.exec(path) ?? [];
    const sibling = name && codebase.packages.find((each) => each.name === name);
    return sibling ? pathOf(joinPath(sibling.path, rest)) : path;
  };
  const configHost: TS.ParseConfigHost = {
    useCaseSensitiveFileNames: true,
    readDirectory: () => [],
    readFile: (path) => stored(linked(path)),
    fileExists: (path) => saved.fileExists(linked(path)),
    realpath: (path) => disk.realpath?.(linked(path)) ?? path,
  };
  const projectIn = memoize((home: string) => {
    const config = ["tsconfig.app.json", "tsconfig.json"].map((name) => joinPath(home, name)).find(snapshot.has);
    const json = config ? ts.readConfigFile(pathOf(config), stored).config : {};
    const { options: own, errors } = ts.parseJsonConfigFileContent(json, configHost, pathOf(home));
    const isPartial = errors.some(({ code }) => NO_BASE_CONFIG.includes(code));
    const options = { jsx: ts.JsxEmit.Preserve, types: ["node"], ...own, allowJs: true, checkJs: true, noEmit: true };
    // Globals are declared in files that nothing imports.
    const ambient = codebase.files.filter((file) => isDeclarationFile(file) && programOf(codebase, file) === home);
    return { options, isPartial, ambient, cache: ts.createModuleResolutionCache(disk.root, String, options) };
  });

  const open: Workspace = (files, texts = new Map()) => {
    const home = programOf(codebase, files[0] ?? "");
    const { options, ambient, cache } = projectIn(home);
    const resolve = (literal: TS.StringLiteralLike, source: TS.SourceFile): TS.ResolvedModuleFull | undefined => {
      const [specifier, from] = [literal.text, source.fileName];
      const isInstalled = from.includes("/node_modules/");
      // Poise finds a sibling package that is neither installed nor built.
      const target = isInstalled ? undefined : codebase.resolve(fileOf(from), specifier);
      const path = joinPath(folderOf(fileOf(from)), withoutCodeExtension(specifier));
      const file = target?.kind === "file" ? target.file : files.find((each) => withoutCodeExtension(each) === path);
      if (file && !hasTemplate(file))
        return { resolvedFileName: pathOf(file), extension: /(\.d)?\.\w+$/.exec(file)?.[0] ?? "" };
      if (file) return undefined;
      const mode = ts.getModeForUsageLocation(source, literal, options);
      return ts.resolveModuleName(specifier, from, options, saved, cache, undefined, mode).resolvedModule;
    };
    const host: TS.LanguageServiceHost = {
      ...saved,
      ...cachesOfAnEditor(cache, () => program),
      jsDocParsingMode,
      useCaseSensitiveFileNames: () => true,
      getCurrentDirectory: () => pathOf(home),
      getCompilationSettings: () => options,
      getDefaultLibFileName: () => `${LIBRARIES}/${ts.getDefaultLibFileName(options)}`,
      getScriptFileNames: () => [...files, ...ambient].map(pathOf),
      getScriptVersion: (path) => texts.get(fileOf(path)) ?? "",
      getScriptSnapshot(path) {
        const text = texts.get(fileOf(path)) ?? stored(path);
        return text === undefined
          ? text
          : ts.ScriptSnapshot.fromString(path.endsWith(SCRIPT) ? scriptBlocks(text).code : text);
      },
      resolveModuleNameLiterals: (literals, _from, _redirect, _options, source) =>
        literals.map((literal) => ({ resolvedModule: resolve(literal, source) })),
    };
    const service = ts.createLanguageService(host, parsed);
    const program: TS.Program = service.getProgram() as TS.Program;
    const sourceOf = (file: string): TS.SourceFile => program.getSourceFile(pathOf(file)) as TS.SourceFile;
    return {
      service,
      checker: program.getTypeChecker(),
      sourceOf,
      errorsIn(file, parts) {
        // The third argument is how editors have the visible lines checked first. The published types leave it out.
        const check: (source: TS.SourceFile, token: undefined, parts?: readonly TS.Node[]) => readonly TS.Diagnostic[] =
          program.getSemanticDiagnostics;
        const all = [...program.getSyntacticDiagnostics(sourceOf(file)), ...check(sourceOf(file), undefined, parts)];
        return all.filter(({ category }) => category === ts.DiagnosticCategory.Error);
      },
    };
  };
  return { open, lacksOptions: (file) => projectIn(programOf(codebase, file)).isPartial };
}

/**
 * The published types leave these out. Without them the service reads a manifest anew for each file, and lists every
 * export of every module for each type that it imports, which takes minutes beside a library of icons.
 */
function cachesOfAnEditor(modules: TS.ModuleResolutionCache, getCurrentProgram: () => TS.Program): object {
  const { createCacheableExportInfoMap } = ts as unknown as { createCacheableExportInfoMap(host: object): unknown };
  const none = (): undefined => undefined;
  const host = { getCurrentProgram, getPackageJsonAutoImportProvider: none, getGlobalTypingsCacheLocation: none };
  return {
    getModuleResolutionCache: () => modules,
    getCachedExportInfoMap: once(() => createCacheableExportInfoMap(host)),
  };
}

/** One file by itself, which is enough to tell its variables apart, and takes no time. */
export function readAlone(file: string, text: string): { source: TS.SourceFile; checker: TS.TypeChecker } {
  const source = hasTemplate(file) ? parse(file + SCRIPT, scriptBlocks(text).code) : parse(file, text);
  const options = { noResolve: true, noLib: true, types: [], allowJs: true };
  const host = { ...ts.createCompilerHost(options), getSourceFile: () => source, fileExists: () => false };
  return { source, checker: ts.createProgram([source.fileName], options, host).getTypeChecker() };
}
