"""Records the calls that a project's tests make into its code, as inputs for `polyform diff`."""
