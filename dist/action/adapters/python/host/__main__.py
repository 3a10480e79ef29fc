"""Runs one Python function for `polyform diff`: __main__.py examine|serve REQUEST_FILE."""

from __future__ import annotations

import importlib
import os
import sys
from types import ModuleType

# multiprocessing imports this file again in each process that it starts.
if __name__ == "__main__":
    here = os.path.dirname(os.path.realpath(__file__))
    # The project may have modules of the same names as Polyform's.
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != here]
    package = sys.modules["_polyform"] = ModuleType("_polyform")
    package.__path__ = [os.path.dirname(here)]
    # The kit starts to measure coverage as it loads. These need no kit and import much of the standard
    # library, and tracing that would double the time that a host takes to start.
    for part in ("effects", "load", "scalars"):
        importlib.import_module(f"_polyform.host.{part}")
    importlib.import_module("_polyform.host.main").main()
