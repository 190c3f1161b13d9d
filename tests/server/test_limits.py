"""Each limit refuses quickly and clearly, and harms nobody else."""

import dataclasses
import json
import re
import socket
from contextlib import ExitStack
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

import boopuff
from boopuff.core.engine.records import MAX_RECORD_BYTES
from boopuff.server.limits import Limits
from tests.server.servers import PATIENCE, Threaded, bearer, refused, wait_for

FROM_AFAR = {"X-Forwarded-For": "192.0.2.1"}


def answer_to(server, head, body=b""):
    """The start of the answer to a request that is never finished."""
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as raw:
        raw.sendall(f"{head}\r\nHost: localhost\r\n\r\n".encode() + body)
        return raw.recv(12)


@pytest.mark.parametrize(("path", "most"), [("/api/tables", 1_000_000), ("/api/records", 16_000_000)])
def test_a_large_body_is_refused_before_its_end(server, path, most):
    assert answer_to(server, f"POST {path} HTTP/1.1\r\nContent-Length: {most + 1}") == b"HTTP/1.1 413"
    chunk = b"%x\r\n%b\r\n" % (most + 1, b" " * (most + 1))
    assert answer_to(server, f"POST {path} HTTP/1.1\r\nTransfer-Encoding: chunked", chunk) == b"HTTP/1.1 413"
    body = boopuff.new_game("huff").record() if path == "/api/records" else {"game": "huff"}
    largest = json.dumps(body).ljust(most)
    assert server.http.post(path, content=largest).status_code == 201
    assert server.http.post(path, content=largest + " ").json()["code"].endswith("too_large")


