"""`python -m pipeline.compress` is `sentalg compress`."""

from pipeline.app.cli import run_operation

if __name__ == "__main__":
    raise SystemExit(run_operation("compress"))
