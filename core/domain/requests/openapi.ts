/** The operations of an OpenAPI 3.0 or 3.1 document. */
import { jsonEqual } from "../../json/equal.js";
import { printPointer } from "../../json/pointer.js";
import { printJson } from "../../json/print.js";
import { type Json, toJson } from "../../json/value.js";
import type { Part } from "../json-schema/part.js";
import type { Schemas } from "../json-schema/space.js";
import {
  type Endpoint,
  isHeaderName,
  isJsonType,
  keyFor,
  MEDIA_TYPE,
  type Parameter,
  rareChoice,
} from "./endpoint.js";

const METHODS = ["get", "put", "post", "delete", "options", "head", "patch"];
const TEXT = toJson({ type: "string" });
const ANSWER_DEPTH = 5;
const WRITABLE = /^(\w+\/([\w.-]+\+)?json|application\/x-www-form-urlencoded|multipart\/form-data)\b[ -~]*$/i;

export function readOpenApi(document: Part, schemas: Schemas): Endpoint[] {
  checkVersion(document);
  const found = document.at("paths").entries.flatMap(([path, written]) => {
    if (path.startsWith("x-")) return [];
    if (!path.startsWith("/")) throw written.error("a path must start with a slash. Add one");
    const item = written.followed;
    return item.entries.flatMap(([method, operation]) => {
      if (!METHODS.includes(method)) return [];
      const whole = baseOf([operation, item, document]) + path;
      return [{ operation, endpoint: endpointOf(method.toUpperCase(), whole, item, operation, schemas) }];
    });
  });
  if (found.length === 0)
    throw document.error("it has no operation under paths. Give the document that describes the service");
  for (const { operation, endpoint } of found) {
    const links = operation.at("responses").entries.flatMap(([, each]) => each.followed.at("links").entries);
    for (const link of links.map(([, each]) => each.followed)) {
      const [id, reference] = [link.at("operationId").text, link.at("operationRef")];
      const meant = reference.text?.startsWith("#") ? reference.target.value : undefined;
      const to = found.find(
        ({ operation: other }) => other.value === meant || (id && other.at("operationId").text === id),
      );
      if (to) addLinks(link, endpoint, to.endpoint);
    }
  }
  return found.map(({ endpoint }) => endpoint);
}

function checkVersion(document: Part): void {
  const { value: version } = document.at("openapi");
  if (version !== undefined && /^"?3\.[01]\b/.test(printJson(version))) return;
  if (document.at("log", "entries").value) throw document.error("it is a HAR file. Give it with --samples");
  if (document.at("swagger").value)
    throw document.error("it is Swagger 2.0. Convert it to OpenAPI 3.0 or 3.1");
  throw document.error(
    version === undefined
      ? 'it has no key "openapi", so it is no OpenAPI document. Give one of version 3.0 or 3.1'
      : `its version is ${printJson(version)}. Give a document of OpenAPI 3.0 or 3.1`,
  );
}

/** The path of the nearest first server. Its host plays no part. */
function baseOf(owners: readonly Part[]): string {
  const server = owners.map((each) => each.at("servers", 0)).find(({ value }) => value);
  const url = server?.at("url").text ?? "";
  const filled = url.replace(
    /\{([^}]*)\}/g,
    (_, name) => server?.at("variables", name, "default").text ?? "",
  );
  return (/\/.*/s.exec(filled.replace(/^([^/]*:)?\/\/[^/]*/, ""))?.[0] ?? "").replace(/\/+$/, "");
}

