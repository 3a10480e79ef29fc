"""python with_atheris.py CORPUS -runs=N"""

import sys

import atheris

with atheris.instrument_imports():
    from subjects import parse


def compare(data: bytes) -> None:
    text = data.decode(errors="replace")
    assert repr(parse(text)) == repr(parse(text))


atheris.Setup(sys.argv, compare)
atheris.Fuzz()
