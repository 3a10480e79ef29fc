export const id = 2432;
export const ids = [2432];
export const modules = {

/***/ 2432:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A_: () => (/* binding */ Explorer),
  f4: () => (/* binding */ MAX_SAMPLES_SWEPT)
});

// UNUSED EXPORTS: MAX_GROWTH

// EXTERNAL MODULE: ./core/domain/mutation/mutator.ts + 20 modules
var mutator = __webpack_require__(7709);
// EXTERNAL MODULE: ./core/domain/mutation/size.ts
var size = __webpack_require__(7400);
// EXTERNAL MODULE: ./core/domain/random.ts
var random = __webpack_require__(3190);
// EXTERNAL MODULE: ./core/domain/spread.ts
var spread = __webpack_require__(5710);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(8980);
// EXTERNAL MODULE: ./core/domain/mutation/dictionary.ts
var dictionary = __webpack_require__(8517);
// EXTERNAL MODULE: ./core/explore/hash.ts
var hash = __webpack_require__(3274);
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
        this.tokens ??= (0,dictionary/* tokensOf */.k)(this.results, true);
        this.results = [];
        return this.tokens;
    }
}
/** What a feature is about. Each level has its own share of the effort, so that none can swamp another. */
const Level = { kind: 0, shape: 1, input: 2, keyword: 3, word: 4, line: 5, aim: 6 };
const SHARES = [0.16, 0.34, 0.1, 0.12, 0.25, 1, 1];
const MAX_FEATURES = [1024, 4096, 1024, 192, 512, 16_384, 1024];
/** A level with fewer features gets less than its share, or a handful of inputs would take it all. */
const ENOUGH_FEATURES = [96, 64, 64, 8, 16, 16, 4];
/** When not all can be kept for the next run: a kind of result or a keyword most surely stands for code of its own. */
const WORTH = [16, 2, 1, 16, 16, 4, 4];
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
        const id = (0,hash/* mix */.j)(family, value);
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

// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(599);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(237);
;// CONCATENATED MODULE: ./core/explore/feedback/shape.ts



