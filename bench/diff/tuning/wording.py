"""Parsing and formatting text."""

import re


def slugify(title: str, limit: int = 40) -> str:
    slug = re.sub(r"[^a-z0-9]+", "-", title.lower()).strip("-")
    return slug[: max(limit, 1)].rstrip("-")


def compare_versions(left: str, right: str) -> int:
    def parts(version: str) -> list[int]:
        numbers = [int(part) for part in version.removeprefix("v").split(".")]
        while len(numbers) > 1 and numbers[-1] == 0:
            numbers.pop()
        return numbers

    a, b = parts(left), parts(right)
    return (a > b) - (a < b)


def parse_query(query: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for pair in query.removeprefix("?").split("&"):
        if "=" not in pair:
            continue
        key, _, value = pair.partition("=")
        found.setdefault(key, []).append(value.replace("+", " "))
    return found


def wrap(text: str, width: int) -> list[str]:
    if width < 8:
        raise ValueError("too narrow")
    lines: list[str] = []
    for word in text.split():
        if lines and len(lines[-1]) + 1 + len(word) <= width:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines


def mask_card(number: str) -> str:
    digits = number.replace(" ", "").replace("-", "")
    if not (digits.isascii() and digits.isdigit() and 13 <= len(digits) <= 19):
        raise ValueError("not a card number")
    shown = 5 if digits.startswith(("34", "37")) else 4
    return "*" * (len(digits) - shown) + digits[-shown:]
