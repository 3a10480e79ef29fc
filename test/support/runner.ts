/** Runs the Action as GitHub's runner does, and reads its log and command files as the runner would. */
import * as fs from "node:fs";
import { join } from "node:path";
import { commandOfScript, scriptOf } from "./fixture.js";
import { GitHub, TOKENS } from "./github.js";
import { DIST, git, project, ROOT, read, SCRATCH, start, write } from "./project.js";
import { runResident } from "./resident.js";

export const SERVER = "http://github.localhost";
export const HEAD = "a".repeat(40);
export const BASE = "b".repeat(40);

const RESIDENT_ENTRY = join(ROOT, "test/support/action-entry.mjs");

// Only what a runner downloads: no node_modules, and no package.json above the bundle.
const ACTION = fs.mkdtempSync(join(SCRATCH, "polyform action-"));
fs.cpSync(join(ROOT, "action.yml"), join(ACTION, "action.yml"));
fs.cpSync(join(DIST, "action"), join(ACTION, "dist/action"), { recursive: true });

/** One section of action.yml, as { name: its default, or "" }. */
export function declared(section) {
  const block = read(ACTION, "action.yml").split(`\n${section}:\n`)[1].split(/^\S/m)[0];
  const entries = [...block.matchAll(/^ {2}([\w-]+):\n((?: {4}.*\n)+)/gm)];
  return Object.fromEntries(
    entries.map(([, name, fields]) => [name, /^ {4}default: "?(.*?)"?$/m.exec(fields)?.[1] ?? ""]),
  );
}

/** The path of a Node of this major version. Without one the test is skipped, or fails under CI=true. */
export function nodeOf(context, major) {
  if (process.versions.node.startsWith(`${major}.`)) return process.execPath;
  const path = process.env[`POLYFORM_NODE${major}`];
  if (path) return path;
  const why = `needs POLYFORM_NODE${major}, the path of Node ${major}`;
  if (process.env.CI === "true") throw new Error(why);
  return context.skip(why);
}

/** A project whose harness is action-harness.cjs, below `folder`. `toml` is added to its [fuzz]. */
export function harnessFiles(setup = {}, { folder = ".", toml = "" } = {}) {
  return {
    [`${folder}/polyform.toml`]: `[fuzz]\ncommand = ${commandOfScript()}\ncases = 12\nseed = 5\n${toml}\n`,
    [`${folder}/harness.cjs`]: scriptOf(read(ROOT, "test/support/action-harness.cjs")),
    [`${folder}/setup.json`]: JSON.stringify(setup),
  };
}

/** A [[checks]] entry that runs a line of JavaScript. */
export const checkOf = (name, script) =>
  `[[checks]]\nname = ${JSON.stringify(name)}\ncommand = ${JSON.stringify(["node", "-e", script])}\n`;

export function commitAll(dir) {
  if (!fs.existsSync(join(dir, ".git"))) git(dir, "init", "--quiet");
  git(dir, "add", "--all");
  git(dir, "commit", "--quiet", "--allow-empty", "--message", "Change the project");
  return git(dir, "rev-parse", "HEAD");
}

/** A committed workspace, a stand-in for GitHub, and `run`, which runs the Action on the two. */
export async function pullRequest(files = harnessFiles()) {
  const workspace = project(files);
  const sha = commitAll(workspace);
  const github = await GitHub.start();
  const run = (inputs = {}, job = {}) => startAction(github, { workspace, sha, inputs, ...job }).done;
  return { workspace, sha, github, run };
}

/** A job that names its `node` has a new process, as on a runner, and gets its `child` and `output`. */
export function startAction(github, job) {
  const { inputs = {}, matrix = null, token = TOKENS.workflow, temp = project(), node } = job;
  const expressions = {
    "github.token": token,
    "toJSON(matrix)": JSON.stringify(matrix, null, 2),
    "job.workflow_ref": workflowRef(job.called ?? job.workflow),
  };
  const defaults = declared("inputs");
  const unknown = Object.keys(inputs).filter((name) => !(name in defaults));
  if (unknown.length > 0) throw new Error(`action.yml does not declare ${unknown}`);
  const values = Object.entries(defaults).map(([name, value]) => [
    `INPUT_${name.toUpperCase()}`,
    String(inputs[name] ?? value.replace(/\$\{\{ (.*) \}\}/, (_, expression) => expressions[expression])),
  ]);

  const files = project({ output: "", summary: "", env: "", path: "", state: "" });
  // These tests may themselves run on GitHub, whose real addresses and tokens must not get through.
  const inherited = Object.keys(process.env).filter((name) =>
    /^(GITHUB|ACTIONS|RUNNER|INPUT)_|_PROXY$/i.test(name),
  );
  const env = {
    ...Object.fromEntries([...inherited.map((name) => [name, undefined]), ...values]),
    ...jobEnvironment(github, job, files),
    RUNNER_TEMP: temp,
    ...job.env,
  };
  const main = join(ACTION, /^ {2}main: (.*)$/m.exec(read(ACTION, "action.yml"))[1]);
  const started = node
    ? start(job.workspace, node, [main], env)
    : { done: runResident(RESIDENT_ENTRY, job.workspace, [main], { ...process.env, ...env }) };
  const done = started.done.then((ended) => {
    const pairs = [...read(files, "output").matchAll(/^(.+)<<(.+)\r?\n(.*)\r?\n\2$/gm)];
    const outputs = Object.fromEntries(pairs.map(([, name, , value]) => [name, value]));
    const { commands, guarded, open } = readLog(ended.stdout, job.matcher);
    // The runner keeps a step's first ten annotations of each level.
    const messages = (name) =>
      commands
        .filter((each) => each.name === name)
        .map((each) => each.message)
        .slice(0, 10);
    return {
      ...ended,
      ...{ outputs, commands, guarded, open, errors: messages("error"), warnings: messages("warning") },
      summary: read(files, "summary"),
      report: outputs.report ? JSON.parse(fs.readFileSync(outputs.report, "utf8")) : undefined,
    };
  });
  return { ...started, done };
}

