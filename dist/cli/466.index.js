export const id = 466;
export const ids = [466,103,4];
export const modules = {

/***/ 8905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ changesIfKnown)
/* harmony export */ });
/* harmony import */ var _execute_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6245);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9479);


/** Changed lines decide no verdict, so if git cannot list them, that is a warning. */
async function changesIfKnown({ context, settings, monitor }, against, extensions) {
    if (!against || context.signal.aborted)
        return undefined;
    try {
        return await (0,_execute_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .changesSince */ .s)(context, settings.root, against, extensions);
    }
    catch (error) {
        if (!(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb))
            throw error;
        monitor.warn(`the changed lines are not known: ${error.message}`);
        return undefined;
    }
}


/***/ }),

/***/ 9103:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fuzz: () => (/* binding */ fuzz),
  fuzzAll: () => (/* binding */ fuzzAll),
  triagePartsFor: () => (/* binding */ triagePartsFor)
});

// EXTERNAL MODULE: ./core/execute/executor.ts
var executor = __webpack_require__(7535);
// EXTERNAL MODULE: ./core/fuzz/advice.ts
var advice = __webpack_require__(6250);
// EXTERNAL MODULE: ./core/model/duration.ts
var duration = __webpack_require__(9900);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/report/wording.ts
var wording = __webpack_require__(8615);
;// CONCATENATED MODULE: ./core/commands/acceptance-reach.ts
/** Tells how far each acceptance reached in a campaign, and warns where that calls for a look. */

function reportAcceptances({ report, store }, oracle, { name, cases, invalid }, absorbed) {
    // A difference from another revision says nothing in a run that has no such revision.
    const acceptances = store.acceptances.of(name).filter(({ content }) => oracle.against || !content.against);
    report.addAcceptances(acceptances);
    for (const each of absorbed)
        report.addAbsorbed(each);
    for (const acceptance of acceptances) {
        const now = {
            cases: absorbed.find((each) => each.acceptance === acceptance)?.generated ?? 0,
            of: cases - invalid,
        };
        const then = acceptance.content.share;
        report.setShare(acceptance, now);
        if (!then || !hasJumped(then, now))
            continue;
        report.warn(`${acceptance.file} covered ${(0,wording/* percent */.KN)(now)} of the cases, up from ${(0,wording/* percent */.KN)(then)} when it was accepted. A new bug may be hiding in it.\n` +
            'Look at its examples. If they are all intended, update "share" in the file; if not, narrow "when".');
    }
    for (const { file } of oracle.unworkable) {
        report.warn(`the condition of ${file} failed on every case that it was tried on, so it covered none.\nCheck the names and types of the fields in "when".`);
    }
}
/** Up by half, or by a quarter of all cases, and by more than four standard errors. */
function hasJumped(then, now) {
    const [before, after] = [(then.cases + 1) / (then.of + 1), now.cases / now.of];
    const pooled = (then.cases + now.cases) / (then.of + now.of);
    const error = Math.sqrt(pooled * (1 - pooled) * (1 / then.of + 1 / now.of));
    return after > Math.min(1.5 * before, before + 0.25) && after - before > 4 * error;
}

// EXTERNAL MODULE: ./core/commands/arguments.ts
var commands_arguments = __webpack_require__(4755);
// EXTERNAL MODULE: ./core/commands/choose-functions.ts
var choose_functions = __webpack_require__(4030);
// EXTERNAL MODULE: ./core/commands/finding.ts + 1 modules
var finding = __webpack_require__(7640);
// EXTERNAL MODULE: ./core/commands/replay-saved.ts + 1 modules
var replay_saved = __webpack_require__(4763);
// EXTERNAL MODULE: ./core/commands/session.ts + 3 modules
var commands_session = __webpack_require__(8501);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/execute/changes.ts
var execute_changes = __webpack_require__(6245);
// EXTERNAL MODULE: ./core/commands/changed-lines.ts
var changed_lines = __webpack_require__(8905);
;// CONCATENATED MODULE: ./core/commands/words.ts



/** The words of a function's source. Under `--against`, those of changed files say how near a change they are. */
async function wordsFor(session, executor, against) {
    const words = (await executor.words?.()) ?? [];
    const extensions = words.map(({ path }) => (0,external_node_path_.extname)(path));
    const changes = await (0,changed_lines/* changesIfKnown */.g)(session, against, extensions);
    if (!changes)
        return words;
    return words.map((word) => {
        const spans = (word.ofRevision ? changes.revision : changes.working).get(word.path);
        return spans ? { ...word, distance: (0,execute_changes/* distanceTo */.l)(spans, word.line) } : word;
    });
}

;// CONCATENATED MODULE: ./core/commands/fuzz.ts











