import type { Context } from "../model/options.js";
import { knownFunctions } from "../session/choose-functions.js";
import { progressOnly, withSession } from "../session/session.js";

/** The functions that a project's harness is for. Undefined if it does not start. */
export async function harnessFunctions(context: Context): Promise<string[] | undefined> {
  let names: string[] | undefined;
  await withSession("fuzz", progressOnly(context), { jobs: "1", coverage: false }, async (session) => {
    names = await knownFunctions(session);
  });
  return names;
}
