import type { Json } from "../../../json/value.js";
import { type ExecuteOptions, encode, type Lookahead } from "../../execution.js";
import type { Prefetcher } from "../../protocol/prefetcher.js";
import { evaluateRequest, isolated } from "../../protocol/requests.js";
import type { CheckedHarness } from "./checked-harness.js";

// Each further input is needed only if every guess before it was right.
const MOST_AHEAD = 12;

/** An expected input. */
interface Expected {
  readonly request: string;
  /** What the main harness will be asked, in order. */
  readonly forMain: readonly string[];
  /** Peers never see an input that the main harness has not called valid. */
  isValid?: boolean;
}

/** Turns the inputs that are expected into the requests that they lead to. */
export class HarnessLookahead implements Lookahead {
  readonly depth: number;
  /** In order. One list is much like the last, so an input is printed once. */
  private expected = new Map<Json, Expected>();
  private options: ExecuteOptions = {};

  constructor(
    private readonly functionName: string,
    private readonly main: CheckedHarness,
    private readonly ofMain: Prefetcher,
    private readonly ofPeers: readonly Prefetcher[],
  ) {
    this.depth = Math.min(main.harness.options.jobs, MOST_AHEAD);
  }

  expect(inputs: readonly Json[], options: ExecuteOptions): void {
    const earlier = options.isolated === this.options.isolated ? this.expected : undefined;
    this.options = options;
    this.expected = new Map(inputs.map((input) => [input, earlier?.get(input) ?? this.expectedFor(input)]));
    this.ofMain.expect(
      [...this.expected.values()].flatMap(({ forMain }) => forMain),
      options.timeoutMs,
    );
    this.ofMain.onValid = this.ofPeers.length > 0 ? this.onValid : undefined;
    this.tellPeers();
  }

  private expectedFor(input: Json): Expected {
    const request = evaluateRequest(this.functionName, encode(input).text);
    if (!this.options.isolated) return { request, forMain: [request] };
    const alone = (this.main.implementationsOf(this.functionName) ?? []).map((id) => isolated(request, [id]));
    return { request, forMain: [isolated(request, []), ...alone] };
  }

  private readonly onValid = (request: string): void => {
    for (const each of this.expected.values()) each.isValid ||= each.forMain[0] === request;
    this.tellPeers();
  };

  private tellPeers(): void {
    const requests = [...this.expected.values()].flatMap(({ isValid, request }) => (isValid ? request : []));
    for (const peer of this.ofPeers) peer.expect(requests, this.options.timeoutMs);
  }
}
