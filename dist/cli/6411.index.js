export const id = 6411;
export const ids = [6411];
export const modules = {

/***/ 6411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8179);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6535);
/** The commands, their flags and their help. The work behind them is loaded only when one runs. */


const EXIT_CODES = `
Exit codes:
  0  compared, and nothing unresolved
  1  a finding, a failed conformance case or a failed check
  2  the command line, configuration or a stored file is wrong
  3  the harness cannot be used
  130, 143  interrupted; what was found so far is saved`;
const collect = (value, earlier = []) => [...earlier, value];
function withFunctions(command) {
    return command.option("--function <name>", "only this function; may be repeated", collect);
}
const STEER = "explore towards lines not yet reached, at about half the speed";
function withFuzzFlags(command) {
    return withHarnessFlags(withFunctions(command)
        .option("--cases <n>", "cases per function (default: from polyform.toml, or 100)")
        .option("--seed <n>", 'from 0 to 2^64-1, or "random" (default: from polyform.toml, or 1)')
        .option("--case <n>", "run that case alone, as a repro command does")
        .option("--outside <condition>", "with --case: shrink outside this condition; may be repeated", collect)
        .option("--time <duration>", "stop after this long, such as 60s; with no --cases, run until then")
        .option("--shard <i/n>", "run part I of N of the cases, with I from 1")
        .option("--explore <n>", "also try N mutated inputs per function")
        .option("--steer", STEER)
        .option("--keep", "save the inputs that showed something new, for the next run to start from"));
}
const TARGETS = `
Targets, each with an optional ID= before it:
  FILE:FUNCTION           in a .py, .js, .mjs, .cjs, .ts or .mts file
  FILE:CLASS              on sequences of calls; FILE:CLASS.METHOD for one method
  python:MODULE:FUNCTION  of an installed Python library
  node:PACKAGE:FUNCTION   of an installed npm package
  python:NAME==1.2:FUNCTION, node:NAME@1.2.3:FUNCTION
                          of that version, which is installed in Polyform's cache
  run:COMMAND             a program, run with no shell
  serve:COMMAND           an HTTP service, given a port in {port} and in PORT
With none, --against lists the functions that have changed.
With --changed, they are the files and folders to look at instead.`;
function withDiffFlags(command) {
    return withReportFlags(withCoverageFlags(command, " (default: on)")
        .addHelpText("after", TARGETS)
        .option("--changed", "check every function that changed since the default branch, or --against")
        .option("--against <ref>", "compare with the same targets in that git revision")
        .option("--was <target>", "the target's name in that revision, if it was moved or renamed")
        .option("--tests [command]", "start from the calls that the tests make (default with --changed)")
        .option("--samples <path>", "inputs to start from: a folder, a .jsonl or .har file, a file of lines, or PATH:FORM; may be repeated", collect)
        .option("--schema <file>", "draw inputs from a JSON Schema, or FILE#/pointer (default: the types)")
        .option("--regex <pattern>", "draw texts that match the whole pattern")
        .option("--grammar <file>", "draw texts from an ABNF grammar; FILE:RULE names the rule")
        .option("--openapi <file>", "for services: draw requests from an OpenAPI document")
        .option("--reset <request>", "for services: such as 'POST /reset', sent before each sequence (default: restart)")
        .option("--header <line>", "for services: 'NAME: VALUE', with $VARIABLES; may be repeated", collect)
        .option("--spread", "each input is all of a function's arguments, in order or by name")
        .option("--no-spread", "each input is its first argument")
        .option("--input <json>", "run that input alone, as a repro command does")
        .option("--recorded", "take --input or --samples as recorded calls, as a repro command does")
        .option("--assume <condition>", "leave out the inputs for which this CEL condition is false")
        .option("--rule <line>", `a comparison rule, such as 'errors = "any"'; may be repeated`, collect)
        .option("--ignore-types", "let 1 equal 1.0, and a list a tuple")
        .option("--save <name>", "save the findings, and add the comparison to polyform.toml")
        .option("--keep", "with --save: also save the inputs that showed something new")
        .option("--time <duration>", "stop after this long (default: 8s unless --cases is given, and 2m with --changed)")
        .option("--timeout <duration>", "for one input or request (default: 1s, or 5s with a program or service)")
        .option("--cases <n>", "draw this many inputs")
        .option("--explore <n>", "also try N mutated inputs (default: as many as --cases, or half the time)")
        .option("--steer", STEER)
        .option("--seed <n>", 'from 0 to 2^64-1, or "random" (default: 1)')
        .option("--case <n>", "run that case alone")
        .option("--outside <condition>", "with --case: shrink outside this condition; may be repeated", collect)
        .option("--shard <i/n>", "run part I of N of the cases, with I from 1")
        .option("--jobs <n>", "inputs at a time (default: one per core)")
        .option("--fail-fast", "stop at the first finding"));
}
function withHarnessFlags(command) {
    return withReportFlags(withCoverageFlags(command, "")
        .option("--against <ref>", "also compare with the harness of that git revision")
        .option("--jobs <n>", "harness processes at a time (default: one per core)")
        .option("--fail-fast", "stop at the first finding"));
}
function withCoverageFlags(command, usual) {
    return command
        .option("--coverage", `measure which lines of the implementations are reached${usual}`)
        .option("--no-coverage", "do not measure that");
}
function withReportFlags(command) {
    const lcov = new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$("--lcov <file>", "also write the coverage as LCOV").implies({ coverage: true });
    return command
        .option("--json", "print the report as JSON, alone on standard output")
        .option("--junit <file>", "also write the report as JUnit XML")
        .option("--html <file>", "also write the report as one HTML page")
        .addOption(lcov);
}
/** Runs a command line, and returns its exit code. */
async function main(args) {
    let exitCode = 0;
    const program = new commander__WEBPACK_IMPORTED_MODULE_0__/* .Command */ .uB("polyform")
        .description("A differential fuzzer: finds, shrinks and saves the inputs on which implementations disagree.")
        .version(_version_js__WEBPACK_IMPORTED_MODULE_1__/* .VERSION */ .x)
        .option("--config <file>", "the polyform.toml to use (default: the nearest one, here or above)")
        .option("--allow <what>", "let the targets of diff use: network, programs, write=PATH or all; may be repeated", collect)
        .configureHelp({ showGlobalOptions: true })
        .showHelpAfterError("Add --help to see the usage.")
        .addHelpText("after", `${examples(["diff --changed", "diff billing.py:total --against main", "init", "fuzz --time 60s", "check", "show 9f3b"])}\n${EXIT_CODES}`)
        .exitOverride();
    const add = (name, operands, description, ...uses) => program
        .command(`${name} ${operands}`.trim())
        .description(description)
        .addHelpText("after", examples(uses))
        .action(async function () {
        const { perform } = await Promise.all(/* import() */[__webpack_require__.e(1791), __webpack_require__.e(5161), __webpack_require__.e(364)]).then(__webpack_require__.bind(__webpack_require__, 364));
        exitCode = await perform(name, this.args, this.optsWithGlobals());
    });
    withDiffFlags(add("diff", "[targets...]", "compare functions, classes, programs, services or a branch, with no harness", "diff --changed", "diff billing.py:total --against main", "diff old.mjs:slug new.ts:slug", "diff old.py:Cart new.py:Cart", "diff python:json:loads python:orjson:loads --samples documents/", `diff 'gnu=run:sort -n' 'run:busybox sort -n' --regex '(-?[0-9]{1,4}\\n){0,5}'`, "diff --against main"));
    withFuzzFlags(add("fuzz", "", "generate cases, compare the results, and shrink and save each finding", "fuzz", "fuzz --function decode_filename --cases 10000 --seed 42", "fuzz --time 10m --seed random --explore 50000", "fuzz --against main"));
    withFuzzFlags(add("check", "", "run the checks, conformance cases and saved counterexamples, then fuzz", "check", "check --cases 5000 --junit polyform.xml", "check --shard 1/4 --json > shard-1.json"))
        .option("--changed", "then check every changed function, as diff --changed does")
        .option("--tests <command>", "with --changed: the command that runs the project's tests");
    withHarnessFlags(withFunctions(add("replay", "[ids-or-paths...]", "evaluate saved inputs again (all by default), or an input that you give", "replay", "replay 9f3b", "replay fuzz/counterexamples/decode_filename", `replay --function decode_filename --input '{"bytes":[128],"flags":0}'`)).option("--input <json>", "the input to evaluate; needs --function"));
    withHarnessFlags(add("shrink", "", "shrink and save an input that you already have, such as one from a bug report", `shrink --function decode_filename --input '{"bytes":[104,128,105],"flags":2048}'`)
        .option("--function <name>", "the function to run it on", collect)
        .option("--input <json>", "the input"));
    withFunctions(add("list", "", "list the saved findings", "list", "list --json")).option("--json", "print JSON");
    add("show", "<id>", "show one saved finding beside its spec, and the ways to resolve it", "show 9f3b", "show 9f3b --json").option("--json", "print JSON, and replay it to add its files and suspect lines");
    add("resolve", "[ids...]", "turn a finding into a conformance case, or record it as intended", "resolve 9f3b --expect decode.strict", `resolve 9f3b --result '{"error":"InvalidEncoding"}'`, 'resolve --all --accept --reason "known before the rewrite"', `resolve 9f3b --accept --when 'input.contains("_")' --reason "no separators"`, "resolve --narrow")
        .option("--expect <implementation>", "hold every implementation to that one's result")
        .option("--result <json>", "hold every implementation to this result")
        .option("--accept", "record the difference as intended; needs --reason")
        .option("--when <condition>", "accept only where this CEL condition holds (default: the finding's own)")
        .option("--narrow", "give each older accepted difference a condition")
        .option("--reason <text>", "why, for whoever reviews the file")
        .option("--all", "every saved finding")
        .option("--json", "print JSON");
    add("init", "", "write a harness and its configuration", "init", "init --language rust --workflow", 'init --agent "my-agent --yes"', "init --peer --language go", "init --update")
        .option("--language <name>", "javascript, typescript, python, rust, go or java (default: detected)")
        .option("--agent <command>", "have your coding agent write the generators and register the implementations")
        .option("--peer", "add a harness in --language to a project that has one")
        .option("--update", "replace the project's adapters with the current ones, and migrate saved results")
        .option("--print-brief", "print the agent's brief, for pasting")
        .option("--workflow", "also write a GitHub workflow");
    withFunctions(add("doctor", "", "test the harness against the protocol, and judge its generator", "doctor", "doctor --function decode_filename")).option("--json", "print JSON");
    withReportFlags(add("report", "[files...]", "merge and render --json reports, such as those of shards", "report shard-*.json --html polyform.html"));
    try {
        await program.parseAsync(args, { from: "user" });
        return exitCode;
    }
    catch (error) {
        if (!(error instanceof commander__WEBPACK_IMPORTED_MODULE_0__/* .CommanderError */ .b7))
            throw error;
        if (error.exitCode === 0)
            return 0;
        // Parsing stopped at the fault, so the flag may not have been reached.
        if (args.includes("--json")) {
            const { failureAsJson } = await Promise.all(/* import() */[__webpack_require__.e(1791), __webpack_require__.e(5161)]).then(__webpack_require__.bind(__webpack_require__, 5161));
            const errors = [{ exit_code: 2, message: error.message.replace(/^error: /, "") }];
            process.stdout.write(`${failureAsJson(program.args[0], { errors })}\n`);
        }
        return 2;
    }
}
function examples(uses) {
    return `\nExamples:\n${uses.map((use) => `  polyform ${use}`).join("\n")}`;
}


/***/ })

};
