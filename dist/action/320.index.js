export const id = 320;
export const ids = [320];
export const modules = {

/***/ 16320:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ Explorer)
});

// UNUSED EXPORTS: MAX_GROWTH

// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(28980);
// EXTERNAL MODULE: ./core/schema/random.ts
var random = __webpack_require__(51223);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(16826);
;// CONCATENATED MODULE: ./core/schema/prefixes.ts
/** How many characters two texts have in common at their start. */
function commonStart(a, b) {
    let length = 0;
    while (length < a.length && a[length] === b[length])
        length++;
    return length;
}
/** The part of `after` that lies between the start and the end that it has in common with `before`. */
function changedSpan(before, after) {
    const start = commonStart(before, after);
    let end = after.length;
    for (let at = before.length; end > start && at > start && before[at - 1] === after[end - 1]; at--)
        end--;
    return [start, end];
}
/** The start that most of the texts share, such as a magic number. A few may be malformed on purpose. */
function headerOf(texts) {
    if (texts.length < 4)
        return "";
    const sorted = texts.map((text) => text.slice(0, 64)).sort();
    const margin = Math.floor(sorted.length / 6);
    const first = sorted[margin];
    return first.slice(0, commonStart(first, sorted[sorted.length - 1 - margin]));
}

;// CONCATENATED MODULE: ./core/explore/reservoir.ts
/** Distinct items up to a limit. Past it a newcomer displaces one at random, so nothing floods it for good. */
class Reservoir {
    limit;
    items = [];
    present = new Set();
    constructor(limit) {
        this.limit = limit;
    }
    add(item, random) {
        if (this.present.has(item))
            return;
        const at = this.items.length < this.limit ? this.items.length : random.below(this.limit);
        this.present.delete(this.items[at]);
        this.present.add(item);
        this.items[at] = item;
    }
}

;// CONCATENATED MODULE: ./core/explore/dictionary.ts



