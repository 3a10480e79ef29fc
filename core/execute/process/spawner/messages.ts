/** What Polyform and a spawner say to each other. Bytes go as Base64. */
import type { Fate, Start, Stream } from "../process-group.js";

export type Order =
  | {
      readonly type: "start";
      readonly id: number;
      readonly start: Start;
      readonly input: string;
      readonly timeoutMs: number;
    }
  | { readonly type: "stop" | "kill"; readonly id: number };

export interface News {
  readonly id: number;
  readonly output: readonly (readonly [stream: Stream, bytes: string])[];
  /** Its time has run out. */
  readonly isLate?: boolean;
  /** In the last news of a process. */
  readonly fate?: Fate;
}

export type Message = "ready" | News;
