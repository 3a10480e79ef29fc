/** From `run:` targets to implementations. */
import type { Json } from "../../json/value.js";
import type { Domain } from "../../schema/domain/domain.js";
import type { Implementation } from "../direct/implementation.js";
import type { Checkout } from "../revision/checkout.js";
import { inProject, inRevision, splitCommand } from "./command.js";
import { Admission } from "./invocation.js";
import { ProgramImplementation } from "./program.js";

export interface ProgramSetting {
  /** The working tree's folder that the command is written for. */
  readonly root: string;
  readonly env: NodeJS.ProcessEnv;
  readonly domain?: Domain;
  /** Inputs that the user wrote besides the samples, such as that of --input. */
  readonly given?: readonly Json[];
  /** Run that revision's version of the program. */
  readonly revision?: { readonly name: string; readonly checkout: Checkout };
  readonly warn: (message: string) => void;
}

/** `text` is what follows `run:`. */
export function openProgram(id: string, text: string, setting: ProgramSetting): Implementation {
  const { root, env, domain, given = [], revision, warn } = setting;
  const command = inProject(splitCommand(text), root);
  const admission = new Admission([...(domain?.samples ?? []), ...given], domain);
  if (!revision) return new ProgramImplementation(id, { command, root, env, admission, warn });
  const { name, checkout } = revision;
  return new ProgramImplementation(id, {
    command: inRevision(command, checkout, name),
    root: checkout.root,
    env: checkout.env,
    admission,
    warn,
  });
}
