export const id = 2831;
export const ids = [2831];
export const modules = {

/***/ 2831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkChanges: () => (/* binding */ checkChanges)
});

// EXTERNAL MODULE: ./core/config/plan.ts
var config_plan = __webpack_require__(3016);
// EXTERNAL MODULE: ./core/execute/git.ts
var git = __webpack_require__(1680);
// EXTERNAL MODULE: ./core/execute/open/preparations.ts
var open_preparations = __webpack_require__(4151);
// EXTERNAL MODULE: ./core/execute/process/time-limit.ts
var time_limit = __webpack_require__(7156);
// EXTERNAL MODULE: ./core/execute/record/record.ts + 6 modules
var record = __webpack_require__(1534);
// EXTERNAL MODULE: ./core/execute/temporary/folders.ts + 1 modules
var temporary_folders = __webpack_require__(7808);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/settings.ts
var settings = __webpack_require__(1153);
// EXTERNAL MODULE: ./core/report/coverage/summarize.ts
var summarize = __webpack_require__(5439);
// EXTERNAL MODULE: ./core/report/merge/function.ts
var merge_function = __webpack_require__(7570);
// EXTERNAL MODULE: ./core/session/changes/list.ts + 14 modules
var changes_list = __webpack_require__(1415);
// EXTERNAL MODULE: ./core/session/session.ts + 1 modules
var session_session = __webpack_require__(5589);
// EXTERNAL MODULE: ./core/commands/diff/names.ts
var diff_names = __webpack_require__(9719);
// EXTERNAL MODULE: ./core/commands/diff/changes/base.ts
var base = __webpack_require__(5980);
// EXTERNAL MODULE: ./core/commands/diff/changes/routes.ts
var changes_routes = __webpack_require__(4499);
;// CONCATENATED MODULE: ./core/commands/diff/changes/schedule.ts
/** A route's turn is twice as long each time, since every turn starts from the samples. */
const TURN_MS = { least: 150, first: 4000, most: 16_000 };
/** A change that shows no difference is settled after this share of the budget, counted over all jobs. */
const ENOUGH = { reached: 2 / 5, missed: 1 };
/** Time alone says little of slow code, or on a busy machine. */
const LEAST_INPUTS = 5000;
class Schedule {
    standings;
    budgetMs;
    jobs;
    rounds = new Map();
    closed = new Set();
    running = new Set();
    /** What the latest turns took beyond their search, for starting and ending processes. */
    overheadMs = 0;
    constructor(standings, budgetMs, jobs) {
        this.standings = standings;
        this.budgetMs = budgetMs;
        this.jobs = jobs;
    }
    get unsettled() {
        return this.standings.filter((standing) => {
            const enough = this.budgetMs * (standing.missed.length > 0 ? ENOUGH.missed : ENOUGH.reached);
            const isOpen = standing.routes.some((route) => !this.closed.has(route));
            const isThin = standing.searchedMs < enough || (standing.inputs > 0 && standing.inputs < LEAST_INPUTS);
            return standing.status !== "differs" && isOpen && isThin;
        });
    }
    /** A turn for the least searched change. Undefined if nothing is worth starting now. */
    next(leftMs) {
        const roundOf = (route) => this.rounds.get(route) ?? 0;
        // Until a route has had a turn, nothing says that a second job is well spent on it.
        const isFree = (route) => !this.closed.has(route) &&
            !(roundOf(route) === 1 && [...this.running].some((turn) => turn.route === route));
        const waiting = this.unsettled.filter(({ routes }) => routes.some(isFree));
        const [standing] = waiting.toSorted((a, b) => a.searchedMs - b.searchedMs);
        // The likeliest route gets its second turn before the fourth gets its first.
        const wait = (route) => (2 * roundOf(route) + 1) * ((standing?.routes.indexOf(route) ?? 0) + 1);
        const [route] = standing?.routes.filter(isFree).toSorted((a, b) => wait(a) - wait(b)) ?? [];
        const usableMs = leftMs - this.overheadMs;
        if (!standing || !route || (usableMs < TURN_MS.least && this.rounds.size > 0))
            return undefined;
        const round = roundOf(route);
        const untried = waiting.filter(({ searchedMs }) => searchedMs === 0).length;
        const share = (leftMs * this.jobs) / Math.max(untried, this.jobs) - this.overheadMs;
        const timeMs = Math.round(Math.max(TURN_MS.least, Math.min(TURN_MS.first * 2 ** round, TURN_MS.most, share)));
        const turn = { standing, route, round, timeMs };
        standing.searchedMs += timeMs;
        this.rounds.set(route, round + 1);
        this.running.add(turn);
        return turn;
    }
    /** `tried` are the changes whose code it ran. `isSpent` says that another turn on its route would show no more. */
    end(turn, tried, isSpent, overheadMs) {
        this.running.delete(turn);
        if (isSpent)
            this.closed.add(turn.route);
        for (const standing of tried)
            if (standing !== turn.standing)
                standing.searchedMs += turn.timeMs;
        if (overheadMs !== undefined)
            this.overheadMs = (overheadMs + (this.overheadMs || overheadMs)) / 2;
    }
}

// EXTERNAL MODULE: ./core/execute/protocol/wording.ts
var wording = __webpack_require__(6409);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(8980);
// EXTERNAL MODULE: ./core/report/wording.ts
var report_wording = __webpack_require__(8615);
;// CONCATENATED MODULE: ./core/commands/diff/changes/standing.ts
/** What the search has shown of one change so far. */


