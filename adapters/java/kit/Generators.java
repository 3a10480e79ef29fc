import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Generators. */
abstract class Generators extends Forms {
  /** Makes values, and knows which values belong to its domain. */
  public static final class Gen<T> {
    protected final Function<Random, T> draw;
    // Turns JSON, or a value like those drawn, into a new value, or throws INVALID.
    protected final Function<Object, T> read;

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

  protected static BigInteger whole(Object json) {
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
  protected static Object unordered(Object json) {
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
}
