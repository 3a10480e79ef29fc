"""Work that outlives a call."""

from __future__ import annotations

import threading
import time
import weakref
from collections.abc import Awaitable
from typing import TYPE_CHECKING, Any

from .diagnostics import stack_of, summary_of, warn

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop, Task


class _Background:
    """The threads and tasks that the running call has started, whose exceptions are its crash."""

    def __init__(self) -> None:
        self.is_busy = False
        self._threads: list[threading.Thread] = []
        self._tasks: weakref.WeakSet[Task[Any]] = weakref.WeakSet()
        self._task_ids: set[int] = set()
        self._failure: BaseException | None = None
        self._loop: AbstractEventLoop | None = None
        # In seconds. Work that is meant to outlive its call must not slow a whole run.
        self._wait_budget = 1.0

    def watch_threads(self) -> None:
        start, report = threading.Thread.start, threading.excepthook

        def start_watched(thread: threading.Thread) -> None:
            if threading.current_thread() in (threading.main_thread(), *self._threads):
                self._threads.append(thread)
                self.is_busy = True
            start(thread)

        def on_exception(event: threading.ExceptHookArgs) -> None:
            if event.exc_value and event.exc_type is not SystemExit:
                self._note(event.exc_value, event.thread in self._threads)
            # Last, since the first traceback imports modules, for longer than `settle` may wait.
            report(event)

        # A hook of the project's own has handled the exception.
        if report.__module__ in ("_thread", "threading"):
            threading.excepthook = on_exception
            threading.Thread.start = start_watched  # type: ignore[assignment,method-assign]

    def _note(self, exception: BaseException, is_current: bool) -> None:
        if is_current:
            self._failure = self._failure or exception
        else:
            place = stack_of(exception).partition("\n")[0]
            late = f"{summary_of(exception)} {place}"
            warn(place, f"background work failed after its case was answered: {late}")

    def finish(self, awaitable: Awaitable[object]) -> object:
        if self._loop is None:
            self._loop = self._new_loop()
        return self._loop.run_until_complete(awaitable)

    def _new_loop(self) -> AbstractEventLoop:
        import asyncio  # Slow to import, and most harnesses never need it.

        def make_task(loop: AbstractEventLoop, work: Any, **options: Any) -> Task[Any]:
            task = asyncio.Task(work, loop=loop, **options)
            self._tasks.add(task)
            # A task tells of an exception that nobody read as it is freed, when no weak set has it.
            self._task_ids.add(id(task))
            self.is_busy = True
            return task

        def on_exception(loop: AbstractEventLoop, context: dict[str, Any]) -> None:
            loop.default_exception_handler(context)
            if "exception" in context:
                is_current = id(context.get("future")) in self._task_ids
                self._note(context["exception"], is_current)

        loop = asyncio.new_event_loop()
        loop.set_task_factory(make_task)
        loop.set_exception_handler(on_exception)
        asyncio.set_event_loop(loop)
        return loop

    def settle(self) -> BaseException | None:
        """Gives what the call left running a moment to end, and returns its exception."""
        begun = time.monotonic()
        deadline = begun + min(self._wait_budget, 0.2)
        for thread in self._threads:
            if thread.is_alive():
                thread.join(deadline - time.monotonic())
        while time.monotonic() < deadline and not all(t.done() for t in self._tasks):
            self._run_tasks(deadline - time.monotonic())
        failure, waited = self._failure, time.monotonic() - begun
        if failure is None and waited > 0.001:
            self._wait_budget -= waited
        self._threads.clear()
        self._tasks.clear()
        self._task_ids.clear()
        self._failure, self.is_busy = None, False
        return failure

    def _run_tasks(self, timeout: float) -> None:
        import asyncio

        self.finish(asyncio.wait(list(self._tasks), timeout=timeout))


background = _Background()
