// Has the build of commit 57d384d write the files in 57d384d/: `node record-57d384d.mjs ITS_DIST_FOLDER`.
// They are evidence of what users hold, so run this only to add to them, and never with a later bundle.
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RECORDED, RUNS, unpack } from "./57d384d.mjs";
import { STORES } from "./projects.mjs";
import { find, run } from "./recorder.mjs";

const UNMENDED = { UNMENDED: "1" };
const ACCEPT = "--accept --reason Intended";

/**
 * Saves a comparison. Of its findings, the one that UNMENDED causes becomes a conformance case, and
 * the one whose condition holds the text `intended` is accepted.
 * @param {string} dir
 * @param {string[]} args
 * @param {string} [intended]
 */
function compare(dir, args, intended) {
  const flags = ["--cases", "60", "--explore", "0", "--seed", "1", "--jobs", "1", "--json"];
  const { findings } = JSON.parse(run(dir, ["diff", ...args, ...flags], UNMENDED));
  if (intended === undefined) return;
  const { fixed } = JSON.parse(run(dir, ["replay", ...findings.map(({ id }) => id), "--json"]));
  run(dir, `resolve ${fixed[0].id} --expect old`, UNMENDED);
  run(dir, `resolve ${findings.find(({ condition }) => condition.includes(intended)).id} ${ACCEPT}`);
}

/** For each project, what the build writes in it, and the commands that make it do so. */
const HISTORIES = {
  harness: {
    written: STORES,
    /** @param {string} dir */
    play(dir) {
      run(dir, "fuzz --function causes --cases 300 --jobs 1");
      for (const name of ["throws", "dies", "hangs", "flaky", "regressed --against HEAD"]) find(dir, name);
      find(dir, "expects", "--expect a --reason Identity", UNMENDED);
      find(dir, "learned --cases 300", ACCEPT);
      find(dir, "given", `${ACCEPT} --when input>=7`);
      find(dir, "intended --against HEAD", ACCEPT);
    },
  },
  diffs: {
    written: [...STORES, "fuzz/inputs", "polyform.toml"],
    /** @param {string} dir */
    play(dir) {
      const pair = (file, name) => [`old=${file}${name("old")}`, `new=${file}${name("new")}`];
      const texts = ["--regex", "[ab ]{0,4}"];
      compare(dir, [...pair("fees.py:", (age) => `${age}_fee`), "--save", "fee"]);
      compare(dir, [...pair("fees.py:", (age) => `${age}_bill`), "--save", "bill"], "50");
      compare(dir, ["fees.py:total", "--against", "HEAD", "--save", "total"]);
      compare(dir, [...pair("texts.mjs:", (age) => `${age}Slug`), ...texts, "--save", "slug"]);
      compare(dir, [...pair("texts.mjs:", (age) => `${age}Label`), ...texts, "--save", "label"], '" "');
      compare(dir, [...pair("run:sh count.sh ", String), "--regex", "[ab!-]{0,3}", "--save", "count"], '"!"');
      run(dir, "fuzz --function fee --function label --explore 30 --keep --jobs 1");
      // They all have one form, so a few will do.
      for (const folder of ["fee", "label"].map((name) => join(dir, "fuzz/inputs", name)))
        for (const file of fs.readdirSync(folder).sort().slice(2)) fs.rmSync(join(folder, file));
    },
  },
};

const scratch = fs.mkdtempSync(join(tmpdir(), "polyform-record-"));
/** @type {(name: string) => string} */
const copy = (name) => unpack(name, fs.mkdtempSync(join(scratch, "project")));

for (const [name, { written, play }] of Object.entries(HISTORIES)) {
  for (const path of written) fs.rmSync(join(RECORDED, name, path), { recursive: true, force: true });
  const dir = copy(name);
  play(dir);
  for (const path of written) fs.cpSync(join(dir, path), join(RECORDED, name, path), { recursive: true });
}
fs.mkdirSync(join(RECORDED, "reports"), { recursive: true });
for (const [name, { project, args }] of Object.entries(RUNS))
  fs.writeFileSync(join(RECORDED, "reports", `${name}.json`), run(copy(project), `${args} --jobs 1 --json`));
fs.rmSync(scratch, { recursive: true });
