/**
 * Draws values for nodes. A value usually has to meet several at once, through `allOf`, `$ref` and the
 * branches taken, so a drawer is built for a set of nodes, when it is first needed. What cannot be built in,
 * such as `not`, is met by drawing again until the validator agrees.
 */
import { childrenOf, type Json, JsonObject } from "../../json/value.js";
import type { Drawer, Drawing } from "../drawing.js";
import { NO_LIMITS } from "../values/exact.js";
import { arrayDrawer, objectDrawer } from "./containers.js";
import { leastDepths } from "./depths.js";
import { type Node, TYPES, withReferences } from "./node.js";
import { numberDrawer, stringDrawer } from "./scalars.js";
import type { Validator } from "./validate.js";

const ATTEMPTS = 10;
/** Past this depth a value takes its smallest form, and past twice this it is given up. */
const DEEP = 24;
/** How far past its fuel a draw may go, for what is required and for attempts that miss. */
const OVERDRAFT = 250_000;
/** Choices multiply, so a long run would never stop meeting new sets of nodes. */
const MAX_KEPT = 20_000;
const MAX_CHOICES = 500;

/** The ways to go at one branching: for each, the nodes that the value must then meet too. */
interface Branching {
  readonly id: string;
  readonly options: readonly (readonly Node[])[];
}

export function choicesOf({ id, many }: Node): Branching[] {
  return [many.anyOf, many.oneOf].flatMap((options, i) =>
    options ? [{ id: `${id}.${i}`, options: options.map((option) => [option]) }] : [],
  );
}

/** A branching that the value itself decides: by meeting a schema, or by having a key. */
interface Condition extends Branching {
  readonly test: Node | string;
  readonly options: readonly [met: Node[], otherwise: Node[]];
}

export function conditionsOf({ id, one, dependentSchemas }: Node): Condition[] {
  const present = (...nodes: (Node | undefined)[]): Node[] => nodes.filter((node) => node !== undefined);
  const all = Array.from(
    dependentSchemas ?? [],
    ([test, schema]): Condition => ({ id: `${id}:${test}`, test, options: [[schema], []] }),
  );
  if (one.if)
    all.push({ id: `${id}?`, test: one.if, options: [present(one.if, one.then), present(one.else)] });
  return all;
}

/** Whether a value that was drawn for the node can still miss it. */
const isLoose = ({ one, many, pattern, format, decimal, dependentRequired }: Node): boolean =>
  Boolean(
    one.not ||
      one.contains ||
      one.propertyNames ||
      many.oneOf ||
      pattern ||
      format ||
      decimal ||
      dependentRequired,
  );

/** Whether every value that is drawn for these nodes meets them. It holds for most that types give. */
export const areExact = (nodes: readonly Node[]): boolean =>
  nodes.every(
    (node) =>
      !isLoose(node) &&
      !(node.one.if || node.one.unevaluatedItems || node.one.unevaluatedProperties) &&
      !(node.dependentSchemas || node.patternProperties || node.many.allOf || node.span) &&
      // A float may round to a bound that it must not touch.
      (!node.float || node.limits === NO_LIMITS),
  );

/** The types that a node's keywords are about. With no `type`, values of other types pass but test little. */
function impliedTypes(node: Node): string[] {
  const { one, counts } = node;
  const counted = (what: string): boolean => Object.keys(counts).some((keyword) => keyword.endsWith(what));
  const object = node.properties || node.required || node.patternProperties || one.additionalProperties;
  return [
    (node.limits !== NO_LIMITS || node.float) && "number",
    (node.pattern || node.format || node.decimal || counted("Length")) && "string",
    (node.prefixItems || node.uniqueItems || one.items || one.contains || counted("Items")) && "array",
    (object || one.propertyNames || counted("Properties")) && "object",
  ].filter((type) => typeof type === "string");
}

