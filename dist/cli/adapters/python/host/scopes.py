"""What a name in an annotation means to a type checker, which also reads what never runs.

That is a module's `if TYPE_CHECKING:` blocks, and its stub: a `.pyi` file beside it, or in a `-stubs` package.
Neither can be run as a whole, since it may use names before their definitions, or import what exists only in
stubs. So each name is worked out when an annotation asks for it. Classes are always the running module's.
"""

from __future__ import annotations

import ast
import builtins
import contextlib
import functools
import importlib
import importlib.util
import os
import pathlib
import re
import sys
import typing
import warnings
from collections.abc import Iterable, Iterator
from typing import Any

from . import backport

_typing: dict[str, Any] = vars(typing)
_TYPING = ("typing", "typing_extensions")
_PATHS = _typing["Union"][str, pathlib.Path]
# The types of `_typeshed` that have values to draw.
_TYPESHED = {
    "Unused": Any,
    **dict.fromkeys(["StrPath", "StrOrBytesPath", "FileDescriptorOrPath"], _PATHS),
    **dict.fromkeys(["ReadableBuffer", "ReadOnlyBuffer", "SliceableBuffer"], bytes),
    "WriteableBuffer": bytearray,
}


class Scope:
    """The top level of one file. `path` is None if there is no such file."""

    def __init__(self, module: str, path: str | None, is_stub: bool) -> None:
        self.module, self.path, self.is_stub = module, path, is_stub
        # Why the file could not be read.
        self.problem: str | None = None
        self._values: dict[str, Any] = {}

    @functools.cached_property
    def text(self) -> str:
        with contextlib.suppress(OSError, SyntaxError, UnicodeError):
            if self.path:
                source = pathlib.Path(self.path).read_bytes()
                return importlib.util.decode_source(source)
        return ""

    @functools.cached_property
    def tree(self) -> ast.Module:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                return ast.parse(self.text)
        except (SyntaxError, ValueError) as error:
            name = os.path.basename(self.path or "")
            self.problem = f"this Python cannot read {name} ({error})"
            return ast.Module([], [])

    @functools.cached_property
    def _bindings(self) -> dict[str, tuple[Any, Any]]:
        """By name, the statement that binds it, and the part of an import that does."""
        found: dict[str, tuple[Any, Any]] = {}
        for node in statements(self.tree.body):
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                for each in node.names:
                    name = each.asname or each.name.partition(".")[0]
                    key = f"*{node.lineno}" if name == "*" else name
                    found.setdefault(key, (node, each))
            for target in getattr(node, "targets", [getattr(node, "target", node)]):
                bound = getattr(target, "name", target)
                found.setdefault(str(getattr(bound, "id", bound)), (node, None))
        return found

    def definition(self, name: str) -> Any:
        return self._bindings.get(name, (None,))[0]

    def origin_of(self, name: str, steps: int = 10) -> tuple[Scope, str]:
        """The stub that defines what this one passes on, and its name there."""
        node, imported = self._bindings.get(name, (None, None))
        if isinstance(node, ast.ImportFrom):
            leads = [(node, imported.name)]
        else:
            leads = [] if node else [(star, name) for star in self._stars()]
        for source, there in leads if steps else ():
            other = scope_of(self._source_of(source), True)
            scope, there = other.origin_of(there, steps - 1)
            if scope.definition(there):
                return scope, there
        return self, name

    def _stars(self) -> list[ast.ImportFrom]:
        return [node for key, (node, _) in self._bindings.items() if key[0] == "*"]

    def __getitem__(self, name: str) -> Any:
        running = getattr(sys.modules.get(self.module), "__dict__", {})
        if name in running and not self.is_stub:
            return running[name]
        if name not in self._values:
            # For an alias that refers to itself.
            key = (self.module, self.is_stub)
            self._values[name] = typing.ForwardRef(f"_polyform_scope{key}[{name!r}]")
            try:
                self._values[name] = self._work_out(name, running)
            except BaseException:
                del self._values[name]
                raise
        return self._values[name]

    def _work_out(self, name: str, running: dict[str, Any]) -> Any:
        node, imported = self._bindings.get(name, (None, None))
        if isinstance(node, ast.Import):
            _import(imported.name)
            return _Module(imported.name if imported.asname else name)
        if isinstance(node, ast.ImportFrom):
            return getattr(_Module(self._source_of(node)), imported.name)
        value = getattr(node, "value", None)
        if name in running and node and (not value or isinstance(value, ast.Call)):
            return running[name]
        if isinstance(node, ast.ClassDef):
            return self._typed_dict(node) or unknown(name)
        if value:
            return self.evaluate(value, node)
        for star in self._stars():
            found = getattr(_Module(self._source_of(star)), name)
            if not is_unknown(found):
                return found
        raise KeyError(name)

    def _source_of(self, node: ast.ImportFrom) -> str:
        is_package = os.path.basename(self.path or "").startswith("__init__.")
        steps = self.module.split(".") + ["__init__"] * is_package
        start = steps[: -node.level] if node.level else []
        return ".".join(filter(None, [*start, node.module]))

    def _typed_dict(self, node: ast.ClassDef) -> type | None:
        """Its values are plain dicts, so it need not exist at run time."""
        bases = [self.evaluate(base) for base in node.bases]
        parents = [base for base in bases if hasattr(base, "__total__")]
        if not parents and "TypedDict" not in "".join(map(ast.dump, node.bases)):
            return None
        is_total = all(getattr(each.value, "value", True) for each in node.keywords)
        own = {
            name: self.evaluate(annotation, node)
            for name, annotation in fields_in(node).items()
        }
        return typed_dict(
            node.name,
            {**{k: v for p in parents for k, v in p.__annotations__.items()}, **own},
            [k for p in parents for k in getattr(p, "__required_keys__", ())]
            + list(own) * is_total,
        )

    def evaluate(self, expression: ast.expr, *around: ast.AST) -> Any:
        """`around` are the definitions whose type parameters it may name. What has no value is `unknown`."""
        names = Names(self.module, self)
        for variable in (
            v for each in around for v in getattr(each, "type_params", ())
        ):
            limit = getattr(variable, "bound", None)
            limits = [self.evaluate(e) for e in getattr(limit, "elts", [limit]) if e]
            names[variable.name] = (
                _typing["TypeVar"](variable.name, *limits)
                if len(limits) != 1
                else _typing["TypeVar"](variable.name, bound=limits[0])
            )
        for kind in around:
            running = getattr(
                sys.modules.get(self.module), getattr(kind, "name", ""), 0
            )
            if isinstance(kind, ast.ClassDef) and isinstance(running, type):
                inner = vars(running).items()
                names.update((k, v) for k, v in inner if isinstance(v, type))
                names["Self"] = running
        try:
            value = backport.evaluate(expression, names)
            return backport.evaluate(value, names) if type(value) is str else value
        except Exception:  # noqa: BLE001
            return unknown(ast.get_source_segment(self.text, expression) or "?")


