"""`boopuff compare`, and `boopuff simulate --sweep`."""

import csv
import json
import re
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

import pytest

import boopuff
from boopuff.games import GAMES
from boopuff.lab.simulator import compare, simulate, sweep
from boopuff.lab.simulator.intervals import difference_interval

QUICK = {"quick": True}


def outcomes(name, bots, options, games=20):
    found = []
    simulate(name, games=games, seed=1, bots=bots, options=options, on_game=found.append)
    return found


@pytest.mark.parametrize(
    ("name", "how"),
    [
        ("huff", {}),
        ("huff", {"options": {"players": "red yellow blue", "play_on": True, "quick": True}}),
        ("hubi", {"options": {"midnight": 40}}),
        ("hubi", {"options": {"midnight": 60}, "partner": "random"}),
    ],
)
def test_a_bot_compared_with_itself_differs_by_nothing(name, how):
    summary = compare(name, ["child", "Child"], games=6, seed=1, **how).to_json()
    assert summary["scores"][0] == summary["scores"][1] < 1
    assert (summary["difference"], summary["difference_interval"], summary["turns_difference"]) == (
        0,
        [0, 0],
        0,
    )


def test_starting_is_no_advantage_in_a_comparison():
    """Two copies of one bot: the simulator gives their seats different shares, and says why."""

    def twin(view, events, legal_actions, rng):
        return GAMES["huff"].bots["child"]().choose(view, events, legal_actions, rng)

    how = {"games": 100, "seed": 1, "options": {"head_start": "red:3 yellow:3"}}
    seated = simulate("huff", bots=[twin, "child"], **how)
    assert seated.to_json()["seat_gap"] != 0
    assert "boopuff compare" in repr(seated)
    assert "compare" not in repr(simulate("huff", bots="child", games=1))
    summary = compare("huff", [twin, "child"], **how).to_json()
    low, high = summary["difference_interval"]
    assert (summary["scores"], low < 0 < high) == ([0.5, 0.5], True)


def test_rivals_are_scored_through_both_seats(command):
    flags = "--bot random --bot child --games 20 --seed 1 --workers 1 --set quick=true"
    summary = json.loads(command("compare", "huff", *flags.split(), "--json")[1])
    first, second = (outcomes("huff", bots, QUICK) for bots in ("child,random", "random,child"))
    wins = [
        (one.finisher == "red") + (other.finisher == "yellow")
        for one, other in zip(first, second, strict=True)
    ]
    assert summary["scores"] == pytest.approx([1 - sum(wins) / 40, sum(wins) / 40])
    assert summary["difference"] == pytest.approx(1 - sum(wins) / 20)
    assert summary["difference_interval"] == pytest.approx(difference_interval(Counter(1 - n for n in wins)))
    assert (summary["games"], summary["games_played"]) == (20, 40)
    assert (
        f"child wins more often, by {-100 * summary['difference']:.1f} points"
        in command("compare", "huff", *flags.split())[1]
    )


@pytest.mark.parametrize(
    ("partner", "line_ups"), [(None, ["child"]), ("buddy", ["child,buddy", "buddy,child"])]
)
def test_in_a_team_a_bot_plays_every_seat_or_beside_a_partner(partner, line_ups):
    options = {"midnight": 42}
    summary = compare(
        "hubi", ["child", "random"], games=6, seed=1, options=options, partner=partner
    ).to_json()
    games = [outcome for bots in line_ups for outcome in outcomes("hubi", bots, options, 6)]
    won = [game.turns for game in games if game.result == "won"]
    assert 0 < summary["scores"][0] == pytest.approx(len(won) / len(games))
    assert summary["mean_turns"][0] == pytest.approx(sum(game.turns for game in games) / len(games))
    assert summary["mean_turns_to_win"][0] == pytest.approx(sum(won) / len(won))


def test_the_paired_interval_covers_the_truth_and_is_never_sure_of_a_few_games():
    rng, covered = Random(1), 0
    for _ in range(1000):
        low, high = difference_interval(Counter(rng.choices([1, 0, -1], [0.2, 0.7, 0.1], k=30)))
        covered += low <= 0.1 <= high
    assert 930 < covered < 980
    assert difference_interval(Counter([1, 1]))[0] < 0


