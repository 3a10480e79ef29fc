/** What the user's coding agent is told. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { SpecFunction } from "../../core/index.js";
import type { Language } from "./detect.js";
import { PATHS } from "./scaffold.js";

export interface Assignment {
  readonly root: string;
  readonly language: Language;
  readonly spec: readonly SpecFunction[];
  /** The command of a harness that was there before `init`. */
  readonly command?: unknown;
}

const SCRIPT_KIT = `serve({ name: { input: GENERATOR, implementations: { id: (input) => value }, errors: { Kind: [ErrorClass] } } })
gen.int(min, max), bigint(min, max), float(min, max), boolean(), text({ min, max, alphabet }), bytes({ min, max }),
list(item, { min, max }), tuple(...items), record({ key: item }), dict(key, item), choice(...values),
oneOf(...generators), nullable(item), recursive(leaf, (inner) => branch, depth), json()
generator.using((random) => value), generator.filter((value) => boolean), generator.draw(random)
random.int(min, max), below(count), pick(items), chance(probability)
Return or throw fail(error), skip(reason) or invalid().`;

const KITS: Readonly<Record<Language, string>> = {
  javascript: SCRIPT_KIT,
  typescript: SCRIPT_KIT,
  python: `serve({"name": Function(input=GENERATOR, implementations={"id": callable}, errors={"Kind": [ValueError]})})
gen.int(min, max), float(min, max), boolean(), text(min=, max=, alphabet=), bytes(min=, max=), list(item, min=, max=),
tuple(*items), record(key=item), dict(key, item), choice(*values), one_of(*generators), nullable(item),
recursive(leaf, lambda inner: branch, depth), json()
generator.using(lambda random: value), generator.filter(predicate), generator.draw(random)
random.int(low, high), below(count), pick(items), chance(probability)
Return or raise fail(error), skip(reason) or invalid().`,
  rust: `serve(&[&function("name", GENERATOR).add("id", |input| value).try_add("other", |input| result)])
int(0..=9u8), float(0.0..=1.0), boolean(), text(0..=40), text_of(alphabet, 0..=40), bytes(0..=40), list(item, 0..=8),
record!(Struct { field: item }), choice(&[values]), one_of(&[generators]), nullable(item),
recursive(leaf, |inner| branch, depth), any_json(), custom(|random| value)
generator.using(|random| value), generator.filter(|value| bool), generator.draw(random)
random.int(range), below(count), pick(&items), chance(probability)
Inputs, values and errors implement Serialize. Call skip(reason) or invalid(), and block_on(future).`,
  go: `polyform.Serve(polyform.Function("name", GENERATOR).Add("id", func(T) (any, error)).Errors(func(error) any))
Int(low, high), Float(low, high), Bool(), Text(low, high), TextOf(alphabet, low, high), Bytes(low, high),
List(item, low, high), Record[Struct](one generator a field...), Choice(values...), OneOf(generators...), Nullable(item),
Recursive(leaf, branch, depth), JSON(), Custom(draw)
generator.Using(func(*Random) T), generator.Filter(func(T) bool), generator.Draw(random)
random.Int(low, high), Below(count), Chance(probability), and Pick(random, items...)
Return Fail(value), Skip(reason) or Invalid() as the error.`,
  java: `Polyform.serve(Polyform.function("name", GENERATOR).add("id", input -> value).error("Kind", SomeException.class))
integer(min, max), longInteger(min, max), bigInteger(min, max), floating(min, max), bool(), text(min, max),
textOf(alphabet, min, max), bytes(min, max), list(item, min, max), dict(key, item, max),
record(Type.class, one generator a component...), choice(values...), oneOf(generators...), nullable(item),
recursive(leaf, inner -> branch, depth), json()
generator.using(random -> value), generator.filter(predicate), generator.draw(random)
random.integer(min, max), below(count), pick(items...), chance(probability)
Return or throw fail(error), skip(reason) or invalid().`,
};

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
  const { harness, adapter } = PATHS[language];
  const present = existsSync(join(root, adapter));
  if (command !== undefined && !present) {
    return `The project has its own harness, started by ${JSON.stringify(command)}. Extend that one.`;
  }
  return `${present ? "" : `First run \`polyform init --language ${language}\`. `}\
Edit ${harness}. Remove its sample and every placeholder implementation.
The adapter, ${adapter}, speaks the protocol for you. Its generators know their domain, and answer invalid
for any input outside it. Read it for details. In short:

${KITS[language].replace(/^/gm, "    ")}`;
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