/** Half of the core, which loads while the harness starts. */
const loadCampaign = () => Promise.all(/* import() */[__webpack_require__.e(975), __webpack_require__.e(158), __webpack_require__.e(320), __webpack_require__.e(504)]).then(__webpack_require__.bind(__webpack_require__, 6504));
function fuzz(context, flags) {
    return (0,commands_session/* withSession */.fQ)("fuzz", context, flags, async (session) => {
        const areReadable = (0,replay_saved/* noteUnreadable */.Cn)(session);
        const [functions] = await Promise.all([(0,choose_functions/* chooseFunctions */.J)(session), loadCampaign()]);
        const acceptances = (0,replay_saved/* savedFor */.Zn)(session, functions).filter(({ type }) => type === "acceptance");
        await fuzzAll(session, functions, (await (0,replay_saved/* replaySaved */.lK)(session, acceptances)) && areReadable);
    });
}
/** `hasPassed` is false if the command has failed already, which matters to --fail-fast. */
async function fuzzAll(session, functions, hasPassed) {
    const { plan, report, monitor } = session;
    report.describe({ plan: (0,commands_session/* plannedOf */.sb)(plan, functions) });
    if (plan.isSeedRandom)
        session.context.emit({ type: "seed-drawn", seed: plan.seed });
    // Harnesses are started before the clock is, since their first answer may include a compile.
    const first = functions[0];
    await Promise.all([session.harnesses.executorFor(first, await (0,commands_session/* againstFor */.N5)(session, first)), loadCampaign()]);
    const total = plan.timeMs ?? Number.POSITIVE_INFINITY;
    const end = performance.now() + total;
    let passed = hasPassed;
    const unmatched = new Map(functions.map((name) => [name, undefined]));
    for (const [index, name] of functions.entries()) {
        if (monitor.signal.aborted || (plan.failFast && !passed))
            break;
        // Time that one function leaves is shared by the rest, but one that overruns takes none of theirs.
        const share = Math.max(total / functions.length, (end - performance.now()) / (functions.length - index));
        try {
            passed = (await fuzzFunction(session, name, share, unmatched)) && passed;
        }
        catch (error) {
            report.addError(error);
            passed = false;
        }
    }
    const tookMs = performance.now() - end + total;
    if (passed && tookMs > 1.5 * total + 1000 && !monitor.signal.aborted) {
        report.warn(`the run took ${Math.round(tookMs / 1000)}s, though --time is ${(0,duration/* printDuration */.cb)(total)}: every function compares at least one case, and cases under way are left to finish.\nGive more time, or name fewer functions with --function.`);
    }
    for (const warning of (0,advice/* adviceOnPointers */.Mi)(unmatched, session.settings.rulesFor("*"), plan))
        report.warn(warning);
}
/** Runs one function's campaign and reports it. True if it passed. */
async function fuzzFunction(session, name, timeMs, unmatched) {
    const { plan, commands, report } = session;
    const parts = await triagePartsFor(session, name);
    if (!(await session.harnesses.mayKnow(name))) {
        throw new errors/* HarnessError */.tj(`the spec has the function ${name}, but the harness's describe does not.\nAdd it to the harness, or list the ones to fuzz in fuzz.functions.`);
    }
    const known = await (0,choose_functions/* knownFunctions */.ZA)(session);
    const isOnTrial = known.length > 0 && !known.includes(name);
    session.context.emit({ type: "function-started", name });
    const inputShelf = plan.onlyCase === undefined ? session.store.inputsOf(name) : undefined;
    for (const fault of inputShelf?.faults ?? [])
        report.addError(fault);
    const { runCampaign } = await loadCampaign();
    const { summary, findings, absorbed, warnings, error, ...rest } = await runCampaign({
        ...parts,
        plan,
        commands,
        timeMs,
        storedInputs: storedInputsOf(session, name),
        inputShelf,
        words: session.settings.words ? () => wordsFor(session, parts.executor, parts.oracle.against) : undefined,
        steers: session.settings.steer,
        isOnTrial,
        advise: report.advise,
    });
    unmatched.set(name, rest.unmatched);
    const neverAnswered = isOnTrial && error instanceof errors/* HarnessError */.tj && summary.cases === summary.invalid;
    if (neverAnswered && (summary.cases > 0 || (await answers(session, known[0]))))
        report.addError(new errors/* UsageError */.eb((0,choose_functions/* unknownFunction */.$J)(name, known)));
    else if (error)
        report.addError(error);
    reportAcceptances(session, parts.oracle, summary, absorbed);
    for (const triaged of findings)
        report.addFinding((0,finding/* findingOf */.hD)(triaged, parts.oracle.rules, commands));
    await (0,commands_session/* pointAtLines */.bo)(session, name);
    report.addFunction(summary);
    for (const warning of warnings)
        report.warn(warning);
    if (error || inputShelf?.faults.length)
        return false;
    return findings.length + summary.omitted.findings + summary.unexplained === 0;
}
async function triagePartsFor(session, name) {
    const { settings, store, monitor, plan } = session;
    const against = await (0,commands_session/* againstFor */.N5)(session, name);
    const outside = await Promise.all(plan.outside.map((text) => (0,commands_arguments/* parseCondition */.z)("--outside", text)));
    const isRepro = plan.onlyCase !== undefined;
    return {
        executor: await session.harnesses.executorFor(name, against),
        oracle: await (0,commands_session/* oracleFor */.Ov)(session, name, against),
        monitor,
        counterexamples: store.counterexamples,
        conformance: store.conformance.of(name),
        seed: plan.seed,
        settings: { ...settings, timeoutMs: settings.comparisons.get(name)?.timeoutMs ?? settings.timeoutMs },
        repro: isRepro ? { outside: outside.map(({ text }) => text) } : undefined,
        isSole: isRepro || plan.failFast,
    };
}
/** Those that this very run would save are left out, so that running it twice explores alike. */
function storedInputsOf({ store, plan }, name) {
    return [
        ...store.conformance.of(name).map(({ content }) => content.input),
        ...store.counterexamples
            .of(name)
            .flatMap(({ content: { minimized_input: input, explored, seed } }) => input === undefined || (explored && seed === plan.seed) ? [] : [input]),
    ];
}
async function answers({ harnesses, plan }, functionName) {
    const executions = await (await harnesses.executorFor(functionName)).generate(plan.seed, [0]);
    return executions.some((execution) => !(execution instanceof executor/* Unanswered */.XX));
}


/***/ }),