def test_a_large_message_closes_its_socket(server):
    with server.table().socket() as live:
        live.send(" " * (server.limits.message_bytes + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            live.hear()


def test_nothing_is_waited_for_for_ever(tmp_path):
    with Threaded(tmp_path) as server:
        seat = server.table()
    with Threaded(tmp_path, greeting_seconds=0.05, body_seconds=0.05) as seat.server:
        assert answer_to(seat.server, "POST /api/tables HTTP/1.1\r\nContent-Length: 9") == b"HTTP/1.1 408"
        with seat.socket(greet=False) as live:
            assert live.hear()["refused"]["code"] == "too_slow"


def test_tables_and_devices_are_counted(tmp_path):
    with Threaded(tmp_path, saved_tables=1, devices_a_table=2) as server:
        seat = server.table()
        refused(server.http.post("/api/tables", json={"game": "huff"}), 503, "too_many_tables")
        invitation = seat.guest().request("GET", "/invitation").json()
        refused(server.http.post(f"{seat.path}/devices", json=invitation), 429, "too_many_devices")
        seat.request("DELETE")
        assert server.table().look()["version"] == 0


@pytest.mark.parametrize(
    ("limit", "status"), [("sockets", 503), ("sockets_a_table", 429), ("sockets_an_address", 429)]
)
def test_sockets_are_counted(tmp_path, limit, status):
    def admitted():
        with seat.socket(additional_headers=FROM_AFAR) as live:
            return "update" in live.first

    with Threaded(tmp_path, **{limit: 2}) as server:
        seat = server.table()
        with ExitStack() as stack:
            for _ in range(2):
                assert "update" in stack.enter_context(seat.socket(additional_headers=FROM_AFAR)).first
            with seat.socket(greet=limit == "sockets_a_table", additional_headers=FROM_AFAR) as third:
                answer = getattr(third, "first", None) or third.hear()
            assert (answer["status"], answer["refused"]["code"]) == (status, "too_many_sockets")
        wait_for(admitted)


def test_rates_limit_each_address_but_not_this_computers_own_programs(tmp_path):
    slow = {"requests_a_second": 0, "new_tables_a_second": 0}
    with Threaded(tmp_path, requests_at_once=5, new_tables_at_once=1, **slow) as server:
        assert server.http.post("/api/tables", json={"game": "huff"}, headers=FROM_AFAR).is_success
        second = server.http.post("/api/tables", json={"game": "huff"}, headers=FROM_AFAR)
        refused(second, 429, "too_fast")
        assert second.headers["retry-after"]
        seat = server.table("hubi")
        with seat.socket(additional_headers=FROM_AFAR) as live:
            for version in range(3):
                live.say(id=str(version), version=version, action="help")
            assert [live.hear().get("status") for _ in range(3)] == [None, None, 429]
        refused(server.http.get(seat.path, headers=FROM_AFAR), 429, "too_fast")
        assert server.http.get(seat.path, headers={"X-Forwarded-For": "192.0.2.2"}).status_code == 401
        assert len([*seat.play(20)]) == 20


@pytest.mark.parametrize(
    ("first", "second", "shared"),
    [
        ("2001:db8:0:1::1", "2001:DB8:0:1:ffff::2", True),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", False),
        ("192.0.2.1", "::ffff:192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_the_addresses_of_one_ipv6_network_share_their_limits(tmp_path, first, second, shared):
    with Threaded(tmp_path, requests_at_once=1, requests_a_second=0) as server:
        answers = [
            server.http.get("/api/tables", headers={"X-Forwarded-For": each}) for each in (first, second)
        ]
        assert [answer.status_code for answer in answers] == [401, 429 if shared else 401]


def test_an_address_can_fill_only_so_much_of_the_disk(tmp_path):
    def move(headers):
        command = {"id": str(version := seat.look()["version"]), "version": version, "action": "help"}
        return server.http.post(f"{seat.path}/moves", json=command, headers=bearer(seat.token) | headers)

    with Threaded(tmp_path, saved_bytes_at_once=2_000, saved_bytes_a_second=0) as server:
        seat = server.table("hubi")
        statuses = [move(FROM_AFAR).status_code for _ in range(12)]
        assert statuses == sorted(statuses)
        assert 6 <= statuses.count(200) == seat.look()["version"] <= 10
        refused(server.http.post("/api/tables", json={"game": "huff"}, headers=FROM_AFAR), 429, "too_fast")
        assert server.http.get(seat.path, headers=bearer(seat.token) | FROM_AFAR).is_success
        assert move({"X-Forwarded-For": "192.0.2.2"}).is_success


def test_the_manual_gives_every_limit_as_it_is():
    rows = {
        "a request;": "request_bytes record_bytes message_bytes",
        "an item;": "item_bytes restored_bytes",
        "saved items": "saved_items items_a_device",
        "time for": "body_seconds greeting_seconds",
        "saved tables": "saved_tables",
        "tables in memory": "loaded_bytes idle_seconds",
        "commands at": "commands_a_table commands_for_the_host",
        "devices at": "devices_a_table",
        "sockets in all": "sockets",
        "sockets at": "sockets_a_table sockets_a_table sockets_a_guest",
        "unread messages": "unread_bytes",
        "records that": "large_records_at_once large_record_bytes",
        "requests under": "requests_at_once requests_a_second",
        "new tables": "new_tables_at_once new_tables_a_second",
        "what its tables": "saved_bytes_at_once saved_bytes_a_second",
        "open sockets": "sockets_an_address",
        "steps in": "steps_a_record",
    }
    limits = dataclasses.asdict(Limits()) | {"record_bytes": MAX_RECORD_BYTES}
    limits["new_tables_a_second"] = 1 / limits["new_tables_a_second"]  # "one in 60 s"
    assert {*" ".join(rows.values()).split()} == limits.keys()
    manual = (Path(__file__).parents[2] / "docs" / "http.md").read_text("utf-8").partition("## Limits")[2]
    units = {"": 1, " kB": 1e3, " MB": 1e6}
    for start, names in rows.items():
        (cell,) = re.findall(rf"^\| {start}[^|]*\|(.*)", manual, re.MULTILINE)
        figures = [
            int(n.replace(",", "")) * units[unit] for n, unit in re.findall(r"(\d[\d,]*)( [kM]B|)", cell)
        ]
        assert figures == [limits[name] for name in names.split()], start


def test_behind_a_proxy_loopback_is_limited_like_anyone(tmp_path):
    with Threaded(
        tmp_path, public_url="https://games.example", requests_at_once=1, requests_a_second=0
    ) as server:
        refused(server.table().request("GET"), 429, "too_fast")


def test_a_slow_reader_is_dropped_and_delays_nobody(server):
    # A long track makes large updates, which fill the system's buffers soon.
    seat = server.table(board=["start", "wood", "brick", "wolf", "straw"] * 3 + ["straw", "wood"] * 490)
    deaf = socket.socket()
    deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    deaf.connect(("127.0.0.1", server.port))
    with seat.socket(sock=deaf, max_queue=1, close_timeout=0), seat.socket() as live:
        slow, _ = server.lobby._open[seat.id].audience.listeners
        for version in range(5_000):
            live.say(id=str(version), version=version, action="little red on")
            assert live.hear()["update"]["version"] == version + 1
            if slow._closed:
                break
        assert slow._closed
        assert (
            sum(len(message.get("text", "")) for message in slow._unsent) < 1.1 * server.limits.unread_bytes
        )
        deaf.shutdown(socket.SHUT_RD)
