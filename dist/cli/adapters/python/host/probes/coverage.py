"""Measures which lines the implementations run.

Imports are watched line by line, since nobody knows yet which files will count. From then on,
sys.monitoring reports each line once. Before Python 3.12 only sys.settrace could, at ten times
the cost, so the functions that count are given code that marks its own lines.
"""

from __future__ import annotations

import ast
import builtins
import gc
import os
import sys
import threading
from collections.abc import Callable, Iterable, Mapping
from importlib.machinery import SourceFileLoader
from types import CodeType, FrameType, FunctionType
from typing import Any

from .files import library_of, loaded_files, source_of
from .imports import parse, spread
from .marks import MARKS, MarkedFile, Unit, only_wraps
from .subject import Subject, unwrapped

_COVERAGE_BYTES = 2_000_000
_monitoring: Any = getattr(sys, "monitoring", None)
_BUILTINS = vars(builtins)


class Coverage:
    def __init__(self) -> None:
        # What ../startup/sitecustomize.py saw before the harness imported the kit.
        early = vars(sys).pop("polyform_early_lines", set)()
        sources = ((source_of(file), line) for file, line in early)
        # The lines run, as "LINE:PATH": while modules loaded, and in implementations.
        self._loading = dict.fromkeys(
            f"{line}:{path}" for path, line in sources if path
        )
        self._called: dict[str, None] = {}
        # Where a line is noted now. Nobody reads what a generator ran.
        self._marks = self._loading
        self._idle: dict[str, None] = {}
        # Files that were imported before anything watched.
        self._unwatched: set[str] = set()
        self._measured: dict[str, MarkedFile] = {}
        self._refused: set[str] = set()
        # The libraries that count, because an implementation is in one or only wraps it.
        self._libraries: set[str | None] = set()
        self._harness: set[str] = set()
        self._prepared_functions: set[str] = set()
        # By file: the outermost functions that implementations ran, and the lines not yet reported.
        self._entered: dict[str, set[ast.AST | None]] = {}
        self._unreported: dict[str, set[int]] = {}
        # The `edition` of each file's executable lines that was last reported.
        self._listed: dict[str, int] = {}
        self._notes: dict[str, None] = {}
        self._budget = _COVERAGE_BYTES
        self._has_run = False
        self._tool = 0
        self._has_overflowed = False
        self._problem: str | None = None

    def begin(self) -> None:
        self._unwatched = set(loaded_files()) - set(_by_file(self._loading))
        self._problem = self._watch()

    def _watch(self) -> str | None:
        if _monitoring:
            free = [tool for tool in (3, 4, 1, 2) if not _monitoring.get_tool(tool)]
            if not free:
                return "other tools hold all of sys.monitoring. Run without them"
            self._tool = free[0]
            _monitoring.use_tool_id(self._tool, "polyform")
            self._listen(True)
            _monitoring.set_events(self._tool, sum(self._callbacks()))
        elif sys.gettrace():
            return "a debugger or coverage tool is tracing the harness. Run without it"
        else:
            threading.settrace(self._trace)
            sys.settrace(self._trace)
        return None

    def _callbacks(self) -> dict[int, Callable[[CodeType, int], object]]:
        events = _monitoring.events
        return {events.LINE: self._line, events.PY_START: self._start}

    def _listen(self, is_on: bool) -> None:
        for event, callback in self._callbacks().items():
            _monitoring.register_callback(
                self._tool, event, callback if is_on else None
            )

    def _start(self, code: CodeType, offset: int) -> object:
        """From Python 3.13 on, a body that begins on the line of its `def` or `lambda` has no event for that line."""
        steps, first = code.co_code, offset + 2
        # A zero is the cache of the instruction that starts the function.
        while not steps[first]:
            first += 2
        line = next(line for _, end, line in code.co_lines() if end > first)
        if line != code.co_firstlineno:
            return _monitoring.DISABLE
        return self._line(code, code.co_firstlineno)

    def _line(self, code: CodeType, line: int) -> object:
        # A line that handles a RecursionError stays enabled, so that `leave` learns of every overflow.
        is_handler = sys.exc_info()[0] is RecursionError
        self._has_overflowed |= is_handler
        path = source_of(code.co_filename)
        if path and (self._marks is self._loading or self._may_count(path)):
            key = f"{line}:{path}"
            self._marks[key] = None
            # A generator may run a line before an implementation does.
            if self._marks is not self._loading and key not in self._called:
                return None
        return None if is_handler else _monitoring.DISABLE

    def _trace(self, frame: FrameType, event: str, _: object) -> Any:
        path = source_of(frame.f_code.co_filename)
        if path and event == "line":
            self._loading[f"{frame.f_lineno}:{path}"] = None
        return self._trace if path else None

    def _may_count(self, path: str) -> bool:
        library = library_of(path)
        return library is None or library in self._libraries

    def serve(self, harness: Iterable[str]) -> None:
        """Ends the time of loading. What runs from here on counts only between `enter` and `leave`."""
        self._harness = set(filter(None, map(source_of, harness)))
        self._marks = _BUILTINS[MARKS] = self._idle
        if self._problem:
            return
        if _monitoring:
            _monitoring.restart_events()
            return
        sys.settrace(None)
        threading.settrace(None)  # type: ignore[arg-type,unused-ignore]
        usual = SourceFileLoader.get_code

        def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
            code, path = usual(loader, name), source_of(loader.path)
            try:
                file = self._measure(path) if path and self._may_count(path) else None
                if file and code:
                    marked = file.compiled()
                    if code in marked:
                        return marked[code]
                    self._refuse(file.path)
            except Exception as error:  # noqa: BLE001
                self._problem = _unreadable(error)
            return code

        SourceFileLoader.get_code = get_code  # type: ignore[assignment,method-assign]

    def enter(self, name: str, implementations: Mapping[str, object]) -> None:
        """Before a call. Wrapping the call instead would leave it one frame less to recurse in."""
        if name not in self._prepared_functions:
            self._prepared_functions.add(name)
            self._prepare(implementations)
        self._has_overflowed = False
        self._marks = _BUILTINS[MARKS] = self._called

    def leave(self, cause: object) -> bool:
        """After a call. True if it must be made again, unmeasured, and then left again.

        The callback of sys.monitoring takes frames too, and may be what overflowed the stack.
        """
        was_measured = self._marks is self._called
        self._marks = _BUILTINS[MARKS] = self._idle
        if not self._tool:
            return False
        if not was_measured:
            self._listen(True)
        elif self._has_overflowed or isinstance(cause, RecursionError):
            self._listen(False)
            return True
        return False

    def _prepare(self, implementations: Mapping[str, object]) -> None:
        if self._problem:
            return
        try:
            named = [
                path for each in implementations.items() for path in self._adopt(*each)
            ]
            for path, tree in spread(named, self._is_project, self._budget):
                self._measure(path, tree)
            for path in [*loaded_files(), *_by_file(self._loading)]:
                if self._may_count(path):
                    self._measure(path)
            if _monitoring:
                _monitoring.restart_events()
            else:
                self._mark_functions()
        except Exception as error:  # noqa: BLE001
            self._problem = _unreadable(error)

    def _is_project(self, path: str, other: str) -> bool:
        return not (library_of(path) or library_of(other) or path in self._harness)

    def _adopt(self, name: str, call: object) -> list[str]:
        """Decides which libraries count for one implementation, and gives its nearest files."""
        subject = Subject(call)
        if subject.home is None:
            self._note(f"{_label(name, call)} is native code, or has no source file")
            return []
        own = [path for path in subject.files if not library_of(path)]
        libraries = subject.libraries()
        is_only_wrapper = subject.is_wrapper and self._harness >= set(own)
        if library_of(subject.home) or is_only_wrapper or subject.steers_by_libraries:
            self._libraries.update(map(library_of, libraries))
            return own + libraries
        return own

    def _measure(self, path: str, tree: ast.Module | None = None) -> MarkedFile | None:
        if path in self._measured or path in self._refused:
            return self._measured.get(path)
        self._refused.add(path)
        size = os.path.getsize(path)
        if size > self._budget:
            self._note("only the nearest 2 MB of source were measured")
            return None
        self._budget -= size
        try:
            tree = tree or parse(path)
            if tree:
                self._measured[path] = MarkedFile(path, tree)
                self._refused.remove(path)
        except RecursionError:
            self._note(f"{os.path.basename(path)} is too deeply nested to measure")
        return self._measured.get(path)

    def _mark_functions(self) -> None:
        live: dict[str | None, list[FunctionType]] = {}
        for each in gc.get_objects():
            if type(each) is FunctionType:
                live.setdefault(source_of(each.__code__.co_filename), []).append(each)
        for path, file in list(self._measured.items()):
            functions = live.get(path, [])
            if not functions or any(MARKS in f.__code__.co_names for f in functions):
                continue
            marked = file.compiled()
            if all(function.__code__ in marked for function in functions):
                for function in functions:
                    function.__code__ = marked[function.__code__]
            else:
                self._refuse(path)

    def _refuse(self, path: str) -> None:
        """Code that is not the file's, as after an import hook, must go on doing what it does."""
        self._refused.add(self._measured.pop(path).path)
        why = "runs other code than its file holds, and was not measured"
        self._note(f"{os.path.basename(path)} {why}")

    def _note(self, text: str) -> None:
        self._notes[text] = None

    def report(self) -> dict[str, Any]:
        try:
            return {"unavailable": self._problem} if self._problem else self._report()
        except Exception as error:  # noqa: BLE001
            return {"unavailable": _unreadable(error)}

    def _report(self) -> dict[str, Any]:
        called = _by_file(self._called)
        for path, lines in [*_by_file(self._loading).items(), *called.items()]:
            self._unreported.setdefault(path, set()).update(lines)
        self._loading.clear()
        self._called.clear()
        if _monitoring:
            _monitoring.restart_events()
        for path, lines in called.items():
            file = self._measure(path)
            if file:
                entered = {file.functions.get(line) for line in lines}
                if path in self._harness:
                    entered = {f for f in entered if f and not only_wraps(f)}
                self._entered.setdefault(path, set()).update(entered)
                self._has_run = self._has_run or bool(entered)
        if not self._has_run:
            cause = (
                "; ".join(self._notes)
                or "no implementation ran a line of Python that counts"
            )
            fix = "Coverage needs an implementation written in Python, in a file other than the harness"
            return {"unavailable": f"{cause}. {fix}"}
        files = filter(None, map(self._file, sorted(self._measured)))
        return {"files": list(files), "notes": list(self._notes)}

    def _file(self, path: str) -> dict[str, Any] | None:
        entered = self._entered.get(path, set())
        # Only the harness's executable lines change, as implementations enter more of its functions.
        edition = len(entered) if path in self._harness else 0
        is_new = self._listed.get(path) != edition
        has_news = is_new or path in self._unreported
        if not has_news or (not entered and self._is_aside(path)):
            return None
        units = self._measured[path].units
        ran = {units[line] for line in self._unreported.pop(path, ()) if line in units}
        counted = set(units.values()) if is_new else ran
        if path in self._harness:
            counted = {unit for unit in counted if unit.function in entered}
        elif path in self._unwatched and is_new:
            # Nobody saw which branches its import took.
            counted = {u for u in counted if u.function or u.is_certain or u in ran}
            ran |= {unit for unit in counted if unit.is_certain}
        self._listed[path] = edition
        file = {"path": path, "reached": _lines_of(ran & counted)}
        if is_new:
            file["lines"] = _lines_of(counted)
        return file if counted else None

    def _is_aside(self, path: str) -> bool:
        """The harness, or a file in its own folder, which may serve only its generators."""
        folders = set(map(os.path.dirname, self._harness)) - {os.path.realpath(".")}
        return path in self._harness or os.path.dirname(path) in folders


def _unreadable(error: Exception) -> str:
    return f"Polyform could not read the code under test: {error!r}"


def _label(name: str, call: object) -> str:
    return str(getattr(unwrapped(call), "__qualname__", name))


def _by_file(marks: Iterable[str]) -> dict[str, set[int]]:
    files: dict[str, set[int]] = {}
    for mark in list(marks):
        line, _, path = mark.partition(":")
        files.setdefault(path, set()).add(int(line))
    return files


def _lines_of(units: Iterable[Unit]) -> list[int]:
    return sorted(line for unit in units for line in unit.lines)
