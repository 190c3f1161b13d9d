"""`boopuff prune` and `--keep-days`. The tables of `fill` were last played in 1970."""

import io
import sqlite3
from contextlib import closing

import pytest

from boopuff import BoopuffError, cli
from boopuff.cli.prune import prune
from boopuff.server import lobby
from tests.server.damage import TABLES, fill
from tests.server.servers import Device, Process, Seat, Threaded, bearer, refused, wait_for


def test_a_stopped_server_loses_the_old_tables_and_only_when_told(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(lobby, "_PRUNED_AT_ONCE", 25)
    access = fill(tmp_path)
    with Threaded(tmp_path) as server:
        played, looked_at = (Seat(server, each) for each in access[:2])
        played.send("help").raise_for_status()
        looked_at.look()
    prune(30, True, tmp_path)
    assert capsys.readouterr().out.startswith(
        f"Would delete {TABLES - 1} tables from {tmp_path}, and keep 1.\n"
    )
    with server:
        assert len(server.saved()) == TABLES
    prune(30, False, tmp_path)
    assert capsys.readouterr().out.startswith(f"Deleted {TABLES - 1} tables from {tmp_path}, and kept 1.\n")
    with server:
        assert [table["id"] for table in server.saved()] == [played.id]
        for name in ("devices", "versions"):
            assert server.store._reader.execute(f"SELECT DISTINCT number FROM {name}").fetchall() == [(1,)]


@pytest.mark.parametrize(
    ("terminal", "typed", "yes", "goes"),
    [
        (True, "\n", False, False),
        (True, "y\n", False, True),
        (True, "", True, True),
        (False, "", False, True),
    ],
)
def test_a_terminal_is_told_what_would_go_and_asked(
    tmp_path, capsys, monkeypatch, terminal, typed, yes, goes
):
    with Threaded(tmp_path) as server:
        seat, device = server.table("hubi", midnight=1), Device(server)
        assert [*seat.play(500)][-1].json()["over"]
        for id in ("old", "older", "new"):
            device.put(id, {})
    with closing(sqlite3.connect(server.folder.database)) as db:
        db.executescript(
            "UPDATE versions SET played_at = 1; UPDATE items SET changed_at = 1 WHERE id != 'new'"
        )
    monkeypatch.setattr("sys.stdin", keyboard := io.StringIO(typed))
    keyboard.isatty = lambda: terminal
    prune(30, False, tmp_path, yes)
    said = capsys.readouterr().out
    assert ("1 album picture and 2 houses would go too.\nDelete them for good?" in said) == bool(typed)
    with server:
        assert (len(server.saved()), len(device.items())) == ((0, 1) if goes else (1, 3))


def test_a_running_server_prunes_itself_and_tells_its_pages(tmp_path, capsys):
    access = fill(tmp_path)
    with Process(tmp_path) as server:
        old, new = Seat(server, access[0]), server.table()
        refused(
            server.http.post("/api/prune", json={"older_than": 0}, headers=bearer(new.token)),
            403,
            "wrong_token",
        )
        with old.socket() as live:
            prune(0.5, False, tmp_path)
            assert live.hear()["refused"]["code"] == "unknown_table"
        assert capsys.readouterr().out.startswith(f"Deleted {TABLES} tables")
        refused(old.send("help", 0), 404, "unknown_table")
        assert new.send("roll").status_code == 200
        assert (tmp_path / "server.json").exists()


def test_a_full_server_that_keeps_tables_for_some_days_makes_room(tmp_path):
    fill(tmp_path)
    with Threaded(tmp_path, saved_tables=TABLES) as server:
        answer = server.http.post("/api/tables", json={"game": "huff"})
        refused(answer, 503, "too_many_tables")
        assert "boopuff prune" in answer.json()["message"]
    with Threaded(tmp_path, keep_days=30, saved_tables=TABLES) as server:
        wait_for(lambda: server.store.count == 0)
        assert server.table().look()["version"] == 0


def test_a_wrong_folder_is_refused_and_not_made(tmp_path):
    with pytest.raises(BoopuffError, match="no saved games"):
        prune(30, False, tmp_path / "typo")
    assert not (tmp_path / "typo").exists()


@pytest.mark.parametrize(
    "arguments",
    [
        "prune",
        "prune --older-than -1",
        "prune --older-than nan",
        "prune --older-than 3w",
        "serve --keep-days 0",
    ],
)
def test_bad_days_delete_nothing(tmp_path, arguments):
    fill(tmp_path)
    before = (tmp_path / "boopuff.sqlite3").read_bytes()
    with pytest.raises(SystemExit, match="2"):
        cli.main([*arguments.split(), "--data-dir", str(tmp_path)])
    assert (tmp_path / "boopuff.sqlite3").read_bytes() == before
