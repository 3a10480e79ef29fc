"""A third tuning set: parsers, rules and evaluators."""

import re
from random import Random
from typing import Any

from model import Problem, Refused, fields, items, need, text, whole, words

SECONDS = {"d": 86400, "h": 3600, "m": 60, "s": 1}


def duration(x: Any, on: set[str]) -> int:
    need(len(text(x)) <= 40)
    if "bare-number" in on and re.fullmatch(r"[0-9]+", x):
        return int(x)
    if not re.fullmatch(r"([0-9]+[dhms] ?)+", x):
        raise Refused("BadDuration")
    parts = [(unit, int(count)) for count, unit in re.findall(r"([0-9]+)([dhms])", x)]
    if "no-days" in on and "d" in x:
        raise Refused("BadDuration")
    if "last-unit-wins" in on:
        parts = list(dict(parts).items())
    total = sum(SECONDS[unit] * count for unit, count in parts)
    if "timer-overflow" in on and total * 1000 >= 2**31:
        raise OverflowError("timeout does not fit in 32 bits")
    return total


def make_duration(r: Random) -> str:
    if r.random() < 0.05:
        return str(r.randint(0, 600))
    units = r.choice(
        ["s", "m", "h", "d", "hm", "ms", "hms", "dh", words(r, "hmsx", 1, 3)]
    )
    return r.choice(["", "", " "]).join(
        f"{r.choice([1, 5, 30, r.randint(0, 59), r.randint(0, 999)])}{unit}"
        for unit in units
    )


def semver(x: Any, on: set[str]) -> int:
    versions = [text(version) for version in fields(x, "left", "right")]
    need(all(len(version) <= 40 for version in versions))

    def key(version: str) -> tuple[Any, ...]:
        if "v-prefix" in on:
            version = version.removeprefix("v")
        match = re.fullmatch(
            r"([0-9]+)\.([0-9]+)\.([0-9]+)(?:-([a-z0-9.]+))?(?:\+([a-z0-9]+))?", version
        )
        if not match:
            raise Refused("BadVersion")
        major, minor, patch, tag, build = match.groups("")
        labels = [
            (0, int(label))
            if label.isdigit() and "tag-as-text" not in on
            else (1, label)
            for label in tag.split(".")
        ]
        return (
            int(major),
            minor if "minor-as-text" in on else int(minor),
            int(patch),
            not tag,
            labels,
            build if "build-counts" in on else "",
        )

    left, right = map(key, versions)
    return (left > right) - (left < right)


def make_versions(r: Random) -> dict[str, str]:
    def core() -> str:
        return f"{r.choice([0, 1, 1, 2])}.{r.randint(0, 14)}.{r.randint(0, 3)}"

    def version(numbers: str) -> str:
        tag = r.choice(
            ["", "", "-alpha", f"-rc.{r.randint(1, 14)}", f"-rc.{r.randint(1, 14)}"]
        )
        return (
            "v" * (r.random() < 0.04)
            + numbers
            + tag
            + r.choice(["", "", "", "+b7", "+linux"])
        )

    first = core()
    return {"left": version(first), "right": version(r.choice([first, core()]))}


def csv(x: Any, on: set[str]) -> str:
    def cell(value: Any) -> str:
        if value is None:
            return "None" if "null-spelled" in on else ""
        if "formula-guard" in on and text(value).startswith(("=", "@")):
            value = "'" + value
        special = ',"' if "newline-unquoted" in on else ',"\n'
        if any(c in special for c in text(value)):
            return (
                '"'
                + text(value).replace('"', '""', 1 if "first-quote-only" in on else -1)
                + '"'
            )
        return text(value)

    rows = [[cell(value) for value in items(row)] for row in items(x)]
    if "ragged-refused" in on and len({len(row) for row in rows}) > 1:
        raise Refused("RaggedRows")
    return "".join(",".join(row) + "\r\n" for row in rows)


