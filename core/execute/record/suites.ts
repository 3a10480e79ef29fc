/** Which commands run the tests of the changed files. */
import { existsSync } from "node:fs";
import { dirname, extname, resolve } from "node:path";
import { join } from "shlex";
import type { Host } from "../../hosts/host.js";
import { HOSTS } from "../../hosts/hosts.js";
import { isTest } from "../../model/file-roles.js";
import { foldersUp, isWithin, pathFrom } from "../../model/paths.js";
import type { Command } from "../../model/settings.js";
import { splitCommand } from "../sides/program/command.js";

export interface Suite {
  /** The folder of the working tree that the command is written for. */
  readonly folder: string;
  /** Text is a line for the shell. */
  readonly command: Command | string;
  /** The languages to record. */
  readonly hosts: readonly Host[];
}

export interface Project {
  /** The top of the repository, and the folder that paths start from. Both are real paths. */
  readonly top: string;
  readonly root: string;
  /** The absolute paths of the working tree's files that git does not ignore. */
  readonly files: readonly string[];
  readonly env: NodeJS.ProcessEnv;
}

export const isWrittenFor = (host: Host, path: string): boolean =>
  host.extensions.includes(extname(path).slice(1));

const hostsOf = (paths: readonly string[]): Host[] =>
  Object.values(HOSTS).filter((host) => paths.some((path) => isWrittenFor(host, path)));

/** For each changed file, the suite of the nearest project around it that has one. */
export function findSuites({ top, root, files, env }: Project, near: readonly string[]): Suite[] {
  const tests = files.filter((path) => isTest(pathFrom(top, path)));
  const suites = new Map<string, Suite | undefined>();
  for (const host of hostsOf(near)) {
    const suiteIn = (folder: string): Suite | undefined => {
      const key = `${host.prefix}:${folder}`;
      if (suites.has(key)) return suites.get(key);
      const own = tests.filter((path) => isWrittenFor(host, path) && isWithin(folder, path));
      const paths = own.map((path) => pathFrom(folder, path));
      const command = existsSync(folder) ? host.recorder.testCommand(folder, paths, env) : undefined;
      return suites.set(key, command === undefined ? undefined : { folder, command, hosts: [host] }).get(key);
    };
    for (const path of near.filter((each) => isWrittenFor(host, each)))
      foldersUp(dirname(resolve(root, path))).some((folder) => isWithin(top, folder) && suiteIn(folder));
  }
  return [...suites.values()].filter((suite) => suite !== undefined);
}

/** The user's own command. Plain words need no shell, and so mean the same on every system. */
export function givenSuite({ root }: Project, near: readonly string[], line: string): Suite {
  const needsShell = /[|&;<>*$`%]|^\s*\w+=/.test(line);
  return { folder: root, command: needsShell ? line : splitCommand(line), hosts: hostsOf(near) };
}

export const spell = ({ command }: Suite): string => (typeof command === "string" ? command : join(command));