/** Fewer show next to nothing, unless they are all that there are. */
const FEWEST_INPUTS = 50;
/** A line that is not executable itself, such as the second of a statement, goes with the one before it. */
function executableLines(change, files) {
    const all = [...(files.get(change.path)?.lines ?? [])].sort((a, b) => a - b);
    const owners = change.lines.map((line) => all.findLast((each) => each <= line) ?? all[0] ?? line);
    return [...new Set(owners)];
}
class Standing {
    change;
    routes;
    /** The time that jobs have spent on it, or are spending. */
    searchedMs = 0;
    /** How many agreed in the turns that ran its lines. */
    inputs = 0;
    /** Why the latest search showed nothing of it. */
    obstacle;
    sequences = 0;
    findings = [];
    differing = new Set();
    through = { differing: new Set(), agreeing: new Set() };
    reached = new Set();
    lines;
    hadAllInputs = false;
    constructor(change, routes) {
        this.change = change;
        this.routes = routes;
    }
    get status() {
        if (this.findings.length > 0)
            return "differs";
        return this.reached.size > 0 && (this.hadAllInputs || this.inputs >= FEWEST_INPUTS)
            ? "same"
            : "unchecked";
    }
    get missed() {
        return (this.lines ?? this.change.lines).filter((line) => !this.reached.has(line));
    }
    /** Whether a function ran that tries the change. Its first line also runs as a module is imported on demand. */
    isTriedBy({ files }, trace) {
        return this.change.triedBy.after.some(({ path, lines: [first, last] }) => {
            const body = [{ path, lines: [first + 1, last] }];
            const ran = trace.get(path) ?? [];
            return ((0,changes_routes/* isWithin */.UO)(body, path, ran) ||
                (ran.includes(first) && !(0,changes_routes/* isWithin */.UO)(body, path, files.get(path)?.lines ?? [])));
        });
    }
    /** Its lines that an input ran. Those of a constant or a signature count once code that uses them runs. */
    linesRun({ files, loaded }, trace) {
        if (!this.isTriedBy({ files }, trace))
            return [];
        const { path } = this.change;
        const ran = new Set([...(loaded.get(path) ?? []), ...(trace.get(path) ?? [])]);
        return executableLines(this.change, files).filter((line) => ran.has(line));
    }
    /** A sequence calls every method, and so also runs one that only sets a global variable. That needs its own turn. */
    isJudgedBy(route, { sequences, answering }) {
        return (!sequences || this.routes.includes(route) || !!answering?.has(this.change.name?.split(".").at(-1) ?? ""));
    }
    noteAgreement({ target }, agreement, isUsedUp) {
        if (agreement.files.has(this.change.path))
            this.lines = executableLines(this.change, agreement.files);
        const unseen = this.change.closures?.filter(({ name }) => agreement.uncalled?.has(name)) ?? [];
        if (unseen.length > 0)
            this.obstacle ??= `it changes a function in the result of ${target}, which is not called`;
        const run = this.linesRun(agreement, agreement.ran).filter((line) => !unseen.some((each) => each.line === line));
        if (run.length === 0)
            return;
        for (const line of run)
            this.reached.add(line);
        this.through.agreeing.add(target);
        this.inputs += agreement.inputs;
        this.sequences += agreement.sequences ?? 0;
        this.hadAllInputs ||= isUsedUp;
    }
    noteFinding({ target }, id, lines) {
        this.findings.push(id);
        this.through.differing.add(target);
        for (const line of lines) {
            this.differing.add(line);
            this.reached.add(line);
        }
    }
    /** `otherwise` is the reason if nothing else is known to have kept it from being compared. */
    toReport(otherwise) {
        const { path, name, defines, reason } = this.change;
        const { status, missed, findings } = this;
        const tooFew = this.inputs > 0 ? `only ${(0,report_wording/* plural */.LS)(this.inputs, "input")} ran in the time; see --time` : undefined;
        if (status === "unchecked")
            return { path, name, defines, status, reason: reason ?? tooFew ?? this.obstacle ?? otherwise };
        const lines = (this.lines ?? this.change.lines).length;
        const counts = {
            inputs: this.inputs,
            sequences: this.sequences || undefined,
            lines,
            reached: lines - missed.length,
            missed,
        };
        if (status === "same")
            return { path, name, defines, status, through: [...this.through.agreeing], ...counts };
        const through = [...this.through.differing];
        return {
            path,
            name,
            defines,
            status,
            through,
            ...counts,
            differing_lines: [...this.differing],
            findings,
        };
    }
}

;// CONCATENATED MODULE: ./core/commands/diff/changes/search.ts
/** Runs turns on every job until each change is settled or the time is up, and gathers what they show. */



const LONGEST_REASON = 400;
/** An error's cause and fix, on one line. */
function reasonOf(message) {
    const text = message.replace(/\s*\n\s*/g, " ");
    const half = LONGEST_REASON / 2;
    return text.length <= LONGEST_REASON ? text : `${text.slice(0, half)} ... ${text.slice(-half)}`;
}
/**
 * The changes whose lines the input ran. Of those, any that has a better route of its own is left to be judged
 * there. Failing that, it is those whose functions ran, and failing that, all that lie behind the route.
 */
