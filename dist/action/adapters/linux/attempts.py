"""Decides on each system call that the filter hands over, and names those that it refuses."""

from __future__ import annotations

import _thread
import os
import struct

import kernel
from calls import CALLS, LINK_FLAGS, OPEN_FLAGS

_AT_FDCWD, _AT_SYMLINK_NOFOLLOW = -100, 0x100
_AF_UNIX, _AF_INET, _AF_INET6 = 1, 2, 10
_THIS_MACHINE = ("127.0.0.1", "::1", "::ffff:127.0.0.1", "0.0.0.0", "::")

# Writing to these changes nothing that outlasts the process. Locks between processes are files in /dev/shm.
_DEVICES = ("/dev/null", "/dev/zero", "/dev/full", "/dev/tty", "/dev/ptmx")
_TRANSIENT = ("/dev/pts/", "/dev/shm/sem.", "/proc/self/", "/proc/thread-self/")
# Runtimes try these by themselves and do the same work without them, so the refusal stops nothing.
_HOUSEKEEPING = (
    "/__pycache__",
    "/tmp/hsperfdata_",
    "/run/nscd/socket",
    "/run/systemd/userdb/",
    "/var/lib/sss/pipes/",
)
# SQLite keeps these beside a database.
_SIDE_FILES = ("", "-journal", "-wal", "-shm")


def _within(folder: str, path: str) -> bool:
    return (path + "/").startswith(folder.rstrip("/") + "/")


class Policy:
    def __init__(self, scratch: str, words: list[str]) -> None:
        def values(key: str) -> list[str]:
            return [word[len(key) :] for word in words if word.startswith(key)]

        self.scratch = scratch
        usual = os.path.join(scratch, f"journal-{os.getpid()}")
        self.journal = [*values("journal="), usual][0]
        self.folders = [scratch, "/dev", "/proc"]
        self.writable = values("write=")
        # Parts of the paths of the compilers that a host itself starts.
        self.tools = values("tool=")
        # A service may listen on its own port, and connect to it.
        self.ports = [int(port) for port in values("port=")]
        self.watched = {"write", "delete", "signal"}
        if "network" not in words:
            self.watched |= {"connect", "listen"}
        if "programs" not in words:
            self.watched.add("run")

    def is_own(self, path: str) -> bool:
        """Whether it is in the scratch folder, or the temporary folder that a program has beside that."""
        return any(
            _within(f, path) for f in (self.scratch, os.path.dirname(self.journal))
        )

    def may_change(self, path: str) -> bool:
        return (
            path in _DEVICES
            or path.startswith(_TRANSIENT)
            or any(
                _within(allowed + side, path)
                for allowed in (self.scratch, *self.writable)
                for side in _SIDE_FILES
            )
        )


