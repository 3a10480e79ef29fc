export const id = 2377;
export const ids = [2377,4];
export const modules = {

/***/ 50004:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replay: () => (/* binding */ replay),
/* harmony export */   replayInput: () => (/* binding */ replayInput)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49479);
/* harmony import */ var _session_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99551);
/* harmony import */ var _session_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47236);
/* harmony import */ var _session_judge_again_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88497);
/* harmony import */ var _session_replay_saved_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40678);
/* harmony import */ var _session_session_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95589);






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

/***/ 52377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  resolve: () => (/* binding */ resolve)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./core/compare/assumption.ts
var assumption = __webpack_require__(69197);
// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(10599);
// EXTERNAL MODULE: ./core/json/value.ts
var value = __webpack_require__(16826);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(49479);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(60237);
// EXTERNAL MODULE: ./core/session/project.ts
var session_project = __webpack_require__(27070);
// EXTERNAL MODULE: ./core/session/session.ts + 1 modules
var session_session = __webpack_require__(95589);
// EXTERNAL MODULE: ./core/commands/replay.ts
var replay = __webpack_require__(50004);
// EXTERNAL MODULE: ./core/compare/comparison.ts
var comparison = __webpack_require__(45727);
// EXTERNAL MODULE: ./core/compare/scope.ts
var compare_scope = __webpack_require__(86236);
// EXTERNAL MODULE: ./core/execute/protocol/wording.ts
var wording = __webpack_require__(96409);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(28980);
// EXTERNAL MODULE: ./core/model/fields.ts
var fields = __webpack_require__(58629);
// EXTERNAL MODULE: ./core/session/arguments.ts
var session_arguments = __webpack_require__(99551);
// EXTERNAL MODULE: ./core/session/finding.ts + 1 modules
var finding = __webpack_require__(47236);
// EXTERNAL MODULE: ./core/store/names.ts
var names = __webpack_require__(65306);
;// CONCATENATED MODULE: ./core/commands/resolve/decision.ts


function originOf({ id, content }, more) {
    const { seed, case: caseNumber, explored, kind } = content;
    return (0,value/* toJson */.aB)({ counterexample: id, kind, seed, case: caseNumber, explored, ...more });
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
    const kind = outcomes.some(({ result }) => "fatal" in result && result.fatal === "timeout")
        ? "timeout"
        : "disagreement";
    return [input, ...similar_inputs].map((minimized_input) => ({
        id,
        file,
        content: { ...shared, kind, minimized_input },
    }));
}

// EXTERNAL MODULE: ./core/compare/acceptances.ts
var compare_acceptances = __webpack_require__(53484);
// EXTERNAL MODULE: ./core/explore/typos.ts
var explore_typos = __webpack_require__(55719);
// EXTERNAL MODULE: ./core/fuzz/campaign.ts + 22 modules
var campaign = __webpack_require__(53466);
// EXTERNAL MODULE: ./core/model/report.ts + 1 modules
var report = __webpack_require__(22052);
// EXTERNAL MODULE: ./core/session/campaigns.ts + 2 modules
var campaigns = __webpack_require__(35327);
// EXTERNAL MODULE: ./core/session/quietly.ts
var quietly = __webpack_require__(24664);
;// CONCATENATED MODULE: ./core/commands/resolve/rehearsal.ts
/** Fuzzes one function without saving or reporting anything, to learn what a decision needs. */






// Conditions are learned from at most this many cases, which also measure an acceptance's share well enough.
const MOST_CASES = 5000;
const MOST_MS = 30_000;
function rehearse({ context, settings }, rehearsal) {
    const { functionName, against, acceptances, counterexamples } = rehearsal;
    const { cases = settings.cases, explore = settings.explore } = settings.comparisons.get(functionName) ?? {};
    // A share of both is the same in a smaller run only if both shrink alike.
    const scale = Math.min(1, MOST_CASES / Math.max(cases, explore));
    const flags = {
        cases: String(Math.ceil(scale * cases)),
        explore: String(Math.floor(scale * explore)),
        keep: false,
    };
    return (0,quietly/* quietly */.g)(context, flags, async (session) => (0,campaign.runCampaign)({
        ...(await (0,campaigns/* triagePartsFor */.EL)({ ...session, against }, functionName)),
        oracle: await (0,session_session/* oracleFor */.Ov)(session, functionName, against, acceptances),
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
        accepted: [],
        isOnTrial: false,
        advise: () => undefined,
    }));
}
/** A run with just these acceptances. Undefined where the harness does not run. */
function absorbedBy(project, acceptances) {
    const { function: functionName, against } = acceptances[0].content;
    return rehearse(project, { functionName, against, acceptances, counterexamples: [] }).catch(ifHarnessFails);
}
/** A decision can be recorded on a machine where the harness does not run. */
function ifHarnessFails(error) {
    if (error instanceof errors/* HarnessError */.tj)
        return undefined;
    throw error;
}
/** The share of inputs that an acceptance covers, for later runs to be held against. It stands without one too. */
async function shareOf(project, content) {
    const result = await absorbedBy(project, [{ id: "", file: "the acceptance", content }]);
    const of = result ? (0,report/* validInputsOf */["do"])(result.summary) : 0;
    return of > 0 ? { cases: result?.absorbed[0]?.cases ?? 0, of } : undefined;
}

;// CONCATENATED MODULE: ./core/commands/resolve/fold.ts
/** An acceptance that a wider one covers is folded into it, so that a reviewer reads one rule for one difference. */




const MOST_TYPOS = 3000;
/**
 * The earlier acceptances that have no case left beside this one, which is all that `oracle` knows: not their
 * stored inputs, the typos of those, nor any of a rehearsal. Folding one by mistake turns a pass into a finding.
 */
