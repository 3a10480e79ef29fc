"""Runs one Python function for `polyform diff`: __main__.py examine|serve REQUEST_FILE."""

from __future__ import annotations

import gc
import importlib
import json
import os
import sys
from importlib.machinery import SourceFileLoader
from importlib.util import cache_from_source
from types import CodeType, ModuleType
from typing import Any


def import_host(request: dict[str, Any]) -> ModuleType:
    """Compiling takes longer than all the rest of a start, so the hosts of one run share their bytecode."""
    usual, cache = SourceFileLoader.get_code, os.path.join(request["scratch"], "code")

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        settings = sys.pycache_prefix, sys.dont_write_bytecode
        is_own = name.startswith("_polyform.")
        if is_own and not os.path.exists(cache_from_source(loader.path)):
            sys.pycache_prefix, sys.dont_write_bytecode = cache, False
        try:
            return usual(loader, name)
        finally:
            sys.pycache_prefix, sys.dont_write_bytecode = settings

    SourceFileLoader.get_code = get_code  # type: ignore[assignment,method-assign]
    gc.disable()
    try:
        if request["recorded"]:
            importlib.import_module("_polyform.host.recipes")
        return importlib.import_module("_polyform.host.main")
    finally:
        gc.enable()
        SourceFileLoader.get_code = usual  # type: ignore[method-assign]


# multiprocessing imports this file again in each process that it starts.
if __name__ == "__main__":
    here = os.path.dirname(os.path.realpath(__file__))
    # The project may have modules of the same names as Polyform's.
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != here]
    package = sys.modules["_polyform"] = ModuleType("_polyform")
    package.__path__ = [os.path.dirname(here)]
    mode, path = sys.argv[1:]
    del sys.argv[1:]
    with open(path, encoding="utf-8") as file:
        request = json.load(file)
    import_host(request).main(mode, request)