const MAX_TOKEN_LENGTH = 24;
/** Only the start of a large value is read for tokens. */
const MAX_VALUES_READ = 64;
const MAX_TEXT_READ = 400;
const TOKEN = /[\p{L}_][\p{L}\p{N}_]*|\d+|[^\p{L}\p{N}\s]+/gu;
/** Words joined by punctuation, as in the examples that messages give. */
const COMPOUND = /\b\w+(?:[^\w\s"'`]\w+)+/g;
const NUMBER = /0x[\da-f]{1,13}\b|-?\d{1,15}/gi;
function tokensOf(values, withKeys) {
    const tokens = { words: [], numbers: [] };
    const queue = values.slice(0, MAX_VALUES_READ);
    for (const value of queue) {
        if (value instanceof json_value/* JsonNumber */.WP) {
            if (Number.isFinite(Number(value.text)))
                tokens.numbers.push(Number(value.text));
        }
        else if (typeof value === "string") {
            const text = value.slice(0, MAX_TEXT_READ);
            tokens.words.push(value, ...(text.match(TOKEN) ?? []), ...(text.match(COMPOUND) ?? []));
            tokens.numbers.push(...(text.match(NUMBER) ?? []).map(Number));
        }
        else {
            queue.push(...(0,json_value/* childrenOf */.LU)(value).slice(0, MAX_VALUES_READ - queue.length));
            if (withKeys && value instanceof json_value/* JsonObject */.Y5) {
                tokens.words.push(...value.members.slice(0, MAX_VALUES_READ).map(([key]) => key));
            }
        }
    }
    return { words: tokens.words.filter(isToken).map(detached), numbers: tokens.numbers };
}
const isToken = (text) => text.length > 0 && text.length <= MAX_TOKEN_LENGTH;
/** A slice of a string keeps the whole of it alive, and that may be a response of megabytes. */
const detached = (text) => (text.length > 12 ? text.split("").join("") : text);
/** Tokens to build inputs from. Each source has its own reservoir, so that none crowds out another. */
class Dictionary {
    random;
    fromInputs = new Reservoir(256);
    fromResults = new Reservoir(256);
    fromEdits = new Reservoir(256);
    numbers = new Reservoir(128);
    constructor(random) {
        this.random = random;
    }
    learnInput(input) {
        this.learn(tokensOf([input], false), this.fromInputs);
    }
    learnResults(tokens) {
        this.learn(tokens, this.fromResults);
    }
    /** Keeps the text that an edit put in, alone and with a neighbour, as it led somewhere new. */
    learnEdit(before, after) {
        const [start, end] = changedSpan(before, after);
        const reach = this.random.below(3);
        for (const token of [after.slice(start, end), after.slice(Math.max(0, start - reach), end + 2 - reach)]) {
            if (token.length > 1 && isToken(token))
                this.fromEdits.add(detached(token), this.random);
        }
    }
    learnNumber(number) {
        this.numbers.add(number, this.random);
    }
    word() {
        const { items } = this.random.pick([this.fromInputs, this.fromResults, this.fromEdits]);
        return this.random.pick(items) ?? this.random.pick(this.fromInputs.items) ?? "a";
    }
    number() {
        return this.random.pick(this.numbers.items) ?? 0;
    }
    learn(tokens, reservoir) {
        for (const word of tokens.words)
            reservoir.add(word, this.random);
        for (const number of tokens.numbers)
            this.numbers.add(number, this.random);
    }
}

;// CONCATENATED MODULE: ./core/explore/hash.ts
/** Folds a number into a hash. The result has 30 bits, which V8 keeps in a Map without boxing. */
function mix(hash, value) {
    const mixed = Math.imul(Math.imul(hash, 0x2c1b3c6d) ^ (value + 0x9e3779b9), 0x85ebca6b);
    return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}
/** FNV-1a over code units, as a signed 32-bit number. */
function hashText(text, start = 0, end = text.length) {
    let hash = 0x811c9dc5 | 0;
    for (let at = start; at < end; at++)
        hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    return hash;
}

;// CONCATENATED MODULE: ./core/explore/prune.ts
const MAX_KEPT = { inputs: 500, size: 2 ** 22 };
/**
 * A few of the exhibits that together show what all of them do, as far as the limits allow. It takes the
 * one whose new features are worth most, again and again; of equals, the earlier.
 */
function prune(exhibits, worthOf, most = MAX_KEPT.inputs) {
    const shown = new Set();
    const gainOf = ({ features }) => features.reduce((sum, feature) => sum + (shown.has(feature) ? 0 : worthOf(feature)), 0);
    // A gain only ever falls, so only that of the best exhibit needs to be up to date.
    const waiting = exhibits.map((exhibit) => ({ exhibit, gain: gainOf(exhibit) }));
    const chosen = [];
    let room = MAX_KEPT.size;
    while (chosen.length < Math.min(most, MAX_KEPT.inputs) && waiting.length > 0) {
        const best = waiting.reduce((a, b) => (b.gain > a.gain ? b : a));
        if (best.gain === 0)
            break;
        const gain = best.exhibit.size > room ? 0 : gainOf(best.exhibit);
        if (gain === best.gain) {
            chosen.push(best.exhibit);
            room -= best.exhibit.size;
            for (const feature of best.exhibit.features)
                shown.add(feature);
        }
        else
            best.gain = gain;
    }
    return chosen;
}

;// CONCATENATED MODULE: ./core/explore/corpus.ts



/** An input worth mutating. */
class Entry {
    input;
    size;
    results;
    distance;
    lastChange;
    /** The hash that `BehaviourReader` made of its outcomes. */
    behaviour = 0;
    /** Some implementation gave a value for it, and no error. */
    isAccepted = false;
    chosen = 0;
    /** All that it showed, if it was the first or the simplest to show something. */
    features = [];
    /** Small is good, but so is ordinary: each change wears away some of what made a sample meaningful. */
    cost;
    tokens;
    /** `results` are its result values, which may be left out if they are large. */
    constructor(input, 
    /** Its printed length, or that of a usual sample if that is more: emptier inputs are no better. */
    size, results, 
    /** How many changes lie between it and a sample, and the last of them. */
    distance, lastChange) {
        this.input = input;
        this.size = size;
        this.results = results;
        this.distance = distance;
        this.lastChange = lastChange;
        this.cost = size + 4 * distance;
    }
    hints() {
        this.tokens ??= tokensOf(this.results, true);
        this.results = [];
        return this.tokens;
    }
}
/** What a feature is about. Each level has its own share of the effort, so that none can swamp another. */
const Level = { kind: 0, shape: 1, input: 2, keyword: 3, word: 4, line: 5 };
const SHARES = [0.16, 0.34, 0.1, 0.12, 0.25, 1];
const MAX_FEATURES = [1024, 4096, 1024, 192, 512, 16_384];
/** A level with fewer features gets less than its share, or a handful of inputs would take it all. */
const ENOUGH_FEATURES = [96, 64, 64, 8, 16, 16];
/** When not all can be kept for the next run: a kind of result or a keyword most surely stands for code of its own. */
const WORTH = [16, 2, 1, 16, 16, 4];
/** How often a feature is represented by its latest input, not its simplest. */
const LATEST_SHARE = 0.2;
/** Keeps a feature seen once from drawing many times the effort of one seen a few times. */
const HEAD_START = 4;
/** A larger input is kept only as the simplest of some feature, which spares memory. */
const MAX_DRIFTING_COST = 500_000;
/** Something that inputs have shown, with the two of them that stand for it. */
class Feature {
    simplest;
    lastSeen;
    level;
    family;
    seen = 1;
    latest;
    constructor(simplest, lastSeen, level, family) {
        this.simplest = simplest;
        this.lastSeen = lastSeen;
        this.level = level;
        this.family = family;
        this.latest = simplest;
    }
}
/** The inputs kept for the features that they show. It holds at most two for each feature. */
class Corpus {
    random;
    features = new Map();
    families = new Map();
    levels = SHARES.map(() => []);
    /** For each level, the running totals of its features' weights. */
    totals = MAX_FEATURES.map((limit) => new Float64Array(limit));
    weighed = SHARES.map(() => 0);
    shares = SHARES;
    entry;
    round = 0;
    drifting = false;
    shown = [];
    constructor(random) {
        this.random = random;
    }
    count(level) {
        return this.levels[level].length;
    }
    /** Names the input that the following calls of `note` are about. */
    begin(entry) {
        this.entry = entry;
        this.round++;
        // An input's lines are noted later than its results.
        this.shown = [...entry.features];
        if (this.shown.length > 0)
            entry.features = this.shown;
        this.drifting = this.random.oneIn(4) && entry.cost <= MAX_DRIFTING_COST;
    }
    /**
     * Records that the input shows `value` in a family of features. A family that has reached its limit
     * takes no more, as it is probably echoing the input; the answer is then false.
     */
    note(level, family, value, limit) {
        const id = mix(family, value);
        const feature = this.features.get(id);
        const { entry } = this;
        if (feature) {
            if (feature.lastSeen === this.round)
                return true;
            feature.lastSeen = this.round;
            feature.seen++;
            this.shown.push(feature);
            if (entry.cost < feature.simplest.cost) {
                feature.simplest = entry;
                entry.features = this.shown;
            }
            // A second input wanders among those with the feature, and so gathers changes that show nothing yet.
            if (this.drifting && entry.cost <= 2 * feature.simplest.cost + 128)
                feature.latest = entry;
            return true;
        }
        const kin = this.families.get(family) ?? { members: 0 };
        if (kin.members >= limit || this.count(level) >= MAX_FEATURES[level])
            return false;
        const added = new Feature(entry, this.round, level, kin);
        this.shown.push(added);
        entry.features = this.shown;
        kin.members++;
        this.families.set(family, kin);
        this.features.set(id, added);
        this.levels[level]?.push(added);
        return true;
    }
    /** How many inputs have shown a feature. */
    timesSeen(family, value) {
        return this.features.get(mix(family, value))?.seen ?? 0;
    }
    /** A bounded few of the inputs, which between them show the features. */
    pruned(most) {
        const entries = new Set(this.levels.flat().map(({ simplest }) => simplest));
        const simplestFirst = [...entries].sort((a, b) => a.cost - b.cost);
        return prune(simplestFirst, ({ level }) => WORTH[level], most);
    }
    /** Brings the odds of `choose` up to date. */
    weigh() {
        this.weighed = this.levels.map((features, level) => {
            const totals = this.totals[level];
            let total = 0;
            for (let i = 0; i < features.length; i++) {
                const { seen, simplest, family } = features[i];
                // One more member of a large family is less of a surprise.
                total +=
                    1 /
                        ((HEAD_START + simplest.chosen / 4 + Math.sqrt(seen) + seen / 16) *
                            simplest.cost *
                            (family.members + 4));
                totals[i] = total;
            }
            return features.length;
        });
        const shares = SHARES.map((share, level) => share * Math.min(1, Math.sqrt(this.count(level) / ENOUGH_FEATURES[level])));
        const sum = shares.reduce((a, b) => a + b);
        this.shares = shares.map((share) => share / sum);
    }
    /** An input with a rare feature, or undefined if the level drawn has none. */
    choose() {
        const { random } = this;
        let level = 0;
        for (let left = random.fraction(); level < SHARES.length - 1 && left >= this.shares[level]; level++) {
            left -= this.shares[level];
        }
        const totals = this.totals[level];
        let low = 0;
        let high = this.weighed[level] - 1;
        if (high < 0)
            return undefined;
        const target = random.fraction() * totals[high];
        while (low < high) {
            const middle = (low + high) >> 1;
            if (totals[middle] > target)
                high = middle;
            else
                low = middle + 1;
        }
        const feature = this.levels[level]?.[low];
        feature.simplest.chosen++;
        return random.fraction() < LATEST_SHARE ? feature.latest : feature.simplest;
    }
}

// EXTERNAL MODULE: ./core/json/reader.ts
var reader = __webpack_require__(10364);
;// CONCATENATED MODULE: ./core/explore/size.ts


/**
 * What is left of `room` after about the value's printed length; negative if it is larger, or too
 * deep. It stops early, because repetition can describe a value far too large to print.
 */
function roomAfter(value, room, depthLeft = reader/* MAX_DEPTH */.lr) {
    if (typeof value === "string")
        return room - value.length - 3;
    if (value instanceof json_value/* JsonNumber */.WP)
        return room - value.text.length - 1;
    if (value === null || typeof value === "boolean")
        return room - 5;
    if (depthLeft === 0)
        return -1;
    let left = room - 2;
    if ((0,json_value/* isArray */.cy)(value)) {
        for (let i = 0; i < value.length && left >= 0; i++)
            left = roomAfter(value[i], left, depthLeft - 1);
        return left;
    }
    for (let i = 0; i < value.members.length && left >= 0; i++) {
        const member = value.members[i];
        left = roomAfter(member[1], left - member[0].length - 3, depthLeft - 1);
    }
    return left;
}

;// CONCATENATED MODULE: ./core/explore/examples.ts


const examples_MAX_KEPT = 64;
const MAX_SIZE = 256;
/** The values that each field has held, in the samples and in inputs with new behaviour, for splicing. */
class Examples {
    random;
    found = new Map();
    notable = new Map();
    constructor(random) {
        this.random = random;
    }
    /** Undefined if the field has held nothing. */
    draw(field) {
        const kind = this.random.below(8);
        const kept = kind < 3 ? undefined : (kind < 6 ? this.found : this.notable).get(field);
        return this.random.pick(kept?.items ?? field.samples);
    }
    /** A notable input, which showed a new kind of result or a new keyword, lends its parts more often. */
    remember(field, value, isNotable) {
        if (field.samples.length === 0 || roomAfter(value, MAX_SIZE) < 0)
            return;
        const byField = isNotable ? this.notable : this.found;
        const kept = byField.get(field) ?? new Reservoir(examples_MAX_KEPT);
        byField.set(field, kept);
        kept.add(value, this.random);
    }
}

// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(10599);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(60237);
;// CONCATENATED MODULE: ./core/explore/feedback/shape.ts



/** A large value is judged by its start, so that reading one costs no more than a small one. */
const shape_MAX_VALUES_READ = 96;
const MAX_ITEMS_READ = 32;
const MAX_CHARACTERS_READ = 256;
const MAX_DEPTH_READ = 24;
const Facet = {
    value: 1,
    length: 2,
    character: 3,
    word: 4,
    order: 5,
    members: 6,
    depth: 7,
    item: 8,
    run: 9,
};
/** 0 to 8 stand for themselves; after that, each doubling is one step. */
const bucket = (count) => (count <= 8 ? count : 37 - Math.clz32(count - 1));
/** Letters and digits are told apart only by their class. Punctuation is syntax, so each mark counts. */
function classOf(code) {
    if (code >= 0x80)
        return code === 0xfffd ? 132 : code < 0x100 ? 128 : code >> 11 === 0x1b ? 129 : 130;
    if (code >= 0x61 && code <= 0x7a)
        return 0x61;
    if (code >= 0x41 && code <= 0x5a)
        return 0x41;
    if (code >= 0x31 && code <= 0x39)
        return 0x31;
    return code < 0x20 && code !== 0 && code !== 0x0a && code !== 0x0d && code !== 0x09 ? 1 : code;
}
function magnitudeOf(number) {
    const size = Math.abs(number);
    if (!Number.isFinite(size))
        return Number.isNaN(size) ? 100 : 101;
    if (size >= 2 ** 32)
        return size < 2 ** 53 ? 40 : size < 2 ** 64 ? 41 : size < 1e21 ? 42 : 43;
    if (Number.isInteger(size))
        return bucket(size);
    return size < 1e-6 ? 50 : size < 1 ? 51 : 52;
}
/** Notes the features of a value: its types, lengths, magnitudes and kinds of character, by field. */
class ShapeReader {
    corpus;
    wording;
    /** The characters and items in the value last read. */
    size = 0;
    /** The strings in it. */
    strings = [];
    /** A hash of the rough classes of its members, which a small change of a number seldom alters. */
    outline = 0;
    level = Level.shape;
    valuesLeft = 0;
    charactersLeft = 0;
    deepest = 0;
    salt = 0;
    constructor(corpus, wording) {
        this.corpus = corpus;
        this.wording = wording;
    }
    /** Features read under different salts are different features. */
    read(value, level, salt) {
        this.level = level;
        this.salt = salt;
        this.valuesLeft = shape_MAX_VALUES_READ;
        this.charactersLeft = MAX_CHARACTERS_READ;
        this.size = 0;
        this.strings = [];
        this.deepest = 0;
        this.outline = 0;
        const rough = this.visit(value, salt, 0);
        this.outline = mix(this.outline, rough);
        this.note(salt, Facet.depth, bucket(this.deepest));
    }
    note(field, facet, value, limit = 96) {
        this.corpus.note(this.level, mix(field, facet), value, limit);
    }
    /** Gives a rough class of the value, from which its container's features are made. */
    visit(value, field, depth) {
        this.valuesLeft--;
        if (value === null || typeof value === "boolean") {
            const rough = value === null ? 1 : value ? 2 : 3;
            this.note(field, Facet.value, 1000 + rough);
            return rough;
        }
        if (value instanceof json_value/* JsonNumber */.WP) {
            const number = Number(value.text);
            const negative = value.text.charCodeAt(0) === 0x2d;
            this.note(field, Facet.value, magnitudeOf(number) * 2 + Number(negative));
            return number === 0 ? 4 : negative ? 5 : 6;
        }
        if (typeof value === "string")
            return this.visitString(value, field);
        this.deepest = Math.max(this.deepest, depth + 1);
        if (depth === MAX_DEPTH_READ)
            return 0;
        return (0,json_value/* isArray */.cy)(value)
            ? this.visitItems(value, field, depth)
            : this.visitMembers(value.members, field, depth);
    }
    visitString(text, field) {
        this.size += text.length;
        this.strings.push(text);
        this.note(field, Facet.length, text.length < 3 ? text.length : 3 + ((32 - Math.clz32(text.length)) >> 1));
        const isInput = this.level === Level.input;
        // The samples are read first, so the few words allowed for an input are theirs: names of operations, modes.
        const word = !isInput
            ? this.wording.word(text)
            : text.length > 1 && text.length < 16
                ? mix(0, hashText(text))
                : 0;
        if (word !== 0 && this.corpus.note(this.level, mix(field, Facet.word), word, isInput ? 8 : 24))
            return word;
        // Which characters an input holds says little.
        const end = isInput ? 0 : Math.min(text.length, this.charactersLeft);
        this.charactersLeft -= end;
        let previous = 255;
        for (let at = 0; at < end; at++) {
            const kind = classOf(text.charCodeAt(at));
            if (kind !== previous)
                this.note(field, Facet.character, kind);
            previous = kind;
        }
        return text.length === 0 ? 7 : 8;
    }
    visitItems(items, field, depth) {
        this.size += items.length;
        this.note(field, Facet.length, 100 + bucket(items.length));
        const inside = depth < 3 ? mix(field, Facet.item) : mix(this.salt, Facet.item);
        let earlier = 0;
        let previous = 0;
        // The end of a sequence is where its steps have had the most effect.
        for (let i = Math.max(0, items.length - MAX_ITEMS_READ); i < items.length && this.valuesLeft > 0; i++) {
            const rough = this.visit(items[i], inside, depth + 1);
            this.note(field, Facet.order, mix(previous, rough));
            this.note(field, Facet.run, mix(mix(earlier, previous), rough), this.level === Level.input ? 192 : 768);
            earlier = previous;
            previous = rough;
        }
        return items.length === 0 ? 9 : 10;
    }
    visitMembers(members, field, depth) {
        this.size += members.length;
        this.note(field, Facet.length, 200 + bucket(members.length));
        let combination = 0;
        let names = 11;
        for (let i = 0; i < members.length && this.valuesLeft > 0; i++) {
            const member = members[i];
            const value = member[1];
            const name = this.nameOf(member[0]);
            const rough = this.visit(value, mix(this.salt, name || (depth === 0 ? Math.min(i, 5) : 6)), depth + 1);
            if (name !== 0)
                names ^= mix(name, i === 0 && typeof value === "string" ? rough : 0);
            if (name !== 0 || (depth === 0 && i < 6))
                combination ^= mix(name || i, rough);
        }
        if (depth === 0)
            this.outline = combination;
        this.note(field, Facet.members, combination, 128);
        return names;
    }
    /** 0 for a key that is data, such as one repeated from the input. */
    nameOf(key) {
        const name = this.level === Level.input ? mix(0, hashText(key)) : this.wording.word(key);
        if (name === 0)
            return 0;
        const isKept = this.level === Level.input
            ? this.corpus.note(Level.input, Level.input, name, 16)
            : this.corpus.note(Level.keyword, Level.keyword, name, 64);
        return isKept ? name : 0;
    }
}

;// CONCATENATED MODULE: ./core/explore/feedback/wording.ts

const MAX_WORDS = 1024;
const MAX_MESSAGE_READ = 160;
const MAX_WORDS_READ = 10;
const MAX_INPUT_SEARCHED = 4096;
const isLetter = (code) => ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a) || code === 0x5f;
const isWordPart = (code) => isLetter(code) || (code >= 0x30 && code <= 0x39) || code > 0x7f;
const hashOf = (text, start, end) => mix(1, hashText(text, start, end)) || 1;
const isQuote = (code) => code === 0x22 || code === 0x27 || code === 0x60;
/**
 * Tells an implementation's own words from those that it repeats from the input. A word is its own
 * once it has appeared in a result without being in the input.
 */
class Wording {
    inMessages = new Set();
    /** Kept apart, or a word of some message would pass for the implementation's own when echoed in a result. */
    inResults = new Set();
    input = "";
    lowered;
    /** Names the input whose results are read next. */
    begin(inputText) {
        this.input = inputText;
        this.lowered = undefined;
    }
    /** A hash of the text if it is one word of the implementation's own, and otherwise 0. */
    word(text) {
        return this.ownWord(text, 0, text.length, this.inResults);
    }
    ownWord(text, start, end, own) {
        if (end - start < 2 || end - start > 40)
            return 0;
        for (let at = start; at < end; at++)
            if (!isLetter(text.charCodeAt(at)))
                return 0;
        const hash = hashOf(text, start, end);
        if (own.has(hash))
            return hash;
        if (own.size >= MAX_WORDS || this.input.length > MAX_INPUT_SEARCHED)
            return 0;
        // Through upper case first, as a message may repeat "ß" as "SS".
        this.lowered ??= this.input.toUpperCase().toLowerCase();
        if (this.lowered.includes(text.slice(start, end).toLowerCase()))
            return 0;
        own.add(hash);
        return hash;
    }
    /** The hashes of a message's own words, from its first line, leaving out whatever is in quotes. */
    message(text, words) {
        const end = Math.min(text.length, MAX_MESSAGE_READ);
        for (let at = 0; at < end && words.length < MAX_WORDS_READ; at++) {
            const code = text.charCodeAt(at);
            if (code === 0x0a)
                return;
            if (isQuote(code) && (at === 0 || !isWordPart(text.charCodeAt(at - 1)))) {
                // The quoted text may hold quotes itself, so only the last one surely ends it.
                at = Math.max(at, text.lastIndexOf(text.charAt(at)));
            }
            else if (isWordPart(code)) {
                const start = at;
                while (at + 1 < end && isWordPart(text.charCodeAt(at + 1)))
                    at++;
                const word = this.ownWord(text, start, at + 1, this.inMessages);
                if (word !== 0 && !words.includes(word))
                    words.push(word);
            }
        }
    }
}

;// CONCATENATED MODULE: ./core/explore/feedback/behaviour.ts







const TYPES = { ok: 1, error: 2, crash: 3, skip: 4 };
const Family = {
    combination: 11,
    opening: 12,
    message: 13,
    growth: 14,
    input: 15,
    types: 16,
    word: 17,
};
/** An error's kind alone says little, so its message goes with it. A crash's detail is a stack, with paths in it. */
function valueOrMessage(result) {
    return "error" in result && result.detail !== undefined
        ? [result.error, result.detail]
        : (0,model_result/* resultValue */.pm)(result);
}
/** Turns an input's outcomes into features, which it notes in the corpus. */
class BehaviourReader {
    corpus;
    vocabulary;
    /** How many inputs have failed in the same words as the last one read; 0 if it did not fail. */
    timesFailed = 0;
    wording = new Wording();
    shapes;
    constructor(corpus, vocabulary) {
        this.corpus = corpus;
        this.vocabulary = vocabulary;
        this.shapes = new ShapeReader(corpus, this.wording);
    }
    /** Gives a hash of the behaviour, which is the same for inputs that the implementations treat much alike. */
    read(input, text, outcomes) {
        const { corpus, shapes } = this;
        this.wording.begin(text);
        // Sums, because the order of outcomes means nothing.
        let types = 0;
        let kinds = 0;
        let resultSize = -1;
        let returned = [];
        const groups = [];
        for (const { implementation, result } of outcomes) {
            const type = (0,model_result/* resultType */.YZ)(result);
            const value = valueOrMessage(result);
            let group = groups.find((other) => other.type === type && (0,equal/* jsonEqual */.Zm)(other.value, value));
            if (!group) {
                group = { type, value, kind: type === "ok" ? 1 : this.kindOf(type, value) };
                groups.push(group);
                if (type === "ok") {
                    shapes.read(value, Level.shape, 0);
                    if (shapes.size > resultSize) {
                        resultSize = shapes.size;
                        returned = shapes.strings;
                    }
                }
            }
            const id = hashText(implementation);
            types += mix(id, TYPES[type]);
            kinds += mix(id, group.kind);
        }
        const answers = groups.filter(({ type }) => type === "ok").length;
        corpus.note(Level.kind, Family.types, mix(types, answers), 128);
        corpus.note(Level.kind, Family.combination, mix(kinds, answers), 384);
        this.timesFailed =
            answers < groups.length ? corpus.timesSeen(Family.combination, mix(kinds, answers)) : 0;
        if (answers === 0)
            return mix(kinds, 0);
        const behaviour = mix(mix(kinds, answers), shapes.outline);
        // What the implementations accept is behaviour too, and for a yes-or-no function it is all there is.
        const first = groups.find(({ type }) => type === "ok")?.value;
        shapes.read(input, Level.input, mix(Family.input, first === false || first === null ? 0 : 1));
        if (first !== false && first !== null)
            this.readWords(shapes.strings, returned);
        const growth = resultSize - shapes.size;
        corpus.note(Level.shape, Family.growth, Math.sign(growth) * bucket(Math.abs(growth)), 48);
        return behaviour;
    }
    /** A word of the source that an accepted input holds, and its result does not, was acted on. */
    readWords(texts, returned) {
        if (this.vocabulary.isEmpty)
            return;
        for (const text of texts) {
            for (const { span, index } of this.vocabulary.mentionsIn(text)) {
                const word = text.slice(...span);
                if (!returned.some((other) => other.includes(word)))
                    this.corpus.note(Level.word, mix(Family.word, index), 0, 1);
            }
        }
    }
    /** The same for two errors that differ only in what they repeat from the input. */
    kindOf(type, value) {
        const words = [];
        this.collect(value, words, 3);
        const opening = mix(mix(TYPES[type], words[0] ?? 0), words[1] ?? 0);
        if (!this.corpus.note(Level.kind, Family.opening, opening, 192))
            return TYPES[type];
        if (words.length <= 2)
            return opening;
        const whole = words.reduce(mix, opening);
        return this.corpus.note(Level.kind, mix(Family.message, opening), whole, 32) ? whole : opening;
    }
    collect(value, words, depthLeft) {
        if (typeof value === "string")
            this.wording.message(value, words);
        else if (value instanceof json_value/* JsonNumber */.WP && depthLeft === 3)
            words.push(hashText(value.text));
        else if ((0,json_value/* isArray */.cy)(value) && depthLeft > 0) {
            for (const item of value.slice(0, 2))
                this.collect(item, words, depthLeft - 1);
        }
        else if (value instanceof json_value/* JsonObject */.Y5 && depthLeft > 0) {
            for (const [key, item] of value.members.slice(0, 6)) {
                if (value.members.length === 1)
                    this.wording.message(key, words);
                // Any other number is most likely a position or a length.
                const isCode = item instanceof json_value/* JsonNumber */.WP && (key === "code" || key === "kind" || key === "type");
                this.collect(item, words, isCode ? 3 : depthLeft - 1);
            }
        }
    }
}

// EXTERNAL MODULE: ./core/schema/bytes.ts
var schema_bytes = __webpack_require__(59001);
// EXTERNAL MODULE: ./core/schema/numbers.ts
var schema_numbers = __webpack_require__(94180);
;// CONCATENATED MODULE: ./core/schema/spread.ts
/** At most `limit` items, evenly spaced. */
function spread(items, limit) {
    if (items.length <= limit)
        return items;
    return Array.from({ length: limit }, (_, i) => items[Math.floor((i * items.length) / limit)]);
}

;// CONCATENATED MODULE: ./core/schema/objects.ts
/** Tells from the samples in one field whether its objects are records, tables, variants or nodes. */


const MAX_NODES_SEARCHED = 2000;
const keysOf = ({ members }) => JSON.stringify(members.map(([key]) => key).sort());
function layoutOf(objects) {
    const counts = new Map();
    for (const { members } of objects) {
        for (const [key] of spread(members, 512))
            counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    const keys = [...counts.keys()];
    const optional = keys.filter((key) => counts.get(key) < objects.length);
    const required = keys.filter((key) => counts.get(key) >= objects.length);
    const tag = optional.length > 0 ? required.slice(0, 16).find((key) => isTag(key, objects)) : undefined;
    return {
        keys: new Set(keys),
        optional: tag === undefined ? optional : [],
        open: required.length === 0 && keys.length > 2,
        tag,
    };
}
function isTag(key, objects) {
    const variants = new Map();
    for (const object of objects) {
        const value = object.get(key);
        if (typeof value !== "string")
            return false;
        const keys = keysOf(object);
        if ((variants.get(value) ?? keys) !== keys)
            return false;
        variants.set(value, keys);
    }
    // A member that hardly ever repeats decides the rest only by chance.
    return variants.size <= objects.length * 0.6;
}
/** The objects inside these that have the same keys as the first: the inner nodes of a tree. */
function nestedLike(objects) {
    const [first] = objects;
    const keys = first ? keysOf(first) : "";
    const nodes = [];
    const queue = spread(objects, 64).flatMap((object) => spread((0,json_value/* childrenOf */.LU)(object), 16));
    for (const value of queue) {
        const sameSize = value instanceof json_value/* JsonObject */.Y5 && value.members.length === first?.members.length;
        if (sameSize && keysOf(value) === keys)
            nodes.push(value);
        if (queue.length < MAX_NODES_SEARCHED)
            queue.push(...spread((0,json_value/* childrenOf */.LU)(value), 16));
    }
    return { keys, nodes };
}

// EXTERNAL MODULE: ./core/schema/lengths.ts
var lengths = __webpack_require__(38903);
;// CONCATENATED MODULE: ./core/schema/ties.ts
/** Relations between two members that hold in every sample, and so are probably required. */



const MIN_SAMPLES = 4;
const MAX_KEYS = 24;
/** One unit serves, as they all agree on arrays and on ASCII, and this one costs nothing to measure. */
const TIE_UNIT = "utf-16";
const rangeOf = (numbers) => Math.max(...numbers) - Math.min(...numbers);
/** For each key, the members that follow it. */
function tiesOf(all, keys) {
    const ties = new Map();
    if (all.length < MIN_SAMPLES || keys.size > MAX_KEYS)
        return ties;
    const objects = spread(all, 64);
    const columns = [...keys].map((key) => {
        const values = objects.map((object) => object.get(key));
        const numbers = values.map((value) => (value instanceof json_value/* JsonNumber */.WP ? Number(value.text) : Number.NaN));
        return { key, numbers, lengths: values.map((value) => (0,lengths/* lengthIn */.q$)(TIE_UNIT, value)) };
    });
    for (const leader of columns) {
        const followers = columns.flatMap(({ key, numbers }) => {
            if (key === leader.key)
                return [];
            if (numbers.every((number, i) => number === leader.lengths[i]))
                return [{ key, kind: "length" }];
            const gaps = numbers.map((number, i) => number - leader.numbers[i]);
            return 4 * rangeOf(gaps) < rangeOf(numbers) ? [{ key, kind: "shift" }] : [];
        });
        if (followers.length > 0)
            ties.set(leader.key, followers);
    }
    return ties;
}

// EXTERNAL MODULE: ./core/schema/tuples.ts
var tuples = __webpack_require__(33915);
;// CONCATENATED MODULE: ./core/schema/field.ts








/** How many of the samples' values a field is learned from. */
const MAX_VALUES = 2000;
const MAX_NAMED_MEMBERS = 256;
const MAX_TUPLE_LENGTH = 12;
/**
 * The sites of the inputs that hold one kind of thing, such as "the `key` of any item of `operations`",
 * and what the samples hold there. No harness declares its types, and a sloppy one calls anything
 * valid, so mutation keeps to what a field has shown. Inner fields are learned on first use.
 */
class Field {
    samples;
    name;
    shared;
    types;
    /** Every number here is written without a fraction or an exponent. */
    integers;
    /** Small numbers alone do not make bytes, but with that name they do. */
    onlyBytes;
    smallest;
    largest;
    /** Strings that come from a short list of words. */
    enumerated;
    /** Strings that are short and recur, like keys or variables. */
    names;
    /** The punctuation that the strings use. */
    marks;
    /** Some of the strings have several lines. */
    hasLines;
    /** Strings that all spell bytes in this way. */
    encoding;
    /** Arrays whose items are all from 0 to 255. */
    bytes;
    /** Arrays whose positions have types of their own, like a list of arguments. */
    tuple;
    layout;
    ties;
    /** How most of the strings or arrays of bytes start. */
    header;
    arrays;
    objects;
    inner = new Map();
    anyItem;
    anyMember;
    /** `shared` holds the fields that every level of a tree has in common. */
    constructor(samples, name = "", shared = new Map()) {
        this.samples = samples;
        this.name = name;
        this.shared = shared;
        this.types = new Set(samples.map(json_value/* typeOf */.QP));
        const numbers = samples.filter((value) => value instanceof json_value/* JsonNumber */.WP);
        const finite = numbers.map(({ text }) => Number(text)).filter(Number.isFinite);
        this.integers = numbers.every(schema_numbers/* isInteger */.Fq);
        this.onlyBytes = /^(?:bytes|octets)$/i.test(name) && numbers.every(schema_bytes/* isByte */.bc);
        this.smallest = finite.reduce((a, b) => Math.min(a, b), finite[0] ?? 0);
        this.largest = finite.reduce((a, b) => Math.max(a, b), finite[0] ?? 0);
        const strings = samples.filter((value) => typeof value === "string");
        this.enumerated =
            strings.length > 0 &&
                strings.every((text) => /^[\w-]{2,24}$/.test(text)) &&
                new Set(strings).size <= Math.min(16, strings.length / 2);
        this.names =
            strings.every((text) => /^\w{1,8}$/.test(text)) && new Set(strings).size <= strings.length * 0.75;
        const starts = spread(strings, 64).map((text) => text.slice(0, 256));
        this.marks = [...new Set(starts.join("").replace(/[^ -~]|\w/g, ""))].join("");
        this.hasLines = starts.some((text) => text.includes("\n"));
        this.encoding = (0,schema_bytes/* encodingOf */.P$)(strings);
        this.arrays = samples.filter(json_value/* isArray */.cy);
        this.tuple = (0,tuples/* areTuples */.w)(this.arrays, MAX_TUPLE_LENGTH);
        this.bytes =
            this.arrays.some((items) => items.length > 0) &&
                this.arrays.every((items) => spread(items, 64).every(schema_bytes/* isByte */.bc));
        this.objects = samples.filter((value) => value instanceof json_value/* JsonObject */.Y5);
        this.layout = layoutOf(this.objects);
        this.ties = tiesOf(this.objects, this.layout.keys);
        this.header = headerOf(this.bytes ? this.arrays.map((items) => (0,schema_bytes/* bytesOf */.$$)(items.slice(0, 64), "any") ?? "") : strings);
    }
    /** Whether the samples have shown a value of this type here. */
    accepts(value) {
        if (!this.types.has((0,json_value/* typeOf */.QP)(value)))
            return false;
        return (!(value instanceof json_value/* JsonNumber */.WP) || (this.onlyBytes ? (0,schema_bytes/* isByte */.bc)(value) : !this.integers || (0,schema_numbers/* isInteger */.Fq)(value)));
    }
    /** Whether whatever this field holds would be well typed in the other, judging by a few levels. */
    resembles(other, levels = 3) {
        if (other === this)
            return true;
        if (other.onlyBytes && !this.onlyBytes)
            return false;
        if (levels === 0 || this.tuple || other.tuple || (other.integers && !this.integers))
            return false;
        for (const type of this.types)
            if (!other.types.has(type))
                return false;
        if (this.types.has("array") && !this.item(0).resembles(other.item(0), levels - 1))
            return false;
        const { keys, optional } = this.layout;
        if (keys.size !== other.layout.keys.size || keys.size > 16 || optional.length > 0)
            return false;
        for (const key of keys) {
            if (!other.layout.keys.has(key) || !this.member(key).resembles(other.member(key), levels - 1))
                return false;
        }
        return true;
    }
    item(index) {
        if (this.tuple) {
            return (this.inner.get(index) ??
                this.keep(index, this.learn(this.arrays.flatMap((items) => items.slice(index, index + 1)))));
        }
        this.anyItem ??= this.learnAny(this.arrays.flatMap((items) => spread(items, 64)));
        return this.anyItem;
    }
    member(key) {
        const known = this.inner.get(key);
        if (known)
            return known;
        if (this.layout.keys.has(key) && this.layout.keys.size <= MAX_NAMED_MEMBERS) {
            return this.keep(key, this.learnMember(key));
        }
        this.anyMember ??= this.learnAny(this.objects.flatMap(({ members }) => spread(members, 64).map(([, value]) => value)));
        return this.anyMember;
    }
    keep(step, field) {
        this.inner.set(step, field);
        return field;
    }
    learn(values, name = this.name) {
        // With nothing to learn from, one field serves every deeper level.
        if (this.samples.length === 0)
            return this;
        return new Field(spread(values, MAX_VALUES), name, this.shared);
    }
    /** Where anything may stand, and holds anything in turn, one field serves every level and lets it nest. */
    learnAny(values) {
        const mixed = [...this.types].filter((type) => type !== "null").length > 1;
        const inner = new Set(values.map(json_value/* typeOf */.QP));
        const alike = inner.size > 1 && [...inner].every((type) => this.types.has(type));
        return mixed && alike ? this : this.learn(values);
    }
    /** The nodes of a tree share their members' fields, which lets a tree outgrow the samples. */
    learnMember(key) {
        const holders = this.objects.filter((object) => object.get(key) !== undefined);
        const { keys, nodes } = nestedLike(holders);
        const id = JSON.stringify([keys, key]);
        const known = this.shared.get(id);
        if (known)
            return known;
        const field = this.learn([...holders, ...nodes].map((object) => object.get(key)), key);
        if (nodes.length > 0)
            this.shared.set(id, field);
        return field;
    }
}

;// CONCATENATED MODULE: ./core/explore/site.ts


/** Of a wider container, only a random run of this many children is listed. */
const MAX_ITEMS = 12;
const MAX_BYTES = 4;
const MAX_MEMBERS = 64;
/** Enough to reach the bottom of the deepest input. */
const MAX_SITES = 2 * reader/* MAX_DEPTH */.lr + 100;
function withChild(container, index, child) {
    if (container instanceof json_value/* JsonObject */.Y5) {
        const members = container.members.slice();
        members[index] = [members[index][0], child];
        return new json_value/* JsonObject */.Y5(members);
    }
    const items = container.slice();
    items[index] = child;
    return items;
}
/** One value inside the input being mutated. */
class Site {
    value;
    field;
    parent;
    index;
    share;
    /** The odds of being chosen for this site and those before it. */
    runningWeight = 0;
    constructor(value, field, parent, index, 
    /** Below 1 inside arrays, so that a long one does not draw every mutation to its items. */
    share) {
        this.value = value;
        this.field = field;
        this.parent = parent;
        this.index = index;
        this.share = share;
    }
    /** Copies the containers around the value, as other inputs share them. */
    set(value) {
        this.value = value;
        for (let site = this; site.parent; site = site.parent) {
            const { parent, index } = site;
            parent.value = withChild(parent.value, index, site.value);
        }
    }
    /** The same place with another value, for `inputWith`. */
    holding(value) {
        return new Site(value, this.field, this.parent, this.index, this.share);
    }
    /** The whole input, if this site held the value instead. */
    inputWith(value) {
        let input = value;
        for (let site = this; site.parent; site = site.parent) {
            input = withChild(site.parent.value, site.index, input);
        }
        return input;
    }
    /** Whether this is the member that decides which others its object has. */
    get isTag() {
        const tag = this.parent?.field.layout.tag;
        return tag !== undefined && tag === this.field.name;
    }
    contains(other) {
        let site = other;
        while (site && site !== this)
            site = site.parent;
        return site === this;
    }
}
/** The sites of an input, outermost first. */
function sitesOf(input, root, random) {
    const sites = [new Site(input, root, undefined, 0, 1)];
    for (let next = 0; next < sites.length && sites.length < MAX_SITES; next++) {
        const site = sites[next];
        const { value, field } = site;
        if ((0,json_value/* isArray */.cy)(value)) {
            const count = Math.min(value.length, field.bytes ? MAX_BYTES : MAX_ITEMS);
            const start = count < value.length ? random.below(value.length) : 0;
            const share = field.tuple ? site.share : site.share / Math.sqrt(count);
            for (let i = 0; i < count; i++) {
                const index = (start + i) % value.length;
                sites.push(new Site(value[index], field.item(index), site, index, share));
            }
        }
        else if (value instanceof json_value/* JsonObject */.Y5) {
            const { members } = value;
            const count = Math.min(members.length, MAX_MEMBERS);
            const start = count < members.length ? random.below(members.length) : 0;
            for (let i = 0; i < count; i++) {
                const index = (start + i) % members.length;
                const member = members[index];
                sites.push(new Site(member[1], field.member(member[0]), site, index, site.share));
            }
        }
    }
    return sites;
}

;// CONCATENATED MODULE: ./core/explore/mutations/mutation.ts
function weightAt({ weight }, field) {
    return typeof weight === "number" ? weight : weight(field);
}
/** Another site of the input that passes the test, and is neither inside nor around the chosen one. */
function otherSite({ random, site, sites }, test) {
    const others = sites.filter((other) => other !== site && test(other));
    if (others.length === 0)
        return undefined;
    const namesakes = others.length > 1 && random.oneIn(2) ? others.filter(({ field }) => field.name === site.field.name) : [];
    const other = random.pick(namesakes.length > 0 ? namesakes : others);
    return other && !other.contains(site) && !site.contains(other) ? other : undefined;
}
/** A length at which limits tend to lie: by a power of two, or by a number that the function has shown. */
function boundaryLength({ random, dictionary }) {
    const shown = Math.floor(Math.abs(dictionary.number()));
    // Long inputs are slow everywhere, so they are rare.
    const power = 1 << (random.oneIn(32) ? 8 + random.small(8) : 2 + random.below(7));
    return Math.max(0, (shown <= 1024 && random.oneIn(3) ? shown : power) + random.below(4) - 1);
}

;// CONCATENATED MODULE: ./core/explore/mutations/numbers.ts



const WIDTHS = [7, 8, 8, 15, 16, 16, 24, 31, 31, 32, 32, 53, 63, 64];
/** The last values that fit a type. They pass its checks, and overflow in whatever comes next. */
const EXTREMES = [8n, 16n, 32n, 32n, 32n, 54n, 64n, 64n].flatMap((bits) => {
    const half = 1n << (bits - 1n);
    return [half - 1n, half - 1n, -half, 2n * half - 1n];
});
const FLOATS = [
    0.1,
    0.5,
    1.5,
    2.5,
    0.1 + 0.2,
    1 / 3,
    0.49999999999999994,
    0.9999999999999999,
    1e-6,
    1e-7,
    1e15,
    1e16,
    1e21,
    1e22,
    1e100,
    1e-100,
    1e308,
    3.4028234663852886e38,
    2.2250738585072014e-308,
    Number.EPSILON,
    Number.MIN_VALUE,
    Number.MAX_VALUE,
];
const nudge = (random) => BigInt(random.below(3) - 1);
const sign = (random) => (random.oneIn(2) ? -1 : 1);
// Parsing is exact on every platform, which `10 ** n` is not.
const powerOfTen = (exponent) => Number(`1e${exponent}`);
/** A whole number at or beside the edge of an integer type, or a power of two or ten. */
function boundary(random) {
    const kind = random.below(5);
    if (kind === 0)
        return BigInt(random.below(4) - 1);
    const edge = kind === 1
        ? 10n ** BigInt(random.small(22))
        : 1n << BigInt(kind > 2 ? random.pick(WIDTHS) : 1 + random.below(random.oneIn(2) ? 12 : 64));
    return (random.oneIn(5) ? -edge : edge) + nudge(random);
}
const wholePart = (value) => (Number.isFinite(value) ? BigInt(Math.trunc(value)) : 0n);
/** A number or a length from elsewhere in the input. */
function neighbour(context) {
    const numbers = !context.random.oneIn(3);
    const value = otherSite(context, (other) => numbers ? other.value instanceof json_value/* JsonNumber */.WP : typeof other.value === "string" || (0,json_value/* isArray */.cy)(other.value))?.value;
    if (value instanceof json_value/* JsonNumber */.WP)
        return Number(value.text);
    return typeof value === "string" || (0,json_value/* isArray */.cy)(value) ? value.length : undefined;
}
/** They also serve for the digits inside a string. */
const INTEGER_EDITS = [
    { weight: 4, apply: (n, { random }) => n + BigInt(sign(random) * random.small(40)) },
    { weight: 4, apply: (_, { random }) => boundary(random) },
    { weight: 2.5, apply: (_, { random }) => random.pick(EXTREMES) },
    { weight: 2, apply: (_, { random }) => BigInt(random.below(random.oneIn(2) ? 10 : 70)) },
    { weight: 1, apply: (_, { random }) => BigInt(random.below(1 << (1 + random.below(30)))) },
    { weight: 2, apply: (n, { random }) => n ^ (1n << BigInt(random.below(random.oneIn(4) ? 64 : 12))) },
    { weight: 1, apply: (n) => -n },
    {
        weight: 1.5,
        apply: (n, { random }) => {
            const factor = random.pick([2n, 2n, 3n, 10n, 256n, 1000n]);
            return random.oneIn(2) ? n * factor : n / factor;
        },
    },
    {
        // A nearby round number.
        weight: 1.5,
        apply: (n, { random }) => {
            const unit = random.oneIn(2) ? 10n ** BigInt(random.small(6)) : 1n << BigInt(1 + random.below(12));
            return (n / unit + BigInt(random.below(5) - 2)) * unit + (random.oneIn(2) ? nudge(random) : 0n);
        },
    },
    { weight: 2, apply: (_, { random, dictionary }) => wholePart(dictionary.number()) + nudge(random) },
    {
        weight: 1,
        apply: (n, { random, hints }) => {
            const hint = wholePart(random.pick(hints().numbers));
            return random.pick([hint, hint, n + hint, n - hint]);
        },
    },
];
const RELATED_EDITS = [
    {
        weight: 3,
        apply: (_, { random, site: { field } }) => {
            const span = field.largest - field.smallest + 1;
            return wholePart(field.smallest + (random.fraction() * 1.5 - 0.25) * span);
        },
    },
    {
        weight: 2.5,
        apply: (_, context) => {
            const other = neighbour(context);
            return other === undefined
                ? undefined
                : wholePart(other) + (context.random.oneIn(2) ? nudge(context.random) : 0n);
        },
    },
    {
        weight: 1.5,
        apply: (n, context) => {
            const { random } = context;
            const a = wholePart(neighbour(context) ?? 1);
            const b = random.oneIn(3) ? boundary(random) : wholePart(neighbour(context) ?? 1);
            return random.pick([a + b, b - a, n + a, n - a, -a, a * BigInt(1 + random.small(8)), b / (a || 1n)]);
        },
    },
];
const BITS = new DataView(new ArrayBuffer(8));
function changeBits(value, change) {
    BITS.setFloat64(0, value);
    BITS.setBigInt64(0, change(BITS.getBigInt64(0)));
    return BITS.getFloat64(0);
}
const FLOAT_EDITS = [
    { weight: 4, apply: (_, { random }) => random.pick(FLOATS) * (random.oneIn(4) ? -1 : 1) },
    { weight: 2, apply: (x, { random }) => changeBits(x, (bits) => bits + BigInt(sign(random))) },
    { weight: 1, apply: (x, { random }) => changeBits(x, (bits) => bits ^ (1n << BigInt(random.below(64)))) },
    { weight: 2, apply: (x, { random }) => (random.oneIn(4) ? -0 : -x) },
    {
        weight: 4,
        apply: (x, { random }) => Number((x * powerOfTen(sign(random) * random.small(320))).toPrecision(15)),
    },
    { weight: 2, apply: (x, { random }) => x * random.pick([0.5, 2, random.fraction() * 2]) },
    {
        weight: 2,
        apply: (x, { random }) => Number((x + sign(random) * powerOfTen(1 - random.small(12))).toPrecision(15)),
    },
    // Halfway between two roundings, and just short of a carry.
    { weight: 3, apply: (x, { random }) => Number(`${x.toFixed(random.small(8)).slice(0, -1)}5`) },
    {
        weight: 2,
        apply: (x, { random }) => Number(`${x.toFixed(1).slice(0, -1)}${"9".repeat(random.small(17))}`),
    },
    { weight: 2, apply: (_, context) => neighbour(context) },
    {
        weight: 3,
        apply: (_, { random, site: { field } }) => Number((field.smallest + random.fraction() * (field.largest - field.smallest)).toFixed(random.small(6))),
    },
];
/** Longer ones cost time and show nothing new. */
const MAX_DIGITS = 80;
function integerOf(number) {
    // By way of a float is exact for these, and much quicker than parsing.
    if (number.text.length < 16)
        return wholePart(Number(number.text));
    return (0,schema_numbers/* isInteger */.Fq)(number) && number.text.length <= MAX_DIGITS
        ? BigInt(number.text)
        : wholePart(Number(number.text));
}
/** The value as the field would hold it instead of `model`. Undefined if it is not finite, or too long. */
function fitted(model, value, field) {
    if (typeof value === "number" && !Number.isFinite(value))
        return undefined;
    const text = Object.is(value, -0) ? "-0.0" : String(value);
    if (text.length > MAX_DIGITS)
        return undefined;
    if (field.onlyBytes && typeof value === "bigint")
        return new json_value/* JsonNumber */.WP(String(BigInt.asUintN(8, BigInt(value))));
    return (0,schema_numbers/* spellLike */.cI)(model, text);
}
const NUMBER_MUTATIONS = [
    {
        weight: 12,
        needsWords: true,
        apply: (number, { random, vocabulary, site: { field } }) => {
            const word = vocabulary.number();
            if (!word)
                return undefined;
            const value = Number(word.text);
            if (!Number.isInteger(value) && !field.integers)
                return fitted(number, value, field);
            // A sign is seldom part of a literal, and a remainder may be what the code looks at.
            const factor = random.oneIn(4) ? BigInt(sign(random) * random.small(24)) : 1n;
            return fitted(number, integerOf(word) * factor + (random.oneIn(2) ? nudge(random) : 0n), field);
        },
    },
    ...[...INTEGER_EDITS, ...RELATED_EDITS].map((edit) => ({
        weight: (field) => edit.weight * (field.integers ? 1.6 : 0.8),
        apply: (number, context) => {
            const changed = edit.apply(integerOf(number), context);
            return changed === undefined ? undefined : fitted(number, changed, context.site.field);
        },
    })),
    ...FLOAT_EDITS.map((edit) => ({
        weight: (field) => (field.integers ? 0 : 1.6 * edit.weight),
        apply: (number, context) => {
            const changed = edit.apply(Number(number.text), context);
            return changed === undefined ? undefined : fitted(number, changed, context.site.field);
        },
    })),
];

;// CONCATENATED MODULE: ./core/explore/mutations/related.ts
/** Changes that keep, or bring about, a relation between two values of one input. */






const isScalar = (value) => typeof value === "string" || value instanceof json_value/* JsonNumber */.WP;
/** Whether a site's value may be copied to the other. Containers must come from a like field. */
function suits(from, to) {
    if ((0,json_value/* typeOf */.QP)(from.value) !== (0,json_value/* typeOf */.QP)(to.value) || !to.field.accepts(from.value))
        return false;
    if (isScalar(from.value))
        return from.field.enumerated === to.field.enumerated;
    return from.field.resembles(to.field);
}
const RELATED_MUTATIONS = [
    {
        weight: (field) => (field.enumerated ? 1 : 4),
        apply: (_, context) => otherSite(context, (other) => suits(other, context.site))?.value,
    },
    {
        weight: 0.7,
        apply: (value, context) => {
            const other = otherSite(context, (site) => suits(site, context.site) && suits(context.site, site));
            const taken = other?.value;
            other?.set(value);
            return taken;
        },
    },
];
function sameScalar(a, b) {
    return a instanceof json_value/* JsonNumber */.WP
        ? b instanceof json_value/* JsonNumber */.WP && a.text === b.text
        : typeof a === "string" && a === b;
}
/** Values that were equal stay equal. */
function followEqual(before, { site, sites }) {
    const equal = sites.filter((other) => other !== site && sameScalar(before, other.value) && !other.isTag);
    for (const other of equal.slice(0, 16))
        if (other.field.accepts(site.value))
            other.set(site.value);
}
/** Another number moves as far, as the end of a range does with its start, or as far back. */
function followShift(before, after, context) {
    const draw = () => otherSite(context, ({ value }) => value instanceof json_value/* JsonNumber */.WP && (0,schema_numbers/* isInteger */.Fq)(value));
    const distance = ({ value }) => Math.abs(Number(value.text) - Number(before.text));
    // Numbers that belong together tend to be close.
    const [a, b] = [draw(), draw()];
    const other = a && b && distance(b) < distance(a) ? b : a;
    if (!other)
        return;
    const number = other.value;
    const shift = (integerOf(after) - integerOf(before)) * (context.random.oneIn(4) ? -1n : 1n);
    other.set(fitted(number, integerOf(number) + shift, other.field) ?? number);
}
/** Keeps the relations that every sample has. False if the site has none. */
function followTies(before, { site, sites, random }) {
    const { parent, value } = site;
    const ties = parent?.value instanceof json_value/* JsonObject */.Y5 ? parent.field.ties.get(site.field.name) : undefined;
    for (const { key, kind } of ties ?? []) {
        const other = sites.find((near) => near.parent === parent && near.field.name === key);
        if (!other || !(other.value instanceof json_value/* JsonNumber */.WP))
            continue;
        const length = (0,lengths/* lengthIn */.q$)(TIE_UNIT, value);
        if (kind === "length") {
            if (length !== undefined && !random.oneIn(16))
                other.set(new json_value/* JsonNumber */.WP(String(length)));
        }
        else if (before instanceof json_value/* JsonNumber */.WP && value instanceof json_value/* JsonNumber */.WP) {
            const shift = integerOf(value) - integerOf(before);
            // A small step alone changes the gap between the two, which a large one would only break.
            if (random.oneIn(shift > -64n && shift < 64n ? 2 : 8))
                continue;
            other.set(fitted(other.value, integerOf(other.value) + shift, other.field) ?? other.value);
        }
    }
    return ties !== undefined;
}
/** Counts beside a resized value, and arrays that ran parallel to it, take its new length. */
function followLength(before, after, { site, sites }) {
    for (const other of sites) {
        const near = other.parent === site.parent || other.parent?.parent === site.parent;
        if (!near || site.contains(other) || (other.parent?.field.bytes && (0,json_value/* isArray */.cy)(other.parent.value)))
            continue;
        const { value } = other;
        if (value instanceof json_value/* JsonNumber */.WP && value.text === String(before)) {
            other.set(new json_value/* JsonNumber */.WP(String(after)));
            // Its container may be resized below, which would leave this site behind.
            return;
        }
        if ((0,json_value/* isArray */.cy)(site.value) &&
            (0,json_value/* isArray */.cy)(value) &&
            value.length === before &&
            before > 0 &&
            !other.field.tuple) {
            other.set(Array.from({ length: after }, (_, i) => value[i % before]));
            return;
        }
    }
}
/** After the context's site has changed from `before`, sometimes changes others to match. */
function followChange(before, context) {
    const { random, site, sites } = context;
    if (sites.length < 3 || followTies(before, context))
        return;
    const after = site.value;
    const [from, to] = [(0,lengths/* lengthIn */.q$)(TIE_UNIT, before), (0,lengths/* lengthIn */.q$)(TIE_UNIT, after)];
    if (from !== undefined && to !== undefined && from !== to && random.oneIn(2))
        followLength(from, to, context);
    else if (isScalar(before) && !site.isTag && random.oneIn(4))
        followEqual(before, context);
    else if (before instanceof json_value/* JsonNumber */.WP && after instanceof json_value/* JsonNumber */.WP && random.oneIn(4)) {
        followShift(before, after, context);
    }
}

// EXTERNAL MODULE: ./core/schema/awkward.ts
var awkward = __webpack_require__(24925);
;// CONCATENATED MODULE: ./core/explore/mutations/focus.ts
/**
 * Applies an edit, often to only a part of the text: around the last change, since what is new
 * tends to have more behind it, or past the header that the samples have in common.
 */
function editPart(edit, text, header, context, donor) {
    const { random, lastChange } = context;
    let start = 0;
    let end = text.length;
    if (lastChange !== undefined) {
        start = Math.max(0, lastChange - random.below(3));
        end = lastChange + 1 + random.below(6);
    }
    else if (header !== "" && !random.oneIn(4) && text.startsWith(header)) {
        start = header.length;
    }
    if (start === 0 && end >= text.length)
        return edit.apply(text, context, donor);
    const changed = edit.apply(text.slice(start, end), context, donor);
    return changed === undefined ? undefined : text.slice(0, start) + changed + text.slice(end);
}

;// CONCATENATED MODULE: ./core/explore/mutations/spans.ts
const isDigit = (code) => code >= 0x30 && code <= 0x39;
function isWord(code) {
    return (code >= 0x30 && code <= 0x39) || ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a);
}
/** The run of like characters around a position, or the one character there. */
function runAt(text, at, like) {
    let start = at;
    let end = Math.min(at + 1, text.length);
    if (at < 0 || at >= text.length || !like(text.charCodeAt(at)))
        return [start, end];
    while (start > 0 && like(text.charCodeAt(start - 1)))
        start--;
    while (end < text.length && like(text.charCodeAt(end)))
        end++;
    return [start, end];
}
/** A word or a mark. A long word is hardly likelier than a short one. */
function wordIn(text, random) {
    let at = random.below(text.length);
    for (let tries = 0; tries < 4 && at > 0 && isWord(text.charCodeAt(at)) && isWord(text.charCodeAt(at - 1)); tries++) {
        at = random.below(text.length);
    }
    return runAt(text, at, isWord);
}
const isNamePart = (code) => isWord(code) || code === 0x2d || code === 0x5f;
/** A run of letters and digits, if a few tries find one, and half the time with what hyphens join to it. */
function nameIn(text, random) {
    let where = wordIn(text, random);
    for (let tries = 0; tries < 4 && !isWord(text.charCodeAt(where[0])); tries++)
        where = wordIn(text, random);
    return random.oneIn(2) ? where : runAt(text, where[0], isNamePart);
}
/** A position between characters. Syntax sits at the ends of the text and of its words. */
function gap(text, random) {
    const kind = random.below(10);
    if (kind < 2)
        return kind === 0 ? 0 : text.length;
    return kind < 6 ? random.pick(wordIn(text, random)) : random.below(text.length + 1);
}
/** A few characters, a few words, or a segment up to and including its separator. */
function span(text, random) {
    const kind = random.below(4);
    const [start, end] = wordIn(text, random);
    if (kind === 0) {
        const at = random.below(text.length);
        return [at, Math.min(text.length, at + random.small(text.length))];
    }
    if (kind === 1)
        return [start, runAt(text, Math.min(text.length - 1, end + random.small(24) - 2), isWord)[1]];
    const from = isWord(text.charCodeAt(start)) && start > 0 ? start - 1 : start;
    const next = text.indexOf(text.charAt(from), from + 1);
    return [from, next > 0 ? next : text.length];
}
const replace = (text, where, piece) => text.slice(0, where[0]) + piece + text.slice(where[1]);
const pieceOf = (text, random) => text.slice(...span(text, random));
/** Inserts the piece, or writes it over as many characters, or over a word. */
function put(text, piece, random) {
    const kind = random.below(8);
    if (kind < 2)
        return replace(text, wordIn(text, random), piece);
    const at = kind < 4 ? random.below(text.length) : gap(text, random);
    return replace(text, [at, kind < 4 ? at + piece.length : at], piece);
}
function changeCode(text, random, change) {
    const at = random.below(text.length);
    return replace(text, [at, at + 1], String.fromCharCode(change(text.charCodeAt(at) || 0)));
}
function digitsIn(text, random) {
    const from = random.below(text.length);
    for (let i = 0; i < Math.min(text.length, 256); i++) {
        const at = (from + i) % text.length;
        if (isDigit(text.charCodeAt(at)))
            return runAt(text, at, isDigit);
    }
    return undefined;
}

;// CONCATENATED MODULE: ./core/explore/mutations/length-prefixed.ts
/** Edits of binary data that take a byte for the length of what follows it, and keep that true. */


const MAX_SEARCHED = 128;
const length_prefixed_byte = (code) => String.fromCharCode(code & 0xff);
const utf8 = (text) => Buffer.from(text).toString("latin1");
/** A guess. A chunk is likelier if it ends with the data, or holds exactly one word. */
function chunkIn(bytes, random) {
    let chosen;
    let total = 0;
    for (let at = 0; at < Math.min(bytes.length, MAX_SEARCHED); at++) {
        const code = bytes.charCodeAt(at);
        // Some formats share the byte between a type and a short length.
        const end = at + 1 + (code < 0x80 ? code : code & 0x1f);
        if (end > bytes.length)
            continue;
        const holdsWord = isWord(bytes.charCodeAt(at + 1)) && isWord(bytes.charCodeAt(end - 1)) && !isWord(bytes.charCodeAt(end));
        const weight = (end === bytes.length ? 4 : 1) * (holdsWord ? 4 : 1);
        total += weight;
        if (random.fraction() * total < weight)
            chosen = { at, end };
    }
    return chosen;
}
function content(random) {
    const kind = random.below(8);
    if (kind === 0)
        return length_prefixed_byte(random.pick(awkward/* EDGE_BYTES */.i0)).repeat(random.small(12));
    if (kind === 1)
        return random.pick(awkward/* BYTE_SEQUENCES */.SZ);
    return utf8(random.pick(random.pick([awkward/* ONE_OF_EACH */.TS, awkward/* RESERVED */.xW, awkward/* SYNTAX */.Sx, awkward/* UNICODE */.k5])));
}
const PREFIXED_EDITS = [
    {
        weight: 24,
        apply: (bytes, { random }) => {
            const chunk = chunkIn(bytes, random);
            if (!chunk)
                return undefined;
            const { at, end } = chunk;
            const old = bytes.slice(at + 1, end);
            const kind = random.below(6);
            let changed;
            if (kind === 0)
                changed = old.charAt(0).repeat(1 + random.below(9)) + old;
            // The chunk inside itself, with the byte before the length, which is often its type.
            else if (kind === 1)
                changed = bytes.slice(Math.max(0, at - random.below(2)), end);
            else
                changed = kind === 2 ? content(random) + old : kind === 3 ? old + content(random) : content(random);
            const length = length_prefixed_byte(bytes.charCodeAt(at) + changed.length - old.length);
            return bytes.slice(0, at) + length + changed + bytes.slice(end);
        },
    },
    {
        // One more chunk, before or after one that is there, and perhaps a little different.
        weight: 16,
        apply: (bytes, { random }, donor) => {
            const source = random.oneIn(2) ? bytes : donor();
            const target = chunkIn(bytes, random);
            const chunk = source === bytes ? target : chunkIn(source, random);
            if (!chunk || !target)
                return undefined;
            const header = random.oneIn(4) ? 0 : 1;
            let piece = source.slice(Math.max(0, chunk.at - header), chunk.end);
            if (random.oneIn(3))
                piece = piece.slice(0, -1) + length_prefixed_byte(piece.charCodeAt(piece.length - 1) + 1);
            const at = random.oneIn(3) ? Math.max(0, target.at - header) : target.end;
            return bytes.slice(0, at) + piece + bytes.slice(at);
        },
    },
];

;// CONCATENATED MODULE: ./core/explore/mutations/text.ts
/** Edits of a sequence of characters. They serve strings, keys, and bytes seen as characters. */


/** Edits that know nothing of what the characters mean. */
const SEQUENCE_EDITS = [
    { weight: 8, apply: (text, { random }) => replace(text, span(text, random), "") },
    {
        weight: 2,
        apply: (text, { random }) => {
            const at = random.oneIn(2) ? gap(text, random) : Math.max(0, text.length - random.small(8));
            return random.oneIn(4) ? text.slice(at) : text.slice(0, at);
        },
    },
    {
        weight: 2,
        apply: (text, { random }) => changeCode(text, random, (code) => code ^ (1 << random.below(7))),
    },
    {
        weight: 2,
        apply: (text, { random }) => changeCode(text, random, (code) => Math.abs(code + (random.oneIn(2) ? 1 : -1) * random.small(16))),
    },
    { weight: 4, apply: (text, { random }) => put(text, pieceOf(text, random), random) },
    {
        weight: 8,
        apply: (text, { random }) => {
            const where = span(text, random);
            const piece = text.slice(...where);
            return replace(text, where, piece.repeat(1 + random.small(piece.length > 64 ? 1 : 24)));
        },
    },
    {
        // Stretches the text, or one run in it, to a length where a limit may lie.
        weight: 1,
        apply: (text, context) => {
            const { random } = context;
            const where = random.oneIn(2) ? wordIn(text, random) : span(text, random);
            const piece = text.slice(...where) || "a";
            const length = boundaryLength(context) - (random.oneIn(2) ? text.length - piece.length : 0);
            return length > 0 ? replace(text, where, "".padEnd(length, piece)) : undefined;
        },
    },
    {
        weight: 1,
        apply: (text, { random }) => {
            const where = span(text, random);
            const rest = replace(text, where, "");
            const at = gap(rest, random);
            return replace(rest, [at, at], text.slice(...where));
        },
    },
    { weight: 4, apply: (text, { random }, donor) => put(text, pieceOf(donor(), random), random) },
    {
        // Crosses two texts at a character that both have, where their syntax is likely to line up.
        weight: 4,
        apply: (text, { random }, donor) => {
            const other = donor();
            const at = gap(text, random);
            const mark = text.charAt(at);
            const later = other.indexOf(mark, random.below(other.length));
            const match = later >= 0 ? later : other.indexOf(mark);
            return text.slice(0, at) + other.slice(mark && match >= 0 ? match : gap(other, random));
        },
    },
    {
        weight: 1.5,
        apply: (text, { random }, donor) => {
            const other = donor();
            const joint = random.oneIn(2)
                ? ""
                : /\W?$/.exec(other.slice(0, Math.min(64, gap(other, random) + 1)))?.[0];
            return random.oneIn(2) ? text + joint + other : other + joint + text;
        },
    },
    { weight: 1, apply: (text, { random }, donor) => put(text, donor(), random) },
    { weight: 4, apply: (text, { random, dictionary }) => put(text, dictionary.word(), random) },
    {
        weight: 6,
        apply: (text, { random, dictionary }) => replace(text, wordIn(text, random), dictionary.word()),
    },
    {
        // A result that names something in the input often names what could stand there too.
        weight: 4,
        apply: (text, { random, hints }) => {
            const { words } = hints();
            if (words.length === 0)
                return undefined;
            const piece = random.pick(words);
            const named = random.pick(words.slice(0, 32).filter((word) => text.includes(word)));
            if (named === undefined || random.oneIn(4))
                return put(text, piece, random);
            const at = text.lastIndexOf(named);
            return replace(text, [at, at + named.length], piece);
        },
    },
];

;// CONCATENATED MODULE: ./core/explore/mutations/enclosures.ts
/** Edits of what stands between brackets or quotes, which keep the two ends in balance. */


const enclosures_MAX_SEARCHED = 512;
const CLOSERS = new Map(awkward/* BRACKETS */.uA.filter((pair) => pair.trim()).map((pair) => [pair.charAt(0), pair.charAt(1)]));
const LONGER_PAIRS = [
    ['"""', '"""'],
    ["'''", "'''"],
    ["/*", "*/"],
    ["[[", "]]"],
    ["{{", "}}"],
    ["`", "`"],
];
/** The inside of one pair of brackets or quotes. */
function enclosureIn(text, random) {
    const open = [];
    const found = [];
    for (let at = 0; at < Math.min(text.length, enclosures_MAX_SEARCHED); at++) {
        const character = text.charAt(at);
        const last = open.at(-1);
        if (last !== undefined && CLOSERS.get(text.charAt(last)) === character)
            found.push([open.pop() + 1, at]);
        else if (CLOSERS.has(character))
            open.push(at);
    }
    return random.pick(found);
}
function pair({ random, vocabulary }) {
    if (random.oneIn(4))
        return random.pick(LONGER_PAIRS);
    const word = random.oneIn(4) ? vocabulary.text() : undefined;
    if (word)
        return [word, random.oneIn(2) ? word : (vocabulary.beside(word, 1) ?? word)];
    const brackets = random.pick(awkward/* BRACKETS */.uA);
    return [brackets.charAt(0), brackets.charAt(1)];
}
/** Something to stand inside a pair. */
function filling(text, { random }, donor) {
    const source = random.oneIn(4) ? text : donor();
    const kind = random.below(8);
    if (kind < 2)
        return "";
    if (kind < 5)
        return source;
    return kind < 7
        ? source.slice(...(enclosureIn(source, random) ?? nameIn(source, random)))
        : pieceOf(source, random);
}
function ofEnclosure(weight, edit) {
    return {
        weight,
        apply: (text, context, donor) => {
            const inside = enclosureIn(text, context.random);
            return inside && edit(text, inside, context, donor);
        },
    };
}
const ENCLOSURE_EDITS = [
    ofEnclosure(12, (text, inside, context, donor) => replace(text, inside, filling(text, context, donor))),
    ofEnclosure(6, (text, [start, end], context) => {
        const [opening, closing] = pair(context);
        return replace(text, [start - 1, end + 1], opening + text.slice(start, end) + closing);
    }),
    ofEnclosure(14, (text, [start, end], { random, vocabulary }) => {
        // Quotes have rules of their own, for escapes and line ends above all.
        const part = () => (random.oneIn(2) ? vocabulary.text() : undefined) ??
            random.pick(random.pick([awkward/* PUNCTUATION */.T0, awkward/* SYNTAX */.Sx, awkward/* UNICODE */.k5, "\n\n\r\t  \\"]));
        const at = random.pick([start, end, start + random.below(end - start)]);
        return replace(text, [at, at], random.oneIn(3) ? part() + part() : part());
    }),
    {
        // A name is quoted, takes arguments, or gives way to a pair.
        weight: 10,
        apply: (text, context, donor) => {
            const { random } = context;
            const where = nameIn(text, random);
            const name = text.slice(...where);
            const [opening, closing] = pair(context);
            const kind = random.below(3);
            const inside = kind === 0 ? name : filling(text, context, donor);
            return replace(text, where, (kind === 1 ? name : "") + opening + inside + closing);
        },
    },
];

;// CONCATENATED MODULE: ./core/explore/mutations/grafts.ts

const grafts_MAX_SEARCHED = 256;
const WORD = 0x61;
const END = -1;
function kindAt(text, at) {
    if (at < 0 || at >= text.length)
        return END;
    const code = text.charCodeAt(at);
    return isWord(code) || code > 0x7f ? WORD : code;
}
/** The positions between tokens in a stretch of the text. A token is a word, or a run of one mark. */
function cutsOf(text, random) {
    const start = text.length > grafts_MAX_SEARCHED ? random.below(text.length - grafts_MAX_SEARCHED + 1) : 0;
    const cuts = [start];
    let previous = kindAt(text, start);
    for (let at = start + 1; at <= Math.min(text.length, start + grafts_MAX_SEARCHED); at++) {
        const kind = kindAt(text, at);
        if (kind !== previous)
            cuts.push(at);
        previous = kind;
    }
    return cuts;
}
/** Puts a few tokens of `source` at or over a part of the text that has like surroundings. */
function graft(text, source, random) {
    const cuts = cutsOf(text, random);
    const sourceCuts = source === text ? cuts : cutsOf(source, random);
    for (let tries = 0; tries < 6; tries++) {
        const first = random.below(sourceCuts.length - 1);
        const from = sourceCuts[first];
        const to = sourceCuts[first + random.small(4) + random.below(2)] ?? source.length;
        const left = kindAt(source, from - 1);
        const right = kindAt(source, to);
        const offset = random.below(cuts.length);
        for (let i = 0; i < cuts.length; i++) {
            const index = (offset + i) % cuts.length;
            const start = cuts[index];
            if (kindAt(text, start - 1) !== left)
                continue;
            for (let last = index; last < Math.min(cuts.length, index + 5); last++) {
                const end = cuts[last];
                if (kindAt(text, end) !== right)
                    continue;
                const piece = source.slice(from, to);
                if (piece !== text.slice(start, end))
                    return text.slice(0, start) + piece + text.slice(end);
            }
        }
    }
    return undefined;
}
/** A few tokens that start with a separator, such as `,b` or `/..`. */
function segmentOf(text, random) {
    const cuts = cutsOf(text, random);
    let first = random.below(cuts.length - 1);
    if (first > 0 && kindAt(text, cuts[first]) === WORD)
        first--;
    const count = random.oneIn(4) ? 2 + random.below(5) : 2;
    return [cuts[first], cuts[first + count] ?? text.length];
}
const GRAFT_EDITS = [
    { weight: 24, apply: (text, { random }, donor) => graft(text, random.oneIn(4) ? text : donor(), random) },
    {
        // A list grows by a few segments, its own or those of others that have the same separator.
        weight: 16,
        apply: (text, { random }, donor) => {
            const [start, end] = segmentOf(text, random);
            const own = text.slice(start, end);
            let added = "";
            for (let count = 1 + random.below(4); count > 0; count--) {
                const other = random.oneIn(2) ? donor().slice(0, grafts_MAX_SEARCHED) : "";
                const at = other.indexOf(own.charAt(0), random.oneIn(2) ? 0 : random.below(other.length));
                let stop = at + 1;
                while (kindAt(other, stop) === WORD)
                    stop++;
                added += at >= 0 && stop > at + 1 ? other.slice(at, stop) : own;
            }
            const at = random.oneIn(2) ? start : end;
            return text.slice(0, at) + added + text.slice(at);
        },
    },
];
/** A token, for edits that treat `..` or `==` as they would a word. */
function tokenIn(text, random) {
    const cuts = cutsOf(text, random);
    const first = random.below(cuts.length - 1);
    return [cuts[first], cuts[first + 1] ?? text.length];
}

;// CONCATENATED MODULE: ./core/explore/mutations/words.ts
/** Edits with the words of the source. */



const MAX_REWRITTEN = 4096;
const MAX_CODE_POINT = 0x10ffff;
const isHex = (code) => (code >= 0x30 && code <= 0x39) || ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x66);
/** A word, now and then in upper case or with those that follow it in the source. */
function phrase({ random, vocabulary }) {
    let last = vocabulary.text();
    let whole = last;
    while (last !== undefined && random.oneIn(5)) {
        last = vocabulary.beside(last, 1);
        whole += last ?? "";
    }
    return random.oneIn(24) ? whole?.toUpperCase() : whole;
}
function numberNear({ random, vocabulary }) {
    const number = vocabulary.number();
    return number && integerOf(number) + BigInt(random.oneIn(2) ? 0 : random.pick([-1, 1]));
}
function placing(weight, place) {
    return {
        weight,
        apply: (text, context) => {
            const word = phrase(context);
            return word === undefined ? undefined : place(text, word, context);
        },
    };
}
const EDITS = [
    placing(12, (text, word, { random }) => put(text, word, random)),
    placing(12, (text, word, context) => replace(text, isWord(word.charCodeAt(0)) ? nameIn(text, context.random) : tokenIn(text, context.random), word)),
    placing(3, (text, word, { random }) => replace(text, span(text, random), word)),
    placing(8, (text, word, { random, site }) => {
        // As a token of its own, with one of the format's marks to part it from its neighbour.
        const mark = random.oneIn(3) ? " " : (random.pick(site.field.marks) ?? " ");
        const at = random.oneIn(3) ? text.length : gap(text, random);
        return replace(text, [at, at], random.oneIn(3) ? word + mark : mark + word);
    }),
    placing(4, (text, word, { random, vocabulary }) => {
        // What opens something, and perhaps what the source closes it with.
        const where = random.oneIn(2) ? wordIn(text, random) : span(text, random);
        const closing = random.oneIn(2) ? word : (vocabulary.beside(word, 1) ?? "");
        return replace(text, where, word + text.slice(...where) + closing);
    }),
    {
        // Code that looks for one word tends to look for its neighbours at the same place.
        weight: 24,
        apply: (text, { random, vocabulary }) => {
            const mentions = vocabulary.mentionsIn(text);
            if (mentions.length === 0)
                return undefined;
            const [a, b] = [random.pick(mentions).span, random.pick(mentions).span];
            const where = a[1] - a[0] >= b[1] - b[0] ? a : b;
            const old = text.slice(...where);
            const word = vocabulary.beside(old);
            if (word === undefined)
                return undefined;
            const kind = random.below(8);
            if (kind < 2 && text.length < MAX_REWRITTEN)
                return text.split(old).join(word);
            return replace(text, where, kind === 2 ? word + old : kind < 5 ? old + word : word);
        },
    },
    {
        weight: 8,
        apply: (text, context) => {
            const { random } = context;
            const number = numberNear(context);
            const digits = digitsIn(text, random);
            if (number === undefined)
                return undefined;
            if (!digits)
                return put(text, String(number), random);
            const radix = random.oneIn(4) ? 16 : 10;
            const where = radix === 16 ? runAt(text, digits[0], isHex) : digits;
            const width = radix === 16 || random.oneIn(2) ? where[1] - where[0] : 0;
            return replace(text, where, number.toString(radix).padStart(number < 0n ? 0 : width, "0"));
        },
    },
    {
        // A scanner may know its characters by their codes.
        weight: 3,
        apply: (text, context) => {
            const code = Number(numberNear(context) ?? -1);
            return code >= 0 && code <= MAX_CODE_POINT
                ? put(text, String.fromCodePoint(code), context.random)
                : undefined;
        },
    },
];
const WORD_EDITS = EDITS.map((edit) => ({ ...edit, needsWords: true }));

