import { expect, test } from "vitest";
import { parseGoRun } from "./go-run.js";

const parse = (line: string) => parseGoRun(["go", ...line.split(" ")]);

test.each([
  ["run ./fuzz/harness", [], ["./fuzz/harness"]],
  ["run . -v other.go", [], ["."]],
  ["run main.go more.go fast last.go", [], ["main.go", "more.go"]],
  ["run -race -tags a,b -mod=vendor .", ["-race", "-tags=a,b", "-mod=vendor"], ["."]],
  ["-C fuzz run -exec wrap main.go", ["-C=fuzz"], ["main.go"]],
  ["run -ldflags -s -- .", ["-ldflags=-s"], ["."]],
])("finds the build that `go %s` makes", (line, flags, targets) => {
  expect(parse(line)).toEqual({ flags, targets, withoutCoverpkg: ["go", ...line.split(" ")] });
});

test("takes -coverpkg out of the command, and leaves the program's own arguments", () => {
  expect(parse("-C fuzz run -coverpkg ./...,net . -coverpkg=x")).toMatchObject({
    coverpkg: "./...,net",
    withoutCoverpkg: ["go", "run", "-C=fuzz", ".", "-coverpkg=x"],
  });
});

test("knows no other command", () => {
  expect(parse("tool run")).toBeUndefined();
});
