/**
 * Drafts 4 to 2019-09 and OpenAPI 3.0, in the words of draft 2020-12. Files often mix them, or name the wrong
 * draft, and no two give one spelling two meanings. So each keyword is read by its form.
 */
import { isArray } from "../../json/value.js";
import type { Part } from "./part.js";

/** Keywords that are known to say nothing of which values are allowed. So do those that start with `x-`. */
const ANNOTATIONS = new Set([
  ..."$schema $id id $anchor $dynamicAnchor $recursiveAnchor $vocabulary $comment $defs definitions".split(
    " ",
  ),
  ..."title description deprecated readOnly writeOnly externalDocs xml".split(" "),
]);

export const isAnnotation = (keyword: string): boolean =>
  ANNOTATIONS.has(keyword) || keyword.startsWith("x-");

/** OpenAPI's own keywords count, unless the file says that it is plain JSON Schema. */
export const mayBeOpenApi = ({ root }: Part): boolean =>
  root.at("openapi").value !== undefined || !root.at("$schema").text?.includes("json-schema.org");

export function keywordsOf(schema: Part): [keyword: string, value: Part][] {
  const isTuple = isArray(schema.at("items").value);
  return schema.entries.flatMap(([keyword, part]): [string, Part][] => {
    const as = (meant: string | false): [string, Part][] => (meant ? [[meant, part]] : []);
    // Some tools write null for a keyword that is not set, and so does a YAML key with nothing after it.
    if (part.value === null && !["const", "default", "type"].includes(keyword)) return [];
    switch (keyword) {
      case "items":
        return as(isTuple ? "prefixItems" : keyword);
      case "additionalItems":
        return as(isTuple && "items");
      // In draft 4 and OpenAPI 3.0, a bound is exclusive by a flag beside it.
      case "minimum":
      case "maximum": {
        const exclusive = keyword.replace(/^m/, "exclusiveM");
        return as(schema.at(exclusive).value === true ? exclusive : keyword);
      }
      case "exclusiveMinimum":
      case "exclusiveMaximum":
        return as(typeof part.value !== "boolean" && keyword);
      case "dependentRequired":
      case "dependentSchemas":
        return as("dependencies");
      case "example":
        return as("default");
      case "examples":
        return as(isArray(part.value) && keyword);
      default:
        return as(keyword);
    }
  });
}

/** The values of the discriminator's property that choose an option. By default that is the name of its schema. */
export function tagsOf(discriminator: Part, option: Part): string[] {
  const nameIn = ({ text }: Part): string | undefined => text?.replace(/^.*\/|\.(json|ya?ml)$/g, "");
  const name = nameIn(option.at("$ref"));
  if (name === undefined) return [];
  const mapped = discriminator.at("mapping").entries.filter(([, schema]) => nameIn(schema) === name);
  return mapped.length > 0 ? mapped.map(([tag]) => tag) : [name];
}

/** The name by which a dynamic reference may be drawn to this schema. */
export const dynamicNameOf = (schema: Part): string | undefined =>
  schema.at("$recursiveAnchor").value === true ? "" : schema.at("$dynamicAnchor").text;

/** OpenAPI documents put `$recursiveAnchor` on a schema that has no `$id`, and mean that one, not the file. */
export function recursiveTarget(reference: Part): Part {
  const { target } = reference;
  for (let part = reference.parent; part && part !== target; part = part.parent)
    if (dynamicNameOf(part) === "") return part;
  return target;
}
