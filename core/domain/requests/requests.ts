/** Sequences of HTTP requests, from an OpenAPI document, from recorded ones, or from both. */
import { ConfigError } from "../../model/errors.js";
import { MAX_FILE_BYTES } from "../../model/text-file.js";
import type { Domain } from "../domain.js";
import { readDocument } from "../json-schema/documents.js";
import { Schemas } from "../json-schema/space.js";
import { type Argument, sequenceDomain } from "../sequences/sequences.js";
import { broken } from "./broken.js";
import { COOKIES, declaredCredentials, givenCredential, withCredentials } from "./credentials.js";
import { canBeSent, type Endpoint, type Parameter } from "./endpoint.js";
import { type IsCredential, readHar } from "./har.js";
import { linksOf } from "./links.js";
import { readOpenApi } from "./openapi.js";
import { endpointsOf, samplesOf } from "./recorded.js";

/** A request costs a thousand times what a method call does. */
const LONGEST = 24;
const BROKEN_ONE_IN = 10;

export interface RequestSource {
  readonly root: string;
  readonly openapi?: string;
  /** HAR files. */
  readonly samples?: readonly string[];
  /** As "POST /reset". It is no operation to compare. */
  readonly reset?: string;
  /** The lines of `--header`, with no secret in them. */
  readonly fixedHeaders: readonly string[];
  readonly isCredential: IsCredential;
}

export interface Requests {
  readonly domain: Domain;
  readonly endpoints: ReadonlyMap<string, Endpoint>;
}

export function loadRequests({
  root,
  openapi,
  samples = [],
  reset,
  fixedHeaders,
  isCredential,
}: RequestSource): Requests {
  const schemas = new Schemas(openapi ?? "the requests", "requests");
  const isFixed = ({ name, in: where }: Parameter): boolean =>
    where === "header" &&
    fixedHeaders.some((each) => each.toLowerCase().startsWith(`${name.toLowerCase()}:`));
  const resetName = reset?.replace(/\?.*/, "");
  const document = openapi === undefined ? undefined : readDocument(root, openapi);
  const documented = (document ? readOpenApi(document, schemas) : [])
    .filter(({ name }) => name !== resetName)
    .map((each) => ({ ...each, parameters: each.parameters.filter((parameter) => !isFixed(parameter)) }));
  const declared = document ? declaredCredentials(document) : [];
  const isSecret: IsCredential = (name, value) =>
    declared.some((each) => each.name === name) || isCredential(name, value);
  const files = samples.map((file) =>
    readHar(readDocument(root, file, MAX_FILE_BYTES), isSecret).filter(
      ({ method, segments }) => `${method} ${segments.join("/")}` !== resetName,
    ),
  );
  const credentials = [
    ...fixedHeaders.flatMap(givenCredential),
    ...declared,
    ...(files.flat().some(({ setsCookie }) => setsCookie) ? [COOKIES] : []),
  ];
  const endpoints = [...documented, ...endpointsOf(files.flat(), documented, schemas)].map((each) =>
    withCredentials(each, credentials),
  );
  if (endpoints.length === 0)
    throw new ConfigError("there are no requests to send. Give --openapi FILE, or --samples FILE.har.");
  const operations = endpoints.map((endpoint) => ({
    name: endpoint.name,
    parameters: endpoint.parameters.map(argumentOf),
    links: linksOf(endpoint, endpoints),
    // Deleting as often as creating would leave little to read.
    weight: { POST: 2, DELETE: 0.5 }[endpoint.method],
  }));
  const links = new Map(operations.map((each) => [each.name, each.links]));
  const sequences = files.flatMap((recorded) => samplesOf(recorded, endpoints, links));
  return {
    domain: {
      ...sequenceDomain({ operations, samples: sequences, constants: [], longest: LONGEST }),
      warning: schemas.warning,
    },
    endpoints: new Map(endpoints.map((each) => [each.name, each])),
  };
}

/** A service must answer any request, so it may be given whatever can be sent. */
function argumentOf(parameter: Parameter): Argument {
  const space = parameter.space();
  if (parameter.rare) return { name: parameter.key, required: false, rare: parameter.rare, space };
  return {
    name: parameter.key,
    required: parameter.required,
    admits: (value) => canBeSent(parameter, value),
    space: {
      ...space,
      draw(drawing) {
        const value = space.draw(drawing);
        if (value === undefined || !drawing.random.oneIn(BROKEN_ONE_IN)) return value;
        return broken(space, value, drawing.random) ?? value;
      },
      objection: (value) =>
        canBeSent(parameter, value) ? space.objection(value) : "HTTP cannot carry it there",
    },
  };
}
