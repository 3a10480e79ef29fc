import { expect, test } from "vitest";
import { savedIn, scripted } from "../support/fixture.js";
import { polyform, reportOf } from "../support/project.js";

// The second side takes a comma at the end of a list. With LAX, it also takes two in a row, which nothing generates.
const LISTS = `const reading = (pattern) => (text) => (pattern.test(text) ? ok(1) : { error: "No" });
  await serve({
    generate: (n) => ["1", "1,2", "1,", process.env.API_TOKEN + ","][n % 4],
    isValid: (input) => typeof input === "string" && input.startsWith(process.env.START ?? ""),
    implementations: {
      a: reading(/^\\w+(,\\w+)*$/),
      b: reading(process.env.LAX ? /^\\w+(,\\w+)*,*$/ : /^\\w+(,\\w+)*,?$/),
    },
  });`;
const ACCEPT = ["resolve", "--all", "--accept", "--reason", "intended", "--when", "input.contains(',')"];
const LAX = { LAX: "1" };

async function accepted(settings, env = {}) {
  const dir = scripted(LISTS, "stream", `cases = 8\n${settings}`);
  await polyform(dir, "fuzz --fail-fast", env);
  expect((await polyform(dir, ACCEPT, env)).code).toBe(0);
  return dir;
}

const listedIn = (dir) =>
  savedIn(dir, "fuzz/accepted").flatMap(({ agreeing_inputs = [] }) => agreeing_inputs);

test("a bug that meets an acceptance's condition fails on an input that had agreed, until it is accepted too", async () => {
  const dir = await accepted("explore = 1");
  const before = listedIn(dir);
  expect((await polyform(dir, "check")).code).toBe(0);

  const { report } = await reportOf(dir, "check --fail-fast", LAX);
  const [{ minimized_input: input }] = report.findings;
  expect(input).toMatch(/,,$/);
  expect(before).toContain(input);

  const wider = [...ACCEPT.slice(0, -1), "input.endsWith(',,')"];
  expect((await polyform(dir, wider, LAX)).code).toBe(0);
  expect(listedIn(dir).filter((each) => /^\w+,+$/.test(each))).toEqual([]);
  expect((await polyform(dir, "check", LAX)).code).toBe(0);
});

test("a project that does not explore gets no made-up inputs", async () => {
  expect(listedIn(await accepted(""))).toEqual([]);
});

test("no typo of a secret is stored", async () => {
  const token = "k3y9Zq7Lm2Xv8Rt4Wb6N";
  const dir = await accepted("explore = 1", { API_TOKEN: token, START: token });
  expect(savedIn(dir, "fuzz/accepted")).toMatchObject([{ input: "[secret:API_TOKEN]," }]);
  expect(listedIn(dir)).toEqual([]);
});
