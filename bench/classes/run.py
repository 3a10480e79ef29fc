"""Plants each slip, and gives Polyform and a test that was written for the class the same time to find it."""

import argparse
import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import tomllib

HERE = Path(__file__).resolve().parent
CLI = Path(os.environ.get("POLYFORM_DIST", "dist"), "cli/index.js").resolve()


def plant(folder: Path, slip: dict[str, str]) -> str:
    """Gives the extension of the class's language."""
    start = f"class {slip['class']}"
    (path,) = (p for p in HERE.glob("structures.*") if start in p.read_text())
    before, after = path.read_text().split(start)
    assert slip["from"] in after, slip
    shutil.copy(path, folder / f"old{path.suffix}")
    changed = after.replace(slip["from"], slip["to"], 1)
    (folder / f"new{path.suffix}").write_text(before + start + changed)
    return path.suffix


def timed(command: list[str], folder: Path, limit: float) -> tuple[int, str, float]:
    """Its exit code, its output, and the CPU time of all its processes."""

    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = used()
    env = {**os.environ, "PYTHONPATH": str(folder)}
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=env,
            capture_output=True,
            text=True,
            timeout=limit,
            check=False,
        )
    except subprocess.TimeoutExpired:
        return 0, "", used() - before
    # A written test that breaks also exits with 1, and then says why.
    if done.returncode not in (0, 1) or (done.stderr and not done.stdout):
        sys.exit(done.stdout + done.stderr)
    return done.returncode, done.stdout, used() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("classes", nargs="*")
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--only", choices=["polyform", "written"])
    parser.add_argument("--set", choices=["slips", "held_out"], default="slips")
    options = parser.parse_args()
    slips = tomllib.loads((HERE / "slips.toml").read_text())[options.set]
    found = {"polyform": 0, "written": 0}
    chosen = [s for s in slips if s["class"] in (options.classes or [s["class"]])]
    for slip in chosen:
        name, row = slip["class"], []
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary)
            suffix = plant(folder, slip)
            (folder / "node_modules").symlink_to(HERE.parent.parent / "node_modules")
            if options.only != "written":
                targets = [f"{side}{suffix}:{name}" for side in ("old", "new")]
                flags = ["--time", f"{options.seconds}s", "--seed", options.seed]
                flags += ["--jobs", "1", "--timeout", "20s", "--fail-fast", "--json"]
                flags += ["--no-coverage"]
                command = ["node", str(CLI), "diff", *targets, *flags]
                code, output, cpu = timed(command, folder, 600)
                found["polyform"] += code
                report = json.loads(output)
                (summary,) = report["functions"]
                inputs = summary["cases"] + summary.get("explore", {}).get("inputs", 0)
                calls = [len(f["minimized_input"]["calls"]) for f in report["findings"]]
                row.append(f"polyform {calls or 'missed'}, {inputs} inputs, {cpu:.1f}s")
            if options.only != "polyform":
                test = [sys.executable, str(HERE / "machines.py")]
                if suffix != ".py":
                    test = ["node", str(HERE / "commands.mjs")]
                code, _, cpu = timed(
                    [*test, name, options.seed], folder, options.seconds
                )
                found["written"] += code
                row.append(f"written {'found' if code else 'missed'}, {cpu:.1f}s")
        print(f"{name:15} {'   '.join(row)}", flush=True)
    print(f"of {len(chosen)} slips: {found}")


main()
