/** Finds a Python project's tests, and has every Python that they start load the recorder. */
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, writeFileSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, posix } from "node:path";
import type { Command } from "../model/settings.js";
import type { Recorder } from "./recorder.js";

const PROJECT_FILES = [
  "pyproject.toml",
  "setup.py",
  "setup.cfg",
  "pytest.ini",
  "tox.ini",
  "manage.py",
  "requirements.txt",
  ".git",
];
const TEST_MODULE = /(^|\/)(test[^/]*|[^/]*_test)\.py$/;
/** By the module that understands them. Every test should run, once, and nothing be measured. */
const PYTEST_FLAGS: Readonly<Record<string, readonly string[]>> = {
  pytest: ["-q", "--tb=line", "--maxfail=0", "--continue-on-collection-errors"],
  pytest_cov: ["--no-cov"],
  pytest_benchmark: ["--benchmark-disable"],
  pytest_django: [],
};

/** What a line of Python prints, which is nothing if the interpreter is missing. */
function ask(python: string, line: string, env: NodeJS.ProcessEnv): string {
  // The project's folder stays off the path, so that none of its code runs uncontained.
  const program = `import sys; sys.path[:] = filter(None, sys.path); ${line}`;
  return spawnSync(python, ["-B", "-c", program], { env, encoding: "utf8", timeout: 20_000 }).stdout ?? "";
}

/** Discovery enters no folder that lacks an __init__.py, so it starts where the tests are. */
function unittestWords(folder: string, modules: readonly string[]): string[] {
  let start = posix.dirname(modules[0] as string);
  while (start !== "." && !modules.every((path) => path.startsWith(`${start}/`)))
    start = posix.dirname(start);
  let top = start;
  while (top !== "." && existsSync(join(folder, top, "__init__.py"))) top = posix.dirname(top);
  return ["-m", "unittest", "discover", "-s", start, "-t", top, "-p", "*test*.py"];
}

export function pythonRecorder(interpreterIn: (folder: string, env: NodeJS.ProcessEnv) => string): Recorder {
  return {
    testCommand(folder, tests, env): Command | undefined {
      const has = (name: string): boolean => existsSync(join(folder, name));
      const modules = tests.filter((path) => TEST_MODULE.test(path));
      if (!PROJECT_FILES.some(has) || modules.length === 0) return undefined;
      const python = interpreterIn(folder, env);
      const names = JSON.stringify(Object.keys(PYTEST_FLAGS));
      const line = `from importlib.util import find_spec; print(*filter(find_spec, ${names}))`;
      const found = ask(python, line, env).split(/\s+/);
      if (has("manage.py") && !found.includes("pytest_django")) return [python, "manage.py", "test"];
      if (!found.includes("pytest")) return [python, ...unittestWords(folder, modules)];
      return [python, "-m", "pytest", ...found.flatMap((name) => PYTEST_FLAGS[name] ?? [])];
    },
    packages: (folder, env) =>
      ask(interpreterIn(folder, env), "import sysconfig; print(sysconfig.get_path('purelib'))", env).trim(),
    install({ root, files, output, scratch, project, env, guard, host }) {
      copyFileSync(join(host, "record/startup.py"), join(scratch, "sitecustomize.py"));
      writeFileSync(join(scratch, "request.json"), JSON.stringify({ root, files, output, guard, host }));
      const python = interpreterIn(project, env);
      const environment = dirname(dirname(python));
      const joined = (...parts: (string | false | undefined)[]): string =>
        parts.filter(Boolean).join(delimiter);
      // As for `diff`, a project in src/ need not be installed.
      const sources = !existsSync(join(project, "src/__init__.py")) && "src";
      return {
        // After the revision's own startup file, which runs the one that it hides.
        PYTHONPATH: joined(env.PYTHONPATH?.split(delimiter)[0], scratch, env.PYTHONPATH, sources),
        // So that a plain `pytest` is the project's.
        PATH: joined(isAbsolute(python) && dirname(python), env.PATH),
        // `poetry run` and `uv run` would give the copy an empty environment of its own.
        ...(isAbsolute(python) && { VIRTUAL_ENV: environment, UV_PROJECT_ENVIRONMENT: environment }),
        UV_NO_SYNC: "1",
        UV_CACHE_DIR: join(scratch, "uv"),
      };
    },
  };
}
