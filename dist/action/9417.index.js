export const id = 9417;
export const ids = [9417];
export const modules = {

/***/ 8606:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ shrink)
});

// EXTERNAL MODULE: ./core/domain/numbers.ts
var domain_numbers = __webpack_require__(68375);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(16826);
// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(10599);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./core/shrink/fingerprint.ts


const LONGEST_KEPT = 128;
const BUFFER = 1 << 14;
/** A short text that is the same only for values that print alike. A large value is never printed whole. */
function fingerprint(root) {
    let hash;
    let text = "";
    const flush = () => {
        // UTF-8 would turn every lone surrogate into the same character.
        hash = (hash ?? (0,external_node_crypto_.createHash)("sha256")).update(text, "utf16le");
        text = "";
        return hash;
    };
    const write = (value) => {
        if (value instanceof json_value/* JsonNumber */.WP)
            text += `${value.text},`;
        else if (typeof value === "string")
            text += `"${value.length}:${value}`;
        else if ((0,json_value/* isArray */.cy)(value)) {
            text += `[${value.length}:`;
            for (const item of value)
                write(item);
        }
        else if (value instanceof json_value/* JsonObject */.Y5) {
            text += `{${value.members.length}:`;
            for (const [key, item] of value.members) {
                write(key);
                write(item);
            }
        }
        else
            text += value;
        if (text.length > BUFFER)
            flush();
    };
    write(root);
    return hash || text.length > LONGEST_KEPT ? `#${flush().digest("base64")}` : text;
}

// EXTERNAL MODULE: ./core/domain/lengths.ts
var lengths = __webpack_require__(25612);
// EXTERNAL MODULE: ./core/json/decimal.ts
var json_decimal = __webpack_require__(584);
;// CONCATENATED MODULE: ./core/shrink/alphabet.ts

/**
 * ASCII from plainest to least plain. What a person reads at a glance comes before what has to be
 * escaped. Digits keep their order, so that a number inside a string gets simpler as it gets smaller.
 */
const DIGITS = "0123456789";
const LOWER = "abcdefghijklmnopqrstuvwxyz";
const UPPER = LOWER.toUpperCase();
const MARKS = "-./,_+ %:[]!*\"'\\(){}?=&#@<>;|^~$`\n\t\r";
const CONTROLS = String.fromCharCode(...Array(128).keys()).replace(/[ -~\n\t\r]/g, "");
const ASCII = DIGITS + LOWER + UPPER + MARKS + CONTROLS;
const RANKS = Array.from({ length: 128 }, (_, code) => ASCII.indexOf(String.fromCharCode(code)));
/** Lower is plainer. Beyond ASCII it is the code point itself. */
function rankOf(codePoint) {
    return RANKS[codePoint] ?? codePoint;
}
function isPlainer(a, b) {
    return rankOf(a.codePointAt(0) ?? 0) < rankOf(b.codePointAt(0) ?? 0);
}
const LONGEST_SPLIT = 4096;
/** Indexable by code point, except that a long string is not worth copying and stays in code units. */
function charactersOf(text) {
    return text.length <= LONGEST_SPLIT && (0,lengths/* characterCount */.Dq)(text) < text.length ? [...text] : text;
}
/** The offset in `text` of a position in `charactersOf(text)`. It never splits a surrogate pair. */
function offsetOf(text, position) {
    const characters = charactersOf(text);
    if (typeof characters !== "string")
        return characters.slice(0, position).join("").length;
    return (text.codePointAt(position - 1) ?? 0) > 0xffff ? position - 1 : position;
}

;// CONCATENATED MODULE: ./core/shrink/order.ts




/**
 * Negative if `a` is simpler than `b`, and zero only if they print alike. Simpler is: fewer values,
 * shorter strings and keys, fewer and simpler numbers, plainer characters, and last a fixed order of
 * whatever is left. No chain of ever simpler values is endless, which is why shrinking ends.
 */
function compareSimplicity(a, b) {
    const x = { values: 0, numbers: [], texts: [] };
    const y = { values: 0, numbers: [], texts: [] };
    listDifferences(a, b, x, y);
    return (x.values - y.values ||
        totalLength(x.texts) - totalLength(y.texts) ||
        compareBags(x.numbers.map(weigh), y.numbers.map(weigh), compareWeights) ||
        compareBags(beyondAscii(x.texts), beyondAscii(y.texts), (p, q) => p - q) ||
        compareInOrder(a, b));
}
// What two values share cannot change the result, and a candidate shares nearly all of its origin.
function listDifferences(a, b, x, y) {
    if (a === b || (a instanceof json_value/* JsonNumber */.WP && b instanceof json_value/* JsonNumber */.WP && a.text === b.text))
        return;
    if ((0,json_value/* isArray */.cy)(a) && (0,json_value/* isArray */.cy)(b) && a.length === b.length) {
        for (let i = 0; i < a.length; i++)
            listDifferences(a[i], b[i], x, y);
    }
    else if (a instanceof json_value/* JsonObject */.Y5 && b instanceof json_value/* JsonObject */.Y5 && a.members.length === b.members.length) {
        for (const [i, [key, item]] of a.members.entries()) {
            const [otherKey, other] = b.members[i];
            listDifferences(key, otherKey, x, y);
            listDifferences(item, other, x, y);
        }
    }
    else {
        listAll(a, x);
        listAll(b, y);
    }
}
function listAll(value, into) {
    into.values++;
    if (value instanceof json_value/* JsonNumber */.WP)
        into.numbers.push(value);
    else if (typeof value === "string")
        into.texts.push(value);
    else if ((0,json_value/* isArray */.cy)(value))
        for (const item of value)
            listAll(item, into);
    else if (value instanceof json_value/* JsonObject */.Y5) {
        for (const [key, item] of value.members) {
            into.texts.push(key);
            listAll(item, into);
        }
    }
}
/** Values plus characters: roughly what it costs to copy, print or send. */
function sizeOf(value) {
    if (typeof value === "string")
        return 1 + value.length;
    let size = 1;
    if ((0,json_value/* isArray */.cy)(value))
        for (const item of value)
            size += sizeOf(item);
    else if (value instanceof json_value/* JsonObject */.Y5)
        for (const [key, item] of value.members)
            size += key.length + sizeOf(item);
    return size;
}
function totalLength(texts) {
    return texts.reduce((sum, text) => sum + (0,lengths/* characterCount */.Dq)(text), 0);
}
function beyondAscii(texts) {
    const codes = [];
    for (const text of texts) {
        for (const [run] of text.matchAll(/[\u0080-\uffff]+/g)) {
            for (const character of run)
                codes.push(character.codePointAt(0));
        }
    }
    return codes;
}
/** The smaller bag, or else the one whose smallest differing element is smaller. */
function compareBags(a, b, compare) {
    if (a.length !== b.length)
        return a.length - b.length;
    a.sort(compare);
    b.sort(compare);
    for (let i = 0; i < a.length; i++) {
        const order = compare(a[i], b[i]);
        if (order !== 0)
            return order;
    }
    return 0;
}
const ZERO = { decimals: 0, magnitude: -Infinity, digits: "" };
function weigh(number) {
    const { text } = number;
    if (text === "0")
        return ZERO;
    if (/^[1-9](\d*[1-9])?$/.test(text))
        return { decimals: 0, magnitude: text.length, digits: text };
    const decimal = (0,json_decimal/* decimalOf */.Bc)(number);
    if (!decimal)
        return { decimals: Infinity, magnitude: text === "NaN" ? 1 : 0, digits: "" };
    const { digits, exponent } = decimal;
    if (digits === "")
        return ZERO;
    return { decimals: exponent < 0n ? -exponent : 0, magnitude: exponent + BigInt(digits.length), digits };
}
function ascending(a, b) {
    return a < b ? -1 : a > b ? 1 : 0;
}
function compareWeights(a, b) {
    return (ascending(a.decimals, b.decimals) || ascending(a.magnitude, b.magnitude) || ascending(a.digits, b.digits));
}
function rankOfType(value) {
    if (value === null)
        return 0;
    if (typeof value === "boolean")
        return value ? 2 : 1;
    if (value instanceof json_value/* JsonNumber */.WP)
        return 3;
    if (typeof value === "string")
        return 4;
    return (0,json_value/* isArray */.cy)(value) ? 5 : 6;
}
/** The tie-break: whichever has the simpler part at the first position where they differ. */
function compareInOrder(a, b) {
    if (a === b)
        return 0;
    if (a instanceof json_value/* JsonNumber */.WP && b instanceof json_value/* JsonNumber */.WP)
        return compareNumbers(a, b);
    if (typeof a === "string" && typeof b === "string")
        return compareTexts(a, b);
    const [x, y] = [(0,json_value/* childrenOf */.LU)(a), (0,json_value/* childrenOf */.LU)(b)];
    let order = rankOfType(a) - rankOfType(b) || x.length - y.length;
    for (let i = 0; order === 0 && i < x.length; i++) {
        if (a instanceof json_value/* JsonObject */.Y5 && b instanceof json_value/* JsonObject */.Y5) {
            order = compareTexts(a.members[i]?.[0] ?? "", b.members[i]?.[0] ?? "");
        }
        order ||= compareInOrder(x[i], y[i]);
    }
    return order;
}
function compareNumbers(a, b) {
    if (a.text === b.text)
        return 0;
    return (compareWeights(weigh(a), weigh(b)) ||
        Number(a.text.startsWith("-")) - Number(b.text.startsWith("-")) ||
        a.text.length - b.text.length ||
        ascending(a.text, b.text));
}
function compareTexts(a, b) {
    if (a === b)
        return 0;
    if (a.length !== b.length)
        return a.length - b.length;
    let at = 0;
    while (a.charCodeAt(at) === b.charCodeAt(at))
        at++;
    return rankOf(a.charCodeAt(at)) - rankOf(b.charCodeAt(at));
}

// EXTERNAL MODULE: ./core/domain/tuples.ts
var tuples = __webpack_require__(89278);
// EXTERNAL MODULE: ./core/json/pointer.ts
var pointer = __webpack_require__(17026);
;// CONCATENATED MODULE: ./core/shrink/site.ts



function isContainer(value) {
    return (0,json_value/* isArray */.cy)(value) || value instanceof json_value/* JsonObject */.Y5;
}
function childAt(value, index) {
    return value instanceof json_value/* JsonObject */.Y5 ? value.members[index]?.[1] : (0,json_value/* isArray */.cy)(value) ? value[index] : undefined;
}
/** A position in a value that keeps changing. It always reads what is there now. */
class Site {
    source;
    read;
    parent;
    index;
    field;
    depth;
    readIn;
    constructor(source, read = source.best, parent, index = 0, 
    /** Names its field, the sites that probably share its type: the nearest key, and the arrays below it. */
    field = "") {
        this.source = source;
        this.read = read;
        this.parent = parent;
        this.index = index;
        this.field = field;
        this.readIn = source.best;
        this.depth = parent ? parent.depth + 1 : 0;
    }
    /** Null once the position is gone. */
    get value() {
        if (this.readIn !== this.source.best) {
            this.read = this.parent ? (childAt(this.parent.value, this.index) ?? null) : this.source.best;
            this.readIn = this.source.best;
        }
        return this.read;
    }
    /** What another whole value has at this position. */
    valueIn(whole) {
        return this.parent ? childAt(this.parent.valueIn(whole) ?? null, this.index) : whole;
    }
    /** Undefined unless the site is a member of an object. */
    get key() {
        const parent = this.parent?.value;
        return parent instanceof json_value/* JsonObject */.Y5 ? parent.members[this.index]?.[0] : undefined;
    }
    /** What the domain says of the value that is here now. */
    get declared() {
        const { parent, source } = this;
        if (!parent || !source.domain?.declared)
            return source.domain?.declared;
        const { key } = this;
        return key === undefined ? parent.declared?.item?.(this.index) : parent.declared?.member?.(key);
    }
    get isTuple() {
        return (0,json_value/* isArray */.cy)(this.value) && (this.declared?.tuple ?? looksLikeTuple(this.value));
    }
    get pointer() {
        return this.parent ? this.parent.pointer + (0,pointer/* printPointer */.Vs)([this.key ?? this.index]) : "";
    }
    /** Sites from different walks are different objects. */
    is(other) {
        if (this === other)
            return true;
        if (this.index !== other?.index || this.depth !== other.depth)
            return false;
        return this.parent ? this.parent.is(other.parent) : !other.parent;
    }
    isInside(other) {
        for (let above = this.parent; above; above = above.parent)
            if (above.is(other))
                return true;
        return false;
    }
    *children(wanted = () => true) {
        // Two levels tell a table from its rows, and let all the deeper nodes of a tree learn together.
        const itemField = this.field.endsWith("[][]") ? this.field : `${this.field}[]`;
        for (let index = 0;; index++) {
            const { value } = this;
            const child = childAt(value, index);
            if (child === undefined)
                return;
            if (!wanted(child))
                continue;
            let field = value instanceof json_value/* JsonObject */.Y5 ? `.${value.members[index]?.[0]}` : itemField;
            if (!isContainer(child) && this.isTuple)
                field = `${this.field}[${index}]`;
            yield new Site(this.source, child, this, index, field);
        }
    }
    /** This site and those below it, outermost first. The caller may edit each before the walk enters it. */
    *walk(wanted = () => true) {
        if (wanted(this.value))
            yield this;
        const queue = [this];
        for (const parent of queue) {
            for (const site of parent.children((value) => isContainer(value) || wanted(value))) {
                if (wanted(site.value))
                    yield site;
                if (isContainer(site.value))
                    queue.push(site);
            }
        }
    }
}
/** The shrinker has only the one array to judge by, so it trusts only a very short one. */
const LONGEST_TUPLE = 4;
function looksLikeTuple(value) {
    return (0,json_value/* isArray */.cy)(value) && (0,tuples/* areTuples */.w)([value], LONGEST_TUPLE);
}
/** Makes all the edits in one copy, which shares every untouched part with `root`. */
function applyEdits(root, edits) {
    const top = { changes: [] };
    const plans = new Map();
    const planFor = (site) => {
        if (!site.parent)
            return top;
        const above = plans.get(site.parent) ?? planFor(site.parent);
        plans.set(site.parent, above);
        above.below ??= new Map();
        const plan = above.below.get(site.index) ?? { changes: [] };
        above.below.set(site.index, plan);
        return plan;
    };
    for (const [site, change] of edits)
        planFor(site).changes.push(change);
    return carryOut(root, top);
}
function carryOut(value, { changes, below }) {
    let result = value;
    if (below && (0,json_value/* isArray */.cy)(value)) {
        const items = value.slice();
        for (const [i, plan] of below)
            if (i < items.length)
                items[i] = carryOut(items[i], plan);
        result = items;
    }
    else if (below && value instanceof json_value/* JsonObject */.Y5) {
        const members = value.members.slice();
        for (const [i, plan] of below) {
            const member = members[i];
            if (member)
                members[i] = [member[0], carryOut(member[1], plan)];
        }
        result = new json_value/* JsonObject */.Y5(members);
    }
    for (const change of changes)
        result = typeof change === "function" ? change(result) : change;
    return result;
}

;// CONCATENATED MODULE: ./core/shrink/search.ts





