"""A streaming peer: it answers `describe` and `evaluate`, one request a line."""

import json
import sys
from typing import Any

DESCRIPTION = {
    "schema_version": 1,
    "functions": [{"name": "decode_utf8"}],
    "capabilities": ["stream"],
}
INVALID: object = {"valid": False, "input": None, "outcomes": []}


def is_bytes(value: object) -> bool:
    return isinstance(value, list) and all(
        type(item) is int and 0 <= item <= 255 for item in value
    )


def answer(request: Any) -> object:
    operation, data = request.get("operation"), request.get("input")
    if operation == "describe":
        return DESCRIPTION
    known = operation == "evaluate" and request.get("function") == "decode_utf8"
    if not (known and is_bytes(data)):
        return INVALID
    text = bytes(data).decode("utf-8", errors="replace")
    outcome = {"implementation": "bytes.decode", "result": {"ok": text}}
    return {"valid": True, "input": data, "outcomes": [outcome]}


for line in sys.stdin.buffer:
    print(json.dumps(answer(json.loads(line))), flush=True)