;// CONCATENATED MODULE: ./core/explore/mutations/writing.ts






const NUMERALS = [
    (digits, random) => "0".repeat(random.small(12)) + digits,
    (digits, random) => random.pick("+-") + digits,
    (digits, random) => `${digits}.${random.pick(["", "0", "5", "000000001", "9".repeat(random.small(20))])}`,
    (digits, random) => digits + random.pick("eE") + random.pick(["", "+", "-"]) + (random.small(400) - 1),
    (digits, random) => random.pick(["0x", "0X", "0o", "0b"]) + digits,
    (digits, random) => random.pick("09").repeat(digits.length),
];
const ESCAPES = [
    ["%", (code) => `%${code.toString(16).padStart(2, "0")}`],
    ["\\", (code) => `\\u${code.toString(16).padStart(4, "0")}`],
    ["\\", (code) => `\\x${code.toString(16).padStart(2, "0")}`],
    ["\\", (code) => `\\${String.fromCharCode(code)}`],
    [";", (code) => `&#${code};`],
];
const hex = (code, width) => code.toString(16).padStart(width, "0");
const textOf = (code) => String.fromCodePoint(Math.min(code, 0x10ffff));
const inUtf16 = (code) => textOf(code).replace(/./gs, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`);
/** Ways to spell a whole code point. The commonest is listed twice. */
const SPELLINGS = [
    inUtf16,
    inUtf16,
    (code) => `\\U${hex(code, 8)}`,
    (code) => `\\u{${hex(code, 1)}}`,
    (code) => `\\${hex(code, 1)}`,
    (code) => `&#x${hex(code, 1)};`,
    (code) => `&#${code};`,
    (code) => Buffer.from(textOf(code)).toString("hex").toUpperCase().replace(/../g, "%$&"),
];
/** Prefers a way of escaping whose mark the samples use. */
function escapeAt({ marks }, random) {
    const used = ESCAPES.filter(([mark]) => marks.includes(mark));
    return random.pick(used.length > 0 && random.oneIn(2) ? used : ESCAPES);
}
/** Edits for text that people write. */
const WRITING_EDITS = [
    {
        // The same characters, spelled as escapes.
        weight: 6,
        apply: (text, { random, site }) => {
            const [at, end] = tokenIn(text, random);
            const piece = text.slice(at, random.oneIn(2) ? Math.min(end, at + 8) : at + random.small(6));
            const [, spell] = escapeAt(site.field, random);
            return replace(text, [at, at + piece.length], piece.replace(/./gs, (unit) => spell(unit.charCodeAt(0))));
        },
    },
    {
        // A character that a decoder must take care over, spelled as an escape.
        weight: 8,
        apply: (text, context) => {
            const { random } = context;
            const near = random.oneIn(2) ? Number(numberNear(context) ?? -1) : -1;
            const code = near >= 0x20 && near < 2 ** 32 ? near : random.pick(awkward/* UNICODE */.k5).codePointAt(0);
            const at = random.pick(enclosureIn(text, random) ?? [gap(text, random)]);
            return replace(text, [at, at], random.pick(SPELLINGS)(code));
        },
    },
    {
        // Formats differ in which letters they allow after a backslash.
        weight: 3,
        apply: (text, { random }) => put(text, `\\${random.pick(awkward/* ALPHANUMERIC */.s.slice(0, 36))}`, random),
    },
    { weight: 10, apply: (text, { random }) => put(text, random.pick(awkward/* PUNCTUATION */.T0), random) },
    {
        weight: 4,
        apply: (text, { random }) => put(text, String.fromCharCode(0x20 + random.below(0x5f)), random),
    },
    { weight: 2, apply: (text, { random }) => put(text, random.pick("0019afzAFZ"), random) },
    { weight: 2, apply: (text, { random }, donor) => put(text, random.pick(donor()) ?? "", random) },
    {
        // The format's own punctuation, where it does not usually stand.
        weight: 12,
        apply: (text, { random }, donor) => {
            const source = random.oneIn(2) ? text : donor();
            const at = random.pick(wordIn(text, random));
            return replace(text, [at, at], source.charAt(runAt(source, random.below(source.length), isWord)[1]));
        },
    },
    {
        // A segment of another text, with its separator, at the end of a word.
        weight: 10,
        apply: (text, { random }, donor) => {
            const source = random.oneIn(2) ? text : donor();
            const [start, end] = wordIn(source, random);
            const at = wordIn(text, random)[1];
            return replace(text, [at, at], source.slice(Math.max(0, start - 1), end));
        },
    },
    { weight: 4, apply: (text, { random }) => put(text, random.pick(awkward/* SYNTAX */.Sx), random) },
    { weight: 5, apply: (text, { random }) => replace(text, wordIn(text, random), random.pick(awkward/* ALPHANUMERIC */.s)) },
    {
        weight: 2,
        apply: (text, { random }) => {
            const where = random.oneIn(4) ? [0, text.length] : span(text, random);
            const pair = random.pick(awkward/* BRACKETS */.uA);
            const times = random.oneIn(8) ? random.small(200) : 1;
            return replace(text, where, pair.charAt(0).repeat(times) + text.slice(...where) + pair.charAt(1).repeat(times));
        },
    },
    {
        weight: 1.5,
        apply: (text, { random }) => {
            const where = random.oneIn(4) ? [0, text.length] : span(text, random);
            const piece = text.slice(...where);
            const upper = piece.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
            return replace(text, where, upper === piece ? piece.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : upper);
        },
    },
    {
        // Changes a name or a separator everywhere, so that its uses still match.
        weight: 1.5,
        apply: (text, { random, dictionary }) => {
            const word = text.slice(...wordIn(text, random));
            const piece = random.pick([
                dictionary.word(),
                random.pick(awkward/* SYNTAX */.Sx),
                random.pick(awkward/* PUNCTUATION */.T0),
                word + word,
            ]);
            return word && text.length < 4096 ? text.split(word).join(piece) : undefined;
        },
    },
    {
        weight: 16,
        apply: (text, context) => {
            const { random } = context;
            const where = digitsIn(text, random);
            const digits = where ? text.slice(...where).slice(0, 40) : "0";
            const changed = random.oneIn(3)
                ? boundary(random)
                : random.pick(INTEGER_EDITS).apply(BigInt(digits), context);
            const spelled = random.oneIn(8) ? changed?.toString(16) : changed?.toString();
            if (!where)
                return random.oneIn(2) ? put(text, spelled ?? "", random) : undefined;
            return (spelled && replace(text, where, random.oneIn(2) ? spelled.padStart(digits.length, "0") : spelled));
        },
    },
    {
        // Rolls over like a clock or a version: one number changes, and those after it start again.
        weight: 3,
        apply: (text, { random, dictionary }) => {
            const where = digitsIn(text, random);
            if (!where)
                return undefined;
            const [start, end] = where;
            const number = random.oneIn(2) ? dictionary.number() : Number(text.slice(start, end));
            if (!Number.isSafeInteger(number))
                return undefined;
            const digit = random.oneIn(4) ? "9" : "0";
            const rest = text.slice(end).replace(/^(?:\W\d+)+/, (numbers) => numbers.replace(/\d/g, digit));
            return (text.slice(0, start) + String(Math.abs(number) + random.below(2)).padStart(end - start, "0") + rest);
        },
    },
    {
        // Part of a number, which keeps its likeness to the one that was there.
        weight: 2,
        apply: (text, { random }) => {
            const where = digitsIn(text, random);
            const digits = where ? text.slice(...where) : "";
            const cut = random.below(digits.length);
            return where && replace(text, where, random.oneIn(2) ? digits.slice(cut) : digits.slice(0, cut + 1));
        },
    },
    {
        weight: 2,
        apply: (text, { random }) => {
            const where = digitsIn(text, random);
            return where && replace(text, where, random.pick(NUMERALS)(text.slice(...where), random));
        },
    },
];

