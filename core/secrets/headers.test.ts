import { expect, test } from "vitest";
import { fixedHeaders, withVariables } from "./headers.js";

test("a variable's value is sent, and hidden whatever the variable is called", () => {
  const written = ["Authorization: Bearer $T", `X-Price: $$5 \${UNIT}s`];
  const { headers, shown, hide } = fixedHeaders(written, { T: "opensesame\n", UNIT: "cent" });
  expect(headers).toEqual([
    ["Authorization", "Bearer opensesame"],
    ["X-Price", "$5 cents"],
  ]);
  expect(shown).toEqual(written);
  expect(hide("a cent for opensesame")).toBe("a cent for $T");
});

test("a credential that is written out gets a variable", () => {
  const given = [
    "Authorization: Bearer opensesame",
    "X-Api-Key: k3y-from-shell",
    "Cookie: sid=1234567",
    "Accept: application/json",
  ];
  expect(withVariables(given, { MINE: "k3y-from-shell" })).toEqual({
    headers: [
      "Authorization: Bearer $POLYFORM_AUTHORIZATION",
      "X-Api-Key: $MINE",
      "Cookie: $POLYFORM_COOKIE",
      given[3],
    ],
    added: { POLYFORM_AUTHORIZATION: "opensesame", POLYFORM_COOKIE: "sid=1234567" },
  });
});

test("a header that cannot be sent is an error that does not quote it", () => {
  expect(() => fixedHeaders(["A: $T"], {})).toThrow("needs the variable T, which is not set");
  expect(() => fixedHeaders(["A: $T"], { T: "a\r\nB: c" })).toThrow(/^the header A has a character[^:]*$/);
});