export function typesOf(nodes: readonly Node[]): string[] {
  const allows = ({ types }: Node, type: string): boolean =>
    !types || types.includes(type) || (type === "integer" && types.includes("number"));
  const allowed = TYPES.filter((type) => nodes.every((node) => allows(node, type)));
  const implied = nodes.some((node) => node.types) ? [] : nodes.flatMap(impliedTypes);
  const types = implied.length > 0 ? allowed.filter((type) => implied.includes(type)) : allowed;
  return nodes.some((node) => node.float) ? types.filter((type) => type !== "integer") : types;
}

const sizeOf = (value: Json): number =>
  childrenOf(value).reduce((size: number, child) => size + sizeOf(child), 1);

export class SchemaDrawers {
  private readonly drawers = new Map<string, Drawer>();
  private readonly built = new Map<string, Drawer>();
  private readonly depths: ReadonlyMap<Node, number>;
  private depth = 0;
  /** The places for which a value was needed and none was found, innermost first. For the error message. */
  readonly misses = new Set<Node>();

  constructor(
    nodes: readonly Node[],
    private readonly validator: Validator,
  ) {
    this.depths = leastDepths(nodes);
  }

  /** The drawer of a whole value, or of an item or property. */
  readonly part = (nodes: readonly Node[]): Drawer => {
    const key = nodes.map((node) => node.id).join();
    let drawer = this.drawers.get(key);
    if (!drawer) {
      let build: Drawer | undefined;
      drawer = (drawing) => {
        if (--drawing.fuel < -OVERDRAFT || this.depth > 2 * DEEP) return undefined;
        if (this.depth > DEEP) drawing.fuel = Math.min(0, drawing.fuel);
        const earlier = drawing.fuel > 0 ? drawing.echo<Json>(key) : undefined;
        if (earlier !== undefined) {
          drawing.fuel -= sizeOf(earlier);
          return earlier;
        }
        build ??= this.build(nodes, []);
        this.depth++;
        const value = build(drawing);
        this.depth--;
        if (value !== undefined) return drawing.remember(key, value);
        if (nodes[0] && !nodes[0].never) this.misses.add(nodes[0]);
        return undefined;
      };
      this.drawers.set(key, drawer);
    }
    return drawer;
  };

  private meets(nodes: readonly Node[], value: Json): boolean {
    return this.validator.objection(nodes, value) === undefined;
  }

