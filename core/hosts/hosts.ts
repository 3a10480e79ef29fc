import type { FunctionTarget } from "../model/comparison.js";
import type { Host } from "./host.js";
import type { Release } from "./installer.js";
import { javascript } from "./javascript.js";
import { python } from "./python.js";

/** By a target's `language`. */
export const HOSTS: Readonly<Record<string, Host>> = { python, javascript };

export const hostOf = ({ language }: FunctionTarget): Host => HOSTS[language] as Host;

export const releaseOf = (target: FunctionTarget): Release | undefined =>
  target.source === "library" ? hostOf(target).installer.releaseIn(target.module) : undefined;
