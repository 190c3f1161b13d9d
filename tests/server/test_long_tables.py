"""Long tables and slow uploads hold up nobody else. benchmarks/server/stalls.py has the milliseconds."""

import asyncio
import json
import socket
import sys
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from random import Random
from unittest.mock import Mock

import pytest

import boopuff
from boopuff import table as tables
from boopuff.core.parsing.files import parse_json
from boopuff.core.spec.registry import kinds
from boopuff.games.hubi import reveal
from boopuff.games.hubi.rules.knowledge import Knowledge
from boopuff.server import memory
from boopuff.server.json_text import dump
from boopuff.server.memory import memory_of
from boopuff.server.open_table import warm_up
from boopuff.table.game import GameTable
from tests.server.servers import PATIENCE, Seat, Threaded, refused, wait_for


def long_record(helps):
    game = boopuff.new_game("hubi", seed=1)
    for _ in range(helps):
        game.play("help")
    return dump(game.record())


def from_address(address):
    return {"X-Forwarded-For": address}


def upload(server, record, address="192.0.2.1"):
    return server.http.post("/api/records", content=record, headers=from_address(address))


def stalled_upload(server, address, sent):
    raw = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
    head = f"POST /api/records HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: {address}\r\n"
    raw.sendall(f"{head}Content-Length: {sent + 1}\r\n\r\n".encode() + b" " * sent)
    return raw


def test_the_event_loop_never_goes_through_a_long_history(tmp_path, monkeypatch):
    on_the_loop, after = [], Knowledge.after

    def counted(knowledge, event):
        with suppress(RuntimeError):
            on_the_loop.append(asyncio.get_running_loop())
        return after(knowledge, event)

    def use(seat):
        with seat.socket():
            assert seat.send("help").status_code == 200
        assert seat.request("POST", "/questions", json={"question": "hint"}).is_success
        assert len(seat.request("GET", "/events").json()["events"]) > 2_000

    record = long_record(1_000)
    monkeypatch.setattr(Knowledge, "after", counted)
    with Threaded(tmp_path) as server:
        use(seat := Seat(server, upload(server, record).json()))
    with server:
        use(seat)
    assert 0 < len(on_the_loop) < 100


def test_the_end_of_a_long_game_is_worked_out_once_for_all_pages_and_commands(server, monkeypatch):
    monkeypatch.setattr(reveal, "trail", trail := Mock(wraps=reveal.trail))
    host = server.table("hubi", {"red": {"bot": "expert"}, "green": {"bot": "expert"}}, seed=1, quick=True)
    with host.guest().socket(max_queue=None):
        while not (end := host.send("computer").json())["over"]:
            assert end["reveal"] is None
        assert host.send("seat red human").json()["reveal"] == host.look()["reveal"] == end["reveal"]
    assert trail.call_count == 1
    assert host.send("play again").json()["reveal"] is None


def test_long_tables_queue_for_one_thread_and_short_ones_pass_them(tmp_path, monkeypatch):
    answer, may_end, working = GameTable._answer, threading.Event(), []

    def held(table, question):
        if table.id != short.id:
            working.append(table)
            assert may_end.wait(PATIENCE / 2)
        return answer(table, question)

    def hint(seat):
        return seat.request("POST", "/questions", json={"question": "hint"}).status_code

    monkeypatch.setattr(memory, "_LONG_BYTES", memory_of(3_000, 0))
    monkeypatch.setattr(GameTable, "_answer", held)
    with Threaded(tmp_path) as server, ThreadPoolExecutor(3) as pool:
        record, short = long_record(500), server.table()
        long = [Seat(server, upload(server, record).json()) for _ in range(3)]
        hints = pool.map(hint, long)
        wait_for(lambda: working and all(server.lobby._open[seat.id]._lock.locked() for seat in long))
        assert (hint(short), len(working)) == (200, 1)
        may_end.set()
        assert [*hints] == [200] * 3


def test_long_tables_share_a_budget_of_memory_even_while_they_are_watched(tmp_path):
    record = long_record(1_000)
    with (
        Threaded(tmp_path, loaded_bytes=round(2.5 * memory_of(len(record), 0))) as server,
        ExitStack() as stack,
    ):
        seats = [Seat(server, upload(server, record).json()) for _ in range(5)]
        pages = [stack.enter_context(seat.socket()) for seat in seats]
        assert [server.lobby._open[seat.id]._table is not None for seat in seats] == [False] * 3 + [True] * 2
        assert seats[0].send("help").json() == pages[0].hear()["update"]


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        *((kind, {}) for kind in (*kinds(), "record")),
        ("hubi", {"midnight": 1}),
        ("huff", {"head_start": "red:4", "board": ["start", "wood", "brick"] * 3 + ["straw", "wood"] * 490}),
    ],
)
def test_a_table_takes_no_more_memory_than_is_reckoned(kind, options):
    def played(commands):
        if kind == "record":
            return warm_up(tables.from_record(record))
        rng, table = Random(0), tables.create(kind, {"seed": 1, **options})
        while table.version < commands:
            action = rng.choice(table.legal_actions() or ["play again"])
            table.command(tables.HOST, rng.randbytes(12).hex(), table.version, action, 0)
        return warm_up(table)

    record = long_record(3_000)
    played(300)  # what all tables share is made once
    tracemalloc.start()
    try:
        table = played(1_000)
        held = tracemalloc.get_traced_memory()[0]
        reckoned = memory_of(len(dump(table.setup)), table.version, table.earlier_games)
        del table
        taken = held - tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert reckoned / 8 < taken < reckoned


def test_other_threads_run_while_a_long_record_is_parsed():
    """A thread can only be interrupted between two calls of Python's own."""
    calls, notes = [], {str(number): number for number in range(20_000)}
    text = json.dumps(json.loads(long_record(5)) | {"notes": notes})
    sys.setprofile(lambda frame, *_: calls.append(frame.f_globals["__name__"]))
    try:
        parsed = parse_json(text, "record", "bad_record", "")
    finally:
        sys.setprofile(None)
    assert parsed["notes"] == notes
    assert calls.count("json.scanner") > len(notes)


def test_uploads_that_stall_keep_nobody_from_opening_a_game(tmp_path):
    with (
        Threaded(tmp_path, large_record_bytes=2_000, large_records_at_once=2) as server,
        ExitStack() as stack,
    ):
        small, large = long_record(5), long_record(5).ljust(3_000)
        for sent in (1, 1, 1, 1, 2_500, 2_500):
            stack.enter_context(stalled_upload(server, "192.0.2.1", sent))
        uploading = server.lobby.allowances.uploading
        wait_for(lambda: uploading)
        refused(upload(server, large, "192.0.2.1"), 503, "busy")
        assert upload(server, large, "192.0.2.2").status_code == 201
        with stalled_upload(server, "192.0.2.3", 2_500):
            wait_for(lambda: len(uploading) == 2)
            refused(upload(server, large, "192.0.2.2"), 503, "busy")
            assert upload(server, small, "192.0.2.1").status_code == 201
        wait_for(lambda: uploading == ["192.0.2.1"])


def test_only_the_servers_own_computer_may_open_a_record_of_any_length(tmp_path):
    with Threaded(tmp_path, steps_a_record=300) as server:
        assert upload(server, long_record(100)).status_code == 201
        refused(upload(server, long_record(300)), 413, "record_too_large")
        refused(upload(server, json.dumps([[[[]]]] * 100)), 413, "record_too_large")
        assert server.http.post("/api/records", content=long_record(300)).status_code == 201
