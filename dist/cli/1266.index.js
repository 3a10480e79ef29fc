export const id = 1266;
export const ids = [1266];
export const modules = {

/***/ 2517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ recordedDomain)
/* harmony export */ });
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8980);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6826);
/* harmony import */ var _domain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4213);
/* harmony import */ var _drawing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(175);
/* harmony import */ var _json_schema_space_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6196);
/* harmony import */ var _samples_crossing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2677);
/* harmony import */ var _samples_outline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8163);
/* harmony import */ var _samples_variations_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1303);
/**
 * The domain of recorded calls. Each is an object of arguments by name, and an argument may be whatever the
 * calls or its type show that it can be. Keys that start with `$` hold the names in a recipe, which stay.
 */








/** The recipes in a value, each without its data. The position of an item counts as data. */
function* recipesIn(value) {
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isArray */ .cy)(value))
        for (const item of value)
            yield* recipesIn(item);
    if (!(value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonObject */ .Y5))
        return;
    if (value.members.some(([key]) => key.startsWith("$"))) {
        const parts = value.members.filter(([key]) => key !== "then");
        const isName = (key, part) => key.startsWith("$") && !(part instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonNumber */ .WP);
        yield parts.map(([key, part]) => (isName(key, part) ? key + (0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(part) : key)).join();
    }
    for (const [, part] of value.members)
        yield* recipesIn(part);
}
function recordedDomain({ calls, parameters, constants, countsBooleans }) {
    const outlines = new Map();
    for (const [name, value] of calls.flatMap(({ members }) => members)) {
        if (!outlines.has(name))
            outlines.set(name, new _samples_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .Outline */ .R(false));
        outlines.get(name)?.add(value);
    }
    const recipes = new Set(calls.flatMap((call) => [...recipesIn(call)]));
    const types = new Map(parameters.flatMap(({ name, schema }) => (schema ? [[name, (0,_json_schema_space_js__WEBPACK_IMPORTED_MODULE_3__.typeSpace)(schema)]] : [])));
    const needed = parameters.flatMap(({ name, mayGo }) => !mayGo && (outlines.get(name)?.count ?? 0) === calls.length ? name : []);
    const fits = (name, value) => {
        const asTyped = (each) => types.has(name) && !types.get(name)?.objection(each);
        const isCounted = countsBooleans === true && typeof value === "boolean";
        return (outlines.get(name)?.fits(value) ||
            asTyped(value) ||
            (isCounted && asTyped(new _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonNumber */ .WP(String(Number(value))))));
    };
    const contains = (input) => input instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonObject */ .Y5 &&
        needed.every((name) => input.get(name) !== undefined) &&
        input.members.every(([name, value]) => fits(name, value)) &&
        [...recipesIn(input)].every((recipe) => recipes.has(recipe));
    /** The call with a new value, or none, for each parameter that has a type. */
    const typedLike = (call, drawing) => {
        const drawn = [...types].flatMap(([name, { draw }]) => {
            const value = !needed.includes(name) && drawing.random.oneIn(3) ? undefined : draw(drawing);
            if (countsBooleans && value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonNumber */ .WP && drawing.extreme && drawing.random.oneIn(3))
                return [[name, drawing.random.oneIn(2)]];
            return value === undefined ? [] : [[name, value]];
        });
        const isKept = (name) => !types.has(name) && (needed.includes(name) || !drawing.random.oneIn(4));
        return new _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonObject */ .Y5([...call.members.filter(([name]) => isKept(name)), ...drawn]);
    };
    // A rare option then comes up as often as the usual one.
    const choices = [...outlines.keys()].map((name) => {
        const values = calls.map((call) => call.get(name)).filter((value) => value !== undefined);
        return [name, (0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .distinct */ .dM)(values)];
    });
    const variations = new _samples_variations_js__WEBPACK_IMPORTED_MODULE_5__/* .SampleVariations */ .$(calls, { words: (0,_domain_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(constants) }, contains);
    const drawOnce = (drawing) => {
        const { random, extreme } = drawing;
        // The first ten then come up as often as the ninety after them.
        const rank = Math.floor((calls.length + 1) ** random.fraction()) - 1;
        let input = calls[random.oneIn(4) ? random.below(calls.length) : rank];
        if (!input)
            return typedLike(new _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonObject */ .Y5([]), drawing);
        const way = random.below(3);
        if (way === 0) {
            const mixed = new _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonObject */ .Y5(choices.map(([name, values]) => [name, random.pick(values)]));
            input = (0,_samples_crossing_js__WEBPACK_IMPORTED_MODULE_7__/* .crossed */ .G)(input, random.oneIn(4) ? random.pick(calls) : mixed, random);
        }
        if (way === 1)
            input = (0,_samples_crossing_js__WEBPACK_IMPORTED_MODULE_7__/* .crossed */ .G)(input, typedLike(input, drawing), random);
        const changes = way === 2 || random.oneIn(2) ? random.small(6) : 0;
        return variations.of(input, String(random.fraction()), { changes, extreme });
    };
    const known = (0,_domain_js__WEBPACK_IMPORTED_MODULE_1__/* .constantsOf */ .Lg)(constants);
    const [fallback = drawOnce(new _drawing_js__WEBPACK_IMPORTED_MODULE_2__/* .Drawing */ .H(0n, 0, 0, known))] = calls;
    return {
        samples: calls,
        contains,
        drawsInside: calls.length > 0,
        draw: (0,_domain_js__WEBPACK_IMPORTED_MODULE_1__/* .drawnInside */ .TC)(calls, drawOnce, contains, known, [fallback]),
    };
}


/***/ }),

