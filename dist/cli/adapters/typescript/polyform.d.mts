// The types of polyform.mjs. Polyform's docs/adapters.md is the manual.

export type Json = null | boolean | number | bigint | string | Json[] | { [key: string]: Json };

export interface Result {
  readonly type: "error" | "skip" | "invalid";
}

/**
 * Return or throw this for a declared error: `fail("TooLong")`, or any JSON value.
 * `detail` is a message that is shown and never compared.
 */
export function fail(error: unknown, detail?: string): Result;
/** Return or throw this where one implementation does not support the input. */
export function skip(reason?: string): Result;
/** Return or throw this where the input is outside the function's domain. */
export function invalid(): Result;

export class Random {
  constructor(name: string, seed: number | bigint);
  start(caseNumber: number): void;
  next(): number;
  fraction(): number;
  below(count: number): number;
  chance(probability: number): boolean;
  pick<T>(items: ArrayLike<T>): T;
  int(min: number, max: number): number;
  size(min: number, max: number): number;
}

export interface Generator<T> {
  draw(random: Random): T;
  /** The same domain, with values from your own code. One outside the domain is invalid. */
  using(draw: (random: Random) => T): Generator<T>;
  /** Narrows the domain. */
  filter(accepts: (value: T) => boolean): Generator<T>;
}

type Generators<T> = { [K in keyof T]: Generator<T[K]> };

interface Length {
  min?: number;
  max?: number;
}

export const gen: {
  boolean(): Generator<boolean>;
  int(min?: number, max?: number): Generator<number>;
  bigint(min?: bigint | number, max?: bigint | number): Generator<bigint>;
  float(min?: number, max?: number): Generator<number>;
  text(options?: Length & { alphabet?: string; surrogates?: boolean }): Generator<string>;
  bytes(options?: Length): Generator<Uint8Array>;
  list<T>(item: Generator<T>, options?: Length): Generator<T[]>;
  tuple<T extends unknown[]>(...items: Generators<T>): Generator<T>;
  record<T extends object>(fields: Generators<T>): Generator<T>;
  dict<T>(
    key: Generator<string>,
    item: Generator<T>,
    options?: { max?: number },
  ): Generator<Record<string, T>>;
  choice<const T extends unknown[]>(...values: T): Generator<T[number]>;
  oneOf<T extends unknown[]>(...options: Generators<T>): Generator<T[number]>;
  nullable<T>(item: Generator<T>): Generator<T | null>;
  recursive<T>(
    leaf: Generator<T>,
    branch: (inner: Generator<T>) => Generator<T>,
    depth?: number,
  ): Generator<T>;
  json(): Generator<Json>;
};

type ErrorClass = abstract new (...args: never[]) => unknown;

export interface Target<T> {
  /** A peer may leave this out, and then takes any JSON. */
  input?: Generator<T>;
  implementations: Record<string, (input: NoInfer<T>) => unknown>;
  /** Classes; classes by the error's name; or a function that gives the error, or undefined for a crash. */
  errors?: ErrorClass[] | Record<string, ErrorClass | ErrorClass[]> | ((thrown: unknown) => unknown);
  /**
   * Results of different types with the same JSON, such as a Set and an array, draw a warning.
   * With `true` they differ, and with `false` they agree.
   */
  exact?: boolean;
}

/** Answers Polyform's requests until end of input. */
export function serve<T>(functions: { [Name in keyof T]: Target<T[Name]> }): Promise<void>;
