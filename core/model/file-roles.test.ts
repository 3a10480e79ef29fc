import { expect, test } from "vitest";
import { canMatter, isProductCode, isTest } from "./file-roles.js";

const roleOf = (path) =>
  isTest(path) ? "test" : isProductCode(path) ? "product" : canMatter(path) ? "other" : "no code";

test.each([
  ["test", "tests/data.json a/test/b.js test_a.py a/conftest.py a_test.go src/a.spec.tsx test.js spec/a.js"],
  ["product", "a.py src/contest.py src/latest/a.ts src/spec/a.jsx app/docs/views.py app/setup.py history.js"],
  [
    "other",
    "main.go rates.json words.txt package.json requirements.txt setup.py dist/a.js a.min.js .babelrc",
  ],
  ["no code", "README.md LICENSE docs/conf.py .github/workflows/ci.yml .editorconfig a.d.ts jest.config.js"],
])("tells which paths are %s", (role, paths) => {
  expect(paths.split(" ").filter((path) => roleOf(path) !== role)).toEqual([]);
});
