"""Draws from SchemaStore's schemas, and has another validator check each input. Usage: run.py FOLDER tuning|untouched"""

import json
import random
import signal
import statistics
import subprocess
import sys
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

import jsonschema
import regress
from referencing import Registry, Resource
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT7

FOLDER = Path(sys.argv[1]).resolve()
SETS = {"untouched": slice(0, 100), "tuning": slice(100, 300)}
INPUTS = 100
CHECK_SECONDS = 30


class Number(Decimal):
    """Exact, and like a float in that the validator asks it whether it is whole."""

    def is_integer(self) -> bool:
        return self == self.to_integral_value()


def parse(text: str) -> Any:
    return json.loads(text, parse_float=Number)


@cache
def document(name: str) -> Any:
    return parse((FOLDER / name).read_text(encoding="utf-8-sig"))


def references(value: Any) -> Iterator[str]:
    for key, child in value.items() if isinstance(value, dict) else enumerate(value):
        if key == "$ref" and isinstance(child, str):
            yield child.split("#")[0]
        elif isinstance(child, (dict, list)):
            yield from references(child)


def is_local(name: str, seen: set[str]) -> bool:
    if name in seen:
        return True
    seen.add(name)
    if not (FOLDER / name).is_file():
        return False
    schema = document(name)
    own = (schema.get("$id") or schema.get("id") or "").split("#")[0]
    others = set(references(schema)) - {"", own}
    return all(
        "://" not in other and is_local(other.removeprefix("./"), seen)
        for other in others
    )


@cache
def regex(pattern: str) -> Any:
    try:
        return regress.Regex(pattern, "u")
    except regress.RegressError:
        return regress.Regex(pattern)


class EcmaScript:
    """Stands in for `re`, since a schema's patterns are JavaScript's."""

    @staticmethod
    def search(pattern: str, text: str) -> Any:
        return regex(pattern).find(text)


def is_regex(value: Any) -> bool:
    return not isinstance(value, str) or bool(regex(value))


def validator(name: str) -> Any:
    def retrieve(url: str) -> Any:
        return Resource.from_contents(document(url.rsplit("/")[-1]), DRAFT7)

    schema = document(name)
    draft = jsonschema.validators.validator_for(schema, jsonschema.Draft7Validator)
    draft.FORMAT_CHECKER.checks("regex", regress.RegressError)(is_regex)
    return draft(
        schema,
        registry=Registry(retrieve=retrieve),
        format_checker=draft.FORMAT_CHECKER,
    )


def fault(result: dict[str, Any]) -> str | None:
    if "refusal" in result:
        return f"refused: {result['refusal']}"
    check = validator(result["schema"])
    # The validator takes exponential time on some schemas.
    signal.setitimer(signal.ITIMER_VIRTUAL, CHECK_SECONDS)
    for text in dict.fromkeys(result["inputs"]):
        try:
            error = next(check.iter_errors(parse(text)), None)
        except (
            TimeoutError,
            RecursionError,
            ArithmeticError,
            Unresolvable,
            regress.RegressError,
        ) as failure:
            return f"not checked: {failure!r}"
        if error:
            return f"invalid at {error.json_path}: {error.message}"
    return "only one input" if len(set(result["inputs"])) == 1 else None


def give_up(*_: object) -> None:
    raise TimeoutError


def main() -> None:
    signal.signal(signal.SIGVTALRM, give_up)
    for module in (
        jsonschema._keywords,
        jsonschema._utils,
        jsonschema._legacy_keywords,
    ):
        module.re = EcmaScript
    names = [
        path.name
        for path in sorted(FOLDER.glob("*.json"))
        if is_local(path.name, set())
    ]
    random.Random(27).shuffle(names)
    chosen = names[SETS[sys.argv[2]]]
    if not chosen:
        sys.exit(f"too few schemas in {FOLDER}. Name SchemaStore's src/schemas/json.")
    command = [
        "npx",
        "tsx",
        str(Path(__file__).with_name("draw.mjs")),
        str(FOLDER),
        str(INPUTS),
        *chosen,
    ]
    results = [
        json.loads(line) for line in subprocess.check_output(command).splitlines()
    ]
    faults = {result["schema"]: why for result in results if (why := fault(result))}
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    for name, why in faults.items():
        print(name, why[:300])
    distinct = sorted(
        len(set(result["inputs"])) for result in results if "inputs" in result
    )
    seconds = [result["seconds"] for result in results]
    print(
        f"{len(chosen) - len(faults)} of {len(chosen)} are drawn from, out of {len(names)} that are local"
    )
    print(
        f"distinct inputs of {INPUTS}: median {statistics.median(distinct)}, fewest {distinct[:5]}"
    )
    print(
        f"CPU seconds: median {statistics.median(seconds):.2f}, most {max(seconds):.1f}"
    )


if __name__ == "__main__":
    main()
