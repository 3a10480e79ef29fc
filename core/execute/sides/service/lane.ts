/** One job's processes, one of each service, and a run of a sequence on them all. */
import { setTimeout as sleep } from "node:timers/promises";
import { type Endpoint, type Request, requestOf } from "../../../domain/requests/endpoint.js";
import { follow } from "../../../domain/requests/links.js";
import type { Json, JsonObject } from "../../../json/value.js";
import { HarnessError } from "../../../model/errors.js";
import type { Loss } from "../../../model/observation.js";
import { type Call, SKIPPED, withReferences } from "../../../model/sequence.js";
import { adviceOnRefusals } from "../../contain/refusals.js";
import { clip } from "../../protocol/wording.js";
import { type Answer, type NoAnswer, responseOf } from "./http.js";
import { Instance, quoteOutput, type Service } from "./instance.js";

export interface Setup {
  readonly services: readonly Service[];
  readonly endpoints: ReadonlyMap<string, Endpoint>;
  readonly reset?: Request;
  /** Sent with every request that does not withhold them. */
  readonly headers: Request["headers"];
  /** The services may keep state outside their folders, so only one may work at a time. */
  readonly mayShareState: boolean;
  readonly warn: (message: string) => void;
}

export interface Limits {
  /** For each request. */
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
}

/** What one service did with a sequence. */
export interface Transcript {
  readonly responses: readonly Json[];
  readonly refused: readonly string[];
  /** Why it ends early. */
  readonly failure?: Loss | (NoAnswer & { readonly output: string });
}

/** Longer than any clock of whole seconds stands still. */
const PAUSE_MS = 1050;

/** A log's name is new at each start, and so would the warning be. */
const warnedOf = new WeakSet<Service>();

export class Lane {
  /** By service. One is `isUsed` once it has had a sequence. */
  private readonly running: ({ instance: Instance; isUsed: boolean } | undefined)[] = [];

  /** The one input that its processes have had since they started, if there was only one. */
  only?: string;

  constructor(private readonly setup: Setup) {}

  /** Starts them, so that what is wrong with one shows at once. */
  async open(limits: Limits): Promise<void> {
    await this.onEach((at) => this.prepare(at, true, limits));
  }

  /** `isFresh` asks for processes that have had no sequence. With `pauseAt`, a second passes before that call. */
  run(calls: readonly Call[], limits: Limits, isFresh: boolean, pauseAt?: number): Promise<Transcript[]> {
    return this.onEach(async (at) => {
      const instance = await this.prepare(at, isFresh, limits);
      this.running[at] = { instance, isUsed: true };
      return this.play(instance, calls, limits, pauseAt);
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.running.splice(0).map((each) => each?.instance.end()));
  }

  /** Waits for all even if one fails, so that no process is still starting when the lane is closed. */
  private async onEach<Value>(work: (at: number) => Promise<Value>): Promise<Value[]> {
    const all: Promise<Value>[] = [];
    for (const at of this.setup.services.keys()) {
      if (this.setup.mayShareState) await all.at(-1);
      all.push(work(at));
    }
    await Promise.allSettled(all);
    return Promise.all(all);
  }

  private async prepare(at: number, isFresh: boolean, limits: Limits): Promise<Instance> {
    const { services, reset, warn } = this.setup;
    const service = services[at] as Service;
    const old = this.running[at];
    if (old && !old.instance.ending && !(old.isUsed && isFresh)) {
      if ((await this.reset(old.instance, limits)) === undefined) return old.instance;
    }
    this.running[at] = undefined;
    await old?.instance.end();
    const instance = await Instance.start(service, limits.signal);
    this.running[at] = { instance, isUsed: false };
    if (instance.refusedAtStart.length > 0 && !warnedOf.has(service)) {
      warnedOf.add(service);
      warn(`${service.id} went on starting after ${adviceOnRefusals(instance.refusedAtStart)}`);
    }
    const trouble = await this.reset(instance, limits);
    if (trouble === undefined) return instance;
    const refused = instance.takeRefusals();
    throw new HarnessError(
      `${service.id} cannot be reset: to ${reset?.method} ${reset?.target}, it ${trouble}\n${quoteOutput(instance.output)}` +
        (refused.length > 0
          ? adviceOnRefusals(refused)
          : "Correct --reset, or give what it needs with --header. Without --reset, the service is restarted for each sequence."),
    );
  }

  /** What went wrong, if anything. */
  private async reset(instance: Instance, { signal }: Limits): Promise<string | undefined> {
    const { reset, headers, services } = this.setup;
    const { startupTimeoutMs, hide } = services[0] as Service;
    if (!reset) return undefined;
    instance.forgetOutput();
    const answer = await instance.ask({ ...reset, headers }, startupTimeoutMs, signal);
    if (!("head" in answer)) return `${"how" in answer ? answer.how : answer.cause}.`;
    const { statusCode = 0 } = answer.head;
    return statusCode < 300
      ? undefined
      : `answered ${statusCode}: ${clip(hide(answer.body.toString()).replace(/\s+/g, " "))}`;
  }

  private async play(
    instance: Instance,
    calls: readonly Call[],
    { timeoutMs, signal }: Limits,
    pauseAt?: number,
  ): Promise<Transcript> {
    const responses: Json[] = [];
    const cookies = new Map<string, string>();
    let [failure, answeredAt]: [Transcript["failure"], number] = [undefined, 0];
    for (const [at, { method, args }] of calls.entries()) {
      const endpoint = this.setup.endpoints.get(method) as Endpoint;
      const filled = withReferences(
        args,
        ({ call, pointer = "" }) => follow(responses[call] ?? SKIPPED, pointer)?.[1],
      );
      const request = filled && requestOf(endpoint, filled as JsonObject);
      if (!request) {
        responses.push(SKIPPED);
        continue;
      }
      if (at === pauseAt) await sleep(PAUSE_MS);
      // Two requests in one millisecond would get one time from some services, and two from others.
      while (Date.now() === answeredAt) await sleep(1);
      const answer = await instance.ask(withHeaders(request, this.setup.headers, cookies), timeoutMs, signal);
      answeredAt = Date.now();
      if (!("head" in answer)) {
        failure = "how" in answer ? answer : { ...answer, output: instance.output };
        break;
      }
      keepCookies(answer, cookies);
      responses.push(responseOf(answer, instance.port, endpoint));
    }
    return { responses, failure, refused: instance.takeRefusals() };
  }
}

function keepCookies({ head }: Answer, cookies: Map<string, string>): void {
  for (const header of head.headers["set-cookie"] ?? []) {
    const [pair = ""] = header.split(";");
    const [name = "", value] = pair.split("=");
    if (value && !/;\s*max-age=(0|-)/i.test(header)) cookies.set(name, pair);
    else cookies.delete(name);
  }
}

/** The cookies of the request, of `--header` and of the service itself share one header. */
function withHeaders(
  request: Request,
  fixed: Request["headers"],
  cookies: ReadonlyMap<string, string>,
): Request {
  const usual = [...fixed, ...Array.from(cookies.values(), (pair) => ["Cookie", pair] as const)];
  const all = [
    ...request.headers,
    ...usual.filter(([name]) => !request.withheld?.includes(name.toLowerCase())),
  ];
  const isCookie = ([name]: readonly [string, string]): boolean => /^cookie$/i.test(name);
  const cookie = all
    .filter(isCookie)
    .map(([, value]) => value)
    .join("; ");
  return {
    ...request,
    headers: [...all.filter((each) => !isCookie(each)), ...(cookie ? [["Cookie", cookie] as const] : [])],
  };
}
