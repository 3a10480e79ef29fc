/** Drawers for a number or a string that has to meet all of some nodes. */
import { JsonNumber } from "../../json/value.js";
import type { Drawer } from "../drawing.js";
import { allLimits } from "../values/exact.js";
import { decimalDrawer, integerDrawer, realDrawer } from "../values/numbers.js";
import { drawString } from "../values/strings.js";
import { drawInSpan } from "../values/timeline.js";
import type { Node, Pattern } from "./node.js";

/** The least and the most that all of the nodes allow. */
export function countsOf(nodes: readonly Node[], what: "Length" | "Items" | "Properties"): [number, number] {
  return [
    Math.max(0, ...nodes.map(({ counts }) => counts[`min${what}`] ?? 0)),
    Math.min(...nodes.map(({ counts }) => counts[`max${what}`] ?? Infinity)),
  ];
}

export function numberDrawer(nodes: readonly Node[], integer: boolean): Drawer {
  const limits = allLimits(nodes.map((node) => node.limits));
  const draw = integer
    ? integerDrawer(limits)
    : realDrawer(
        limits,
        nodes.some((node) => node.float),
      );
  return (drawing) => {
    const text = draw(drawing);
    return text === undefined ? undefined : new JsonNumber(text);
  };
}

/** With several formats and patterns, it draws from one of them, and may miss the others. */
export function stringDrawer(nodes: readonly Node[]): Drawer {
  const [min, max] = countsOf(nodes, "Length");
  if (min > max) return () => undefined;
  const decimals = nodes.flatMap((node) => node.decimal ?? []);
  const drawers: Drawer[] = decimals.length > 0 ? [decimalDrawer(allLimits(decimals))] : [];
  for (const { format, span, pattern } of nodes) {
    if (format && span)
      drawers.push((drawing) => drawInSpan(drawing, span.timeline, span, format.draw(drawing) as string));
    else if (format) drawers.push(format.draw);
    if (!pattern) continue;
    const [atStart, atEnd] = [pattern.source.startsWith("^"), pattern.source.endsWith("$")];
    drawers.push((drawing) => {
      // A pattern that is not anchored may have anything around it, and may need that to be long enough.
      if ((atStart && atEnd) || drawing.random.oneIn(2)) return pattern.deriver.draw(drawing, min, max);
      const text = pattern.deriver.draw(drawing, 0, max);
      if (text === undefined) return undefined;
      const { length } = [...text];
      const more = drawString(drawing, Math.max(0, min - length), Math.max(0, max - length));
      return atStart || (!atEnd && drawing.random.oneIn(2)) ? text + more : more + text;
    });
  }
  const patterns = nodes.flatMap(({ pattern }) => pattern ?? []);
  if (patterns.length > 1) {
    // One text for each, in a row, meets a start, an end and what must be in between.
    const place = ({ source }: Pattern): number =>
      Number(source.endsWith("$")) - Number(source.startsWith("^"));
    patterns.sort((a, b) => place(a) - place(b));
    drawers.push((drawing) => patterns.map(({ deriver }) => deriver.draw(drawing, 0, max)).join(""));
  }
  if (drawers.length === 0) return (drawing) => drawString(drawing, min, max);
  return (drawing) => drawing.random.pick(drawers)(drawing);
}