function endpointOf(method: string, path: string, item: Part, operation: Part, schemas: Schemas): Endpoint {
  const spaceOf = (owner: Part, otherwise: Json = TEXT): Parameter["space"] => {
    const examples = [
      owner.at("example"),
      ...owner.at("examples").entries.map(([, each]) => each.followed.at("value")),
    ];
    const schema = owner.at("schema").value === undefined ? { made: otherwise } : owner.at("schema");
    return schemas.add(
      schema,
      examples.map(({ value }) => value).filter((value) => value !== undefined),
    );
  };
  const written = [item, operation].flatMap((owner) =>
    owner.at("parameters").entries.map(([, each]) => each.followed),
  );
  // An operation's own parameter replaces its path's. Documents often leave out those that the path shows.
  const declared = new Map(written.map((each) => [`${each.at("in").text} ${each.at("name").text}`, each]));
  const parameters: Parameter[] = [];
  for (const [, name = ""] of path.matchAll(/\{([^}]*)\}/g)) {
    const space = spaceOf(declared.get(`path ${name}`) ?? operation.at("parameters", name));
    parameters.push({ key: keyFor(name, "path", parameters), name, in: "path", required: true, space });
  }
  for (const part of declared.values()) {
    const [name, where, style] = ["name", "in", "style"].map((key) => part.at(key).text);
    if (
      where === "path" ||
      (where === "header" && /^(accept|content-\w+|authorization|host)$/i.test(name ?? ""))
    )
      continue;
    if (!name || (where !== "query" && where !== "header" && where !== "cookie"))
      throw part.error(
        'a parameter needs a name, and "in" must be path, query, header or cookie. Correct it',
      );
    if (where === "header" && !isHeaderName(name))
      throw part.error("no header can have that name. Correct it");
    const [, content] = part.at("content").entries[0] ?? [];
    const isExploded = part.at("explode").value ?? (style ?? "form") === "form";
    parameters.push({
      key: keyFor(name, where, parameters),
      name,
      in: where,
      required: part.at("required").value === true,
      form: content ? "json" : isExploded && style !== "deepObject" ? undefined : (style ?? "form"),
      space: spaceOf(content ?? part),
    });
  }
  const body = operation.at("requestBody").followed;
  const types = body.at("content").entries;
  const [type, content] = types.find(([each]) => isJsonType(each)) ?? types[0] ?? [];
  const others = types.filter(([each]) => each !== type);
  // The same value can be written in these.
  const alike = others.flatMap(([each, media]) =>
    WRITABLE.test(each) &&
    jsonEqual(media.at("schema").followed.value ?? null, content?.at("schema").followed.value ?? null)
      ? each
      : [],
  );
  const unsent = others.flatMap(([each]) => (alike.includes(each) ? [] : each));
  if (alike.length > 0)
    parameters.push({ ...rareChoice(alike), key: MEDIA_TYPE, name: MEDIA_TYPE, in: "header" });
  if (type && content) {
    const form = type.includes("*") ? "application/json" : type;
    // Few documents say that a body is required, though few operations do without.
    const required = body.at("required").value !== false;
    const space = spaceOf(content, isJsonType(form) || TEXT);
    parameters.push({ key: "body", name: "body", in: "body", required, form, space });
  }
  const responses = operation.at("responses").entries;
  const bodies = responses.flatMap(([status, each]) =>
    status.startsWith("2") ? each.followed.at("content").entries : [],
  );
  const gives = new Set(bodies.flatMap(([, media]) => keysIn(media.at("schema"), new Set())));
  const headers = new Set(
    responses.flatMap(([, each]) => each.followed.at("headers").entries.map(([name]) => name.toLowerCase())),
  );
  const redirects = responses.some(([status]) => /^3(0[^4]|XX)/i.test(status));
  return {
    name: `${method} ${path}`,
    method,
    path,
    parameters,
    links: [],
    gives,
    headers,
    redirects,
    unsent,
  };
}

function keysIn(written: Part, seen: Set<unknown>, depth: number = 0): string[] {
  const schema = written.followed;
  if (!schema.value || depth > ANSWER_DEPTH || seen.size === seen.add(schema.value).size) return [];
  const inner = ["properties", "allOf", "anyOf", "oneOf"].flatMap((key) => schema.at(key).entries);
  return [
    ...schema.at("properties").entries.map(([key]) => key),
    ...[schema.at("items"), ...inner.map(([, each]) => each)].flatMap((each) =>
      keysIn(each, seen, depth + 1),
    ),
  ];
}

/** Of a link's expressions, those that read the response. A repeated argument needs no link. */
function addLinks(link: Part, from: Endpoint, to: Endpoint): void {
  const places: [string | undefined, Part][] = [
    ...link.at("parameters").entries.map(([written, part]): [string | undefined, Part] => {
      const parameter = to.parameters.find((each) =>
        [each.name, `${each.in}.${each.name}`].includes(written),
      );
      return [parameter && printPointer([parameter.key]), part];
    }),
    ["/body", link.at("requestBody")],
    ...link
      .at("requestBody")
      .entries.map(([key, part]): [string, Part] => [printPointer(["body", key]), part]),
  ];
  for (const [place, { text = "" }] of places) {
    const [isRead, pointer = "", header] =
      /^\{?\$response\.(?:body(?:#(\/.*?))?|header\.(.+?))\}?$/.exec(text) ?? [];
    if (place && isRead)
      to.links.push({
        place,
        from: from.name,
        pointer: header ? `/headers/${header.toLowerCase()}` : `/body${pointer}`,
      });
  }
}
