"""Live play."""

import pytest
from websockets.exceptions import ConnectionClosed

from boopuff.table.game import GameTable
from tests.server.servers import Seat, wait_for


def test_every_device_hears_each_version_once_in_its_own_terms(server):
    host = server.table("hubi")
    with host.socket() as mine, host.guest().socket() as theirs:
        assert mine.first == {"update": host.look()}
        mine.say(id="a", version=0, action="help")
        assert mine.hear() == {"update": host.look(), "id": "a"}
        mine.say(id="a", version=0, action="help")
        assert mine.hear()["update"]["version"] == 1
        host.send("help")
        assert mine.hear()["update"]["version"] == 2
        heard = [theirs.hear()["update"] for _ in range(2)]
        assert [(update["version"], update["host"]) for update in heard] == [(1, False), (2, False)]


@pytest.mark.parametrize(
    ("command", "status", "code"),
    [
        ({"version": 5, "action": "roll"}, 409, "stale_version"),
        ({"version": 0, "action": "fly"}, 422, "unknown_action"),
        ({"version": "0", "action": "roll"}, 422, "bad_command"),
        ({"version": 0}, 422, "bad_command"),
    ],
)
def test_a_refused_move_is_answered_and_the_socket_lives_on(server, command, status, code):
    with server.table().socket() as live:
        live.say(id="a", **command)
        answer = live.hear()
        assert (answer["id"], answer["status"], answer["refused"]["code"]) == ("a", status, code)
        live.say()
        assert live.hear() == {}


def test_a_wrong_token_hears_nothing_but_why(server):
    with Seat(server, {"id": server.table().id, "token": "guess"}).socket() as live:
        assert live.first["refused"]["code"] == "wrong_token"
        with pytest.raises(ConnectionClosed):
            live.hear()


@pytest.mark.parametrize("message", ["[]", "{", b"\xff"])
def test_what_is_no_message_closes_the_socket(server, message):
    with server.table().socket() as live:
        live.send(message)
        assert live.hear()["refused"]["code"] == "bad_request"
        with pytest.raises(ConnectionClosed):
            live.hear()


def test_no_guest_moves_for_a_robot_while_the_host_has_a_dialog_open(server):
    host = server.table("hubi")
    for piece in ("red", "green"):
        version = host.send(f"seat {piece} child").json()["version"]
    with host.guest().socket() as guest:

        def moves(version):
            guest.say(id=str(version), version=version, action="computer")
            return "update" in next(heard for heard in iter(guest.hear, None) if "id" in heard)

        with host.socket() as live:
            for wait in (True, False, True):
                live.say(robots_wait=wait)
                next(heard for heard in iter(live.hear, None) if heard == {})
                assert moves(version) is not wait
                version += not wait
        wait_for(lambda: moves(version))


def test_a_fault_halfway_through_a_move_is_answered_and_leaves_no_trace(server, monkeypatch):
    seat = server.table()
    before = seat.look()
    with seat.socket() as live, monkeypatch.context() as patch:
        patch.setattr(GameTable, "_moved", lambda *_: 1 / 0)
        live.say(id="a", version=0, action="roll")
        assert live.hear()["refused"]["code"] == "server_error"
    assert seat.look() == before
