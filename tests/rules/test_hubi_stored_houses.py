"""House codes and stored houses: what earlier releases wrote opens whole, and damage is noticed."""

import json
import re
import string
from pathlib import Path

import pytest

import boopuff
from boopuff.games.hubi.builder.codes import read_code, write_code
from boopuff.games.hubi.rules.board import CLOCKWISE
from tests.rules.test_hubi_builder import ask, by_rooms

SAMPLES = Path(__file__).parents[1] / "samples"
FIRST, SECOND = (json.loads((SAMPLES / f"house-{number}.json").read_bytes()) for number in (1, 2))
CODE, STORED = FIRST["code"], FIRST["stored"]
HOUSE = (tuple(STORED["walls"]), STORED["players"])


def refused(question, **given):
    with pytest.raises(boopuff.BoopuffError) as caught:
        ask(question, **given)
    return caught.value.key


def migrated(**changes):
    return by_rooms(ask("migrate", stored=STORED | changes)["walls"])


def test_the_kept_code_of_format_1_opens_whole():
    assert read_code(CODE) == HOUSE
    assert ask("judge", **ask("decode", code=CODE))["finished"]["code"] == CODE


@pytest.mark.parametrize(("wall", "players"), [("free", ["blue"]), ("door", [*CLOCKWISE])])
def test_the_smallest_and_the_largest_code_come_back_as_they_went(wall, players):
    assert read_code(write_code((wall,) * 24, players)) == ((wall,) * 24, players)


def test_a_code_may_come_as_messages_and_keyboards_leave_it():
    link = f"https://example.org/games/#/build/{CODE}"
    for text in (
        *(link + end for end in ("", "/", ")", "%20", "?utm_source=x")),
        f"<{link}>.",
        link.replace("#", "%23"),
        f"Look what Mia built: {link} Have fun!",
        f'The code is "{CODE}".',
        f"\ufeff {CODE.upper()}\r\n",
        *(CODE.replace("-", dash) for dash in "\u2013\u2011"),
        re.sub("(.{4})", r"\1 ", CODE),
        *(CODE[:9] + gap + CODE[9:] for gap in "\n\u200b\u00a0"),
    ):
        assert read_code(text) == HOUSE, text


def test_a_code_that_is_cut_anywhere_says_so():
    links = (f"https://example.org/#/build/{CODE[:end]}" for end in range(1, len(CODE)))
    assert {refused("decode", code=link) for link in links} == {"bad_code.cut_short"}


@pytest.mark.parametrize("code", ["h2-a", f"h2{CODE[2:]}", "h10-"])
def test_a_code_from_a_newer_release_says_so_whatever_its_length(code):
    assert refused("decode", code=code) == "bad_code.newer"


def test_no_slip_in_one_place_and_no_swap_of_neighbours_gives_another_house():
    signs = string.digits + string.ascii_lowercase
    slips = {"", "hello", f"{CODE}0", f"h{'9' * 5000}-"}
    slips |= {CODE[:at] + sign + CODE[at + 1 :] for at in range(3, len(CODE)) for sign in signs}
    slips |= {CODE[: at - 1] + CODE[at] + CODE[at - 1] + CODE[at + 1 :] for at in range(4, len(CODE))}
    assert {refused("decode", code=slip) for slip in slips - {CODE}} == {"bad_code.mistyped"}


def test_the_kept_houses_of_both_formats_open_whole():
    assert ask("migrate", stored=STORED) == ask("migrate", stored=SECOND) == SECOND
    assert SECOND["walls"] == ask("decode", code=CODE)["walls"]


def test_a_hidden_or_a_whole_and_fair_house_of_format_1_keeps_the_walls_that_were_judged():
    as_judged = by_rooms(SECOND["walls"])
    assert migrated(hidden=False) == as_judged
    unfair = ["solid", *STORED["walls"][1:]]
    assert migrated(hidden=True, walls=unfair) == as_judged | {(0, 1): "solid"}


def test_any_other_house_of_format_1_gets_the_walls_that_the_child_saw():
    """The first four are right of room 0, below it, right of room 1 and below it."""
    begun = ["solid", "door", None, "mouse hole", *[None] * 20]
    assert migrated(hidden=False, walls=begun) == {(0, 1): "solid", (0, 4): "door", (1, 5): "mouse hole"}
    whole_but_unfair = migrated(hidden=False, walls=["solid", *STORED["walls"][1:]])
    assert (whole_but_unfair[0, 4], whole_but_unfair[1, 2]) == ("door", "free")


@pytest.mark.parametrize(
    "damage",
    [
        {"format": 3},
        {"format": 2},
        {"walls": ["door"]},
        {"walls": [[]] * 24},
        {"players": "red"},
        {"players": []},
        {"tables": None},
        {"tables": [7]},
        {"made": None},
    ],
)
def test_a_house_that_is_damaged_or_newer_is_refused(damage):
    with pytest.raises(boopuff.BoopuffError):
        ask("migrate", stored=STORED | damage)
