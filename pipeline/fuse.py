"""`python -m pipeline.fuse` is `sentalg fuse`."""

from pipeline.app.cli import run_operation

if __name__ == "__main__":
    raise SystemExit(run_operation("fuse"))
