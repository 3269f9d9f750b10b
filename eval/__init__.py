"""Data sets, judges, metrics and tables. Run `python -m eval --help`."""
