"""Refuses what the code under test may not do, and remembers what that was.

Python tells an audit hook of everything that reaches outside the process, whatever name the function
was imported by. Native code tells it nothing, and is left to the operating system's confinement.
"""

from __future__ import annotations

import contextlib
import errno
import os
import sys
import threading
from collections.abc import Callable, Iterator
from typing import Any

from .paths import path_of, real_path, within

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC

_DEVICES = ("/dev/null", "/dev/tty", "/dev/stdout", "/dev/stderr", "nul", "\\\\.\\nul")
# SQLite keeps these beside a database.
_SIDE_FILES = ("", "-journal", "-wal", "-shm")

# By event: the verb, and for each path its position, that of its folder's descriptor, and whether a
# link at its end is followed.
_CHANGES: dict[str, tuple[str, list[tuple[int, int | None, bool]]]] = {
    "os.remove": ("delete", [(0, 1, False)]),
    "os.rmdir": ("delete", [(0, 1, False)]),
    "os.mkdir": ("mkdir", [(0, 2, False)]),
    "os.rename": ("write", [(0, 2, False), (1, 3, False)]),
    "os.link": ("write", [(0, 2, True), (1, 3, False)]),
    "os.symlink": ("write", [(1, 2, False)]),
    "os.chmod": ("write", [(0, 2, True)]),
    "os.chown": ("write", [(0, 3, True)]),
    "os.utime": ("write", [(0, 3, True)]),
    "os.chflags": ("write", [(0, None, True)]),
    "os.truncate": ("write", [(0, None, True)]),
    "os.setxattr": ("write", [(0, None, True)]),
    "os.removexattr": ("write", [(0, None, True)]),
    "_winapi.CreateJunction": ("write", [(1, None, False)]),
}
# By event, the position of the program or the command line.
_STARTS = {
    "subprocess.Popen": 1,
    "os.system": 0,
    "os.exec": 0,
    "os.spawn": 1,
    "os.posix_spawn": 0,
    "os.startfile": 0,
    "_winapi.CreateProcess": 1,
}
_SOCK_STREAM = 1
_REGISTRY = ("CreateKey", "DeleteKey", "DeleteValue", "SetValue", "LoadKey", "SaveKey")


class _Pause(threading.local):
    is_on = False


