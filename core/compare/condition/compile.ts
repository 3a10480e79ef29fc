/**
 * Conditions run on @bufbuild/cel, which lets a caller replace any function or operator: `standard`
 * does so where JSON needs it, and `functions` adds Polyform's own. To add a function, list it there
 * and in docs/conditions.md.
 */
import { type CelValue, celEnv, plan } from "@bufbuild/cel";
import type { Json } from "../../json/value.js";
import type { Condition, Subject } from "../../model/condition.js";
import { polyformFunctions } from "./functions.js";
import { BOXED_INPUT, DETAILS, prepare, preparedFunctions } from "./prepare.js";
import { standardFunctions } from "./standard.js";
import { readExpression, walk } from "./syntax.js";
import { boxed, celResultsOf, celValueOf, convert, convertDetails, convertResults } from "./values.js";

const env = celEnv({ funcs: [...standardFunctions, ...polyformFunctions, ...preparedFunctions] });

/** Getters, so that what a condition does not read is never parsed or converted. */
class Variables {
  readonly #subject: Subject;
  #json: Json | undefined;
  #input: CelValue | undefined;
  #results: CelValue | undefined;

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  get input(): CelValue | undefined {
    this.#json ??= this.#subject.input;
    if (this.#json !== undefined) this.#input ??= (this.#subject.memo ? convert : celValueOf)(this.#json);
    return this.#input;
  }

  get [BOXED_INPUT](): CelValue | undefined {
    this.#json ??= this.#subject.input;
    return this.#json === undefined ? undefined : boxed(this.#json, this.input as CelValue);
  }

  get [DETAILS](): CelValue {
    return convertDetails(this.#subject.outcomes);
  }

  get results(): CelValue {
    this.#results ??= (this.#subject.memo ? convertResults : celResultsOf)(this.#subject.outcomes);
    return this.#results;
  }
}

function variablesOf(subject: Subject): object {
  const { memo = {} } = subject;
  memo.variables ??= new Variables(subject);
  return memo.variables;
}

export function compile(text: string): Condition {
  const expr = readExpression(text, env);
  let readsResults = false;
  walk(expr, ({ exprKind }) => {
    readsResults ||= exprKind.case === "identExpr" && exprKind.value.name === "results";
  });
  const evaluate = plan(env, prepare(expr));
  const test = (subject: Subject): boolean | undefined => {
    // A missing field is an everyday event, and recording its stack would be most of the work.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    try {
      const result = evaluate(variablesOf(subject) as Record<string, CelValue>);
      return typeof result === "boolean" ? result : undefined;
    } finally {
      Error.stackTraceLimit = stackTraceLimit;
    }
  };
  return { text, readsResults, test };
}
