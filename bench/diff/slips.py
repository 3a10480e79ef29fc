"""The slips of a set, and the two versions of the module that each stands for."""

import ast
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomllib


@dataclass(frozen=True)
class Slip:
    function: str
    label: str
    old: str
    new: str

    def definition(self) -> str:
        """The changed function alone."""
        return definition_in(self.new, self.function)

    def unchanged(self) -> "Slip":
        return Slip(self.function, "no change", self.old, self.old)


def definition_in(module: str, name: str) -> str:
    nodes = [
        node for node in ast.parse(module).body if isinstance(node, ast.FunctionDef)
    ]
    return (
        ast.get_source_segment(
            module, next(node for node in nodes if node.name == name)
        )
        or ""
    )


def outcome(module: str, call: str) -> str:
    scope: dict[str, Any] = {"__name__": __name__}
    exec(module, scope)  # noqa: S102
    try:
        return repr(eval(call, scope))
    except (ArithmeticError, LookupError, ValueError) as error:
        return type(error).__name__


def read_slips(folder: Path) -> list[Slip]:
    slips = []
    for entry in tomllib.loads((folder / "slips.toml").read_text("utf-8"))["slip"]:
        module, function = entry["function"].split(".")
        old = (folder / f"{module}.py").read_text("utf-8")
        definition = definition_in(old, function)
        if definition.count(entry["old"]) != 1:
            raise SystemExit(f"{function} must hold {entry['old']!r} exactly once")
        new = old.replace(definition, definition.replace(entry["old"], entry["new"]))
        call = f"{function}({entry['witness']})"
        if outcome(old, call) == outcome(new, call):
            raise SystemExit(f"{call} does not show the slip {entry['new']!r}")
        slips.append(Slip(function, entry["new"], old, new))
    return slips
