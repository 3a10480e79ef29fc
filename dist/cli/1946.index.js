export const id = 1946;
export const ids = [1946];
export const modules = {

/***/ 1946:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readAbnf: () => (/* binding */ readAbnf)
/* harmony export */ });
/* harmony import */ var abnf__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5470);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9479);
/* harmony import */ var _model_nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1832);
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5477);
/* harmony import */ var _term_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5771);





/** The rules that RFC 5234 lets every grammar use. */
const CORE_RULES = `
ALPHA = %x41-5A / %x61-7A
BIT = %x30-31
CHAR = %x01-7F
CR = %x0D
CRLF = CR LF
CTL = %x00-1F / %x7F
DIGIT = %x30-39
DQUOTE = %x22
HEXDIG = %x30-39 / %x41-46 / %x61-66
HTAB = %x09
LF = %x0A
LWSP = *(WSP / CRLF WSP)
OCTET = %x00-FF
SP = %x20
VCHAR = %x21-7E
WSP = SP / HTAB
`;
const MAX_NAMED = 5;
const errorAt = ({ start }, why) => new _term_js__WEBPACK_IMPORTED_MODULE_4__/* .TermError */ .PY(`on line ${start.line}, ${why}`);
function parse(text) {
    // The parser allows only ASCII in a comment, and takes a rule that is indented, as in an RFC, for more of
    // the one above. No edit moves a line.
    const bare = text
        .replace(/"[^"\r\n]*"|<[^>\r\n]*>|;[^\r\n]*/g, (token) => (token.startsWith(";") ? ";" : token))
        .replace(/^[ \t]+(?=[a-z][a-z\d-]*[\s;]*:{0,2}=)/gim, "")
        // It also wants a rule's = on the line of its name.
        .replace(/^([a-z][a-z\d-]*)([\s;]*)(:{0,2}=\/?)/gim, "$1 $3$2");
    try {
        return (0,abnf__WEBPACK_IMPORTED_MODULE_0__/* .parseString */ .$l)(`${bare}\n`, "", false);
    }
    catch (error) {
        const { location, found } = error;
        if (!location)
            throw new _term_js__WEBPACK_IMPORTED_MODULE_4__/* .TermError */ .PY((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
        if (found === undefined || found === null)
            throw errorAt(location, (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).replace(/^Error: |\n.*/gs, ""));
        throw errorAt(location, `${/[\r\n]/.test(found) ? "the end of the line" : JSON.stringify(found)} is not valid ABNF here`);
    }
}
function literal(text, anyCase) {
    const setOf = (character) => anyCase
        ? _characters_js__WEBPACK_IMPORTED_MODULE_3__/* .Characters */ .PZ.of(character.toLowerCase() + character.toUpperCase(), character)
        : _characters_js__WEBPACK_IMPORTED_MODULE_3__/* .Characters */ .PZ.of(character);
    return (0,_term_js__WEBPACK_IMPORTED_MODULE_4__/* .sequence */ .K2)(Array.from(text, (character) => ({ kind: "character", set: setOf(character) })));
}
/** The names of the rules that an element refers to, in upper case. */
function usesOf(element) {
    switch (element.type) {
        case "alternation":
            return element.alts.flatMap(usesOf);
        case "concatenation":
            return element.elements.flatMap(usesOf);
        case "group":
            return usesOf(element.alt);
        case "repetition":
            return usesOf(element.el);
        default:
            return element.type === "ruleref" ? [element.name.toUpperCase()] : [];
    }
}
/** A standard often gives the parts first and the whole last, and drawing a part would test little. */
function requireAllUsed({ defs }, first, core, file) {
    const uses = new Map(Object.entries(defs).map(([name, { def }]) => [name, usesOf(def)]));
    const reachOf = (start) => {
        const reached = new Set([start]);
        for (const name of reached)
            for (const used of uses.get(name) ?? [])
                reached.add(used);
        return reached;
    };
    const reached = reachOf(first);
    const unused = [...uses.keys()].filter((name) => !reached.has(name) && !(name in core.defs));
    if (unused.length === 0)
        return;
    const widest = [first, ...unused].reduce((a, b) => (reachOf(b).size > reachOf(a).size ? b : a));
    const spelled = (name) => defs[name]?.name ?? name;
    const list = unused.slice(0, MAX_NAMED).map(spelled).join(", ") + (unused.length > MAX_NAMED ? ", ..." : "");
    throw new _term_js__WEBPACK_IMPORTED_MODULE_4__/* .TermError */ .PY(`its first rule, ${spelled(first)}, does not use the others (${list}). Name the rule to draw from, as in ${file}:${spelled(widest)}`);
}
/** Reads one rule of an ABNF grammar (RFC 5234 and 7405), with those that it uses. By default that is the first. */
function readAbnf(text, file, start) {
    const [grammar, core] = [parse(text), parse(CORE_RULES)];
    const { defs, first } = grammar;
    if (first === null)
        throw new _term_js__WEBPACK_IMPORTED_MODULE_4__/* .TermError */ .PY("it has no rule. Write one such as: number = 1*DIGIT");
    const definitions = new Map(Object.entries({ ...core.defs, ...defs }));
    const rules = new Map();
    function ruleNamed(name) {
        const known = rules.get(name);
        const definition = definitions.get(name);
        if (known || !definition)
            return known;
        const rule = { kind: "rule", body: _term_js__WEBPACK_IMPORTED_MODULE_4__/* .EMPTY */ .wg };
        rules.set(name, rule);
        rule.body = termOf(definition.def);
        return rule;
    }
    function termOf(element) {
        switch (element.type) {
            case "alternation":
                return (0,_term_js__WEBPACK_IMPORTED_MODULE_4__/* .choice */ .Yq)(element.alts.map(termOf));
            case "concatenation":
                return (0,_term_js__WEBPACK_IMPORTED_MODULE_4__/* .sequence */ .K2)(element.elements.map(termOf));
            case "group":
                return termOf(element.alt);
            case "repetition": {
                const { type, min, max } = element.rep;
                if (type === "hash_repeat") {
                    throw errorAt(element.loc, 'the list form # is not supported; write item *("," item)');
                }
                // RFC 3986 writes "nothing" as 0<pchar>.
                return max === 0 ? _term_js__WEBPACK_IMPORTED_MODULE_4__/* .EMPTY */ .wg : { kind: "repeat", item: termOf(element.el), min, max: max ?? Infinity };
            }
            case "range":
                return { kind: "character", set: new _characters_js__WEBPACK_IMPORTED_MODULE_3__/* .Characters */ .PZ([[element.first, element.last]]) };
            case "ruleref": {
                const rule = ruleNamed(element.name.toUpperCase());
                if (!rule)
                    throw errorAt(element.loc, `the rule ${element.name} is used but not defined`);
                return rule;
            }
            case "prose":
                throw errorAt(element.loc, `the prose <${element.str}> is not supported; write it as a rule`);
            default:
                return literal(element.str, element.type === "caseInsensitveString");
        }
    }
    const rule = ruleNamed(start?.toUpperCase() ?? first);
    if (start === undefined)
        requireAllUsed(grammar, first, core, file);
    if (rule)
        return rule;
    const names = Object.values(defs).map(({ name }) => name);
    throw new _term_js__WEBPACK_IMPORTED_MODULE_4__/* .TermError */ .PY(`it has no rule ${start}. Did you mean ${(0,_model_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .p)(start, names)}?`);
}


/***/ }),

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
