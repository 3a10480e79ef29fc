import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import which from "which";
import { UsageError } from "../model/errors.js";
import type { Command } from "../model/settings.js";
import { type Installer, variablesLike } from "./installer.js";

/** A dot starts a submodule. To pip, `zope-interface` is the same name as `zope.interface`. */
const RELEASE = /^([a-z\d][\w-]*)((?:\.\w+)*)==(\d[\w.!+-]*)$/i;
/** By this name, the host and the core know installed code from the project's. */
const SITE = "site-packages";
const QUESTION = `import importlib.util as u, sys, sysconfig as c; print("polyform", ",".join([sys.implementation.cache_tag, getattr(sys, "abiflags", ""), c.get_platform()]), bool(u.find_spec("pip")), sys.executable)`;

const normal = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, "_");

/** The package's `NAME-VERSION.dist-info`, beside an installed file or in the folder of an install. */
function recordAt(path: string, name: string): { folder: string; version: string } | undefined {
  const site = /^.*[/\\](site|dist)-packages(?=[/\\])/.exec(path)?.[0] ?? join(path, SITE);
  for (const entry of existsSync(site) ? readdirSync(site) : []) {
    const [, own = "", version = ""] = /^(.+)-([^-]+)\.dist-info$/.exec(entry) ?? [];
    if (normal(own) === normal(name)) return { folder: join(site, entry), version };
  }
  return undefined;
}

/** An environment that uv made has no pip of its own. */
function toolFor(answer: string, env: NodeJS.ProcessEnv): Command {
  const [, hasPip, python = ""] = /^\S+ (\w+) (.+)/.exec(answer) ?? [];
  const has = (name: string): boolean => which.sync(name, { path: env.PATH, nothrow: true }) !== null;
  if (hasPip === "True") return [python, "-I", "-B", "-m", "pip", "install"];
  if (has("uv")) return ["uv", "pip", "install", "--python", python];
  return [has("pip3") ? "pip3" : "pip", "--python", python, "install"];
}

export const pip: Installer = {
  form: "python:humanize==4.11.0:intcomma, or python:packaging.version==24.0:parse. `pip index versions NAME` lists them",
  releaseIn(module) {
    const [, name, inner = "", version = ""] = RELEASE.exec(module) ?? [];
    return name === undefined ? undefined : { name, version, inner };
  },
  question: ["-I", "-B", "-c", QUESTION],
  sources: (_root, env) => variablesLike(env, /^(PIP|UV)_.*(INDEX|INDEX_URL|FIND_LINKS|CONFIG_FILE)$/),
  prepare({ release: { name, version }, folder, root, env, answer, mayBuild }) {
    // A wheel is only unpacked, but a source archive runs its own code to be built.
    const safe = mayBuild ? [] : ["--only-binary", ":all:"];
    const own = { PIP_USER: "0", PIP_REQUIRE_VIRTUALENV: "0", PIP_DISABLE_PIP_VERSION_CHECK: "1" };
    return {
      command: [
        ...toolFor(answer, env),
        "--quiet",
        "--target",
        join(folder, SITE),
        ...safe,
        `${name}==${version}`,
      ],
      cwd: root,
      env: { ...env, ...own, PYTHONDONTWRITEBYTECODE: "1" },
    };
  },
  advice: ({ name, inner }, _output, mayBuild) =>
    [
      `Check the version and your connection: pip index versions ${name}`,
      "Give the name that pip knows, such as PyYAML for yaml.",
      ...(inner ? [`If that is ${name}${inner}, write ${name}${inner.replaceAll(".", "-")}.`] : []),
      ...(mayBuild
        ? []
        : ["A version with no wheel runs its own code to be built. If you trust it, add --allow all."]),
    ].join("\n"),
  moduleOf({ name, version, inner }, folder) {
    const record = readFileSync(join(recordAt(folder, name)?.folder ?? folder, "RECORD"), "utf8");
    const modules = new Set(
      Array.from(
        record.matchAll(/^([\w/]+?)(?:\/__init__)?(?:\.py|(?:\.[\w-]+)?\.(?:so|pyd)),/gm),
        ([, path]) => String(path).replaceAll("/", "."),
      ),
    );
    const all = [...modules];
    const tops = all.filter((each) => !all.some((other) => each.startsWith(`${other}.`)));
    const offered = tops.filter((each) => !/^(_|tests?$)/.test(each));
    const named = tops.filter((top) => normal(top) === normal(name));
    // A package with no __init__.py shows only in the names of its modules.
    const choices = [[...named, name], offered, [""]].map((starts) =>
      starts.map((top) => (top + inner).replace(/^\./, "")).filter((each) => modules.has(each)),
    );
    const [module] = choices.find((found) => new Set(found).size === 1) ?? [];
    if (module) return module;
    const list = offered.slice(0, 10).join(", ") || "none";
    throw new UsageError(
      inner
        ? `${name} ${version} has no module ${inner.slice(1)}. Its top modules are: ${list}\n` +
            `If the package itself is called ${name}${inner}, write ${name}${inner.replaceAll(".", "-")}.`
        : `${name} ${version} has no one module to import. Its top modules are: ${list}\nName one, as in ${name}.MODULE==${version}.`,
    );
  },
  versionAt: (path, name) => recordAt(path, name)?.version,
};
