// What an implementation can say, besides returning a value.

export class Result {
  /**
   * @param {"error" | "skip" | "invalid" | "crash"} type
   * @param {unknown} [value]
   * @param {unknown} [detail] A message, or an exception that is read only if the result is written.
   */
  constructor(type, value, detail) {
    this.type = type;
    this.value = value;
    this.detail = detail;
  }
}

export const INVALID = new Result("invalid");

/**
 * Return or throw this for a declared error: `fail("TooLong")`, or any JSON value.
 * @param {unknown} error
 * @param {string} [detail] A message that is shown and never compared.
 */
export const fail = (error, detail) => new Result("error", error, detail);
/** Return or throw this where one implementation does not support the input. */
export const skip = (reason = "unsupported") => new Result("skip", String(reason));
/** Return or throw this where the input is outside the function's domain. */
export const invalid = () => INVALID;
