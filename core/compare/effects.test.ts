import { expect, test } from "vitest";
import { toJson } from "../json/value.js";
import { allowanceFor, fromRoot, isAllowance } from "../model/containment.js";
import { readResult } from "../model/result.js";
import { DEFAULT_RULES } from "../model/settings.js";
import { allowance, explain } from "./explain.js";
import { Oracle } from "./oracle.js";
import { stillHolds } from "./stored.js";

const result = (json) => readResult(toJson(json));
const judge = (results, rules = {}) =>
  new Oracle({ ...DEFAULT_RULES, ...rules }).judge({
    input: null,
    outcomes: results.map((each, at) => ({ implementation: `side${at}`, result: result(each) })),
  });
const printing = (stdout, rest = { ok: 1 }) => ({ ...rest, effects: { stdout } });
const stopped = (attempt, rest = { ok: 1 }) => ({ ...rest, effects: { refused: [attempt] } });

test("results differ by their effects, also where any error equals any other", () => {
  expect(judge([printing("a"), printing("a")]).verdict).toBe("agrees");
  expect(judge([printing("a"), { ok: 1 }]).verdict).toBe("fails");
  const { comparison } = judge([printing("a", { error: "A" }), printing("b", { error: "B" })], {
    errors: "any",
  });
  expect(explain(comparison, { ...DEFAULT_RULES, errors: "any" })).toEqual({
    differs: "what is printed",
    pointer: "/effects/stdout",
  });
});

test("a rule reaches an effect by its pointer, though the other side has none", () => {
  const logging = { ok: 1, effects: { files: { "app.log": "12:00" } } };
  expect(judge([logging, { ok: 1 }], { ignore: [["effects", "files", "app.log"]] }).verdict).toBe("agrees");
  expect(judge([logging, { ok: 1 }], { ignore: [["effects", "stdout"]] }).verdict).toBe("fails");
  const { outcomes } = judge([printing("a"), { ok: 1 }]);
  expect(allowance("f", outcomes, DEFAULT_RULES).toml).toContain('ignore = ["/effects/stdout"]');
});

test("each kind of effect that differs makes another signature, which no other's acceptance covers", () => {
  const keys = [
    [{ ok: 1 }, { ok: 2 }],
    [{ ok: 1 }, printing("a", { ok: 2 })],
    [{ ok: 1 }, stopped("connect db:1", { ok: 2 })],
    [printing("a"), printing("a", { ok: 2 })],
  ].map((pair) => judge(pair).key);
  expect(new Set(keys).size).toBe(3);
  expect(keys[3]).toBe(keys[0]);
});

test("refused is not agreed", () => {
  expect(judge([stopped("run git"), stopped("run git"), { skip: "" }])).toBeUndefined();
  expect(judge([stopped("run git"), stopped("run hg")], { ignore: [["effects"]] })).toBeUndefined();
  expect(judge([stopped("run git"), stopped("run hg")]).verdict).toBe("fails");
  expect(judge([stopped("write /tmp/a1"), stopped("write /tmp/b2")])).toBeUndefined();
  expect(judge([stopped("write /tmp/a1"), stopped("write /var/a1")]).verdict).toBe("fails");
  expect(judge([stopped("run git"), { ok: 1 }]).verdict).toBe("fails");
});

test("a stored result that is silent on effects allows prints, and no refused attempt", () => {
  const meets = (stored, today) => stillHolds(result(stored), result(today), DEFAULT_RULES);
  expect(meets({ ok: 1 }, printing("a"))).toBe(true);
  expect(meets({ ok: 1, effects: {} }, printing("a"))).toBe(false);
  expect(meets({ ok: 1, effects: {} }, { ok: 1 })).toBe(true);
  expect(meets({ ok: 1 }, stopped("connect db:1"))).toBe(false);
});

test("each refusal has an allowance, whose path starts from polyform.toml", () => {
  const words = ["listen :80", "run git", "delete ~/x y", "signal another process"].map(allowanceFor);
  expect(words).toEqual(["network", "programs", "write=~/x y", "all"]);
  expect(allowanceFor("write ~/.cache/go-build/02/a")).toBe("write=~/.cache/go-build");
  expect([...words, "write=", "net"].filter(isAllowance)).toEqual(words);
  const moved = ["write=out", "write=..", "write=~/x", "network"].map((word) =>
    fromRoot(word, "/p/sub", "/p"),
  );
  expect(moved).toEqual(["write=sub/out", "write=.", "write=~/x", "network"]);
});
