import copy
import json
import math
import pickle
from collections import defaultdict
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import boopuff.lab.gymnasium
from boopuff.core.engine.chance import stream
from boopuff.lab import pettingzoo
from boopuff.lab.bots import make_bot
from boopuff.lab.encoding import action_names, encode
from boopuff.lab.simulator import simulate

COPIES = {"copy": copy.copy, "deepcopy": copy.deepcopy, "pickle": lambda env: pickle.loads(pickle.dumps(env))}
toolkits = pytest.mark.parametrize("toolkit", ["gymnasium", "pettingzoo"])


def make(name, toolkit="gymnasium", **options):
    if toolkit == "pettingzoo":
        return pettingzoo.env(name, **options)
    return gymnasium.make(f"boopuff/{name.title()}-v2", **options).unwrapped


def first(view, events, legal_actions, rng):
    return legal_actions[0]


def parts(env, numbers):
    ends = np.cumsum([math.prod(shape) for shape in env.observation_layout.values()])
    assert ends[-1] == len(numbers)
    return dict(zip(env.observation_layout, np.split(numbers, ends[:-1]), strict=True))


def moments(name, seed, **options):
    """A PettingZoo environment before each move of `child`, with its observation and that move."""
    env, bot, rng = make(name, "pettingzoo", **options), make_bot("child", name), Random(seed)
    env.reset(seed=seed)
    while not (game := env.unwrapped.game).over:
        action = bot.choose(game.view(), game.events, game.legal_actions(), rng)
        yield env, env.last()[0]["observation"], action
        env.step(env.action_names.index(action))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("hubi", {}),
        ("hubi", {"challenge": "midnight"}),
        ("huff", {"seat": "any", "players": "red yellow blue", "others": "expert"}),
    ],
)
def test_gymnasiums_own_checks(name, options, capsys):
    check_env(make(name, **options))


@pytest.mark.parametrize(("name", "seat"), [("hubi", "red"), ("hubi", "green"), ("huff", "yellow")])
def test_an_episode_is_the_game_that_the_simulator_plays(name, seat):
    options = {"midnight": 30} if name == "hubi" else {}
    env, records = make(name, seat=seat, others="child", **options), []
    simulate(
        name, games=1, seed=5, bots=[f"{seat}=random", "child"], options=options, on_record=records.append
    )
    seen, info = env.reset(seed=5)
    rng, over = stream(5, f"bot {seat}"), False
    while not over:
        game, mask = env.game, env.action_masks()
        assert (game.to_move, mask.dtype, mask.tolist()) == (seat, bool, info["action_mask"].tolist())
        assert {action_names(name)[number] for number in np.flatnonzero(mask)} == {*game.legal_actions()}
        assert seen.tobytes() == encode(game.view(), game.events).tobytes()
        seen, reward, over, truncated, info = env.step(
            env.action_names.index(rng.choice(game.legal_actions()))
        )
        assert not truncated
        assert reward == (0 if not over else 1 if seat in game.winners else -1)
    assert [env.game.record()] == records
    with pytest.raises(boopuff.BoopuffError, match="reset"):
        env.step(0)


def test_the_other_seats_take_any_bots_and_the_learner_any_seat():
    env = make(
        "huff", players="red yellow blue", seat="any", others=[first, "random", make_bot("child", "huff")]
    )
    assert {(env.reset(seed=seed), env.seat, env.game.to_move)[1:] for seed in range(20)} == {
        (colour, colour) for colour in ("red", "yellow", "blue")
    }
    with pytest.raises(boopuff.BoopuffError, match="Did you mean 'child'"):
        make("huff", others="chlid")
    with pytest.raises(boopuff.BoopuffError, match="playing red, chose 'fly'"):
        make("huff", seat="yellow", others=lambda *_: "fly").reset()
    with pytest.raises(boopuff.BoopuffError, match="end before green moves"):
        make("hubi", seat="green", midnight=1, others="random").reset()


def test_an_action_outside_the_mask_changes_nothing_and_cannot_go_on_for_ever():
    env = make("huff", max_turns=3)
    before, _ = env.reset(seed=1)
    with pytest.raises(boopuff.BoopuffError, match=r"Choose 0 \(roll\)"):
        env.step(99)
    for last in (False, False, True):
        seen, reward, over, truncated, info = env.step(1)
        assert (seen.tolist(), reward, over, truncated) == (before.tolist(), 0, False, last)
        assert info["illegal_action"]


def test_truncation_comes_after_max_turns():
    env = make("hubi", max_turns=4)
    env.reset(seed=1)
    assert [env.step(4)[1:4] for _ in range(2)] == [(0, False, False), (0, False, True)]


@toolkits
@pytest.mark.parametrize("copied", COPIES.values(), ids=COPIES)
@pytest.mark.parametrize("used", [False, True])
def test_copies_play_other_games_unless_somebody_gave_a_seed(toolkit, copied, used):
    def next_seeds(env):
        if used:
            env.reset()
        twins = [env, *(copied(env) for _ in range(7))]
        return {(twin.reset(), twin.game.record()["seed"])[1] for twin in twins}

    assert len(next_seeds(make("huff", toolkit))) == 8
    assert len(next_seeds(make("huff", toolkit, seed=3))) == 1


