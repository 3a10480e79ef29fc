"""Keeps the host's own imports and settings from showing in the code under test."""

from __future__ import annotations

import functools
import itertools
import re
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

# What Python loads for any program. The first thing that any file of Polyform's imports is __future__.
_AT_START = set(itertools.takewhile(lambda name: name != "__future__", sys.modules))
_NATIVE_IMPORTS = dict.fromkeys(["_decimal", "array", "_sqlite3"], "collections.abc")
_DEFINITION = r"(?m)^(?:def|class|async) .*\n(?:[ \t)].*\n|\n)*"
_IMPORT = r"(?:from +(\.*)([\w.]*) +)?import(?:_module|__)?\b *(\([^)]*|(?:.*\\\n)*.*)"
# As many frames as the host may have below a call.
_OWN_FRAMES = 25


class _HiddenSubmodules:
    """`import importlib` gives no `importlib.util`, unless something has imported that, as the host has."""

    def __init__(self) -> None:
        self.preloaded = set(sys.modules)
        self._hidden: dict[str, ModuleType] = {}
        for name, module in list(sys.modules.items()):
            package, _, member = name.rpartition(".")
            members = getattr(sys.modules.get(package), "__dict__", {})
            is_public = "._" not in f".{name}" and name not in _AT_START
            # One that goes by another name was put there by its package.
            is_imported = getattr(getattr(module, "__spec__", None), "name", "") == name
            if is_public and is_imported and members.get(member) is module:
                get = functools.partial(self._get, package)
                if isinstance(
                    members.setdefault("__getattr__", get), functools.partial
                ):
                    self._hidden[name] = members.pop(member)

    def _get(self, package: str, member: str) -> ModuleType:
        name, user = f"{package}.{member}", sys._getframe(1).f_globals.get("__name__")
        if name in self._hidden:
            if user in self.preloaded or str(user).startswith("_polyform."):
                return self._hidden[name]
            if self._is_imported(name, str(user)):
                setattr(sys.modules[package], member, self._hidden[name])
                return self._hidden[name]
        raise AttributeError(f"module {package!r} has no attribute {member!r}")

    def _is_imported(self, wanted: str, user: str) -> bool:
        """By the code under test, or by what that imports."""
        later = [name for name in sys.modules if name not in self.preloaded]
        names = [user, *(name for name in later if not name.startswith("_polyform."))]
        for name in names:
            found = _imports_of(name, name not in self.preloaded)
            if wanted in found:
                return True
            names += (found & self.preloaded).difference(names)
        return False


@functools.lru_cache(maxsize=4096)
def _imports_of(name: str, in_functions: bool) -> set[str]:
    """By its text, since parsing as many files would pass for a hang. In doubt, a module is imported."""
    members = getattr(sys.modules.get(name), "__dict__", {})
    names = [_NATIVE_IMPORTS.get(name, "")]
    path = Path(members.get("__file__") or "")
    is_source = path.suffix == ".py" and path.is_file()
    text = path.read_text("utf-8", "replace") if is_source else ""
    if not in_functions:
        text = re.sub(_DEFINITION, "", text)
    for dots, source, listed in re.findall(_IMPORT, text):
        package = members.get("__package__") or ""
        start = package.rsplit(".", len(dots) - 1)[0] if dots else ""
        names += [
            ".".join(filter(None, (start, source, each)))
            for each in re.findall(r"[\w.]+", listed)
        ]
    return {
        whole
        for each in names
        for whole in itertools.accumulate(each.split("."), "{}.{}".format)
    }


@functools.lru_cache(maxsize=1)
def hide_submodules() -> _HiddenSubmodules:
    return _HiddenSubmodules()


def unshadow(folder: Path) -> None:
    """Lets the folder's own `numbers.py` be imported, though the host has loaded the standard one."""
    loaded = hide_submodules().preloaded - _AT_START - set(sys.builtin_module_names)
    for name in loaded & {path.stem for path in folder.glob("*.py")}:
        texts = {p.stem: p.read_text(errors="replace") for p in folder.glob("*.py")}
        own = texts.pop(name)
        taken = rf"(?m)^\s*from {name} import \(?\s*(\w+)|(?<![\w.]){name}\.(\w+)"
        used = {a or b for text in texts.values() for a, b in re.findall(taken, text)}
        # The folder may be a package with no __init__.py, whose files mean the standard one.
        is_meant = used and used - {"py"} <= set(re.findall(r"\w+", own))
        if is_meant and not re.search(rf"(?m)^\s*(from|import) {name}\b", own):
            sys.modules.pop(name, None)


def with_usual_limits(function: Callable[..., Any]) -> Callable[..., Any]:
    """The host raises two of Python's limits to read and write values. A caller has them as they are now."""
    depth = sys.getrecursionlimit() + _OWN_FRAMES
    get_digits = getattr(sys, "get_int_max_str_digits", int)
    set_digits = getattr(sys, "set_int_max_str_digits", int)
    digits = get_digits()

    def limited(*positional: Any, **named: Any) -> Any:
        raised = sys.getrecursionlimit()
        sys.setrecursionlimit(depth)
        set_digits(digits)
        try:
            return function(*positional, **named)
        finally:
            sys.setrecursionlimit(raised)
            set_digits(0)

    return limited
