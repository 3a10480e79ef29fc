import { expect, it } from "vitest";
import { toJson } from "../json/value.js";
import type { Finding } from "../model/report.js";
import { atDifference, upToDifference, withResults } from "./transcript.js";

const SOURCE = "c = C()\nc.add()\nc.pop()\nc.add()\nc.size\nc.name";
const raised = { $raised: "KeyError" };

function finding(pointer: string, kind = "disagreement"): Finding {
  const calls = ["add", "pop", "add"].map((method) => ({ method, args: {} }));
  const groups = [raised, [7]].map((pop, at) => ({
    implementations: [String(at)],
    result: { ok: toJson({ calls: [{ add: 1 }, { pop }, { add: null }], end: { size: 0, name: at } }) },
  }));
  return { minimized_input: toJson({ new: {}, calls }), pointer, groups, kind } as unknown as Finding;
}

it.each([
  ["/calls/1/pop", "c = C()\nc.add()\nc.pop()"],
  ["/end/name", "c = C()\nc.add()\nc.pop()\nc.add()\nc.name"],
  ["/later/0", "c = C()\nc.add()\nc.pop()\nc.add()"],
])("a transcript ends at a difference at %s", (pointer, expected) => {
  expect(upToDifference(SOURCE, finding(pointer))).toBe(expected);
});

it("a hang keeps every line, since it may lie in any", () => {
  expect(upToDifference(SOURCE, finding("", "timeout"))).toBe(SOURCE);
});

it("the calls before the difference show what they gave", () => {
  expect(withResults("c = C()\nc.add()\nc.pop()\nc.add()\nc.name", finding("/end/name"))).toBe(
    'c = C()\nc.add()  # 1\nc.pop()  # raises "KeyError"\nc.add()\nc.name',
  );
});

it("each side then shows only what the differing call gave", () => {
  const { groups, pointer } = atDifference(finding("/calls/1/pop"));
  expect(groups.map(({ result }) => result)).toEqual([{ error: "KeyError" }, { ok: toJson([7]) }]);
  expect(pointer).toBe("");
});
