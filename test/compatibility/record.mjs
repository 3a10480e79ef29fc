// Has release 1.0.0 write the stored files and reports in 1.0.0/: `node record.mjs ITS_DIST_FOLDER [PROJECT...]`.
// They are evidence of what users hold, so run this only to add to them, and never with a later bundle.
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RELEASED, RUNS, STORES, unpack } from "./projects.mjs";
import { find, run } from "./recorder.mjs";

const only = process.argv.slice(3);
const scratch = fs.mkdtempSync(join(tmpdir(), "polyform-record-"));
const copy = (name, options) => unpack(name, fs.mkdtempSync(join(scratch, "project")), options);

// Disagrees on the inputs whose results are to become conformance cases.
const DISSENTER = `
const { function: name, input } = JSON.parse(require("fs").readFileSync(0, "utf8"));
const valid = name === "behave" && [0, 1, 2].includes(input);
const outcomes = [{ implementation: "a", result: { error: "Dissent" + input } }];
console.log(JSON.stringify(valid ? { valid, input, outcomes } : { valid, input: null, outcomes: [] }));`;

function language(dir) {
  const config = fs.readFileSync(join(dir, "polyform.toml"), "utf8");
  const peer = `[[fuzz.peers]]\nname = "peer"\ncommand = ${JSON.stringify(["node", "-e", DISSENTER])}\n`;
  fs.writeFileSync(join(dir, "dissent.toml"), `${config}\n${peer}`);
  const flags = "--function behave --cases 60 --jobs 1";
  const { findings } = JSON.parse(run(dir, `fuzz ${flags} --config dissent.toml --json`));
  const ids = findings.filter((finding) => finding.minimized_input <= 2).map(({ id }) => id);
  run(dir, `resolve ${ids.join(" ")} --expect a --config dissent.toml`);
  fs.rmSync(join(dir, "fuzz/counterexamples"), { recursive: true });
  run(dir, `fuzz ${flags}`);
}

function forms(dir) {
  find(dir, "conforms", "--expect a", { UNMENDED: "1" });
  find(dir, "accepted", "--accept --reason Stricter");
}

const HISTORIES = {
  "forms/javascript": forms,
  "forms/python": forms,
  "forms/go": forms,
  stored(dir) {
    const unmended = { UNMENDED: "1" };
    for (const name of ["url::parse", "throws", "dies", "hangs", "flaky", "undocumented"]) find(dir, name);
    find(dir, "exact --seed 18446744073709551615");
    find(dir, "explored --explore 300");
    find(dir, "mended", undefined, unmended);
    find(dir, "expects_ok", "--expect a --reason Identity", unmended);
    find(dir, "expects_error", '--result {"error":"TooLarge"}', unmended);
    find(dir, "by_signature", "--accept --reason Stricter");
    find(dir, "by_input", "--accept --reason Special");
  },
  bare: (dir) => run(dir, "fuzz"),
  revision(dir) {
    find(dir, "regressed --against HEAD");
    find(dir, "intended --against HEAD", "--accept --reason Stricter");
  },
  ...Object.fromEntries(
    ["javascript", "typescript", "python", "go", "java", "rust"].map((n) => [n, language]),
  ),
};

for (const [name, history] of Object.entries(HISTORIES)) {
  if (only.length > 0 && !only.includes(name)) continue;
  const dir = copy(name, { clean: true });
  history(dir);
  for (const store of STORES) {
    fs.rmSync(join(RELEASED, name, store), { recursive: true, force: true });
    if (fs.existsSync(join(dir, store)))
      fs.cpSync(join(dir, store), join(RELEASED, name, store), { recursive: true });
  }
}
fs.mkdirSync(join(RELEASED, "reports"), { recursive: true });
for (const [name, { project, args, clean, env }] of Object.entries(RUNS)) {
  if (only.length > 0 && !only.includes(project)) continue;
  const report = run(copy(project, { clean }), `${args} --jobs 1 --json`, env);
  fs.writeFileSync(join(RELEASED, "reports", `${name}.json`), report);
}
fs.rmSync(scratch, { recursive: true });