def make_table(r: Random) -> list[list[str | None]]:
    def cell() -> str | None:
        return (
            None
            if r.random() < 0.02
            else words(r, "abcde 0123" * 4 + ',,"""\n=@', 0, 6)
        )

    width = r.randint(1, 3)
    return [
        [cell() for _ in range(width + (r.random() < 0.05))]
        for _ in range(r.randint(0, 3))
    ]


def subnet(x: Any, on: set[str]) -> dict[str, Any]:
    match = re.fullmatch(r"((?:[0-9]{1,3}\.){3}[0-9]{1,3})/([0-9]{1,2})", text(x))
    if not match:
        raise Refused("BadNetwork")
    octets, prefix = match[1].split("."), int(match[2])
    if prefix > 32 or any(int(octet) > 255 for octet in octets):
        raise Refused("BadNetwork")
    if "padded-refused" in on and any(octet != str(int(octet)) for octet in octets):
        raise Refused("BadNetwork")
    size = 2 ** (32 - prefix)
    address = int.from_bytes(bytes(map(int, octets)), "big")
    first = address if "shift-by-32" in on and prefix == 0 else address - address % size
    a, b = int(octets[0]), int(octets[1])
    top = 30 if "private-range-short" in on else 31
    return {
        "network": ".".join(map(str, first.to_bytes(4, "big"))),
        "hosts": 2 if "point-to-point" in on and prefix == 31 else max(size - 2, 0),
        "private": a == 10 or (a, b) == (192, 168) or (a == 172 and 16 <= b <= top),
    }


def make_subnet(r: Random) -> str:
    start = r.choice(
        [
            [10, r.randrange(256)],
            [192, 168],
            [172, r.randint(14, 33)],
            [r.randrange(256), r.randrange(256)],
        ]
    )
    octets = [
        *start,
        r.choice([0, 1, r.randrange(256)]),
        r.choice([0, 1, r.randrange(270)]),
    ]
    width = 3 if r.random() < 0.05 else 1
    return (
        ".".join(f"{octet:0{width}}" for octet in octets)
        + f"/{r.choice([8, 16, 24, r.randint(0, 33), r.randint(0, 33)])}"
    )


def path(x: Any, on: set[str]) -> str:
    source = text(x).replace("\\", "/") if "backslashes" in on else text(x)
    rooted = source.startswith("/")
    kept: list[str] = []
    for part in source.split("/"):
        if part in ("", ".") or ("dotfiles-lost" in on and re.match(r"\.[^.]", part)):
            continue
        if part != "..":
            kept.append(part)
        elif kept and (kept[-1] != ".." or "parents-cancel" in on):
            kept.pop()
        elif not rooted:
            kept.append(part)
        elif "above-root" in on:
            raise Refused("OutsideRoot")
    return "/" * rooted + "/".join(kept) or "."


def make_path(r: Random) -> str:
    parts = ["src", "lib", "a", "main.c", "my files", "v1.2"] * 2 + [
        "..",
        "..",
        "..",
        "..",
        ".",
        "",
        ".git",
    ]
    separator = "\\" if r.random() < 0.06 else "/"
    return r.choice(["", "", "/"]) + separator.join(
        r.choice(parts) for _ in range(r.randint(1, 5))
    )


ZONES = {"US": 500, "CA": 800, "DE": 1200, "NO": 1400, "JP": 1600}


def shipping(x: Any, on: set[str]) -> dict[str, int]:
    country, grams, sides, value, express = fields(
        x, "country", "grams", "sides", "value", "express"
    )
    need(text(country) in ZONES and type(express) is bool and len(items(sides)) == 3)
    length, width, height = (whole(side, 1, 200) for side in sides)
    if whole(grams, 1, 50000) > (20000 if "lighter-limit" in on else 30000):
        raise Refused("TooHeavy")
    volume = length * width * height // (6 if "volume-divisor" in on else 5)
    billed = max(grams, volume)
    steps = billed // 500 + 1 if "exact-step" in on else -(-billed // 500)
    cents = (ZONES[country] + 90 * steps) * (2 if express else 1)
    if (
        whole(value, 0, 10**6) >= 10000
        and country == "US"
        and (not express or "free-express" in on)
    ):
        cents = 0
    days = 2 if express else 7
    return {"cents": cents, "days": days + ("customs-day" in on and country == "NO")}


