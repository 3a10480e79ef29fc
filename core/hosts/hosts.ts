import type { FunctionTarget } from "../model/comparison.js";
import type { Host } from "./host.js";
import { javascript } from "./javascript.js";
import { python } from "./python.js";

/** By a target's `language`. */
export const HOSTS: Readonly<Record<string, Host>> = { python, javascript };

export const hostOf = ({ language }: FunctionTarget): Host => HOSTS[language] as Host;
