"""Takes two real libraries to green with the defaults of `diff --save`, then plants bugs in one.

accept   `diff --save`, then `check` and `resolve --all --accept`, for at most four rounds
fresh    the seeds, of five fresh ones, on which `check` then passes
planted  the bugs that fail `check`, with a finding whose minimized input shows them
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from pairs import PAIRS, Pair

HERE = Path(__file__).resolve().parent
CLI = Path(
    os.environ.get("POLYFORM_DIST", HERE.parents[2] / "dist"), "cli/index.js"
).resolve()
ROUNDS = 4
# What `diff --save` writes on an idle machine. As counts, they make a run independent of the clock.
BUDGET = ["--cases", "10000", "--explore", "30000"]
FRESH_SEEDS = range(11, 16)


class Project:
    def __init__(self, name: str) -> None:
        self.name = name
        self.pair: Pair = PAIRS[name]
        self.folder = HERE / ".work" / name

    def run(self, *command: str, worst: int = 0) -> str:
        done = subprocess.run(
            [shutil.which(command[0]) or command[0], *command[1:]],
            cwd=self.folder,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        if not 0 <= done.returncode <= worst:
            output = (done.stdout + done.stderr)[-2000:]
            sys.exit(f"{' '.join(command)} exited {done.returncode}:\n{output}")
        return done.stdout

    def prepare(self) -> None:
        pair, samples = self.pair, self.folder / "samples"
        samples.mkdir(parents=True, exist_ok=True)
        for number, text in enumerate(pair.samples):
            (samples / f"{number}.txt").write_bytes(text.encode())
        (self.folder / "old.py").write_text(pair.old, "utf-8")
        self.plant("")
        if not (self.folder / "node_modules").exists():
            self.run("npm", "install", "--prefix", ".", "--no-audit", pair.npm)
            if pair.pip:
                self.run(sys.executable, "-m", "pip", "install", "-t", ".", pair.pip)

    def plant(self, bug: str, file: str = "new.mjs") -> None:
        """A bug is the body of `load`, which has the library's `parse` to call."""
        body = bug or "return parse(text);"
        source = f"{self.pair.new}\nexport function load(text) {{\n  {body}\n}}\n"
        (self.folder / file).write_text(source, "utf-8")

    def polyform(self, *arguments: str) -> Any:
        """A run's report. No earlier run's findings are replayed."""
        shutil.rmtree(self.folder / "fuzz/counterexamples", ignore_errors=True)
        flags = ["--jobs", "1", "--json"]
        text = self.run("node", str(CLI), *arguments, *flags, worst=1)
        (self.folder / "report.json").write_text(text, "utf-8")
        return json.loads(text)

    def shows(self, inputs: list[str]) -> bool:
        """Whether the planted bug changes the result for one of these inputs."""
        self.plant("", "right.mjs")
        script = """
            const result = (f, text) => { try { return util.inspect(f(text), { depth: null }); } catch { return "refused"; } };
            const [a, b] = [await import("./right.mjs"), await import("./new.mjs")];
            const util = await import("node:util");
            console.log(JSON.parse(process.argv[1]).some((text) => result(a.load, text) !== result(b.load, text)));
        """
        node = ("node", "--input-type=module", "-e", script, "--", json.dumps(inputs))
        return self.run(*node).strip() == "true"


def is_green(label: str, report: Any) -> bool:
    print(f"  {label}: {report['result']}", flush=True)
    for finding in report["findings"]:
        mark = "" if finding.get("condition_held") else "not held: "
        shrunk = json.dumps(finding["minimized_input"])
        print(f"    {shrunk}  {mark}{finding.get('condition')}")
    return bool(report["result"] == "passed")


def accept(project: Project) -> str:
    shutil.rmtree(project.folder / "fuzz", ignore_errors=True)
    (project.folder / "polyform.toml").unlink(missing_ok=True)
    targets = ["old=old.py:load", "new=new.mjs:load", "--samples", "samples"]
    first = ["diff", *targets, *BUDGET, "--timeout", "10s", "--save", project.name]
    outcome = f"still red in round {ROUNDS}"
    for number in range(1, ROUNDS + 1):
        command = first if number == 1 else ["check", "--seed", str(number)]
        if is_green(f"round {number}", project.polyform(*command)):
            outcome = f"green in round {number}"
            break
        resolve = ["resolve", "--all", "--accept", "--reason", "intended"]
        project.run("node", str(CLI), *resolve)
    files = sorted(project.folder.glob("fuzz/accepted/**/*.json"))
    print("  accepted:")
    for file in files:
        print(f"    {json.loads(file.read_text('utf-8'))['when']}")
    return f"{outcome}, {len(files)} acceptances"


def fresh(project: Project) -> str:
    green = sum(
        is_green(f"seed {seed}", project.polyform("check", "--seed", str(seed)))
        for seed in FRESH_SEEDS
    )
    return f"green {green}/{len(FRESH_SEEDS)}"


def planted(project: Project) -> str:
    caught = 0
    for name, (witness, bug) in project.pair.bugs.items():
        project.plant(bug)
        if not project.shows([witness]):
            sys.exit(f"{name} does not change the result for its own witness")
        # The first finding is most often the bug's, and then the rest of the budget is spared.
        for flags in (["--fail-fast"], []):
            report = project.polyform("check", "--seed", "1", *flags)
            shown = project.shows([f["minimized_input"] for f in report["findings"]])
            if shown or report["result"] == "passed":
                break
        missed = "PASSED" if report["result"] == "passed" else "red, but NOT SHOWN"
        print(f"  {name}: {'caught' if shown else missed}", flush=True)
        caught += shown
    project.plant("")
    return f"caught {caught}/{len(project.pair.bugs)}"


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
        project = Project(name)
        project.prepare()
        for stage in [options.stage] if options.stage else STAGES:
            print(f"{name} {stage}: {STAGES[stage](project)}", flush=True)


if __name__ == "__main__":
    main()
