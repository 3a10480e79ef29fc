import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT, read } from "../support/project.js";

const UPPER = ["index", "commands", "session", "fuzz", "triage"];
const SIBLINGS = ["config", "execute", "compare", "shrink", "explore", "store", "report"];
const sources = ["action", "cli", "core"]
  .flatMap((top) =>
    readdirSync(`${ROOT}/${top}`, { recursive: true }).map((name) => `${top}/${name.replaceAll("\\", "/")}`),
  )
  .filter((file) => file.endsWith(".ts") && !/\.test[.-]/.test(file));

const layerOf = (file) =>
  file.startsWith("core/") ? file.split("/")[1].replace(/\.[jt]s$/, "") : file.split("/")[0];

function allowedFrom(layer) {
  if (layer === "cli" || layer === "action") return ["index"];
  const above = UPPER.indexOf(layer);
  if (above >= 0)
    return [...UPPER.slice(above + 1), ...SIBLINGS, "hosts", "secrets", "source", "domain", "model", "json"];
  if (SIBLINGS.includes(layer)) return ["hosts", "secrets", "source", "domain", "model", "json"];
  if (layer === "hosts") return ["source", "domain", "model", "json"];
  if (layer === "secrets") return ["domain", "model", "json"];
  return layer === "domain" || layer === "source" ? ["model", "json"] : ["json"];
}

const importsOf = (file) =>
  [...read(ROOT, file).matchAll(/(?:\bfrom|\bimport\(?)\s*"([^"\s]+)"/g)].map((match) => match[1]);

test("imports go one way: cli and action, index, commands, session, fuzz, triage, the siblings, secrets, source, schema, model, json", () => {
  const edges = sources.flatMap((file) =>
    importsOf(file)
      .filter((name) => name.startsWith("."))
      .map((name) => [file, layerOf(posix.join(posix.dirname(file), name))]),
  );
  expect(edges.length).toBeGreaterThan(100);
  expect(
    edges.filter(([file, to]) => to !== layerOf(file) && !allowedFrom(layerOf(file)).includes(to)),
  ).toEqual([]);
});

test("no files form a cycle, even of types alone", () => {
  const cycles = [];
  const visited = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(" > "));
    if (visited.has(file) || !sources.includes(file)) return;
    visited.add(file);
    for (const name of importsOf(file).filter((name) => name.startsWith("."))) {
      visit(posix.join(posix.dirname(file), name).replace(/\.js$/, ".ts"), [...trail, file]);
    }
  };
  for (const file of sources) visit(file, []);
  expect(cycles).toEqual([]);
});

test("the core never prints, exits or imports the Actions toolkit", () => {
  const core = sources.filter((file) => file.startsWith("core/"));
  expect(
    core.filter((file) =>
      /\bconsole\.\w+\(|(?<![.\w])process\.(stdout|stderr|exit)\b|"@actions\//.test(read(ROOT, file)),
    ),
  ).toEqual([]);
});
