import { expect, test } from "vitest";
import { Tail } from "./tail.js";

const lines = (word, count) => Array.from({ length: count }, (_, i) => `${word} ${i}\n`).join("");

function kept(text, chunkSize = 65_536) {
  const tail = new Tail();
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; at += chunkSize) tail.add(bytes.subarray(at, at + chunkSize));
  return tail.text;
}

test("plain output keeps its last 40 lines", () => {
  expect(kept(`${lines("noise", 500)}${lines("à", 40)}\r\n\r\n`, 7)).toBe(lines("à", 40).trimEnd());
});

test.each([
  "==71==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000011",
  "WARNING: ThreadSanitizer: data race (pid=71)",
  "my lib/a.c:3:43: runtime error: signed integer overflow",
  "panic: runtime error: index out of range [5] with length 3",
  "fatal error: concurrent map writes",
  "thread 'main' (71) panicked at src/lib.rs:2:5:",
  'Exception in thread "main" java.lang.StackOverflowError',
])("a long report keeps its head, however it is cut into chunks: %s", (opening) => {
  const text = `${lines("noise", 2000)}${opening}\n${lines("frame", 5000)}`;
  const frames = lines("frame", 5000).trimEnd().split("\n");
  const expected = [opening, ...frames.slice(0, 39), "...", ...frames.slice(-40)].join("\n");
  for (const chunkSize of [13, 65_536]) expect(kept(text, chunkSize)).toBe(expected);
});

test("a head and an end that overlap repeat no line", () => {
  const report = `panic: é\n${lines("frame", 50)}`;
  expect(kept(lines("noise", 9) + report)).toBe(report.trimEnd());
});

test("the latest report counts, but not Rust's second panic about the first", () => {
  const second = "thread 'main' panicked at library/core/src/panicking.rs:218:5:\n";
  const text = `a.c:1:1: runtime error: x\nthread 'main' panicked at lib.rs:1:1:\n${lines("a", 90)}${second}${lines("b", 90)}`;
  expect(kept(text)).toMatch(/^thread 'main' panicked at lib\.rs/);
});

test("a report on one endless line is bounded", () => {
  expect(kept(`panic: ${"x".repeat(5e6)}`).length).toBeLessThan(13_000);
});