/***/ 4:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replay: () => (/* binding */ replay),
/* harmony export */   replayInput: () => (/* binding */ replayInput)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9479);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4755);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7640);
/* harmony import */ var _judge_again_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2317);
/* harmony import */ var _replay_saved_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4763);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8501);






/** `names` are IDs, prefixes of IDs, or paths of files or folders. With none, and no `input`, everything saved is replayed. */
function replay(context, names, flags) {
    return (0,_session_js__WEBPACK_IMPORTED_MODULE_5__/* .withSession */ .fQ)("replay", context, { coverage: false, ...flags, drawnSeed: 1n }, async (session) => {
        const { store, plan } = session;
        if (flags.input !== undefined) {
            const [name, ...more] = plan.functions;
            if (name === undefined || more.length + names.length > 0) {
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("--input goes with one --function and no ID: polyform replay --function NAME --input JSON");
            }
            return replayInput(session, name, flags.input);
        }
        const areReadable = names.length > 0 || (0,_replay_saved_js__WEBPACK_IMPORTED_MODULE_4__/* .noteUnreadable */ .Cn)(session);
        const named = new Map(names.flatMap((name) => store.findAll(name, context.cwd)).map((item) => [item.file, item]));
        const saved = names.length > 0 ? [...named.values()] : (0,_replay_saved_js__WEBPACK_IMPORTED_MODULE_4__/* .savedFor */ .Zn)(session, plan.functions);
        await (0,_replay_saved_js__WEBPACK_IMPORTED_MODULE_4__/* .replaySaved */ .lK)(session, saved, true);
        if (saved.length > 0 || !areReadable)
            return;
        const scope = plan.functions.length > 0 ? ` for ${plan.functions.join(", ")}` : "";
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`nothing was compared: nothing is saved${scope}.\nRun \`polyform fuzz\` to look for findings, or give --function NAME --input JSON.`);
    });
}
async function replayInput(session, name, text) {
    const { report } = session;
    const against = await (0,_session_js__WEBPACK_IMPORTED_MODULE_5__/* .againstFor */ .N5)(session, name);
    const input = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .parseArgument */ .p)("--input", text);
    const judgement = await (0,_judge_again_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeGiven */ .NQ)(session, name, input);
    report.addReplay(judgement.verdict === "agrees" ? judgement.comparison.groups : undefined);
    if (judgement.verdict === "agrees")
        return;
    (0,_judge_again_js__WEBPACK_IMPORTED_MODULE_3__/* .noteAcceptance */ .MS)(session, name, judgement);
    if (judgement.verdict === "fails")
        report.addFinding((0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .unsavedFinding */ .Oj)(session, name, judgement, against));
}


/***/ }),

/***/ 7466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  resolve: () => (/* binding */ resolve)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(599);
// EXTERNAL MODULE: ./core/json/value.ts
var value = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/model/errors.ts
var model_errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(237);
// EXTERNAL MODULE: ./core/commands/project.ts
var commands_project = __webpack_require__(1258);
// EXTERNAL MODULE: ./core/commands/replay.ts
var replay = __webpack_require__(4);
// EXTERNAL MODULE: ./core/commands/session.ts + 3 modules
var commands_session = __webpack_require__(8501);
// EXTERNAL MODULE: ./core/compare/comparison.ts
var comparison = __webpack_require__(5727);
// EXTERNAL MODULE: ./core/compare/scope.ts
var compare_scope = __webpack_require__(6236);
// EXTERNAL MODULE: ./core/execute/protocol/wording.ts
var wording = __webpack_require__(6409);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(8980);
// EXTERNAL MODULE: ./core/model/fields.ts
var fields = __webpack_require__(8629);
// EXTERNAL MODULE: ./core/store/names.ts
var names = __webpack_require__(5306);
// EXTERNAL MODULE: ./core/commands/arguments.ts
var commands_arguments = __webpack_require__(4755);
;// CONCATENATED MODULE: ./core/commands/resolve/decision.ts

function originOf({ id, content }, more) {
    const { seed, case: caseNumber, explored, kind } = content;
    return (0,value/* toJson */.aB)({ counterexample: id, kind, seed, case: caseNumber, explored, ...more });
}

// EXTERNAL MODULE: ./core/fuzz/campaign.ts + 19 modules
var campaign = __webpack_require__(6504);
// EXTERNAL MODULE: ./core/commands/fuzz.ts + 2 modules
var fuzz = __webpack_require__(9103);
;// CONCATENATED MODULE: ./core/commands/resolve/rehearsal.ts
/** Fuzzes one function without saving or reporting anything, to learn what a decision needs. */




