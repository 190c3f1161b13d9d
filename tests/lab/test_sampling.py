"""`boopuff.sample_game`."""

import json
import subprocess
import sys
from itertools import combinations
from random import Random
from statistics import fmean, stdev

import pytest

import boopuff
from boopuff.core.engine.match import Match
from boopuff.games import rules_of
from boopuff.games.hubi.rules.house_text import listed_walls
from boopuff.games.hubi.study import deal
from boopuff.lab.bots import make_bot


def played(name, seed, until=lambda game: False, **options):
    game, bot, rng = boopuff.new_game(name, seed, **options), make_bot("child", name), Random(seed)
    while not game.over and not until(game):
        game.play(bot.choose(game.view(), game.events, game.legal_actions(), rng))
    return game


def at_turn(turn):
    return lambda game: game.view()["turn"] >= turn


def sample(game, rng):
    return boopuff.sample_game(game.view(), game.events, rng)


def walls(game):
    return [wall["wall"] for wall in listed_walls(game.reveal()["house"])]


def doors(game):
    return frozenset(slot for slot, wall in enumerate(walls(game)) if wall == "door")


@pytest.mark.parametrize("turn", [1, 12, 45, 10_000])
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("hubi", {}),
        ("hubi", {"level": 3, "players": "blue green red yellow", "bonus_moves": True, "chips": False}),
        ("hubi", {"house": boopuff.new_game("hubi", 2).reveal()["house"], "quick": True}),
        ("huff", {"quick": True}),
        ("huff", {"players": "blue red yellow", "older_players": True, "play_on": True}),
    ],
)
def test_a_sample_has_the_same_public_history_and_is_a_whole_game(name, options, turn):
    game = played(name, turn, at_turn(turn), **options)
    twin = sample(game, Random(1))
    assert (twin.view(), twin.events, twin.legal_actions()) == (
        game.view(),
        game.events,
        game.legal_actions(),
    )
    assert boopuff.load(twin.record()).reveal() == twin.reveal()
    view, events = json.loads(json.dumps([game.view(), [event.to_json() for event in game.events]]))
    assert boopuff.sample_game(view, events, Random(1)).record() == twin.record()


def test_the_luck_ahead_is_fresh():
    game, rng = boopuff.new_game("huff", 1), Random(1)
    assert {sample(game, rng).play("roll")[0].pips for _ in range(60)} == {1, 2, 3, 4, 5, 6}


def hiding(game):
    """Hubi has fled, and nobody has seen him for some turns."""
    kinds = [event.type for event in game.events[-12:]]
    return "hubi_moved" in kinds[:5] and game.view()["hubi_seen"] is None


def tipped(game):
    return sum(event.type == "door_tip" for event in game.events) >= 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("until", "options", "agreement"),
    [
        (tipped, {"level": 3, "help_chance": 1}, lambda one, other: len(doors(one) & doors(other))),
        (
            at_turn(14),
            {},
            lambda one, other: sum(a == b for a, b in zip(walls(one), walls(other), strict=True)),
        ),
        (
            hiding,
            {"bonus_moves": True, "patience": 3, "guard": 0, "free_tip_chance": 0.3, "precise_chance": 0},
            lambda one, other: one.reveal()["hubi"] == other.reveal()["hubi"],
        ),
    ],
    ids=["doors", "walls", "hubi"],
)
def test_the_truth_agrees_with_a_sample_as_often_as_another_sample_does(until, options, agreement):
    rng, gaps, between_samples = Random(1), [], []
    for game in (played("hubi", seed, until, **options) for seed in range(100)):
        one, other = sample(game, rng), sample(game, rng)
        between_samples.append(agreement(one, other))
        gaps.append((agreement(game, one) + agreement(game, other)) / 2 - between_samples[-1])
    assert stdev(between_samples) > 0.3
    assert abs(fmean(gaps)) < 3 * stdev(gaps) / len(gaps) ** 0.5


def chance_of_history(rules, state, actions, events):
    """By brute force through the rules."""
    if state.chance:
        steps = zip(state.chance.outcomes, state.chance.probabilities, strict=True)
    elif actions:
        steps, actions = [(actions[0], 1)], actions[1:]
    else:
        return 1
    total = 0
    for name, odds in steps:
        after, told = rules.step(state, name)
        if [*told] == events[: len(told)]:
            total += odds * chance_of_history(rules, after, actions, events[len(told) :])
    return total


def test_doors_have_the_odds_that_a_brute_force_through_the_rules_gives_them():
    """Here a door is found between two tips, which may or may not be the door that the first one meant."""
    options = {"level": 3, "help_chance": 1, "precise_chance": 0}
    game, actions = boopuff.new_game("hubi", 66, **options), ["help", "forest", "village", "help"]
    for action in actions:
        game.play(action)
    rules, unknown = rules_of("hubi", options), [slot for slot in range(24) if slot not in (0, 2)]
    assert [wall["wall"] for wall in game.view()["walls"]] == ["door", "free"]
    start, odds = Match(rules, 1).state, {0: 1.0} | dict.fromkeys(unknown, 2 / len(unknown))
    tipped = deal._last_tipped_door(game.events, 3, odds)
    by_the_rules, by_the_sampler = [], []
    for placed in ({0, *pair} for pair in combinations(unknown, 2)):
        house = start.house._replace(walls=tuple("door" if slot in placed else "free" for slot in range(24)))
        by_the_rules.append(chance_of_history(rules, start._replace(house=house), actions, game.events[1:]))
        by_the_sampler.append(sum(tipped.get(slot, 0) / odds[slot] for slot in placed))
    assert len({round(chance, 9) for chance in by_the_rules}) == 3
    assert [weight / sum(by_the_sampler) for weight in by_the_sampler] == pytest.approx(
        [chance / sum(by_the_rules) for chance in by_the_rules]
    )


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda view, events: (view, events[:-1]), "the rules cannot lead"),
        (lambda view, events: (view, []), "the rules cannot lead"),
        (lambda view, events: (view | {"turn": 99}, events), "the view is not"),
        (lambda view, events: (events, view), "is not a view"),
        (lambda view, events: (view, {"events": events}), "not a list of events"),
        (lambda view, events: (view, [{"type": "sneeze"}]), "not one of its events"),
        (
            lambda view, events: (view, [e.to_json() | {"room": 99} for e in events]),
            "No game has this history",
        ),
        (lambda view, events: (view, boopuff.new_game("huff").events), "the rules cannot lead"),
    ],
)
def test_a_history_that_no_game_has_is_refused(change, words):
    game = played("hubi", 1, at_turn(9))
    with pytest.raises(boopuff.BoopuffError, match=words):
        boopuff.sample_game(*change(game.view(), game.events), Random(1))


def test_a_seed_in_place_of_a_generator_is_refused():
    with pytest.raises(boopuff.BoopuffError, match=r"Give random\.Random\(seed\)"):
        sample(boopuff.new_game("hubi"), 7)


def test_sampling_and_drawing_need_the_standard_library_only():
    code = (
        "import random, sys; before = {*sys.modules}; import boopuff; game = boopuff.new_game('hubi'); "
        "boopuff.sample_game(game.view(), game.events, random.Random())._repr_svg_(); "
        "print(*{name.split('.')[0] for name in {*sys.modules} - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "boopuff\n"
