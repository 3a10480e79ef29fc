"""Polyform for Python 3.8 and later. `kit` is what users copy, and `host` what Polyform brings.

This folder is never on sys.path, where it could hide a project's modules. It is imported as the
package `_polyform`: by host/__main__.py for `polyform diff`, and by kit/probes.py in a harness.
"""