// Conditions learn from no more than this, and a share is close enough by then.
const MOST_CASES = 5000;
const MOST_MS = 30_000;
async function rehearse({ context, settings }, rehearsal) {
    const { functionName, against, acceptances, counterexamples } = rehearsal;
    let result;
    const flags = {
        cases: String(Math.min(settings.cases, MOST_CASES)),
        explore: "0",
        coverage: false,
        keep: false,
    };
    const { errors } = await (0,commands_session/* withSession */.fQ)("fuzz", (0,commands_session/* progressOnly */.O0)(context), flags, async (session) => {
        result = await (0,campaign.runCampaign)({
            ...(await (0,fuzz.triagePartsFor)({ ...session, against }, functionName)),
            oracle: await (0,commands_session/* oracleFor */.Ov)(session, functionName, against, acceptances),
            counterexamples: {
                of: () => [...counterexamples],
                save: (id) => ({ file: id, written: false }),
                remove: () => undefined,
            },
            conformance: [],
            settings: counterexamples.length > 0 ? settings : { ...settings, maxFindings: 0 },
            reportsAllKnown: true,
            plan: session.plan,
            commands: session.commands,
            timeMs: MOST_MS,
            storedInputs: [],
            isOnTrial: false,
            advise: () => undefined,
        });
    });
    if (context.signal.aborted)
        throw new model_errors/* Stopped */.C9();
    if (result)
        return result;
    const [{ exit_code, message } = { exit_code: 3, message: "" }] = errors;
    throw exit_code === 3 ? new model_errors/* HarnessError */.tj(message) : new model_errors/* ConfigError */.xL(message);
}
/** The share of generated cases that an acceptance covers, for later runs to be held against. */
async function shareOf(project, content) {
    const { function: functionName, against } = content;
    const acceptances = [{ id: "", file: "the acceptance", content }];
    // Where the harness does not run, the acceptance still stands, with nothing to hold its share against.
    const result = await rehearse(project, { functionName, against, acceptances, counterexamples: [] }).catch((error) => {
        if (!(error instanceof model_errors/* HarnessError */.tj))
            throw error;
    });
    const of = result ? result.summary.cases - result.summary.invalid : 0;
    return of > 0 ? { cases: result?.absorbed[0]?.generated ?? 0, of } : undefined;
}

;// CONCATENATED MODULE: ./core/commands/resolve/accept.ts











/** A finding from fewer cases says nothing about its share of them. */
const LEAST_CASES = 30;
/** Records findings as intended, each where a condition holds. */
class Acceptor {
    project;
    chosen;
    reason;
    given;
    earlier;
    constructor(project, chosen, reason, given) {
        this.project = project;
        this.chosen = chosen;
        this.reason = reason;
        this.given = given;
        this.earlier = project.store.acceptances.items.map(({ content }) => content);
    }
    static async for(project, chosen, flags) {
        const given = flags.when === undefined ? undefined : await (0,commands_arguments/* parseCondition */.z)("--when", flags.when);
        return new Acceptor(project, chosen, flags.reason, given);
    }
    /** Checks the decision, and returns the step that carries it out. */
    async accept(stored) {
        const { store, settings } = this.project;
        const { function: functionName, outcomes, against } = stored.content;
        const rules = settings.rulesFor(functionName);
        const why = (0,compare_scope/* whyNotAcceptable */.s)(stored.content, rules);
        if (why)
            throw new model_errors/* UsageError */.eb(`${stored.id} cannot be accepted: ${why}.`);
        const input = stored.content.minimized_input;
        const { when, trigger, caution, share } = await this.scopeOf(stored);
        const signature = [...(0,comparison/* compareOutcomes */.j7)(outcomes, rules).signature];
        const acceptance = {
            schema_version: fields/* FORMAT_VERSION */.Hp,
            function: functionName,
            reason: this.reason,
            covers: "condition",
            when,
            trigger,
            share,
            signature,
            input,
            outcomes,
            against,
            origin: originOf(stored, {}),
        };
        const oracle = await (0,commands_session/* oracleFor */.Ov)(this.project, functionName, against, [{ ...stored, content: acceptance }]);
        const covers = ({ minimized_input, outcomes }) => oracle.judge({ input: minimized_input, outcomes })?.verdict === "accepted";
        if (!covers(stored.content))
            throw this.mismatch(stored, when);
        // Counting hangs would cost a timeout for each.
        if (stored.content.kind !== "timeout")
            acceptance.share ??= await shareOf(this.project, acceptance);
        this.earlier.push(acceptance);
        const absorbs = store.counterexamples
            .of(functionName)
            .filter(({ file, content }) => !this.chosen.some((other) => other.file === file) && covers(content))
            .map(({ id }) => id);
        return () => {
            let saved = store.acceptances.save((0,names/* idOfInput */.Lq)(functionName, input), acceptance);
            // An earlier acceptance of this input keeps its file and its reason.
            for (let n = 2; !saved.written; n++)
                saved = store.acceptances.save((0,names/* idOfInput */.Lq)(functionName, [input, String(n)]), acceptance);
            const reach = { covers: "condition", signature, when, absorbs, caution };
            return { id: stored.id, function: functionName, file: saved.file, recorded: "accepted", ...reach };
        };
    }
    async scopeOf(stored) {
        if (this.given)
            return { when: this.given.text };
        const content = stored.content.condition === undefined ? await this.withCondition(stored) : stored.content;
        const scope = (0,compare_scope/* scopeOf */.O)(content, this.earlier, this.project.settings.rulesFor(content.function));
        if (!scope) {
            throw new model_errors/* UsageError */.eb(`${stored.id} has no condition, and none can be learned, since it does not fail in that way today.\nGive one with --when, or delete the file.`);
        }
        const { generated = 0, cases = 0 } = content.condition_cases ?? {};
        return {
            ...scope,
            share: cases < LEAST_CASES || scope.caution ? undefined : { cases: generated, of: cases },
        };
    }
    /** A finding lacks one if an older release saved it, or the run was interrupted. */
    async withCondition(stored) {
        const { function: functionName, against } = stored.content;
        const acceptances = this.project.store.acceptances.of(functionName);
        const { findings } = await rehearse(this.project, {
            functionName,
            against,
            acceptances,
            counterexamples: [stored],
        });
        return findings.find(({ file }) => file === stored.file)?.content ?? stored.content;
    }
    mismatch({ id, file, content }, when) {
        if (!this.given)
            return new model_errors/* UsageError */.eb(`the condition in ${file} does not hold for its own input and results: ${when}\nCorrect it, or give one with --when.`);
        const input = content.minimized_input;
        const how = this.given.test({ input, outcomes: content.outcomes }) === false
            ? "is false"
            : "fails, as on a missing field or another type,";
        return new model_errors/* UsageError */.eb(`--when must hold for ${id}, but ${how} for its input ${(0,wording/* clip */.$Q)((0,print/* printJson */.Q2)(input))}.\nCorrect the condition; \`polyform show ${id}\` prints the results too.`);
    }
}

