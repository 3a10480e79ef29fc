"""The project's classes that can stand where a base class, an abstract class or a protocol is asked for."""

from __future__ import annotations

import ast
import functools
import importlib
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from .hints import annotations_of

_CLASS = re.compile(r"(?m)^class (\w+)(?:\[[^\]]*\])?\(([^)]*)\)")
_NO_PRODUCT = re.compile(
    r"-packages/|(^|/)(\.|tests?/|test_|\w+_test\.py|conftest\.py|__main__\.py)"
)
# What `typing` and Python itself put in a protocol's body.
_NO_MEMBER = re.compile(
    r"_abc_|_is_|__(abstractmethods|annotat\w+|class_getitem|dict|doc|firstlineno|init|module"
    r"|non_callable_proto_members|callable_proto_members_only|orig_\w+|parameters|protocol_attrs"
    r"|slots|static_attributes|subclasshook|type_params|weakref)__"
)


def find(module: object, qualified_name: str) -> object:
    return functools.reduce(
        lambda owner, step: getattr(owner, step, None),
        qualified_name.split("."),
        module,
    )


def is_protocol(kind: type) -> bool:
    return bool(vars(kind).get("_is_protocol"))


class Subclasses:
    def __init__(self, target: ModuleType) -> None:
        self._target = target.__name__
        self._root = Path.cwd().resolve()
        # By name, why one that the source shows could not be loaded.
        self.unloaded: dict[str, str] = {}
        self._found: dict[type, list[type]] = {}
        # With the number of modules that were loaded then.
        self._classes: tuple[int, list[type]] = 0, []

    def of(self, base: type) -> list[type]:
        if base not in self._found:
            while self._import_more(base, {k.__name__ for k in self._loaded(base)}):
                pass
            self._found[base] = sorted(
                self._loaded(base), key=lambda kind: (kind.__name__, kind.__module__)
            )
        return self._found[base]

    def classes(self) -> list[type]:
        """All that the project has loaded, and that can be found by their names."""
        if self._classes[0] != len(sys.modules):
            self._classes = len(sys.modules), self._list_classes()
        return self._classes[1]

    def _list_classes(self) -> list[type]:
        every: dict[int, type] = {}
        queue: list[type] = [object]
        for kind in queue:
            direct: list[type] = type.__subclasses__(kind)
            more = [sub for sub in direct if id(sub) not in every]
            every.update((id(sub), sub) for sub in more)
            queue += more
        own = {name: m for name, m in list(sys.modules.items()) if self._is_own(name)}
        return [
            kind
            for kind in every.values()
            if isinstance(kind.__module__, str)
            and find(own.get(kind.__module__), kind.__qualname__) is kind
            and kind.__name__.isidentifier()
        ]

    def _is_own(self, module: str) -> bool:
        if module.partition(".")[0] == self._target.partition(".")[0]:
            return True
        path = getattr(sys.modules.get(module), "__dict__", {}).get("__file__")
        if not path or "-packages" in path or module.startswith(("_polyform", "__")):
            return False
        return self._root in Path(path).resolve().parents and not is_standard(module)

    def _loaded(self, base: type) -> list[type]:
        wanted = _members(base) if is_protocol(base) else set()
        return [
            kind
            for kind in self.classes()
            if kind is not base
            and (base in kind.__mro__ or (wanted and wanted <= _offered(kind)))
        ]

    def _import_more(self, base: type, known: set[str]) -> bool:
        """The function's own module need not import the subclasses that its callers pass."""
        parents = {base.__name__, *known}
        for home in dict.fromkeys((base.__module__, self._target)):
            sources = _sources_beside(home) if self._is_own(home) else {}
            for module, text in sources.items():
                names = [
                    name
                    for name, bases in _CLASS.findall(text)
                    if parents.intersection(re.findall(r"\w+", bases))
                ]
                # A file that defines the base as well has a family of its own.
                is_apart = re.search(rf"(?m)^class {base.__name__}\b", text)
                missing = set(names) - parents - self.unloaded.keys()
                if missing and not is_apart and module not in sys.modules:
                    problem = _import(module, text)
                    if problem:
                        self.unloaded.update(dict.fromkeys(sorted(missing), problem))
                    return True
        return False


def is_standard(module: str) -> bool:
    path = getattr(sys.modules.get(module), "__file__", None)
    library = Path(ast.__file__).parent
    return path is None or (library in Path(path).parents and "-packages" not in path)


@functools.lru_cache(maxsize=None)  # noqa: UP033 (Python 3.8 has no functools.cache)
def _sources_beside(module: str) -> dict[str, str]:
    """By module, those of its whole package, or else of its folder."""
    top = sys.modules.get(module.partition(".")[0])
    folders = [Path(folder) for folder in getattr(top, "__path__", ())]
    files = [(f.parent, path) for f in folders for path in f.rglob("*.py")]
    if not folders and "-packages" not in (file := getattr(top, "__file__", "")):
        folder = Path(file).parent
        files = [(folder, path) for path in folder.glob("*.py")]
    named = {path.relative_to(start).as_posix(): path for start, path in sorted(files)}
    return {
        re.sub(r"(/__init__)?\.py$", "", name).replace("/", "."): path.read_text(
            "utf-8", "replace"
        )
        for name, path in named.items()
        if path.is_file() and os.access(path, os.R_OK) and not _NO_PRODUCT.search(name)
    }


def _import(module: str, text: str) -> str | None:
    """Why it was not imported. A script is left alone, since it may never return."""
    try:
        for node in ast.parse(text).body:
            is_call = isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
            if is_call or isinstance(node, (ast.While, ast.For, ast.With)):
                return f"{module} runs code as it loads"
        importlib.import_module(module)
    except (Exception, SystemExit) as error:  # noqa: BLE001
        return f"{module} does not import ({type(error).__name__})"
    return None


def _names_in(kind: type) -> Iterator[str]:
    yield from vars(kind)
    yield from annotations_of(kind)


def _members(protocol: type) -> set[str]:
    parts = [kind for kind in protocol.__mro__ if kind.__module__ != "typing"][:-1]
    return {n for kind in parts for n in _names_in(kind) if not _NO_MEMBER.match(n)}


def _offered(kind: type) -> set[str]:
    """With what its constructor names, which includes the attributes that it sets."""
    code = getattr(vars(kind).get("__init__"), "__code__", None)
    inherited = {name for each in kind.__mro__ for name in _names_in(each)}
    return inherited.union(code.co_names if code else ())
