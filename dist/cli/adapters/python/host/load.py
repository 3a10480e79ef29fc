"""Imports a function as its project would, and says why if it cannot."""

from __future__ import annotations

import importlib
import importlib.util
import inspect
import os
import re
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

from .isolation import hide_submodules, unshadow
from .members import GETTERS, function_of
from .paths import within

_ABSOLUTE_IMPORT = r"(?m)^\s*(?:from|import) (\w+)(?:\.| import \(?\s*)(\w+)"


class LoadError(Exception):
    def __init__(self, **failure: object) -> None:
        super().__init__(failure)
        self.failure = failure


@dataclass
class Loaded:
    function: Callable[..., Any]
    module: ModuleType
    # The module or class that the function is a member of.
    owner: object
    # Whether its inputs are calls that the project's tests made.
    is_recorded: bool = False
    # For a member of objects: whether callers "read" or "call" it.
    use: str | None = None


def load(request: dict[str, Any]) -> Loaded:
    root = Path.cwd()
    sys.path[:0] = [str(path) for path in (root, root / "src") if path.is_dir()]
    home = request.get("home")
    if home:
        sys.path.insert(0, os.path.join(home, "site-packages"))
    hide_submodules()
    try:
        if request["source"] == "file":
            module = _import_file(Path(os.path.abspath(request["module"])), root)
        else:
            # As `from dateutil import parser` does, this loads a submodule that the name starts with.
            module = __import__(
                request["module"], fromlist=request["name"].split(".")[:1]
            )
    except (Exception, SystemExit) as error:
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        raise LoadError(type="import", trace=_trace(error), missing=missing) from error
    path = getattr(module, "__file__", None) or "Python itself"
    if home and not within(home, path):
        # Both sides would run that one, and agree.
        trace = f"{request['module']} is loaded from {path}, in place of the version that was named."
        raise LoadError(type="import", trace=trace)

    found: Any = module
    for step in request["name"].split("."):
        owner = found
        if not hasattr(owner, step):
            raise LoadError(type="name", step=step, names=_functions_in(owner))
        found = getattr(owner, step)
    is_recorded = request.get("recorded", False)
    use = _use_of(owner, step)
    if use == "read":
        found = function_of(found)
    if not callable(found):
        raise LoadError(type="value", names=_functions_in(owner))
    return Loaded(found, module, owner, is_recorded, use)


def _use_of(owner: object, name: str) -> str | None:
    member = inspect.getattr_static(owner, name, None)
    if not isinstance(owner, type) or isinstance(member, (staticmethod, classmethod)):
        return None
    if isinstance(member, GETTERS):
        return "read"
    return "call" if hasattr(type(member), "__get__") else None


def module_at(path: str) -> ModuleType:
    """Another file of the project, which the function's own may have imported already."""
    whole = os.path.abspath(path)
    for module in list(sys.modules.values()):
        if type(module) is ModuleType and vars(module).get("__file__") == whole:
            return module
    return _import_file(Path(whole), Path.cwd())


def _import_file(path: Path, root: Path) -> ModuleType:
    top = _import_root(path, root)
    sys.path.insert(0, str(top))
    steps = path.relative_to(top).with_suffix("").parts
    name = ".".join(steps[:-1] if steps[-1] == "__init__" else steps)
    is_shadowed = steps[0] in sys.modules or steps[0] in sys.builtin_module_names
    if len(steps) == 1:
        unshadow(top)
    if len(steps) > 1 or not (is_shadowed or "." in name):
        module = importlib.import_module(name)
        if module.__file__ and path.samefile(module.__file__):
            return module
    # Its name is that of another module, such as the standard library's `decimal`, or is no name at all.
    spec = importlib.util.spec_from_file_location("_" + name.replace(".", "_"), path)
    if spec is None or spec.loader is None:
        raise ImportError(f"{path} is no Python module")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _import_root(path: Path, root: Path) -> Path:
    """The folder from which the file's dotted name starts."""
    top = path.parent
    while (top / "__init__.py").is_file() and top != top.parent:
        top = top.parent
    # A package needs no __init__.py, and then only the file's imports show that it is in one.
    source = path.read_bytes().decode(errors="replace")
    for package, member in re.findall(_ABSOLUTE_IMPORT, source):
        # Otherwise an old copy of the package would run with the modules of the new one.
        for folder in (top, *top.parents):
            is_named = folder.name == package and not _is_module(folder / package)
            if is_named and _is_module(folder / member):
                return folder.parent
    levels = [len(dots) for dots in re.findall(r"(?m)^\s*from (\.+)", source)]
    needed = path.parents[min(max(levels, default=0), len(path.parents) - 1)]
    if needed not in top.parents:
        return top
    return next((f for f in (root / "src", root) if f in needed.parents), needed)


def _is_module(stem: Path) -> bool:
    return stem.is_dir() or stem.with_suffix(".py").is_file()


def _functions_in(owner: object) -> list[str]:
    members = {name: getattr(owner, name, None) for name in dir(owner)}
    functions = [
        n for n, v in members.items() if callable(v) and not n.startswith("__")
    ]
    home = getattr(owner, "__name__", None)
    own = [n for n in functions if getattr(members[n], "__module__", None) == home]
    return own or functions


def _trace(error: BaseException) -> str:
    """The traceback, without the frames of this host and of the import system."""
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename != __file__ and "importlib" not in frame.filename
    ]
    lines = traceback.format_list(frames[-5:])
    return "".join([*lines, *traceback.format_exception_only(type(error), error)])
