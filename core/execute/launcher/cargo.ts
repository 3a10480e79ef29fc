/** `cargo run`, whose program is handed to the `runner` of its target. */
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { Command } from "../../model/settings.js";
import type { Launcher } from "./launcher.js";

const SWITCH = /^(\+.+|-[qv]+|-Z.+|--(quiet|verbose|offline|locked|frozen)|--(color|config)=.*)$/s;
const TAKES_VALUE = /^(-Z|--color|--config)$/;

// It holds for every target. A user's runner for a triple comes first, and one for a `cfg` is an error beside it.
const RUNNER_KEY = "target.'cfg(not(polyform_runner))'.runner";

function subcommandIndex(command: Command): number {
  let at = 1;
  for (let word = command[at]; word !== undefined; word = command[at]) {
    if (!SWITCH.test(word) && !TAKES_VALUE.test(word)) break;
    at += TAKES_VALUE.test(word) ? 2 : 1;
  }
  return at;
}

const hasConfig = (words: readonly string[]): boolean => words.some((word) => /^--config(=|$)/.test(word));

export const cargo: Launcher = {
  through({ command }, runner) {
    const at = subcommandIndex(command);
    if (command[at] !== "run" && command[at] !== "r") return undefined;
    const before = command.slice(1, at);
    const after = command.slice(at + 1, command.includes("--") ? command.indexOf("--") : undefined);
    // Cargo would print to the harness's standard output.
    if (after.some((word) => word.startsWith("--message-format"))) return undefined;
    // A --config after the subcommand hides all those before it, so this one goes beside the user's.
    if (hasConfig(before) && hasConfig(after)) return undefined;
    const place = hasConfig(after) ? at + 1 : at;
    const setting = `${RUNNER_KEY}=${JSON.stringify(runner)}`;
    return [command[0], ...command.slice(1, place), "--config", setting, ...command.slice(place)];
  },

  // The shared libraries of a build keep their names, so a copy of the program would load a later build's.
  standsAlone(file) {
    const folder = basename(dirname(file)) === "examples" ? dirname(dirname(file)) : dirname(file);
    const libraries = readdirSync(folder).filter((name) => /\.(so|dylib|dll)$/.test(name));
    if (libraries.length === 0) return true;
    const bytes = readFileSync(file);
    return !libraries.some((name) => bytes.includes(name));
  },
};
