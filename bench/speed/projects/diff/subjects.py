"""What the Python rows compare with itself."""

import os

import tomllib

LOG = os.environ.get("CALLS_LOG")


def note_call() -> None:
    if LOG:
        with open(LOG, "a", encoding="ascii") as file:
            file.write(".")


def words(text: str) -> int:
    return len(set(text.split()))


def parse(text: str) -> object:
    try:
        return tomllib.loads(text)
    except ValueError:
        return None


class Stack:
    def __init__(self) -> None:
        self._items: list[int] = []

    def push(self, item: int) -> int:
        note_call()
        self._items.append(item)
        return len(self._items)

    def pop(self) -> int | None:
        note_call()
        return self._items.pop() if self._items else None
