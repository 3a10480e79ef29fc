import { duration, number, type Progress, plural, visible } from "../core/index.js";

const UNITS: Readonly<Record<Progress["activity"], string>> = {
  waiting: "",
  replaying: "input",
  fuzzing: "case",
  shrinking: "evaluation",
  exploring: "input",
  installing: "",
  recording: "",
  checking: "change",
};

export function progressLine({
  activity,
  subject,
  done,
  total,
  elapsedMs,
  leftMs,
  findings,
}: Progress): string {
  if (activity === "waiting")
    return `waiting for ${visible(subject)} to start, which may include a compile: ${duration(elapsedMs)}`;
  if (activity === "installing") return `installing ${visible(subject)}: ${duration(elapsedMs)}`;
  if (activity === "recording") return `recording the calls of ${visible(subject)}: ${duration(elapsedMs)}`;
  if (activity === "shrinking" && done === 0) return `shrinking ${visible(subject)}`;
  const unit = UNITS[activity];
  const facts = [total === undefined ? plural(done, unit) : `${number(done)} of ${plural(total, unit)}`];
  if (activity === "checking") facts[0] += " done";
  else if (done > 0 && elapsedMs > 0) facts.push(`${number(Math.ceil((done * 1000) / elapsedMs))}/s`);
  facts.push(plural(findings, "finding"));
  if (leftMs !== undefined)
    facts.push(
      `${activity === "shrinking" || activity === "checking" ? "at most " : ""}${duration(leftMs)} left`,
    );
  return `${activity} ${visible(subject)}: ${facts.join(", ")}`;
}