function blame(standings, route, { trace }, { agreement }) {
    const byLines = standings.map((each) => [
        each,
        trace && agreement ? each.linesRun(agreement, trace) : [],
    ]);
    const choices = [
        byLines.filter(([{ routes }, lines]) => lines.length > 0 && routes[0] === route),
        byLines.filter(([, lines]) => lines.length > 0),
        byLines.filter(([standing]) => trace && agreement && standing.isTriedBy(agreement, trace)),
        byLines.filter(([{ routes }]) => routes.includes(route)),
    ];
    return choices.find((choice) => choice.length > 0) ?? [];
}
/** Why what agreed in a turn does not count. */
function obstacleIn(result, { target }, hasFailed) {
    const { report, agreement, unsteadyOn, isBlank, isUsedUp } = result;
    const { errors, findings, functions } = report;
    if (unsteadyOn !== undefined)
        return `${target} differs from itself, on ${(0,wording/* clip */.$Q)((0,print/* printJson */.Q2)(unsteadyOn))}`;
    if (errors[0])
        return reasonOf(errors[0].message);
    // A first finding cuts the search short, and after that every failing input must be accounted for.
    const isPartial = functions.some(({ omitted, unexplained }) => omitted.findings + unexplained > 0);
    if (isPartial || (findings.length > 0 && !(hasFailed && agreement)))
        return `${target} fails before its changed lines can be judged`;
    if (isBlank)
        return `${target} returns nothing, and changes nothing that is compared`;
    // A few inputs that only repeat are not all that there are, if most others could not be compared.
    const isFew = isUsedUp && agreement !== undefined && agreement.inputs < FEWEST_INPUTS;
    if (isFew && functions.some(({ cases, invalid }) => 2 * invalid > cases))
        return `hardly any input to ${target} could be compared`;
    return undefined;
}
/** Gives the report of each turn. */
async function search(parts) {
    const { standings, schedule, jobs, leftMs, take, onFinding } = parts;
    const reports = [];
    const failed = new Set();
    const play = async (turn) => {
        const { route } = turn;
        const began = performance.now();
        const hasFailed = failed.has(route);
        const result = await take(turn, hasFailed);
        const { report, agreement, differences, unsteadyOn, isUsedUp } = result;
        reports.push(report);
        if (report.findings.length > 0)
            failed.add(route);
        for (const difference of differences) {
            const blamed = blame(standings, route, difference, result);
            if (blamed.every(([{ status }]) => status === "differs"))
                continue;
            for (const [standing, lines] of blamed)
                standing.noteFinding(route, difference.finding.id, lines);
            onFinding(difference.finding);
        }
        const obstacle = obstacleIn(result, route, hasFailed);
        const counts = agreement && !obstacle;
        const judged = counts ? standings.filter((standing) => standing.isJudgedBy(route, agreement)) : [];
        if (counts)
            for (const standing of judged)
                standing.noteAgreement(route, agreement, isUsedUp);
        for (const standing of report.interrupted ? [] : standings) {
            if (standing.routes.includes(route))
                standing.obstacle ??= obstacle ?? `no input to ${route.target} reached its changed lines`;
        }
        const tried = counts ? judged.filter((standing) => standing.isTriedBy(agreement, agreement.ran)) : [];
        const isSpent = report.errors.length > 0 || unsteadyOn !== undefined || isUsedUp;
        const overheadMs = Math.max(0, performance.now() - began - turn.timeMs);
        schedule.end(turn, tried, isSpent, report.findings.length > 0 ? undefined : overheadMs);
    };
    const running = new Set();
    try {
        for (;;) {
            const left = leftMs();
            const turn = running.size < jobs && left !== undefined ? schedule.next(left) : undefined;
            if (turn) {
                const playing = play(turn).finally(() => running.delete(playing));
                running.add(playing);
            }
            else if (running.size > 0)
                await Promise.race(running);
            else
                return reports;
        }
    }
    finally {
        await Promise.allSettled(running);
    }
}

// EXTERNAL MODULE: ./core/compare/comparison.ts
var comparison = __webpack_require__(5727);
// EXTERNAL MODULE: ./core/domain/spread.ts
var spread = __webpack_require__(5710);
// EXTERNAL MODULE: ./core/execute/execution.ts
var execution = __webpack_require__(5826);
// EXTERNAL MODULE: ./core/execute/measurement.ts
var measurement = __webpack_require__(1552);
// EXTERNAL MODULE: ./core/execute/moment.ts
var moment = __webpack_require__(9074);
// EXTERNAL MODULE: ./core/model/sequence.ts
var sequence = __webpack_require__(2289);
// EXTERNAL MODULE: ./core/model/way.ts
var model_way = __webpack_require__(877);
// EXTERNAL MODULE: ./core/session/campaigns.ts + 2 modules
var campaigns = __webpack_require__(5327);
// EXTERNAL MODULE: ./core/session/finding.ts + 1 modules
var session_finding = __webpack_require__(7236);
// EXTERNAL MODULE: ./core/commands/diff/one-off.ts
var one_off = __webpack_require__(5171);
// EXTERNAL MODULE: ./core/json/pointer.ts
var pointer = __webpack_require__(7026);
// EXTERNAL MODULE: ./core/json/value.ts
var value = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(237);
;// CONCATENATED MODULE: ./core/commands/diff/changes/judged.ts







