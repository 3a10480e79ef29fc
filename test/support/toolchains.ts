/** Makes once what every Java or Rust harness of the tests would make for itself. `needs` asks for it. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";

/**
 * A Java harness compiles its launcher at every start, and most of that is loading the compiler's classes
 * and optimizing code that is about to end. An archive of those classes takes the start from 1.2s to 0.5s.
 */
export function quickenJava(scratch) {
  const flags = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
  const archive = join(scratch, "javac.jsa");
  if (!existsSync(archive)) {
    const cwd = mkdtempSync(join(scratch, "java-"));
    const source = "class Main { public static void main(String[] args) { Runnable it = () -> {}; } }";
    writeFileSync(join(cwd, "Main.java"), source);
    execFileSync("java", [...flags, "-XX:ArchiveClassesAtExit=javac.jsa", "Main.java"], { cwd });
    renameSync(join(cwd, "javac.jsa"), archive);
  }
  // A JVM that cannot use the archive runs without it, and would say so on standard output.
  const options = [...flags, `"-XX:SharedArchiveFile=${archive}"`, "-Xlog:disable"];
  vi.stubEnv("JAVA_TOOL_OPTIONS", options.join(" "));
}
