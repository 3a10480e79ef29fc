/** From `run:` targets to sides. */

import type { Domain } from "../../../domain/domain.js";
import type { Json } from "../../../json/value.js";
import { allowedBy } from "../../contain/allowed.js";
import type { Side } from "../side.js";
import type { Workspace } from "../workspace.js";
import { inProject, inRevision, splitCommand } from "./command.js";
import { Admission } from "./invocation.js";
import { type ProgramOptions, ProgramSide } from "./program.js";

/** `text` is what follows `run:`. `given` are inputs that the user wrote besides the samples. */
export function openProgram(
  id: string,
  text: string,
  place: Workspace,
  domain: Domain,
  given: readonly Json[],
  limits: Pick<ProgramOptions, "timeoutMs" | "signal">,
): Side {
  const { revision, scratch, layer, allow } = place;
  const written = inProject(splitCommand(text), place.root);
  const command = revision ? inRevision(written, revision.checkout, revision.name) : written;
  // With anything allowed, a made-up argument could name it.
  const admission = new Admission([...domain.samples, ...given], domain, layer && allow.length === 0);
  const { root, env } = revision?.checkout ?? place;
  const allowed = allowedBy(allow, place.root, revision?.checkout.trees);
  return new ProgramSide(id, { ...limits, command, root, env, admission, scratch, layer, allowed });
}
