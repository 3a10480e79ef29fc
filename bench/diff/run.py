"""Compares `polyform diff` with Hypothesis's ghostwriter on one-token slips. See bench/README.md."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from slips import Slip, read_slips
from tools import Trial, hypothesis, polyform

TOOLS = ["polyform", "hypothesis"]


def cell(trials: list[Trial]) -> str:
    found = sum(trial.found for trial in trials)
    return f"{found}/{len(trials)} {median(trial.seconds for trial in trials):4.1f}s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+", choices=["tuning", "held_out", "unseen"])
    parser.add_argument(
        "--seconds", type=int, default=5, help="processor time for a tool on a slip"
    )
    parser.add_argument("--seeds", type=int, nargs="+", default=[1])
    parser.add_argument("--tools", nargs="+", choices=TOOLS, default=TOOLS)
    parser.add_argument(
        "--load",
        type=int,
        default=1,
        help="seconds on the clock for each of processor time",
    )
    parser.add_argument("--only", nargs="+", metavar="FUNCTION")
    parser.add_argument(
        "--control", action="store_true", help="compare each function with itself"
    )
    args = parser.parse_args()
    for name in args.sets:
        run_set(name, args)


def run_set(name: str, args: argparse.Namespace) -> None:
    slips = read_slips(Path(__file__).parent / name)
    slips = [slip for slip in slips if not args.only or slip.function in args.only]
    if args.control:
        slips = list(dict.fromkeys(slip.unchanged() for slip in slips))
    if not slips:
        return
    tools: dict[str, Callable[[Slip, int, int], Trial]] = {
        "polyform": partial(polyform, load=args.load),
        "hypothesis": hypothesis,
    }
    totals: dict[str, list[Trial]] = {tool: [] for tool in args.tools}
    print(f"{name:50}", *(f"{tool:>14}" for tool in totals))
    for slip in slips:
        row = {
            tool: [tools[tool](slip, seed, args.seconds) for seed in args.seeds]
            for tool in totals
        }
        print(
            f"{slip.function:20}{slip.label:30}",
            *(f"{cell(trials):>14}" for trials in row.values()),
            flush=True,
        )
        for tool, trials in row.items():
            totals[tool] += trials
    print(
        f"{'found, and median processor time':50}",
        *(f"{cell(trials):>14}" for trials in totals.values()),
    )


if __name__ == "__main__":
    main()
