import { splitName } from "@x/codebase";
import { singular } from "@x/knowledge";
import { topicWords } from "../../support/names.js";

/** What a function is about. Its first word is the verb, as in `addMember` or `router.post(teams.add_member)`. */
export function topicsOf(name: string): string[] {
  const own = /\((.*)\)$/.exec(name)?.[1]?.split(".").at(-1) ?? name;
  const words = splitName(own).filter((word, at) => at > 0 || !/^(on|handle)$/.test(word));
  return topicWords(words.slice(words.length > 1 ? 1 : 0).join(" ")).map(singular);
}
