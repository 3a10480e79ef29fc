"""Landlock, seccomp and capabilities, as linux/landlock.h, seccomp.h and capability.h lay them out."""

from __future__ import annotations

import ctypes
import errno
import os
import struct

from calls import AUDIT_ARCH, CALLS, OPEN_FLAGS, SECCOMP, WITHHELD, WRITING

libc = ctypes.CDLL(None, use_errno=True)

_PR_SET_DUMPABLE, _PR_SET_CHILD_SUBREAPER, _PR_SET_NO_NEW_PRIVS = 4, 36, 38
# Root keeps the power to read any file and to own what it writes, and loses that over the clock and the rest.
_KEPT_CAPABILITIES = 0b11111 | 1 << 10

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_WRITE_FILE, _REMOVE_AND_MAKE, _REFER, _TRUNCATE = 1 << 1, 0x1FF0, 1 << 13, 1 << 14
_SCOPE_SIGNAL = 2

_LOAD, _IF_EQUAL, _IF_ANY_BIT, _RETURN = 0x20, 0x15, 0x45, 0x06
_ALLOW, _NOTIFY, _ERRNO, _KILL = 0x7FFF0000, 0x7FC00000, 0x00050000, 0x80000000
_NEW_LISTENER, _WAIT_KILLABLE = 8, 32
_RECEIVE, _SEND, _CONTINUE = 0xC0502100, 0xC0182101, 1


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def _words(*values: int | bytes | None) -> list[object]:
    """A function with a varying number of arguments reads each as a whole register."""
    return [ctypes.c_long(v) if isinstance(v, int) else v for v in values]


def _call(*values: int | bytes | None) -> int:
    return _checked(libc.syscall(*_words(*values)))


def _set(option: int, value: int) -> None:
    _checked(libc.prctl(*_words(option, value, 0, 0, 0)))


def give_up_privileges() -> None:
    _set(_PR_SET_NO_NEW_PRIVS, 1)
    # Only an ancestor may read a process's memory, so orphans must stay below this one.
    _set(_PR_SET_CHILD_SUBREAPER, 1)
    header = struct.pack("Ii", 0x20080522, 0)
    sets = ctypes.create_string_buffer(24)
    _checked(libc.capget(header, sets))
    kept = [each & _KEPT_CAPABILITIES for each in struct.unpack_from("3I", sets)]
    _checked(libc.capset(header, struct.pack("6I", *kept, 0, 0, 0)))


def restrict_writes(paths: list[str]) -> bool:
    """False without Landlock. A rule needs a folder that exists, so it may be wider than its path."""
    version = libc.syscall(*_words(_CREATE_RULESET, None, 0, 1))
    # Before Linux 5.19, Landlock lets no file move to another folder.
    if version < 2:
        return False
    access = _WRITE_FILE | _REMOVE_AND_MAKE | _REFER | (version > 2) * _TRUNCATE
    attributes = struct.pack("3Q", access, 0, (version > 5) * _SCOPE_SIGNAL)
    ruleset = _call(_CREATE_RULESET, attributes, len(attributes), 0)
    for path in paths:
        while not os.path.isdir(path):
            path = os.path.dirname(path)
        folder = os.open(path, os.O_PATH)
        _call(_ADD_RULE, ruleset, 1, struct.pack("=Qi", access, folder), 0)
        os.close(folder)
    _call(_RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)
    return True


def _filter(watched: set[str]) -> list[tuple[int, int, int, int]]:
    """Each step is an operation, how many steps to skip if it holds and if not, and its operand."""
    allow, notify = (_RETURN, 0, 0, _ALLOW), (_RETURN, 0, 0, _NOTIFY)
    # A program for another processor numbers its calls in another way.
    steps = [(_LOAD, 0, 0, 4), (_IF_EQUAL, 1, 0, AUDIT_ARCH), (_RETURN, 0, 0, _KILL)]
    steps.append((_LOAD, 0, 0, 0))
    for number in WITHHELD:
        steps += [(_IF_EQUAL, 0, 1, number), (_RETURN, 0, 0, _ERRNO | errno.ENOSYS)]
    for number, (name, verb, _) in CALLS.items():
        body = [notify]
        if name in OPEN_FLAGS:
            flags = (_LOAD, 0, 0, 16 + 8 * OPEN_FLAGS[name])
            body = [flags, (_IF_ANY_BIT, 0, 1, WRITING), notify, allow]
        elif name == "sendto":
            address_length = (_LOAD, 0, 0, 16 + 8 * 5)
            body = [address_length, (_IF_EQUAL, 1, 0, 0), notify, allow]
        if verb in watched:
            steps += [(_IF_EQUAL, 0, len(body), number), *body]
    return [*steps, allow]


def hand_over_calls(watched: set[str]) -> int:
    """From here on, calls with these verbs wait for an answer on the descriptor that is returned."""
    steps = _filter(watched)
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *s) for s in steps))
    program = struct.pack("HP", len(steps), ctypes.addressof(code))
    try:
        # Otherwise a signal could interrupt a call that no program expects to wait.
        return _call(SECCOMP, 1, _NEW_LISTENER | _WAIT_KILLABLE, program)
    except OSError:
        return _call(SECCOMP, 1, _NEW_LISTENER, program)


def next_call(listener: int) -> tuple[int, int, int, list[int]] | None:
    """Its ID, thread, number and arguments. None if it was interrupted meanwhile."""
    notice = ctypes.create_string_buffer(80)
    if libc.ioctl(*_words(listener, _RECEIVE), notice) < 0:
        return None
    call, thread, _, number, _, _, *arguments = struct.unpack("QIIiIQ6Q", notice)
    return call, thread, number, arguments


def answer(listener: int, call: int, is_allowed: bool) -> None:
    verdict = (0, _CONTINUE) if is_allowed else (-errno.EACCES, 0)
    libc.ioctl(*_words(listener, _SEND, struct.pack("QqiI", call, 0, *verdict)))


def die_by(signal: int) -> None:
    _set(_PR_SET_DUMPABLE, 0)
    libc.signal(signal, 0)
    libc["raise"](signal)
