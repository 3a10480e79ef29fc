"""Polyform's adapter for Python 3.8 and later: the harness protocol and a generator kit.

Your part goes in the harness file beside this one. Polyform's docs/adapters.md is the manual.
"""

from .function import Function
from .generators import Generator, gen
from .protocol import serve
from .randomness import Random
from .results import fail, invalid, skip

__all__ = ["Function", "Generator", "Random", "fail", "gen", "invalid", "serve", "skip"]
