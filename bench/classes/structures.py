"""Correct classes. slips.toml plants mistakes in them."""

from __future__ import annotations


class LruCache:
    def __init__(self, capacity: int) -> None:
        if capacity < 1:
            raise ValueError("capacity must be positive")
        self._capacity = capacity
        self._values: dict[str, int] = {}

    def get(self, key: str) -> int | None:
        if key not in self._values:
            return None
        self._values[key] = self._values.pop(key)
        return self._values[key]

    def put(self, key: str, value: int) -> None:
        self._values.pop(key, None)
        self._values[key] = value
        if len(self._values) > self._capacity:
            del self._values[next(iter(self._values))]

    def discard(self, key: str) -> bool:
        return self._values.pop(key, None) is not None

    def __len__(self) -> int:
        return len(self._values)


class UndoHistory:
    def __init__(self, depth: int = 5) -> None:
        self._depth = max(depth, 1)
        self._text = ""
        self._past: list[str] = []
        self._future: list[str] = []

    def write(self, text: str) -> None:
        self._past = [*self._past, self._text][-self._depth :]
        self._future.clear()
        self._text += text

    def undo(self) -> None:
        if self._past:
            self._future.append(self._text)
            self._text = self._past.pop()

    def redo(self) -> None:
        if self._future:
            self._past.append(self._text)
            self._text = self._future.pop()

    @property
    def text(self) -> str:
        return self._text


class PriorityQueue:
    """The lowest priority first, and among equals the oldest."""

    def __init__(self) -> None:
        self._heap: list[tuple[int, int, str]] = []
        self._count = 0

    def push(self, item: str, priority: int) -> None:
        heap = self._heap
        self._count += 1
        heap.append((priority, self._count, item))
        at = len(heap) - 1
        while at > 0 and heap[at] < heap[(at - 1) // 2]:
            heap[at], heap[(at - 1) // 2] = heap[(at - 1) // 2], heap[at]
            at = (at - 1) // 2

    def pop(self) -> str:
        heap = self._heap
        heap[0], heap[-1] = heap[-1], heap[0]
        item, at = heap.pop()[2], 0
        while True:
            children = [each for each in (2 * at + 1, 2 * at + 2) if each < len(heap)]
            least = min([at, *children], key=lambda each: heap[each : each + 1])
            if least == at:
                return item
            heap[at], heap[least] = heap[least], heap[at]
            at = least

    def __len__(self) -> int:
        return len(self._heap)


class Ledger:
    def __init__(self) -> None:
        self._balances: dict[str, int] = {}
        self._held: dict[int, tuple[str, int]] = {}
        self._next = 7000

    def deposit(self, account: str, cents: int) -> None:
        if cents <= 0:
            raise ValueError("a deposit must be positive")
        self._balances[account] = self._balances.get(account, 0) + cents

    def available(self, account: str) -> int:
        held = sum(cents for owner, cents in self._held.values() if owner == account)
        return self._balances.get(account, 0) - held

    def hold(self, account: str, cents: int) -> int:
        if not 0 < cents <= self.available(account):
            raise ValueError("not enough money")
        self._next += 1
        self._held[self._next] = (account, cents)
        return self._next

    def capture(self, hold: int) -> None:
        account, cents = self._held.pop(hold)
        self._balances[account] -= cents

    def release(self, hold: int) -> None:
        del self._held[hold]


class DisjointSets:
    def __init__(self) -> None:
        self._parents: dict[int, int] = {}
        self._sizes: dict[int, int] = {}

    def _root(self, item: int) -> int:
        while item in self._parents:
            item = self._parents[item]
        return item

    def join(self, left: int, right: int) -> None:
        small, large = sorted((self._root(left), self._root(right)), key=self.size)
        if small != large:
            self._sizes[large] = self.size(large) + self.size(small)
            self._parents[small] = large

    def are_joined(self, left: int, right: int) -> bool:
        return self._root(left) == self._root(right)

    def size(self, item: int) -> int:
        return self._sizes.get(self._root(item), 1)


class CircuitBreaker:
    def __init__(self, threshold: int = 3) -> None:
        self._threshold = max(threshold, 2)
        self._failures = self._successes = self._waited = 0
        self._state = "closed"

    def fail(self) -> None:
        self._failures += 1
        if self._state == "trial" or self._failures >= self._threshold:
            self._state, self._waited, self._successes = "open", 0, 0

    def succeed(self) -> None:
        self._failures = 0
        if self._state == "trial":
            self._successes += 1
            if self._successes == 3:
                self._state = "closed"

    def wait(self, seconds: int) -> None:
        self._waited += max(seconds, 0)
        if self._state == "open" and self._waited >= 30:
            self._state = "trial"

    @property
    def state(self) -> str:
        return self._state


class OrderBook:
    def __init__(self) -> None:
        self._asks: list[list[int]] = []

    def sell(self, price: int, count: int) -> None:
        if price > 0 and count > 0:
            at = sum(1 for ask in self._asks if ask[0] <= price)
            self._asks.insert(at, [price, count])

    def buy(self, limit: int, count: int) -> list[tuple[int, int]]:
        trades = []
        while count > 0 and self._asks and self._asks[0][0] <= limit:
            taken = min(count, self._asks[0][1])
            trades.append((self._asks[0][0], taken))
            count -= taken
            self._asks[0][1] -= taken
            if self._asks[0][1] == 0:
                del self._asks[0]
        return trades

    def best(self) -> int | None:
        return self._asks[0][0] if self._asks else None
