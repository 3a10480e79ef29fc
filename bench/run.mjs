// The speed benchmark. See README.md beside this file.
import { existsSync } from "node:fs";
import { availableParallelism, cpus, loadavg, totalmem } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { Unavailable } from "./speed/command.mjs";
import { measure } from "./speed/measure.mjs";
import { rows } from "./speed/rows.mjs";
import { HEADER, measuredLine, unmeasuredLine } from "./speed/table.mjs";
import { Workspace } from "./speed/workspace.mjs";

const USAGE = `Usage: npm run bench -- [ROW...] [--rounds N] [--scale X] [--quick] [--keep]

Rows, each also chosen by any leading part of its name, such as "sweep":
${rows.map(({ name }) => `  ${name}`).join("\n")}`;

function refuse(message) {
  console.error(`${message}\n\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  const [string, boolean] = [{ type: "string" }, { type: "boolean" }];
  const options = { rounds: string, scale: string, quick: boolean, keep: boolean, help: boolean };
  try {
    return parseArgs({ allowPositionals: true, options });
  } catch (error) {
    return refuse(error.message);
  }
}

const { values: flags, positionals: names } = readArguments();
if (flags.help) {
  console.log(USAGE);
  process.exit(0);
}
const rounds = Number(flags.rounds ?? (flags.quick ? 1 : 3));
const scale = Number(flags.scale ?? (flags.quick ? 0.1 : 1));
if (!Number.isInteger(rounds) || rounds < 1) refuse("--rounds takes a whole number from 1.");
if (!Number.isFinite(scale) || scale <= 0) refuse("--scale takes a number above 0.");
const isNamed = (row, name) => `${row.name}/`.startsWith(`${name}/`);
for (const name of names) if (!rows.some((row) => isNamed(row, name))) refuse(`No row is named ${name}.`);
const chosen = rows.filter((row) => names.length === 0 || names.some((name) => isNamed(row, name)));
const cli = resolve(
  process.env.POLYFORM_DIST ?? fileURLToPath(new URL("../dist", import.meta.url)),
  "cli/index.js",
);
if (!existsSync(cli)) refuse(`${cli} does not exist. Run "npm run bundle", or correct POLYFORM_DIST.`);

const began = performance.now();
const [load] = loadavg();
const workspace = new Workspace(cli);
const commands = [];
// Commands block, so a signal is handled at the pause after each row.
process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));
if (!flags.keep) process.on("exit", () => workspace.remove());

console.log(HEADER);
for (const row of chosen) {
  try {
    const sides = measure(row, workspace, { rounds, scale });
    console.log(measuredLine(row, sides));
    commands.push(...sides.map(({ label, command }) => `# ${row.name}: ${label}\n${command}`));
  } catch (error) {
    const isSkipped = error instanceof Unavailable;
    console.log(unmeasuredLine(row, isSkipped ? "skipped" : "**failed**", error.message));
    if (!isSkipped) {
      console.error(`${row.name}: ${error.message}`);
      process.exitCode = 1;
    }
  }
  await new Promise((done) => setTimeout(done, 10));
}

const hardware = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`
- Hardware: ${hardware}, ${process.platform} ${process.arch}; load average ${load.toFixed(1)} at the start.
- Versions: ${[...workspace.versions].join(", ")}.
- Rounds: ${rounds}; scale: ${scale}; ${Math.round((performance.now() - began) / 1000)} s in all.`);
if (scale < 1) console.log("- At a scale below 1, start-up weighs on every figure.");
if (flags.keep) console.log(`\nKept ${workspace.folder}\n\n\`\`\`sh\n${commands.join("\n")}\n\`\`\``);
