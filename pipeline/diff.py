"""`python -m pipeline.diff` is `sentalg diff`."""

from pipeline.app.cli import run_operation

if __name__ == "__main__":
    raise SystemExit(run_operation("diff"))
