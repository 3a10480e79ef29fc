// The harness of the Action's tests. Its two implementations differ from n = 3, unless setup.json
// says `agree`. The other settings there make it noisy, large or slow.
// It is a body for `scriptOf`, which brings `hang`, `linesOfInput` and `print`.
const { readFileSync, writeFileSync } = require("node:fs");

const setup = JSON.parse(readFileSync("setup.json", "utf8"));
const { functions = ["double"], agree = false, alone = false, size = 0, hangIn } = setup;
const says = setup.saysFile ? readFileSync(setup.saysFile, "utf8") : setup.says;
const text = (setup.letter ?? "x").repeat(size);
const [first, second] = setup.implementations ?? ["by-adding", "by-shifting"];

if (setup.recordEnvironment) writeFileSync("harness-env.json", JSON.stringify(process.env));
if (says) print(`${says}\n`, 2);
if (setup.die) process.exit(1);

function answer(request) {
  if (request.operation === "describe") {
    return { schema_version: 1, functions: functions.map((name) => ({ name })), capabilities: ["stream"] };
  }
  if (request.function === hangIn) {
    writeFileSync("hanging.pid", String(process.pid));
    hang();
  }
  const input =
    request.operation === "generate" ? { n: request.case + (setup.offset ?? 0), text } : request.input;
  if (!Number.isSafeInteger(input?.n) || input.text !== text)
    return { valid: false, input: null, outcomes: [] };
  const ok = input.n * 2;
  const other = agree || input.n < 3 ? { ok } : { error: says ?? "TooLarge" };
  const outcomes = [
    { implementation: first, result: { ok } },
    { implementation: second, result: other },
  ];
  return { valid: true, input, outcomes: alone ? outcomes.slice(1) : outcomes };
}

for (const line of linesOfInput()) print(`${JSON.stringify(answer(JSON.parse(line)))}\n`);
