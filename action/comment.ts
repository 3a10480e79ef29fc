import { info } from "@actions/core";
import { messageOf, runIdIn } from "../core/index.js";
import type { Job, PullRequest } from "./job.js";
import { retry } from "./retry.js";
import { commentToEdit, type Writer } from "./writer.js";

type Octokit = ReturnType<typeof import("@actions/github").getOctokit>;

interface ApiError {
  readonly status?: number;
  readonly response?: { readonly headers: Record<string, string | undefined> };
}

export interface Comment {
  /** The hidden first line of `body`. */
  readonly marker: string;
  readonly body: string;
  /** Who the hidden last line of `body` names. */
  readonly writer: Writer;
  /** A passing run corrects an earlier comment, and starts none. */
  readonly onlyEdit: boolean;
}

const WORKFLOW_AUTHOR = "github-actions[bot]";
const REQUEST_TIMEOUT_MS = 30_000;

/** Writes or edits this step's comment and returns its address. An error says what to check. */
export async function postComment(
  token: string,
  job: Job,
  pullRequest: PullRequest,
  comment: Comment,
): Promise<string | undefined> {
  if (!token) throw new Error("the input github-token is empty. Give a token, or set comment: false.");
  // Only a pull request needs the client.
  const { getOctokit } = await import("@actions/github");
  const octokit = getOctokit(token, { baseUrl: job.apiUrl });
  octokit.hook.before("request", (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
  });
  try {
    // Every attempt lists again, because a request that failed may still have made the comment.
    return await retry(() => write(octokit, job, pullRequest, comment), retryDelay);
  } catch (error) {
    throw new Error(explain(error));
  }
}

async function write(
  octokit: Octokit,
  { owner, repo, runId, mayHaveTwins }: Job,
  pullRequest: PullRequest,
  { marker, body, writer, onlyEdit }: Comment,
): Promise<string | undefined> {
  const { issues } = octokit.rest;
  const thread = { owner, repo, issue_number: pullRequest.number };
  const comments = await octokit.paginate(issues.listComments, { ...thread, per_page: 100 });
  const marked = comments.filter((comment) => comment.body?.startsWith(marker));
  const by = (login: string): typeof marked => marked.filter((comment) => comment.user?.login === login);
  const hasOtherAuthors = marked.some((comment) => comment.user?.login !== WORKFLOW_AUTHOR);
  const ours = [...(hasOtherAuthors ? by(await authorOf(octokit)) : []), ...by(WORKFLOW_AUTHOR)];

  const newer = ours.find((comment) => (runIdIn(comment.body ?? "") ?? 0) > runId);
  if (newer) {
    info("A newer run has written the comment, so it stays as it is.");
    return newer.html_url;
  }
  const earlier = commentToEdit(ours, writer, onlyEdit && mayHaveTwins);
  if (!earlier && ours.length > 0) {
    info("The comment may be that of another call of this workflow, so it stays. Give each call a label.");
  }
  if (earlier) {
    try {
      return (await issues.updateComment({ owner, repo, comment_id: earlier.id, body })).data.html_url;
    } catch (error) {
      const wasDeleted = (error as ApiError).status === 404;
      if (!wasDeleted) throw error;
    }
  }
  return onlyEdit ? undefined : (await issues.createComment({ ...thread, body })).data.html_url;
}

/** Whose name the token's comments carry. `GET /user` answers a person's token, and GraphQL an app's. */
async function authorOf(octokit: Octokit): Promise<string> {
  const refused = (error: unknown): undefined => {
    if (retryDelay(error, 0) !== undefined) throw error;
    return undefined;
  };
  const user = await octokit.rest.users.getAuthenticated().catch(refused);
  if (user) return user.data.login;
  const app = await octokit.graphql<{ viewer?: { login: string } }>("{ viewer { login } }").catch(refused);
  return app?.viewer?.login.replace(/(\[bot\])?$/, "[bot]") ?? WORKFLOW_AUTHOR;
}

/** How long a rate limit asks to wait. A 403 that says none of this is a lack of permission. */
function rateLimitMs(error: unknown): number | undefined {
  const { status, response } = error as ApiError;
  if (status !== 403 && status !== 429) return undefined;
  const headers = response?.headers ?? {};
  const after = Number.parseFloat(headers["retry-after"] ?? "");
  if (after >= 0) return after * 1000;
  const reset = Number(headers["x-ratelimit-reset"]);
  if (headers["x-ratelimit-remaining"] === "0" && reset) return Math.max(1000, reset * 1000 - Date.now());
  return status === 429 || /rate limit/i.test(messageOf(error)) ? 60_000 : undefined;
}

/** The client reports a lost connection or a timeout as status 500. */
function retryDelay(error: unknown, backoffMs: number): number | undefined {
  return rateLimitMs(error) ?? (((error as ApiError).status ?? 0) >= 500 ? backoffMs : undefined);
}

function explain(error: unknown): string {
  const { status, response } = error as ApiError;
  const said = `${response ? `${status} ` : ""}${messageOf(error).slice(0, 200)}`;
  if (rateLimitMs(error) !== undefined) return `GitHub's rate limit did not lift in time (${said}).`;
  if (status === 401) return `GitHub refused the token (${said}). Check the input github-token.`;
  if (status !== 403 && status !== 404) return `the request to GitHub failed (${said}).`;
  return (
    `the token may not write to this pull request (${said}). It is read-only on a pull request from ` +
    "a fork. Anywhere else, Dependabot's included, give the job the permission pull-requests: write."
  );
}
