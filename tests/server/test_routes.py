"""The routes that programs are written against."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import boopuff
from boopuff import table as tables
from boopuff.table.game import GameTable
from tests.server.servers import PATIENCE, Seat, bearer, refused


@pytest.mark.parametrize("game", ["hubi", "huff"])
def test_a_table_plays_the_librarys_game_and_its_record_opens_again(server, game):
    seat, twin = server.table(game, seed=7, quick=True), boopuff.new_game(game, seed=7, quick=True)
    refused(seat.request("GET", "/record"), 403, "not_over")
    version, table, rng = 0, seat.look(), Random(1)
    while not twin.over:
        assert (table["version"], table["to_move"]) == (version, twin.to_move)
        assert (table["legal_actions"], table["view"]) == (twin.legal_actions(), twin.view())
        action = rng.choice(twin.legal_actions())
        twin.play(action)
        table, version = seat.send(action, version).json(), version + 1
    record = seat.request("GET", "/record")
    assert record.json() == twin.record() | ({"decoration": table["decoration"]} if game == "hubi" else {})
    opened = server.http.post("/api/records", content=record.text.encode("utf-16"))
    assert opened.status_code == 201
    assert Seat(server, opened.json()).look()["view"] == twin.view()
    assert seat.send("play again").json()["over"] is False
    refused(seat.request("GET", "/record"), 403, "not_over")


def test_every_finished_game_stays_downloadable_and_the_present_one_gives_only_its_events(server):
    seat, finished = server.table("huff", seed=7, quick=True), []
    for _ in range(2):
        assert seat.request("GET", "/records").json() == {"records": finished}
        *_, last = seat.play(5_000)
        finished.append(seat.request("GET", "/record").json())
        events = [event.to_json() for event in boopuff.load(finished[-1]).events]
        assert seat.request("GET", "/events").json() == {"events": events}
        seat.send("play again", last.json()["version"])
    assert seat.guest().request("GET", "/records").json() == {"records": finished}
    assert [event["type"] for event in seat.request("GET", "/events").json()["events"]] == ["turn"]


def test_a_record_opens_with_its_robots(server):
    record = boopuff.new_game("hubi").record()
    opened = server.http.post("/api/records", json=record, params={"seats": '{"green": {"bot": "buddy"}}'})
    assert Seat(server, opened.json()).look()["seats"]["green"]["bot"] == "buddy"
    refused(server.http.post("/api/records", json=record, params={"seats": "green"}), 422, "bad_request")


def test_a_set_up_resolves_to_the_game_that_it_would_begin_or_to_its_refusal(server):
    resolved = server.http.post("/api/games/huff/resolve", json={"options": {"quick": True}}).json()
    assert resolved["options"] == server.table("huff", quick=True).look()["view"]["options"]
    wrong = {"options": {"level": 4}}
    refusal = server.http.post("/api/games/hubi/resolve", json=wrong).json()
    assert refusal == server.http.post("/api/tables", json={"game": "hubi"} | wrong).json()
    assert (refusal["code"], refusal["key"], refusal["values"]["most"]) == ("bad_option", "not_whole", 3)
    refused(server.http.post("/api/games/chess/resolve", json={}), 422, "unknown_game")
    refused(server.http.post("/api/games/hubi/query/weather", json={}), 422, "unknown_question")


@pytest.mark.parametrize(
    ("tail", "body", "status", "code"),
    [
        ("/questions", {}, 422, "bad_command"),
        ("/questions", {"question": 7}, 422, "bad_command"),
        ("/questions", {"question": "x" * 101}, 422, "bad_command"),
        ("/questions", [], 422, "bad_request"),
        ("/devices", {}, 403, "wrong_invitation"),
        ("/devices", {"invitation": 7}, 403, "wrong_invitation"),
        ("/devices", {"invitation": "\ud800"}, 403, "wrong_invitation"),
    ],
)
def test_a_body_of_the_wrong_shape_is_refused_with_its_released_code(server, tail, body, status, code):
    refused(server.table().request("POST", tail, content=json.dumps(body)), status, code)


def test_a_command_applies_once(server):
    seat = server.table("hubi")
    first = seat.send("help", 0, "a")
    assert seat.send(" HELP ", 0, "a").content == first.content
    assert seat.send("help", 99, "a").json()["version"] == 1
    refused(seat.send("village", 1, "a"), 409, "id_reused")
    refused(seat.send("help", 0, "b"), 409, "stale_version")
    refused(seat.send("hlep", 1, "b"), 422, "unknown_action")
    assert seat.send("help", 1, "b").json()["version"] == 2


def test_of_a_double_tap_only_one_counts(server):
    seat = server.table()
    with ThreadPoolExecutor(8) as pool:
        statuses = sorted(pool.map(lambda _: seat.send("roll", 0).status_code, range(8)))
    assert statuses == [200] + [409] * 7


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"", "bad_request"),
        (b"[]", "bad_request"),
        (b'{"game": "hubi"', "bad_request"),
        (b"[" * 100_000, "bad_request"),
        (b"\x89PNG\0\0", "not_text"),
        (b"{}", "unknown_game"),
        (b'{"game": "hubi", "level": 3}', "bad_request"),
        (b'{"game": 7}', "unknown_game"),
        (b'{"game": "huff", "seats": []}', "bad_option"),
        (b'{"game": "huff", "options": {"\\ud800": 1}}', "unknown_option"),
        (b'{"game": "\\ud800"}', "unknown_game"),
        (b'{"game": "hubi", "options": []}', "bad_option"),
        (b'{"game": "hubi", "options": {"level": 4}}', "bad_option"),
        (b'{"game": "huff", "options": {"wood_chance": NaN}}', "bad_option"),
        (b'{"game": "huff", "seats": {"red": {"bot": "genius"}}}', "unknown_bot"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_new_table_is_refused(server, body, code):
    refused(server.http.post("/api/tables", content=body), 422, code)


def test_numbers_beyond_64_bits_are_kept_whole(server):
    seat = server.table("hubi", seed=2**200)
    assert seat.send("help").status_code == 200
    refused(seat.send("help", 2**200), 409, "stale_version")


def test_bad_records_are_refused_by_name(server):
    record = boopuff.new_game("huff").record()
    refused(server.http.post("/api/records", json=record | {"format": 99}), 422, "newer_format")
    refused(server.http.post("/api/records", json=record | {"steps": ["fly"]}), 422, "bad_record")


@pytest.mark.parametrize(
    "route",
    [
        "GET ",
        "DELETE ",
        "POST /moves",
        "POST /questions",
        "GET /record",
        "GET /records",
        "GET /events",
        "GET /summary",
        "GET /invitation",
        "POST /invitation",
        "GET /devices",
        "DELETE /devices",
        "DELETE /devices/me",
    ],
)
def test_each_route_of_a_table_takes_its_token(server, route):
    seat, other, (method, tail) = server.table(), server.table(), route.split(" ")
    refused(server.http.request(method, seat.path + tail), 401, "no_token")
    refused(server.http.request(method, f"{seat.path}{tail}?token={seat.token}"), 401, "no_token")
    refused(server.http.request(method, seat.path + tail, headers=bearer(other.token)), 403, "wrong_token")
    refused(server.http.request(method, f"/api/tables/x{tail}", headers=bearer("x")), 404, "unknown_table")


def test_only_the_owners_key_lists_tables_and_it_is_host_of_each(server):
    old, new = server.table("hubi"), server.table("wolf")
    refused(server.http.get("/api/tables"), 401, "no_token")
    refused(server.http.get("/api/tables", headers=bearer(old.token)), 403, "wrong_token")
    assert [table["id"] for table in server.saved()[:2]] == [new.id, old.id]
    assert Seat(server, {"id": old.id, "token": server.folder.owner_key()}).send("help").json()["host"]
    newest = server.saved()[0]
    assert newest == old.request("GET", "/summary").json()
    assert (newest["kind"], newest["players"], newest["turn"]) == ("hubi", ["red", "green"], 2)


def test_a_guest_watches_claims_and_is_freed(server):
    host = server.table("hubi")
    guest, other = host.guest(), host.guest()
    assert guest.look()["host"] is False
    refused(guest.send("help"), 403, "not_allowed")
    assert guest.send("claim red").json()["seats"]["red"]["mine"]
    refused(other.send("claim red"), 409, "seat_taken")
    refused(host.send("help"), 403, "not_allowed")
    assert guest.send("help").status_code == 200
    refused(guest.send("take back"), 403, "not_allowed")
    assert host.send("free red").json()["seats"]["red"]["mine"]


def test_an_invitation_opens_only_its_own_table_and_is_no_token(server):
    seat, other = server.table(), server.table()
    invited = seat.request("GET", "/invitation").json()
    assert (invited["url"], invited["qr"]) == (None, None)
    refused(server.http.post(f"{other.path}/devices", json=invited), 403, "wrong_invitation")
    refused(server.http.get(seat.path, headers=bearer(invited["invitation"])), 403, "wrong_token")


def test_only_the_host_deletes_a_table(server):
    host = server.table()
    guest = host.guest()
    refused(guest.request("DELETE"), 403, "not_allowed")
    with guest.socket() as live:
        assert host.request("DELETE").status_code == 204
        assert live.hear()["refused"]["code"] == "unknown_table"
    refused(host.request("GET"), 404, "unknown_table")
    assert host.id not in json.dumps(server.saved())


def test_bots_move_and_hints_change_nothing(server):
    seat = server.table("hubi", seats={"red": {"bot": "child"}})
    refused(seat.send("help"), 403, "not_allowed")
    table = seat.send("computer").json()
    hint = seat.request("POST", "/questions", json={"question": "hint"}).json()
    assert hint["action"] in table["legal_actions"]
    assert seat.look() == table


@pytest.mark.parametrize("slow", ["bot", "hint", "record"])
def test_slow_work_does_not_hold_up_other_tables(server, monkeypatch, slow):
    seat, other = server.table("hubi", seats={"red": {"bot": "child"}}), server.table()
    owner, name, start = {
        "bot": (GameTable, "_computer_chooses", lambda: seat.send("computer", 0)),
        "hint": (GameTable, "_answer", lambda: seat.request("POST", "/questions", json={"question": "hint"})),
        "record": (tables, "from_record", lambda: server.http.post("/api/records", json=record)),
    }[slow]
    record, work = boopuff.new_game("huff").record(), getattr(owner, name)
    begun, may_end = threading.Event(), threading.Event()

    def held(*arguments):
        begun.set()
        assert may_end.wait(PATIENCE / 2)
        return work(*arguments)

    monkeypatch.setattr(owner, name, held)
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(start)
        assert begun.wait(PATIENCE)
        assert other.send("roll").status_code == 200
        may_end.set()
        assert answer.result().is_success


def test_the_frameworks_own_errors_have_our_shape(server):
    refused(server.http.get("/api/nothing"), 404, "not_found")
    refused(server.http.get("/nothing.js"), 404, "not_found")
    owner = bearer(server.folder.owner_key())
    refused(server.http.get("/api/tables?limit=0", headers=owner), 422, "bad_request")
    response = server.http.put("/api/tables")
    refused(response, 405, "wrong_method")
    assert response.headers["allow"] == "GET, POST"
