"""`python -m pipeline.reorder` is `sentalg reorder`."""

from pipeline.app.cli import run_operation

if __name__ == "__main__":
    raise SystemExit(run_operation("reorder"))
