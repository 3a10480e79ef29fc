"""Writes a bounded and varied part of the calls to this process's file, as each one ends."""

from __future__ import annotations

import json
import os
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field

_USUAL_FOR_ONE_PATH = 60
_MOST_FOR_ONE_TARGET = 6000
_FLAGS = os.O_WRONLY | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0)


@dataclass
class _Path:
    """The inputs of one target that reached one set of functions."""

    reached: str
    hashes: set[int] = field(default_factory=set)
    shortest: int = 0


class Log:
    def __init__(self, folder: str) -> None:
        self._folder = os.path.join(folder, "")
        self._functions: list[tuple[str, int]] = []
        self._paths: dict[tuple[str, frozenset[int]], _Path] = {}
        self._written: dict[str, int] = {}
        # Tests replace these with mocks, in every module that they are found in.
        self._system = (os.getpid, os.open, os.write, os.close)

    def number_for(self, path: str, line: int) -> int:
        self._functions.append((path, line))
        return len(self._functions) - 1

    def add(self, target: str, text: str, reached: Iterable[int]) -> None:
        key = (target, frozenset(reached))
        path = self._paths.get(key)
        written = self._written.get(target, 0)
        if written >= _MOST_FOR_ONE_TARGET * (1 if path else 2):
            return
        if path is None:
            path = self._paths[key] = _Path(self._spell(key[1]), shortest=len(text))
        digest = zlib.crc32(text.encode())
        if digest in path.hashes:
            return
        path.hashes.add(digest)
        # As in reservoir sampling, each later input has a smaller chance, and the last tests still get some in.
        is_drawn = digest % len(path.hashes) < _USUAL_FOR_ONE_PATH
        if is_drawn or len(text) < path.shortest:
            path.shortest = min(path.shortest, len(text))
            self._written[target] = written + 1
            name = json.dumps(target)
            self._write(
                f'{{"target":{name},"input":{text},"reached":{path.reached}}}\n'
            )

    def _spell(self, reached: Iterable[int]) -> str:
        files: dict[str, list[int]] = {}
        for path, line in sorted({self._functions[number] for number in reached}):
            files.setdefault(path, []).append(line)
        return json.dumps(files)

    def _write(self, line: str) -> None:
        """Opened each time, since the tests may fork, or close every descriptor."""
        process, open_file, write, close = self._system
        file = open_file(f"{self._folder}python-{process()}.jsonl", _FLAGS, 0o600)
        try:
            write(file, line.encode())
        finally:
            close(file)