;// CONCATENATED MODULE: ./core/explore/mutations/bytes.ts
/** Edits of binary data, held as a string with one character for each byte. */










function overwrite(bytes, at, piece) {
    return bytes.slice(0, at) + piece + bytes.slice(at + piece.length);
}
function fixedWidth(value, width, bigEndian) {
    let bytes = "";
    for (let i = 0; i < width; i++) {
        const next = length_prefixed_byte(Number(BigInt.asUintN(8, value >> BigInt(8 * i))));
        bytes = bigEndian ? next + bytes : bytes + next;
    }
    return bytes;
}
/** Seven bits a byte, lowest first, with the top bit set on all but the last. */
function variableWidth(value) {
    let bytes = "";
    let rest = value < 0n ? BigInt.asUintN(64, value) : value;
    for (; rest > 0x7fn; rest >>= 7n)
        bytes += length_prefixed_byte(Number(rest & 0x7fn) | 0x80);
    return bytes + length_prefixed_byte(Number(rest));
}
const anyWidth = (value, random) => random.oneIn(5) ? variableWidth(value) : fixedWidth(value, random.pick([2, 2, 4, 4, 8]), random.oneIn(2));
/** A literal of bytes has a character for each. */
const bytesOfWord = (word, random) => /[^\0-\xff]/.test(word) || random.oneIn(4) ? utf8(word) : word;
const RESIZING_EDITS = [
    ...SEQUENCE_EDITS,
    { weight: 7, apply: (bytes, { random }) => put(bytes, length_prefixed_byte(random.pick(awkward/* EDGE_BYTES */.i0)), random) },
    { weight: 7, apply: (bytes, { random }) => put(bytes, length_prefixed_byte(random.below(256)), random) },
    { weight: 4, apply: (bytes, { random }) => put(bytes, anyWidth(boundary(random), random), random) },
    { weight: 3, apply: (bytes, { random }) => put(bytes, random.pick(awkward/* BYTE_SEQUENCES */.SZ), random) },
    {
        weight: 2,
        apply: (bytes, { random }) => put(bytes, utf8(random.pick(awkward/* UNICODE */.k5)), random),
    },
    {
        weight: 2,
        apply: (bytes, { random }) => put(bytes, length_prefixed_byte(random.pick(awkward/* EDGE_BYTES */.i0)).repeat(1 + random.small(32)), random),
    },
    {
        weight: 2,
        apply: (bytes, { random }) => put(bytes, Array.from({ length: 1 + random.small(16) }, () => length_prefixed_byte(random.below(256))).join(""), random),
    },
    // Bytes are often text. The answers soon show whether these are worth more.
    ...WRITING_EDITS.map((edit) => ({ ...edit, weight: edit.weight / 6 })),
];
function bytes_filling({ random }) {
    const kind = random.below(4);
    if (kind === 0)
        return length_prefixed_byte(random.pick(awkward/* EDGE_BYTES */.i0)).repeat(random.small(12));
    return kind === 1 ? random.pick(awkward/* BYTE_SEQUENCES */.SZ) : utf8(random.pick(kind === 2 ? awkward/* UNICODE */.k5 : awkward/* SYNTAX */.Sx));
}
/** Resizes, then adjusts an earlier byte that could be the length of the part that changed. */
function resizeWithLength(bytes, context, donor) {
    const { random } = context;
    const cut = 1 + random.below(bytes.length);
    let changed = random.oneIn(2)
        ? bytes.slice(0, cut) + bytes_filling(context) + bytes.slice(cut + random.small(8) - 1)
        : random.pick(RESIZING_EDITS).apply(bytes, context, donor);
    if (changed === undefined || changed.length === bytes.length)
        return changed;
    const first = commonStart(bytes, changed);
    const growth = changed.length - bytes.length;
    const lengths = [];
    for (let at = Math.max(0, first - 256); at < first; at++) {
        const length = bytes.charCodeAt(at);
        // The length may count itself and a header, or leave out a header that follows it.
        if (length <= bytes.length && at + length + 4 >= first && length + growth >= 0)
            lengths.push(at);
    }
    // Some formats pack the length into the low bits of the byte just before.
    if (lengths.length === 0 || random.oneIn(3))
        lengths.push(Math.max(0, first - random.small(8)));
    for (const at of random.oneIn(3) ? lengths : [random.pick(lengths)]) {
        changed = overwrite(changed, at, length_prefixed_byte(bytes.charCodeAt(at) + growth));
    }
    return changed;
}
const BYTE_EDITS = [
    ...RESIZING_EDITS,
    ...PREFIXED_EDITS,
    { weight: 20, apply: resizeWithLength },
    {
        weight: 16,
        needsWords: true,
        apply: (bytes, { random, vocabulary }) => {
            const number = random.oneIn(2) ? vocabulary.number() : undefined;
            if (!number)
                return put(bytes, bytesOfWord(vocabulary.text() ?? "", random), random);
            const value = integerOf(number);
            return put(bytes, value >= 0n && value < 256n ? length_prefixed_byte(Number(value)) : anyWidth(value, random), random);
        },
    },
    {
        // The end of another message is likely to be whole chunks.
        weight: 8,
        apply: (bytes, { random, site }, donor) => {
            const other = donor();
            const tail = other.slice(random.oneIn(2) ? site.field.header.length : random.below(other.length));
            return random.oneIn(3) ? tail + bytes : bytes + tail;
        },
    },
    {
        weight: 5,
        apply: (bytes, { random }) => {
            const at = random.below(bytes.length);
            return overwrite(bytes, at, length_prefixed_byte(bytes.charCodeAt(at) ^ (1 << random.below(8))));
        },
    },
    {
        // Types and lengths are small numbers, and tend to come first.
        weight: 24,
        apply: (bytes, { random }) => overwrite(bytes, random.oneIn(3) ? random.small(bytes.length) - 1 : random.below(bytes.length), length_prefixed_byte(random.pick([random.small(16) - 1, random.below(16), random.below(256), random.pick(awkward/* EDGE_BYTES */.i0)]))),
    },
    {
        // A message such as "checksum is 7, not 9" says what to write, and where.
        weight: 3,
        apply: (bytes, { random, hints }) => {
            const numbers = hints().numbers.filter(Number.isSafeInteger);
            if (numbers.length === 0)
                return undefined;
            const [named, wanted] = [random.pick(numbers), random.pick(numbers)];
            const largest = Math.max(named, wanted);
            const width = largest > 0xffff ? 4 : largest > 0xff ? 2 : 1;
            const bigEndian = random.oneIn(2);
            const at = bytes.lastIndexOf(fixedWidth(BigInt(named), width, bigEndian));
            const piece = fixedWidth(BigInt(wanted), width, bigEndian);
            return at >= 0 ? overwrite(bytes, at, piece) : put(bytes, piece, random);
        },
    },
];
const BYTE_ARRAY_MUTATIONS = BYTE_EDITS.map((edit) => ({
    weight: (field) => (field.bytes ? weightAt(edit, field) : 0),
    needsWords: edit.needsWords,
    apply: (items, context) => {
        const bytes = (0,schema_bytes/* bytesOf */.$$)(items, "any");
        const donor = () => (0,schema_bytes/* bytesOf */.$$)(context.examples.draw(context.site.field), "any") ?? "";
        const changed = bytes === undefined ? undefined : editPart(edit, bytes, context.site.field.header, context, donor);
        return changed === undefined ? undefined : (0,schema_bytes/* byteArrayOf */.jv)(changed);
    },
}));

