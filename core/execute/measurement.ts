/** The coverage of one run, over every harness and host of the working tree. */

import { addLines, type FileLines, type Trace } from "../model/coverage.js";
import type { Tracer } from "./execution.js";
import { instrumented } from "./instrument/instrumented.js";
import type { Channel } from "./protocol/channel.js";
import { Harness, type HarnessOptions } from "./protocol/harness.js";
import type { Meter } from "./protocol/meter.js";

/** For running again what lost processes had not told. */
const CATCH_UP_MS = 3000;

export interface Measured {
  readonly files: ReadonlyMap<string, FileLines>;
  readonly unavailable: readonly string[];
  /** Why more lines may have been reached. */
  readonly shortfall?: string;
}

export class Measurement {
  private readonly harnesses: Harness[] = [];
  private readonly unavailable: string[] = [];

  /** `newFolder` makes a temporary folder, which the caller removes. */
  constructor(private readonly newFolder: () => string) {}

  async open(
    options: HarnessOptions,
    open: (options: HarnessOptions) => Promise<Harness> = Harness.open,
  ): Promise<Harness> {
    const program = instrumented(options.program, this.newFolder());
    const harness = await open({ ...options, program, measures: true });
    this.harnesses.push(harness);
    return harness;
  }

  noteProgram(id: string): void {
    this.unavailable.push(
      `${id} is a program, whose lines Polyform cannot see. To measure them, compare a function, as FILE:NAME.`,
    );
  }

  /** Ends the processes, so that each tells the last of its lines. It throws as `Harness.close` does. */
  async finish(): Promise<Measured> {
    await Promise.all(this.harnesses.map((harness) => harness.catchUp(CATCH_UP_MS)));
    const files = new Map<string, FileLines>();
    const unavailable = [...this.unavailable];
    let shortfall: string | undefined;
    for (const { meter, options, wasAsked } of this.harnesses) {
      if (!wasAsked) continue;
      unavailable.push(...(meter ? leftOutBy(meter, options.name) : [notOffered(options.name)]));
      if (!meter?.hasLines) continue;
      for (const [path, { lines, reached }] of meter.files) addLines(files, path, lines, reached);
      shortfall ??= meter.isOn ? meter.shortfall : `${options.name} stopped measuring part of the way`;
    }
    return { files, unavailable: unavailable.sort(), shortfall };
  }
}

function notOffered(name: string): string {
  return `${name} does not offer coverage. If it uses an older adapter, run \`polyform init --update\`. Any harness can offer it: see docs/protocol.md.`;
}

function leftOutBy({ failure, declined, notes, hasLines, shortfall }: Meter, name: string): string[] {
  const said = [...(failure ? [failure] : []), ...(declined && !hasLines ? [declined] : []), ...notes];
  if (hasLines || said.length > 0) return said;
  return [
    shortfall
      ? `${shortfall}.`
      : `${name} offers coverage, but named no lines. The code under test may be compiled, or built into the language.`,
  ];
}

/** Its traces hold the lines of all these. Undefined if none of them has given lines. */
export function tracerOver(channels: readonly Channel[]): Tracer | undefined {
  const tracers = channels
    .filter(({ harness: { meter } }) => meter?.isOn && meter.hasLines)
    .map(
      ({ harness, requestOf }): Tracer =>
        (inputs, signal, groupSize) =>
          harness.trace(inputs.map(requestOf), signal, groupSize),
    );
  if (tracers.length <= 1) return tracers[0];
  return async (inputs, signal, groupSize) => {
    const lists = await Promise.all(tracers.map((tracer) => tracer(inputs, signal, groupSize)));
    return Array.from({ length: Math.min(...lists.map(({ length }) => length)) }, (_, at) =>
      unionOf(lists.map((traces) => traces[at])),
    );
  };
}

export function unionOf(traces: readonly (Trace | undefined)[]): Trace {
  const joint = new Map<string, readonly number[]>();
  for (const [path, lines] of traces.flatMap((trace) => [...(trace ?? [])]))
    joint.set(path, joint.get(path)?.concat(lines) ?? lines);
  return joint;
}
