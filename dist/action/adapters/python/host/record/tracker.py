"""Follows which of the project's functions run during each call from outside. `marks.py` calls it.

A call that cannot be recorded, such as one that takes a mock, counts as part of the outside. The calls
that it makes in turn are then recorded.

A generator or coroutine stops and goes on, while the tests make other calls in between. So its frame is
only noted, and a function that starts with that frame below it on the stack belongs to its call.
"""

from __future__ import annotations

import _thread
import contextlib
import inspect
import sys
import weakref
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from types import AsyncGeneratorType, CoroutineType, FrameType, GeneratorType
from typing import TypeVar

from .calls import NOTHING, Call, Calls
from .dates import from_now
from .log import Log
from .names import Names
from .recipes import TooLarge

_Value = TypeVar("_Value")

_LAZY = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
_MOST_SUSPENDED = 64
_DEEPEST_BELOW = 40
# A function that has cost this many plain recordings is only sampled. The dearer ones search through objects.
_AFFORDABLE, _COST_OF_METHOD, _COST_OF_FAILURE = 10_000, 5, 50


@dataclass
class _Running:
    frame: FrameType | None
    number: int
    # None while nothing is recorded.
    call: Call | None
    thread: int = 0
    # Whether it only does a part of a suspended call.
    is_part: bool = False
    handled: BaseException | None = None
    result: object = NOTHING
    # How many it has yielded, if that is known.
    items: int | None = 0
    watcher: object = None


class Tracker:
    def __init__(self, names: Names, log: Log) -> None:
        # The functions that the running call has reached, which need not report again.
        self.seen: set[int] = set()
        # The functions that must report what they give, and when they end.
        self.watched: set[int] = set()
        self._calls = Calls(names)
        self._log = log
        self._running: _Running | None = None
        self._suspended: dict[FrameType, _Running] = {}
        self._costs: Counter[int] = Counter()
        self._skipped: Counter[int] = Counter()
        self._main_thread = _thread.get_ident()
        # Held during the tracker's own work. A finalizer or thread that starts meanwhile is passed over.
        self._lock = _thread.allocate_lock()

    def enter(self, number: int) -> None:
        running, thread = self._running, _thread.get_ident()
        # A worker may wait in the project's code for ever, and must not hide the tests' own calls.
        if running and (running.thread == thread or thread != self._main_thread):
            self.seen.add(number)
        elif self._lock.acquire(False):
            try:
                if running:
                    self._end_running(has_result=False)
                self._begin(sys._getframe(1), number, thread)
            except Exception:  # noqa: BLE001
                # Nothing that goes wrong here may fail a test.
                self._costs[number] += _COST_OF_FAILURE
            finally:
                self._lock.release()

    def gave(self, value: _Value) -> _Value:
        frame = sys._getframe(1)
        if self._running and self._running.frame is frame:
            self._running.result = value
        elif frame.f_code.co_flags & inspect.CO_GENERATOR and frame in self._suspended:
            lazy = self._suspended[frame]
            if lazy.items is None:
                return value
            if lazy.call and self._lock.acquire(False):
                with contextlib.suppress(Exception):
                    self._calls.note_item(lazy.call, lazy.items, value)
                self._lock.release()
            lazy.items += 1
        return value

    def delegates(self, items: _Value) -> _Value:
        lazy = self._suspended.get(sys._getframe(1))
        if lazy:
            lazy.items = None
        return items

    def leave(self) -> None:
        frame, running = sys._getframe(1), self._running
        if running and running.frame is frame:
            has_result = sys.exc_info()[1] is running.handled
            is_free = self._lock.acquire(False)
            with contextlib.suppress(Exception):
                self._end_running(has_result)
            if is_free:
                self._lock.release()
        elif frame in self._suspended:
            self._end_suspended(frame)

    @contextlib.contextmanager
    def importing(self) -> Iterator[None]:
        """What a module calls as it loads is no call of the tests, nor a part of the one that imports it."""
        running, seen = self._running, self.seen
        self._running = _Running(None, -1, None, _thread.get_ident())
        self.seen = set()
        try:
            yield
        finally:
            self._running, self.seen = running, seen

    def end(self) -> None:
        for frame in list(self._suspended):
            self._end_suspended(frame)

    def _begin(self, frame: FrameType, number: int, thread: int) -> None:
        owner = self._owner_of(frame) if self._suspended else None
        is_lazy = frame.f_code.co_flags & _LAZY
        call = owner.call if owner else None
        if owner is None and self._is_affordable(number):
            # The calls that a very large input leads to would be as large, and countless.
            with contextlib.suppress(TooLarge):
                call = self._calls.begin(frame)
                self._costs[number] += _COST_OF_METHOD if call.change else 1
        if not is_lazy:
            self._running = _Running(
                frame, number, call, thread, owner is not None, sys.exc_info()[1]
            )
            self.seen.add(number)
            self.watched.add(number)
        elif call:
            call.reached.add(number)
            if owner is None:
                owner = self._suspend(_Running(frame, number, call), frame)
            if owner.frame is frame:
                owner.number = number
                self.watched.add(number)

    def _is_affordable(self, number: int) -> bool:
        self._skipped[number] += 1
        if self._skipped[number] < (self._costs[number] // _AFFORDABLE + 1) ** 3:
            return False
        self._skipped[number] = 0
        return True

    def _owner_of(self, frame: FrameType | None) -> _Running | None:
        for _ in range(_DEEPEST_BELOW):
            if frame is None:
                break
            if frame in self._suspended:
                return self._suspended[frame]
            frame = frame.f_back
        return None

    def _end_running(self, has_result: bool) -> None:
        running, seen = self._running, self.seen
        self._running, self.seen = None, set()
        self._watch()
        if running is None or running.call is None:
            return
        call, result = running.call, running.result
        call.reached |= seen
        if running.is_part:
            return
        frame = _frame_of(result)
        if frame is None:
            self._write(call)
            if has_result:
                self._calls.note_result(call, result)
        else:
            # A generator expression has no marks to report its end, nor has a generator that never starts.
            lazy = self._suspend(_Running(frame, -1, call), frame)
            lazy.watcher = weakref.ref(result, lambda _: self._end_suspended(frame))

    def _suspend(self, lazy: _Running, frame: FrameType) -> _Running:
        if len(self._suspended) >= _MOST_SUSPENDED:
            self._end_suspended(next(iter(self._suspended)))
        # A method may give the same generator twice.
        self._end_suspended(frame)
        self._suspended[frame] = lazy
        return lazy

    def _end_suspended(self, frame: FrameType) -> None:
        with contextlib.suppress(Exception):
            lazy = self._suspended.pop(frame, None)
            if lazy and lazy.call:
                self._watch()
                self._write(lazy.call)

    def _write(self, call: Call) -> None:
        self._log.add(call.target, call.input, call.reached)
        if '"$make":"date' in call.input:
            self._log.add(call.target, from_now(call.input), call.reached)

    def _watch(self) -> None:
        followed = [*self._suspended.values(), self._running]
        self.watched = {each.number for each in followed if each}


def _frame_of(result: object) -> FrameType | None:
    """That of a generator or coroutine which has not ended."""
    name = _FRAMES.get(id(type(result)))
    return getattr(result, name) if name else None


_FRAMES = {
    id(GeneratorType): "gi_frame",
    id(CoroutineType): "cr_frame",
    id(AsyncGeneratorType): "ag_frame",
}
