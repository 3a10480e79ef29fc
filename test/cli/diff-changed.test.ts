import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repository } from "../support/billing.js";
import { edit, git, needs, paste, polyform, project, read, reportOf } from "../support/project.js";

const WRAP = `import os
import socket


def _fits(text, width):
    return len(text) <= width


def _pad(text):
    return text + " "


def fill(text, width=10):
    return [text] if _fits(text, width) else text.split()


def label(text):
    return _pad(text) + ":"


def send(text: str):
    socket.create_connection(("127.0.0.1", 9))
    return text + "!"


def ticket(text: str):
    return [text + "", os.getpid()]


_seen = set()


def count(text: str):
    known = text in _seen
    _seen.add(text)
    return 2 if known else 1
`;
const TESTS = `import unittest
import wrap


class Test(unittest.TestCase):
    def test(self):
        wrap.fill("a b", width=5)
        wrap.label("a")
        wrap._pad("a")
`;
const wrapProject = () =>
  repository({
    "wrap.py": WRAP,
    "test_wrap.py": TESTS,
    "half.go": "package main\n\nfunc half(n int) int { return n / 2 }\n",
  });

test("each change gets its verdict, and a finding's repro works in a fresh clone", async (context) => {
  needs(context, "python3");
  const dir = wrapProject();
  edit(dir, "wrap.py", "<= width", "< width");
  edit(
    dir,
    "wrap.py",
    'def _pad(text):\n    return text + " "',
    "def _pad(text, mark):\n    return text + mark",
  );
  edit(dir, "wrap.py", '_pad(text) + ":"', '_pad(text, " :")');
  edit(dir, "wrap.py", '"!"', '"?"');
  edit(dir, "wrap.py", 'text + ""', "text");
  edit(dir, "half.go", "n / 2", "n >> 1");
  git(dir, "commit", "-qam", "Tidy");

  const { code, report } = await reportOf(dir, "diff --changed --against HEAD~1 --cases 100");
  const { changes, findings } = report;
  expect(Object.fromEntries(changes.map(({ name, status }) => [name, status]))).toEqual({
    _fits: "differs",
    _pad: "same",
    label: "same",
    send: "unchecked",
    ticket: "unchecked",
    half: "unchecked",
  });
  const reasonOf = (name) => changes.find((change) => change.name === name).reason;
  expect(reasonOf("send")).toContain("--allow network");
  expect(reasonOf("ticket")).toContain("differs from itself");
  expect([code, findings.length, git(dir, "status", "--porcelain")]).toEqual([1, 1, ""]);
  expect(findings[0].call).toMatch(/^fill\(/);

  const clone = project();
  git(clone, "clone", "-q", dir, ".");
  expect(await paste(clone, findings[0].repro)).toMatchObject({ code: 1 });
});

test("old code that answers a second call otherwise does not differ from itself", async (context) => {
  needs(context, "python3");
  const dir = wrapProject();
  edit(dir, "wrap.py", "2 if known", "3 if known");
  const { code, report } = await reportOf(dir, "diff --changed --cases 20");
  expect([code, report.changes]).toMatchObject([1, [{ name: "count", status: "differs" }]]);
});

test("--save keeps the recorded calls, and check then finds the difference with no tests", async (context) => {
  needs(context, "python3");
  const dir = wrapProject();
  edit(dir, "wrap.py", "<= width", "< width");
  expect(await polyform(dir, "diff --changed --cases 100 --explore 0 --save pr")).toMatchObject({ code: 1 });
  expect(read(dir, "fuzz/recorded/pr-fill.jsonl")).toContain('{"text":"a b","width":5}');
  git(dir, "rm", "-q", "test_wrap.py");
  const { code, report } = await reportOf(dir, "check --cases 1 --explore 0 --fail-fast");
  expect([code, report.findings[0].function]).toEqual([1, "pr-fill"]);
});

test("--tests gives one untyped target its inputs", async (context) => {
  needs(context, "python3");
  const dir = wrapProject();
  edit(dir, "wrap.py", "<= width", "< width");
  const run = await reportOf(
    dir,
    "diff wrap.py:fill --against main --cases 100 --fail-fast --no-coverage --tests",
  );
  expect([run.code, existsSync(join(dir, "fuzz"))]).toEqual([1, false]);
});

test("with no polyform.toml, check --changed passes on a comment, and not on what it cannot compare", async () => {
  const dir = wrapProject();
  edit(dir, "wrap.py", "def fill", "# Wraps.\ndef fill");
  expect(await reportOf(dir, "check --changed")).toMatchObject({ code: 0, report: { changes: [] } });
  edit(dir, "half.go", "n / 2", "n >> 1");
  expect(await reportOf(dir, "check --changed")).toMatchObject({
    code: 3,
    report: { changes: [{ status: "unchecked" }] },
  });
});

test("check refuses --tests without --changed", async () => {
  const { code, all } = await polyform(project(), "check --tests pytest");
  expect([code, all]).toEqual([2, expect.stringContaining("Add --changed")]);
});
