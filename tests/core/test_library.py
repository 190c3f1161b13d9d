"""The library as programs see it, bad input included."""

import copy
import json
import pickle
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boopuff
from boopuff.games import GAMES

values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.binary(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=4,
)


def test_importing_boopuff_loads_the_standard_library_only():
    code = "import sys; old = {*sys.modules}; import boopuff; print(*{*sys.modules} - old)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {name.split(".")[0] for name in loaded.split()} - sys.stdlib_module_names == {"boopuff"}


def test_what_people_really_type_works():
    typed = boopuff.new_game(" HUBI ", seed="7", players=" Red, GREEN ", level=" 2", bonus_moves="Yes")
    exact = boopuff.new_game("hubi", seed=7, players=["red", "green"], level=2, bonus_moves=True)
    assert typed.play("  Help\r\n") == exact.play("help")
    assert typed.record() == exact.record()


@pytest.mark.parametrize("chance", [0.25, "0.25", "0,25", " 25 %", "25,0 %"])
def test_a_chance_can_be_typed_in_several_ways(chance):
    assert boopuff.new_game("huff", wood_chance=chance).view()["options"]["wood_chance"] == 0.25


@pytest.mark.parametrize(
    ("game", "options", "code", "words"),
    [
        ("hubbi", {}, "unknown_game", "Did you mean 'hubi'?"),
        ("hubi", {"levle": 2}, "unknown_option", "Did you mean 'level'?"),
        ("huff", {"level": 2}, "unknown_option", "older_players"),
        ("hubi", {"level": 4}, "bad_option", "from 1 to 3"),
        ("hubi", {"level": True}, "bad_option", "from 1 to 3"),
        ("hubi", {"level": 1.5}, "bad_option", "whole number"),
        ("hubi", {"level": 1, "Level": 2}, "bad_option", "twice"),
        ("hubi", {"midnight": 0}, "bad_option", "from 1"),
        ("hubi", {"midnight": "1.000"}, "bad_option", "whole number"),
        ("hubi", {"midnight": "200%"}, "bad_option", "whole number"),
        ("huff", {"head_start": "red:2,RED:3"}, "bad_option", "each colour once"),
        ("hubi", {"chips": "maybe"}, "bad_option", "true or false"),
        ("hubi", {"players": ["red", "gren"]}, "unknown_colour", "Did you mean 'green'?"),
        ("hubi", {"players": ["red", "RED"]}, "bad_players", "Red is named twice"),
        ("huff", {"players": ["red"]}, "bad_players", "2 to 3"),
        ("huff", {"players": ["red", "green"]}, "unknown_colour", "red, yellow or blue"),
        ("huff", {"wood_chance": 50}, "bad_option", "50%"),
        ("huff", {"wood_chance": float("nan")}, "bad_option", "from 0 to 1"),
        ("huff", {"head_start": {"blue": 1}}, "unknown_colour", "red or yellow"),
        ("huff", {"head_start": {"red": 4, "yellow": 3}}, "bad_option", "6 bricks"),
        ("huff", {"seed": "lucky"}, "bad_option", "whole number"),
        ("huff", {"seed": 10**5000}, "bad_option", "256 bits"),
        ("hubi", {"house": b"\x89PNG\r\n\x1a\n\0\0"}, "not_text", "plain text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_option_is_refused_with_the_cause_and_the_cure(game, options, code, words):
    with pytest.raises(boopuff.BoopuffError) as caught:
        boopuff.new_game(game, **options)
    assert caught.value.code == code
    assert words in str(caught.value)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(value=values)
def test_any_value_of_any_option_gives_a_game_that_saves_or_a_boopuff_error(game, value):
    for option in ["seed", *boopuff.new_game(game, seed=1).record()["options"]]:
        try:
            record = boopuff.new_game(game, **{option: value}).record()
        except boopuff.BoopuffError:
            continue
        assert boopuff.load(json.dumps(record, allow_nan=False)).record() == record


def on_a_wood_space():
    record = boopuff.new_game("huff", seed=1).record()
    return boopuff.load(record | {"steps": ["roll", "die 1"]})


@pytest.mark.parametrize(
    ("action", "code", "words"),
    [
        ("take wod door", "unknown_action", "Did you mean 'take wood door'?"),
        (None, "unknown_action", "pass"),
        (["pass"], "unknown_action", "pass"),
        ("die 6", "unknown_action", "pass"),
        ("roll", "illegal_action", "has been rolled"),
        ("take brick door", "illegal_action", "gives wood, not brick"),
        ("blow yellow", "illegal_action", "no wolf space"),
        ("steal yellow straw wall", "illegal_action", "older_players"),
        ("remove wood door", "illegal_action", "start space"),
    ],
)
def test_a_refused_action_names_the_cause_and_leaves_the_game_as_it_was(action, code, words):
    game = on_a_wood_space()
    with pytest.raises(boopuff.BoopuffError) as caught:
        game.play(action)
    assert (caught.value.code, words in caught.value.message) == (code, True)
    assert (game.record(), game.events) == (on_a_wood_space().record(), on_a_wood_space().events)


def test_a_finished_game_takes_no_action():
    game = boopuff.new_game("hubi", midnight=1)
    game.play("help")
    assert (game.over, game.to_move, game.legal_actions(), game.winners) == (True, None, [], [])
    with pytest.raises(boopuff.BoopuffError, match="over"):
        game.play("help")


@pytest.mark.parametrize("name", GAMES)
def test_changing_what_a_game_hands_out_does_not_change_the_game(name):
    game, twin = boopuff.new_game(name, seed=3), boopuff.new_game(name, seed=3)
    view, record = game.view(), game.record()
    for handed in (
        game.legal_actions(),
        game.events,
        game.players,
        view["options"]["players"],
        record["steps"],
    ):
        handed.clear()
    assert (game.view(), game.record(), game.legal_actions()) == (
        twin.view(),
        twin.record(),
        twin.legal_actions(),
    )


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_of_a_game_goes_its_own_way(name, clone):
    game = boopuff.new_game(name, seed=3)
    before, action = game.record(), game.legal_actions()[0]
    events = clone(game).play(action)
    assert game.record() == before
    assert game.play(action) == events


def test_an_error_crosses_to_another_process_whole():
    error = pickle.loads(pickle.dumps(boopuff.BoopuffError("code", "message")))
    assert (error.code, str(error)) == ("code", "message")


def test_the_default_seed_is_128_random_bits():
    seeds = {int(boopuff.new_game("huff").record()["seed"]) for _ in range(40)}
    assert (len(seeds), max(seeds).bit_length()) == (40, 128)


@pytest.mark.parametrize(("name", "options"), [("hubi", {"bonus_moves": True, "midnight": 12}), ("huff", {})])
def test_at_gives_the_game_as_each_turn_began(name, options):
    game, began = boopuff.new_game(name, 3, **options), {}
    while not game.over:
        began.setdefault(game.view()["turn"], (game.record(), game.events))
        game.play(game.legal_actions()[0])
    assert {turn: (game.at(turn).record(), game.at(turn).events) for turn in began} == began
    again = game.at(5)
    while not again.over:
        again.play(again.legal_actions()[0])
    assert again.record() == game.record()
    for turn in (0, len(began) + 1):
        with pytest.raises(boopuff.BoopuffError, match=f"from 1 to {len(began)}"):
            game.at(turn)
