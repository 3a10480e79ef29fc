import { printPointer } from "../../json/pointer.js";
import type { Json } from "../../json/value.js";
import type { Space } from "../space.js";
import { declare } from "./declare.js";
import { areExact, SchemaDrawers } from "./draw.js";
import { Part } from "./part.js";
import { SchemaReader, type Use } from "./read.js";
import { Validator } from "./validate.js";

const MAX_NAMED = 20;

/** Schemas that may refer to the same others, and so share their drawers and their validator. */
export class Schemas {
  private readonly reader: SchemaReader;
  private tools?: { readonly validator: Validator; readonly drawers: SchemaDrawers };

  constructor(
    private readonly name: string,
    private readonly use: Use,
  ) {
    this.reader = new SchemaReader(use);
  }

  /** What it returns may be called once every schema has been added. */
  add(schema: Part | { readonly made: Json }, examples: readonly Json[] = []): () => Space {
    const part = "made" in schema ? Part.of(this.name, schema.made) : schema;
    const node = this.reader.read(part, examples);
    return () => {
      if (!this.tools) {
        const validator = new Validator(this.reader.nodes, this.use === "types");
        this.tools = { validator, drawers: new SchemaDrawers(this.reader.nodes, validator) };
      }
      const { validator, drawers } = this.tools;
      return {
        name: this.name,
        draw: drawers.part([node]),
        isExact: this.use === "types" && areExact(this.reader.nodes),
        declared: declare(node, drawers.part),
        objection: (input) => validator.objection([node], input),
        obstacle() {
          const [{ part: missed } = node] = drawers.misses;
          const file = missed.root === part.root ? "" : `${missed.document.name}#`;
          return missed === part ? undefined : file + printPointer(missed.path);
        },
      };
    };
  }

  passesOver(keyword: Part): boolean {
    return this.reader.passedOver.has(keyword);
  }

  /** Names, once each, what Polyform does not know and so does not keep to. */
  get warning(): string | undefined {
    // A slip of the pen matters most.
    const isSlip = (what: string): number => Number(what.endsWith("?)"));
    const all = [...new Set(this.reader.passedOver.values())].sort((a, b) => isSlip(b) - isSlip(a));
    if (all.length === 0) return undefined;
    const more = all.length > MAX_NAMED ? `, and ${all.length - MAX_NAMED} more` : "";
    return `in ${this.name}, inputs are drawn without regard to ${all.slice(0, MAX_NAMED).join(", ")}${more}.`;
  }
}

/** The inputs of a function, from the schema that was made of its types. */
export const typeSpace = (made: Json): Space => new Schemas("the function's types", "types").add({ made })();
