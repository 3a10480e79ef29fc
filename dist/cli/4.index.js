export const id = 4;
export const ids = [4];
export const modules = {

/***/ 4:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replay: () => (/* binding */ replay),
/* harmony export */   replayInput: () => (/* binding */ replayInput)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9479);
/* harmony import */ var _session_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9551);
/* harmony import */ var _session_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7236);
/* harmony import */ var _session_judge_again_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8497);
/* harmony import */ var _session_replay_saved_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(678);
/* harmony import */ var _session_session_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5589);






/** `names` are IDs, prefixes of IDs, or paths of files or folders. With none, and no `input`, everything saved is replayed. */
function replay(context, names, flags) {
    return (0,_session_session_js__WEBPACK_IMPORTED_MODULE_5__.withSession)("replay", context, { coverage: false, ...flags, drawnSeed: 1n }, async (session) => {
        const { store, plan } = session;
        if (flags.input !== undefined) {
            const [name, ...more] = plan.functions;
            if (name === undefined || more.length + names.length > 0) {
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("--input goes with one --function and no ID: polyform replay --function NAME --input JSON");
            }
            return replayInput(session, name, flags.input);
        }
        const areReadable = names.length > 0 || (0,_session_replay_saved_js__WEBPACK_IMPORTED_MODULE_4__/* .noteUnreadable */ .Cn)(session);
        const named = new Map(names.flatMap((name) => store.findAll(name, context.cwd)).map((item) => [item.file, item]));
        const saved = names.length > 0 ? [...named.values()] : (0,_session_replay_saved_js__WEBPACK_IMPORTED_MODULE_4__/* .savedFor */ .Zn)(session, plan.functions);
        await (0,_session_replay_saved_js__WEBPACK_IMPORTED_MODULE_4__/* .replaySaved */ .lK)(session, saved, true);
        if (saved.length > 0 || !areReadable)
            return;
        const scope = plan.functions.length > 0 ? ` for ${plan.functions.join(", ")}` : "";
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`nothing was compared: nothing is saved${scope}.\nRun \`polyform fuzz\` to look for findings, or give --function NAME --input JSON.`);
    });
}
async function replayInput(session, name, text) {
    const { report } = session;
    const against = await (0,_session_session_js__WEBPACK_IMPORTED_MODULE_5__/* .againstFor */ .N5)(session, name);
    const input = (0,_session_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .parseArgument */ .p)(session.context, "--input", text);
    const judgement = await (0,_session_judge_again_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeGiven */ .NQ)(session, name, input);
    if (judgement.verdict === "fails")
        report.addFinding((0,_session_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .unsavedFinding */ .Oj)(session, name, judgement, against));
}


/***/ }),

/***/ 2075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ inExpectedForm),
/* harmony export */   z: () => (/* binding */ outcomesInForm)
/* harmony export */ });
/* harmony import */ var _compare_comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5727);
/* harmony import */ var _compare_oracle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7835);
/* harmony import */ var _execute_execution_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5826);
/* harmony import */ var _execute_protocol_requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7023);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9479);
/**
 * An adapter shows types and private state only while two results differ in them. A conformance case made
 * from such a finding expects that exact form, which the adapter stops writing once the bug is fixed.
 */





/**
 * What the harness and its peers give for an input, with Polyform's adapters asked to write it in `form`.
 * Undefined unless one of them is such an adapter, and all of them answer.
 */
