/** Who had a part in a stored input, and gave no result when it ran again. Without them, agreement proves nothing. */

import { compareOutcomes } from "../compare/comparison.js";
import type { Judgement } from "../compare/oracle.js";
import { isAnswered } from "../execute/execution.js";
import { absentPeer } from "../fuzz/advice.js";
import { printJson } from "../json/print.js";
import { HarnessError } from "../model/errors.js";
import type { Against } from "../model/fields.js";
import type { Outcome } from "../model/result.js";
import type { Saved } from "../store/store.js";
import type { Session } from "./session.js";

// A peer that calls one input invalid may only be skipping it. One that answers none of these lacks the function.
const TRIAL_CASES = 32;

const idsOf = (outcomes: readonly Outcome[]): string[] =>
  outcomes.flatMap(({ implementation, result }) => ("skip" in result ? [] : [implementation]));
const hasPart = (peer: string, ids: readonly string[]): boolean =>
  ids.some((id) => id.startsWith(`${peer}/`));

export class AbsentSides {
  private readonly trials = new Map<string, Promise<string[]>>();

  constructor(private readonly session: Session) {}

  /** The peers, and the revision, that gave no result here and do not know the function. */
  async peers(
    functionName: string,
    { outcomes }: Judgement,
    against: Against | undefined,
  ): Promise<string[]> {
    const executor = await this.session.harnesses.executorFor(functionName, against);
    const silent = executor.peerNames.filter(
      (peer) => outcomes.length > 0 && !hasPart(peer, idsOf(outcomes)),
    );
    if (silent.length === 0) return [];
    const key = JSON.stringify([functionName, against?.name]);
    const trial =
      this.trials.get(key) ??
      executor
        .generate(this.session.plan.seed, [...Array(TRIAL_CASES).keys()])
        .then((all) => all.flatMap((each) => (each && isAnswered(each) ? idsOf(each.outcomes) : [])));
    this.trials.set(key, trial);
    const answering = await trial;
    return silent.filter((peer) => !hasPart(peer, answering));
  }

  /**
   * For a stored input that does not fail. An error if a peer that it is about has lost the function.
   * "unproven" if one side of its difference is unregistered or skips it, as the user may intend.
   */
  async check(
    saved: Saved,
    judgement: Judgement,
    against: Against | undefined,
  ): Promise<HarnessError | "unproven" | undefined> {
    const { file, content } = saved;
    const sides = this.sidesOf(saved, against);
    const absent = await this.peers(content.function, judgement, against);
    const lost = absent.find(
      (peer) => hasPart(peer, sides.flat()) || (saved.type === "conformance" && originNames(saved, peer)),
    );
    if (lost !== undefined) {
      return new HarnessError(
        `${file} was not compared with "${lost}", which had a part in it and does not know the function ${content.function}.\n` +
          "Register the function there under that name, or delete the file.",
      );
    }
    for (const peer of absent) this.session.report.warn(absentPeer(content.function, peer));
    const present = new Set(idsOf(judgement.outcomes));
    const gone = sides.find((side) => !side.some((id) => present.has(id)));
    if (!gone || judgement.verdict !== "agrees") return undefined;
    this.session.report.warn(
      `${file} is not shown to be ${saved.type === "acceptance" ? "stale" : "fixed"}: ${gone.join(", ")} gave no result, and the others agree.\nIf that is intended, delete the file.`,
    );
    return "unproven";
  }

  /** The groups that differed, under the names that they have in this run. */
  private sidesOf(saved: Saved, against: Against | undefined): string[][] {
    if (saved.type === "conformance") return [];
    const { function: functionName, outcomes, against: then } = saved.content;
    const groups =
      saved.type === "acceptance" && outcomes.length === 0
        ? (saved.content.signature ?? [])
        : compareOutcomes(outcomes, this.session.settings.rulesFor(functionName)).groups;
    const today = (id: string): string =>
      then && against && id.startsWith(`${then.name}/`) ? against.name + id.slice(then.name.length) : id;
    // NAME/* stands for a peer that died before it had named its implementations.
    return groups
      .map(({ implementations }) => implementations.map(today).filter((id) => !id.endsWith("/*")))
      .filter((ids) => ids.length > 0);
  }
}

/** `resolve` keeps the outcomes of the finding that a conformance case came from. */
function originNames({ content }: Saved & { type: "conformance" }, peer: string): boolean {
  return printJson(content.origin ?? null).includes(
    `"implementation":${JSON.stringify(`${peer}/`).slice(0, -1)}`,
  );
}
