/** Services that refuse every request agree on everything. This counts which operations ever worked. */
import type { Endpoint } from "../../../domain/requests/endpoint.js";
import { jsonEqual } from "../../../json/equal.js";
import { valueAt } from "../../../json/pointer.js";
import { printJson } from "../../../json/print.js";
import type { Json } from "../../../json/value.js";
import { clip } from "../../protocol/wording.js";

/** Fewer tries may all have been requests that were meant to fail. */
const ENOUGH_TRIES = 10;
const MOST_LISTED = 12;
const CHECK_PATHS =
  "Check that the services have these paths, with the prefix that the document's servers give, and that what they name exists.";

interface Count {
  readonly endpoint: Endpoint;
  hasWorked: boolean;
  tries: number;
  /** By status, how often it was given, and the first such response. */
  readonly refusals: Map<number, { times: number; response: Json }>;
}

const isFailing = ({ hasWorked, tries, refusals }: Count): boolean =>
  !hasWorked && (tries >= ENOUGH_TRIES || refusals.has(401) || refusals.has(403));

export function listed(items: readonly string[], separator: string): string {
  const more = items.length - MOST_LISTED;
  return [...items.slice(0, MOST_LISTED), ...(more > 0 ? [`and ${more} more`] : [])].join(separator);
}

export class Successes {
  private readonly counts: ReadonlyMap<string, Count>;
  /** The one response so far, as from a page that stands in for every path. Null once there have been two. */
  private only?: Json;

  constructor(endpoints: Iterable<Endpoint>) {
    this.counts = new Map(
      Array.from(endpoints, (endpoint) => [
        endpoint.name,
        { endpoint, hasWorked: false, tries: 0, refusals: new Map() },
      ]),
    );
  }

  note(operation: string, status: number, response: Json): void {
    const count = this.counts.get(operation) as Count;
    if (status === 0) return;
    count.tries++;
    this.only = this.only === undefined || jsonEqual(this.only, response) ? response : null;
    count.hasWorked ||= status < (count.endpoint.redirects ? 400 : 300);
    const refusal = count.refusals.get(status) ?? { times: 0, response };
    count.refusals.set(status, { ...refusal, times: refusal.times + 1 });
  }

  /** Whether every request so far was refused for its credentials. */
  get isLockedOut(): boolean {
    const statuses = [...this.counts.values()].flatMap(({ refusals }) => [...refusals.keys()]);
    return statuses.length > 0 && statuses.every((status) => status === 401);
  }

  /** A health check that works is no reason to pass, so half of the operations must. */
  whyEmpty(): string | undefined {
    const own = [...this.counts.values()].filter(({ endpoint }) => !endpoint.isForeign);
    const working = own.filter(({ hasWorked }) => hasWorked);
    const failing = own.filter((count) => (working.length > 0 ? isFailing(count) : count.tries > 0));
    if (working.length > 1 && this.only)
      return `every request got the same answer, ${clip(printJson(this.only))}.\n${CHECK_PATHS}`;
    if (failing.length < working.length) return undefined;
    return `${working.length > 0 ? `only ${working.length} of ${own.length} operations` : "no request"} ever succeeded.\n${explained(failing)}`;
  }

  shortfalls(): string[] {
    const all = [...this.counts.values()];
    const failing = all.filter(isFailing);
    const untried = all
      .filter((count) => !count.hasWorked && !isFailing(count))
      .map(({ endpoint }) => endpoint.name);
    return [
      ...(failing.length > 0
        ? [
            `only the refusals of these operations were compared, since they never succeeded.\n${explained(failing)}`,
          ]
        : []),
      ...(untried.length > 0
        ? [
            `these operations were tried too seldom to succeed: ${listed(untried, ", ")}.\nGive the run more --time.`,
          ]
        : []),
    ];
  }
}

function explained(failing: readonly Count[]): string {
  const usual = failing.map(({ endpoint, refusals }) => {
    const [status, { response }] = [...refusals].reduce((a, b) => (b[1].times > a[1].times ? b : a));
    const said =
      valueAt(response, ["body"]) ??
      valueAt(response, ["text"]) ??
      valueAt(response, ["headers", "location"]);
    return {
      status,
      line: `    ${endpoint.name} mostly gave ${status}${said === undefined ? "" : ` ${clip(printJson(said))}`}\n`,
    };
  });
  const has = (pattern: RegExp): boolean => usual.some(({ status }) => pattern.test(`${status}`));
  let fix =
    "Record a few requests that work, and give them with --samples FILE.har, or make the document's schemas stricter.";
  if (usual.every(({ status }) => status >= 500)) fix = "Run a service yourself, and see what it lacks.";
  else if (has(/^(40[137]|3..)$/))
    fix =
      "If the services need credentials, add --header 'Authorization: Bearer $TOKEN', and set that variable.";
  else if (usual.every(({ status }) => [404, 405, 501].includes(status))) fix = CHECK_PATHS;
  return (
    listed(
      usual.map(({ line }) => line),
      "",
    ).replace(/(?<!\n|^)$/, "\n") + fix
  );
}