async function coveredBy(project, wide, oracle, earlier) {
    const keyOf = ({ function: name, signature, against }) => JSON.stringify([name, signature && (0,compare_acceptances/* neutralKey */.vW)(signature, against)]);
    const suspects = [];
    for (const each of earlier.filter(({ content }) => keyOf(content) === keyOf(wide.content)))
        if (await seemsWithin(project, each, oracle))
            suspects.push(each);
    // A case goes to the first acceptance that covers it.
    const rehearsed = suspects.length > 0 ? await absorbedBy(project, [wide, ...suspects]) : undefined;
    return suspects.filter((each) => rehearsed?.absorbed.every(({ acceptance }) => acceptance !== each));
}
/** By the conditions alone, as if each input gave the results that the acceptance stores. */
async function seemsWithin(project, narrow, wide) {
    const { function: functionName, against, input, outcomes, similar_inputs = [] } = narrow.content;
    if (input === undefined)
        return false;
    const covers = (oracle, each) => oracle.judge({ input: each, outcomes })?.verdict === "accepted";
    const stored = [input, ...similar_inputs];
    if (!stored.every((each) => covers(wide, each)))
        return false;
    const own = await (0,session_session/* oracleFor */.Ov)(project, functionName, against, [narrow]);
    let count = 0;
    for (const typo of (0,explore_typos/* typosOf */.D)(stored)) {
        if (!covers(wide, typo) && covers(own, typo))
            return false;
        if (++count === MOST_TYPOS)
            break;
    }
    return true;
}
/** The acceptance with the reasons and conditions of those that it takes the place of. */
function withFolded(content, others) {
    const folded = others.flatMap((other) => {
        // What is left includes any field that someone added by hand.
        const { schema_version, function: name, covers, trigger, share, signature, outcomes, agreeing_inputs, folded = [], ...rest } = other.content;
        return [rest, ...folded];
    });
    return folded.length > 0 ? { ...content, folded: [...(content.folded ?? []), ...folded] } : content;
}

// EXTERNAL MODULE: ./core/execute/execution.ts
var execute_execution = __webpack_require__(85826);
// EXTERNAL MODULE: ./core/fuzz/cutoff.ts
var fuzz_cutoff = __webpack_require__(76523);
// EXTERNAL MODULE: ./core/fuzz/input-runner.ts
var input_runner = __webpack_require__(35515);
// EXTERNAL MODULE: ./core/secrets/secrets.ts + 2 modules
var secrets = __webpack_require__(15947);
;// CONCATENATED MODULE: ./core/commands/resolve/survey.ts
/**
 * A condition says less than its cause. One for a comma at the end of a list may also hold for two commas in a row,
 * which both sides refuse today. So an acceptance lists such inputs, and a later bug that takes one of them fails.
 */











const MOST = { agreeing: 100, starts: 5, typos: 2000, ms: 5000 };
const listedIn = ({ content }) => content.agreeing_inputs ?? [];
/**
 * The agreeing inputs of each acceptance whose list changes. A newcomer gets one, and an earlier one loses the
 * inputs that now show a newcomer's difference. Where the harness does not run, none changes.
 */
