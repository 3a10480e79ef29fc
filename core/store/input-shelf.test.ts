import { join } from "node:path";
import { expect, it } from "vitest";
import { filesIn, project } from "../../test/support/project.js";
import { InputShelf } from "./input-shelf.js";

it("drops the inputs that it kept and no longer needs, and only those", () => {
  const root = project({ "fuzz/url%3A%3Aparse/mine.json": '"a"' });
  const open = () => new InputShelf(root, join(root, "fuzz"), "url::parse");
  expect(open().keep(["a", "b", "c"])).toBe(2);
  expect(open().keep(["c", "d"])).toBe(1);
  expect(Object.values(filesIn(root)).sort()).toEqual(['"a"', '"c"\n', '"d"\n']);
  expect(open().items.map(({ isUsers }) => isUsers)).toEqual([true, false, false]);
});
