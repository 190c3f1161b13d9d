import csv
import json
import re
import shlex
import statistics
from collections import Counter
from concurrent.futures import Executor, Future, ThreadPoolExecutor

import pytest

import boopuff
from boopuff.core.engine.chance import stream
from boopuff.lab.simulator import run, simulate
from boopuff.lab.simulator.results import wilson

HOUSE = "o . o m o . o\n. r . .\no . o . o # o\n. . r m\no m o . o r o\nr . # .\no . o D o . o"


def by_hand(name, seed, **options):
    """A random game through the public library alone, and the turns in which its doors were found."""
    game, doors = boopuff.new_game(name, seed, **options), []
    rngs = {colour: stream(seed, f"bot {colour}") for colour in game.players}
    while not game.over:
        turn = game.view()["turn"]
        events = game.play(rngs[game.to_move].choice(game.legal_actions()))
        doors += [turn for event in events if event.type == "move" and event.new and event.wall == "door"]
    return game, tuple(doors)


def test_the_figures_are_those_of_games_played_by_hand():
    summary = simulate(
        "huff", games=30, seed=5, bots="random", options={"players": "blue red yellow"}
    ).to_json()
    games = [by_hand("huff", 5 + n * 1_000_000, players="blue red yellow")[0] for n in range(30)]
    turns, wins = [game.view()["turn"] for game in games], Counter(game.winners[0] for game in games)
    assert summary["games"] == summary["won"] == 30
    assert summary["win_rate"] == {colour: wins[colour] / 30 for colour in ("blue", "red", "yellow")}
    mean, reach = statistics.mean(turns), 1.96 * statistics.stdev(turns) / 30**0.5
    assert summary["mean_turns"] == pytest.approx(mean)
    assert summary["mean_turns_interval"] == pytest.approx([mean - reach, mean + reach], rel=1e-4)
    turns.sort()
    assert list(summary["turns"].values()) == [turns[0], turns[2], turns[14], turns[26], turns[29]]


def test_hubis_catches_doors_and_losses_are_those_of_games_played_by_hand():
    options, outcomes = {"players": "red green blue yellow", "level": 2, "midnight": 400}, []
    summary = simulate(
        "hubi", games=16, seed=2, bots="random", options=options, on_game=outcomes.append
    ).to_json()
    catches = Counter()
    for outcome in outcomes:
        game, doors = by_hand("hubi", outcome.seed, **options)
        assert (outcome.milestones, outcome.turns) == (doors, game.view()["turn"])
        catches.update(event.piece for event in game.events if event.type == "hubi_caught")
    assert 0 < summary["won"] == catches.total() == 16 - summary["lost"] < 16
    assert summary["catch_share"] == {colour: catches[colour] / catches.total() for colour in summary["bots"]}


def test_wilsons_interval():
    assert wilson(81, 263) == pytest.approx([0.2553, 0.3662], abs=1e-4)
    assert wilson(0, 20) == [0, pytest.approx(0.1611, abs=1e-4)]
    assert wilson(20, 20) == [pytest.approx(0.8389, abs=1e-4), 1]


def test_a_game_that_is_cut_off_is_neither_won_nor_lost():
    cut = simulate("hubi", games=5, seed=1, options={"midnight": 4}, max_turns=3).to_json()
    lost = simulate("hubi", games=5, seed=1, options={"midnight": 3}, max_turns=3).to_json()
    assert (cut["won"], cut["lost"], cut["cut_off"], cut["mean_turns"]) == (0, 0, 5, 3)
    assert (lost["won"], lost["lost"], lost["cut_off"], lost["mean_turns"]) == (0, 5, 0, 3)


def test_any_executor_gives_the_same_results():
    def play(**how):
        return simulate("hubi", games=20, bots="child", seed=3, options={"level": 2}, **how).to_json()

    with ThreadPoolExecutor(3) as threads:
        assert play(executor=threads, workers=3) == play()


def test_the_work_in_hand_does_not_grow_with_the_games(monkeypatch):
    class Counting(Executor):
        sent = 0

        def submit(self, job, plan, first, count):
            self.sent += count
            future = Future()
            future.set_result(job(plan, first, count))
            return future

    monkeypatch.setattr(run, "_LARGEST_BATCH", 5)
    executor, ahead = Counting(), []

    def note(outcome):
        ahead.append(executor.sent - len(ahead))

    simulate("huff", games=500, seed=1, max_turns=1, executor=executor, workers=2, on_game=note)
    assert len(ahead) == 500
    assert max(ahead) <= 2 * 4 * 5


