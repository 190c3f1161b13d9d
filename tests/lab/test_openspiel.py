import copy
import pickle
import sys
from pathlib import Path
from random import Random

import absl.logging
import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import mcts
from open_spiel.python.observation import make_observation

import boopuff
import boopuff.lab.openspiel
from boopuff.lab import pettingzoo
from boopuff.lab.bots import make_bot

HOUSE = "o . o m o . o\n. r . .\no . o . o # o\n. . r m\no m o . o r o\nr . # .\no . o D o . o"

# OpenSpiel's logger holds pytest's captured stream, and would close it when a server's test sets up logging.
absl.logging.get_absl_handler().python_handler.setStream(sys.__stderr__)


def follow(game, steps):
    state = game.new_initial_state()
    for name in steps:
        state.apply_action(state.string_to_action(name))
    return state


def looks(state):
    return [
        (state.information_state_string(seat), state.observation_string(seat), state.observation_tensor(seat))
        for seat in range(state.num_players())
    ]


@pytest.mark.parametrize(
    ("name", "params"),
    [
        ("hubi", {"max_turns": 60}),
        ("hubi", {"level": 3, "players": "blue green red yellow", "bonus_moves": True}),
        ("hubi", {"house": HOUSE, "players": "green,red", "midnight": 30, "help_chance": 0.25}),
        ("huff", {}),
        ("huff", {"players": "blue red yellow", "older_players": True, "play_on": True, "max_turns": 40}),
        ("huff", {"board": "start wood start\nwolf start brick", "head_start": "red=2", "wood_chance": 1.0}),
    ],
)
def test_openspiels_own_checks(name, params):
    game = pyspiel.load_game(f"boopuff_{name}", params)
    pyspiel.random_sim_test(game, num_sims=3, serialize=True, verbose=False)
    assert pyspiel.load_game(str(game)).get_parameters() == game.get_parameters()


@pytest.mark.parametrize("name", ["hubi", "huff"])
def test_every_option_is_a_parameter_with_the_librarys_default(name):
    game, options = pyspiel.load_game(f"boopuff_{name}"), boopuff.new_game(name).record()["options"]
    assert set(game.get_parameters()) == {*options, "max_turns"} - {"quick"}
    for option, value in game.get_parameters().items():
        if option in options and value not in (-1, "dealt", "none"):
            assert value == (
                " ".join(map(str, options[option])) if isinstance(value, str) else options[option]
            )


@pytest.mark.parametrize(("name", "params"), [("hubi", {"level": 2, "midnight": 300}), ("huff", {})])
def test_a_library_game_is_a_path_through_the_tree_and_both_toolkits_see_the_same(name, params):
    played, bot, rng = boopuff.new_game(name, 1, **params), make_bot("child", name), Random(1)
    environment = pettingzoo.env(name, **params)
    environment.reset(seed=1)
    while not played.over:
        action = bot.choose(played.view(), played.events, played.legal_actions(), rng)
        played.play(action)
        environment.step(environment.action_names.index(action))
    game = pyspiel.load_game(f"boopuff_{name}", params)
    state = follow(game, played.record()["steps"])
    assert state.is_terminal()
    assert state.returns() == [1 if colour in played.winners else -1 for colour in played.players]
    assert state.observation_tensor(1) == environment.observe(played.players[1])["observation"].tolist()
    assert len(state.information_state_string(0).splitlines()) == 1 + len(played.events)
    for twin in (
        copy.deepcopy(state),
        pickle.loads(pickle.dumps(state)),
        game.deserialize_state(state.serialize()),
    ):
        assert (twin.history(), looks(twin)) == (state.history(), looks(state))
    assert str(pickle.loads(pickle.dumps(game))) == str(game)


def test_nothing_is_seen_of_the_deal():
    game, rng = pyspiel.load_game("boopuff_hubi"), Random(1)
    dealt = {}
    for _ in range(10):
        state = game.new_initial_state()
        before = looks(state)
        while state.is_chance_node():
            assert looks(state) == before
            state.apply_action(rng.choice(state.legal_actions()))
        dealt[str(state)] = looks(state)
    assert len(dealt) == 10
    assert all(seen == looks(state) for seen in dealt.values())


