import { type Span, shifted, spansOf } from "./spans.js";

const ENV_FILE = /(^|\/)(\.env(rc|[._-][^/]*)?|[^/]*\.env(\.[^/]*)?|\.dev\.vars[^/]*)$/i;
const DOCKERFILE = /(^|[/.])(Docker|Container)file[^/]*$/i;

/** A name and its value, which may be commented out or run over several lines. Or else any line that is no comment. */
const ENV_ENTRY =
  /^(?:[ \t#]*(?:export[ \t]+)?[\w.-]+[ \t]*=[ \t]*|[ \t]*(?=[^\s#]))(?<value>(?:"(?:[^"\\]|\\[\s\S])*"|'[^']*'|`[^`]*`)?.*)/dgm;
const DOCKER_INSTRUCTION = /^[ \t#]*(?:ENV|ARG)[ \t]+(?<value>(?:.*\\[ \t]*\r?\n(?:[ \t]*(?:#.*)?\r?\n)*)*.*)/dgim;
const DOCKER_PAIR = /[\w.-]+=(?<value>(?:"(?:[^"\\]|\\[\s\S])*"|'[^']*'|\\.|[^\s\\])*)|(?<=^|\s)[^\s=\\]+(?=\s|$)/dg;
const DOCKER_SINGLE = /^[\w.-]+[ \t]+(?<value>[\s\S]*)/dg;

/** The indent, then a key or the `NAME=` of a list, then the value. */
const YAML_LINE = /^(?<indent>[ \t#-]*)(?:["']?(?<key>[\w.-]+)["']?(?::(?=\s|$)|=)[ \t]*)?(?<value>.*)/dgm;
const YAML_SECTION = /^(env|environment|variables|stringData)$/;
const VARIABLE_NAME = /^[A-Z][A-Z\d_]+$/;
/** It says where the value comes from, or how it is written. */
const NO_VALUE = /^(["']?\$(\{\{[\w. -]*\}\}|\{\w+\}|[A-Z_]+)["']?|[|>][+-]?|[&*][\w-]+)?\s*$/;

/** The values that a file gives to environment variables. They are hidden whatever they look like. */
export function environmentValues(text: string, path: string): Span[] {
  if (/\.ya?ml$/.test(path)) return valuesInYaml(text);
  if (DOCKERFILE.test(path)) return valuesInDockerfile(text);
  return ENV_FILE.test(path) ? spansOf(text, ENV_ENTRY) : [];
}

function valuesInDockerfile(text: string): Span[] {
  return spansOf(text, DOCKER_INSTRUCTION).flatMap(({ start, end }) => {
    const rest = text.slice(start, end);
    const values = spansOf(rest, /^[\w.-]+(=|\s*$)|^\\/.test(rest) ? DOCKER_PAIR : DOCKER_SINGLE);
    // `ARG NAME` has no value.
    return values.flatMap((value) => (value.start > 0 ? shifted(value, start) : []));
  });
}

/** Line by line, since templating or a half-made edit breaks a parser, and a comment may hold an old value. */
function valuesInYaml(text: string): Span[] {
  // The indents of the `env:` and of the variable that the line lies under.
  let section: number | undefined;
  let variable: number | undefined;
  return [...text.matchAll(YAML_LINE)].flatMap((line): Span[] => {
    const { indent = "", key, value = "" } = line.groups ?? {};
    const [start = 0, end = 0] = line.indices?.groups?.value ?? [];
    const isComment = indent.includes("#");
    if (!key && !value) return [];
    if (variable !== undefined && indent.length > variable) return [{ start: line.index + indent.length, end }];
    if (!isComment) {
      variable = undefined;
      if (section !== undefined && indent.length <= section) section = undefined;
    }
    if (section === undefined && key && YAML_SECTION.test(key)) {
      if (!isComment) section = indent.length;
      // `environment: production` names a deployment.
      return /^(&\S+\s+)?[[{]/.test(value) ? [{ start, end }] : [];
    }
    // A variable outside a section may be brought into one by an anchor.
    if (section === undefined && !VARIABLE_NAME.test(key ?? "")) return [];
    if (key && !isComment) variable = indent.length;
    const isName = (!key || key === "name") && VARIABLE_NAME.test(value.trim());
    return isName || NO_VALUE.test(value) || (isComment && !key) ? [] : [{ start, end }];
  });
}
