"""`python -m pipeline` is `sentalg`."""

from pipeline.app.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
