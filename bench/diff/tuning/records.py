"""Lists, maps and bytes."""

from dataclasses import dataclass
from typing import Literal


@dataclass
class Event:
    user: str
    kind: Literal["login", "failure", "reset"]
    at: int


def locked_users(events: list[Event]) -> list[str]:
    failures: dict[str, list[int]] = {}
    locked = set()
    for event in sorted(events, key=lambda event: event.at):
        if event.kind != "failure":
            failures.pop(event.user, None)
            continue
        times = failures.setdefault(event.user, [])
        times.append(event.at)
        if len(times) >= 3 and times[-1] - times[-3] <= 300:
            locked.add(event.user)
    return sorted(locked)


def outliers(values: list[float]) -> list[float]:
    ordered = sorted(value for value in values if abs(value) < 1e12)
    if len(ordered) < 4:
        return []
    low, high = ordered[len(ordered) // 4], ordered[3 * len(ordered) // 4]
    reach = 1.5 * (high - low)
    return [value for value in ordered if value < low - reach or value > high + reach]


def reorder(
    stock: dict[str, int], minimums: dict[str, int], pack: int | None
) -> dict[str, int]:
    size = pack if pack is not None and pack > 0 else 1
    orders = {}
    for sku, minimum in minimums.items():
        have = max(stock.get(sku, 0), 0)
        if have < minimum:
            orders[sku] = -(-(minimum - have) // size) * size
    return orders


def page_links(current: int, pages: int) -> list[int | None]:
    if not 1 <= current <= pages:
        raise ValueError("no such page")
    near = {page for page in range(current - 2, current + 3) if 1 <= page <= pages}
    links: list[int | None] = []
    previous = 0
    for page in sorted(near | {1, pages}):
        if page - previous == 2:
            links.append(page - 1)
        elif page - previous > 2:
            links.append(None)
        links.append(page)
        previous = page
    return links


def read_varint(data: bytes) -> tuple[int, int]:
    value = 0
    for i, byte in enumerate(data):
        if i >= 10:
            raise OverflowError("too long")
        value |= (byte & 0x7F) << (7 * i)
        if byte < 0x80:
            return value, i + 1
    raise ValueError("cut short")
