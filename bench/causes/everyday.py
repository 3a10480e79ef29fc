"""A second tuning set: everyday functions over texts, numbers, lists and records."""

import base64
import re
from random import Random
from typing import Any

from model import Problem, Refused, fields, items, need, text, whole, words


def version_order(x: Any, on: set[str]) -> int:
    def key(version: Any) -> tuple[Any, ...]:
        match = re.fullmatch(
            r"(v?)(\d{1,3})\.(\d{1,3})(?:-([a-z0-9]+))?(?:\+([a-z0-9]+))?",
            text(version),
            re.ASCII,
        )
        if not match or (match[1] and "prefix" in on):
            raise Refused("BadVersion")
        tag = match[4] or ""
        is_numeric = tag.isdigit() and "tag-as-text" not in on
        minor = int(match[3]) % 100 if "minor-wraps" in on else int(match[3])
        build = (match[5] or "") if "build" in on else ""
        return int(match[2]), minor, not tag, tag.zfill(9) if is_numeric else tag, build

    a, b = map(key, fields(x, "a", "b"))
    return (a > b) - (a < b)


def version(r: Random) -> str:
    return (
        r.choice(["", "", "", "", "", "", "", "v"])
        + f"1.{r.choice([0, 0, 0, 2, 2, 10, 110])}"
        + r.choice(["", "", "-rc", "-2", "-10", "-9"])
        + r.choice(["", "", "", "+a", "+b7"])
    )


def split_row(x: Any, on: set[str]) -> list[str]:
    cells = re.findall(r'("(?:[^"]|"")*"|[^,"]*)(?:,)', text(x) + ",")
    if ",".join(cells) != x:
        raise Refused("BadQuote")
    if "last-empty" in on and x.endswith(","):
        cells.pop()
    out = []
    for cell in cells:
        if cell.startswith('"'):
            cell = cell[1:-1] if "doubled" in on else cell[1:-1].replace('""', '"')
        elif "trimmed" in on:
            cell = cell.strip(" ")
        out.append("" if "null-word" in on and cell == "NULL" else cell)
    return out


def row(r: Random) -> str:
    plain = ["a", "bc", "7", "x y", "1.5", "é", "q", "zed"]
    rare = ["", " a", "b ", "NULL", '"a,b"', '"say ""hi"""', '"x"', 'a"']
    return ",".join(
        r.choice(rare if r.random() < 0.2 else plain) for _ in range(r.randint(1, 5))
    )


def duration(x: Any, on: set[str]) -> str:
    left = abs(whole(x, -(10**7), 10**7))
    if x == 0:
        return "" if "zero" in on else "0s"
    parts = []
    for size, unit in ((86400, "d"), (3600, "h"), (60, "m"), (1, "s")):
        if unit == "d" and "no-days" in on:
            continue
        count, left = divmod(left, size)
        if count or (unit == "s" and "zero-seconds" in on):
            parts.append(f"{count}{unit}")
    return ("-" if x < 0 and "sign" not in on else "") + " ".join(parts)


def seconds(r: Random) -> int:
    size = r.choice([3, 100, 5000, 5000, 80000, 400000])
    return r.randrange(size) * r.choice([1] * 9 + [-1])


