"""Accepts the differences between two real libraries, then plants bugs in one of them.

accept   `fuzz` and `resolve --all --accept`, for at most three rounds
fresh    the seeds, of ten fresh ones, on which `check` then passes
planted  the bugs that fail `check`, with a finding whose minimized input shows them
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
CLI = Path(os.environ.get("POLYFORM_DIST", ROOT / "dist"), "cli/index.js").resolve()
CASES = 2000
ROUNDS = (1, 2, 3)
FRESH_SEEDS = range(11, 21)
PLANTED_SEED = 1


@dataclass
class Pair:
    function: str
    command: list[str]
    peer: list[str]
    pip: list[str]
    npm: list[str]

    @property
    def folder(self) -> Path:
        return HERE / ".work" / self.function


PAIRS = {
    "json": Pair(
        function="loads",
        command=[sys.executable, "loads.py"],
        peer=[],
        pip=["orjson==3.13.0"],
        npm=[],
    ),
    "markdown": Pair(
        function="render",
        command=["node", "render.mjs"],
        peer=[sys.executable, "render_peer.py"],
        pip=["markdown-it-py==4.4.0", "mdurl==0.1.2"],
        # The release that the port follows. Against 15.0.3 these cases show nothing to accept.
        npm=["markdown-it@14.1.0"],
    ),
}


def run(
    pair: Pair, command: list[str], plant: str = "", stdin: str = "", worst: int = 0
) -> subprocess.CompletedProcess[str]:
    """Runs a command in the pair's project, and stops at an exit code above `worst`."""
    done = subprocess.run(
        [shutil.which(command[0]) or command[0], *command[1:]],
        cwd=pair.folder,
        env={**os.environ, "PLANT": plant, "PYTHONPATH": str(pair.folder / "packages")},
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if not 0 <= done.returncode <= worst:
        output = (done.stdout + done.stderr)[-2000:]
        sys.exit(f"{' '.join(command)} exited {done.returncode}:\n{output}")
    return done


def prepare(pair: Pair) -> None:
    """Makes a project of the harnesses, the adapters and the pinned libraries."""
    pair.folder.mkdir(parents=True, exist_ok=True)
    for source in (
        *HERE.glob(f"{pair.function}*"),
        CLI.parent / "adapters/python/polyform.py",
        CLI.parent / "adapters/javascript/polyform.mjs",
    ):
        shutil.copy(source, pair.folder)
    config = f"[fuzz]\ncommand = {json.dumps(pair.command)}\ncases = {CASES}\n"
    if pair.peer:
        config += f'[[fuzz.peers]]\nname = "py"\ncommand = {json.dumps(pair.peer)}\n'
    (pair.folder / "polyform.toml").write_text(config, "utf-8")

    installed, pins = pair.folder / "installed", " ".join(pair.pip + pair.npm)
    if not installed.exists() or installed.read_text() != pins:
        pip = [sys.executable, "-m", "pip", "install", "--upgrade"]
        run(pair, [*pip, "--target", "packages", *pair.pip])
        if pair.npm:
            run(pair, ["npm", "install", "--prefix", ".", "--no-audit", *pair.npm])
        installed.write_text(pins)


def polyform(pair: Pair, command: str, seed: int, plant: str = "") -> tuple[bool, Any]:
    """Whether a run passed, and its report. No earlier run's findings are replayed."""
    shutil.rmtree(pair.folder / "fuzz/counterexamples", ignore_errors=True)
    flags = ["--seed", str(seed), "--jobs", "1", "--json"]
    done = run(pair, ["node", str(CLI), command, *flags], plant, worst=1)
    (pair.folder / f"{command}-{plant or seed}.json").write_text(done.stdout, "utf-8")
    return done.returncode == 0, json.loads(done.stdout)


def print_run(label: str, passed: bool, report: Any) -> None:
    verdict = "green" if passed else f"red, {len(report['findings'])} findings"
    print(f"  {label}: {verdict}")
    for finding in report["findings"]:
        shrunk = json.dumps(finding["minimized_input"])
        print(f"    {shrunk}  {json.dumps(finding.get('condition'))}")


def accept(pair: Pair) -> str:
    shutil.rmtree(pair.folder / "fuzz", ignore_errors=True)
    outcome = f"still red in round {len(ROUNDS)}"
    for seed in ROUNDS:
        passed, report = polyform(pair, "fuzz", seed)
        print_run(f"round {seed}", passed, report)
        if passed:
            outcome = f"green in round {seed}"
            break
        resolve = ["resolve", "--all", "--accept", "--reason", "intended"]
        run(pair, ["node", str(CLI), *resolve])
    files = sorted(pair.folder.glob("fuzz/accepted/**/*.json"))
    print("  accepted:")
    for file in files:
        stored = json.loads(file.read_text("utf-8"))
        print(f"    {stored.get('when') or 'no condition: ' + file.name}")
    return f"{outcome}, {len(files)} acceptances"


def fresh(pair: Pair) -> str:
    green = 0
    for seed in FRESH_SEEDS:
        passed, report = polyform(pair, "check", seed)
        print_run(f"seed {seed}", passed, report)
        green += passed
    return f"green {green}/{len(FRESH_SEEDS)}"


def outcomes(pair: Pair, plant: str, requests: list[dict[str, Any]]) -> list[Any]:
    """The main harness's outcomes, asked without Polyform."""
    common = {"schema_version": 1, "function": pair.function}
    lines = "".join(json.dumps(common | request) + "\n" for request in requests)
    answers = run(pair, pair.command, plant, lines).stdout.split("\n")[:-1]
    return [
        [
            {kind: value for kind, value in o["result"].items() if kind != "detail"}
            for o in json.loads(answer)["outcomes"]
        ]
        for answer in answers
    ]


def differing(left: list[Any], right: list[Any]) -> int:
    return sum(a != b for a, b in zip(left, right, strict=True))


def planted(pair: Pair) -> str:
    plants = run(pair, [*pair.command, "--plants"]).stdout.split()
    cases = [
        {"operation": "generate", "seed": PLANTED_SEED, "case": number}
        for number in range(CASES)
    ]
    original, caught = outcomes(pair, "", cases), 0
    for plant in plants:
        changed = differing(original, outcomes(pair, plant, cases))
        if not changed:
            sys.exit(f"{plant} changes no generated case, so nothing could catch it")
        passed, report = polyform(pair, "check", PLANTED_SEED, plant)
        inputs = [
            {"operation": "evaluate", "input": each["minimized_input"]}
            for each in report["findings"]
        ]
        showing = differing(outcomes(pair, "", inputs), outcomes(pair, plant, inputs))
        verdict = "PASSED" if passed else "caught" if showing else "red, but NOT SHOWN"
        caught += verdict == "caught"
        print(
            f"  {plant}: {verdict}; changes {changed} cases, "
            f"shown by {showing} of {len(inputs)} findings"
        )
    return f"caught {caught}/{len(plants)}"


STAGES = {"accept": accept, "fresh": fresh, "planted": planted}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--pair", choices=PAIRS, help="one pair alone")
    parser.add_argument(
        "--stage", choices=STAGES, help="one stage alone, on the last run's acceptances"
    )
    options = parser.parse_args()
    if not CLI.exists():
        parser.error(f'no {CLI}. Run "npm run bundle", or correct POLYFORM_DIST.')
    for name in [options.pair] if options.pair else PAIRS:
        pair = PAIRS[name]
        if (
            options.stage in ("fresh", "planted")
            and not (pair.folder / "fuzz").exists()
        ):
            parser.error(f"nothing is accepted for {name}. Run --stage accept first.")
        prepare(pair)
        print(f"{name}: {' '.join(pair.npm + pair.pip)}")
        for stage in [options.stage] if options.stage else STAGES:
            start = time.monotonic()
            figures = STAGES[stage](pair)
            print(f"{name} {stage}: {figures} ({time.monotonic() - start:.0f} s)")


if __name__ == "__main__":
    main()
