"""Runs a command under Linux's own confinement, which needs no privilege.

    confine.py SCRATCH [network] [programs] [write=PATH]... [tool=TEXT]... [journal=FILE] [port=N] -- COMMAND...
    confine.py SCRATCH probe

A seccomp filter hands each system call that could do harm to a thread of this process. That thread
refuses what is not allowed, and adds its name to a journal. With no FILE, the command is a host, and
reads the journal at POLYFORM_JOURNAL. Where the kernel has Landlock, it stands behind the thread's
judgement of paths. It could not do alone: it tells nobody what it refused, and lets modes and times by.

This is Python because Node cannot make system calls. It imports little, since every host waits for it.
"""

from __future__ import annotations

import _thread
import os
import sys

import kernel
from attempts import Policy, Supervisor

SIGINT, SIGPIPE, SIGTERM, SIGXFSZ = 2, 13, 15, 25
SIG_DFL, SIG_IGN = 0, 1


def confine(policy: Policy) -> str:
    """Confines the calling thread and its future children, and names the means."""
    supervisor = Supervisor(policy)
    # It starts first, and so stays free.
    _thread.start_new_thread(supervisor.run, ())
    kernel.give_up_privileges()
    has_landlock = kernel.restrict_writes([*policy.folders, *policy.writable])
    supervisor.begin(kernel.hand_over_calls(policy.watched))
    return "landlock" if has_landlock else "seccomp"


def run(policy: Policy, command: list[str]) -> None:
    # Python may have added a locale to os.environ.
    with open("/proc/self/environ", "rb") as file:
        pairs = [pair.partition(b"=") for pair in file.read().split(b"\0")]
    environment = {name: value for name, _, value in pairs if name}
    if policy.journal.startswith(policy.scratch):
        environment[b"POLYFORM_JOURNAL"] = os.fsencode(policy.journal)
    confine(policy)
    child = os.fork()
    if child == 0:
        for number in (SIGPIPE, SIGXFSZ):
            kernel.libc.signal(number, SIG_DFL)
        try:
            os.execvpe(command[0], command, environment)
        except OSError as error:
            os.write(2, f"{command[0]}: {error.strerror}\n".encode())
        os._exit(127)
    # These reach the whole process group, and the command decides how it ends.
    for number in (SIGINT, SIGTERM):
        kernel.libc.signal(number, SIG_IGN)
    ended, status = 0, 0
    while ended != child:
        ended, status = os.wait()
    if os.WIFSIGNALED(status):
        kernel.die_by(os.WTERMSIG(status))
    os._exit(os.WEXITSTATUS(status))


def probe(scratch: str) -> None:
    """Prints the means and the path of this Python, if a write beside the allowed folder is refused and named."""
    inside, beside = os.path.join(scratch, "inside"), os.path.join(scratch, "beside")
    os.makedirs(inside, exist_ok=True)
    policy = Policy(inside, [])
    means = confine(policy)
    os.mkdir(os.path.join(inside, str(os.getpid())))
    try:
        os.mkdir(beside)
    except PermissionError:
        with open(policy.journal, "rb") as journal:
            if os.fsencode(beside) in journal.read():
                os.write(1, os.fsencode(f"{means} {sys.executable}"))


if __name__ == "__main__":
    folder, *words = sys.argv[1:]
    if words == ["probe"]:
        probe(folder)
    else:
        end = words.index("--")
        run(Policy(folder, words[:end]), words[end + 1 :])
