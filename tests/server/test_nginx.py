"""The configuration in docs/hosting.md, in a real nginx with TLS on loopback."""

import json
import os
import re
import shutil
import ssl
import subprocess
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

import boopuff
from tests.ports import free_port
from tests.server.servers import PATIENCE, Threaded, bearer, refused, wait_for

NGINX = shutil.which("nginx", path=os.environ["PATH"] + os.pathsep + "/usr/sbin")
DOCS = Path(__file__).parents[2] / "docs" / "hosting.md"


def configuration(folder, port, upstream, path):
    site = re.search(r"```nginx\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)[1]
    for theirs, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/games.example.org": str(folder),
        "games.example.org": "localhost",
        "127.0.0.1:4824": f"127.0.0.1:{upstream}",
        "location / ": f"location {path}/ ",
    }.items():
        assert theirs in site
        site = site.replace(theirs, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    return f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ {scratch} {site} }}"


@pytest.mark.skipif(not NGINX and not os.environ.get("CI"), reason="nginx is not installed.")
@pytest.mark.parametrize("path", ["", "/games"])
@pytest.mark.usefixtures("built_page")
def test_the_documented_proxy_carries_pages_records_and_sockets(tmp_path, path):
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -addext "
    certificate += "subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
    subprocess.run(["openssl", *certificate.split()], cwd=tmp_path, check=True, capture_output=True)
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    port = free_port()
    origin = f"https://localhost:{port}"
    client = httpx.Client(base_url=origin + path, verify=trust, headers={"Origin": origin}, trust_env=False)

    with Threaded(tmp_path / "data", public_url=origin + path) as server, client:
        (tmp_path / "nginx.conf").write_text(configuration(tmp_path, port, server.port, path))
        nginx = subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"])
        try:
            wait_for(lambda: (tmp_path / "pid").exists() or nginx.poll())
            assert "boopuff-backend" in client.get("/compass/", follow_redirects=True).text
            refused(client.get("/api/tables"), 401, "no_token")
            refused(client.get("/", headers={"Origin": "https://other.example"}), 403, "wrong_origin")
            record = json.dumps(boopuff.new_game("huff").record()).ljust(2_000_000)
            made = client.post("/api/records", content=record, timeout=PATIENCE).json()
            table = f"/api/tables/{made['id']}"
            invited = client.get(f"{table}/invitation", headers=bearer(made["token"])).json()
            assert invited["url"].startswith(f"{origin}{path}/#/table/")
            with connect(
                f"wss://localhost:{port}{path}{table}/socket", ssl=trust, origin=origin, proxy=None
            ) as live:
                live.send(json.dumps({"token": made["token"]}))
                live.send(json.dumps({"id": "a", "version": 0, "action": "roll"}))
                assert [json.loads(live.recv(PATIENCE))["update"]["version"] for _ in range(2)] == [0, 1]
        finally:
            nginx.terminate()
            nginx.wait()
