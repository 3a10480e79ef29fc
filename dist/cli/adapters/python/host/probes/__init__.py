"""The probes: which files an implementation consists of, and which of their lines it runs.

Projects keep their copy of the kit while Polyform is upgraded. So what a kit calls must stay as it
is: `Probes`, and the public methods of `Coverage`.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from .files import kits, source_of

if TYPE_CHECKING:
    from .coverage import Coverage


class Probes:
    """Each method imports its own part, since a process seldom needs both."""

    def __init__(self, kit_file: str) -> None:
        kits.add(os.path.realpath(kit_file))

    def measure(self) -> Coverage:
        from .coverage import Coverage

        coverage = Coverage()
        # A host begins later, since tracing its own imports would double the time that it takes to start.
        if "_polyform.kit" not in sys.modules:
            coverage.begin()
        return coverage

    def sources(
        self, implementations: Mapping[str, object], harness: Iterable[str]
    ) -> object:
        from .words import sources_of

        own = set(filter(None, map(source_of, harness)))
        return sources_of(implementations.values(), own)
