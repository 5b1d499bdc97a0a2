"""One module a suite. Each prints its own table when run."""
