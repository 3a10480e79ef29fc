"""Reads [problem, input] pairs, one a line, and prints whether each input is a known minimum.

With --list, prints the names of the problems.
"""

import json
import sys

from problems import PROBLEMS

if "--list" in sys.argv:
    print("\n".join(PROBLEMS))
else:
    for line in sys.stdin:
        name, value = json.loads(line)
        print(json.dumps(PROBLEMS[name].is_minimal(value)))
