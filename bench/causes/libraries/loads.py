"""Python's json against orjson, on JSON texts. $PLANT names a bug to put in orjson's wrapper."""

import json
import os
import re
import sys
from collections.abc import Callable
from typing import Any

import orjson  # type: ignore[import-not-found, unused-ignore]
from polyform import Function, Random, gen, serve

VALUES = gen.json()
LITERALS = ["NaN", "Infinity", "-Infinity", "-0", "1e400", "1E5", "1.50", "01", "1."]
LITERALS += [str(2**64), str(-(10**30)), '"\\ud800"', '"\\/"', '{"a":1,"a":2}']


def document(random: Random) -> str:
    """What json.dumps writes, at times with a literal that people write, or a typo."""
    text = json.dumps(
        VALUES.draw(random),
        ensure_ascii=random.chance(0.5),
        indent=random.pick([None, None, 2]),
    )
    if random.chance(0.15):
        literal = random.pick(LITERALS)
        text = random.pick([literal, f"[{text}, {literal}]", f'{{"x": {literal}}}'])
    if random.chance(0.2):
        at = random.below(len(text) + 1)
        typo = random.pick(["", *' \n\t,:"\\[]{}0-.e'])
        text = text[:at] + typo + text[at + random.below(2) :]
    return text


def parse(text: str) -> Any:
    return orjson.loads(text)


def refuse(text: str) -> Any:
    raise json.JSONDecodeError("refused", text, 0)


def changing(kind: type, change: Callable[[Any], Any]) -> Callable[[str], Any]:
    """A parser that changes every value of one type, at any depth."""

    def walk(value: Any) -> Any:
        if type(value) is list:
            value = [walk(item) for item in value]
        elif type(value) is dict:
            value = {key: walk(item) for key, item in value.items()}
        return change(value) if type(value) is kind else value

    return lambda text: walk(parse(text))


PLANTS: dict[str, Callable[[str], Any]] = {
    "rejects-everything": refuse,
    "integers-through-double": changing(int, lambda n: int(float(n))),
    "floats-to-15-digits": changing(float, lambda x: float(f"{x:.15g}")),
    "strings-trimmed": changing(str, str.strip),
    "null-members-dropped": changing(
        dict, lambda members: {k: v for k, v in members.items() if v is not None}
    ),
    "empty-array-is-null": changing(list, lambda items: items or None),
    "trailing-comma-allowed": lambda text: parse(re.sub(r",\s*([\]}])", r"\1", text)),
    "capital-exponent-refused": lambda text: (
        refuse(text) if re.search(r"[0-9]E[0-9]", text) else parse(text)
    ),
    "surrogate-pairs-refused": lambda text: (
        refuse(text) if re.search(r"\\ud[89ab]", text) else parse(text)
    ),
    "empty-key-crashes": changing(
        dict, lambda members: {k[0] + k[1:]: v for k, v in members.items()}
    ),
}

if "--plants" in sys.argv:
    print(*PLANTS, sep="\n")
else:
    plant = os.environ.get("PLANT")
    serve(
        {
            "loads": Function(
                input=gen.text().using(document),
                implementations={
                    "json": json.loads,
                    "orjson": PLANTS[plant] if plant else parse,
                },
                errors=[json.JSONDecodeError],
            )
        }
    )