async function surveyAll(context, newcomers, standing) {
    const lists = new Map();
    const listOf = (each) => lists.get(each) ?? listedIn(each);
    // A secret with a typo would not be masked.
    const hasNoSecret = (input) => (0,equal/* jsonEqual */.Zm)((0,secrets/* secretsOf */.Fj)(context).mask(input), input);
    const work = async (session) => {
        for (const { own, near } of newcomers) {
            const others = standing.filter(({ content }) => content.function === own.content.function);
            const survey = await Survey.of(session, own);
            const covered = await survey.coveredAmong(others.flatMap(listedIn));
            for (const other of others) {
                const left = listOf(other).filter((input) => !covered.has(input));
                if (left.length < listOf(other).length)
                    lists.set(other, left);
            }
            for (const start of near.filter(hasNoSecret).slice(0, MOST.starts)) {
                const agreeing = await survey.agreeingNear(start, others.flatMap(listOf));
                if (agreeing.length > 0)
                    lists.set(own, [...listOf(own), ...agreeing]);
            }
        }
        return lists;
    };
    const hasWork = standing.some((each) => listedIn(each).length > 0) || newcomers.some(hasTypos);
    if (newcomers.length > 0 && hasWork)
        await (0,quietly/* quietly */.g)(context, {}, work).catch(ifHarnessFails);
    return lists;
}
const hasTypos = ({ near }) => !(0,explore_typos/* typosOf */.D)(near).next().done;
/** Runs inputs under one acceptance alone. */
class Survey {
    parts;
    accepted;
    constructor(parts, accepted) {
        this.parts = parts;
        this.accepted = accepted;
    }
    static async of(session, own) {
        const { function: functionName, against } = own.content;
        const parts = await (0,campaigns/* triagePartsFor */.EL)({ ...session, against }, functionName);
        const oracle = await (0,session_session/* oracleFor */.Ov)(session, functionName, against, [own]);
        return new Survey({ ...parts, oracle, plan: session.plan }, own.content);
    }
    async coveredAmong(inputs) {
        const covered = new Set();
        for await (const [input, seen] of this.judged(inputs.filter((each) => this.covers(each))))
            if (seen.verdict === "accepted")
                covered.add(input);
        return covered;
    }
    /** The first typos on which the sides agree, though the acceptance would let one of them go wrong. */
    async agreeingNear(start, listed) {
        const { domain } = this.parts.executor;
        const typos = new Map();
        for (const input of (0,explore_typos/* typosOf */.D)([start])) {
            if (this.covers(input) && domain?.contains(input) !== false)
                typos.set((0,print/* printJson */.Q2)(input), input);
            if (typos.size === MOST.typos)
                break;
        }
        for (const input of listed)
            typos.delete((0,print/* printJson */.Q2)(input));
        const agreeing = [];
        for await (const [input, seen] of this.judged(typos.values())) {
            if (seen.verdict === "agrees" && this.isExposed(input, seen.outcomes))
                agreeing.push(input);
            if (agreeing.length === MOST.agreeing)
                break;
        }
        return agreeing;
    }
    covers(input, outcomes = this.accepted.outcomes) {
        return this.parts.oracle.judge({ input, outcomes })?.verdict === "accepted";
    }
    /** Whether a case would pass if one side gave what it gives for the accepted input. */
    isExposed(input, outcomes) {
        return (this.accepted.signature ?? []).some(({ implementations }) => {
            const isOfSide = ({ implementation }) => implementations.includes(implementation);
            const rest = outcomes.filter((outcome) => !isOfSide(outcome));
            return this.covers(input, [...rest, ...this.accepted.outcomes.filter(isOfSide)]);
        });
    }
    async *judged(inputs) {
        const { monitor, oracle, settings } = this.parts;
        const runner = new input_runner/* InputRunner */.Nk(this.parts, "an input near a difference");
        const grace = (0,fuzz_cutoff/* graceFor */.WF)(settings.timeoutMs, 0);
        const cutoff = new fuzz_cutoff/* Cutoff */.YD(monitor.signal, performance.now() + MOST.ms, grace, () => true);
        try {
            for await (const [batch, executions] of runner.inBatches(inputs, cutoff)) {
                for (const [i, { input }] of batch.entries()) {
                    const execution = executions[i];
                    const seen = (0,execute_execution/* isAnswered */.Qy)(execution) ? oracle.judge(execution) : undefined;
                    if (seen)
                        yield [input, seen];
                }
            }
        }
        finally {
            cutoff.stop();
        }
    }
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
    standing;
    newcomers = [];
    constructor(project, chosen, reason, given) {
        this.project = project;
        this.chosen = chosen;
        this.reason = reason;
        this.given = given;
        this.standing = [...project.store.acceptances.items];
    }
    static async for(project, chosen, flags) {
        const given = flags.when === undefined ? undefined : await (0,session_arguments/* parseCondition */.z)(project.context, "--when", flags.when);
        return new Acceptor(project, chosen, flags.reason, given);
    }
    /** Checks the decision, and returns the step that carries it out. `stored` may stand for an acceptance, to be replaced. */
    async accept(stored) {
        const { project } = this;
        const { store, settings } = project;
        const { function: functionName, outcomes, against } = stored.content;
        const rules = settings.rulesFor(functionName);
        const why = (0,compare_scope/* whyNotAcceptable */.sU)(stored.content, rules);
        if (why)
            throw new errors/* UsageError */.eb(`${stored.id} cannot be accepted: ${why}.`);
        const input = stored.content.minimized_input;
        const learned = this.given || stored.content.condition !== undefined
            ? stored.content
            : await this.withCondition(stored);
        const { when, trigger, caution, share } = this.scopeOf({ ...stored, content: learned });
        const signature = [...(0,comparison/* compareOutcomes */.j7)(outcomes, rules).signature];
        const replaced = this.standing.find(({ file }) => file === stored.file);
        const content = {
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
            origin: replaced ? replaced.content.origin : originOf(stored, {}),
            agreeing_inputs: undefined,
        };
        const own = { id: "", file: stored.file, content };
        const oracle = await (0,session_session/* oracleFor */.Ov)(project, functionName, against, [own]);
        if (!(0,compare_scope/* isAccepted */.oB)(oracle, stored.content))
            throw this.mismatch(stored, when);
        const earlier = this.standing.filter((other) => other !== replaced);
        // Counting hangs would cost a timeout for each.
        const isCounted = stored.content.kind !== "timeout";
        if (isCounted)
            content.share ??= await shareOf(project, content);
        const folded = isCounted ? await coveredBy(project, own, oracle, earlier) : [];
        this.standing = [...earlier.filter((other) => !folded.includes(other)), own];
        const { explore = settings.explore } = settings.comparisons.get(functionName) ?? {};
        // A project that does not explore has not asked for made-up inputs.
        if (explore > 0 && stored.content.kind === "disagreement") {
            const { nearest_passing, similar_inputs = [] } = learned;
            const near = [input, ...similar_inputs, ...folded.map(({ content }) => content.input), nearest_passing];
            this.newcomers.push({ own, near: near.filter((each) => each !== undefined) });
        }
        const absorbs = store.counterexamples
            .of(functionName)
            .filter((saved) => !this.chosen.some(({ file }) => file === saved.file) && (0,compare_scope/* isAccepted */.oB)(oracle, saved.content))
            .map(({ id }) => id);
        return () => {
            // Fields that someone added by hand stay. The first spread only sets the order of the keys.
            const whole = withFolded({ ...content, ...replaced?.content, ...content }, folded);
            Object.assign(own, replaced ? { id: replaced.id } : this.save(whole), { content: whole });
            if (replaced)
                store.acceptances.rewrite(replaced.file, whole);
            for (const { file } of folded)
                store.acceptances.remove(file);
            return {
                id: stored.id,
                function: functionName,
                file: own.file,
                recorded: "accepted",
                covers: "condition",
                signature,
                when,
                absorbs,
                folded: folded.map(({ id }) => id),
                caution,
                candidates: caution ? (0,finding/* choicesFor */.AU)(project, own.id, learned, this.reason) : undefined,
            };
        };
    }
    /**
     * Gives the new acceptances their agreeing inputs. Returns the step that takes off the earlier ones' lists
     * what is accepted now.
     */
    async listAgreeing() {
        const { context, store } = this.project;
        const newcomers = this.newcomers.filter(({ own }) => this.standing.includes(own));
        const lists = await surveyAll(context, newcomers, this.standing);
        for (const [{ content }, inputs] of lists)
            content.agreeing_inputs = inputs;
        const earlier = store.acceptances.items.filter((stored) => lists.has(stored));
        return () => {
            for (const { file, content } of earlier)
                store.acceptances.rewrite(file, content);
        };
    }
    /** An earlier acceptance of this input keeps its file and its reason. */
    save(content) {
        for (let n = 1;; n++) {
            const input = content.input;
            const id = (0,names/* idOfInput */.Lq)(content.function, n === 1 ? input : [input, String(n)]);
            const { file, written } = this.project.store.acceptances.save(id, content);
            if (written)
                return { id, file };
        }
    }
    scopeOf({ id, content }) {
        if (this.given)
            return { when: this.given.text };
        const scope = (0,compare_scope/* scopeOf */.Od)(content, this.project.settings.rulesFor(content.function));
        if (!scope) {
            throw new errors/* UsageError */.eb(`${id} has no condition, and none can be learned, since it does not fail in that way today.\nGive one with --when, or delete the file.`);
        }
        const { failing = 0, generated = 0, cases = 0, inputs } = content.condition_cases ?? {};
        // A file of an earlier release counts no explored inputs.
        const share = inputs === undefined ? { cases: generated, of: cases } : { cases: failing, of: inputs };
        return {
            ...scope,
            share: cases < LEAST_CASES ? undefined : scope.caution ? { ...share, cases: 1 } : share,
        };
    }
    /** Learns the condition that a finding lacks if an older release saved it, or its run was interrupted. */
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
            return new errors/* UsageError */.eb(`the condition in ${file} does not hold for its own input and results: ${when}\nCorrect it, or give one with --when.`);
        const input = content.minimized_input;
        const how = this.given.test({ input, outcomes: content.outcomes }) === false
            ? "is false"
            : "fails, as on a missing field or another type,";
        return new errors/* UsageError */.eb(`--when must hold for ${id}, but ${how} for its input ${(0,wording/* clip */.$Q)((0,print/* printJson */.Q2)(input))}.\nCorrect the condition; \`polyform show ${id}\` prints the results too.`);
    }
}

