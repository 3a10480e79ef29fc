import type { Json } from "../json/value.js";
import type { Declared } from "./declared.js";
import type { Drawer } from "./drawing.js";

/** What a schema, a regular expression or a grammar declares. */
export interface Space {
  /** For messages: "the schema order.json". */
  readonly name: string;
  /** Aims at the space and may miss it, so `objection` has the last word. */
  readonly draw: Drawer;
  /** Set if `draw` never misses, so that a draw needs no check. */
  readonly isExact?: boolean;
  readonly declared: Declared | undefined;
  /** What the user should know of how the declaration was read. */
  readonly warning?: string;
  /** Why the input is outside the space. Undefined if it is inside. */
  objection(input: Json): string | undefined;
  /** After draws that gave nothing, the part of the declaration that stopped them. */
  obstacle?(): string | undefined;
}