def test_a_challenge_is_published_and_fixes_its_options_partner_and_seeds():
    published = (Path(__file__).parents[2] / "docs" / "findings.md").read_text("utf-8")
    for name, game in GAMES.items():
        for challenge, (options, partner) in game.study().challenges.items():
            summary = compare(name, ["random", "random"], games=1, challenge=challenge).to_json()
            assert summary["options"] == boopuff.new_game(name, **options).record()["options"]
            assert (summary["seed"], summary["partner"]) == (10**15, partner)
            assert f"`{challenge}`" in published


def nth(view, events, legal_actions, rng, place):
    return legal_actions[place]


def test_two_bots_of_one_name_are_told_apart():
    bots, how = [partial(nth, place=-1), partial(nth, place=0)], {"games": 8, "seed": 1, "max_turns": 80}
    assert ":nth (second) wins more often" in repr(compare("huff", bots, **how))
    assert "seats matter" in repr(simulate("huff", bots=bots, **how))
    with pytest.raises(boopuff.BoopuffError, match=r"IndexError.*give games=1 and seed=1\.$"):
        simulate("huff", bots=partial(nth, place=9), **how)


def test_a_bot_that_cannot_reach_a_worker_is_refused():
    with ProcessPoolExecutor(1) as pool, pytest.raises(boopuff.BoopuffError, match="top of a module"):
        compare("huff", [lambda *given: given[2][0], "child"], executor=pool)


@pytest.mark.slow
def test_each_cell_of_a_sweep_is_a_single_run(command, tmp_path):
    flags = ["--games", 6, "--seed", 1, "--workers", 1, "--bot", "child", "--set", "quick=true"]
    flags += ["--sweep", "midnight=20,never", "--sweep", 'players=red green,["blue", "red", "green"]']
    files = ["--csv", tmp_path / "cells.csv", "--report", tmp_path / "page.html"]
    code, out, _ = command(
        "simulate", "hubi", *flags, *files, "--json", "--records", tmp_path, "--keep", "lost"
    )
    cells = json.loads(out)["cells"]
    assert code == 0
    assert cells == [
        simulate(
            "hubi", games=6, seed=1, bots="child", options=QUICK | {"midnight": last, "players": team}
        ).to_json()
        for last in (20, None)
        for team in ("red green", "blue red green")
    ]
    rows = [*csv.DictReader((tmp_path / "cells.csv").read_text().splitlines())]
    assert [(row["midnight"], float(row["win_rate"]), "seat_gap" in row) for row in rows] == [
        (last, cell["won"] / 6, False)
        for last, cell in zip(["20", "20", "never", "never"], cells, strict=True)
    ]
    assert (tmp_path / "page.html").read_text("utf-8").count("<svg") == 4
    kept = [boopuff.load(file.read_bytes()) for file in tmp_path.glob("*.json")]
    assert len(kept) == sum(cell["lost"] for cell in cells) > 0
    assert {game.view()["sky"] for game in kept} == {"midnight"}
    assert re.search(
        r"never +red green +100.0% ± [\d.]+ +" + f"{cells[2]['mean_turns']:.1f} ±",
        command("simulate", "hubi", *flags)[1],
    )


def test_turns_to_a_catch_leave_out_the_games_lost_at_midnight():
    games = outcomes("hubi", "child", {"midnight": 35})
    results = simulate("hubi", games=20, seed=1, bots="child", options={"midnight": 35})
    summary, won = results.to_json(), [game for game in games if game.result == "won"]
    assert summary["mean_turns_to_win"] == pytest.approx(sum(game.turns for game in won) / len(won))
    assert summary["mean_turns_to_win"] < summary["mean_turns"]
    assert f"{summary['mean_turns_to_win']:.1f} turns to a catch" in repr(results)
    assert "seat_gap" not in summary


@pytest.mark.parametrize("play_on", ["false", "true"])
def test_a_sweep_shows_every_colour_and_its_paired_difference(command, tmp_path, play_on):
    options = {"players": "red,yellow,blue", "play_on": play_on}
    flags = f"--set players=red,yellow,blue --set play_on={play_on} --sweep head_start=none,blue:3 --games 20"
    _, text, _ = command(
        "simulate", "huff", *flags.split(), "--seed=1", "--workers=1", "--csv", tmp_path / "c"
    )
    first, second = csv.DictReader((tmp_path / "c").read_text().splitlines())
    before, after = (outcomes("huff", "child", options | {"head_start": it}) for it in (None, "blue:3"))
    pairs = [*zip(before, after, strict=True)]
    for colour in ("red", "yellow", "blue"):
        gains = Counter((new.finisher == colour) - (old.finisher == colour) for old, new in pairs)
        gain, name = (gains[1] - gains[-1]) / 20, f"win_rate_{colour}"
        assert float(second[name]) == sum(game.finisher == colour for game in after) / 20
        figures = [float(second[f"{name}_difference{end}"]) for end in ("", "_low", "_high")]
        assert figures == [gain, *difference_interval(gains)]
        assert (f"{colour.title()} wins" in text, f"{100 * gain:+.1f} ±" in text) == (True, True)
        assert first[f"{name}_difference"] == ""
    assert float(second["mean_turns_difference"]) == sum(new.turns - old.turns for old, new in pairs) / 20
    assert ("play_on=" in text, "head_start=" in text) == (True, False)


