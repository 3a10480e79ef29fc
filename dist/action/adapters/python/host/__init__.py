"""What Polyform brings at run time: the host of a function that `diff` compares, and the probes."""