// EXTERNAL MODULE: ./core/compare/condition/compose.ts
var compose = __webpack_require__(4194);
// EXTERNAL MODULE: ./core/report/wording.ts
var report_wording = __webpack_require__(98615);
// EXTERNAL MODULE: ./core/session/judge-again.ts
var judge_again = __webpack_require__(88497);
;// CONCATENATED MODULE: ./core/commands/resolve/narrow.ts
/** `resolve --narrow`: gives each accepted difference that has no condition one, as if it were accepted today. */












async function narrow(context, names, onResolved) {
    const project = await (0,session_project.openProject)(context);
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
    for (const run of new Set(older.map(runOf))) {
        const together = older.filter((stored) => runOf(stored) === run);
        await narrowTogether(project, await stillAccepted(project, together), onResolved);
    }
}
/**
 * A condition is learned from today's results, so where those are not the accepted ones, it would accept
 * a change that nobody has seen.
 */
function stillAccepted({ context }, older) {
    return (0,quietly/* quietly */.g)(context, {}, async (session) => {
        const standing = [];
        for (const stored of older) {
            const { function: functionName, input = null, against } = stored.content;
            const today = await (0,judge_again/* judgeAgain */._w)(session, functionName, { input }, against);
            if (typeof today === "object" && today.verdict === "fails") {
                const message = `${stored.file} was left as it is: its input gives other results today than the accepted ones.\nRun \`polyform replay ${stored.id}\` to see them. If they are intended too, delete the file and accept them anew.`;
                context.emit({ type: "warning", message });
            }
            else
                standing.push(stored);
        }
        return standing;
    });
}
/** Narrows the acceptances of one function and revision in one run, so that each condition allows for the others. */
async function narrowTogether(project, older, onResolved) {
    if (!older[0])
        return;
    const { store, settings, context } = project;
    const { function: functionName, against } = older[0].content;
    const rules = settings.rulesFor(functionName);
    const warn = (message) => context.emit({ type: "warning", message });
    const acceptances = store.acceptances
        .of(functionName)
        .filter(({ content }) => content.covers === "condition");
    const counterexamples = older.flatMap(counterexamplesOf);
    const { findings } = await rehearse(project, { functionName, against, acceptances, counterexamples });
    for (const stored of older) {
        const { id, file, content } = stored;
        const signature = content.signature ?? [];
        const key = (0,compare_acceptances/* neutralKey */.vW)(signature, against);
        const own = findings.filter((finding) => finding.file === file &&
            (0,compare_acceptances/* neutralKey */.vW)((0,comparison/* compareOutcomes */.j7)(finding.content.outcomes, rules).signature, against) === key);
        const scopes = own.flatMap((finding) => (0,compare_scope/* scopeOf */.Od)(finding.content, rules) ?? []);
        const [first] = own;
        if (!first || scopes.length === 0) {
            warn(`${file} was left as it is: its input does not differ in the accepted way today, or another acceptance covers it.\nDelete the file.`);
            continue;
        }
        const { schema_version, reason, similar_inputs, origin } = content;
        const when = (0,compose/* anyOf */.EB)([...new Set(scopes.map((scope) => scope.when))]);
        const narrowed = {
            schema_version,
            function: functionName,
            reason,
            covers: "condition",
            when,
            trigger: scopes.length === 1 ? scopes[0]?.trigger : undefined,
            share: undefined,
            signature,
            input: first.content.minimized_input,
            similar_inputs,
            outcomes: first.content.outcomes,
            against,
            origin,
        };
        narrowed.share = await shareOf(project, narrowed);
        // Fields that someone added by hand stay. The first spread only sets the order of the keys.
        store.acceptances.rewrite(file, { ...narrowed, ...content, ...narrowed });
        acceptances.push({ id, file, content: narrowed });
        const oracle = await (0,session_session/* oracleFor */.Ov)(project, functionName, against, acceptances.slice(-1));
        const absorbs = store.counterexamples
            .of(functionName)
            .filter((saved) => (0,compare_scope/* isAccepted */.oB)(oracle, saved.content));
        const caution = scopes.find((scope) => scope.caution)?.caution;
        onResolved({
            id,
            function: functionName,
            file,
            recorded: "narrowed",
            covers: "condition",
            signature,
            when,
            absorbs: absorbs.map(({ id }) => id),
            caution,
            candidates: caution ? (0,finding/* choicesFor */.AU)(project, id, first.content, reason) : undefined,
        });
    }
    const unchanged = store.acceptances
        .of(functionName)
        .filter(({ file }) => !acceptances.some((other) => other.file === file));
    const { summary } = await rehearse(project, {
        functionName,
        against,
        acceptances: [...acceptances, ...unchanged],
        counterexamples: [],
    });
    if (summary.omitted.cases > 0)
        warn(`${functionName} has ${(0,report_wording/* plural */.LS)(summary.omitted.cases, "failing case")} outside these conditions.\nRun \`polyform fuzz\` to see and save what was never accepted.`);
}