/***/ 1266:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mW: () => (/* binding */ sequenceDomain),
  ig: () => (/* binding */ spaceOfDomain),
  A4: () => (/* binding */ spaceOfValues)
});

// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(8980);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/model/sequence.ts
var model_sequence = __webpack_require__(2289);
// EXTERNAL MODULE: ./core/domain/domain.ts
var domain = __webpack_require__(4213);
// EXTERNAL MODULE: ./core/domain/drawing.ts
var drawing = __webpack_require__(175);
// EXTERNAL MODULE: ./core/domain/random.ts
var random = __webpack_require__(3190);
// EXTERNAL MODULE: ./core/domain/recorded.ts
var recorded = __webpack_require__(2517);
// EXTERNAL MODULE: ./core/json/pointer.ts
var pointer = __webpack_require__(7026);
// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(599);
;// CONCATENATED MODULE: ./core/domain/sequences/operations.ts
/** What a sequence may hold: which calls are valid, and how an edited sequence is made valid again. */






/** Holds the place of a reference within an argument, so that the rest of the argument can be checked. */
function standIn(space, place) {
    let { declared } = space;
    for (const step of (0,pointer/* parsePointer */.vp)(place) ?? [])
        declared = step === "*" ? declared?.item?.(0) : declared?.member?.(step);
    return declared && (0,drawing/* drawWith */.h)(new random/* Random */.o(place), declared.draw);
}
function fitsArgument({ space, admits }, value) {
    if ((0,model_sequence/* referenceIn */.h8)(value))
        return true;
    if (admits)
        return admits(value);
    const plain = space && (0,model_sequence/* withReferences */.nW)(value, (_, place) => standIn(space, place));
    return plain !== undefined && space?.objection(plain) === undefined;
}
function fitsArguments(parameters, args) {
    return (parameters.every(({ name, required }) => !required || args.get(name) !== undefined) &&
        args.members.every(([key, value]) => {
            const parameter = parameters.find(({ name }) => name === key);
            return parameter !== undefined && fitsArgument(parameter, value);
        }));
}
class Operations {
    byName;
    /** An edited sequence shares nearly all of its calls with one that has been checked. */
    fitting = new WeakMap();
    constructor(all) {
        this.byName = new Map(all.map((operation) => [operation.name, operation]));
    }
    allow(calls) {
        return calls.every(({ method, args }, at) => {
            const operation = this.byName.get(method);
            if (!operation)
                return false;
            const isLinked = (reference, place) => reference.call < at && this.links(method, place, reference, calls[reference.call]) ? null : undefined;
            if ((0,model_sequence/* withReferences */.nW)(args, isLinked) === undefined)
                return false;
            if (this.fitting.get(args) !== operation && !fitsArguments(operation.parameters, args))
                return false;
            this.fitting.set(args, operation);
            return true;
        });
    }
    /**
     * After an edit has moved or removed calls, each reference follows its call. If that is gone, it takes
     * the nearest earlier call that will do, and with none its own call goes too.
     */
    mend(before, after) {
        const [old, edited] = [before, after].map((each) => each instanceof json_value/* JsonObject */.Y5 && each.get("calls"));
        if (!(0,json_value/* isArray */.cy)(old) || !(0,model_sequence/* sequenceOf */.nD)(before))
            return after;
        // A part of a sequence may be an input of another kind, such as its constructor's arguments alone.
        if (!(0,json_value/* isArray */.cy)(edited) || !(0,model_sequence/* sequenceOf */.nD)(after))
            return before;
        const [kept, origins, calls] = [[], [], []];
        for (const item of edited) {
            const call = (0,model_sequence/* callIn */.Ao)(item);
            const known = old.includes(item) ? old : edited;
            const args = (0,model_sequence/* withReferences */.nW)(call.args, (reference, place) => {
                const willDo = (earlier) => this.links(call.method, place, reference, earlier);
                const own = origins.lastIndexOf(known[reference.call] ?? null);
                const at = [own, reference.call].find((each) => willDo(calls[each])) ?? calls.findLastIndex(willDo);
                return at < 0 ? undefined : (0,model_sequence/* referenceTo */.Po)(at, reference.pointer);
            });
            if (args === undefined)
                continue;
            const isWhole = item.get("args") !== undefined && (0,equal/* jsonEqual */.Zm)(args, call.args);
            kept.push(isWhole ? item : (0,json_value/* toJson */.aB)({ method: call.method, args }));
            origins.push(item);
            calls.push(call);
        }
        if (kept.length === edited.length && kept.every((item, at) => item === edited[at]))
            return after;
        return new json_value/* JsonObject */.Y5(after.members.map(([key, value]) => [key, key === "calls" ? kept : value]));
    }
    links(method, place, { pointer }, earlier) {
        const { links = [] } = this.byName.get(method) ?? {};
        return links.some((link) => link.place === place && link.from === earlier?.method && link.pointer === pointer);
    }
}

