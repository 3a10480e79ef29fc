/** Describes a schema place by place, for the searches that edit an input instead of drawing it. */
import { type Json, JsonNumber, type JsonType, typeOf } from "../../json/value.js";
import type { Declared } from "../declared.js";
import { isFloat } from "../numbers.js";
import type { Layout } from "../objects.js";
import { hasOtherKeys, isByte, nodesAt, nodesFor, type Parts } from "./containers.js";
import { choicesOf, conditionsOf, typesOf } from "./draw.js";
import { type Node, withReferences } from "./node.js";

/** Choices multiply, and a union of so many forms would say little. */
const MAX_FORMS = 128;

/** One way to meet a schema, with every choice made. */
interface Form {
  readonly nodes: readonly Node[];
  readonly values: readonly Json[] | undefined;
  /** In the schema's words, where `number` means that fractions are allowed. */
  readonly types: readonly string[];
}

const typeName = (value: Json): string =>
  value instanceof JsonNumber && !isFloat(value) ? "integer" : typeOf(value);

function formsOf(choices: readonly (readonly Node[])[]): Form[] | undefined {
  const forms: Form[] = [];
  const queue = choices.map((given) => ({ given, taken: [] as string[] }));
  for (const { given, taken } of queue) {
    if (queue.length > MAX_FORMS) return undefined;
    const nodes = withReferences(given);
    if (nodes.some((node) => node.never)) continue;
    const open = nodes
      .flatMap((node) => [...choicesOf(node), ...conditionsOf(node)])
      .find(({ id }) => !taken.includes(id));
    const values = nodes.find((node) => node.values)?.values;
    if (!open) forms.push({ nodes, values, types: values?.map(typeName) ?? typesOf(nodes) });
    else
      for (const option of open.options)
        queue.push({ given: [...given, ...option], taken: [...taken, open.id] });
  }
  return forms;
}

function namedIn({ nodes, values, types }: Form): readonly Json[] {
  const bounds = nodes.flatMap(({ limits }) => [...limits.lower, ...limits.upper]);
  const reached = bounds.filter(({ exclusive }) => !exclusive).map(({ text }) => new JsonNumber(text));
  return values ?? (types.includes("null") ? [null, ...reached] : reached);
}

function layoutOf({ nodes }: Form): Layout {
  const required = new Set(nodes.flatMap((node) => node.required ?? []));
  const keys = new Set([...nodes.flatMap((node) => [...(node.properties?.keys() ?? [])]), ...required]);
  const optional = [...keys].filter((key) => !required.has(key));
  return { keys, optional, open: hasOtherKeys(nodes), tag: undefined };
}

const prefixOf = ({ nodes }: Form): number =>
  Math.max(0, ...nodes.map((node) => node.prefixItems?.length ?? 0));

export function declare(root: Node, parts: Parts): Declared | undefined {
  const known = new Map<string, Declared | undefined>();

  /** A value meets all the nodes of at least one of the choices. */
  function declaredBy(choices: readonly (readonly Node[])[]): Declared | undefined {
    const key = choices.map((nodes) => nodes.map(({ id }) => id).join()).join("|");
    if (!known.has(key)) {
      const forms = choices.some((nodes) => nodes.length > 0) ? formsOf(choices) : undefined;
      known.set(key, forms && describe(choices, forms));
    }
    return known.get(key);
  }

  function describe(choices: readonly (readonly Node[])[], forms: readonly Form[]): Declared {
    const having = (type: string): Form[] => forms.filter(({ types }) => types.includes(type));
    const [integers, strings, arrays, objects] = [
      having("integer"),
      having("string"),
      having("array"),
      having("object"),
    ];
    const isWhole = having("number").length === 0;
    const isTuple = (form: Form): boolean =>
      prefixOf(form) > 0 && form.nodes.every(({ one }) => !one.items || one.items.never);
    const prefix = Math.max(0, ...arrays.map(prefixOf));
    const items: (Declared | undefined)[] = [];
    return {
      types: new Set(
        forms.flatMap(({ types }) => types.map((type) => type.replace("integer", "number") as JsonType)),
      ),
      integers: isWhole,
      onlyBytes: isWhole && integers.length > 0 && integers.every(({ nodes }) => nodes.some(isByte)),
      floats:
        !isWhole &&
        integers.length === 0 &&
        having("number").every(({ nodes }) => nodes.some(({ float }) => float)),
      enumerated: strings.length > 0 && strings.every(({ values }) => values),
      named: forms.flatMap(namedIn),
      tuple: arrays.length > 0 && arrays.every(isTuple),
      layout: objects.length === 1 ? layoutOf(objects[0] as Form) : undefined,
      draw: (drawing) => parts(drawing.random.pick(choices))(drawing),
      item(index) {
        const at = Math.min(index, prefix);
        items[at] ??= declaredBy(arrays.map(({ nodes }) => nodesAt(nodes, at)));
        return items[at];
      },
      // A variant that says nothing of a key would otherwise let anything stand there.
      member: (key) =>
        declaredBy(objects.map(({ nodes }) => nodesFor(nodes, key)).filter(({ length }) => length > 0)),
    };
  }

  return declaredBy([[root]]);
}
