import { posix, win32 } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { toJson } from "../../../json/value.js";
import { isFileName, staysInside } from "./confinement.js";
import { Admission } from "./invocation.js";

test.for(
  String.raw`.. ../x a/../../x -o.. --dir=.. / /x --output=/x -o/x -xvf/x +o/x -Wl,-o/x @/x a,/x file:///x ~ ~root -o~/x
    C: c:x C:\x -oC:x --output=C:/x \x \\host\share ..\x $HOME/x %TEMP% NUL --output=con.txt ／x ．．/x`.split(
    /\s+/,
  ),
)("the argument %s may lead outside", (argument) => {
  expect(staysInside(argument)).toBe(false);
});

test.for("-n --key=2,3n -k1.2 . ./x a/b.txt --output=a/b s/a/b/g 1..5 +%Y%m 12:30 é - --".split(" "))(
  "the argument %s stays inside",
  (argument) => {
    expect(staysInside(argument)).toBe(true);
  },
);

test("no admitted name, argument or value of an option resolves outside the folder, on any system", () => {
  const text = fc.string({ unit: fc.constantFrom(..."..//\\:-=oC x"), maxLength: 8 });
  const isInside = (path) =>
    posix.resolve("/run", path).concat("/").startsWith("/run/") &&
    win32.resolve("D:\\run", path).concat("\\").startsWith("D:\\run\\");
  let admitted = 0;
  fc.assert(
    fc.property(text, (word) => {
      if (isFileName(word)) expect(isInside(word)).toBe(true);
      if (!staysInside(word)) return;
      admitted++;
      const options = /^-[a-z-]*/i.exec(word)?.[0] ?? "";
      const values = [
        word,
        word.slice(word.indexOf("=") + 1),
        ...[...options].map((_, i) => word.slice(i + 1)),
      ];
      expect(values.filter((value) => !isInside(value))).toEqual([]);
    }),
    { seed: 20_261_225, numRuns: 20_000 },
  );
  expect(admitted).toBeGreaterThan(2000);
});

const admits = (admission, input) => admission.admit(toJson(input)) !== undefined;

test("a list of arguments that the user wrote may name any path, and no other list may", () => {
  const admission = new Admission([toJson({ args: ["-o", "out", "/data"] })]);
  expect(admits(admission, { args: ["-o", "out", "/data"], stdin: "other" })).toBe(true);
  expect(admits(admission, { args: ["-o", "/data"] })).toBe(false);
  expect(admits(admission, { args: ["-r"] })).toBe(true);
  expect(admits(admission, { files: { "../x": "" } })).toBe(false);
});

test("arguments are made up only where the samples or the domain have some", () => {
  const given = [toJson({ stdin: "a", args: [] })];
  expect(admits(new Admission(given, { draw: () => "b" }), { args: ["-r"] })).toBe(false);
  const draw = (_, n) => toJson(n % 9 === 0 ? { args: ["-n"] } : {});
  expect(admits(new Admission(given, { draw }), { args: ["-r"] })).toBe(true);
});

test.for([
  [{ input: "a" }, 'the key "input"'],
  [{ args: "-n" }, '"args"'],
  [{ files: { "/x": "" } }, "relative path"],
  [[256], "array of bytes"],
])("%j is refused with the reason, as a sample and as all that a domain draws", ([input, why]) => {
  expect(() => new Admission([toJson(input)])).toThrow(why);
  expect(() => new Admission([], { draw: () => toJson(input) })).toThrow(why);
});
