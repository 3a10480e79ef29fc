/** The domain of a comparison: what the user declared, or else what the leading function's types allow. */

import { type Domain, loadDomain } from "../../domain/domain.js";
import { printJson } from "../../json/print.js";
import { ConfigError, UsageError } from "../../model/errors.js";
import { clip } from "../protocol/wording.js";
import { type Convention, conventionOf, partsOf } from "../sides/function/arguments.js";
import type { Parameter } from "../sides/function/inspect.js";
import { type InputParts, type Inputs, isTyped, leadOf, schemaOf, spelled, typedInputs } from "./typed.js";

const EXAMPLES = 50;

export async function openInputs(parts: InputParts): Promise<Inputs> {
  const { comparison, root, callees } = parts;
  const { samples, schema, regex, grammar } = comparison.inputs;
  const source = { root, constants: callees.flatMap(({ constants }) => constants) };
  const lead = leadOf(parts);
  if (comparison.recorded) return (await import("./recorded.js")).recordedInputs(parts, lead);
  const parameters = lead?.parameters ?? [];
  const declares = [schema, regex, grammar].some((each) => each !== undefined);

  if (declares || samples?.length) {
    let domain = await loadDomain({ ...source, ...comparison.inputs });
    const examples = declares
      ? Array.from({ length: EXAMPLES }, (_, at) => domain.draw(0n, at))
      : domain.samples;
    let convention = conventionOf(examples, parameters);
    const needed = parameters.filter(({ required }) => required).map(({ name }) => name);
    if (!declares && lead && isTyped(lead)) {
      // The types can then read a file of JSON as the arguments.
      const form = needed.length > 1 ? "parts" : convention;
      const typeSchema = schemaOf(
        lead,
        parameters.filter(({ problem }) => !problem),
        form,
      );
      // Samples need not follow the annotations, and then they alone say what an input is.
      domain = await loadDomain({ ...source, samples, typeSchema }).catch((error: unknown) => {
        if (error instanceof ConfigError) return domain;
        throw error;
      });
      if (form !== convention) convention = conventionOf(domain.samples, parameters);
    }
    if (lead && convention === "whole" && needed.length > 1) {
      const misfit = examples.find((input) => !partsOf(input, parameters)) ?? examples[0] ?? null;
      throw new UsageError(
        `${spelled(lead)}, and the input ${clip(printJson(misfit))} is not those arguments.\n` +
          `Each input is an object such as {${needed.map((name) => `"${name}":...`).join(",")}}, or an array in that order: a line of a .jsonl file, or a value of a --schema.`,
      );
    }
    return { domain: following(convention, parameters, domain), convention, lead };
  }

  return typedInputs(parts, lead);
}

function following(convention: Convention, lead: readonly Parameter[], domain: Domain): Domain {
  if (convention === "whole") return domain;
  return { ...domain, contains: (input) => partsOf(input, lead) !== undefined && domain.contains(input) };
}
