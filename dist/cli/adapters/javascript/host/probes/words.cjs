// Names the files whose words may help a search. Polyform reads them.
const { readFileSync, statSync } = require("node:fs");
const { harnessFiles, importedFiles, isFile, isProject, packageOf } = require("./files.cjs");
const { Debugger, subjectOf, WRAPPER_TOKENS } = require("./subject.cjs");
const { specifiersIn, tokensOf } = require("./syntax.cjs");

/** Polyform reads no more than this, so imports are not followed any further. */
const MAX_BYTES = 2_000_000;

/** @type {(open: InstanceType<typeof Debugger>, call: Function, harness: Set<string>) => object} */
function sourceOf(open, call, harness) {
  const { files: named, size } = subjectOf(open, call);
  const loaded = open.files;
  /** @type {Map<string, string[]>} What each listed file imports. */
  const listed = new Map();
  let budget = MAX_BYTES;
  /** @type {(roots: string[], crosses?: boolean) => unknown[]} These and then what they import, nearest first. */
  const list = (roots, crosses = false) => {
    const [pending, before] = [new Set(roots), listed.size];
    for (const path of pending) {
      if (!isFile(path)) listed.set(path, []);
      else if (!listed.has(path) && !harness.has(path) && statSync(path).size <= budget) {
        const text = readFileSync(path, "utf8");
        budget -= text.length;
        listed.set(
          path,
          specifiersIn(tokensOf(text)).flatMap((each) => importedFiles(each, path, loaded)),
        );
      }
      for (const other of listed.get(path) ?? []) {
        if (crosses || packageOf(other) === packageOf(path)) pending.add(other);
      }
    }
    return [...listed.keys()]
      .slice(before)
      .map((path) => (isFile(path) ? path : { path, text: open.textOf(path) }));
  };
  const files = [...list(named.filter(isProject)), ...(size <= WRAPPER_TOKENS ? list(named) : [])];
  const called = list(named);
  const packages = new Set([...listed.keys()].flatMap((path) => packageOf(path) ?? []));
  const further = list(
    [...listed.keys(), ...loaded.filter((path) => packages.has(packageOf(path) ?? ""))],
    true,
  );
  return { files, libraries: [called, further], harness: named.filter((path) => harness.has(path)) };
}

/** @type {(subject: import("../../kit/probes.mjs").Subject, caller: string) => string} The response to `words`. */
function words({ implementations }, caller) {
  const [calls, harness] = [Object.values(implementations), harnessFiles(caller)];
  return JSON.stringify({
    sources: Debugger.during((open) => calls.map((call) => sourceOf(open, call, harness))),
  });
}

module.exports = { words };
