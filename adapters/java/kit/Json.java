import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** JSON, which the JDK has no library for. */
abstract class Json extends Randomness {
  protected static Object parse(String json) {
    return new Parser(json).value(false);
  }

  private static final List<Class<?>> RANKS =
      List.of(Boolean.class, Number.class, String.class, List.class, Map.class);

  /** The order of JSON values that every adapter uses. It rounds, so it never decides a pass. */
  protected static int compare(Object a, Object b) {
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

  protected static StringBuilder quote(StringBuilder out, String text) {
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

  protected static StringBuilder close(StringBuilder out, char bracket) {
    out.setLength(out.length() - (out.charAt(out.length() - 1) == ',' ? 1 : 0));
    return out.append(bracket);
  }

  /** Java's own digits are sometimes longer than other languages', and would compare unequal. */
  protected static String shortest(Number number) {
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

  protected static final class Parser {
    private final String source;
    private int at;
    // A request's input is echoed from its text, untouched.
    protected String inputText;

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
}