def test_bots_are_swept_for_one_seat_or_for_the_free_seats():
    how = {"games": 1, "max_turns": 1, "options": {"players": "red yellow blue"}}
    over = {"bot": ["random", "child(mistakes=0.4)"], "Blue": ["buddy", partial(nth, place=0)]}
    summary = sweep("huff", over, bots={"yellow": "expert"}, **how).to_json()
    assert [[*cell["bots"].values()] for cell in summary["cells"]] == [
        [values["bot"], "expert", values["blue"]] for values in summary["values"]
    ]
    assert summary["values"][-1] == {"bot": "child(mistakes=0.4)", "blue": f"{__name__}:nth"}


@pytest.mark.slow
def test_the_plot_of_a_sweep_has_a_line_for_each_colour_that_plays():
    swept = sweep("huff", {"players": ["red yellow", "red yellow blue"]}, games=2, seed=1)
    plot = swept.to_html().partition("<h2>Wins</h2>")[2].partition("</section>")[0]
    assert all(f"<!-- {colour} -->" in plot for colour in ("red", "yellow", "blue"))
    assert [*swept.to_json()["differences"][1]["win_rate"]] == ["red", "yellow"]


def test_a_comparison_writes_a_row_and_a_record_for_each_game(command, tmp_path):
    flags = "--bot random --bot child --games 3 --seed 1 --workers 1 --set quick=true --json"
    files = ["--csv", tmp_path / "games.csv", "--records", tmp_path]
    summary = json.loads(command("compare", "huff", *flags.split(), *files)[1])
    rows = [*csv.DictReader((tmp_path / "games.csv").read_text().splitlines())]
    assert [(row["red"], row["yellow"]) for row in rows] == [("random", "child"), ("child", "random")] * 3
    assert sum(row[row["winners"]] == "random" for row in rows) / 6 == summary["scores"][0]
    for row in rows:
        game = boopuff.load((tmp_path / f"line-up-{row['line_up']}-huff-{row['seed']}.json").read_bytes())
        assert (game.winners, game.view()["turn"]) == ([row["winners"]], int(row["turns"]))


def test_a_sweep_without_a_seed_still_shares_one():
    first, second = sweep("huff", {"wood_chance": [0, 1]}, games=1, max_turns=1).to_json()["cells"]
    assert first["seed"] == second["seed"]


@pytest.mark.parametrize(
    ("words", "refusal"),
    [
        ("compare huff --bot child", "needs two bots, and has 1"),
        ("compare huff --bot child,child --partner nobody", "no bot 'nobody'"),
        ("compare hubi --bot child,child --challenge noon", "Choose midnight"),
        ("compare hubi --bot child,child --challenge midnight --set level=1", "fixes its options"),
        ("simulate hubi --sweep level=1,4", "level cannot be 4"),
        ("simulate hubi --sweep level", "not OPTION=A,B,C"),
        ("simulate hubi --sweep level=", "level cannot be ''"),
        ("simulate hubi --sweep seed=1,2", "share their seeds"),
        ("simulate hubi --sweep level=1,2 --set level=3", "given twice"),
        ("simulate hubi --sweep level=1 --sweep guard=1 --sweep patience=1", "one or two"),
        ("simulate hubi --sweep bot=child,expert --bot random", "every seat has its bot"),
        ("simulate hubi --sweep blue=child,expert", "no player 'blue'"),
        ("compare hubi --bot child,child --csv nowhere/games.csv", "folder does not exist"),
        ("simulate hubi --keep lost", "Add --records"),
        ("simulate hubi --records new --keep worst", "Choose all, won, lost, cut off, red or green"),
        ("simulate hubi --records .", "has records already"),
    ],
)
def test_a_refusal_comes_before_any_game(command, own_bots, words, refusal):
    (own_bots / "old.json").write_text("precious")
    code, out, err = command(*words.split())
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert refusal in err
    assert not (own_bots / "new").exists()
