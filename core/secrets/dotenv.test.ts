import { expect, test } from "vitest";
import { git, project } from "../../test/support/project.js";
import { Secrets } from "./secrets.js";

test("a key in an ignored .env is masked and put back, and one in a committed example is not", () => {
  const cwd = project({
    ".gitignore": ".env\n",
    ".env": '\ufeffAPI_KEY="MADEUP9f3b6c1e07a2"\r\n',
    ".env.example": "OTHER_KEY=EXAMPLE9f3b6c1e07a2",
  });
  git(cwd, "init");
  const secrets = new Secrets({ env: {}, cwd });
  expect(secrets.mask("MADEUP9f3b6c1e07a2 EXAMPLE1")).toBe("[secret:API_KEY] EXAMPLE1");
  expect(secrets.restore("[secret:API_KEY] [secret:OTHER_KEY]")).toBe(
    "MADEUP9f3b6c1e07a2 [secret:OTHER_KEY]",
  );
});
