import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Language } from "./language.js";

export const java: Language = {
  name: "java",
  signs: { manifests: ["pom.xml"], source: /\.java$/, command: /^(java|mvn)\b/ },
  home: "fuzz/harness",
  copied: ["java/Harness.java", "java/Polyform.java", "java/Launch.java"],
  fit: (root, home, files) => ({
    files: { ...files, [`${home}/.gitignore`]: "target/\n" },
    // A warm JVM otherwise drops the messages of built-in exceptions, and a crash would look flaky.
    command: ["java", "-XX:-OmitStackTraceInFastThrow", `${home}/Launch.java`],
    notes: ["build.gradle", "build.gradle.kts"].some((name) => existsSync(join(root, name)))
      ? ["The harness sees src/main/java, but not the dependencies that Gradle declares."]
      : [],
  }),
  syntax: {
    entry: /^( {8})Polyform\.function.*?byRegex\)/ms,
    comment: "//",
    separator: ",\n",
    stub: (name, reason) =>
      `Polyform.function(${name}, Polyform.json()).add("todo", input -> Polyform.skip(${reason}))`,
  },
  api: `Polyform.serve(Polyform.function("name", GENERATOR).add("id", input -> value).error("Kind", SomeException.class))
integer(min, max), longInteger(min, max), bigInteger(min, max), floating(min, max), bool(), text(min, max),
textOf(alphabet, min, max), bytes(min, max), list(item, min, max), dict(key, item, max),
record(Type.class, one generator a component...), choice(values...), oneOf(generators...), nullable(item),
recursive(leaf, inner -> branch, depth), json()
generator.using(random -> value), generator.filter(predicate), generator.draw(random)
random.integer(min, max), below(count), pick(items...), chance(probability)
Return or throw fail(error), skip(reason) or invalid().`,
  workflow: () => [
    { uses: "actions/setup-java@v5", with: { distribution: "temurin", "java-version": '"21"' } },
  ],
};