/** Unwinds the passes when the budget is spent. */
class OutOfTime extends Error {
}
/** Unwinds one pass, or its work on one site, after too many misses in a row. */
class OutOfPatience extends Error {
}
/** What a miss that needed no evaluation counts for. */
const CHEAP_MISS = 0.25;
const MOST_MISSES = 400;
/** After so many misses since the last progress, each pass gets only the fewest. */
const FATIGUE = 1200;
const FEWEST_MISSES = 24;
/** A miss costs about the size of the value, so large values get fewer of them. */
const WORK_FOR_MISSES = 2_000_000;
const WORDS_PER_FIELD = 8;
const SURVEYED_SITES = 4096;
/** A pass goes on with the site that it edited, so mending must not take away the call that holds it. */
function losesSite(edits, edited, mended) {
    if (mended === edited)
        return false;
    const isChanged = ([site]) => site.depth > 1 && !(0,equal/* jsonEqual */.Zm)(site.valueIn(mended) ?? null, site.valueIn(edited) ?? null);
    return edits.some(isChanged) && sizeOf(mended) < sizeOf(edited);
}
/** The best value so far, every verdict, and what the verdicts suggest about the domain. */
class Search {
    best;
    test;
    shouldStop;
    probe;
    domain;
    evaluations = 0;
    /** In the last round nothing is put off. */
    lastRound = false;
    /** What passes have learned and want to find again, by a name of their choice. */
    notes = new Map();
    verdicts = new Map();
    /** By kind of edit: how often it was invalid, or -Infinity once it has been valid. */
    invalids = new Map();
    vocabulary = new Map();
    hopeless = new Map();
    pass;
    survey;
    patience;
    vouch;
    misses = 0;
    passMisses = 0;
    siteMisses;
    unevaluated = 0;
    constructor(best, test, shouldStop, probe, domain, original) {
        this.best = best;
        this.test = test;
        this.shouldStop = shouldStop;
        this.probe = probe;
        this.domain = domain;
        if (original)
            this.takeOver(original);
        else
            this.noteStart();
    }
    /** A search that stands where this one does, and goes its own way. Only for between two passes. */
    fork(test = this.test, probe = this.probe) {
        return new Search(this.best, test, this.shouldStop, this.probe && probe, this.domain, this);
    }
    takeOver(original) {
        this.evaluations = original.evaluations;
        this.misses = original.misses;
        for (const [name, note] of original.notes)
            this.notes.set(name, note);
        for (const [key, verdict] of original.verdicts)
            this.verdicts.set(key, verdict);
        for (const [kind, count] of original.invalids)
            this.invalids.set(kind, count);
        for (const [field, values] of original.vocabulary)
            this.vocabulary.set(field, values);
        for (const [pass, outlines] of original.hopeless)
            this.hopeless.set(pass, new Set(outlines));
    }
    noteStart() {
        this.verdicts.set(fingerprint(this.best), "kept");
        for (const { field, value } of this.outermost()) {
            const seen = this.vocabulary.get(field) ?? [];
            this.vocabulary.set(field, seen);
            if (isContainer(value) || seen.length === WORDS_PER_FIELD || seen.some((x) => isSame(x, value)))
                continue;
            this.vocabulary.set(field, [...seen, value]);
        }
    }
    sites(wanted) {
        return new Site(this).walk(wanted);
    }
    /** All the sites of a small value, and the outermost of a large one. */
    outermost() {
        if (this.survey?.of !== this.best) {
            const sites = [];
            for (const site of this.sites())
                if (sites.push(site) === SURVEYED_SITES)
                    break;
            this.survey = { of: this.best, sites };
        }
        return this.survey.sites;
    }
    /** Some of the scalars that the start had in a field, which makes them likely to be valid there. */
    seenAt(field) {
        return this.vocabulary.get(field) ?? [];
    }
    hadField(field) {
        return this.vocabulary.has(field);
    }
    /** Whether edits of this kind have been invalid and nothing else. */
    isPutOff(kind) {
        return !this.lastRound && (this.invalids.get(kind) ?? 0) >= 2;
    }
    /** Adopts the edited value if it is simpler and kept. `kind` names edits that are likely to fare alike. */
    async attempt(edits, kind) {
        if (kind !== undefined && this.isPutOff(kind))
            return "put off";
        const edited = applyEdits(this.best, edits);
        const candidate = this.domain?.declared?.mend?.(this.best, edited) ?? edited;
        if (losesSite(edits, edited, candidate))
            return "invalid";
        if (compareSimplicity(candidate, this.best) >= 0) {
            this.miss(CHEAP_MISS);
            return "no simpler";
        }
        const before = this.evaluations;
        const { vouch } = this;
        const verdict = await this.verdictOn(candidate, (value) => this.test(value, vouch));
        if (kind !== undefined && (verdict !== "invalid" || this.evaluations > before)) {
            this.invalids.set(kind, verdict === "invalid" ? (this.invalids.get(kind) ?? 0) + 1 : -Infinity);
        }
        if (verdict === "kept")
            this.adopt(candidate);
        else
            this.miss(this.evaluations > before ? 1 : CHEAP_MISS);
        return verdict;
    }
    async keeps(edits, kind) {
        return (await this.attempt(edits, kind)) === "kept";
    }
    /**
     * Makes a blind guess at a value far from the present one. Two lone values that both fail are more
     * likely two bugs than one, so the guess stands only if one of its `kin` fails too, or if they are
     * mostly invalid and so say nothing. No kin may be simpler than the guess.
     */
    async leap(kin, guess) {
        const { probe } = this;
        this.vouch =
            probe &&
                (async () => {
                    let refusals = 0;
                    for (const edits of kin()) {
                        const verdict = await this.verdictOn(applyEdits(this.best, edits), probe);
                        if (verdict === "kept")
                            return true;
                        refusals += verdict === "refused" ? 1 : -1;
                    }
                    return refusals <= 0;
                });
        try {
            return await guess();
        }
        finally {
            this.vouch = undefined;
        }
    }
    /** Evaluates a candidate unless its verdict is known, or it is outside the domain. */
    async verdictOn(candidate, test) {
        const key = fingerprint(candidate);
        let verdict = this.verdicts.get(key);
        if (verdict === undefined) {
            if (this.shouldStop())
                throw new OutOfTime();
            const isInside = this.isInside(candidate);
            if (isInside)
                this.evaluations++;
            verdict = isInside ? await test(candidate) : "invalid";
            this.verdicts.set(key, verdict);
        }
        return verdict;
    }
    /** A domain may also take another spelling of its inputs, such as arguments in a list, which no condition expects. */
    isInside(candidate) {
        const type = (0,json_value/* typeOf */.QP)(candidate);
        const isRespelled = type !== (0,json_value/* typeOf */.QP)(this.best) && this.domain?.declared?.types.has(type) === false;
        return !isRespelled && (this.domain?.contains(candidate) ?? true);
    }
    knownVerdict(edits) {
        return this.verdicts.get(fingerprint(applyEdits(this.best, edits)));
    }
    /** Whether the pass made progress. */
    async run(pass, lastRound = false) {
        const before = this.best;
        this.lastRound = lastRound;
        this.pass = pass;
        this.passMisses = 0;
        this.siteMisses = undefined;
        try {
            await pass(this);
        }
        catch (error) {
            if (!(error instanceof OutOfPatience))
                throw error;
        }
        return this.best !== before;
    }
    /**
     * Works on each wanted site, outermost first. A value that uses up the patience is left alone by
     * this pass from then on, so one large part that cannot shrink does not starve the rest.
     */
    async visit(wanted, work) {
        const pass = this.pass;
        for (const site of this.sites(wanted)) {
            if (this.hopeless.get(pass)?.has(outline(site)))
                continue;
            this.siteMisses = 0;
            try {
                await work(site);
            }
            catch (error) {
                if (!(error instanceof OutOfPatience) || this.siteMisses <= this.allowedMisses())
                    throw error;
                this.hopeless.set(pass, (this.hopeless.get(pass) ?? new Set()).add(outline(site)));
            }
            this.siteMisses = undefined;
            this.tick();
        }
    }
    adopt(candidate) {
        this.best = candidate;
        this.patience = undefined;
        this.misses = 0;
        this.passMisses = 0;
        if (this.siteMisses !== undefined)
            this.siteMisses = 0;
    }
    allowedMisses() {
        this.patience ??= Math.max(FEWEST_MISSES, Math.min(MOST_MISSES, WORK_FOR_MISSES / sizeOf(this.best)));
        return this.misses > Math.min(FATIGUE, 8 * this.patience) ? FEWEST_MISSES : this.patience;
    }
    /** Counts work that led nowhere, and ends the pass or its work on a site when there was too much. */
    miss(weight) {
        this.tick();
        if (weight === 1)
            this.misses++;
        this.passMisses += weight;
        if (this.siteMisses !== undefined)
            this.siteMisses += weight;
        if (this.passMisses <= FEWEST_MISSES)
            return;
        const allowed = this.allowedMisses();
        if ((this.siteMisses ?? this.passMisses) > allowed || this.passMisses > 2 * allowed)
            throw new OutOfPatience();
    }
    tick() {
        if (++this.unevaluated % 32 === 0 && this.shouldStop())
            throw new OutOfTime();
    }
}
function outline({ field, value }) {
    return `${field} ${sizeOf(value)}`;
}
/** The very same container, or scalars that print alike. */
function isSame(a, b) {
    return a === b || (a instanceof json_value/* JsonNumber */.WP && b instanceof json_value/* JsonNumber */.WP && a.text === b.text);
}

;// CONCATENATED MODULE: ./core/shrink/free-fields.ts
/**
 * Finds the fields of a shrunk input that seem to play no part in its failure. Shrinking leaves a
 * field at its simplest value, where a limit such as "below 500" looks like no limit at all from
 * close by. So a field must survive a near value, and also the farthest valid ones that can be found.
 */




const MOST_SCALARS = 24;
/** No further field is begun after so many. */
const MOST_EVALUATIONS = 32;
// Each is a little under a common bound, and none is round.
const MAGNITUDES = [7n, 97n, 251n, 997n, 9973n, 999983n, 2n ** 53n - 111n];
const TEXTS = [
    "q7",
    "Zq7wKe",
    "Zq7 w_K-e.9",
    `Zq7 w_K-e.9/é😀"<&\\,${"The quick brown fox. ".repeat(6)}`,
];
/** The items of a long array mean nothing one by one to a reader. */
const isInLongArray = ({ parent }) => (0,json_value/* isArray */.cy)(parent?.value) && parent.value.length > 16;
/** Simpler values, whose verdicts shrinking has probably left in the cache. */
function simplerThan(value) {
    if (typeof value === "string")
        return ["", value.slice(1), value.slice(0, -1), `0${value.slice(1)}`];
    if (!(0,domain_numbers/* isNumber */.Et)(value))
        return [false];
    const n = (0,domain_numbers/* wholeOf */.l2)(value) ?? 0n;
    return [0n, 1n, n - 1n, n + 1n, -n].map((other) => (0,domain_numbers/* spellLike */.cI)(value, other));
}
/** Other values to try, in ladders that each lead further from what a domain is likely to allow. */
function laddersFor(search, { value, field, declared }) {
    // Where nothing is declared, the start's own values are the only others known of an enum.
    const seen = [...(declared?.enumerated ? (declared.named ?? []) : []), ...search.seenAt(field)].filter((other) => !isSame(other, value) && (typeof other !== "string" || other.length < 256));
    const known = seen.slice(0, (0,domain_numbers/* isNumber */.Et)(value) ? 1 : 2).map((other) => [other]);
    if (typeof value === "boolean")
        return [[!value]];
    if (typeof value === "string")
        return [[...TEXTS], ...known, [`${value.slice(0, -1)}b`]];
    if (!(0,domain_numbers/* isNumber */.Et)(value))
        return known;
    const near = (0,domain_numbers/* isFloat */.dk)(value) ? new json_value/* JsonNumber */.WP("2.75") : (0,domain_numbers/* spellLike */.cI)(value, ((0,domain_numbers/* wholeOf */.l2)(value) ?? 0n) + 1n);
    const spelled = (numbers) => numbers.map((n) => (0,domain_numbers/* spellLike */.cI)(value, n));
    return [spelled(MAGNITUDES), [near], spelled([-3n]), spelled([-999983n]), ...known];
}
async function isFree(search, site, probe) {
    if (simplerThan(site.value).some((other) => search.knownVerdict([[site, other]]) === "refused"))
        return false;
    const kept = [];
    const ask = async (other) => {
        const verdict = await search.verdictOn(applyEdits(search.best, [[site, other]]), probe);
        if (verdict === "kept" && ![site.value, ...kept].some((known) => isSame(known, other)))
            kept.push(other);
        return verdict;
    };
    for (const ladder of laddersFor(search, site)) {
        // The top first, since many fields have no bound, and then by halves to the highest valid rung.
        for (let low = 0, high = ladder.length - 1, rung = high; low <= high; rung = (low + high) >> 1) {
            const verdict = await ask(ladder[rung]);
            if (verdict === "refused")
                return false;
            if (verdict === "kept")
                low = rung + 1;
            else
                high = rung - 1;
        }
    }
    return kept.length >= (typeof site.value === "boolean" ? 1 : 2);
}
/** The pointers of the scalars in which every other valid value that was tried, one field at a time, failed too. */
async function findFreeFields(search, probe) {
    const scalars = search.outermost().filter((site) => !isContainer(site.value) && !isInLongArray(site));
    const limit = search.evaluations + MOST_EVALUATIONS;
    const free = [];
    try {
        for (const site of scalars.slice(0, MOST_SCALARS))
            if (search.evaluations < limit && (await isFree(search, site, probe)))
                free.push(site.pointer);
    }
    catch (error) {
        if (!(error instanceof OutOfTime))
            throw error;
    }
    return free;
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./core/domain/bytes.ts
var domain_bytes = __webpack_require__(6826);
;// CONCATENATED MODULE: ./core/shrink/passes/chunks.ts
/** After so many misses in a row, most of what is left is needed. */
const COARSE_MISSES = 8;
/**
 * Cuts everything, then halves, quarters and so on. Chunks are aligned powers of two, which keeps the
 * length of hex or base64 text legal. They go from the end, since later items tend to refer to earlier ones.
 *
 * With `coarse`, it stops as soon as cuts stop paying, and then returns false.
 */
async function cutChunks(items, coarse = false) {
    if (items.length() === 0 || (await items.cut(0, items.length())))
        return true;
    for (let size = 2 ** Math.ceil(Math.log2(items.length()) - 1); size >= 1; size /= 2) {
        if (size >= items.length())
            continue;
        const limit = coarse && items.length() > 2 * COARSE_MISSES ? COARSE_MISSES : Infinity;
        if (await cutEach(items, size, size, limit))
            continue;
        await trimEnds(items, size / 2);
        return false;
    }
    return true;
}
/** Tries a chunk of `size` every `step` positions. False if it gave up after `limit` misses in a row. */
async function cutEach(items, size, step, limit = Infinity) {
    let misses = 0;
    const last = step === size ? Math.floor((items.length() - 1) / size) * size : items.length() - size;
    for (let from = last; from >= 0; from -= step) {
        const to = Math.min(from + size, items.length());
        if (misses > 0 && repeats(items, from, size, step))
            continue;
        if (await items.cut(from, to))
            misses = 0;
        else if (++misses >= limit)
            return false;
    }
    return true;
}
/** Whether cutting here leaves what cutting one step further on did. */
function repeats(items, from, size, step) {
    if (!items.same || from + size + step > items.length())
        return false;
    for (let i = from; i < from + step; i++)
        if (!items.same(i, i + size))
            return false;
    return true;
}
// Where only the length matters, this finds it by bisection, however many chunks are needed.
async function trimEnds(items, largest) {
    for (const atEnd of [true, false]) {
        const trim = (size) => atEnd ? items.cut(items.length() - size, items.length()) : items.cut(0, size);
        if (largest < 1 || items.length() < 2 || !(await trim(1)))
            continue;
        for (let size = largest; size >= 1; size /= 2)
            if (size < items.length())
                await trim(size);
    }
}
/**
 * Applies a change to all of `items` at once, or else to each half, and so on down to `smallest` at
 * a time. It suits changes that usually work nearly everywhere, and stops where they plainly do not.
 */
async function changeInBulk(items, change, smallest) {
    const queue = [items];
    let misses = 0;
    for (const some of queue) {
        if (some.length < smallest)
            continue;
        if (await change(some))
            misses = 0;
        else if (++misses >= 2 * COARSE_MISSES)
            return;
        else if (some.length > 1)
            queue.push(some.slice(some.length >> 1), some.slice(0, some.length >> 1));
    }
}

;// CONCATENATED MODULE: ./core/shrink/passes/integers.ts


const abs = (n) => (n < 0n ? -n : n);
const bitLength = (n) => (n === 0n ? 0 : n.toString(2).length);
const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));
const power = (bits) => 1n << BigInt(bits);
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => BigInt(from + i));
/** A natural number on its way down. */
class Descent {
    n;
    accept;
    constructor(n, accept) {
        this.n = n;
        this.accept = accept;
    }
    async to(candidate) {
        if (candidate < 0n || candidate >= this.n || !(await this.accept(candidate)))
            return false;
        this.n = candidate;
        return true;
    }
    async toFirstOf(candidates) {
        for (const candidate of candidates)
            if (await this.to(candidate))
                return true;
        return false;
    }
}
/** Searches from the small end: 0, 1, 2, the order of magnitude, then (unless `roughly`) the boundary. */
async function lowerInteger(start, accept, roughly = false) {
    const descent = new Descent(start, accept);
    if (await descent.toFirstOf([0n, 1n, 2n]))
        return descent.n;
    // Most numbers that resist these are held by something else, and a full search would be wasted.
    const steps = roughly ? [start / 2n] : [start / 2n, start - 1n, start - 2n];
    if (!(await descent.toFirstOf(steps.filter((n) => n > 2n))))
        return start;
    let low = 1;
    for (let high = bitLength(descent.n - 1n); high - low > 1;) {
        const bits = Math.min(low === 1 ? 4 : 2 * low, (low + high) >> 1);
        if (await descent.to(power(bits)))
            high = bits;
        else
            low = bits;
    }
    if (roughly)
        return descent.n;
    const refused = power(low);
    if (descent.n - refused > 16n) {
        // Limits sit at or next to a power of two or ten far more often than anywhere else.
        if (descent.n === 2n * refused && !(await descent.to(descent.n - 1n)))
            return descent.n;
        if (await descent.to(refused + 1n))
            return descent.n;
        // A number that fails without its top bit is a set of flags rather than an amount.
        if (await descent.to(descent.n - refused))
            return clearBits(descent);
        const ten = 10n ** BigInt(String(descent.n).length - 1);
        if (ten > refused && (await descent.toFirstOf([ten, ten + 1n])) && !(await descent.to(ten - 1n))) {
            return descent.n;
        }
    }
    return bisect(descent, refused);
}
async function bisect(descent, refused) {
    for (let low = refused; descent.n - low > 1n;) {
        const middle = (low + descent.n) / 2n;
        if (!(await descent.to(middle)))
            low = middle;
    }
    return descent.n;
}
/** The lowest accepted number above `refused`, where there is a single boundary. */
function lowerToBoundary(start, refused, accept) {
    return bisect(new Descent(start, accept), refused);
}
async function clearBits(descent) {
    let bits = Array.from({ length: bitLength(descent.n) }, (_, i) => power(i)).filter((bit) => descent.n & bit);
    await cutChunks({
        length: () => bits.length,
        async cut(from, to) {
            if (!(await descent.to(bits.slice(from, to).reduce((n, bit) => n - bit, descent.n))))
                return false;
            bits = bits.toSpliced(from, to - from);
            return true;
        },
    });
    return descent.n;
}
/** At or next to a power of two or a round decimal: most likely a real limit. */
function isRound(n) {
    return [n - 1n, n, n + 1n].some((m) => (m > 64n && (m & (m - 1n)) === 0n) || /^\d00+$/.test(String(m)));
}
const PRIMES = [
    2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97,
].map(BigInt);
const UNITS = [60, 100, 256, 360, 1000, 1024, 3600, 4096, 65_536, 86_400, 1_000_000].map(BigInt);
/**
 * For failures with no single boundary: masks, multiples, residues and patterns of digits. `period`
 * divides all the steps that the number has taken so far, so any residue's modulus divides it; it is
 * zero if the number never moved.
 */
