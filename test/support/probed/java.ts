/** A project whose words the Java adapter reads. */
export const java = {
  "fuzz/harness/Harness.java": `import shop.Rules;

public class Harness {
  public static void main(String[] args) throws Exception {
    Polyform.serve(Polyform.function("f", Polyform.text(0, 20)).add("a", Rules::judge));
  }
}
`,
  "src/shop/Rules.java": `package shop;

/** "A docstring." */
public class Rules {
  public static Object judge(String text) {
    if (text.equals("magic\\u00e9\\t")) {
      throw new IllegalStateException("a message");
    }
    return text.matches("^Jan(?:uary)?-\\\\d{2,31}[x-z]$") ? 1_900L : Late.WORD;
  }
}
`,
  "src/shop/Late.java": 'package shop;\n\nclass Late {\n  static final String WORD = "late word";\n}\n',
  "src/shop/Unused.java": 'package shop;\n\nclass Unused {\n  String word = "unused word";\n}\n',
};
