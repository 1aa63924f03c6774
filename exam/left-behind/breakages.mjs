// What can be broken in a repo, by kind. It is found by plain searches, so that Poise's own readers choose nothing.
// A breakage has a `file`, the `name` in it, an `edit` or a path that it `movesTo`, and the `users` that it leaves behind.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, normalize } from "node:path";

const CODE = /\.([cm]?[jt]sx?|vue|svelte)$/;
const ASIDE = /(^|\/)(tests?|__tests__|e2e|cypress|examples?|fixtures?|__fixtures__|\.yarn)\/|\.(test|spec|cy|min|d)\./;
const MANIFEST = /(^|\/)package\.json$/;
const RECIPE = /Dockerfile|^\.github\/workflows\//;
const literally = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
const quoted = (name) => `["'\`]${literally(name)}["'\`]`;

export function openRepo(dir) {
  const git = (...args) => spawnSync("git", ["-C", dir, ...args], { maxBuffer: 2 ** 28 }).stdout.toString();
  const files = git("ls-files", "-z")
    .split("\0")
    .filter((file) => file && existsSync(join(dir, file)));
  const read = (file) => readFileSync(join(dir, file), "utf8");
  const among = (pattern) => files.filter((file) => pattern.test(file) && !ASIDE.test(file));
  const holding = (pattern) => git("grep", "-lIP", "-e", pattern).split("\n").filter(Boolean);
  return {
    dir,
    files,
    read,
    among,
    holding,
    /** The files of a sort that hold the pattern. */
    using: (sort, pattern) => holding(pattern).filter((file) => sort.test(file) && !ASIDE.test(file)),
    /** Each match in those files. Its first group is the name. */
    matches: (sort, pattern) =>
      among(sort).flatMap((file) =>
        [...read(file).matchAll(pattern)].map((match) => ({ file, name: match[1], match })),
      ),
  };
}

/** The names that stand in one such definition alone, each renamed there. */
function renames(repo, sort, definition, usersOf, rename = (name) => `${name}Two`) {
  const found = repo.matches(sort, definition);
  const counts = new Map();
  for (const { name } of found) counts.set(name, (counts.get(name) ?? 0) + 1);
  return found
    .filter(({ name }) => counts.get(name) === 1)
    .map(({ file, name, match }) => {
      const at = match.index + match[0].lastIndexOf(name);
      const edit = (text) => text.slice(0, at) + rename(name) + text.slice(at + name.length);
      return { file, name, edit, users: () => usersOf(name, file).filter((user) => user !== file) };
    });
}

const inFolder = (files, folder) => files.filter((file) => folder === "." || file.startsWith(`${folder}/`));
const manifestsOf = (repo) => repo.among(MANIFEST).map((file) => ({ file, ...JSON.parse(repo.read(file)) }));
const editJson = (change) => (text) => {
  const json = JSON.parse(text);
  change(json);
  return JSON.stringify(json, null, 2);
};
const migrationsOf = (repo) => repo.files.filter((file) => /migrat.*\/.*\d{4}|\d{4}.*\.sql$/i.test(file));

