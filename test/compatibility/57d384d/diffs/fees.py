import os
from typing import Annotated

Days = Annotated[int, range(100)]


def old_fee(days: Days, member: bool) -> tuple[int, str]:
    return (0 if member else 2 * days, "EUR")


def new_fee(days: Days, member: bool) -> tuple[int, str]:
    return (0 if member else min(2 * days, 100), "EUR")


def old_bill(days: Days) -> int:
    print("days:", days)
    return days


def new_bill(days: Days) -> int:
    print("days:", days)
    if days < 10 and "UNMENDED" in os.environ:
        raise ValueError("too short")
    return min(days, 49)


def total(days: Days) -> int:
    if days > 50:
        return days - 5
    return days