// EXTERNAL MODULE: ./core/compare/differences.ts + 3 modules
var differences = __webpack_require__(80129);
// EXTERNAL MODULE: ./core/json/reader.ts
var reader = __webpack_require__(10364);
// EXTERNAL MODULE: ./core/model/containment.ts
var containment = __webpack_require__(94318);
// EXTERNAL MODULE: ./core/model/settings.ts
var model_settings = __webpack_require__(51153);
;// CONCATENATED MODULE: ./core/commands/resolve/promote.ts
/** Turns a finding into a conformance case. */











function promote({ context, store, settings }, stored, flags) {
    const { function: functionName, minimized_input: input, outcomes } = stored.content;
    if (input === undefined) {
        throw new errors/* UsageError */.eb(`${stored.id} has no input to make a conformance case of: the harness ended before telling it.\nMend the crash; \`polyform replay ${stored.id}\` then shows it as fixed.`);
    }
    const expected = flags.expect === undefined
        ? givenResult(context, flags.result)
        : resultOf(stored, flags.expect);
    const id = (0,names/* idOfInput */.Lq)(functionName, input);
    const { strict } = settings.rulesFor(functionName);
    const isSame = (a, b) => !(0,differences/* findDifference */.Hl)(a, b, { ...model_settings/* DEFAULT_RULES */.ck, strict });
    const twinOf = () => {
        const twin = store.conformance.of(functionName).find(({ content }) => isSame(content.input, input));
        if (!twin || isSame((0,value/* toJson */.aB)((0,model_result/* withoutDetail */.sE)(twin.content.expected)), (0,value/* toJson */.aB)(expected)))
            return twin;
        throw new errors/* UsageError */.eb(`${twin.file} already holds another result for the input of ${stored.id}.\nEdit or delete that file first.`);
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
                throw new errors/* CorpusError */.bf(`${saved.file} is in the way, and does not hold this case. Mend or delete it first.`);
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
        throw new errors/* UsageError */.eb(`${id} has no outcome of "${implementation}".\n${ids.length > 0 ? `Name one of ${ids.join(", ")}, or` : "It has no outcomes at all, so"} ${orGive}`);
    }
    if ((0,containment/* refusalsIn */.z0)(result).length > 0) {
        throw new errors/* UsageError */.eb(`${implementation} was stopped on ${id}, so its result is not known.\nName another implementation, or ${orGive}`);
    }
    // Where effects are in question, having none must be said.
    const none = content.outcomes.some((outcome) => (0,model_result/* effectsOf */.w7)(outcome.result)) ? new value/* JsonObject */.Y5([]) : undefined;
    if ("ok" in result || "error" in result)
        return (0,model_result/* withEffects */.NE)((0,model_result/* withoutDetail */.sE)(result), result.effects ?? none);
    throw new errors/* UsageError */.eb(`${implementation} gave a ${"crash" in result ? "crash" : "skip"} on ${id}, which is no result to hold others to.\nName another implementation, or ${orGive}`);
}
function givenResult(context, text) {
    const json = (0,session_arguments/* parseArgument */.p)(context, "--result", text, reader/* MAX_DEPTH */.lr + 1);
    const result = (0,model_result/* readResult */.Uv)(json);
    if (typeof result !== "string" &&
        ("ok" in result || "error" in result) &&
        json.members.length === (result.effects ? 2 : 1))
        return result;
    const wrapped = json instanceof value/* JsonObject */.Y5 || text.length > 40 ? "VALUE" : text;
    throw new errors/* UsageError */.eb(`--result must be an object with just "ok" or just "error", such as '{"ok":${wrapped}}'.`);
}

;// CONCATENATED MODULE: ./core/commands/resolve/resolve.ts
/** `resolve`: records a person's or an agent's decision. Polyform never makes one. */













/** Every finding is checked before any file changes. `onResolved` hears of each as it is done. */
async function resolve(context, names, flags, onResolved) {
    checkFlags(names, flags);
    if (flags.narrow)
        return narrow(context, names, onResolved);
    const project = await (0,session_project.openProject)(context);
    const { counterexamples } = project.store;
    if (flags.all && counterexamples.faults[0])
        throw counterexamples.faults[0];
    const named = flags.all ? counterexamples.items : names.map((name) => findingNamed(project, name, flags));
    const distinct = [...new Map(named.map((stored) => [stored.file, stored])).values()];
    const chosen = flags.result === undefined ? await stillStanding(project, distinct, flags) : distinct;
    if (context.signal.aborted)
        return;
    if (chosen.length === 0)
        throw new errors/* UsageError */.eb("there are no unresolved findings. `polyform fuzz` looks for some.");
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
            if (!flags.all || !(error instanceof errors/* UsageError */.eb))
                throw error;
            refusals.push(error.message);
        }
    }
    const unlist = await acceptor?.listAgreeing();
    if (context.signal.aborted)
        return;
    for (const [{ file }, step] of steps) {
        const resolution = step();
        // A file named from outside the project is the user's own, and stays.
        if (counterexamples.items.some((item) => item.file === file))
            counterexamples.remove(file);
        onResolved(resolution);
    }
    unlist?.();
    if (refusals.length > 0)
        throw new errors/* UsageError */.eb(refusals.join("\n"));
}
/** With `--when`, it may be one that was accepted already, which gets that condition in place of its own. */
function findingNamed(project, name, { when }) {
    const saved = project.store.find(name, project.context.cwd);
    const isAccepted = when !== undefined && saved.type === "acceptance" && saved.content.input !== undefined;
    const isOurs = project.store.acceptances.items.some(({ file }) => file === saved.file);
    return (isAccepted && isOurs && counterexamplesOf(saved)[0]) || (0,session_project.counterexampleNamed)(project, name);
}
/**
 * A decision is about the saved outcomes, which `show` prints. But accepting a fixed counterexample
 * would excuse its return, so `--all` leaves those out; and where today's results differ, the user is told.
 */
