"""Notes the lines that a measured harness runs in the project's modules before it imports the kit.

Python runs this first, since Polyform puts its folder on PYTHONPATH. So does any other Python on
the way to the harness, such as Poetry. It therefore loads little, and traces only while a module of
the project is being imported. The probes take over by removing and calling `sys.polyform_early_lines`.
"""

from __future__ import annotations

import os
import sys
from importlib.machinery import PathFinder, SourceFileLoader
from importlib.util import module_from_spec
from types import FrameType, ModuleType

_STANDARD = (os.path.join(os.path.dirname(os.__file__), ""), "<")
# Polyform's own host is no part of the project, and tracing it would slow each start.
_OWN = os.path.join(os.path.dirname(os.path.dirname(os.path.dirname(__file__))), "")
_lines: set[tuple[str, int]] = set()


def _is_project(path: str) -> bool:
    return not (
        path.startswith((*_STANDARD, _OWN))
        or "site-packages" in path
        or "dist-packages" in path
    )


def _trace(frame: FrameType, event: str, _: object) -> object:
    if event == "line":
        _lines.add((frame.f_code.co_filename, frame.f_lineno))
    elif not _is_project(frame.f_code.co_filename):
        return None
    return _trace


def _is_kit(path: str) -> bool:
    """It may have been renamed. It needs the tracer for itself."""
    try:
        with open(path, "rb") as file:
            return b'"""Polyform\'s adapter for ' in file.read(4000)
    except OSError:
        return False


def _exec_module(loader: SourceFileLoader, module: ModuleType) -> None:
    is_taken = sys.gettrace() or "polyform_early_lines" not in vars(sys)
    if is_taken or not _is_project(loader.path) or _is_kit(loader.path):
        return _usual(loader, module)
    sys.settrace(_trace)  # type: ignore[arg-type]
    try:
        _usual(loader, module)
    finally:
        _stop_tracing()


def _stop_tracing() -> None:
    tracer: object = sys.gettrace()
    if tracer is _trace:
        sys.settrace(None)


def _hand_over() -> set[tuple[str, int]]:
    _stop_tracing()
    # Unless the project has wrapped it in turn.
    if vars(SourceFileLoader)["exec_module"] is _exec_module:
        SourceFileLoader.exec_module = _usual  # type: ignore[method-assign]
    return _lines


sys.path[:] = [entry for entry in sys.path if entry != os.path.dirname(__file__)]
# This file hides any other of its name.
_hidden = PathFinder.find_spec(__name__)
if _hidden and _hidden.loader:
    _hidden.loader.exec_module(module_from_spec(_hidden))

if os.environ.get("POLYFORM_COVERAGE") == "1":
    _usual = SourceFileLoader.exec_module
    SourceFileLoader.exec_module = _exec_module  # type: ignore[assignment,method-assign]
    vars(sys)["polyform_early_lines"] = _hand_over
