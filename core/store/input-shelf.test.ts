import { join } from "node:path";
import { expect, it } from "vitest";
import { filesIn, project, write } from "../../test/support/project.js";
import { Secrets } from "../secrets/secrets.js";
import { InputShelf } from "./input-shelf.js";
import { idOfInput } from "./names.js";

const NONE = new Secrets({ env: {} });

it("drops the inputs that it kept and no longer needs, and only those", () => {
  const root = project({ "fuzz/url%3A%3Aparse/mine.json": '"a"' });
  const open = () => new InputShelf(root, join(root, "fuzz"), "url::parse", NONE);
  const keep = (...inputs) => open().keep({ inputs, byLines: false }, true);
  expect(keep("a", "b", "c")).toEqual({ added: 2, removed: 0 });
  expect(keep("c", "d")).toEqual({ added: 1, removed: 1 });
  expect(Object.values(filesIn(root)).sort()).toEqual(['"a"', '"c"\n', '"d"\n']);
  expect(open().items.map(({ isUsers }) => isUsers)).toEqual([true, false, false]);
});

it("adds no more than its limit while it may not prune", () => {
  const root = project();
  const inputs = Array.from({ length: 1510 }, (_, i) => `input ${i}`);
  write(
    root,
    Object.fromEntries(
      inputs.slice(0, 1498).map((input) => [`f/kept-${idOfInput("f", input)}.json`, JSON.stringify(input)]),
    ),
  );
  const counts = new InputShelf(root, root, "f", NONE).keep(
    { inputs: inputs.slice(1490), byLines: false },
    false,
  );
  expect(counts).toEqual({ added: 2, removed: 0 });
});

it("keeps an input with a secret masked, as one file of its own whatever the variable holds", () => {
  const root = project();
  const open = (API_TOKEN) =>
    new InputShelf(root, join(root, "fuzz"), "f", new Secrets({ env: { API_TOKEN } }));
  open("MADEUPtok9f3b6c").keep({ inputs: ["key=MADEUPtok9f3b6c"], byLines: false }, true);
  expect(Object.values(filesIn(root))).toEqual(['"key=[secret:API_TOKEN]"\n']);
  const there = open("OTHERtok5d48c3");
  expect(there.items).toMatchObject([{ input: "key=OTHERtok5d48c3", isUsers: false }]);
  expect(there.keep({ inputs: ["key=OTHERtok5d48c3"], byLines: false }, true)).toEqual({
    added: 0,
    removed: 0,
  });
});
