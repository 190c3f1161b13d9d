"""The command: ports, the data folder and what it prints."""

import socket
import subprocess
import sys
import webbrowser
from pathlib import Path

import pytest

from boopuff import BoopuffError
from boopuff.cli import serve as cli
from boopuff.server import addresses
from boopuff.server.addresses import Addresses
from boopuff.server.data_folder import DataFolder
from boopuff.server.run import Running
from tests.server.servers import PATIENCE, Process, command


@pytest.mark.slow
def test_it_takes_the_next_port_and_a_second_start_finds_it(tmp_path, monkeypatch, capsys):
    data, opened = tmp_path / "Spiele für #2" / "data", []
    with socket.create_server(("127.0.0.1", 0)) as other, Process(data, other.getsockname()[1]) as server:
        assert server.port > other.getsockname()[1]
        assert server.http.get("/healthz").json() == {"status": "ok"}
        link = f"{server.url}/#key={server.folder.owner_key()}"
        monkeypatch.setattr(webbrowser, "open", opened.append)
        cli.open_game(0, data)
        assert opened == [link]
        assert capsys.readouterr().out.startswith(f"boopuff is already running at {server.url}\n")
        with pytest.raises(BoopuffError, match=r"already running .* other settings"):
            cli.serve(0, data, public_url="https://games.example")
        with server.table().socket():
            server.stop()
    assert link in server.output
    if sys.platform != "win32":
        assert server.process.returncode == 0
        assert "Traceback" not in server.output
        assert {file.name for file in data.iterdir()} == {"boopuff.sqlite3", "owner.key", "server.lock"}
        for private in (server.folder.key_file, server.folder.database):
            assert private.stat().st_mode & 0o077 == 0


def test_a_second_start_may_name_the_same_days_to_keep_but_no_others(tmp_path, capsys):
    folder = DataFolder(tmp_path)
    folder.claim()
    folder.announce(Addresses(4824, False, None), keep_days=30)
    cli.serve(0, tmp_path, keep_days=30)
    assert "already running" in capsys.readouterr().out
    with pytest.raises(BoopuffError, match="other settings"):
        cli.serve(0, tmp_path, keep_days=7)
    folder.release()


def test_an_unreadable_database_is_one_clear_line(tmp_path):
    (tmp_path / "boopuff.sqlite3").write_text("not a database " * 100)
    start = command(tmp_path, "--port", 0)
    ended = subprocess.run(start, capture_output=True, text=True, timeout=PATIENCE)
    assert (ended.returncode, ended.stdout, ended.stderr.count("\n")) == (2, "", 1)
    assert "Restore it from a backup" in ended.stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="Only Linux has a disk that is always full.")
def test_a_greeting_that_cannot_be_written_is_one_clear_line(tmp_path):
    with Path("/dev/full").open("w") as full:
        start = command(tmp_path, "--port", 0)
        ended = subprocess.run(start, stdout=full, stderr=subprocess.PIPE, timeout=PATIENCE)
    assert (ended.returncode, ended.stderr.count(b"\n")) == (2, 1), ended.stderr


def test_what_stops_a_start_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BoopuffError, match=r"data folder .* cannot be used"):
        cli.serve(0, tmp_path / "file")
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(BoopuffError, match="Choose another"):
        cli.serve(other.getsockname()[1], tmp_path, public_url="https://games.example")
    (tmp_path / "owner.key").write_text("\n")
    with pytest.raises(BoopuffError, match="Delete the file"):
        cli.serve(0, tmp_path)


def test_a_data_folder_may_begin_with_a_tilde_that_names_nobody(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "~no-such-user").touch()
    with pytest.raises(BoopuffError, match="data folder ~no-such-user cannot be used"):
        cli.serve(0, Path("~no-such-user"))


def test_the_terminals_qr_code_holds_the_home_address_and_no_key(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(addresses, "home_addresses", lambda: ["192.168.1.5"])
    cli._greet(Running(addresses.Addresses(4824, lan=True), DataFolder(tmp_path), "KEY", already=False))
    assert "\n".join(cli._qr_code("http://192.168.1.5:4824")) in capsys.readouterr().out


def test_a_hosted_servers_log_holds_no_key(tmp_path, capsys):
    cli._greet(
        Running(
            addresses.Addresses(1, public_url="https://games.example"), DataFolder(tmp_path), "s3cret", False
        )
    )
    printed = capsys.readouterr().out
    assert "https://games.example" in printed
    assert "s3cret" not in printed
