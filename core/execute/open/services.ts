/** From `serve:` targets to their executor. */
import type { Request } from "../../domain/requests/endpoint.js";
import { loadRequests } from "../../domain/requests/requests.js";
import type { ProgramTarget } from "../../model/comparison.js";
import { HarnessError, UsageError } from "../../model/errors.js";
import { fixedHeaders } from "../../secrets/headers.js";
import { isCredential } from "../../secrets/variables.js";
import { allowedBy } from "../contain/allowed.js";
import type { EncodedInput } from "../execution.js";
import { Executor } from "../executor.js";
import { DrawnInputs } from "../inputs/drawn.js";
import type { AdmitOptions, Part } from "../inputs/origin.js";
import { inProject, inRevision, NotInProject, splitCommand } from "../sides/program/command.js";
import { Comparer } from "../sides/service/comparer.js";
import { Instance, type Service } from "../sides/service/instance.js";
import { Services } from "../sides/service/services.js";
import { listed, Successes } from "../sides/service/successes.js";
import type { Opening } from "./comparison.js";

/** A service that never answers must not be waited for as long as a harness that compiles. */
const STARTUP = { leastMs: 15_000, timeouts: 3 };

/** A hang of every service is a finding too: no request is too costly to answer. */
class DrawnRequests extends DrawnInputs {
  constructor(
    domain: DrawnInputs["domain"],
    private readonly successes: Successes,
    private readonly comparer: Comparer,
    private readonly hasHeaders: boolean,
  ) {
    super(domain, 0);
  }

  /** A token that has expired must not make a saved finding look fixed. */
  override keeps(_input: EncodedInput, _parts: readonly Part[], { isSingle }: AdmitOptions): boolean {
    this.advice.whyInvalid = "every request was answered with 401, so a header's credential may be wrong";
    return !(isSingle && this.hasHeaders && this.successes.isLockedOut);
  }

  whyEmpty(): string | undefined {
    return this.successes.whyEmpty();
  }

  override shortfalls(): string[] {
    const places = [...this.comparer.noise].map(
      ([place, operations]) => `    ${place} of ${listed([...operations].sort(), ", ")}`,
    );
    const noise = `a service differs from itself in these places, so a value there was compared only by its type and by where it recurs:\n${places.sort().join("\n")}`;
    return [...this.successes.shortfalls(), ...(places.length > 0 ? [noise] : [])];
  }
}

export async function openServices(opening: Opening): Promise<Executor> {
  const { comparison, root, revision, scratch, layer, allow, monitor, jobs } = opening;
  const { name, timeoutMs, inputs, service: { openapi, reset, headers: written = [] } = {} } = comparison;
  const { headers, shown: shownHeaders, hide } = fixedHeaders(written, opening.env);
  const { domain, endpoints } = loadRequests({
    root,
    openapi,
    samples: inputs.samples,
    reset,
    fixedHeaders: shownHeaders,
    isCredential,
  });
  const startupTimeoutMs = Math.min(
    opening.startupTimeoutMs,
    Math.max(STARTUP.leastMs, STARTUP.timeouts * timeoutMs),
  );
  const services: Service[] = [];
  for (const [id, target] of comparison.targets) {
    const command = inProject(splitCommand((target as ProgramTarget).commandLine), root);
    services.push({
      id,
      command,
      root,
      env: opening.env,
      scratch,
      layer,
      allowed: allowedBy(allow, root),
      startupTimeoutMs,
      hide,
    });
    opening.measurement?.noteProgram(id);
  }
  for (const service of revision ? [...services] : [])
    services.push(...(await inOldRevision(service, opening)));
  const [method = "", target = ""] = reset?.split(" ") ?? [];
  const request: Request | undefined = reset ? { method, target, headers: [] } : undefined;
  const warn = (message: string): void => monitor.warn(`${name}: ${message}`);
  const unsent = [...endpoints.values()].flatMap((each) =>
    each.unsent?.length ? `${each.name} as ${each.unsent.join(" or ")}` : [],
  );
  if (unsent.length > 0) warn(`these bodies are never sent: ${listed(unsent, ", ")}.`);
  if (domain.warning) warn(domain.warning);
  const comparer = new Comparer(
    services.map(({ id }) => id),
    reset !== undefined,
    opening.hasRules === true,
    warn,
  );
  const successes = new Successes(endpoints.values());
  const mayShareState = !layer || allow.some((word) => word !== "programs");
  const { signal } = monitor;
  const side = new Services({
    services,
    endpoints,
    reset: request,
    headers,
    shownHeaders,
    mayShareState,
    warn,
    jobs,
    comparer,
    successes,
    timeoutMs,
    signal,
  });
  await side.open();
  return new Executor(name, new DrawnRequests(domain, successes, comparer, headers.length > 0), [side]);
}

/** Of several targets, one that the revision lacks is compared without it. */
async function inOldRevision(
  service: Service,
  { revision, comparison, root, allow, monitor }: Opening,
): Promise<Service[]> {
  const { name, checkout } = revision as NonNullable<Opening["revision"]>;
  const { was } = comparison;
  const written = was?.type === "program" ? inProject(splitCommand(was.commandLine), root) : service.command;
  const old = {
    ...service,
    id: `${name}/${service.id}`,
    root: checkout.root,
    env: checkout.env,
    allowed: allowedBy(allow, root, checkout.trees),
  };
  try {
    return [{ ...old, command: inRevision(written, checkout, name) }];
  } catch (error) {
    // `npm start` names no file, and still runs those of its folder. What answers without them is not the project's.
    if (error instanceof NotInProject && !(await answers({ ...service, root: undefined }, monitor.signal)))
      return [{ ...old, command: checkout.commandFor(written) }];
    if (comparison.targets.size > 1 && (error instanceof UsageError || error instanceof HarnessError))
      return [];
    throw error;
  }
}

async function answers(service: Service, signal: AbortSignal): Promise<boolean> {
  try {
    await (await Instance.start(service, signal)).end();
    return true;
  } catch (error) {
    if (error instanceof HarnessError) return false;
    throw error;
  }
}
