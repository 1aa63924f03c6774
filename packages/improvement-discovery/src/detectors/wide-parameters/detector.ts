import { compareText } from "@x/core";
import { type Signature, signaturesCollector } from "../../facts/signatures.js";
import { itemsIn, packagePathOf } from "../../project/project.js";
import { addTo, maxBy } from "../../support/collections.js";
import { code, codeList } from "../../support/prose.js";
import { type Detector, type Signal, scaleOf } from "../detector.js";

type Located = Signature & { file: string };

const GROUP_SIZE = 3;

export const wideParameters: Detector = {
  id: "wide-parameters",
  category: "C",
  kind: "mechanical",
  about: {
    signal: "Wide parameter lists",
    flags:
      "A function with many parameters, with any three or more names that three or more signatures share. Functions that share a group make one step.",
    spares: "Callbacks, overrides, implementations of an interface, decorated parameters and injected constructors.",
    thresholds: ["wideParameters"],
  },
  weight: { level: "cause", impact: 2, risk: 2, stage: "reshape", changesSignature: true },
  reads: { sources: [signaturesCollector] },
  judge(project) {
    const signatures = itemsIn(project, signaturesCollector, project.sources).filter(
      ({ parameters, imposed }) => !imposed && parameters.length >= GROUP_SIZE,
    );
    const keysOf = (signature: Located): string[] =>
      triplesOf(namesOf(signature)).map((triple) => `${packagePathOf(project, signature.file)} ${triple}`);
    const sharers = new Map<string, Located[]>();
    for (const signature of signatures) for (const key of keysOf(signature)) addTo(sharers, key, signature);

    return signatures
      .filter(({ parameters }) => parameters.length >= project.limits.wideParameters)
      .map((signature): Signal => {
        const { file, line, name, parameters } = signature;
        const company =
          maxBy(
            keysOf(signature).map((key) => sharers.get(key) ?? []),
            ({ length }) => length,
          ) ?? [];
        const group =
          company.length >= GROUP_SIZE
            ? namesOf(signature).filter((own) => company.every((other) => namesOf(other).includes(own)))
            : [];
        const narrowed = parameters.length - group.length + 1;
        const together = codeList(group, 8);
        const base = { file, line, symbol: name, measure: { value: parameters.length, unit: "parameters" } };
        const message = `${code(name)} takes ${parameters.length} parameters.`;
        if (group.length === 0) {
          return {
            ...base,
            message,
            proposal: `Have ${code(name)} take ${codeList(
              parameters.slice(1).flatMap((parameter) => parameter.name || []),
              10,
            )} as one object.`,
            scale: scaleOf(parameters.length, project.limits.wideParameters),
            remedy: {
              title: `Narrow the parameters of ${code(name)}`,
              cause: `Callers of ${code(name)} must know the order of all its inputs.`,
            },
          };
        }
        return {
          ...base,
          message: `${message} ${together} travel together through ${company.length} signatures.`,
          proposal: `Make one value of ${together}, and pass it to ${codeList(
            company.map((other) => other.name),
            8,
          )}.`,
          evidence: [signature, ...company.filter((other) => other !== signature)].map((other) => ({
            file: other.file,
            line: other.line,
            symbol: other.name,
          })),
          remains: narrowed >= project.limits.wideParameters ? narrowed : 0,
          scale: group.length >= 4 && company.length >= 5 ? "major" : undefined,
          remedy: {
            title: `Make one value of ${together}`,
            cause: `${together} are one concept that has no name, so every signature spells it out.`,
            structure: `parameters:${packagePathOf(project, file)}:${group.join()}`,
          },
        };
      });
  },
};

function namesOf({ parameters }: Signature): string[] {
  // Single letters are coordinates and operands, and match by chance.
  return parameters
    .flatMap(({ name }) => (name.length > 1 ? name : []))
    .slice(0, 12)
    .sort(compareText);
}

function triplesOf(names: readonly string[]): string[] {
  return names.flatMap((a, i) =>
    names.slice(i + 1).flatMap((b, j) => names.slice(i + j + 2).map((c) => `${a} ${b} ${c}`)),
  );
}
