"""Answering requests."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from io import BufferedReader, BufferedWriter
from typing import Any

from .background import background
from .diagnostics import summary_of, unsent_warnings, warn
from .forms import dumps, encode, plain, quote
from .function import Function
from .probes import coverage, has_probes, load_probes
from .randomness import Random
from .requests import parse_request
from .results import Result, invalid, require

_NOT_VALID = '{"valid":false,"input":null,"outcomes":[]}'


def _counts(request: dict[str, Any], *keys: str) -> list[Any]:
    values = [request.get(key) for key in keys]
    require(all(type(value) is int and 0 <= value < 2**64 for value in values))
    return values


def _sources(function: Function, harness: list[str]) -> object:
    try:
        return load_probes().sources(function.implementations, harness)
    except Exception as exception:  # noqa: BLE001
        warn("words", f"the source's words were not read: {summary_of(exception)}")
        return {"files": []}


def _answer(functions: Mapping[str, Function], harness: list[str], line: bytes) -> str:
    """The response to one request. Raises invalid() where there is none."""
    try:
        request, input_text = parse_request(line.decode().strip("\ufeff \t\r"))
    except (ValueError, IndexError, RecursionError):
        raise invalid() from None
    require(type(request) is dict and request.get("schema_version") == 1)
    operation, name = request.get("operation"), request.get("function")
    if operation == "describe":
        described = [
            {"name": key, "implementations": list(function.implementations)}
            for key, function in functions.items()
        ]
        probes = ["words"] * has_probes() + ["coverage"] * bool(coverage)
        return dumps(
            {
                "schema_version": 1,
                "adapter": {"language": "python", "version": 3},
                "functions": described,
                "capabilities": ["stream", "isolate", "sweep", *probes],
            }
        )
    if operation == "coverage" and coverage:
        return dumps(coverage.report())
    only = request.get("implementations")
    require(type(name) is str and name in functions)
    require(only is None or type(only) is list)
    function = functions[name]
    if operation == "words" and has_probes():
        return dumps(_sources(function, harness))
    if operation == "evaluate" and input_text is not None:
        try:
            value = function.input.read(request["input"])
        except Exception:  # noqa: BLE001
            # A filter that cannot even judge the input has not accepted it.
            raise invalid() from None
        return function.respond(name, value, input_text, only)
    require(operation in ("generate", "sweep"))
    if not function.generates:
        reason = "has no input generator, which only a peer can do without"
        print(name, reason, file=sys.stderr)
        require(operation == "sweep")
        [count] = _counts(request, "count")
        return dumps({"ran": count, "invalid": count, "review": []})
    random = Random(name, *_counts(request, "seed"))
    if operation == "sweep":
        return function.sweep(name, random, *_counts(request, "from", "count"))
    random.start(*_counts(request, "case"))
    value = function.input.draw(random)
    return function.respond(name, value, encode(plain(value)), only)


def serve(functions: Mapping[str, Function]) -> None:
    """Answers Polyform's requests until end of input: serve({"name": Function(...)})."""
    main = getattr(sys.modules["__main__"], "__file__", "")
    harness = [sys._getframe(1).f_code.co_filename, main]
    requests, responses = take_streams()
    sys.stdout = sys.stderr
    answer_requests(functions, harness, requests, responses)


def take_streams() -> tuple[BufferedReader, BufferedWriter]:
    """Moves the protocol to private descriptors, out of reach of C code and child processes too."""
    requests = os.fdopen(os.dup(0), "rb")
    responses = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    sys.stdout.flush()
    return requests, responses


def answer_requests(
    functions: Mapping[str, Function],
    harness: list[str],
    requests: BufferedReader,
    responses: BufferedWriter,
) -> None:
    """`harness` are the files that declare the functions, and are not code under test as a whole."""
    # Values may be thousands of levels deep, and integers of any length.
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 6000))
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    background.watch_threads()
    if coverage:
        coverage.serve(harness)

    def answer_all(lines: bytes) -> None:
        for line in lines.split(b"\n"):
            if line.strip():
                try:
                    response = _answer(functions, harness, line)
                except Result:
                    response = _NOT_VALID
                while unsent_warnings:
                    response = (
                        f'{{"warning":{quote(unsent_warnings.pop())}}}\n{response}'
                    )
                responses.write(f"{response}\n".encode())
        responses.flush()

    unfinished: list[bytes] = []
    while chunk := requests.read1(1 << 16):
        lines, newline, rest = chunk.rpartition(b"\n")
        if newline:
            answer_all(b"".join([*unfinished, lines]))
            unfinished.clear()
        unfinished.append(rest)
    answer_all(b"".join(unfinished))