/** A large value is judged by its start, so that reading one costs no more than a small one. */
const MAX_VALUES_READ = 96;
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
        this.valuesLeft = MAX_VALUES_READ;
        this.charactersLeft = MAX_CHARACTERS_READ;
        this.size = 0;
        this.strings = [];
        this.deepest = 0;
        this.visit(value, salt, 0);
        this.note(salt, Facet.depth, bucket(this.deepest));
    }
    note(field, facet, value, limit = 96) {
        this.corpus.note(this.level, (0,hash/* mix */.j)(field, facet), value, limit);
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
                ? (0,hash/* mix */.j)(0, (0,hash/* hashText */.q)(text))
                : 0;
        if (word !== 0 && this.corpus.note(this.level, (0,hash/* mix */.j)(field, Facet.word), word, isInput ? 8 : 24))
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
        const inside = depth < 3 ? (0,hash/* mix */.j)(field, Facet.item) : (0,hash/* mix */.j)(this.salt, Facet.item);
        let earlier = 0;
        let previous = 0;
        // The end of a sequence is where its steps have had the most effect.
        for (let i = Math.max(0, items.length - MAX_ITEMS_READ); i < items.length && this.valuesLeft > 0; i++) {
            const rough = this.visit(items[i], inside, depth + 1);
            this.note(field, Facet.order, (0,hash/* mix */.j)(previous, rough));
            this.note(field, Facet.run, (0,hash/* mix */.j)((0,hash/* mix */.j)(earlier, previous), rough), this.level === Level.input ? 192 : 768);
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
            const rough = this.visit(value, (0,hash/* mix */.j)(this.salt, name || (depth === 0 ? Math.min(i, 5) : 6)), depth + 1);
            if (name !== 0)
                names ^= (0,hash/* mix */.j)(name, i === 0 && typeof value === "string" ? rough : 0);
            if (name !== 0 || (depth === 0 && i < 6))
                combination ^= (0,hash/* mix */.j)(name || i, rough);
        }
        this.note(field, Facet.members, combination, 128);
        return names;
    }
    /** 0 for a key that is data, such as one repeated from the input. */
    nameOf(key) {
        const name = this.level === Level.input ? (0,hash/* mix */.j)(0, (0,hash/* hashText */.q)(key)) : this.wording.word(key);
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
const hashOf = (text, start, end) => (0,hash/* mix */.j)(1, (0,hash/* hashText */.q)(text, start, end)) || 1;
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
    const effects = (0,model_result/* effectsOf */.w7)(result);
    if (effects)
        return [(0,model_result/* resultValue */.pm)(result), effects];
    return "error" in result && result.detail !== undefined
        ? [result.error, result.detail]
        : (0,model_result/* resultValue */.pm)(result);
}
/** Turns an input's outcomes into features, which it notes in the corpus. */
class BehaviourReader {
    corpus;
    vocabulary;
    wording = new Wording();
    shapes;
    constructor(corpus, vocabulary) {
        this.corpus = corpus;
        this.vocabulary = vocabulary;
        this.shapes = new ShapeReader(corpus, this.wording);
    }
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
            const id = (0,hash/* hashText */.q)(implementation);
            types += (0,hash/* mix */.j)(id, TYPES[type]);
            kinds += (0,hash/* mix */.j)(id, group.kind);
        }
        const answers = groups.filter(({ type }) => type === "ok").length;
        corpus.note(Level.kind, Family.types, (0,hash/* mix */.j)(types, answers), 128);
        corpus.note(Level.kind, Family.combination, (0,hash/* mix */.j)(kinds, answers), 384);
        if (answers === 0)
            return;
        // What the implementations accept is behaviour too, and for a yes-or-no function it is all there is.
        const first = groups.find(({ type }) => type === "ok")?.value;
        shapes.read(input, Level.input, (0,hash/* mix */.j)(Family.input, first === false || first === null ? 0 : 1));
        if (first !== false && first !== null)
            this.readWords(shapes.strings, returned);
        const growth = resultSize - shapes.size;
        corpus.note(Level.shape, Family.growth, Math.sign(growth) * bucket(Math.abs(growth)), 48);
    }
    /** A word of the source that an accepted input holds, and its result does not, was acted on. */
    readWords(texts, returned) {
        if (this.vocabulary.isEmpty)
            return;
        for (const text of texts) {
            for (const { span, index } of this.vocabulary.mentionsIn(text)) {
                const word = text.slice(...span);
                if (!returned.some((other) => other.includes(word)))
                    this.corpus.note(Level.word, (0,hash/* mix */.j)(Family.word, index), 0, 1);
            }
        }
    }
    /** The same for two errors that differ only in what they repeat from the input. */
    kindOf(type, value) {
        const words = [];
        this.collect(value, words, 3);
        const opening = (0,hash/* mix */.j)((0,hash/* mix */.j)(TYPES[type], words[0] ?? 0), words[1] ?? 0);
        if (!this.corpus.note(Level.kind, Family.opening, opening, 192))
            return TYPES[type];
        if (words.length <= 2)
            return opening;
        const whole = words.reduce(hash/* mix */.j, opening);
        return this.corpus.note(Level.kind, (0,hash/* mix */.j)(Family.message, opening), whole, 32) ? whole : opening;
    }
    collect(value, words, depthLeft) {
        if (typeof value === "string")
            this.wording.message(value, words);
        else if (value instanceof json_value/* JsonNumber */.WP && depthLeft === 3)
            words.push((0,hash/* hashText */.q)(value.text));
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

// EXTERNAL MODULE: ./core/explore/recent.ts
var recent = __webpack_require__(3953);
// EXTERNAL MODULE: ./core/domain/mutation/numbers.ts
var numbers = __webpack_require__(3647);
// EXTERNAL MODULE: ./core/domain/mutation/spans.ts
var spans = __webpack_require__(4320);
// EXTERNAL MODULE: ./core/domain/mutation/vocabulary.ts
var vocabulary = __webpack_require__(8981);
;// CONCATENATED MODULE: ./core/explore/word-sweep.ts
/** Tries every word of the source in every kind of place, since chance would leave some out. */




const MAX_LENGTH = 256;
const MAX_FIELDS = 32;
const MAX_SLOTS = 64;
const MAX_MIXTURES = 300;
const MAX_PAIRS = 8;
/** A name, with any hyphens inside it, or a number. */
const TOKEN = /[a-z_]+(?:-[a-z_]+)*|\d+/gi;
const FIRST_TOKEN = new RegExp(`(?:${TOKEN.source})(?:\\.\\w+)*`, "i");
function changed(site, value) {
    return { input: site.inputWith(value), change: { site: site.holding(value), before: site.value } };
}
/** The slots of the samples, one for each pair of neighbours that they have in a field. */
class Slots {
    seen = new Set();
    /** Every token, whatever its neighbours. */
    all = [];
    tokens = [];
    numbers = [];
    gaps = [];
    constructor(sites) {
        for (const site of sites) {
            const { value: text, field } = site;
            if (typeof text !== "string" || text.length > MAX_LENGTH || field.encoding)
                continue;
            for (const { 0: token, index } of text.matchAll(TOKEN)) {
                const span = [index, index + token.length];
                const isNumber = /\d/.test(token);
                this.all.push({ site, span });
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
        return (0,spans/* isWord */.Jg)(word.charCodeAt(0)) && word.length > 1 ? this.tokens : this.gaps;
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
        const pairs = this.inPairs(texts.values.slice(0, texts.nearCount));
        yield* inTurns([this.mixtures(16 * near.length ** 2), this.inSlots(near), pairs]);
        // A table of Unicode characters can outnumber all the other words.
        const isLate = (word) => typeof word === "string" && /^[^\0-\x7f]$/u.test(word);
        for (const word of others.filter((each) => !isLate(each)))
            yield* this.asValues(word);
        yield* this.inSlots(others.filter((word) => typeof word !== "string" || (0,vocabulary/* isPlain */.$)(word)));
        for (const word of others.filter(isLate))
            yield* this.asValues(word);
        yield* this.inSlots(others.filter((word) => typeof word === "string" && !(0,vocabulary/* isPlain */.$)(word)));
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
    *mixtures(count) {
        for (let i = 0; i < Math.min(MAX_MIXTURES, count); i++)
            yield { input: this.mixture() };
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
    /** Code that looks for a name and then for its value spells them in turn. So they replace two tokens in a row. */
    *inPairs(words) {
        for (const { site, span } of this.slots.all.slice(0, MAX_SLOTS)) {
            const text = site.value;
            for (const [at, second] of words.slice(1, MAX_PAIRS + 1).entries()) {
                const rest = text.slice(span[1]).replace(FIRST_TOKEN, () => second);
                yield changed(site, text.slice(0, span[0]) + words[at] + rest);
            }
        }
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
                yield changed(site, (0,spans/* replace */.HC)(site.value, span, typeof word === "string" ? word : word.text));
            }
        }
    }
}
/** The number, and a whole one's neighbours, as far as the site's field can hold them. */
function numbersAround(word, { value, field }) {
    const exact = Number.isInteger(Number(word.text)) ? (0,numbers/* integerOf */.cP)(word) : Number(word.text);
    return (typeof exact === "bigint" ? [exact, exact + 1n, exact - 1n] : [exact])
        .flatMap((number) => (0,numbers/* fitted */.$5)(value, number, field) ?? [])
        .filter((number) => field.accepts(number));
}
/** One from each in turn, in case the run ends first. */
function* inTurns(queue) {
    for (let source = queue.shift(); source; source = queue.shift()) {
        const { done, value } = source.next();
        if (done)
            continue;
        yield value;
        queue.push(source);
    }
}
function interleaved(texts, numbers) {
    return [...inTurns([texts.values(), numbers.values()])];
}

;// CONCATENATED MODULE: ./core/explore/explorer.ts
/**
 * The explorer is a mutational fuzzer whose feedback is what the implementations answer, and the lines
 * that they `reach`. It runs nothing itself: its caller asks it to `propose` inputs, evaluates them, and
 * has it `observe` each result.
 *
 * 1. The declared domain, or else the samples, say what each field of an input holds (`domain/field.ts`),
 *    and mutation keeps to that.
 * 2. A parent is drawn from the corpus, which favours small inputs with rare features.
 * 3. The mutator (`domain/mutation/`) changes a few of its sites. Each mutation is weighed by how it has
 *    done in that field, so those that the harness refuses become rare.
 * 4. `feedback/` turns the outcomes into features, such as a new error message or shape of result.
 *    An input joins the corpus if it is the first or the simplest to show one.
 * 5. A share of the inputs are not drawn: they try each word of the source in each field (`word-sweep.ts`).
 *
 * To add feedback, have `BehaviourReader` call `Corpus.note` with a family of its own and a limit; give
 * it a `Level` too if it needs its own share of the effort. Every choice must come from the one `Random`,
 * and none from the clock, or a seed would not repeat its run. Judge a change by `bench/mutants` and
 * `bench/explore`, tuning on their first sets only.
 */










/** How much longer than the longest sample an input may be: enough to cross a 16-bit length. */
const MAX_GROWTH = 70_000;
/** Results larger than this are not kept with their input. */
const MAX_RESULTS_KEPT = 2048;
/** After this many repeats in a row, there is probably nothing left to propose. */
const MAX_REPEATS = 2000;
/** A batch ends early after so many refusals by the domain for each input, so that the caller can look at the clock. */
const MAX_REFUSALS = 8;
const SAMPLE_SHARE = 0.12;
/** Large inputs are slow everywhere, so they may add only this much to the mean size. */
const ALLOWANCE = 24;
const WEIGHING_INTERVAL = 256;
/** An aimed search comes in short turns, each of which starts its sweep anew. */
const SWEEP_SHARE = { usual: 0.25, aimed: 0.5 };
const MAX_SAMPLES_SWEPT = 16;
const MAX_SITES_SWEPT = 128;
/** A larger input is neither swept nor taken apart for its values. */
const MAX_SIZE_REUSED = 4096;
const MAX_CHANGES = 4;
const SPARE_TRIES = 5;
/** The next run replays what is kept, and that should cost a small share of what finding it did. */
const KEPT_SHARE = 1 / 25;
const LEAST_KEPT = 40;
function receptionOf(outcomes) {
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
    domain;
    aim;
    mutator;
    corpus;
    reader;
    sweep;
    recent = new recent/* Recent */.g();
    samples = [];
    feedback;
    usualSize;
    maxSize;
    ordinarySize;
    /** The characters that inputs may still spend beyond the ordinary size. */
    allowance = 0;
    refusals = 0;
    roomToKeep;
    sinceWeighing = WEIGHING_INTERVAL;
    /** `samples` are distinct valid inputs, at least one. */
    constructor(seed, samples, options = {}) {
        this.feedback = options.feedback ?? true;
        this.roomToKeep = (options.earlier?.length ?? 0) + KEPT_SHARE * samples.length;
        this.random = new random/* Random */.o(seed);
        this.domain = options.domain;
        this.aim = options.aim;
        this.corpus = new Corpus(this.random);
        const inputs = samples.map(({ input }) => input);
        this.mutator = new mutator/* Mutator */.j(inputs, this.random, {
            words: options.words,
            declared: this.domain?.declared,
        });
        this.reader = new BehaviourReader(this.corpus, this.mutator.vocabulary);
        const texts = inputs.map((input) => (0,print/* printJson */.Q2)(input));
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
            this.mutator.dictionary.learnResults(entry.hints());
        }
        this.sweep = this.sweepOfWords();
        for (const sample of options.earlier ?? [])
            this.recall(sample);
    }
    /** Grows with each line that it is told of. */
    get lines() {
        return this.corpus.count(Level.line);
    }
    /** How many distinct kinds and shapes of result have been seen. */
    get behaviours() {
        return this.corpus.count(Level.kind) + this.corpus.count(Level.shape);
    }
    /** A bounded few of the inputs so far, which between them show what all did. */
    worthKeeping() {
        return this.corpus.pruned(Math.max(LEAST_KEPT, Math.floor(this.roomToKeep))).map(({ input }) => input);
    }
    /** None repeats a recent candidate. There may be fewer than `count`, and none means that the space seems exhausted. */
    propose(count) {
        if (this.feedback && this.sinceWeighing >= WEIGHING_INTERVAL) {
            this.corpus.weigh();
            this.sinceWeighing = 0;
        }
        this.sinceWeighing += count;
        this.refusals = 0;
        const candidates = [];
        for (let repeats = 0; candidates.length < count && repeats < MAX_REPEATS;) {
            if (candidates.length > 0 && this.refusals > MAX_REFUSALS * count)
                break;
            // Repeats mean that the near neighbours are used up, so the next try goes further.
            const candidate = this.swept() ??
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
        const { corpus, mutator } = this;
        if (!this.feedback) {
            mutator.learn(candidate.steps, outcomes ? "answered" : "invalid", false);
            return undefined;
        }
        this.roomToKeep += KEPT_SHARE;
        const progress = this.progress;
        const kinds = corpus.count(Level.kind);
        const keywords = corpus.count(Level.keyword);
        const entry = outcomes && this.read(candidate, outcomes);
        mutator.learn(candidate.steps, receptionOf(outcomes), this.progress > progress);
        if (entry && (corpus.count(Level.kind) > kinds || corpus.count(Level.keyword) > keywords)) {
            const { words, numbers } = entry.hints();
            mutator.dictionary.learnResults({
                words: words.filter((word) => !candidate.text.includes(word)),
                numbers,
            });
            this.lendParts(entry);
        }
        return entry;
    }
    /** Learns the lines that one of `starts`, or an input that was observed, runs. */
    reach(entry, trace) {
        const { corpus } = this;
        const known = corpus.count(Level.line);
        corpus.begin(entry);
        for (const [path, lines] of trace) {
            const file = (0,hash/* hashText */.q)(path);
            for (const line of lines) {
                corpus.note(Level.line, (0,hash/* mix */.j)(file, line), 0, 2);
                if (entry.isAccepted)
                    corpus.note(Level.line, (0,hash/* mix */.j)(file, line), 1, 2);
                if (this.aim?.get(path)?.includes(line))
                    corpus.note(Level.aim, (0,hash/* mix */.j)(file, line), 2 + (entry.size % 8), 10);
            }
        }
        if (corpus.count(Level.line) > known && entry.distance > 0)
            this.lendParts(entry);
    }
    lendParts({ input, size }) {
        if (size <= MAX_SIZE_REUSED)
            this.mutator.adopt(input, true);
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
        this.mutator.adopt(input, false);
        this.mutator.dictionary.learnResults(entry.hints());
    }
    sweepOfWords() {
        const { vocabulary } = this.mutator;
        const small = this.samples.filter(({ size }) => size <= MAX_SIZE_REUSED).map(({ input }) => input);
        if (vocabulary.isEmpty || small.length === 0)
            return undefined;
        const sitesOf = (input) => this.mutator.sitesOf(input).slice(0, MAX_SITES_SWEPT);
        // An aimed search gets the likeliest samples first.
        const chosen = this.aim ? small.slice(0, MAX_SAMPLES_SWEPT) : (0,spread/* spread */.i)(small, MAX_SAMPLES_SWEPT);
        return new WordSweep(chosen, sitesOf, vocabulary, this.random).inputs();
    }
    /** Undefined when it is the turn of chance. */
    swept() {
        const share = SWEEP_SHARE[this.aim ? "aimed" : "usual"];
        const next = this.sweep && this.random.fraction() < share ? this.sweep.next().value : undefined;
        if (!next || !this.isInside(next.input))
            return undefined;
        const text = (0,print/* printJson */.Q2)(next.input);
        return this.recent.add(text) ? { ...next, text, steps: [], distance: 1 } : undefined;
    }
    read({ input, text, steps, change, distance }, outcomes) {
        const results = outcomes.map(({ result }) => valueOrMessage(result));
        const entry = new Entry(input, Math.max(text.length, this.usualSize), results, distance, change ?? steps.at(-1));
        entry.isAccepted = receptionOf(outcomes) === "answered";
        // Taking the hints now lets go of the results.
        if ((0,size/* roomAfter */.C)(results, MAX_RESULTS_KEPT) < 0)
            entry.hints();
        this.corpus.begin(entry);
        this.reader.read(input, text, outcomes);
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
    isInside(input) {
        const isInside = this.domain?.contains(input) ?? true;
        if (!isInside)
            this.refusals++;
        return isInside;
    }
    /** Undefined if the changes led to nothing new. */
    mutate(parent, changes) {
        const draft = new mutator/* Draft */.K(parent.input, parent.lastChange, () => parent.hints());
        const { steps } = draft;
        const room = this.allowance >= 0 ? this.maxSize : Math.min(this.ordinarySize, this.maxSize);
        const admits = (input, step) => {
            if ((0,size/* roomAfter */.C)(input, room) < 0)
                return false;
            if (this.isInside(input))
                return true;
            this.mutator.learn([step], "invalid", false);
            return false;
        };
        for (let triesLeft = changes + SPARE_TRIES; triesLeft > 0; triesLeft--) {
            const isChanged = this.mutator.mutate(draft, admits);
            // In a strict domain most changes are refused, so the last try settles for those that were made.
            if (triesLeft > 1 ? !isChanged || steps.length < changes : steps.length === 0)
                continue;
            // A repeat is changed once more, which costs less than starting again.
            const { input } = draft;
            const text = (0,print/* printJson */.Q2)(input);
            if (this.recent.add(text))
                return { input, text, steps, distance: parent.distance + steps.length };
        }
        return undefined;
    }
}


/***/ }),

/***/ 3274:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ mix),
/* harmony export */   q: () => (/* binding */ hashText)
/* harmony export */ });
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


/***/ }),

/***/ 3953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ Recent)
/* harmony export */ });
/* unused harmony export REMEMBERED */
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3274);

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
        const hash = (0,_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashText */ .q)(text) || 1;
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


/***/ })

};
