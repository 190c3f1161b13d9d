"""The Python examples in the lab's docs run as they stand."""

import json
import re
import shlex
from pathlib import Path

import pytest

from boopuff.lab.simulator import simulate

DOCS = Path(__file__).parents[2] / "docs"


def example(page, word):
    (code,) = [
        code
        for code in re.findall(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)
        if word in code
    ]
    return code


def names_after(code):
    names = {"__name__": "__main__"}
    exec(code, names)
    return names


def test_openspiels_ismcts_runs_on_hubi():
    names = names_after(example("environments.md", "ISMCTSBot"))
    assert names["action"] in names["state"].legal_actions()


def test_the_gymnasium_loop_plays_to_the_end():
    assert names_after(example("environments.md", "gymnasium.make"))["env"].unwrapped.game.over


def test_samples_tell_how_likely_a_door_is():
    """The tip allows two walls."""
    assert 15 < names_after(example("lab.md", "sample_game"))["doors"] < 35


def test_the_example_search_plays_a_game_to_its_end(monkeypatch):
    monkeypatch.setattr("examples.search.HORIZON", 2)
    results = simulate(
        "hubi", games=1, seed=1, bots="examples.search:Search(samples=2)", options={"quick": True}
    )
    assert results.to_json()["won"] == 1


def test_the_pettingzoo_loop_plays_to_the_end():
    assert names_after(example("environments.md", "agent_iter"))["env"].agents == []


def test_a_users_bot_is_simulated_and_compared_from_python(own_bots, capsys):
    (own_bots / "mine.py").write_text(example("lab.md", "class Bricklayer"))
    assert names_after(example("lab.md", "print(sweep"))["summary"]["win_rate"]["red"] > 0.5
    assert "mine:Bricklayer wins more often" in capsys.readouterr().out


@pytest.fixture
def saved_game(own_bots):
    records = []
    simulate("hubi", games=1, seed=1, options={"level": 3, "midnight": 41}, on_record=records.append)
    (own_bots / "game.json").write_text(json.dumps(records[0]))


@pytest.mark.usefixtures("saved_game")
def test_a_saved_game_shows_turn_40_and_what_went_wrong():
    names = names_after(example("lab.md", "game.at"))
    assert names["earlier"].view()["turn"] == 40
    assert names["mistakes"].to_json()["moves"]


@pytest.mark.usefixtures("saved_game")
def test_each_common_question_is_one_command(command):
    lines = re.findall(r"^boopuff (.*)", (DOCS / "lab.md").read_text("utf-8"), re.M)
    assert len(lines) == 5
    for line in lines:
        words = shlex.split(line.replace("mine:policy", "mine:nth"))
        few = [] if words[0] == "replay" else ["--games", 2, "--workers", 1]
        assert command(*words, *few)[::2] == (0, "")


def test_the_solver_values_each_action():
    names = names_after(example("lab.md", "action_values"))
    assert list(names["values"]) == names["game"].legal_actions()
