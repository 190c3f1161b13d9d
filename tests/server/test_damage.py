"""A database with a zeroed page, and a disk that refuses for other reasons than being full."""

import errno
import os
import sqlite3

import pytest

from boopuff import BoopuffError, speech
from boopuff.cli import serve as cli
from boopuff.server import refusals, salvage
from boopuff.speech.catalogues import source
from tests.server.damage import MOVES, TABLES, fill, is_sound, zero
from tests.server.servers import Seat, Threaded, refused


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "which", "most_lost"),
    [("versions", 3, 4), ("versions", -1, 4), ("tables", 1, 9), ("tables", -1, 9)],
)
def test_the_sound_tables_stay_listed_and_play_on_and_the_others_can_be_deleted(
    tmp_path, name, which, most_lost
):
    access = fill(tmp_path)
    zero(tmp_path / "boopuff.sqlite3", name, which)
    with Threaded(tmp_path) as server:
        listed, seats = {table["id"] for table in server.saved()}, [Seat(server, each) for each in access]
        answers = [seat.send("help", MOVES) for seat in seats]
        lost = [seat for seat, answer in zip(seats, answers, strict=True) if not answer.is_success]
        assert 1 <= len(lost) <= most_lost
        assert listed >= {seat.id for seat in seats if seat not in lost}
        for seat in lost:
            refused(seat.request("GET"), 503, "damaged_table")
            assert seat.request("DELETE").status_code == 204
        assert server.table().send("roll").status_code == 200
        assert len(server.saved()) == TABLES - len(lost) + 1
    assert is_sound(server.folder.database)
    (kept,) = tmp_path.glob("damaged-*.sqlite3")
    assert bytes(4096) in kept.read_bytes()


def test_a_damaged_index_loses_no_table(tmp_path):
    access = fill(tmp_path)
    zero(tmp_path / "boopuff.sqlite3", "sqlite_autoindex_tables_1", 0)
    with Threaded(tmp_path) as server:
        assert {Seat(server, each).look()["version"] for each in access} == {MOVES}


def test_lost_tokens_are_reported_and_a_revoked_invitation_stays_revoked(tmp_path, caplog):
    with Threaded(tmp_path) as server:
        host = server.table()
        revoked = host.request("GET", "/invitation").json()
        host.request("POST", "/invitation")
    zero(server.folder.database, "devices", 0)
    with Threaded(tmp_path) as server:
        refused(server.http.post(f"{host.path}/devices", json=revoked), 403, "wrong_invitation")
        assert Seat(server, {"id": host.id, "token": server.folder.owner_key()}).send("roll").is_success
    assert "open only by the owner's link: 1." in caplog.text


def test_a_table_in_memory_takes_no_move_once_its_past_is_lost(tmp_path):
    access = fill(tmp_path)
    with Threaded(tmp_path) as server:
        seat = Seat(server, access[-1])
        assert seat.look()["version"] == MOVES
        zero(server.folder.database, "versions", -1)
        server.store.writer._db.execute("PRAGMA shrink_memory")
        refused(seat.send("help", MOVES), 503, "damaged_table")
        refused(seat.request("GET"), 503, "damaged_table")


def test_damage_that_cannot_be_mended_is_not_blamed_on_a_full_disk(tmp_path, monkeypatch):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    access = fill(tmp_path)
    monkeypatch.setattr(salvage, "salvage", no_room)
    with Threaded(tmp_path) as server:
        zero(server.folder.database, "versions", -1)
        answer = server.http.post("/api/tables", json={"game": "huff"})
        refused(answer, 503, "cannot_save")
        assert "database is damaged" in answer.json()["message"]
        assert "full" not in answer.text
        assert Seat(server, access[0]).send("help").status_code == 200
    assert {file.name for file in tmp_path.iterdir()} == {"boopuff.sqlite3", "owner.key"}


def test_a_read_only_database_is_named_in_each_language(tmp_path):
    with Threaded(tmp_path) as server:
        seat = server.table()
        server.store.writer._db.execute("PRAGMA query_only = ON")
        answer = seat.send("roll")
    refused(answer, 503, "cannot_save")
    assert "read-only" in answer.json()["message"]
    assert "full" not in answer.text
    error = BoopuffError(
        **{k: v for k, v in answer.json().items() if k != "values"}, **answer.json()["values"]
    )
    assert "schreibgeschützt" in speech.explain(error, "de")


@pytest.mark.skipif(not hasattr(os, "seteuid"), reason="Windows has no such permissions.")
def test_a_read_only_folder_is_named_at_the_start(tmp_path, monkeypatch):
    # A relative path needs no right to the folders above, and root may write anywhere.
    (tmp_path / "data").mkdir(0o555)
    tmp_path.chmod(0o755)
    monkeypatch.chdir(tmp_path)
    user = os.geteuid()
    from boopuff.server import run  # noqa: F401 (the other user may not be able to read it)

    os.seteuid(user or 65_534)
    try:
        with pytest.raises(BoopuffError, match="read-only") as refusal:
            cli.serve(0, type(tmp_path)("data"))
    finally:
        os.seteuid(user)
    assert "room" not in refusal.value.message


@pytest.mark.parametrize("language", speech.LANGUAGES)
def test_each_cause_is_written_in_the_language(language):
    assert {f"cause.{cause}" for cause in refusals._DISK_ADVICE} <= source(language)["labels"].keys()
    assert refusals.cause_of(sqlite3.Error()) == "unknown_cause"
