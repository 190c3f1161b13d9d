import json
from random import Random

import numpy as np
import pytest

import boopuff
from boopuff.core.engine.match import Match
from boopuff.games.huff.rules.steps import Huff
from boopuff.lab.bots import make_bot
from boopuff.lab.simulator import simulate
from boopuff.lab.solver import cache, iteration, solution, solve

# Bricks never leave a house, so a head start leaves few positions.
SMALL = {"head_start": "red:3 yellow:3"}
TINY = {"board": "start wood start wolf start brick", "head_start": "red:5"}


@pytest.fixture(autouse=True)
def _nothing_remembered():
    solution._solved.cache_clear()


def brute_force(rules):
    """The first player's chance in every state. It knows `Rules.step`, and no symmetry, table or bound."""

    def timeless(state):
        return state[:3] + state[4:]

    states = [rules.start()[0]]
    numbers, children, weights, firsts = {timeless(states[0]): 0}, [], [], []
    for state in states:
        firsts.append(len(children))
        steps = state.chance.outcomes if state.chance else state.actions
        for child in [rules.step(state, name)[0] for name in steps] or [state]:
            children.append(numbers.setdefault(timeless(child), len(states)))
            if children[-1] == len(states):
                states.append(child)
        weights += state.chance.probabilities if state.chance else [1] * (len(steps) or 1)
    children, weights, firsts = np.array(children), np.array(weights), np.array(firsts)
    first, second = (np.array([state.to_move == pig for state in states]) for pig in rules.players)
    values = np.array([float(rules.winners(state) == rules.players[:1]) for state in states])
    for _ in range(5000):
        ahead, before = values[children] * weights, values
        values = np.add.reduceat(ahead, firsts)
        values[first] = np.maximum.reduceat(ahead, firsts)[first]
        values[second] = np.minimum.reduceat(ahead, firsts)[second]
        if abs(values - before).max() < 1e-9:
            return lambda state, values=values: values[numbers[timeless(state)]]
    raise AssertionError("the brute force did not settle")


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        TINY | {"wood_chance": 0.3, "die": "1 1 2 2 3 3"},
        TINY | {"wood_chance": 1, "gentle_wolf": True, "players": "blue red"},
        {"board": "start wolf wood brick " * 3, "head_start": "red:5 yellow:1", "older_players": True},
    ],
)
def test_every_value_agrees_with_a_brute_force_through_the_rules(options):
    rules, solved, rng = Huff(options), solve(options), Random(1)
    truth, bound = brute_force(rules), solved.to_json()["error_bound"]
    assert bound < 1e-5
    assert solved.first_player_wins == pytest.approx(truth(rules.start()[0]), abs=bound)
    for seed in range(40):
        game = Match(rules, seed)
        while not game.over:
            state, values = game.state, solved.action_values(game.view())
            assert list(values) == game.legal_actions()
            for action, value in values.items():
                firsts = truth(rules.step(state, action)[0])
                assert abs(value - (firsts if game.to_move == rules.players[0] else 1 - firsts)) <= bound
            game.play(rng.choice(game.legal_actions()))
        assert solved.action_values(game.view()) == {}


def test_the_error_bound_holds_when_stopped_early(monkeypatch):
    options = Huff(SMALL).options
    exact = iteration.iterate(options, lambda share: None)
    monkeypatch.setattr(iteration, "TOLERANCE", 0.1)
    rough = iteration.iterate(options, lambda share: None)
    assert 1e-5 < abs(rough.values - exact.values).max() <= rough.error_bound + exact.error_bound < 0.051


@pytest.mark.slow
def test_perfect_wins_at_the_solved_rate_against_itself_and_more_against_random():
    value = solve(SMALL).first_player_wins
    low, high = simulate("huff", games=300, bots="perfect", seed=1, options=SMALL).to_json()[
        "win_rate_interval"
    ]["red"]
    assert low < value < high
    summary = simulate("huff", games=100, bots=["perfect", "random"], seed=1, options=SMALL).to_json()
    assert summary["win_rate_interval"]["red"][0] > value


