"""Leads the paths that the code under test uses into the mirror. An audit hook can only refuse a path."""

from __future__ import annotations

import builtins
import functools
import importlib
import io
import os
import shutil
import sys
import threading
import weakref
from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import IO, Any
from urllib.parse import quote, unquote

from .guard import WRITING, Guard
from .listing import Listing
from .mirror import Mirror, Need
from .paths import path_of, within

_READ, _LOOK = (Need.READ, True), (Need.READ, False)
_ENTRY, _CONTENT = (Need.ENTRY, False), (Need.CONTENT, True)

# For each function of `os`, what it needs of its first arguments and whether it follows a link there.
_FUNCTIONS: dict[str, list[tuple[Need, bool] | None]] = {
    **{name: [_READ] for name in ("stat", "access", "listdir")},
    **{name: [_LOOK] for name in ("lstat", "readlink")},
    **{name: [_ENTRY] for name in ("mkdir", "mkfifo", "mknod")},
    **{name: [_ENTRY] for name in ("remove", "unlink", "rmdir")},
    **{name: [_CONTENT] for name in ("chmod", "chown", "utime", "truncate")},
    **{name: [_CONTENT] for name in ("chflags", "setxattr", "removexattr")},
    **{name: [(Need.TREE, False), _ENTRY] for name in ("rename", "replace")},
    "link": [_CONTENT, _ENTRY],
    "symlink": [None, _ENTRY],
}
_SQLITE_ATTACH = 24


class _Unbound(functools.partial):  # type: ignore[type-arg]
    """Like a built-in function, and unlike a plain one, this does not become a method in a class."""

    def __get__(self, *_: object) -> _Unbound:
        return self


