"""Loading the probes, which Polyform brings to find the code under test and to measure it."""

from __future__ import annotations

import importlib
import os
import sys
from types import ModuleType
from typing import Any


def has_probes() -> bool:
    """Not where the harness cannot see Polyform's files, as in a container."""
    folder = os.environ.get("POLYFORM_ADAPTERS")
    if "_polyform" not in sys.modules and folder and os.path.isdir(folder):
        # On sys.path, Polyform's modules could hide the project's, or be hidden by them.
        package = sys.modules["_polyform"] = ModuleType("_polyform")
        package.__path__ = [os.path.join(folder, "python")]
    return "_polyform" in sys.modules


def load_probes() -> Any:
    return importlib.import_module("_polyform.host.probes").Probes(__file__)


def _start_coverage() -> Any:
    # A process that an implementation starts is not measured.
    is_asked = os.environ.pop("POLYFORM_COVERAGE", None) == "1"
    return load_probes().measure() if has_probes() and is_asked else None


# At import, so that it sees the code under test load.
coverage = _start_coverage()
