"""Chunks of a batch on a Dask cluster. Each worker process loads the models once."""

from __future__ import annotations

import logging
import pickle
from collections.abc import Callable
from concurrent.futures import CancelledError
from functools import cache
from typing import Any

from pipeline.app.batch import Chunk
from pipeline.app.extras import needing
from pipeline.app.operations import TURN, Operation
from pipeline.app.workers import Died, work
from pipeline.errors import PipelineError, ResourceError
from pipeline.ops.context import Context
from pipeline.result import Result

_CONNECT_SECONDS, _PATIENCE_SECONDS = 10, 120


@cache
def _loaded(builder: bytes) -> Context:
    return pickle.loads(builder)()


def _work_there(builder: bytes, operation: str, chunk: Chunk) -> list[Result]:
    with TURN:
        return work(_loaded(builder), operation, chunk)


class Cluster:
    """Dask itself runs again what a dead worker had, until one chunk has killed several."""

    fragile = False

    def __init__(self, address: str, rebuild: Callable[[], Context]) -> None:
        with needing("cluster", "--scheduler"):
            from distributed import Client

        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        self._address, self._builder = address, pickle.dumps(rebuild)
        try:
            self._client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise ResourceError(f"can't reach a Dask scheduler at {address} ({error}); check the address") from error
        self.size = max(2, self._count_workers())

    def submit(self, operation: Operation, chunk: Chunk) -> Any:
        if self._client.status != "running":
            raise self._lost()
        return self._client.submit(_work_there, self._builder, operation.name, tuple(chunk), pure=False)

    def results(self, future: Any) -> list[Result]:
        from distributed import KilledWorker

        idle = 0
        while idle < _PATIENCE_SECONDS:
            try:
                return future.result(timeout=_CONNECT_SECONDS)
            except TimeoutError:
                idle = 0 if self._count_workers() else idle + _CONNECT_SECONDS
            except KilledWorker as error:
                raise Died("it was killed") from error
            except (CancelledError, OSError) as error:
                raise self._lost() from error
            except ImportError as error:
                raise ResourceError(f"a worker lacks sentalg ({error}); install the same version on each") from error
        raise ResourceError(f"the scheduler at {self._address} has no workers; start some, and run again")

    def _count_workers(self) -> int:
        try:
            return len(self._client.nthreads())
        except (OSError, AttributeError) as error:
            raise self._lost() from error

    def _lost(self) -> PipelineError:
        return ResourceError(f"the scheduler at {self._address} was lost; start it, and run again")

    def close(self) -> None:
        self._client.close()
