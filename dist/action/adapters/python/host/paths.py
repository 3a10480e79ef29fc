"""Where a path really leads."""

from __future__ import annotations

import os
import sys


def within(folder: str, path: str) -> bool:
    start = os.path.normcase(os.path.join(folder, ""))
    return os.path.normcase(os.path.join(path, "")).startswith(start)


def real_path(path: str, follows: bool) -> str:
    """`follows` is false for a function that acts on a link itself, as `unlink` does."""
    folder, name = os.path.split(path)
    if follows or name in ("", ".", ".."):
        return os.path.realpath(path)
    return os.path.join(os.path.realpath(folder), name)


def path_of(descriptor: int) -> str:
    if sys.platform == "darwin":
        import fcntl

        # 50 is F_GETPATH, which has a name only from Python 3.9.
        return os.fsdecode(fcntl.fcntl(descriptor, 50, bytes(1024)).rstrip(b"\0"))
    return os.readlink(f"/proc/self/fd/{descriptor}")
