/** The inputs of a comparison whose samples are calls that the project's tests made. */

import { recordedDomain } from "../../domain/recorded.js";
import { readSamples } from "../../domain/samples/read.js";
import { hostOf } from "../../hosts/hosts.js";
import { printJson } from "../../json/print.js";
import { JsonObject } from "../../json/value.js";
import { UsageError } from "../../model/errors.js";
import { clip } from "../protocol/wording.js";
import { isOptional } from "../sides/function/inspect.js";
import { type Callee, type InputParts, type Inputs, schemaOf, untyped } from "./typed.js";

export function recordedInputs(parts: InputParts, lead: Callee | undefined): Inputs {
  const { comparison, root, callees, given } = parts;
  if (!lead) throw new UsageError("recorded calls are for functions, and every target is a program.");
  const inputs =
    given === undefined ? readSamples(root, comparison.inputs.samples ?? [], undefined).inputs : [given];
  const calls = inputs.map((input) => {
    if (input instanceof JsonObject) return input;
    throw new UsageError(
      `${clip(printJson(input))} is no recorded call.\nWrite it as an object with each argument under its parameter's name.`,
    );
  });
  const parameters = lead.parameters ?? [];
  if (
    calls.length === 0 &&
    (!lead.parameters || parameters.some(({ required, problem }) => required && problem))
  )
    throw untyped(comparison.name, lead);
  const constants = callees.flatMap((callee) => callee.constants);
  const domain = recordedDomain({
    calls,
    parameters: parameters.map((parameter) => ({
      name: parameter.name,
      mayGo: parameter.isNowOptional || isOptional(parameter) || (!parameter.required && calls.length === 0),
      schema: parameter.problem ? undefined : schemaOf(lead, [parameter], "whole"),
    })),
    constants,
    countsBooleans: [...comparison.targets.values()].every(
      (target) => target.type === "function" && hostOf(target).strict?.includes("number_types"),
    ),
  });
  return { domain, convention: "parts", lead };
}