class Supervisor:
    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._journal = os.open(policy.journal, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        self._listener = -1
        self._begun = _thread.allocate_lock()
        self._begun.acquire()
        # A version manager's shim starts programs on its way to the host, which then opens the journal.
        self._has_host = False
        # The sockets that were bound to a service's own port.
        self._bound: set[int] = set()

    def begin(self, listener: int) -> None:
        self._listener = listener
        self._begun.release()

    def run(self) -> None:
        self._begun.acquire()
        while True:
            received = kernel.next_call(self._listener)
            if received:
                call, thread, number, arguments = received
                refusal = self._judge(_Caller(thread, arguments), number)
                kernel.answer(self._listener, call, refusal is None)

    def _judge(self, caller: _Caller, number: int) -> str | None:
        """What was refused, if anything."""
        name, verb, places = CALLS[number]
        try:
            if places:
                flags = caller.arguments[LINK_FLAGS[name]] if name in LINK_FLAGS else 0
                follows = not flags & _AT_SYMLINK_NOFOLLOW
                paths = [caller.path(at, it, f and follows) for at, it, f in places]
                subject = next((p for p in paths if self._refuses(name, p)), None)
            else:
                subject = self._other_subject(caller, name)
        except (OSError, OverflowError, struct.error):
            # The caller has gone, or its arguments cannot be read.
            subject = "?"
        if subject is not None and not any(part in subject for part in _HOUSEKEEPING):
            self._note(f"{verb} {subject}")
        return subject

    def _note(self, entry: str) -> None:
        try:
            os.write(self._journal, os.fsencode(entry) + b"\0")
        except OSError:
            # A refusal that nobody hears of could pass for agreement.
            os.kill(0, 9)

    def _refuses(self, name: str, path: str) -> bool:
        policy = self._policy
        if name.startswith("exec"):
            is_tool = any(tool in path for tool in policy.tools)
            return self._has_host and not is_tool and os.path.exists(path)
        self._has_host |= path == policy.journal and name in OPEN_FLAGS
        if self._has_host and _within(policy.scratch, path):
            # The host must look through its folders, though its hooks saw no write.
            self._note("")
        # That is how `mkdir -p` finds that a folder is there, and how an allowed path gets its parents.
        if name.startswith("mkdir") and (
            os.path.lexists(path) or any(_within(path, p) for p in policy.writable)
        ):
            return False
        # A pipe or a socket has no path.
        return path.startswith("/") and not policy.may_change(path)

    def _other_subject(self, caller: _Caller, name: str) -> str | None:
        arguments = caller.arguments
        if name == "kill":
            target = _signed(arguments[0])
            is_harmless = arguments[1] == 0 or target == 0 or _is_own(abs(target))
            return None if is_harmless else "another process"
        if name == "listen":
            # With no `bind` before it, the system would choose a port.
            inode = caller.inode(arguments[0])
            is_known = inode in self._bound or caller.has_unix_socket(inode)
            return None if is_known else "any port"
        pointer, size = arguments[4:6] if name == "sendto" else arguments[1:3]
        if name in ("sendmsg", "sendmmsg"):
            pointer, size = struct.unpack("PI", caller.read(pointer, 12))
        address = caller.read(pointer, min(size, 128)) if pointer and size else b"\0\0"
        [family] = struct.unpack_from("H", address)
        if family == _AF_UNIX:
            path = os.fsdecode(address[2:].partition(b"\0")[0])
            whole = caller.resolve(_AT_FDCWD, path, True) if path else "a local socket"
            return None if self._policy.is_own(whole) else whole
        if family not in (_AF_INET, _AF_INET6):
            return None
        import socket

        port = int.from_bytes(address[2:4], "big")
        host = address[4:8] if family == _AF_INET else address[8:24]
        text = socket.inet_ntop(family, host)
        subject = f"{text}:{port}"
        if self._policy.ports and text in _THIS_MACHINE:
            if name == "bind" and port in self._policy.ports:
                self._bound.add(caller.inode(arguments[0]))
            # With port 0, runtimes find out which kinds of address the system has.
            if port in (0, *self._policy.ports):
                return None
        # Libraries bind like this to see if the system has IPv6. Nothing can connect until `listen`.
        return None if (name, subject) == ("bind", "::1:0") else subject


def _signed(value: int) -> int:
    return (value + 2**31) % 2**32 - 2**31


def _is_own(process: int) -> bool:
    """Whether it is below this process, or has ended."""
    while process > 1:
        try:
            with open(f"/proc/{process}/stat", "rb") as file:
                process = int(file.read().rpartition(b")")[2].split()[1])
        except (FileNotFoundError, ProcessLookupError):
            return True
        if process == os.getpid():
            return True
    return False


class _Caller:
    """The thread that waits in a system call."""

    def __init__(self, thread: int, arguments: list[int]) -> None:
        self._folder = f"/proc/{thread}"
        self.arguments = arguments

    def read(self, pointer: int, size: int) -> bytes:
        memory = os.open(f"{self._folder}/mem", os.O_RDONLY)
        try:
            return os.pread(memory, size, pointer)
        finally:
            os.close(memory)

    def path(self, folder_at: int | None, path_at: int | None, follows: bool) -> str:
        folder = _AT_FDCWD if folder_at is None else _signed(self.arguments[folder_at])
        pointer = 0 if path_at is None else self.arguments[path_at]
        text = self.read(pointer, 4096).partition(b"\0")[0] if pointer else b""
        return self.resolve(folder, os.fsdecode(text), follows)

    def resolve(self, folder: int, path: str, follows: bool) -> str:
        """The real path. That of an open pipe or socket is a name with no slash."""
        for number, stream in enumerate(("/dev/stdin", "/dev/stdout", "/dev/stderr")):
            path = f"/dev/fd/{number}" if path == stream else path
        head, name = os.path.split(path)
        if head in ("/dev/fd", "/proc/self/fd") and name.isdigit():
            folder, path = int(name), ""
        elif path.startswith(("/proc/self/", "/proc/thread-self/")):
            return os.path.normpath(path)
        if not path.startswith("/"):
            start = "cwd" if folder == _AT_FDCWD else f"fd/{folder}"
            base = os.readlink(f"{self._folder}/{start}")
            if not path:
                return "memory" if base.startswith("/memfd:") else base
            path = os.path.join(base, path)
        head, name = os.path.split(path.rstrip("/") or "/")
        if follows or name in (".", ".."):
            return os.path.realpath(path)
        return os.path.join(os.path.realpath(head), name)

    def inode(self, descriptor: int) -> int:
        return os.stat(f"{self._folder}/fd/{_signed(descriptor)}").st_ino

    def has_unix_socket(self, inode: int) -> bool:
        with open(f"{self._folder}/net/unix", "rb") as table:
            return any(row.split()[6] == b"%d" % inode for row in table)
