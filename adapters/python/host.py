"""Runs one Python function for `polyform diff`: host.py inspect|serve REQUEST_FILE."""

from polyform_host.main import main

main()
