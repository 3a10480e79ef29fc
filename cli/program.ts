/** The commands, their flags and their help. The work behind them is loaded only when one runs. */
import { Command, CommanderError, Option } from "commander";
import type { Actions } from "./actions.js";
import { VERSION } from "./version.js";

const EXIT_CODES = `
Exit codes:
  0  something was compared, and nothing is unresolved
  1  there is a finding, an unexplained case, a failed conformance case or a failed check
  2  the command line, the configuration or a stored file is wrong
  3  a target or harness cannot be used, or nothing could be compared
  129, 130, 143  the run was interrupted, and has reported what it found`;

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function withFunctions(command: Command): Command {
  return command.option("--function <name>", "take only this function; may be repeated", collect);
}

const STEER = "explore towards lines not yet reached, at about half the speed";
const OUTSIDE = "with --case, never shrink to an input that meets this; may be repeated";
const SHARD = "run part I of N of the cases, such as 1/4";

function withFuzzFlags(command: Command): Command {
  return withHarnessFlags(
    withFunctions(command)
      .option("--cases <n>", "draw N inputs for each function (default: from polyform.toml, or 100)")
      .option("--seed <n>", 'choose the cases: a number, or "random" (default: from polyform.toml, or 1)')
      .option("--case <n>", "run that case alone, as a repro command does")
      .option("--outside <condition>", OUTSIDE, collect)
      .option("--time <duration>", "stop after this long, such as 60s; with no --cases, run until then")
      .option("--shard <i/n>", SHARD)
      .option("--explore <n>", "also try N variations of the inputs for each function")
      .option("--steer", STEER)
      .option("--keep", "save the most useful inputs, for the next run to start from"),
  );
}

const TARGETS = `
Targets:
  FILE:FUNCTION              a function in Python, JavaScript or TypeScript
  FILE:CLASS                 a class, compared on sequences of calls
  FILE:CLASS.METHOD          one method of a class
  python:MODULE:NAME         a function or class of an installed Python library
  node:PACKAGE:NAME          a function or class of an installed npm package
  python:PACKAGE==1.2:NAME   the same in that version, which Polyform installs
  node:PACKAGE@1.2.3:NAME
  run:COMMAND                a program, which gets each input on standard input
  serve:COMMAND              an HTTP service, on the port in {port} or PORT

Give two or more targets, or one with --against. ID= before a target names it.
With --changed, give the files and folders to look at, or none for all.
With --against and no target, diff only lists what has changed.`;

function withDiffFlags(command: Command): Command {
  command
    .addHelpText("after", TARGETS)
    .optionsGroup("Comparing with a git revision:")
    .option("--changed", "check everything that changed since the default branch, or since --against")
    .option("--against <ref>", "compare with the same targets in that revision")
    .option("--was <target>", "the target's name in that revision, if it was moved or renamed")
    .optionsGroup("Inputs (default: from the parameters' types):")
    .option("--tests [command]", "start from the calls that your tests make (default with --changed)")
    .option(
      "--samples <path>",
      "start from these examples: a file of lines, a .jsonl or .har file, or a folder; may be repeated",
      collect,
    )
    .option("--schema <file>", "draw values from a JSON Schema in JSON or YAML; FILE#/pointer names a part")
    .option("--regex <pattern>", "draw texts that match the whole pattern")
    .option("--grammar <file>", "draw texts from an ABNF grammar; FILE:RULE names the rule")
    .option("--input <json>", "run that input alone")
    .option("--spread", "each input is all of a function's arguments, in order or by name")
    .option("--no-spread", "each input is a function's first argument")
    .option("--recorded", "read --input or --samples as recorded calls, as a repro command does")
    .option("--assume <condition>", "leave out inputs that do not meet this, such as 'size(input) > 0'")
    .optionsGroup("Services:")
    .option("--openapi <file>", "draw requests from an OpenAPI document")
    .option("--reset <request>", "empty a service with this, such as 'POST /reset' (default: restart it)")
    .option("--header <line>", "send a header, such as 'X-Key: $KEY'; may be repeated", collect)
    .optionsGroup("What counts as a difference:")
    .option("--rule <line>", `add a comparison rule, such as 'errors = "any"'; may be repeated`, collect)
    .option("--ignore-types", "let 1 equal 1.0, and a list equal a tuple")
    .optionsGroup("The search:")
    .option(
      "--time <duration>",
      "stop after this long (default: 8s unless --cases is given, and 2m with --changed)",
    )
    .option(
      "--timeout <duration>",
      "the time for one input or request (default: 1s, or 5s with a program or service)",
    )
    .option("--cases <n>", "draw N inputs")
    .option("--explore <n>", "also try N variations of them (default: as many as --cases, or half the time)")
    .option("--steer", STEER)
    .option("--seed <n>", 'choose the cases: a number, or "random" (default: 1)')
    .option("--case <n>", "run that case alone")
    .option("--outside <condition>", OUTSIDE, collect)
    .option("--shard <i/n>", SHARD)
    .option("--jobs <n>", "run N inputs at a time (default: one for each core)")
    .option("--fail-fast", "stop at the first finding")
    .optionsGroup("Saving and reports:")
    .option("--save <name>", "save the findings, and add the comparison to polyform.toml")
    .option("--keep", "with --save, also save the most useful inputs for the next run");
  return withReportFlags(withCoverageFlags(command, " (default: on)"));
}

