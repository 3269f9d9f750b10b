"""`python -m pipeline.check` is `sentalg check`."""

from pipeline.app.cli import run_operation

if __name__ == "__main__":
    raise SystemExit(run_operation("check"))
