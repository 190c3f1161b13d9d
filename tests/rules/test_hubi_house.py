"""The board, the pieces, the box of walls, dealing, and houses as text."""

import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

import boopuff
from boopuff import speech
from boopuff.games.hubi.rules.board import CLOCKWISE, RESIDENTS, SLOTS
from boopuff.games.hubi.rules.house import is_fair, next_wall
from boopuff.games.hubi.rules.house_text import read_walls, write_house
from boopuff.games.hubi.rules.options import missing_animals
from tests.rules.staging import ONE_DOOR, TWO_DOORS


def refusal(**options):
    with pytest.raises(boopuff.BoopuffError) as caught:
        boopuff.new_game("hubi", **options)
    return caught.value


def test_the_house_has_16_rooms_24_inner_walls_and_each_resident_twice():
    assert len(SLOTS) == 24
    assert sorted(Counter(RESIDENTS).values()) == [2] * 8
    assert RESIDENTS[:4] == ("white owl", "black centipede", "white toad", "black owl")
    assert RESIDENTS[4:8] == ("black toad", "white bat", "black bat", "white centipede")
    assert RESIDENTS[::-1] == RESIDENTS


def test_each_piece_starts_in_the_corner_of_its_colour():
    game = boopuff.new_game("hubi", players=["red", "green", "blue", "yellow"])
    assert game.view()["pieces"] == {"green": 0, "red": 3, "blue": 12, "yellow": 15}


@pytest.mark.parametrize(("players", "missing"), [("red yellow", "rabbit"), ("green blue", "mouse")])
def test_at_least_one_mouse_and_one_rabbit_must_play(players, missing):
    assert f"needs a {missing}" in refusal(players=players).message


def test_the_players_pick_who_starts_and_turns_go_clockwise():
    game = boopuff.new_game("hubi", players=["yellow", "red", "green", "blue"])
    order = []
    for _ in range(5):
        order.append(game.to_move)
        game.play("help")
    assert order == ["yellow", "blue", "green", "red", "yellow"]


def test_red_and_green_play_by_default():
    assert boopuff.new_game("hubi").players == ["red", "green"]


@pytest.mark.parametrize("level", [1, 2, 3])
def test_level_1_2_3_has_1_2_3_magic_doors(level):
    for seed in range(20):
        assert boopuff.new_game("hubi", seed=seed, level=level).reveal()["house"].count("D") == level


@pytest.mark.parametrize("level", [1, 2, 3])
def test_dealing_ends_for_every_team_because_a_third_of_all_deals_are_fair(level):
    """Deals are independent, so 200 unfair ones in a row have a chance below 1e-35."""
    rng, deals = Random(1), [()] * 300
    for _ in SLOTS:
        chances = [next_wall(walls, level) for walls in deals]
        deals = [(*w, *rng.choices(c.outcomes, c.probabilities)) for w, c in zip(deals, chances, strict=True)]
    teams = [
        team for size in (2, 3, 4) for team in combinations(CLOCKWISE, size) if not missing_animals(team)
    ]
    assert len(teams) == 9
    for team in teams:
        assert sum(is_fair(walls, team) for walls in deals) > len(deals) / 3


def test_dealing_is_weighted_by_the_walls_left():
    first = next_wall((), doors=2)
    assert dict(zip(first.outcomes, first.probabilities, strict=True)) == pytest.approx(
        {
            "door": 2 / 24,
            "free": 22 / 24 * 14 / 24,
            "mouse hole": 22 / 24 * 4 / 24,
            "rabbit window": 22 / 24 * 4 / 24,
            "solid": 22 / 24 * 2 / 24,
        }
    )
    assert set(next_wall(("solid", "solid", "door"), doors=1).outcomes) == {
        "free",
        "mouse hole",
        "rabbit window",
    }


def test_a_house_as_text_is_read_and_written_alike():
    assert write_house(read_walls(ONE_DOOR)) == ONE_DOOR.strip()


@pytest.mark.parametrize(
    "saved",
    [
        ONE_DOOR.upper(),
        ONE_DOOR.replace(" ", ""),
        ONE_DOOR.replace("\n", "\r\n\r\n").replace("   ", "\t"),
        "\ufeff" + ONE_DOOR,
        ONE_DOOR.encode("utf-8-sig"),
        ONE_DOOR.encode("utf-16"),
        ONE_DOOR.encode("utf-16-le"),
        ONE_DOOR.encode("utf-16-be"),
    ],
)
def test_spaces_blank_lines_letter_case_and_encoding_mean_nothing_in_a_house(saved):
    assert boopuff.new_game("hubi", house=saved).reveal()["house"] == ONE_DOOR.strip()


@pytest.mark.parametrize(
    ("house", "cause"),
    [
        (TWO_DOORS, "level 1 has 1 of 'D'"),
        (ONE_DOOR.replace("m", "#", 1), "3 of '#' (solid), and the box holds 2"),
        (ONE_DOOR.replace("m", "x", 1), "line 2 has 'x'"),
        (ONE_DOOR.replace("o . o D o . o", "o . o D o ."), "line 8"),
        (ONE_DOOR.replace("r   .   #   .", "r . #"), "line 7"),
        ("o . o", "lines is 1"),
    ],
)
def test_a_given_house_must_fit_the_box_and_the_level(house, cause):
    error = refusal(house=house)
    assert (error.code, cause in error.message) == ("bad_house", True)


def test_a_house_is_unfair_if_a_piece_cannot_reach_every_room():
    error = refusal(
        house="""
        o r o m o . o
        r   .   .   .
        o . o . o # o
        .   .   r   m
        o m o . o . o
        r   .   #   .
        o . o D o . o
        """
    )
    assert error.code == "unfair_house"
    assert "the red mouse can never reach room 0" in error.message


def test_a_piece_that_is_shut_in_is_named_and_not_a_distant_door():
    rows = "o # o . o . o / # r . . / o . o . o m o / . . r m / o m o . o r o / r . m . / o . o D o . o"
    error = refusal(house=rows.replace("/", "\n"))
    assert "the green rabbit is shut in around room 0" in error.message
    assert "shut in around its corner, in row 1, column 1" in speech.explain(error, "en")


@pytest.mark.parametrize("language", speech.LANGUAGES)
def test_the_legend_of_a_typed_house_and_its_refusals_use_the_same_letters(language):
    labels = speech.catalogue(language)["labels"]
    legend = {part.split()[0] for part in labels["option.house.about"].split(", ")}
    assert {*re.findall(r"(\S) \(", labels["refusal.house_sign"])} == legend - {"o"}
    for key in ("refusal.house_rooms_line", "refusal.house_walls_line"):
        assert {*labels[key].split(":")[-1].split()} <= legend


def test_a_house_is_unfair_if_two_of_the_pieces_that_play_cannot_open_a_door():
    house = """
        o . o m o . o
        .   r   .   .
        o . o . o r o
        .   .   r   m
        o m o . o . o
        #   m   #   .
        o D o . o . o
    """
    assert "door between rooms 12 and 13" in refusal(house=house, players="red green").message
    assert boopuff.new_game("hubi", house=house, players="red blue").to_move == "red"


def test_a_door_may_be_reached_through_another():
    house = """
        o D o # o . o
        D   .   .   .
        o m o . o . o
        .   .   r   m
        o m o . o r o
        r   .   #   .
        o . o m o r o
    """
    assert boopuff.new_game("hubi", house=house, level=2).to_move == "red"