async function lowerIrregularInteger(start, accept, period = 0n) {
    const descent = new Descent(start, accept);
    if (start <= 16n) {
        await descent.toFirstOf(range(3, 15));
        return;
    }
    if ((await clearBits(descent)) < start || (await lowerTopBit(descent)))
        return;
    for (const prime of PRIMES) {
        while (descent.n % prime === 0n && (await descent.to(descent.n / prime)))
            ;
    }
    if (descent.n < start)
        return;
    const digits = String(start);
    const unit = 10n ** BigInt(digits.length - digits.replace(/0+$/, "").length);
    const round = isRound(start);
    if (round && unit > 1n && (await descent.to(start / 10n)))
        return;
    if (!round) {
        const shorter = [...digits].map((_, i) => BigInt(digits.slice(0, i) + digits.slice(i + 1)));
        const fromBelow = start > 255n ? [...range(3, 10), ...shorter] : range(3, 10).map((m) => start % m);
        if (await descent.toFirstOf(fromBelow.sort(ascending)))
            return;
    }
    const strides = unit > 1n ? [unit, 2n * unit, ...(unit > 100n ? [unit / 10n] : [])] : [];
    if (!round || period > 1n) {
        const usual = [...range(3, start > 255n ? 16 : 10), ...(start > 255n ? UNITS : [])];
        if (start > 4096n || period > 1n)
            usual.push(...PRIMES);
        strides.push(...usual.filter((stride) => period % stride === 0n), period);
    }
    // Even a failure of mixed residues, or of primes, has some neighbour below that the plain search missed.
    await lowerByStride(descent, round ? strides : [...strides, 3n, 4n, 6n]);
}
/** Numbers above `low` that would fail too if it and `high` shared a residue, a mask, a digit or a range. */
function kinOf(low, high) {
    const step = high - low;
    const spareBits = range(0, Math.min(bitLength(high), 12))
        .map((bit) => 1n << bit)
        .filter((bit) => !(high & bit));
    const kin = [
        high + step,
        ...PRIMES.filter((prime) => step % prime === 0n).map((prime) => low + step / prime),
        ...spareBits.slice(0, 4).map((bit) => high + bit),
        2n * high,
        BigInt(`1${low}`),
        ...range(1, 6).map((near) => low + near),
    ];
    return [...new Set(kin)].filter((n) => n > low && n !== high);
}
// Precision is lost from 2^53 + 1 on, and 2^60 + 1 gets there only by moving its top bit alone.
async function lowerTopBit(descent) {
    const top = bitLength(descent.n) - 1;
    const rest = descent.n - power(top);
    const floor = bitLength(rest);
    if (floor >= top || !(await descent.to(power(top - 1) + rest)))
        return false;
    await lowerInteger(BigInt(top - 1 - floor), (bits) => descent.to(power(floor + Number(bits)) + rest));
    return true;
}
async function lowerByStride(descent, strides) {
    for (const stride of strides) {
        if (!(await descent.to(descent.n - stride)))
            continue;
        const residue = descent.n % stride;
        await lowerInteger(descent.n / stride, (steps) => descent.to(steps * stride + residue));
        return true;
    }
    return false;
}

;// CONCATENATED MODULE: ./core/shrink/passes/characters.ts




