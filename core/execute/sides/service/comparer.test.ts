import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { Random } from "../../../domain/random.js";
import { printJson } from "../../../json/print.js";
import { toJson } from "../../../json/value.js";
import { Comparer } from "./comparer.js";

/**
 * Compares services that are plain functions, from their world to the bodies of their answers. The world has
 * the number of the `run` and of the `process`, the runs `since` that started, and the `second` of each call.
 */
function bench(services, { resets = true, operations = [], guesses = [] } = {}) {
  const warnings = [];
  const comparer = new Comparer(Object.keys(services), resets, false, (message) => warnings.push(message));
  const world = { run: 0, process: 0, since: -1, clock: 1000, random: new Random("1") };
  const run = async (isFresh, pauseAt) => {
    world.run++;
    world.since++;
    if (isFresh) Object.assign(world, { process: world.process + 1, since: 0 });
    const { clock } = world;
    if (pauseAt !== undefined) world.clock++;
    const second = (call) => clock + Number(call >= pauseAt);
    return Object.values(services).map((service) => ({
      responses: service({ ...world, second }).map((body) => toJson({ status: 200, body })),
      refused: [],
    }));
  };
  const compare = async () => {
    const asked = Object.values(services)[0]({ ...world, second: () => 0 }).map((_, at) => ({
      operation: operations[at] ?? "GET /a",
      guesses: guesses[at] ?? [],
    }));
    const transcripts = await comparer.compare(asked, run, false);
    return transcripts.map(({ responses }) => responses.map((each) => JSON.parse(printJson(each)).body));
  };
  return { compare, warnings, world, noise: () => [...comparer.noise.keys()].sort() };
}

const withId = (make) => () => make(randomUUID(), randomUUID());
const twice = (service) => ({ old: service, new: service });

async function agreed(services, options) {
  const [old, ported] = await bench(services, options).compare();
  expect(ported).toEqual(old);
  return old;
}

async function differing(services, options) {
  const [old, ported] = await bench(services, options).compare();
  expect(ported).not.toEqual(old);
}

