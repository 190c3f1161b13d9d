import json
from importlib.resources import files
from statistics import fmean

import pytest

from boopuff import speech, table
from boopuff.games import load_match
from boopuff.lab import minutes
from boopuff.lab.minutes import length_of
from boopuff.lab.simulator.plan import read_plan
from boopuff.lab.simulator.run import Workers
from boopuff.lab.simulator.simulation import tally


def played(name, games, timed, **options):
    plan, matches = read_plan(name, games, "child", 1, 1000, options, "all")._replace(timed=timed), []
    results = tally(plan, Workers(None, 1), lambda game: matches.append(load_match(game.record)))
    return results.to_json(), matches


@pytest.mark.parametrize("name", ["hubi", "huff"])
def test_a_game_lasts_as_long_as_a_table_tells_it(name):
    (match,) = played(name, 1, 0, quick=True)[1]
    timings = json.loads((files("boopuff.games") / name / "timings.json").read_bytes())
    playing = table.create(name, {"quick": True, "seed": match.seed}, {})
    playing.id, lines = str(match.seed), speech.catalogue("en")["lines"]
    seconds = minutes._opening(name)
    for action in [*(move[0] for move in [*match.moves()][1:]), None]:
        for scene in playing.update(table.HOST, 0)["scenes"]:
            event = scene["event"]
            spoken = sum(minutes._line(key) for key in scene["say"] if not lines[key].get("lesson"))
            shown = timings["while_spoken"].get(event["type"], 0)
            seconds += timings.get("hop", 0) * event.get("pips", 0)
            seconds += max(spoken, shown) + timings["after_speech"].get(event["type"], 0)
        if action:
            playing.command(table.HOST, str(playing.version), playing.version, action, 0)
            seconds += 4
    assert playing.over
    assert length_of(match).seconds == pytest.approx(seconds)


def test_a_sample_of_the_games_gives_the_minutes_of_all():
    summary, matches = played("huff", 60, 15)
    assert summary["timed_games"] == 15
    assert summary["mean_minutes"] == pytest.approx(
        fmean(length_of(it).seconds for it in matches) / 60, rel=0.03
    )


def test_a_long_game_is_timed_by_its_beginning(monkeypatch):
    (match,) = played("hubi", 1, 0, level=3)[1]
    whole = length_of(match).seconds
    monkeypatch.setattr(minutes, "_MOST_TURNS", match.turn // 2)
    assert whole != length_of(match).seconds == pytest.approx(whole, rel=0.2)
