"""`boopuff replay --review`."""

import json
from random import Random

import pytest

import boopuff
from boopuff.games import load_match
from boopuff.lab.bots import make_bot
from boopuff.lab.review import review
from boopuff.lab.simulator import simulate
from boopuff.lab.solver import solve

SOLVED = {"board": "start wood start wolf start brick", "head_start": "red:4 yellow:2"}


def record_of(name, bot, **options):
    records = []
    simulate(name, games=1, seed=3, bots=bot, options=options, max_turns=80, on_record=records.append)
    return records[0]


@pytest.fixture
def reviewed(command, tmp_path):
    def run(record, *flags):
        (tmp_path / "game.json").write_text(json.dumps(record))
        code, out, err = command("replay", tmp_path / "game.json", "--review", *flags)
        assert (code, err) == (0, "")
        return out

    return run


def test_a_solved_game_is_reviewed_exactly(reviewed):
    record, solution, losses = record_of("huff", "random", **SOLVED), solve(SOLVED), []
    game = boopuff.new_game("huff", 3, **SOLVED)
    for number, (action, *_) in enumerate([*load_match(record).moves()][1:], 1):
        values = solution.action_values(game.view())
        losses.append((max(values.values()) - values[action], number, action, max(values, key=values.get)))
        game.play(action)
    loss, number, action, better = max(losses)
    out = reviewed(record)
    assert "the figures are exact" in out
    assert (
        f"{action}\nThat cost {100 * loss:.1f} percentage points of the chance to win. Better: {better}."
        in out
    )
    assert f"\n{number}. " in out
    assert 0 < out.count("Better:") <= 4
    assert "No move gave anything away" in reviewed(record_of("huff", "perfect", **SOLVED))


@pytest.mark.parametrize(
    ("name", "options"), [("hubi", {"level": 2}), ("huff", {"players": "red yellow blue"})]
)
def test_elsewhere_it_is_the_experts_opinion_in_the_players_language(reviewed, name, options):
    record = record_of(name, "random", **options)
    assert "in the expert's opinion" in (out := reviewed(record))
    assert out.count("That cost about") == reviewed(record, "--language", "de").count("Besser:") == 4


def test_a_missed_catch_is_named_with_the_reason(reviewed):
    game, expert, rng = boopuff.new_game("hubi", 1), make_bot("expert", "hubi"), Random(1)
    while (advice := expert.advise(game.view(), game.events, game.legal_actions(), rng)).reason != "catch":
        game.play(advice.action)
    game.play("help")
    out = reviewed(game.record())
    assert out.count("Better:") == 1
    assert f"Better: {advice.action}.\nYou can catch Hubi now!" in out


def test_the_review_knows_no_secret():
    game = boopuff.load(record_of("hubi", "random", level=3, midnight=30))
    twin = boopuff.sample_game(game.view(), game.events, Random(1))
    assert twin.reveal() != game.reveal()
    assert review(twin).to_json() == review(game).to_json()


def test_a_review_is_data_that_leads_back_to_its_turns_and_shows_in_a_notebook(reviewed):
    record = record_of("hubi", "random", midnight=30)
    found = review(game := boopuff.load(record))
    summary = json.loads(reviewed(record, "--json"))
    assert (summary, summary["unit"], len(summary["moves"])) == (found.to_json(), "turns", 4)
    for move in summary["moves"]:
        then = game.at(move["turn"])
        assert then.to_move == move["player"]
        assert move["better"] in {*then.legal_actions()} - {move["action"]}
        events = then.events + then.play(move["action"])
        assert events == game.events[: len(events)]
        assert f"Turn {move['turn']}: {move['player']} played {move['action']}" in repr(found)
    assert found._repr_html_().count("<svg") == 4