def make_parcel(r: Random) -> dict[str, Any]:
    return {
        "country": r.choice(["US", *ZONES]),
        "grams": r.choice(
            [
                r.randint(1, 5000),
                r.randint(1, 5000),
                50 * r.randint(1, 100),
                r.randint(1, 35000),
            ]
        ),
        "sides": [r.randint(2, 35) for _ in range(3)],
        "value": r.randint(100, 15000),
        "express": r.random() < 0.25,
    }


def permission(x: Any, on: set[str]) -> bool:
    rules, role, resource = fields(x, "rules", "role", "resource")
    need(text(role) and text(resource))
    effects = []
    for rule in items(rules):
        who, prefix, effect = fields(rule, "role", "under", "effect")
        need(text(who) and text(prefix) and effect in ("allow", "deny"))
        inside = (
            resource.startswith(prefix)
            if "bare-prefix" in on
            else f"{resource}/".startswith(f"{prefix}/")
        )
        anyone = who == "*" and not ("guests-excluded" in on and role == "guest")
        if inside and (anyone or who == role):
            effects.append(effect)
    if "no-rules-refused" in on and not rules:
        raise Refused("EmptyPolicy")
    if "first-match" in on:
        effects = effects[:1]
    return "allow" in effects and "deny" not in effects


def make_request(r: Random) -> dict[str, Any]:
    roles, folders = (
        ["admin", "editor", "guest"],
        ["docs", "docs/hr", "docs-old", "logs"],
    )
    rules = [
        {
            "role": r.choice([*roles, "*"]),
            "under": r.choice(folders),
            "effect": r.choice(["allow", "allow", "deny"]),
        }
        for _ in range(r.randint(0, 6))
    ]
    return {
        "rules": rules,
        "role": r.choice(roles),
        "resource": r.choice(folders) + r.choice(["", "/a.txt"]),
    }


def intervals(x: Any, on: set[str]) -> list[list[int]]:
    given = [[whole(bound, -1000, 1000) for bound in items(span)] for span in items(x)]
    need(all(len(span) == 2 for span in given))
    spans = []
    for start, end in given:
        if start > end and "reversed-swapped" not in on:
            raise Refused("Reversed")
        if start != end or "points-dropped" not in on:
            spans.append(sorted((start, end)))
    merged: list[list[int]] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1] + ("touching-apart" not in on):
            merged[-1][1] = end if "nested-truncates" in on else max(end, merged[-1][1])
        else:
            merged.append([start, end])
    return merged


def make_intervals(r: Random) -> list[list[int]]:
    starts = [r.randint(0, 60) for _ in range(r.randint(0, 4))]
    return [[start, start + r.randint(-1, 18)] for start in starts]


def need_formula(x: Any) -> None:
    if type(x) is int:
        whole(x, -1000, 1000)
        return
    operator, arguments = fields(x, "op", "args")
    need(operator in ("add", "mul", "div", "max", "if"))
    need(len(items(arguments)) == (3 if operator == "if" else 2))
    for argument in arguments:
        need_formula(argument)


def calculate(x: Any, on: set[str]) -> int:
    if type(x) is int:
        return x
    operator, arguments = x["op"], x["args"]
    if operator == "if":
        if "eager-if" in on:
            for argument in arguments:
                calculate(argument, on)
        return calculate(arguments[1 if calculate(arguments[0], on) else 2], on)
    a, b = (calculate(argument, on) for argument in arguments)
    if operator == "div":
        if b == 0:
            raise Refused("DivisionByZero")
        return a // b if "floor-division" in on or a * b >= 0 else -(-a // b)
    if operator == "max":
        return max(a, b, 0) if "max-from-zero" in on else max(a, b)
    if operator == "mul" and "short-product" in on and abs(a * b) >= 2**15:
        raise OverflowError("product out of range")
    return a * b if operator == "mul" else a + b


