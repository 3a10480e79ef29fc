/** The domain of a comparison: what the user declared, or else what the leading function's types allow. */

import { type Domain, type DomainSource, loadDomain } from "../../domain/domain.js";
import { AmbiguousSamples } from "../../domain/samples/read.js";
import type { Json } from "../../json/value.js";
import { ConfigError } from "../../model/errors.js";
import { type Convention, partsOf } from "../sides/function/arguments.js";
import type { Parameter } from "../sides/function/inspect.js";
import { conventionOf, type Hints } from "./convention.js";
import {
  type Callee,
  type InputParts,
  type Inputs,
  isTyped,
  leadOf,
  schemaOf,
  typedInputs,
} from "./typed.js";

const EXAMPLES = 50;

export async function openInputs(parts: InputParts): Promise<Inputs> {
  const { comparison, root, callees } = parts;
  const { samples, schema, regex, grammar, spread } = comparison.inputs;
  const lead = leadOf(parts);
  if (comparison.recorded) return (await import("./recorded.js")).recordedInputs(parts, lead);
  const declares = [schema, regex, grammar].some((each) => each !== undefined);
  if (!declares && !samples?.length) return typedInputs(parts, lead);

  const source = { ...comparison.inputs, root, constants: callees.flatMap(({ constants }) => constants) };
  const load = async (isForPrograms: boolean): Promise<Domain> => {
    const domain = await loadDomain({ ...source, isForPrograms });
    if (domain.warning) parts.warn(`${comparison.name}: ${domain.warning}`);
    return domain;
  };
  if (!lead) return { domain: await load(true), convention: "whole", lead };
  const parameters = lead.parameters ?? [];
  const hints = { spread, fitsFirst: await checkOfFirst(lead) };
  const domain = await (!declares && isTyped(lead) ? samplesByTypes(source, lead, hints) : load(false));
  const drawn = Array.from(
    { length: declares && (parameters.length > 1 || spread) ? EXAMPLES : 0 },
    (_, at) => domain.draw(0n, domain.samples.length + at),
  );
  const convention = conventionOf([...domain.samples, ...drawn], lead.id, parameters, hints);
  warnOfUnvaried(parts, { domain, convention, lead }, !declares && domain.declared !== undefined);
  return { domain: following(convention, parameters, domain), convention, lead };
}

/** Names the parameters that no input gives, and what the types leave out if they are drawn from too. */
function warnOfUnvaried(
  { comparison, warn }: InputParts,
  { domain, convention, lead }: Inputs,
  isFromTypes: boolean,
): void {
  const parameters = lead?.parameters ?? [];
  let unvaried = parameters.slice(convention === "whole" ? 1 : 0);
  const count = convention === "whole" ? 0 : domain.samples.length + 4 * EXAMPLES;
  for (let at = 0; at < count && unvaried.length > 0; at++) {
    const given = partsOf(domain.draw(0n, at), parameters)?.map(([place]) => parameters[place]);
    unvaried = unvaried.filter((each) => !given?.includes(each));
  }
  if (unvaried.length > 0) {
    warn(
      `${comparison.name}: no input gives ${unvaried.map(({ name }) => `"${name}"`).join(", ")}, so only the default is compared.\n` +
        "For other values, write each input as an object with the arguments by name, in a .jsonl file or a --schema.",
    );
  }
  for (const clause of new Set(isFromTypes ? lead?.unvaried : [])) warn(`${comparison.name}: ${clause}.`);
}

/** Only a function that has several parameters needs it. */
async function checkOfFirst(lead: Callee): Promise<Hints["fitsFirst"]> {
  const [first, second] = lead.parameters ?? [];
  if (!first || !second || first.problem) return undefined;
  const { typeSpace } = await import("../../domain/json-schema/space.js");
  const space = typeSpace(schemaOf(lead, [first], "whole"));
  return (value: Json): boolean => space.objection(value) === undefined;
}

/** The types say how a file is read. But samples need not follow them, and then they alone say what an input is. */
async function samplesByTypes(source: DomainSource, lead: Callee, hints: Hints): Promise<Domain> {
  const parameters = lead.parameters ?? [];
  const alone = await loadDomain(source).catch((error: unknown) => {
    if (error instanceof AmbiguousSamples) return error;
    throw error;
  });
  let forms: Convention[] = parameters.length > 1 && hints.spread !== false ? ["parts", "whole"] : ["whole"];
  if (hints.spread ?? parameters.filter(({ required }) => required).length > 1) forms = ["parts"];
  else if (!(alone instanceof Error)) forms = [conventionOf(alone.samples, lead.id, parameters, hints)];
  const typed = parameters.filter(({ problem }) => !problem);
  for (const form of forms) {
    try {
      return await loadDomain({ ...source, typeSchema: schemaOf(lead, typed, form) });
    } catch (error) {
      if (!(error instanceof ConfigError) || (error instanceof AmbiguousSamples && form === forms.at(-1)))
        throw error;
    }
  }
  if (alone instanceof Error) throw alone;
  return alone;
}

function following(convention: Convention, lead: readonly Parameter[], domain: Domain): Domain {
  if (convention === "whole") return domain;
  return {
    ...domain,
    drawsInside: false,
    contains: (input) => partsOf(input, lead) !== undefined && domain.contains(input),
  };
}
