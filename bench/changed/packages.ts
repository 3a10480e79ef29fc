/** Released packages whose archives hold their own tests, each unpacked into a repository of its own. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { read } from "../mutants/npm/slips.mjs";

const HERE = fileURLToPath(new URL(".", import.meta.url));
const CACHE = join(HERE, ".cache");

type Span = [start: number, end: number];

export interface Slip {
  readonly name: string;
  readonly span: Span;
  readonly to: string;
  /** The expression around it, if it is inside a function. */
  readonly around: Span | null;
}

export interface Package {
  readonly release: string;
  /** The file that gets the slips. */
  readonly file: string;
  readonly language: keyof typeof LANGUAGES;
}

export const PACKAGES: readonly Package[] = [
  { release: "isodate==0.7.2", file: "src/isodate/isoduration.py", language: "python" },
  { release: "semantic_version==2.10.0", file: "semantic_version/base.py", language: "python" },
  { release: "inflection==0.5.1", file: "inflection/__init__.py", language: "python" },
  { release: "minimist@1.2.8", file: "index.js", language: "javascript" },
  { release: "shell-quote@1.8.2", file: "parse.js", language: "javascript" },
];

export const shell = (cwd: string, command: string): string =>
  execFileSync("sh", ["-c", command], { cwd, encoding: "latin1", stdio: ["ignore", "pipe", "pipe"] });

const LIST_SLIPS =
  "import json, sys; from slips import slips_in; " +
  'print(json.dumps([{**vars(s), "to": s.to.decode()} for s in slips_in(sys.stdin.buffer.read())]))';

export const LANGUAGES = {
  python: {
    download: (release: string): string =>
      `python3 -m venv .venv && .venv/bin/pip -q install pytest==8.3.5 && .venv/bin/pip -q download --no-deps --no-binary ${release.split("=")[0]} ${release}`,
    install: "true",
    tests: "PYTHONPATH=.:src timeout 60 .venv/bin/python -B -m pytest -qx -p no:cacheprovider",
    slipsIn: (source: string): Slip[] =>
      JSON.parse(
        execFileSync("python3", ["-B", "-c", LIST_SLIPS], {
          cwd: join(HERE, "../mutants/python"),
          input: Buffer.from(source, "latin1"),
          encoding: "utf8",
        }),
      ),
    reworded: (expression: string): string => `((${expression}) if True else None)`,
  },
  javascript: {
    download: (release: string): string => `npm pack --silent ${release}`,
    install:
      "npm pkg delete devDependencies && npm pkg set scripts.test=\"tape 'test/**/*.js'\" && npm install --silent tape@5.9.0",
    tests: "timeout 60 node_modules/.bin/tape 'test/**/*.js'",
    slipsIn: (source: string): Slip[] => read(source).slips,
    reworded: (expression: string): string => `(true ? (${expression}) : null)`,
  },
};

/** Gives its folder, in which everything is committed. */
export function installed({ release, language }: Package): string {
  const folder = join(CACHE, release);
  if (existsSync(join(folder, ".git"))) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  shell(folder, LANGUAGES[language].download(release));
  const archive = readdirSync(folder).find((name) => /\.(tgz|tar\.gz)$/.test(name));
  shell(folder, `tar xzf ${archive} --strip-components=1 && rm ${archive} && ${LANGUAGES[language].install}`);
  const ignored = existsSync(join(folder, ".gitignore"))
    ? readFileSync(join(folder, ".gitignore"), "utf8")
    : "";
  writeFileSync(join(folder, ".gitignore"), `${ignored}\n.venv\nnode_modules\n`);
  shell(
    folder,
    "git init -q && git add -A && git -c user.name=bench -c user.email=bench@example.invalid commit -qm release",
  );
  return folder;
}
