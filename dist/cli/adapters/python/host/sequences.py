"""Makes an object, and then each call of a sequence on it. core/model/sequence.ts has the forms."""

from __future__ import annotations

import inspect
import json
import re
from collections.abc import AsyncIterator, Callable, Iterator
from dataclasses import dataclass
from typing import Any, cast

from ..kit.forms import SCALARS, dumps
from ..kit.results import Result, fail, skip
from .arguments import Arguments, Builder
from .call import Caller, error_of
from .instances import PROTOCOLS, class_of, members_of, typed_parameters
from .isolation import with_usual_limits
from .load import Loaded
from .makers.standard import Callback
from .members import layout_of
from .parameters import as_old_callers, borrowed_by
from .recipes import RecordedBuilder, method_named
from .result_writer import MAX_ITEMS, Form
from .shape import Mismatch
from .shapes import Shapes
from .source import on_receiver, written_arguments


@dataclass
class _Operation:
    member: str
    use: str
    # This side's names for the parameters.
    names: dict[str, str]
    keywords: list[str]
    builder: Builder
    # It takes the object first.
    invoke: Callable[..., Any]
    # Whether later calls may be made on what it returns.
    gives_instance: bool

    def arguments(
        self, args: dict[str, Any], way: dict[str, Any], results: Any
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """What the builder takes: the data, and the arguments that are earlier results or callbacks."""
        data, ready = {}, {}
        for name, value in args.items():
            if type(value) is dict and "$result" in value:
                ready[self.names.get(name, name)] = results[value["$result"]]
            elif type(value) is dict and "$callback" in value:
                ready[self.names.get(name, name)] = Callback(
                    value["$callback"] or [None]
                )
            else:
                data[self.names.get(name, name)] = value
        if way.get("type") == "by_keyword":
            given = [name for name in self.keywords if name in data or name in ready]
            way = {**way, "parameters": given}
        return {"@way": way, "@arguments": data}, ready


def _invoker(member: str, use: str, kind: type) -> Callable[..., Any]:
    if use == "new":
        return lambda _, /, *given, **named: kind(*given, **named)
    if use == "write":
        return lambda subject, value: setattr(subject, member[:-1], value)
    if member in PROTOCOLS:
        return PROTOCOLS[member][0]
    if use == "read":
        return lambda subject: getattr(subject, member)
    return method_named(member)


class Sequences:
    def __init__(self, loaded: Loaded, shapes: Shapes, request: dict[str, Any]) -> None:
        self.kind = cast("type", class_of(loaded))
        self.readers: list[str] = request["sequences"]["readers"]
        self.known = set(request["sequences"]["known"])
        self.class_name: str = request["sequences"]["className"]
        self.operations: dict[str, _Operation] = {}
        self._request = request
        members = members_of(self.kind)
        for name, each in request["sequences"]["operations"].items():
            member, use = each["member"], each["use"]
            own = typed_parameters(
                member, members.get(member), loaded, shapes, borrowed_by(each)
            )
            called = each["own"].get("parameters") or []
            if each["isCalledAsBefore"]:
                own = as_old_callers(called, own or [], loaded)
            builder = Builder(own or [], use == "new" and request["takesBytes"])
            if loaded.is_recorded:
                plain = Loaded(self.kind, loaded.module, None)
                builder = RecordedBuilder(own or [], plain, name)
            self.operations[name] = _Operation(
                member,
                use,
                each["names"],
                [p["name"] for p in called if p.get("keyword") and use != "write"],
                builder,
                with_usual_limits(_invoker(member, use, self.kind)),
                each["givesInstance"],
            )

    def __call__(self, data: dict[str, Any], caller: Caller) -> object:
        way, sequence = data.get("@way", {}), data.get("@arguments", data)
        if "@source" in data:
            return self._source(sequence, way)
        try:
            return _Run(self, caller, way).of(sequence)
        except Mismatch as mismatch:
            return skip(mismatch)
        finally:
            caller.subject = None

    def _source(self, sequence: dict[str, Any], way: dict[str, Any]) -> str:
        """A line for the constructor, for each call and for each reader."""
        subject = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", self.kind.__name__).lower() + "1"
        calls = [(each["method"], each.get("args", {})) for each in sequence["@calls"]]
        used = set(map(int, re.findall(r'"\$result": (\d+)', json.dumps(calls))))
        results = [_Variable(f"result{at}") for at in range(len(calls))]
        steps: list[tuple[str, Any]] = [
            ("@new", sequence["@new"]),
            *calls,
            *((r, {}) for r in self.readers),
        ]
        lines = []
        for at, (name, args) in enumerate(steps, -1):
            operation = self.operations[name]
            data, ready = operation.arguments(args, way, results)
            receiver = ready.pop("self", None) or _Variable(subject)
            arguments, literals, parts = written_arguments(
                data, operation.builder, ready
            )
            for variable in (receiver, *ready.values()):
                if type(variable) is _Variable:
                    literals.note(variable, variable.name)
            member, given = operation.member, [receiver, *arguments.positional]
            if operation.use == "new":
                text = literals.call(self._name(), given[1:], arguments.named)
            elif operation.use == "write":
                text = f"{receiver.name}.{member[:-1]} = {literals.of(given[1])}"
            elif member in PROTOCOLS:
                text = PROTOCOLS[member][1].format(*map(literals.of, given))
            else:
                arguments.positional = given
                text = on_receiver(member, operation.use == "read", arguments, literals)
            is_async = inspect.iscoroutinefunction(getattr(self.kind, member, None))
            if is_async and arguments.is_awaited:
                text = f"asyncio.run({text})"
            if at < 0 or at in used:
                text = f"{subject if at < 0 else results[at].name} = {text}"
            lines.append(json.dumps({"parts": [*parts, {"text": text}]}))
        return json.dumps(lines)

    def _name(self) -> str:
        is_library = self._request["source"] == "library"
        module = f"{self._request['module']}." if is_library else ""
        return module + self.kind.__qualname__


@dataclass(eq=False)
class _Variable:
    name: str


class _Run:
    """One sequence. A result that ends it, such as a skip or a crash, is raised."""

    def __init__(
        self, sequences: Sequences, caller: Caller, way: dict[str, Any]
    ) -> None:
        self._sequences = sequences
        self._caller = caller
        self._way = way
        self._results: list[Any] = []
        # What the caller still holds, each with its name and its text at the time.
        self._held: list[tuple[str, object, str]] = []
        self._callbacks: list[tuple[str, Callback]] = []
        # By callback, how many of its calls have been written.
        self._told: dict[str, int] = {}

    def of(self, sequence: dict[str, Any]) -> Form:
        made, subject = self._step("@new", sequence["@new"], None, "new")
        if isinstance(made, Result):
            return made
        calls = []
        for at, call in enumerate(sequence["@calls"]):
            name = call["method"]
            form, value = self._step(name, call.get("args", {}), subject, str(at))
            form, events = _in_sequence(form), self._events()
            calls.append(
                {name: {"returned": form, "events": events} if events else form}
            )
            self._results.append(value)
        self._caller.subject = subject
        later = {
            name: form
            for name, value, before in self._held
            if dumps(_public(form := self._caller.written(value))) != before
        }
        parts = {"end": self._read(subject), "later": later, "new": made}
        return {"calls": calls, **{key: part for key, part in parts.items() if part}}

    def _events(self) -> Form:
        """What each callback has been told since the last call. One that a method kept may hear of a later one."""
        events = {}
        for label, callback in self._callbacks:
            if told := callback.calls[self._told.get(label, 0) :]:
                events[label] = self._caller.written(told[:MAX_ITEMS])
            self._told[label] = len(callback.calls)
        return events

    def _step(self, name: str, args: Any, subject: object, label: str) -> Any:
        """Gives the call's form, and the value that it returned."""
        operation = self._sequences.operations[name]
        data, ready = operation.arguments(args, self._way, self._results)
        if any(each is None for each in ready.values()):
            return {"$skipped": None}, None
        receiver = ready.pop("self", subject)
        for key, each in ready.items():
            if type(each) is Callback:
                self._callbacks.append((f"{label}.{_leading(operation, key)}", each))
        try:
            arguments = operation.builder.arguments_of(data, ready)
        except (Mismatch, MemoryError):
            raise
        except Exception as error:  # noqa: BLE001
            # An argument's own class refused its values, which must not cost the whole sequence.
            return fail(error_of(error), error), None
        form, value = self._observe(operation, receiver, arguments)
        self._hold(label, value)
        for key, each in arguments.values.items():
            self._hold(f"{label}.{_leading(operation, key)}", each)
        return form, value if arguments.is_awaited or label == "new" else None

    def _observe(
        self, operation: _Operation, receiver: object, arguments: Arguments
    ) -> tuple[Form, object]:
        """An instance of the class shows only what its readers do, so that its private state may differ."""
        returned: list[object] = [None]
        self._caller.subject = receiver

        def is_instance(value: object) -> bool:
            is_new = operation.gives_instance and type(value) is self._sequences.kind
            return value is receiver or is_new

        def shown(value: object) -> object:
            returned[0] = value
            if operation.member in ("__repr__", "__str__"):
                return _portable(str(value), receiver, self._sequences.class_name)
            return None if operation.use == "new" or is_instance(value) else value

        form = self._caller.observe(
            lambda *given, **named: operation.invoke(receiver, *given, **named),
            arguments,
            shown,
        )
        (value,) = returned
        if isinstance(form, Result):
            if form.kind != "error" or form.value == "ResultTooLarge":
                raise form
        elif operation.use != "new" and value is receiver:
            form = _returning({"$self": None}, form)
        elif operation.use == "call" and is_instance(value):
            form = _returning({"$instance": self._read(value)}, form)
        elif operation.use != "new" and is_instance(value):
            form = self._caller.written(value)
        return form if isinstance(form, Result) else _in_sequence(form), value

    def _read(self, subject: object) -> dict[str, Form]:
        """With the public fields that no side's source shows, such as those that `setattr` makes."""
        forms = {}
        for name in self._sequences.readers:
            operation = self._sequences.operations[name]
            self._caller.before_getter()
            arguments = operation.builder.arguments_of({})
            forms[name] = _in_sequence(self._observe(operation, subject, arguments)[0])
        fields = layout_of(type(subject)).fields_of(subject)
        for name in sorted(fields.keys() - self._sequences.known):
            if name[:1] != "_":
                forms[name] = self._caller.written(fields[name])
        return forms

    def _hold(self, name: str, value: object) -> None:
        if type(value) in SCALARS or type(value) is self._sequences.kind:
            return
        if not isinstance(value, (Iterator, AsyncIterator)):
            self._held.append(
                (name, value, dumps(_public(self._caller.written(value))))
            )


def _portable(text: str, subject: object, class_name: str) -> str:
    """Without the object's address, and with the name that the first side has for its class."""
    kind, address = type(subject), id(subject)
    text = re.sub(f"(?i)0*{address:x}|{address}", "...", text)
    own = rf"\b({re.escape(kind.__module__)}\.)?{re.escape(kind.__name__)}\b"
    return re.sub(own, class_name, text)


def _returning(returned: Form, form: Form) -> Form:
    """In place of the None in `form`, which may also have the arguments that the call changed."""
    changes = _in_sequence(form)
    return {**changes, "returned": returned} if changes else returned


def _public(form: Form) -> Form:
    """Without private members, which may change on one side alone."""
    if type(form) is list:
        return [_public(item) for item in form]
    if type(form) is not dict:
        return form
    hidden = form.get("$private", ())
    return {
        key: _public(
            {k: v for k, v in part.items() if k not in hidden}
            if type(part) is dict
            else part
        )
        for key, part in form.items()
        if key != "$private"
    }


def _leading(operation: _Operation, own: str) -> str:
    return next((name for name, each in operation.names.items() if each == own), own)


def _in_sequence(form: Form) -> Form:
    if isinstance(form, Result):
        return {"$raised": _in_sequence(form.value)}
    return (
        form["$arguments"][0] if type(form) is dict and "$arguments" in form else form
    )
