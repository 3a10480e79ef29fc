/** From `run:` targets to implementations. */

import type { Domain } from "../../domain/domain.js";
import type { Json } from "../../json/value.js";
import { allowedBy } from "../contain/allowed.js";
import type { Place } from "../direct/host/launch.js";
import type { Implementation } from "../direct/implementation.js";
import { inProject, inRevision, splitCommand } from "./command.js";
import { Admission } from "./invocation.js";
import { ProgramImplementation } from "./program.js";

/** `text` is what follows `run:`. `given` are inputs that the user wrote besides the samples. */
export function openProgram(
  id: string,
  text: string,
  place: Place,
  domain: Domain,
  given: readonly Json[],
): Implementation {
  const { revision, scratch, layer, allow } = place;
  const written = inProject(splitCommand(text), place.root);
  const command = revision ? inRevision(written, revision.checkout, revision.name) : written;
  // With anything allowed, a made-up argument could name it.
  const admission = new Admission([...domain.samples, ...given], domain, layer && allow.length === 0);
  const { root, env } = revision?.checkout ?? place;
  const allowed = allowedBy(allow, place.root, revision?.checkout.trees);
  return new ProgramImplementation(id, { command, root, env, admission, scratch, layer, allowed });
}
