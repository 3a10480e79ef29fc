/** What the user's coding agent is told. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { SpecFunction } from "../../model/settings.js";
import { type Language, placeOf } from "./languages/language.js";

export interface Assignment {
  readonly root: string;
  readonly language: Language;
  readonly spec: readonly SpecFunction[];
  /** The command of a harness that was there before `init`. */
  readonly command?: unknown;
}

const RULES = `## Rules

- Do not edit the implementations, even where one looks faulty. A disagreement is the result we are after.
- Do not hide a difference: call each implementation as it is, and convert its result only in form.
- Register only implementations that exist in the project or its dependencies, and write none of your own.
  Where a function has just one, register that one and say so.
- Do not edit the spec files, the adapter, or saved counterexamples.

## What makes a generator good

- It takes all its randomness from the seed and case number: no clock, global random state or hash order.
- It builds inputs from the format's own pieces, so that most get past the first check, then damages some.
- It leans toward edges: empty, one item, each limit and its neighbours, repeats, non-ASCII text, nesting.
- It reaches every documented error, and ordinary success too.
- It seldom repeats itself. A fixed table of examples is not a generator.
- Its domain is the function's real one. Polyform shrinks and mutates inputs, and any that the function was
  never meant to take must be answered as invalid. An input that should give a documented error is valid.

## The protocol

The harness reads JSON requests on standard input, one a line, and answers each on standard output.

    {"schema_version":1,"operation":"generate","function":"NAME","seed":1,"case":0}
    {"schema_version":1,"operation":"evaluate","function":"NAME","input":INPUT}

    {"valid":true,"input":INPUT,"outcomes":[{"implementation":"ID","result":RESULT}]}
    {"valid":false,"input":null,"outcomes":[]}

RESULT is {"ok":VALUE}, {"error":VALUE}, {"crash":"message"} or {"skip":"reason"}. The same seed and case always
give the same input. evaluate uses its input unchanged. Errors are compared exactly, so give the same failure the
same name in every implementation, and use the spec's name for it.`;

function functionsOf(spec: readonly SpecFunction[]): string {
  if (spec.length === 0) {
    return "There is no spec. Read the project, and find the functions that have two or more implementations.";
  }
  const sections = spec.map(({ name, purpose, signature, errors = [], requirements }) => {
    const facts = [
      purpose,
      signature && `Signature: ${signature}`,
      errors.length > 0 && `Errors: ${errors.join("; ")}`,
      ...requirements,
    ];
    return [`### ${name}\n`, ...facts.filter(Boolean).map((fact) => `- ${fact}`)].join("\n");
  });
  return sections.join("\n\n");
}

function harnessOf({ root, language, command }: Assignment): string {
  const [harness, adapter = ""] = language.copied.map((source) => placeOf(source, language.home));
  const present = existsSync(join(root, adapter));
  if (command !== undefined && !present) {
    return `The project has its own harness, started by ${JSON.stringify(command)}. Extend that one.`;
  }
  return `${present ? "" : `First run \`polyform init --language ${language.name}\`. `}\
Edit ${harness}. Remove its sample and every placeholder implementation.
The adapter, ${adapter}, speaks the protocol for you. Its generators know their domain, and answer invalid
for any input outside it. Read it for details. In short:

${language.api.replace(/^/gm, "    ")}`;
}

export function brief(assignment: Assignment): string {
  return `# Write a Polyform harness for this project

Polyform is a differential fuzzer: it gives one input to several implementations of a function, and reports
where their results differ. For each function, write a generator of inputs and register the implementations.
Paths start from the folder of polyform.toml. You are done when \`polyform doctor\` reports no fault.

## The functions

${functionsOf(assignment.spec)}

## The harness

${harnessOf(assignment)}

${RULES}
`;
}