;// CONCATENATED MODULE: ./core/explore/mutations/crossing.ts
/** Joins two values of one field, so that what each of them reached can meet in one input. */


const MAX_LEVELS = 3;
const crossing_MAX_MEMBERS = 64;
/** Each keeps its own order, so two sequences that made sense alone tend to make sense together. */
function interleave(a, b, random) {
    const items = [];
    for (let [i, j] = [0, 0]; i < a.length || j < b.length;) {
        const left = a.length - i;
        items.push((random.below(left + b.length - j) < left ? a[i++] : b[j++]));
    }
    return items;
}
/** Tables are united. Any other member comes from either value, or a text from both. */
function cross(a, b, field, random, levels = MAX_LEVELS) {
    if ((0,json_value/* typeOf */.QP)(a) !== (0,json_value/* typeOf */.QP)(b))
        return a;
    if (a instanceof json_value/* JsonObject */.Y5 && b instanceof json_value/* JsonObject */.Y5 && levels > 0) {
        const { tag, open } = field.layout;
        if (a.members.length + b.members.length > crossing_MAX_MEMBERS)
            return a;
        if (tag !== undefined && a.get(tag) !== b.get(tag))
            return a;
        if (open)
            return new json_value/* JsonObject */.Y5([...a.members, ...b.members.filter(([key]) => a.get(key) === undefined)]);
        return new json_value/* JsonObject */.Y5(a.members.map(([key, value]) => {
            const other = b.get(key);
            return [
                key,
                other === undefined ? value : cross(value, other, field.member(key), random, levels - 1),
            ];
        }));
    }
    if (typeof a === "string" && typeof b === "string" && !field.enumerated && random.oneIn(2)) {
        const at = random.pick(tokenIn(a, random));
        return a.slice(0, at) + b + a.slice(at);
    }
    return random.oneIn(2) ? a : b;
}

;// CONCATENATED MODULE: ./core/explore/mutations/arrays.ts




/** Each item is printed, sent and run, so arrays stay shorter than strings. */
const MAX_STRETCH = 1100;
function arrays_span(items, random) {
    const start = random.below(items.length);
    return [start, start + random.small(items.length - start)];
}
/** Sequences mostly matter at their end, where all that came before has had its effect. */
const arrays_gap = (items, random) => random.oneIn(3) ? items.length : random.below(items.length + 1);
const insert = (items, at, added) => items.slice(0, at).concat(added, items.slice(at));
const cycle = (items, length) => items.length === 0 ? [] : Array.from({ length }, (_, i) => items[i % items.length]);
function donor({ site, examples }) {
    const example = examples.draw(site.field);
    return (0,json_value/* isArray */.cy)(example) ? example : [];
}
/** Items like those that the field has held. */
function newItems({ site, examples }, count) {
    const drawn = Array.from({ length: count }, () => examples.draw(site.field.item(0)));
    return drawn.filter((item) => item !== undefined);
}
function compare(a, b) {
    if (a instanceof json_value/* JsonNumber */.WP && b instanceof json_value/* JsonNumber */.WP)
        return Number(a.text) - Number(b.text) || 0;
    return typeof a === "string" && typeof b === "string" ? Number(a > b) - Number(a < b) : 0;
}
const LIST_EDITS = [
    {
        weight: 10,
        apply: (items, { random }) => {
            const [start, end] = arrays_span(items, random);
            return items.toSpliced(start, end - start);
        },
    },
    {
        weight: 2,
        apply: (items, { random }) => items.slice(0, random.oneIn(3) ? random.below(2) : random.below(items.length)),
    },
    {
        weight: 14,
        apply: (items, context) => insert(items, arrays_gap(items, context.random), newItems(context, context.random.small(12))),
    },
    {
        weight: 8,
        apply: (items, { random }) => insert(items, arrays_gap(items, random), items.slice(...arrays_span(items, random))),
    },
    {
        weight: 5,
        apply: (items, { random }) => {
            const [start, end] = arrays_span(items, random);
            const run = items.slice(start, end);
            return insert(items, start, cycle(run, run.length * random.small(run.length > 16 ? 1 : 32)));
        },
    },
    {
        weight: 1,
        apply: (items, context) => {
            const { random } = context;
            const missing = Math.min(boundaryLength(context), MAX_STRETCH) - items.length;
            if (missing <= 0)
                return undefined;
            const run = random.oneIn(2)
                ? items.slice(...arrays_span(items, random))
                : newItems(context, Math.min(missing, 64));
            return insert(items, arrays_gap(items, random), cycle(run, missing));
        },
    },
    {
        weight: 4,
        apply: (items, { random }) => {
            const [a, b] = [random.below(items.length), random.below(items.length)];
            return a === b ? undefined : items.with(a, items[b]).with(b, items[a]);
        },
    },
    { weight: 10, apply: (items, context) => interleave(items, donor(context), context.random) },
    { weight: 5, apply: (items, context) => insert(items, arrays_gap(items, context.random), donor(context)) },
    { weight: 1, apply: (items) => items.toReversed() },
    { weight: 1, apply: (items) => items.toSorted(compare) },
    {
        weight: 6,
        apply: (items, context) => {
            const other = donor(context);
            const { random } = context;
            return items
                .slice(0, arrays_gap(items, random))
                .concat(other.slice(random.oneIn(2) ? 0 : random.below(other.length)));
        },
    },
    {
        weight: 4,
        apply: (items, context) => {
            const other = donor(context);
            return insert(items, arrays_gap(items, context.random), other.slice(...arrays_span(other, context.random)));
        },
    },
];
// Moving a tuple's items would put them where their types do not belong.
const freedom = (field) => (field.tuple ? 0 : field.bytes ? 0.3 : 2);
const ARRAY_MUTATIONS = [
    ...LIST_EDITS.map((edit) => ({
        ...edit,
        weight: (field) => edit.weight * freedom(field),
    })),
    ...BYTE_ARRAY_MUTATIONS,
];