class Names(dict):  # type: ignore[type-arg]
    """The globals of an annotation: those of one scope, or of the running module and then its stub."""

    def __init__(self, module: str, only: Scope | None = None) -> None:
        super().__init__(_polyform_scope=scope_of)
        self._scopes = [only] if only else [scope_of(module), scope_of(module, True)]
        if not (only and only.is_stub):
            self.update(getattr(sys.modules.get(module), "__dict__", {}))

    def __missing__(self, name: str) -> Any:
        if not hasattr(builtins, name) or self._scopes[0].is_stub:
            for scope in self._scopes:
                with contextlib.suppress(KeyError):
                    return scope[name]
        raise KeyError(name)


class _Module:
    """A module with the members that only a type checker sees."""

    def __init__(self, name: str) -> None:
        self.__name = name

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if self.__name == "_typeshed":
            return _TYPESHED.get(name) or unknown(name)
        module = self.__name
        homes = _TYPING if module in _TYPING else ()
        for home in [module, *homes]:
            found = getattr(_import(home), name, self)
            if found is not self:
                return _Module(found.__name__) if type(found) is type(sys) else found
        inner = f"{module}.{name}"
        if _import(inner) or scope_of(inner, True).path:
            return _Module(inner)
        for is_stub in (True, False):
            with contextlib.suppress(KeyError):
                return scope_of(module, is_stub)[name]
        return unknown(name)


def _import(module: str) -> object:
    with contextlib.suppress(Exception):
        return importlib.import_module(module)
    return None


def unknown(name: str) -> type:
    """Stands for a type that cannot be had. It costs a union one member, and not the whole annotation.

    shapes.py knows typing's newer forms by `_name`, so an old Python reads `Required[int]` too.
    """
    return type(name, (), {"__module__": "builtins", "_name": name})


def is_unknown(hint: object) -> bool:
    return isinstance(hint, type) and vars(hint).get("_name") == hint.__name__


def typed_dict(name: str, fields: dict[str, Any], required: Iterable[str]) -> type:
    """With as much of a TypedDict as shapes.py reads."""
    members = {"__annotations__": fields, "__required_keys__": {*required}}
    return type(
        name, (dict,), {**members, "__total__": False, "__module__": "builtins"}
    )


def fields_in(node: ast.ClassDef) -> dict[str, ast.expr]:
    return {
        each.target.id: each.annotation
        for each in statements(node.body)
        if isinstance(each, ast.AnnAssign) and isinstance(each.target, ast.Name)
    }


def statements(body: Iterable[ast.stmt]) -> Iterator[ast.stmt]:
    """With those of each branch that a type checker takes, for this version of Python and this system."""
    for node in body:
        if isinstance(node, ast.Try):
            yield from statements(node.body)
        elif not isinstance(node, ast.If):
            yield node
        elif (is_taken := _truth_of(node.test)) is not None:
            yield from statements(node.body if is_taken else node.orelse)


def _truth_of(test: ast.expr) -> bool | None:
    if re.search("TYPE_CHECKING|'MYPY'", ast.dump(test)):
        return not isinstance(test, ast.UnaryOp)
    parts = list(ast.walk(test))
    used = {getattr(each, "id", None) or getattr(each, "attr", "sys") for each in parts}
    if used <= {"sys", "version_info", "platform", "startswith"}:
        with contextlib.suppress(Exception):
            return bool(backport.evaluate(test, {"sys": sys}))
    return None


@functools.lru_cache(maxsize=None)  # noqa: UP033 (Python 3.8 has no functools.cache)
def scope_of(module: str, is_stub: bool = False) -> Scope:
    file = getattr(sys.modules.get(module), "__dict__", {}).get("__file__") or ""
    paths = _stub_paths(module, file) if is_stub else [file] * file.endswith(".py")
    return Scope(module, next(filter(os.path.isfile, paths), None), is_stub)


def _stub_paths(module: str, file: str) -> Iterator[str]:
    if file:
        # A compiled module has a name such as fast.cpython-312-darwin.so.
        yield re.sub(r"(\.py|(\.[\w-]+)?\.(so|pyd))$", "", file) + ".pyi"
    top, *rest = module.split(".")
    for folder in sys.path:
        for name in (f"{top}-stubs", *[top] * (not file)):
            stem = os.path.join(folder, name, *rest)
            yield from (os.path.join(stem, "__init__.pyi"), f"{stem}.pyi")
