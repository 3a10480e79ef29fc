export const id = 8566;
export const ids = [8566];
export const modules = {

/***/ 5477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ WORD_CHARACTERS),
/* harmony export */   J: () => (/* binding */ ANY_CHARACTER),
/* harmony export */   PZ: () => (/* binding */ Characters),
/* harmony export */   cm: () => (/* binding */ charactersMatching)
/* harmony export */ });
/* harmony import */ var _awkward_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9234);

/** Every code point but the surrogates, which UTF-8 cannot carry. */
const SCALARS = [
    [0, 0xd7ff],
    [0xe000, 0x10ffff],
];
const ASCII = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
/** A set of characters. */
class Characters {
    usual;
    /** In order, and none touches the next. */
    ranges;
    favourites;
    /** `usual` is the member that most draws give: a letter as it was written, where case does not count. */
    constructor(ranges, usual) {
        this.usual = usual;
        const merged = [];
        const clipped = SCALARS.flatMap(([low, high]) => ranges.map(([first, last]) => [Math.max(first, low), Math.min(last, high)]));
        for (const [first, last] of clipped.filter(([a, b]) => a <= b).sort(([a], [b]) => a - b)) {
            const previous = merged.at(-1);
            if (previous && first <= previous[1] + 1)
                previous[1] = Math.max(previous[1], last);
            else
                merged.push([first, last]);
        }
        this.ranges = merged;
    }
    static of(text, usual) {
        const codes = Array.from(text, (character) => character.codePointAt(0));
        return new Characters(codes.map((code) => [code, code]), usual);
    }
    complement() {
        const starts = [0, ...this.ranges.map(([, last]) => last + 1)];
        return new Characters(starts.map((start, i) => [start, (this.ranges[i]?.[0] ?? 0x110000) - 1]));
    }
    has(code) {
        let [low, high] = [0, this.ranges.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            const range = this.ranges[middle];
            if (code < range[0])
                high = middle;
            else if (code > range[1])
                low = middle + 1;
            else
                return true;
        }
        return false;
    }
    /** The set must not be empty. */
    draw(drawing) {
        const { random } = drawing;
        this.favourites ??= this.findFavourites();
        const { plain, printable, edges } = this.favourites;
        if (edges.length === 1)
            return edges[0];
        if (random.oneIn(2) && drawing.wantsEdge())
            return random.pick(edges);
        if (this.usual !== undefined)
            return this.usual;
        if (plain.length > 0 && !random.oneIn(3))
            return random.pick(plain);
        if (printable.length > 0 && !(drawing.extreme && random.oneIn(4)))
            return random.pick(printable);
        const [first, last] = random.pick(this.ranges);
        return String.fromCodePoint(first + random.below(last - first + 1));
    }
    findFavourites() {
        const members = (texts) => texts.filter((text) => this.has(text.codePointAt(0)));
        const ends = this.ranges.slice(0, 20).flatMap((range) => range.map((code) => String.fromCodePoint(code)));
        return {
            plain: members(ASCII.filter((text) => /[a-z\d]/i.test(text))),
            printable: members(ASCII.filter((text) => /[ -~\t\n]/.test(text))),
            edges: [...new Set([...ends, ...members([..." \t\n\r\"'\\", ..._awkward_js__WEBPACK_IMPORTED_MODULE_0__/* .UNICODE */ .k5])])],
        };
    }
}
const ANY_CHARACTER = new Characters(SCALARS);
const WORD_CHARACTERS = Characters.of(ASCII.filter((text) => /\w/.test(text)).join(""));
const classes = new Map();
/** The characters that a class such as `\s` or `\p{Lu}` stands for, according to the engine's own tables. */
function charactersMatching(source) {
    let found = classes.get(source);
    if (!found) {
        const pattern = new RegExp(source, "u");
        const ranges = [];
        // Only a Unicode property tells characters beyond the first plane apart.
        const end = /^\\p/i.test(source) ? 0x10ffff : 0x10000;
        for (let code = 0; code <= end; code++) {
            if (!pattern.test(String.fromCodePoint(code)))
                continue;
            const previous = ranges.at(-1);
            const last = code === end ? 0x10ffff : code;
            if (previous?.[1] === code - 1)
                previous[1] = last;
            else
                ranges.push([code, last]);
        }
        found = new Characters(ranges);
        classes.set(source, found);
    }
    return found;
}


/***/ }),

/***/ 8566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readRegex: () => (/* binding */ readRegex)
/* harmony export */ });
/* harmony import */ var _eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1895);
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5477);
/* harmony import */ var _term_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5771);



