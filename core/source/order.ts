/** When the order of definitions matters. Most can trade places, but not `A = next(ids)` and `B = next(ids)`. */
import { FUNCTION } from "./code.js";
import { type Definition, namesIn } from "./definitions.js";
import type { Source } from "./source.js";
import { type Node, walk } from "./syntax.js";

/** A definition, or a statement between definitions. */
export interface Step {
  /** The same in another version of the file, wherever it stands there. */
  readonly key: string;
  /** Empty for a statement. */
  readonly name: string;
  readonly kind: Definition["kind"];
  readonly line: number;
  /** Whether it calls something as it loads. */
  readonly isActive: boolean;
  /** The names that it reads as it loads. */
  readonly reads: ReadonlySet<string>;
}

const CALL = /^(CallExpression|NewExpression|Decorator|AwaitExpression)$/;
/** These decorators change only what they decorate. */
const LOCAL_DECORATOR =
  /^@(\w+\.)?(property|setter|deleter|(static|class|abstract)method|dataclass|\w*cache\w*)\b/;

const runsLater = ({ type, parent }: Node): boolean =>
  /^(Body|Block)$/.test(type) && (FUNCTION.test(parent?.type ?? "") || parent?.type === "Property");

export function stepsOf({ language, lineAt }: Source, definitions: readonly Definition[]): Step[] {
  const members = definitions.filter(({ kind }) => kind !== "module");
  const stated = new Set(members.map(({ statement }) => statement));
  const blocks = new Set(members.flatMap(({ statement }) => statement.parent ?? []));
  const statements = [...blocks]
    .flatMap(({ children }) => children)
    .filter((node) => node.type.endsWith("Statement") && !stated.has(node) && !language.isInert?.(node))
    .map((node) => ({ name: "", kind: "module" as const, statement: node, nodes: [node] }));
  const seen = new Map<string, number>();
  return [...members, ...statements]
    .sort((a, b) => a.statement.from - b.statement.from)
    .map(({ name, kind, statement, nodes }) => {
      const label = name || statement.text.replace(/\s+/g, "");
      seen.set(label, (seen.get(label) ?? 0) + 1);
      const early = kind === "import" ? [] : [...walk(nodes, (node) => !runsLater(node))];
      return {
        key: `${label} ${seen.get(label)}`,
        name,
        kind,
        line: lineAt(statement.from),
        isActive:
          name === "*" || early.some(({ type, text }) => CALL.test(type) && !LOCAL_DECORATOR.test(text)),
        reads: namesIn(early.filter(({ children }) => children.length === 0)),
      };
    });
}

/**
 * The steps of `after` that have passed another on which they depend, or that depends on them.
 * `usesOf` gives the names that a definition mentions, since a step that calls it reads those too.
 */
export function reordered(
  before: readonly Step[],
  after: readonly Step[],
  usesOf: (name: string) => Iterable<string>,
): Step[] {
  const places = new Map(before.map(({ key }, at) => [key, at]));
  const common = after.filter(({ key }) => places.has(key));
  const place = ({ key }: Step): number => places.get(key) ?? 0;
  const reach = new Map<Step, Set<string>>();
  const reads = (step: Step, { name }: Step): boolean => {
    const names = reach.get(step) ?? new Set(step.reads);
    if (step.isActive && !reach.has(step))
      for (const each of names) for (const used of usesOf(each)) names.add(used);
    reach.set(step, names);
    return names.has(name.split(".")[0] as string) && name !== step.name;
  };
  // A statement may prepare for an import, as `sys.path.insert(...)` does.
  const prepares = (a: Step, b: Step): boolean =>
    a.kind === "module" && /^(module|import|value)$/.test(b.kind);
  const depends = (a: Step, b: Step): boolean =>
    (a.isActive && b.isActive) || prepares(a, b) || prepares(b, a) || reads(a, b) || reads(b, a);
  const moved = new Set<Step>();
  let furthest = -1;
  for (const [at, step] of common.entries()) {
    const passed =
      place(step) < furthest ? common.slice(0, at).filter((each) => place(each) > place(step)) : [];
    for (const other of passed) if (depends(step, other)) moved.add(other).add(step);
    furthest = Math.max(furthest, place(step));
  }
  return [...moved];
}