async function outcomesInForm({ harnesses, settings }, functionName, input, form) {
    if (settings.comparisons.has(functionName))
        return undefined;
    const all = [await harnesses.main(), ...(await harnesses.peers())];
    const members = all.filter((member) => member.mayKnow(functionName));
    if (!members.some(({ harness }) => harness.description?.adapterVersion))
        return undefined;
    const sent = (0,_execute_execution_js__WEBPACK_IMPORTED_MODULE_2__/* .encode */ .lF)(input);
    const plain = (0,_execute_protocol_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluateRequest */ .LO)(functionName, sent.text);
    const outcomes = [];
    for (const member of members) {
        // The field is not part of the protocol, so a hand-written harness might refuse it.
        const request = member.harness.description?.adapterVersion
            ? `${plain.slice(0, -1)},"form":"${form}"}`
            : plain;
        const reply = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .unlessStopped */ .OO)((await member.answer(functionName, [request], [sent], {}))[0]);
        if (reply.type !== "answer" || !(reply.valid || member.name))
            return undefined;
        const prefix = member.name && `${member.name}/`;
        outcomes.push(...reply.outcomes.map((each) => ({ ...each, implementation: prefix + each.implementation })));
    }
    return outcomes;
}
/** What to hold a conformance case to: `today`, unless the case expects the exact form of its results. */
async function inExpectedForm(session, { function: functionName, input, expected }, today) {
    const rules = { ...session.settings.rulesFor(functionName), assume: undefined };
    const meet = (outcomes) => outcomes.every(({ result }) => "skip" in result || (0,_compare_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .sameResult */ .YU)(expected, result, rules));
    if (today.verdict !== "agrees" || meet(today.outcomes))
        return today;
    const outcomes = await outcomesInForm(session, functionName, input, "exact");
    return (outcomes && meet(outcomes) && new _compare_oracle_js__WEBPACK_IMPORTED_MODULE_1__/* .Oracle */ .RN(rules).judge({ input, outcomes })) || today;
}


/***/ }),

/***/ 678:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cn: () => (/* binding */ noteUnreadable),
/* harmony export */   Zn: () => (/* binding */ savedFor),
/* harmony export */   lK: () => (/* binding */ replaySaved)
/* harmony export */ });
/* harmony import */ var _compare_comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5727);
/* harmony import */ var _compare_stored_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4621);
/* harmony import */ var _execute_revision_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6544);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9479);
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(4748);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5947);
/* harmony import */ var _store_evidence_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3737);
/* harmony import */ var _absent_sides_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4811);
/* harmony import */ var _choose_functions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4882);
/* harmony import */ var _exact_form_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2075);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7236);
/* harmony import */ var _judge_again_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8497);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7070);
/** Evaluates stored inputs again: conformance cases, counterexamples and accepted differences. */













