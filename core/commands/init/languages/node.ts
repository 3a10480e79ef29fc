import { existsSync } from "node:fs";
import { join } from "node:path";
import { foldersUp } from "../../../model/paths.js";
import { textOf } from "../config-file.js";
import { folderWith, type Language, type Step } from "./language.js";

export const javascript: Language = {
  name: "javascript",
  alias: "js",
  signs: { manifests: ["package.json"], source: /\.[cm]?jsx?$/, command: /\.[cm]?js\b/ },
  home: "fuzz",
  copied: ["javascript/harness.mjs", "javascript/polyform.mjs"],
  fit: (root, home, files) => ({ files, command: ["node", `${home}/harness.mjs`], setup: nodeInstall(root) }),
  syntax: {
    entry: /^( {2})count_words: \{.*?^ {2}\},/ms,
    comment: "//",
    separator: "\n",
    stub: (name, reason) =>
      `${name}: { input: gen.json(), implementations: { todo: () => skip(${reason}) } },`,
  },
  api: `serve({ name: { input: GENERATOR, implementations: { id: (input) => value }, errors: { Kind: [ErrorClass] } } })
gen.int(min, max), bigint(min, max), float(min, max), boolean(), text({ min, max, alphabet }), bytes({ min, max }),
list(item, { min, max }), tuple(...items), record({ key: item }), dict(key, item), choice(...values),
oneOf(...generators), nullable(item), recursive(leaf, (inner) => branch, depth), json()
generator.using((random) => value), generator.filter((value) => boolean), generator.draw(random)
random.int(min, max), below(count), pick(items), chance(probability)
Return or throw fail(error), skip(reason) or invalid().`,
  workflow(root: string): Step[] {
    const node = { uses: "actions/setup-node@v6", with: { "node-version": "lts/*" } };
    if (!existsSync(join(root, "package.json"))) return [node];
    const install = nodeInstall(root) ?? ["npm", "install"];
    // Node 25 and later come without corepack.
    const corepack = install[0] === "npm" ? [] : ["npm install --global corepack", "corepack enable"];
    return [node, ...[...corepack, install.join(" ")].map((run) => ({ run }))];
  },
};

export const typescript: Language = {
  ...javascript,
  name: "typescript",
  alias: "ts",
  signs: {
    manifests: ["tsconfig.json", "package.json"],
    source: /(?<!\.d)\.[cm]?tsx?$/,
    command: /\.[cm]?ts\b|\btsx\b|fuzz\/run\.mjs/,
  },
  copied: [
    "typescript/harness.mts",
    "javascript/polyform.mjs",
    "typescript/polyform.d.mts",
    "typescript/run.mjs",
  ],
  fit: (root, home, files) => ({
    files,
    command: ["node", `${home}/run.mjs`],
    setup: nodeInstall(root),
    notes:
      folderWith(root, "node_modules/tsx") || folderWith(root, "node_modules/typescript")
        ? []
        : ["Before Node 22.13, type syntax needs tsx or typescript: npm install --save-dev tsx"],
  }),
};

const INSTALLS: ReadonlyArray<readonly [string, string[]]> = [
  ["package-lock.json", ["npm", "ci"]],
  ["pnpm-lock.yaml", ["pnpm", "install", "--frozen-lockfile"]],
  ["yarn.lock", ["yarn", "install", "--frozen-lockfile"]],
];

function nodeInstall(root: string): string[] | undefined {
  // A workspace's packages share the lock file at its top, and each tool finds that from below.
  for (const folder of foldersUp(root)) {
    const install = INSTALLS.find(([lockfile]) => existsSync(join(folder, lockfile)))?.[1];
    if (install) return folder === root || isWorkspace(folder) ? install : undefined;
    if (existsSync(join(folder, ".git"))) break;
  }
  return undefined;
}

function isWorkspace(folder: string): boolean {
  const manifest = join(folder, "package.json");
  return (
    existsSync(join(folder, "pnpm-workspace.yaml")) ||
    (existsSync(manifest) && /"workspaces"\s*:/.test(textOf(manifest).text))
  );
}
