import { join } from "node:path";
import { ConfigError, UsageError } from "../../../model/errors.js";
import { pathFrom } from "../../../model/paths.js";
import { textOf } from "../config-file.js";
import { type Files, folderWith, type Language, type Scaffold } from "./language.js";

export const go: Language = {
  name: "go",
  alias: "golang",
  signs: { manifests: ["go.mod", "go.work"], source: /\.go$/, command: /^go\b/ },
  home: "fuzz/harness",
  copied: ["go/main.go", "go/polyform/polyform.go"],
  fit,
  syntax: {
    entry: /^(\t\t)polyform\.Function.*?byRegex\),/ms,
    comment: "//",
    separator: "\n",
    stub: (name, reason) =>
      `polyform.Function(${name}, polyform.JSON()).Add("todo", func(any) (any, error) { return nil, polyform.Skip(${reason}) }),`,
  },
  api: `polyform.Serve(polyform.Function("name", GENERATOR).Add("id", func(T) (any, error)).Errors(func(error) any))
Int(low, high), Float(low, high), Bool(), Text(low, high), TextOf(alphabet, low, high), Bytes(low, high),
List(item, low, high), Record[Struct](one generator a field...), Choice(values...), OneOf(generators...), Nullable(item),
Recursive(leaf, branch, depth), JSON(), Custom(draw)
generator.Using(func(*Random) T), generator.Filter(func(T) bool), generator.Draw(random)
random.Int(low, high), Below(count), Chance(probability), and Pick(random, items...)
Return Fail(value), Skip(reason) or Invalid() as the error.`,
  workflow: () => [{ uses: "actions/setup-go@v6", with: { "go-version": "stable" } }],
};

function fit(root: string, home: string, copies: Files): Scaffold {
  const files = { ...copies };
  const moduleRoot = folderWith(root, "go.mod");
  if (!moduleRoot && folderWith(root, "go.work")) {
    throw new UsageError(
      "this folder is in a Go workspace but in no module.\nRun init in one of its modules.",
    );
  }
  if (!moduleRoot) files["go.mod"] = "module project\n\ngo 1.21\n";
  const manifest = files["go.mod"] ?? textOf(join(moduleRoot as string, "go.mod")).text;
  const name = /^\s*module\s+"?([^\s"]+)/m.exec(manifest)?.[1];
  if (!name) throw new ConfigError("go.mod has no module line.\nRun `go mod edit -module NAME`.");
  const folder = pathFrom(moduleRoot ?? root, join(root, home, "polyform"));
  const harness = `${home}/main.go`;
  files[harness] = (files[harness] as string).replace('"harness/polyform"', () => `"${name}/${folder}"`);
  if (Number(/^\s*go\s+1\.(\d+)/m.exec(manifest)?.[1] ?? 0) < 21) {
    // This gives these files generics and `min`, in a module that declares an older Go.
    for (const path of Object.keys(files).filter((name) => name.endsWith(".go")))
      files[path] = `//go:build go1.21\n\n${files[path]}`;
  }
  return { files, command: ["go", "run", `./${home}`] };
}
