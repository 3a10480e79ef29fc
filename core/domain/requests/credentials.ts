/**
 * A port that drops its check of credentials answers every valid request as its original does. So each
 * credential is a parameter of every endpoint, which a few requests set: to null, which leaves it out, or
 * to a wrong value. No real value is known here.
 */
import type { Json } from "../../json/value.js";
import type { Part } from "../json-schema/part.js";
import { type Endpoint, isHeaderName, keyFor, type Parameter, rareChoice } from "./endpoint.js";

/** "wrong:wrong", so that it is well formed for `Basic` too. */
const WRONG = "d3Jvbmc6d3Jvbmc=";
/** These say what a client is or wants, and not who. */
const OF_THE_CLIENT = /^(accept(-.*)?|content-.*|host|user-agent)$/i;

export interface Credential extends Pick<Parameter, "name" | "in"> {
  readonly values: readonly Json[];
}

/** Without it, a request has neither the given cookies nor those that the service set. */
export const COOKIES: Credential = { name: "Cookie", in: "header", values: [null] };

/** `line` is a `--header` as it is shown. Its scheme, or its cookie's name, stays in the wrong value. */
export function givenCredential(line: string): Credential[] {
  const [, name = "", head = ""] = /^([^:]*):\s*(\w+ |[\w.-]+=(?!=|$))?/.exec(line) ?? [];
  return OF_THE_CLIENT.test(name) ? [] : [{ name, in: "header", values: [null, head + WRONG] }];
}

/** Those of an OpenAPI document's security schemes. A request lacks them anyway, unless they are also given. */
export function declaredCredentials(document: Part): Credential[] {
  return document.at("components", "securitySchemes").entries.flatMap(([, written]): Credential[] => {
    const [type, name = "", where, scheme] = ["type", "name", "in", "scheme"].map(
      (key) => written.followed.at(key).text,
    );
    if (type !== "apiKey") {
      const value = `${/^basic$/i.test(scheme ?? "") ? "Basic" : "Bearer"} ${WRONG}`;
      return type === "mutualTLS" ? [] : [{ name: "Authorization", in: "header", values: [value] }];
    }
    if (where === "query") return [{ name, in: where, values: [WRONG] }];
    if (!isHeaderName(name)) return [];
    return where === "cookie"
      ? [{ ...COOKIES, values: [null, `${name}=${WRONG}`] }]
      : [{ name, in: "header", values: [WRONG] }];
  });
}

/** Of credentials with one name, the first counts. A parameter that the endpoint has already stays as it is. */
export function withCredentials(endpoint: Endpoint, credentials: readonly Credential[]): Endpoint {
  const parameters = [...endpoint.parameters];
  for (const { name, in: where, values } of credentials)
    if (!parameters.some((each) => each.in === where && each.name.toLowerCase() === name.toLowerCase()))
      parameters.push({
        ...rareChoice(values),
        key: keyFor(name, where, parameters),
        name,
        in: where,
        isCredential: true,
      });
  return { ...endpoint, parameters };
}