// EXTERNAL MODULE: ./core/compare/acceptances.ts
var compare_acceptances = __webpack_require__(3484);
// EXTERNAL MODULE: ./core/compare/condition/compose.ts
var compose = __webpack_require__(4194);
// EXTERNAL MODULE: ./core/report/wording.ts
var report_wording = __webpack_require__(8615);
;// CONCATENATED MODULE: ./core/commands/resolve/narrow.ts
/** `resolve --narrow`: gives each accepted difference that has no condition one, as if it were accepted today. */








async function narrow(context, names, onResolved) {
    const project = await (0,commands_project.openProject)(context);
    const { store } = project;
    if (store.acceptances.faults[0])
        throw store.acceptances.faults[0];
    const named = names.map((name) => store.find(name, context.cwd).file);
    const older = store.acceptances.items.filter(({ file, content }) => content.covers !== "condition" && (named.length === 0 || named.includes(file)));
    if (older.length === 0) {
        const message = `there is nothing to narrow: ${named.length > 0 ? "none of those is an accepted difference without" : "every accepted difference has"} a condition.`;
        return context.emit({ type: "warning", message });
    }
    const runOf = ({ content }) => JSON.stringify([content.function, content.against?.commit]);
    for (const run of new Set(older.map(runOf)))
        await narrowTogether(project, older.filter((stored) => runOf(stored) === run), onResolved);
}
/** They are of one function and revision, so that each condition is learned in sight of the others. */
async function narrowTogether(project, older, onResolved) {
    const { store, settings, context } = project;
    const { function: functionName, against } = older[0].content;
    const rules = settings.rulesFor(functionName);
    const warn = (message) => context.emit({ type: "warning", message });
    const acceptances = store.acceptances
        .of(functionName)
        .filter(({ content }) => content.covers === "condition");
    const counterexamples = older.flatMap(counterexamplesOf);
    const { findings } = await rehearse(project, { functionName, against, acceptances, counterexamples });
    const earlier = acceptances.map(({ content }) => content);
    for (const stored of older) {
        const { id, file, content } = stored;
        const signature = content.signature ?? [];
        const key = (0,compare_acceptances/* neutralKey */.vW)(signature, against);
        const own = findings.filter((finding) => finding.file === file &&
            (0,compare_acceptances/* neutralKey */.vW)((0,comparison/* compareOutcomes */.j7)(finding.content.outcomes, rules).signature, against) === key);
        const scopes = own.flatMap((finding) => (0,compare_scope/* scopeOf */.O)(finding.content, earlier, rules) ?? []);
        const [first] = own;
        if (!first || scopes.length === 0) {
            warn(`${file} was left as it is: its input does not differ in the accepted way today, or another acceptance covers it.\nDelete the file.`);
            continue;
        }
        const { schema_version, reason, similar_inputs, origin } = content;
        const when = (0,compose/* anyOf */.EB)([...new Set(scopes.map((scope) => scope.when))]);
        const narrowed = {
            ...{ schema_version, function: functionName, reason, covers: "condition", when },
            trigger: scopes.length === 1 ? scopes[0]?.trigger : undefined,
            share: undefined,
            ...{
                signature,
                input: first.content.minimized_input,
                similar_inputs,
                outcomes: first.content.outcomes,
                against,
                origin,
            },
        };
        narrowed.share = await shareOf(project, narrowed);
        // Fields that someone added by hand stay.
        store.acceptances.rewrite(file, { ...narrowed, ...content, ...narrowed });
        earlier.push(narrowed);
        const caution = scopes.find((scope) => scope.caution)?.caution;
        onResolved({
            id,
            function: functionName,
            file,
            recorded: "narrowed",
            covers: "condition",
            signature,
            when,
            caution,
        });
    }
    const others = findings.filter(({ status }) => status === "new").length;
    if (others > 0)
        warn(`${functionName} has ${(0,report_wording/* plural */.LS)(others, "finding")} outside these conditions.\nRun \`polyform fuzz\` to see and save what they hid.`);
}
/** Each of an acceptance's inputs, as the counterexample that it once was. */
function counterexamplesOf({ id, file, content }) {
    const { function: functionName, outcomes, against, input = null, similar_inputs = [] } = content;
    const shared = {
        schema_version: fields/* FORMAT_VERSION */.Hp,
        function: functionName,
        outcomes,
        against,
        shrink_evaluations: 0,
    };
    return [input, ...similar_inputs].map((minimized_input) => ({
        id,
        file,
        content: { ...shared, kind: "disagreement", minimized_input },
    }));
}

// EXTERNAL MODULE: ./core/compare/differences.ts + 3 modules
var differences = __webpack_require__(129);
// EXTERNAL MODULE: ./core/json/reader.ts
var reader = __webpack_require__(7983);
// EXTERNAL MODULE: ./core/model/settings.ts
var model_settings = __webpack_require__(1153);
;// CONCATENATED MODULE: ./core/commands/resolve/promote.ts
/** Turns a finding into a conformance case. */










