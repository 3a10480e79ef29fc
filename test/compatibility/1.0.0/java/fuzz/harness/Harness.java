import java.math.BigInteger;
import java.time.DayOfWeek;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

public final class Harness {
  record Forms(
      byte[] bytes,
      List<Double> floats,
      BigInteger big,
      Optional<String> nothing,
      DayOfWeek day,
      Map<String, Integer> map,
      Set<Integer> set) {}

  record Kit(
      boolean flag,
      long wide,
      BigInteger big,
      double ratio,
      List<String> texts,
      Map<String, byte[]> table,
      Object tree,
      int own) {}

  static final Polyform.Gen<Integer> SMALL = Polyform.integer(0, 9);

  static Forms forms() {
    return new Forms(
        new byte[] {0, -1},
        List.of(0.1, 1.0, Double.NaN, Double.NEGATIVE_INFINITY),
        BigInteger.TWO.pow(64).add(BigInteger.ONE),
        Optional.empty(),
        DayOfWeek.MONDAY,
        Map.of("k", 1),
        Set.of(10, 2, 1));
  }

  static Object behave(int n, boolean second) {
    if (n == 5 && second) {
      throw new IllegalStateException("boom");
    }
    return switch (n) {
      case 0 -> CompletableFuture.supplyAsync(Harness::forms);
      case 1 -> throw new IllegalArgumentException("declared");
      case 2 -> Polyform.fail(Map.of("kind", "Custom"));
      case 3 -> second ? Polyform.skip("unsupported") : n;
      case 4 -> throw Polyform.invalid();
      default -> n == 7 && second ? -n : n;
    };
  }

  static int own(Polyform.Random random) {
    if (random.chance(random.fraction())) {
      return random.pick(SMALL.draw(random), random.below(9));
    }
    return (int) (random.integer(0, 4) + random.size(0, 4) + (random.next() & 1));
  }

  public static void main(String[] args) throws Exception {
    Polyform.Gen<String> text =
        Polyform.oneOf(Polyform.text(0, 4), Polyform.textOf("ab", 1, 4), Polyform.choice("x", "y"));
    Polyform.Gen<Kit> kit =
        Polyform.record(
            Kit.class,
            Polyform.bool(),
            Polyform.longInteger(Long.MIN_VALUE, Long.MAX_VALUE),
            Polyform.bigInteger(BigInteger.ZERO, BigInteger.TWO.pow(80)),
            Polyform.floating(0, 1),
            Polyform.list(text, 0, 3),
            Polyform.dict(text, Polyform.nullable(Polyform.bytes(0, 4)), 2),
            Polyform.recursive(Polyform.json(), inner -> inner, 2),
            SMALL.filter(n -> n != 3).using(Harness::own));
    Polyform.Implementation<Kit> echo = value -> value;
    Polyform.serve(
        Polyform.function("behave", SMALL)
            .add("a", n -> behave(n, false))
            .add("b", n -> behave(n, true))
            .error("Declared", IllegalArgumentException.class),
        Polyform.function("kit", kit).add("a", echo).add("b", echo).errors(thrown -> null));
  }
}
