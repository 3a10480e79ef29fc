/** Starts the host of a function with the project's own interpreter and packages. */

import { mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import which from "which";
import { hostOf } from "../../../hosts/hosts.js";
import { printJson } from "../../../json/print.js";
import { toJson } from "../../../json/value.js";
import type { FunctionTarget } from "../../../model/comparison.js";
import type { Command } from "../../../model/settings.js";
import { adapterPath } from "../../adapters.js";
import { allowedBy } from "../../contain/allowed.js";
import { withProbes } from "../../instrument/instrumented.js";
import type { Program } from "../../process/child.js";
import type { Workspace } from "../workspace.js";
import { lastingFolder } from "./lasting.js";

/** The target's file, or library, as it is found in this workspace. */
export function moduleOf({ source, module }: FunctionTarget, { root, revision }: Workspace): string {
  if (source === "library") return module;
  const path = resolve(root, module);
  return revision?.checkout.trees.counterpart(path) ?? path;
}

/** `answer` is the file in which the host puts what `examine` finds. */
export function hostProgram(
  mode: "examine" | "serve",
  target: FunctionTarget,
  place: Workspace,
  more: object = {},
): { program: Program; answer: string } {
  const folder = mkdtempSync(join(place.scratch, "host-"));
  const [request, answer] = [join(folder, "request.json"), join(folder, "answer.json")];
  const { scratch, layer } = place;
  const trees = place.revision?.checkout.trees;
  const allowed = allowedBy(place.allow, place.root, trees);
  const aliases = trees ? [[trees.revision, trees.working]] : [];
  const host = hostOf(target);
  const { tools } = host;
  const module = moduleOf(target, place);
  writeFileSync(
    request,
    printJson(
      toJson({
        ...target,
        module,
        answer,
        scratch,
        lasting: lastingFolder(place.env),
        allowed,
        tools,
        aliases,
        ...more,
      }),
    ),
  );
  const { root: cwd, env } = place.revision?.checkout ?? place;
  const file = host.interpreter(target, place.root, place.env);
  // An interpreter that is missing is best reported by the failure to start it.
  const isThere = which.sync(file, { path: env.PATH, nothrow: true }) !== null;
  const [first, ...rest] =
    layer && isThere ? [...layer.prefix({ ...allowed, scratch, tools }), file] : [file];
  const command: Command = [
    first as string,
    ...rest,
    ...host.argumentsFor(adapterPath(host.entry)),
    mode,
    request,
  ];
  const start = target.source === "file" ? dirname(module) : (target.home ?? cwd);
  const zone = Reflect.get(more, "moment") && { TZ: host.timeZone() };
  return {
    program: withProbes({
      command,
      cwd,
      isHost: true,
      env: {
        ...zone,
        ...env,
        ...host.environment(env, start),
        PWD: cwd,
        GIT_OPTIONAL_LOCKS: "0",
        TMPDIR: folder,
      },
    }),
    answer,
  };
}