/** Marks that often stand in for one another. */
const FAMILIES = [" \n\t\r", "-+ ", "\"'`", "/\\", ",;", "*?", "!^", "-._~", "()", "[]", "{}", "<>"];
/** Where UTF-8, Latin-1 and UTF-16 start to need more room. The first passes over controls and a space. */
const BOUNDARIES = [0xa1, 0x100, 0x800, 0x10000];
/** A control character is another bug's trigger far more often than a plainer form of this one's. */
const LAST_CONTROL = 0x9f;
const matches = (pattern) => (character) => pattern.test(character);
const CATEGORIES = "L Lu Ll Lt Lo M Nd N P S Sc Z Zl Cf Co Cs Ideographic Emoji_Presentation".split(" ");
/** Properties on which text functions are known to part ways. */
const TRAITS = [
    ...CATEGORIES.map((category) => matches(new RegExp(`\\p{${category}}`, "u"))),
    matches(/\p{White_Space}/u),
    matches(/[\udc00-\udfff]/u),
    (c) => c.toLowerCase() !== c,
    (c) => c.toUpperCase() !== c,
    (c) => c.toUpperCase().length > c.length,
    (c) => c.toLowerCase().length > c.length,
    (c) => c.toUpperCase().toLowerCase() !== c.toLowerCase(),
    (c) => c.normalize("NFD") !== c,
    (c) => c.normalize("NFC") !== c,
    (c) => c.normalize("NFKC") !== c.normalize("NFC"),
];
const firstWithTrait = new Map();
/** The lowest code points beyond ASCII that share a trait with `character`. */
function relativesOf(character) {
    return TRAITS.flatMap((trait, i) => {
        if (!trait(character))
            return [];
        let code = firstWithTrait.get(i) ?? LAST_CONTROL + 1;
        while (!trait(String.fromCodePoint(code)))
            code++;
        firstWithTrait.set(i, code);
        return [code];
    });
}
async function firstKept(candidates, than, replace) {
    for (const candidate of new Set(candidates)) {
        if (isPlainer(candidate, than) && (await replace(candidate)) === "kept")
            return candidate;
    }
    return undefined;
}
/** Tries the plainest character of each class, then searches within the character's own. */
async function lowerCharacter(start, replace) {
    if (await firstKept("0a1", start, replace))
        return;
    const keeps = async (character) => (await replace(character)) === "kept";
    const alphabet = [DIGITS, LOWER, UPPER].find((letters) => letters.includes(start));
    if (alphabet) {
        // In hexadecimal, the digits lie below the letters.
        if (/[a-f]/i.test(start) && (await keeps("9")))
            return lowerCharacter("9", replace);
        const lower = alphabet === UPPER && (await keeps(start.toLowerCase()));
        const letters = lower ? LOWER : alphabet;
        await lowerInteger(BigInt(alphabet.indexOf(start)), (n) => keeps(letters[Number(n)]));
        return;
    }
    const code = start.codePointAt(0);
    if (code < 0x80) {
        const family = FAMILIES.filter((marks) => marks.includes(start)).join("");
        await firstKept(CONTROLS.includes(start) ? " \n\t\0\x01" : family, start, replace);
        return;
    }
    if (await firstKept(" ", start, replace))
        return;
    const landmarks = [...BOUNDARIES, ...relativesOf(start)].sort((a, b) => a - b);
    if (await firstKept(String.fromCodePoint(...landmarks.filter((n) => n < 0xd800)), start, replace))
        return;
    for (const landmark of landmarks) {
        if (landmark >= 0xd800 && landmark < code && (await keeps(String.fromCodePoint(landmark))))
            return;
    }
    // A lone surrogate is another bug's trigger far more often than a plainer form of this one's.
    const isSurrogate = (n) => n >= 0xd800 && n <= 0xdfff;
    const accept = async (n) => isSurrogate(Number(n)) === isSurrogate(code) && keeps(String.fromCodePoint(Number(n)));
    const floor = BigInt(landmarks.findLast((landmark) => landmark < code) ?? (code > LAST_CONTROL ? LAST_CONTROL + 1 : 0x7f));
    for (const near of [code - 1, code - 2].map(BigInt)) {
        if (near > floor && (await accept(near)))
            return void (await lowerToBoundary(near, floor, accept));
    }
}
/** `offset` counts code units, and the character there may be one or two long. */
function replacer(editor, offset) {
    const [before, after] = [
        editor.text.slice(0, offset),
        editor.text.slice(offset + characterAt(editor, offset).length),
    ];
    return (character) => editor.attempt(before + character + after);
}
const characterAt = (editor, offset) => String.fromCodePoint(editor.text.codePointAt(offset) ?? 0);
/** Overwrites stretches of a long text with one character, which also makes most cuts alike. */
async function blankText(editor) {
    const { length } = editor.characters;
    if (length < 8)
        return;
    const block = Math.ceil(length / 4096);
    for (const filler of ["0", "a"]) {
        const starts = Array.from({ length: Math.ceil(length / block) }, (_, i) => i * block);
        let valid = false;
        const overwrite = async (some) => {
            const { text } = editor;
            const [from, to] = [offsetOf(text, some[0]), offsetOf(text, some.at(-1) + block)];
            const part = text.slice(from, to);
            const blank = filler === "0"
                ? "0".repeat((0,lengths/* characterCount */.Dq)(part))
                : part.replace(/\D+/g, (run) => "a".repeat((0,lengths/* characterCount */.Dq)(run)));
            const attempt = await editor.attempt(text.slice(0, from) + blank + text.slice(to), `blank ${filler}`);
            valid ||= attempt === "kept" || attempt === "refused";
            return attempt === "kept" || attempt === "no simpler";
        };
        await changeInBulk(starts, overwrite, block > 1 ? 1 : 4);
        if (valid)
            return;
    }
}
/** With `quickly`, ASCII marks stay, and letters and digits only try the plainest of their class. */
async function lowerCharacters(editor, quickly = false) {
    for (let at = 0; at < editor.text.length; at += characterAt(editor, at).length) {
        const character = characterAt(editor, at);
        if (character === "0")
            continue;
        const replace = replacer(editor, at);
        if (!quickly || character > "\x7f")
            await lowerCharacter(character, replace);
        else if (!MARKS.includes(character))
            await firstKept("0a", character, replace);
    }
}
/** Marks have no order to bisect. Trying each plainer one is affordable where a text is down to a few. */
async function lowerMarks(editor) {
    if (editor.text.length > 64)
        return;
    const marks = [...editor.text.matchAll(/[ -/:-@[-`{-~]/g)];
    if (marks.reduce((cost, [mark]) => cost + MARKS.indexOf(mark), 0) > MARKS.length)
        return;
    for (const { 0: mark, index } of marks) {
        const { text, slots, search } = editor;
        // A key has no edit of its own to probe with, and is seldom what a bug is about.
        const others = (guess) => slots.some(({ isKey }) => isKey)
            ? []
            : [...MARKS].filter((other) => other !== mark && isPlainer(guess, other));
        const kin = (guess) => others(guess).map((other) => slots.map(({ site }) => [site, text.slice(0, index) + other + text.slice(index + 1)]));
        const replace = replacer(editor, index);
        await firstKept(MARKS, mark, (guess) => search.leap(() => kin(guess), () => replace(guess)));
    }
}
/** A separator between two fillers may fail alone, though not with either filler beside it. */
async function keepOneCharacter(editor) {
    if (editor.characters.length !== 3 || editor.characters[0] !== editor.characters[2])
        return;
    await editor.set(editor.characters[1]);
}
/** Two neighbours become one character, or change places. */
async function combineCharacters(editor) {
    if (editor.text.length > 64)
        return;
    await editor.set(editor.text.normalize("NFC"));
    const wide = /[^\0-\x7f]/.test(editor.text);
    for (let i = 0; i + 1 < editor.characters.length; i++) {
        const characters = [...editor.characters];
        const [a, b] = characters.slice(i, i + 2);
        // Where the length in bytes matters, a wider character does the work of several.
        const options = wide ? ["\u00a1", "\u0800", "\u{10000}"] : [];
        if (isPlainer(b, a))
            options.push(b + a);
        for (const option of options)
            if (await editor.set(characters.toSpliced(i, 2, option).join("")))
                break;
    }
}

;// CONCATENATED MODULE: ./core/shrink/passes/bytes.ts




const LONGEST = 64;
function bufferOf(value, longest) {
    const bytes = (0,domain_bytes/* bytesOf */.$$)(value, "integers", longest);
    return bytes === undefined ? undefined : Buffer.from(bytes, "latin1");
}
/** The bytes of one UTF-8 character hold each other in place, so they shrink as that character. */
function lowerEncodedCharacters(search) {
    return search.visit(json_value/* isArray */.cy, async (site) => {
        const bytes = bufferOf(site.value, LONGEST);
        if (!bytes || !(0,external_node_buffer_.isUtf8)(bytes))
            return;
        const characters = [...bytes.toString()];
        for (let i = characters.length - 1; i >= 0; i--) {
            const character = characters[i];
            if (character <= "\x7f")
                continue;
            const replace = async (by) => {
                const attempt = await search.attempt([
                    [site, (0,json_value/* toJson */.aB)([...Buffer.from(characters.with(i, by).join(""))])],
                ]);
                if (attempt === "kept")
                    characters[i] = by;
                return attempt;
            };
            if ((await replace("")) !== "kept")
                await lowerCharacter(character, replace);
        }
    });
}
/** The bytes of a number get simpler when a higher one takes over from all those below it. */
function carryBytes(search) {
    return search.visit(json_value/* isArray */.cy, async (site) => {
        const bytes = bufferOf(site.value, 8);
        if (!bytes || bytes.length < 2 || bytes.every((byte) => byte <= 8))
            return;
        const used = [...bytes.keys()].filter((i) => bytes[i] !== 0);
        for (const above of [(used[0] ?? 0) - 1, (used.at(-1) ?? 0) + 1].filter((i) => i in bytes)) {
            if (await search.keeps([[site, (0,json_value/* toJson */.aB)([...bytes.keys()].map((i) => Number(i === above)))]]))
                return;
        }
    });
}

// EXTERNAL MODULE: ./core/domain/random.ts
var domain_random = __webpack_require__(83190);
// EXTERNAL MODULE: ./core/model/sequence.ts
var sequence = __webpack_require__(12289);
;// CONCATENATED MODULE: ./core/shrink/passes/calls.ts




/** With fewer calls than this, the plain cuts seldom leave one too many. */
const FEWEST_CALLS = 6;
const TRIES_PER_CALL = 24;
/** With each argument that is a small whole number one larger. */
function raised(item) {
    const { method, args } = (0,sequence/* callIn */.Ao)(item);
    const next = (value) => value instanceof json_value/* JsonNumber */.WP && /^-?\d$/.test(value.text) ? (0,json_value/* toJson */.aB)(Number(value.text) + 1) : value;
    return (0,json_value/* toJson */.aB)({ method, args: new json_value/* JsonObject */.Y5(args.members.map(([key, value]) => [key, next(value)])) });
}
/**
 * Without one of its pushes, a heap has another shape, and fails only if the rest come in another order.
 * So calls are cut while the others change places, or get back a number that was lowered too soon. The choices depend on the value alone.
 */
async function cutAndReorderCalls(search) {
    const count = search.domain?.declared?.mend ? ((0,sequence/* sequenceOf */.nD)(search.best)?.calls.length ?? 0) : 0;
    const site = search.outermost().find(({ depth, key }) => depth === 1 && key === "calls");
    if (!site || count < FEWEST_CALLS)
        return;
    const random = new domain_random/* Random */.o(fingerprint(search.best));
    for (let tries = 0; tries < TRIES_PER_CALL * count; tries++) {
        const calls = [...site.value];
        for (let cuts = 1 + random.below(2); cuts > 0; cuts--)
            calls.splice(random.below(calls.length), 1);
        if (random.oneIn(2))
            calls.splice(random.below(calls.length), 0, ...calls.splice(random.below(calls.length), 1));
        // Calls of one operation swap their arguments.
        const methods = calls.map((call) => (0,sequence/* callIn */.Ao)(call)?.method);
        for (const [at, method] of random.oneIn(4) ? [] : methods.entries()) {
            const other = random.pick([...methods.keys()].filter((each) => each <= at && methods[each] === method));
            [calls[at], calls[other]] = [calls[other], calls[at]];
        }
        const raises = random.pick([0, 0.2, 0.4]);
        for (const [at, call] of calls.entries())
            if (random.fraction() < raises)
                calls[at] = raised(call);
        if (await search.keeps([[site, calls]]))
            return;
    }
}

;// CONCATENATED MODULE: ./core/shrink/passes/groups.ts
const MOST_PAIRS = 32;
/** In order of first appearance. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return [...groups.values()];
}
/** A bounded number of pairs, neighbours first. */
function pairsOf(items) {
    const pairs = [];
    for (let gap = 1; gap < items.length; gap++) {
        for (let i = 0; i + gap < items.length; i++) {
            if (pairs.push([items[i], items[i + gap]]) === MOST_PAIRS)
                return pairs;
        }
    }
    return pairs;
}

;// CONCATENATED MODULE: ./core/shrink/passes/tokens.ts
const TOKEN = /<\/[\w:-]+>|\\u[\da-fA-F]{4}|\\.|%[\da-fA-F]{2}|\d+\.\d+(?![.\d])|[\p{L}\p{N}_]+|\s+|./gsu;
const CLOSERS = new Map(["()", "[]", "{}", "<>", '""', "''"].map((pair) => [pair.charAt(0), pair.charAt(1)]));
/** A closing bracket may pass over so many opening ones that were plain marks. */
const MOST_UNCLOSED = 4;
/** Longer text is left to plain chunks. */
const LONGEST_PARSED = 1 << 21;
/** A guess at the structure of any text. Brackets that do not pair up are plain marks. */
function tokenize(text) {
    if (text.length > LONGEST_PARSED)
        return [];
    const tokens = [];
    const open = [];
    const isMarkup = text.includes("</");
    for (const { 0: word, index: from } of text.matchAll(TOKEN)) {
        const to = from + word.length;
        const innermost = open.at(-1)?.closer;
        const quoted = innermost === '"';
        const nearest = open.slice(-MOST_UNCLOSED);
        const found = quoted && word !== '"' ? -1 : nearest.findLastIndex(({ closer }) => closer === word);
        const opener = nearest[found];
        if (opener && (word === innermost || !/^["'>]$/.test(word))) {
            const start = tokens[opener.at]?.from ?? from;
            const inner = tokens.splice(opener.at).slice(word.length > 1 ? 0 : 1);
            open.length -= nearest.length - found;
            const tag = isMarkup && word === ">" && /^<([\w:-]+)(.*[^/])?>$/s.exec(text.slice(start, to))?.[1];
            if (tag)
                open.push({ closer: `</${tag}>`, at: tokens.length });
            tokens.push({ from: start, to, inner });
            continue;
        }
        const closer = CLOSERS.get(word);
        if (closer && !quoted && (word !== '"' || text.includes('"', to)))
            open.push({ closer, at: tokens.length });
        tokens.push({ from, to });
    }
    return tokens;
}
/** A group's text without its brackets or tags. */
function contentOf(text, { from, to, inner = [] }) {
    const [first] = inner;
    return first?.from === from ? text.slice(first.to, inner.at(-1)?.to) : text.slice(from + 1, to - 1);
}
/** The groups of a text, outermost first. */
function groupsOf(tokens) {
    const groups = tokens.filter((token) => token.inner);
    for (const group of groups)
        for (const token of group.inner ?? [])
            if (token.inner)
                groups.push(token);
    return groups;
}

;// CONCATENATED MODULE: ./core/shrink/passes/syntax.ts



/** Pieces that follow one another, given by their boundaries, as something to cut. */
function pieces(editor, boundaries) {
    let edges = boundaries;
    return {
        length: () => edges.length - 1,
        async cut(from, to) {
            const [start, end] = [edges[from], edges[to]];
            // Each piece but the first begins with its separator, which must not be left at the front.
            const separator = from === 0 && to < edges.length - 1 && /[,;\n&|]/.test(editor.text[end] ?? "") ? 1 : 0;
            if (!(await editor.splice(start, end + separator)))
                return false;
            const rest = edges.slice(to + 1).map((edge) => edge - (end + separator - start));
            edges = edges.slice(0, from + 1).concat(rest);
            return true;
        },
    };
}
/** Reads the tokens of the whole text (`level` 0) or of its nth group, as the text is now. */
class Outline {
    editor;
    parsed;
    constructor(editor) {
        this.editor = editor;
    }
    level(n) {
        const { text } = this.editor;
        if (this.parsed?.of !== text) {
            const inner = tokenize(text);
            this.parsed = { of: text, levels: [{ from: 0, to: text.length, inner }, ...groupsOf(inner)] };
        }
        return this.parsed.levels[n];
    }
    tokens(n) {
        return this.level(n)?.inner ?? [];
    }
}
function edgesOf(tokens, starts = () => true) {
    const edges = tokens.filter((token, i) => i === 0 || starts(token)).map((token) => token.from);
    return [...edges, tokens.at(-1)?.to ?? 0];
}
/** Cuts lines, cells and bracketed groups whole, so that text with a grammar stays within it. */
async function cutSyntax(editor) {
    const outline = new Outline(editor);
    await skipBrackets(editor, outline.tokens(0));
    for (let n = 0; outline.level(n); n++) {
        for (const separator of ["\n", ";", ",", "&"]) {
            const edges = edgesOf(outline.tokens(n), (token) => editor.text[token.from] === separator);
            if (edges.length > 2)
                await cutChunks(pieces(editor, edges), true);
        }
        while (await liftGroup(editor, outline, n))
            ;
        if (n > 0 || outline.tokens(n).length > 2)
            await cutChunks(pieces(editor, edgesOf(outline.tokens(n))), true);
    }
    await cutColumns(editor);
}
/** Takes many levels of deep nesting off at once. */
async function skipBrackets(editor, tokens) {
    const { text } = editor;
    const widest = (among) => among
        .filter((token) => token.inner)
        .reduce((a, b) => (a && a.to - a.from >= b.to - b.from ? a : b), undefined);
    const spine = [];
    for (let group = widest(tokens); group; group = widest(group.inner ?? []))
        spine.push(group);
    const [outer] = spine;
    if (!outer || spine.length < 16)
        return;
    await lowerInteger(BigInt(spine.length - 1), (levels) => {
        const { from, to } = spine[spine.length - 1 - Number(levels)];
        return editor.set(text.slice(0, outer.from) + text.slice(from, to) + text.slice(outer.to));
    });
}
/** Replaces a level by a group inside it, or a group by its contents or by a plain `0`. */
async function liftGroup(editor, outline, n) {
    const level = outline.level(n);
    if (!level)
        return false;
    const { from, to, inner = [] } = level;
    const { text } = editor;
    const quoted = n > 0 && text[from] === '"';
    const options = inner.filter((token) => token.inner).map((token) => text.slice(token.from, token.to));
    if (n > 0 && !quoted)
        options.unshift("0", contentOf(text, level));
    for (const option of options.slice(0, 6))
        if (await editor.splice(from, to, option))
            return true;
    return false;
}
/** In a table every line must lose the same field. */
async function cutColumns(editor) {
    if (!editor.text.includes("\n") || editor.text.length > LONGEST_PARSED)
        return;
    for (const separator of [",", "\t", ";"]) {
        const cell = new RegExp(`(?:^|(?<=${separator}))(?:"[^"]*"|[^${separator}])*`, "g");
        const rows = () => editor.text.split("\n").map((line) => line.match(cell) ?? []);
        const width = () => rows()[0]?.length ?? 0;
        if (width() < 2 || rows()[1]?.length !== width())
            continue;
        const lines = (from, to) => rows().map((row) => row.toSpliced(from, to - from).join(separator));
        await cutChunks({ length: width, cut: (from, to) => editor.set(lines(from, to).join("\n")) });
    }
}
/** An operand goes with its operator, and a key with its colon and value. */
async function cutTokenRuns(editor) {
    const outline = new Outline(editor);
    for (let n = 0; outline.level(n); n++) {
        for (const size of [2, 4, 3, 1]) {
            if (size < outline.tokens(n).length)
                await cutEach(pieces(editor, edgesOf(outline.tokens(n))), size, 1);
        }
    }
    // An optional ending or beginning, such as a date's time of day, may be valid only whole.
    const { text } = editor;
    const edges = [...text.slice(0, 64).matchAll(/\d+|\p{L}+|./gsu)].map(({ index }) => index).slice(1, 24);
    for (const edge of edges)
        if (await editor.set(text.slice(0, edge)))
            return;
    for (const edge of edges.reverse())
        if (await editor.set(text.slice(edge)))
            return;
}
/** Replaces a group by one of its tokens, and a token of several characters by a single one. */
async function replaceTokens(editor) {
    const outline = new Outline(editor);
    for (let n = 0; outline.level(n); n++) {
        for (let i = 0; i < outline.tokens(n).length; i++) {
            const { from, to, inner = [] } = outline.tokens(n)[i];
            const { text } = editor;
            const parts = inner
                .map((token) => text.slice(token.from, token.to))
                .filter((part) => /^[^,:\s]/.test(part));
            const options = to - from < 2 ? [] : ["0", "1", ...(/^\d/.test(text.slice(from)) ? [] : ["a"])];
            if (inner.length > 1)
                options.push(...parts.slice(0, 4));
            for (const option of options)
                if (await editor.splice(from, to, option))
                    break;
            if (n > 0 && to - from > 1 && editor.text === text && (await editor.set(text.slice(from, to))))
                return;
        }
    }
}

;// CONCATENATED MODULE: ./core/shrink/passes/ties.ts







const MOST_TIES = 10;
const MOST_FIELDS = 4;
const HEADER = 8;
/** Telling whether one site is inside another costs their depth. */
const DEEPEST = 16;
/** Characters or items; 0 for any other value. */
const itemCount = (value) => (0,lengths/* lengthIn */.q$)("characters", value) ?? 0;
function without(value, from, to) {
    if (typeof value !== "string")
        return value.toSpliced(from, to - from);
    return value.slice(0, offsetOf(value, from)) + value.slice(offsetOf(value, to));
}
const integerAt = (site) => ((0,domain_numbers/* isFloat */.dk)(site.value) ? -1 : Number((0,domain_numbers/* wholeOf */.l2)(site.value) ?? -1));
/** All of `sites`, then those of each field on their own, since some will match by chance. */
function choices(name, sites) {
    const fields = groupBy(sites, (site) => site.field);
    if (fields.length === 0)
        return [];
    const each = fields
        .slice(0, MOST_FIELDS)
        .map((group) => [`${name} ${group[0]?.field}`, group]);
    return fields.length === 1 ? each : [[name, sites], ...each];
}
/** Lengths, positions and parallel sequences that could belong to the sequence at `site`, likeliest first. */
function tiesOf(search, site) {
    if (site.depth > DEEPEST)
        return [];
    const length = itemCount(site.value);
    const others = search.outermost().filter((other) => other.depth <= DEEPEST);
    const integers = others.filter((other) => integerAt(other) > 0);
    const outside = integers.filter((other) => !other.isInside(site));
    const inside = integers.filter((other) => other.isInside(site));
    const counts = countTies(site, outside);
    // A length may count a header too, or be the header itself.
    const headers = inside.filter((other) => other.index < HEADER && other.parent?.is(site));
    const near = [...headers, ...(counts.length > 0 ? [] : outside)].filter((other) => Math.abs(integerAt(other) - length) <= HEADER && integerAt(other) > length / 2);
    const sizes = near.slice(0, 2).map((other) => ({
        name: `size ${other.field} ${other.index}`,
        edits: (from, to) => [[other, (0,domain_numbers/* spellLike */.cI)(other.value, Math.max(0, integerAt(other) - (to - from)))]],
    }));
    const parallels = parallelTies(site, others, length);
    const both = parallels.flatMap((parallel) => counts.map((count) => ({
        name: `${parallel.name}, ${count.name}`,
        edits: (from, to) => [...parallel.edits(from, to), ...count.edits(from, to)],
    })));
    // An array holds its own positions only if all the integers of one field fit.
    const selfReferences = groupBy(inside, (other) => other.field)
        .filter((group) => group.every((other) => integerAt(other) <= length) || length <= 16)
        .flat();
    const pointers = [...outside, ...selfReferences].filter((other) => integerAt(other) <= length);
    const positions = choices("position", pointers).map(([name, sites]) => ({ name, edits: (from, to) => closeGap(sites, from, to) }));
    // Handles count the items of one kind, such as those that create something, and not all of them.
    const handles = choices("handle", (0,json_value/* isArray */.cy)(site.value) && site.value.some(isContainer) ? pointers : []).map(([name, sites]) => ({ name, edits: (from, to) => (to - from === 1 ? closeGap(sites, 0, 1) : []) }));
    return [...both, ...counts, ...parallels, ...positions, ...sizes, ...handles, ...recordTies(site)].slice(0, MOST_TIES);
}
function closeGap(sites, from, to) {
    return sites.flatMap((site) => {
        const position = integerAt(site);
        if (position < from)
            return [];
        return [[site, (0,domain_numbers/* spellLike */.cI)(site.value, position >= to ? position - (to - from) : Math.max(0, from - 1))]];
    });
}
/** Unlike the ties of a `Field`, these rest on one value, so every unit is a guess for the harness to judge. */
function countTies(site, integers) {
    const { value } = site;
    return (0,lengths/* unitsOf */.$J)(value).flatMap((unit, i) => {
        const measure = (sequence) => (0,lengths/* lengthIn */.q$)(unit, sequence) ?? 0;
        const count = measure(value);
        const matching = integers.filter((other) => integerAt(other) === count);
        return choices(`count ${i}`, matching).map(([name, sites]) => ({
            name,
            edits: (from, to) => {
                const left = measure(without(value, from, to));
                return sites.map((other) => [other, (0,domain_numbers/* spellLike */.cI)(other.value, left)]);
            },
        }));
    });
}
function parallelTies(site, others, length) {
    const isPartner = (other) => (0,lengths/* isSequence */.wZ)(other.value) &&
        (typeof other.value === typeof site.value || other.parent?.is(site.parent) === true) &&
        itemCount(other.value) === length &&
        !other.is(site) &&
        !(site.isTuple && other.isTuple && other.parent?.field !== "");
    const all = others.filter(isPartner);
    const groups = [
        [
            "column",
            all.filter((other) => other.field === site.field && !other.isInside(site) && !site.isInside(other)),
        ],
        ["beside", all.filter((other) => other.parent?.is(site.parent))],
        ["everywhere", all],
    ];
    return groups
        .filter(([, sites], i) => sites.length > 0 && sites.length !== groups[i - 1]?.[1].length)
        .map(([name, sites]) => ({
        name,
        edits: (from, to) => sites.map((other) => [other, (value) => without(value, from, to)]),
    }));
}
/** In an encoding of records, a byte shortly before the cut counts the bytes that follow it. */
function recordTies(site) {
    const bytes = (0,domain_bytes/* bytesOf */.$$)(site.value, "integers", 256);
    if (bytes === undefined)
        return [];
    const edits = (from, to) => {
        const reaches = (item) => item.index < from &&
            item.index + integerAt(item) >= to - 1 &&
            item.index + integerAt(item) < bytes.length;
        const size = [...site.children()].findLast(reaches);
        return size ? [[size, (0,domain_numbers/* spellLike */.cI)(size.value, integerAt(size) - (to - from))]] : [];
    };
    return [{ name: "record", edits }];
}

;// CONCATENATED MODULE: ./core/shrink/passes/text-editor.ts



function textIn({ site, isKey }) {
    return (isKey ? site.key : site.value);
}
/** Tries new texts for several slots at once. Two members of an object never get the same key. */
async function rewrite(search, changes, kind) {
    const edits = [];
    for (const [slot, text] of changes) {
        const { site } = slot;
        if (text === textIn(slot))
            continue;
        if (!slot.isKey || !site.parent)
            edits.push([site, text]);
        else if (site.parent.value.get(text) !== undefined)
            return "no simpler";
        else {
            const rename = ({ members }) => new json_value/* JsonObject */.Y5(members.with(site.index, [text, members[site.index]?.[1] ?? null]));
            edits.push([site.parent, (object) => rename(object)]);
        }
    }
    return edits.length === 0 ? "no simpler" : search.attempt(edits, kind);
}
/** One text, or several equal ones that change together. */
class TextEditor {
    search;
    slots;
    read;
    constructor(search, slots) {
        this.search = search;
        this.slots = slots;
    }
    get text() {
        return textIn(this.slots[0]);
    }
    get characters() {
        if (this.read?.of !== this.text)
            this.read = { of: this.text, items: charactersOf(this.text) };
        return this.read.items;
    }
    /** Names the slots that are likely to allow the same texts. */
    get field() {
        const [{ site, isKey }] = this.slots;
        return `${this.slots.length > 1 ? "all " : ""}${isKey ? `key in ${site.parent?.field}` : site.field}`;
    }
    attempt(text, edit) {
        const changes = this.slots.map((slot) => [slot, text]);
        return rewrite(this.search, changes, edit && `${edit} ${this.field}`);
    }
    async set(text, edit) {
        return (await this.attempt(text, edit)) === "kept";
    }
    /** `from` and `to` count UTF-16 code units. */
    splice(from, to, text = "") {
        return this.set(this.text.slice(0, from) + text + this.text.slice(to));
    }
    length() {
        return this.characters.length;
    }
    same(a, b) {
        return this.characters[a] === this.characters[b];
    }
    cut(from, to) {
        return this.set(without(this.text, from, to));
    }
}
const WORD = /^[A-Za-z_$][\w$.-]{0,39}$/;
const OPERATOR = /^[-+*/%<>=!&|^~]{1,3}$/;
/** The text with its last character that can be made plainer within its class made so. */
function respelled(text) {
    for (let at = text.length - 1; at >= 0; at--) {
        const character = text[at];
        const plainest = /\d/.test(character) ? "0" : /[A-Z]/.test(character) ? "A" : "a";
        if (isPlainer(plainest, character))
            return text.slice(0, at) + plainest + text.slice(at + 1);
    }
    return text;
}
/**
 * Whether the text is an enum value or the name of a record's member, found out with a few edits that
 * nearly any free text survives. Knowing it saves dozens of evaluations for each such word.
 */
async function isFixedWord(editor) {
    const { search, text, field } = editor;
    const isKey = editor.slots.some((slot) => slot.isKey);
    if (!WORD.test(text) && (isKey || !OPERATOR.test(text)))
        return false;
    const note = isKey ? `key ${editor.slots.length > 1} ${text}` : `word ${field} ${text}`;
    if (search.notes.has(note))
        return true;
    if (search.notes.has(`free ${field}`) && !isKey)
        return false;
    // A record ignores or rejects a misspelled name; either way the failure goes.
    const probes = isKey
        ? [text.slice(0, -1), respelled(text), text.slice(1)]
        : ["", respelled(text), text.slice(0, -1)];
    // A format such as the duration P17D fixes its last letter, and leaves its numbers free.
    if (!isKey && /[1-9]\d*[A-Za-z]+$/.test(text))
        probes.push(text.replace(/[1-9](?=0*\D+$)/, "0"));
    let certain = true;
    for (const probe of probes) {
        const attempt = await editor.attempt(probe, isKey ? undefined : `word ${probes.indexOf(probe)}`);
        if (attempt === "kept" || (attempt === "refused" && !isKey)) {
            search.notes.set(`free ${field}`, "");
            return false;
        }
        if (attempt === "put off")
            certain = false;
        if (isKey && attempt === "no simpler" && probe !== text)
            return false;
        if (isKey && attempt === "invalid" && /^\D{2,}$/.test(text))
            break;
    }
    if (text.length === 1 && search.notes.has(`free ${field}`))
        return false;
    if (certain)
        search.notes.set(note, "");
    return true;
}
/** The strings and keys of the value, outermost first. */
function slotsOf(search) {
    return search
        .outermost()
        .flatMap((site) => [
        ...(site.key === undefined ? [] : [{ site, isKey: true }]),
        ...(typeof site.value === "string" ? [{ site }] : []),
    ]);
}
/** Works on each string and key that is neither empty nor a fixed word. */
function visitTexts(search, work) {
    return search.visit((value) => typeof value === "string" || value instanceof json_value/* JsonObject */.Y5, async (site) => {
        const slots = site.value instanceof json_value/* JsonObject */.Y5 ? keysOf(site) : [{ site }];
        for (const slot of slots) {
            const editor = new TextEditor(search, [slot]);
            if (editor.text !== "" && !(await isFixedWord(editor)))
                await work(editor);
        }
    });
}
function* keysOf(object) {
    for (const site of object.children())
        yield { site, isKey: true };
}

;// CONCATENATED MODULE: ./core/shrink/passes/deletion.ts











const NO_TIE = { name: "cut", edits: () => [] };
/** An array or string being cut, together with whatever turns out to be tied to it. */
class Sequence {
    search;
    site;
    everyTie;
    read;
    ties;
    /** With `everyTie`, a refusal is reason enough to try the ties. Otherwise it takes an invalid answer. */
    constructor(search, site, everyTie = false) {
        this.search = search;
        this.site = site;
        this.everyTie = everyTie;
    }
    get items() {
        const { value } = this.site;
        if (this.read?.of !== value) {
            this.read = { of: value, items: typeof value === "string" ? charactersOf(value) : value };
        }
        return this.read.items;
    }
    length() {
        return this.items.length;
    }
    same(a, b) {
        return this.length() > 32 && isSame(this.items[a], this.items[b]);
    }
    async cut(from, to) {
        const { search, site } = this;
        const note = `tie ${site.field}`;
        const favourite = search.notes.get(note);
        const first = (favourite && this.guesses().find((tie) => tie.name === favourite)) || NO_TIE;
        const attempt = await this.cutWith(first, from, to);
        if (attempt === "kept")
            return true;
        // An empty sequence is invalid for reasons of its own, but a note says that more is going on.
        if (attempt === "invalid" && to - from < this.length() && favourite === undefined)
            search.notes.set(note, "");
        const suspicious = attempt === "refused" ? first === NO_TIE && favourite !== undefined : true;
        if (first !== NO_TIE && search.lastRound && (await this.cutWith(NO_TIE, from, to)) === "kept")
            return true;
        if (!this.everyTie && (!suspicious || !search.notes.has(note)))
            return false;
        for (const tie of [NO_TIE, ...this.guesses()]) {
            if (tie.name === first.name)
                continue;
            const next = await this.cutWith(tie, from, to);
            if (next === "kept" && tie !== NO_TIE)
                search.notes.set(note, tie.name);
            if (next === "kept")
                return true;
            if (next === "refused" && !this.everyTie)
                break;
        }
        return false;
    }
    guesses() {
        if (this.ties?.of !== this.search.best)
            this.ties = { of: this.search.best, list: tiesOf(this.search, this.site) };
        return this.ties.list;
    }
    async cutWith(tie, from, to) {
        const { field, value } = this.site;
        // In text, what is invalid at one position says little about the next.
        const kind = typeof value === "string" && tie === NO_TIE ? undefined : `${tie.name} ${field}`;
        if (kind && this.search.isPutOff(kind))
            return "put off";
        const removal = [this.site, (current) => without(current, from, to)];
        return this.search.attempt([...tie.edits(from, to), removal], kind);
    }
}
/** Once chunks of a sequence have been tried, only its single items are worth trying again and again. */
async function cutSequence(search, site, coarse) {
    const sequence = new Sequence(search, site);
    const note = () => `chunks ${site.field} ${sequence.length()}`;
    if (search.notes.has(note()) && !search.lastRound && sequence.length() <= 16)
        await cutEach(sequence, 1, 1);
    else if (await cutChunks(sequence, coarse))
        search.notes.set(note(), "");
}
async function isCuttable(search, site) {
    return typeof site.value !== "string" || !(await isFixedWord(new TextEditor(search, [{ site }])));
}
const isLong = (value) => (0,lengths/* isSequence */.wZ)(value) && itemCount(value) > 16;
/** Finishes what the coarse cuts left of long sequences. */
function cutLongSequences(search) {
    return search.visit(isLong, async (site) => {
        const note = () => `finished ${site.field} ${site.index} ${itemCount(site.value)}`;
        if ((search.notes.has(note()) && !search.lastRound) || !(await isCuttable(search, site)))
            return;
        const before = note();
        if (typeof site.value === "string")
            await cutTokenRuns(new TextEditor(search, [{ site }]));
        await cutSequence(search, site, false);
        if (note() === before)
            search.notes.set(before, "");
    });
}
/** For a position or a length that the harness does not check, so that no invalid answer gave it away. */
function cutWithTies(search) {
    return search.visit(lengths/* isSequence */.wZ, async (site) => {
        if (itemCount(site.value) === 0)
            return;
        if (tiesOf(search, site).length === 0)
            search.miss(CHEAP_MISS);
        else if (await isCuttable(search, site))
            await cutEach(new Sequence(search, site, true), 1, 1);
    });
}
const isHighByte = (value) => ((0,domain_numbers/* wholeOf */.l2)(value) ?? 0n) >> 7n === 1n;
/** Some items go only together: an escape, the bytes of one character, a push and its pop. */
function cutRuns(search) {
    return search.visit(lengths/* isSequence */.wZ, async (site) => {
        const { value } = site;
        if (itemCount(value) < 3 || !(await isCuttable(search, site)))
            return;
        const plainNumbers = (0,json_value/* isArray */.cy)(value) && value.every((item) => (0,domain_numbers/* wholeOf */.l2)(item) !== undefined && !isHighByte(item));
        const sequence = new Sequence(search, site);
        for (const size of plainNumbers ? [2] : [2, 3, 4])
            if (size < sequence.length())
                await cutEach(sequence, size, 1);
        if (site.value !== value ||
            !(0,json_value/* isArray */.cy)(value) ||
            !value.some((x) => isContainer(x) || typeof x === "string"))
            return;
        for (const [i, j] of pairsOf([...value.slice(0, 12).keys()])) {
            if (await search.keeps([[site, value.toSpliced(j, 1).toSpliced(i, 1)]], `cut ${site.field}`))
                return;
        }
    });
}
/** A flat array whose length is the product of two numbers loses a row or a column at a time. */
function cutGrids(search) {
    return search.visit(json_value/* isArray */.cy, async (site) => {
        const { parent } = site;
        if (itemCount(site.value) < 2 ||
            !(parent?.value instanceof json_value/* JsonObject */.Y5) ||
            parent.value.members.length > 16)
            return;
        const neighbours = [...parent.children()].filter((other) => !other.is(site));
        // The sizes may sit beside the array, or together in a field such as `shape`.
        const sizes = neighbours.flatMap((other) => (0,json_value/* childrenOf */.LU)(other.value).length === 2 ? [...other.children()] : [other]);
        for (const [a, b] of pairsOf(sizes.filter((size) => sizeAt(size) > 0))) {
            if (sizeAt(a) * sizeAt(b) !== itemCount(site.value))
                continue;
            await cutLines(search, site, a, b);
            await cutLines(search, site, b, a);
        }
    });
}
const sizeAt = (site) => Number((0,domain_numbers/* wholeOf */.l2)(site.value) ?? 0);
/** Lowers `count`, taking it first for the number of rows and then for the number of columns. */
async function cutLines(search, grid, count, other) {
    const rowOf = (i) => Math.floor(i / sizeAt(other));
    const columnOf = (i) => i % sizeAt(count);
    for (const lineOf of [rowOf, columnOf]) {
        await cutChunks({
            length: () => sizeAt(count),
            cut: (from, to) => search.keeps([
                [count, (0,domain_numbers/* spellLike */.cI)(count.value, sizeAt(count) - (to - from))],
                [grid, (0,json_value/* childrenOf */.LU)(grid.value).filter((_, i) => lineOf(i) < from || lineOf(i) >= to)],
            ]),
        });
    }
}

;// CONCATENATED MODULE: ./core/shrink/passes/digits.ts



/** Searches each run of digits as a number. `stuck` asks for the slower search, for irregular failures. */
async function lowerEmbeddedNumbers(editor, stuck = false) {
    const runs = /\d{1,80}/g;
    for (let run = runs.exec(editor.text); run; run = runs.exec(editor.text)) {
        const { 0: digits, index } = run;
        const [before, after] = [editor.text.slice(0, index), editor.text.slice(runs.lastIndex)];
        if (digits.length < 2 || /^0+$/.test(digits))
            continue;
        // A number such as a month is invalid without its leading zero.
        const rigid = digits.startsWith("0") || (await editor.attempt(`${before}1${after}`)) === "invalid";
        const current = editor.text.slice(index, editor.text.length - after.length);
        const accept = (n) => editor.set(before + String(n).padStart(rigid ? current.length : 0, "0") + after);
        await (stuck ? lowerIrregularInteger : lowerInteger)(BigInt(current), accept);
        if (rigid && !stuck && !current.startsWith("0")) {
            const now = editor.text.slice(index, editor.text.length - after.length);
            if (now === current)
                await lowerInteger(BigInt(now), (n) => editor.set(before + n + after));
        }
        runs.lastIndex = editor.text.length - after.length;
    }
}
/** Numbers change places within a text, or within all at once, so that versions end alike every time. */
async function swapEmbeddedNumbers(search) {
    const partsOf = (slot) => textIn(slot).split(/(\d+)/);
    const slots = slotsOf(search).filter((slot) => !slot.isKey && textIn(slot).length <= 64);
    const alike = groupBy(slots, (slot) => partsOf(slot).length).filter((group) => group.length > 1);
    for (const group of [...alike, ...slots.map((slot) => [slot])]) {
        const numbers = [...partsOf(group[0]).keys()].filter((at) => at % 2 === 1);
        for (const [i, j] of pairsOf(numbers)) {
            const swap = (parts) => parts
                .with(i, parts[j] ?? "")
                .with(j, parts[i] ?? "")
                .join("");
            await rewrite(search, group.map((slot) => [slot, swap(partsOf(slot))]));
        }
    }
}

;// CONCATENATED MODULE: ./core/shrink/passes/numbers.ts





/** More significant digits than this mean nothing to a 64-bit float. */
const PRECISION = 17;
const LARGEST_FLOAT = "1.7976931348623157e308";
const isNonZero = (value) => (0,domain_numbers/* isNumber */.Et)(value) && value.text !== "0" && value.text !== "0.0";
/** One number, or several equal ones that change together. */
class NumberEditor {
    search;
    sites;
    constructor(search, sites) {
        this.search = search;
        this.sites = sites;
    }
    get value() {
        return this.sites[0]?.value;
    }
    set(next, edit) {
        const edits = this.sites.map((site) => [site, next]);
        return this.search.keeps(edits, edit && `${edit} ${this.sites[0]?.field}`);
    }
    async setFirstOf(texts) {
        for (const text of texts)
            if (await this.set(new json_value/* JsonNumber */.WP(text)))
                return true;
        return false;
    }
    /** Tries magnitudes of a whole number, with the given sign. */
    magnitudes(negative) {
        return async (n) => {
            const period = gcd(this.period, abs(abs((0,domain_numbers/* wholeOf */.l2)(this.value) ?? n) - n));
            if (!(await this.set((0,domain_numbers/* spellLike */.cI)(this.value, negative ? -n : n), n === 0n ? "zero" : undefined)))
                return false;
            this.search.notes.set(this.periodNote, String(period));
            return true;
        };
    }
    /** The greatest common divisor of the steps that led to this value; zero if there were none. */
    get period() {
        return BigInt(this.search.notes.get(this.periodNote) ?? 0);
    }
    get periodNote() {
        return `period ${this.sites[0]?.field} ${this.value.text}`;
    }
    setDecimal(negative, digits, exponent) {
        if ((0,domain_numbers/* isFloat */.dk)(this.value))
            return this.set((0,domain_numbers/* spellFloat */.bR)(negative, digits, exponent));
        const zeros = digits === 0n ? "" : "0".repeat(Number(exponent));
        return this.set(new json_value/* JsonNumber */.WP(`${negative && digits > 0n ? "-" : ""}${digits}${zeros}`));
    }
}
/** Lowers the number that all of `sites` hold. */
async function lowerNumber(search, sites, roughly = false) {
    const editor = new NumberEditor(search, sites);
    if ((0,domain_numbers/* wholeOf */.l2)(editor.value) === undefined)
        await lowerDecimal(editor);
    const n = (0,domain_numbers/* wholeOf */.l2)(editor.value);
    if (n === undefined || (await editor.magnitudes(false)(0n)))
        return;
    const negative = n < 0n && !(await editor.set((0,domain_numbers/* spellLike */.cI)(editor.value, -n), "positive"));
    await lowerInteger(abs(n), editor.magnitudes(negative), roughly);
}
async function lowerDecimal(editor) {
    const sign = editor.value.text.startsWith("-") ? "-" : "";
    if (await editor.setFirstOf((0,domain_numbers/* isFloat */.dk)(editor.value) ? ["0.0", "1.0", `${sign}1.0`, `${sign}0.0`] : ["0", "1"]))
        return;
    if (sign)
        await editor.set(new json_value/* JsonNumber */.WP(editor.value.text.slice(1)), "positive");
    if (!(0,json_decimal/* decimalOf */.Bc)(editor.value)) {
        await editor.setFirstOf(["-1.0", "0.5", LARGEST_FLOAT, `-${LARGEST_FLOAT}`, "Infinity", "-Infinity"]);
    }
    for (const step of [dropDecimals, dropDigits, lowerExponent, lowerWholePart, lowerDigits]) {
        const decimal = (0,json_decimal/* decimalOf */.Bc)(editor.value);
        if (!decimal?.digits || (0,domain_numbers/* wholeOf */.l2)(editor.value) !== undefined)
            return;
        await step(editor, decimal);
    }
}
/** Keeps the first `count` digits, rounding either way. */
async function round(editor, { negative, digits, exponent }, count) {
    const kept = BigInt(digits.slice(0, count));
    const scale = exponent + BigInt(digits.length - count);
    return (await editor.setDecimal(negative, kept, scale)) || editor.setDecimal(negative, kept + 1n, scale);
}
async function dropDecimals(editor, decimal) {
    if (decimal.exponent >= 0n)
        return;
    const whole = decimal.digits.length + Number(decimal.exponent);
    if (whole > 0 && whole <= PRECISION && (await round(editor, decimal, whole)))
        return;
    const sign = decimal.negative ? "-" : "";
    await editor.setFirstOf([`${sign}0.1`, `${sign}0.5`]);
}
async function dropDigits(editor, decimal) {
    const { length } = decimal.digits;
    // Rounding a fraction's whole part is for a later step: it would undo this one's bisection.
    const least = decimal.exponent < 0n ? Math.max(0, length + Number(decimal.exponent)) : 0;
    const most = Math.min(length, 4 * PRECISION);
    if (most - least < 2)
        return;
    await lowerInteger(BigInt(most - least - 1), (extra) => round(editor, decimal, least + 1 + Number(extra)));
}
async function lowerExponent(editor, { negative, digits, exponent }) {
    if (digits.length > 4 * PRECISION)
        return;
    const sign = exponent < 0n ? -1n : 1n;
    if (digits !== "1") {
        const power = exponent + BigInt(digits.length - 1);
        if (await editor.setDecimal(negative, 1n, power))
            return lowerExponent(editor, (0,json_decimal/* decimalOf */.Bc)(editor.value));
    }
    await lowerInteger(abs(exponent), (e) => editor.setDecimal(negative, BigInt(digits), sign * e));
}
async function lowerWholePart(editor, { negative, digits, exponent }) {
    if (exponent >= 0n || -exponent >= digits.length || digits.length > 4 * PRECISION)
        return;
    const unit = 10n ** -exponent;
    const fraction = BigInt(digits) % unit;
    await lowerInteger(BigInt(digits) / unit, (n) => editor.setDecimal(negative, n * unit + fraction, exponent));
}
async function lowerDigits(editor, { negative, digits, exponent }) {
    if (digits.length > PRECISION)
        return;
    const padding = exponent > 0n ? BigInt(Math.min(PRECISION - digits.length, Number(exponent))) : 0n;
    const start = BigInt(digits) * 10n ** padding;
    const accept = (n) => editor.setDecimal(negative, n, exponent - padding);
    // The last of 17 digits may not reach the harness, so a step there says nothing about a limit.
    if (padding > 2n && !(await accept(start - 100n)))
        return;
    await lowerInteger(padding > 2n ? start - 100n : start, accept);
}
const isLarge = (value) => abs((0,domain_numbers/* wholeOf */.l2)(value) ?? 0n) > 256n;
/** Large numbers often hold each other up, and then an exact boundary for one is dear and soon outdated. */
function lowerNumbersRoughly(search) {
    const several = search.outermost().filter((site) => isLarge(site.value)).length > 1;
    return search.visit(isNonZero, (site) => lowerNumber(search, [site], several && isLarge(site.value)));
}
function lowerNumbers(search) {
    return search.visit(isNonZero, (site) => lowerNumber(search, [site]));
}
/** Looks again from below, and at the other sign, for a number that the plain search left. */
async function lowerStuckNumber(search, site) {
    const editor = new NumberEditor(search, [site]);
    const n = (0,domain_numbers/* wholeOf */.l2)(editor.value);
    if (n !== undefined) {
        const accept = editor.magnitudes(n < 0n);
        const kin = (m) => kinOf(m, abs(n)).map((k) => [[site, (0,domain_numbers/* spellLike */.cI)(editor.value, n < 0n ? -k : k)]]);
        // A number that has moved before is known to be one of many.
        const warily = (m) => editor.period > 0n
            ? accept(m)
            : search.leap(() => kin(m), () => accept(m));
        return lowerIrregularInteger(abs(n), warily, editor.period);
    }
    const decimal = (0,json_decimal/* decimalOf */.Bc)(editor.value);
    if (!decimal || decimal.exponent >= 0n || decimal.digits.length > PRECISION)
        return;
    const { negative, digits, exponent } = decimal;
    await lowerIrregularInteger(BigInt(digits), (m) => editor.setDecimal(negative, m, exponent));
}
function lowerStuckNumbers(search) {
    return search.visit(isNonZero, (site) => lowerStuckNumber(search, site));
}
/** A number may get nearer zero on the other side of it. */
async function flipSigns(search) {
    const wholes = search.outermost().filter((site) => (0,domain_numbers/* wholeOf */.l2)(site.value));
    const opposite = (site) => [site, (0,domain_numbers/* spellLike */.cI)(site.value, -((0,domain_numbers/* wholeOf */.l2)(site.value) ?? 0n))];
    if (wholes.length > 1 && (await search.keeps(wholes.map(opposite))))
        return;
    await search.visit(isNonZero, async (site) => {
        const n = (0,domain_numbers/* wholeOf */.l2)(site.value) ?? 0n;
        const editor = new NumberEditor(search, [site]);
        const flip = (m) => editor.set((0,domain_numbers/* spellLike */.cI)(site.value, n < 0n ? m : -m), n < 0n ? "positive" : "negative");
        if (abs(n) < 2n || (await flip(1n)))
            return;
        if (abs(n) > 2n && (await flip(abs(n) - 1n)))
            await lowerInteger(abs(n) - 1n, flip);
    });
}
function zeroes(sites) {
    const [integer, float] = [new json_value/* JsonNumber */.WP("0"), new json_value/* JsonNumber */.WP("0.0")];
    return sites.map((site) => [site, (0,domain_numbers/* isFloat */.dk)(site.value) ? float : integer]);
}
/** A bold first guess. When it works, equal items make most later cuts the same candidate. */
async function zeroAllNumbers(search) {
    // A value too large to survey is cheaper to cut down first.
    const numbers = search.outermost().filter((site) => (0,domain_numbers/* isNumber */.Et)(site.value));
    if (numbers.length > 2 && numbers.length < 1000)
        await search.keeps(zeroes(numbers));
}
async function zeroManyNumbers(search) {
    const sites = [...search.sites(isNonZero)];
    if (sites.length >= 8)
        await changeInBulk(sites, (some) => search.keeps(zeroes(some)), 3);
}
/** Last of all, `3.0` becomes `3` wherever the harness takes it for the same, unless a float is declared. */
async function dropPoints(search) {
    const sites = [...search.sites((value) => (0,domain_numbers/* isFloat */.dk)(value) && (0,domain_numbers/* wholeOf */.l2)(value) !== undefined)].filter(({ declared }) => !declared?.floats);
    const plain = (site) => [site, new json_value/* JsonNumber */.WP(String((0,domain_numbers/* wholeOf */.l2)(site.value)))];
    await changeInBulk(sites, (some) => search.keeps(some.map(plain), `point ${some[0]?.field}`), 1);
}

;// CONCATENATED MODULE: ./core/shrink/passes/related-numbers.ts







const WIDTHS = [8, 16, 32, 64];
const MOST_DECIMALS = 20n;
/** The non-zero numbers of ordinary size among `sites`, nearest zero first. */
function amountsOf(sites) {
    const decimals = sites.flatMap((site) => {
        const decimal = (0,domain_numbers/* isNumber */.Et)(site.value) ? (0,json_decimal/* decimalOf */.Bc)(site.value) : undefined;
        const ordinary = decimal?.digits && decimal.digits.length < 80 && abs(decimal.exponent) <= MOST_DECIMALS;
        return ordinary ? [{ site, ...decimal }] : [];
    });
    const unit = BigInt(Math.min(0, ...decimals.map(({ exponent }) => Number(exponent))));
    const amounts = decimals.map(({ site, negative, digits, exponent }) => {
        const model = site.value;
        const spell = (n) => (0,domain_numbers/* isFloat */.dk)(model) ? (0,domain_numbers/* spellFloat */.bR)(n < 0n, abs(n), unit) : (0,domain_numbers/* spellLike */.cI)(model, n / 10n ** -unit);
        const size = BigInt(digits) * 10n ** (exponent - unit);
        return { site, negative, size, resize: (next) => [site, spell(negative ? -next : next)] };
    });
    return amounts.sort((a, b) => ascending(a.size, b.size));
}
function numberSites(search) {
    return search.outermost().filter((site) => (0,domain_numbers/* isNumber */.Et)(site.value));
}
function equalGroups(search) {
    const sites = numberSites(search).filter((site) => (0,domain_numbers/* wholeOf */.l2)(site.value) !== 0n);
    return groupBy(sites, (site) => site.value.text).filter((group) => group.length > 1);
}
/** Moves them all towards zero by one offset, searching on the smallest. */
async function shift(search, amounts) {
    const least = amounts[0]?.size ?? 0n;
    await lowerInteger(least, (n) => search.keeps(amounts.map(({ size, resize }) => resize(size - least + n))));
}
/** Numbers that must stay equal or close would otherwise leapfrog down a step at a time. */
async function lowerCloseNumbers(search) {
    for (const group of equalGroups(search))
        await lowerNumber(search, group);
    const clusters = [];
    let previous;
    for (const amount of amountsOf(numberSites(search))) {
        const close = previous !== undefined && amount.size - previous <= previous / 16n;
        if (close)
            clusters.at(-1)?.push(amount);
        else
            clusters.push([amount]);
        previous = amount.size;
    }
    for (const cluster of clusters)
        if (cluster[0]?.size !== cluster.at(-1)?.size)
            await shift(search, cluster);
}
/** Keeps a pair's difference, or its sum where the signs differ; then the same for all the numbers. */
async function shiftPairs(search) {
    const sites = amountsOf(numberSites(search)).map((amount) => amount.site);
    const groups = pairsOf(sites);
    for (const group of sites.length > 2 ? [sites, ...groups] : groups) {
        const amounts = amountsOf(group);
        const [least] = amounts;
        if (!least || amounts.length < 2)
            continue;
        const by = (offset) => amounts.map(({ size, resize }) => resize(size - offset));
        if (await search.keeps(by(least.size)))
            continue;
        if (await search.keeps(by(1n)))
            await shift(search, amountsOf(group));
    }
}
/** Lowers the smaller of two numbers while the larger makes up for it: the same sum, product or ratio. */
async function tradePairs(search) {
    const sites = amountsOf(numberSites(search)).map((amount) => amount.site);
    for (const pair of pairsOf(sites)) {
        const [a, b] = amountsOf(pair);
        if (!a || !b)
            continue;
        const sum = a.size + b.size;
        const trade = (other) => (n) => search.keeps([a.resize(n), b.resize(other(n))]);
        const keepSum = trade((n) => sum - n);
        if (await keepSum(0n))
            continue;
        // The larger one is most likely to stop at the edge of an integer type.
        const edge = (1n << BigInt(bitLength(sum) - 1)) - (b.negative ? 0n : 1n);
        if (edge > b.size && edge > 100n && (await keepSum(sum - edge)))
            continue;
        if (a.size < 2n)
            continue;
        if (await keepSum(a.size - 1n)) {
            await lowerToBoundary(a.size - 1n, 0n, keepSum);
            continue;
        }
        // Small items of one list are many, and seldom factors.
        if (a.site.field === b.site.field && b.size <= (sites.length > 2 ? 255n : 16n))
            continue;
        const keepProduct = trade((n) => (a.size * b.size + n - 1n) / n);
        const keepRatio = trade((n) => (b.size * n) / a.size);
        for (const keep of [keepProduct, keepRatio]) {
            if ((await keep(1n)) || (await keep(2n)))
                break;
            const half = a.size / 2n;
            if (half <= 2n || !(await keep(half)))
                continue;
            await lowerToBoundary(half, 2n, keep);
            break;
        }
    }
}
/** The sum as an integer type would hold it: the narrowest one that holds both parts. */
function wrappedSum(a, b) {
    const wraps = WIDTHS.flatMap((bits) => [
        (n) => BigInt.asIntN(bits, n),
        (n) => BigInt.asUintN(bits, n),
    ]);
    return wraps.find((wrap) => wrap(a) === a && wrap(b) === b)?.(a + b) ?? a + b;
}
/** Deletes a number, or the item around it, and adds it to a neighbour. */
async function absorbNumbers(search) {
    for (let merged = true; merged;) {
        merged = false;
        const fields = groupBy(numberSites(search), (site) => site.field);
        for (const [giver, taker] of fields.flatMap((sites) => sites.slice(1).map((site, i) => [site, sites[i]]))) {
            merged = await absorb(search, giver, taker);
            if (merged)
                break;
        }
    }
}
async function absorb(search, giver, taker) {
    const item = (0,json_value/* isArray */.cy)(giver.parent?.value) && giver.field.endsWith("[]") ? giver : giver.parent;
    const [a, b] = amountsOf([giver, taker]);
    if (!item?.parent || !(0,json_value/* isArray */.cy)(item.parent.value) || !a || !b)
        return false;
    if (search.isPutOff(`cut ${item.parent.field}`))
        return false;
    const removal = [item.parent, (items) => items.toSpliced(item.index, 1)];
    const [, sum] = b.resize(a.negative === b.negative ? b.size + a.size : b.size - a.size);
    const kind = `absorb ${giver.field}`;
    const [x, y] = [(0,domain_numbers/* wholeOf */.l2)(giver.value), (0,domain_numbers/* wholeOf */.l2)(taker.value)];
    const wrapped = x === undefined || y === undefined || wrappedSum(x, y) === x + y ? undefined : wrappedSum(x, y);
    if (await search.keeps([[taker, sum], removal], wrapped === undefined ? kind : `wide ${kind}`))
        return true;
    return wrapped !== undefined && search.keeps([[taker, (0,domain_numbers/* spellLike */.cI)(taker.value, wrapped)], removal], kind);
}

;// CONCATENATED MODULE: ./core/shrink/passes/related-strings.ts








/** Longer texts are left out of the passes whose cost grows with the product of two lengths. */
const related_strings_LONGEST = 256;
const MOST_SLOTS = 256;
/** Equal strings and keys, such as a name and the references to it, change together. */
async function lowerEqualTexts(search) {
    for (const slots of groupBy(slotsOf(search), textIn)) {
        if (slots.length < 2)
            continue;
        const editor = new TextEditor(search, slots);
        if (editor.text === "" || (await isFixedWord(editor)))
            continue;
        // The plainest names may be taken by other groups, and no cut leads to the ones that are left.
        await cutChunks(editor, true);
        if (editor.text.length > 1)
            for (const name of "a0b1")
                if (await editor.set(name))
                    break;
        await lowerEmbeddedNumbers(editor);
        if (editor.text.length <= related_strings_LONGEST)
            await lowerCharacters(editor);
    }
}
/** A name that cannot change alone may still change together with the text that mentions it. */
async function freeSlots(search) {
    const slots = slotsOf(search).filter((slot) => textIn(slot).length > 0 && textIn(slot).length <= related_strings_LONGEST);
    const free = new Set();
    for (const slot of slots.slice(0, MOST_SLOTS))
        if (!(await isFixed(search, slot)))
            free.add(slot);
    const words = new Set([...free].flatMap((slot) => textIn(slot).match(/\w+|\p{L}+/gu) ?? []));
    return slots.filter((slot) => free.has(slot) || words.has(textIn(slot)));
}
function isFixed(search, slot) {
    return isFixedWord(new TextEditor(search, [slot]));
}
async function keeps(search, changes) {
    return (await rewrite(search, changes)) === "kept";
}
/** Where the longest text that occurs in both starts in each, and its length. */
function longestShared(a, b) {
    let best = [0, 0, 0];
    let previous = [];
    for (const [i, x] of a.entries()) {
        previous = b.map((y, j) => (x === y ? (previous[j - 1] ?? 0) + 1 : 0));
        for (const [j, run] of previous.entries())
            if (run > best[2])
                best = [i - run + 1, j - run + 1, run];
    }
    return best;
}
/** Two fixed words share letters by chance, and so do a fixed word and a text that does not hold all of it. */
async function mayShare(search, a, b) {
    const [short, long] = textIn(a).length <= textIn(b).length ? [a, b] : [b, a];
    if (await isFixed(search, long))
        return false;
    return textIn(long).includes(textIn(short)) || !(await isFixed(search, short));
}
/** Cuts what two texts share from both, as a pattern and its subject need. */
async function cutShared(search, shortest) {
    const folded = (slot) => [...textIn(slot)].map((character) => character.toLowerCase());
    const strings = slotsOf(search).filter((slot) => textIn(slot).length >= shortest && textIn(slot).length <= related_strings_LONGEST);
    for (const [first, second] of pairsOf(strings)) {
        for (let before; before !== search.best;) {
            before = search.best;
            const [i, j, shared] = longestShared(folded(first), folded(second));
            if (shared < shortest || !(await mayShare(search, first, second)))
                break;
            const start = [...textIn(first)].length;
            const cutFrom = (slot, at, count) => [
                slot,
                [...textIn(slot)].toSpliced(at, count).join(""),
            ];
            await cutChunks({
                length: () => shared - (start - [...textIn(first)].length),
                cut: (from, to) => keeps(search, [cutFrom(first, i + from, to - from), cutFrom(second, j + from, to - from)]),
            });
        }
    }
}
/** So long a match is hardly chance, and is worth trying before either text is cut alone. */
function cutLongSharedText(search) {
    return cutShared(search, 4);
}
function cutSharedText(search) {
    return cutShared(search, 1);
}
/** A word or number that occurs several times, in one text or in many, changes everywhere at once. */
async function lowerRepeatedWords(search) {
    const slots = await freeSlots(search);
    const pattern = /\p{L}+|\d+/gu;
    const words = slots.flatMap((slot) => textIn(slot).match(pattern) ?? []);
    for (const [word = "", ...others] of groupBy(words, (same) => same)) {
        if (others.length === 0 || word.length < 2)
            continue;
        const texts = slots.map((slot) => [slot, textIn(slot)]);
        const replace = (by) => keeps(search, texts.map(([slot, text]) => [slot, text.replace(pattern, (found) => (found === word ? by : found))]));
        if (/^\d/.test(word))
            await lowerInteger(BigInt(word), (n) => replace(String(n)));
        else
            for (const by of ["", "a", "b", word.slice(0, 1)])
                if (await replace(by))
                    break;
    }
}
/** A character that occurs several times changes everywhere at once, in either case. */
async function lowerRepeatedCharacters(search) {
    const slots = await freeSlots(search);
    const characters = slots.flatMap((slot) => [...textIn(slot)]);
    for (const group of groupBy(characters, (character) => character.toLowerCase())) {
        const [first = ""] = group.toSorted().reverse();
        if (group.length < 2 || first === "0")
            continue;
        const texts = slots.map((slot) => [slot, [...textIn(slot)]]);
        const respell = (by) => (c) => c === first ? by : group.includes(c) ? by.toUpperCase() : c;
        await lowerCharacter(first, (by) => rewrite(search, texts.map(([slot, text]) => [slot, text.map(respell(by)).join("")])));
    }
    await reletter(search, slots);
}
/** Gives the letters and digits the plainest names that keep them apart, by first use or in their order. */
async function reletter(search, slots) {
    for (const [pattern, alphabet] of [
        [/[a-z\d]/gi, DIGITS + LOWER],
        [/[a-z]/g, LOWER],
        [/\d/g, DIGITS],
    ]) {
        const used = [...new Set(slots.flatMap((slot) => textIn(slot).match(pattern) ?? []))];
        if (used.length < 2 || used.length > alphabet.length)
            continue;
        for (const order of [used, used.toSorted()]) {
            const rename = (character) => alphabet[order.indexOf(character)];
            if (await keeps(search, slots.map((slot) => [slot, textIn(slot).replace(pattern, rename)])))
                break;
        }
    }
}
/** The text less one token or character, for each of them. */
function shortenings(text) {
    const characters = [...text];
    const tokens = tokenize(text).map(({ from, to }) => text.slice(0, from) + text.slice(to));
    return [...new Set([...tokens, ...characters.map((_, i) => characters.toSpliced(i, 1).join(""))])];
}
/** Cuts from two texts at once, as when `?` or `[a-z]` in one stands for a character of the other. */
async function cutTextPairs(search) {
    const slots = (await freeSlots(search)).filter((slot) => !slot.isKey && textIn(slot).length <= 32);
    for (const [first, second] of pairsOf(slots)) {
        const [a, b] = [shortenings(textIn(first)), shortenings(textIn(second))];
        // What corresponds is likely to be about as far along in both texts.
        const pairs = a.flatMap((x) => b.map((y) => ({ x, y, gap: Math.abs(cutAt(first, x) - cutAt(second, y)) })));
        for (const { x, y } of pairs.sort((p, q) => p.gap - q.gap).slice(0, 24)) {
            if (await keeps(search, [
                [first, x],
                [second, y],
            ]))
                return;
        }
    }
}
/** How far along its slot's text a shortening was made, from 0 to 1. */
function cutAt(slot, shorter) {
    const text = textIn(slot);
    let at = 0;
    while (at < shorter.length && text[at] === shorter[at])
        at++;
    return at / Math.max(1, shorter.length);
}

;// CONCATENATED MODULE: ./core/shrink/passes/related-trees.ts







/** Drops a member from all the objects that have it: rows of a table, or two documents being compared. */
async function cutSharedMembers(search) {
    for (let before; before !== search.best;) {
        before = search.best;
        const members = search.outermost().filter((site) => site.key !== undefined);
        const byField = groupBy(members, (site) => `${site.parent?.field} ${site.key}`);
        for (const sites of [...groupBy(members, (site) => site.key), ...byField]) {
            const { key, parent } = sites[0];
            if (sites.length < 2)
                continue;
            const drop = (object) => new json_value/* JsonObject */.Y5(object.members.filter(([name]) => name !== key));
            const edits = sites.map((site) => [site.parent, drop]);
            if (await search.keeps(edits, `member ${parent?.field} ${key}`))
                break;
        }
    }
}
const isWrapper = (value) => (value instanceof json_value/* JsonObject */.Y5 ? value.members.length : (0,json_value/* isArray */.cy)(value) ? value.length : 0) === 1;
const unwrap = (site) => [site, (0,json_value/* childrenOf */.LU)(site.value)[0] ?? null];
/** A path, as text or as a list, with one step left out. */
function shorterPaths(path, step) {
    if ((0,json_value/* isArray */.cy)(path)) {
        const at = path.findIndex((item) => item === step || String((0,domain_numbers/* wholeOf */.l2)(item)) === step);
        return at < 0 ? [] : [path.toSpliced(at, 1)];
    }
    if (typeof path !== "string")
        return [];
    return [`/${step}`, `.${step}`, `${step}.`, `[${step}]`]
        .filter((part) => path.includes(part))
        .map((part) => path.replace(part, ""));
}
/** Takes a level off a document, and off the document or the path beside it that has the same shape. */
function unwrapTogether(search) {
    return search.visit(isWrapper, async (site) => {
        if (!site.parent || (0,json_value/* childrenOf */.LU)(site.parent.value).length > 4)
            return;
        const siblings = [...site.parent.children()].filter((other) => !other.is(site));
        for (let before; before !== search.best && isWrapper(site.value);) {
            before = search.best;
            const step = site.value instanceof json_value/* JsonObject */.Y5 ? (site.value.members[0]?.[0] ?? "") : "0";
            const partners = siblings.flatMap((other) => [
                ...(isWrapper(other.value) ? [unwrap(other)] : []),
                ...shorterPaths(other.value, step).map((path) => [other, path]),
            ]);
            for (const partner of partners)
                if (await search.keeps([unwrap(site), partner], `unwrap ${site.field}`))
                    break;
        }
    });
}
/** The positions at which two containers have children that correspond. */
function matchesOf(a, b) {
    if ((0,json_value/* isArray */.cy)(a) && (0,json_value/* isArray */.cy)(b))
        return a.slice(0, b.length).map((_, i) => [i, i]);
    if (!(a instanceof json_value/* JsonObject */.Y5 && b instanceof json_value/* JsonObject */.Y5))
        return [];
    const positions = new Map(b.members.map(([key], j) => [key, j]));
    return a.members.flatMap(([key], i) => positions.has(key) ? [[i, positions.get(key)]] : []);
}
/** How much of `sizeOf` two values have in common, position by position. */
function sharedSize(a, b) {
    if (!isContainer(a))
        return isSame(a, b) ? sizeOf(a) : 0;
    const [x, y] = [(0,json_value/* childrenOf */.LU)(a), (0,json_value/* childrenOf */.LU)(b)];
    let size = (0,json_value/* typeOf */.QP)(a) === (0,json_value/* typeOf */.QP)(b) ? 1 : 0;
    for (const [i, j] of matchesOf(a, b)) {
        size +=
            sharedSize(x[i], y[j]) +
                (a instanceof json_value/* JsonObject */.Y5 ? (a.members[i]?.[0].length ?? 0) : 0);
    }
    return size;
}
function withoutChildren(site, positions) {
    const { value } = site;
    const gone = new Set(positions);
    const stays = (_, i) => !gone.has(i);
    return [
        site,
        value instanceof json_value/* JsonObject */.Y5
            ? new json_value/* JsonObject */.Y5(value.members.filter(stays))
            : (0,json_value/* childrenOf */.LU)(value).filter(stays),
    ];
}
/** Two documents that are nearly the same, as a diff or an equality test gets them, are cut as one. */
async function cutTwins(search) {
    const [root] = search.sites();
    if (!root || (0,json_value/* childrenOf */.LU)(root.value).length > 4)
        return;
    const queue = pairsOf([...root.children(isContainer)]).filter(([a, b]) => {
        const size = Math.max(sizeOf(a.value), sizeOf(b.value));
        return size > 12 && sharedSize(a.value, b.value) > size * 0.6;
    });
    for (const [a, b] of queue) {
        do {
            await cutChunks({
                length: () => matchesOf(a.value, b.value).length,
                cut(from, to) {
                    const cut = matchesOf(a.value, b.value).slice(from, to);
                    const edits = [
                        withoutChildren(a, cut.map(([i]) => i)),
                        withoutChildren(b, cut.map(([, j]) => j)),
                    ];
                    return search.keeps(edits, `twins ${a.field}`);
                },
            });
        } while (isWrapper(a.value) &&
            isWrapper(b.value) &&
            (await search.keeps([unwrap(a), unwrap(b)], `unwrap ${a.field}`)));
        const [x, y] = [[...a.children()], [...b.children()]];
        for (const [i, j] of matchesOf(a.value, b.value)) {
            if (isContainer(x[i].value))
                queue.push([x[i], y[j]]);
        }
    }
}

;// CONCATENATED MODULE: ./core/shrink/passes/renumbering.ts




const wholeAt = (site) => (0,domain_numbers/* wholeOf */.l2)(site.value) ?? 0n;
/** All the whole numbers, then those of each field, where enough of them differ. */
function* familiesOf(search) {
    const all = [...search.sites((value) => (0,domain_numbers/* wholeOf */.l2)(value) !== undefined)];
    const fields = groupBy(all, (site) => site.field);
    for (const sites of fields.length > 1 ? [all, ...fields] : [all]) {
        const distinct = [...new Set(sites.map(wholeAt))];
        if (distinct.length >= (sites === all ? 2 : 3))
            yield [sites, distinct];
    }
}
/** Counts from `first` through the values in `order`. */
function numbered(sites, order, first) {
    const ranks = new Map(order.map((value, rank) => [value, rank]));
    return sites.map((site) => [site, (0,domain_numbers/* spellLike */.cI)(site.value, first + (ranks.get(wholeAt(site)) ?? 0))]);
}
/** Replaces the distinct integers by the smallest ones that keep their order. */
async function renumberByRank(search) {
    for (const [sites, distinct] of familiesOf(search)) {
        const sorted = distinct.sort(ascending);
        const middle = (sorted.length - 1) >> 1;
        const field = sites[0]?.field;
        if (middle > 0 && (await search.keeps(numbered(sites, sorted, -middle), `negative ${field}`)))
            continue;
        const fromZero = await search.attempt(numbered(sites, sorted, 0), `zero ${field}`);
        if (fromZero === "invalid" || fromZero === "put off")
            await search.keeps(numbered(sites, sorted, 1));
    }
}
/** Where integers are only names, the commonest gets the lowest, and then the first to appear. */
async function renumberByUse(search) {
    for (const [sites, distinct] of familiesOf(search)) {
        const commonestFirst = groupBy(sites.map(wholeAt), (n) => n).sort((a, b) => b.length - a.length);
        const order = commonestFirst.map(([n]) => n);
        await search.keeps(numbered(sites, order, distinct.includes(0n) ? 0 : 1));
    }
}
/** A few numbers that are stuck far from zero may have a failure right beside it, which no path leads to. */
async function trySmallNumbers(search) {
    const sites = search.outermost().filter((site) => wholeAt(site) !== 0n);
    if (sites.length < 2 || sites.length > 3 || sites.every((site) => abs(wholeAt(site)) <= 16n))
        return;
    if (sites.length === 3 && sites.every((site) => site.field === sites[0]?.field))
        return;
    const values = sites.length === 2 ? [0, 1, -1] : [0, 1];
    for (let choice = 0; choice < values.length ** sites.length; choice++) {
        const valueFor = (i) => values[Math.floor(choice / values.length ** i) % values.length] ?? 0;
        if (await search.keeps(sites.map((site, i) => [site, (0,domain_numbers/* spellLike */.cI)(site.value, valueFor(i))])))
            return;
    }
}

;// CONCATENATED MODULE: ./core/shrink/passes/strings.ts







const isString = (value) => typeof value === "string";
const hasSyntax = (text) => /[([{<"].|.[\n,;&]./s.test(text);
/** Chunks while they pay, then the text's own structure. */
async function cutString(search, site) {
    const editor = new TextEditor(search, [{ site }]);
    if (editor.text === "" || (await isFixedWord(editor)))
        return;
    const wasLong = editor.text.length >= 4096;
    if (editor.text.length > 8 && !wasLong && hasSyntax(editor.text))
        await cutSyntax(editor);
    await cutSequence(search, site, true);
    if (wasLong && hasSyntax(editor.text))
        await cutSyntax(editor);
}
function blankTexts(search) {
    return visitTexts(search, blankText);
}
function lowerTexts(search) {
    return visitTexts(search, async (editor) => {
        if (editor.slots[0].isKey)
            await cutChunks(editor);
        await lowerEmbeddedNumbers(editor);
        await lowerCharacters(editor, true);
    });
}
function lowerTextsFully(search) {
    return visitTexts(search, (editor) => lowerCharacters(editor));
}
/** An enum value gives way to a simpler one that the start had in the same field. */
function lowerWords(search) {
    return search.visit(isString, async (site) => {
        if (site.value === "" || !(await isFixedWord(new TextEditor(search, [{ site }]))))
            return;
        for (const word of search.seenAt(site.field).filter(isString).sort(compareInOrder)) {
            if (await search.keeps([[site, word]]))
                return;
        }
    });
}
function rewriteSyntax(search) {
    return visitTexts(search, async (editor) => {
        if (!/[^\p{L}\p{N}]/u.test(editor.text))
            return;
        if (hasSyntax(editor.text))
            await cutSyntax(editor);
        await cutTokenRuns(editor);
        await replaceTokens(editor);
    });
}
function lowerStuckTexts(search) {
    return visitTexts(search, async (editor) => {
        for (const step of [
            cutEncodedBytes,
            combineCharacters,
            (f) => lowerEmbeddedNumbers(f, true),
            keepOneCharacter,
            lowerMarks,
        ]) {
            const before = search.best;
            await step(editor);
            if (search.best !== before)
                return;
        }
    });
}
/** Bytes that straddle two groups of base64 share one once a byte or two before them go. */
async function cutEncodedBytes(editor) {
    const bytes = Buffer.from(editor.text, "base64");
    if (editor.text.length < 8 || bytes.toString("base64") !== editor.text)
        return;
    for (const shift of [1, 2]) {
        if (await editor.set(bytes.subarray(shift, shift + editor.text.length * 0.75 - 3).toString("base64")))
            return;
    }
}

;// CONCATENATED MODULE: ./core/shrink/passes/trees.ts




const MOST_LOOKALIKES = 4;
const MOST_DESCENDANTS = 24;
const DEEP = 16;
/** Whether `inner` could be a node of the same recursive type as `outer`. */
function looksLike(outer, inner) {
    if ((0,json_value/* isArray */.cy)(outer) && (0,json_value/* isArray */.cy)(inner)) {
        return looksLikeTuple(outer) ? inner.length > 0 : inner.some(isContainer) || !outer.every(json_value/* isArray */.cy);
    }
    if (!(outer instanceof json_value/* JsonObject */.Y5 && inner instanceof json_value/* JsonObject */.Y5))
        return false;
    return outer.members.slice(0, 8).some(([key]) => inner.get(key) !== undefined);
}
/** The nearest nodes of the same type: children, or the items of a field such as `children`. */
function lookalikesIn(value) {
    const children = (0,json_value/* childrenOf */.LU)(value);
    if (children.length > 8)
        return [];
    const found = children.flatMap((child) => {
        if (looksLike(value, child))
            return [child];
        return value instanceof json_value/* JsonObject */.Y5 && (0,json_value/* isArray */.cy)(child)
            ? child.filter((item) => looksLike(value, item))
            : [];
    });
    return found.length > MOST_LOOKALIKES ? [] : found;
}
/** The values met on the way down through the deepest child at each level. */
function spineOf(value) {
    const deepestFirst = (node) => {
        let longest = [];
        for (const child of (0,json_value/* childrenOf */.LU)(node)) {
            const spine = isContainer(child) || longest.length === 0 ? deepestFirst(child) : longest;
            if (spine.length > longest.length)
                longest = spine;
        }
        longest.push(node);
        return longest;
    };
    return deepestFirst(value).reverse();
}
/** The spine with nothing beside it. */
function bare(spine) {
    return spine.reduceRight((inner, node, i) => {
        if (!(node instanceof json_value/* JsonObject */.Y5))
            return [inner];
        const key = node.members.find(([, item]) => item === spine[i + 1])?.[0] ?? "";
        return new json_value/* JsonObject */.Y5([[key, inner]]);
    });
}
/** Skips many levels at once, so that the cost grows with the logarithm of the depth. */
async function skipLevels(search, site) {
    let spine = spineOf(site.value);
    if (spine.length < DEEP)
        return;
    for (let stride = 2 ** Math.floor(Math.log2(spine.length - 1)); stride >= 1; stride >>= 1) {
        while (stride < spine.length) {
            const at = spine.slice(stride, stride + 4).findIndex((node) => (0,json_value/* typeOf */.QP)(node) === (0,json_value/* typeOf */.QP)(site.value));
            if (at < 0 || !(await search.keeps([[site, spine[stride + at]]], `skip ${site.field}`)))
                break;
            spine = spine.slice(stride + at);
        }
    }
    if (spine.length >= DEEP)
        await search.keeps([[site, bare(spine)]], `bare ${site.field}`);
}
/** Replaces a node of a tree by one of its subtrees for as long as that works. */
async function liftSubtrees(search, site) {
    for (let lifts = 0;; lifts++) {
        // Finding the spine costs a walk of the whole value, so it is done near the top or where lifts pay.
        if (lifts % 4 === 3 || (lifts === 0 && site.depth < 3))
            await skipLevels(search, site);
        const before = search.best;
        const subtrees = lookalikesIn(site.value);
        if (subtrees.length > 1)
            subtrees.sort((a, b) => sizeOf(a) - sizeOf(b));
        for (const subtree of subtrees)
            if (await search.keeps([[site, subtree]], `lift ${site.field}`))
                break;
        if (search.best === before)
            return;
    }
}
/** Replaces a container by anything inside it, whatever the type. */
function liftDescendants(search) {
    return search.visit(isContainer, async (site) => {
        for (let lifted = true; lifted;) {
            lifted = false;
            const inside = [];
            for (const other of site.walk())
                if (other !== site && inside.push(other) === MOST_DESCENDANTS)
                    break;
            // One invalid answer rules out a type here, unless the descendant has the look of its ancestor.
            const ruledOut = new Set();
            for (const { value, field } of inside) {
                const shape = `lift ${site.field} ${(0,json_value/* typeOf */.QP)(value) === (0,json_value/* typeOf */.QP)(site.value) ? field : (0,json_value/* typeOf */.QP)(value)}`;
                const alike = looksLike(site.value, value);
                if (!alike && (ruledOut.has(shape) || search.notes.has(shape)))
                    continue;
                const attempt = await search.attempt([[site, value]], shape);
                if (attempt === "invalid")
                    ruledOut.add(shape);
                if (attempt === "invalid" && !site.parent && !isContainer(value))
                    search.notes.set(shape, "");
                lifted = attempt === "kept";
                if (lifted)
                    break;
            }
        }
    });
}
/** Replaces a part by the plainest leaf that its neighbours suggest is allowed there. */
function replaceByLeaves(search) {
    return search.visit((value) => value !== null, async (site) => {
        const { value, parent, field } = site;
        const leaves = [];
        const optional = site.key !== undefined && sizeOf(value) > 1;
        // A key that could shrink belongs to a map or a free-form document, where any type may do.
        const freeForm = site.key !== undefined && !search.hadField(field);
        if (optional || freeForm || search.seenAt(field).includes(null))
            leaves.push(null);
        const small = search.outermost().length <= MOST_DESCENDANTS;
        if (small && value instanceof json_value/* JsonObject */.Y5 && value.members.every(([key]) => key === ""))
            leaves.push((0,json_value/* childrenOf */.LU)(value));
        if (isContainer(value) && parent && sizeOf(value) > 1) {
            const siblings = (0,json_value/* childrenOf */.LU)(parent.value).slice(0, 8);
            if (siblings.includes(null))
                leaves.push(null);
            if (siblings.some((sibling) => sibling instanceof json_value/* JsonNumber */.WP))
                leaves.push(new json_value/* JsonNumber */.WP("0"));
        }
        for (const leaf of leaves)
            if (await search.keeps([[site, leaf]], `${(0,json_value/* typeOf */.QP)(leaf)} ${field}`))
                return;
    });
}
/** Tries the values that a declaration names, simplest first. No edit of "medium" would lead to "low". */
async function lowerToNamed(search) {
    if (!search.domain?.declared)
        return;
    await search.visit((value) => value !== null, async (site) => {
        const simpler = site.declared?.named?.filter((value) => compareSimplicity(value, site.value) < 0) ?? [];
        for (const value of simpler.sort(compareSimplicity))
            if (await search.keeps([[site, value]]))
                return;
    });
}
function lowerBooleans(search) {
    return search.visit((value) => value === true, (site) => search.keeps([[site, false]]));
}
/** One value with the contents of both, if they are of a kind that allows it. */
function merge(a, b) {
    if ((0,json_value/* isArray */.cy)(a) && (0,json_value/* isArray */.cy)(b))
        return looksLikeTuple(a) || looksLikeTuple(b) ? undefined : a.concat(b);
    if (typeof a === "string" && typeof b === "string")
        return a + b;
    if (!(a instanceof json_value/* JsonObject */.Y5 && b instanceof json_value/* JsonObject */.Y5) || a.members.length > 16)
        return undefined;
    const joined = a.members.map(([key, item]) => {
        const other = b.get(key);
        return [key, (0,json_value/* isArray */.cy)(item) && (0,json_value/* isArray */.cy)(other) ? item.concat(other) : item];
    });
    return joined.some(([key, item]) => item !== a.get(key)) ? new json_value/* JsonObject */.Y5(joined) : undefined;
}
const hasSeveralItems = (value) => (0,json_value/* isArray */.cy)(value) && value.length > 1;
/** Joins sibling arrays, strings or the lists in sibling records: all into one, then neighbours. */
function mergeSiblings(search) {
    return search.visit(hasSeveralItems, async (site) => {
        const items = () => site.value;
        const kind = `merge ${site.field}`;
        if (site.isTuple || search.isPutOff(`cut ${site.field}`))
            return;
        if (items().every((item) => (0,json_value/* isArray */.cy)(item) && !looksLikeTuple(item))) {
            if (await search.keeps([[site, [items().flat()]]], kind))
                return;
        }
        for (let i = items().length - 2; i >= 0; i--) {
            const merged = merge(items()[i], items()[i + 1]);
            if (merged !== undefined)
                await search.keeps([[site, items().toSpliced(i, 2, merged)]], kind);
        }
    });
}
/** Small sets of scalars that have the same field in different containers. */
function cousinsIn(search) {
    const scalars = search.outermost().filter((site) => !isContainer(site.value));
    return groupBy(scalars, (site) => site.field).filter((group) => group.length <= 4);
}
/** Order removes nothing, but a fixed one makes runs end alike, and often frees the other passes. */
function reorder(search) {
    return search.visit(isContainer, async (site) => {
        if ((0,json_value/* isArray */.cy)(site.value) && !site.isTuple && site.value.length > 2) {
            if (await search.keeps([[site, site.value.toSorted(compareInOrder)]], `sort ${site.field}`))
                return;
        }
        const children = [...site.children()].slice(0, 32);
        const groups = (0,json_value/* isArray */.cy)(site.value)
            ? groupBy(children, ({ value }) => (isContainer(value) || value === null ? "node" : (0,json_value/* typeOf */.QP)(value)))
            : groupBy(children, ({ value }) => value instanceof json_value/* JsonObject */.Y5 || value === null ? "node" : (0,json_value/* typeOf */.QP)(value));
        // An expression's operands may be of different types, and are still worth swapping.
        if (site.isTuple && typeof children[0]?.value === "string")
            groups.splice(0, Infinity, children.slice(1));
        if (!site.parent)
            groups.push(...cousinsIn(search));
        for (const [a, b] of groups.flatMap((group) => pairsOf(group))) {
            if (compareInOrder(a.value, b.value) <= 0)
                continue;
            await search.keeps([
                [a, b.value],
                [b, a.value],
            ], `swap ${a.field} ${b.field}`);
        }
    });
}

;// CONCATENATED MODULE: ./core/shrink/passes/structure.ts






/** More members than this make a map, whose members go in chunks. */
const LARGEST_RECORD = 6;
async function cutMembers(search, site) {
    const members = () => site.value.members;
    const object = {
        length: () => members().length,
        async cut(from, to) {
            const note = `required ${site.field} ${members()[from]?.[0]}`;
            const single = to - from === 1;
            if (single && search.notes.has(note) && !search.lastRound)
                return false;
            const rest = new json_value/* JsonObject */.Y5(members().toSpliced(from, to - from));
            const attempt = await search.attempt([[site, rest]], single ? undefined : `members ${site.field}`);
            if (single && attempt === "invalid")
                search.notes.set(note, "");
            return attempt === "kept";
        },
    };
    const isRecord = members().some(([key]) => search.notes.has(`required ${site.field} ${key}`));
    if (!isRecord && members().length > LARGEST_RECORD)
        await cutChunks(object);
    else
        await cutEach(object, 1, 1);
}
/** The large cuts: subtrees, members, and chunks of arrays, outermost value first. */
function cutContainers(search) {
    return search.visit(isContainer, async (site) => {
        await liftSubtrees(search, site);
        if ((0,json_value/* isArray */.cy)(site.value))
            await cutSequence(search, site, true);
        else
            await cutMembers(search, site);
    });
}
function cutStrings(search) {
    return search.visit((value) => typeof value === "string", (site) => cutString(search, site));
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./core/shrink/scout.ts
/**
 * Guesses which candidates come next, so that the caller can evaluate them while it waits for the present one.
 *
 * Passes use neither chance nor the clock, so a copy of the search that gets the same verdicts offers the same
 * candidates. The scout runs such a copy ahead of the real search, and makes up each verdict that is not known
 * yet. After a wrong one it starts again from the beginning of the present pass. Nothing flows back, so the
 * real search is the same with a scout as without.
 */



class Scout {
    foresight;
    /** From the beginning of the present pass. Without one, the scout stays in. */
    rehearsal;
    verdicts = new Map();
    /** The candidates whose test went on to ask for a voucher. */
    vouched = new Set();
    /** Most candidates are misses, and those of one kind come in runs. */
    lastMiss = "refused";
    present;
    trip;
    constructor(foresight) {
        this.foresight = foresight;
    }
    /** The same test, with the scout at work while it is awaited. */
    watch(test) {
        return async (candidate, vouch) => {
            const key = fingerprint(candidate);
            this.present = key;
            const [next] = this.trip?.guesses ?? [];
            // With no guess, it may still be catching up.
            if (next ? next.key !== key : this.trip?.isOver)
                this.trip = undefined;
            this.trip ??= this.rehearsal && this.setOut(this.rehearsal);
            this.trip?.wake?.();
            this.tell();
            const noted = async () => {
                this.vouched.add(key);
                return (await vouch?.()) ?? true;
            };
            const verdict = await test(candidate, vouch && noted);
            this.verdicts.set(key, verdict);
            if (verdict !== "kept")
                this.lastMiss = verdict;
            const guess = this.trip?.guesses[0];
            if (guess?.key === key && this.trip?.guesses.shift()?.verdict !== verdict)
                this.trip = undefined;
            return verdict;
        };
    }
    stop() {
        this.trip = undefined;
        this.tell();
    }
    tell() {
        const ahead = this.trip?.guesses.filter(({ key }) => key !== this.present) ?? [];
        this.foresight.expect(ahead.map(({ candidate }) => candidate));
    }
    setOut(rehearsal) {
        const trip = { guesses: [] };
        const end = () => {
            trip.isOver = true;
        };
        // A trip is unwound when it is given up. Any other exception is for the real search to meet, if it gets there.
        rehearsal(this.guesser(trip, this.lastMiss), this.guesser(trip, "kept")).then(end, end);
        return trip;
    }
    guesser(trip, likeliest) {
        return async (candidate, vouch) => {
            // One step in each turn of the event loop, so that an answer is never kept waiting.
            await (0,promises_.setImmediate)();
            while (this.trip === trip && trip.guesses.length > this.foresight.depth)
                await new Promise((resolve) => {
                    trip.wake = resolve;
                });
            if (this.trip !== trip)
                throw new OutOfTime();
            const key = fingerprint(candidate);
            if (vouch && this.vouched.has(key))
                return (await vouch()) ? "kept" : "refused";
            const known = this.verdicts.get(key);
            if (known)
                return known;
            trip.guesses.push({ key, candidate, verdict: likeliest });
            this.tell();
            return likeliest;
        };
    }
}

;// CONCATENATED MODULE: ./core/shrink/shrink.ts
















/** Repeated until none helps. Structure comes before scalars, and related values before single ones. */
const CHEAP = [
    cutTwins,
    cutContainers,
    lowerEncodedCharacters,
    mergeSiblings,
    cutGrids,
    lowerEqualTexts,
    cutLongSharedText,
    cutStrings,
    zeroManyNumbers,
    blankTexts,
    cutLongSequences,
    cutSharedText,
    lowerBooleans,
    lowerToNamed,
    renumberByRank,
    absorbNumbers,
    lowerCloseNumbers,
    lowerNumbersRoughly,
    lowerRepeatedWords,
    lowerTexts,
];
/** Tried when the cheap passes are stuck, and only up to the first that helps. */
const COSTLY = [
    liftDescendants,
    cutSharedMembers,
    unwrapTogether,
    replaceByLeaves,
    cutWithTies,
    rewriteSyntax,
    cutRuns,
    cutAndReorderCalls,
    cutTextPairs,
    lowerWords,
    trySmallNumbers,
    tradePairs,
    shiftPairs,
    lowerNumbers,
    renumberByUse,
    flipSigns,
    lowerRepeatedCharacters,
    lowerTextsFully,
    reorder,
    swapEmbeddedNumbers,
    carryBytes,
    lowerStuckNumbers,
    lowerStuckTexts,
];
/** Cheap passes that still creep on after so many rounds are held back by something a costly one can move. */
const CREEPING_ROUNDS = 4;
/** For a larger value, making the candidates is most of the work, and a scout would make each twice. */
const LARGEST_SCOUTED = 20_000;
async function runAll(run, passes) {
    let helped = false;
    for (const pass of passes)
        helped = (await run(pass)) || helped;
    return helped;
}
async function runUntilOneHelps(run, passes, lastRound) {
    for (const pass of passes)
        if (await run(pass, lastRound))
            return true;
    return false;
}
/** The order of the passes depends on nothing but which of them helped. */
async function schedule(run) {
    await run(zeroAllNumbers);
    for (let round = 1;; round++) {
        if (await runAll(run, CHEAP)) {
            if (round % CREEPING_ROUNDS === 0)
                await runAll(run, [tradePairs, shiftPairs]);
            continue;
        }
        round = 0;
        if (await runUntilOneHelps(run, COSTLY, false))
            continue;
        // Invalid answers were only hints, so what they put off gets its turn before the end.
        if (!(await runUntilOneHelps(run, [...CHEAP, ...COSTLY], true)))
            break;
    }
    await run(dropPoints);
}
/** The rest of a search that is about to begin a pass. `helped` is the outcome of each pass before that. */
function rehearsalOf(search, helped, probes) {
    const [start, passes] = [search.fork(), helped.length];
    return async (test, probe) => {
        const copy = start.fork(test, probe);
        let at = 0;
        await schedule(async (pass, lastRound) => at < passes ? helped[at++] === true : copy.run(pass, lastRound));
        if (probes)
            await findFreeFields(copy, probe);
    };
}
/**
 * Finds a simplest value that `test` keeps, from a `start` that is known to fail.
 *
 * `test` gets one candidate at a time, never the same one twice, each simpler than the best so far;
 * one that it keeps always becomes the best. `probe` is asked afterwards about values that are not
 * simpler, to find the free fields, and on the way to vouch for a long leap. It must not change what `test` would answer.
 */
async function shrink(start, test, options) {
    const scout = options.foresight && new Scout(options.foresight);
    const watched = (each) => scout?.watch(each) ?? each;
    const probe = options.probe && watched(options.probe);
    const search = new Search(start, watched(test), () => options.shouldStop(), probe, options.domain);
    const helped = [];
    try {
        await schedule(async (pass, lastRound) => {
            if (scout)
                scout.rehearsal =
                    sizeOf(search.best) > LARGEST_SCOUTED
                        ? undefined
                        : rehearsalOf(search, helped, probe !== undefined);
            const didHelp = await search.run(pass, lastRound);
            helped.push(didHelp);
            return didHelp;
        });
        const freeFields = probe ? await findFreeFields(search, probe) : [];
        return { value: search.best, evaluations: search.evaluations, cutShort: false, freeFields };
    }
    catch (error) {
        if (!(error instanceof OutOfTime))
            throw error;
        return { value: search.best, evaluations: search.evaluations, cutShort: true, freeFields: [] };
    }
    finally {
        scout?.stop();
    }
}


/***/ }),

/***/ 18972:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c5: () => (/* binding */ asInvalid),
/* harmony export */   ci: () => (/* binding */ optionsLike),
/* harmony export */   im: () => (/* binding */ Trials)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49479);

/** The short wait: a share of the timeout, and a multiple of the time that a failing input needs. */
const PATIENCE = { share: 1 / 20, leastMs: 250, times: 10 };
/** A harness that chokes on an ill-typed input, or changes it, has only rejected it. */
function asInvalid(error) {
    if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ProtocolError */ .bd)
        return undefined;
    throw error;
}
/** How to run other inputs in search of this same finding. */
function optionsLike(seen) {
    if (seen.isolated)
        return { isolated: true };
    // With no outcome that is fatal, the harness dies only when its implementations run together.
    const diesAsAWhole = seen.loss && !seen.outcomes.some(({ result }) => "fatal" in result);
    return diesAsAWhole ? {} : { untrusted: "reject" };
}
/** Runs the inputs that triage makes up. A finding takes hundreds, so where some hang, none is waited for long. */
class Trials {
    parts;
    hasHung = false;
    quickestMs = Number.POSITIVE_INFINITY;
    constructor(parts) {
        this.parts = parts;
    }
    /** Undefined for an invalid input. */
    async run(input, options = {}) {
        const { executor, oracle, settings } = this.parts;
        if (oracle.rulesOut(input))
            return undefined;
        const began = performance.now();
        const seen = oracle.judge(await executor.execute({ input }, options).catch(asInvalid));
        const ms = performance.now() - began;
        this.hasHung ||= seen?.kind === "timeout" || ms > settings.timeoutMs;
        if (seen?.kind && !seen.loss)
            this.quickestMs = Math.min(this.quickestMs, ms);
        return seen;
    }
    /** A wait that ends early proves no hang, so the result must be confirmed in full. */
    runLike(seen, input) {
        if (!this.hasHung && seen.kind !== "timeout")
            return this.run(input, optionsLike(seen));
        const { timeoutMs } = this.parts.settings;
        const needed = seen.kind === "timeout" ? 0 : PATIENCE.times * this.quickestMs;
        const patience = Math.min(timeoutMs, Math.max(PATIENCE.share * timeoutMs, PATIENCE.leastMs, needed));
        return this.run(input, { ...optionsLike(seen), timeoutMs: Math.round(patience) });
    }
    /** Tells the executor what will run next. Work beside a short wait could make a slow input seem to hang. */
    foresight(like) {
        const { executor, oracle } = this.parts;
        const { lookahead } = executor;
        if (!lookahead || this.hasHung || like?.kind === "timeout")
            return undefined;
        const expect = (inputs) => {
            const allowed = [];
            for (const input of inputs)
                if (!oracle.rulesOut(input) && allowed.push(input) === lookahead.depth)
                    break;
            lookahead.expect(allowed, like ? optionsLike(like) : {});
        };
        return { depth: lookahead.depth, expect };
    }
}


/***/ })

};