// EXTERNAL MODULE: ./core/domain/numbers.ts
var numbers = __webpack_require__(8375);
;// CONCATENATED MODULE: ./core/domain/sequences/values.ts
/** The arguments of one sequence. Keys from a wide type never meet, so each sequence keeps to its own few values. */




const TRIES = 4;
/** For each argument, so that a long sequence is not one of huge values. */
const FUEL = 12;
class Values {
    drawing;
    /** By parameter's name or by space, the distinct values so far. */
    pools = new Map();
    poolsByName;
    poolSize;
    /** Set if numbers are small and whole, as is an index that is there. */
    largest;
    /** Whether a new text is mostly an earlier one and a letter, as are paths and words with one stem. */
    growsTexts;
    constructor(drawing) {
        this.drawing = drawing;
        const { random } = drawing;
        this.poolsByName = random.oneIn(2);
        this.poolSize = random.pick([2, 3, 4, 5, 7, 12, 1000]);
        this.largest = random.pick([3, 6, 12, 30, 100, undefined, undefined, undefined]);
        this.growsTexts = random.oneIn(4);
    }
    /** Those that a parameter has had, or others like it. */
    earlier(name, space) {
        const key = this.poolsByName ? name : space;
        const pool = this.pools.get(key) ?? [];
        this.pools.set(key, pool);
        return pool;
    }
    /** `isLimit` asks for numbers that a sequence can reach, as it must a capacity. */
    next({ name, space, admits }, isLimit = false) {
        if (!space)
            return undefined;
        const { drawing, largest } = this;
        const { random } = drawing;
        const pool = this.earlier(name, space);
        const fits = (value) => value !== undefined && !(0,model_sequence/* referenceIn */.h8)(value) && space.objection(value) === undefined;
        // However many values there may be, some come again. A few come from any other parameter.
        const again = random.oneIn(10)
            ? random.pick(random.pick([...this.pools.values()]))
            : pool[random.below(this.poolSize)];
        if (fits(again))
            return again;
        const tamed = (leaf) => {
            if (typeof leaf === "string" && this.growsTexts) {
                const stem = random.pick([...pool, ""]);
                return typeof stem === "string" ? stem + random.pick("ab") : leaf;
            }
            if (!(0,numbers/* isNumber */.Et)(leaf))
                return leaf;
            if (isLimit)
                return (0,numbers/* spellLike */.cI)(leaf, 1 + random.below(random.pick([3, 5, 8])));
            return largest === undefined ? leaf : (0,numbers/* spellLike */.cI)(leaf, random.below(largest + 1));
        };
        let value;
        for (let tries = 0; tries < TRIES; tries++) {
            drawing.fuel = FUEL;
            const drawn = space.draw(drawing);
            if (drawn !== undefined && admits?.(drawn) && !fits(drawn))
                return drawn;
            const made = drawn === undefined ? undefined : [(0,pointer/* mapScalars */.ih)(drawn, tamed), drawn].find(fits);
            if (made === undefined)
                continue;
            value = made;
            if (pool.some((each) => (0,equal/* jsonEqual */.Zm)(each, made)))
                continue;
            pool.push(made);
            break;
        }
        return value;
    }
}

