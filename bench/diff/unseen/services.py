"""Small pieces of a web service and its back office."""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum
from typing import Literal


class Role(Enum):
    GUEST = 0
    MEMBER = 1
    EDITOR = 2
    OWNER = 3


@dataclass
class Document:
    author: str
    state: Literal["draft", "review", "published"]
    readers: list[str]
    locked: bool


def may_edit(user: str, role: Role, document: Document) -> bool:
    if role is Role.OWNER:
        return True
    if document.locked or role is Role.GUEST:
        return False
    if document.state == "draft":
        return user == document.author
    return role is Role.EDITOR and (user == document.author or user in document.readers)


def fiscal_week(day: date, first_month: int) -> tuple[int, int]:
    if not 1 <= first_month <= 12 or day.year < 2:
        raise ValueError("no such year")
    year = day.year if day.month >= first_month else day.year - 1
    start = date(year, first_month, 1)
    monday = start - timedelta(days=start.weekday())
    return year, min((day - monday).days // 7 + 1, 53)


def install_order(needs: dict[str, list[str]]) -> list[str]:
    order: list[str] = []
    waiting = {name: set(wanted) & needs.keys() for name, wanted in needs.items()}
    while waiting:
        ready = [name for name, wanted in waiting.items() if wanted <= set(order)]
        if not ready:
            raise ValueError("a cycle")
        order.append(min(ready))
        del waiting[order[-1]]
    return order


def run_lengths(data: bytes) -> list[tuple[int, int]]:
    runs: list[tuple[int, int]] = []
    for byte in data:
        if runs and runs[-1][0] == byte and runs[-1][1] < 15:
            runs[-1] = (byte, runs[-1][1] + 1)
        else:
            runs.append((byte, 1))
    return runs


def retry_delay(attempt: int, status: int, retry_after: float | None) -> float | None:
    if not 0 <= attempt < 8 or (status != 429 and not 500 <= status <= 504):
        return None
    if retry_after is not None and retry_after >= 0:
        return min(retry_after, 120.0)
    return min(0.5 * 2.0**attempt, 30.0)


def csv_field(value: str, delimiter: Literal[",", ";", "\t"]) -> str:
    if value.startswith(("=", "+", "@")):
        value = "'" + value
    if value != value.strip() or any(mark in value for mark in (delimiter, '"', "\n")):
        return '"' + value.replace('"', '""') + '"'
    return value


def overlap_area(a: tuple[int, int, int, int], b: tuple[int, int, int, int]) -> int:
    if min(a[2], a[3], b[2], b[3]) <= 0:
        raise ValueError("an empty box")
    width = min(a[0] + a[2], b[0] + b[2]) - max(a[0], b[0])
    height = min(a[1] + a[3], b[1] + b[3]) - max(a[1], b[1])
    return width * height if width > 0 and height > 0 else 0


def standings(games: list[tuple[str, str, int, int]]) -> list[str]:
    points: dict[str, int] = {}
    margin: dict[str, int] = {}
    for home, away, scored, conceded in games:
        if home == away or min(scored, conceded) < 0:
            raise ValueError("no such game")
        for team, lead in ((home, scored - conceded), (away, conceded - scored)):
            points[team] = points.get(team, 0) + (3 if lead > 0 else int(lead == 0))
            margin[team] = margin.get(team, 0) + lead
    return sorted(points, key=lambda team: (-points[team], -margin[team], team))
