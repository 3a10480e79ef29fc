"""Gives each call the time and the random numbers that Polyform chose for its input."""

from __future__ import annotations

import os
import random
import sys
import uuid
import weakref
from collections.abc import Callable
from importlib.machinery import PathFinder
from typing import Any

from .clock import Clock

_seed = random.Random.seed


class _Stream(random.Random):
    """Seeding takes as long as many a call, so it is put off until the first draw."""

    gauss_next: float | None
    pending: int | None = None
    on_draw: Callable[[], None]

    def _ready(self) -> None:
        if self.pending is not None:
            self.on_draw()
            self.seed(self.pending)

    def seed(self, a: Any = None, version: int = 2) -> None:
        self.pending = None
        random.Random.seed(self, a, version)

    def setstate(self, state: Any) -> None:
        self.pending = None
        super().setstate(state)

    def getstate(self) -> Any:
        self._ready()
        return super().getstate()

    def random(self) -> float:
        self._ready()
        return super().random()

    def getrandbits(self, k: int, /) -> int:
        self._ready()
        return super().getrandbits(k)


class Moments:
    """From the time that this is made, the process has the moment of loading."""

    def __init__(self, loading: list[int], signal: int) -> None:
        """A byte on `signal` has Polyform try more moments, for a function that uses them."""
        self._signal: int | None = signal
        self._is_calling = False
        self._clock = Clock(self._tell)
        # Two, so that one more random ID does not change the other numbers.
        self._numbers, self._secrets = _Stream(), _Stream()
        self._numbers.on_draw = self._secrets.on_draw = self._tell
        # The generators that were given no seed, with the place of each among those of its call.
        self._unseeded: weakref.WeakKeyDictionary[random.Random, int] = (
            weakref.WeakKeyDictionary()
        )
        self._made = self._seed = 0
        self._numpy: Any = sys.modules.get("numpy.random")
        self._enter(*loading)
        self._clock.install()
        self._replace_random_numbers()
        sys.meta_path.insert(0, self)

    def begin_call(self, data: Any) -> Any:
        """Takes the call's moment off its input."""
        moment, rest = data
        self._is_calling = True
        self._enter(*moment)
        return rest

    def _enter(self, microseconds: int, seed: int) -> None:
        self._clock.set(microseconds)
        self._seed, self._made = seed, 0
        self._numbers.pending, self._secrets.pending = seed, seed + 2**32
        self._numbers.gauss_next = None
        if self._unseeded:
            for generator, place in list(self._unseeded.items()):
                _seed(generator, seed + (place << 33))
        if self._numpy:
            self._numpy.seed(seed)
        vars(uuid).update(
            _last_timestamp=None, _last_timestamp_v6=None, _last_timestamp_v7=None
        )

    def find_spec(self, name: str, path: Any = None, target: object = None) -> Any:
        """An import hook. NumPy loads its generator on first use, which may be in the middle of a call."""
        spec: Any = PathFinder.find_spec(name, path) if name == "numpy.random" else None
        if spec:
            run = spec.loader.exec_module

            def run_and_seed(module: Any) -> None:
                state = self._secrets.getstate()
                run(module)
                self._secrets.setstate(state)
                module.seed(self._seed)
                self._numpy = module

            spec.loader.exec_module = run_and_seed
        return spec

    def _tell(self) -> None:
        if self._is_calling and self._signal is not None:
            signal, self._signal = self._signal, None
            os.write(signal, b"1")

    def _urandom(self, size: int, flags: int = 0) -> bytes:
        if size < 0:
            raise ValueError("negative argument not allowed")
        return self._secrets.getrandbits(8 * size or 1).to_bytes(size + 1, "little")[
            :size
        ]

    def _replace_random_numbers(self) -> None:
        shared = vars(random)["_inst"]
        for name, value in list(vars(random).items()):
            if getattr(value, "__self__", None) is shared:
                setattr(random, name, getattr(self._numbers, name))
        vars(random).update(_inst=self._numbers, _urandom=self._urandom)
        for name in {"urandom", "getrandom"} & set(vars(os)):
            setattr(os, name, self._urandom)
        # uuid1 would ask the system for the time, and for the machine's address.
        vars(uuid).update(_generate_time_safe=None, _node=1 << 40)

        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            is_known = (
                type(generator).__hash__ is not None and type(generator) is not _Stream
            )
            if a is None:
                self._tell()
                a = self._seed + (self._made << 33)
                if is_known:
                    self._unseeded[generator] = self._made
                self._made += 1
            elif is_known:
                self._unseeded.pop(generator, None)
            _seed(generator, a, version)

        random.Random.seed = seed  # type: ignore[assignment,method-assign]
