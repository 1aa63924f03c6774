import { ruleBook } from "./rule.js";

const ONE_HOME = "Settle which copy is right, give it one home, and have both sides use that.";

export const COUPLING_RULES = ruleBook(
  {
    "private-import": [
      "Import of unpublished code",
      "A component imports something that its owner does not publish, so the owner cannot change it safely.",
      "Use what the owner publishes, or have it publish a contract for this need.",
    ],
    "persistence-import": [
      "Import of another component's storage",
      "A component works on the repositories or ORM models of another, past that component's rules.",
      "Ask the owner through its public functions.",
    ],
    "layout-import": [
      "Import by file layout",
      "An import path spells out the folders inside another package, so moving a file there breaks it.",
      "Import from the package's entry point.",
    ],
    "model-import": [
      "Shared data model",
      "A component builds on the data model of a distant one, so each change to that model travels far.",
      "Publish a contract that is separate from the model, and translate at the boundary.",
    ],
    "private-member": [
      "Access to a private member",
      "A cast, a bracket or a suppressed error reaches a private or protected member of another component.",
      "Have the owner offer what is needed as a public method.",
    ],
    "patched-object": [
      "Patched object",
      "A component replaces behaviour inside an object of another.",
      "Have the owner offer a hook or an option.",
    ],
    "shared-state": [
      "Shared mutable state",
      "Two components write the same state, so each depends on when the other runs.",
      "Leave the writes to one owner, and have the other ask it.",
    ],
    "foreign-table": [
      "Query of another component's table",
      "A component queries a database table that another owns, past that component's rules.",
      "Go through the owner's functions or events.",
    ],
    "foreign-file": [
      "Write to another component's state file",
      "A component changes a file in which another keeps its state.",
      "Have the owner make the change.",
    ],
    "copied-logic": ["Copied rule", "The same business rule is written out in two components.", ONE_HOME],
    "copied-limit": ["Copied limit", "The same limit is stated in two components.", ONE_HOME],
    "copied-pattern": ["Copied regular expression", "The same pattern is stated in two components.", ONE_HOME],
    "copied-list": ["Copied set of values", "The same set of values is listed in two components.", ONE_HOME],
    "copied-model": ["Copied type", "The same data type is declared in two components.", ONE_HOME],
    "copied-schema": ["Copied validation", "The same validation schema exists in two components.", ONE_HOME],
    "copied-query": ["Copied query", "The same query is written out in two components.", ONE_HOME],
    "copied-by-admission": ["Admitted copy", "A comment says that this code mirrors another component's.", ONE_HOME],
    "low-cohesion": [
      "Unrelated parts in one component",
      "One component holds sizeable parts that share no code and no consumer.",
      "Move each part next to the code that uses it.",
    ],
    supplied: [
      "Declared coupling",
      "A relationship that the code does not show, and that was supplied in the settings, is unbalanced.",
      "Have the owner publish a contract, or bring the two ends closer.",
    ],
  },
  "Two components share knowledge in a way that is unbalanced for their distance.",
  (id) =>
    "`poise explain ID` shows the code at both ends and the reason for each dimension. " +
    `To live with one site, put \`// poise-accept ${id}: REASON\` above it. ` +
    "For all of them, list the id under `assess-coupling.accept` in `poise.yaml`.",
);