class Routes:
    def __init__(self, guard: Guard, mirror: Mirror, is_confined: bool) -> None:
        self._guard = guard
        self._mirror = mirror
        self._is_confined = is_confined
        # The code may keep these open from one call to the next, as it does a log.
        self.written: weakref.WeakSet[IO[Any]] = weakref.WeakSet()
        # By the id of the function that each stands for.
        self._wrappers: dict[int, object] = {}

    def install(self) -> None:
        for name, needs in _FUNCTIONS.items():
            self._wrap(os, name, functools.partial(self._with_paths, needs))
        self._wrap(os, "open", self._open_descriptor)
        self._wrap(os, "scandir", self._scan)
        self._wrap(os, "chdir", self._enter)
        self._wrap(os, "getcwd", lambda call, *_: self._mirror.outward(call()))
        self._wrap(io, "open", self._open)
        vars(builtins)["open"] = io.open
        self._wrap(shutil, "rmtree", self._remove_tree)
        self._wrap(_built_in("_winapi"), "CopyFile2", self._copy_on_windows)
        self._wrap(_built_in("_posixsubprocess"), "fork_exec", self._start)
        self._wrap(_built_in("_interpreters"), "create", self._start_interpreter)
        self._wrap(_built_in("_sqlite3"), "connect", self._connect)
        for name, module in list(sys.modules.items()):
            if name not in sys.builtin_module_names and type(module) is ModuleType:
                self._replace_copies(module, name)

    def _replace_copies(self, owner: object, module: str) -> None:
        """A module that has loaded may hold on to the functions, as bz2, glob and pathlib do."""
        wrappers = self._wrappers
        for key, value in list(vars(owner).items()):
            kind = type(value)
            held = value.__func__ if kind is staticmethod else value
            if id(held) in wrappers:
                setattr(owner, key, wrappers[id(held)])
            elif kind is FunctionType and value.__defaults__:
                value.__defaults__ = tuple(
                    wrappers.get(id(d), d) for d in value.__defaults__
                )
            elif (
                kind is type
                and value.__module__ == module
                and type(owner) is ModuleType
            ):
                self._replace_copies(value, module)

    def _wrap(self, owner: object, name: str, around: Callable[..., Any]) -> None:
        call = getattr(owner, name, None)
        if call is None:
            return
        pause = self._guard.pause

        def routed(*arguments: Any, **named: Any) -> Any:
            if pause.is_on:
                return call(*arguments, **named)
            return around(call, list(arguments), named)

        wrapper = functools.update_wrapper(_Unbound(routed), call)
        self._wrappers[id(call)] = wrapper
        setattr(owner, name, wrapper)
        for abilities in (
            os.supports_dir_fd,
            os.supports_fd,
            os.supports_follow_symlinks,
        ):
            if call in abilities:
                abilities.add(wrapper)

    def _route(self, given: Any, need: Need, follows: bool) -> Any:
        mirror = self._mirror
        is_path = isinstance(given, (str, bytes, os.PathLike))
        if not is_path or (need is Need.READ and not mirror.is_open):
            return given
        path = os.fsdecode(given)
        if not path or "\0" in path:
            return given
        with self._guard.paused():
            whole, real = mirror.place_of(path, follows)
            is_mirrored = (
                within(mirror.root, real)
                and not within(os.path.dirname(mirror.top), real)
                and not self._guard.is_allowed(real)
            )
            if not is_mirrored and (not mirror.is_open or os.path.isabs(path)):
                return given
            routed = mirror.inward(real, need) if is_mirrored else whole
            # Messages and listings repeat the path, so it stays as it was if it leads to the same place.
            # But the current folder may change under another thread.
            is_same = routed == (os.path.realpath if follows else os.path.abspath)(path)
            if is_same and threading.current_thread() is threading.main_thread():
                return given
        return os.fsencode(routed) if isinstance(os.fspath(given), bytes) else routed

    def _with_paths(
        self,
        needs: list[tuple[Need, bool] | None],
        call: Any,
        arguments: list[Any],
        named: dict[str, Any],
    ) -> Any:
        keys = ("src", "dst") if len(needs) == 2 else ("path",)
        for at, (key, needed) in enumerate(zip(keys, needs)):
            if at == len(arguments) and key in named:
                arguments.append(named.pop(key))
            if needed is None or at >= len(arguments):
                continue
            need, follows = needed
            if need is Need.READ and not self._mirror.is_open:
                continue
            path = arguments[at]
            folder = named.pop(f"{key}_dir_fd", named.pop("dir_fd", None))
            if folder is not None:
                path = os.path.join(path_of(folder), os.fsdecode(path))
            follows &= named.get("follow_symlinks", True)
            arguments[at] = self._route(path, need, follows)
            if call.__name__ in ("mkfifo", "mknod"):
                self._guard.check("write", os.fsdecode(arguments[at]), False)
        return call(*arguments, **named)

    def _open_descriptor(
        self, call: Any, arguments: list[Any], named: dict[str, Any]
    ) -> Any:
        flags = arguments[1] if len(arguments) > 1 else named.get("flags", 0)
        needs: list[Any] = [_CONTENT if flags & WRITING else _READ]
        return self._with_paths(needs, call, arguments, named)

    def _open(self, call: Any, arguments: list[Any], named: dict[str, Any]) -> Any:
        if not arguments and "file" in named:
            arguments.append(named.pop("file"))
        mode = arguments[1] if len(arguments) > 1 else named.get("mode", "r")
        needs: list[Any] = [_CONTENT if set(str(mode)) & set("wax+") else _READ]
        file = self._with_paths(needs, call, arguments, named)
        if needs == [_CONTENT] and self._mirror.is_open:
            self.written.add(file)
        return file

    def _scan(self, call: Any, arguments: list[Any], named: dict[str, Any]) -> Any:
        if not self._mirror.is_open:
            return call(*arguments, **named)
        given = arguments[0] if arguments else named.get("path")
        if isinstance(given, int):
            return Listing(path_of(given), None)
        path = "." if given is None else os.fspath(given)
        return Listing(path, path)

    def _enter(self, call: Any, arguments: list[Any], named: dict[str, Any]) -> Any:
        needs: list[Any] = [(Need.ENTRY, True) if self._mirror.is_open else _READ]
        return self._with_paths(needs, call, arguments, named)

    def _remove_tree(
        self, call: Any, arguments: list[Any], named: dict[str, Any]
    ) -> Any:
        if not arguments and "path" in named:
            arguments.append(named.pop("path"))
        if arguments and named.get("dir_fd") is None:
            self._route(arguments[0], Need.NOTHING_BELOW, False)
        return call(*arguments, **named)

    def _copy_on_windows(self, call: Any, arguments: list[Any], named: Any) -> Any:
        source, target, *rest = arguments
        target = self._route(target, *_CONTENT)
        self._guard.check("write", target, True)
        return call(self._route(source, *_READ), target, *rest, **named)

    def _start(self, call: Any, arguments: list[Any], named: dict[str, Any]) -> Any:
        """multiprocessing starts its processes by a way that raises no event."""
        self._guard.check_program(arguments[0])
        return call(*arguments, **named)

    def _start_interpreter(self, call: Any, arguments: list[Any], named: Any) -> Any:
        """A second one in this process has none of these hooks, so it counts as a program."""
        self._guard.check_program("python")
        return call(*arguments, **named)

    def _connect(self, call: Any, arguments: list[Any], named: dict[str, Any]) -> Any:
        """SQLite opens its files itself."""
        if not arguments and "database" in named:
            arguments.append(named.pop("database"))
        if arguments:
            arguments[0] = self._database(os.fsdecode(arguments[0]), named.get("uri"))
        connection = call(*arguments, **named)
        if not self._is_confined:
            connection.set_authorizer(self._authorize)
        return connection

    def _database(self, name: str, is_uri: object) -> str:
        path, options = name, ""
        if is_uri and name.startswith("file:"):
            path, mark, options = name[len("file:") :].partition("?")
            path = unquote(path[2:] if path.startswith("///") else path)
            if sys.platform == "win32":
                path = path.lstrip("/")
            options = mark + options
        if path in ("", ":memory:") or "mode=memory" in options:
            return name
        only_reads = "mode=ro" in options or "immutable=1" in options
        routed = self._route(path, *(_READ if only_reads else _CONTENT))
        if not only_reads:
            self._guard.check("write", routed, True)
        if routed == path:
            return name
        return routed if path == name else f"file:{quote(routed)}{options}"

    def _authorize(self, action: int, name: str | None, *_: object) -> int:
        """ATTACH and VACUUM INTO name more files. Their paths cannot be changed, so the mirror must be open."""
        if action != _SQLITE_ATTACH:
            return 0
        try:
            if name is None:
                self._guard.refuse(
                    "change", "a database that is attached by a parameter"
                )
            elif self._database(name, True) != name:
                self._guard.refuse("write", name)
        except PermissionError:
            return 1
        return 0


def _built_in(name: str) -> object:
    """None on a system, or in a build of Python, that lacks it."""
    try:
        return importlib.import_module(name)
    except ImportError:
        return None