@toolkits
def test_reset_applies_options_that_keep_the_spaces_for_that_game(toolkit):
    env = make("hubi", toolkit, bonus_moves=True)
    env.reset(seed=1, options={"Level": 3, "players": "green,red"})
    wanted = boopuff.new_game("hubi", 1, level=3, bonus_moves=True, players="green,red").record()
    assert env.game.record()["options"] == wanted["options"]
    with pytest.warns(UserWarning, match="Did you mean 'level'"):
        env.reset(options={"levle": 3})
    assert env.game.view()["options"]["level"] == 1


@toolkits
@pytest.mark.parametrize(
    "options",
    [{"players": "red yellow blue"}, {"board": "start start start wood brick"}, {"seed": 1}, {"quick": "?"}],
)
def test_reset_refuses_other_options_and_changes_nothing(toolkit, options):
    env = make("huff", toolkit)
    env.reset(seed=1)
    game = env.game
    with pytest.raises(boopuff.BoopuffError, match=next(iter(options))):
        env.reset(options=options)
    assert env.game is game


@pytest.mark.parametrize("options", [{"guard": 1, "patience": 3}, {"guard": 0, "bonus_moves": True}])
def test_the_observation_tells_a_revealed_hubis_guard_time_and_unease(options):
    revealed = 0
    for env, seen, _ in (moment for seed in range(12) for moment in moments("hubi", seed, **options)):
        view, shown = env.game.view(), parts(env, seen)
        ghost, rules = env.game._match.state.ghost, view["options"]
        truth = [0, 0]
        if view["hubi_seen"] is not None:
            revealed += 1
            turns_left = max(0, ghost.stays_until - view["turn"])
            truth = [turns_left / max(1, 2 * rules["guard"]), min(1, ghost.unease / rules["patience"])]
        assert [*shown["guard_time"], *shown["unease"]] == pytest.approx(truth)
    assert revealed > 25


def test_the_observation_decides_whether_hubi_stays_or_flees():
    fled = defaultdict(set)
    env = next(env for env, _, _ in moments("hubi", 3) if env.game.view()["hubi_seen"] is not None)
    while env.game.view()["hubi_seen"] is not None:
        seen = env.last()[0]["observation"].tobytes()
        env.step(4)
        fled[seen].add(env.game.view()["hubi_seen"] is None)
    assert {*map(frozenset, fled.values())} == {frozenset([True]), frozenset([False])}


def test_without_chips_a_tip_is_shown_for_one_round_and_must_be_remembered():
    env, shown = make("hubi", "pettingzoo", chips=False, render_mode="ansi"), []
    env.reset(seed=7)
    for action in ("help", "mountains", "village", "mountains"):
        env.step(env.action_names.index(action))
        shown.append(parts(env, env.last()[0]["observation"])["door_tip"].any())
    assert shown == [True, True, False, False]
    (tip,) = (event for event in env.game.events if event.type == "door_tip")
    assert env.render().endswith("Tip: a door is between {} and {}.".format(*tip.between))
    for chips in (False, True):
        seen = [parts(env, numbers) for env, numbers, _ in moments("hubi", 1, chips=chips)]
        assert [any(each[name].any() for each in seen) for name in ("key_chips", "ghost_chips")] == [
            chips
        ] * 2
        assert any(each["hubi_tip"].any() for each in seen)


@pytest.mark.parametrize("name", ["hubi", "huff"])
def test_the_observation_follows_from_the_public_history(name):
    for env, seen, _ in moments(name, 2):
        last = seen, env.game.view(), env.game.events
    seen, view, events = last
    sent = json.loads(json.dumps([view, [event.to_json() for event in events]]))
    assert encode(*sent).tobytes() == seen.tobytes()
    with pytest.raises(boopuff.BoopuffError, match="all its events"):
        encode(view, events[:9])


def test_as_self_the_learner_plays_the_challenges_games_in_every_seat():
    env, records = make("hubi", challenge="Crowd"), []
    options = {"level": 3, "players": "red,yellow,blue,green", "bonus_moves": True, "midnight": 34}
    simulate("hubi", games=1, seed=5, bots=first, options=options, on_record=records.append)
    (seen, _), over, seats = env.reset(seed=5), False, set()
    while not over:
        assert seen.tobytes() == encode(env.game.view(), env.game.events).tobytes()
        seats.add(env.seat)
        seen, reward, over, _, _ = env.step(env.action_names.index(env.game.legal_actions()[0]))
    assert ([env.game.record()], reward, len(seats)) == (records, -1, 4)
    with pytest.raises(boopuff.BoopuffError, match="team game"):
        make("huff", others="self")


def test_a_challenge_with_a_partner_puts_the_learner_in_any_seat():
    env = make("huff", challenge="thieves")
    assert {(env.reset(seed=seed), env.seat)[1] for seed in range(20)} == {"red", "yellow", "blue"}
    assert env.game.view()["options"]["older_players"]


@toolkits
def test_a_challenge_keeps_its_options_and_its_held_out_seeds(toolkit):
    env = make("hubi", toolkit, challenge="midnight", seed=4)
    env.reset()
    assert env.game.record() == boopuff.new_game("hubi", 4, level=3, midnight=56).record()
    for refused, says in (
        (lambda: env.reset(seed=10**15 + 3 * 10**6), "held out"),
        (lambda: env.reset(options={"level": 1}), "fixes its options"),
        (lambda: make("hubi", toolkit, challenge="midnight", level=1), "Do not give level"),
        (lambda: make("hubi", toolkit, challenge="midnite"), "Did you mean 'midnight'"),
    ):
        with pytest.raises(boopuff.BoopuffError, match=says):
            refused()
