/** What an implementation can say, besides returning a value. */
abstract class Results {
  /** A result other than a value. Return it or throw it. */
  public static final class Result extends RuntimeException {
    private static final long serialVersionUID = 1;
    protected final String kind;
    protected final transient Object value;
    // A message, or an exception that is read only if the result is written.
    protected final transient Object detail;

    protected Result(String kind, Object value, Object detail) {
      super(kind, null, false, false);
      this.kind = kind;
      this.value = value;
      this.detail = detail;
    }
  }

  protected static final Result INVALID = new Result("invalid", null, null);

  /** A declared error: fail("TooLong"), or any value with a JSON form. */
  public static Result fail(Object error) {
    return fail(error, null);
  }

  /** The same, with a message that is shown and never compared. */
  public static Result fail(Object error, String detail) {
    return new Result("error", error, detail);
  }

  /** One implementation does not support the input. */
  public static Result skip(String reason) {
    return new Result("skip", reason, null);
  }

  /** The input is outside the function's domain. */
  public static Result invalid() {
    return INVALID;
  }

  protected static void require(boolean condition) {
    if (!condition) {
      throw INVALID;
    }
  }

  protected static <T> T as(Class<T> type, Object value) {
    require(type.isInstance(value));
    return type.cast(value);
  }
}