async function stillStanding({ context, settings }, chosen, flags) {
    if (chosen.length === 0)
        return chosen;
    const { fixed, findings } = await (0,replay.replay)((0,session_session.progressOnly)(context), chosen.map(({ file }) => (0,external_node_path_.resolve)(settings.root, file)), {});
    const warn = (message) => context.emit({ type: "warning", message });
    return chosen.filter(({ id, file, content }) => {
        const today = [...fixed, ...findings].find((finding) => finding.file === file);
        if (flags.all && flags.accept && today?.status === "fixed") {
            warn(`${id} is fixed, so it is not accepted. It stays as a regression test.`);
            return false;
        }
        const { assume } = settings.rulesFor(content.function);
        const { minimized_input: input, outcomes } = content;
        if (flags.all && assume && input !== undefined && (0,assumption/* isAssumed */.n)(assume, { input, outcomes }) === false) {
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
        throw new errors/* UsageError */.eb("--narrow gives older accepted differences a condition, and takes only their IDs, if any.");
    }
    if (when !== undefined && !accept)
        throw new errors/* UsageError */.eb('--when goes with --accept: polyform resolve ID --accept --when CONDITION --reason "why"');
    if ([expect, result, accept].filter((way) => way !== undefined).length !== 1) {
        throw new errors/* UsageError */.eb("choose exactly one way to resolve it; nothing is chosen by default:\n" +
            "    --expect IMPLEMENTATION    hold every implementation to that one's result\n" +
            "    --result JSON              hold every implementation to this result\n" +
            "    --accept --reason TEXT     record the difference as intended");
    }
    if (accept && !reason?.trim())
        throw new errors/* UsageError */.eb('--accept needs --reason "why the difference is intended", for whoever reviews the file.');
    if (names.length > 0 === Boolean(all))
        throw new errors/* UsageError */.eb("give either the IDs of findings or --all. `polyform list` shows the IDs.");
    if (result !== undefined && (all || names.length > 1))
        throw new errors/* UsageError */.eb("--result is the result for one input, so give it one ID.");
}


/***/ }),

/***/ 6245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ distanceTo),
/* harmony export */   s: () => (/* binding */ changesSince)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49479);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31680);
/* harmony import */ var _revision_trees_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24049);
/* harmony import */ var _temporary_folders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47808);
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
        const { ok, output, complaint } = await (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(context, cwd, args, env);
        if (ok)
            return output;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`git could not compare the working tree with ${against.name}: ${complaint}`);
    };
    const places = ["rev-parse", "--show-toplevel", "--git-path", "index", "--git-path", "objects"];
    const home = (0,_revision_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)(root);
    const [top = "", index = "", objects = ""] = (await run(home, places))
        .split("\n")
        .map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(home, path));
    const folders = new _temporary_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .TemporaryFolders */ .v();
    try {
        const scratch = folders.make("changes");
        // Git compares only what its index lists, so untracked files are entered in a copy of that.
        const env = {
            GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, "index"),
            GIT_OBJECT_DIRECTORY: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, "objects"),
            GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects),
        };
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(env.GIT_OBJECT_DIRECTORY);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(index))
            copyWithTime(index, env.GIT_INDEX_FILE);
        const trees = new _revision_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .Trees */ .YU(top, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, "none"), top);
        const untracked = (await run(top, ["ls-files", "--others", "--exclude-standard", "-z", "--", ...patterns]))
            .split("\0")
            .filter((path) => path !== "" && !path.endsWith("/") && !trees.isInstalled((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top, path)));
        if (untracked.length > 0) {
            const list = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, "untracked");
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(list, untracked.join("\0"));
            const add = ["add", "--intent-to-add", "--pathspec-file-nul", `--pathspec-from-file=${list}`];
            // A sparse checkout would refuse a file outside its folders.
            await run(top, ["-c", "core.splitIndex=false", "-c", "core.sparseCheckout=false", "--literal-pathspecs", ...add], env);
        }
        // This variable would override --unified.
        const patch = await run(top, [...DIFF, against.commit, "--", ...patterns], { ...env, GIT_DIFF_OPTS: "" });
        return readPatch(patch, (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(home, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top, path)).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, "/"));
    }
    catch (error) {
        throw folders.fault(error) ?? error;
    }
    finally {
        folders.remove();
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


/***/ }),

/***/ 35327:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jO: () => (/* binding */ fuzzAll),
  XQ: () => (/* binding */ loadCampaign),
  EL: () => (/* binding */ triagePartsFor)
});

// EXTERNAL MODULE: ./core/config/plan.ts
var config_plan = __webpack_require__(3016);
// EXTERNAL MODULE: ./core/execute/execution.ts
var execute_execution = __webpack_require__(85826);
// EXTERNAL MODULE: ./core/fuzz/advice.ts
var advice = __webpack_require__(16250);
// EXTERNAL MODULE: ./core/model/duration.ts + 2 modules
var duration = __webpack_require__(75700);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(49479);
// EXTERNAL MODULE: ./core/model/report.ts + 1 modules
var model_report = __webpack_require__(22052);
// EXTERNAL MODULE: ./core/report/wording.ts
var wording = __webpack_require__(98615);
;// CONCATENATED MODULE: ./core/session/acceptance-reach.ts
/** Tells how far each acceptance reached in a campaign, and warns where that calls for a look. */


