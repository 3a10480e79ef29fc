import type { Harness } from "./harness.js";

/** What to do about it, if one of these harnesses is one-shot and spends most of each case starting up. */
export function slowStartAdvice(harnesses: readonly Harness[], msPerCase: number): string | undefined {
  const [harness] = harnesses.filter((other) => !other.can("stream")).sort((a, b) => b.startMs - a.startMs);
  if (!harness || harness.startMs * 3 < msPerCase) return undefined;
  const { command, built } = harness.options.program;
  const [program, verb] = command;
  const isLauncher = verb === "run" || /^(npm|npx|mvn|gradlew?|yarn|pnpm)$/.test(program);
  const direct =
    isLauncher && !built
      ? ` Short of that, build it once in [[checks]] and name the built program in command, since \`${program}\` itself is slow to start.`
      : "";
  return (
    `most of this run's time goes to starting the harness: one process for each case, at about ${Math.max(1, Math.round(harness.startMs))} ms.\n` +
    `Have ${harness.options.name} answer one request a line and declare "stream" in describe, as the adapters of \`polyform init\` do.${direct}`
  );
}
