import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Builds the project and the harness if a source has changed, then runs the harness. Starting Maven
 * for every harness process would take seconds. From the project's folder: java FOLDER/Launch.java
 */
public final class Launch {
  public static void main(String[] args) throws Exception {
    String source = Launch.class.getProtectionDomain().getCodeSource().getLocation().toString();
    Path home = Path.of(java.net.URI.create(source)).getParent();
    Path target = Files.createDirectories(home.resolve("target"));
    Path stamp = target.resolve("sources.txt");
    Path classpath = target.resolve("classpath.txt");
    // Polyform starts several harnesses at once, and only one of them may build.
    try (FileChannel lock =
        FileChannel.open(
            target.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      lock.lock();
      List<Path> project = files(Path.of("").toAbsolutePath(), false);
      project.removeIf(file -> file.startsWith(home));
      String state = fingerprint(project) + "\n" + fingerprint(files(home, false));
      String before = Files.exists(stamp) && intact(classpath) ? Files.readString(stamp) : "";
      if (!state.equals(before)) {
        Files.deleteIfExists(stamp);
        if (!before.startsWith(fingerprint(project) + "\n")) {
          Files.writeString(classpath, Files.exists(Path.of("pom.xml")) ? maven(project) : "");
        }
        compile(home, target.resolve("classes"), Files.readString(classpath));
        Files.writeString(stamp, state);
      }
    }
    List<URL> urls = new ArrayList<>(List.of(target.resolve("classes").toUri().toURL()));
    for (String entry : Files.readString(classpath).split(File.pathSeparator)) {
      if (!entry.isEmpty()) {
        urls.add(Path.of(entry).toUri().toURL());
      }
    }
    ClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new));
    Thread.currentThread().setContextClassLoader(loader);
    loader.loadClass("Harness").getMethod("main", String[].class).invoke(null, (Object) args);
  }

  /** False once `mvn clean` has removed what an earlier build made. */
  static boolean intact(Path classpath) throws IOException {
    return Stream.of(Files.readString(classpath).split(File.pathSeparator))
        .allMatch(entry -> Files.exists(Path.of(entry)));
  }

  /** The Java sources, resources and pom.xml files below a folder. */
  static List<Path> files(Path folder, boolean belowSources) {
    boolean inSources = belowSources || folder.endsWith("src/main");
    List<Path> found = new ArrayList<>();
    File[] children = folder.toFile().listFiles();
    for (File child : children == null ? new File[0] : children) {
      String name = child.getName();
      if (child.isFile() && (inSources || name.endsWith(".java") || name.equals("pom.xml"))) {
        found.add(child.toPath());
      } else if (!Files.isSymbolicLink(child.toPath())
          && (inSources || !name.matches("\\..*|target|node_modules"))) {
        found.addAll(files(child.toPath(), inSources));
      }
    }
    found.sort(null);
    return found;
  }

  static String fingerprint(List<Path> files) {
    long hash = 0;
    for (Path file : files) {
      hash = hash * 1000003 + file.hashCode() + file.toFile().lastModified();
      hash = hash * 1000003 + file.toFile().length();
    }
    return Long.toHexString(hash);
  }

  /** Compiles a Maven project, and gives the class path of all its modules. */
  static String maven(List<Path> project) throws IOException, InterruptedException {
    boolean windows = File.separatorChar == '\\';
    File wrapper = new File(windows ? "mvnw.cmd" : "mvnw").getAbsoluteFile();
    String program = wrapper.canExecute() ? wrapper.getPath() : windows ? "mvn.cmd" : "mvn";
    String listing = "target/polyform-classpath.txt";
    String goal = "dependency:build-classpath";
    Process process =
        new ProcessBuilder(program, "-B", "-q", "compile", goal, "-Dmdep.outputFile=" + listing)
            .redirectErrorStream(true)
            .start();
    process.getOutputStream().close();
    process.getInputStream().transferTo(System.err);
    if (process.waitFor() != 0) {
      System.exit(1);
    }
    List<String> entries = new ArrayList<>();
    for (Path file : project) {
      if (file.endsWith("pom.xml") && Files.exists(file.resolveSibling(listing))) {
        entries.add(0, file.resolveSibling("target/classes").toString());
        entries.add(Files.readString(file.resolveSibling(listing)).trim());
      }
    }
    String[] all = String.join(File.pathSeparator, entries).split(File.pathSeparator);
    List<String> present = Stream.of(all).filter(entry -> new File(entry).exists()).toList();
    return String.join(File.pathSeparator, present);
  }

  static void compile(Path home, Path classes, String classpath) throws IOException {
    try (Stream<Path> stale = Files.walk(Files.createDirectories(classes))) {
      stale.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
    List<String> options = new ArrayList<>(List.of("-encoding", "UTF-8", "-proc:none"));
    options.addAll(List.of("-d", classes.toString(), "-cp", classpath));
    if (classpath.isEmpty()) {
      // With no Maven, javac itself finds the project's classes.
      options.addAll(List.of("-sourcepath", String.join(File.pathSeparator, "src/main/java", "src", ".")));
    }
    for (Path file : files(home, false)) {
      if (file.toString().endsWith(".java") && !file.endsWith("Launch.java")) {
        options.add(file.toString());
      }
    }
    String[] arguments = options.toArray(String[]::new);
    if (ToolProvider.getSystemJavaCompiler().run(null, System.err, null, arguments) != 0) {
      System.exit(1);
    }
  }
}
