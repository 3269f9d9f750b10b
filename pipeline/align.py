"""`python -m pipeline.align` is `sentalg align`."""

from pipeline.app.cli import run_operation

if __name__ == "__main__":
    raise SystemExit(run_operation("align"))
