"""`python -m pipeline.condense` is `sentalg condense`."""

from pipeline.app.cli import run_operation

if __name__ == "__main__":
    raise SystemExit(run_operation("condense"))
