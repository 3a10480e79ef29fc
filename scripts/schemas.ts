// Writes the JSON Schemas, from the zod schemas that Polyform itself reads with: `npm run schemas [FOLDER]`.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { configSchema } from "../core/config/schema.js";
import { reportSchema } from "../core/model/report.js";
import { acceptanceSchema, conformanceCaseSchema, counterexampleSchema } from "../core/model/stored.js";

const SCHEMAS: Readonly<Record<string, readonly [title: string, schema: z.ZodType]>> = {
  configuration: ["polyform.toml", configSchema],
  counterexample: ["A Polyform counterexample", counterexampleSchema],
  conformance: ["A Polyform conformance case", conformanceCaseSchema],
  acceptance: ["A Polyform accepted difference", acceptanceSchema],
  report: ["A Polyform report", reportSchema],
};

const folder = process.argv[2] ?? "docs/schemas";
mkdirSync(folder, { recursive: true });
for (const [name, [title, schema]] of Object.entries(SCHEMAS)) {
  const json = z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    // A field is required exactly when reading fails without it.
    override: ({ zodSchema, jsonSchema }): void => {
      if (!(zodSchema instanceof z.ZodObject)) return;
      const fields: [string, z.ZodType][] = Object.entries(zodSchema.shape);
      jsonSchema.required = fields
        .filter(([, field]) => !field.safeParse(undefined).success)
        .map(([key]) => key);
    },
  });
  writeFileSync(join(folder, `${name}.json`), `${JSON.stringify({ title, ...json }, null, 2)}\n`);
}
