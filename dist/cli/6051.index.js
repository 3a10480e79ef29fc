export const id = 6051;
export const ids = [6051];
export const modules = {

/***/ 6051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadReports: () => (/* binding */ loadReports)
});

// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/text-file.ts
var text_file = __webpack_require__(8894);
// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(599);
// EXTERNAL MODULE: ./core/model/exit-code.ts
var exit_code = __webpack_require__(8172);
// EXTERNAL MODULE: ./core/model/fields.ts
var fields = __webpack_require__(8629);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(237);
// EXTERNAL MODULE: ./core/report/coverage/summarize.ts
var summarize = __webpack_require__(5439);
// EXTERNAL MODULE: ./core/report/wording.ts
var wording = __webpack_require__(8615);
// EXTERNAL MODULE: ./core/report/merge/function.ts
var merge_function = __webpack_require__(7570);
;// CONCATENATED MODULE: ./core/report/merge/changes.ts


const union = (lists) => lists.some(Boolean) ? [...new Set(lists.flatMap((list) => list ?? []))] : undefined;
function combine(rows, idOf) {
    const ran = rows.filter(({ status }) => status !== "unchecked");
    const main = ran.find(({ status }) => status === "differs") ?? ran[0] ?? rows.find(({ elsewhere }) => !elsewhere);
    if (!main)
        return { ...rows[0], elsewhere: undefined, reason: "no shard checked it" };
    const missed = main.missed?.filter((line) => ran.every((row) => row.missed?.includes(line) ?? true));
    return {
        ...main,
        through: union(rows.map(({ through }) => through)),
        inputs: ran.length > 1 ? (0,wording/* sum */.cz)(ran, ({ inputs = 0 }) => inputs) : main.inputs,
        reached: main.reached === undefined
            ? undefined
            : main.reached + (main.missed?.length ?? 0) - (missed?.length ?? 0),
        missed,
        differing_lines: union(ran.map((row) => row.differing_lines))?.sort((a, b) => a - b),
        findings: union(ran.map(({ findings }) => findings?.map(idOf))),
    };
}
/** `idOf` gives the finding that stands for another in the merged report. */
function mergeChanges(reports, idOf) {
    if (reports.every(({ changes }) => !changes))
        return undefined;
    const keyed = reports.flatMap(({ changes = [] }) => {
        // One file may have several changes with no name.
        const seen = new Map();
        return changes.map((row) => {
            const place = JSON.stringify([row.path, row.name, row.defines]);
            seen.set(place, (seen.get(place) ?? 0) + 1);
            return { key: [place, seen.get(place)], rows: [row] };
        });
    });
    return (0,merge_function/* combineBy */.h)(keyed, ({ key }) => key, ([first, ...others]) => ({
        ...first,
        rows: [...first.rows, ...others.flatMap(({ rows }) => rows)],
    })).map(({ rows }) => combine(rows, idOf));
}

// EXTERNAL MODULE: ./core/report/merge/shards.ts
var shards = __webpack_require__(6891);
;// CONCATENATED MODULE: ./core/report/merge/merge.ts