export const KINDS = {
  message: (repo) =>
    renames(repo, /(^|\/)en(-US)?(\/\w+)?\.json$/, /^\s*"([\w.-]{8,})": "/gm, (name) =>
      repo.using(CODE, String.raw`\bt\(\s*["']([\w.-]+[.:])?${literally(name)}["']`),
    ),
  column: (repo) => [
    ...renames(repo, /\.prisma$/, /^ +(\w+) +(?:String|Int|Boolean|DateTime)\b(?!.*@map)/gm, () => migrationsOf(repo)),
    ...renames(repo, /schema.*\.ts$/, /^ +\w+: (?:text|varchar|integer|boolean|timestamp)\(["'](\w+)/gm, () =>
      migrationsOf(repo),
    ),
  ],
  check: (repo) => {
    const allowed = repo.matches(/migrat|\.sql$/i, /check *\([^()]* in *\(([^()]+)\)/gi);
    const sorted = (text) => [...text.matchAll(/["'](\w+)\\?["']/g)].map(([, value]) => value).sort();
    const checked = new Set(allowed.map(({ name }) => `${sorted(name)}`));
    const lists = repo.matches(/^(?!.*migrat).*\.ts$/i, /(?:\benum \w+ \{|\bconst \w+ = \[)([^[\]{}]+)/g);
    return lists
      .map(({ file, name, match }) => ({ file, match, values: sorted(name.replace(/\/\*.*?\*\//gs, "")) }))
      .filter(({ values }) => values.length > 1 && checked.has(`${values}`))
      .flatMap(({ file, match, values }) =>
        values.map((name) => ({
          file,
          name,
          edit: (text) =>
            text.replace(match[0], match[0].replace(new RegExp(`(?<=["'])${name}(?=["'])`), `${name}_two`)),
          users: () => migrationsOf(repo),
        })),
      );
  },
  route: (repo) =>
    repo.among(/(^|\/)pages\/(?!api\/)[\w/-]*\w(?<!index)\.tsx$/).map((file) => {
      const [, app, name] = /^(.*?)(?:src\/)?pages(\/.*)\.tsx$/.exec(file);
      const links = () => repo.using(CODE, String.raw`(href[=:] ?\{?|outer\.push\(|outer\.replace\()${quoted(name)}`);
      const isNext = repo.files.some((each) => each.startsWith(`${app}next.config.`));
      const users = () => (isNext ? links().filter((user) => user.startsWith(app) && user !== file) : []);
      return { file, name, movesTo: file.replace(/\.tsx$/, "-two.tsx"), users };
    }),
  path: (repo) =>
    repo
      .matches(/package\.json$|Dockerfile|^\.github\/workflows\//, / ([\w./-]+\.(?:sh|[cm]?[jt]s))[\s"]/g)
      .flatMap(({ file: user, name }) => {
        const file = normalize(join(MANIFEST.test(user) ? dirname(user) : ".", name));
        const movesTo = file.replace(/\.\w+$/, "-two$&");
        return repo.files.includes(file) && !ASIDE.test(file) ? { file, name: user, movesTo, users: () => [user] } : [];
      }),
  script: (repo) =>
    renames(repo, MANIFEST, /^ {4}"([\w:-]+)": "[a-z].* .*",?$/gm, (name) =>
      repo.using(RECIPE, String.raw`^[^#]*\b(npm run|bun run|pnpm( run)?+|yarn( run)?+) ${literally(name)}(\s|$)`),
    ).map((each) => ({ ...each, edit: (text) => text.replace(`"${each.name}":`, `"${each.name}-two":`) })),
  variable: (repo) =>
    renames(
      repo,
      CODE,
      /process\.env\.([A-Z][A-Z_\d]{5,})/g,
      (name) => {
        const isOnlyReader = repo.using(CODE, String.raw`\b${name}\b`).length === 1;
        return isOnlyReader ? repo.using(/\.env|compose/, String.raw`^[\s-]*${name}[=:]`) : [];
      },
      (name) => `${name}_TWO`,
    ),
  ipc: (repo) =>
    renames(repo, CODE, /\bipcMain\.?(?:[hH]andle|[oO]n)\(["']([\w.:-]+)/g, (name) =>
      repo.using(CODE, String.raw`ipcRenderer\.\w+\(${quoted(name)}`),
    ),
  channel: (repo) => [
    ...renames(repo, CODE, /\.emit\(\s*["']([\w.:-]{6,})/g, (name) =>
      repo.using(CODE, String.raw`\.(on|once)\(${quoted(name)}`),
    ),
    ...renames(repo, CODE, /Storage\.setItem\(\s*["']([\w.:-]+)/g, (name) =>
      repo.using(CODE, String.raw`Storage\.getItem\(${quoted(name)}`),
    ),
    ...renames(repo, CODE, /useQuery\(\{\s*queryKey: \[["']([\w.:-]+)/g, (name) =>
      repo.using(CODE, String.raw`invalidateQueries\(\{ queryKey: \[${quoted(name)}`),
    ),
  ],
  class: (repo) =>
    renames(repo, /\.module\.s?css$/, /\.([a-z]\w{3,})\b(?=[^;{}]*\{)/g, (name, file) =>
      repo
        .using(CODE, String.raw`\b(styles|classes|s)\.${name}\b`)
        .filter((user) => repo.read(user).includes(`/${file.split("/").at(-1)}`)),
    ),
  property: (repo) =>
    renames(
      repo,
      /\.(s?css|less)$/,
      /^\s*(--[\w-]+):/gm,
      (name) => repo.using(/\.(s?css|less|[jt]sx?)$/, String.raw`var\(${name}\)`),
      (name) => `${name}-two`,
    ),
  "test-id": (repo) =>
    renames(repo, CODE, /data-test-?id=["']([\w-]+)["']/g, (name) =>
      repo.holding(String.raw`^(?!\s*//).*(ByTestId\(|testid=)["']${name}["']`).filter((file) => ASIDE.test(file)),
    ),
  dependency: (repo) => {
    const manifests = manifestsOf(repo);
    const isAlone = (name) => manifests.filter((each) => JSON.stringify(each).includes(`"${name}":`)).length === 1;
    return manifests.flatMap(({ file, dependencies = {} }) =>
      Object.keys(dependencies)
        .filter(isAlone)
        .map((name) => ({
          file,
          name,
          edit: editJson((json) => delete json.dependencies[name]),
          users: () => inFolder(repo.using(CODE, `^import (?!type).* from ${quoted(name)}`), dirname(file)),
        })),
    );
  },
  image: (repo) => {
    const listed = repo
      .among(/^(pnpm-workspace\.yaml|package\.json)$/)
      .map(repo.read)
      .join();
    const isMember = ({ file }) => [dirname(file), `${file.split("/")[0]}/*`].some((each) => listed.includes(each));
    const members = manifestsOf(repo).filter(
      (each) => each.name && each.file.split("/").length === 3 && isMember(each),
    );
    return repo.among(/Dockerfile/).flatMap((image) => {
      const text = repo.read(image);
      const copies = ({ file }) => new RegExp(`^COPY (?!--from).*${dirname(file)}/?( |\\S*json )`, "m").test(text);
      const copied = /^COPY .*(\. \.|packages\/?\*? )/m.test(text) ? [] : members.filter(copies);
      return copied.flatMap((user) =>
        members
          .filter((other) => !copies(other) && !user.dependencies?.[other.name])
          .map(({ name }) => ({
            file: user.file,
            name: `${name} in ${image}`,
            edit: editJson((json) => Object.assign(json, { dependencies: { ...json.dependencies, [name]: "*" } })),
            users: () => [image],
          })),
      );
    });
  },
  version: (repo) => {
    const stated = [
      ...repo.matches(/^\.(nvmrc|node-version)$/, /^v?(\d+)/g).map((each) => ({ ...each, tool: "node" })),
      ...repo.matches(MANIFEST, /"node": "[~^]?(\d+)/g).map((each) => ({ ...each, tool: "node" })),
      ...repo.matches(MANIFEST, /"packageManager": "pnpm@(\d+)/g).map((each) => ({ ...each, tool: "pnpm" })),
      ...repo.matches(MANIFEST, /"(?:prisma|turbo|playwright)": "[~^]?(\d+)/g),
    ];
    return stated.map(({ file, name, match, tool = match[0].split('"')[1] }) => ({
      file,
      name: tool,
      edit: (text) => text.replace(match[0], match[0].replace(/\d+$/, Number(name) + 2)),
      users: () => {
        const pins = repo.using(RECIPE, String.raw`(?i)^[^#]*\b${tool}(@|:|[-_]version[:=] ?["']?)v?${name}\b`);
        return inFolder(pins, dirname(file));
      },
    }));
  },
};
