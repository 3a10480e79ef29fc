"""Marks the project's modules as they are imported, and leaves their files as they are."""

from __future__ import annotations

import atexit
import builtins
import os
from importlib.machinery import SourceFileLoader
from types import CodeType, ModuleType
from typing import Any

from .log import Log
from .marks import TRACKER, compile_marked
from .names import Names
from .tracker import Tracker


def start(request: dict[str, Any]) -> None:
    if "guard" in request:
        from ..guard import Guard

        network = request["guard"]["allowsNetwork"]
        allowed = {"writes": [], "programs": True, "network": network}
        Guard(request["guard"]["copy"], allowed).install()

    paths = {
        os.path.normcase(os.path.normpath(os.path.join(request["root"], path))): path
        for path in request["files"]
    }
    log = Log(request["output"])
    names = Names(os.path.dirname(request["output"]))
    tracker = Tracker(names, log)
    # Not in each module, where the project could come upon it.
    setattr(builtins, TRACKER, tracker)
    atexit.register(tracker.end)
    usual_code, usual_exec = SourceFileLoader.get_code, SourceFileLoader.exec_module

    def path_of(loader: SourceFileLoader) -> str | None:
        return paths.get(os.path.normcase(os.path.abspath(loader.path)))

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        path = path_of(loader)
        code = path and compile_marked(
            loader.get_data(loader.path),
            loader.path,
            lambda line: log.number_for(path, line),
        )
        return code or usual_code(loader, name)

    def exec_module(loader: SourceFileLoader, module: ModuleType) -> None:
        path = path_of(loader)
        if path is None:
            return usual_exec(loader, module)
        with tracker.importing():
            usual_exec(loader, module)
            names.add_module(path, module)

    SourceFileLoader.get_code = get_code  # type: ignore[assignment,method-assign]
    SourceFileLoader.exec_module = exec_module  # type: ignore[assignment,method-assign]