// A file that was named by hand may have the same name as one of another function.
const identity = (item) => JSON.stringify([item.function, item.id]);
const first = (same) => same[0];
/** One report from all the shards of a run, or from any number of unsharded runs. */
function mergeReports(files) {
    if (files.length === 0) {
        throw new errors/* UsageError */.eb("there is no report to read. Write one with polyform fuzz --json > report.json, and give its path.");
    }
    const missing = (0,shards/* checkShards */.Qu)(files);
    const reports = files
        .map(({ report }) => report)
        .sort((a, b) => (a.shard?.index ?? 0) - (b.shard?.index ?? 0));
    const merged = merge_combine(reports);
    if (missing)
        throw new shards/* IncompleteRun */.Gf(missing, merged);
    merged.errors.push(...uncompared(merged));
    return { ...merged, result: (0,exit_code/* resultOf */.Bg)(merged) };
}
function merge_combine(reports) {
    const sharded = reports.some(({ shard }) => shard);
    // Shards run side by side, and each repeats the work that comes before fuzzing.
    const overall = (count) => sharded ? Math.max(...reports.map(count)) : (0,wording/* sum */.cz)(reports, count);
    const all = (items) => reports.flatMap(items);
    /** The items of all the reports, with those that share a key made one. */
    const merged = (items, key, combine = first) => (0,merge_function/* combineBy */.h)(all(items), key, combine);
    const functions = merged((each) => each.functions, ({ name }) => name, merge_function/* mergeFunction */.r);
    const findings = (0,merge_function/* combineBy */.h)(merged((each) => each.findings, identity, mergeFinding), reports.length > 1 ? causeOf : identity, mergeFinding);
    if (reports.length > 1) {
        const place = ({ function: name }) => functions.findIndex((each) => each.name === name);
        findings.sort((a, b) => place(a) - place(b) || byCase(a, b));
    }
    // Of the findings that shards made of one cause, one is left.
    const survivors = new Map(findings.map((each) => [JSON.stringify(causeOf(each)), each.id]));
    const idOf = (id) => {
        const gone = findings.some((each) => each.id === id)
            ? undefined
            : all((each) => each.findings).find((each) => each.id === id);
        return (gone && survivors.get(JSON.stringify(causeOf(gone)))) ?? id;
    };
    const containment = merged((each) => each.containment ?? [], (held) => held);
    const unresolved = new Set(all((each) => each.findings).map(identity));
    const failed = merged(({ conformance }) => conformance.failed, identity);
    const passed = sharded
        ? Math.max(0, overall(({ conformance }) => conformance.passed + conformance.failed.length) - failed.length)
        : overall(({ conformance }) => conformance.passed);
    return {
        ...commonTo(reports),
        containment: containment.length > 0 ? containment : undefined,
        duration_ms: overall(({ duration_ms }) => duration_ms),
        interrupted: reports.find(({ interrupted }) => interrupted)?.interrupted,
        checks: merged(({ checks }) => checks, ({ name, command }) => [name, command], (same) => same.find((check) => !check.passed) ?? same[0]),
        conformance: { passed, failed },
        replayed: overall(({ replayed }) => replayed),
        agreed: reports.length === 1 ? reports[0]?.agreed : undefined,
        changes: mergeChanges(reports, idOf),
        functions,
        findings: findings.map((finding) => withoutRepeats(finding, findings)),
        fixed: merged(({ fixed }) => fixed, identity).filter((each) => !unresolved.has(identity(each))),
        accepted: merged(({ accepted }) => accepted, identity, (same) => ({
            ...same[0],
            absorbed: (0,wording/* sum */.cz)(same, ({ absorbed }) => absorbed),
            shrunk: (0,wording/* sum */.cz)(same, ({ shrunk }) => shrunk),
            share: sumOf(same.map(({ share }) => share)),
            examples: same.flatMap(({ examples }) => examples).slice(0, fields/* MOST_EXAMPLES */.E9),
            stale: same.some(({ stale }) => stale),
        })),
        coverage: (0,summarize/* mergeCoverage */.P)(reports),
        warnings: [...new Set(all(({ warnings }) => warnings))],
        errors: merged(({ errors }) => errors, ({ exit_code, message }) => [exit_code, message]),
    };
}
/** What the reports say about their run, where they all say the same. */
function commonTo(reports) {
    const started = reports.filter((report) => !(0,shards/* endedEarly */.S3)(report));
    const telling = started.length > 0 ? started : reports;
    const common = (of, key = String) => {
        const values = telling.map(of);
        return new Set(values.map(key)).size === 1 ? values[0] : undefined;
    };
    return {
        schema_version: fields/* FORMAT_VERSION */.Hp,
        command: common(({ command }) => command) ?? "check",
        seed: common(({ seed }) => seed) ?? null,
        plan: common(({ plan }) => plan, (plan) => JSON.stringify(plan && [plan.functions.toSorted(), plan.cases, plan.time_ms, plan.explore])),
        commit: common(({ commit }) => commit),
        against: common(({ against }) => against, (against) => against?.commit),
    };
}
function byCase(a, b) {
    return (a.case ?? Number.MAX_SAFE_INTEGER) - (b.case ?? Number.MAX_SAFE_INTEGER);
}
/** Shards may shrink one cause to different inputs. It then fails alike in each, under the same condition. */
function causeOf(finding) {
    const { function: name, kind, condition = "true", relation, pointer, groups, status, hits } = finding;
    if (condition === "true" || status === "known" || hits === 0)
        return identity(finding);
    const signature = groups.map(({ implementations, result }) => [
        implementations,
        (0,model_result/* resultType */.YZ)(result),
        "error" in result && (0,model_result/* errorKind */.f8)(result.error),
    ]);
    return [name, kind, condition, signature, pointer, kind === "crash" && relation];
}
/** Adds up counts that have the same names. */
function sumOf(all) {
    const given = all.filter((counts) => counts !== undefined);
    const totals = Object.keys(given[0] ?? {}).map((name) => [name, (0,wording/* sum */.cz)(given, (counts) => counts[name] ?? 0)]);
    return given.length > 1 ? Object.fromEntries(totals) : given[0];
}
/** The finding with the lowest case number stands for them all, as it would in one unsharded run. */
function mergeFinding(same) {
    const [lowest = same[0]] = same.toSorted(byCase);
    return {
        ...lowest,
        // Shards that share a folder see each other's new files as known.
        status: same.some(({ status }) => status === "new") ? "new" : lowest.status,
        file: lowest.file ?? same.find(({ file }) => file !== null)?.file ?? null,
        hits: (0,wording/* sum */.cz)(same, ({ hits }) => hits),
        condition_cases: sumOf(same.filter(({ condition }) => condition === lowest.condition).map((each) => each.condition_cases)),
        similar_inputs: (0,merge_function/* combineBy */.h)(same.flatMap(({ id, minimized_input: input, similar_inputs = [] }) => id === lowest.id || input === undefined ? similar_inputs : [input, ...similar_inputs]), equal/* canonicalText */.A4, first),
    };
}
/** What one shard saw once and took for a variant of a finding, another may have made a finding. */
function withoutRepeats(finding, all) {
    const isFinding = (input) => all.some(({ function: name, minimized_input: other }) => name === finding.function && other !== undefined && (0,equal/* jsonEqual */.Zm)(other, input));
    const similar = finding.similar_inputs?.filter((input) => !isFinding(input));
    return { ...finding, similar_inputs: similar?.length ? similar : undefined };
}
/** One shard may have nothing to compare. The whole run may not, or it would pass without testing anything. */
function uncompared(report) {
    if ((0,exit_code/* resultOf */.Bg)(report) !== "passed")
        return [];
    const fix = "Run more cases, and see that the harness gives valid inputs and at least two outcomes.";
    const compared = (name) => report.functions.some((each) => each.name === name &&
        (each.compared > 0 || (each.explore?.inputs ?? 0) > (each.explore?.invalid ?? 0)));
    const planned = report.plan?.functions ?? [];
    const idle = planned.filter((name) => !compared(name));
    if (idle.length > 0) {
        return [{ exit_code: 3, message: `no case of ${idle.join(", ")} had two outcomes to compare. ${fix}` }];
    }
    const work = planned.length +
        report.replayed +
        report.conformance.passed +
        (0,wording/* sum */.cz)(report.functions, ({ cases, invalid }) => cases - invalid);
    // Changes have a rule of their own, in the exit code.
    return work > 0 || report.changes
        ? []
        : [{ exit_code: 3, message: `nothing was compared, so this is not a pass. ${fix}` }];
}