;// CONCATENATED MODULE: ./core/explore/mutations/names.ts
/** Edits that bring about one name in two places: a key given twice, a use of what was defined, a closing tag. */


const names_MAX_SEARCHED = 512;
const NAME = /[\p{L}_][\p{L}\p{N}_]*/gu;
function namesIn(text) {
    const searched = text.slice(0, names_MAX_SEARCHED);
    const names = [];
    // `matchAll` copies its pattern at each call.
    for (let found = NAME.exec(searched); found; found = NAME.exec(searched))
        names.push([found.index, NAME.lastIndex]);
    return names;
}
const NAME_EDITS = [
    {
        weight: 10,
        apply: (text, context) => {
            const { random } = context;
            const other = random.oneIn(3)
                ? otherSite(context, ({ value }) => typeof value === "string")
                : undefined;
            const source = other?.value ?? text;
            const [from, to] = [random.pick(namesIn(source)), random.pick(namesIn(text))];
            return from && to && replace(text, to, source.slice(...from));
        },
    },
    {
        // A second statement, or the same again, which is about a name of the first.
        weight: 10,
        apply: (text, { random, site }, donor) => {
            const lines = (random.oneIn(3) ? text : donor()).slice(0, names_MAX_SEARCHED).split("\n");
            let added = random.oneIn(2) ? random.pick(lines) : lines.join("\n");
            const [own, theirs] = [namesIn(text), namesIn(added)];
            for (let i = 0, count = random.below(3); i < count && own.length > 0; i++) {
                const at = Math.min(random.small(8) - 1, theirs.length - 1);
                const to = namesIn(added)[at];
                const from = (random.oneIn(2) && own[at]) || random.pick(own);
                if (to)
                    added = replace(added, to, text.slice(...from));
            }
            const { hasLines, marks } = site.field;
            const joint = hasLines && !random.oneIn(4) ? "\n" : (random.pick(marks) ?? "");
            return random.oneIn(4) ? added + joint + text : text + joint + added;
        },
    },
];

;// CONCATENATED MODULE: ./core/explore/mutations/strings.ts











/** Much quicker, and enough to clear most texts. */
const SURROGATE = /[\ud800-\udfff]/;
const LONE_SURROGATE = /\p{Surrogate}/u;
/** Twice, because code that handles one occurrence may miss the next. */
const EVERYTHING = (awkward/* PUNCTUATION */.T0 + awkward/* ONE_OF_EACH */.TS.join("")).repeat(2);
const STRING_EDITS = [
    ...SEQUENCE_EDITS,
    ...WRITING_EDITS,
    ...GRAFT_EDITS,
    ...ENCLOSURE_EDITS,
    ...NAME_EDITS,
    ...WORD_EDITS,
    { weight: 5, apply: (text, { random }) => put(text, random.pick(awkward/* UNICODE */.k5), random) },
    { weight: 3, apply: (text, { random }) => put(text, random.pick(awkward/* ONE_OF_EACH */.TS), random) },
    {
        // Where any text is accepted, one input can try many characters at once.
        weight: 4,
        apply: (text, { random }) => {
            if (random.oneIn(3))
                return put(text, EVERYTHING, random);
            const kinds = random.pick([[awkward/* PUNCTUATION */.T0], [awkward/* UNICODE */.k5], [awkward/* PUNCTUATION */.T0, awkward/* UNICODE */.k5, awkward/* ONE_OF_EACH */.TS]]);
            const characters = Array.from({ length: 4 + random.below(28) }, () => random.pick(random.pick(kinds)));
            return put(text, characters.join(""), random);
        },
    },
    { weight: 0.5, apply: (text, { random }) => put(text, String.fromCharCode(random.below(0x3000)), random) },
    {
        weight: 1.5,
        apply: (_, { random, dictionary }) => random.pick(["", dictionary.word(), random.pick(awkward/* SYNTAX */.Sx), random.pick(awkward/* UNICODE */.k5)]),
    },
    {
        // A needle from its haystack, a prefix from its path.
        weight: 2,
        apply: (text, context) => {
            const { random } = context;
            const other = otherSite(context, ({ value }) => typeof value === "string")?.value;
            if (other === undefined)
                return undefined;
            const piece = other.slice(random.oneIn(2) ? 0 : gap(other, random), random.oneIn(2) ? undefined : gap(other, random));
            return random.oneIn(2) ? piece : put(text, piece, random);
        },
    },
];
const holdsRawByte = (value) => typeof value === "string" && /[\udc80-\udcff]/u.test(value);
function donorAt({ site, examples }) {
    const example = examples.draw(site.field);
    return typeof example === "string" ? example : "";
}
// Most made-up spellings of a listed word are refused in the same way, and names matter mostly when they match.
const openness = (field) => field.enumerated ? 0.06 : field.encoding || field.names ? 0.25 : 1;
const STRING_MUTATIONS = [
    ...STRING_EDITS.map((edit) => ({
        weight: (field) => weightAt(edit, field) * openness(field),
        needsWords: edit.needsWords,
        apply: (text, context) => {
            const changed = editPart(edit, text, context.site.field.header, context, () => donorAt(context));
            // Many harnesses cannot read half a surrogate pair, so only the mutations below make one.
            return changed &&
                SURROGATE.test(changed) &&
                LONE_SURROGATE.test(changed) &&
                !LONE_SURROGATE.test(text)
                ? undefined
                : changed;
        },
    })),
    {
        weight: (field) => 0.5 * openness(field),
        apply: (text, { random }) => put(text, random.pick(awkward/* SURROGATES */.e1), random),
    },
    {
        // Go's adapter, like Python, spells a byte that is not UTF-8 as one of these.
        weight: (field) => (field.samples.some(holdsRawByte) ? 12 : 0.2) * openness(field),
        apply: (text, { random }) => put(text, String.fromCharCode(0xdc80 + random.below(0x80)), random),
    },
    {
        // The samples may list only some of the words that a field takes.
        weight: (field) => (field.encoding ? 0 : field.marks === "" ? 12 : 2),
        needsWords: true,
        apply: (_, { vocabulary }) => vocabulary.text(),
    },
    ...BYTE_EDITS.map((edit) => ({
        weight: (field) => (field.encoding ? weightAt(edit, field) : 0),
        needsWords: edit.needsWords,
        apply: (text, context) => {
            const { encoding } = context.site.field;
            const decode = (encoded) => Buffer.from(encoded, encoding).toString("latin1");
            const changed = edit.apply(decode(text), context, () => decode(donorAt(context)));
            if (changed === undefined)
                return undefined;
            const encoded = Buffer.from(changed, "latin1").toString(encoding);
            return encoding === "hex" && /[A-F]/.test(text) ? encoded.toUpperCase() : encoded;
        },
    })),
];

;// CONCATENATED MODULE: ./core/explore/mutations/objects.ts





/** A key for an object whose keys are data: one from elsewhere in the input, or an edited one. */
function newKey(object, context) {
    const { random, site, dictionary, vocabulary, examples } = context;
    const keyOf = (value) => (value instanceof json_value/* JsonObject */.Y5 ? random.pick(value.members)?.[0] : undefined) ?? dictionary.word();
    const kind = random.below(6);
    if (kind === 0)
        return random.pick(awkward/* SYNTAX */.Sx);
    if (kind === 2 && !vocabulary.isEmpty)
        return vocabulary.text();
    if (kind === 1)
        return keyOf(otherSite(context, ({ field }) => field.layout.open)?.value);
    return random.pick(STRING_EDITS).apply(keyOf(object), context, () => keyOf(examples.draw(site.field)));
}
function withMember(object, key, { site, random, examples }) {
    if (key === undefined || object.get(key) !== undefined)
        return undefined;
    const value = examples.draw(site.field.member(key));
    if (value === undefined)
        return undefined;
    return new json_value/* JsonObject */.Y5(object.members.toSpliced(random.below(object.members.length + 1), 0, [key, value]));
}
const ifOptional = (weight) => (field) => field.layout.optional.length > 0 ? weight : 0;
const ifOpen = (weight) => (field) => field.layout.open ? weight : 0;
const OBJECT_MUTATIONS = [
    {
        weight: ifOptional(6),
        apply: (object, context) => withMember(object, context.random.pick(context.site.field.layout.optional), context),
    },
    {
        weight: ifOptional(5),
        apply: ({ members }, { site, random }) => {
            const at = random.below(members.length);
            const { open, optional } = site.field.layout;
            const key = members[at]?.[0];
            return key !== undefined && (open || optional.includes(key))
                ? new json_value/* JsonObject */.Y5(members.toSpliced(at, 1))
                : undefined;
        },
    },
    { weight: ifOpen(14), apply: (object, context) => withMember(object, newKey(object, context), context) },
    {
        weight: ifOpen(10),
        apply: (object, context) => {
            const at = context.random.below(object.members.length);
            const member = object.members[at];
            const key = newKey(object, context);
            if (!member || key === undefined || object.get(key) !== undefined)
                return undefined;
            // A container's insides were learned under its own key, and may not suit another.
            const field = context.site.field.member(key);
            const fits = typeof member[1] !== "object" || (0,json_value/* typeOf */.QP)(member[1]) === "number";
            if (!fits || !field.accepts(member[1]))
                return undefined;
            return new json_value/* JsonObject */.Y5(object.members.with(at, [key, member[1]]));
        },
    },
    {
        weight: (field) => (field.layout.keys.size > 1 && field.layout.tag === undefined ? 24 : 0),
        apply: (object, { site: { field }, random, examples }) => cross(object, examples.draw(field) ?? null, field, random),
    },
    { weight: ifOpen(1), apply: ({ members }) => new json_value/* JsonObject */.Y5(members.toReversed()) },
    {
        // Becomes another variant, but keeps the members that both have, such as the key acted on.
        weight: (field) => (field.layout.tag === undefined ? 0 : 12),
        apply: (object, { site: { field }, examples }) => {
            const other = examples.draw(field);
            if (!(other instanceof json_value/* JsonObject */.Y5))
                return undefined;
            return new json_value/* JsonObject */.Y5(other.members.map(([key, value]) => {
                const own = key === field.layout.tag ? undefined : object.get(key);
                return [key, own !== undefined && (0,json_value/* typeOf */.QP)(own) === (0,json_value/* typeOf */.QP)(value) ? own : value];
            }));
        },
    },
];

;// CONCATENATED MODULE: ./core/explore/mutations/index.ts





/** The only way in which a value changes its type: to one that its field has held. */
const EXAMPLE = {
    weight: (field) => (field.enumerated || field.types.size > 1 ? 12 : 3),
    apply: (_, { site, examples }) => examples.draw(site.field),
};
/** Lifts a node of a tree over its parent, or grafts a copy of the parent in its place. */
const NEST = {
    weight: (field) => (field.types.has("array") || field.types.has("object") ? 2 : 0),
    apply: (_, { site, sites, random }) => {
        const relatives = sites.filter((other) => other !== site && other.field === site.field);
        return random.pick(relatives)?.value;
    },
};
const FLIP = { weight: 12, apply: (value) => !value };
const BY_TYPE = {
    null: [EXAMPLE, NEST],
    boolean: [FLIP, EXAMPLE, NEST],
    number: [...NUMBER_MUTATIONS, ...RELATED_MUTATIONS, EXAMPLE, NEST],
    string: [...STRING_MUTATIONS, ...RELATED_MUTATIONS, EXAMPLE, NEST],
    array: [...ARRAY_MUTATIONS, ...RELATED_MUTATIONS, EXAMPLE, NEST],
    object: [...OBJECT_MUTATIONS, ...RELATED_MUTATIONS, EXAMPLE, NEST],
};
/** Each of them must be given only values of that type. */
function mutationsFor(type) {
    return BY_TYPE[type];
}

;// CONCATENATED MODULE: ./core/explore/mutations/scheduler.ts
/** Learns from the harness's answers which mutations are worth making in each field. */



/** A mutation that always fails keeps this much of its weight, in case other inputs suit it. */
const MIN_VALIDITY = 0.02;
/** How many tries it takes for a mutation's own record to count as much as the average. */
const PATIENCE = 150;
const ERROR_DISCOUNT = 0.8;
const scheduler_MAX_DIGITS = 24;
/** After this many refusals and no acceptance, a class of number is seldom tried in a field. */
const MAX_REFUSALS = 8;
/** Zero, or a sign and a number of digits. */
function scheduler_classOf({ text }) {
    return text === "0" ? 0 : 2 * Math.min(text.length, scheduler_MAX_DIGITS) + Number(text.charCodeAt(0) === 0x2d);
}
/** One mutation in one field, with its record. */
class WeightedMutation {
    mutation;
    prior;
    schedule;
    tries = 0;
    invalid = 0;
    /** Tries that no implementation had an answer for. */
    errors = 0;
    wins = 0;
    weight;
    constructor(mutation, prior, schedule) {
        this.mutation = mutation;
        this.prior = prior;
        this.schedule = schedule;
        this.weight = prior;
    }
    get failureRate() {
        return (this.invalid + 0.1) / (this.tries + 3);
    }
}
/** The odds of each mutation, for one type of value in one field. */
class Schedule {
    type;
    total;
    choices;
    /** For each class of number, how often it has been refused; negative once it has been accepted. */
    refusals = new Int32Array(2 * scheduler_MAX_DIGITS + 2);
    constructor(field, type, hasWords) {
        this.type = type;
        this.choices = mutationsFor(type)
            .filter(({ needsWords }) => hasWords || !needsWords)
            .map((mutation) => new WeightedMutation(mutation, weightAt(mutation, field), this))
            .filter(({ prior }) => prior > 0);
        this.total = this.choices.reduce((sum, { weight }) => sum + weight, 0);
    }
    draw(random) {
        let left = random.fraction() * this.total;
        for (const choice of this.choices) {
            left -= choice.weight;
            if (left < 0)
                return choice;
        }
        return this.choices[0];
    }
    /** Whether the value is a number of a size and sign that the harness has always refused. */
    isRefused(value) {
        return value instanceof json_value/* JsonNumber */.WP && this.refusals[scheduler_classOf(value)] >= MAX_REFUSALS;
    }
    learnNumber(number, valid) {
        const at = scheduler_classOf(number);
        const count = this.refusals[at];
        this.refusals[at] = valid || count < 0 ? -1 : count + 1;
    }
}
class Scheduler {
    hasWords;
    schedules = new Map();
    tries = 0;
    wins = 0;
    constructor(hasWords) {
        this.hasWords = hasWords;
    }
    at({ field, value }) {
        const type = (0,json_value/* typeOf */.QP)(value);
        const known = this.schedules.get(field) ?? [];
        for (const schedule of known)
            if (schedule.type === type)
                return schedule;
        const schedule = new Schedule(field, type, this.hasWords);
        this.schedules.set(field, [...known, schedule]);
        return schedule;
    }
    /** Records how a candidate did. `won` says that it showed something new. */
    learn(steps, verdict, won) {
        const valid = verdict !== "invalid";
        let suspicion = 0;
        for (const { choice } of steps)
            suspicion += choice.failureRate;
        this.tries += steps.length;
        if (won)
            this.wins += steps.length;
        const average = (this.wins + 1) / (this.tries + 1);
        for (const { choice, site } of steps) {
            if (site.value instanceof json_value/* JsonNumber */.WP)
                choice.schedule.learnNumber(site.value, valid);
            // One bad step spoils a candidate, so the blame goes mostly to those that have failed before.
            if (!valid)
                choice.invalid += Math.min(1, choice.failureRate / suspicion);
            if (verdict === "error")
                choice.errors++;
            if (won)
                choice.wins++;
            choice.tries++;
            const validity = 1 - choice.failureRate;
            const luck = (choice.wins / average + PATIENCE) / (choice.tries + PATIENCE);
            // Errors are worth seeing, but most code lies past the checks that give them.
            const depth = 1 - (ERROR_DISCOUNT * choice.errors) / (choice.tries + 8);
            const weight = choice.prior * depth * Math.max(MIN_VALIDITY, validity * validity) * Math.min(2, Math.max(0.4, luck));
            choice.schedule.total += weight - choice.weight;
            choice.weight = weight;
        }
    }
}

;// CONCATENATED MODULE: ./core/explore/mutations/mutator.ts






/** A string, or an array of bytes with a character for each. */
const sequenceOf = (value) => typeof value === "string" ? value : (0,schema_bytes/* bytesOf */.$$)(value, "any");
function positionOf({ before, site }) {
    const from = sequenceOf(before);
    const to = sequenceOf(site.value);
    return from === undefined || to === undefined ? undefined : commonStart(from, to);
}
/** Makes one random change at a time: it draws a site, then a mutation that suits its field. */
class Mutator {
    random;
    dictionary;
    vocabulary;
    examples;
    root;
    scheduler;
    constructor(samples, random, dictionary, vocabulary, examples) {
        this.random = random;
        this.dictionary = dictionary;
        this.vocabulary = vocabulary;
        this.examples = examples;
        this.root = new Field(samples);
        this.scheduler = new Scheduler(!vocabulary.isEmpty);
    }
    sitesOf(input) {
        return sitesOf(input, this.root, this.random);
    }
    /** Makes one change to the draft, unless the choice does not apply. */
    mutate(draft) {
        const { random, dictionary, vocabulary, examples } = this;
        const { steps, hints } = draft;
        draft.sites ??= this.sitesOf(draft.input);
        const { sites } = draft;
        const previous = steps.length > 0 ? steps[steps.length - 1] : draft.inherited;
        // One change often needs a second beside it, so some stay with the previous one.
        const again = previous && random.oneIn(3)
            ? sites.find(({ value, field }) => field === previous.site.field && value === previous.site.value)
            : undefined;
        const site = again ?? this.chooseSite(sites);
        const lastChange = again && previous && random.oneIn(2) ? positionOf(previous) : undefined;
        const choice = this.scheduler.at(site).draw(random);
        const context = {
            random,
            dictionary,
            vocabulary,
            examples,
            site,
            sites,
            hints,
            lastChange,
        };
        const before = site.value;
        const after = choice.mutation.apply(before, context);
        if (after === undefined || after === before)
            return false;
        if (choice.schedule.isRefused(after) && !random.oneIn(16))
            return false;
        site.set(after);
        followChange(before, context);
        steps.push({ choice, site, before });
        draft.input = sites[0].value;
        if (!isScalar(before) || !isScalar(after))
            draft.sites = undefined;
        return true;
    }
    /** Records how a candidate did. `won` says that it showed something new. */
    learn(steps, verdict, won) {
        this.scheduler.learn(steps, verdict, won);
        if (won)
            for (const step of steps)
                this.remember(step);
    }
    /** Makes the parts of an input material for others. */
    adopt(input) {
        for (const { field, value } of this.sitesOf(input))
            if (field.accepts(value))
                this.examples.remember(field, value, false);
    }
    /** What led to new behaviour becomes material for other inputs. */
    remember({ site, before }) {
        const from = sequenceOf(before);
        const to = sequenceOf(site.value);
        if (from !== undefined && to !== undefined)
            this.dictionary.learnEdit(from, to);
        for (let around = site; around; around = around.parent) {
            this.examples.remember(around.field, around.value, false);
        }
    }
    chooseSite(sites) {
        if (sites.length === 1)
            return sites[0];
        let total = 0;
        for (const site of sites) {
            // Changing a tag alone would leave its object with another variant's members.
            if (!site.isTag)
                total += site.share * this.scheduler.at(site).total;
            site.runningWeight = total;
        }
        const target = this.random.fraction() * total;
        return sites.find((site) => site.runningWeight > target) ?? sites[0];
    }
}

