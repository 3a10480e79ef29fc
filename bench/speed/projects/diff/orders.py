from dataclasses import dataclass


@dataclass
class Item:
    sku: str
    quantity: int
    cents: int


def total(items: list[Item]) -> int:
    return sum(item.quantity * item.cents + len(item.sku) for item in items)


def total_by_loop(items: list[Item]) -> int:
    result = 0
    for item in items:
        result += item.quantity * item.cents + len(item.sku)
    return result


def slipped(items: list[Item]) -> int:
    return total([item for item in items if len(items) < 3 or item.quantity <= 100])
