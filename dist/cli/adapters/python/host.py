"""Runs one Python function for `polyform diff`: host.py examine|serve REQUEST_FILE."""

from polyform_host.main import main

main()
