"""`python -m pipeline.realise` is `sentalg realise`."""

from pipeline.app.cli import run_operation

if __name__ == "__main__":
    raise SystemExit(run_operation("realise"))