// EXTERNAL MODULE: ./core/model/read-document.ts
var read_document = __webpack_require__(5504);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
;// CONCATENATED MODULE: ./core/model/changes.ts
/** What changed since a revision, and what a run learned of each change. */


const changeReport = (0,fields/* record */.g1)({
    path: schemas/* string */.YjP().describe("From the directory where the run was started"),
    name: schemas/* string */.YjP().nullable().describe("Null for a change outside any function"),
    defines: schemas/* string */.YjP()
        .optional()
        .describe("For such a change, the constant, import or class that it is part of"),
    status: schemas/* enum */.k5n(["differs", "same", "unchecked"]).describe("Only a change whose lines ran can be the same"),
    reason: schemas/* string */.YjP().optional().describe("Why it is unchecked"),
    elsewhere: schemas/* boolean */.zMY().optional().describe("This shard left it to another"),
    through: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe("The public functions that were called to reach it"),
    inputs: fields/* count */.U9.optional().describe("How many inputs those were compared on"),
    lines: fields/* count */.U9.optional().describe("How many of its lines of code changed"),
    reached: fields/* count */.U9.optional().describe("How many of those an input ran"),
    missed: schemas/* array */.YOg(fields/* count */.U9).optional().describe("The changed lines that no input ran"),
    differing_lines: schemas/* array */.YOg(fields/* count */.U9).optional().describe("The changed lines that its findings ran"),
    findings: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe("The IDs of the findings that show it to differ"),
});

// EXTERNAL MODULE: ./core/model/coverage.ts
var coverage = __webpack_require__(1114);
// EXTERNAL MODULE: ./core/model/stored.ts
var stored = __webpack_require__(5999);
;// CONCATENATED MODULE: ./core/model/report.ts
/** What a run returns and `--json` prints. Only the fields without a default are needed to read one. */





