import java.util.Arrays;
import java.util.regex.Pattern;

/** Your part of the harness: for each function, its inputs and its implementations. */
public final class Harness {
  // A sample to replace. Import your own implementations instead.
  static long bySplit(String text) {
    return Arrays.stream(text.split(" ")).filter(word -> !word.isEmpty()).count();
  }

  static final Pattern WORD = Pattern.compile("[^ ]+");

  static long byRegex(String text) {
    return WORD.matcher(text).results().count();
  }

  public static void main(String[] args) throws Exception {
    // Declare exceptions that are results with .error("Name", Type.class). Any other is a crash.
    Polyform.serve(
        Polyform.function("count_words", Polyform.text(0, 40))
            .add("split", Harness::bySplit)
            .add("regex", Harness::byRegex));
  }
}
