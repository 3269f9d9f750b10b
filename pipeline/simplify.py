"""`python -m pipeline.simplify` is `sentalg simplify`."""

from pipeline.app.cli import run_operation

if __name__ == "__main__":
    raise SystemExit(run_operation("simplify"))
