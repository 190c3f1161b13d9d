"""Nothing is lost, and nothing unsaved is seen."""

import json
import shutil
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from boopuff import BoopuffError
from boopuff import table as tables
from boopuff.server import database
from boopuff.server.json_text import dump
from boopuff.server.memory import memory_of
from boopuff.server.store import Store
from tests.server.servers import PATIENCE, Device, Process, Seat, Threaded, refused, wait_for

SAMPLES = Path(__file__).parent / "samples"


def sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def files(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_every_kind_of_table_goes_on_after_a_restart(tmp_path):
    with Threaded(tmp_path) as server:
        seats = [server.table(kind, seed=3) for kind in ("hubi", "huff", "compass", "wolf")]
        for seat in seats:
            assert [*seat.play(12)]
        seats.append(seats[0].guest())
        answered = seats[-1].send("claim red", id="mine").json()
        before = [seat.look()["view"] for seat in seats]
        assert server.store.writer._db.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert server.store.writer._db.execute("PRAGMA synchronous").fetchone() == (2,)
    with server:
        assert [seat.look()["view"] for seat in seats] == before
        assert seats[-1].send("claim red", 12, "mine").json() == answered


@pytest.mark.parametrize("format", range(1, len(database.MIGRATIONS) + 1))
def test_a_database_of_each_format_opens(tmp_path, format):
    shutil.copy(SAMPLES / f"database-{format}.sqlite3", tmp_path / "boopuff.sqlite3")
    expected = json.loads((SAMPLES / f"database-{format}.json").read_text())
    with Threaded(tmp_path) as server:
        assert {table["id"] for table in server.saved()} == {access["id"] for access in expected}
        for access in expected:
            seat = Seat(server, access)
            table = seat.look()
            assert {key: table[key] for key in access["table"]} == access["table"]
            assert seat.send(access["next"]).status_code == 200
        owner = Device(server, server.folder.owner_key())
        assert owner.saved("album")["unreadable"] == 0
        assert [item["id"] for item in owner.items()] == ["k1x9a2"] * (format > 1)


def test_a_migration_is_whole_or_not_at_all(tmp_path, monkeypatch):
    path, released = Path(shutil.copy(SAMPLES / "database-1.sqlite3", tmp_path)), database.MIGRATIONS
    add = "ALTER TABLE tables ADD COLUMN later"
    monkeypatch.setattr(database, "MIGRATIONS", (*released, f"{add}; SELECT nonsense"))
    with pytest.raises(BoopuffError):
        Store(path)
    monkeypatch.setattr(database, "MIGRATIONS", (*released, add))
    for _ in range(2):
        with closing(Store(path)) as store:
            assert store._reader.execute("SELECT count(*), max(later) FROM tables").fetchone() == (4, None)


def _another_programs(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("harm", "code"),
    [
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer_format"),
        (lambda path: path.write_bytes(b"Dear Grandma, " * 500), "unreadable_database"),
        (lambda path: path.write_bytes(path.read_bytes()[:6000]), "unreadable_database"),
        (lambda path: sql(path, "DROP TABLE versions"), "unreadable_database"),
        (_another_programs, "unreadable_database"),
    ],
    ids=["newer", "text", "cut short", "incomplete", "another program's"],
)
def test_a_database_that_cannot_be_read_is_refused_untouched(tmp_path, harm, code):
    path = Path(shutil.copy(SAMPLES / "database-1.sqlite3", tmp_path))
    harm(path)
    before = files(tmp_path)
    with pytest.raises(BoopuffError, match="left untouched") as refusal:
        Store(path)
    assert refusal.value.code == code
    assert files(tmp_path) == before


def test_damaged_tables_do_not_harm_the_others(tmp_path):
    harms = [
        "UPDATE tables SET setup = '{' WHERE number = 1",
        "UPDATE tables SET setup = '[]' WHERE number = 2",
        "DELETE FROM versions WHERE number = 3 AND version = 2",
        "UPDATE versions SET entry = replace(entry, 'help', 'fly') WHERE number = 4",
        "UPDATE versions SET entry = CAST(x'ff' AS TEXT), summary = CAST(x'ff' AS TEXT) WHERE number = 5",
    ]
    with Threaded(tmp_path) as server:
        *harmed, newer, sound = seats = [server.table("hubi") for _ in range(len(harms) + 2)]
        for seat in seats:
            for _ in range(3):
                seat.send("help")
    sql(server.folder.database, ";".join(harms))
    sql(server.folder.database, """UPDATE tables SET setup = '{"format": 99}' WHERE number = 6""")
    with server:
        refused(newer.request("GET"), 503, "newer_format")
        assert sound.send("help").json()["version"] == 4
        assert server.saved()[0]["id"] == sound.id
        for seat in harmed:
            refused(seat.request("GET"), 503, "damaged_table")
            assert seat.request("DELETE").status_code == 204


def test_nobody_is_told_before_the_disk_has_it_and_waiting_moves_share_a_commit(tmp_path, monkeypatch):
    with Threaded(tmp_path) as server, ThreadPoolExecutor(10) as pool:
        first, *others = (server.table() for _ in range(6))
        commit, may_commit, sizes = server.store.writer._commit, threading.Event(), []

        def held(batch):
            sizes.append(len(batch))
            assert may_commit.wait(PATIENCE)
            return commit(batch)

        with first.socket() as live:
            monkeypatch.setattr(server.store.writer, "_commit", held)
            answers = [pool.submit(first.send, "roll", 0)]
            wait_for(lambda: sizes)
            answers.append(pool.submit(first.request, "GET"))
            answers += [pool.submit(seat.send, "roll", 0) for seat in others]
            wait_for(lambda: len(server.store.writer._waiting) == len(others))
            live.say()
            assert live.hear() == {}
            assert not any(answer.done() for answer in answers)
            may_commit.set()
            assert live.hear()["update"]["version"] == 1
        assert [answer.result().json()["version"] for answer in answers] == [1] * 7
        assert sizes == [1, len(others)]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process's files.")
@pytest.mark.slow
def test_a_full_disk_refuses_the_move_and_play_goes_on_once_there_is_room(tmp_path):
    import resource

    with Process(tmp_path) as server:
        seat, room = server.table(seed=1), resource.getrlimit(resource.RLIMIT_FSIZE)
        before = seat.send("claim red").json()
        with seat.socket() as live:
            full = (tmp_path / "boopuff.sqlite3-wal").stat().st_size
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (full, room[1]))
            refused(seat.send("roll", 1, "a"), 503, "cannot_save")
            refused(server.http.post("/api/tables", json={"game": "huff"}), 503, "cannot_save")
            live.say(id="a", version=1, action="roll")
            assert "disk may be full" in live.hear()["refused"]["message"]
            assert seat.look() == before
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
            after = seat.send("roll", 1, "a").json()
            assert live.hear() == {"update": after}
    assert server.output.count("disk may be full") == 1
    assert "Traceback" not in server.output
    with Threaded(tmp_path) as seat.server:
        assert seat.look() == after
        assert len(seat.server.saved()) == 1


def test_idle_tables_leave_memory_and_come_back(tmp_path):
    with Threaded(tmp_path, idle_seconds=0.1) as server:
        watched, left = server.table(), server.table()
        before = left.send("roll").json()
        with watched.socket() as live:
            wait_for(lambda: [*server.lobby._open] == [watched.id])
            wait_for(lambda: server.lobby._open[watched.id]._table is None)
            assert left.look() == before
            assert watched.send("roll").json() == live.hear()["update"]


def test_only_so_many_tables_stay_in_memory(tmp_path):
    one = memory_of(len(dump(tables.create("hubi", {"seed": 1}).setup)), 2)
    with Threaded(tmp_path, loaded_bytes=round(2.5 * one)) as server:
        seats = [server.table("hubi", seed=1) for _ in range(5)]
        for version in (1, 2):
            assert [seat.send("help").json()["version"] for seat in seats] == [version] * 5
        wait_for(lambda: len(server.lobby._open) == 2)
