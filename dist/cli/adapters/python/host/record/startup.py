"""Starts the recorder in every Python that the tests run.

Polyform copies this file into a folder on PYTHONPATH as sitecustomize.py, with request.json beside it.
"""

import importlib
import json
import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from types import ModuleType

_here = os.path.dirname(__file__)
with open(os.path.join(_here, "request.json"), encoding="utf-8") as _file:
    _request = json.load(_file)
_package = sys.modules["_polyform"] = ModuleType("_polyform")
_package.__path__ = [os.path.dirname(_request["host"])]
_path = sys.path[:]
_later = _path[_path.index(_here) + 1 :]
# The project may have modules of the same names as the standard library's.
sys.path[:] = [e for e in _path if not e.startswith(os.path.dirname(_here))]
try:
    importlib.import_module("_polyform.host.record.imports").start(_request)
finally:
    sys.path[:] = _path

# This file hides any other of its name.
_hidden = PathFinder.find_spec(__name__, _later)
if _hidden and _hidden.loader:
    _hidden.loader.exec_module(module_from_spec(_hidden))
