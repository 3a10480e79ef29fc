import type { Node } from "./node.js";

/**
 * How deeply each node's smallest value is nested, going by what it requires. It is infinite for a node
 * whose every value would have to hold another without end. A draw that must stop takes the shallowest way.
 */
export function leastDepths(nodes: readonly Node[]): ReadonlyMap<Node, number> {
  const depths = new Map(nodes.map((node) => [node, Infinity]));
  const depthOf = (node: Node | undefined): number => (node ? (depths.get(node) as number) : 0);

  function measure(node: Node): number {
    if (node.never) return Infinity;
    const { many, one, counts, prefixItems = [], required = [] } = node;
    const items = [...prefixItems, one.items].slice(0, counts.minItems ?? 0);
    const members = required.map((key) => node.properties?.get(key));
    const ofType = (type: string): number => {
      if (type !== "array" && type !== "object") return 0;
      return (type === "array" ? items : members).reduce(
        (most, child) => Math.max(most, 1 + depthOf(child)),
        0,
      );
    };
    // With no type given, the draw goes by the keywords, though a value of any other type would do as well.
    const own = node.types
      ? Math.min(...node.types.map(ofType))
      : Math.max(ofType("array"), ofType("object"));
    const choices = [many.anyOf, many.oneOf].map((options) =>
      options ? options.reduce((least, option) => Math.min(least, depthOf(option)), Infinity) : 0,
    );
    return (many.allOf ?? []).reduce(
      (most, each) => Math.max(most, depthOf(each)),
      Math.max(own, depthOf(node.ref), ...choices),
    );
  }

  for (let changed = true; changed; ) {
    changed = false;
    for (const node of nodes.toReversed()) {
      const depth = measure(node);
      if (depth >= depthOf(node)) continue;
      depths.set(node, depth);
      changed = true;
    }
  }
  return depths;
}
