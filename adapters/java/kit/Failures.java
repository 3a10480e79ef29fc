import java.io.File;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Warnings, stacks, and work that outlives a call. */
abstract class Failures extends Generators {
  protected static final Set<String> WARNED = new HashSet<>();
  protected static final Queue<String> WARNINGS = new ConcurrentLinkedQueue<>();

  protected static synchronized void warn(String topic, String message) {
    if (WARNED.add(topic)) {
      WARNINGS.add("{\"warning\":" + encode(message) + "}\n");
    }
  }

  private static final Map<String, String> SOURCES = new HashMap<>();

  /** A frame names only its file and package, so the file is looked for where Launch.java does. */
  private static synchronized String place(StackTraceElement frame) {
    String type = frame.getClassName();
    String file = type.substring(0, type.lastIndexOf('.') + 1).replace('.', '/') + frame.getFileName();
    Function<String, String> find =
        name ->
            Stream.of("src/main/java/", "src/", "fuzz/harness/")
                .map(folder -> folder + name)
                .filter(path -> new File(path).isFile())
                .findFirst()
                .orElse(name);
    return SOURCES.computeIfAbsent(file, find) + ":" + frame.getLineNumber();
  }

  /** "at FILE:LINE", then the frames from the innermost out. Null if none is the project's or a library's. */
  protected static String stack(Throwable thrown) {
    String adapter = Polyform.class.getName();
    List<StackTraceElement> frames =
        Stream.of(thrown.getStackTrace())
            .takeWhile(frame -> !frame.getClassName().equals(Polyform.Target.class.getName()))
            .filter(frame -> !(frame.getClassName() + "$").startsWith(adapter + "$") && frame.getLineNumber() > 0)
            .toList();
    // The JDK only reports a mistake that its caller made.
    StackTraceElement first =
        frames.stream().filter(frame -> !isStandardModule(frame.getModuleName())).findFirst().orElse(null);
    if (first == null) {
      return null;
    }
    StringBuilder text = new StringBuilder("at " + place(first));
    for (StackTraceElement frame : frames.subList(0, Math.min(frames.size(), 30))) {
      text.append("\n  " + frame.getClassName() + "." + frame.getMethodName() + " (" + place(frame) + ")");
    }
    return text + (thrown.getCause() == null ? "" : "\ncaused by " + thrown.getCause());
  }

  /** The threads that one call has started, whose uncaught exceptions are its crash. */
  protected static final class Background {
    // Null until the running call makes a thread.
    protected static volatile Background current;
    // In nanoseconds, for the whole run, which work that is meant to outlive its call must not slow.
    private static long waitBudget = 1_000_000_000;
    private static final InheritableThreadLocal<Background> OWNER =
        new InheritableThreadLocal<>() {
          @Override
          public Background childValue(Background parent) {
            if (parent == null && current == null) {
              current = new Background();
            }
            return parent == null ? current : parent;
          }
        };

    private final List<Thread> earlier = threads();
    private volatile Throwable failure;

    static void watch() {
      OWNER.set(null);
      // A handler of the project's own has dealt with the exception.
      if (Thread.getDefaultUncaughtExceptionHandler() == null) {
        Thread.setDefaultUncaughtExceptionHandler(
            (thread, thrown) -> {
              thrown.printStackTrace();
              Background owner = OWNER.get();
              if (owner != null && owner == current) {
                owner.failure = thrown;
              } else {
                String where = String.valueOf(stack(thrown)).lines().findFirst().orElseThrow();
                warn(where, "background work failed after its case was answered: " + thrown + " " + where);
              }
            });
      }
    }

    private static List<Thread> threads() {
      Thread[] all = new Thread[Thread.activeCount() + 16];
      return Arrays.asList(all).subList(0, Thread.enumerate(all));
    }

    /** Gives what the call left running a moment to end, and returns its exception. */
    Throwable settle() {
      long begun = System.nanoTime();
      // A thread that waits with no time limit is a pool's idle worker.
      Predicate<Thread> isBusy = thread -> !earlier.contains(thread) && thread.getState() != Thread.State.WAITING;
      while (System.nanoTime() - begun < Math.min(waitBudget, 200_000_000) && threads().stream().anyMatch(isBusy)) {
        LockSupport.parkNanos(50_000);
      }
      long waited = System.nanoTime() - begun;
      waitBudget -= failure == null && waited > 1_000_000 ? waited : 0;
      current = null;
      return failure;
    }
  }
}
