"""Runs one tool on one slip, in an empty folder, and measures the processor time that it takes."""

import json
import math
import os
import re
import resource
import signal
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

import psutil
from slips import Slip, definition_in

DIST = Path(
    os.environ.get("POLYFORM_DIST", Path(__file__).parents[2] / "dist")
).resolve()

# Hypothesis spends seconds on its tables of Unicode, once in a project's life.
STORAGE = TemporaryDirectory()
WARM_UP = "from hypothesis import strategies; strategies.text().example()"

# Appended to the ghostwriter's test. It runs until it fails or its time is up, and spends none on shrinking.
DRIVER = """
import hypothesis, sys
test = next(value for name, value in list(globals().items()) if name.startswith("test_"))
test = hypothesis.settings(
    max_examples=10**9,
    deadline=None,
    database=None,
    report_multiple_bugs=False,
    phases=[hypothesis.Phase.generate, hypothesis.Phase.target],
    suppress_health_check=list(hypothesis.HealthCheck),
)(hypothesis.seed(int(sys.argv[1]))(test))
try:
    test()
except (hypothesis.errors.HypothesisException, NameError):
    raise
except (Exception, pytest.fail.Exception):
    sys.exit(10)
"""


@dataclass(frozen=True)
class Trial:
    found: bool
    seconds: float


def used(process: psutil.Process) -> float:
    """Its processor time, with that of its children, living or not."""
    total = 0.0
    with suppress(psutil.NoSuchProcess):
        for each in [process, *process.children(recursive=True)]:
            total += sum(each.cpu_times()[:4])
    return total


def timed(
    command: list[str], folder: str, limit: float = math.inf
) -> tuple[subprocess.CompletedProcess[str], float]:
    """Sends the command SIGTERM once its processes have used `limit` seconds."""
    # Both tools run on this interpreter.
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with TemporaryFile("w+") as stdout, TemporaryFile("w+") as stderr:
        process = psutil.Popen(
            command,
            cwd=folder,
            env={
                **os.environ,
                "PATH": path,
                "HYPOTHESIS_STORAGE_DIRECTORY": STORAGE.name,
            },
            stdout=stdout,
            stderr=stderr,
        )
        while process.poll() is None and used(process) < limit:
            time.sleep(0.1)
        if process.poll() is None:
            process.terminate()
        code = process.wait()
        stdout.seek(0)
        stderr.seek(0)
        result = subprocess.CompletedProcess(
            command, code, stdout.read(), stderr.read()
        )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return result, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def polyform(slip: Slip, seed: int, budget: int, load: int) -> Trial:
    with TemporaryDirectory() as folder:
        Path(folder, "old.py").write_text(slip.old, "utf-8")
        Path(folder, "new.py").write_text(slip.new, "utf-8")
        targets = [f"old.py:{slip.function}", f"new.py:{slip.function}"]
        flags = [
            "--seed",
            str(seed),
            "--time",
            f"{budget * load}s",
            "--jobs",
            "1",
            "--fail-fast",
            "--json",
        ]
        result, seconds = timed(
            ["node", str(DIST / "cli/index.js"), "diff", *targets, *flags],
            folder,
            budget,
        )
    if result.returncode not in (0, 1, 143):
        raise SystemExit(
            f"Polyform failed on {slip.function}:\n{result.stdout}{result.stderr}"
        )
    # A busy machine can cause a timeout, which is not the slip.
    kinds = [finding["kind"] for finding in json.loads(result.stdout)["findings"]]
    return Trial("disagreement" in kinds, seconds)


@cache
def ghostwritten(module: str, function: str) -> str:
    with TemporaryDirectory() as folder:
        Path(folder, "old.py").write_text(module, "utf-8")
        Path(folder, "new.py").write_text(
            f"from old import *\n{definition_in(module, function)}", "utf-8"
        )
        command = [
            str(Path(sys.executable).with_name("hypothesis")),
            "write",
            "--errors-equivalent",
            "--no-annotate",
        ]
        result, _ = timed([*command, f"old.{function}", f"new.{function}"], folder)
    if result.returncode != 0:
        raise SystemExit(f"The ghostwriter failed on {function}:\n{result.stderr}")
    # NaN is unequal to itself, and would stop the search with a false alarm.
    return re.sub(
        r"assert (\w+) == (\w+)",
        r"assert repr(\1) == repr(\2) or \1 == \2",
        result.stdout,
    )


@cache
def warm_up() -> None:
    timed([sys.executable, "-c", WARM_UP], STORAGE.name)[0].check_returncode()


def hypothesis(slip: Slip, seed: int, budget: int) -> Trial:
    warm_up()
    with TemporaryDirectory() as folder:
        Path(folder, "old.py").write_text(slip.old, "utf-8")
        # The versions share their classes, or none of their instances would be equal.
        Path(folder, "new.py").write_text(
            f"from old import *\n{slip.definition()}", "utf-8"
        )
        Path(folder, "test.py").write_text(
            ghostwritten(slip.old, slip.function) + DRIVER, "utf-8"
        )
        result, seconds = timed([sys.executable, "test.py", str(seed)], folder, budget)
    if result.returncode not in (0, 10, -signal.SIGTERM):
        raise SystemExit(f"Hypothesis failed on {slip.function}:\n{result.stderr}")
    return Trial(result.returncode == 10, seconds)
