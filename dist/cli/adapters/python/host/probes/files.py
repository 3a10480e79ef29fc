"""Which source files are the project's, which a library's, and which Polyform's own."""

from __future__ import annotations

import functools
import os
import re
import sys
from collections.abc import Mapping
from typing import Any

STANDARD = re.escape(os.path.dirname(os.path.realpath(os.__file__)))
INSTALLED = re.compile(r".*[/\\](?:site|dist)-packages[/\\][^/\\]+")
_LIBRARY = re.compile(rf"{INSTALLED.pattern}|{STANDARD}[/\\][^/\\]+")
# Modules of the standard library that a wrapper uses without being about them.
PLUMBING = re.compile(
    rf"{STANDARD}[/\\]_?(abc|asyncio|collections|contextlib|copy|dataclasses|enum|functools"
    r"|importlib|io|logging|operator|os|py_abc|re|subprocess|threading|types|typing|warnings)(\b|_)"
)

_OWN_FOLDER = os.path.realpath(os.path.join(__file__, "../../..")) + os.sep
# The real paths of the project's copies of the kit, which may have been moved or renamed.
kits: set[str] = set()


@functools.lru_cache(maxsize=1 << 16)
def source_of(filename: str | None) -> str | None:
    """The real path of Python source, unless it is Polyform's."""
    if filename and filename.startswith("<frozen "):
        filename = getattr(sys.modules.get(filename[8:-1]), "__file__", None)
    if not (filename and filename.endswith(".py") and os.path.isfile(filename)):
        return None
    path = os.path.realpath(filename)
    is_startup = os.path.basename(path) in ("sitecustomize.py", "usercustomize.py")
    is_own = path in kits or path.startswith(_OWN_FOLDER)
    return None if is_startup or is_own else path


def library_of(path: str) -> str | None:
    """The top package that a file is part of, or None for a file of the project."""
    found = _LIBRARY.match(path)
    return found[0] if found else None


def attributes(value: object) -> Mapping[str, Any]:
    """Read without `getattr`, which a lazy module or a proxy answers by running code."""
    try:
        own: Mapping[str, Any] = object.__getattribute__(value, "__dict__")
    except AttributeError:
        return {}
    return own


def file_of(module: object) -> str | None:
    filename = attributes(module).get("__file__")
    return source_of(filename) if type(filename) is str else None


def loaded_files() -> list[str]:
    return list(filter(None, map(file_of, list(sys.modules.values()))))
