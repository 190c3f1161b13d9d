import copy
import hashlib
import math
import pickle
from functools import partial
from random import Random

import numpy as np
import pettingzoo.test as toolkit
import pytest

import boopuff
from boopuff.lab.bots import make_bot
from boopuff.lab.pettingzoo import env

GAMES = [
    ("hubi", {"max_turns": 100}),
    ("hubi", {"level": 3, "players": "blue green red yellow", "bonus_moves": True}),
    ("huff", {}),
    ("huff", {"players": "blue red yellow", "older_players": True, "play_on": True}),
]


def parts(environment, agent):
    numbers, found = environment.observe(agent)["observation"], {}
    for name, shape in environment.observation_layout.items():
        found[name], numbers = numbers[: math.prod(shape)].reshape(shape), numbers[math.prod(shape) :]
    assert not numbers.size
    return found


def beside_the_library(name, seed, bot, **options):
    """An environment and the library's game, played in step: before each action, and at the end."""
    environment, game, rng = env(name, **options), boopuff.new_game(name, seed, **options), Random(seed)
    environment.reset(seed=seed)
    player = make_bot(bot, name)
    yield environment, game
    while not game.over:
        action = player.choose(game.view(), game.events, game.legal_actions(), rng)
        game.play(action)
        environment.step(environment.action_names.index(action))
        yield environment, game


@pytest.mark.filterwarnings("ignore:We recommend agents to be named")
@pytest.mark.parametrize(("name", "options"), GAMES)
def test_pettingzoos_own_checks(name, options):
    toolkit.api_test(env(name, **options), num_cycles=200)
    toolkit.seed_test(partial(env, name, **options), num_cycles=50)
    toolkit.render_test(partial(env, name, **options))


def test_hubis_observation_says_what_the_view_says():
    colours = ["green", "red", "yellow", "blue"]
    for environment, game in beside_the_library("hubi", 3, "child", level=2, midnight=200, bonus_moves=True):
        view, seen = game.view(), parts(environment, "green")
        assert {colours[piece]: room for piece, room in np.argwhere(seen["pieces"])} == view["pieces"]
        kinds = ["free", "mouse hole", "rabbit window", "solid", "door", "open door"]
        assert [kinds[kind] for _, kind in np.argwhere(seen["walls"])] == [w["wall"] for w in view["walls"]]
        assert seen["key_chips"].sum() == len(view["chips"]["key"])
        assert np.flatnonzero(seen["ghost_chips"]).tolist() == view["chips"]["ghost"]
        assert np.flatnonzero(seen["spent"]).tolist() == view["spent"]
        assert next(iter(np.flatnonzero(seen["hubi_seen"])), None) == view["hubi_seen"]
        assert (seen["hubi_awake"][0], seen["bonus_move"][0]) == (view["hubi_awake"], view["bonus_move"])
        assert seen["clock"][0] == pytest.approx(view["turn"] / 200)
        assert seen["me"].tolist() == [1, 0, 0, 0]
        assert seen["to_move"].tolist() == [colour == game.to_move for colour in colours]
    assert game.winners
    assert environment.rewards == {"red": 1, "green": 1}


def test_huffs_observation_and_masks_say_what_the_view_says():
    box = [4, 1, 1] * 3
    for environment, game in beside_the_library("huff", 3, "random", players="blue red"):
        view, seen = game.view(), parts(environment, "red")
        assert not seen["pigs"][1].any()
        for row, colour in ((0, "red"), (2, "blue")):
            assert np.flatnonzero(seen["pigs"][row, :24]).tolist() == [view["pigs"][colour]["space"]]
            assert seen["pigs"][row, 24:] @ box == len(view["pigs"][colour]["house"])
            mask = environment.observe(colour)["action_mask"]
            allowed = {environment.action_names[number] for number in np.flatnonzero(mask)}
            assert allowed == set(game.legal_actions() if colour == game.to_move else ())
        assert seen["pile"] @ box == len(view["pile"])
    assert environment.rewards == {pig: 1 if pig in game.winners else -1 for pig in game.players}