describe("noise", () => {
  test("an ID is compared by where it recurs, in texts and keys too", async () => {
    const service = withId((a, b) => [{ id: a }, { id: b }, { error: `no note "${a}"`, by: { [b]: 1 } }]);
    const { compare, noise, world } = bench(twice(service));
    const [old, ported] = await compare();
    expect(ported).toEqual(old);
    expect(old[2]).toEqual({ error: 'no note "<string from call 0>"', by: { "<string from call 1>": 1 } });
    expect(noise()).toContain("/body/id");
    expect(world.run).toBe(2);
  });

  test.each([
    ["another ID", (a, b) => [{ id: a }, { id: b }, { owner: b, text: `see ${a}` }]],
    ["a new ID", (a, b) => [{ id: a }, { id: b }, { owner: randomUUID(), text: `see ${a}` }]],
    ["one ID for all", (a) => [{ id: a }, { id: a }, { owner: a, text: `see ${a}` }]],
    ["a constant ID", () => [{ id: "x" }, { id: "x" }, { owner: "x", text: "see x" }]],
    ["an empty ID", (a) => [{ id: a }, { id: "" }, { owner: a, text: `see ${a}` }]],
    ["an ID of another type", (a) => [{ id: a }, { id: performance.now() }, { owner: a, text: `see ${a}` }]],
    ["other words around an ID", (a, b) => [{ id: a }, { id: b }, { owner: a, text: `saw ${a}` }]],
    ["a missing key", (a, b) => [{ id: a }, { id: b }, { text: `see ${a}` }]],
  ])("does not hide %s", async (_, slip) => {
    const old = withId((a, b) => [{ id: a }, { id: b }, { owner: a, text: `see ${a}` }]);
    await differing({ old, new: withId(slip) });
  });

  test("is measured for each sequence, so a place that is random in one is compared in another", async () => {
    let code: string | undefined;
    const { compare } = bench({
      old: () => [{ code: code ?? randomUUID() }],
      new: () => [{ code: code?.toLowerCase() ?? randomUUID() }],
    });
    expect(await compare()).toEqual([[{ code: "<string from call 0>" }], [{ code: "<string from call 0>" }]]);
    code = "A";
    expect(await compare()).toEqual([[{ code: "A" }], [{ code: "a" }]]);
  });

  test("a value that is wrong only some of the time is no noise", async () => {
    await differing({ old: () => [{ total: 5 }], new: ({ run }) => [{ total: run % 2 ? 7 : 5 }] });
  });

  test("a value that one side keeps steady is no noise", async () => {
    await differing({ old: withId((token) => [{ token }]), new: () => [{ token: "secret" }] });
    await differing({ old: () => [{ total: 5 }], new: ({ random }) => [{ total: 9 + random.below(1e6) }] });
  });

  test("the name before a random value is compared, as a cookie's is", async () => {
    const cookie = (name, padding = "") => withId((value) => [`${name}=${value}${padding}; path=/`]);
    await differing({ old: cookie("sid"), new: cookie("session") });
    await agreed({ old: cookie("sid"), new: cookie("sid", "==") });
  });

  test("a place that gives the time in one sequence is compared where it gives a stored value", async () => {
    const now = Math.floor(Date.now() / 1000);
    let due: number | undefined;
    const service = (slip) => (world) => [{ due: (due ?? now + world.second(0)) + slip }];
    const { compare } = bench({ old: service(0), new: service(1) });
    expect(await compare()).toEqual([1, 2].map(() => [{ due: "<number from call 0>" }]));
    due = 1e9;
    expect(await compare()).toEqual([[{ due }], [{ due: due + 1 }]]);
  });

  test("one side may count its IDs by table, where the other draws them", async () => {
    const drawn = ({ run }) => [{ id: run * 100 }, { id: run * 100 + 1 }, { user: run * 100 }];
    const old = () => [{ id: 1 }, { id: 1 }, { user: 1 }];
    await agreed({ old, new: drawn }, { operations: ["POST /users", "POST /items"] });
  });

  test("a sequence ends where it guesses an ID that one side gave out", async () => {
    const services = { old: () => [{ id: 1 }, "found"], new: ({ run }) => [{ id: run + 50 }, "missing"] };
    expect(await agreed(services, { guesses: [[], ["1"]] })).toEqual([
      { id: "<number from call 0>" },
      undefined,
    ]);
  });

  test("two readings of a clock in one call may be equal on one side only", async () => {
    const old = withId((a, b) => [{ created: a, updated: b }]);
    await agreed({ old, new: withId((a) => [{ created: a, updated: a }]) });
  });

  test("a clock of whole seconds is noise, beside a finer one or in another form", async () => {
    const coarse = ({ second }) => [{ at: `${second(0)}Z` }, { at: `${second(1)}Z` }];
    await agreed({ old: coarse, new: withId((a, b) => [{ at: a }, { at: b }]) });
    await agreed({
      old: coarse,
      new: ({ second }) => [{ at: `${second(0)}+00` }, { at: `${second(1)}+00` }],
    });
  });

  test("what differs only between processes is noise, and is looked into once", async () => {
    const { compare, world } = bench({
      old: ({ process }) => [{ worker: process }],
      new: ({ process }) => [{ worker: process + 500 }],
    });
    await compare();
    expect(await compare()).toEqual([1, 2].map(() => [{ worker: "<number from call 0>" }]));
    expect(world.process).toBe(2);
  });

  const shuffled = ({ random }) => [random.oneIn(2) ? ["a", "b"] : ["b", "a"]];

  test("an order is noise if no side keeps one", async () => {
    const { compare, noise } = bench(twice(shuffled));
    for (let turn = 0; turn < 20; turn++) {
      const [old, ported] = await compare();
      expect(ported).toEqual(old);
    }
    expect(noise()).toEqual(["the order of /body"]);
  });

  test("a list that has ties in one sequence is still compared in order in another", async () => {
    let hasTies = true;
    const service = (list) => (world) => (hasTies ? shuffled(world) : [list]);
    const { compare } = bench({ old: service(["a", "b"]), new: service(["b", "a"]) });
    for (let turn = 0; turn < 10; turn++) await compare();
    hasTies = false;
    expect((await compare()).join(" ")).toBe("a,b b,a");
  });

  test("an order that only the port loses is a difference", async () => {
    const listing = (isLost) => (world) => withId((a, b) => [a, b, isLost(world) ? [b, a] : [a, b]])();
    const { compare } = bench({ old: listing(() => false), new: listing(({ random }) => random.oneIn(2)) });
    const lists = new Set();
    for (let turn = 0; turn < 20; turn++)
      lists.add((await compare()).map(([, , list]) => `${list}`.replace(/\D/g, "")).join(" "));
    expect([...lists].sort()).toEqual(["01 01", "01 10"]);
  });
});

describe("a reset", () => {
  test("that leaves a count gives way to restarts, and the count is compared", async () => {
    const { compare, warnings } = bench({
      old: ({ since }) => [{ count: since + 1 }],
      new: ({ since }) => [{ count: 2 * since + 2 }],
    });
    expect(await compare()).toEqual([[{ count: 1 }], [{ count: 2 }]]);
    expect(warnings).toEqual([expect.stringContaining("after it, old gives another /body/count to GET /a")]);
    expect(await compare()).toEqual([[{ count: 1 }], [{ count: 2 }]]);
  });

  test("that does nothing is noticed while the services still agree", async () => {
    const { compare, warnings } = bench(twice(({ since }) => [Array(since + 1).fill(0)]));
    expect(await compare()).toEqual([[[0]], [[0]]]);
    expect(warnings).toHaveLength(1);
  });

  test("may let IDs go on counting", async () => {
    const { compare, warnings, world } = bench({
      old: ({ since }) => [{ id: since + 1 }],
      new: ({ since }) => [{ id: since + 1000 }],
    });
    expect(await compare()).toEqual([1, 2].map(() => [{ id: "<number from call 0>" }]));
    expect([warnings, world.process]).toEqual([[], 0]);
  });

  test("is not blamed for a coin's toss", async () => {
    const { compare, warnings } = bench(twice(({ random }) => [{ heads: random.oneIn(2) }]));
    for (let turn = 0; turn < 20; turn++) {
      const [old, ported] = await compare();
      expect(ported).toEqual(old);
    }
    expect(warnings).toEqual([]);
  });

  test.for([true, false])(
    "or a restart that leaves a count outside is an error (reset: %s)",
    async (resets) => {
      const services = { old: ({ run }) => [{ count: run }], new: ({ run }) => [{ count: 2 * run }] };
      await expect(bench(services, { resets }).compare()).rejects.toThrow("keeps state that nothing resets");
    },
  );
});