def formula(x: Any, on: set[str]) -> int:
    need_formula(x)
    return calculate(x, on)


def make_formula(r: Random, depth: int = 0) -> Any:
    if depth == 3 or r.random() < 0.4 * depth:
        return r.choice(
            [0, 1, r.randint(-9, 9), r.randint(-9, 9), r.randint(-500, 500)]
        )
    operator = r.choice(["add", "mul", "div", "max", "if"])
    return {
        "op": operator,
        "args": [
            make_formula(r, depth + 1) for _ in range(3 if operator == "if" else 2)
        ],
    }


def records(x: Any, on: set[str]) -> list[dict[str, Any]]:
    """Reads bytes as records of a tag, a length and a body. Tag 0 is padding."""
    data = [whole(byte, 0, 255) for byte in items(x)]
    found: list[dict[str, Any]] = []
    while data:
        tag = data.pop(0)
        if tag == 0:
            continue
        if not data and "length-unchecked" not in on:
            raise Refused("Truncated")
        length = data.pop(0)
        body, data = bytes(data[:length]), data[length:]
        if len(body) < length:
            raise Refused("Truncated")
        if tag == 1:
            found.append({"number": int.from_bytes(body, "big", signed="signed" in on)})
        elif tag == 2:
            name = body.decode("latin-1")
            found.append({"name": name.split("\0")[0] if "c-string" in on else name})
        elif "unknown-skipped" not in on:
            raise Refused("UnknownTag")
    return found


def make_records(r: Random) -> list[int]:
    data: list[int] = []
    for _ in range(r.randint(0, 3)):
        tag = r.choice([1, 2] * 6 + [r.randint(3, 255)])
        body = [
            r.choice([r.randrange(97, 123)] * 4 + [r.randrange(256), r.randrange(4)])
            for _ in range(r.randint(0, 4))
        ]
        data += [tag, len(body), *body] + [0] * (r.random() < 0.1)
    return data[: r.randint(0, len(data))] if r.random() < 0.15 else data


PROBLEMS = {
    "duration": Problem(
        make_duration,
        duration,
        ["bare-number", "no-days"],
        ["last-unit-wins", "timer-overflow"],
    ),
    "semver": Problem(
        make_versions,
        semver,
        ["v-prefix", "build-counts"],
        ["minor-as-text", "tag-as-text"],
    ),
    "csv": Problem(
        make_table,
        csv,
        ["formula-guard", "ragged-refused"],
        ["null-spelled", "newline-unquoted", "first-quote-only"],
    ),
    "subnet": Problem(
        make_subnet,
        subnet,
        ["padded-refused", "point-to-point"],
        ["shift-by-32", "private-range-short"],
    ),
    "path": Problem(
        make_path,
        path,
        ["backslashes", "above-root"],
        ["dotfiles-lost", "parents-cancel"],
    ),
    "shipping": Problem(
        make_parcel,
        shipping,
        ["lighter-limit", "customs-day"],
        ["volume-divisor", "exact-step", "free-express"],
    ),
    "permission": Problem(
        make_request,
        permission,
        ["no-rules-refused", "guests-excluded"],
        ["bare-prefix", "first-match"],
    ),
    "intervals": Problem(
        make_intervals,
        intervals,
        ["reversed-swapped", "points-dropped"],
        ["touching-apart", "nested-truncates"],
    ),
    "formula": Problem(
        make_formula,
        formula,
        ["floor-division"],
        ["eager-if", "max-from-zero", "short-product"],
    ),
    "records": Problem(
        make_records,
        records,
        ["unknown-skipped"],
        ["length-unchecked", "signed", "c-string"],
    ),
}