function promote({ store, settings }, stored, flags) {
    const { function: functionName, minimized_input: input, outcomes } = stored.content;
    if (input === undefined) {
        throw new model_errors/* UsageError */.eb(`${stored.id} has no input to make a conformance case of: the harness ended before telling it.\nMend the crash; \`polyform replay ${stored.id}\` then shows it as fixed.`);
    }
    const expected = flags.expect === undefined ? givenResult(flags.result) : resultOf(stored, flags.expect);
    const id = (0,names/* idOfInput */.Lq)(functionName, input);
    const { strict } = settings.rulesFor(functionName);
    const isSame = (a, b) => !(0,differences/* findDifference */.Hl)(a, b, { ...model_settings/* DEFAULT_RULES */.ck, strict });
    const twinOf = () => {
        const twin = store.conformance.of(functionName).find(({ content }) => isSame(content.input, input));
        if (!twin || isSame((0,value/* toJson */.aB)((0,model_result/* withoutDetail */.sE)(twin.content.expected)), (0,value/* toJson */.aB)(expected)))
            return twin;
        throw new model_errors/* UsageError */.eb(`${twin.file} already holds another result for the input of ${stored.id}.\nEdit or delete that file first.`);
    };
    twinOf();
    return () => {
        const origin = originOf(stored, { result_of: flags.expect, outcomes });
        const content = {
            schema_version: fields/* FORMAT_VERSION */.Hp,
            function: functionName,
            input,
            expected,
            reason: flags.reason,
            origin,
        };
        // Asked again, since another finding of this very call may have had the same input.
        let file = twinOf()?.file;
        if (file === undefined) {
            const saved = store.conformance.save(id, content);
            if (!saved.written)
                throw new model_errors/* CorpusError */.bf(`${saved.file} is in the way, and does not hold this case. Mend or delete it first.`);
            file = saved.file;
            store.conformance.items.push({ id, file, content });
        }
        return { id: stored.id, function: functionName, file, recorded: "conformance", expected };
    };
}
function resultOf({ id, content }, implementation) {
    const result = content.outcomes.find((outcome) => outcome.implementation === implementation)?.result;
    const orGive = `give the result yourself: --result '{"ok":...}'`;
    if (!result) {
        const ids = content.outcomes.map((outcome) => outcome.implementation).sort();
        throw new model_errors/* UsageError */.eb(`${id} has no outcome of "${implementation}".\n${ids.length > 0 ? `Name one of ${ids.join(", ")}, or` : "It has no outcomes at all, so"} ${orGive}`);
    }
    if ("ok" in result || "error" in result)
        return (0,model_result/* withoutDetail */.sE)(result);
    throw new model_errors/* UsageError */.eb(`${implementation} gave a ${"crash" in result ? "crash" : "skip"} on ${id}, which is no result to hold others to.\nName another implementation, or ${orGive}`);
}
function givenResult(text) {
    const json = (0,commands_arguments/* parseArgument */.p)("--result", text, reader/* MAX_DEPTH */.lr + 1);
    const result = (0,model_result/* readResult */.Uv)(json);
    if (typeof result !== "string" &&
        ("ok" in result || "error" in result) &&
        json.members.length === 1)
        return result;
    const wrapped = json instanceof value/* JsonObject */.Y5 || text.length > 40 ? "VALUE" : text;
    throw new model_errors/* UsageError */.eb(`--result must be an object with just "ok" or just "error", such as '{"ok":${wrapped}}'.`);
}

;// CONCATENATED MODULE: ./core/commands/resolve/resolve.ts
/** `resolve`: records a person's or an agent's decision. Polyform never makes one. */











/** Every finding is checked before any file changes. `onResolved` hears of each as it is done. */
async function resolve(context, names, flags, onResolved) {
    checkFlags(names, flags);
    if (flags.narrow)
        return narrow(context, names, onResolved);
    const project = await (0,commands_project.openProject)(context);
    const { counterexamples } = project.store;
    if (flags.all && counterexamples.faults[0])
        throw counterexamples.faults[0];
    const named = flags.all ? counterexamples.items : names.map((name) => (0,commands_project.counterexampleNamed)(project, name));
    const distinct = [...new Map(named.map((stored) => [stored.file, stored])).values()];
    const chosen = flags.result === undefined ? await stillStanding(project, distinct, flags) : distinct;
    if (context.signal.aborted)
        return;
    if (chosen.length === 0)
        throw new model_errors/* UsageError */.eb("there are no unresolved findings. `polyform fuzz` looks for some.");
    const acceptor = flags.accept ? await Acceptor.for(project, chosen, flags) : undefined;
    if (context.signal.aborted)
        return;
    const steps = [];
    const refusals = [];
    for (const stored of chosen) {
        try {
            steps.push([stored, acceptor ? await acceptor.accept(stored) : promote(project, stored, flags)]);
        }
        catch (error) {
            // A first baseline takes what it can, and then names what is left.
            if (!flags.all || !(error instanceof model_errors/* UsageError */.eb))
                throw error;
            refusals.push(error.message);
        }
    }
    if (context.signal.aborted)
        return;
    for (const [{ file }, step] of steps) {
        const resolution = step();
        // A file named from outside the project is the user's own, and stays.
        if (counterexamples.items.some((item) => item.file === file))
            counterexamples.remove(file);
        onResolved(resolution);
    }
    if (refusals.length > 0)
        throw new model_errors/* UsageError */.eb(refusals.join("\n"));
}
/**
 * A decision is about the saved outcomes, which `show` prints. But accepting a fixed counterexample
 * would excuse its return, so `--all` leaves those out; and where today's results differ, the user is told.
 */
