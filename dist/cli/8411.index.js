export const id = 8411;
export const ids = [8411];
export const modules = {

/***/ 2362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   shrink: () => (/* binding */ shrink)
/* harmony export */ });
/* harmony import */ var _execute_execution_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5826);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9479);
/* harmony import */ var _session_arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9551);
/* harmony import */ var _session_campaigns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5327);
/* harmony import */ var _session_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7236);
/* harmony import */ var _session_judge_again_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8497);
/* harmony import */ var _session_session_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5589);
/* harmony import */ var _triage_triage_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1132);








/** Generated cases that show what passes, for the finding's condition. They run only where cases are batched. */
const EVIDENCE_CASES = 300;
/** `shrink`: makes a saved finding of an input that the user already has. */
function shrink(context, flags) {
    return (0,_session_session_js__WEBPACK_IMPORTED_MODULE_6__.withSession)("shrink", context, { coverage: false, ...flags }, async (session) => {
        const { plan, report } = session;
        const [name, ...more] = plan.functions;
        if (name === undefined || more.length > 0 || flags.input === undefined)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("give one --function and an --input: polyform shrink --function NAME --input JSON");
        const input = (0,_session_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .parseArgument */ .p)(session.context, "--input", flags.input);
        const judgement = await (0,_session_judge_again_js__WEBPACK_IMPORTED_MODULE_5__/* .judgeGiven */ .NQ)(session, name, input);
        if (judgement.verdict !== "fails")
            return;
        const parts = { ...(await (0,_session_campaigns_js__WEBPACK_IMPORTED_MODULE_3__/* .triagePartsFor */ .EL)(session, name)), isGiven: true };
        const triage = new _triage_triage_js__WEBPACK_IMPORTED_MODULE_7__/* .Triage */ .T(parts);
        try {
            await triage.consider({ input }, judgement);
            await gatherEvidence(parts, triage);
            await triage.settle();
        }
        finally {
            const { findings, unexplained } = triage.close({ cases: 0, inputs: 0 });
            for (const triaged of findings)
                report.addFinding((0,_session_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .findingOf */ .hD)(triaged, session));
            const note = "Shrinking it led only to other causes.";
            if (unexplained.cases > 0)
                report.addFinding((0,_session_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .unsavedFinding */ .Oj)(session, name, judgement, session.against, note));
        }
    });
}
/** Tells triage of the generated cases that pass. Those that fail are for `fuzz` to find. */
async function gatherEvidence({ executor, oracle, monitor, seed }, triage) {
    if (!executor.pacing.batchesCases)
        return;
    const cases = Array.from({ length: EVIDENCE_CASES }, (_, caseNumber) => caseNumber);
    for (const execution of await executor.generate(seed, cases, monitor.signal)) {
        const judgement = (0,_execute_execution_js__WEBPACK_IMPORTED_MODULE_0__/* .isAnswered */ .Qy)(execution) ? oracle.judge(execution) : undefined;
        if (judgement?.verdict === "agrees")
            triage.notePassing(judgement, false);
    }
}


/***/ }),

