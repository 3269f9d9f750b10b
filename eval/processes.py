"""The time and peak memory of other processes."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

from pipeline.errors import ResourceError


class Run(NamedTuple):
    """`megabytes` is the peak of the largest process."""

    seconds: float
    megabytes: float
    output: str


# A child starts with its parent's peak, so a small process stands between the two.
_GO_BETWEEN = """
import os, subprocess, sys
child = subprocess.Popen([sys.executable, *sys.argv[1:]])
_, status, usage = os.wait4(child.pid, 0)
print(usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
sys.exit(os.waitstatus_to_exitcode(status))
"""


def run_python(*arguments: object) -> Run:
    if not hasattr(os, "wait4"):
        raise ResourceError("measuring memory needs Linux or macOS; run this command on one")
    with tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        command = [sys.executable, "-S", "-c", _GO_BETWEEN, *map(str, arguments)]
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=errors, encoding="utf-8")
        seconds = time.perf_counter() - start
        if done.returncode:
            errors.seek(max(0, errors.tell() - 300))
            raise ResourceError(
                f"a measured process failed ({errors.read().decode(errors='replace')}); run it by itself"
            )
    output, _, peak = done.stdout.rstrip().rpartition("\n")
    return Run(seconds, float(peak), output)