class Guard:
    def __init__(self, scratch: str, allowed: dict[str, Any]) -> None:
        self.refused: list[str] = []
        # Something may have been written to the scratch folder.
        self.saw_write = False
        self.pause = _Pause()
        self.on_program: Callable[[], None] = lambda: None
        self._scratch = scratch
        self._allowed = allowed

    @contextlib.contextmanager
    def paused(self) -> Iterator[None]:
        """For the host's own work on files, in this thread."""
        was_on, self.pause.is_on = self.pause.is_on, True
        try:
            yield
        finally:
            self.pause.is_on = was_on

    def install(self) -> None:
        checks: dict[str, Callable[[str, Any], None]] = {
            "open": self._open,
            "os.kill": self._signal,
            "os.killpg": self._signal,
            **dict.fromkeys(_CHANGES, self._change),
            **dict.fromkeys([*_STARTS, "os.fork", "os.forkpty"], self._start),
            **{f"winreg.{name}": self._registry for name in _REGISTRY},
        }
        if not self._allowed["network"]:
            for name in ("connect", "bind", "sendto", "sendmsg"):
                checks[f"socket.{name}"] = self._socket
            for name in ("getaddrinfo", "gethostbyname", "gethostbyaddr"):
                checks[f"socket.{name}"] = self._look_up
            if sys.platform == "win32":
                checks["socket.__new__"] = self._overlapped

        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if event in checks and not self.pause.is_on:
                checks[event](event, arguments)

        sys.addaudithook(hook)

    def refuse(self, verb: str, subject: str) -> None:
        self.refused.append(f"{verb} {subject}")
        # A path would differ between revisions, and the code may return the message.
        raise PermissionError(errno.EACCES, "Refused by Polyform")

    def is_allowed(self, real: str) -> bool:
        """Whether the user has let the code change this path itself."""
        writes = self._allowed["writes"]
        return any(within(path + side, real) for path in writes for side in _SIDE_FILES)

    def check(self, verb: str, path: str, follows: bool) -> None:
        if path.lower() in _DEVICES or path.startswith("/dev/fd/"):
            return
        with self.paused():
            real = real_path(path, follows)
            # That is how `makedirs` finds that a folder is there, and how an allowed path gets its parents.
            is_harmless = verb == "mkdir" and (
                os.path.lexists(real)
                or any(within(real, each) for each in self._allowed["writes"])
            )
        if within(self._scratch, real):
            self.saw_write = True
        elif not (is_harmless or self.is_allowed(real)):
            self.refuse("delete" if verb == "delete" else "write", real)

    def check_program(self, command: Any) -> None:
        if self._allowed["programs"]:
            return self.on_program()
        words = [command] if isinstance(command, (str, bytes, os.PathLike)) else command
        first = os.fsdecode(words[-1] if words[1:2] == ["-c"] else words[0])
        self.refuse("run", os.path.basename([*first.split(), ""][0]))

    def _open(self, _event: str, arguments: Any) -> None:
        path, _, flags = arguments
        if flags & WRITING and not isinstance(path, int):
            self.check("write", os.fsdecode(path), True)

    def _change(self, event: str, arguments: Any) -> None:
        verb, places = _CHANGES[event]
        for at, folder_at, follows in places:
            path = arguments[at]
            if isinstance(path, int):
                # Only a file that is open for writing can be cut, and that was checked.
                if event == "os.truncate" or sys.platform == "win32":
                    continue
                path = path_of(path)
            folder = -1 if folder_at is None else arguments[folder_at]
            start = path_of(folder) if folder >= 0 else ""
            self.check(verb, os.path.join(start, os.fsdecode(path)), follows)

    def _start(self, event: str, arguments: Any) -> None:
        at = _STARTS.get(event)
        self.check_program("python" if at is None else arguments[at] or "")

    def _signal(self, _event: str, arguments: Any) -> None:
        process, number = arguments
        # On Windows, signal 0 ends a process too.
        is_question = number == 0 and sys.platform != "win32"
        if not (is_question or process == os.getpid() or _is_child(process)):
            self.refuse("signal", "another process")

    def _registry(self, _event: str, _arguments: Any) -> None:
        self.refuse("change", "the registry")

    def _socket(self, event: str, arguments: Any) -> None:
        address = arguments[1]
        # Windows makes the pair that wakes an event loop by connecting to itself.
        if address is None or sys._getframe(2).f_code.co_name.endswith("socketpair"):
            return
        verb = "listen" if event == "socket.bind" else "connect"
        opened = arguments[0]
        # urllib3 binds like this as it loads, to see if the system has IPv6. Nothing can connect until `listen`.
        if verb == "listen" and address == ("::1", 0) and opened.type == _SOCK_STREAM:
            type(opened).listen = lambda *_: self.refuse("listen", "::1:0")
            return
        if isinstance(address, tuple):
            self.refuse(verb, ":".join(map(str, address[:2])))
        self.refuse(verb, os.fsdecode(address))

    def _look_up(self, event: str, arguments: Any) -> None:
        host = os.fsdecode(arguments[0] or "")
        # An address in digits needs no name server.
        is_literal = ":" in host or not host.strip("0123456789.")
        if event == "socket.gethostbyaddr" or not is_literal:
            port = arguments[1] if len(arguments) > 1 else None
            self.refuse("connect", f"{host}:{port}" if port else host)

    def _overlapped(self, _event: str, _arguments: Any) -> None:
        """asyncio connects on Windows in a way that raises no event, so its sockets are refused sooner."""
        if sys._getframe(3).f_globals["__name__"] == "asyncio.base_events":
            self.refuse("connect", "with asyncio")


def _is_child(process: int) -> bool:
    caller = sys._getframe(3).f_globals["__name__"]
    return process > 0 and caller.startswith(
        ("subprocess", "multiprocessing", "asyncio")
    )
