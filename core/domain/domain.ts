/**
 * The inputs of a comparison that has no harness to generate them. A declaration becomes a `Space`, whose
 * drawer aims at it and whose check is exact. A draw that misses is made again, so the drawers may be simple.
 * To add a kind of declaration, return a `Space` for it from `spaceOf`.
 */

import { resolve } from "node:path";
import { type Json, JsonNumber } from "../json/value.js";
import { ConfigError } from "../model/errors.js";
import { fileTrouble, readText } from "../model/text-file.js";
import type { Word } from "../model/word.js";
import type { KnownDomain } from "./declared.js";
import { type Constants, type Drawer, Drawing } from "./drawing.js";
import { crossed } from "./samples/crossing.js";
import { Outline } from "./samples/outline.js";
import { readSamples, type Samples } from "./samples/read.js";
import { SampleVariations } from "./samples/variations.js";
import type { Space } from "./space.js";
import { splitSuffix } from "./suffix.js";
import { fixedOf } from "./values/exact.js";

/** The inputs that a comparison may be given. */
export interface Domain extends KnownDomain {
  /** The inputs that the user wrote, which are the first cases. */
  readonly samples: readonly Json[];
  /** Whether they are the bytes of files, which JSON alone does not tell from lists of numbers. */
  readonly isBinary?: boolean;
  /** Set if what it draws after the samples needs no check. */
  readonly drawsInside?: boolean;
  /** What the user should know of how the declaration was read. */
  readonly warning?: string;
  /** Depends on its arguments alone, so a seed and a case number name an input. Cases count from 0. */
  draw(seed: bigint, caseNumber: number): Json;
}

/** Where a domain is declared. Paths are relative to `root`. */
export interface DomainSource {
  readonly root: string;
  /** Folders and files of inputs, which are the first cases. */
  readonly samples?: readonly string[];
  /** Set if only programs get the inputs. To them a text and its bytes are the same. */
  readonly isForPrograms?: boolean;
  /** A JSON Schema file, or FILE#/pointer. */
  readonly schema?: string;
  readonly regex?: string;
  /** An ABNF file, or FILE:RULE. */
  readonly grammar?: string;
  /** A JSON Schema made from a function's types. A schema, regex or grammar takes its place. */
  readonly typeSchema?: Json;
  /** The numbers and texts written in the code under test. Draws favour them and their neighbours. */
  readonly constants?: readonly Json[];
}

/** How often a case is drawn before it falls back on an input that is known to be inside. */
const ATTEMPTS = 20;
/** How many draws may miss before a declaration is taken to allow nothing, and how many parts they may cost. */
const SEARCH_DRAWS = 2000;
const SEARCH_FUEL = 2_000_000;

function textIn(root: string, file: string, name: string): string {
  try {
    return readText(resolve(root, file)).text;
  } catch (error) {
    throw new ConfigError(`cannot read ${name}: ${fileTrouble(error)}`);
  }
}

// The parsers and the validator take longer to load than a short run takes, so each is loaded when needed.
async function spaceOf({
  root,
  schema,
  regex,
  grammar,
  typeSchema,
}: DomainSource): Promise<Space | undefined> {
  if ([schema, regex, grammar].filter((given) => given !== undefined).length > 1) {
    throw new ConfigError("inputs come from a schema, a regex or a grammar. Give only one of them");
  }
  if (schema !== undefined) return (await import("./json-schema/file.js")).fileSpace(root, schema);
  if (regex !== undefined) {
    const [{ textSpace }, { readRegex }] = await Promise.all([
      import("./text/space.js"),
      import("./text/regex.js"),
    ]);
    return textSpace(`the regex ${regex}`, () => readRegex(regex));
  }
  if (grammar !== undefined) {
    const [file, rule] = splitSuffix(root, grammar, /[a-z][a-z\d-]*/i);
    const name = `the grammar ${grammar}`;
    const [{ textSpace }, { readAbnf }] = await Promise.all([
      import("./text/space.js"),
      import("./text/abnf.js"),
    ]);
    return textSpace(name, () => readAbnf(textIn(root, file, name), file, rule));
  }
  return typeSchema === undefined
    ? undefined
    : (await import("./json-schema/space.js")).typeSpace(typeSchema);
}