@pytest.mark.slow
def test_expert_gives_away_less_than_child_and_child_less_than_random():
    """By the solved values, since luck hides the first of these for thousands of games."""
    options = {"head_start": "red:3 yellow:2"}
    solved, rng = solve(options), Random(1)
    lost = dict.fromkeys(["expert", "child", "random"], 0.0)
    for seed in range(25):
        game = boopuff.new_game("huff", seed, **options)
        while not game.over:
            view, legal = game.view(), game.legal_actions()
            values = solved.action_values(view)
            for name in lost:
                action = make_bot(name, "huff").choose(view, game.events, legal, rng)
                lost[name] += max(values.values()) - values[action]
            game.play(rng.choice(legal))
    assert 2 * lost["expert"] < lost["child"] < lost["random"] / 2


def test_the_command_solves_once_and_then_reads_the_cache(command, cache_folder, monkeypatch):
    flags = ["solve", "huff", "--set", "head_start=red:3,yellow:3"]
    code, out, err = command(*flags, "--json")
    assert (code, err, len(list(cache_folder.iterdir()))) == (0, "", 1)
    solution._solved.cache_clear()
    monkeypatch.setattr(solution, "iterate", None)
    assert command(*flags, "--json") == (0, out, "")
    assert f"red (who starts) wins {json.loads(out)['first_player_wins']:.3%}" in command(*flags)[1]


def flipped(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


@pytest.mark.parametrize("damage", [lambda _: b"", lambda data: data[:-99], lambda data: data[::-1], flipped])
def test_a_damaged_cache_is_made_again(cache_folder, damage):
    value = solve(TINY).first_player_wins
    (path,) = cache_folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert cache.load(path) is None
    solution._solved.cache_clear()
    assert solve(TINY).first_player_wins == value
    assert cache.load(path) is not None


def test_the_cache_keeps_the_newest_tables_each_under_its_own_name(cache_folder, monkeypatch):
    monkeypatch.setattr(cache, "_KEPT", 2)
    assert len({solve(TINY | {"wood_chance": chance}).first_player_wins for chance in (0, 0.5, 1)}) == 3
    one, other = cache_folder.iterdir()
    other.write_bytes(one.read_bytes())
    assert cache.load(other) is None


def test_a_cache_that_cannot_be_written_costs_only_time(cache_folder, capsys):
    cache_folder.write_text("a file in the folder's place")
    assert 0 < solve(TINY).first_player_wins < 1
    assert "BOOPUFF_CACHE_DIR" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"play_on": True}, "does not model the option play_on"),
        ({"players": "red yellow blue"}, "option players"),
        (SMALL | {"board": "start start start wood" + " brick" * 996}, r"288 million positions.*2\.55 GB"),
    ],
)
def test_what_cannot_be_solved_is_refused(options, words):
    with pytest.raises(boopuff.BoopuffError, match=words):
        solve(options)
    with pytest.raises(boopuff.BoopuffError, match=words):
        make_bot("perfect", boopuff.new_game("huff", **options))


def test_bounds_that_barely_move_are_refused_with_an_estimate():
    iteration._check_pace([0.99**sweep for sweep in range(200)], 0.3)
    with pytest.raises(boopuff.BoopuffError, match="about 576 minutes"):
        iteration._check_pace([0.9999**sweep for sweep in range(200)], 0.3)
    with pytest.raises(boopuff.BoopuffError, match="last too long"):
        iteration._check_pace([1.0] * 200, 0.3)


def test_a_view_of_another_game_is_refused():
    with pytest.raises(boopuff.BoopuffError, match="other options"):
        solve(TINY).action_values(boopuff.new_game("huff").view())


def test_hubi_is_not_solved(command):
    assert command("solve", "hubi") == (
        2,
        "",
        "boopuff: Only huff can be solved. To measure hubi, use boopuff simulate.\n",
    )
