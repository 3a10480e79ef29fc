"""Makes Python import a revision's modules in place of the working tree's.

Polyform copies this file into a folder on PYTHONPATH as sitecustomize.py, which Python runs as it
starts. So it imports nothing of Polyform's. The file `trees` beside it names the two folders.
"""

from __future__ import annotations

import importlib.util
import os
import sys
from collections.abc import Sequence
from importlib import machinery
from types import ModuleType

# Not in variables, which a command could drop while it keeps PYTHONPATH.
with open(os.path.join(os.path.dirname(__file__), "trees"), "rb") as trees:
    WORKING, REVISION = map(os.fsdecode, trees.read().split(b"\0"))


def within(folder: str, path: str) -> bool:
    return os.path.normcase(os.path.join(path, "")).startswith(
        os.path.normcase(os.path.join(folder, ""))
    )


def holds_packages(folder: str) -> bool:
    """Such as one that "pip install --target" filled."""
    return os.path.isdir(folder) and any(
        name.endswith(".dist-info") for name in os.listdir(folder)
    )


PREFIXES = [os.path.realpath(prefix) for prefix in (sys.prefix, sys.base_prefix)]


def counterpart(path: str) -> str | None:
    """The same place in the revision, for the project's own code."""
    path = os.path.realpath(path)
    if not within(WORKING, path) or within(os.path.dirname(REVISION), path):
        return None
    if "site-packages" in path[len(WORKING) :].split(os.sep):
        return None
    if any(within(prefix, path) and not within(prefix, WORKING) for prefix in PREFIXES):
        return None
    return os.path.normpath(os.path.join(REVISION, os.path.relpath(path, WORKING)))


def installed_copies() -> dict[str, str]:
    """For each module that "pip install ." copied from the working tree, the project's folder in the revision."""
    copies = {}
    for site in filter(os.path.isdir, sys.path):
        for entry in os.listdir(site):
            origin = os.path.join(site, entry, "direct_url.json")
            if not entry.endswith(".dist-info") or not os.path.exists(origin):
                continue
            import json
            from urllib.parse import urlparse
            from urllib.request import url2pathname

            with open(origin, encoding="utf-8") as file:
                source = json.load(file)
            project = "dir_info" in source and counterpart(
                url2pathname(urlparse(source["url"]).path)
            )
            if not project or source["dir_info"].get("editable"):
                continue
            with open(os.path.join(site, entry, "RECORD"), encoding="utf-8") as file:
                for line in file:
                    copies[os.path.join(site, line.split(",")[0])] = project
    return {os.path.normpath(path): project for path, project in copies.items()}


class Redirect:
    """Asks the other finders, and changes any answer that is the working tree's code."""

    def __init__(self) -> None:
        self.copies = installed_copies()
        self.asking: set[str] = set()

    def find_spec(
        self,
        name: str,
        path: Sequence[str] | None = None,
        target: ModuleType | None = None,
    ) -> machinery.ModuleSpec | None:
        # Polyform's own package may lie in the working tree, and is no part of a revision.
        if name in self.asking or name.startswith("_polyform."):
            return None
        self.asking.add(name)
        try:
            finders = [each for each in sys.meta_path if hasattr(each, "find_spec")]
            specs = (finder.find_spec(name, path, target) for finder in finders)
            spec = next(filter(None, specs), None)
        finally:
            self.asking.discard(name)
        if spec is None or not (spec.has_location and spec.origin):
            return spec
        project = self.copies.get(os.path.normpath(spec.origin))
        moved = counterpart(spec.origin)
        if project:
            parents = name.split(".")[:-1]
            folders = [
                os.path.join(project, top, *parents)
                for top in ("", "src", "lib", "python")
            ]
        elif moved and os.path.isfile(moved):
            return importlib.util.spec_from_file_location(name, moved)
        elif moved:
            # The revision may have a module where the working tree has a package, or the reverse.
            folder = os.path.dirname(moved)
            folders = [
                os.path.dirname(folder) if spec.submodule_search_locations else folder
            ]
        else:
            return spec
        for folder in folders:
            found = machinery.PathFinder.find_spec(name, [folder])
            if found and found.has_location:
                return found
        raise ModuleNotFoundError(
            f"the revision has no module {name!r}; {spec.origin} is the working tree's",
            name=name,
        )


PREFIXES += [
    os.path.realpath(entry)
    for entry in sys.path
    if holds_packages(entry) and not os.path.exists(counterpart(entry) or entry)
]
sys.path[:] = [counterpart(entry) or entry for entry in sys.path]
sys.meta_path.insert(0, Redirect())

# This file hides any other of its name.
hidden = machinery.PathFinder.find_spec(
    __name__, [entry for entry in sys.path if entry != os.path.dirname(__file__)]
)
if hidden and hidden.loader:
    hidden.loader.exec_module(importlib.util.module_from_spec(hidden))
