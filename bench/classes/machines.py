"""Hypothesis state machines that compare old.py with new.py. Usage: machines.py CLASS SEED. Exits with 1 on a difference."""

import sys
from typing import Any

import new
import old
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    Bundle,
    RuleBasedStateMachine,
    initialize,
    invariant,
    multiple,
    rule,
    run_state_machine_as_test,
)

KEYS = st.sampled_from("abcdef")
SMALL = st.integers(0, 10)


class Pair(RuleBasedStateMachine):
    def make(self, *given: Any) -> None:
        self.sides = [getattr(side, type(self).__name__)(*given) for side in (old, new)]

    def both(self, call: Any) -> Any:
        results = []
        for side in self.sides:
            try:
                results.append(call(side))
            except (LookupError, ValueError) as error:
                results.append(type(error))
        if results[0] != results[1]:
            sys.exit(1)
        return results[0]


class LruCache(Pair):
    @initialize(capacity=st.integers(1, 5))
    def start(self, capacity: Any) -> None:
        self.make(capacity)

    @rule(key=KEYS)
    def get(self, key: Any) -> None:
        self.both(lambda it: it.get(key))

    @rule(key=KEYS, value=st.integers())
    def put(self, key: Any, value: Any) -> None:
        self.both(lambda it: it.put(key, value))

    @rule(key=KEYS)
    def discard(self, key: Any) -> None:
        self.both(lambda it: it.discard(key))

    @invariant()
    def sizes(self) -> None:
        self.both(len)


class UndoHistory(Pair):
    @initialize(depth=st.integers(1, 5))
    def start(self, depth: Any) -> None:
        self.make(depth)

    @rule(text=st.text(max_size=3))
    def write(self, text: Any) -> None:
        self.both(lambda it: it.write(text))

    @rule()
    def undo(self) -> None:
        self.both(lambda it: it.undo())

    @rule()
    def redo(self) -> None:
        self.both(lambda it: it.redo())

    @invariant()
    def texts(self) -> None:
        self.both(lambda it: it.text)


class PriorityQueue(Pair):
    @initialize()
    def start(self) -> None:
        self.make()

    @rule(item=KEYS, priority=SMALL)
    def push(self, item: Any, priority: Any) -> None:
        self.both(lambda it: it.push(item, priority))

    @rule()
    def pop(self) -> None:
        self.both(lambda it: it.pop())

    @invariant()
    def sizes(self) -> None:
        self.both(len)


class Ledger(Pair):
    holds = Bundle("holds")
    accounts = st.sampled_from("ab")

    @initialize()
    def start(self) -> None:
        self.make()

    @rule(account=accounts, cents=st.integers(0, 100))
    def deposit(self, account: Any, cents: Any) -> None:
        self.both(lambda it: it.deposit(account, cents))

    @rule(target=holds, account=accounts, cents=st.integers(0, 50))
    def hold(self, account: Any, cents: Any) -> Any:
        made = self.both(lambda it: it.hold(account, cents))
        return made if isinstance(made, int) else multiple()

    @rule(hold=holds)
    def capture(self, hold: Any) -> None:
        self.both(lambda it: it.capture(hold))

    @rule(hold=holds)
    def release(self, hold: Any) -> None:
        self.both(lambda it: it.release(hold))

    @invariant()
    def balances(self) -> None:
        self.both(lambda it: [it.available(account) for account in "ab"])


class DisjointSets(Pair):
    @initialize()
    def start(self) -> None:
        self.make()

    @rule(left=SMALL, right=SMALL)
    def join(self, left: Any, right: Any) -> None:
        self.both(lambda it: it.join(left, right))

    @rule(left=SMALL, right=SMALL)
    def are_joined(self, left: Any, right: Any) -> None:
        self.both(lambda it: it.are_joined(left, right))

    @rule(item=SMALL)
    def size(self, item: Any) -> None:
        self.both(lambda it: it.size(item))


class CircuitBreaker(Pair):
    @initialize(threshold=st.integers(2, 5))
    def start(self, threshold: Any) -> None:
        self.make(threshold)

    @rule()
    def fail(self) -> None:
        self.both(lambda it: it.fail())

    @rule()
    def succeed(self) -> None:
        self.both(lambda it: it.succeed())

    @rule(seconds=st.integers(0, 60))
    def wait(self, seconds: Any) -> None:
        self.both(lambda it: it.wait(seconds))

    @invariant()
    def states(self) -> None:
        self.both(lambda it: it.state)


class OrderBook(Pair):
    @initialize()
    def start(self) -> None:
        self.make()

    @rule(price=SMALL, count=SMALL)
    def sell(self, price: Any, count: Any) -> None:
        self.both(lambda it: it.sell(price, count))

    @rule(limit=SMALL, count=st.integers(0, 30))
    def buy(self, limit: Any, count: Any) -> None:
        self.both(lambda it: it.buy(limit, count))

    @invariant()
    def bests(self) -> None:
        self.both(lambda it: it.best())


run_state_machine_as_test(
    seed(int(sys.argv[2]))(globals()[sys.argv[1]]),
    settings=settings(
        max_examples=10**9,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    ),
)
