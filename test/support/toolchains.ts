/** Makes once what every compiled harness of the tests would make for itself. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, renameSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { vi } from "vitest";
import { QUICK_BUILDS } from "../../scripts/quick-builds.mjs";

/** Sets the environment of this test, and so of all that it starts, for the compilers among these programs. */
export function quicken(programs, scratch) {
  if (programs.includes("java")) quickenJava(scratch);
  if (programs.includes("go") || programs.includes("cargo"))
    for (const [name, value] of Object.entries(QUICK_BUILDS)) vi.stubEnv(name, value);
}

/** GOFLAGS with more flags. With those alone, Go would compile its standard library again. */
export const goFlags = (more) => ({ GOFLAGS: `${QUICK_BUILDS.GOFLAGS} ${more}` });

/**
 * A Java harness compiles its launcher at every start, and most of that is loading the compiler's classes
 * and optimizing code that is about to end. An archive of those classes takes the start from 1.2s to 0.5s.
 */
function quickenJava(scratch) {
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

/**
 * Puts shims/java first on PATH for this test, which takes most starts of a harness from a second to a fifth.
 * The tests of the adapter, and of a released harness, still have Java itself compile the launcher.
 */
export function compileLaunchersOnce() {
  if (process.platform === "win32") return;
  vi.stubEnv("PATH", fileURLToPath(new URL("shims", import.meta.url)) + delimiter + process.env.PATH);
}