export function constantsOf(values: readonly Json[]): Constants {
  return {
    numbers: values.filter((value) => value instanceof JsonNumber).flatMap(({ text }) => fixedOf(text) ?? []),
    texts: values.filter((value) => typeof value === "string").filter((text) => !/\p{Cs}/u.test(text)),
  };
}

/** An input that is inside the space. */
function witness(space: Space, constants: Constants): Json {
  let objection: string | undefined;
  for (let attempt = 0, fuel = SEARCH_FUEL; attempt < SEARCH_DRAWS && fuel > 0; attempt++) {
    const drawing = new Drawing(0n, attempt, 0, constants);
    const input = space.draw(drawing);
    fuel += Math.min(0, drawing.fuel);
    if (input === undefined) continue;
    objection = space.objection(input);
    if (objection === undefined) return input;
  }
  const obstacle = space.obstacle?.();
  const detail = obstacle
    ? `: nothing was found for ${obstacle}`
    : objection
      ? `: of the last one tried, ${objection}`
      : "";
  throw new ConfigError(
    `found no input that meets ${space.name}${detail}. Look for limits that contradict each other, or if such inputs exist, give some as samples`,
  );
}

function outlineOf({ inputs, binary }: Samples): (input: Json) => boolean {
  const outline = new Outline();
  for (const input of inputs) outline.add(input);
  if (binary) outline.holdBytes();
  return (input) => outline.fits(input);
}

export async function loadDomain(source: DomainSource): Promise<Domain> {
  const space = await spaceOf(source);
  const samples = readSamples(source.root, source.samples ?? [], space, source.isForPrograms);
  const { inputs } = samples;
  if (!space && inputs.length === 0) {
    throw new ConfigError(
      "there is nothing to draw inputs from. Give samples, a schema, a regex or a grammar",
    );
  }
  const constants = constantsOf(source.constants ?? []);
  const contains = space
    ? (input: Json): boolean => space.objection(input) === undefined
    : outlineOf(samples);
  const known = space && inputs.length === 0 ? [witness(space, constants)] : inputs;

  const declared = space?.declared;
  const words = wordsOf(source.constants ?? []);
  const variations = inputs.length > 0 ? new SampleVariations(inputs, { declared, words }) : undefined;

  const drawOnce: Drawer = (drawing) => {
    const { random, extreme } = drawing;
    if (!variations || (space && random.oneIn(2))) {
      const drawn = space?.draw(drawing);
      return variations && drawn && random.oneIn(2) ? crossed(random.pick(inputs), drawn, random) : drawn;
    }
    // Mostly two changes or more, since a short sample has few neighbours that are one change away.
    const changes = random.small(8) + (random.oneIn(3) ? 0 : 1);
    return variations.of(random.pick(inputs), String(random.fraction()), { changes, extreme });
  };

  return {
    samples: inputs,
    isBinary: samples.binary,
    warning: space?.warning,
    contains,
    declared,
    drawsInside: true,
    draw: drawnInside(
      inputs,
      drawOnce,
      space?.isExact && !variations ? () => true : contains,
      constants,
      known,
    ),
  };
}

export function wordsOf(constants: readonly Json[]): Word[] {
  return constants.flatMap((value) =>
    typeof value === "string" || value instanceof JsonNumber ? [{ value, path: "", line: 0 }] : [],
  );
}

/** The samples, and then draws. One that keeps missing gives way to an input that is `known` to be inside. */
export function drawnInside(
  samples: readonly Json[],
  drawOnce: Drawer,
  contains: Domain["contains"],
  constants: Constants,
  known: readonly Json[],
): Domain["draw"] {
  return (seed, caseNumber) => {
    if (caseNumber < samples.length) return samples[caseNumber] as Json;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const input = drawOnce(new Drawing(seed, caseNumber, attempt, constants));
      if (input !== undefined && contains(input)) return input;
    }
    return known[caseNumber % known.length] as Json;
  };
}
