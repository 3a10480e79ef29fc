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

/** "categories", "category" and "Category" are alike. */
const stemOf = (word: string): string => word.toLowerCase().replace(/[_-]|(ie|e)?s$|[ye]$/g, "");
const collectionOf = (path: string): string => path.replace(/\/+$/, "");

function idsIn(declared: Declared | undefined, path: Path): Path[] {
  const isId = namesId(String(path.findLast((step) => step !== "*")));
  if (isId && (!declared || declared.types.has("string") || declared.types.has("number"))) return [path];
  if (!declared || path.length > BODY_DEPTH) return [];
  return [
    ...[...(declared.layout?.keys ?? [])].flatMap((key) => idsIn(declared.member?.(key), [...path, key])),
    ...(declared.types.has("array") ? idsIn(declared.item?.(0), [...path, "*"]) : []),
  ];
}

/** The declared links of an endpoint, and for its other IDs, those that their names suggest. */
export function linksOf(endpoint: Endpoint, all: readonly Endpoint[]): Link[] {
  const guessed = endpoint.parameters
    .filter(({ isRare }) => !isRare)
    .flatMap(({ key, name: own, in: where, space }) =>
      (where === "path" ? [[key]] : idsIn(space().declared, [key])).flatMap((path) => {
        const name = path.length > 1 ? String(path.findLast((step) => step !== "*")) : own;
        const links = (from: readonly Endpoint[], field: string): Link[] =>
          from.map((each) => ({
            place: printPointer(path),
            from: each.name,
            pointer: printPointer(["body", field]),
          }));
        const stem = stemOf(name.replace(ID, ""));
        const before =
          where === "path" ? endpoint.path.slice(0, endpoint.path.indexOf(`{${name}}`)) : undefined;
        // What a POST makes has no earlier ID of its own.
        if (!stem && before === undefined && endpoint.method === "POST") return [];
        const home = before ?? (stem ? undefined : endpoint.path.replace(/(\/\{[^/]*)+$/, ""));
        const others = all.filter(({ method }) => ["POST", "GET", "PUT"].includes(method));
        const owners = others.filter(({ path: each }) =>
          home === undefined
            ? stemOf(collectionOf(each).split("/").at(-1) ?? "") === stem
            : collectionOf(each) === collectionOf(home),
        );
        if (owners.length > 0) return links(owners, namesId(name) ? "id" : name);
        const givers = stem ? others.filter(({ gives }) => gives.has(name)) : [];
        const makers = namesId(name) ? all.filter(({ method }) => method === "POST") : [];
        return [...links(givers, name), ...links(makers, "id")];
      }),
    );
  return [
    ...endpoint.links,
    ...guessed.filter(({ place }) => !endpoint.links.some((link) => link.place === place)),
  ];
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
  const location = valueAt(response, ["headers", "location"]);
  const last = typeof location === "string" && /([^/?#]+)\/?(?:[?#].*)?$/.exec(location)?.[1];
  return (
    scalars.find(([at]) => at.at(-1) === path.at(-1)) ??
    scalars.find(([at]) => namesId(String(at.at(-1)))) ??
    (last ? [["headers", "location"], percentDecoded(last)] : undefined)
  );
}

/** 0 for a call that was not made. */
export function statusOf(response: Json): number {
  const status = valueAt(response, ["status"]);
  return status instanceof JsonNumber ? Number(status.text) : 0;
}
