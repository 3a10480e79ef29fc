"""The clock of the code under test.

It shows the moment that Polyform gave the call, and moves only while the code waits, so that reading
it more often changes nothing. The JavaScript host's follows the same rules.
"""

from __future__ import annotations

import datetime
import functools
import gc
import selectors
import sys
import threading
import time
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

real = SimpleNamespace(**vars(time))

# Code that reads a standing clock so often, or for so many seconds, is waiting for it.
_MOST_READS, _MOST_SECONDS = 100_000, 1.0
# It then ticks once in so many reads, so that a loop sees each tick however often it looks.
_READS_PER_TICK = 100
# These are in microseconds. A real wait ends a little late.
_MONOTONIC_START, _LATENESS, _HOUR = 4096 * 10**6, 10, 3600 * 10**6
_POLLING_MODULE = "multiprocessing.connection"


class _Span:
    """One call's time."""

    elapsed = reads = spun = 0
    moved_at = 0.0

    def __init__(self, start: int) -> None:
        self.start = start


class Clock:
    def __init__(self, on_read: Callable[[], None]) -> None:
        self._span = _Span(0)
        self._on_read = on_read
        # The start of the last call that read the clock.
        self._latest = 0
        self._thread = threading.local()

    def set(self, microseconds: int) -> None:
        if self._span.reads:
            self._latest = self._span.start
        self._span = self._thread.span = _Span(microseconds)

    def _read(self) -> int:
        span = self._span
        span.reads += 1
        step = 0
        if span.reads == 1:
            span.moved_at = real.monotonic()
            self._on_read()
        elif span.reads > _MOST_READS:
            if span.reads % _READS_PER_TICK == 0:
                step = max(10 ** len(str(span.spun)) // 1000, 1000)
        elif span.reads > 4 and real.monotonic() - span.moved_at > _MOST_SECONDS:
            step = span.spun or 10**6
        span.spun += step
        span.elapsed += step
        return span.elapsed and span.elapsed + _LATENESS

    def wall(self) -> int:
        return self._span.start + self._read()

    def _monotonic(self) -> int:
        return _MONOTONIC_START + self._read()

    def _wait(self, seconds: float | None, wait: Callable[[], Any]) -> Any:
        """A wait that gives nothing has run out its time."""
        # A thread that an earlier call left running moves only that call's clock.
        span = vars(self._thread).setdefault("span", self._span)
        began = span.elapsed
        result = wait()
        if not result and seconds and seconds > 0:
            span.elapsed = max(span.elapsed, began + max(round(seconds * 1e6), 1))
            span.moved_at = real.monotonic()
        return result

    def _sleep(self, seconds: float) -> None:
        # A rate limiter would sleep for years, until the moment of its previous call.
        ahead = self._latest - self._span.start
        if not (ahead > _HOUR and abs(seconds * 1e6 - ahead) < _HOUR / 60):
            self._wait(seconds, lambda: real.sleep(seconds))

    def install(self) -> None:
        self._keep_own_time()
        counters = {
            "time": self.wall,
            "monotonic": self._monotonic,
            "perf_counter": self._monotonic,
            "process_time": self._monotonic,
            "thread_time": self._monotonic,
        }
        for name, read in counters.items():
            _replace(name, lambda read=read: read() / 1e6)
            _replace(f"{name}_ns", lambda read=read: read() * 1000)

        def monotonic() -> float:
            # Each `poll` there spins until this clock has moved, which would take a second.
            if sys._getframe(1).f_globals.get("__name__") == _POLLING_MODULE:
                return float(real.monotonic())
            return self._monotonic() / 1e6

        _replace("monotonic", monotonic)

        def by_number(number: int) -> int:
            return self._monotonic() if number else self.wall()

        _replace("clock_gettime", lambda number: by_number(number) / 1e6)
        _replace("clock_gettime_ns", lambda number: by_number(number) * 1000)
        for name in ("gmtime", "localtime", "ctime"):
            _replace(name, functools.partial(self._at, getattr(real, name)))
        _replace("asctime", lambda *at: real.asctime(*(at or [time.localtime()])))
        _replace(
            "strftime",
            lambda form, *at: real.strftime(form, *(at or [time.localtime()])),
        )
        _replace("sleep", self._sleep)
        self._replace_dates()
        self._follow_timeouts()

    def _at(self, convert: Callable[[float], Any], seconds: float | None = None) -> Any:
        return convert(self.wall() // 10**6 if seconds is None else seconds)

    def _keep_own_time(self) -> None:
        for name, module in list(sys.modules.items()):
            is_own = name.startswith("_polyform.") and name != __name__
            if is_own and vars(module).get("time") is time:
                vars(module)["time"] = real

    def _replace_dates(self) -> None:
        def now(kind: Any, tz: datetime.tzinfo | None = None) -> Any:
            return kind.fromtimestamp(self.wall() / 1e6, tz)

        def utcnow(kind: Any) -> Any:
            return now(kind, datetime.timezone.utc).replace(tzinfo=None)

        def today(kind: Any) -> Any:
            return kind.fromtimestamp(self.wall() / 1e6)

        # In place, since a subclass would change the type and the name of every date.
        for kind, methods in (
            (datetime.datetime, (now, utcnow)),
            (datetime.date, (today,)),
        ):
            [members] = gc.get_referents(vars(kind))
            members.update({each.__name__: classmethod(each) for each in methods})
        (vars(sys).get("_clear_internal_caches") or vars(sys)["_clear_type_cache"])()

    def _follow_timeouts(self) -> None:
        """Queues, events, futures and asyncio all wait in one of these."""

        def timed(wait: Any) -> Any:
            @functools.wraps(wait)
            def waiting(owner: object, timeout: float | None = None) -> Any:
                return self._wait(timeout, lambda: wait(owner, timeout))

            return waiting

        threading.Condition.wait = timed(threading.Condition.wait)  # type: ignore[method-assign]
        for kind in _selectors():
            kind.select = timed(kind.select)
        if sys.platform == "win32":
            import _overlapped

            poll = _overlapped.GetQueuedCompletionStatus
            _overlapped.GetQueuedCompletionStatus = lambda port, ms: self._wait(
                ms / 1000, lambda: poll(port, ms)
            )


def _selectors() -> set[Any]:
    """The classes that define `select`, each once."""
    kinds = [each for each in vars(selectors).values() if isinstance(each, type)]
    concrete = [kind for kind in kinds if not getattr(kind, "__abstractmethods__", 0)]
    return {kind for kind in concrete if "select" in vars(kind)}


class _Function(functools.partial):  # type: ignore[type-arg]
    """Like a built-in function, it does not become a method when a class holds it."""

    def __get__(self, *_: object) -> _Function:
        return self


def _replace(name: str, instead: Callable[..., Any]) -> None:
    if hasattr(time, name):
        function = functools.update_wrapper(_Function(instead), getattr(real, name))
        setattr(time, name, function)
