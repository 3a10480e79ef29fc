/** A project for the probes. See `expectedLines` in test/adapters/probes.test.ts for the marks. */
export const python = {
  "fuzz/harness.py": `import sys

sys.path[1:1] = [".", "site-packages"]

import rules
import strategies
from polyform import Function, gen, serve
import vendored


def inline(text):
    if text == "inline word":  # +
        return 1  # -
    return len(text)  # +


def unused_draw(random):
    return "x"


serve(
    {
        "f": Function(
            input=gen.text().using(strategies.draw).filter(rules.is_allowed),
            implementations={"wrapped": lambda text: rules.judge(text), "inline": inline},
            errors=[ValueError],
        ),
        "library": Function(input=gen.text(), implementations={"a": lambda text: vendored.parse(text)}),
        "native": Function(input=gen.text(), implementations={"a": len, "b": lambda text: len(text)}),
    }
)
`,
  "fuzz/strategies.py": `import rules


def draw(random):
    return rules.example("generator word")
`,
  "rules.py": `"""A docstring."""
from __future__ import annotations

import re  # +

# A comment.
MONTH = re.compile(r"^Jan(?:uary)?-\\d{2,31}[x-z]$")  # +
LIMIT = 2**20  # +


def table():  # +
    return [  # +
        1900,  # +
    ]


if LIMIT:  # +
    YEARS = table()  # +
else:
    YEARS = []  # -


def is_allowed(text):  # +
    return True  # -


def example(text):  # +
    return "a"  # -


def judge(text):  # +
    """Another docstring."""
    if text == "magic":  # +
        import late  # -

        return late.answer(  # -
            text,  # -
        )
    (
        size,  # +
        limit,  # +
    ) = len(text), LIMIT  # +
    if size > limit:  # +
        raise ValueError("a message")  # -
    return (  # +
        "short"  # +
        if len(text) < 9  # +
        else "long"  # -
    )
`,
  "late.py": `def answer(text):  # -
    return "late word"  # -
`,
  "site-packages/vendored/__init__.py": `from .inside import parse  # +
`,
  "site-packages/vendored/inside.py": `def parse(text):  # +
    if text == "library word":  # +
        return 1  # -
    return 0  # +
`,
};

export const clauses = {
  "fuzz/harness.py": `import runpy

from polyform import Function, gen, serve

serve({"f": Function(input=gen.text(), implementations={"a": runpy.run_path("plugin.py")["judge"]})})
`,
  "plugin.py": `def judge(text):  # +
    try:  # +
        return int(text)  # +
    except KeyError:  # +
        return 1  # -
    except ValueError:  # +
        pass  # +
    match text:  # +
        case "b":  # +
            return 2  # -
        case _ if text.isalpha():  # +
            return 3  # +
        case _:  # -
            return 4  # -
`,
};

/** Each implementation takes a depth. `imports` are the harness's. */
export const recursive = (imports) => ({
  "fuzz/harness.py": `${imports}

calls = {name: getattr(deep, name) for name in ("plain", "cached", "handled", "room")}
serve({name: Function(implementations={"a": call}) for name, call in calls.items()})
`,
  "fuzz/deep.py": `import functools
import sys


def plain(n):
    if not n:
        return 0
    return 1 + plain(n - 1)


def cached(n):
    @functools.lru_cache(maxsize=None)
    def down(n):
        if not n:
            return 0
        return 1 + down(n - 1)

    return down(n)


def handled(n):
    try:
        return plain(n)
    except Exception:
        return -1


def room(n):
    if n == 0:
        sys.setrecursionlimit(200)
    try:
        return room(n + 1)
    except RecursionError:
        return n
`,
});