function withHarnessFlags(command: Command): Command {
  return withReportFlags(
    withCoverageFlags(command, "")
      .option("--against <ref>", "also compare with the code of that git revision")
      .option("--jobs <n>", "run N processes at a time (default: one for each core)")
      .option("--fail-fast", "stop at the first finding"),
  );
}

function withCoverageFlags(command: Command, usual: string): Command {
  return command
    .option("--coverage", `measure which lines of the implementations are reached${usual}`)
    .option("--no-coverage", "do not measure coverage");
}

function withReportFlags(command: Command): Command {
  const lcov = new Option("--lcov <file>", "also write the coverage as LCOV").implies({ coverage: true });
  return command
    .option("--json", "print the report as JSON, alone on standard output")
    .option("--junit <file>", "also write the report as JUnit XML")
    .option("--html <file>", "also write the report as one HTML page")
    .addOption(lcov);
}

/** Runs a command line, and returns its exit code. */
export async function main(args: readonly string[]): Promise<number> {
  let exitCode = 0;
  const program = new Command("polyform")
    .description(
      "A differential fuzzer: finds, shrinks and saves the inputs on which implementations disagree.",
    )
    .version(VERSION)
    .option("--config <file>", "the polyform.toml to use (default: the nearest one, here or above)")
    .option(
      "--allow <what>",
      "let the code that diff runs do more: network, programs, write=PATH or all; may be repeated",
      collect,
    )
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("Add --help to see the usage.")
    .addHelpText(
      "after",
      `${examples(["diff --changed", "diff old.py:total new.mjs:total", "init", "fuzz --time 60s", "check", "show 9f3b"])}\n${EXIT_CODES}`,
    )
    // The reader of the help may stop early, as `head` does.
    .configureOutput({ writeOut: (text) => process.stdout.once("error", () => undefined).write(text) })
    .exitOverride();

  const add = (name: keyof Actions, operands: string, description: string, ...uses: string[]): Command =>
    program
      .command(`${name} ${operands}`.trim())
      .description(description)
      .addHelpText("after", examples(uses))
      .action(async function (this: Command) {
        const { perform } = await import("./actions.js");
        exitCode = await perform(name, this.args, this.optsWithGlobals());
      });

  withDiffFlags(
    add(
      "diff",
      "[targets...]",
      "compare functions, classes, packages, programs, services or a branch, with no harness",
      "diff --changed",
      "diff billing.py:total --against main",
      "diff old.mjs:slug new.ts:slug",
      "diff old.py:Cart new.py:Cart",
      "diff python:json:loads python:orjson:loads --samples documents/",
      "diff node:camelcase@5.2.0:default node:camelcase@6.3.0:default",
      `diff 'gnu=run:sort -n' 'run:busybox sort -n' --regex '(-?[0-9]{1,4}\\n){0,5}'`,
      "diff 'serve:python old.py' 'serve:node new.mjs' --openapi api.yaml",
    ),
  );
  withFuzzFlags(
    add(
      "fuzz",
      "",
      "fuzz the harness and the saved comparisons, and save each finding",
      "fuzz",
      "fuzz --function decode_filename --cases 10000 --seed 42",
      "fuzz --time 10m --seed random --explore 50000",
      "fuzz --against main",
    ),
  );
  withFuzzFlags(
    add(
      "check",
      "",
      "for CI: run the checks, test the saved findings and decisions, then fuzz",
      "check",
      "check --cases 5000 --junit polyform.xml",
      "check --shard 1/4 --json > shard-1.json",
    ),
  )
    .option("--changed", "then check every changed function, as diff --changed does")
    .option("--tests <command>", "with --changed, the command that runs the project's tests");
  withHarnessFlags(
    withFunctions(
      add(
        "replay",
        "[ids-or-paths...]",
        "run the saved inputs again, or an input that you give",
        "replay",
        "replay 9f3b",
        "replay fuzz/counterexamples/decode_filename",
        `replay --function decode_filename --input '{"bytes":[128],"flags":0}'`,
      ),
    ).option("--input <json>", "the input to run; needs --function"),
  );
  withHarnessFlags(
    add(
      "shrink",
      "",
      "shrink and save an input that you already have, such as one from a bug report",
      `shrink --function decode_filename --input '{"bytes":[104,128,105],"flags":2048}'`,
    )
      .option("--function <name>", "the function to run it on", collect)
      .option("--input <json>", "the input"),
  );
  withFunctions(add("list", "", "list the saved findings", "list", "list --json")).option(
    "--json",
    "print JSON",
  );
  add(
    "show",
    "<id>",
    "show one saved finding, and the ways to resolve it",
    "show 9f3b",
    "show 9f3b --json",
  ).option("--json", "print JSON; this also replays the finding, to add the lines to look at");
  add(
    "resolve",
    "[ids...]",
    "record which result of a finding is right, or that the difference is intended",
    "resolve 9f3b --expect decode.strict",
    `resolve 9f3b --result '{"error":"InvalidEncoding"}'`,
    'resolve --all --accept --reason "known before the rewrite"',
    `resolve 9f3b --accept --when 'input.contains("_")' --reason "no separators"`,
    "resolve --narrow",
  )
    .option("--expect <implementation>", "require that one's result of every implementation")
    .option("--result <json>", "require this result of every implementation")
    .option("--accept", "record the difference as intended; needs --reason")
    .option("--when <condition>", "accept only where this holds (default: the finding's own condition)")
    .option("--narrow", "give a condition to each accepted difference that has none")
    .option("--reason <text>", "say why it is intended, for whoever reviews the file")
    .option("--all", "resolve every saved finding")
    .option("--json", "print JSON");
  add(
    "init",
    "",
    "write a harness and its configuration",
    "init",
    "init --language rust --workflow",
    'init --agent "my-agent --yes"',
    "init --peer --language go",
    "init --update",
  )
    .option("--language <name>", "javascript, typescript, python, rust, go or java (default: detected)")
    .option("--agent <command>", "have your coding agent write the harness")
    .option("--peer", "add a harness in --language to a project that has one")
    .option("--update", "replace the project's adapters with the current ones, and migrate saved results")
    .option("--print-brief", "print the agent's instructions, to paste into an editor or a chat")
    .option("--workflow", "also write a GitHub workflow");
  withFunctions(
    add(
      "doctor",
      "",
      "test that the harness works, and that its inputs are useful",
      "doctor",
      "doctor --function decode_filename",
    ),
  ).option("--json", "print JSON");
  withReportFlags(
    add(
      "report",
      "[files...]",
      "merge --json reports, such as those of shards, and print the result",
      "report shard-*.json --html polyform.html",
    ),
  );

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return 0;
    // Parsing stopped at the fault, so the flag may not have been reached.
    if (args.includes("--json")) {
      const { failureAsJson } = await import("./json-errors.js");
      const errors = [{ exit_code: 2, message: error.message.replace(/^error: /, "") }];
      process.stdout.write(`${failureAsJson(program.args[0], { errors })}\n`);
    }
    return 2;
  }
}

function examples(uses: readonly string[]): string {
  return `\nExamples:\n${uses.map((use) => `  polyform ${use}`).join("\n")}`;
}