function reportAcceptances({ report, store }, oracle, summary, absorbed) {
    // A difference from another revision says nothing in a run that has no such revision.
    const acceptances = store.acceptances
        .of(summary.name)
        .filter(({ content }) => oracle.against || !content.against);
    report.addAcceptances(acceptances);
    for (const each of absorbed)
        report.addAbsorbed(each);
    for (const acceptance of acceptances) {
        const now = {
            cases: absorbed.find((each) => each.acceptance === acceptance)?.cases ?? 0,
            of: (0,model_report/* validInputsOf */["do"])(summary),
        };
        const then = acceptance.content.share;
        report.setShare(acceptance, now);
        if (!then || !hasJumped(then, now, (summary.explore?.inputs ?? 0) > 0))
            continue;
        report.warn(`${acceptance.file} covered ${(0,wording/* percent */.KN)(now)} of the cases, up from ${(0,wording/* percent */.KN)(then)} when it was accepted. A new bug may be hiding in it.\n` +
            'Look at its examples. If they are all intended, update "share" in the file; if not, narrow "when".');
    }
    for (const { file } of oracle.unworkable) {
        report.warn(`the condition of ${file} failed on every case that it was tried on, so it covered none.\nCheck the names and types of the fields in "when".`);
    }
}
/** Explored inputs come in families, so between two seeds a share moves by this much with no change to the code. */
const EXPLORING_DRIFT = 0.005;
/** Up by half, or by a quarter of all cases, and by more than four standard errors. */
function hasJumped(then, now, isExplored) {
    const [before, after] = [(then.cases + 1) / (then.of + 1), now.cases / now.of];
    const pooled = (then.cases + now.cases) / (then.of + now.of);
    const error = Math.sqrt(pooled * (1 - pooled) * (1 / then.of + 1 / now.of));
    const chance = Math.max(4 * error, isExplored ? EXPLORING_DRIFT : 0);
    return after > Math.min(1.5 * before, before + 0.25) && after - before > chance;
}

// EXTERNAL MODULE: ./core/session/arguments.ts
var session_arguments = __webpack_require__(99551);
// EXTERNAL MODULE: ./core/session/choose-functions.ts
var choose_functions = __webpack_require__(34882);
// EXTERNAL MODULE: ./core/session/finding.ts + 1 modules
var finding = __webpack_require__(47236);
// EXTERNAL MODULE: ./core/session/session.ts + 1 modules
var session_session = __webpack_require__(95589);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./core/execute/changes.ts
var execute_changes = __webpack_require__(6245);
// EXTERNAL MODULE: ./core/execute/git.ts
var git = __webpack_require__(31680);
// EXTERNAL MODULE: ./core/secrets/ignored.ts
var ignored = __webpack_require__(69252);
// EXTERNAL MODULE: ./core/source/words.ts
var words = __webpack_require__(72349);
// EXTERNAL MODULE: ./core/session/changed-lines.ts
var changed_lines = __webpack_require__(38405);
;// CONCATENATED MODULE: ./core/session/words.ts






/** No name need lead from the function to the changed file, as when a table of rules does. */
async function wordsOfAim({ context, settings: { root }, within }) {
    if (!within)
        return [];
    const { path } = within.aim;
    const old = await (0,git/* git */.$Y)(context, root, ["cat-file", "blob", `${within.against.commit}:./${path}`]);
    const reading = { root, labels: [], signal: context.signal };
    const read = (text) => (0,words/* wordsIn */.H)([{ files: [{ path, text }], libraries: [], harness: [], from: [], standard: [] }], reading);
    const before = old.ok ? await read(old.output) : [];
    return [...(await read(undefined)), ...before.map((word) => ({ ...word, ofRevision: true }))];
}
/** The words of a function's source. Under `--against`, those of changed files say how near a change they are. */
async function wordsFor(session, executor, against) {
    const { within } = session;
    const read = () => readWords(session, executor, against);
    return within?.preparations.once(["words", executor.functionName, within.aim.path], read) ?? read();
}
async function readWords(session, executor, against) {
    const told = [...(await executor.words()), ...(await wordsOfAim(session))];
    // A revision may have committed a file that was later taken out of git for the keys in it.
    const words = against ? (0,ignored/* withoutIgnored */.f)(session.settings.root, told) : told;
    const extensions = words.map(({ path }) => (0,external_node_path_.extname)(path));
    const changes = await (0,changed_lines/* changesIfKnown */.g)(session, against, extensions);
    if (!changes)
        return words;
    const placed = words.map((word) => {
        const spans = (word.ofRevision ? changes.revision : changes.working).get(word.path);
        return spans ? { ...word, distance: (0,execute_changes/* distanceTo */.l)(spans, word.line) } : word;
    });
    const changed = placed.filter(({ pattern, distance }) => pattern !== undefined && distance === 0);
    const [first] = changed;
    if (!first)
        return placed;
    // The pieces of a changed pattern seldom add up to a text that only one revision matches.
    const { witnessesOf } = await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(3065), __webpack_require__.e(9135)]).then(__webpack_require__.bind(__webpack_require__, 94386));
    const witnesses = witnessesOf(changed.map(({ pattern }) => pattern));
    return [...witnesses.map((value) => ({ ...first, value, pattern: undefined })), ...placed];
}

;// CONCATENATED MODULE: ./core/session/campaigns.ts











