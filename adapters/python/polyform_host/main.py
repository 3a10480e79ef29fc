"""`examine` writes the function's parameters to a file, and `serve` answers the harness protocol."""

from __future__ import annotations

import json
import os
import sys
from typing import Any

import polyform

from .call import Caller, error_of, limit_memory
from .constants import constants_of, origin_of
from .effects import Effects
from .load import LoadError, load
from .parameters import parameters_of
from .shapes import Shapes


def main() -> None:
    mode, path = sys.argv[1:]
    with open(path, encoding="utf-8") as file:
        request = json.load(file)
    # The project may have modules of the same names as those in this folder.
    here = os.path.dirname(os.path.realpath(polyform.__file__))
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != here]
    del sys.argv[1:]
    if mode == "serve":
        _serve(request)
        return
    with open(request["answer"], "w", encoding="utf-8") as file:
        effects = Effects(request)
        json.dump({**_inspect(request), "refused": effects.end_loading()}, file)
    # A thread that the module started must not hold up the answer.
    os._exit(0)


def _inspect(request: dict[str, Any]) -> dict[str, Any]:
    try:
        loaded = load(request)
    except LoadError as error:
        return {"failure": error.failure}
    shapes = Shapes()
    path = getattr(loaded.module, "__file__", None)
    parameters = parameters_of(loaded, shapes, {})
    return {
        "parameters": None if parameters is None else [p.to_json() for p in parameters],
        "definitions": shapes.definitions,
        "file": path and os.path.realpath(path),
        "constants": constants_of(loaded),
        "origin": origin_of(loaded),
    }


def _serve(request: dict[str, Any]) -> None:
    # The adapter guards standard output only once it serves, and a module may print as it loads.
    responses = os.dup(1)
    os.dup2(2, 1)
    effects = Effects(request)
    loaded = load(request)
    lent = request["borrowed"]["parameters"].items()
    borrowed = {
        name: each["annotation"] for name, each in lent if each.get("annotation")
    }
    parameters = parameters_of(loaded, Shapes(), borrowed)
    sys.stdout.flush()
    effects.end_loading()
    os.dup2(responses, 1)
    os.close(responses)
    limit_memory()

    call = Caller(
        loaded.function,
        parameters or [],
        request["comparesTypes"],
        request["takesBytes"],
    )
    # From these, the adapter's probes find the code under test.
    vars(call).update(__wrapped__=loaded.function, polyform_module=loaded.module)
    function = _Watched(
        effects,
        input=polyform.Generator(lambda _: None, lambda data: data),
        implementations={"function": call},
        errors=error_of,
        exact=request["comparesTypes"],
    )
    polyform.serve({"call": function})


class _Watched(polyform.Function):
    """Adds a call's effects to its result."""

    def __init__(self, effects: Effects, **options: Any) -> None:
        super().__init__(**options)
        self._effects = effects
        self._latest: dict[str, object] | None = None

    def _run(self, *arguments: Any) -> tuple[str, Any, Any]:
        # Measuring may repeat a call, and then only the last run counts.
        result = super()._run(*arguments)
        self._latest = self._effects.take()
        return result

    def respond(self, *arguments: Any) -> str:
        if self._latest is None:
            # The adapter has by now moved the protocol off standard output.
            self._effects.capture_prints()
        response = super().respond(*arguments)
        if self._latest:
            # The one result is the last thing in the response.
            body, end = response[:-4], response[-4:]
            response = f'{body},"effects":{polyform._dumps(self._latest)}{end}'
        return self._effects.without_own_paths(response)