/***/ 9234:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SZ: () => (/* binding */ BYTE_SEQUENCES),
/* harmony export */   Sx: () => (/* binding */ SYNTAX),
/* harmony export */   T0: () => (/* binding */ PUNCTUATION),
/* harmony export */   TS: () => (/* binding */ ONE_OF_EACH),
/* harmony export */   VH: () => (/* binding */ CONTROLS),
/* harmony export */   XE: () => (/* binding */ WHITE_SPACE),
/* harmony export */   e1: () => (/* binding */ SURROGATES),
/* harmony export */   i0: () => (/* binding */ EDGE_BYTES),
/* harmony export */   k5: () => (/* binding */ UNICODE),
/* harmony export */   s: () => (/* binding */ ALPHANUMERIC),
/* harmony export */   uA: () => (/* binding */ BRACKETS),
/* harmony export */   xW: () => (/* binding */ RESERVED)
/* harmony export */ });
/** Text and bytes that programs of every kind tend to treat differently. */
const PUNCTUATION = " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~\t\n\r";
const ALPHANUMERIC = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const BRACKETS = ["()", "[]", "{}", "<>", '""', "''", "  "];
const UNICODE = [
    // Controls, and what some count as space or the end of a line.
    ..."\0\x01\b\v\f\x1b\x1c\x1f\x7f\x80\x85\xa0\xad\u1680\u2003\u2028\u2029\u3000",
    // Invisible: zero widths, direction, a combining accent, the byte-order mark.
    ..."\u200b\u200d\u202e\u0301\ufeff",
    // Their other case has another length, or is ASCII.
    ..."ßİıſ\u212aǅΣς\ufb01",
    // Digits and letters outside ASCII.
    ..."٣²½１Ａ．éÿ中",
    // The edges of each encoded length, and of the surrogates.
    ..."\u0100\u07ff\u0800\ud7ff\ue000\ufffd\ufffe\uffff\u{10000}\u{1f600}\u{10ffff}",
];
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => String.fromCodePoint(from + i));
/** Libraries disagree on which of these are white space. */
const WHITE_SPACE = [
    ..."\t\n\v\f\r \x85\xa0\u1680\u180e\u2028\u2029\u202f\u205f\u3000\ufeff",
    ...range(0x1c, 0x1f),
    ...range(0x2000, 0x200b),
];
const CONTROLS = [...range(0, 0x1f), "\x7f"];
/** NUL, a character of each longer UTF-8 length, and the byte-order mark. */
const ONE_OF_EACH = [..."\0é中\u{1f600}\ufeff"];
const SURROGATES = ["\ud800", "\udbff", "\udc00", "\udfff", "\ude00\ud83d"];
/** Names that host languages reserve. */
const RESERVED = ["__proto__", "constructor", "toString", "length"];
/** Literals, escapes and separators that many formats share. */
const SYNTAX = [
    ..."true false null NaN Infinity inf nan -0 0x1f 0o7 0b1 1e3 1E-2 1_0 .5 1. 00".split(" "),
    ...RESERVED,
    ...String.raw `\\ \" \' \n \0 \x41 \u0041 \u0000 \ud800 \ud83d\ude00`.split(" "),
    ..."%00 %25 %2F %2e %80 %ff %C3%A9 &amp; &#65; &#x41;".split(" "),
    ...`.. ../ ./ // /* */ -- :: == ** "" '' [] {} ()`.split(" "),
    "\r\n",
    "\n\n",
];
const EDGE_BYTES = [
    0, 0, 1, 2, 0x0a, 0x0d, 0x10, 0x1f, 0x20, 0x3f, 0x40, 0x7e, 0x7f, 0x80, 0x81, 0xbf, 0xc0, 0xfe, 0xff, 0xff,
];
/** One character for each byte. */
const BYTE_SEQUENCES = [
    // UTF-8 that is overlong, a surrogate, out of range or cut short.
    ...["c080", "c1bf", "e08080", "e09fbf", "f0808080", "f08fbfbf", "eda080", "edbfbf", "eda0bdedb880"],
    ...["f4908080", "f5808080", "f888808080", "c2", "e282", "f09f98"],
    // Byte-order marks, and UTF-16 surrogates in both orders.
    ...["efbbbf", "fffe", "feff", "d800", "00d8", "dc00", "00dc"],
    // Floats: infinity, NaN and negative zero.
    ...["7f800000", "7fc00000", "80000000", "7ff0000000000000", "7ff8000000000000", "8000000000000000"],
].map((hex) => Buffer.from(hex, "hex").toString("latin1"));


/***/ }),

/***/ 5612:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ unitsOf),
/* harmony export */   Dq: () => (/* binding */ characterCount),
/* harmony export */   q$: () => (/* binding */ lengthIn),
/* harmony export */   wZ: () => (/* binding */ isSequence)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6826);
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4445);
/** The ways in which a number in an input may state the length of a string or an array beside it. */


const ASTRAL = /[\u{10000}-\u{10ffff}]/u;
const isSequence = (value) => typeof value === "string" || (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value);
/** Counts code points. */
function characterCount(text) {
    if (!ASTRAL.test(text))
        return text.length;
    let length = 0;
    for (let at = 0; at < text.length; at += text.codePointAt(at) > 0xffff ? 2 : 1)
        length++;
    return length;
}
/** An array's length is its number of items, in any unit. Undefined unless the value is a sequence. */
function lengthIn(unit, value) {
    if (typeof value !== "string")
        return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value) ? value.length : undefined;
    if (unit === "characters")
        return characterCount(value);
    if (unit === "utf-8")
        return Buffer.byteLength(value);
    return unit === "utf-16" ? value.length : value.length >> 1;
}
/** The units worth telling apart for this value, likeliest first. */
function unitsOf(value) {
    if (typeof value !== "string")
        return ["characters"];
    if (Buffer.byteLength(value) === value.length)
        return (0,_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .isHex */ .qv)(value) ? ["characters", "hex pairs"] : ["characters"];
    return ASTRAL.test(value) ? ["characters", "utf-8", "utf-16"] : ["characters", "utf-8"];
}


/***/ }),