def median(x: Any, on: set[str]) -> float:
    values = [whole(item, -1000, 1000) for item in items(x)]
    if not values:
        if "empty" in on:
            return 0
        raise Refused("Empty")
    values = sorted(
        set(values) if "distinct" in on else values,
        key=(lambda n: abs(n)) if "by-size" in on else None,
    )
    if "capped" in on and len(values) > 8:
        values = values[:8]
    return (values[len(values) // 2] + values[(len(values) - 1) // 2]) / 2


def sample(r: Random) -> list[int]:
    low = -50 if r.random() < 0.15 else 0
    return [r.randint(low, 60) for _ in range(r.choice([0, 1, 2, 3, 3, 4, 5, 6, 10]))]


def normalize(x: Any, on: set[str]) -> str:
    path = text(x).replace("\\", "/") if "backslash" in on else text(x)
    kept: list[str] = []
    for part in path.split("/"):
        if part == ".." and kept and kept[-1] != "..":
            kept.pop()
        elif part == ".." and path.startswith("/"):
            if "above-root" in on:
                raise Refused("OutsideRoot")
        elif part not in ("", ".") and not ("dots" in on and part == "..."):
            kept.append(part)
    end = "/" if "end-slash" in on and path.endswith("/") and kept else ""
    return ("/" if path.startswith("/") else "") + "/".join(kept) + end


def file_path(r: Random) -> str:
    names = ["a", "src", "x.txt", "lib", "b2"] * 3 + [
        ".",
        "..",
        "..",
        "",
        "...",
        "c\\d",
    ]
    return r.choice(["", "/"]) + "/".join(r.choices(names, k=r.randint(1, 5)))


def encode(x: Any, on: set[str]) -> str:
    data = bytes(whole(item, 0, 255) for item in items(x))
    if "nul-ends" in on:
        data = data.split(b"\0")[0]
    out = base64.b64encode(data).decode()
    if "url-alphabet" in on:
        out = out.replace("/", "_")
    if "wrapped" in on and len(out) > 24:
        out = out[:24] + "\n" + out[24:]
    return out.removesuffix("==") if "padding" in on else out


def octets(r: Random) -> list[int]:
    size = r.choice([0, 2, 3, 3, 4, 5, 6, 6, 9, 21])
    return [0 if r.random() < 0.01 else r.randrange(256) for _ in range(size)]


def shipping(x: Any, on: set[str]) -> dict[str, int]:
    country, grams, express, coupon = fields(x, "country", "grams", "express", "coupon")
    need(country in ("DE", "FR", "GB", "US") and type(express) is bool)
    need(coupon is None or type(coupon) is str)
    cents = 500 + whole(grams, 1, 30000) // 100 * 7
    if country == "US" or (country == "GB" and "britain" in on):
        cents += 900
    if grams > (19999 if "heavy" in on else 25000):
        cents *= 2
    if coupon == "FREE" or (coupon == "free" and "any-case" in on):
        cents = 0
    is_fast = express and not ("slow-us" in on and country == "US")
    return {"cents": cents, "days": 1 if is_fast else 5}


def parcel(r: Random) -> dict[str, Any]:
    return {
        "country": r.choice(["DE", "DE", "DE", "FR", "FR", "GB", "US"]),
        "grams": r.randint(1, r.choice([2000, 2000, 30000])),
        "express": r.random() < 0.3,
        "coupon": r.choice([None] * 8 + ["FREE", "free", "TEN", ""]),
    }


def merge(x: Any, on: set[str]) -> list[list[int]]:
    spans = [[whole(n, 0, 1000) for n in items(span)] for span in items(x)]
    need(all(len(span) == 2 and span[0] <= span[1] for span in spans))
    out: list[list[int]] = []
    for start, end in sorted(spans):
        if start == end and "points" in on:
            continue
        if out and start + ("touching" in on) <= out[-1][1]:
            out[-1][1] = end if "nested" in on else max(end, out[-1][1])
        else:
            out.append([start, end])
    return out


def spans(r: Random) -> list[list[int]]:
    starts = [r.randrange(60) for _ in range(r.randint(0, 4))]
    return [[start, start + r.randrange(15)] for start in starts]


def truncate(x: Any, on: set[str]) -> str:
    line, width = fields(x, "text", "width")
    if whole(width, 0, 50) < 3:
        if "narrow" in on:
            raise Refused("TooNarrow")
        return text(line)[:width]
    if "newline" in on:
        line = text(line).split("\n")[0]
    if len(text(line)) + ("exact-fit" in on) <= width:
        return str(line)
    head = line[: width - 3]
    return str(head.rstrip(" ") if "space-before-dots" in on else head) + "..."


def title(r: Random) -> dict[str, Any]:
    pieces = ["a", "to", "word", " ", " ", "é", "Long", "9"] * 4 + ["\n"]
    return {"text": words(r, pieces, 0, 9), "width": r.randint(0, 24)}


def count_words(x: Any, on: set[str]) -> int:
    gaps = " " + ("," if "comma" in on else "") + ("\t" if "tab" in on else "")
    found = re.findall(f"[^{gaps}]+", text(x))
    return len([word for word in found if not ("numbers" in on and word.isdigit())])


def sentence(r: Random) -> str:
    return words(
        r, ["a", "to", "word", " ", " ", " ", "-", "é"] * 4 + [",", "\t", "42"], 0, 9
    )


PROBLEMS = {
    "versions": Problem(
        lambda r: {"a": version(r), "b": version(r)},
        version_order,
        ["prefix", "build"],
        ["tag-as-text", "minor-wraps"],
    ),
    "row": Problem(row, split_row, ["trimmed"], ["last-empty", "doubled", "null-word"]),
    "duration": Problem(
        seconds, duration, ["no-days", "zero"], ["sign", "zero-seconds"]
    ),
    "median": Problem(sample, median, ["empty"], ["distinct", "by-size", "capped"]),
    "path": Problem(
        file_path, normalize, ["end-slash", "above-root"], ["backslash", "dots"]
    ),
    "base64": Problem(
        octets, encode, ["padding"], ["url-alphabet", "wrapped", "nul-ends"]
    ),
    "shipping": Problem(
        parcel, shipping, ["britain", "any-case"], ["heavy", "slow-us"]
    ),
    "spans": Problem(spans, merge, ["points"], ["touching", "nested"]),
    "truncate": Problem(
        title, truncate, ["narrow", "space-before-dots"], ["exact-fit", "newline"]
    ),
    "words": Problem(sentence, count_words, ["comma"], ["tab", "numbers"]),
}
