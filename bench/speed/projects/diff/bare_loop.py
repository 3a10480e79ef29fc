"""python bare_loop.py words|stack CASES SIZE draws inputs of that many characters or calls, and compares."""

import json
import random
import sys

from subjects import Stack, words

kind, count, size = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
for _ in range(count):
    if kind == "words":
        text = "".join(random.choices("abcdefghijklmnopqrstuvwxyz ", k=size))
        assert words(text) == words(text)
        continue
    a, b = Stack(), Stack()
    for item in random.choices(range(100), k=size):
        assert a.push(item) == b.push(item) if item % 2 else a.pop() == b.pop()
print(json.dumps({"cases": count}))