/** Implementations that agree, with the result of the first. Sorted by ID, never by size. */
const group = (0,fields/* record */.g1)({ implementations: schemas/* array */.YOg(schemas/* string */.YjP()), result: fields/* result */.Ke });
const finding = (0,fields/* record */.g1)({
    id: schemas/* string */.YjP(),
    function: schemas/* string */.YjP(),
    kind: fields/* findingKind */.wB,
    status: schemas/* enum */.k5n(["new", "known", "fixed"]).default("new"),
    seed: fields/* seed */.cR.nullish(),
    case: fields/* count */.U9.nullish(),
    file: schemas/* string */.YjP().nullable().describe("From the folder of polyform.toml; null if it could not be saved"),
    repro: schemas/* string */.YjP().describe("Works in the directory where the run was started"),
    replay: schemas/* string */.YjP().optional().describe("Carries the input, so it outlives a change to the generator"),
    hits: fields/* count */.U9.default(1).describe("Cases of this run that showed it"),
    differs: schemas/* string */.YjP().default("").describe("What differs, in a phrase"),
    pointer: schemas/* string */.YjP().optional().describe("The JSON Pointer at which two ok values first differ"),
    original_input: fields/* anyJson */.P8.optional(),
    minimized_input: fields/* anyJson */.P8.optional(),
    outcomes: schemas/* array */.YOg(fields/* outcome */.bu).default([]),
    groups: schemas/* array */.YOg(group).default([]),
    shrink_evaluations: fields/* count */.U9.default(0),
    allow: (0,fields/* record */.g1)({ why: schemas/* string */.YjP(), toml: schemas/* string */.YjP() })
        .optional()
        .describe("The comparison rule that would allow this difference"),
    suspects: schemas/* array */.YOg(coverage/* suspect */.mL).optional().describe("With coverage: the lines to look at, the likeliest first"),
    ...stored/* evidence */.MX,
});
const functionReport = (0,fields/* record */.g1)({
    name: schemas/* string */.YjP(),
    cases: fields/* count */.U9.describe("Generated cases that ran, invalid ones included"),
    invalid: fields/* count */.U9,
    compared: fields/* count */.U9.default(0).describe("Valid cases with at least two outcomes to compare"),
    disagreed: fields/* count */.U9.default(0).describe("Cases that disagreed, crashed or timed out, accepted or not"),
    skipped: fields/* count */.U9.default(0).describe("Outcomes left out as skips"),
    refused: fields/* count */.U9
        .optional()
        .describe("Inputs that were not compared, since every side was stopped. They count as invalid too"),
    protocol: schemas/* enum */.k5n(["one-shot", "stream", "sweep"]).default("one-shot"),
    shares: (0,fields/* record */.g1)({ ok: fields/* count */.U9, error: fields/* count */.U9, mixed: fields/* count */.U9, sampled: schemas/* boolean */.zMY() })
        .default({ ok: 0, error: 0, mixed: 0, sampled: false })
        .describe("Valid cases by their results: all ok, all errors, or anything else. A sweep gives a sample"),
    implementations: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    pairs: schemas/* array */.YOg((0,fields/* record */.g1)({ a: schemas/* string */.YjP(), b: schemas/* string */.YjP(), compared: fields/* count */.U9, agreed: fields/* count */.U9 })).default([]),
    omitted: (0,fields/* record */.g1)({ findings: fields/* count */.U9, cases: fields/* count */.U9 })
        .default({ findings: 0, cases: 0 })
        .describe("What max_findings left out"),
    unexplained: fields/* count */.U9.default(0).describe("Failing cases that meet no finding's condition. They fail the run"),
    unexplained_repro: schemas/* string */.YjP().optional().describe("A command that shrinks the first of them"),
    cut_short: schemas/* string */.YjP().optional().describe("Why the function stopped before its last case"),
    explore: (0,fields/* record */.g1)({
        inputs: fields/* count */.U9,
        invalid: fields/* count */.U9,
        behaviours: schemas/* array */.YOg((0,fields/* record */.g1)({ inputs: fields/* count */.U9, found: fields/* count */.U9 })).describe("Behaviours found over time"),
    }).optional(),
    kept: (0,fields/* record */.g1)({
        inputs: fields/* count */.U9.describe("Files of inputs_dir that ran, invalid ones included"),
        invalid: fields/* count */.U9,
        added: fields/* count */.U9.optional().describe("Files that --keep wrote"),
        removed: fields/* count */.U9.optional().describe("Files of its own that --keep deleted"),
    }).optional(),
});
const checkReport = (0,fields/* record */.g1)({
    name: schemas/* string */.YjP(),
    command: schemas/* array */.YOg(schemas/* string */.YjP()),
    passed: schemas/* boolean */.zMY(),
    ended: schemas/* string */.YjP().describe('Such as "exited with code 1"'),
    output: schemas/* string */.YjP().describe("The end of a failed check's output"),
});
const conformanceFailure = (0,fields/* record */.g1)({
    id: schemas/* string */.YjP(),
    function: schemas/* string */.YjP(),
    file: schemas/* string */.YjP(),
    input: fields/* anyJson */.P8,
    expected: fields/* result */.Ke,
    groups: schemas/* array */.YOg(group).describe("The implementations that gave another result"),
    repro: schemas/* string */.YjP(),
});
const acceptanceReport = (0,fields/* record */.g1)({
    id: schemas/* string */.YjP(),
    function: schemas/* string */.YjP(),
    file: schemas/* string */.YjP(),
    reason: schemas/* string */.YjP(),
    covers: schemas/* enum */.k5n(["condition", "signature", "input"]),
    when: schemas/* string */.YjP().optional(),
    share: (0,fields/* record */.g1)({ cases: fields/* count */.U9, of: fields/* count */.U9 })
        .optional()
        .describe("Of the valid cases that the generator made"),
    examples: schemas/* array */.YOg(fields/* anyJson */.P8).default([]).describe("The inputs of a few cases that it covered"),
    absorbed: fields/* count */.U9.describe("Cases of this run that it covered"),
    shrunk: fields/* count */.U9.describe("Always 0, but for reports of releases that shrank cases to check an acceptance"),
    stale: schemas/* boolean */.zMY().describe("Its own input now agrees"),
});
const containment = (0,fields/* record */.g1)({
    function: schemas/* string */.YjP(),
    hooks: schemas/* boolean */.zMY().describe("Whether its functions ran under the language's own hooks"),
    system: schemas/* string */.YjP().nullable().describe("The system's confinement: landlock, seccomp or sandbox-exec"),
    uncontained: schemas/* array */.YOg(schemas/* string */.YjP()).describe("The implementations that nothing held"),
    allow: schemas/* array */.YOg(schemas/* string */.YjP()),
});
const reportSchema = (0,fields/* record */.g1)({
    schema_version: fields/* count */.U9,
    command: schemas/* enum */.k5n(["fuzz", "check", "replay", "shrink", "diff"]).default("fuzz"),
    result: schemas/* enum */.k5n(["passed", "failed", "error"]).optional(),
    seed: fields/* seed */.cR.nullable().describe("Null if the run ended before its configuration was read"),
    plan: (0,fields/* record */.g1)({
        functions: schemas/* array */.YOg(schemas/* string */.YjP()).describe("Those chosen for fuzzing; empty if the run did not get there"),
        cases: fields/* count */.U9.nullable(),
        time_ms: fields/* count */.U9.nullable(),
        explore: fields/* count */.U9,
    })
        .optional()
        .describe("What was asked for. The shards of one run have the same plan, seed and commit"),
    shard: (0,fields/* record */.g1)({ index: fields/* count */.U9, count: fields/* count */.U9 }).optional(),
    commit: schemas/* string */.YjP().optional().describe("The project's git commit, recorded by shards"),
    against: fields/* against */.AH.optional(),
    duration_ms: fields/* count */.U9.default(0),
    interrupted: schemas/* enum */.k5n(["SIGINT", "SIGTERM", "SIGHUP"]).optional(),
    checks: schemas/* array */.YOg(checkReport).default([]),
    conformance: (0,fields/* record */.g1)({ passed: fields/* count */.U9, failed: schemas/* array */.YOg(conformanceFailure) }).default({
        passed: 0,
        failed: [],
    }),
    replayed: fields/* count */.U9.default(0).describe("Saved or given inputs that were compared again"),
    agreed: schemas/* array */.YOg(group).optional().describe("The result of a `replay --input` on which all agree"),
    changes: schemas/* array */.YOg(changeReport).optional().describe("With --changed: every change to existing code"),
    functions: schemas/* array */.YOg(functionReport),
    findings: schemas/* array */.YOg(finding).describe("The unresolved ones: new and known"),
    fixed: schemas/* array */.YOg(finding).default([]).describe("Saved counterexamples that now agree"),
    accepted: schemas/* array */.YOg(acceptanceReport).default([]),
    containment: schemas/* array */.YOg(containment).optional().describe("What held each comparison that has no harness"),
    coverage: coverage/* coverageSchema */.aU.optional().describe("If it was asked for, and any input ran"),
    warnings: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    errors: schemas/* array */.YOg((0,fields/* record */.g1)({ exit_code: fields/* count */.U9, message: schemas/* string */.YjP() })).default([]),
});

