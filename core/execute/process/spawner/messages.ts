/** What Polyform and a spawner say to each other. Bytes go as Latin-1, a character for each. */
import type { Fate, Start, Stream } from "../process-group.js";

export type Order =
  | { readonly type: "start"; readonly id: number; readonly start: Start; readonly input: string }
  | { readonly type: "stop" | "kill"; readonly id: number };

export interface News {
  readonly id: number;
  readonly output: readonly (readonly [stream: Stream, bytes: string])[];
  /** In the last news of a process. */
  readonly fate?: Fate;
}

export type Message = "ready" | News;
