"""Warnings, and what a crash says of itself."""

from __future__ import annotations

import os
from collections import deque
from types import FrameType

warned: set[str] = set()
unsent_warnings: deque[str] = deque()


def warn(topic: str, message: str) -> None:
    if topic not in warned:
        warned.add(topic)
        unsent_warnings.append(message)


def summary_of(exception: BaseException) -> str:
    return f"{type(exception).__name__}: {exception}"


def stack_of(exception: BaseException) -> str:
    """`at FILE:LINE`, then the frames from the innermost out. Empty if all are Polyform's."""
    standard = (os.path.dirname(os.__file__) + os.sep, "<")
    frames, trace = [], exception.__traceback__
    while trace:
        code = trace.tb_frame.f_code
        if not _is_own(trace.tb_frame):
            path = code.co_filename
            built_in = path.startswith(standard) and "-packages" not in path
            frames.append((built_in, path, trace.tb_lineno, code.co_name))
        trace = trace.tb_next
    if all(path.startswith("<frozen") for _, path, _, _ in frames):
        return ""
    frames.reverse()
    # The standard library only reports a mistake that its caller made.
    _, path, line, _ = min(frames, key=lambda frame: frame[0])
    lines = [f"  {name} ({_relative(file)}:{at})" for _, file, at, name in frames[:30]]
    return "\n".join([f"at {_relative(path)}:{line}", *lines])


def _is_own(frame: FrameType) -> bool:
    module = str(frame.f_globals.get("__name__"))
    return frame.f_globals is globals() or module.startswith("_polyform.")


def _relative(path: str) -> str:
    whole, folder = os.path.abspath(path), os.path.join(os.getcwd(), "")
    inside = whole.startswith(folder)
    return whole[len(folder) :].replace(os.sep, "/") if inside else path