// EXTERNAL MODULE: ./core/report/visible.ts + 1 modules
var visible = __webpack_require__(5931);
;// CONCATENATED MODULE: ./core/report/read.ts





const FIX = "Give the whole standard output of polyform fuzz --json or polyform check --json.";
function readReport(text, fileName) {
    const json = (0,read_document/* parseVersioned */.rR)(text.replace(/^\ufeff/, ""), refusalsOf(fileName));
    const parsed = reportSchema.safeParse(json, {
        error: (issue) => (issue.input === undefined ? "missing" : undefined),
    });
    if (!parsed.success) {
        const { path = [], message = "" } = parsed.error.issues[0] ?? {};
        const field = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`)).join("");
        const where = field ? `${field.slice(1)}: ` : "";
        throw new errors/* UsageError */.eb(`${fileName} is not a Polyform report: ${where}${(0,visible/* visible */.RK)(message)}. ${FIX}`);
    }
    const { shard } = parsed.data;
    if (shard && (shard.index < 1 || shard.index > shard.count)) {
        throw new errors/* UsageError */.eb(`${fileName} is not a Polyform report: there is no shard ${shard.index}/${shard.count}. ${FIX}`);
    }
    return parsed.data;
}
function refusalsOf(fileName) {
    return {
        empty: () => new errors/* UsageError */.eb(`${fileName} is empty, so the run that wrote it did not finish. Run it again with --json.`),
        notJson: (line, why) => new errors/* UsageError */.eb(`${fileName}:${line} is not JSON: ${(0,visible/* visible */.RK)(why)}. ${FIX}`),
        tooLarge: (why) => new errors/* UsageError */.eb(`cannot read ${fileName}: ${why}.`),
        newer: (version) => new errors/* UsageError */.eb(`${fileName} has schema_version ${version}, and this Polyform reads up to ${fields/* FORMAT_VERSION */.Hp}. Upgrade Polyform to read it.`),
    };
}

;// CONCATENATED MODULE: ./core/commands/report.ts





/** Reads `--json` reports and merges them into one. */
function loadReports(paths) {
    const files = [];
    let fault;
    for (const file of paths) {
        try {
            files.push({ file, report: readReport(textOf(file), file) });
        }
        catch (error) {
            if (!(error instanceof errors/* UsageError */.eb))
                throw error;
            fault ??= error;
        }
    }
    if (!fault)
        return mergeReports(files);
    const partial = partialMerge(files);
    throw partial ? new shards/* IncompleteRun */.Gf(fault.message, partial) : fault;
}
function partialMerge(files) {
    try {
        return mergeReports(files);
    }
    catch (error) {
        if (!(error instanceof errors/* UsageError */.eb))
            throw error;
        return error instanceof shards/* IncompleteRun */.Gf ? error.partial : undefined;
    }
}
function textOf(file) {
    try {
        return (0,text_file/* readText */.yR)(file).text;
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`cannot read the report ${file}: ${(0,text_file/* fileTrouble */.AG)(error)}.\nGive the files that \`--json\` wrote.`);
    }
}


