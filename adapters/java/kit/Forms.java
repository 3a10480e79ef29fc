import java.io.File;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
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
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.BaseStream;

/** The JSON form of a Java value. */
abstract class Forms extends Json {
  /** Where the constructor or accessor that it calls throws, the input is invalid. */
  protected static <T> T reflectively(Callable<T> call) {
    try {
      return call.call();
    } catch (Exception exception) {
      throw exception.getCause() == null ? new IllegalStateException(exception) : INVALID;
    }
  }

  private static final Map<Class<?>, List<Method>> ACCESSORS = new LinkedHashMap<>();

  protected static Map<String, Object> components(Object record) {
    Function<Class<?>, List<Method>> find =
        type -> Arrays.stream(type.getRecordComponents()).map(RecordComponent::getAccessor).toList();
    Map<String, Object> values = new LinkedHashMap<>();
    for (Method accessor : ACCESSORS.computeIfAbsent(record.getClass(), find)) {
      accessor.setAccessible(true);
      values.put(accessor.getName(), reflectively(() -> accessor.invoke(record)));
    }
    return values;
  }

  protected static String encode(Object value) {
    return new Form(value, false).text;
  }

  // A result is written once, with control characters around each type that JSON lacks. JSON never
  // holds those bare.
  private static final char TYPE_START = 1;
  private static final char TYPE_NAME_END = 2;
  private static final char TYPE_END = 3;
  protected static final Pattern MARKS = Pattern.compile("\\x01([^\\x02]*)\\x02|\\x03");
  private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d+)?");

  /** The JDK's types whose toString shows all that their equals compares. */
  private static final List<Class<?>> TEXTUAL =
      List.of(
          TemporalAccessor.class, TemporalAmount.class, ZoneId.class, UUID.class, URI.class, URL.class,
          Locale.class, Currency.class, Charset.class, Class.class);

  /** JSON from a marked text. If exact, a type is an object of one key, such as "$Point". */
  protected static String render(String marked, boolean exact) {
    if (marked.indexOf(TYPE_START) < 0) {
      return marked;
    }
    return exact
        ? marked.replace("" + TYPE_START, "{\"$").replace("" + TYPE_NAME_END, "\":").replace(TYPE_END, '}')
        : MARKS.matcher(marked).replaceAll("");
  }

  /** One value as text. */
  protected static final class Form {
    private final boolean marksTypes;
    protected final String text;
    // The text holds a class's fields, of which the class's equals may ignore some.
    protected boolean hasFields;
    // The text holds an array whose order means nothing.
    protected boolean hasSet;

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

  protected static boolean isStandardModule(String module) {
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
}
