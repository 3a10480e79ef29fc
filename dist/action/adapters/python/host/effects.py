"""What a call does besides returning: what it prints, the files that it writes, and what it was refused."""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import shutil
import sys
from collections.abc import Callable
from typing import IO, Any

from .guard import Guard
from .mirror import Entry, Kind, Mirror, entry_at
from .routes import Routes

# Anything longer is compared by its hash, which keeps a response within the protocol's limit.
MAX_BYTES = 2**20


class Effects:
    """From the moment that this is made, the process is contained."""

    def __init__(self, request: dict[str, Any]) -> None:
        scratch = os.path.join(request["scratch"], f"process-{os.urandom(6).hex()}")
        self._temporary = os.path.join(scratch, "tmp")
        os.makedirs(self._temporary)
        os.environ.update(dict.fromkeys(["TMPDIR", "TEMP", "TMP"], self._temporary))
        self._mirror = Mirror(os.getcwd(), os.path.join(scratch, "project"))
        self._guard = Guard(scratch, request["allowed"])
        self._guard.on_program = self._before_program
        self._loaded: set[str] = set()
        # Native code and other programs print to the descriptor, so it leads to a file.
        self._printed = _nameless(os.path.join(scratch, "stdout"))
        # The operating system's confinement lists there what it refused.
        journal = os.environ.pop("POLYFORM_JOURNAL", None)
        self._journal = None if journal is None else os.open(journal, os.O_RDWR)
        self._heard = os.lseek(self._journal, 0, os.SEEK_END) if self._journal else 0
        self._aliases = [
            (json.dumps(path)[1:-1], json.dumps(alias)[1:-1])
            for path, alias in (
                (self._mirror.top, self._mirror.root),
                (self._temporary, "<tmp>"),
                *request["aliases"],
            )
        ]
        if request["allowed"]["programs"] or request["allowed"]["all"]:
            _avoid_fork_server()
        self._routes = Routes(self._guard, self._mirror, journal is not None)
        if not request["allowed"]["all"]:
            self._routes.install()
            self._guard.install()

    def end_loading(self) -> list[str]:
        """Keeps what the module wrote, and gives what it was refused."""
        with self._guard.paused():
            self._hear_journal()
            self._on_open_files(lambda file: file.flush())
            self._mirror.keep()
            self._loaded = set(os.listdir(self._temporary))
        self._guard.saw_write = False
        return self._take_refusals()

    def capture_prints(self) -> None:
        os.dup2(self._printed, 1)

    def take(self) -> dict[str, object]:
        """Those since the last time. What was written is undone."""
        guard = self._guard
        effects: dict[str, object] = {}
        if not sys.stdout.closed:
            sys.stdout.flush()
        if os.lseek(self._printed, 0, os.SEEK_END):
            effects["stdout"] = self._take_printed()
        self._hear_journal()
        if guard.saw_write or self._mirror.is_open:
            with guard.paused():
                files = self._take_files()
            self._hear_journal()
            guard.saw_write = False
            if files:
                effects["files"] = _bounded(files)
        if guard.refused:
            effects["refused"] = self._take_refusals()
        return effects

    def count_refusals(self) -> int:
        self._hear_journal()
        return len(self._guard.refused)

    def forget_refusals_after(self, count: int) -> None:
        self._hear_journal()
        del self._guard.refused[count:]

    def without_own_paths(self, response: str) -> str:
        """Each process has its own scratch folder, and each revision its checkout. That is no difference."""
        for path, alias in self._aliases:
            response = response.replace(path, alias)
        return response

    def _before_program(self) -> None:
        """Where nothing refuses its writes, it starts in the mirror, which at least takes its new files."""
        if self._journal is None:
            with self._guard.paused():
                self._mirror.open()

    def _on_open_files(self, action: Callable[[IO[Any]], object]) -> None:
        for file in list(self._routes.written):
            # One that has been closed says so with a ValueError.
            with contextlib.suppress(OSError, ValueError):
                action(file)

    def _hear_journal(self) -> None:
        if self._journal is None:
            return
        end = os.lseek(self._journal, 0, os.SEEK_END)
        if end > self._heard:
            os.lseek(self._journal, self._heard, os.SEEK_SET)
            entries = os.read(self._journal, end - self._heard).split(b"\0")
            self._guard.refused += [os.fsdecode(entry) for entry in entries if entry]
            self._guard.saw_write, self._heard = True, end

    def _take_refusals(self) -> list[str]:
        refused, self._guard.refused = self._guard.refused, []
        return list(dict.fromkeys(refused))

    def _take_printed(self) -> object:
        os.lseek(self._printed, 0, os.SEEK_SET)
        with open(self._printed, "rb", closefd=False) as file:
            printed = file.read()
        os.ftruncate(self._printed, 0)
        return _form_of(printed.replace(os.linesep.encode(), b"\n"))

    def _take_files(self) -> dict[str, object]:
        self._on_open_files(lambda file: file.flush())
        changes = self._mirror.undo() if self._mirror.is_open else {}
        self._on_open_files(lambda file: file.tell() and file.seek(0, os.SEEK_END))
        files = {n.replace(os.sep, "/"): _form_of(changes[n]) for n in sorted(changes)}
        # Temporary files have random names, so those that are left count by their contents.
        left: list[bytes] = []
        os.makedirs(self._temporary, exist_ok=True)
        for name in set(os.listdir(self._temporary)) - self._loaded:
            path = os.path.join(self._temporary, name)
            is_folder = entry_at(path, True) is Kind.FOLDER
            below = [os.path.join(at, n) for at, _, ns in os.walk(path) for n in ns]
            entries = [entry_at(each, True) for each in (path, *below)]
            left += [entry for entry in entries if isinstance(entry, bytes)]
            shutil.rmtree(path, ignore_errors=True) if is_folder else os.unlink(path)
        for number, content in enumerate(sorted(left), 1):
            files[f"<tmp>/{number}"] = _form_of(content)
        return files


def _avoid_fork_server() -> None:
    """Python 3.14 made it the default. It listens on a socket among the files that each call loses."""
    if sys.version_info >= (3, 14):
        from multiprocessing import context

        # Not by set_start_method, which the code under test could then no longer call.
        vars(context)["_default_context"]._default_context = context.SpawnContext()


def _nameless(path: str) -> int:
    """A file that goes when the process does, however large an endless loop has made it."""
    flags = os.O_RDWR | os.O_CREAT | os.O_APPEND
    if sys.platform == "win32":
        return os.open(path, flags | os.O_TEMPORARY | os.O_BINARY)
    descriptor = os.open(path, flags)
    os.unlink(path)
    return descriptor


def _form_of(entry: Entry | None) -> object:
    if isinstance(entry, Kind):
        return {entry.name.lower(): True}
    if not isinstance(entry, bytes):
        return entry and {"link": entry}
    if len(entry) > MAX_BYTES:
        return _hash_of(entry)
    try:
        return entry.decode()
    except UnicodeDecodeError:
        return list(entry)


def _bounded(files: dict[str, object]) -> object:
    text = json.dumps(files)
    return files if len(text) <= 8 * MAX_BYTES else _hash_of(text.encode())


def _hash_of(content: bytes) -> object:
    return {"$sha256": hashlib.sha256(content).hexdigest()}
