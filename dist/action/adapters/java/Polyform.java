import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.net.InetAddress;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Currency;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.BaseStream;
import java.util.stream.Stream;

/**
 * Polyform's adapter for Java 17 and later: the harness protocol and a generator kit. Your part goes
 * in Harness.java. Polyform's docs/adapters.md is the manual.
 */
public final class Polyform {
  private Polyform() {}

  // ---- What an implementation can say, besides returning a value

  /** A result other than a value. Return it or throw it. */
  public static final class Result extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final String kind;
    private final transient Object value;
    // A message, or an exception that is read only if the result is written.
    private final transient Object detail;

    private Result(String kind, Object value, Object detail) {
      super(kind, null, false, false);
      this.kind = kind;
      this.value = value;
      this.detail = detail;
    }
  }

  private static final Result INVALID = new Result("invalid", null, null);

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

  private static void require(boolean condition) {
    if (!condition) {
      throw INVALID;
    }
  }

  private static <T> T as(Class<T> type, Object value) {
    require(type.isInstance(value));
    return type.cast(value);
  }

  // ---- Randomness

  /** Random numbers decided by a function's name, the seed and the case number alone. */
  public static final class Random {
    private long state;

    public Random(String name, long seed, long caseNumber) {
      state = name.hashCode();
      state = next() ^ seed;
      state = next() ^ caseNumber;
      state = next();
    }

    /** 64 random bits, from the SplitMix64 algorithm. */
    public long next() {
      state += 0x9e3779b97f4a7c15L;
      long z = (state ^ state >>> 30) * 0xbf58476d1ce4e5b9L;
      z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
      return z ^ z >>> 31;
    }

    /** Uniform from 0 to count - 1. */
    public int below(int count) {
      return (int) ((next() >>> 32) * count >>> 32);
    }

    /** Uniform from 0 to just under 1. */
    public double fraction() {
      return (next() >>> 11) * 0x1p-53;
    }

    public boolean chance(double probability) {
      return fraction() < probability;
    }

    @SafeVarargs
    public final <T> T pick(T... items) {
      return items[below(items.length)];
    }

    /** From min to max inclusive, leaning toward the bounds, zero and powers of two. */
    public long integer(long min, long max) {
      long span = max - min;
      int roll = below(8);
      if (roll < 4 && Long.compareUnsigned(span, 16) > 0) {
        int width = 64 - Long.numberOfLeadingZeros(span);
        long value = roll == 1 ? below(17) : (1L << below(width + 1)) + below(3) - 1;
        value = roll == 0 ? pick(min, min + 1, max - 1, max) : min < 0 && chance(0.5) ? -value : value;
        if (min <= value && value <= max) {
          return value;
        }
      }
      return span == -1 ? next() : min + Long.remainderUnsigned(next(), span + 1);
    }

    /** A size from min to max inclusive: mostly short, and now and then a bound. */
    public int size(int min, int max) {
      int roll = below(64);
      if (roll < 3) {
        return roll == 0 ? max : min;
      }
      return min + below((roll < 10 ? max - min : Math.min(max - min, 32)) + 1);
    }
  }

  // ---- JSON, which the JDK has no library for

  private static Object parse(String json) {
    return new Parser(json).value(false);
  }

  private static final List<Class<?>> RANKS =
      List.of(Boolean.class, Number.class, String.class, List.class, Map.class);

  /** The order of JSON values that every adapter uses. It rounds, so it never decides a pass. */
  private static int compare(Object a, Object b) {
    if (a instanceof Long x && b instanceof Long y) {
      return x.compareTo(y);
    } else if (a instanceof Number x && b instanceof Number y) {
      return Double.compare(x.doubleValue() + 0.0, y.doubleValue() + 0.0);
    } else if (a instanceof String x && b instanceof String y) {
      return Arrays.compare(x.codePoints().toArray(), y.codePoints().toArray());
    } else if (a instanceof List<?> x && b instanceof List<?> y) {
      return Arrays.compare(x.toArray(), y.toArray(), Polyform::compare);
    } else if (a instanceof Map<?, ?> x && b instanceof Map<?, ?> y) {
      Function<Map<?, ?>, List<?>> pairs =
          map ->
              map.entrySet().stream()
                  .map(entry -> Arrays.asList(entry.getKey(), entry.getValue()))
                  .sorted(Polyform::compare)
                  .toList();
      return compare(pairs.apply(x), pairs.apply(y));
    } else if (a instanceof Boolean x && b instanceof Boolean y) {
      return x.compareTo(y);
    }
    return rank(a) - rank(b);
  }

  private static int rank(Object json) {
    return RANKS.stream().filter(type -> type.isInstance(json)).findFirst().map(RANKS::indexOf).orElse(-1);
  }

  private static StringBuilder quote(StringBuilder out, String text) {
    out.append('"');
    for (char unit : text.toCharArray()) {
      if (unit < ' ' || unit == '"' || unit == '\\' || Character.isSurrogate(unit)) {
        out.append("\\u").append(Integer.toHexString(0x10000 | unit), 1, 5);
      } else {
        out.append(unit);
      }
    }
    return out.append('"');
  }

  private static StringBuilder close(StringBuilder out, char bracket) {
    out.setLength(out.length() - (out.charAt(out.length() - 1) == ',' ? 1 : 0));
    return out.append(bracket);
  }

  /** Java's own digits are sometimes longer than other languages', and would compare unequal. */
  private static String shortest(Number number) {
    double value = number.doubleValue();
    if (!Double.isFinite(value)) {
      return "\"" + value + "\"";
    }
    if (number instanceof Float || value == 0) {
      return number.toString();
    }
    BigDecimal exact = new BigDecimal(value);
    for (int digits = Math.abs(value) < Double.MIN_NORMAL ? 1 : 15; ; digits++) {
      for (RoundingMode mode : List.of(RoundingMode.HALF_EVEN, RoundingMode.UP)) {
        BigDecimal rounded = exact.round(new MathContext(digits, mode)).stripTrailingZeros();
        if (Double.parseDouble(rounded.toString()) == value) {
          return (rounded.scale() <= 0 && Math.abs(value) < 1e21 ? rounded.setScale(1) : rounded).toString();
        }
      }
    }
  }

  private static final class Parser {
    private final String source;
    private int at;
    // A request's input is echoed from its text, untouched.
    private String inputText;

    Parser(String source) {
      this.source = source;
    }

    boolean take(char character) {
      while (source.charAt(at) <= ' ' || source.charAt(at) == 0xfeff) {
        at++;
      }
      boolean found = source.charAt(at) == character;
      at += found ? 1 : 0;
      return found;
    }

    Object value(boolean request) {
      if (take('"')) {
        StringBuilder text = new StringBuilder();
        for (char unit = source.charAt(at++); unit != '"'; unit = source.charAt(at++)) {
          if (unit != '\\') {
            text.append(unit);
          } else if (source.charAt(at++) == 'u') {
            text.append((char) Integer.parseInt(source, at, at += 4, 16));
          } else {
            text.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(source.charAt(at - 1))));
          }
        }
        return text.toString();
      } else if (take('[')) {
        List<Object> items = new ArrayList<>();
        while (!take(']')) {
          require(items.isEmpty() || take(','));
          items.add(value(false));
        }
        return items;
      } else if (take('{')) {
        Map<String, Object> members = new LinkedHashMap<>();
        while (!take('}')) {
          require(members.isEmpty() || take(','));
          String key = as(String.class, value(false));
          require(take(':'));
          int start = at;
          members.put(key, value(false));
          if (request && key.equals("input")) {
            inputText = source.substring(start, at).strip();
          }
        }
        return members;
      }
      int start = at;
      while (at < source.length() && ",]} \t".indexOf(source.charAt(at)) < 0) {
        at++;
      }
      String word = source.substring(start, at);
      if (word.equals("null") || word.equals("true") || word.equals("false")) {
        return word.equals("null") ? null : Boolean.valueOf(word);
      } else if (!word.equals("-0") && word.chars().allMatch(unit -> unit == '-' || unit >= '0' && unit <= '9')) {
        BigInteger big = new BigInteger(word);
        return big.bitLength() < 64 ? (Object) big.longValue() : big;
      }
      return Double.valueOf(word);
    }
  }

  // ---- The JSON form of a Java value

  /** Where the constructor or accessor that it calls throws, the input is invalid. */
  private static <T> T reflectively(Callable<T> call) {
    try {
      return call.call();
    } catch (Exception exception) {
      throw exception.getCause() == null ? new IllegalStateException(exception) : INVALID;
    }
  }

  private static final Map<Class<?>, List<Method>> ACCESSORS = new LinkedHashMap<>();

  private static Map<String, Object> components(Object record) {
    Function<Class<?>, List<Method>> find =
        type -> Arrays.stream(type.getRecordComponents()).map(RecordComponent::getAccessor).toList();
    Map<String, Object> values = new LinkedHashMap<>();
    for (Method accessor : ACCESSORS.computeIfAbsent(record.getClass(), find)) {
      accessor.setAccessible(true);
      values.put(accessor.getName(), reflectively(() -> accessor.invoke(record)));
    }
    return values;
  }

  private static String encode(Object value) {
    return new Form(value, false).text;
  }

  // A result is written once, with control characters around each type that JSON lacks. JSON never
  // holds those bare.
  private static final char TYPE_START = 1;
  private static final char TYPE_NAME_END = 2;
  private static final char TYPE_END = 3;
  private static final Pattern MARKS = Pattern.compile("\\x01([^\\x02]*)\\x02|\\x03");
  private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d+)?");

  /** The JDK's types whose toString shows all that their equals compares. */
  private static final List<Class<?>> TEXTUAL =
      List.of(
          TemporalAccessor.class, TemporalAmount.class, ZoneId.class, UUID.class, URI.class, URL.class,
          Locale.class, Currency.class, Charset.class, Class.class);

  /** JSON from a marked text. If exact, a type is an object of one key, such as "$Point". */
  private static String render(String marked, boolean exact) {
    if (marked.indexOf(TYPE_START) < 0) {
      return marked;
    }
    return exact
        ? marked.replace("" + TYPE_START, "{\"$").replace("" + TYPE_NAME_END, "\":").replace(TYPE_END, '}')
        : MARKS.matcher(marked).replaceAll("");
  }

  /** One value as text. */
  private static final class Form {
    private final boolean marksTypes;
    private final String text;
    // The text holds a class's fields, of which the class's equals may ignore some.
    private boolean hasFields;
    // The text holds an array whose order means nothing.
    private boolean hasSet;

    Form(Object value, boolean marksTypes) {
      this.marksTypes = marksTypes;
      text = write(new StringBuilder(), value, 0).toString();
    }

    private StringBuilder write(StringBuilder out, Object value, int depth) {
      if (depth > 20000) {
        throw new IllegalArgumentException("a value that contains itself has no JSON form");
      } else if (value == null || value instanceof Integer || value instanceof Long || value instanceof Boolean) {
        return out.append(value);
      } else if (value instanceof CharSequence || value instanceof Character) {
        return quote(out, value.toString());
      }
      String type = marksTypes ? typeName(value) : null;
      if (type == null) {
        return compound(out, value, depth + 1);
      }
      return compound(out.append(TYPE_START).append(type).append(TYPE_NAME_END), value, depth + 1).append(TYPE_END);
    }

    /** Null for a value that its JSON form tells whole. */
    private static String typeName(Object value) {
      if (value instanceof BigDecimal number) {
        return "BigDecimal of scale " + number.scale();
      } else if (value instanceof Double number) {
        return Double.isFinite(number) ? null : "Double";
      } else if (value instanceof Short || value instanceof Byte || value instanceof BigInteger) {
        return null;
      } else if (value instanceof Record) {
        return value.getClass().getSimpleName();
      } else if (value instanceof Map<?, ?> map) {
        SortedSet<String> keys = new TreeSet<>();
        for (Object key : map.keySet()) {
          if (!(key instanceof String)) {
            keys.add(key instanceof Number ? "numbers" : key == null ? "null" : key.getClass().getSimpleName());
          }
        }
        return keys.isEmpty() ? null : "Map by " + String.join(" and ", keys);
      } else if (value instanceof Enum<?> member) {
        return member.getDeclaringClass().getSimpleName();
      } else if (value instanceof List || value instanceof Iterator || value instanceof BaseStream) {
        return null;
      }
      return value instanceof Set ? "Set" : value instanceof Queue ? "Queue" : value.getClass().getSimpleName();
    }

    private StringBuilder compound(StringBuilder out, Object value, int depth) {
      if (value instanceof Double || value instanceof Float) {
        return out.append(shortest((Number) value));
      } else if (value instanceof Number && NUMBER.matcher(value.toString()).matches()) {
        return out.append(value);
      } else if (value instanceof Record) {
        return members(out, components(value), depth);
      } else if (value instanceof Enum<?> member) {
        return quote(out, member.name());
      } else if (value instanceof Map<?, ?> map) {
        return members(out, map, depth);
      } else if (value instanceof Set || value instanceof PriorityQueue) {
        return sorted(out, (Collection<?>) value, depth);
      } else if (value instanceof Collection<?> items) {
        out.append('[');
        items.iterator().forEachRemaining(item -> write(out, item, depth).append(','));
        return close(out, ']');
      } else if (value.getClass().isArray()) {
        out.append('[');
        for (int at = 0; at < Array.getLength(value); at++) {
          write(out, value instanceof byte[] raw ? raw[at] & 255 : Array.get(value, at), depth).append(',');
        }
        return close(out, ']');
      }
      return write(out, contents(value), depth);
    }

    /** A value that holds all that this one does, and that is nearer to JSON. */
    private Object contents(Object value) {
      if (value instanceof Optional<?> optional) {
        return optional.orElse(null);
      } else if (value instanceof OptionalInt optional) {
        return optional.isPresent() ? optional.getAsInt() : null;
      } else if (value instanceof OptionalLong optional) {
        return optional.isPresent() ? optional.getAsLong() : null;
      } else if (value instanceof OptionalDouble optional) {
        return optional.isPresent() ? optional.getAsDouble() : null;
      } else if (value instanceof Path || value instanceof File) {
        return value.toString().replace(File.separatorChar, '/');
      } else if (value instanceof Date date) {
        // Only some of java.sql's dates have toInstant, and one of them has nanoseconds.
        boolean isFine = date.getClass().getName().equals("java.sql.Timestamp");
        return (isFine ? date.toInstant() : Instant.ofEpochMilli(date.getTime())).toString();
      } else if (value instanceof InetAddress address) {
        return address.getHostAddress();
      } else if (value instanceof Pattern pattern) {
        return Map.of("pattern", pattern.pattern(), "flags", pattern.flags());
      } else if (value instanceof Map.Entry<?, ?> entry) {
        return Arrays.asList(entry.getKey(), entry.getValue());
      } else if (value instanceof BitSet bits) {
        return bits.stream();
      } else if (value instanceof ByteBuffer buffer) {
        byte[] remaining = new byte[buffer.remaining()];
        buffer.duplicate().get(remaining);
        return remaining;
      } else if (value instanceof BaseStream<?, ?> stream) {
        return stream.iterator();
      } else if (value instanceof Iterator<?> iterator) {
        List<Object> items = new ArrayList<>();
        iterator.forEachRemaining(items::add);
        return items;
      } else if (isStandard(value) && TEXTUAL.stream().anyMatch(type -> type.isInstance(value))) {
        return value.toString();
      }
      hasFields = true;
      return fields(value);
    }

    private StringBuilder sorted(StringBuilder out, Collection<?> items, int depth) {
      record Item(String text, Object json) {}
      hasSet = true;
      out.append('[');
      items.stream()
          .map(item -> write(new StringBuilder(), item, depth).toString())
          .map(text -> new Item(text, parse(render(text, false))))
          .sorted(Comparator.comparing(Item::json, Polyform::compare).thenComparing(Item::text))
          .forEach(item -> out.append(item.text).append(','));
      return close(out, ']');
    }

    private StringBuilder members(StringBuilder out, Map<?, ?> map, int depth) {
      List<String> members = new ArrayList<>();
      // A hash map's own order may change from one process to the next. Other maps keep theirs.
      boolean keepsOrder = map instanceof LinkedHashMap || map instanceof SortedMap || !isStandard(map);
      out.append('{');
      map.forEach(
          (key, member) -> {
            StringBuilder to = keepsOrder ? out : new StringBuilder();
            if (key instanceof String name) {
              quote(to, name);
            } else {
              String name = render(write(new StringBuilder(), key, depth).toString(), false);
              to.append(name.startsWith("\"") ? name : encode(name));
            }
            write(to.append(':'), member, depth).append(',');
            if (!keepsOrder) {
              members.add(to.toString());
            }
          });
      members.sort(null);
      members.forEach(out::append);
      return close(out, '}');
    }
  }

  private static boolean isStandard(Object value) {
    return isStandardModule(value.getClass().getModule().getName());
  }

  private static boolean isStandardModule(String module) {
    return module != null && (module.startsWith("java.") || module.startsWith("jdk."));
  }

  /** An object's fields, private and inherited ones too. The JDK's own classes do not let theirs be read. */
  private static Map<String, Object> fields(Object value) {
    Map<String, Object> values = new LinkedHashMap<>();
    boolean isWhole = !value.getClass().isSynthetic();
    for (Class<?> type = value.getClass(); isWhole && type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers()) && !field.getName().startsWith("this$")) {
          isWhole &= field.trySetAccessible();
          String name = (values.containsKey(field.getName()) ? type.getSimpleName() + "." : "") + field.getName();
          values.put(name, isWhole ? reflectively(() -> field.get(value)) : null);
        }
      }
    }
    if (!isWhole || values.isEmpty()) {
      throw new IllegalArgumentException(value.getClass() + " has no JSON form; return its contents");
    }
    return values;
  }

  // ---- Generators

  /** Makes values, and knows which values belong to its domain. */
  public static final class Gen<T> {
    private final Function<Random, T> draw;
    // Turns JSON, or a value like those drawn, into a new value, or throws INVALID.
    private final Function<Object, T> read;

    private Gen(Function<Random, T> draw, Function<Object, T> read) {
      this.draw = draw;
      this.read = read;
    }

    public T draw(Random random) {
      return draw.apply(random);
    }

    /** The same domain, with values from your own code. One outside the domain is invalid. */
    public Gen<T> using(Function<Random, T> own) {
      return new Gen<>(own == null ? null : own.andThen(read), read);
    }

    /** Narrows the domain to the values that the predicate accepts. */
    public Gen<T> filter(Predicate<T> accepts) {
      return new Gen<>(
          random -> {
            for (int attempt = 0; attempt < 100; attempt++) {
              T value = draw(random);
              if (accepts.test(value)) {
                return value;
              }
            }
            throw INVALID;
          },
          json -> {
            T value = read.apply(json);
            require(accepts.test(value));
            return value;
          });
    }
  }

  private static void checkRange(double min, double max) {
    if (!(min <= max)) {
      throw new IllegalArgumentException("a generator's min " + min + " is above its max " + max);
    }
  }

  private static BigInteger whole(Object json) {
    if (json instanceof Double number) {
      require(number == Math.rint(number) && Math.abs(number) < 0x1p53);
    }
    return json instanceof BigInteger big ? big : BigInteger.valueOf(as(Number.class, json).longValue());
  }

  public static Gen<Boolean> bool() {
    return choice(false, true);
  }

  public static Gen<Integer> integer(int min, int max) {
    Gen<Long> wide = longInteger(min, max);
    return new Gen<>(wide.draw.andThen(Long::intValue), wide.read.andThen(Long::intValue));
  }

  public static Gen<Long> longInteger(long min, long max) {
    Gen<BigInteger> big = bigInteger(BigInteger.valueOf(min), BigInteger.valueOf(max));
    return new Gen<>(
        random -> random.integer(min, max),
        json -> json instanceof Long n && min <= n && n <= max ? n : big.read.apply(json).longValue());
  }

  public static Gen<BigInteger> bigInteger(BigInteger min, BigInteger max) {
    checkRange(min.doubleValue(), max.doubleValue());
    BigInteger count = max.subtract(min).add(BigInteger.ONE);
    return new Gen<>(
        random -> {
          BigInteger power = BigInteger.ONE.shiftLeft(random.below(count.bitLength() + 1));
          BigInteger edge = random.pick(min, max, power, power.negate());
          BigInteger any = new BigInteger(count.bitLength() + 16, new java.util.Random(random.next()));
          BigInteger value = random.chance(0.5) ? any : edge.add(BigInteger.valueOf(random.below(3) - 1));
          return value.subtract(min).mod(count).add(min);
        },
        json -> {
          BigInteger value = whole(json);
          require(min.compareTo(value) <= 0 && value.compareTo(max) <= 0);
          return value;
        });
  }

  /** Doubles from min to max inclusive, and NaN too when both are infinite. */
  public static Gen<Double> floating(double min, double max) {
    checkRange(min, max);
    boolean unbounded = min == Double.NEGATIVE_INFINITY && max == Double.POSITIVE_INFINITY;
    double low = Math.max(min, -Double.MAX_VALUE);
    double high = Math.min(max, Double.MAX_VALUE);
    return new Gen<>(
        random -> {
          int roll = random.below(8);
          double value = Double.longBitsToDouble(random.next());
          if (roll == 0) {
            value = random.pick(min, max, low, high, Double.NaN);
          } else if (roll == 1) {
            value = random.pick(0.0, 0.1, 0.5, 1.0, 1.5, 2.5, 1e-7, 1e21, 0x1p53, 0x1p63, 4.9e-324);
            value *= random.pick(1, -1);
          } else if (roll < 5) {
            value = random.integer(-100000, 100000) / Math.pow(10, random.below(5));
          }
          if (unbounded || roll < 7 && min <= value && value <= max) {
            return value;
          }
          double share = random.fraction();
          return Math.min(high, Math.max(low, low * (1 - share) + high * share));
        },
        json -> {
          boolean named = json instanceof String name && name.matches("NaN|-?Infinity");
          double value = named ? Double.parseDouble((String) json) : as(Number.class, json).doubleValue();
          require(unbounded || min <= value && value <= max);
          return value;
        });
  }

  private static final int[] EDGE_CHARACTERS = {
    0, 9, 10, 13, 32, 34, 39, 92, 0x7f, 0x80, 0x85, 0xa0, 0xdf, 0xe9, 0x130, 0x131, 0x301, 0x3a3,
    0x660, 0x7ff, 0x800, 0x200d, 0x2028, 0x3000, 0xd7ff, 0xe000, 0xfeff, 0xfffd, 0xffff, 0x10000,
    0x1f600, 0x10ffff
  };
  private static final int[] EDGE_BYTES = {
    0, 1, 10, 32, 0x7f, 0x80, 0xa0, 0xbf, 0xc0, 0xc2, 0xe0, 0xed, 0xef, 0xf0, 0xf4, 0xff
  };

  /** Unicode text of min to max code points. */
  public static Gen<String> text(int min, int max) {
    return textOf("", min, max);
  }

  /** Text of min to max characters from an alphabet. */
  public static Gen<String> textOf(String alphabet, int min, int max) {
    checkRange(min, max);
    int[] letters = alphabet.codePoints().toArray();
    return new Gen<>(
        random -> {
          // Of 8 characters, this many are not printable ASCII. Half of all texts have none.
          int spice = random.below(8) - 3;
          StringBuilder text = new StringBuilder();
          for (int left = random.size(min, max); left > 0; left--) {
            if (letters.length > 0) {
              text.appendCodePoint(letters[random.below(letters.length)]);
            } else if (random.below(8) >= spice) {
              text.appendCodePoint(32 + random.below(95));
            } else {
              int code = random.below(random.pick(0x800, 0x800, 0x10000, 0x110000));
              boolean edge = code >> 11 == 0x1b || random.chance(0.5);
              text.appendCodePoint(edge ? EDGE_CHARACTERS[random.below(32)] : code);
            }
          }
          return text.toString();
        },
        json -> {
          String text = as(String.class, json);
          int count = 0;
          for (int at = 0; at < text.length(); count++) {
            int code = text.codePointAt(at);
            require(letters.length > 0 ? alphabet.indexOf(code) >= 0 : code >> 11 != 0x1b);
            at += Character.charCount(code);
          }
          require(min <= count && count <= max);
          return text;
        });
  }

  public static Gen<byte[]> bytes(int min, int max) {
    Gen<List<Long>> numbers = list(longInteger(0, 255), min, max);
    return new Gen<>(
        random -> {
          byte[] value = new byte[random.size(min, max)];
          int edges = random.below(4);
          int count = random.chance(0.25) ? 128 : 256;
          for (int at = 0; at < value.length; at++) {
            value[at] = (byte) (random.below(4) < edges ? EDGE_BYTES[random.below(16)] : random.below(count));
          }
          return value;
        },
        json -> {
          if (json instanceof byte[] given) {
            require(min <= given.length && given.length <= max);
            return given.clone();
          }
          List<Long> items = numbers.read.apply(json);
          byte[] value = new byte[items.size()];
          for (int at = 0; at < value.length; at++) {
            value[at] = items.get(at).byteValue();
          }
          return value;
        });
  }

  public static <T> Gen<List<T>> list(Gen<T> item, int min, int max) {
    checkRange(min, max);
    return new Gen<>(
        random -> {
          List<T> value = new ArrayList<>();
          for (int left = random.size(min, max); left > 0; left--) {
            value.add(item.draw(random));
          }
          return value;
        },
        json -> {
          List<?> items = as(List.class, json);
          require(min <= items.size() && items.size() <= max);
          List<T> value = new ArrayList<>(items.size());
          items.forEach(element -> value.add(item.read.apply(element)));
          return value;
        });
  }

  /** Maps of at most max entries. */
  public static <T> Gen<Map<String, T>> dict(Gen<String> key, Gen<T> item, int max) {
    return new Gen<>(
        random -> {
          Map<String, T> value = new TreeMap<>();
          for (int left = random.size(0, max); left > 0; left--) {
            value.put(key.draw(random), item.draw(random));
          }
          return value;
        },
        json -> {
          Map<?, ?> entries = as(Map.class, json);
          require(entries.size() <= max);
          Map<String, T> value = new TreeMap<>();
          entries.forEach((name, member) -> value.put(key.read.apply(name), item.read.apply(member)));
          return value;
        });
  }

  /** Records, from one generator for each component. Where the constructor throws, it is invalid. */
  public static <T extends Record> Gen<T> record(Class<T> type, Gen<?>... fields) {
    RecordComponent[] parts = type.getRecordComponents();
    if (parts.length != fields.length) {
      throw new IllegalArgumentException(type + " needs one generator for each component");
    }
    Class<?>[] types = Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new);
    Constructor<T> constructor = reflectively(() -> type.getDeclaredConstructor(types));
    constructor.setAccessible(true);
    return new Gen<>(
        random -> {
          Object[] values = new Object[fields.length];
          Arrays.setAll(values, at -> fields[at].draw(random));
          return reflectively(() -> constructor.newInstance(values));
        },
        json -> {
          Map<?, ?> given = type.isInstance(json) ? components(json) : as(Map.class, json);
          require(given.size() == parts.length);
          Object[] values = new Object[fields.length];
          for (int at = 0; at < values.length; at++) {
            require(given.containsKey(parts[at].getName()));
            values[at] = fields[at].read.apply(given.get(parts[at].getName()));
          }
          return reflectively(() -> constructor.newInstance(values));
        });
  }

  /** One of these constants: strings, numbers, enum members. */
  @SafeVarargs
  public static <T> Gen<T> choice(T... values) {
    Map<String, T> forms = new LinkedHashMap<>();
    for (T value : values) {
      forms.put(encode(value), value);
    }
    List<T> distinct = new ArrayList<>(forms.values());
    // A stored input may list the items of a set in another order.
    Map<String, T> sets = new HashMap<>();
    for (T value : distinct) {
      if (new Form(value, false).hasSet) {
        sets.putIfAbsent(encode(unordered(parse(encode(value)))), value);
      }
    }
    return new Gen<>(
        random -> distinct.get(random.below(distinct.size())),
        json -> {
          String text = encode(json);
          if (forms.containsKey(text)) {
            return forms.get(text);
          }
          T value = sets.get(encode(unordered(parse(text))));
          require(value != null);
          return value;
        });
  }

  /** The same JSON with every array sorted. */
  private static Object unordered(Object json) {
    if (json instanceof List<?> items) {
      return items.stream().map(Polyform::unordered).sorted(Polyform::compare).toList();
    } else if (json instanceof Map<?, ?> members) {
      Map<Object, Object> sorted = new LinkedHashMap<>();
      members.forEach((name, member) -> sorted.put(name, unordered(member)));
      return sorted;
    }
    return json;
  }

  @SafeVarargs
  public static <T> Gen<T> oneOf(Gen<? extends T>... options) {
    return new Gen<>(
        random -> options[random.below(options.length)].draw(random),
        json -> {
          for (Gen<? extends T> option : options) {
            try {
              return option.read.apply(json);
            } catch (Result refused) {
              // The next option may accept it.
            }
          }
          throw INVALID;
        });
  }

  public static <T> Gen<T> nullable(Gen<T> item) {
    return new Gen<>(
        random -> random.chance(0.25) ? null : item.draw(random),
        json -> json == null ? null : item.read.apply(json));
  }

  /** A leaf, or branches nested at most depth deep. */
  public static <T> Gen<T> recursive(Gen<T> leaf, UnaryOperator<Gen<T>> branch, int depth) {
    return depth == 0 ? leaf : oneOf(leaf, branch.apply(recursive(leaf, branch, depth - 1)));
  }

  /** Any JSON: null, Boolean, Long, BigInteger, Double, String, List or Map. */
  public static Gen<Object> json() {
    Gen<Long> integers = longInteger(Long.MIN_VALUE, Long.MAX_VALUE);
    Gen<Double> finite = floating(-Double.MAX_VALUE, Double.MAX_VALUE);
    Gen<Object> leaf = oneOf(nullable(bool()), integers, finite, text(0, 16));
    Gen<String> key = oneOf(choice("", "a", "b", "__proto__"), text(0, 4));
    Gen<Object> tree = recursive(leaf, inner -> oneOf(list(inner, 0, 4), dict(key, inner, 4)), 4);
    return new Gen<>(tree.draw, json -> parse(encode(json)));
  }

  // ---- Warnings, stacks, and work that outlives a call

  private static final Set<String> WARNED = new HashSet<>();
  private static final Queue<String> WARNINGS = new ConcurrentLinkedQueue<>();

  private static synchronized void warn(String topic, String message) {
    if (WARNED.add(topic)) {
      WARNINGS.add("{\"warning\":" + encode(message) + "}\n");
    }
  }

  private static final Map<String, String> SOURCES = new HashMap<>();

  /** A frame names only its file and package, so the file is looked for where Launch.java does. */
  private static synchronized String place(StackTraceElement frame) {
    String type = frame.getClassName();
    String file = type.substring(0, type.lastIndexOf('.') + 1).replace('.', '/') + frame.getFileName();
    Function<String, String> find =
        name ->
            Stream.of("src/main/java/", "src/", "fuzz/harness/")
                .map(folder -> folder + name)
                .filter(path -> new File(path).isFile())
                .findFirst()
                .orElse(name);
    return SOURCES.computeIfAbsent(file, find) + ":" + frame.getLineNumber();
  }

  /** "at FILE:LINE", then the frames from the innermost out. Null if none is the project's or a library's. */
  private static String stack(Throwable thrown) {
    String adapter = Polyform.class.getName();
    List<StackTraceElement> frames =
        Stream.of(thrown.getStackTrace())
            .takeWhile(frame -> !frame.getClassName().equals(Polyform.Target.class.getName()))
            .filter(frame -> !(frame.getClassName() + "$").startsWith(adapter + "$") && frame.getLineNumber() > 0)
            .toList();
    // The JDK only reports a mistake that its caller made.
    StackTraceElement first =
        frames.stream().filter(frame -> !isStandardModule(frame.getModuleName())).findFirst().orElse(null);
    if (first == null) {
      return null;
    }
    StringBuilder text = new StringBuilder("at " + place(first));
    for (StackTraceElement frame : frames.subList(0, Math.min(frames.size(), 30))) {
      text.append("\n  " + frame.getClassName() + "." + frame.getMethodName() + " (" + place(frame) + ")");
    }
    return text + (thrown.getCause() == null ? "" : "\ncaused by " + thrown.getCause());
  }

  /** The threads that one call has started, whose uncaught exceptions are its crash. */
  private static final class Background {
    // Null until the running call makes a thread.
    private static volatile Background current;
    // In nanoseconds, for the whole run, which work that is meant to outlive its call must not slow.
    private static long waitBudget = 1_000_000_000;
    private static final InheritableThreadLocal<Background> OWNER =
        new InheritableThreadLocal<>() {
          @Override
          public Background childValue(Background parent) {
            if (parent == null && current == null) {
              current = new Background();
            }
            return parent == null ? current : parent;
          }
        };

    private final List<Thread> earlier = threads();
    private volatile Throwable failure;

    static void watch() {
      OWNER.set(null);
      // A handler of the project's own has dealt with the exception.
      if (Thread.getDefaultUncaughtExceptionHandler() == null) {
        Thread.setDefaultUncaughtExceptionHandler(
            (thread, thrown) -> {
              thrown.printStackTrace();
              Background owner = OWNER.get();
              if (owner != null && owner == current) {
                owner.failure = thrown;
              } else {
                String where = String.valueOf(stack(thrown)).lines().findFirst().orElseThrow();
                warn(where, "background work failed after its case was answered: " + thrown + " " + where);
              }
            });
      }
    }

    private static List<Thread> threads() {
      Thread[] all = new Thread[Thread.activeCount() + 16];
      return Arrays.asList(all).subList(0, Thread.enumerate(all));
    }

    /** Gives what the call left running a moment to end, and returns its exception. */
    Throwable settle() {
      long begun = System.nanoTime();
      // A thread that waits with no time limit is a pool's idle worker.
      Predicate<Thread> isBusy = thread -> !earlier.contains(thread) && thread.getState() != Thread.State.WAITING;
      while (System.nanoTime() - begun < Math.min(waitBudget, 200_000_000) && threads().stream().anyMatch(isBusy)) {
        LockSupport.parkNanos(50_000);
      }
      long waited = System.nanoTime() - begun;
      waitBudget -= failure == null && waited > 1_000_000 ? waited : 0;
      current = null;
      return failure;
    }
  }

  // ---- The source files of the code under test, whose literals Polyform tries in inputs

  /** Answers the `words` request. Polyform reads on from the harness's file, which has this name. */
  private static String sources(String harness) {
    // Where Launch.java looks for sources, and where init puts a harness.
    String own = Stream.of("src/main/java", "src").filter(it -> new File(it).isDirectory()).findFirst().orElse("");
    List<Path> files = new ArrayList<>();
    for (String folder : own.isEmpty() ? List.of(own) : List.of(own, "fuzz")) {
      if (Files.isDirectory(Path.of(folder))) {
        try (Stream<Path> paths = Files.walk(Path.of(folder), 16)) {
          paths.filter(it -> it.toString().endsWith(".java") && !it.endsWith("Polyform.java")).sorted().forEach(files::add);
        } catch (IOException | UncheckedIOException cause) {
          warn("words", "the source files were not all found: " + cause);
        }
      }
    }
    List<?> from = files.stream().filter(it -> it.toFile().getName().equals(harness)).map(it -> Map.of("path", it)).toList();
    return encode(Map.of("files", files, "from", from));
  }

  // ---- One function of the harness: its implementations, and its cases

  /** Gives a value, a Result, or a Future of either. */
  public interface Implementation<T> {
    Object call(T input) throws Exception;
  }

  /** Names a function and gives its inputs. A peer may pass a generator's using(null). */
  public static <T> Target<T> function(String name, Gen<T> input) {
    return new Target<>(name, input);
  }

  /** One function of the harness. */
  public static final class Target<T> {
    private final String name;
    private final Gen<T> input;
    private final Map<String, Implementation<T>> implementations = new LinkedHashMap<>();
    private final List<Function<Throwable, Object>> errors = new ArrayList<>();
    private Boolean exact;

    private Target(String name, Gen<T> input) {
      this.name = name;
      this.input = input;
    }

    public Target<T> add(String id, Implementation<T> implementation) {
      if (implementations.put(id, implementation) != null) {
        throw new IllegalArgumentException(name + " has two implementations called " + id);
      }
      return this;
    }

    /** Declares that exceptions of this type are the error of this name. */
    public Target<T> error(String kind, Class<? extends Throwable> type) {
      return errors(thrown -> type.isInstance(thrown) ? kind : null);
    }

    /** Gives an exception its JSON form as an error, or null where it is not declared. */
    public Target<T> errors(Function<Throwable, Object> declared) {
      errors.add(declared);
      return this;
    }

    /**
     * Results of different types with the same JSON, such as a Set and a List, draw a warning. With
     * true they differ, and with false they agree.
     */
    public Target<T> exact(boolean exact) {
      this.exact = exact;
      return this;
    }

    private Object call(Implementation<T> implementation, T value) {
      // Reading a value makes a new one, so no implementation sees another's changes.
      T copy = input.read.apply(value);
      try {
        Object result = implementation.call(copy);
        result = result instanceof CompletionStage<?> stage ? stage.toCompletableFuture() : result;
        return result instanceof Future<?> future ? future.get() : result;
      } catch (Throwable outer) {
        boolean wrapped = outer instanceof ExecutionException && outer.getCause() != null;
        Throwable thrown = wrapped ? outer.getCause() : outer;
        Object error = thrown instanceof Result ? thrown : null;
        for (int at = 0; error == null && at < errors.size(); at++) {
          error = errors.get(at).apply(thrown);
        }
        if (error instanceof Result said) {
          boolean isComplete = said == INVALID || said == thrown || said.detail != null;
          return isComplete ? said : new Result(said.kind, said.value, thrown);
        }
        return error == null ? crash(thrown) : new Result("error", error, thrown);
      }
    }

    private static Result crash(Throwable thrown) {
      return new Result("crash", thrown.toString(), thrown);
    }

    private record Outcome(String kind, Object value, Form form, Object detail) {}

    private Outcome run(Implementation<T> implementation, T value) {
      Object result = call(implementation, value);
      Throwable failure = Background.current == null ? null : Background.current.settle();
      result = failure == null ? result : crash(failure);
      require(result != INVALID);
      try {
        return result instanceof Result said
            ? new Outcome(said.kind, said.value, new Form(said.value, false), said.detail)
            : new Outcome("ok", result, new Form(result, !Boolean.FALSE.equals(exact)), null);
      } catch (RuntimeException exception) {
        return new Outcome("crash", null, new Form(exception.toString(), false), exception);
      }
    }

    private String json(Outcome outcome) {
      return render(outcome.form.text, Boolean.TRUE.equals(exact));
    }

    /** The outcome to write for `other`, which is `first` where equals ignores what differs. */
    private Outcome reconcile(Outcome first, Outcome other) {
      if (!first.kind.equals("ok") || !other.kind.equals("ok") || first.form.text.equals(other.form.text)) {
        return other;
      }
      // One object from both may have changed in between.
      if (first.form.hasFields && first.value != other.value && isEqual(first.value, other.value)) {
        return first;
      }
      if (exact == null && !WARNED.contains(name) && isAlike(first, other, false) && !isAlike(first, other, true)) {
        Map<String, Integer> counts = new TreeMap<>();
        for (Outcome outcome : List.of(first, other)) {
          MARKS.matcher(outcome.form.text).results().filter(mark -> mark.group(1) != null)
              .forEach(mark -> counts.merge(mark.group(1), outcome == first ? 1 : -1, Integer::sum));
        }
        List<String> unshared = counts.keySet().stream().filter(type -> counts.get(type) != 0).toList();
        String types = String.join(", ", unshared.isEmpty() ? counts.keySet() : unshared);
        warn(name, name + ": results have the same JSON but different types (" + types
            + "). Call exact(true) to compare types, or exact(false) to allow it.");
      }
      return other;
    }

    private static boolean isEqual(Object a, Object b) {
      try {
        return Objects.deepEquals(a, b);
      } catch (RuntimeException exception) {
        return false;
      }
    }

    private static boolean isAlike(Outcome a, Outcome b, boolean exact) {
      return compare(parse(render(a.form.text, exact)), parse(render(b.form.text, exact))) == 0;
    }

    private boolean agree(Outcome first, Outcome other) {
      return (first.kind.equals("ok") || first.kind.equals("error"))
          && first.kind.equals(other.kind)
          && (first.form.text.equals(other.form.text) || json(first).equals(json(reconcile(first, other))));
    }

    private String result(Outcome outcome) {
      Object detail = outcome.detail;
      if (detail instanceof Throwable thrown) {
        detail = outcome.kind.equals("crash") ? stack(thrown) : thrown.getMessage();
      }
      if (detail instanceof String message && outcome.kind.equals("error")) {
        detail = message.substring(0, Math.min(message.length(), 2000));
      }
      boolean hasDetail = detail != null && !outcome.kind.equals("skip");
      String ending = hasDetail ? ",\"detail\":" + encode(detail) + "}" : "}";
      return "{\"" + outcome.kind + "\":" + json(outcome) + ending;
    }

    private String sweep(long seed, long from, long count) {
      List<Long> review = new ArrayList<>();
      long invalid = 0;
      for (long caseNumber = from; caseNumber - from < count; caseNumber++) {
        try {
          T value = input.draw(new Random(name, seed, caseNumber));
          Outcome first = null;
          for (Implementation<T> implementation : implementations.values()) {
            Outcome result = run(implementation, value);
            first = first == null ? result : first;
            if (!agree(first, result)) {
              review.add(caseNumber);
              break;
            }
          }
        } catch (Result refused) {
          invalid++;
        }
      }
      return "{\"ran\":" + count + ",\"invalid\":" + invalid + ",\"review\":" + encode(review) + "}";
    }

    private String answer(Map<?, ?> request, String inputText) {
      Object operation = request.get("operation");
      T value;
      if ("evaluate".equals(operation) && inputText != null) {
        try {
          value = input.read.apply(request.get("input"));
        } catch (RuntimeException exception) {
          // A filter that cannot even judge the input has not accepted it.
          throw INVALID;
        }
      } else if ("sweep".equals(operation) && input.draw != null) {
        return sweep(unsigned(request, "seed"), unsigned(request, "from"), unsigned(request, "count"));
      } else {
        require("generate".equals(operation) && input.draw != null);
        value = input.draw(new Random(name, unsigned(request, "seed"), unsigned(request, "case")));
        inputText = encode(value);
      }
      Object only = request.get("implementations");
      List<String> outcomes = new ArrayList<>();
      Outcome first = null;
      for (Map.Entry<String, Implementation<T>> each : implementations.entrySet()) {
        if (only == null || as(List.class, only).contains(each.getKey())) {
          Outcome outcome = run(each.getValue(), value);
          first = first == null || !first.kind.equals("ok") ? outcome : first;
          String result = result(reconcile(first, outcome));
          outcomes.add("{\"implementation\":" + encode(each.getKey()) + ",\"result\":" + result + "}");
        }
      }
      return "{\"valid\":true,\"input\":" + inputText + ",\"outcomes\":[" + String.join(",", outcomes) + "]}";
    }
  }

  private static long unsigned(Map<?, ?> request, String key) {
    BigInteger value = whole(request.get(key));
    require(value.signum() >= 0 && value.bitLength() <= 64);
    return value.longValue();
  }

  // ---- The protocol

  private static String answer(Target<?>[] targets, String harness, String line) {
    Parser parser = new Parser(line);
    Map<?, ?> request;
    try {
      request = as(Map.class, parser.value(true));
    } catch (IndexOutOfBoundsException | NumberFormatException exception) {
      throw INVALID;
    }
    require(unsigned(request, "schema_version") == 1);
    boolean describe = "describe".equals(request.get("operation"));
    List<Object> functions = new ArrayList<>();
    for (Target<?> target : targets) {
      if (describe) {
        functions.add(Map.of("name", target.name, "implementations", List.copyOf(target.implementations.keySet())));
      } else if (target.name.equals(request.get("function"))) {
        return "words".equals(request.get("operation")) ? sources(harness) : target.answer(request, parser.inputText);
      }
    }
    require(describe);
    String capabilities = "\"capabilities\":[\"stream\",\"isolate\",\"sweep\",\"words\"]";
    String adapter = "\"adapter\":{\"language\":\"java\",\"version\":3}";
    return "{\"schema_version\":1," + adapter + ",\"functions\":" + encode(functions) + "," + capabilities + "}";
  }

  /** Answers Polyform's requests until end of input, then ends the process. */
  public static void serve(Target<?>... targets) throws InterruptedException {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8), 1 << 16);
    Writer responses = new BufferedWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8), 1 << 16);
    System.setOut(System.err);
    System.setIn(InputStream.nullInputStream());
    String harness = new Throwable().getStackTrace()[1].getFileName();
    Runnable loop =
        () -> {
          Background.watch();
          try {
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
              try {
                String response = line.isBlank() ? "" : answer(targets, harness, line) + "\n";
                while (!WARNINGS.isEmpty()) {
                  responses.write(WARNINGS.remove());
                }
                responses.write(response);
              } catch (Result refused) {
                responses.write("{\"valid\":false,\"input\":null,\"outcomes\":[]}\n");
              }
              if (!requests.ready()) {
                responses.flush();
              }
            }
            responses.flush();
          } catch (IOException exception) {
            throw new UncheckedIOException(exception);
          }
          // Threads that an implementation left running must not keep the harness alive.
          System.exit(0);
        };
    // Values may be thousands of levels deep.
    Thread thread = new Thread(null, loop, "harness", 64 << 20);
    thread.start();
    thread.join();
    System.exit(1);
  }
}
