"""What the server's benchmarks share: a real `boopuff serve` on loopback, and a verdict."""

import http.client
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

import psutil

from boopuff.core.engine.rules import Json


class Server(NamedTuple):
    process: psutil.Process
    port: int

    def cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system

    def megabytes(self) -> float:
        return self.process.memory_info().rss / 1e6


@contextmanager
def started(command: Sequence[str | Path], env: Mapping[str, str]) -> Iterator[Server]:
    """Runs a server whose first line has its address."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as child:
        try:
            address = child.stdout and re.search(r"127\.0\.0\.1:(\d+)", child.stdout.readline())
            if not address:
                sys.exit("The server did not start.")
            yield Server(psutil.Process(child.pid), int(address[1]))
        finally:
            child.terminate()


def boopuff(folder: Path) -> AbstractContextManager[Server]:
    """It runs from compiled bytecode, as it does once pip has installed it."""
    return _serving(folder, _bytecode().name)


def _serving(folder: Path, bytecode: str) -> AbstractContextManager[Server]:
    command = [sys.executable, "-m", "boopuff", "serve", "--port", "0", "--data-dir", str(folder)]
    return started(command, os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode})


@cache
def _bytecode() -> tempfile.TemporaryDirectory[str]:
    folder = tempfile.TemporaryDirectory()
    with _serving(Path(folder.name, "data"), folder.name):
        return folder


class Client:
    def __init__(self, server: Server) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=120)

    def __call__(self, path: str, body: Json | None = None, token: str = "") -> Json:
        answer: Json = json.loads(self.text(path, body, token))
        return answer

    def text(self, path: str, body: Json | None = None, token: str = "") -> bytes:
        method, content = ("POST", json.dumps(body).encode()) if body else ("GET", None)
        self._connection.request(method, path, content, {"Authorization": f"Bearer {token}"})
        response = self._connection.getresponse()
        if response.status >= 300:
            sys.exit(f"{method} was refused: {response.read().decode()}")
        return response.read()


def verdict(targets: Mapping[str, bool]) -> None:
    """Prints each target, and exits with 1 if one is missed."""
    for target, met in targets.items():
        print(f"{'met' if met else 'MISSED':7}{target}")
    sys.exit(not all(targets.values()))