/***/ }),

/***/ 5504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tp: () => (/* binding */ parseDocument),
/* harmony export */   rR: () => (/* binding */ parseVersioned),
/* harmony export */   sw: () => (/* binding */ checkDocument),
/* harmony export */   uu: () => (/* binding */ parseBare)
/* harmony export */ });
/* harmony import */ var _json_heap_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(297);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68);
/* harmony import */ var _json_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7983);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6826);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8629);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8894);






function parseOrRefuse(text, maxDepth, refusals) {
    if (text.trim() === "")
        throw refusals.empty();
    try {
        return (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .q)(text, maxDepth);
    }
    catch (error) {
        if (error instanceof _json_heap_js__WEBPACK_IMPORTED_MODULE_0__/* .HeapFull */ .E)
            throw refusals.tooLarge(error.message);
        if (!(error instanceof _json_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonError */ .N3))
            throw error;
        throw refusals.notJson((0,_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .lineAt */ .mh)(text, error.offset), error.message, text);
    }
}
/** The JSON of a file that Polyform wrote, unless a later Polyform wrote it in another format. */
function parseVersioned(text, refusals) {
    const json = parseOrRefuse(text, _json_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DOCUMENT_DEPTH */ .R, refusals);
    const version = json instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonObject */ .Y5 ? json.get("schema_version") : undefined;
    if (version instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonNumber */ .WP && Number(version.text) > _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMAT_VERSION */ .Hp)
        throw refusals.newer(version.text);
    return json;
}
const MEND = "Mend the JSON, restore the file from git, or delete it";
const STORED_FILE = {
    empty: () => new Error(`it is empty. ${MEND}`),
    notJson: (line, why, text) => {
        const conflict = text.search(/^<{7}(?: |\r?$)/m);
        return new Error(conflict < 0
            ? `line ${line}: ${why}. ${MEND}`
            : `line ${(0,_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .lineAt */ .mh)(text, conflict)} starts a merge conflict. Keep one side and remove the markers`);
    },
    tooLarge: (why) => new Error(why),
    newer: (version) => new Error(`it has format version ${version}, and this Polyform reads ${_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMAT_VERSION */ .Hp}. Upgrade Polyform`),
};
/** A stored file's JSON. A failure's message is a phrase to put after the file's name. */
function parseDocument(text) {
    const json = parseVersioned(text, STORED_FILE);
    if (json instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonObject */ .Y5)
        return json;
    throw new Error("it is not a JSON object. Restore it from git, or delete it");
}
/** The same for a file that holds one bare input, in which no member is Polyform's. */
function parseBare(text) {
    return parseOrRefuse(text, _json_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DEPTH */ .lr, STORED_FILE);
}
function checkDocument(json, schema) {
    const parsed = schema.safeParse(json, { reportInput: true });
    if (parsed.success)
        return parsed.data;
    const [issue] = parsed.error.issues;
    const why = issue?.input === undefined ? "is missing" : `is wrong (${issue.message})`;
    throw new Error(`"${issue?.path.join(".")}" ${why}. Correct that field, or delete the file`);
}


/***/ }),

/***/ 5999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ counterexampleSchema),
/* harmony export */   MX: () => (/* binding */ evidence),
/* harmony export */   T9: () => (/* binding */ conformanceCaseSchema),
/* harmony export */   rb: () => (/* binding */ acceptanceSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8816);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8629);
/** The three kinds of file that a project commits. */