@pytest.mark.parametrize(
    ("name", "options", "rewards"),
    [
        ("hubi", {"midnight": 2}, [-1, -1]),
        ("huff", {"players": "red yellow blue"}, [-0.5, -0.5, 1]),
        ("huff", {"players": "red yellow blue", "play_on": True}, [-1, 0, 1]),
    ],
)
def test_rewards(name, options, rewards):
    *_, (environment, game) = beside_the_library(name, 1, "random", **options)
    paid = {}
    for agent in environment.agent_iter():
        _, paid[agent], terminated, truncated, _ = environment.last()
        assert (terminated, truncated) == (True, False)
        environment.step(None)
    assert sorted(paid.values()) == rewards
    if name == "huff":
        assert paid[game.view()["built"][0]] == 1


def test_truncation_comes_after_max_turns_and_pays_nothing():
    environment = env("hubi", max_turns=3)
    environment.reset(seed=1)
    for _ in range(3):
        assert not any(environment.truncations.values())
        environment.step(4)
    assert environment.last()[1:4] == (0, False, True)
    assert all(environment.truncations.values())


def test_no_secret_is_observed():
    """Games with other houses and the same public history look the same in every way."""
    seen = {}
    for seed in range(60):
        environment, game = env("hubi", render_mode="ansi"), boopuff.new_game("hubi", seed)
        environment.reset(seed=seed)
        for action in ("village", "forest"):
            game.play(action)
            environment.step(environment.action_names.index(action))
        observed = [array.tobytes() for a in environment.agents for array in environment.observe(a).values()]
        looks = (*observed, environment.render(), str(environment.infos))
        seen.setdefault(tuple(game.events), {})[game.reveal()["house"]] = looks
    assert max(map(len, seen.values())) > 10
    assert all(len(set(houses.values())) == 1 for houses in seen.values())
    assert len({looks for houses in seen.values() for looks in houses.values()}) == len(seen)


@pytest.mark.parametrize("action", [0, -1, 5, None, "help", 2.0])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    environment = env("hubi", render_mode="ansi")
    environment.reset(seed=1)
    before = environment.render()
    with pytest.raises(boopuff.BoopuffError, match=r"Choose 2 \(mountains\), 3 \(village\), 4 \(help\)"):
        environment.step(action)
    assert environment.render() == before


def test_nothing_works_before_reset():
    unset = env("huff", render_mode="ansi")
    for call in (
        unset.last,
        unset.render,
        unset.agent_iter,
        partial(unset.step, 0),
        partial(unset.observe, "red"),
    ):
        with pytest.raises(boopuff.BoopuffError, match="reset"):
            call()


def fingerprint(environment):
    """Of a whole episode from where it stands, with a fixed choice of actions."""
    digest = hashlib.sha256(repr((environment.action_names, environment.observation_layout)).encode())
    for step, agent in enumerate(environment.agent_iter()):
        seen, reward, terminated, truncated, _ = environment.last()
        digest.update(repr((agent, seen["observation"].tolist(), reward, terminated, truncated)).encode())
        legal = np.flatnonzero(seen["action_mask"])
        environment.step(legal[digest.digest()[step % 32] % len(legal)] if len(legal) else None)
    return digest.hexdigest()[:12]


def test_episodes_follow_from_the_last_seed_and_copies_go_their_own_way():
    one, other = env("huff"), env("huff", seed=5)
    one.reset(seed=5)
    other.reset()
    copies = [copy.deepcopy(one), pickle.loads(pickle.dumps(one))]
    first = fingerprint(one)
    assert {fingerprint(twin) for twin in (other, *copies)} == {first}
    one.reset()
    other.reset()
    assert fingerprint(one) == fingerprint(other) != first
