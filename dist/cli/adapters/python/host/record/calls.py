"""From the frame of a function that has just started to the call that a user of the project would write."""

from __future__ import annotations

import functools
import inspect
from dataclasses import dataclass, field
from types import FrameType, FunctionType
from typing import Any

from ..hints import signature_of
from .names import Entry, Names
from .parts import State, is_a
from .recipes import Origin, Recipes, Unrecordable, fields_of, quoted

_AFTER_FIELDS = ("__post_init__", "__attrs_post_init__", "model_post_init")
_LONGEST_HISTORY = 40
# The result of a function that ran no `return` with a value.
NOTHING = object()


@dataclass
class Call:
    target: str
    input: str
    # How to get its result again.
    origin: Origin
    # The object that is being constructed, or whose method this is.
    subject: object = None
    # For a method: the object's state before, and its recipe if the method changes that.
    change: tuple[State, Origin] | None = None
    reached: set[int] = field(default_factory=set)


class Calls:
    def __init__(self, names: Names) -> None:
        self._names = names
        self._recipes = Recipes(names)

    def begin(self, frame: FrameType) -> Call:
        entry = self._names.entry_of(frame)
        if entry is None:
            raise Unrecordable("a function that no module or class holds")
        positional, named = _arguments_of(frame, entry.function)
        if entry.name in ("__init__", "__new__", *_AFTER_FIELDS) and is_a(
            entry.holder, type
        ):
            return self._construction(entry, positional, named)
        if entry.kind == "function":
            return self._of_function(
                entry.target, entry.holder, entry.name, positional, named
            )
        if entry.kind == "classmethod":
            kind, *rest = positional
            target = f"{self._name_of(kind)}.{entry.name}"
            return self._of_function(target, kind, entry.name, rest, named)
        return self._of_method(entry, positional, named)

    def note_item(self, call: Call, at: int, item: object) -> None:
        self._recipes.note_result(item, call.origin.into([("$item", at)]))

    def note_result(self, call: Call, result: object) -> None:
        """For a call that raised nothing."""
        if call.change:
            before, origin = call.change
            # Where not all of its state was seen, a method with no result is taken to be there for its effect.
            is_command = result is NOTHING or result is call.subject
            is_changed = not before.is_same(State(call.subject)) or (
                is_command and not before.is_whole
            )
            if is_changed and len(origin.steps) <= _LONGEST_HISTORY:
                self._recipes.note_change(call.subject, origin)
        elif call.subject is not None:
            result = call.subject
        if result is not NOTHING:
            self._recipes.note_result(result, call.origin)

    def _name_of(self, kind: type) -> str:
        name = self._names.of(kind)
        if name is None:
            raise Unrecordable("a class of the tests")
        return name

    def _of_function(
        self,
        target: str,
        holder: Any,
        name: str,
        positional: list[Any],
        named: dict[str, Any],
    ) -> Call:
        text = self._recipes.of_members(_bound(holder, name, positional, named))
        return Call(target, text, Origin.of_call(target, text))

    def _construction(
        self, entry: Entry, positional: list[Any], named: dict[str, Any]
    ) -> Call:
        first, *rest = positional
        subject = None if entry.name == "__new__" else first
        kind = first if subject is None else type(first)
        target = self._name_of(kind)
        fields = fields_of(first) if entry.name in _AFTER_FIELDS else None
        text = self._recipes.of_members(
            _bound(kind, None, rest, named) if fields is None else fields
        )
        return Call(target, text, Origin.of_call(target, text), subject)

    def _of_method(
        self, entry: Entry, positional: list[Any], named: dict[str, Any]
    ) -> Call:
        target, name, subject = entry.target, entry.name, positional[0]
        if entry.kind == "getter":
            text = self._recipes.of_members({"self": subject})
            return Call(
                target, text, self._recipes.origin_of(subject).into([("$get", name)])
            )
        if entry.kind == "setter":
            target, name = f"{target.rpartition('.')[0]}.__setattr__", "__setattr__"
            positional = [subject, entry.name, *positional[1:]]
        arguments = _bound(entry.holder, name, positional, named)
        text = self._recipes.of_members(arguments)
        # Behind a decorator without `wraps`, the object is only the first of `*args`.
        first = next(iter(arguments))
        held = arguments.pop(first)
        if held is not subject:
            arguments = {first: held[1:], **arguments}
        step = f'{quoted(name)},"args":{self._recipes.of_members(arguments)}}}'
        origin = self._recipes.origin_of(subject)
        change = (State(subject), origin.then(f'{{"$do":{step}'))
        return Call(target, text, origin.then(f'{{"$method":{step}'), subject, change)


@functools.lru_cache(maxsize=4096)
def _signature(holder: Any, name: str | None) -> inspect.Signature | None:
    return signature_of(holder if name is None else getattr(holder, name))


def _bound(
    holder: Any, name: str | None, positional: list[Any], named: dict[str, Any]
) -> dict[str, Any]:
    """Keyed by the parameters that the host will find."""
    signature = _signature(holder, name)
    if signature is None:
        raise Unrecordable("a function with no signature")
    return {
        key: list(value)
        if signature.parameters[key].kind is inspect.Parameter.VAR_POSITIONAL
        else value
        for key, value in signature.bind(*positional, **named).arguments.items()
    }


def _arguments_of(
    frame: FrameType, function: FunctionType
) -> tuple[list[Any], dict[str, Any]]:
    """A value that is its parameter's default is taken to have been left out."""
    code, variables = frame.f_code, frame.f_locals
    names, count = code.co_varnames, code.co_argcount
    end = count + code.co_kwonlyargcount
    has_rest = bool(code.co_flags & inspect.CO_VARARGS)
    rest = variables[names[end]] if has_rest else ()
    defaults = dict(zip(reversed(names[:count]), reversed(function.__defaults__ or ())))
    defaults.update(function.__kwdefaults__ or {})
    is_given = [
        variables[name] is not defaults.get(name, NOTHING) for name in names[:end]
    ]
    needed = [at + 1 for at in range(code.co_posonlyargcount) if is_given[at]]
    leading = count if rest else max([[*is_given[:count], False].index(False), *needed])
    named = {
        names[at]: variables[names[at]] for at in range(leading, end) if is_given[at]
    }
    if code.co_flags & inspect.CO_VARKEYWORDS:
        named.update(variables[names[end + has_rest]])
    return [*(variables[name] for name in names[:leading]), *rest], named