;// CONCATENATED MODULE: ./core/domain/sequences/draw.ts
/**
 * Draws one sequence. With the same odds for every call, a queue that is pushed and popped stays nearly
 * empty. So, as in swarm testing, each sequence picks its own operations, and whether their odds
 * change from one phase to the next.
 */





const RARE = 0.08;
/** The value with `part` at a path, if it has that path. In an array, any one position is taken. */
function replaced(value, [step, ...rest], part, random) {
    if (step === undefined)
        return part;
    if ((0,json_value/* isArray */.cy)(value) && value.length > 0) {
        const at = random.below(value.length);
        return value.with(at, replaced(value[at], rest, part, random));
    }
    if (!(value instanceof json_value/* JsonObject */.Y5))
        return value;
    return new json_value/* JsonObject */.Y5(value.members.map(([key, each]) => [key, key === step ? replaced(each, rest, part, random) : each]));
}
function byOdds(odds, random) {
    let left = random.fraction() * odds.reduce((a, b) => a + b);
    for (const [at, each] of odds.entries()) {
        left -= each;
        if (left < 0)
            return at;
    }
    return 0;
}
class SequenceDrawing {
    calls;
    random;
    values;
    linkiness;
    optionalness;
    /** Whether this sequence uses each weak link. */
    uses = new Map();
    /** `calls` is the start that it goes on from. */
    constructor(drawing, calls = []) {
        this.calls = calls;
        const { random } = drawing;
        this.random = random;
        this.values = new Values(drawing);
        this.linkiness = random.pick([0.1, 0.5, 0.9, 1]);
        this.optionalness = random.pick([0, 0.3, 0.6, 1]);
    }
    /** Adds about so many calls. `favourite` is among the operations however few they are. */
    extend(all, count, favourite) {
        const { random, calls } = this;
        const share = random.oneIn(2) ? 1 : random.pick([2, 3, 4, 6]) / all.length;
        const chosen = new Set(all.filter((each) => each === favourite || random.fraction() < share));
        if (chosen.size < 2)
            chosen.add(random.pick(all)).add(random.pick(all));
        const operations = [...chosen];
        const end = calls.length + count;
        const [phases, burstiness] = [random.pick([0, 0, 1, 3]), random.pick([0, 0, 0.03, 0.15])];
        let odds = operations.map(({ weight = 1 }) => weight * random.pick([1, 1, 2]));
        for (let turn = 0; calls.length < end && turn < 2 * count; turn++) {
            if (phases > 0 && (turn === 0 || random.fraction() * count < phases))
                odds = operations.map(({ weight = 1 }) => weight * random.pick([0.1, 1, 1, 3]));
            const operation = operations[byOdds(odds, random)];
            const times = random.fraction() < burstiness ? 1 + random.below(Math.ceil(count / 2)) : 1;
            for (let time = 0; time < times && calls.length < end; time++)
                this.add(operation, all);
        }
    }
    /** Calls it with each value that its one parameter has had, or again and again. That shows all of a cache or a queue. */
    sweep(operation, most) {
        const [first, second] = operation.parameters.filter(({ required }) => required);
        if (second || (first && !first.space))
            return;
        const all = first?.space
            ? this.values.earlier(first.name, first.space).map((value) => new json_value/* JsonObject */.Y5([[first.name, value]]))
            : Array.from({ length: this.random.small(most) }, () => model_sequence/* NO_ARGUMENTS */.Hb);
        for (const args of all.slice(0, most))
            if (fitsArguments(operation.parameters, args))
                this.calls.push({ method: operation.name, args });
    }
    /** Adds one call. If it takes a result that no call has given yet, such a call mostly goes first. */
    add(operation, all = []) {
        const { random, calls } = this;
        const { parameters } = operation;
        const links = operation.links?.filter((link) => this.isUsed(link)) ?? [];
        const needed = links.filter(({ place }) => parameters.some(({ name, required }) => required && (0,pointer/* parsePointer */.vp)(place)?.[0] === name));
        if (needed.length > 0 && !this.referenceFor(needed) && random.fraction() < this.linkiness) {
            const { from } = random.pick(needed);
            const source = all.find(({ name }) => name === from);
            if (source)
                this.add(source, all.filter((each) => each !== source));
        }
        let args = this.argumentsFor(parameters, links);
        if (!args)
            return;
        for (const place of new Set(links.map((link) => link.place))) {
            const path = (0,pointer/* parsePointer */.vp)(place) ?? [];
            const isTaken = path.length > 1 && random.fraction() < this.linkiness;
            const reference = isTaken && this.referenceFor(links.filter((link) => link.place === place));
            if (reference)
                args = replaced(args, path, reference, random);
        }
        calls.push({ method: operation.name, args: args });
    }
    /** Undefined if a required one has no value. */
    argumentsFor(parameters, links = [], areLimits = false) {
        const { random } = this;
        const members = [];
        for (const parameter of parameters) {
            const { name, required, rare, space } = parameter;
            if (!required && random.fraction() >= (rare ? RARE : this.optionalness))
                continue;
            const own = links.filter(({ place }) => (0,pointer/* parsePointer */.vp)(place)?.join("/") === name);
            const reference = !space || random.fraction() < this.linkiness ? this.referenceFor(own) : undefined;
            const value = reference ?? this.values.next(parameter, areLimits);
            if (value !== undefined)
                members.push([name, value]);
            else if (required)
                return undefined;
        }
        return new json_value/* JsonObject */.Y5(members);
    }
    /** Makes the arguments of a call that was not drawn here the ones that later calls may repeat. */
    adopt({ args }, { parameters }) {
        for (const { name, space } of parameters) {
            const value = args.get(name);
            if (space && value !== undefined)
                this.values.earlier(name, space).push(value);
        }
    }
    /** The latest call that fits is the likeliest. */
    referenceFor(links) {
        const { random } = this;
        const all = [];
        for (let at = 0; links.length > 0 && at < this.calls.length; at++)
            for (const { from, pointer } of links)
                if (from === this.calls[at]?.method)
                    all.push([at, pointer]);
        const chosen = random.oneIn(3) ? all.at(-1) : random.pick(all);
        return chosen && (0,model_sequence/* referenceTo */.Po)(...chosen);
    }
    isUsed(link) {
        if (!this.uses.has(link))
            this.uses.set(link, !link.isWeak || this.random.oneIn(4));
        return this.uses.get(link) === true;
    }
}