async function stillStanding({ context, settings }, chosen, flags) {
    if (chosen.length === 0)
        return chosen;
    const { fixed, findings } = await (0,replay.replay)((0,commands_session/* progressOnly */.O0)(context), chosen.map(({ file }) => (0,external_node_path_.resolve)(settings.root, file)), {});
    const warn = (message) => context.emit({ type: "warning", message });
    return chosen.filter(({ id, file, content }) => {
        const today = [...fixed, ...findings].find((finding) => finding.file === file);
        if (flags.all && flags.accept && today?.status === "fixed") {
            warn(`${id} is fixed, so it is not accepted. It stays as a regression test.`);
            return false;
        }
        const { assume } = settings.rulesFor(content.function);
        const { minimized_input: input, outcomes } = content;
        if (flags.all && assume && input !== undefined && !assume.test({ input, outcomes })) {
            warn(`${id} is outside assume, so it is left as it is. Delete ${file}, or resolve it by its ID.`);
            return false;
        }
        const textOf = (outcomes) => outcomes
            .filter(({ implementation }) => flags.expect === undefined || implementation === flags.expect)
            .map(({ implementation, result }) => (0,equal/* canonicalText */.A4)((0,value/* toJson */.aB)([implementation, (0,model_result/* withoutDetail */.sE)(result)])))
            .sort()
            .join();
        if (today && textOf(today.outcomes) !== textOf(content.outcomes)) {
            warn(`${id} gives other results today than its file holds. The decision uses the file's.`);
        }
        return true;
    });
}
function checkFlags(names, flags) {
    const { expect, result, accept, reason, all, when } = flags;
    if (flags.narrow) {
        if ([expect, result, accept, reason, when].every((other) => other === undefined))
            return;
        throw new model_errors/* UsageError */.eb("--narrow gives older accepted differences a condition, and takes only their IDs, if any.");
    }
    if (when !== undefined && !accept)
        throw new model_errors/* UsageError */.eb('--when goes with --accept: polyform resolve ID --accept --when CONDITION --reason "why"');
    if ([expect, result, accept].filter((way) => way !== undefined).length !== 1) {
        throw new model_errors/* UsageError */.eb("choose exactly one way to resolve it; nothing is chosen by default:\n" +
            "    --expect IMPLEMENTATION    hold every implementation to that one's result\n" +
            "    --result JSON              hold every implementation to this result\n" +
            "    --accept --reason TEXT     record the difference as intended");
    }
    if (accept && !reason?.trim())
        throw new model_errors/* UsageError */.eb('--accept needs --reason "why the difference is intended", for whoever reviews the file.');
    if (names.length > 0 === Boolean(all))
        throw new model_errors/* UsageError */.eb("give either the IDs of findings or --all. `polyform list` shows the IDs.");
    if (result !== undefined && (all || names.length > 1))
        throw new model_errors/* UsageError */.eb("--result is the result for one input, so give it one ID.");
}


/***/ }),

/***/ 6236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ scopeOf),
/* harmony export */   s: () => (/* binding */ whyNotAcceptable)
/* harmony export */ });
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8980);
/* harmony import */ var _acceptances_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3484);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5727);
/* harmony import */ var _condition_compose_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4194);
/* harmony import */ var _condition_literal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6909);





function whyNotAcceptable(content, rules) {
    if (content.kind === "flaky")
        return "it is flaky, so it has no steady difference to accept. Remove the cause, then delete the file";
    if ((0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .compareOutcomes */ .j7)(content.outcomes, rules).isFinding && content.minimized_input !== undefined)
        return undefined;
    return content.death
        ? "the whole harness ended, with no implementation named. Mend the crash, or have the harness catch it and answer with a crash result"
        : "its outcomes agree under the present comparison rules. Delete the file";
}
/** A condition is too wide to accept by default if this share of passing cases meets it, or so many for each that fails. */
const BROAD = { share: 0.4, timesFailing: 20 };
/**
 * The finding's condition, and how its results relate. Where a case also has the cause of one of the
 * `earlier` acceptances, its results show both and keep neither relation, so there it is waived.
 * Undefined if the finding has no condition yet.
 */
function scopeOf(content, earlier, rules) {
    const { relation, condition_cases: counts, outcomes, against } = content;
    if (content.condition === undefined)
        return undefined;
    const condition = (0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutLast */ .n6)(content.condition, relation);
    const { signature } = (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .compareOutcomes */ .j7)(outcomes, rules);
    const { passing = 0, passing_checked: checked = 0 } = counts ?? {};
    // Most bugs would differ at the same places, so only an equation or a limit narrows a broad condition.
    const isTight = relation !== undefined && (relation.includes(" == ") || condition !== content.condition);
    const relatesValues = isTight && signature.filter(({ type }) => type === "ok").length > 1;
    const expected = checked > 0 ? (passing / checked) * (counts?.cases ?? 0) : 0;
    const isBroad = passing > BROAD.share * checked || expected > BROAD.timesFailing * Math.max(1, counts?.failing ?? 0);
    if (isBroad && !relatesValues) {
        const inputs = [content.minimized_input ?? null, ...(content.similar_inputs ?? [])];
        return {
            when: (0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .anyOf */ .EB)(inputs.map(justThis)),
            caution: "no narrower condition was found than one that many passing cases meet too, so only its own inputs are accepted. To accept more, give --when.",
        };
    }
    const key = (0,_acceptances_js__WEBPACK_IMPORTED_MODULE_1__/* .neutralKey */ .vW)(signature, against);
    const waivers = earlier
        .filter((other) => other.function === content.function &&
        other.signature &&
        (0,_acceptances_js__WEBPACK_IMPORTED_MODULE_1__/* .neutralKey */ .vW)(other.signature, other.against) === key)
        .flatMap((other) => (0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .retargeted */ .Qb)((0,_acceptances_js__WEBPACK_IMPORTED_MODULE_1__/* .triggerOf */ .ix)(other) ?? "", other.against, against?.name) || []);
    return {
        when: (0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .allOf */ .bn)([condition, relation && (0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .anyOf */ .EB)([relation, ...waivers])]),
        trigger: relation === undefined || condition === "true" ? undefined : condition,
        caution: passing > 0
            ? `${passing} of ${checked} passing cases meet its condition too. A new bug there would pass${relation ? " if its results relate in the same way" : ""}.`
            : undefined,
    };
}
function justThis(input) {
    const literal = (0,_condition_literal_js__WEBPACK_IMPORTED_MODULE_3__/* .celLiteral */ .iz)(input);
    return literal === undefined ? `json(input) == ${(0,_condition_literal_js__WEBPACK_IMPORTED_MODULE_3__/* .celLiteral */ .iz)((0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(input))}` : `input == ${literal}`;
}


