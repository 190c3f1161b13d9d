"""Real servers on loopback: in a thread, where a test can reach inside, or as the command."""

import itertools
import json
import re
import secrets
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from random import Random
from ssl import PROTOCOL_TLS_CLIENT, SSLContext

import httpx
from websockets.sync.client import connect

from boopuff.server.addresses import Addresses
from boopuff.server.app import make_app
from boopuff.server.data_folder import DataFolder
from boopuff.server.limits import Limits
from boopuff.server.lobby import Lobby
from boopuff.server.store import Store
from boopuff.server.web_server import web_server

PATIENCE = 60
_ids = itertools.count()


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return result


def refused(response, status, code):
    assert (response.status_code, response.json().get("code")) == (status, code), response.text
    assert response.json()["message"].endswith(".")


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Seat:
    """One device's access to one table."""

    def __init__(self, server, access):
        self.server, self.id, self.token = server, access["id"], access["token"]
        self.path = f"/api/tables/{self.id}"

    def request(self, method, tail="", **parts):
        return self.server.http.request(method, self.path + tail, headers=bearer(self.token), **parts)

    def look(self):
        return self.request("GET").raise_for_status().json()

    def send(self, action, version=None, id=None):
        version = self.look()["version"] if version is None else version
        command = {"id": id or f"c{next(_ids)}", "version": version, "action": action}
        return self.request("POST", "/moves", json=command)

    def play(self, moves, seed=0):
        """Random moves, stopping at the end; yields each answer."""
        rng, table = Random(seed), self.look()
        while moves and not table["over"]:
            response = self.send(rng.choice(table["legal_actions"]), table["version"]).raise_for_status()
            table, moves = response.json(), moves - 1
            yield response

    def guest(self):
        invitation = self.request("GET", "/invitation").json()["invitation"]
        joined = self.server.http.post(f"{self.path}/devices", json={"invitation": invitation})
        return Seat(self.server, joined.raise_for_status().json())

    @contextmanager
    def socket(self, greet=True, **how):
        with connect(f"ws://127.0.0.1:{self.server.port}{self.path}/socket", proxy=None, **how) as live:
            live.say = lambda **message: live.send(json.dumps(message))
            live.hear_all = lambda: json.loads(live.recv(PATIENCE))
            live.hear = lambda: next(m for m in iter(live.hear_all, None) if "guests_changed" not in m)
            if greet:
                live.say(token=self.token)
                live.first = live.hear()
            yield live


class Device:
    """A browser, with the keys that the page sends."""

    def __init__(self, server, owner_key=None, headers=None):
        self.server, self.owner_key, self.tokens = server, owner_key, {}
        self.headers = {"Device-Key": secrets.token_urlsafe()} | (headers or {})

    def request(self, method, path, **parts):
        headers = self.headers | (bearer(self.owner_key) if self.owner_key else {})
        return self.server.http.request(method, path, headers=headers, **parts)

    def put(self, id, body, version=0, kind="house"):
        return self.request("PUT", f"/api/items/{kind}/{id}", json={"version": version, "body": body})

    def items(self, kind="house"):
        return self.request("GET", f"/api/items/{kind}").raise_for_status().json()["items"]

    def saved(self, what, **query):
        answer = self.request("POST", f"/api/saved/{what}", json={"tokens": self.tokens}, params=query)
        return answer.raise_for_status().json()


class _Server:
    def __init__(self, data):
        self.folder, self.port = DataFolder(data), 0

    def _connect(self):
        self.url = f"http://127.0.0.1:{self.port}"
        # An empty context, since loading certificates takes longer than most tests.
        self.http = httpx.Client(
            base_url=self.url, timeout=PATIENCE, trust_env=False, verify=SSLContext(PROTOCOL_TLS_CLIENT)
        )

    def table(self, game="huff", seats=None, **options):
        made = self.http.post("/api/tables", json={"game": game, "options": options, "seats": seats})
        assert made.status_code == 201, made.text
        return Seat(self, made.json())

    def saved(self):
        return self.http.get("/api/tables", headers=bearer(self.folder.owner_key())).json()["tables"]

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()


class Threaded(_Server):
    """It listens on loopback only, whatever its `Addresses` say. `public_url` may have a {port}."""

    def __init__(self, data, lan=False, public_url=None, keep_days=None, **limits):
        super().__init__(data)
        self._keep_days = keep_days
        self._lan, self._public_url, self.limits = lan, public_url, Limits(**limits)

    def start(self):
        self.folder.path.mkdir(exist_ok=True)
        listener, ready = socket.create_server(("127.0.0.1", self.port)), threading.Event()
        self.port, self.store = listener.getsockname()[1], Store(self.folder.database)
        self.folder.adopt_backup()
        self.lobby = Lobby(self.store, self.folder.owner_key(), self.limits)
        addresses = Addresses(
            self.port, self._lan, self._public_url and self._public_url.format(port=self.port)
        )
        self._server = web_server(make_app(self.lobby, addresses, ready.set, self._keep_days), self.limits)
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        assert ready.wait(PATIENCE)
        self._connect()

    def stop(self):
        self.http.close()
        self._server.should_exit = True
        self._thread.join(PATIENCE)
        self.store.close()


def command(data, *flags):
    return [sys.executable, "-m", "boopuff", "serve", "--data-dir", str(data), *map(str, flags)]


class Process(_Server):
    def __init__(self, data, port=0):
        super().__init__(data)
        self.port = port

    def start(self):
        self.process = subprocess.Popen(
            command(self.folder.path, "--port", self.port),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.output = self.process.stdout.readline()
        self.port = int(re.fullmatch(r"boopuff is running at http://127\.0\.0\.1:(\d+)\n", self.output)[1])
        self._connect()

    def stop(self):
        self.http.close()
        if not self.process.stdout.closed:
            self.process.terminate()
            with self.process:
                self.output += self.process.stdout.read()
