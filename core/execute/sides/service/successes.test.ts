import { expect, test } from "vitest";
import { toJson } from "../../../json/value.js";
import { Successes } from "./successes.js";

function after(statuses, more = {}) {
  const successes = new Successes(Object.keys(statuses).map((name) => ({ name, ...more[name] })));
  for (const [name, status] of Object.entries(statuses))
    for (let tries = 0; tries < 10; tries++) successes.note(name, status, toJson({ status, body: "why" }));
  return successes;
}

test.each([
  [{ a: 404, b: 404 }, /^no request ever succeeded.*a mostly gave 404 "why".*have these paths/s],
  [{ health: 200, a: 401, b: 401 }, /^only 1 of 3 operations ever succeeded.*--header/s],
  [{ a: 302 }, /--header/],
  [{ a: 200, b: 200 }, /^every request got the same answer/],
  [{ a: 500 }, /see what it lacks/],
  [{ a: 200, b: 422 }, /--samples/],
])("services that answer %j have shown nothing", (statuses, why) => {
  expect(after(statuses).whyEmpty()).toMatch(why);
});

test("a few operations that never succeed are named", () => {
  const successes = after(
    { a: 200, b: 303, c: 409, d: 0, e: 404 },
    { b: { redirects: true }, e: { isForeign: true } },
  );
  expect(successes.whyEmpty()).toBeUndefined();
  expect(successes.shortfalls()).toEqual([
    expect.stringMatching(/never succeeded.\n +c mostly gave 409 "why"\n +e mostly/),
    expect.stringContaining("too seldom to succeed: d."),
  ]);
});
