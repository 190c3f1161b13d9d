"""The command's two executors: this machine's cores, and a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.synchronize import Semaphore

from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.words import quote
from boopuff.lab.extras import needs

_CONNECT_SECONDS = 10
_GRACE_SECONDS = 1.0
_MOST_ON_WINDOWS = 61


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local(workers: int) -> Iterator[tuple[Executor | None, int]]:
    """Worker processes that leave Ctrl-C to this one and never outlive it; for one worker, no process."""
    if workers == 1:
        yield None, 1
        return
    workers = min(workers, _MOST_ON_WINDOWS) if sys.platform == "win32" else workers
    context = multiprocessing.get_context("spawn")
    stop = context.Semaphore(0)
    pool = ProcessPoolExecutor(workers, context, initializer=_become_worker, initargs=(stop,))
    try:
        # Each task starts a process, which inherits this and so cannot be interrupted while it starts.
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for _ in range(workers):
                pool.submit(int)
        finally:
            signal.signal(signal.SIGINT, usual)
        yield pool, workers
    except BrokenExecutor:
        raise BoopuffError(
            "worker_died",
            "A worker process died: a bot ended it, or memory ran out. Try --workers 1 to see which.",
        ) from None
    finally:
        # A bot that never answers must not keep the command from ending.
        patience = threading.Timer(_GRACE_SECONDS, _release, (stop, workers))
        patience.start()
        pool.shutdown(cancel_futures=True)
        patience.cancel()


def _release(stop: Semaphore, workers: int) -> None:
    for _ in range(workers):
        stop.release()


def _become_worker(stop: Semaphore) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # What a bot prints must not spoil the JSON.
    threading.Thread(target=_end_on, args=(stop,), daemon=True).start()


def _end_on(stop: Semaphore) -> None:
    parent = multiprocessing.parent_process()
    while parent and parent.is_alive() and not stop.acquire(timeout=1):
        pass
    os._exit(1)


@contextmanager
def cluster(address: str) -> Iterator[tuple[Executor | None, int]]:
    """A Dask cluster as a standard executor, and how many threads it has."""
    with needs("dask", "--scheduler"):
        from distributed import Client, KilledWorker
        from distributed.comm.addressing import parse_address, parse_host_port

    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        parse_host_port(parse_address(address)[1])  # Given no address, a client would start its own cluster.
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError, ImportError):
        raise BoopuffError(
            "no_scheduler",
            f"No Dask scheduler answers at {quote(address)}. Give the address that `dask scheduler` prints.",
        ) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        except TimeoutError:
            raise BoopuffError(
                "no_workers", f"The scheduler has no workers. Start some with: dask worker {address}"
            ) from None
        threads = sum(client.nthreads().values())  # type: ignore[no-untyped-call]
        try:
            yield client.get_executor(pure=False), threads  # type: ignore[no-untyped-call]
        except (KilledWorker, CancelledError, ImportError, RuntimeError) as error:
            raise BoopuffError(
                "cluster_failed",
                f"The cluster could not play the games ({type(error).__name__}). "
                "Check that it is running, and that its scheduler and workers have this version of boopuff.",
            ) from None
