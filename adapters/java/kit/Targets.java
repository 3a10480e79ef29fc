import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Function;

/** One function of the harness: its implementations, and its cases. */
abstract class Targets extends Sources {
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
    protected final String name;
    private final Gen<T> input;
    protected final Map<String, Implementation<T>> implementations = new LinkedHashMap<>();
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

    protected String answer(Map<?, ?> request, String inputText) {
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

  protected static long unsigned(Map<?, ?> request, String key) {
    BigInteger value = whole(request.get(key));
    require(value.signum() >= 0 && value.bitLength() <= 64);
    return value.longValue();
  }
}
