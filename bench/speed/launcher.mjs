// The Rust example as it is, behind `cargo run`, for this bundle and for the released one.
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { run, Unavailable } from "./command.mjs";
import { sameFindings } from "./same-findings.mjs";
import { confirm } from "./sides.mjs";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** The commit of the released bundle, which starts Cargo for every case. */
const RELEASED = "b5706545a3c6216eafd07c85d572640ca04e33c5";

const git = (...args) => run({ argv: ["git", ...args], cwd: ROOT }).stdout;

/** Writes the released CLI from the repository's history into a folder, and gives its entry. */
function releasedCli(folder) {
  try {
    git("cat-file", "-e", `${RELEASED}^{commit}`);
  } catch (error) {
    if (error instanceof Unavailable) throw error;
    throw new Unavailable(
      `the released bundle is in commit ${RELEASED.slice(0, 7)}, which this copy lacks; use a full clone`,
    );
  }
  const paths = git("ls-tree", "-r", "-z", "--full-tree", "--name-only", RELEASED, "dist/cli");
  for (const path of paths.split("\0").filter(Boolean)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), git("cat-file", "blob", `${RELEASED}:${path}`));
  }
  return join(folder, "dist/cli/index.js");
}

export function againstReleased({ cli, folder, versions }) {
  const released = releasedCli(join(folder, "released"));
  const cwd = join(folder, "rust-filenames");
  const filter = (path) => !["target", "fuzz"].includes(basename(path));
  cpSync(join(ROOT, "examples/rust-filenames"), cwd, { recursive: true, filter });
  run({ argv: ["cargo", "build", "--locked", "--quiet"], cwd });
  versions.add(run({ argv: ["cargo", "--version"], cwd }).stdout.replace(/ \(.*|\s+$/s, ""));

  const side = sameFindings(["kind", "minimized_input", "outcomes"]);
  const flagsFor = (count) => ["--function", "decode_filename", "--cases", `${count}`, "--seed", "42"];
  const verify = ({ functions: [{ compared }], findings }, count) => {
    confirm("the number of cases compared", compared, count);
    const inputs = findings.map(({ minimized_input }) => `\`${JSON.stringify(minimized_input)}\``);
    return { note: `both end in ${inputs.join(", ")}` };
  };
  return [side("this bundle", cli, cwd, flagsFor, verify), side("released", released, cwd, flagsFor, verify)];
}
