"""`python -m pipeline.split` is `sentalg split`."""

from pipeline.app.cli import run_operation

if __name__ == "__main__":
    raise SystemExit(run_operation("split"))
