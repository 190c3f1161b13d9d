"""How long the first `./play` takes, with an empty download cache: python -m benchmarks.first_start

Name another checkout to measure that one instead.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.server.running import verdict
from scripts.launch import ROOT

TARGET_CPU_SECONDS = 30


def start(checkout: Path) -> tuple[float, float]:
    """The seconds and CPU seconds until the server answers."""
    command = [sys.executable, "play", "serve", "--port", "0", "--data-dir", "data"]
    environ = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    environ |= {
        name: str(checkout / "cache") for name in ("PIP_CACHE_DIR", "UV_CACHE_DIR", "npm_config_cache")
    }
    began, before = time.perf_counter(), os.times()
    with subprocess.Popen(command, cwd=checkout, env=environ, stdout=subprocess.PIPE) as server:
        if not (server.stdout and server.stdout.readline()):
            sys.exit("The server did not start.")
        seconds = time.perf_counter() - began
        server.terminate()
        server.communicate()
    after = os.times()
    return (
        seconds,
        after.children_user + after.children_system - before.children_user - before.children_system,
    )


def main() -> None:
    source = Path(sys.argv[1]) if sys.argv[1:] else ROOT
    unwanted = shutil.ignore_patterns(".*", "__pycache__", "dist", "node_modules", "page")
    with tempfile.TemporaryDirectory() as scratch:
        checkout = shutil.copytree(source, Path(scratch, "boopuff"), ignore=unwanted)
        (first, cpu), (second, _) = start(checkout), start(checkout)
    print(f"The second start takes {second:.1f} s.")
    target = f"the first within {TARGET_CPU_SECONDS} CPU seconds: {cpu:.1f} ({first:.1f} on the clock)"
    verdict({target: cpu <= TARGET_CPU_SECONDS})


if __name__ == "__main__":
    main()