const MOST_CHARACTERS = 2 ** 23;
/** A route has no more to give once it repeats each of its inputs this often. */
const REPEATS = 20;
/** Nothing was returned, and no callback was called. */
const NOTHING = /^(\{"returned":)?(null|\{"\$(undefined|self|skipped)":null\})(,"callbacks":\[(\[\],?)*\]\})?$/;
const FUNCTION = /\{"\$function":"([^"]*)"/g;
/** So many results are enough to show which functions they hold, and to print every one is slow. */
const MOST_READ = 200;
/** The sequences that are run again without the calls of a method. */
const MOST_PROBED = 40;
const showsNothing = ({ result }) => "skip" in result || ("ok" in result && !result.effects && NOTHING.test((0,print/* printJson */.Q2)(result.ok)));
/** The inputs that a turn compared. Coverage alone would count the lines of those that were stopped or skipped. */
class Judged {
    /** How many agreed, with repeats. */
    total = 0;
    /** How many of those were sequences of calls. */
    sequences = 0;
    agreeing = new Map();
    failing = new Map();
    /** The names of the functions in their results, which nothing called. */
    uncalled = new Set();
    /** The members of a class that gave something in a sequence. */
    answering = new Set();
    characters = 0;
    hasShown = false;
    note = ({ input, inputText, comparison, verdict, loss, outcomes }) => {
        if (input === undefined || loss || comparison.compared < 2)
            return;
        // What a sequence shows may all be the doing of other methods.
        const isSequence = (0,sequence/* classSequenceOf */.P6)(input) !== undefined;
        if (!isSequence)
            this.hasShown ||= !outcomes.every(showsNothing);
        else if (verdict !== "fails")
            this.sequences++;
        for (const { result } of this.total < MOST_READ ? outcomes : []) {
            const value = (0,model_result/* resultValue */.pm)(result);
            for (const [, name = ""] of (0,print/* printJson */.Q2)(value).matchAll(FUNCTION))
                this.uncalled.add(name);
            for (const [name, step] of isSequence ? (0,sequence/* stepsOf */.B_)(value) : [])
                if (!NOTHING.test((0,print/* printJson */.Q2)(step)))
                    this.answering.add(name);
        }
        if (verdict !== "fails")
            this.total++;
        if (this.characters > MOST_CHARACTERS && verdict !== "fails")
            return;
        const encoded = inputText === undefined ? (0,execution/* encode */.lF)(input) : { input, text: inputText };
        const kept = verdict === "fails" ? this.failing : this.agreeing;
        if (!kept.has(encoded.text))
            this.characters += encoded.text.length;
        kept.set(encoded.text, encoded);
    };
    /** Looks for a sequence that shows what `method` does: a call of it gives something, or the others give less without it. */
    async probeSequences(executor, method) {
        const isOwn = (name = "") => name === method || name === `${method}=`;
        const shownBy = async (input) => {
            const { result } = (await executor.execute({ input }))?.outcomes[0] ?? {};
            if (!result || !("ok" in result))
                return undefined;
            const steps = (0,sequence/* stepsOf */.B_)(result.ok).filter(([name, value]) => !isOwn(name) || !NOTHING.test((0,print/* printJson */.Q2)(value)));
            return (0,print/* printJson */.Q2)((0,value/* toJson */.aB)({ steps, end: (0,pointer/* valueAt */.fK)(result.ok, ["end"]), effects: result.effects }));
        };
        const all = [...this.agreeing.values()].flatMap(({ input }) => ((0,sequence/* classSequenceOf */.P6)(input) ? [input] : []));
        // All that a sequence shows is also its constructor's doing.
        this.hasShown ||= method === undefined && all.length > 0;
        for (const input of (0,spread/* spread */.i)(all, MOST_PROBED)) {
            if (this.hasShown)
                return;
            const calls = (0,value/* childrenOf */.LU)((0,pointer/* valueAt */.fK)(input, ["calls"]) ?? null).filter((call) => !isOwn((0,sequence/* callIn */.Ao)(call)?.method));
            const fewer = (0,value/* toJson */.aB)({ new: (0,pointer/* valueAt */.fK)(input, ["new"]), calls });
            const [whole, rest] = [
                await shownBy(input),
                await shownBy(executor.domain?.declared?.mend?.(input, fewer) ?? fewer),
            ];
            this.hasShown = whole !== undefined && rest !== undefined && whole !== rest;
        }
    }
    /** Such a function is called for what it does elsewhere, as to a global variable, so agreement says nothing of it. */
    get isBlank() {
        return this.total > 0 && !this.hasShown;
    }
    get isUsedUp() {
        return this.characters <= MOST_CHARACTERS && this.total > REPEATS * (this.agreeing.size + 1);
    }
}

;// CONCATENATED MODULE: ./core/commands/diff/changes/turn.ts
/** One turn of the search: an ordinary comparison of one function, and the lines that its inputs ran. */