;// CONCATENATED MODULE: ./core/domain/sequences/sequences.ts
/**
 * The domain of sequences of calls, for a class or a service. A sequence is an ordinary input: the shrinker
 * and the explorer edit it as any JSON, and are only told how to mend its references afterwards.
 */









const LONGEST = 64;
/** Past the gentle first cases of a domain. */
const ANY_CASE = 2 ** 20;
function sequenceDomain(source) {
    const { operations: all, create, samples = [], longest = LONGEST } = source;
    const operations = new Operations(all);
    const focus = all.find(({ name }) => name === source.focus);
    const canCreate = (args) => {
        if (!create || args === undefined)
            return !create && args === undefined;
        if ("draw" in create)
            return create.objection(args) === undefined;
        return args instanceof json_value/* JsonObject */.Y5 && fitsArguments(create, args) && !holdsReference(args);
    };
    const contains = (input) => {
        const sequence = (0,model_sequence/* sequenceOf */.nD)(input);
        return sequence !== undefined && canCreate(sequence.create) && operations.allow(sequence.calls);
    };
    const starts = samples.flatMap((sample) => (contains(sample) && (0,model_sequence/* sequenceOf */.nD)(sample)) || []);
    const drawCreate = (drawing, drawn) => create &&
        ("draw" in create ? create.draw(drawing) : drawn.argumentsFor(create, [], !drawing.random.oneIn(3)));
    const drawOnce = (drawing) => {
        const { random } = drawing;
        const start = random.oneIn(2) ? random.pick(starts) : undefined;
        const head = start?.calls.slice(0, random.oneIn(2) ? undefined : random.below(start.calls.length + 1));
        const drawn = new SequenceDrawing(drawing, head);
        for (const call of head ?? [])
            drawn.adopt(call, all.find(({ name }) => name === call.method));
        const made = start ? start.create : drawCreate(drawing, drawn);
        // Each doubling of the length is as likely as the last, and a few go far beyond.
        const most = drawing.extreme ? 4 * longest : longest;
        const count = Math.round(most ** Math.max(random.fraction(), random.fraction()));
        if (all.length > 0)
            drawn.extend(all, count, focus);
        if (focus)
            drawn.add(focus, all);
        // A slip in one call shows only when a later one asks.
        for (const each of all)
            if (random.below(Math.max(2, all.length / 2)) === 0)
                drawn.sweep(each, Math.ceil(longest / 8));
        return (0,model_sequence/* sequenceJson */.Gf)({ create: made, calls: drawn.calls });
    };
    const drawCall = (drawing) => {
        const drawn = new SequenceDrawing(drawing);
        if (all.length > 0)
            drawn.add(drawing.random.pick(all));
        return drawn.calls[0] && (0,json_value/* toJson */.aB)(drawn.calls[0]);
    };
    const names = all.map(({ name }) => name);
    const method = {
        types: only("string"),
        enumerated: true,
        named: names,
        draw: ({ random }) => random.pick(names),
    };
    const args = argumentsDeclared(all.flatMap(({ parameters }) => parameters));
    const call = record({ method, args }, drawCall, "method");
    const calls = {
        types: only("array"),
        tuple: false,
        item: () => call,
        draw: (drawing) => (0,model_sequence/* sequenceOf */.nD)(drawOnce(drawing))?.calls.map(json_value/* toJson */.aB),
    };
    const made = create && ("draw" in create ? create.declared : argumentsDeclared(create, true));
    const declared = {
        ...record({ ...(create && { new: made }), calls }, drawOnce),
        mend: (before, after) => operations.mend(before, after),
    };
    const empty = (0,model_sequence/* sequenceJson */.Gf)({ create: create && model_sequence/* NO_ARGUMENTS */.Hb, calls: [] });
    const constants = (0,domain/* constantsOf */.Lg)(source.constants);
    const first = [...samples, ...toursOf(all).filter(contains)];
    return {
        samples: first,
        contains,
        declared,
        drawsInside: true,
        draw: (0,domain/* drawnInside */.TC)(first, drawOnce, contains, constants, [empty]),
    };
}
/** For each value of a rare argument, a sequence that gives it to every operation that takes it. */
function toursOf(all) {
    const tours = new Map();
    for (const { name: method, parameters } of all) {
        const needed = parameters.filter(({ required }) => required);
        for (const { name, rare = [] } of parameters)
            for (const value of rare) {
                const key = (0,print/* printJson */.Q2)([name, value]);
                const drawn = (0,drawing/* drawWith */.h)(new random/* Random */.o(key + method), (drawing) => new SequenceDrawing(drawing).argumentsFor(needed));
                if (!(drawn instanceof json_value/* JsonObject */.Y5))
                    continue;
                tours.set(key, [
                    ...(tours.get(key) ?? []),
                    { method, args: new json_value/* JsonObject */.Y5([...drawn.members, [name, value]]) },
                ]);
            }
    }
    return Array.from(tours.values(), (calls) => (0,model_sequence/* sequenceJson */.Gf)({ calls }));
}
const holdsReference = (value) => (0,model_sequence/* withReferences */.nW)(value, () => undefined) === undefined;
const only = (type) => new Set([type]);
function record(members, draw, tag) {
    const layout = { keys: new Set(Object.keys(members)), optional: [], open: false, tag };
    return {
        types: only("object"),
        layout,
        draw,
        member: (key) => (layout.keys.has(key) ? members[key] : undefined),
    };
}
/** Where parameters of one name differ in type, nothing is declared, and the searches go by what they see. */
function argumentsDeclared(parameters, areOfOne = false) {
    const keys = new Set(parameters.map(({ name }) => name));
    const optional = parameters.flatMap(({ name, required }) => (required ? [] : name));
    return {
        types: only("object"),
        layout: { keys, optional, open: false, tag: undefined },
        draw: (drawing) => (areOfOne ? new SequenceDrawing(drawing).argumentsFor(parameters) : undefined),
        member(key) {
            const spaces = new Set(parameters.flatMap(({ name, space }) => (name === key ? [space] : [])));
            return spaces.size === 1 ? [...spaces][0]?.declared : undefined;
        },
    };
}
/** For arguments that have a domain of their own. Its samples come up as often as all the rest. */
function spaceOfDomain(domain) {
    return {
        name: "the inputs",
        declared: domain.declared,
        draw: ({ random, extreme }) => domain.samples.length > 0 && random.oneIn(2)
            ? random.pick(domain.samples)
            : domain.draw(BigInt(random.below(2 ** 32)), domain.samples.length + (extreme ? ANY_CASE : 0)),
        objection: (value) => (domain.contains(value) ? undefined : "it is not like the samples"),
    };
}
/** Values like these, or any that a schema made from a type allows. They may hold recipes. */
function spaceOfValues(values, constants, schema) {
    const boxed = (value) => new json_value/* JsonObject */.Y5([["value", value]]);
    const parameters = [{ name: "value", mayGo: false, schema }];
    const space = spaceOfDomain((0,recorded/* recordedDomain */.b)({ calls: values.map(boxed), parameters, constants }));
    return {
        ...space,
        draw: (drawing) => space.draw(drawing).get("value"),
        objection: (value) => space.objection(boxed(value)),
    };
}


/***/ })

};
