import { existsSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { getInput } from "@actions/core";

export interface PullRequest {
  readonly number: number;
  /** The commit that GitHub made by merging `head` into `base`. It is on no branch. */
  readonly merge?: string;
  readonly head?: string;
  readonly base?: string;
}

/** What the runner says about the job that this step is part of. */
export interface Job {
  readonly owner: string;
  readonly repo: string;
  /** The workflow's file, which unlike its title is unique. */
  readonly workflow: string;
  readonly name: string;
  /** The matrix entry, sorted by key, and then the input `label`. */
  readonly matrix: readonly (readonly [key: string, value: string])[];
  /** Whether another job of this run may look the same: this one is in a reusable workflow, with no label. */
  readonly mayHaveTwins: boolean;
  readonly step: string;
  readonly event: string;
  readonly sha?: string;
  readonly pullRequest?: PullRequest;
  /** Outside a pull request, the revision that the event's commits are added to. */
  readonly base?: string;
  readonly runId: number;
  readonly runUrl: string;
  readonly apiUrl?: string;
  readonly attempt: number;
  readonly workspace: string;
  readonly temp: string;
  /** The page on installing the CLI, at the version of the Action that is running. */
  readonly installUrl?: string;
}

/** The fields of the event's payload that matter here. Each kind of event has only some. */
interface Payload {
  readonly pull_request?: {
    readonly number: number;
    readonly head?: { readonly sha: string };
    readonly base?: { readonly sha: string };
  };
  readonly merge_group?: { readonly base_sha: string };
  readonly before?: string;
  readonly ref?: string;
  readonly repository?: { readonly default_branch?: string };
}

export function readJob(): Job {
  const { env } = process;
  const { GITHUB_EVENT_PATH: eventPath = "", GITHUB_SERVER_URL: server = "https://github.com" } = env;
  const payload: Payload = existsSync(eventPath) ? JSON.parse(readFileSync(eventPath, "utf8")) : {};
  const runId = Number(env.GITHUB_RUN_ID);
  const [owner = "", repo = ""] = (env.GITHUB_REPOSITORY ?? "").split("/");
  const source = env.GITHUB_ACTION_REPOSITORY;
  const label = getInput("label");
  const definedIn = getInput("job-workflow");
  return {
    owner,
    repo,
    workflow: env.GITHUB_WORKFLOW_REF?.replace(/@.*/, "") ?? env.GITHUB_WORKFLOW ?? "",
    name: env.GITHUB_JOB ?? "job",
    matrix: [...readMatrix(getInput("matrix")), ...(label ? [["label", label] as const] : [])],
    mayHaveTwins: !label && definedIn !== "" && definedIn !== env.GITHUB_WORKFLOW_REF,
    step: env.GITHUB_ACTION ?? "",
    event: env.GITHUB_EVENT_NAME ?? "",
    sha: env.GITHUB_SHA,
    pullRequest: readPullRequest(payload, env),
    base: readBase(payload),
    runId,
    runUrl: `${server}/${owner}/${repo}/actions/runs/${runId}`,
    apiUrl: env.GITHUB_API_URL || undefined,
    attempt: Number(env.GITHUB_RUN_ATTEMPT) || 1,
    workspace: env.GITHUB_WORKSPACE || process.cwd(),
    temp: env.RUNNER_TEMP || tmpdir(),
    installUrl: source
      ? `${server}/${source}/blob/${encodeURIComponent(env.GITHUB_ACTION_REF || "HEAD")}/docs/getting-started.md`
      : undefined,
  };
}

function readPullRequest(
  { pull_request: request }: Payload,
  env: NodeJS.ProcessEnv,
): PullRequest | undefined {
  if (!request) return undefined;
  const merge = env.GITHUB_EVENT_NAME === "pull_request_target" ? undefined : env.GITHUB_SHA;
  return { number: request.number, merge, head: request.head?.sha, base: request.base?.sha };
}

/** A push to any other branch is still on its way to the default one. */
function readBase({ merge_group: group, before, ref, repository }: Payload): string | undefined {
  const main = repository?.default_branch;
  return group?.base_sha ?? (ref === `refs/heads/${main}` && /[^0]/.test(before ?? "") ? before : main);
}

/** Outside a matrix the input is `null`. Any other text that is no object still tells entries apart. */
function readMatrix(text: string): Job["matrix"] {
  let entry: unknown;
  try {
    entry = JSON.parse(text || "null");
  } catch {
    entry = text;
  }
  if (entry === null) return [];
  return Object.entries(typeof entry === "object" ? entry : { entry })
    .map(([key, value]) => [key, typeof value === "string" ? value : JSON.stringify(value)] as const)
    .sort(([a], [b]) => (a < b ? -1 : 1));
}
