import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { IS_WINDOWS } from "../model/platform.js";
import { editText } from "./edit-file.js";
import { createWhole, replaceWhole, writeWhole } from "./write-file.js";

function fileWith(content) {
  const dir = fs.mkdtempSync(join(tmpdir(), "polyform-edit-"));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  const path = join(dir, "file");
  if (content !== undefined) fs.writeFileSync(path, content);
  return { dir, path, read: () => fs.readFileSync(path, "utf8") };
}

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16LE", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
])("a file in %s stays so, and keeps its line ends", (_, encode) => {
  const { path } = fileWith(encode("é\r\n"));
  editText(path, (text) => `${text}😀\r\n`);
  expect(fs.readFileSync(path)).toEqual(encode("é\r\n😀\r\n"));
  writeWhole(path, () => ["{\n", "}\n"], true);
  expect(fs.readFileSync(path)).toEqual(encode("{\r\n}\r\n"));
});

test.skipIf(IS_WINDOWS)("a link stays one, even to nothing, and its file keeps its mode and owner", () => {
  const { dir, path, read } = fileWith();
  const link = join(dir, "link");
  fs.symlinkSync("file", link);
  expect(createWhole(link, "no")).toBe(false);
  editText(link, () => "a");
  fs.chmodSync(path, 0o660);
  if (process.getuid() === 0) fs.chownSync(path, 1234, 5678);
  const { mode, uid, gid } = fs.statSync(path);
  editText(link, (text) => `${text}b`);
  expect(read()).toBe("ab");
  writeWhole(link, "c", true);
  expect(read()).toBe("c");
  expect(fs.readlinkSync(link)).toBe("file");
  expect(fs.statSync(path)).toMatchObject({ mode, uid, gid });
});

test("a write that fails half way changes nothing, and leaves nothing", () => {
  const { dir, path, read } = fileWith("old");
  function* failing() {
    yield "half";
    throw new Error("no room");
  }
  expect(() => replaceWhole(path, failing)).toThrow("no room");
  expect(() => createWhole(join(dir, "new"), failing)).toThrow("no room");
  expect(read()).toBe("old");
  expect(fs.readdirSync(dir)).toEqual(["file"]);
});

test.each(["old", undefined])("what an editor saves during an edit of %s is kept", (before) => {
  const { path, read } = fileWith(before);
  editText(path, (text) => {
    if (text === before) fs.writeFileSync(path, "theirs");
    return `${text} ours`;
  });
  expect(read()).toBe("theirs ours");
});

test("the lock and the draft of a killed run are cleared, and a recent draft stays", () => {
  const { dir, path, read } = fileWith("old");
  const [abandoned, recent] = ["0", "1"].map((digit) => `.polyform-${digit.repeat(16)}.tmp`);
  for (const name of [abandoned, recent]) fs.writeFileSync(join(dir, name), "");
  fs.utimesSync(join(dir, abandoned), 1, 1);
  fs.mkdirSync(join(dir, ".file.polyform-lock"));
  editText(path, () => "new");
  expect(read()).toBe("new");
  expect(fs.readdirSync(dir).sort()).toEqual([recent, "file"]);
});