;// CONCATENATED MODULE: ./core/explore/mutations/planned/edges.ts
/** Finds the exact number or length at which behaviour changes, since that is where a limit is off by one. */





/** Shorter insertions more likely matter for what they hold than for their length. */
const MIN_GROWTH = 16;
const edges_MAX_DIGITS = 21;
const MAX_CHANGES_COUNTED = 4096;
/** The share of all inputs that bisections may take. */
const SHARE = 0.08;
function digitsAxis(before, after, at) {
    const [start, end] = runAt(before, isDigit(before.charCodeAt(at - 1)) ? at - 1 : at, isDigit);
    const [head, old, tail] = [before.slice(0, start), before.slice(start, end), before.slice(end)];
    const now = after.slice(start, after.length - tail.length);
    if (old.length > edges_MAX_DIGITS || now.length > edges_MAX_DIGITS || !after.endsWith(tail))
        return undefined;
    if (!/^\d+$/.test(old) || !/^\d+$/.test(now))
        return undefined;
    const width = old.startsWith("0") || now.startsWith("0") ? Math.min(old.length, now.length) : 0;
    return {
        from: BigInt(old),
        to: BigInt(now),
        id: hashText(head.slice(-1) + tail.slice(0, 1)),
        valueAt: (setting) => head + String(setting).padStart(width, "0") + tail,
    };
}
function axisOf(before, after) {
    if (before instanceof json_value/* JsonNumber */.WP && after instanceof json_value/* JsonNumber */.WP) {
        if (![before, after].every((n) => n.text.length <= edges_MAX_DIGITS && (0,schema_numbers/* isInteger */.Fq)(n)))
            return undefined;
        const valueAt = (setting) => new json_value/* JsonNumber */.WP(String(setting));
        return { from: BigInt(before.text), to: BigInt(after.text), id: 1, valueAt };
    }
    if ((0,json_value/* isArray */.cy)(before) && (0,json_value/* isArray */.cy)(after) && after.length - before.length >= MIN_GROWTH) {
        const valueAt = (setting) => after.slice(0, Number(setting));
        return { from: BigInt(before.length), to: BigInt(after.length), id: 2, valueAt };
    }
    if (typeof before !== "string" || typeof after !== "string")
        return undefined;
    const at = commonStart(before, after);
    const growth = after.length - before.length;
    const isNumeric = isDigit(before.charCodeAt(at)) || isDigit(before.charCodeAt(at - 1));
    const digits = isNumeric ? digitsAxis(before, after, at) : undefined;
    if (digits || growth < MIN_GROWTH || !after.endsWith(before.slice(at)))
        return digits;
    // Cutting other text could leave half a surrogate pair.
    if (!/^[ -~]*$/.test(after.slice(at, at + growth)))
        return undefined;
    const valueAt = (setting) => after.slice(0, at + Number(setting)) + before.slice(at);
    return { from: 0n, to: BigInt(growth), id: 3, valueAt };
}
/** A setting strictly between two that are not neighbours. Far apart, it halves the number of bits. */
function between(a, b, random) {
    const [low, high] = a < b ? [a, b] : [b, a];
    if (low < 0n && high > 0n)
        return 0n;
    if (high <= 0n)
        return -between(-high, -low, random);
    if (high > 16n * low + 16n)
        return BigInt(Math.floor(Math.sqrt((Number(low) + 1) * Number(high))));
    // Off centre, so that a second bisection does not repeat the first one's inputs.
    return low + 1n + ((high - low - 1n) * BigInt(24 + random.below(16))) / 64n;
}
class Edges {
    random;
    /** Bisections that wait for their next input to be proposed. */
    ready = [];
    changes = new Map();
    credit = 256;
    constructor(random) {
        this.random = random;
    }
    /** Called for every input observed, which earns the bisections their share. */
    tick() {
        this.credit += SHARE;
    }
    /** Takes a single change that led `from` one behaviour `to` another. */
    consider({ site, before }, from, to, distance) {
        if (this.credit <= 0 || this.changes.size >= MAX_CHANGES_COUNTED)
            return;
        const axis = axisOf(before, site.value);
        if (!axis)
            return;
        const key = mix(mix(mix(hashText(site.field.name), axis.id), from), to + Number(axis.to > axis.from));
        const count = (this.changes.get(key) ?? 0) + 1;
        this.changes.set(key, count);
        // The edge may depend on the rest of the input, so it is looked for again, ever less often.
        if ((count & (count - 1)) !== 0)
            return;
        this.resume({ axis, site, behaviour: from, distance, near: axis.from, far: axis.to, trying: 0n });
    }
    next() {
        const bisection = this.ready.pop();
        if (!bisection)
            return undefined;
        this.credit--;
        bisection.trying = between(bisection.near, bisection.far, this.random);
        return {
            bisection,
            distance: bisection.distance,
            input: bisection.site.inputWith(bisection.axis.valueAt(bisection.trying)),
        };
    }
    /** Takes the behaviour of a bisection's latest input. True if that input lies at the edge. */
    narrow(bisection, behaviour) {
        if (behaviour === bisection.behaviour)
            bisection.near = bisection.trying;
        else
            bisection.far = bisection.trying;
        return !this.resume(bisection);
    }
    /** Has the bisection try again, unless nothing lies between its ends. */
    resume(bisection) {
        const gap = bisection.far - bisection.near;
        if (gap >= -1n && gap <= 1n)
            return false;
        this.ready.push(bisection);
        return true;
    }
}

;// CONCATENATED MODULE: ./core/explore/mutations/planned/planned.ts
function changed(site, value) {
    return { input: site.inputWith(value), change: { site: site.holding(value), before: site.value } };
}

;// CONCATENATED MODULE: ./core/explore/mutations/planned/frontier.ts
/**
 * An input that reaches a new line has just met the literals on it and below it, and most likely
 * matched none. So each is tried in that input, close to the change that led there.
 */




const MAX_LENGTH = 512;
const frontier_MAX_WORDS = 12;
const MAX_PLACES = 10;
const frontier_TOKEN = /[a-z]+|\d+|[\s\S]/giu;
/** The text without what lies before the change, or after it, but for a token or two. */
function cutDown(text, cuts, [start, end]) {
    const starts = cuts.filter((at) => at <= start).slice(-3);
    const ends = cuts.filter((at) => at >= end).slice(0, 2);
    return [...starts.map((at) => text.slice(at)), ...ends.map((at) => text.slice(0, at))];
}
/** The nearest tokens and gaps. A scanner goes forwards, so those after the change come before those ahead of it. */
function placesAround(cuts, [start, end]) {
    const places = cuts
        .flatMap((at, i) => [
        [cuts[i - 1] ?? at, at],
        [at, at],
    ])
        .slice(1);
    const after = places.findIndex(([from]) => from >= end);
    const first = places.findIndex(([, to], i) => to > start || i === after);
    const distance = (i) => i >= after ? i - after : i >= first ? Math.min(after - i, i - first + 2) : 2 * (first - i) + 1;
    const nearest = [...places.keys()].sort((a, b) => distance(a) - distance(b)).slice(0, MAX_PLACES);
    return nearest.map((i) => places[i]);
}
function* textsAfter(before, text, words) {
    const span = changedSpan(before, text);
    const cuts = [...[...text.matchAll(frontier_TOKEN)].map(({ index }) => index), text.length];
    yield* cutDown(text, cuts, span);
    for (const place of placesAround(cuts, span)) {
        for (const word of words) {
            if (!(word instanceof json_value/* JsonNumber */.WP))
                yield replace(text, place, word);
            else if (/^\d/.test(text.slice(...place)))
                yield replace(text, place, word.text);
        }
    }
}
class Frontier {
    waiting = [];
    /** `distance` is that of the inputs to be made. */
    add(change, words, distance) {
        const { before, site } = change;
        if (typeof before !== "string" || typeof site.value !== "string" || site.value.length > MAX_LENGTH)
            return;
        if (site.field.encoding)
            return;
        this.waiting.push({ change, texts: textsAfter(before, site.value, words.slice(0, frontier_MAX_WORDS)), distance });
    }
    /** The changes take turns. */
    next() {
        for (let first = this.waiting.shift(); first; first = this.waiting.shift()) {
            const text = first.texts.next().value;
            if (text === undefined)
                continue;
            this.waiting.push(first);
            return { ...changed(first.change.site, text), distance: first.distance };
        }
        return undefined;
    }
}

;// CONCATENATED MODULE: ./core/explore/mutations/planned/leads.ts



const leads_MAX_WORDS = 24;
const MAX_TEXT = 512;
/** Most words of a message are only prose, so each gets few tries. */
const MAX_OFFERS = 4;
const MAX_WORDS_COUNTED = 2048;
const usable = (words) => [...new Set(words)].filter((word) => /^\w\S*$/.test(word));
/**
 * The inputs that a message suggests. One such as `unknown unit "x"; use px or em` names a word
 * of the input and words that could stand there, and chance alone would seldom pair them up.
 */
class Leads {
    offers = new Map();
    /** Puts the message's words in place of the one that a step broke. */
    forBroken({ site, before }, words) {
        if (typeof before !== "string" || typeof site.value !== "string" || before.length > MAX_TEXT)
            return [];
        const changed = commonStart(before, site.value);
        const at = isLetter(before.charCodeAt(changed)) ? changed : changed - 1;
        if (!isLetter(before.charCodeAt(at)))
            return [];
        const where = runAt(before, at, isLetter);
        return usable(words)
            .slice(0, leads_MAX_WORDS)
            .filter((word) => this.offer(`broken ${word}`))
            .map((word) => site.inputWith(replace(before, where, word)));
    }
    /** Puts them in place of a word that the message names. */
    forNamed(sites, words) {
        const distinct = usable(words);
        const leads = [];
        for (const site of sites) {
            const text = site.value;
            if (typeof text !== "string" || text.length > MAX_TEXT || site.isTag)
                continue;
            const present = new Set(text.match(/\w+/g));
            for (const old of distinct.filter((word) => present.has(word)).slice(0, 2)) {
                const offered = distinct.filter((word) => !present.has(word)).slice(0, leads_MAX_WORDS);
                for (const word of offered.filter((word) => this.offer(word))) {
                    leads.push(site.inputWith(text.replace(new RegExp(`\\b${old}\\b`), () => word)));
                }
            }
        }
        return leads;
    }
    offer(word) {
        const count = this.offers.get(word) ?? 0;
        if (count >= MAX_OFFERS || this.offers.size >= MAX_WORDS_COUNTED)
            return false;
        this.offers.set(word, count + 1);
        return true;
    }
}

;// CONCATENATED MODULE: ./core/explore/vocabulary.ts


const vocabulary_MAX_LENGTH = 64;
const vocabulary_MAX_SEARCHED = 256;
/** Words further than this many lines from a change are like any others. */
const NEAR = 8;
/** A harness lists the nearest code first, so this many of its words are favoured. */
const USUAL_RANKS = 200;
const NEAREST_RANKS = 4;
const LINES_BELOW = [1, 2, 3];
const vocabulary_LONE_SURROGATE = /\p{Surrogate}/u;
const isNear = ({ distance }) => distance !== undefined && distance <= NEAR;
const keyOf = ({ value }) => (typeof value === "string" ? value : value.text);
/** Like a keyword or an operator. A longer or more mixed text is more likely a message, a format or a name in the code. */
const isPlain = (text) => /^(?:[\0-\x7f]{1,4}|\W{0,3}(?:[A-Z]?[a-z\d-]{1,15}|[A-Z\d]{1,12})\W?)$/.test(text);
/** The distinct values of one type: those near a change, nearest first, and then the others. */
class Lexicon {
    values;
    nearCount;
    constructor(words) {
        const near = words.filter(isNear).sort((a, b) => a.distance - b.distance);
        this.values = [
            ...new Map([...near, ...words].map((word) => [keyOf(word), word.value])).values(),
        ];
        this.nearCount = new Set(near.map(keyOf)).size;
    }
    draw(random) {
        const isNear = this.nearCount > 0 && random.oneIn(2);
        return isNear ? this.drawNear(random) : this.drawAmong(this.values.length, USUAL_RANKS, random);
    }
    drawNear(random) {
        return this.nearCount > 0 ? this.drawAmong(this.nearCount, NEAREST_RANKS, random) : undefined;
    }
    /** The further a rank lies past the `favoured` ones, the likelier it gives way to one of them. */
    drawAmong(count, favoured, random) {
        const rank = random.below(count);
        return this.values[random.below(favoured + rank) < favoured ? rank : random.below(Math.min(count, favoured))];
    }
}
/** The literals of the code under test. They name what it looks for, which no sample need show. */
class Vocabulary {
    random;
    texts;
    numbers;
    plainTexts;
    /** The texts as they stand in the source, repeats included. */
    sequence;
    /** By first code unit, and longest first: each text in lower case, with its places in the sequence. */
    byStart = new Map();
    /** By path and line. */
    byLine = new Map();
    places = new Map();
    constructor(words, random) {
        this.random = random;
        const texts = words.filter(({ value }) => typeof value === "string" &&
            value !== "" &&
            value.length <= vocabulary_MAX_LENGTH &&
            !vocabulary_LONE_SURROGATE.test(value));
        this.texts = new Lexicon(texts);
        this.plainTexts = new Lexicon(texts.filter((word) => isNear(word) || isPlain(keyOf(word))));
        this.numbers = new Lexicon(words.filter(({ value }) => value instanceof json_value/* JsonNumber */.WP));
        for (const { value, path, line, ofRevision } of words) {
            // A single digit is most likely an index.
            if (ofRevision ||
                !(typeof value === "string" ? isPlain(value) && !vocabulary_LONE_SURROGATE.test(value) : value.text.length > 1))
                continue;
            const key = `${line} ${path}`;
            this.byLine.set(key, [...(this.byLine.get(key) ?? []), value]);
        }
        const fileOf = ({ path, ofRevision }) => `${ofRevision ?? false}${path}`;
        this.sequence = texts
            .toSorted((a, b) => (fileOf(a) === fileOf(b) ? a.line - b.line : fileOf(a) < fileOf(b) ? -1 : 1))
            .map(keyOf);
        for (const [at, text] of this.sequence.entries()) {
            const lowered = lowerAscii(text);
            const places = this.places.get(lowered) ?? [];
            this.places.set(lowered, places);
            if (places.push(at) > 1)
                continue;
            const first = lowered.charCodeAt(0);
            this.byStart.set(first, [...(this.byStart.get(first) ?? []), { lowered, places }]);
        }
        for (const list of this.byStart.values())
            list.sort((a, b) => b.lowered.length - a.lowered.length);
    }
    get isEmpty() {
        return this.texts.values.length + this.numbers.values.length === 0;
    }
    text() {
        return ((this.random.oneIn(4) ? undefined : this.plainTexts.draw(this.random)) ?? this.texts.draw(this.random));
    }
    /** The plain words on these lines, and then those just below, such as the next cases of a `switch`. */
    near(lines) {
        const at = (offsets) => lines.flatMap(([path, line]) => offsets.flatMap((by) => this.byLine.get(`${line + by} ${path}`) ?? []));
        return [...new Set([...at([0]), ...at(LINES_BELOW)])];
    }
    number() {
        return this.numbers.draw(this.random);
    }
    /** A text that stands near this one in the source: another case of its `switch`, or the next that a parser wants. */
    beside(text, direction = this.random.oneIn(2) ? 1 : -1) {
        const { random } = this;
        const places = this.places.get(lowerAscii(text));
        return places && this.sequence[random.pick(places) + direction * random.small(24)];
    }
    /** The longest word at each position in the start of a text, in either case, and never part of a longer name. */
    mentionsIn(text) {
        const mentions = [];
        const lowered = lowerAscii(text.slice(0, vocabulary_MAX_SEARCHED));
        // Reading past either end would throw V8 off its quick path.
        const joins = (at) => at > 0 &&
            at < lowered.length &&
            vocabulary_isLetter(lowered.charCodeAt(at - 1)) &&
            vocabulary_isLetter(lowered.charCodeAt(at));
        for (let at = 0; at < lowered.length; at++) {
            const words = joins(at) ? undefined : this.byStart.get(lowered.charCodeAt(at));
            if (!words)
                continue;
            for (const word of words) {
                const end = at + word.lowered.length;
                // An escape such as \u runs straight into what follows.
                if (!lowered.startsWith(word.lowered, at) || (joins(end) && isWord(lowered.charCodeAt(at))))
                    continue;
                mentions.push({ span: [at, end], index: word.places[0] });
                at = end - 1;
                break;
            }
        }
        return mentions;
    }
}
const vocabulary_isLetter = (code) => code >= 0x61 && code <= 0x7a;
/** Other letters can change their length with their case. */
function lowerAscii(text) {
    return /[A-Z]/.test(text) ? text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : text;
}

;// CONCATENATED MODULE: ./core/explore/mutations/planned/word-sweep.ts
/** Tries every word of the source in every kind of place, since chance would leave some out. */





