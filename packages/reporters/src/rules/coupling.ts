import { ruleBook } from "./rule.js";

const ONE_HOME = "Settle which copy is right, keep it in one place, and have both sides use that.";

export const COUPLING_RULES = ruleBook(
  {
    "private-import": [
      "Import of unpublished code",
      "A component imports something that its owner does not publish, so the owner cannot change it safely.",
      "Use what the owner publishes, or have it export what is needed.",
    ],
    "persistence-import": [
      "Import of another component's storage",
      "A component uses the database code of another directly, and so skips that component's rules.",
      "Ask the owner through its public functions.",
    ],
    "layout-import": [
      "Import by file layout",
      "An import path spells out the folders inside another package, so moving a file there breaks it.",
      "Import from the package's entry point.",
    ],
    "model-import": [
      "Shared data model",
      "A component builds on the data model of a distant one, so each change to that model must be made in both.",
      "Publish a separate type for other components, and convert the model to it.",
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
      "A component queries a database table that another owns, and so skips that component's rules.",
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
    "copied-by-admission": [
      "Copy named in a comment",
      "A comment says that this code mirrors another component's.",
      ONE_HOME,
    ],
    "low-cohesion": [
      "Unrelated parts in one component",
      "One component holds sizeable parts that share no code, and that different code uses.",
      "Move each part next to the code that uses it.",
    ],
    supplied: [
      "Declared coupling",
      "The settings declare a tie that the code does not show, and its ends share too much for how far apart they are.",
      "Have the owner publish a stable interface, or bring the two ends closer.",
    ],
  },
  "Two components share too much for how far apart they are, so a change to one can break the other.",
  (id) =>
    "`poise explain ID` shows the code at both ends and why the finding is this severe. " +
    `To live with one place, put \`// poise-accept ${id}: REASON\` above it. ` +
    "For all of them, list the id under `assess-coupling.accept` in `poise.yaml`.",
);
