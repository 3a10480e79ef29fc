"""`examine` writes the function's parameters to a file, and `serve` answers the harness protocol."""

from __future__ import annotations

import inspect
import json
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..kit import Function, Generator
from ..kit.forms import dumps
from ..kit.probes import coverage
from ..kit.protocol import answer_requests, take_streams
from .arguments import Builder
from .call import Caller, error_of, limit_memory
from .effects import Effects
from .instances import describe
from .isolation import with_usual_limits
from .load import Loaded, LoadError, load
from .moment import Moments
from .parameters import as_old_callers, borrowed_by, parameters_of
from .shapes import Shapes
from .subclasses import Subclasses


def main(mode: str, request: dict[str, Any]) -> None:
    if mode == "serve":
        _serve(request)
    else:
        with open(request["answer"], "w", encoding="utf-8") as file:
            effects = Effects(request)
            file.write(
                json.dumps({**_inspect(request), "refused": effects.end_loading()})
            )
    # A thread that the module started must not hold up the end.
    os._exit(0)


def _inspect(request: dict[str, Any]) -> dict[str, Any]:
    try:
        loaded = load(request)
    except LoadError as error:
        return {"failure": error.failure}
    subclasses = Subclasses(loaded.module)
    shapes = Shapes(subclasses, request["drawsSubclasses"])
    path = getattr(loaded.module, "__file__", None)
    parameters = parameters_of(loaded, shapes, {})
    function = inspect.unwrap(loaded.function)
    origin = getattr(inspect.getmodule(function), "__file__", None)
    return {
        "parameters": None
        if parameters is None
        else [{**p.to_json(), "use": loaded.use} for p in parameters],
        "instances": describe(loaded, subclasses, request),
        "definitions": shapes.definitions,
        "alternatives": shapes.alternatives,
        "unvaried": [
            *shapes.unvaried,
            *(
                f"the subclass {name} is never drawn, since {why}"
                for name, why in subclasses.unloaded.items()
            ),
        ],
        "file": path and os.path.realpath(path),
        "origin": origin and os.path.realpath(origin),
        "origin_name": getattr(function, "__qualname__", None),
    }


def _serve(request: dict[str, Any]) -> None:
    # Before the module loads, since it may print or read as it does.
    requests, responses = take_streams()
    signal = os.open(request["answer"], os.O_WRONLY | os.O_CREAT)
    effects = Effects(request)
    moments = Moments(request["moment"], signal) if request.get("moment") else None
    if coverage:
        coverage.begin()
    loaded = load(request)
    called = request["own"].get("parameters") or []
    shapes = Shapes(Subclasses(loaded.module), request["drawsSubclasses"])
    parameters = parameters_of(loaded, shapes, borrowed_by(request))
    sequences = None
    if request.get("sequences"):
        # No other comparison needs to wait for what this imports.
        from .sequences import Sequences

        sequences = Sequences(loaded, shapes, request)
    if request["isCalledAsBefore"]:
        parameters = as_old_callers(called, parameters or [], loaded)
        # A property that has become a method breaks its readers, though it gives the same.
        loaded.use = called[0].get("use") if called else None
    sys.stdout.flush()
    effects.end_loading()
    limit_memory()

    invoke, builder = loaded.function, Builder(parameters or [], request["takesBytes"])
    if loaded.is_recorded:
        from .recipes import RecordedBuilder

        builder = RecordedBuilder(parameters or [], loaded, request["name"])
        invoke = builder.function
    caller = Caller(
        with_usual_limits(invoke),
        builder,
        effects,
        request,
    )
    call = _Asked(caller, builder, loaded, request, sequences)
    # From these, the probes find the code under test.
    vars(call).update(__wrapped__=loaded.function, polyform_module=loaded.module)
    function = _Watched(
        effects,
        moments,
        input=Generator(lambda _: None, lambda data: data),
        implementations={"function": call},
        errors=error_of,
        exact=False,
    )
    answer_requests({"call": function}, [], requests, responses)


@dataclass(eq=False)
class _Asked:
    """Makes a call, or writes its source if that is what is asked for."""

    caller: Caller
    builder: Builder
    loaded: Loaded
    request: dict[str, Any]
    sequences: Callable[[Any, Caller], object] | None

    def __call__(self, data: Any) -> object:
        if (
            self.sequences
            and type(data) is dict
            and "@calls" in data.get("@arguments", data)
        ):
            return self.sequences(data, self.caller)
        if type(data) is not dict or "@source" not in data:
            return self.caller(data)
        # Only a run with a finding needs to wait for what this imports.
        from .source import source_of

        return source_of(data, self.builder, self.loaded, self.request)


class _Watched(Function):
    """Adds a call's effects to its result."""

    def __init__(
        self, effects: Effects, moments: Moments | None, **options: Any
    ) -> None:
        super().__init__(**options)
        self._moments = moments
        self._effects = effects
        self._latest: dict[str, object] | None = None

    def run(self, call: Any, value: Any, first: Any) -> tuple[str, Any, Any]:
        if self._moments:
            value = self._moments.begin_call(value)
        # Measuring may repeat a call, and then only the last run counts.
        result = super().run(call, value, first)
        self._latest = self._effects.take()
        return result

    def beside_result(self) -> str:
        return f',"effects":{dumps(self._latest)}' if self._latest else ""

    def respond(
        self, name: str, value: object, input_text: str, only: list[str] | None
    ) -> str:
        if self._latest is None:
            # No sooner, or what a thread of the module printed meanwhile would be the first call's.
            self._effects.capture_prints()
        # Polyform has the input, so it is not sent back.
        return self._effects.without_own_paths(
            super().respond(name, value, "null", only)
        )