const TRACED_TOGETHER = 250;
const MOST_FAILING_TRACED = 200;
/** An order that depends on addresses, as that of a set of two objects may, repeats in every other process. */
const NEW_PROCESSES = 6;
/** Old code that dies as the new does has not changed. */
const isChange = ({ outcomes }) => outcomes.length === 0 || !outcomes.every(({ result }) => "crash" in result);
/** A first call has a way too once its function is known to read the clock, which changes nothing of the call. */
const wordsFor = (way, input) => (0,model_way/* wayInWords */.w)(way ?? (0,moment/* wayAt */.Tz)((0,moment/* momentOf */.Et)((0,execution/* encode */.lF)(input).text)));
/** With the line after each changed one, which a changed condition may guard. */
const aimOf = ({ change: { path, lines } }) => new Map([[path, lines.flatMap((line) => [line, line + 1])]]);
async function takeTurn(context, request, { path, ...within }, standings) {
    const judged = new Judged();
    const lines = (0,measurement/* unionOf */.Z6)(standings.filter(({ status }) => status !== "differs").map(aimOf));
    const open = async () => ({
        ...(await (0,one_off/* openOneOff */.k)(context, request)),
        within: { ...within, aim: { lines, path, onJudged: judged.note } },
    });
    let review;
    const work = async (session) => {
        const executor = await session.harnesses.executorFor(request.name, session.against);
        // A host prepares to measure at its first call, which could take all of a short turn.
        await executor.generate(session.plan.seed, [0]);
        review = new Review(session, executor, judged, standings);
        await (0,campaigns/* fuzzAll */.jO)(session, [request.name], true);
        await judged.probeSequences(executor, /:[^:]*\.([^.:]+)$/.exec(request.operands[0] ?? "")?.[1]);
        await review.run();
    };
    const report = await (0,session_session.withSession)("diff", context, request.flags, work, open);
    const { agreement, unsteadyOn, traces, unsteady } = review ?? {};
    // A finding stands even if the time ended before it could be looked into.
    const differences = report.findings
        .filter((finding) => isChange(finding) && !unsteady?.has(finding))
        .map((finding) => ({ finding, trace: traces?.get(finding) }));
    const isDone = request.flags.cases !== undefined && !(request.flags.failFast && report.findings.length > 0);
    return {
        report,
        differences,
        agreement,
        unsteadyOn,
        isBlank: judged.isBlank,
        isUsedUp: isDone || judged.isUsedUp,
    };
}
/** What a turn's inputs show when they run again. */
class Review {
    session;
    executor;
    judged;
    standings;
    agreement;
    traces = new Map();
    unsteady = new Set();
    constructor(session, executor, judged, standings) {
        this.session = session;
        this.executor = executor;
        this.judged = judged;
        this.standings = standings;
    }
    get unsteadyOn() {
        const [first] = this.unsteady;
        return first && (first.minimized_input ?? null);
    }
    async run() {
        const { harnesses, monitor, report } = this.session;
        // Triage has seen the others repeat.
        for (const finding of report.findings)
            if (finding.kind === "flaky")
                await this.checkSteadiness(finding);
        const files = (await harnesses.measurement?.finish())?.files;
        const guide = this.executor.guide(monitor.signal);
        const [first] = [...[...this.judged.agreeing.values()].slice(-1), ...this.judged.failing.values()];
        if (!files || !guide || !first)
            return;
        try {
            // A process tells the lines of loading along with those of its first input.
            const known = { files, loaded: (await guide.trace([first])) ?? new Map() };
            // What fails goes first, since a cache would hide its lines afterwards.
            for (const finding of report.findings) {
                const { minimized_input: input, outcomes } = finding;
                if (input !== undefined && !outcomes.some(({ result }) => "fatal" in result))
                    this.traces.set(finding, await guide.trace([(0,execution/* encode */.lF)(input)]));
            }
            await this.findOtherCauses(guide, known);
            const inputs = this.unsteady.size > 0 ? [] : [...this.judged.agreeing.values()];
            const ran = await this.linesOf(inputs, guide, known);
            const { isUsedUp, total, sequences } = this.judged;
            this.agreement = {
                ...known,
                uncalled: this.judged.uncalled,
                answering: this.judged.answering,
                inputs: isUsedUp ? inputs.length : total,
                sequences: isUsedUp ? inputs.filter(({ input }) => (0,sequence/* classSequenceOf */.P6)(input)).length : sequences,
                ran,
            };
        }
        finally {
            await guide.close();
        }
    }
    /** Whether the revision gives the finding's input another result in a new process. */
    async checkSteadiness(finding) {
        const { against, settings } = this.session;
        const { minimized_input: input, outcomes, rerun_outcomes: rerun = [] } = finding;
        if (input === undefined)
            return;
        const again = [];
        const isCostly = outcomes.some(({ result }) => "fatal" in result);
        for (let round = 0; round < (isCostly ? 1 : NEW_PROCESSES); round++) {
            const seen = await this.executor.execute({ input }, { fresh: true });
            again.push(...[seen, ...(seen?.further ?? [])].flatMap((each) => each?.outcomes ?? []));
        }
        const olds = [...outcomes, ...rerun, ...again]
            .filter(({ implementation }) => implementation.startsWith(`${against?.name}/`))
            // A second call, or one by keyword, may well give another result than the first.
            .filter(({ way }) => wordsFor(way, input) === wordsFor(outcomes[0]?.way, input))
            .map(({ result }, at) => ({ implementation: String(at), result }));
        if ((0,comparison/* compareOutcomes */.j7)(olds, settings.rulesFor(finding.function)).groups.length > 1)
            this.unsteady.add(finding);
    }
    /**
     * Two changes can fail on inputs so alike that triage makes one finding of them. So a failing input that
     * runs none of the changes blamed so far is a finding too, as it is.
     */
    async findOtherCauses(guide, known) {
        const { session, executor, standings } = this;
        const runBy = (trace) => standings.filter((standing) => trace && standing.linesRun(known, trace).length > 0);
        const blamed = new Set([
            ...standings.filter(({ status }) => status === "differs"),
            ...[...this.traces.values()].flatMap(runBy),
        ]);
        const failing = [...this.judged.failing.values()].sort((a, b) => a.text.length - b.text.length);
        for (const encoded of (0,spread/* spread */.i)(failing, MOST_FAILING_TRACED)) {
            if (blamed.size === standings.length || this.unsteady.size > 0)
                return;
            const trace = await guide.trace([encoded]);
            const causes = runBy(trace);
            if (causes.length === 0 || causes.some((each) => blamed.has(each)))
                continue;
            const oracle = await (0,session_session/* oracleFor */.Ov)(session, executor.functionName, session.against);
            const judgement = oracle.judge(await executor.execute({ input: encoded.input }, { fresh: true }));
            if (judgement?.verdict !== "fails")
                continue;
            const finding = (0,session_finding/* unsavedFinding */.Oj)(session, executor.functionName, judgement, session.against);
            session.report.addFinding(finding);
            this.traces.set(finding, trace);
            await this.checkSteadiness(finding);
            for (const each of causes)
                blamed.add(each);
        }
    }
    /** It stops once it has seen every changed line that the turn is known to have reached. */
    async linesOf(inputs, guide, { files, loaded }) {
        let ran = new Map();
        const isToCome = ({ change }) => {
            const seen = new Set([...(loaded.get(change.path) ?? []), ...(ran.get(change.path) ?? [])]);
            const reached = files.get(change.path)?.reached;
            return executableLines(change, files).some((line) => reached?.has(line) && !seen.has(line));
        };
        const end = performance.now() + (this.session.plan.timeMs ?? 0) / 2;
        for (let at = 0; at < inputs.length; at += TRACED_TOGETHER) {
            const seen = await guide.trace(inputs.slice(at, at + TRACED_TOGETHER));
            ran = new Map([...(0,measurement/* unionOf */.Z6)([ran, seen])].map(([path, lines]) => [path, [...new Set(lines)]]));
            if (!seen || performance.now() > end || !this.standings.some(isToCome))
                break;
        }
        return ran;
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/source/source.ts + 7 modules
var source = __webpack_require__(425);
// EXTERNAL MODULE: ./core/commands/diff/recorded-samples.ts
var recorded_samples = __webpack_require__(8841);
// EXTERNAL MODULE: ./core/commands/diff/changes/relevance.ts
var relevance = __webpack_require__(410);
;// CONCATENATED MODULE: ./core/commands/diff/changes/turn-samples.ts
/** The samples of each turn: a route's recorded calls, in the order that suits the change whose turn it is. */




class TurnSamples {
    root;
    folders;
    written = new Map();
    constructor(root, folders) {
        this.root = root;
        this.folders = folders;
    }
    inputsFor({ change }, route) {
        const code = (0,relevance/* codeAround */.D)((0,source/* sourceText */.rI)((0,external_node_path_.resolve)(this.root, change.path)) ?? "", change.lines);
        return route.samples({ change, code });
    }
    /** Only a first turn runs them as they are, or slow code would never get past them. A finding ends a turn early. */
    of({ standing, route }, hasFailed) {
        const byRoute = this.written.get(standing) ?? new Map();
        this.written.set(standing, byRoute);
        const known = byRoute.get(route);
        if (known)
            return hasFailed ? { ...known, firstCase: 0 } : known;
        const inputs = this.inputsFor(standing, route);
        const file = inputs.length > 0 ? (0,recorded_samples.samplesFile)(this.folders.make("calls"), inputs) : undefined;
        byRoute.set(route, { file, firstCase: inputs.length });
        return { file, firstCase: 0 };
    }
}

;// CONCATENATED MODULE: ./core/commands/diff/changes/check-changes.ts
/**
 * `--changed`: every change since a revision, checked within one budget of time.
 *
 * 1. The changes are listed, and the project's tests run to record how it is called.
 * 2. routes.ts finds the public functions through which each change can be reached.
 * 3. schedule.ts deals out turns, and each turn is an ordinary comparison of one of those functions.
 * 4. The lines that its inputs ran say which changes a finding or an agreement is about (standing.ts).
 */




















const USUAL_TIME_MS = 120_000;
/** Of the budget: in all, and from their first call on. */
const SHARE_FOR_TESTS = { all: 0.7, calling: 0.3 };
/** With this many calls for each change, the tests that are further from it need not run. */
const ENOUGH_CALLS = 100;
/** A turn that is under way when the time ends may still report what it found. */
const GRACE_MS = 3000;
/** A shorter turn only draws: exploring starts more processes, to read the source and follow its lines. */
const LEAST_EXPLORING_MS = 1500;
const NOT_WITH_CHANGED = [
    "samples",
    "schema",
    "regex",
    "grammar",
    "input",
    "case",
    "was",
    "spread",
    "keep",
    "recorded",
];
/** Adds the changes to the report, with their findings. `paths` are all that it looks at, unless there are none. */
async function checkChanges(context, paths, flags, report) {
    const stray = NOT_WITH_CHANGED.find((key) => flags[key] !== undefined);
    if (stray)
        throw new errors/* UsageError */.eb(`--${stray} is for one target, so it cannot go with --changed. Leave one of them out.`);
    (0,session_session/* requireAllowances */.FH)(context);
    const plan = (0,config_plan/* planOf */.XC)(flags, config_plan/* USUAL_PLAN */.pY);
    const budgetMs = plan.timeMs ?? USUAL_TIME_MS;
    const end = performance.now() + budgetMs;
    const against = await (0,base/* baseOf */.b)(context, plan.against, flags.into);
    const commit = plan.shard && (await (0,git/* currentCommit */.Hg)(context, context.cwd));
    report.describeIfUnknown({ seed: plan.seed, shard: plan.shard, commit, against });
    if (plan.isSeedRandom)
        context.emit({ type: "seed-drawn", seed: plan.seed });
    const list = await (0,changes_list/* listChanges */.W)(context, against, paths);
    const { index, count } = plan.shard ?? { index: 1, count: 1 };
    const own = list.changes.filter(({ reason }) => !reason).filter((_, at) => at % count === index - 1);
    const folders = new temporary_folders/* TemporaryFolders */.v();
    const run = {
        context,
        flags,
        plan,
        against,
        report,
        folders,
        monitor: (0,session_session/* monitorOf */.Ky)(context, report),
        budgetMs,
        end,
    };
    let standings = [];
    let recording;
    try {
        recording = await check_changes_record(run, list, own);
        const routes = (0,changes_routes/* routesTo */.KB)({ ...list, changes: own }, recording.calls);
        standings = own.map((change) => new Standing(change, routes.get(change) ?? []));
        if (recording.problem && standings.some(({ routes }) => routes.length === 0))
            report.warn(recording.problem);
        return await (0,time_limit/* withTimeLimit */.B)(context.signal, end - performance.now() + GRACE_MS, (signal) => compare(run, standings, signal));
    }
    finally {
        const byChange = new Map(standings.map((standing) => [standing.change, standing]));
        const changes = list.changes.map((change) => {
            const standing = byChange.get(change) ?? new Standing(change, []);
            if (change.reason || own.includes(change))
                return standing.toReport(whyNot(standing, recording));
            return { ...standing.toReport("another shard has it"), elsewhere: true };
        });
        report.describe({ changes });
        const left = folders.remove();
        if (left)
            report.warn(`could not remove the temporary folder ${left}. Delete it by hand.`);
    }
}
function whyNot({ routes }, recording) {
    if (routes.length > 0 || !recording)
        return "the run ended before its turn; see --time";
    return recording.problem
        ? "no call of the tests was recorded, and no function that reaches it has types; see --tests"
        : "no test reaches it through a public function, and none that reaches it has types";
}
async function check_changes_record(run, list, changes) {
    const { context, flags, against, monitor, folders, budgetMs } = run;
    if (changes.length === 0)
        return { calls: [] };
    return (0,record/* recordTests */.R)({
        context,
        root: context.cwd,
        against,
        command: typeof flags.tests === "string" ? flags.tests : undefined,
        changedTests: list.changedTests,
        near: [...new Set(changes.map(({ path }) => path))],
        isEnough(calls) {
            const usable = calls.filter(({ target }) => list.isPublic(target));
            return changes.every((change) => usable.filter((call) => (0,changes_routes/* reaches */.O6)({ ...call, revision: "before" }, change)).length >= ENOUGH_CALLS);
        },
        timeMs: SHARE_FOR_TESTS.all * budgetMs,
        callingMs: SHARE_FOR_TESTS.calling * budgetMs,
        allow: context.allow ?? [],
        monitor,
        newFolder: () => folders.make("tests"),
    });
}
/** `signal` also ends the turns that are under way when the time is up. */
async function compare(run, standings, signal) {
    const { context, plan, against, report, monitor, folders, budgetMs, end } = run;
    const preparations = new open_preparations/* Preparations */.z(context, monitor, () => folders.make("diff"));
    const schedule = new Schedule(standings, budgetMs, plan.jobs);
    const routes = [...new Set(standings.flatMap(({ routes }) => routes))];
    const names = namesOf(routes);
    const samples = new TurnSamples(context.cwd, folders);
    const hasEnded = () => signal.aborted || (plan.failFast && report.findings.length > 0);
    const activity = {
        activity: "checking",
        subject: `the changes since ${against.name}`,
        done: () => standings.length - schedule.unsettled.length,
        total: standings.length,
        deadline: end,
    };
    const turns = await monitor.during(activity, () => search({
        standings,
        jobs: plan.jobs,
        schedule,
        leftMs: () => (hasEnded() ? undefined : end - performance.now()),
        take(turn, hasFailed) {
            const { file, firstCase } = samples.of(turn, hasFailed);
            const request = requestFor(run, names.get(turn.route), turn, file, hasFailed);
            return takeTurn({ ...context, signal, emit: () => undefined }, request, { against, preparations, firstCase, path: turn.standing.change.path }, standings);
        },
        onFinding: (finding) => report.addAnnounced(finding),
    }));
    gather(report, turns);
    return routes.flatMap((route) => {
        const user = standings.find((standing) => standing.toReport("").through?.[0] === route.target);
        const name = names.get(route);
        return user ? { name, route, against, samples: () => samples.inputsFor(user, route) } : [];
    });
}
/** A function's own name, unless two have it. */
function namesOf(routes) {
    const names = routes.map(({ target }) => (0,diff_names/* nameOf */.V)((0,diff_names/* targetsOf */.Q)([target]).values()));
    const isShared = (name) => names.indexOf(name) !== names.lastIndexOf(name);
    return new Map(routes.map((route, at) => [route, isShared(names[at]) ? route.target : names[at]]));
}
function requestFor({ flags, plan, against }, name, turn, samples, hasFailed) {
    const { route, round, timeMs } = turn;
    const { timeout, assume, rule, ignoreTypes, cases } = flags;
    const explores = timeMs >= LEAST_EXPLORING_MS;
    return {
        name,
        operands: [route.target.replace(/^-/, "./-")],
        targets: (0,diff_names/* targetsOf */.Q)([route.target]),
        flags: {
            ...{ timeout, assume, rule, ignoreTypes, cases },
            against: against.commit,
            was: route.oldTarget,
            recorded: true,
            samples: samples === undefined ? undefined : [samples],
            seed: String(BigInt.asUintN(64, plan.seed + BigInt(round))),
            time: `${timeMs}ms`,
            explore: flags.explore ?? cases ?? String(explores ? settings/* UNTIL_TIME_ENDS */.s3 : 0),
            steer: explores,
            jobs: "1",
            coverage: true,
            failFast: !hasFailed,
        },
    };
}
/** The counts, lines and containment of all the turns. Their errors are the reasons of their changes. */
function gather(report, turns) {
    const summaries = turns.flatMap(({ functions }) => functions);
    for (const summary of (0,merge_function/* combineBy */.h)(summaries, ({ name }) => name, merge_function/* mergeFunction */.r)) {
        const omitted = { findings: 0, cases: 0 };
        report.addSummary({
            ...summary,
            cut_short: undefined,
            omitted,
            unexplained: 0,
            unexplained_repro: undefined,
        });
    }
    const held = turns.flatMap(({ containment = [] }) => containment);
    report.describeIfUnknown({
        coverage: (0,summarize/* mergeCoverage */.P)(turns.filter(({ coverage }) => coverage?.files.length)),
    });
    report.addContainment((0,merge_function/* combineBy */.h)(held, (each) => each.function, ([first]) => first));
}


/***/ }),

