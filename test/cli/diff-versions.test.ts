/** Targets that name a version of a package. The real pip and npm install them, from archives that are made here. */
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import which from "which";
import {
  filesIn,
  launch,
  needs,
  paste,
  polyform,
  project,
  read,
  reportOf,
  write,
} from "../support/project.js";

const installsIn = (cache, language) => readdirSync(join(cache, "polyform/packages", language));
const resultsOf = ({ findings }) =>
  Object.fromEntries(findings[0].outcomes.map(({ implementation, result }) => [implementation, result]));

function tarball(store, name, files) {
  const source = project(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`package/${path}`, text])),
  );
  execFileSync("tar", ["czf", join(store, name), "-C", source, "package"]);
}

describe.skipIf(process.platform === "win32")("npm", () => {
  /** The `npm` on PATH notes its call, and runs this script with `$spec` and `$store` set. */
  function storeWith(script) {
    const store = project();
    write(store, {
      npm: `#!/bin/bash\nstore='${store}'; spec=\${@: -1}\necho "$spec $(cat .npmrc)" >> "$store/calls"\n${script}`,
    });
    chmodSync(join(store, "npm"), 0o755);
    return { store, env: { XDG_CACHE_HOME: store, PATH: store + delimiter + process.env.PATH } };
  }
  const UNPACK = `mkdir -p "node_modules/\${spec%@*}"; cd "node_modules/\${spec%@*}"
echo "{\\"name\\":\\"\${spec%@*}\\",\\"version\\":\\"\${spec##*@}\\"}" > package.json
echo "exports.toASCII = (_) => '\${spec##*@}';" > index.js`;

  test("two versions are installed once, run no script, and are compared by their own types", async (context) => {
    needs(context, "npm", "tar");
    const { store, env } = storeWith(
      `exec '${which.sync("npm")}' "\${@:1:$#-1}" --offline --cache "$store/npm-cache" "$store/\${spec##*@}.tgz"`,
    );
    for (const [version, kind] of Object.entries({ "1.0.0": "TypeError", "2.0.0": "RangeError" }))
      tarball(store, `${version}.tgz`, {
        "package.json": JSON.stringify({
          ...{ name: "@shop/fees", version },
          scripts: { postinstall: `touch '${store}/ran'` },
        }),
        "late.js": `exports.fee = (paid) => { if (paid) throw new ${kind}("paid"); return 1; };`,
        "late.d.ts": "export function fee(paid: boolean): number;",
      });
    const dir = project({ ".npmrc": "fund=false" });
    const targets = "old=node:@shop/fees@1.0.0/late:fee new=node:@shop/fees/late@2.0.0:fee";
    const { code, report } = await reportOf(
      dir,
      `diff ${targets} --cases 4 --explore 0 --no-coverage --timeout 60s`,
      env,
    );
    expect([code, Object.keys(filesIn(dir, "."))]).toEqual([1, [".npmrc"]]);
    expect(resultsOf(report)).toMatchObject({ old: { error: "TypeError" }, new: { error: "RangeError" } });
    expect((await paste(dir, report.findings[0].repro, env)).code).toBe(1);

    expect(read(store, "calls").trim().split("\n").sort()).toEqual([
      "@shop/fees@1.0.0 fund=false",
      "@shop/fees@2.0.0 fund=false",
    ]);
    expect(Object.keys(filesIn(store, ".")).filter((path) => /^ran$|\.npmrc$/.test(path))).toEqual([]);
  });

  test("two runs share an install, and a package named as one of Node's modules is not that module", async () => {
    // Each waits until the other has begun too.
    const { store, env } = storeWith(
      `until [ "$(wc -l < "$store/calls")" -gt 1 ]; do sleep 0.05; done\n${UNPACK}`,
    );
    const command = "diff node:punycode@9.0.0:toASCII node:punycode:toASCII --input 1 --timeout 60s";
    const runs = await Promise.all([1, 2].map(() => launch(project(), command, env).done));
    for (const { code, stdout } of runs)
      expect([code, stdout]).toEqual([1, expect.stringContaining('"9.0.0"')]);
    expect(installsIn(store, "javascript")).toHaveLength(1);
  });

  test("an install that fails or is interrupted leaves nothing, and a saved comparison installs again", async () => {
    const { store, env } = storeWith(`${UNPACK}
if [ -e "$store/fails" ]; then echo "no such version"; exit 1; fi
if [ ! -e "$store/waited" ]; then touch "$store/waited"; exec sleep 600; fi`);
    const dir = project({
      "node_modules/it/package.json": '{"name":"it","version":"1.0.0"}',
      "node_modules/it/index.js": "exports.toASCII = (_) => '1.0.0';",
    });
    const command =
      "diff node:it@1.0.0:toASCII node:it:toASCII --regex a --cases 1 --explore 0 --no-coverage --timeout 60s";
    const { child, done } = launch(dir, command, env);
    await expect.poll(() => existsSync(join(store, "waited"))).toBe(true);
    child.kill("SIGINT");
    await done;
    expect(installsIn(store, "javascript")).toEqual([]);

    const saved = await polyform(dir, `${command} --jobs 1 --save it`, env);
    expect([saved.code, saved.all]).toEqual([0, expect.stringContaining("are both it 1.0.0")]);
    expect(read(dir, "polyform.toml")).toMatch(/"node:it@1.0.0:toASCII".*^jobs = 1$/ms);

    write(store, { fails: "" });
    const other = { ...env, npm_config_registry: "file:///another" };
    const failed = await polyform(dir, "check", other);
    expect([failed.code, failed.all]).toEqual([3, expect.stringMatching(/no such version\s+Check the name/)]);
    expect(installsIn(store, "javascript")).toHaveLength(1);
  });
});

test("pip installs a wheel whose module has another name, in front of the project's, and builds nothing", async (context) => {
  needs(context, "python3", "pip3", "tar");
  const store = project();
  const files = {
    "fees/__init__.py": "",
    "fees/late.py": "def fee(paid: bool):\n    return 1\n",
    "Py_Fees-1.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: Py-Fees\nVersion: 1.0\n",
    "Py_Fees-1.0.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "Py_Fees-1.0.dist-info/RECORD": "",
  };
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  write(store, { "Py_Fees-1.0-py3-none-any.whl": zipSync(Object.fromEntries(entries)) });
  tarball(store, "py_fees-2.0.tar.gz", { "setup.py": `open(${JSON.stringify(join(store, "ran"))}, "w")` });
  const links = encodeURI(`file://${store}`);
  const env = {
    XDG_CACHE_HOME: store,
    PIP_NO_INDEX: "1",
    PIP_FIND_LINKS: links,
    UV_NO_INDEX: "1",
    UV_FIND_LINKS: links,
  };
  const dir = project({ "fees/__init__.py": "", "fees/late.py": "def fee(paid: bool):\n    return 2\n" });

  const { report } = await reportOf(
    dir,
    "diff old=python:py-fees.late==1.0:fee new=python:fees.late:fee --input true --timeout 60s",
    env,
  );
  expect(resultsOf(report)).toEqual({ old: { ok: 1 }, new: { ok: 2 } });
  const unbuilt = await polyform(dir, "diff python:py-fees==2.0:fee fees/late.py:fee", env);
  expect([unbuilt.code, unbuilt.all]).toEqual([3, expect.stringContaining("add --allow all")]);
  expect([existsSync(join(store, "ran")), installsIn(store, "python").length]).toEqual([false, 1]);
});
