/** The functions that Polyform adds to CEL, for saying things about a JSON value of any shape. */

import {
  type CelFunc,
  type CelList,
  type CelMap,
  CelScalar,
  type CelValue,
  celFunc,
  celList,
  celMethod,
  isCelList,
  isCelMap,
  listType,
} from "@bufbuild/cel";
import { isUtf8List } from "../../domain/bytes.js";
import { printJson } from "../../json/print.js";
import { isArray, type Json, type JsonArray } from "../../json/value.js";
import { DEFAULT_RULES } from "../../model/settings.js";
import { findDifference } from "../differences.js";
import { differingTypes, differsBy, pointerOf } from "./edits.js";
import { distanceOf, numbersIn } from "./numbers.js";
import { regexOf } from "./standard.js";
import { jsonOf } from "./values.js";

const { BOOL, DYN, INT, STRING } = CelScalar;
const LIST = listType(DYN);

type Container = CelList | CelMap;
const isContainer = (value: CelValue): value is Container => isCelList(value) || isCelMap(value);

interface Contents {
  readonly values: CelList;
  readonly keys: CelList;
  readonly depth: bigint;
}

const CONTENTS = Symbol("contents");

function contentsOf(root: Container & { [CONTENTS]?: Contents }): Contents {
  root[CONTENTS] ??= gather(root);
  return root[CONTENTS];
}

function gather(root: Container): Contents {
  const values: CelValue[] = [];
  const keys: CelValue[] = [];
  let deepest = 0;
  const visit = (value: CelValue, depth: number): void => {
    values.push(value);
    if (!isContainer(value)) return;
    deepest = Math.max(deepest, depth + 1);
    if (isCelList(value)) {
      for (let i = 0; i < value.size; i++) visit(value.get(i) as CelValue, depth + 1);
      return;
    }
    for (const key of value.keys()) {
      keys.push(key);
      visit(value.get(key) as CelValue, depth + 1);
    }
  };
  visit(root, 0);
  return { values: celList(values), keys: celList(keys), depth: BigInt(deepest) };
}

function sum(list: CelList): bigint | number {
  let total: bigint | number = 0n;
  for (const item of list) {
    if (typeof item !== "bigint" && typeof item !== "number") throw new Error("not a number");
    total =
      typeof total === "bigint" && typeof item === "bigint" ? total + item : Number(total) + Number(item);
  }
  return total;
}

function differences(a: Json, b: Json): string[] {
  const pointers = new Set<string>();
  findDifference(a, b, DEFAULT_RULES, ({ path }) => {
    pointers.add(pointerOf(path));
    return false;
  });
  return [...pointers].sort();
}

const unboxed = (box: CelList): Json => (jsonOf(box) as JsonArray)[0] as Json;

/** These need their numbers as spelled, so `prepare` hands them each argument in a list of one. */
export const TAKE_BOXES: ReadonlySet<string> = new Set([
  "json",
  "differences",
  "differingTypes",
  "differsBy",
]);

export const polyformFunctions: readonly CelFunc[] = [
  celFunc("values", [DYN], LIST, (value) => (isContainer(value) ? contentsOf(value).values : [value])),
  celFunc("keys", [DYN], LIST, (value) => (isContainer(value) ? contentsOf(value).keys : [])),
  celFunc("depth", [DYN], INT, (value) => (isContainer(value) ? contentsOf(value).depth : 0n)),
  celFunc("sum", [LIST], DYN, sum),
  celFunc("json", [LIST], STRING, (box) => printJson(unboxed(box))),
  celFunc("differences", [LIST, LIST], LIST, (a, b) => differences(unboxed(a), unboxed(b))),
  celFunc("differingTypes", [LIST, LIST], LIST, (a, b) => differingTypes(unboxed(a), unboxed(b))),
  celFunc("differsBy", [LIST, LIST, LIST], BOOL, (a, b, box) => {
    const edits = unboxed(box);
    if (!isArray(edits)) throw new Error("not a list");
    return differsBy(unboxed(a), unboxed(b), edits);
  }),
  celFunc("isUtf8", [LIST], BOOL, (list) => {
    const is = isUtf8List(jsonOf(list));
    if (is === undefined) throw new Error("not a list of bytes");
    return is;
  }),
  celFunc("numbers", [STRING], LIST, numbersIn),
  celFunc("distance", [DYN, DYN], DYN, (a, b) => {
    const distance = distanceOf(a, b);
    if (distance === undefined) throw new Error("not a number");
    return distance;
  }),
  celMethod("replaceMatches", STRING, [STRING, STRING], STRING, function (pattern, replacement) {
    return regexOf(pattern).replace(this, replacement);
  }),
];
