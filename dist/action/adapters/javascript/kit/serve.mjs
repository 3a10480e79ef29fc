// Reading requests from standard input, and writing the responses.

import { background, countPending, settle } from "./background.mjs";
import { coverage, startProbes } from "./probes.mjs";
import { answer } from "./requests.mjs";
import { Target } from "./target.mjs";
import { takeWarnings } from "./warnings.mjs";

/** @import { Options } from "./target.mjs" */

/**
 * Answers Polyform's requests until end of input: `serve({ name: { input, implementations, errors } })`.
 * @template T
 * @param {{ [Name in keyof T]: Options<T[Name]> }} functions
 */
export async function serve(functions) {
  await serveTargets(Object.entries(functions).map(([name, options]) => new Target(name, options)));
}

/** @param {Target[]} listed */
export async function serveTargets(listed) {
  const targets = new Map(listed.map((target) => [target.name, target]));
  startProbes();
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  // Without this, a promise that never settles would end the process rather than time out.
  const keepAlive = setInterval(() => {}, 2 ** 30);

  let isAnswering = false;
  /** @param {unknown} thrown */
  const die = (thrown) => {
    process.removeAllListeners("uncaughtException");
    process.nextTick(() => {
      throw thrown;
    });
    return new Promise(() => {});
  };
  process.on("uncaughtException", (thrown) => {
    // A handler of the project's own has dealt with it.
    if (process.listenerCount("uncaughtException") > 1) return;
    if (isAnswering) background.failures.push(thrown);
    else die(thrown);
  });

  /** @param {string} output */
  const send = (output) => new Promise((resolve) => write(takeWarnings() + output, resolve));
  /** @param {string[]} requests */
  const answerEach = async (requests) => {
    let output = "";
    for (const line of requests) {
      const response = answer(targets, line);
      // Joining makes one flat text of a response's many pieces, which would burden the collector.
      output += [typeof response === "string" ? response : await response, ""].join("\n");
    }
    return output;
  };
  /** @param {string} lines */
  const answerAll = async (lines) => {
    const requests = lines
      .split("\n")
      .map((line) => line.trim())
      .filter((line) => line !== "");
    isAnswering = true;
    /** @type {unknown[]} */
    let unexplained = [];
    if (!background.waitsAfterEachCall) {
      const before = countPending();
      const output = await answerEach(requests);
      unexplained = await settle(before);
      if (unexplained.length === 0) {
        isAnswering = false;
        return send(output);
      }
      // The batch's other failures must surface before it runs again.
      while ((await settle(before)).length > 0 && background.patience-- > 0);
      background.waitsAfterEachCall = true;
      coverage?.repeat();
      for (const target of targets.values()) target.waitAfterEachCall();
    }
    const output = await answerEach(requests);
    isAnswering = false;
    // A failure that no call repeats ends the harness, as it would any program.
    const lost = background.blamed === 0 ? unexplained : background.failures;
    return lost.length > 0 ? die(lost[0]) : send(output);
  };
  try {
    let unfinished = "";
    for await (const chunk of process.stdin.setEncoding("utf8")) {
      const end = chunk.lastIndexOf("\n") + 1;
      if (end > 0) await answerAll(unfinished + chunk.slice(0, end));
      unfinished = end > 0 ? chunk.slice(end) : unfinished + chunk;
    }
    await answerAll(unfinished);
  } catch (thrown) {
    await die(thrown);
  }
  clearInterval(keepAlive);
  // Timers and sockets that an implementation left open must not keep the harness running. But an exit at once
  // can hang for good, if V8 is still compiling on another thread (nodejs/node#54918).
  process.stderr.write("", () => setTimeout(() => process.exit(0), 100).unref());
}
