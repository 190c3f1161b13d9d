"""Houses and people: who sees them, their versions, their limits, and their way into backups."""

import shutil

import pytest

from boopuff import BoopuffError
from boopuff.cli.backup import backup
from tests.server.damage import zero
from tests.server.servers import Device, Threaded, refused

FROM_AFAR = {"X-Forwarded-For": "192.0.2.1"}


def test_an_item_is_seen_by_its_device_and_the_owner_and_nobody_else(tmp_path):
    with Threaded(tmp_path) as server:
        maker, stranger, owner = Device(server), Device(server), Device(server, server.folder.owner_key())
        house = maker.put("k1", {"walls": ["döör"]}).json()
        maker.put("k1", {"face": 1}, kind="person")
        assert house == {"kind": "house", "id": "k1", "version": 1, "body": {"walls": ["döör"]}}
        assert (maker.items(), owner.items(), stranger.items()) == ([house], [house], [])
        refused(stranger.request("GET", "/api/items/house/k1"), 404, "not_found")
        refused(stranger.put("k1", {}, 1), 409, "stale_version")
        stranger.request("DELETE", "/api/items/house/k1")
        changed = owner.put("k1", {"walls": []}, 1).json()
    with server:
        maker.owner_key = "another data folder's key"
        assert maker.items() == [changed]
        maker.request("DELETE", "/api/items/house/k1")
        assert (owner.items(), len(owner.items("person"))) == ([], 1)


def test_an_old_tab_cannot_overwrite_newer_work(server):
    device = Device(server)
    device.put("old-tab", {"walls": 3})
    device.put("old-tab", {"walls": 24}, 1)
    for version in (0, 1):
        refused(device.put("old-tab", {"walls": 4}, version), 409, "stale_version")
    assert [item["body"] for item in device.items()] == [{"walls": 24}]


def test_a_visitors_limits_cover_items_and_the_owner_has_none(tmp_path):
    with Threaded(tmp_path, items_a_device=2, saved_items=6, saved_bytes_at_once=1_000) as server:
        visitor = Device(server, headers=FROM_AFAR)
        owner = Device(server, server.folder.owner_key(), FROM_AFAR)
        refused(visitor.put("a", {"text": "é" * 8_000}), 413, "request_too_large")
        refused(visitor.put("a", {"text": "x" * 2_000}), 429, "too_fast")
        assert [visitor.put(id, {}).status_code for id in "abc"] == [200, 200, 429]
        assert visitor.put("a", {"changed": True}, 1).is_success
        assert all(owner.put(id, {"text": "x" * 2_000}).is_success for id in "defg")
        refused(owner.put("h", {}), 503, "too_many_tables")


def test_the_backup_holds_items_and_damage_costs_only_those_on_its_page(tmp_path, capsys):
    data, file = tmp_path / "data", tmp_path / "all.backup"
    with Threaded(data) as server:
        device = Device(server)
        houses = [device.put(f"k{n}", {"text": "x" * 900}).json() for n in range(12)]
    backup(file, data)
    assert capsys.readouterr().out.startswith("Saved 0 tables and 12 houses from ")
    zero(server.folder.database, "items", 1)
    with server:
        assert 8 <= len(device.items()) < 12
    with pytest.raises(BoopuffError, match="database is damaged"):
        backup(file, data)
    (tmp_path / "new").mkdir()
    shutil.copy(file, tmp_path / "new" / "boopuff.sqlite3")
    with Threaded(tmp_path / "new") as device.server:
        assert device.items() == houses[::-1]
