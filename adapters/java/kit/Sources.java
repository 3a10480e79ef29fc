import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The source files of the code under test, whose literals Polyform tries in inputs. */
abstract class Sources extends Failures {
  /** Answers the `words` request. Polyform reads on from the harness's file, which has this name. */
  protected static String sources(String harness) {
    // Where Launch.java looks for sources, and where init puts a harness.
    String own = Stream.of("src/main/java", "src").filter(it -> new File(it).isDirectory()).findFirst().orElse("");
    List<Path> files = new ArrayList<>();
    for (String folder : own.isEmpty() ? List.of(own) : List.of(own, "fuzz")) {
      if (Files.isDirectory(Path.of(folder))) {
        try (Stream<Path> paths = Files.walk(Path.of(folder), 16)) {
          paths.filter(it -> it.toString().endsWith(".java") && !it.endsWith("Polyform.java")).sorted().forEach(files::add);
        } catch (IOException | UncheckedIOException cause) {
          warn("words", "the source files were not all found: " + cause);
        }
      }
    }
    List<?> from = files.stream().filter(it -> it.toFile().getName().equals(harness)).map(it -> Map.of("path", it)).toList();
    return encode(Map.of("files", files, "from", from));
  }
}
