"""What a caller can do with the instances of a class: its constructor, methods, properties, fields and protocols."""

from __future__ import annotations

import contextlib
import dis
import enum
import functools
import inspect
import operator
import re
import types
from collections import abc
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from .declarations import declarations_of
from .hints import (
    MISSING,
    Unbuildable,
    annotations_of,
    module_of,
    resolve,
    signature_of,
    spell,
)
from .load import Loaded
from .members import GETTERS, function_of, home_of
from .parameters import Parameter, parameters_of
from .shapes import Shapes
from .subclasses import Subclasses, is_protocol


def _public_attribute(subject: object, name: str) -> object:
    if str(name).startswith("_"):
        raise AttributeError(name)
    return getattr(subject, name)


# What a caller writes in place of these methods. The first six only read.
PROTOCOLS: dict[str, tuple[Callable[..., Any], str]] = {
    "__len__": (len, "len({0})"),
    "__bool__": (bool, "bool({0})"),
    "__str__": (str, "str({0})"),
    "__iter__": (iter, "list({0})"),
    "__reversed__": (reversed, "list(reversed({0}))"),
    "__aiter__": (operator.methodcaller("__aiter__"), "[x async for x in {0}]"),
    "__next__": (next, "next({0})"),
    "__contains__": (operator.contains, "{1} in {0}"),
    "__getitem__": (operator.getitem, "{0}[{1}]"),
    "__setitem__": (operator.setitem, "{0}[{1}] = {2}"),
    "__delitem__": (operator.delitem, "del {0}[{1}]"),
    "__repr__": (repr, "repr({0})"),
    "__getattr__": (_public_attribute, "getattr({0}, {1})"),
    # A hash may be any number. A caller relies only on finding an equal object by it.
    "__hash__": (lambda subject, other: other in {subject}, "{1} in {{{0}}}"),
}
_READERS = list(PROTOCOLS)[:6]
# With those of numbers, which has the conversions and the reflected operators.
_SPECIALS = {
    *(name for name, each in vars(operator).items() if callable(each)),
    *{*vars(int), *vars(float)} - {*vars(object), "__getnewargs__"},
    *("__call__", "__enter__", "__exit__", "__anext__", "__aenter__", "__aexit__"),
    *("__rmatmul__", "__complex__", "__bytes__", "__format__", "__fspath__"),
    "__copy__",
}
# Other calls lead to these, or they are no part of what an instance does.
_INDIRECT = re.compile(
    r"__(init|new|del|missing|(attrs_)?post_init|init_subclass|class_getitem|subclasshook|annotate(_func)?)__"
)
_COLLECTIONS = (abc.Mapping, abc.Set, abc.MutableSequence)


@dataclass
class Member:
    """`use` and `implicit` are as in core/execute/sides/function/inspect.ts. `function` takes no receiver."""

    use: str
    function: Callable[..., Any] | None = None
    implicit: str | None = None


def class_of(loaded: Loaded) -> type | None:
    """The class that the target is, or is a member of, if a caller can make one."""
    kind = loaded.owner if loaded.use else loaded.function
    if not isinstance(kind, type) or isinstance(kind, enum.EnumMeta):
        return None
    return None if inspect.isabstract(kind) or is_protocol(kind) else kind


def _is_own(base: type, kind: type) -> bool:
    package = str(kind.__module__).partition(".")[0]
    is_near = str(base.__module__).partition(".")[0] == package
    return base is not object and (is_near or home_of(base) == "project")


def _leads_into(base: type, kind: type) -> bool:
    """Whether a library's methods call the class's own: a collection's do, and those of a base with a hook like `_get`."""
    return issubclass(kind, _COLLECTIONS) or any(
        name[:1] == "_" != name[-1]
        and inspect.isfunction(usual)
        and any(_is_own(own, kind) and name in vars(own) for own in kind.__mro__)
        for name, usual in vars(base).items()
    )


def members_of(kind: type) -> dict[str, Member]:
    """A library's base class is the same on every side, so most of its methods are left out."""
    members = {"@new": Member("new", kind)}
    for base in reversed(kind.__mro__):
        is_own = _is_own(base, kind)
        if not is_own and (base is object or not _leads_into(base, kind)):
            continue
        for name in [*annotations_of(base), *_fields_of(base)]:
            if name[:1] != "_":
                members.setdefault(name, Member("read"))
        for name, value in vars(base).items():
            is_written = is_own and _is_written(value)
            if name == "__repr__" and not is_written:
                # One that a decorator made lists the private fields too.
                members.pop(name, None)
            elif name[:1] != "_" or name in PROTOCOLS or (name in _SPECIALS and is_own):
                members.pop(f"{name}=", None)
                members.update(_uses_of(kind, name, value))
            elif (
                is_written
                and name[:2] == name[-2:] == "__"
                and not _INDIRECT.fullmatch(name)
            ):
                members[name] = Member("unused")
    for name, member in list(members.items()):
        if not member.function and member.use == "read" and not name.isupper():
            members[f"{name}="] = Member("write", lambda value, /: None, "field")
    if "__getattr__" in members:
        members["__getattr__"].function = _takes_name
    hashing: Any = kind.__hash__
    usual = {None: "unhashable", object.__hash__: "by identity"}.get(hashing)
    is_library = not any(
        _is_own(b, kind) and "__hash__" in vars(b) for b in kind.__mro__
    )
    implicit = usual or ("inherited" if is_library else None)
    members["__hash__"] = Member("call", lambda other, /: None, implicit)
    return members


