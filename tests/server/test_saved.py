"""A device's lists and album, and whole tables to and from a backup."""

import json
import sqlite3
from contextlib import closing

from boopuff import table as tables
from boopuff.server import open_table
from tests.server import damage
from tests.server.servers import Device, Seat, Threaded, refused


def finish(seat):
    while not (table := seat.look())["over"]:
        seat.send("computer", table["version"]).raise_for_status()
    return table


def quick_table(server):
    return server.table("hubi", {"red": {"bot": "child"}, "green": {"bot": "child"}}, midnight=1)


def test_the_unfinished_game_is_found_behind_any_number_of_tables(tmp_path, monkeypatch):
    monkeypatch.setattr(damage, "TABLES", 600)
    monkeypatch.setattr(damage, "MOVES", 0)
    access = damage.fill(tmp_path)
    with closing(sqlite3.connect(tmp_path / "boopuff.sqlite3")) as db, db:
        db.execute("UPDATE versions SET summary = replace(summary, 'false', 'true') WHERE number > 2")
    with Threaded(tmp_path) as server:
        huff, _ = server.table("huff"), server.table("wolf")
        owner, holder = Device(server, server.folder.owner_key()), Device(server, "a wrong key")
        assert [table["id"] for table in owner.saved("unfinished")["tables"]] == [huff.id, access[1]["id"]]
        holder.tokens = {each["id"]: each["token"] for each in access}
        holder.tokens |= {access[1]["id"]: "a dead token", "gone": "token", huff.id: access[0]["token"]}
        assert [table["id"] for table in holder.saved("unfinished")["tables"]] == [access[0]["id"]]
        assert len(holder.saved("tables", offset=590)["tables"]) == 9
        assert Device(server).saved("tables") == {"tables": []}


def test_the_album_loads_no_table_and_an_old_database_gets_the_same_one(tmp_path, monkeypatch):
    with Threaded(tmp_path) as server:
        seat, other, device = quick_table(server), quick_table(server), Device(server)
        ends = [finish(seat)]
        finish(other)
        for _ in range(2):
            seat.send("play again")
            ends.append(finish(seat))
        seat.send("last game on")
    device.tokens = {seat.id: seat.token}
    with server, monkeypatch.context() as patch:
        patch.delattr(open_table, "_parsed")
        first, second = device.saved("album", limit=2), device.saved("album", limit=2, offset=2)
        assert seat.request("GET", "/album/1").json()["ending"] == first["pictures"][1]["ending"]
    pictures = first["pictures"] + second["pictures"]
    assert [each["ending"]["view"] for each in pictures] == [end["view"] for end in ends[::-1]]
    assert first["met"]["treat"] == sorted(end["decoration"]["treat"] for end in ends)
    assert (first["total"], first["unreadable"]) == (3, 0)

    with closing(sqlite3.connect(server.folder.database)) as db:
        db.executescript("DELETE FROM games; DELETE FROM indexed_tables")
        db.executescript("UPDATE tables SET setup = '{' WHERE number = 2")
    device.tokens[other.id] = other.token
    with server:
        assert device.saved("album", limit=2) == first | {"unreadable": 1}


def test_a_table_moves_to_another_server_whole_and_only_for_the_owner(tmp_path):
    tight = {"public_url": "https://games.example", "requests_at_once": 9, "requests_a_second": 0}
    with Threaded(tmp_path / "a") as old, Threaded(tmp_path / "b", saved_bytes_at_once=1, **tight) as new:
        seat, path = quick_table(old), "/api/backup/tables/"
        giver, taker = Device(old, old.folder.owner_key()), Device(new, new.folder.owner_key())
        path += seat.id
        early = giver.request("GET", path).json()
        finish(seat)
        copy = giver.request("GET", path).json()
        refused(Device(old, seat.token).request("GET", path), 403, "wrong_token")
        refused(Device(new).request("PUT", path, json=copy), 401, "no_token")
        cut = copy | {"entries": [{"id": "x"}]}
        refused(taker.request("PUT", path, json=cut), 422, "damaged_table")
        assert taker.request("PUT", path, json=early).status_code == 204
        for query in [""] * 10 + ["?version=1"]:
            refused(taker.request("PUT", path + query, json=copy), 409, "stale_version")
        assert taker.request("PUT", f"{path}?version=0", json=copy).status_code == 204
        assert taker.request("GET", path).json() == copy
        assert taker.saved("album") == giver.saved("album")
        assert Seat(new, {"id": seat.id, "token": taker.owner_key}).look()["view"] == seat.look()["view"]


def test_an_opened_record_of_a_finished_game_is_in_the_album(server):
    table = tables.create("hubi", {"midnight": 1}, {"red": {"bot": "child"}, "green": {"bot": "child"}})
    while not table.over:
        table.command(tables.HOST, str(table.version), table.version, "computer", 0)
    seat, device = (
        Seat(server, server.http.post("/api/records", content=json.dumps(table.record())).json()),
        Device(server),
    )
    device.tokens = {seat.id: seat.token}
    [picture] = device.saved("album")["pictures"]
    assert picture["ending"]["decoration"] == seat.look()["decoration"]
    seat.request("DELETE")
    assert device.saved("album")["total"] == 0
