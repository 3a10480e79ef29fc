"""The system calls by which a process changes something outside itself."""

from __future__ import annotations

import os

_MACHINE = ["x86_64", "aarch64"].index(os.uname().machine)
AUDIT_ARCH = (0xC000003E, 0xC00000B7)[_MACHINE]

# Where a call has a path: the positions of its folder's descriptor and of the path, and whether a link
# at its end is followed. With no position for a path, the descriptor itself is meant.
_PATH, _NAME = (None, 0, True), (None, 0, False)
_PATH_AT, _NAME_AT = (0, 1, True), (0, 1, False)
_OPEN_FILE = (0, None, True)

# By name: the numbers on x86-64 and on Arm64, what the call does, and its paths.
_CALLS: dict[
    str, tuple[int, int | None, str, list[tuple[int | None, int | None, bool]]]
] = {
    "open": (2, None, "write", [_PATH]),
    "openat": (257, 56, "write", [_PATH_AT]),
    "creat": (85, None, "write", [_PATH]),
    "truncate": (76, 45, "write", [_PATH]),
    "mkdir": (83, None, "write", [_NAME]),
    "mkdirat": (258, 34, "write", [_NAME_AT]),
    "mknod": (133, None, "write", [_NAME]),
    "mknodat": (259, 33, "write", [_NAME_AT]),
    "rename": (82, None, "write", [_NAME, (None, 1, False)]),
    "renameat": (264, 38, "write", [_NAME_AT, (2, 3, False)]),
    "renameat2": (316, 276, "write", [_NAME_AT, (2, 3, False)]),
    "link": (86, None, "write", [_PATH, (None, 1, False)]),
    "linkat": (265, 37, "write", [_PATH_AT, (2, 3, False)]),
    "symlink": (88, None, "write", [(None, 1, False)]),
    "symlinkat": (266, 36, "write", [(1, 2, False)]),
    "chmod": (90, None, "write", [_PATH]),
    "fchmod": (91, 52, "write", [_OPEN_FILE]),
    "fchmodat": (268, 53, "write", [_PATH_AT]),
    "chown": (92, None, "write", [_PATH]),
    "fchown": (93, 55, "write", [_OPEN_FILE]),
    "lchown": (94, None, "write", [_NAME]),
    "fchownat": (260, 54, "write", [_PATH_AT]),
    "utime": (132, None, "write", [_PATH]),
    "utimes": (235, None, "write", [_PATH]),
    "futimesat": (261, None, "write", [_PATH_AT]),
    "utimensat": (280, 88, "write", [_PATH_AT]),
    "setxattr": (188, 5, "write", [_PATH]),
    "lsetxattr": (189, 6, "write", [_NAME]),
    "fsetxattr": (190, 7, "write", [_OPEN_FILE]),
    "removexattr": (197, 14, "write", [_PATH]),
    "lremovexattr": (198, 15, "write", [_NAME]),
    "fremovexattr": (199, 16, "write", [_OPEN_FILE]),
    "rmdir": (84, None, "delete", [_NAME]),
    "unlink": (87, None, "delete", [_NAME]),
    "unlinkat": (263, 35, "delete", [_NAME_AT]),
    "execve": (59, 221, "run", [_NAME]),
    "execveat": (322, 281, "run", [_NAME_AT]),
    "connect": (42, 203, "connect", []),
    "sendto": (44, 206, "connect", []),
    "sendmsg": (46, 211, "connect", []),
    "sendmmsg": (307, 269, "connect", []),
    "bind": (49, 200, "listen", []),
    "listen": (50, 201, "listen", []),
    "kill": (62, 129, "signal", []),
}

CALLS = {
    number: (name, call[2], call[3])
    for name, call in _CALLS.items()
    if (number := (call[0], call[1])[_MACHINE]) is not None
}

# Newer ways to do the same: io_uring_setup, openat2, fchmodat2, setxattrat, removexattrat and
# file_setattr. Programs do without them when told that the kernel lacks them.
WITHHELD = (425, 437, 452, 463, 466, 469)

# The position of the flags of the calls that open a file, and of those that may leave a link unfollowed.
OPEN_FLAGS = {"open": 1, "openat": 2}
LINK_FLAGS = {"fchownat": 4, "utimensat": 3}
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC

SECCOMP = (317, 277)[_MACHINE]
