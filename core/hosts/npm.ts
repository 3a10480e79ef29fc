import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { foldersUp } from "../model/paths.js";
import { type Installer, variablesLike } from "./installer.js";

/** A path within the package may stand on either side of the version. */
const RELEASE = /^((?:@[\w.-]+\/)?\w[\w.-]*)(\/[^@]+)?@v?(\d+\.\d+\.\d+(?:[-+][\w.+-]+)?)(\/.+)?$/;

/** The project's .npmrc, or its workspace's. Without it, a private name would be asked of the public registry. */
function settingsOf(root: string): string {
  const files = foldersUp(root)
    .filter((folder) => folder === root || existsSync(join(folder, "package.json")))
    .map((folder) => join(folder, ".npmrc"))
    .filter(existsSync);
  // Of two lines with one key, npm takes the later.
  return files.reduce((text, file) => `${readFileSync(file, "utf8")}\n${text}`, "");
}

export const npm: Installer = {
  form: "node:camelcase@5.2.0:default, or node:@scope/name@1.0.0/part:FUNCTION. `npm view NAME versions` lists them",
  releaseIn(module) {
    const [, name, before = "", version = "", after = ""] = RELEASE.exec(module) ?? [];
    return name === undefined ? undefined : { name, version, inner: before + after };
  },
  question: ["-p", "['polyform', [process.platform, process.arch, process.versions.modules]].join(' ')"],
  sources: (root, env) => [
    settingsOf(root).match(/^.*registry\s*=.*/gm),
    variablesLike(env, /^npm_config_.*registry$/i),
  ],
  prepare({ release: { name, version }, folder, root, env, mayBuild }) {
    const lent = join(folder, ".npmrc");
    writeFileSync(lent, settingsOf(root), { mode: 0o600 });
    writeFileSync(join(folder, "package.json"), "{}");
    const quiet = ["--no-audit", "--no-fund", "--no-update-notifier"];
    // npm builds a dependency that comes from git, with that repository's own settings. An older npm lacks allow-git.
    const safe = mayBuild ? [] : ["--ignore-scripts", "--allow-git=none", "--git=false"];
    const here = [`--prefix=${folder}`, "--no-global", "--no-workspaces"];
    return {
      command: ["npm", "install", ...here, ...quiet, ...safe, `${name}@${version}`],
      cwd: folder,
      env,
      lent,
    };
  },
  advice: ({ name }, output) =>
    /EALLOWGIT|git error|ls-remote/.test(output)
      ? "It needs a package from git, which would run its own build. If you trust it, add --allow all."
      : `Check the name, the version and your connection: npm view ${name} versions`,
  moduleOf: ({ name, inner }) => name + inner,
  versionAt(path, name) {
    const file = [join(path, "node_modules", name, "package.json"), join(path, "package.json")].find(
      existsSync,
    );
    const manifest = file && JSON.parse(readFileSync(file, "utf8"));
    return manifest?.name === name ? manifest.version : undefined;
  },
};