/** What a counterexample and a report's finding both say, beyond the inputs and outcomes. */
const evidence = {
    call: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .optional()
        .describe("For a function under diff: minimized_input as source text, whose last line is the call"),
    condition: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("What its cases have in common, in CEL"),
    relation: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("How their results relate, in CEL"),
    condition_cases: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)({
        failing: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.describe("Cases that fail in this way and meet the condition, explored ones included"),
        generated: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.describe("Those of them that the generator made"),
        cases: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.describe("The valid cases that the generator made"),
        passing: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.describe("Passing cases that meet it"),
        passing_checked: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.describe("The passing cases that it was tested on"),
    }).optional(),
    outside: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())
        .optional()
        .describe("Conditions of other findings, which shrinking kept out of"),
    explored: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe("Found by --explore, so it has no case number"),
    shrink_cut_short: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe("Shrinking ended early; a smaller input may exist"),
    free_fields: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())
        .optional()
        .describe("JSON Pointers into minimized_input where every other valid value that was tried failed too"),
    similar_inputs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .anyJson */ .P8).optional().describe("Other minimized inputs of this finding"),
    undocumented_errors: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional().describe("Error kinds that the spec does not list"),
    death: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("How the harness ended: its signal, exit code or time limit"),
    stderr: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("The end of the harness's standard error"),
    note: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("What was seen, for a flaky case or one that could not be shrunk"),
    rerun_outcomes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .outcome */ .bu).optional().describe("What a flaky case gave in a fresh process"),
    against: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .against */ .AH.optional(),
};
const counterexampleSchema = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)({
    schema_version: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.default(1),
    function: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    seed: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .seed */ .cR.optional(),
    case: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.nullish(),
    original_input: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .anyJson */ .P8.optional(),
    minimized_input: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .anyJson */ .P8.optional(),
    outcomes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .outcome */ .bu).default([]),
    shrink_evaluations: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.default(0),
    kind: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .findingKind */ .wB.default("disagreement"),
    ...evidence,
});
const conformanceCaseSchema = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)({
    schema_version: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.default(1),
    function: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    input: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .anyJson */ .P8,
    expected: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .result */ .Ke,
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    origin: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .anyJson */ .P8.optional().describe("Where the case came from. Polyform does not read it"),
});
const acceptanceSchema = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)({
    schema_version: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.default(1),
    function: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    covers: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["condition", "signature", "input"])
        .describe("Cases that meet `when`. With `signature` or `input`, only the inputs that the file stores"),
    when: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("A condition in CEL, tested on every case that fails"),
    trigger: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("The start of `when`, without the part on how the results relate"),
    share: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)({ cases: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9, of: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9 })
        .optional()
        .describe("The generated cases that it covered at first"),
    signature: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .signatureGroup */ .IV).optional().describe("Without one, `when` alone decides"),
    input: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .anyJson */ .P8.optional(),
    similar_inputs: evidence.similar_inputs,
    outcomes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .outcome */ .bu).default([]),
    against: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .against */ .AH.optional(),
    origin: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .anyJson */ .P8.optional().describe("Where the acceptance came from. Polyform does not read it"),
});


/***/ }),

/***/ 5439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ mergeCoverage),
/* harmony export */   e: () => (/* binding */ summarize)
/* harmony export */ });
/* harmony import */ var _model_coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1114);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8615);
/** From sets of lines to the report's `coverage`, for one run and for a merge alike. */


const byPath = (a, b) => (a.path < b.path ? -1 : 1);
function summarize({ files, textOf, changes, unavailable, shortfall }) {
    const listed = [...files]
        .filter(([, { lines }]) => lines.size > 0)
        .map(([path, file]) => {
        const lines = [...file.lines].sort((a, b) => a - b);
        return {
            path,
            reached: lines.filter((line) => file.reached.has(line)),
            unreached: lines.filter((line) => !file.reached.has(line)),
            changed: lines.filter((line) => changes?.has(path, line)),
        };
    })
        .sort(byPath);
    const unreached = listed.flatMap(({ path, changed }) => changed.filter((line) => !files.get(path)?.reached.has(line)).map((line) => ({ path, line })));
    const changedLines = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(listed, ({ changed }) => changed.length);
    const unmeasured = changes?.files.filter(({ path }) => !files.has(path)).sort(byPath);
    return {
        files: listed.map(({ path, reached, unreached }) => ({
            path,
            lines: reached.length + unreached.length,
            reached: reached.length,
            unreached,
        })),
        // With nothing measured, "0 of 0 changed lines" would read as a clean bill.
        changed: changes && listed.length > 0
            ? {
                lines: changedLines,
                reached: changedLines - unreached.length,
                unreached,
                unmeasured: unmeasured?.length ? unmeasured : undefined,
            }
            : undefined,
        lower_bound: listed.length > 0 ? shortfall : undefined,
        unavailable: unavailable.length > 0 ? [...new Set(unavailable)] : undefined,
        sources: listed.map(({ path, reached, changed }) => ({
            path,
            reached,
            changed: changed.length > 0 ? changed : undefined,
            text: textOf(path),
        })),
    };
}
/** A line is reached if any of the runs reached it. */
function mergeCoverage(reports) {
    const all = reports.flatMap(({ coverage }) => coverage ?? []);
    if (all.length === 0 || reports.length === 1)
        return all[0];
    const files = new Map();
    const texts = new Map();
    const changed = new Set();
    let shortfall = all.find(({ lower_bound }) => lower_bound)?.lower_bound;
    if (reports.some(({ coverage }) => !coverage?.files.length))
        shortfall ??= "not all of the merged runs measured it";
    for (const coverage of all) {
        const unreached = new Map(coverage.files.map((file) => [file.path, file.unreached]));
        for (const { path, text, reached, changed: lines = [] } of coverage.sources) {
            const known = texts.get(path) ?? text;
            if (text !== undefined && text.replaceAll("\r\n", "\n") !== known?.replaceAll("\r\n", "\n")) {
                shortfall ??= `the merged runs had different versions of ${path}, and only the first is counted`;
                continue;
            }
            texts.set(path, known);
            (0,_model_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .addLines */ .th)(files, path, unreached.get(path) ?? [], reached);
            for (const line of lines)
                changed.add(`${line} ${path}`);
        }
    }
    const compared = reports.filter(({ coverage }) => coverage?.changed);
    const unmeasured = new Map(all.flatMap((each) => each.changed?.unmeasured ?? []).map((file) => [file.path, file]));
    const hasOneRevision = new Set(compared.map(({ against }) => against?.commit)).size === 1;
    return summarize({
        files,
        textOf: (path) => texts.get(path),
        changes: hasOneRevision
            ? { has: (path, line) => changed.has(`${line} ${path}`), files: [...unmeasured.values()] }
            : undefined,
        unavailable: all.flatMap(({ unavailable = [] }) => unavailable),
        shortfall,
    });
}


