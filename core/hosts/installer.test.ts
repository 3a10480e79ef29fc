import { expect, test } from "vitest";
import { project } from "../../test/support/project.js";
import { npm } from "./npm.js";
import { pip } from "./pip.js";

test.for([
  "it@latest",
  "it@^1.0.0",
  "it@1",
  "it@npm:other@1.0.0",
  "it@file:x",
  "--global@1.0.0",
  "../it@1.0.0",
])("npm is not asked for %s", (module) => expect(npm.releaseIn(module)).toBeUndefined());

test.for(["it>=1", "it==1.*", "it@1.0", "it==1.0 --pre", "-r==1", "it=="])(
  "pip is not asked for %s",
  (module) => expect(pip.releaseIn(module)).toBeUndefined(),
);

function moduleOf(module, paths) {
  const release = pip.releaseIn(module);
  const record = `site-packages/${release.name.replaceAll("-", "_")}-1.dist-info/RECORD`;
  return pip.moduleOf(release, project({ [record]: paths.map((path) => `${path},sha256=x,1\n`).join("") }));
}

test.for([
  ["six==1", ["six.py", "../../bin/tool.py"], "six"],
  ["PyYAML==1", ["_yaml/__init__.py", "yaml/__init__.py", "yaml/error.py", "tests/__init__.py"], "yaml"],
  ["ujson==1", ["ujson.cpython-312-x86_64-linux-gnu.so"], "ujson"],
  ["attrs==1", ["attr/__init__.py", "attrs/__init__.py"], "attrs"],
  ["attrs.attr==1", ["attr/__init__.py", "attrs/__init__.py"], "attr"],
  ["python-dateutil.parser==1", ["dateutil/__init__.py", "dateutil/parser/__init__.py"], "dateutil.parser"],
  ["ruamel-yaml==1", ["ruamel/yaml/__init__.py", "ruamel/yaml/main.py"], "ruamel.yaml"],
  ["plain.b==1", ["plain/a.py", "plain/b.py"], "plain.b"],
])("%s is imported by the name that its files give", ([module, paths, name]) =>
  expect(moduleOf(module, paths)).toBe(name),
);

test("a module that is not the package's own is refused, though a dependency may have it", () => {
  expect(() => moduleOf("zope.interface==1", ["App/__init__.py"])).toThrow("write zope-interface");
  expect(() => moduleOf("kit==1", ["a.py", "b.py"])).toThrow("Its top modules are: a, b");
});
