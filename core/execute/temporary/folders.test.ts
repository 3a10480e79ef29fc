import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { IS_WINDOWS } from "../../model/platform.js";
import { TemporaryFolders } from "./folders.js";
import { hold, machinePrefix } from "./lifeline.js";

let dir = "";
let temporary = "";
let folders = new TemporaryFolders();

function pointAt(path) {
  for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, path);
}

beforeEach(() => {
  dir = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), "polyform-folders-")));
  temporary = join(dir, "tmp");
  fs.mkdirSync(temporary);
  fs.mkdirSync(join(dir, "project"));
  fs.writeFileSync(join(dir, "project/data"), "mine");
  pointAt(temporary);
  folders = new TemporaryFolders();
  return () => {
    folders.remove();
    vi.unstubAllEnvs();
    fs.rmSync(dir, { recursive: true });
  };
});

test("a folder is a real path, and goes with all that is locked in it, but not with what its links lead to", () => {
  fs.symlinkSync(temporary, join(dir, "link"), "junction");
  pointAt(join(dir, "link"));
  const folder = folders.make("run");
  expect(dirname(dirname(folder))).toBe(temporary);
  const { mode } = fs.statSync(join(dir, "project"));
  fs.mkdirSync(join(folder, "a/b"), { recursive: true });
  fs.symlinkSync(join(dir, "project"), join(folder, "a/b/project"), "junction");
  for (const locked of ["a/b", "a", "."]) fs.chmodSync(join(folder, locked), 0);
  expect(folders.remove()).toBeUndefined();
  expect(fs.readdirSync(temporary)).toEqual([]);
  expect(fs.readdirSync(join(dir, "project"))).toEqual(["data"]);
  expect(fs.statSync(join(dir, "project")).mode).toBe(mode);
});

test("an unusable temporary folder is one line with the cause and the variable", () => {
  pointAt(join(dir, "gone"));
  expect(() => folders.make("run")).toThrow(/^cannot use .*gone: it does not exist\. Set (TMPDIR|TEMP) .*$/);
  pointAt(join(dir, "project/data"));
  if (!IS_WINDOWS) expect(() => folders.make("run")).toThrow("it is not a folder");
});

test("one that fails during the run takes the blame, and a sound one does not", () => {
  const folder = folders.make("run");
  expect(folders.fault(new Error("another"))).toBeUndefined();
  expect(folders.fault({ code: "ENOSPC" }).message).toContain("the disk is full");
  fs.rmSync(dirname(folder), { recursive: true });
  expect(folders.fault().message).toContain("emptied during the run");
});

describe.skipIf(IS_WINDOWS)("of other runs' folders", () => {
  /** As a run leaves it that no longer holds its lifeline. */
  function abandoned(path) {
    fs.mkdirSync(path);
    hold(path)();
    return path;
  }

  test("only those go that this user's dead runs made on this machine", () => {
    const named = (name) => join(temporary, machinePrefix() + name);
    // A process ID from another container may be in use here, or not.
    const dead = abandoned(named(`${process.pid}-dead`));
    fs.symlinkSync(join(dir, "project"), join(dead, "project"));
    fs.mkdirSync(named("99999999-alive"));
    const release = hold(named("99999999-alive"));
    fs.mkdirSync(named("99999999-starting"));
    abandoned(join(temporary, "polyform-00000000-1-elsewhere"));
    fs.symlinkSync(abandoned(join(dir, "outside")), named("1-link"));
    if (process.getuid() === 0) fs.chownSync(abandoned(named("1-theirs")), 1234, 1234);
    const others = fs.readdirSync(temporary).filter((name) => !name.endsWith("dead"));

    folders.make("run");
    folders.remove();
    release();
    expect(fs.readdirSync(temporary)).toEqual(others);
    expect(fs.readdirSync(join(dir, "outside"))).toEqual(["lifeline"]);
    expect(fs.readdirSync(join(dir, "project"))).toEqual(["data"]);
  });
});
