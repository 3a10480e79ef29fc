"""Fuzzes with atheris: `peer.py LIBRARY RECORD SECONDS [libFuzzer's arguments]`."""

import importlib
import json
import os
import sys
import time
from pathlib import Path

import atheris

from subjects import SUBJECTS, answer

NAME, SECONDS = sys.argv[1], float(sys.argv[3])
RECORD = Path(sys.argv[2]).open("a")
with atheris.instrument_imports(include=[SUBJECTS[NAME][0].split(".")[0]]):
    LIBRARY = importlib.import_module(SUBJECTS[NAME][0])


def one_input(data: bytes) -> None:
    if time.process_time() >= SECONDS:
        RECORD.close()
        os._exit(0)
    text = data.decode(errors="ignore")
    RECORD.write(json.dumps(text) + "\n")
    answer(NAME, LIBRARY, text)


atheris.Setup([sys.argv[0], *sys.argv[4:]], one_input)
atheris.Fuzz()
