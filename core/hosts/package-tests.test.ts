import { expect, test } from "vitest";
import { testLineOf } from "./package-tests.js";

const VITEST = "--run --coverage.enabled=false";

test.skipIf(process.platform === "win32").for([
  [
    { test: "pnpm lint && vitest run --typecheck", lint: "eslint . && prettier -c ." },
    `vitest run ${VITEST}`,
  ],
  [{ test: "vitest watch" }, `vitest ${VITEST}`],
  [{ test: "xo && c8 --reporter text ava && tsd" }, "ava"],
  [{ test: "nyc tape 'test/**/*.js' | tap-spec" }, "tape 'test/**/*.js'"],
  [
    { test: "cross-env TZ=UTC npm run unit -- --ci", unit: "jest --watchAll" },
    "TZ=UTC jest --ci --coverage=false",
  ],
  [
    { test: "run-s lint test:*", lint: "eslint .", "test:a": "mocha a", "test:b": "node --test b" },
    "mocha a; node --test b",
  ],
  [{ test: "tsc --noEmit && node scripts/check.js" }, "node scripts/check.js"],
  [{ test: 'mocha --grep "a && b" --bail' }, 'mocha --grep "a && b"'],
  [{ test: 'echo "Error: no test specified" && exit 1' }, undefined],
])("only the runner is kept of %j", ([scripts, line]) => {
  expect(testLineOf(scripts)).toBe(line);
});

test.skipIf(process.platform === "win32").for([
  [{ build: "node make.js && eslint dist", test: "mocha" }, 'require("../dist/a")', "node make.js; mocha"],
  [{ build: "webpack", test: "mocha" }, 'require("../lib/a")', "mocha"],
  [{ test: "tsc && node --test dist/test" }, "", "tsc; node --test dist/test"],
  [
    { pretest: "npm run build && eslint .", build: "babel src -d .", test: "mocha" },
    'require("..")',
    "babel src -d .; mocha",
  ],
  [{ pretest: "docker compose up; tsc --noEmit", test: "mocha" }, 'import a from "../lib/a.js"', "mocha"],
  [{ test: "tsc && mocha" }, 'import a from "../src/a.js"; \nimport b from "b/lib/b.js"', "mocha"],
])("%j compiles first only if the tests run what is built: %s", ([scripts, text, line]) => {
  expect(testLineOf(scripts, [text])).toBe(line);
});
