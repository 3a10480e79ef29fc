"""The host of a function that `polyform diff` compares. It runs on Python 3.8 and later."""
