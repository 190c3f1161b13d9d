"""Guests come and go, and the host stays in charge."""

from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.servers import Threaded, refused


def guests_of(host):
    return host.request("GET", "/devices").raise_for_status().json()["guests"]


def join(host, invitation):
    return host.server.http.post(f"{host.path}/devices", json=invitation)


def next_with(key, live):
    while key not in (message := live.hear()):
        pass
    return message[key]


def test_every_page_hears_whose_device_has_gone_and_come_back(server):
    host = server.table("hubi")
    guest = host.guest()
    with host.socket() as mine:
        with guest.socket(), guest.socket():
            guest.send("claim red")
            assert "away" not in mine.hear()
            assert [(each["pieces"], each["present"]) for each in guests_of(host)] == [(["red"], True)]
        assert mine.hear() == {"away": ["red"]}
        assert guests_of(host)[0]["present"] is False
        with host.socket() as later:
            assert later.first["away"] == ["red"]
        with guest.socket():
            assert mine.hear() == {"away": []}
        assert mine.hear() == {"away": ["red"]}
        host.send("free red")
        assert next_with("away", mine) == []
    with guest.socket() as alone:
        assert alone.first["away"] == ["red", "green"] or next_with("away", alone) == ["red", "green"]


def test_the_host_hears_of_a_watcher_who_joins_comes_goes_or_is_removed(server):
    host, changed = server.table("hubi"), {"guests_changed": True}
    with host.socket() as mine:
        watcher = host.guest()
        assert mine.hear_all() == changed
        with watcher.socket():
            assert mine.hear_all() == changed
        assert mine.hear_all() == changed
        watcher.request("DELETE", "/devices/me")
        assert mine.hear_all() == changed


def test_a_guest_who_leaves_frees_its_seats(server):
    host = server.table("hubi")
    guest = host.guest()
    for piece in ("red", "green"):
        guest.send(f"claim {piece}")
    with host.socket() as mine:
        assert guest.request("DELETE", "/devices/me").status_code == 204
        while not all(seat["mine"] for seat in next_with("update", mine)["seats"].values()):
            pass
    assert host.send("help").status_code == 200
    refused(guest.request("GET"), 403, "wrong_token")
    refused(host.request("DELETE", "/devices/me"), 403, "not_allowed")


def test_only_the_host_removes_a_guest_who_is_told_and_stays_out(tmp_path):
    with Threaded(tmp_path) as server:
        host = server.table("hubi")
        guest, other = host.guest(), host.guest()
        guest.send("claim red")
        tail = next(f"/devices/{each['id']}" for each in guests_of(host) if each["pieces"])
        for method, path in (
            ("DELETE", tail),
            ("DELETE", "/devices"),
            ("GET", "/devices"),
            ("POST", "/invitation"),
        ):
            refused(other.request(method, path), 403, "not_allowed")
        with guest.socket() as live:
            assert host.request("DELETE", tail).status_code == 204
            assert next_with("refused", live)["code"] == "wrong_token"
            with pytest.raises(ConnectionClosed):
                live.hear()
        assert host.request("DELETE", tail).status_code == 204
    with server:
        refused(guest.request("GET"), 403, "wrong_token")
        assert other.look()["seats"]["red"]["claimed"] is False
        other.send("claim red")
        assert not host.guest().look()["seats"]["red"]["mine"]


def test_a_renewed_invitation_voids_the_old_one_for_good_and_guests_stay(tmp_path):
    with Threaded(tmp_path) as server:
        host = server.table()
        guest, first = host.guest(), host.request("GET", "/invitation").json()
        second, third = (host.request("POST", "/invitation").json() for _ in range(2))
    with server:
        for old in (first, second):
            refused(join(host, old), 403, "wrong_invitation")
        assert guest.request("GET", "/invitation").json() == third
        assert len(guests_of(host)) == 1
        assert join(host, third).status_code == 201


def test_a_guest_who_fills_the_table_with_devices_is_gone_in_one_request(tmp_path):
    with Threaded(tmp_path, devices_a_table=5) as server:
        host = server.table()
        invitation, crowd = host.request("GET", "/invitation").json(), [host.guest() for _ in range(4)]
        crowd[0].send("claim red")
        refused(join(host, invitation), 429, "too_many_devices")
        assert host.request("DELETE", "/devices").status_code == 204
        refused(join(host, invitation), 403, "wrong_invitation")
        assert guests_of(host) == []
        assert host.guest().send("claim red").status_code == 200


def test_the_host_gets_in_when_guests_have_taken_all_their_sockets(tmp_path):
    with Threaded(tmp_path, sockets_a_table=3, sockets_a_guest=2) as server, ExitStack() as stack:
        host = server.table()
        greedy, other = host.guest(), host.guest()
        firsts = [stack.enter_context(seat.socket()).first for seat in (*[greedy] * 3, other, other, host)]
        assert [first.get("status") for first in firsts] == [None, None, 429, None, 429, None]


def test_guests_cannot_use_up_a_tables_commands(tmp_path):
    with Threaded(tmp_path, commands_a_table=4, commands_for_the_host=2) as server:
        host = server.table("hubi")
        guest = host.guest()
        for _ in range(2):
            guest.send("claim green").raise_for_status()
        refused(guest.send("claim green"), 429, "table_full")
        for version in (2, 3):
            assert host.send("little red on", version, f"mine {version}").status_code == 200
        refused(host.send("help"), 429, "table_full")
        assert host.send("little red on", 3, "mine 3").json()["version"] == 4
        assert guest.request("DELETE", "/devices/me").status_code == 204
        assert host.look()["seats"]["green"]["mine"]


def test_only_the_guest_who_plays_hubi_is_sent_the_house_and_chance_takes_over_when_they_leave(server):
    host = server.table("hubi", {"red": {"bot": "expert"}, "green": {"bot": "expert"}}, seed=3)
    ghost = host.guest()
    refused(ghost.send("claim hubi"), 403, "not_allowed")
    host.send(f"give hubi {guests_of(host)[0]['id']}").raise_for_status()
    watcher = host.guest()
    while not host.send("computer").raise_for_status().json()["hider"]["choosing"]:
        pass
    assert {"choices", "secrets"} <= ghost.look()["hider"].keys()
    with watcher.socket() as watching:
        for update in (host.look(), watching.first["update"]):
            assert update["hider"].keys() == {"mine", "alone", "choosing", "say"}
        ghost.request("DELETE", "/devices/me").raise_for_status()
        update = next_with("update", watching)
    assert "hider" not in update
    assert update["view"]["hubi_awake"]
    assert update["legal_actions"]
