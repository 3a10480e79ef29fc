import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;

/** The functions that test/adapters/adapters.test.ts asks of every adapter. */
public final class Harness {
  record Shape(
      int count, String text, byte[] data, double ratio, long big, List<String> tags, Boolean maybe) {}

  static <T> Polyform.Target<T> twice(
      String name, Polyform.Gen<T> input, Polyform.Implementation<T> call) {
    return Polyform.function(name, input).add("a", call).add("b", call);
  }

  static Object behave(int n, boolean second) {
    if (n == 5) {
      System.out.print("noise");
    }
    return switch (n) {
      case 1 -> throw new IllegalArgumentException("declared");
      case 2 -> throw new IllegalStateException("boom");
      case 3 -> second ? Polyform.skip("unsupported") : n;
      case 4 -> throw Polyform.invalid();
      case 6 -> second ? (Object) true : 1;
      case 7 -> CompletableFuture.supplyAsync(() -> n);
      case 8 -> second ? Double.NaN : Double.POSITIVE_INFINITY;
      case 9 -> Polyform.fail(Map.of("kind", "Custom"), "in other words");
      default -> n;
    };
  }

  static Object late(int n) {
    Runnable work =
        () -> {
          LockSupport.parkNanos((n - 1) * 5_000_000L);
          throw new IllegalStateException("late");
        };
    if (n == 1 || n == 2) {
      new Thread(work).start();
    }
    return n;
  }

  record Point(int x) {}

  record Size(int x) {}

  enum Colour { RED, WHITE }

  enum Wine { RED }

  static class Base {
    int total;
  }

  static class Invoice extends Base {
    private final int cents;

    Invoice(int total, int cents) {
      this.total = total;
      this.cents = cents;
    }
  }

  static final class Cached extends Invoice {
    Cached(int cache) {
      super(1, cache);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Cached cached && cached.total == total;
    }

    @Override
    public int hashCode() {
      return total;
    }
  }

  static Map<Object, Object> ordered(Object key, Object value, Object otherKey, Object otherValue) {
    Map<Object, Object> map = new LinkedHashMap<>(Map.of(key, value));
    map.put(otherKey, otherValue);
    return map;
  }

  static Polyform.Target<Boolean> values(String name, Object a, Object b) {
    return Polyform.function(name, Polyform.bool()).add("a", input -> a).add("b", input -> b);
  }

  public static void main(String[] args) throws Exception {
    Polyform.Gen<Shape> shape =
        Polyform.record(
            Shape.class,
            Polyform.integer(0, 100),
            Polyform.text(0, 8),
            Polyform.bytes(0, 8),
            Polyform.floating(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY),
            Polyform.longInteger(Long.MIN_VALUE, Long.MAX_VALUE),
            Polyform.list(Polyform.choice("x", "y"), 0, 3),
            Polyform.nullable(Polyform.bool()));
    Polyform.Gen<Integer> even = Polyform.integer(0, 100).filter(n -> n % 2 == 0);
    Polyform.serve(
        twice("echo", Polyform.json(), value -> value),
        twice("shape", shape, value -> value),
        Polyform.function("behave", Polyform.integer(0, 9))
            .add("a", n -> behave(n, false))
            .add("b", n -> behave(n, true))
            .error("Declared", IllegalArgumentException.class),
        twice("mutate", Polyform.list(Polyform.bytes(1, 2), 1, 2), rows -> rows.get(0)[0]++),
        twice("even", even.using(random -> random.below(120)), value -> value),
        Polyform.function("peer", Polyform.json().using(null)).add("a", value -> value),
        twice("chosen", Polyform.choice(Set.of(2, 1)), set -> set.size() + 1),
        Polyform.function("late", Polyform.integer(0, 9)).add("a", n -> n).add("b", Harness::late),
        values("equal sets", new LinkedHashSet<>(List.of(10, 2)), new TreeSet<>(Set.of(2, 10)).descendingSet()),
        values("equal sets of lists", Set.of(List.of(1, "b"), List.of(1, "a")),
            Set.of(List.of(1, "a"), List.of(1, "b"))),
        values("other sets", Set.of(1), Set.of(2)),
        values("equal maps", Map.of("a", 1, "b", 2), ordered("b", 2, "a", 1)),
        values("equal maps by number", Map.of(1, 1, 2, 2), ordered(2, 2, 1, 1)),
        values("equal instants", Instant.EPOCH, Instant.parse("1970-01-01T01:00:00+01:00")),
        values("other instants", new Date(0), new Date(1)),
        values("other dates", LocalDate.of(2000, 1, 1), LocalDate.of(2000, 1, 2)),
        values("other durations", Duration.ofMillis(1500), Duration.ofSeconds(1)),
        values("decimals of two scales", new BigDecimal("1.50"), new BigDecimal("1.5")),
        values("other decimals", BigDecimal.TEN.pow(40), BigDecimal.TEN.pow(40).add(BigDecimal.ONE)),
        values("other UUIDs", new UUID(0, 1), new UUID(0, 2)),
        values("equal paths", Path.of("a//b/"), Path.of("a/b")),
        values("other enum members", Colour.RED, Colour.WHITE),
        values("members of two enums", Colour.RED, Wine.RED),
        values("other patterns", Pattern.compile("a"), Pattern.compile("a", Pattern.CASE_INSENSITIVE)),
        values("other inherited state", new Invoice(1, 1), new Invoice(2, 1)),
        values("other private state", new Invoice(1, 1), new Invoice(1, 2)),
        values("equal private state", new Invoice(1, 1), new Invoice(1, 1)),
        values("state that equality ignores", List.of(new Cached(1)), List.of(new Cached(2))),
        values("state out of sight", new java.util.Random(1), new java.util.Random(2)),
        values("two record types", List.of(new Point(1)), List.of(new Size(1))),
        values("a set and a list", Set.of(1), List.of(1)),
        values("a set and a list, exactly", Set.of(1), List.of(1)).exact(true),
        values("a set and a list, allowed", Set.of(1), List.of(1)).exact(false),
        values("two kinds of nothing", Optional.empty(), null),
        values("NaN and its name", Double.NaN, "NaN"),
        values("spelling and order", ordered("2", 1.0, "1", -0.0), Map.of("1", 0, "2", 1)));
  }
}
