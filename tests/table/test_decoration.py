"""Tonight's treat and Hubi's costume, and the trail that the end gives away."""

import json
import re

import pytest

import boopuff
from boopuff import speech, table
from boopuff.games.hubi.story import COSTUMES, TREATS
from scripts.page import WEB

ROBOTS = {"red": {"bot": "expert"}, "green": {"bot": "child"}}


def named(playing, id="kitchen"):
    playing.id = id
    return playing


def new_table(id="kitchen", **options):
    return named(table.create("hubi", {"seed": 1} | options, ROBOTS), id)


def send(playing, action, entries=None):
    entry = playing.command(table.HOST, str(playing.version), playing.version, action, 0)
    if entries is not None:
        entries.append(entry)
    return playing.update(table.HOST, 0)


def finish(playing, entries=None):
    updates = []
    while not playing.over:
        updates.append(send(playing, "computer", entries))
    return updates


def decoration(playing):
    return playing.update(table.HOST, 0)["decoration"]


def said(updates):
    return [line for update in updates for scene in update["scenes"] for line in scene["say"]]


def test_it_follows_from_the_table_and_never_from_the_seed():
    assert [decoration(new_table(seed=seed)) for seed in range(5)] == [decoration(new_table())] * 5
    chosen = [decoration(new_table(f"table {n}")) for n in range(100)]
    assert {each["treat"] for each in chosen} == set(TREATS)
    assert {each["costume"] for each in chosen} == set(COSTUMES)


def test_ten_games_in_a_row_all_differ_and_look_the_same_after_a_restart():
    playing, entries, seen = new_table(midnight=2), [], []
    for _ in range(10):
        seen.append(finish(playing, entries)[-1]["decoration"])
        send(playing, "play again", entries)
    assert sorted(each["treat"] for each in seen) == sorted(TREATS)
    assert sorted(each["costume"] for each in seen) == sorted(COSTUMES)
    restored = named(table.restore(playing.setup, entries))
    assert [record["decoration"] for record in restored.records()] == seen


def test_a_record_takes_it_along_to_another_table_for_that_game_only():
    playing = new_table()
    finish(playing)
    text = json.dumps(playing.record())
    elsewhere = named(table.restore(table.from_record(text).setup, []), "attic")
    assert decoration(elsewhere) == decoration(playing) != decoration(new_table("attic"))
    assert send(elsewhere, "play again")["decoration"] != decoration(playing)
    assert boopuff.load(text).over


@pytest.mark.parametrize("carried", [None, 7, ["pie"], {"treat": "soup"}, {"treat": ["pie"], "hat": "bee"}])
def test_a_decoration_that_cannot_be_drawn_is_replaced(carried):
    opened = named(table.from_record(new_table().record() | {"decoration": carried}))
    assert decoration(opened) == decoration(new_table())


def test_hubi_speaks_in_costume_on_waking_and_when_first_found():
    playing = named(table.create("hubi", {"seed": 3}, {"red": {"bot": "random"}, "green": {"bot": "random"}}))
    costume = decoration(playing)["costume"]
    woke, first, *later = [
        line for line in said(finish(playing)) if re.search(r"\.(woke|found)", line) and "lesson" not in line
    ]
    assert (woke, first) == (f"hubi.story.woke.{costume}", f"hubi.story.found.{costume}")
    assert set(later) == {"hubi.found"}


def test_every_treat_and_costume_has_its_lines_and_its_art():
    catalogue = speech.catalogue("en")
    art = "".join(file.read_text("utf-8") for file in (WEB / "games/hubi/story/art").iterdir())
    for kind, names, lines, symbols in (
        ("treat", TREATS, ("opening", "taste"), ("treat", "bite")),
        ("costume", COSTUMES, ("woke", "found"), ("costume",)),
    ):
        for name in names:
            assert f"hubi.story.{kind}.{name}" in catalogue["labels"]
            assert all(f"hubi.story.{line}.{name}" in catalogue["lines"] for line in lines)
            assert all(f'<symbol id="{symbol}-{name}"' in art for symbol in symbols)


@pytest.mark.parametrize("seed", range(8))
def test_the_trail_comes_only_after_the_end_and_is_where_he_hid(seed):
    playing = new_table(seed=seed, patience=1)
    *before, last = finish(playing)
    assert not any("trail" in json.dumps(update) for update in before)
    game, rooms = boopuff.new_game("hubi", seed=seed, patience=1), []
    for action in playing.record()["steps"]:
        if action in game.legal_actions():
            hides = sum(event.type in ("hubi_woke", "hubi_moved") for event in game.play(action))
            # He may wake and move in one turn, and only the second room can be seen from here.
            rooms += [None] * (hides - 1) + [game.reveal()["hubi"]] * bool(hides)
    trail = last["reveal"]["trail"]
    assert rooms
    assert [room if known is not None else None for room, known in zip(trail, rooms, strict=True)] == rooms


def test_at_midnight_with_a_door_still_shut_he_sleeps_on():
    [last] = finish(new_table(midnight=1))
    assert last["reveal"]["trail"] == []
    assert last["scenes"][-1]["say"] == ["hubi.sky.midnight", "hubi.story.slept"]


def test_a_door_that_is_found_asks_once_who_takes_which_side():
    seats = {"red": {"bot": "random"}, "green": {"bot": "random"}}
    playing = table.create("hubi", {"seed": 3}, seats)
    scenes = [scene for update in finish(playing) for scene in update["scenes"]]
    stopped = [s for s in scenes if s["event"].get("wall") == "door" and not s["event"]["passed"]]
    assert len(stopped) > 1
    assert [scene for scene in scenes if "hubi.story.agree" in scene["say"]] == stopped[:1]