export function runtimeToken(runId) {
  const part = (claims) => Buffer.from(JSON.stringify(claims)).toString("base64url");
  return `${part({ alg: "none" })}.${part({ scp: `Actions.Results:run-${runId}:job` })}.made-up`;
}

const workflowRef = (file = "fuzz.yml") => `acme/parsers/.github/workflows/${file}@refs/pull/7/merge`;

let lastRunId = 1000;

function jobEnvironment(github, job, files) {
  const { event = "pull_request", runId = ++lastRunId, base = BASE } = job;
  const request = { pull_request: { number: 7, head: { sha: HEAD }, base: { sha: base } } };
  write(files, { event: JSON.stringify(event.startsWith("pull_request") ? request : (job.payload ?? {})) });
  return {
    GITHUB_ACTIONS: "true",
    GITHUB_API_URL: github.url,
    GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
    ACTIONS_RESULTS_URL: github.url,
    ACTIONS_CACHE_SERVICE_V2: "true",
    ACTIONS_RUNTIME_TOKEN: runtimeToken(runId),
    GITHUB_SERVER_URL: SERVER,
    GITHUB_REPOSITORY: "acme/parsers",
    GITHUB_WORKFLOW_REF: workflowRef(job.workflow),
    GITHUB_JOB: job.name ?? "fuzz",
    GITHUB_ACTION: job.step ?? "__polyform_fuzz-action",
    GITHUB_RUN_ID: String(runId),
    GITHUB_RUN_ATTEMPT: String(job.attempt ?? 1),
    GITHUB_SHA: job.sha,
    GITHUB_WORKSPACE: job.workspace,
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: join(files, "event"),
    GITHUB_OUTPUT: join(files, "output"),
    GITHUB_STEP_SUMMARY: join(files, "summary"),
    GITHUB_ENV: join(files, "env"),
    GITHUB_PATH: join(files, "path"),
    GITHUB_STATE: join(files, "state"),
    GITHUB_ARTIFACTS: join(files, "artifacts"),
    GITHUB_ARTIFACTS_LIST: join(files, "artifacts-list"),
  };
}

/**
 * The commands that the runner would obey, the text printed while they were stopped, and the rest.
 * A line that is no command and fits the problem `matcher` is an error, also while commands are stopped.
 */
function readLog(stdout, matcher) {
  const log = { commands: [], guarded: "", open: "" };
  let resume = null;
  for (const line of stdout.split(/\r\n|\r|\n/)) {
    const [, name, properties = "", message] =
      /^\s*::([^ :]+)(?: (.*?))?::(.*)$/.exec(line) ?? /##\[([^ \]]+)(?: (.*?))?\](.*)$/.exec(line) ?? [];
    if ((resume !== null || !name) && matcher?.test(line))
      log.commands.push({ name: "error", message: line });
    if (resume !== null) {
      if (name === resume) resume = null;
      else log.guarded += `${line}\n`;
      continue;
    }
    log.open += `${line}\n`;
    if (name === "stop-commands") resume = message;
    else if (name) {
      const pairs = properties.split(",").map((pair) => pair.split("=").map(decodeURIComponent));
      log.commands.push({ name, message: decodeURIComponent(message), ...Object.fromEntries(pairs) });
    }
  }
  if (resume !== null) throw new Error(`commands were never resumed:\n${stdout}`);
  return log;
}

/** Saves artifacts as actions/download-artifact does, each in a folder of its name. */
export function download(artifacts, dir) {
  for (const { name, files } of artifacts) write(join(dir, name), files);
}