/** Half of the core, which loads while the harness starts. */
const loadCampaign = () => Promise.all(/* import() */[__webpack_require__.e(7709), __webpack_require__.e(9417), __webpack_require__.e(1132), __webpack_require__.e(2432), __webpack_require__.e(3466)]).then(__webpack_require__.bind(__webpack_require__, 53466));
/** `hasPassed` is false if the command has failed already, which matters to --fail-fast. */
async function fuzzAll(session, functions, hasPassed) {
    const { plan, report, monitor } = session;
    report.describe({ plan: (0,session_session/* plannedOf */.sb)(plan, functions) });
    if (plan.isSeedRandom)
        session.context.emit({ type: "seed-drawn", seed: plan.seed });
    // Harnesses are started before the clock is, since their first answer may include a compile.
    const first = functions[0];
    await Promise.all([session.harnesses.executorFor(first, await (0,session_session/* againstFor */.N5)(session, first)), loadCampaign()]);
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
        report.warn(`the run took ${Math.round(tookMs / 1000)}s, though --time is ${(0,duration/* printDuration */.cb)(total)}: every sample runs, every function compares at least one case, and cases under way are left to finish.\nGive more time, or name fewer functions with --function.`);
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
    const known = await (0,choose_functions.knownFunctions)(session);
    const isOnTrial = known.length > 0 && !known.includes(name);
    session.context.emit({ type: "function-started", name });
    const inputShelf = plan.onlyCase === undefined ? session.store.inputsOf(name) : undefined;
    for (const fault of inputShelf?.faults ?? [])
        report.addError(fault);
    const { runCampaign } = await loadCampaign();
    const own = (0,config_plan/* planFor */.bJ)(plan, session.settings.comparisons.get(name));
    const goesOn = own.cases === undefined && own.onlyCase === undefined && !own.failFast && !session.within;
    const { summary, findings, absorbed, warnings, error, ...rest } = await runCampaign({
        ...parts,
        plan: own,
        onShrunk: goesOn
            ? (triaged) => session.context.emit({ type: "finding-shrunk", finding: (0,finding/* findingOf */.hD)(triaged, session) })
            : undefined,
        commands,
        timeMs,
        storedInputs: storedInputsOf(session, name),
        accepted: session.store.acceptances.of(name).map(({ content }) => content),
        inputShelf,
        words: session.settings.words ? () => wordsFor(session, parts.executor, parts.oracle.against) : undefined,
        isOnTrial,
        aim: session.within?.aim,
        advise: report.advise,
    });
    unmatched.set(name, rest.unmatched);
    const neverAnswered = isOnTrial && error instanceof errors/* HarnessError */.tj && summary.cases === summary.invalid;
    if (neverAnswered && (summary.cases > 0 || (await answers(session, known[0]))))
        report.addError(new errors/* UsageError */.eb((0,choose_functions/* unknownFunction */.$)(name, known)));
    else if (error)
        report.addError(error);
    reportAcceptances(session, parts.oracle, summary, absorbed);
    for (const triaged of findings)
        report.addFinding((0,finding/* findingOf */.hD)(triaged, session));
    await (0,session_session/* completeFindings */.s5)(session, name);
    report.addFunction(summary);
    for (const warning of warnings)
        report.warn(warning);
    if (error || inputShelf?.faults.length)
        return false;
    return findings.length + summary.omitted.findings + summary.unexplained === 0;
}
async function triagePartsFor(session, name) {
    const { settings, store, monitor, plan } = session;
    const against = await (0,session_session/* againstFor */.N5)(session, name);
    const outside = await Promise.all(plan.outside.map((text) => (0,session_arguments/* parseCondition */.z)(session.context, "--outside", text)));
    const isRepro = plan.onlyCase !== undefined;
    return {
        executor: await session.harnesses.executorFor(name, against),
        oracle: await (0,session_session/* oracleFor */.Ov)(session, name, against),
        monitor,
        counterexamples: store.counterexamples,
        conformance: store.conformance.of(name),
        seed: plan.seed,
        settings: { ...settings, timeoutMs: settings.comparisons.get(name)?.timeoutMs ?? settings.timeoutMs },
        repro: isRepro ? { outside: outside.map(({ text }) => text) } : undefined,
        isSole: isRepro || plan.failFast,
    };
}
/** Inputs to explore from. Those that this very run would save are left out, so that running it twice explores alike. */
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
    return executions.some((execution) => !(execution instanceof execute_execution/* Unanswered */.XX));
}


/***/ }),

/***/ 38405:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ changesIfKnown)
/* harmony export */ });
/* harmony import */ var _execute_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6245);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49479);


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

/***/ 42075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ inExpectedForm),
/* harmony export */   z: () => (/* binding */ outcomesInForm)
/* harmony export */ });
/* harmony import */ var _compare_comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45727);
/* harmony import */ var _compare_oracle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87835);
/* harmony import */ var _execute_execution_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85826);
/* harmony import */ var _execute_protocol_requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77023);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49479);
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

/***/ 24664:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ quietly)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49479);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95589);


/** Does work that needs the harnesses, with no report. What would be the report's error is thrown. */
async function quietly(context, flags, work) {
    let result;
    const { errors } = await (0,_session_js__WEBPACK_IMPORTED_MODULE_1__.withSession)("fuzz", (0,_session_js__WEBPACK_IMPORTED_MODULE_1__.progressOnly)(context), { ...flags, coverage: false }, async (session) => {
        result = await work(session);
    });
    if (context.signal.aborted)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Stopped */ .C9();
    if (result)
        return result;
    const [{ exit_code, message } = { exit_code: 3, message: "" }] = errors;
    throw exit_code === 3 ? new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj(message) : new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(message);
}


/***/ }),

/***/ 40678:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cn: () => (/* binding */ noteUnreadable),
/* harmony export */   Zn: () => (/* binding */ savedFor),
/* harmony export */   lK: () => (/* binding */ replaySaved)
/* harmony export */ });
/* harmony import */ var _compare_comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45727);
/* harmony import */ var _compare_stored_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74621);
/* harmony import */ var _execute_revision_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66544);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49479);
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(74748);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15947);
/* harmony import */ var _store_evidence_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33737);
/* harmony import */ var _absent_sides_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4811);
/* harmony import */ var _choose_functions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34882);
/* harmony import */ var _exact_form_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(42075);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(47236);
/* harmony import */ var _judge_again_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(88497);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(27070);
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