/***/ }),

/***/ 7570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ combineBy),
/* harmony export */   r: () => (/* binding */ mergeFunction)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8615);

/** Combines the items that share a key, in the order in which the keys first appear. */
function combineBy(items, key, combine) {
    const groups = new Map();
    for (const item of items) {
        const text = JSON.stringify(key(item));
        const group = groups.get(text);
        if (group)
            group.push(item);
        else
            groups.set(text, [item]);
    }
    return [...groups.values()].map(combine);
}
/** One function's counts, from several reports. */
function mergeFunction(parts) {
    if (parts.length === 1)
        return parts[0];
    const total = (count) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(parts, count);
    const reasons = new Set(parts.flatMap(({ cut_short }) => cut_short ?? []));
    return {
        ...parts[0],
        cases: total(({ cases }) => cases),
        invalid: total(({ invalid }) => invalid),
        compared: total(({ compared }) => compared),
        disagreed: total(({ disagreed }) => disagreed),
        skipped: total(({ skipped }) => skipped),
        refused: total(({ refused = 0 }) => refused) || undefined,
        shares: {
            ok: total(({ shares }) => shares.ok),
            error: total(({ shares }) => shares.error),
            mixed: total(({ shares }) => shares.mixed),
            sampled: parts.some(({ shares }) => shares.sampled),
        },
        implementations: [...new Set(parts.flatMap(({ implementations }) => implementations))].sort(),
        pairs: combineBy(parts.flatMap(({ pairs }) => pairs), ({ a, b }) => [a, b].sort(), (same) => ({
            ...same[0],
            compared: (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(same, ({ compared }) => compared),
            agreed: (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(same, ({ agreed }) => agreed),
        })),
        omitted: {
            findings: total(({ omitted }) => omitted.findings),
            cases: total(({ omitted }) => omitted.cases),
        },
        unexplained: total(({ unexplained }) => unexplained),
        unexplained_repro: parts.find(({ unexplained_repro }) => unexplained_repro)?.unexplained_repro,
        cut_short: reasons.size > 0 ? [...reasons].join("; ") : undefined,
        explore: mergeExplore(parts.flatMap(({ explore }) => explore ?? [])),
        kept: mergeKept(parts.flatMap(({ kept }) => kept ?? [])),
    };
}
/** Every shard runs all the kept inputs. */
function mergeKept(parts) {
    const fullest = parts.toSorted((a, b) => b.inputs - a.inputs)[0];
    return fullest?.added === undefined
        ? fullest
        : {
            ...fullest,
            added: (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(parts, ({ added }) => added ?? 0),
            removed: Math.max(...parts.map(({ removed }) => removed ?? 0)),
        };
}
/**
 * Reports count behaviours without naming them, so the overlap between shards is unknown. The curve
 * is a lower bound: the most that any one shard had found, against the inputs that all had tried.
 */
function mergeExplore(parts) {
    if (parts.length <= 1)
        return parts[0];
    const behaviours = [];
    for (const point of parts.flatMap((part) => part.behaviours).sort((a, b) => a.inputs - b.inputs)) {
        if (point.found <= (behaviours.at(-1)?.found ?? -1))
            continue;
        behaviours.push({
            inputs: (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(parts, ({ inputs }) => Math.min(inputs, point.inputs)),
            found: point.found,
        });
    }
    return {
        inputs: (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(parts, ({ inputs }) => inputs),
        invalid: (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(parts, ({ invalid }) => invalid),
        behaviours,
    };
}


/***/ })

};
