"""The static site for tests: built once for each state of the source, and served as any plain host would."""

import contextlib
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from scripts import node, static_site
from scripts.environment import one_at_a_time
from scripts.launch import ROOT

SUB_PATH = "/some/family/games/"
_BUILDS = ROOT / "dist" / "test-sites"
_SOURCES = [f"src/boopuff/{layer}" for layer in ("core", "games", "speech", "table", "clips")]
_KEPT_BUILDS = 8


@cache
def built_site():
    """The site's folder. Other test processes share it, so copy it before changing it."""
    files = [ROOT / "package-lock.json", ROOT / "src/boopuff/__init__.py"]
    files += sorted(
        file for source in (*_SOURCES, "web", "scripts/static_site") for file in (ROOT / source).rglob("*")
    )
    state = hashlib.sha256()
    for file in files:
        if file.is_file() and file.suffix != ".pyc":
            state.update(bytes(file) + file.read_bytes())
    folder = _BUILDS / state.hexdigest()[:16]
    _BUILDS.mkdir(parents=True, exist_ok=True)
    with one_at_a_time(_BUILDS / "lock"):
        if not folder.exists():
            static_site.build(folder)
        folder.touch()
        builds = sorted(
            (old for old in _BUILDS.iterdir() if old.is_dir()), key=lambda old: old.stat().st_mtime
        )
        for old in builds[:-_KEPT_BUILDS]:
            shutil.rmtree(old)
    return folder


def released_site(commit):
    """The site as an earlier release built it, from the repository's history."""
    site = ROOT / "dist" / f"site-{commit}"
    if not site.exists():
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
        if archive.returncode:
            pytest.skip("This copy lacks the repository's history.")
        # It looks for Node on the path, and needs none of its checking tools.
        path = os.pathsep.join([str(Path(node.program("node")).parent), os.environ["PATH"]])
        with tempfile.TemporaryDirectory() as checkout:
            subprocess.run(["tar", "x"], input=archive.stdout, cwd=checkout, check=True)
            environment = os.environ | {"PATH": path, "npm_config_omit": "optional"}
            subprocess.run([sys.executable, "site", site], cwd=checkout, env=environment, check=True)
    return site


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, request, address, server):
        super().__init__(request, address, server, directory=server.folder)

    def do_GET(self):
        self.server.requests.append(self.path)
        if not self.path.startswith(SUB_PATH):
            self.send_error(404)
        elif fault := self.server.faults.get(self.path.removeprefix(SUB_PATH)):
            fault(self)
        else:
            # A test may build the newer release before the older one.
            del self.headers["If-Modified-Since"]
            super().do_GET()

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]))

    def log_message(self, *_):
        pass


class FileHost(ThreadingHTTPServer):
    """A file server on loopback. `folder` may change; `faults` answers for the files that it names."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.faults = {}
        self.requests = []
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def handle_error(self, *_):
        """A browser that closes hangs up in the middle of files."""

    def stop(self):
        self.shutdown()
        self.server_close()


@contextlib.contextmanager
def serve_site():
    """Yields the site's address, which ends in '/'. Leaving the block stops the server."""
    host = FileHost(built_site())
    try:
        yield host.url
    finally:
        host.stop()
