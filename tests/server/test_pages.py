"""The page's files, and which sites may use the server."""

import http.client
import mimetypes
from types import SimpleNamespace

import ifaddr
import pytest
from websockets.exceptions import InvalidStatus

from boopuff import BoopuffError, speech
from boopuff.server.addresses import Addresses, read_public_url
from tests.server.servers import Threaded, bearer, refused

pytestmark = pytest.mark.usefixtures("built_page")


@pytest.mark.parametrize("path", ["/", "/compass", "/wolf", "/compass/", "/compass.", "/wolf/)", "/)"])
def test_the_page_comes_with_a_strict_policy(server, path):
    page = server.http.get(path, follow_redirects=True)
    assert page.url.path == (path.rstrip("/.)") or "/")
    assert 'name="boopuff-backend" content="server"' in page.text
    policy = page.headers["content-security-policy"]
    assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= {*policy.split("; ")}
    assert [rule for rule in policy.split("; ") if "unsafe" in rule] == ["style-src-attr 'unsafe-inline'"]


@pytest.mark.parametrize("path", ["/", "/launch.js", "/speech/en.json"])
def test_files_are_packed_and_revalidated(server, path):
    file = server.http.get(path)
    assert (file.headers["content-encoding"], file.headers["cache-control"]) == ("gzip", "no-cache")
    assert server.http.get(path, headers={"Accept-Encoding": "identity"}).content == file.content
    assert server.http.get(path, headers={"If-None-Match": file.headers["etag"]}).status_code == 304
    assert server.http.get(path, headers={"If-None-Match": '"older"'}).status_code == 200


def test_a_module_is_javascript_whatever_the_system_calls_it(tmp_path):
    mimetypes.add_type("text/plain", ".js")
    with Threaded(tmp_path) as server:
        assert server.http.get("/boot.js").headers["content-type"].startswith("text/javascript")


def test_each_language_has_its_catalogue(server):
    for language in speech.LANGUAGES:
        assert server.http.get(f"/speech/{language}.json").json() == speech.catalogue(language)
    refused(server.http.get("/speech/xx.json"), 404, "unknown_language")


@pytest.mark.parametrize(
    "path",
    [
        "/../__init__.py",
        "/%2e%2e/__init__.py",
        "/..\\__init__.py",
        "/%00",
        "/clips/../__init__.py",
        "/docs",
    ],
)
def test_nothing_else_is_served(server, path):
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", path)
    assert connection.getresponse().status == 404
    connection.close()


@pytest.mark.parametrize(
    "host", ["other.example", "localhost.other.example", "192.168.1.2", "localhost; x", ""]
)
def test_another_host_name_is_refused(server, host):
    refused(server.http.get("/healthz", headers={"Host": host}), 403, "wrong_host")


@pytest.mark.parametrize("origin", ["http://other.example", "null", "http://127.0.0.1:1", "http://127.0.0.1"])
def test_another_site_cannot_drive_the_server(server, origin):
    refused(
        server.http.post("/api/tables", json={"game": "huff"}, headers={"Origin": origin}),
        403,
        "wrong_origin",
    )
    with pytest.raises(InvalidStatus, match="403"), server.table().socket(origin=origin):
        pass


def test_our_own_page_can(server):
    assert server.http.post("/api/tables", json={"game": "huff"}, headers={"Origin": server.url}).is_success
    with server.table().socket(origin=server.url) as live:
        assert "update" in live.first


def test_a_home_network_gets_the_address_that_a_phone_can_reach(tmp_path, monkeypatch):
    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "vboxnet0": "192.168.56.1", "wlan0": "10.0.0.7"}
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    with Threaded(tmp_path, lan=True) as server:
        seat = server.table()
        invited = seat.request("GET", "/invitation").json()
        assert (
            invited["url"] == f"http://10.0.0.7:{server.port}/#/table/{seat.id}/join/{invited['invitation']}"
        )
        assert invited["qr"].startswith("data:image/svg+xml")
        link = server.http.post("/api/links", json={"address": "#/build/h1-a"}).json()
        assert link["url"] == f"http://10.0.0.7:{server.port}/#/build/h1-a"
        assert server.http.post("/api/links", json={"address": "#" + "a" * 9000}).status_code == 422
        asked = server.http.get(
            f"{seat.path}/invitation", headers=bearer(seat.token) | {"Host": "10.1.1.1:80"}
        )
        assert asked.json()["url"].startswith("http://10.1.1.1:80/#")
        refused(server.http.get("/", headers={"Host": "other.example"}), 403, "wrong_host")


def test_a_public_address_is_read_as_a_browser_writes_it():
    assert read_public_url(" HTTPS://Bücher.example:443/Games/ ") == "https://xn--bcher-kva.example/Games"
    addresses = Addresses(1, public_url="https://games.example/boo")
    assert addresses.allows_host("games.example")
    assert addresses.allows_origin("https://games.example", "127.0.0.1:1")
    assert not addresses.allows_origin("http://games.example", "games.example")


@pytest.mark.parametrize(
    "url", ["games.example", "ftp://x", "https://", "https://a@b", "http://x/?y", "http://x:y"]
)
def test_a_bad_public_address_is_refused(url):
    with pytest.raises(BoopuffError, match="Write it like"):
        read_public_url(url)


def test_no_link_is_offered_that_works_on_this_computer_alone(server):
    assert server.http.post("/api/links", json={"address": "#/build/h1-a"}).json() == {"url": None}