/** Reports the stored files that could not be read. True if there are none. */
function noteUnreadable({ store, report }) {
    for (const fault of store.faults)
        report.addError(fault);
    return store.faults.length === 0;
}
/** The stored files to replay for these functions, or for all if none is named. */
function savedFor({ store, against }, functions) {
    return store.all.filter((saved) => (functions.length === 0 || functions.includes(saved.content.function)) &&
        // A difference from another revision says nothing in a run that has no such revision.
        !(saved.type === "acceptance" && saved.content.against && !against) &&
        // One that was written by hand may have a condition and no input.
        !(saved.type === "acceptance" && saved.content.input === undefined));
}
/** True if all of them passed. `isAllWork` is for a command that will compare nothing else. */
async function replaySaved(session, items, isAllWork = false) {
    const { report, plan, monitor } = session;
    if (items.length === 0)
        return true;
    if (session.settings.command)
        await session.harnesses.main();
    const absent = new _absent_sides_js__WEBPACK_IMPORTED_MODULE_6__/* .AbsentSides */ .u(session);
    const jobs = Math.min(plan.jobs, ...[...session.settings.comparisons.values()].flatMap((each) => each.jobs ?? []));
    let done = 0;
    let failures = 0;
    let unmet = 0;
    let errors = 0;
    let excluded = 0;
    const activity = {
        activity: "replaying",
        subject: "saved inputs",
        done: () => done,
        total: items.length,
    };
    await monitor.during(activity, async () => {
        while (done < items.length && !monitor.signal.aborted && !(plan.failFast && failures > 0)) {
            const some = items.slice(done, done + jobs);
            const settled = await Promise.allSettled(some.map((item) => judgeSaved(session, item)));
            for (const [i, each] of settled.entries()) {
                // One wrong file does not hide the others, but a harness that is of no use ends the run.
                if (each.status === "rejected" && !(each.reason instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CorpusError */ .bf))
                    throw each.reason;
                const saved = some[i];
                const judgement = each.status === "fulfilled" ? each.value : undefined;
                if (judgement === "excluded") {
                    report.warn(`${saved.file} was not replayed: its input is outside assume.\nDelete the file, or change assume in [fuzz.compare].`);
                    excluded++;
                    continue;
                }
                const doubt = each.status === "rejected"
                    ? each.reason
                    : await doubtOf(session, absent, saved, judgement);
                if (doubt === "unproven")
                    report.addReplay();
                else if (doubt) {
                    report.addError(doubt);
                    errors++;
                }
                else if (judgement && !conclude(session, saved, judgement)) {
                    failures++;
                    if (saved.type !== "counterexample")
                        unmet++;
                }
            }
            done += some.length;
        }
    });
    if (unmet > 0 &&
        session.settings.command &&
        (await session.harnesses.main()).harness.description?.adapterVersion === 2)
        report.warn("if these results were stored with an earlier adapter, `polyform init --update` migrates them.");
    if (isAllWork && excluded === items.length) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj("nothing was compared: every saved input is outside assume.\nRun `polyform fuzz` to compare other inputs.");
    }
    return failures + errors === 0;
}
async function judgeSaved(session, saved) {
    const { file, content } = saved;
    const name = content.function;
    const known = await (0,_choose_functions_js__WEBPACK_IMPORTED_MODULE_7__.knownFunctions)(session);
    const gone = (evidence) => new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CorpusError */ .bf(`${file} is for the function "${name}", which no longer exists.\n${evidence}If it was renamed, change "function" in the file. Otherwise delete the file.`);
    if (!(await session.harnesses.mayKnow(name)))
        throw gone("");
    const missing = (0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .secretsOf */ .Fj)(session.context).missingFrom(decisiveIn(saved));
    if (missing.length > 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CorpusError */ .bf(`${file} was not replayed: ${(0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .needsVariables */ .R3)(missing)}.\nSet that, or delete the file.`);
    const isUnlisted = known.length > 0 && !known.includes(name);
    const against = againstOf(session, saved);
    if (against && against !== session.against)
        await needRevision(session, file, against);
    let judgement;
    try {
        judgement = await (0,_judge_again_js__WEBPACK_IMPORTED_MODULE_10__/* .judgeAgain */ ._w)(session, name, caseOf(saved), against, saved.type === "conformance");
    }
    catch (error) {
        if (!(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj))
            throw error;
        throw isUnlisted
            ? gone(`Asked for it, ${error.message}\n`)
            : new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj(`replaying ${file}: ${error.message}`);
    }
    if (typeof judgement === "object" && saved.type === "conformance")
        return (0,_exact_form_js__WEBPACK_IMPORTED_MODULE_8__/* .inExpectedForm */ .y)(session, saved.content, judgement);
    if (judgement)
        return judgement;
    if (isUnlisted)
        throw gone("");
    const { whyInvalid, log } = (await session.harnesses.executorFor(name, against)).origin.advice;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CorpusError */ .bf(`the input of ${file} was not compared: ${whyInvalid}.\n${log}` +
        "If the function's inputs or name have changed, update the file or delete it. Otherwise mend the code.");
}
async function needRevision({ context, settings }, file, { commit }) {
    try {
        await (0,_execute_revision_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveRevision */ .e)(context, settings.root, commit);
    }
    catch (error) {
        if (!(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb))
            throw error;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CorpusError */ .bf(`${file} was found against another revision, but ${error.message}\nOr name a revision with --against, or resolve or delete the file.`);
    }
}
/** What a replay's verdict rests on. A counterexample's outcomes are only shown. */
function decisiveIn({ type, content }) {
    if (type === "counterexample")
        return content.minimized_input;
    return [content.input, type === "conformance" ? content.expected : content.when];
}
function caseOf(saved) {
    if (saved.type !== "counterexample") {
        if (saved.content.input !== undefined)
            return { input: saved.content.input };
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CorpusError */ .bf(`${saved.file} has no input to replay. \`polyform fuzz\` tests its condition.`);
    }
    const { minimized_input: input, seed, case: caseNumber } = saved.content;
    return input === undefined ? { seed: seed, caseNumber: caseNumber } : { input };
}
/** Only what was found against a revision is held to one: an old revision rightly has the old bugs. */
function againstOf(session, saved) {
    return saved.type === "conformance" || !saved.content.against
        ? undefined
        : (session.against ?? saved.content.against);
}
/** Why a replay that did not fail proves nothing: an implementation that the file is about gave no result. */
async function doubtOf(session, absent, saved, judgement) {
    const fails = saved.type === "conformance" ? failureOf(session, saved, judgement) : judgement.verdict === "fails";
    return fails
        ? undefined
        : (whyNotCompared(saved, judgement) ?? absent.check(saved, judgement, againstOf(session, saved)));
}
function whyNotCompared(saved, { verdict, comparison }) {
    const least = saved.type === "conformance" ? 1 : 2;
    if (verdict !== "agrees" || comparison.compared >= least)
        return undefined;
    const what = least === 1 ? "no implementation gave a result" : "fewer than two implementations gave a result";
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj(`nothing was compared for ${saved.file}: ${what}.\nRegister the missing implementation, or delete the file.`);
}
/** Reports what a stored input gives today. True if that is no failure. */
function conclude(session, saved, judgement) {
    const { report } = session;
    if (saved.type === "conformance") {
        const failure = failureOf(session, saved, judgement);
        report.addConformance(failure);
        return !failure;
    }
    report.addReplay();
    if (saved.type === "counterexample")
        recheck(session, saved, judgement, againstOf(session, saved));
    else
        review(session, saved, judgement, againstOf(session, saved));
    return judgement.verdict !== "fails";
}
/** An accepted input may since have come to agree, or to fail in a way that nobody accepted. */
function review(session, stored, judgement, against) {
    const { report, store } = session;
    const name = stored.content.function;
    report.addAcceptances(store.acceptances.of(name));
    if (judgement.verdict === "agrees")
        report.markStale(stored);
    if (judgement.verdict !== "fails")
        return;
    const note = `It no longer differs in the way that ${stored.file} accepts.\nIf these results are intended too, delete that file and accept them anew.`;
    report.addFinding((0,_finding_js__WEBPACK_IMPORTED_MODULE_9__/* .unsavedFinding */ .Oj)(session, name, judgement, against, note));
}
function failureOf(project, stored, { outcomes, loss }) {
    const { id, file, content } = stored;
    const { function: functionName, input, expected } = content;
    const rules = project.settings.rulesFor(functionName);
    const others = outcomes.filter(({ result }) => !("skip" in result) && !(0,_compare_stored_js__WEBPACK_IMPORTED_MODULE_1__/* .stillHolds */ .J)(expected, result, rules));
    if (others.length === 0 && loss)
        others.push({ implementation: "(the harness)", result: (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_12__/* .fatalResult */ .A)(loss) });
    if (others.length === 0)
        return undefined;
    const { groups } = (0,_compare_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .compareOutcomes */ .j7)((0,_store_evidence_js__WEBPACK_IMPORTED_MODULE_5__/* .storedOutcomes */ .L)(others, project.settings.root), rules);
    const repro = project.commands.replaySaved((0,_project_js__WEBPACK_IMPORTED_MODULE_11__.nameOf)(project, stored));
    return { id, function: functionName, file, input, expected, groups, repro };
}
function recheck(session, stored, judgement, against) {
    const { content } = stored;
    const { settings } = session;
    if (judgement.verdict !== "agrees")
        (0,_judge_again_js__WEBPACK_IMPORTED_MODULE_10__/* .noteAcceptance */ .MS)(session, content.function, judgement);
    if (judgement.verdict === "accepted")
        return;
    const today = {
        ...content,
        ...(0,_store_evidence_js__WEBPACK_IMPORTED_MODULE_5__/* .evidenceOf */ .X)(judgement, settings.rulesFor(content.function), settings.root),
        // It may now differ when called in another way, so the call is written anew.
        call: judgement.verdict === "fails" ? undefined : content.call,
        kind: content.kind === "flaky" ? "flaky" : (judgement.kind ?? content.kind),
        against,
    };
    const status = judgement.verdict === "fails" ? "known" : "fixed";
    session.report.addFinding((0,_finding_js__WEBPACK_IMPORTED_MODULE_9__/* .savedFinding */ .pU)(session, { ...stored, content: today }, status));
}


/***/ })

};