@pytest.mark.parametrize(
    ("bots", "seated"),
    [
        ((), "child child child"),
        ("red=Child(mistakes=0.4)", "child child child(mistakes=0.4)"),
        (["child", "random", "buddy"], "child random buddy"),
        ("child, random, buddy", "child random buddy"),
        (["Blue=buddy", "child"], "child buddy child"),
        (["child", "yellow=buddy", "random"], "buddy child random"),
        ({"red": "child", "blue": "buddy", "yellow": "random"}, "random buddy child"),
    ],
)
def test_seating(bots, seated):
    summary = simulate(
        "huff", games=1, bots=bots, options={"players": "yellow blue red"}, max_turns=1
    ).to_json()
    assert list(summary["bots"].items()) == list(zip(["yellow", "blue", "red"], seated.split(), strict=True))


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--bot child --bot child --bot child", "3 bots for 2 seats"),
        ("--bot child(mistakes=2)", "mistakes cannot be 2"),
        ("--bot child(slips=1)", "slips"),
        ("--bot red=child --bot red=random", "Red is given two bots"),
        ("--bot blue=child", "no player 'blue'"),
        ("--games 0", "games cannot be 0"),
        ("--workers 0", "workers cannot be 0"),
        ("--max-turns -1", "max_turns cannot be -1"),
        ("--seed 1 --set seed=2", "given twice"),
        ("--set level=2", "no option 'level'"),
        ("--workers 2 --scheduler 127.0.0.1:1", "--workers or --scheduler"),
        ("--report nowhere/report.html", "folder does not exist"),
        ("--report .", "directory"),
        ("--report old.csv", "the same file"),
        ("--bot perfect --set players=red,yellow,blue", "two players only"),
    ],
)
def test_a_refusal_is_one_line_and_loses_no_file(command, own_bots, flags, words):
    (own_bots / "old.csv").write_text("precious")
    code, out, err = command("simulate", "huff", "--csv", "old.csv", *flags.split())
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert words in err
    assert (own_bots / "old.csv").read_text() == "precious"


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("Raises", "raised KeyError: 'oops' (mine.py, line 19)"),
        ("Cheats", "chose 'take brick door' instead of roll"),
        ("Exits", "raised SystemExit"),
    ],
)
def test_a_faulty_bot_is_named_with_a_command_that_shows_it_again(command, own_bots, bot, words):
    flags = f"--seed 4 --workers 1 --json --bot random --bot mine:{bot} --set wood_chance=0.3"
    code, out, err = command("simulate", "huff", *flags.split())
    assert (code, out) == (2, "")
    assert f"The bot mine:{bot}, playing yellow" in err
    assert words in err
    assert (bot == "Raises") == ("seed 4," not in err)
    assert command(*shlex.split(err.split("run: boopuff ")[1])) == (2, "", err)


def test_the_csv_has_a_row_a_game(command, tmp_path):
    flags = "--games 12 --seed 1 --workers 1 --bot child --set level=3 --json"
    code, out, _ = command("simulate", "hubi", *flags.split(), "--csv", tmp_path / "games.csv")
    summary, rows = json.loads(out), list(csv.DictReader((tmp_path / "games.csv").read_text().splitlines()))
    assert code == 0
    assert ",".join(rows[0]) == "seed,result,turns,winners,caught_by,door_1_found,door_2_found,door_3_found"
    assert [int(row["seed"]) for row in rows] == list(range(1, 12_000_000, 1_000_000))
    assert statistics.mean(int(row["turns"]) for row in rows) == pytest.approx(summary["mean_turns"])
    assert sum(row["winners"] == "red green" for row in rows) == summary["won"] > 0
    assert all(None not in row.values() for row in rows)


def test_the_text_has_the_figures(command):
    flags = ["simulate", "huff", "--games", 20, "--seed", 1, "--workers", 1, "--set", "play_on=true"]
    summary, text = json.loads(command(*flags, "--json")[1]), command(*flags)[1]
    assert re.search(rf"red +child +100.0% +83.9–100.0% +{summary['first_house_share']['red']:.1%}", text)
    assert f"{summary['mean_turns']:.1f} turns" in text
    assert f"{summary['mean_minutes']:.1f} minutes" in text
    settings = [f"--set={setting}" for setting in text.partition("Options:")[2].split()]
    assert len(settings) == len(summary["options"])
    assert json.loads(command(*flags[:-2], *settings, "--json")[1]) == summary


@pytest.mark.parametrize(("name", "usual"), [("hubi", 0.2), ("huff", 0)])
def test_a_child_that_makes_more_mistakes_takes_longer(name, usual):
    bots = ["child", f"child(mistakes={usual})", "child(mistakes=0.7)"]
    plain, same, worse = (simulate(name, games=8, seed=1, bots=bot).to_json()["mean_turns"] for bot in bots)
    assert plain == same < worse


@pytest.mark.slow
def test_the_report_stands_alone_and_its_command_makes_it_again(command, tmp_path):
    import html

    first, second = tmp_path / "first.html", tmp_path / "second.html"
    flags = ["--games", 5, "--bot", "child", "--set", f"house={HOUSE}", "--set", "players=blue,red"]
    assert command("simulate", "hubi", *flags, "--workers", 1, "--report", first)[0] == 0
    page = first.read_text(encoding="utf-8")
    assert re.findall("<h2>(.*?)</h2>", page)[:3] == ["Wins by seat", "Game length", "Doors found by turn"]
    assert page.count("<svg") == 3
    assert not re.search(r'<script|<link|src=|href="[^#]|url\([^#]', page)
    again = shlex.split(html.unescape(re.search("<pre>boopuff (.*?)</pre>", page)[1]))
    assert command(*again, "--workers", 1, "--report", second)[0] == 0
    assert second.read_text(encoding="utf-8") == page


@pytest.mark.slow
@pytest.mark.parametrize("name", ["hubi", "huff"])
def test_a_report_of_one_game_in_which_nothing_happened(name):
    page = simulate(name, games=1, seed=1, max_turns=1).to_html()
    assert page.count("<svg") == 2
    assert "neither won nor lost: 1." in page
