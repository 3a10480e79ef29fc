"""Reading a request."""

from __future__ import annotations

import json
import re
from typing import Any

_decode = json.JSONDecoder().raw_decode
_USUAL_EVALUATE = re.compile(
    r'\{"schema_version":1,"operation":"evaluate","function":"([^"\\]*)","input":(?=\S)'
).match


def _after_spaces(line: str, at: int) -> int:
    while line[at] in " \t\r":
        at += 1
    return at


def parse_request(line: str) -> tuple[Any, str | None]:
    """A request, and the text of its input, which is echoed untouched."""
    if '"input"' not in line:
        return _decode(line)[0], None
    # Member by member takes longer than many a case, so the usual request is read in one step.
    if usual := _USUAL_EVALUATE(line):
        value, end = _decode(line, usual.end())
        if end == len(line) - 1 and line[end] == "}":
            return {
                "schema_version": 1,
                "operation": "evaluate",
                "function": usual[1],
                "input": value,
            }, line[usual.end() : end]
    request, input_text, at = {}, None, 0
    while line[at] in "{,":
        key, at = _decode(line, line.index('"', at))
        start = _after_spaces(line, line.index(":", at) + 1)
        request[key], end = _decode(line, start)
        if key == "input":
            input_text = line[start:end]
        at = _after_spaces(line, end)
    return request, input_text
