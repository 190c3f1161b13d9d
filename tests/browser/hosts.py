"""The two places from which the page is served."""

import subprocess
import sys
import time
import urllib.request
from contextlib import ExitStack, suppress

from scripts import page
from tests.ports import free_port

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Server:
    """`boopuff serve` in a process of its own, on loopback."""

    has_server = True

    def __init__(self, data_dir, *flags, port=None, environment=None):
        self.environment = environment
        self.data_dir, self.flags, self.port = data_dir, flags, port or free_port()
        #: The devices that will see it go away.
        self.devices = []

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def start(self):
        page.build()
        command = ["-m", "boopuff", "serve", "--port", str(self.port), "--data-dir", str(self.data_dir)]
        self.process = subprocess.Popen(
            [sys.executable, *command, *self.flags], stdout=subprocess.DEVNULL, env=self.environment
        )
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), _DIRECT.open(f"{self.url}healthz", timeout=5):
                return self
            time.sleep(0.05)
        self.stop()
        raise RuntimeError("The server did not start.")

    def stop(self):
        for device in self.devices:
            device.expect_network_errors()
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        self.start()
        # The board moves when this notice goes, and a tap might miss.
        for device in self.devices:
            device.page.locator('[data-notice="offline"]').wait_for(state="detached")

    __enter__ = start

    def __exit__(self, *_):
        self.stop()


class Site:
    """The static site, under a sub-path of a plain file server."""

    has_server = False

    def __enter__(self):
        from tests.browser.static_site import serve_site

        self.devices, self._stack = [], ExitStack()
        self.url = self._stack.enter_context(serve_site())
        return self

    def restart(self):
        """There is no server to restart."""

    def __exit__(self, *_):
        self._stack.close()
