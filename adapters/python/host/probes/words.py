"""Names the files in which Polyform looks for literals to put into inputs."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

from .files import INSTALLED, PLUMBING, STANDARD, library_of
from .imports import spread
from .subject import Subject

# Of source that is parsed for its imports, in one search.
_MAX_BYTES = 500_000


def _same_package(path: str, other: str) -> bool:
    """The standard library keeps the inside of a module in another, such as `_strptime`."""
    is_inside = library_of(path) and re.match(rf"{STANDARD}[/\\]_[a-z]", other)
    return library_of(path) == library_of(other) or bool(
        is_inside and not INSTALLED.match(path) and not PLUMBING.match(other)
    )


def sources_of(call: object, harness: set[str]) -> dict[str, object]:
    """One implementation's part of the answer to `words`."""
    subject = Subject(call)
    listed: dict[str, None] = {}

    def add(roots: Iterable[str], follows: Callable[[str, str], object]) -> list[str]:
        found = spread((p for p in roots if p not in harness), follows, _MAX_BYTES)
        new = [path for path, _ in found if path not in harness and path not in listed]
        listed.update(dict.fromkeys(new))
        return new

    files = add((p for p in subject.files if not library_of(p)), _same_package)
    # Polyform reads these in turn, for as long as it has found few words.
    libraries = []
    if subject.is_wrapper:
        files += add(subject.libraries(), _same_package)
    else:
        libraries.append(
            add(filter(INSTALLED.match, subject.libraries()), _same_package)
        )
    libraries.append(add(sorted(listed), lambda _, other: INSTALLED.match(other)))
    return {
        "files": files,
        "libraries": libraries,
        "harness": [path for path in subject.files if path in harness],
    }
