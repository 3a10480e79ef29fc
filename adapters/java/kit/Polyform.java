import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Polyform's adapter for Java 17 and later: the harness protocol and a generator kit. Your part goes
 * in Harness.java. Polyform's docs/adapters.md is the manual.
 */
public final class Polyform extends Targets {
  private Polyform() {}

  // ---- The protocol

  private static String answer(Target<?>[] targets, String harness, String line) {
    Parser parser = new Parser(line);
    Map<?, ?> request;
    try {
      request = as(Map.class, parser.value(true));
    } catch (IndexOutOfBoundsException | NumberFormatException exception) {
      throw INVALID;
    }
    require(unsigned(request, "schema_version") == 1);
    boolean describe = "describe".equals(request.get("operation"));
    List<Object> functions = new ArrayList<>();
    for (Target<?> target : targets) {
      if (describe) {
        functions.add(Map.of("name", target.name, "implementations", List.copyOf(target.implementations.keySet())));
      } else if (target.name.equals(request.get("function"))) {
        return "words".equals(request.get("operation")) ? sources(harness) : target.answer(request, parser.inputText);
      }
    }
    require(describe);
    String capabilities = "\"capabilities\":[\"stream\",\"isolate\",\"sweep\",\"words\"]";
    String adapter = "\"adapter\":{\"language\":\"java\",\"version\":3}";
    return "{\"schema_version\":1," + adapter + ",\"functions\":" + encode(functions) + "," + capabilities + "}";
  }

  /** Answers Polyform's requests until end of input, then ends the process. */
  public static void serve(Target<?>... targets) throws InterruptedException {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8), 1 << 16);
    Writer responses = new BufferedWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8), 1 << 16);
    System.setOut(System.err);
    System.setIn(InputStream.nullInputStream());
    String harness = new Throwable().getStackTrace()[1].getFileName();
    Runnable loop =
        () -> {
          Background.watch();
          try {
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
              try {
                String response = line.isBlank() ? "" : answer(targets, harness, line) + "\n";
                while (!WARNINGS.isEmpty()) {
                  responses.write(WARNINGS.remove());
                }
                responses.write(response);
              } catch (Result refused) {
                responses.write("{\"valid\":false,\"input\":null,\"outcomes\":[]}\n");
              }
              if (!requests.ready()) {
                responses.flush();
              }
            }
            responses.flush();
          } catch (IOException exception) {
            throw new UncheckedIOException(exception);
          }
          // Threads that an implementation left running must not keep the harness alive.
          System.exit(0);
        };
    // Values may be thousands of levels deep.
    Thread thread = new Thread(null, loop, "harness", 64 << 20);
    thread.start();
    thread.join();
    System.exit(1);
  }
}
