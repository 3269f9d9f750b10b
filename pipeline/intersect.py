"""`python -m pipeline.intersect` is `sentalg intersect`."""

from pipeline.app.cli import run_operation

if __name__ == "__main__":
    raise SystemExit(run_operation("intersect"))
