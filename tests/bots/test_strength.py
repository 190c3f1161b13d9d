"""How well the bots play, on fixed seeds. benchmarks/findings.py measures the same on many more."""

from random import Random

import pytest

import boopuff
from boopuff.games import GAMES
from boopuff.games.huff.bots import expert
from boopuff.games.huff.rules.steps import Huff
from boopuff.lab.simulator import simulate

TEAMS = ["red green", "green yellow blue", "red green yellow blue"]


def played(game, bots, games, **options):
    return simulate(game, games=games, bots=bots, seed=1, options=options).to_json()


def test_in_hubi_expert_beats_child_and_child_beats_random_beyond_the_interval():
    best, middle, worst = (
        played("hubi", bot, 25, level=3)["win_rate_interval"]["red"] for bot in ("expert", "child", "random")
    )
    assert best[0] > middle[1]
    assert middle[0] > worst[1]


def test_the_expert_waits_for_its_partner_and_says_so():
    reasons = set()
    for seed in range(6):
        game, bot = boopuff.new_game("hubi", seed, level=3), GAMES["hubi"].bots["expert"]()
        while not game.over:
            advice = bot.advise(game.view(), game.events, game.legal_actions(), Random(1))
            reasons.add((advice.reason, advice.action))
            game.play(advice.action)
        assert game.winners
    assert {action for reason, action in reasons if reason == "wait"} == {"help"}


def test_in_huff_child_beats_random_beyond_the_interval_even_from_the_second_seat():
    assert played("huff", ["random", "child"], 300)["win_rate_interval"]["yellow"][0] > 0.5


@pytest.mark.parametrize("bonus_moves", [False, True])
@pytest.mark.parametrize("players", TEAMS)
@pytest.mark.parametrize(("level", "least", "most"), [(1, 1, 1), (2, 0.78, 0.92), (3, 0.45, 0.65)])
def test_children_win_each_level_about_as_often_as_it_is_tuned_for(level, least, most, players, bonus_moves):
    result = played("hubi", "child", 60, level=level, players=players, bonus_moves=bonus_moves)
    low, high = result["win_rate_interval"]["green"]
    assert low <= most
    assert high >= least


@pytest.mark.parametrize("players", ["red green", "blue yellow"])
def test_the_buddy_wins_level_1_and_leaves_the_catch_to_the_child(players):
    result = played("hubi", ["child", "buddy"], 60, players=players)
    assert result["won"] == 60
    assert result["catch_share"][players.split()[0]] >= 0.8


@pytest.mark.parametrize("bots", [["buddy"], ["buddy", "expert"], ["random", "buddy"]], ids=" and ".join)
def test_nobody_waits_for_anybody_for_ever(bots):
    assert played("hubi", bots, 8, level=3, midnight=None)["won"] == 8


def test_huffs_buddy_never_takes_from_another_house_and_the_child_usually_wins():
    buddy, rng = GAMES["huff"].bots["buddy"](), Random(1)
    for seed in range(20):
        game = boopuff.new_game("huff", seed, older_players=True)
        while not game.over:
            game.play(buddy.choose(game.view(), game.events, game.legal_actions(), rng))
        assert not {"stole", "removed"} & {event.type for event in game.events}
    assert 0.55 <= played("huff", ["child", "buddy"], 400)["win_rate"]["red"] <= 0.70


@pytest.mark.parametrize("nodes", [3, 200])
def test_the_experts_budget_is_in_nodes(monkeypatch, nodes):
    game, steps, step = boopuff.new_game("huff", seed=393), [], Huff.step
    game.play("roll")
    monkeypatch.setattr(expert, "NODES", nodes)
    monkeypatch.setattr(Huff, "step", lambda *parts: steps.append(1) or step(*parts))
    action = expert.Expert().choose(game.view(), game.events, game.legal_actions(), Random(1))
    assert (action in game.legal_actions(), len(steps)) == (True, nodes)