const word_sweep_MAX_LENGTH = 256;
const MAX_FIELDS = 32;
const MAX_SLOTS = 64;
const MAX_MIXTURES = 300;
/** A name, with any hyphens inside it, or a number. */
const word_sweep_TOKEN = /[a-z_]+(?:-[a-z_]+)*|\d+/gi;
/** The slots of the samples, one for each pair of neighbours that they have in a field. */
class Slots {
    seen = new Set();
    tokens = [];
    numbers = [];
    gaps = [];
    constructor(sites) {
        for (const site of sites) {
            const { value: text, field } = site;
            if (typeof text !== "string" || text.length > word_sweep_MAX_LENGTH || field.encoding)
                continue;
            for (const { 0: token, index } of text.matchAll(word_sweep_TOKEN)) {
                const span = [index, index + token.length];
                const isNumber = /\d/.test(token);
                if (token === text || !this.isNew(site, span, isNumber ? "number" : "name"))
                    continue;
                this.tokens.push({ site, span });
                if (isNumber)
                    this.numbers.push({ site, span });
            }
            for (let at = 0; at <= text.length; at++) {
                const isInside = /^[\w\u0080-\uffff]{2}$/.test(text.slice(Math.max(0, at - 1), at + 1));
                if (!isInside && this.isNew(site, [at, at], "gap"))
                    this.gaps.push({ site, span: [at, at] });
            }
        }
    }
    for(word) {
        if (word instanceof json_value/* JsonNumber */.WP)
            return this.numbers;
        return isWord(word.charCodeAt(0)) && word.length > 1 ? this.tokens : this.gaps;
    }
    isNew({ value, field }, [start, end], kind) {
        const around = `${value.charAt(start - 1)}\0${value.charAt(end)}`;
        const key = `${field.name} ${kind} ${around.replace(/[a-z]/gi, "a").replace(/\d/g, "0")}`;
        return !this.seen.has(key) && this.seen.add(key).has(key);
    }
}
class WordSweep {
    samples;
    sitesOf;
    vocabulary;
    random;
    /** The sites of the samples that hold a text or a number, by field. */
    fields;
    slots;
    constructor(samples, sitesOf, vocabulary, random) {
        this.samples = samples;
        this.sitesOf = sitesOf;
        this.vocabulary = vocabulary;
        this.random = random;
        const sites = samples.flatMap(sitesOf);
        const byField = new Map();
        for (const site of sites) {
            if (typeof site.value === "string" || site.value instanceof json_value/* JsonNumber */.WP)
                byField.set(site.field, [...(byField.get(site.field) ?? []), site]);
        }
        this.fields = [...byField.values()].slice(0, MAX_FIELDS);
        this.slots = new Slots(sites);
    }
    /** The words near a change go everywhere before any other is tried. */
    *inputs() {
        const { texts, numbers } = this.vocabulary;
        const near = interleaved(texts.values.slice(0, texts.nearCount), numbers.values.slice(0, numbers.nearCount));
        const others = interleaved(texts.values.slice(texts.nearCount), numbers.values.slice(numbers.nearCount));
        for (const word of near)
            yield* this.asValues(word);
        for (let i = 0; i < Math.min(MAX_MIXTURES, 16 * near.length ** 2); i++)
            yield { input: this.mixture() };
        yield* this.inSlots(near);
        // A table of Unicode characters can outnumber all the other words.
        const isLate = (word) => typeof word === "string" && /^[^\0-\x7f]$/u.test(word);
        for (const word of others.filter((each) => !isLate(each)))
            yield* this.asValues(word);
        yield* this.inSlots(others.filter((word) => typeof word !== "string" || isPlain(word)));
        for (const word of others.filter(isLate))
            yield* this.asValues(word);
        yield* this.inSlots(others.filter((word) => typeof word === "string" && !isPlain(word)));
    }
    *asValues(word) {
        for (const sites of this.fields) {
            const site = this.random.pick(sites);
            const { value, field } = site;
            if (typeof value === "string") {
                if (!field.encoding)
                    yield changed(site, typeof word === "string" ? word : word.text);
            }
            else if (word instanceof json_value/* JsonNumber */.WP) {
                for (const number of numbersAround(word, site))
                    yield changed(site, number);
            }
        }
    }
    /** A sample with words from near a change in several fields at once, as a condition may have several parts. */
    mixture() {
        const { random, vocabulary } = this;
        const sites = this.sitesOf(random.pick(this.samples));
        for (const site of sites) {
            const { value, field } = site;
            if (site.isTag || random.oneIn(3))
                continue;
            if (typeof value === "string" && !field.encoding)
                site.set(vocabulary.texts.drawNear(random) ?? value);
            const word = value instanceof json_value/* JsonNumber */.WP ? vocabulary.numbers.drawNear(random) : undefined;
            if (word)
                site.set(random.pick(numbersAround(word, site)) ?? value);
        }
        return sites[0].value;
    }
    /** Each word has one slot before any has two, in case the run ends first. */
    *inSlots(words) {
        const offsets = words.map(() => this.random.below(1 << 16));
        for (let round = 0; round < MAX_SLOTS; round++) {
            for (const [i, word] of words.entries()) {
                const slots = this.slots.for(word);
                if (round >= slots.length)
                    continue;
                const { site, span } = slots[(offsets[i] + round) % slots.length];
                yield changed(site, replace(site.value, span, typeof word === "string" ? word : word.text));
            }
        }
    }
}
/** The number, and a whole one's neighbours, as far as the site's field can hold them. */
function numbersAround(word, { value, field }) {
    const exact = Number.isInteger(Number(word.text)) ? integerOf(word) : Number(word.text);
    return (typeof exact === "bigint" ? [exact, exact + 1n, exact - 1n] : [exact])
        .flatMap((number) => fitted(value, number, field) ?? [])
        .filter((number) => field.accepts(number));
}
function interleaved(texts, numbers) {
    const length = Math.max(texts.length, numbers.length);
    return Array.from({ length }, (_, i) => [texts[i] ?? [], numbers[i] ?? []].flat()).flat();
}

;// CONCATENATED MODULE: ./core/explore/mutations/planned/planner.ts







const WORD_SHARE = 0.25;
const FRONTIER_SHARE = 0.3;
const MAX_SAMPLES_SWEPT = 16;
const MAX_SIZE_FOLLOWED = 4096;
const MAX_SITES_FOLLOWED = 32;
const EDGE_FAMILY = 31;
/** The behaviour of an input that the harness refused. */
const INVALID = -1;
/** Works out inputs that chance would be slow to draw: leads, bisections towards an edge, the frontier and the sweep of words. */
class Planner {
    random;
    mutator;
    dictionary;
    examples;
    corpus;
    leads = new Leads();
    frontier = new Frontier();
    sweep;
    edges;
    /** Inputs that a result suggested, which go before any others. */
    suggested = [];
    constructor(random, mutator, dictionary, examples, corpus) {
        this.random = random;
        this.mutator = mutator;
        this.dictionary = dictionary;
        this.examples = examples;
        this.corpus = corpus;
        this.edges = new Edges(random);
    }
    sweepWords(samples, vocabulary) {
        const small = samples.filter(({ size }) => size <= MAX_SIZE_FOLLOWED).map(({ input }) => input);
        if (vocabulary.isEmpty || small.length === 0)
            return;
        const sitesOf = (input) => this.mutator.sitesOf(input).slice(0, 4 * MAX_SITES_FOLLOWED);
        const sweep = new WordSweep(spread(small, MAX_SAMPLES_SWEPT), sitesOf, vocabulary, this.random);
        this.sweep = sweep.inputs();
    }
    /** Undefined when it is the turn of chance. */
    next() {
        const urgent = this.suggested.pop() ?? this.edges.next();
        if (urgent)
            return urgent;
        const lead = this.random.fraction() < FRONTIER_SHARE ? this.frontier.next() : undefined;
        if (lead)
            return lead;
        const swept = this.sweep && this.random.fraction() < WORD_SHARE ? this.sweep.next().value : undefined;
        return swept === undefined ? undefined : { ...swept, distance: 1 };
    }
    /** Takes back a plan whose input has been tried before. */
    withdraw({ bisection }) {
        // A bisection cannot go on without an answer, but another setting may be new.
        if (bisection && !this.random.oneIn(4))
            this.edges.resume(bisection);
    }
    /** An input with a new kind of result, or a new keyword, lends its parts to others. */
    followNotable(entry) {
        if (entry.size > MAX_SIZE_FOLLOWED)
            return;
        const sites = this.mutator.sitesOf(entry.input).slice(0, MAX_SITES_FOLLOWED);
        for (const { field, value } of sites)
            this.examples.remember(field, value, true);
    }
    /** `words` stand at the lines that the input was the first to reach. */
    followLines({ lastChange, distance }, words) {
        if (lastChange)
            this.frontier.add(lastChange, words, distance + 1);
    }
    followWords(entry, steps) {
        if (entry.size > MAX_SIZE_FOLLOWED)
            return;
        const { words } = entry.hints();
        const inputs = this.leads.forNamed(this.mutator.sitesOf(entry.input).slice(0, MAX_SITES_FOLLOWED), words);
        if (steps.length === 1)
            inputs.push(...this.leads.forBroken(steps[0], words));
        for (const input of inputs)
            this.suggested.push({ input, distance: entry.distance });
    }
    /** Takes every candidate, just after the corpus has. No `entry` means that it was invalid. */
    followEdges({ origin, steps, distance }, entry) {
        const { edges } = this;
        const behaviour = entry?.behaviour ?? INVALID;
        edges.tick();
        if (typeof origin === "object") {
            if (!edges.narrow(origin, behaviour))
                return;
            const edge = Number(origin.near);
            this.dictionary.learnNumber(edge);
            if (entry)
                this.corpus.note(Level.input, EDGE_FAMILY, mix(origin.axis.id, edge), 64);
        }
        else if (origin !== undefined && origin !== behaviour && steps.length === 1) {
            edges.consider(steps[0], origin, behaviour, distance);
        }
    }
}

;// CONCATENATED MODULE: ./core/explore/recent.ts

const SLOT_BITS = 18;
const SLOTS = 1 << SLOT_BITS;
/** At least this many of the latest texts are remembered, and at most twice as many. */
const REMEMBERED = SLOTS / 2;
/** The texts seen lately, as hashes in two tables of fixed size that take turns to be emptied. */
class Recent {
    newer = new Int32Array(SLOTS);
    older = new Int32Array(SLOTS);
    count = 0;
    hasTurned = false;
    /** False if the text is already there. */
    add(text) {
        const hash = hashText(text) || 1;
        const slot = slotOf(this.newer, hash);
        if (this.newer[slot] === hash || (this.hasTurned && this.older[slotOf(this.older, hash)] === hash))
            return false;
        this.newer[slot] = hash;
        if (++this.count === REMEMBERED) {
            [this.newer, this.older] = [this.older.fill(0), this.newer];
            this.count = 0;
            this.hasTurned = true;
        }
        return true;
    }
}
/** Where the hash is, or the empty slot where it would go. */
function slotOf(table, hash) {
    let slot = Math.imul(hash, 0x9e3779b1) >>> (32 - SLOT_BITS);
    while (table[slot] !== 0 && table[slot] !== hash)
        slot = (slot + 1) % SLOTS;
    return slot;
}

;// CONCATENATED MODULE: ./core/explore/explorer.ts
/**
 * The explorer is a mutational fuzzer whose feedback is what the implementations answer, and the lines
 * that they `reach`. It runs nothing itself: its caller asks it to `propose` inputs, evaluates them, and
 * has it `observe` each result.
 *
 * 1. The samples show what each field of an input holds (`schema/field.ts`), and mutation keeps to that.
 * 2. A parent is drawn from the corpus, which favours small inputs with rare features.
 * 3. The mutator changes a few of its sites. The scheduler weighs each mutation by how it has done
 *    in that field, so those that the harness refuses become rare.
 * 4. `feedback/` turns the outcomes into features, such as a new error message or shape of result.
 *    An input joins the corpus if it is the first or the simplest to show one.
 * 5. Some inputs are worked out and not drawn (`mutations/planned/`): a word that a message suggests,
 *    the exact number at which behaviour changes, each word of the source in each field, the words at a
 *    newly reached line.
 *
 * To add a mutation, put a `Mutation` in the list for its type in `mutations/`, with a weight of zero
 * in the fields that it does not suit. To add feedback, have `BehaviourReader` call `Corpus.note` with
 * a family of its own and a limit; give it a `Level` too if it needs its own share of the effort.
 * Every choice must come from the one `Random`, and none from the clock, or a seed would not repeat
 * its run. Judge a change by `bench/mutants` and `bench/explore`, tuning on their first sets only.
 */












/** How much longer than the longest sample an input may be: enough to cross a 16-bit length. */
const MAX_GROWTH = 70_000;
/** Results larger than this are not kept with their input. */
const MAX_RESULTS_KEPT = 2048;
/** After this many repeats in a row, there is probably nothing left to propose. */
const MAX_REPEATS = 2000;
const SAMPLE_SHARE = 0.12;
/** Large inputs are slow everywhere, so they may add only this much to the mean size. */
const ALLOWANCE = 24;
const WEIGHING_INTERVAL = 256;
/** The first input to get a message may be too garbled to act on it, so these later ones do too. */
const RETRIES = [2, 4, 8, 16, 32, 64];
const MAX_CHANGES = 4;
const SPARE_TRIES = 5;
/** The next run replays what is kept, and that should cost a small share of what finding it did. */
const KEPT_SHARE = 1 / 25;
const LEAST_KEPT = 40;
function verdictOf(outcomes) {
    if (!outcomes)
        return "invalid";
    return outcomes.some(({ result }) => "ok" in result) ? "answered" : "error";
}
/**
 * Proposes mutated inputs, and keeps those that show new behaviour to mutate further. The same seed,
 * samples and sequence of calls give the same candidates.
 */
class Explorer {
    /** The samples and the earlier inputs. */
    starts = [];
    random;
    dictionary;
    vocabulary;
    mutator;
    corpus;
    reader;
    planner;
    recent = new Recent();
    samples = [];
    feedback;
    usualSize;
    maxSize;
    ordinarySize;
    /** The characters that inputs may still spend beyond the ordinary size. */
    allowance = 0;
    roomToKeep;
    sinceWeighing = WEIGHING_INTERVAL;
    /** `samples` are distinct valid inputs, at least one. */
    constructor(seed, samples, options = {}) {
        this.feedback = options.feedback ?? true;
        this.roomToKeep = (options.earlier?.length ?? 0) + KEPT_SHARE * samples.length;
        this.random = new random/* Random */.o(seed);
        this.dictionary = new Dictionary(this.random);
        this.corpus = new Corpus(this.random);
        const vocabulary = new Vocabulary(options.words ?? [], this.random);
        this.vocabulary = vocabulary;
        this.reader = new BehaviourReader(this.corpus, vocabulary);
        const examples = new Examples(this.random);
        this.mutator = new Mutator(samples.map(({ input }) => input), this.random, this.dictionary, vocabulary, examples);
        const texts = samples.map(({ input }) => (0,print/* printJson */.Q2)(input));
        const sizes = texts.map(({ length }) => length).sort((a, b) => a - b);
        this.usualSize = Math.max(12, Math.min(128, sizes[(3 * sizes.length) >> 2] ?? 0));
        this.ordinarySize = 2 * (sizes.at(-1) ?? 0) + 160;
        this.maxSize = (sizes.at(-1) ?? 0) + MAX_GROWTH;
        for (const [i, { input, outcomes }] of samples.entries()) {
            const text = texts[i];
            const entry = this.read({ input, text, steps: [], distance: 0 }, outcomes);
            this.recent.add(text);
            this.samples.push(entry);
            this.starts.push(entry);
            this.dictionary.learnInput(input);
            this.dictionary.learnResults(entry.hints());
        }
        this.planner = new Planner(this.random, this.mutator, this.dictionary, examples, this.corpus);
        this.planner.sweepWords(this.samples, vocabulary);
        for (const sample of options.earlier ?? [])
            this.recall(sample);
    }
    /** How many distinct kinds and shapes of result have been seen. */
    get behaviours() {
        return this.corpus.count(Level.kind) + this.corpus.count(Level.shape);
    }
    /** A bounded few of the inputs so far, which between them show what all did. */
    worthKeeping() {
        return this.corpus.pruned(Math.max(LEAST_KEPT, Math.floor(this.roomToKeep))).map(({ input }) => input);
    }
    /** None repeats a recent candidate. Fewer than `count` means that the space seems exhausted. */
    propose(count) {
        if (this.feedback && this.sinceWeighing >= WEIGHING_INTERVAL) {
            this.corpus.weigh();
            this.sinceWeighing = 0;
        }
        this.sinceWeighing += count;
        const candidates = [];
        for (let repeats = 0; candidates.length < count && repeats < MAX_REPEATS;) {
            // Repeats mean that the near neighbours are used up, so the next try goes further.
            const candidate = this.planned() ??
                this.mutate(this.chooseParent(), this.random.small(MAX_CHANGES) + Math.min(repeats >> 1, 8));
            if (candidate) {
                candidates.push(candidate);
                repeats = 0;
                this.allowance += ALLOWANCE - Math.max(0, candidate.text.length - this.ordinarySize);
            }
            else
                repeats++;
        }
        return candidates;
    }
    /** Call it in the order of proposal. No `outcomes` means that the input was invalid, or the harness died. */
    observe(candidate, outcomes) {
        const { corpus, mutator, planner } = this;
        if (!this.feedback) {
            mutator.learn(candidate.steps, outcomes ? "answered" : "invalid", false);
            return undefined;
        }
        this.roomToKeep += KEPT_SHARE;
        const progress = this.progress;
        const kinds = corpus.count(Level.kind);
        const keywords = corpus.count(Level.keyword);
        const entry = outcomes && this.read(candidate, outcomes);
        mutator.learn(candidate.steps, verdictOf(outcomes), this.progress > progress);
        if (entry) {
            const isNotable = corpus.count(Level.kind) > kinds || corpus.count(Level.keyword) > keywords;
            if (isNotable) {
                const { words, numbers } = entry.hints();
                this.dictionary.learnResults({
                    words: words.filter((word) => !candidate.text.includes(word)),
                    numbers,
                });
                planner.followNotable(entry);
            }
            if (isNotable || RETRIES.includes(this.reader.timesFailed))
                planner.followWords(entry, candidate.steps);
        }
        planner.followEdges(candidate, entry);
        return entry;
    }
    /** Learns the lines that one of `starts`, or an input that was observed, runs. */
    reach(entry, trace) {
        const { corpus } = this;
        const newLines = [];
        corpus.begin(entry);
        for (const [path, lines] of trace) {
            const file = hashText(path);
            for (const line of lines) {
                const known = corpus.count(Level.line);
                corpus.note(Level.line, mix(file, line), 0, 2);
                if (entry.isAccepted)
                    corpus.note(Level.line, mix(file, line), 1, 2);
                if (corpus.count(Level.line) > known)
                    newLines.push([path, line]);
            }
        }
        if (newLines.length === 0 || entry.distance === 0)
            return;
        this.planner.followNotable(entry);
        this.planner.followLines(entry, this.vocabulary.near(newLines));
    }
    get progress() {
        return this.behaviours + this.corpus.count(Level.keyword) + this.corpus.count(Level.word);
    }
    recall({ input, outcomes }) {
        const text = (0,print/* printJson */.Q2)(input);
        if (!this.recent.add(text))
            return;
        const entry = this.read({ input, text, steps: [], distance: 1 }, outcomes);
        this.starts.push(entry);
        this.mutator.adopt(input);
        this.dictionary.learnResults(entry.hints());
    }
    planned() {
        for (let plan = this.planner.next(); plan; plan = this.planner.next()) {
            const { input, change, distance, bisection } = plan;
            const text = (0,print/* printJson */.Q2)(input);
            if (this.recent.add(text))
                return { input, text, steps: [], change, distance, origin: bisection };
            this.planner.withdraw(plan);
        }
        return undefined;
    }
    read({ input, text, steps, change, distance }, outcomes) {
        const results = outcomes.map(({ result }) => valueOrMessage(result));
        const entry = new Entry(input, Math.max(text.length, this.usualSize), results, distance, change ?? steps.at(-1));
        entry.isAccepted = verdictOf(outcomes) === "answered";
        // Taking the hints now lets go of the results.
        if (roomAfter(results, MAX_RESULTS_KEPT) < 0)
            entry.hints();
        this.corpus.begin(entry);
        entry.behaviour = this.reader.read(input, text, outcomes);
        return entry;
    }
    chooseParent() {
        const { random, samples } = this;
        // The corpus's inputs are pared down, while the samples show what a whole input looks like.
        const fromCorpus = this.feedback && random.fraction() >= SAMPLE_SHARE;
        const kept = fromCorpus ? this.corpus.choose() : undefined;
        if (kept && (this.allowance >= 0 || kept.size <= this.ordinarySize))
            return kept;
        const a = random.pick(samples);
        const b = random.pick(samples);
        return a.cost > 4 * b.cost + 256 ? b : a;
    }
    /** Undefined if the changes led to nothing new, or to something too large. */
    mutate(parent, changes) {
        const steps = [];
        const hints = () => parent.hints();
        const draft = {
            input: parent.input,
            sites: undefined,
            steps,
            inherited: parent.lastChange,
            hints,
        };
        const room = this.allowance >= 0 ? this.maxSize : Math.min(this.ordinarySize, this.maxSize);
        for (let tries = 0; tries < changes + SPARE_TRIES; tries++) {
            if (!this.mutator.mutate(draft))
                continue;
            const { input } = draft;
            if (roomAfter(input, room) < 0)
                return undefined;
            if (steps.length < changes)
                continue;
            // A repeat is changed once more, which costs less than starting again.
            const text = (0,print/* printJson */.Q2)(input);
            if (this.recent.add(text)) {
                return { input, text, steps, distance: parent.distance + steps.length, origin: parent.behaviour };
            }
        }
        return undefined;
    }
}


/***/ }),

/***/ 24925:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SZ: () => (/* binding */ BYTE_SEQUENCES),
/* harmony export */   Sx: () => (/* binding */ SYNTAX),
/* harmony export */   T0: () => (/* binding */ PUNCTUATION),
/* harmony export */   TS: () => (/* binding */ ONE_OF_EACH),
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


/***/ })

};