def _takes_name(name: str, /) -> None:
    """What `getattr` takes, however `__getattr__` is annotated."""


def _is_written(value: object) -> bool:
    """Whether it is a function of the class's source, and not one that `dataclass` or the like made."""
    code = (
        getattr(inspect.unwrap(value), "__code__", None)
        if inspect.isfunction(value)
        else None
    )
    return code is not None and not re.search(
        r"^<|[/\\](dataclasses|collections.__init__)\.py$", code.co_filename
    )


def _uses_of(kind: type, name: str, value: Any) -> Iterator[tuple[str, Member]]:
    if isinstance(value, GETTERS):
        yield name, Member("read", functools.partial(function_of(value), None))
        if isinstance(value, property) and value.fset:
            yield f"{name}=", Member("write", functools.partial(value.fset, None))
    elif isinstance(value, (staticmethod, classmethod)):
        yield name, Member("call", getattr(kind, name))
    elif hasattr(type(value), "__get__") and callable(getattr(kind, name, None)):
        use = "read" if name in _READERS else "call"
        yield name, Member(use, functools.partial(getattr(kind, name), None))
    elif name[:1] != "_" and not isinstance(value, type):
        yield name, Member("read")


def _fields_of(kind: type) -> Iterator[str]:
    """Those that its methods assign to `self`."""
    for function in vars(kind).values():
        if type(function) is types.FunctionType:
            receiver = function.__code__.co_varnames[:1]
            steps = list(dis.get_instructions(function))
            for at, store in enumerate(steps):
                load = steps[at - 1]
                # From Python 3.13 on, one instruction may load two variables.
                loaded = load.argval if type(load.argval) is tuple else (load.argval,)
                if store.opname == "STORE_ATTR" and loaded[-1:] == receiver:
                    yield store.argval


def typed_parameters(
    name: str,
    member: Member | None,
    loaded: Loaded,
    shapes: Shapes,
    borrowed: dict[str, str],
) -> list[Parameter] | None:
    if not member or not member.function or member.use == "read":
        return []
    kind: Any = class_of(loaded)
    own = Loaded(member.function, loaded.module, kind, loaded.is_recorded)
    parameters = parameters_of(own, shapes, borrowed)
    is_comparison = name[2:-2] in ("eq", "ne", "lt", "le", "gt", "ge", "hash")
    is_typed = is_comparison and name[:2] == "__" and not member.implicit
    for other in (parameters or []) if is_typed else ():
        # It takes any object, but only another instance gets past its first line.
        with contextlib.suppress(Unbuildable):
            if other.annotation in (None, "object", "Any"):
                other.shape = shapes.of(kind, kind.__module__)
                other.annotation, other.problem = kind.__name__, None
    return parameters


def _returned_by(member: Member, loaded: Loaded) -> str | None:
    function: Any = getattr(member.function, "func", member.function)
    signature = function and member.use != "new" and signature_of(function)
    if signature and signature.return_annotation is MISSING:
        signature = next(iter(declarations_of(function)), signature)
    if not signature or signature.return_annotation is MISSING:
        return None
    with contextlib.suppress(Unbuildable):
        module = module_of(function) or loaded.module.__name__
        hint = resolve(signature.return_annotation, module, function)
        return spell(hint, loaded.module)
    return None


def describe(
    loaded: Loaded, subclasses: Subclasses, request: dict[str, Any]
) -> dict[str, Any] | None:
    kind = class_of(loaded)
    if kind is None:
        return None
    shapes = Shapes(subclasses, request["drawsSubclasses"])
    members = []
    for name, member in members_of(kind).items():
        parameters = typed_parameters(name, member, loaded, shapes, {})
        members.append(
            {
                "name": name,
                "use": member.use,
                "implicit": member.implicit,
                "parameters": None
                if parameters is None
                else [each.to_json() for each in parameters],
                "returns": _returned_by(member, loaded),
            }
        )
    has_content = issubclass(kind, (str, bytes, int, float, tuple, BaseException))
    return {
        "name": kind.__name__,
        "method": request["name"].rpartition(".")[2] if loaded.use else None,
        "members": members,
        "definitions": shapes.definitions,
        "alternatives": shapes.alternatives,
        "unvaried": shapes.unvaried,
        "has_more": has_content or bool(loaded.use and subclasses.of(kind)),
    }
