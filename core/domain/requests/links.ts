/** How IDs pass from one response to later requests where no link is declared: by name. This only steers. */
import { unescape as percentDecoded } from "node:querystring";
import { type Path, parsePointer, printPointer, valueAt } from "../../json/pointer.js";
import { isScalar } from "../../json/print.js";
import { isArray, type Json, JsonNumber, JsonObject } from "../../json/value.js";
import type { Declared } from "../declared.js";
import type { Link } from "../sequences/sequences.js";
import type { Endpoint } from "./endpoint.js";

const ID = /(^_?|[_.-])(id|ID|[ug]uid)s?$|(?<=[a-z\d])(Id|ID|Uuid)s?$/;
const BODY_DEPTH = 4;

export const namesId = (name: string): boolean => ID.test(name);

/** The last key on the way. */
export const nameAt = (path: Path): string =>
  String(path.findLast((step) => typeof step === "string" && step !== "*"));

export function idInLocation(location: Json | undefined): string | undefined {
  const last = typeof location === "string" ? /([^/?#]+)\/?(?:[?#].*)?$/.exec(location)?.[1] : undefined;
  return last && percentDecoded(last);
}

/** "categories", "category" and "Category" are alike. */
const stemOf = (word: string): string => word.toLowerCase().replace(/[_-]|(ie|e)?s$|[ye]$/g, "");
const collectionOf = (path: string): string => path.replace(/\/+$/, "");

function idsIn(declared: Declared | undefined, path: Path): Path[] {
  const isId = namesId(nameAt(path));
  if (isId && (!declared || declared.types.has("string") || declared.types.has("number"))) return [path];
  if (!declared || path.length > BODY_DEPTH) return [];
  return [
    ...[...(declared.layout?.keys ?? [])].flatMap((key) => idsIn(declared.member?.(key), [...path, key])),
    ...(declared.types.has("array") ? idsIn(declared.item?.(0), [...path, "*"]) : []),
  ];
}

/** The endpoints whose answers may hold an ID of that name, each with its field there. */
function sourcesOf(
  name: string,
  isInPath: boolean,
  { method, path }: Endpoint,
  all: readonly Endpoint[],
): [from: Endpoint, field: string][] {
  const stem = stemOf(name.replace(ID, ""));
  // What a POST makes has no earlier ID of its own.
  if (!stem && !isInPath && method === "POST") return [];
  // Both `/tasks/{key}` and the `id` in its body take theirs from `/tasks`, and so does a `task_id` anywhere.
  const home = isInPath ? path.slice(0, path.indexOf(`{${name}}`)) : path.replace(/(\/\{[^/]*)+$/, "");
  const isOwner = (other: Endpoint): boolean =>
    isInPath || !stem
      ? collectionOf(other.path) === collectionOf(home)
      : stemOf(collectionOf(other.path).split("/").at(-1) ?? "") === stem;
  const others = all.filter((each) => ["POST", "GET", "PUT"].includes(each.method));
  const owners = others.filter(isOwner);
  if (owners.length > 0) return owners.map((each) => [each, namesId(name) ? "id" : name]);
  return others.flatMap((each): [Endpoint, string][] => [
    ...(stem && each.gives.has(name) ? [[each, name] as [Endpoint, string]] : []),
    ...(namesId(name) && each.method === "POST" ? [[each, "id"] as [Endpoint, string]] : []),
  ]);
}

/** The declared links of an endpoint, and for its other IDs, those that their names suggest. */
export function linksOf(endpoint: Endpoint, all: readonly Endpoint[]): Link[] {
  const links = [...endpoint.links];
  for (const { key, name, in: where, space, rare } of endpoint.parameters) {
    if (rare) continue;
    for (const path of where === "path" ? [[key]] : idsIn(space().declared, [key])) {
      const place = printPointer(path);
      if (endpoint.links.some((link) => link.place === place)) continue;
      for (const [from, field] of sourcesOf(
        path.length > 1 ? nameAt(path) : name,
        where === "path",
        endpoint,
        all,
      ))
        links.push({ place, from: from.name, pointer: printPointer(["body", field]) });
    }
  }
  return links;
}

/** Each scalar with its path, the shallowest first. */
export function* scalarsIn(value: Json | undefined, path: Path = []): Generator<[Path, Json]> {
  const queue: [Path, Json][] = value === undefined ? [] : [[path, value]];
  for (const [at, each] of queue) {
    if (isScalar(each)) yield [at, each];
    const members = each instanceof JsonObject ? each.members : isArray(each) ? each.entries() : [];
    for (const [step, child] of members) queue.push([[...at, step], child]);
  }
}

/**
 * Where a link's value is in a response, and the value. Many documents do not say what an answer holds, so
 * what is not at the pointer is looked for by its name, then as any ID, and last at the end of `Location`.
 */
export function follow(response: Json, pointer: string): [Path, Json] | undefined {
  const path = parsePointer(pointer) ?? [];
  const exact = valueAt(response, path);
  if (exact !== undefined) return [path, exact];
  if (path[0] !== "body" || statusOf(response) >= 400) return undefined;
  const scalars = [...scalarsIn(valueAt(response, ["body"]), ["body"])].filter(([, value]) => value !== null);
  const located = idInLocation(valueAt(response, ["headers", "location"]));
  return (
    scalars.find(([at]) => at.at(-1) === path.at(-1)) ??
    scalars.find(([at]) => namesId(String(at.at(-1)))) ??
    (located ? [["headers", "location"], located] : undefined)
  );
}

/** 0 for a call that was not made. */
export function statusOf(response: Json): number {
  const status = valueAt(response, ["status"]);
  return status instanceof JsonNumber ? Number(status.text) : 0;
}