// 2025 adds flags inside a pattern, which terms have no form for.
const parser = new _eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__/* .RegExpParser */ .HA({ ecmaVersion: 2024 });
/** Syntax of other dialects that has no spelling here. Some would be taken for plain text. */
const FOREIGN = [
    [/\[:\^?[a-z]+:\]/, "a POSIX class is not supported; list its characters, as in [a-zA-Z]"],
    [/\(\?[a-z-]+[):]/, "flags are not supported; for either case write both, as in [aA]"],
    [/\{,\d+\}/, "a count needs its minimum, as in {0,5}"],
];
/** Python's and Rust's spellings of what JavaScript has too. */
const SPELLINGS = { "(?P<": "(?<", "\\A": "^", "\\Z": "$", "\\z": "$" };
const TOKEN = /\\[pPu]\{[^}]*\}|\\.|\(\?P<|\{\d+(,\d*)?\}|./gsu;
const IS_SET = /^\\[dswp]/i;
/** A fault at an offset of the text that was parsed. */
class Fault extends Error {
    offset;
    constructor(offset, why) {
        super(why);
        this.offset = offset;
    }
}
/**
 * Unicode mode forbids what other engines take for plain characters: escaped punctuation, a lone bracket,
 * and a dash beside a class such as `\w`. Gives each token with a spelling that it allows.
 */
function respelled(source) {
    const tokens = source.match(TOKEN) ?? [];
    let inClass = false;
    return tokens.map((token, at) => {
        const isLone = inClass
            ? token === "-" && [tokens[at - 1], tokens[at + 1]].some((near) => IS_SET.test(near ?? ""))
            : /^[\]{}]$/.test(token);
        const spelling = inClass ? undefined : SPELLINGS[token];
        inClass = inClass ? token !== "]" : token === "[";
        const plain = isLone ? token : /^\\([^a-zA-Z\d])$/u.exec(token)?.[1];
        return [token, plain ? `\\u{${plain.codePointAt(0)?.toString(16)}}` : (spelling ?? token)];
    });
}
function parse(source) {
    try {
        return parser.parsePattern(source, 0, source.length, { unicode: true });
    }
    catch (error) {
        if (error instanceof _eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__/* .RegExpSyntaxError */ .vk)
            return error;
        throw error instanceof RangeError ? new _term_js__WEBPACK_IMPORTED_MODULE_2__/* .TermError */ .PY("its groups are nested too deeply") : error;
    }
}
const unsupported = (node, what) => new Fault(node.start, `${what} ${node.raw} is not supported`);
function charactersOf(node) {
    switch (node.type) {
        case "Character":
            return new _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .Characters */ .PZ([[node.value, node.value]]);
        case "CharacterClassRange":
            return new _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .Characters */ .PZ([[node.min.value, node.max.value]]);
        case "CharacterSet":
            try {
                return (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .charactersMatching */ .cm)(node.raw);
            }
            catch {
                throw unsupported(node, "in this version of Node, the property");
            }
        case "CharacterClass": {
            const set = new _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .Characters */ .PZ(node.elements.flatMap((element) => charactersOf(element).ranges));
            return node.negate ? set.complement() : set;
        }
        default:
            throw unsupported(node, "the construct");
    }
}
const termOfAll = (alternatives) => (0,_term_js__WEBPACK_IMPORTED_MODULE_2__/* .choice */ .Yq)(alternatives.map(({ elements }) => (0,_term_js__WEBPACK_IMPORTED_MODULE_2__/* .sequence */ .K2)(elements.map(termOf))));
function termOf(node) {
    switch (node.type) {
        case "Group":
        case "CapturingGroup":
            return termOfAll(node.alternatives);
        case "Quantifier":
            return { kind: "repeat", item: termOf(node.element), min: node.min, max: node.max };
        case "Backreference":
            throw unsupported(node, "the backreference");
        case "Assertion":
            if (node.kind === "word")
                return { kind: "boundary", negate: node.negate };
            if (node.kind !== "lookahead" && node.kind !== "lookbehind")
                return { kind: node.kind };
            return { kind: node.kind, negate: node.negate, body: termOfAll(node.alternatives) };
        default:
            return { kind: "character", set: charactersOf(node) };
    }
}
/** Reads a JavaScript regular expression that has no flags but `u`. */
function readRegex(source) {
    const errorAt = (offset, why) => new _term_js__WEBPACK_IMPORTED_MODULE_2__/* .TermError */ .PY(`at character ${Math.min(offset + 1, source.length)}, ${why}`);
    let pattern = parse(source);
    let tokens = [];
    if (pattern instanceof _eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__/* .RegExpSyntaxError */ .vk) {
        for (const [syntax, advice] of FOREIGN)
            if (syntax.test(source))
                throw errorAt(source.search(syntax), advice);
        tokens = respelled(source);
        pattern = parse(tokens.map(([, allowed]) => allowed).join(""));
    }
    try {
        if (!(pattern instanceof _eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__/* .RegExpSyntaxError */ .vk))
            return termOfAll(pattern.alternatives);
        const why = pattern.message.slice(pattern.message.lastIndexOf(": ") + 2);
        throw new Fault(pattern.index, why.charAt(0).toLowerCase() + why.slice(1));
    }
    catch (error) {
        if (!(error instanceof Fault))
            throw error;
        let [end, offset] = [0, error.offset];
        for (const [written, allowed] of tokens) {
            end += allowed.length;
            if (end <= error.offset)
                offset += written.length - allowed.length;
        }
        throw errorAt(offset, error.message);
    }
}


/***/ }),

/***/ 5771:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K2: () => (/* binding */ sequence),
/* harmony export */   PY: () => (/* binding */ TermError),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   hm: () => (/* binding */ ANY_TEXT),
/* harmony export */   wg: () => (/* binding */ EMPTY)
/* harmony export */ });
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5477);

const EMPTY = { kind: "sequence", items: [] };
const ANY_TEXT = {
    kind: "repeat",
    item: { kind: "character", set: _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_CHARACTER */ .J },
    min: 0,
    max: Infinity,
};
const sequence = (items) => items.length === 1 ? items[0] : { kind: "sequence", items };
const choice = (options) => options.length === 1 ? options[0] : { kind: "choice", options };
/** A pattern or grammar that cannot be used. The message is a phrase to put after its name. */
class TermError extends Error {
}


/***/ })

};
