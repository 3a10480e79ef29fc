"""A copy of the project's folder that is made only as far as it is written to.

Each entry starts as a stand-in: a link to the project's own. Before a write, the stand-ins on the way
to it become real folders and files. While the copy holds a change it is open: it is the current
folder, and paths into the project lead to it. So code that only reads never meets it.
"""

from __future__ import annotations

import enum
import os
import shutil
import stat
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

from .paths import real_path, within

if TYPE_CHECKING:
    from typing import TypeAlias


class Need(enum.Enum):
    """What a function of the file system does with a path."""

    READ = enum.auto()
    # It makes, replaces or deletes the entry, and leaves alone what was in it.
    ENTRY = enum.auto()
    CONTENT = enum.auto()
    # It moves the entry with all that is below it.
    TREE = enum.auto()
    # It deletes all that is below the entry, so the stand-ins there can go at once.
    NOTHING_BELOW = enum.auto()


class Kind(enum.Enum):
    STAND_IN = enum.auto()
    FOLDER = enum.auto()
    SPECIAL = enum.auto()


# Bytes are a file's content, and a text is a link's target.
Entry: TypeAlias = "Kind | bytes | str"


class Mirror:
    def __init__(self, root: str, top: str) -> None:
        self.root = root
        self.top = top
        self.is_open = False
        self._stays_open = False
        self._start = root
        # What `undo` brings back, by relative path. A folder comes before what is in it.
        self._before: dict[str, Entry] = {"": Kind.STAND_IN}

    def outward(self, path: str) -> str:
        """A path in the copy as the same path in the project."""
        return self.root + path[len(self.top) :] if within(self.top, path) else path

    def place_of(self, path: str, follows: bool) -> tuple[str, str]:
        """The whole path in the project's terms: as it is written, and with its links followed."""
        whole = os.path.normpath(os.path.join(self.outward(os.getcwd()), path))
        whole = self.outward(whole)
        return whole, real_path(whole, follows)

    def inward(self, real: str, need: Need) -> str:
        """Where a real path of the project is to be read or written."""
        name = real[len(self.root) :].lstrip(os.sep)
        if need is Need.READ:
            is_untouched = any(map(self._is_stand_in, _steps_to(name)))
            return real if is_untouched else self._at(name)
        self.open()
        self._own(name, need)
        return self._at(name)

    def open(self) -> None:
        if self.is_open:
            return
        self.is_open = True
        self._start = os.getcwd()
        self._own("", Need.ENTRY)
        if within(self.root, self._start):
            os.chdir(self.inward(self._start, Need.ENTRY))

    def keep(self) -> None:
        """What was written so far stays for every call, as a folder that a module makes as it loads."""
        if self.is_open:
            self._before = dict(self._entries())
            self._stays_open, self._start = True, os.getcwd()

    def undo(self) -> dict[str, Entry | None]:
        """Gives what was changed, with None for what was deleted."""
        now = dict(self._entries())
        changes = self._changes(now)
        # Windows deletes no folder that is the current one.
        os.chdir(os.path.dirname(self.top))
        for name, entry in reversed(now.items()):
            old = self._before.get(name)
            # A file is rewritten in place, since the code may still have it open.
            if entry != old and not (type(entry) is type(old) is bytes):
                _remove(self._at(name), entry)
        for name, old in self._before.items():
            if now.get(name) != old:
                self._restore(name, old)
        os.chdir(self._start)
        self.is_open = self._stays_open
        return changes

    def _changes(self, now: dict[str, Entry]) -> dict[str, Entry | None]:
        changes: dict[str, Entry | None] = {}
        parents = {os.path.dirname(name) for name in now}
        for name, entry in now.items():
            old = self._before.get(name)
            if old is Kind.STAND_IN and entry is not old:
                # Each revision may write just what its own tree holds, and yet not what the other writes.
                source = os.path.join(self.root, name)
                was_written = (
                    os.lstat(source).st_mtime != os.lstat(self._at(name)).st_mtime
                )
                old = None if was_written and type(entry) is bytes else entry_at(source)
            if entry != old and not (entry is Kind.FOLDER and name in parents):
                changes[name] = entry
        members: dict[str, list[str]] = {}
        for name in filter(None, self._before):
            members.setdefault(os.path.dirname(name), []).append(name)
        for folder, names in members.items():
            gone = [name for name in names if name not in now]
            if now.get(folder, Kind.FOLDER if not folder else None) is not Kind.FOLDER:
                continue
            # Two revisions that empty a folder do the same, though they hold different files.
            is_emptied = len(gone) == len(names) > 1
            changes.update(
                dict.fromkeys([os.path.join(folder, "*")] if is_emptied else gone)
            )
        return changes

    def _at(self, name: str) -> str:
        return os.path.join(self.top, name) if name else self.top

    def _is_stand_in(self, name: str) -> bool:
        if not name:
            return self._before[name] is Kind.STAND_IN
        try:
            # Windows puts \\?\ before the target.
            return os.readlink(self._at(name)).endswith(os.path.join(self.root, name))
        except (OSError, ValueError):
            return False

    def _own(self, name: str, need: Need) -> None:
        for step in _steps_to(name):
            if self._is_stand_in(step):
                self._copy(step, need in (Need.CONTENT, Need.TREE) and step == name)
        path = self._at(name)
        is_folder = os.path.isdir(path) and not os.path.islink(path)
        if is_folder and need in (Need.TREE, Need.NOTHING_BELOW):
            for member in (os.path.join(name, each) for each in os.listdir(path)):
                if need is Need.NOTHING_BELOW and self._is_stand_in(member):
                    os.unlink(self._at(member))
                else:
                    self._own(member, need)

    def _copy(self, name: str, with_content: bool) -> None:
        source, path = os.path.join(self.root, name), self._at(name)
        mode = os.lstat(source).st_mode
        if stat.S_ISDIR(mode):
            members = [os.path.join(name, member) for member in os.listdir(source)]
            if name:
                os.unlink(path)
            os.mkdir(path)
            self._before[name] = Kind.FOLDER
            for member in members:
                self._restore(member, self._before.setdefault(member, Kind.STAND_IN))
        elif with_content and (stat.S_ISREG(mode) or stat.S_ISLNK(mode)):
            os.unlink(path)
            shutil.copy2(source, path, follow_symlinks=False)

    def _restore(self, name: str, entry: Entry) -> None:
        source, path = os.path.join(self.root, name), self._at(name)
        if isinstance(entry, bytes):
            with open(path, "wb") as file:
                file.write(entry)
        elif isinstance(entry, str):
            os.symlink(entry, path)
        elif entry is Kind.FOLDER:
            os.mkdir(path)
        elif entry is Kind.STAND_IN:
            _stand_in(source, path)

    def _entries(self, name: str = "") -> Iterator[tuple[str, Entry]]:
        path = self._at(name)
        if not os.path.lexists(path):
            return
        entry = Kind.STAND_IN if self._is_stand_in(name) else entry_at(path, True)
        yield name, entry
        if entry is Kind.FOLDER:
            for member in os.listdir(path):
                yield from self._entries(os.path.join(name, member))


def entry_at(path: str, unlocks: bool = False) -> Entry:
    mode = os.lstat(path).st_mode
    if stat.S_ISLNK(mode):
        return os.readlink(path)
    needed = 0o700 if stat.S_ISDIR(mode) else 0o600
    if unlocks and mode & needed != needed:
        os.chmod(path, mode | needed)
    if not stat.S_ISREG(mode):
        return Kind.FOLDER if stat.S_ISDIR(mode) else Kind.SPECIAL
    with open(path, "rb") as file:
        return file.read()


def _steps_to(name: str) -> list[str]:
    return [*_steps_to(os.path.dirname(name)), name] if name else [""]


def _remove(path: str, entry: Entry) -> None:
    (os.rmdir if entry is Kind.FOLDER else os.unlink)(path)


def _stand_in(source: str, path: str) -> None:
    if sys.platform != "win32":
        os.symlink(source, path)
    elif os.path.isdir(source):
        import _winapi

        # Windows lets anyone make a junction, but only to a folder.
        _winapi.CreateJunction(source, path)
    else:
        shutil.copy2(source, path)
