"""`boopuff backup`, and restoring from it."""

import errno
import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from boopuff import BoopuffError
from boopuff.cli.backup import backup
from boopuff.server import backup as backing_up
from boopuff.server.data_folder import DataFolder
from tests.server.damage import MOVES, TABLES, fill, is_sound, zero
from tests.server.servers import Process, Seat, Threaded, bearer, refused


@pytest.fixture
def good(tmp_path):
    """A backup of the folder `data`."""
    fill(tmp_path / "data")
    DataFolder(tmp_path / "data").owner_key()
    backup(tmp_path / "games.backup", tmp_path / "data")
    return tmp_path / "games.backup"


def restored(file, folder):
    folder.mkdir()
    shutil.copy(file, folder / "boopuff.sqlite3")
    return folder


@pytest.mark.slow
def test_a_running_servers_backup_restores_its_games_tokens_key_and_invitations(tmp_path, capsys):
    file = tmp_path / "out" / "Spiele für #1.backup"
    file.parent.mkdir()
    with Threaded(tmp_path / "data") as server:
        host = server.table("hubi")
        guest, invitation = host.guest(), host.request("POST", "/invitation").json()
        before, key = host.send("help").json(), server.folder.owner_key()
        backup(file, server.folder.path)
        assert host.send("help").status_code == 200
    assert capsys.readouterr().out.startswith("Saved 1 table from ")
    assert [*file.parent.iterdir()] == [file]
    assert sys.platform == "win32" or file.stat().st_mode & 0o077 == 0
    with Process(restored(file, tmp_path / "new")) as again:
        host.server = guest.server = again
        assert host.look() == before
        assert guest.look()["host"] is False
        assert again.http.get("/api/tables", headers=bearer(key)).is_success
        assert again.http.post(f"{host.path}/devices", json=invitation).is_success
    # Or deleting owner.key would bring the old key back.
    assert key.encode() not in again.folder.database.read_bytes()


def test_the_kept_backup_of_format_1_restores_its_games_and_its_key(tmp_path):
    samples = Path(__file__).with_name("samples")
    ids = {access["id"] for access in json.loads((samples / "database-1.json").read_text())}
    with Threaded(restored(samples / "backup-1.sqlite3", tmp_path / "new")) as server:
        assert server.folder.owner_key() == "a-sample-key-that-opens-nothing-".ljust(43, "x")
        assert {table["id"] for table in server.saved()} == ids


@pytest.mark.parametrize("wrong", ["missing", "empty", "another server's", "begun afresh", "no database"])
def test_a_wrong_folder_leaves_the_last_backup_as_it_was(tmp_path, good, wrong):
    before, folder = good.read_bytes(), tmp_path / wrong
    if wrong != "missing":
        folder.mkdir()
    if wrong == "begun afresh":
        shutil.copy(tmp_path / "data" / "owner.key", folder)
    if wrong in ("another server's", "begun afresh"):
        with Threaded(folder):
            pass
    if wrong == "no database":
        (folder / "boopuff.sqlite3").write_text("Dear Grandma, " * 500)
    files = sorted(tmp_path.rglob("*"))
    with pytest.raises(BoopuffError, match="--data-dir"):
        backup(good, folder)
    assert good.read_bytes() == before
    assert sorted(tmp_path.rglob("*")) == files


def test_neither_a_newer_backup_nor_another_file_is_replaced(tmp_path, good):
    with closing(sqlite3.connect(good)) as db:
        db.execute("PRAGMA user_version = 99")
    (letter := tmp_path / "letter.txt").write_text("Dear Grandma, ")
    for file in (good, letter):
        before = file.read_bytes()
        with pytest.raises(BoopuffError, match="no backup that this boopuff can read"):
            backup(file, tmp_path / "data")
        assert file.read_bytes() == before


def test_a_database_that_has_lost_its_tokens_replaces_no_backup_that_has_them(tmp_path, good):
    zero(tmp_path / "data" / "boopuff.sqlite3", "devices", 0)
    with Threaded(tmp_path / "data"):
        pass
    with pytest.raises(BoopuffError, match="database is damaged"):
        backup(good, tmp_path / "data")


def test_the_same_folders_backup_is_replaced(tmp_path, good):
    with Threaded(tmp_path / "data") as server:
        server.table()
    backup(good, server.folder.path)
    with Threaded(restored(good, tmp_path / "new")) as again:
        assert len(again.saved()) == TABLES + 1


def test_a_failure_halfway_leaves_the_last_backup_as_it_was(tmp_path, good, monkeypatch):
    def half(_, draft):
        draft.write_bytes(b"SQLite format 3")
        raise OSError(errno.ENOSPC, "No space left on device")

    before = good.read_bytes()
    monkeypatch.setattr(backing_up, "copy_pages", half)
    with pytest.raises(BoopuffError, match="disk may be full"):
        backup(good, tmp_path / "data")
    assert good.read_bytes() == before
    assert sorted(file.name for file in tmp_path.iterdir()) == ["data", good.name]


@pytest.mark.parametrize(
    ("name", "words"),
    [("data/boopuff.sqlite3", "own files"), ("data", "is a folder"), ("no/such", "no folder")],
)
def test_a_file_that_cannot_be_a_backup_is_refused(tmp_path, good, name, words):
    with pytest.raises(BoopuffError, match=words):
        backup(tmp_path / name, tmp_path / "data")


@pytest.mark.parametrize("mended", [False, True])
def test_a_damaged_database_gives_its_sound_tables_and_never_replaces_a_whole_backup(
    tmp_path, capsys, mended
):
    data, whole, rest = tmp_path / "data", tmp_path / "whole", tmp_path / "rest"
    access = fill(data)
    backup(whole, data)
    before = whole.read_bytes()
    zero(data / "boopuff.sqlite3", "versions", -1)
    if mended:
        with Threaded(data):
            pass
    with pytest.raises(BoopuffError, match="database is damaged"):
        backup(whole, data)
    assert whole.read_bytes() == before
    backup(rest, data)
    assert "could not be read" in capsys.readouterr().err
    assert is_sound(rest)
    with Threaded(restored(rest, tmp_path / "new")) as again:
        assert {Seat(again, each).look()["version"] for each in access[:-4]} == {MOVES}
        refused(Seat(again, access[-1]).request("GET"), 503, "damaged_table")
