"""Where batches run: on this machine's cores, or on a Dask cluster."""

import os
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from typing import Final, NamedTuple

from app.balance.trials import join_pool
from buffruntime.text import Text, TextError

_MOST_ON_WINDOWS: Final = 61
_CONNECT_S: Final = 5


class Workers(NamedTuple):
    executor: Executor
    size: int
    """How many batches it runs at once."""


def cores() -> int:
    """Those that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def local_workers(size: int | None = None) -> Iterator[Workers]:
    """Processes are spawned, since forking one that has Qt's threads is not safe."""
    size = size or cores()
    size = min(size, _MOST_ON_WINDOWS) if sys.platform == "win32" else size
    context = get_context("spawn")
    abandoned = context.Event()
    pool = ProcessPoolExecutor(size, context, join_pool, (abandoned,))
    try:
        yield Workers(pool, size)
    finally:
        abandoned.set()
        pool.shutdown(cancel_futures=True)


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    """Raises `TextError`. The cluster's workers need this program, and any plugins, installed."""
    try:
        from distributed import Client
    except ImportError:
        raise TextError(Text('A cluster needs Dask: pip install "buffstudio[dask]"')) from None
    try:
        client = Client(address, timeout=_CONNECT_S, set_as_default=False)
    except (OSError, ValueError) as error:
        message = Text("No cluster answers at {address}: {why}", address=address, why=str(error))
        raise TextError(message) from None
    with client:
        if not (size := sum(client.nthreads().values())):
            raise TextError(Text("The cluster at {address} has no workers.", address=address))
        executor = client.get_executor(pure=False)
        try:
            yield Workers(executor, size)
        finally:
            executor.shutdown(wait=False)