/***/ }),

/***/ 6245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ distanceTo),
/* harmony export */   s: () => (/* binding */ changesSince)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9479);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1680);
/* harmony import */ var _revision_trees_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4049);
/** Which lines of the working tree differ from a revision, whether they are committed, staged or untracked. */






// Each of these overrides a setting of the user's that would change the patch.
const DIFF = [
    ...["-c", "core.quotePath=false", "diff", "--unified=0", "--inter-hunk-context=0", "--find-renames"],
    ...["--no-color", "--no-ext-diff", "--no-textconv", "--no-prefix", "--text", "--ignore-cr-at-eol"],
];
/** Only files with one of these extensions, such as ".py", are looked at. */
async function changesSince(context, root, against, extensions) {
    const patterns = [...new Set(extensions)].filter((each) => /^\.\w+$/.test(each)).map((each) => `*${each}`);
    if (patterns.length === 0)
        return { working: new Map(), revision: new Map() };
    const run = async (cwd, args, env) => {
        const { ok, output, complaint } = await (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(context, cwd, args, env);
        if (ok)
            return output;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`git could not compare the working tree with ${against.name}: ${complaint}`);
    };
    const places = ["rev-parse", "--show-toplevel", "--git-path", "index", "--git-path", "objects"];
    const home = (0,_revision_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)(root);
    const [top = "", index = "", objects = ""] = (await run(home, places))
        .split("\n")
        .map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(home, path));
    const scratch = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), "polyform-changes-"));
    try {
        // Git compares only what its index lists, so untracked files are entered in a copy of that.
        const env = {
            GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, "index"),
            GIT_OBJECT_DIRECTORY: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, "objects"),
            GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects),
        };
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(env.GIT_OBJECT_DIRECTORY);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(index))
            copyWithTime(index, env.GIT_INDEX_FILE);
        const trees = new _revision_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .Trees */ .YU(top, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, "none"), top);
        const untracked = (await run(top, ["ls-files", "--others", "--exclude-standard", "-z", "--", ...patterns]))
            .split("\0")
            .filter((path) => path !== "" && !path.endsWith("/") && !trees.isInstalled((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(top, path)));
        if (untracked.length > 0) {
            const list = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, "untracked");
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(list, untracked.join("\0"));
            const add = ["add", "--intent-to-add", "--pathspec-file-nul", `--pathspec-from-file=${list}`];
            await run(top, ["-c", "core.splitIndex=false", "--literal-pathspecs", ...add], env);
        }
        // This variable would override --unified.
        const patch = await run(top, [...DIFF, against.commit, "--", ...patterns], { ...env, GIT_DIFF_OPTS: "" });
        return readPatch(patch, (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(home, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(top, path)).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_2__.sep, "/"));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(scratch, { recursive: true, force: true, maxRetries: 3 });
    }
}
/** Git goes by the index's own time to tell which files may have changed in the moment that it was written. */
function copyWithTime(from, to) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(from, to);
    const { atime, mtimeMs } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(from);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(to, atime, Math.floor(mtimeMs / 1000));
}
function readPatch(patch, pathOf) {
    const changes = { working: new Map(), revision: new Map() };
    for (const section of patch.split("\ndiff --git ")) {
        const [, before, after] = /\n--- ([^\n]+)\n\+\+\+ ([^\n]+)\n@@/.exec(section) ?? [];
        const hunks = [...section.matchAll(/\n@@ -(\S+) \+(\S+) @@/g)];
        const note = (side, name, group) => {
            if (name === undefined || name === "/dev/null")
                return;
            side.set(pathOf(unquoted(name)), hunks.map((hunk) => spanOf(hunk[group])));
        };
        note(changes.revision, before, 1);
        note(changes.working, after, 2);
    }
    return changes;
}
function spanOf(range) {
    const [from = 0, count = 1] = range.split(",").map(Number);
    return { from, count };
}
const ESCAPES = {
    a: "\x07",
    b: "\b",
    f: "\f",
    n: "\n",
    r: "\r",
    t: "\t",
    v: "\v",
};
/** Git puts a tab after a name that has a space, and writes one with a quote or a control character as C does. */
function unquoted(written) {
    const name = written.replace(/\t$/, "");
    if (!name.startsWith('"'))
        return name;
    return name
        .slice(1, -1)
        .replace(/\\([0-7]{3}|.)/g, (_, code) => code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code));
}
/** 0 only within a span, and 1 beside one or beside a gap. */
function distanceTo(spans, line) {
    return spans.reduce((least, { from, count }) => {
        const [first, last] = count === 0 ? [from + 1, from] : [from, from + count - 1];
        return Math.min(least, Math.max(0, first - line, line - last));
    }, Number.POSITIVE_INFINITY);
}


/***/ })

};