/***/ 3190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ Random)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** After so many, seeds that differ in one bit give unrelated choices. */
const MIXING_ROUNDS = 15;
/** Seeded random choices: the sfc32 generator, which needs only 32-bit arithmetic. */
class Random {
    state = new Int32Array(4);
    /** Four numbers are the quicker seed, since a text is hashed. */
    constructor(seed) {
        if (typeof seed === "string")
            this.reseed(seed);
        else {
            this.state.set(seed);
            for (let round = 0; round < MIXING_ROUNDS; round++)
                this.fraction();
        }
    }
    /** From here on, it makes the choices of a new one with this seed. */
    reseed(seed) {
        const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(seed).digest();
        this.state.set([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
    }
    /** One that makes the same choices from here on. */
    fork() {
        const copy = new Random([0, 0, 0, 0]);
        copy.state.set(this.state);
        return copy;
    }
    /** From 0 up to, but not including, 1. */
    fraction() {
        const { state } = this;
        const b = state[1];
        const c = state[2];
        const counter = state[3];
        const result = (state[0] + b + counter) | 0;
        state[0] = b ^ (b >>> 9);
        state[1] = c + (c << 3);
        state[2] = ((c << 21) | (c >>> 11)) + result;
        state[3] = counter + 1;
        return (result >>> 0) / 2 ** 32;
    }
    /** From 0 to `limit` - 1. */
    below(limit) {
        return Math.floor(this.fraction() * limit);
    }
    oneIn(odds) {
        return this.fraction() * odds < 1;
    }
    /** `items` must not be empty. */
    pick(items) {
        return items[this.below(items.length)];
    }
    /** From 1 to `max`. Each doubling is about half as likely as the one before. */
    small(max) {
        return Math.max(1, Math.floor(1 / (1 - this.fraction() * (1 - 1 / (max + 1)))));
    }
}


/***/ }),

/***/ 5710:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ spread)
/* harmony export */ });
/** At most `limit` items, evenly spaced. */
function spread(items, limit) {
    if (items.length <= limit)
        return items;
    return Array.from({ length: limit }, (_, i) => items[Math.floor((i * items.length) / limit)]);
}


/***/ }),

/***/ 9278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ areTuples)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6826);

/**
 * Whether the positions of these arrays have meanings of their own, as in a list of arguments: they
 * are short, mix types, and have one length or always start with the same type.
 *
 * A long array of mixed types is more likely a list of anything. Several arrays that agree are better
 * evidence than one, so a caller that has several can afford a larger `longest`.
 */
function areTuples(arrays, longest) {
    if (arrays.some((items) => items.length === 0 || items.length > longest))
        return false;
    const types = arrays.map((items) => items.map(_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .typeOf */ .QP));
    if (!types.some((row) => new Set(row).size > 1))
        return false;
    return (types.every((row) => row.length === types[0]?.length) || types.every((row) => row[0] === types[0]?.[0]));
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
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9479);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1680);
/* harmony import */ var _revision_trees_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4049);
/* harmony import */ var _temporary_folders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7808);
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

/***/ 5327:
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
var execute_execution = __webpack_require__(5826);
// EXTERNAL MODULE: ./core/fuzz/advice.ts
var advice = __webpack_require__(6250);
// EXTERNAL MODULE: ./core/model/duration.ts
var duration = __webpack_require__(9900);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/report.ts + 1 modules
var model_report = __webpack_require__(2052);
// EXTERNAL MODULE: ./core/report/wording.ts
var wording = __webpack_require__(8615);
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
var session_arguments = __webpack_require__(9551);
// EXTERNAL MODULE: ./core/session/choose-functions.ts
var choose_functions = __webpack_require__(4882);
// EXTERNAL MODULE: ./core/session/finding.ts + 1 modules
var finding = __webpack_require__(7236);
// EXTERNAL MODULE: ./core/session/session.ts + 1 modules
var session_session = __webpack_require__(5589);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/execute/changes.ts
var execute_changes = __webpack_require__(6245);
// EXTERNAL MODULE: ./core/execute/git.ts
var git = __webpack_require__(1680);
// EXTERNAL MODULE: ./core/secrets/ignored.ts
var ignored = __webpack_require__(9252);
// EXTERNAL MODULE: ./core/source/words.ts
var words = __webpack_require__(2349);
// EXTERNAL MODULE: ./core/session/changed-lines.ts
var changed_lines = __webpack_require__(8405);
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
    const { witnessesOf } = await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(3065), __webpack_require__.e(9135)]).then(__webpack_require__.bind(__webpack_require__, 4386));
    const witnesses = witnessesOf(changed.map(({ pattern }) => pattern));
    return [...witnesses.map((value) => ({ ...first, value, pattern: undefined })), ...placed];
}

;// CONCATENATED MODULE: ./core/session/campaigns.ts











/** Half of the core, which loads while the harness starts. */
const loadCampaign = () => Promise.all(/* import() */[__webpack_require__.e(7709), __webpack_require__.e(9417), __webpack_require__.e(1132), __webpack_require__.e(2432), __webpack_require__.e(3466)]).then(__webpack_require__.bind(__webpack_require__, 3466));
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

/***/ 8405:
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


/***/ })

};
