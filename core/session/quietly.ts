import { ConfigError, HarnessError, Stopped } from "../model/errors.js";
import type { Context, FuzzFlags } from "../model/options.js";
import { progressOnly, type Session, withSession } from "./session.js";

/** Does work that needs the harnesses, with no report. What would be the report's error is thrown. */
export async function quietly<Result extends object>(
  context: Context,
  flags: FuzzFlags,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  let result: Result | undefined;
  const { errors } = await withSession(
    "fuzz",
    progressOnly(context),
    { ...flags, coverage: false },
    async (session) => {
      result = await work(session);
    },
  );
  if (context.signal.aborted) throw new Stopped();
  if (result) return result;
  const [{ exit_code, message } = { exit_code: 3, message: "" }] = errors;
  throw exit_code === 3 ? new HarnessError(message) : new ConfigError(message);
}
