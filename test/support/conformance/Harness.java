import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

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
      case 9 -> Polyform.fail(Map.of("kind", "Custom"));
      default -> n;
    };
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
        Polyform.function("peer", Polyform.json().using(null)).add("a", value -> value));
  }
}