  /** `taken` names the choices whose option is among the nodes already. A `rough` drawer does not check its values. */
  private build(given: readonly Node[], taken: readonly string[], rough: boolean = false): Drawer {
    const nodes = withReferences(given);
    if (nodes.some((node) => node.never)) return () => undefined;
    const meets = (value: Json): boolean => this.meets(given, value);

    const listed = nodes.find((node) => node.values)?.values?.filter(meets);
    if (listed) return ({ random }) => (listed.length > 0 ? random.pick(listed) : undefined);

    const closed = new Set(taken);
    const choices = nodes.flatMap(choicesOf);
    if (choices.length > MAX_CHOICES)
      throw (nodes[0] as Node).part.error(`more than the limit of ${MAX_CHOICES} choices apply to one value`);
    const open = choices.find(({ id }) => !closed.has(id));
    const conditions = open || rough ? [] : nodes.flatMap(conditionsOf);
    let draw: Drawer;
    if (open) draw = this.branch(given, taken, open, rough);
    else draw = conditions.length > 0 ? this.conditional(given, taken, conditions) : this.typed(nodes);
    if (rough || (taken.length > 0 && open)) return draw;
    const suggested = nodes.flatMap((node) => node.suggestions).filter(meets);
    const checked = !open && conditions.length === 0 && nodes.some(isLoose);
    return (drawing) => {
      if (suggested.length > 0 && drawing.random.oneIn(6)) return drawing.random.pick(suggested);
      if (!checked) return draw(drawing);
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const value = draw(drawing);
        if (value === undefined || meets(value)) return value;
      }
      return undefined;
    };
  }

  /** Builds a drawer when it is first needed, and keeps it while there is room. */
  private kept(given: readonly Node[], taken: readonly string[], rough: boolean): Drawer {
    const key = `${given.map(({ id }) => id)}/${taken}/${rough}`;
    return (drawing) => {
      // Going back over many choices costs more than a part does.
      drawing.fuel -= drawing.fuel > 0 ? 1 : 1 + taken.length;
      if (drawing.fuel < -OVERDRAFT) return undefined;
      let drawer = this.built.get(key);
      if (!drawer) {
        if (this.built.size >= MAX_KEPT) this.built.clear();
        drawer = this.build(given, taken, rough);
        this.built.set(key, drawer);
      }
      return drawer(drawing);
    };
  }

  private branch(
    given: readonly Node[],
    taken: readonly string[],
    { id, options }: Branching,
    rough: boolean,
  ): Drawer {
    return anyOf(
      options.map((option) => ({
        draw: this.kept([...given, ...option], [...taken, id], rough),
        depth: Math.max(0, ...option.map((node) => this.depths.get(node) ?? 0)),
        rare: option[0]?.types?.join() === "null",
      })),
    );
  }

  /**
   * Of many conditions, few can hold at once, so a side for each cannot be chosen by chance. This aims at one,
   * sees which sides the value has fallen on, and draws again with what those ask for.
   */
  private conditional(
    given: readonly Node[],
    taken: readonly string[],
    conditions: readonly Condition[],
  ): Drawer {
    return (drawing) => {
      let sides: readonly Node[] | undefined;
      for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
        sides ??= drawing.random.pick(conditions).options[drawing.random.oneIn(3) ? 1 : 0];
        const value = this.kept([...given, ...sides], taken, true)(drawing);
        if (value !== undefined && this.meets(given, value)) return value;
        sides = value === undefined || attempt % 4 === 0 ? undefined : this.sidesOf(conditions, value);
      }
      return undefined;
    };
  }

  private sidesOf(conditions: readonly Condition[], value: Json): Node[] {
    return conditions.flatMap(({ test, options: [met, otherwise] }) => {
      const holds =
        typeof test === "string"
          ? value instanceof JsonObject && value.get(test) !== undefined
          : this.meets([test], value);
      const side = holds ? met : otherwise;
      return [...side, ...this.sidesOf(withReferences(side).flatMap(conditionsOf), value)];
    });
  }

  private typed(nodes: readonly Node[]): Drawer {
    const drawerOf = (type: string): Drawer => {
      if (type === "null") return () => null;
      if (type === "boolean") return ({ random }) => random.oneIn(2);
      if (type === "string") return stringDrawer(nodes);
      if (type === "array") return arrayDrawer(nodes, this.part);
      return type === "object" ? objectDrawer(nodes, this.part) : numberDrawer(nodes, type === "integer");
    };
    const types = typesOf(nodes);
    const depthOf = (type: string): number => (type === "array" || type === "object" ? 1 : 0);
    return anyOf(
      types.map((type) => ({ draw: drawerOf(type), depth: depthOf(type), rare: type === "null" })),
    );
  }
}

interface Option {
  readonly draw: Drawer;
  readonly depth: number;
  /** Null is one value, and would take as many draws as all the values of another type. */
  readonly rare: boolean;
}

/** Draws from one of the options, and from the others in turn if that gives nothing. */
function anyOf(all: readonly Option[]): Drawer {
  if (all.length <= 1) return all[0]?.draw ?? (() => undefined);
  const finite = all.filter(({ depth }) => depth < Infinity);
  const options = (finite.length > 0 ? finite : all).toSorted((a, b) => a.depth - b.depth);
  const shallowest = options.filter(({ depth }) => depth === options[0]?.depth).length;
  return (drawing: Drawing) => {
    let start = drawing.random.below(drawing.fuel > 0 ? options.length : shallowest);
    if (options[start]?.rare && drawing.fuel > 0) start = drawing.random.below(options.length);
    for (let i = 0; i < options.length; i++) {
      const value = (options[(start + i) % options.length] as Option).draw(drawing);
      if (value !== undefined) return value;
    }
    return undefined;
  };
}