def test_nothing_is_seen_of_hubis_room_but_the_tip():
    played, bot, rng = boopuff.new_game("hubi", 1, precise_chance=0), make_bot("child", "hubi"), Random(1)
    while not played.view()["hubi_awake"]:
        played.play(bot.choose(played.view(), played.events, played.legal_actions(), rng))
    steps = played.record()["steps"]
    waking = next(place for place, step in enumerate(steps) if step.startswith("room "))
    state = follow(pyspiel.load_game("boopuff_hubi(precise_chance=0.0)"), steps[:waking])
    rooms = [state.child(room) for room in state.legal_actions()]
    assert len(rooms) > 13
    assert all(looks(room) == looks(rooms[0]) for room in rooms)
    tipped = [room.child(room.string_to_action("vague")) for room in rooms]
    assert len({repr(looks(room)) for room in tipped}) == len(("owl", "bat", "toad", "centipede"))


def test_nobody_has_private_facts():
    game = pyspiel.load_game("boopuff_hubi")
    private = make_observation(game, pyspiel.IIGObservationType(public_info=False, perfect_recall=False))
    assert (private.string_from(game.new_initial_state(), 0), private.dict) == ("", {})


def test_truncation_ends_the_game_with_no_reward():
    state = follow(pyspiel.load_game("boopuff_huff(max_turns=1)"), ["roll", "die 1", "pass"])
    assert (state.is_terminal(), state.returns(), state.legal_actions()) == (True, [0, 0], [])


def test_midnight_0_is_never():
    deal = boopuff.new_game("hubi", 1, level=2).record()["steps"]
    state = follow(pyspiel.load_game("boopuff_hubi(level=2,midnight=0)"), deal)
    assert state.observation_tensor(0)[-1] == 0


def test_bad_parameters_and_actions_are_refused():
    with pytest.raises(boopuff.BoopuffError, match="level cannot be 4"):
        pyspiel.load_game("boopuff_hubi(level=4)")
    state = pyspiel.load_game("boopuff_huff").new_initial_state()
    with pytest.raises(boopuff.BoopuffError, match=r"Choose 0 \(roll\)"):
        state.apply_action(1)
    assert state.history() == []


def awake(params):
    played, bot, rng = boopuff.new_game("hubi", 1, **params), make_bot("child", "hubi"), Random(1)
    while not played.view()["hubi_awake"]:
        played.play(bot.choose(played.view(), played.events, played.legal_actions(), rng))
    return follow(pyspiel.load_game("boopuff_hubi", params), played.record()["steps"])


@pytest.mark.parametrize("params", [{"precise_chance": 0.0}, {"precise_chance": 0.0, "house": HOUSE}])
def test_a_resampled_state_looks_the_same_and_has_other_secrets(params):
    state, rng = awake(params), Random(1)
    twins = [state.resample_from_infostate(0, rng.random) for _ in range(8)]
    assert all(looks(twin) == looks(state) for twin in twins)
    assert len({tuple(twin.history()) for twin in twins}) > 1
    with pytest.raises(boopuff.BoopuffError, match="chance node"):
        pyspiel.load_game("boopuff_hubi").new_initial_state().resample_from_infostate(0, rng.random)


@pytest.mark.parametrize(
    ("name", "spelt_out"),
    [
        ("hubi", "bonus_moves=true,patience=12,guard=8"),
        ("huff", "gentle_wolf=true,head_start=red:2 yellow:2"),
    ],
)
def test_the_docs_spell_quick_out(name, spelt_out):
    assert f"`{spelt_out}`" in (Path(__file__).parents[2] / "docs" / "environments.md").read_text("utf-8")
    spelt = pyspiel.load_game(f"boopuff_{name}({spelt_out})")._setup.rules.resolved()
    assert spelt | {"quick": True} == boopuff.new_game(name, quick=True).record()["options"]
    with pytest.raises(pyspiel.SpielError, match="Unknown parameter 'quick'"):
        pyspiel.load_game(f"boopuff_{name}(quick=true)")


def test_plain_mcts_finds_the_move_that_builds_the_house():
    game, rng = pyspiel.load_game("boopuff_huff(head_start=yellow:5)"), np.random.RandomState(1)
    state = game.new_initial_state()
    while not (winning := [a for a in state.legal_actions() if state.child(a).is_terminal()]):
        state.apply_action(rng.choice(state.legal_actions()))
    search = mcts.MCTSBot(game, 2, 30, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    assert len(state.legal_actions()) > len(winning)
    assert search.step(state) in winning
