export const id = 7281;
export const ids = [7281];
export const modules = {

/***/ 17281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadReports: () => (/* binding */ loadReports)
});

// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(49479);
// EXTERNAL MODULE: ./core/model/text-file.ts
var text_file = __webpack_require__(48894);
// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(10599);
// EXTERNAL MODULE: ./core/model/exit-code.ts
var exit_code = __webpack_require__(48172);
// EXTERNAL MODULE: ./core/model/fields.ts
var fields = __webpack_require__(58629);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(60237);
// EXTERNAL MODULE: ./core/report/coverage/summarize.ts
var summarize = __webpack_require__(75439);
// EXTERNAL MODULE: ./core/report/wording.ts
var wording = __webpack_require__(98615);
// EXTERNAL MODULE: ./core/report/merge/function.ts
var merge_function = __webpack_require__(67570);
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
        sequences: (0,wording/* sum */.cz)(ran, ({ sequences = 0 }) => sequences) || undefined,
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
var shards = __webpack_require__(46891);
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
var read_document = __webpack_require__(25504);
// EXTERNAL MODULE: ./core/model/report.ts + 1 modules
var report = __webpack_require__(22052);
// EXTERNAL MODULE: ./core/report/visible.ts + 1 modules
var visible = __webpack_require__(75931);
;// CONCATENATED MODULE: ./core/report/read.ts





const FIX = "Give the whole standard output of polyform fuzz --json or polyform check --json.";
function readReport(text, fileName) {
    const json = (0,read_document/* parseVersioned */.rR)(text.replace(/^\ufeff/, ""), refusalsOf(fileName));
    const parsed = report/* reportSchema */.Qh.safeParse(json, {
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
        return (0,text_file/* readText */.yR)(file, text_file/* MAX_REPORT_BYTES */.WA).text;
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`cannot read the report ${file}: ${(0,text_file/* fileTrouble */.AG)(error)}.\nGive the files that \`--json\` wrote.`);
    }
}


/***/ }),

/***/ 25504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tp: () => (/* binding */ parseDocument),
/* harmony export */   rR: () => (/* binding */ parseVersioned),
/* harmony export */   sw: () => (/* binding */ checkDocument),
/* harmony export */   uu: () => (/* binding */ parseBare)
/* harmony export */ });
/* harmony import */ var _json_heap_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41176);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60068);
/* harmony import */ var _json_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10364);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16826);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58629);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48894);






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

/***/ 75439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ mergeCoverage),
/* harmony export */   e: () => (/* binding */ summarize)
/* harmony export */ });
/* harmony import */ var _model_coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41114);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98615);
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

/***/ 67570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ combineBy),
/* harmony export */   r: () => (/* binding */ mergeFunction)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98615);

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
