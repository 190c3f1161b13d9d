"""Options: described once, resolved before a game, and typed in any language."""

import numpy as np
import pytest

import boopuff
from boopuff import table as tables
from boopuff.games import GAMES
from tests.rules.staging import ONE_DOOR

DESCRIBED = [(game, option) for game, spec in GAMES.items() for option in spec.options]
NUMBERS = [(game, option) for game, option in DESCRIBED if option.type in ("whole", "chance")]


def resolved(game, **options):
    return tables.resolve(game, options)["options"]


def refusal(game, **options):
    with pytest.raises(boopuff.BoopuffError) as caught:
        tables.resolve(game, options)
    return caught.value


@pytest.mark.parametrize("game", GAMES)
def test_a_set_up_resolves_to_the_game_that_is_played_and_lists_every_option(game):
    options = resolved(game, quick=True, seed=3)
    assert options == boopuff.new_game(game, quick=True).record()["options"]
    assert [*options] == [option.name for option in GAMES[game].options]


@pytest.mark.parametrize(("game", "option"), NUMBERS)
def test_a_number_is_taken_to_the_ends_of_its_range_and_refused_beyond(game, option):
    least, most = tables.resolve(game, {})["ranges"][option.name]
    for inside, outside in ((least, least - 1), (most, most + 1)):
        assert resolved(game, **{option.name: inside})[option.name] == inside
        assert refusal(game, **{option.name: outside}).values["option"] == option.name


def test_an_explicit_value_wins_over_quick_even_when_it_is_the_default():
    quick = resolved("huff", quick=True)
    assert (quick["gentle_wolf"], quick["head_start"]) == (True, {"red": 2, "yellow": 2})
    plain = resolved("huff", quick=True, gentle_wolf=False, head_start=None)
    assert (plain["gentle_wolf"], plain["head_start"]) == (False, {})
    assert resolved("hubi", quick=True, level=2, bonus_moves=False)["midnight"] == 90


def test_a_head_start_is_offered_only_as_far_as_the_bricks_go():
    ranges = tables.resolve("huff", {"head_start": {"red": 4}})["ranges"]
    assert ranges["head_start"] == {"red": [0, 5], "yellow": [0, 2]}
    assert resolved("huff", head_start="red:4 yellow:2")["head_start"] == {"red": 4, "yellow": 2}
    assert refusal("huff", head_start="red:4 yellow:3").key == "over_the_total"


@pytest.mark.parametrize("twice", [{"red": 1, "RED": 3}, {"red": 1, "rot": 3}, "red:1, Red:3"])
def test_a_colour_with_two_head_starts_is_refused(twice):
    assert refusal("huff", head_start=twice).key == "colour_twice"


def test_numpys_scalars_count_as_the_values_that_they_hold():
    options = resolved("huff", gentle_wolf=np.True_, play_on=np.int64(1), wood_chance=np.float32(0.25))
    assert (options["gentle_wolf"], options["play_on"], options["wood_chance"]) == (True, True, 0.25)
    assert type(options["gentle_wolf"]) is bool
    assert refusal("hubi", level=np.True_).key == refusal("hubi", level=True).key


@pytest.mark.parametrize(
    "track",
    [
        "Start Holz Ziegel Wolf Stroh Start Start",
        "départ bois briques loup paille DEPART de\u0301part",
        "Départ, Bois, Brique, Loup, Paille, Départ, Départ".encode("cp1252"),
    ],
)
def test_a_track_in_any_language(track):
    assert resolved("huff", board=track)["board"] == [
        "start",
        "wood",
        "brick",
        "wolf",
        "straw",
        "start",
        "start",
    ]


def test_colours_houses_and_words_in_any_language():
    assert resolved("huff", players="rot,gelb", head_start="jaune:2")["head_start"] == {"yellow": 2}
    assert resolved("hubi", players="Grün rouge")["players"] == ["green", "red"]
    assert resolved("hubi", level=2, midnight="nie", chips="non") == resolved(
        "hubi", level=2, midnight=None, chips=False
    )
    for signs in ("mhT", "slP"):
        assert (
            resolved("hubi", house=ONE_DOOR.translate(str.maketrans("mrD", signs)))["house"]
            == ONE_DOOR.strip()
        )


def test_the_menu_offers_exactly_the_teams_that_can_play():
    menu = tables.menu()
    assert menu["languages"]["de"] == "Deutsch"
    assert (len(menu["games"]["hubi"]["teams"]), len(menu["games"]["huff"]["teams"])) == (9, 4)
    assert ["red", "yellow"] not in menu["games"]["hubi"]["teams"]


@pytest.mark.parametrize("bricks", [{"red": 3, "yellow": 2}, {"red": 3, "yellow": 1, "blue": 1}])
def test_pigs_that_a_head_start_leaves_out_keep_the_bricks_of_quick_as_far_as_they_go(bricks):
    options = resolved("huff", quick=True, players=[*bricks], head_start="red:3")
    assert (options["head_start"], options["gentle_wolf"]) == (bricks, True)


def test_a_pig_that_a_records_head_start_leaves_out_has_no_bricks_even_under_quick():
    record = boopuff.new_game("huff", 1, quick=True).record()
    record["options"]["head_start"] = {"red": 3}
    assert boopuff.load(record).record()["options"]["head_start"] == {"red": 3, "yellow": 0}
