"""`os.scandir` for a folder of the mirror, whose own entries would show each stand-in as a link."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import Any


class Member:
    """As `os.DirEntry`. It asks by its path, which leads to the project or to the mirror as need be."""

    def __init__(self, name: Any, path: Any, whole: Any) -> None:
        self.name = name
        self.path = path
        self._whole = whole

    def __fspath__(self) -> Any:
        return self.path

    def stat(self, *, follow_symlinks: bool = True) -> os.stat_result:
        return os.stat(self._whole, follow_symlinks=follow_symlinks)

    def inode(self) -> int:
        return os.lstat(self._whole).st_ino

    def is_symlink(self) -> bool:
        return os.path.islink(self._whole)

    def is_junction(self) -> bool:
        return False

    def is_dir(self, *, follow_symlinks: bool = True) -> bool:
        return os.path.isdir(self._whole) and (follow_symlinks or not self.is_symlink())

    def is_file(self, *, follow_symlinks: bool = True) -> bool:
        return os.path.isfile(self._whole) and (
            follow_symlinks or not self.is_symlink()
        )


class Listing(Iterator):  # type: ignore[type-arg]
    """`written` starts each member's path, and is None for a folder that was given by its descriptor."""

    def __init__(self, folder: Any, written: Any) -> None:
        whole = os.path.abspath(folder)
        self._members = iter(
            [
                Member(
                    name,
                    os.path.join(written or name[:0], name),
                    os.path.join(whole, name),
                )
                for name in os.listdir(folder)
            ]
        )

    def __next__(self) -> Member:
        return next(self._members)

    def __enter__(self) -> Iterator[Member]:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def close(self) -> None:
        pass
