"""How often the planted line is among those that a finding points at. See bench/README.md."""

import argparse
import io
import json
import os
import subprocess
import tempfile
import tokenize
from collections import Counter
from itertools import islice
from pathlib import Path

from plants import Plant, plants_in, source_of
from subjects import HELD_OUT, TUNING, Subject

CLI = (
    Path(os.environ.get("POLYFORM_DIST", Path(__file__).parents[2] / "dist")).resolve()
    / "cli/index.js"
)
WAYS = ("change", "copy", "rewrite", "apart")
FLAGS = "--samples samples.jsonl --cases 50 --fail-fast --jobs 1 --timeout 5s --json"
IDENTITY = "-c user.name=Benchmark -c user.email=bench@example.invalid"


def touched(source: str, every: int) -> str:
    """The same code with a comment at the end of one line in so many, so that the line's text differs."""
    lines = source.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        at = token.start[0] - 1
        if token.type in (tokenize.NEWLINE, tokenize.NL) and at % every == 0:
            lines[at] += "  # old"
    return "\n".join(lines)


def set_up(folder: Path, original: str, way: str) -> str:
    """Puts the original where this way has it, and returns the targets."""
    if way != "copy":
        original = touched(original, 5 if way == "change" else 1)
    if way in ("copy", "apart"):
        (folder / "old.py").write_text(original, encoding="utf-8")
        return "old.py:call new.py:call"
    (folder / "new.py").write_text(original, encoding="utf-8")
    for words in ("init", "add --all", f"{IDENTITY} commit --message Start"):
        subprocess.run(
            ["git", *words.split()], cwd=folder, check=True, capture_output=True
        )
    return "new.py:call --against HEAD"


def rank_of(subject: Subject, plant: Plant, way: str) -> int | None:
    """From 1. None if the finding does not name the line."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        words = f"diff {set_up(folder, source_of(subject), way)} {FLAGS}".split()
        (folder / "new.py").write_text(plant.source, encoding="utf-8")
        samples = map(json.dumps, [plant.witness, *subject.samples])
        (folder / "samples.jsonl").write_text("\n".join(samples))
        run = subprocess.run(
            ["node", CLI, *words],
            cwd=folder,
            capture_output=True,
            text=True,
            check=False,
        )
    findings = json.loads(run.stdout)["findings"]
    if not findings:
        raise SystemExit(f"no finding for {subject.module}:{plant.line}\n{run.stderr}")
    for rank, suspect in enumerate(findings[0].get("suspects", []), 1):
        if (suspect["path"], suspect["line"]) == ("new.py", plant.line):
            return rank
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set", choices=("tuning", "held-out"), default="tuning")
    parser.add_argument("--way", choices=WAYS, action="append")
    parser.add_argument("--plants", type=int, default=8, help="for each module")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    ranks: dict[str, Counter[int | None]] = {
        way: Counter() for way in options.way or WAYS
    }
    for subject in TUNING if options.set == "tuning" else HELD_OUT:
        for plant in islice(plants_in(subject, options.seed), options.plants):
            found = {way: rank_of(subject, plant, way) for way in ranks}
            for way, rank in found.items():
                ranks[way][rank] += 1
            print(
                f"{subject.module}:{plant.line}",
                *(f"{way} {rank or '-'}" for way, rank in found.items()),
                flush=True,
            )
    for way, counts in ranks.items():
        print(
            f"{way}: first {counts[1]}, in the first three {counts.total() - counts[None]}, of {counts.total()}"
        )


if __name__ == "__main__":
    main()