/***/ 9074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Et: () => (/* binding */ momentOf),
/* harmony export */   F5: () => (/* binding */ LOADING),
/* harmony export */   Tz: () => (/* binding */ wayAt)
/* harmony export */ });
const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
const YEARS = { first: 2025, count: 12 };
/** While a module loads. It comes before the moments of calls, but for those near a date in the input. */
const LOADING = [Date.UTC(YEARS.first - 1, 10, 5, 2, 7, 11, 130) * 1000 + 250, 1];
const DATE = /"((?:19[7-9]|20\d)\d-\d\d-\d\d)(?:[T ](\d\d:\d\d:\d\d(?:\.\d+)?)(Z|[+-]\d\d:\d\d)?)?"/;
const EPOCH = /(?<![\d.])(?:1[5-9]|20)\d{8}(\d{3})?(?!\d)/;
const SPANS = [0, SECOND, MINUTE, HOUR, DAY, 7 * DAY, 30 * DAY, 365 * DAY];
/** Each bit of the result depends on every bit of the number. */
function mixed(number) {
    let bits = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
}
/** `text` is the input as JSON. Each `turn` gives it another moment. */
function momentOf(text, turn = 0) {
    // FNV-1a, since to set up one of Node's hashes costs more than many a call.
    let hash = 0x811c9dc5 ^ turn;
    for (let at = 0; at < text.length; at++)
        hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    const below = (at, limit) => mixed(mixed(hash) + at) % limit;
    const seed = below(0, 2 ** 32);
    // Not a whole millisecond, where code that divides a float and code that divides an integer may round apart.
    const fraction = 100 + below(1, 800);
    // Code that is given a time mostly asks how far that is from now.
    const named = below(2, 4) > 0 ? timeIn(text) : Number.NaN;
    if (!Number.isNaN(named)) {
        const span = SPANS[below(3, SPANS.length)] * (below(4, 2) ? 1 : -1);
        const isExact = below(5, 2) === 0;
        return [
            isExact
                ? (named + span) * 1000
                : (named + Math.round((span * below(6, 3000)) / 1000)) * 1000 + fraction,
            seed,
        ];
    }
    const [year, month] = [YEARS.first + below(3, YEARS.count), below(4, 12)];
    const days = [
        Date.UTC(year, month, 1 + below(5, 31)),
        Date.UTC(year, month, 1 + below(5, 31)),
        // The day 0 is the last of the month before.
        Date.UTC(year, month, below(5, 2)),
        [Date.UTC(year, 0, below(5, 2)), Date.UTC(2028 + 4 * below(5, 3), 1, 29)][month % 2],
    ];
    return [(days[below(6, days.length)] + below(7, DAY)) * 1000 + fraction, seed];
}
function wayAt([microseconds]) {
    return { type: "at_moment", parameters: [new Date(microseconds / 1000).toISOString()] };
}
/** The first date or Unix time that it holds, in milliseconds. NaN if it has none. */
function timeIn(text) {
    const [, day, time = "00:00:00", zone = "Z"] = DATE.exec(text) ?? [];
    if (day)
        return Date.parse(`${day}T${time}${zone}`);
    const [digits, milliseconds] = EPOCH.exec(text) ?? [];
    return Number(digits) * (milliseconds ? 1 : SECOND);
}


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
