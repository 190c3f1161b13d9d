"""Measures the tables of docs/findings.md, on all cores. It fails if a target is missed.

Run: python -m benchmarks.findings [levels] [seats] [baselines] [challenges] [buddy] [thinking]
"""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import product
from random import Random

import boopuff
from boopuff.core.engine.rules import Json
from boopuff.games import GAMES
from boopuff.lab.bots import bot_names, make_bot
from boopuff.lab.simulator import compare, simulate

SEED = 1
TEAMS = ("red,green", "red,green,yellow", "red,green,yellow,blue")
PIGS = ("red,yellow", "red,yellow,blue")
#: By level, the least and the most that a team of each bot may win.
LEVEL_TARGETS: dict[str, dict[int, tuple[float, float]]] = {
    "child": {1: (1, 1), 2: (0.78, 0.92), 3: (0.45, 0.65)},
    "expert": {1: (1, 1), 2: (0.99, 1), 3: (0.92, 1)},
}
MOST_MILLISECONDS = 100
CHALLENGE_SEEDS = 400

#: The cells of a table's row, and whether its targets hold.
Row = tuple[Sequence[object], bool]


@cache
def _pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor()


def played(game: str, bots: str, games: int, **options: object) -> Json:
    return simulate(game, games=games, bots=bots, seed=SEED, options=options, executor=_pool()).to_json()


def rate(result: Json, colour: str = "red") -> str:
    low, high = result["win_rate_interval"][colour]
    return f"{result['win_rate'][colour]:.1%} ± {50 * (high - low):.1f}"


def levels() -> Iterator[Row]:
    yield ("level", "pieces", "`bonus_moves`", "midnight", "`child` wins", "`expert` wins", "turns"), True
    for level, bonus, team in product((1, 2, 3), (False, True), TEAMS):
        options = {"level": level, "bonus_moves": bonus, "players": team}
        results = {bot: played("hubi", bot, 2000, **options) for bot in LEVEL_TARGETS}
        child, expert = results.values()
        setup = level, len(child["bots"]), "on" if bonus else "off", child["options"]["midnight"] or "never"
        turns = f"{child['mean_turns']:.0f}; {expert['mean_turns']:.0f}"
        holds = all(
            targets[level][0] <= results[bot]["win_rate"]["red"] <= targets[level][1]
            for bot, targets in LEVEL_TARGETS.items()
        )
        yield (*setup, rate(child), rate(expert), turns), holds


def seats() -> Iterator[Row]:
    yield ("bots", "first seat", "second", "third", "mean turns", "9 in 10 within"), True
    runs = [*product(["random", "child"], PIGS, [20_000]), *product(["expert"], PIGS, [2000])]
    for bot, pigs, games in [*runs, ("perfect", PIGS[0], 100_000)]:
        result = played("huff", bot, games, players=pigs)
        rates = [*(rate(result, pig) for pig in result["bots"]), ""][:3]
        yield (f"`{bot}`", *rates, f"{result['mean_turns']:.1f}", result["turns"]["p90"]), True


def baselines() -> Iterator[Row]:
    yield ("bot", "Hubi, level 3", "Huff, first against `child`", "second against `child`"), True
    for bot in ("random", "child", "buddy", "expert", "perfect"):
        hubi = "" if bot == "perfect" else rate(played("hubi", bot, 2000, level=3))
        first, second = played("huff", f"{bot},child", 4000), played("huff", f"child,{bot}", 4000)
        yield (f"`{bot}`", hubi, rate(first), rate(second, "yellow")), True


def challenges() -> Iterator[Row]:
    bots = bot_names("huff")
    yield ("challenge", *(f"`{bot}`" for bot in bots)), True
    for name, game in GAMES.items():
        for challenge in game.study().challenges:
            playing = bots if challenge == "duel" else [*game.bots]
            scores = {bot: _score(name, challenge, bot) for bot in playing}
            yield (f"`{challenge}`", *(scores.get(bot, "") for bot in bots)), True


def _score(game: str, challenge: str, bot: str) -> str:
    """A bot that meets itself plays each game once."""
    result = compare(game, [bot, bot], games=CHALLENGE_SEEDS, challenge=challenge, executor=_pool()).to_json()
    low, high = result["score_intervals"][0]
    return f"{result['scores'][0]:.1%} ± {50 * (high - low):.1f}; {result['mean_turns'][0]:.1f}"


def buddy() -> Iterator[Row]:
    yield ("game", "`child` wins with or against `buddy`", "with `child`", "`child` makes the catch"), True
    for level in (1, 2):
        helped, alone = (played("hubi", bots, 2000, level=level) for bots in ("child,buddy", "child"))
        catches = helped["catch_share"]["red"]
        holds = helped["won"] >= alone["won"] and catches >= 0.8
        yield (f"Hubi, level {level}", rate(helped), rate(alone), f"{catches:.1%}"), holds
    for bots, child, who in (("child,buddy", "red", "child"), ("buddy,child", "yellow", "buddy")):
        result = played("huff", bots, 4000)
        holds = 0.55 <= result["win_rate"][child] <= 0.70
        yield (f"Huff, `{who}` starts", rate(result, child), "", ""), holds


def thinking() -> Iterator[Row]:
    yield ("`expert` in", "mean CPU time of a move", "longest"), True
    hardest: dict[str, Json] = {
        "hubi": {"level": 3, "players": TEAMS[-1], "bonus_moves": True},
        "huff": {"players": PIGS[-1], "older_players": True},
    }
    for name, options in hardest.items():
        times = []
        for seed in range(100):
            game, bot = boopuff.new_game(name, seed, **options), make_bot("expert", name)
            while not game.over:
                began = time.process_time()
                action = bot.choose(game.view(), game.events, game.legal_actions(), Random(seed))
                times.append(1000 * (time.process_time() - began))
                game.play(action)
        yield (
            (name, f"{sum(times) / len(times):.1f} ms", f"{max(times):.0f} ms"),
            max(times) < MOST_MILLISECONDS,
        )


TABLES: dict[str, Callable[[], Iterator[Row]]] = {
    table.__name__: table for table in (levels, seats, baselines, challenges, buddy, thinking)
}


def main() -> int:
    if not set(sys.argv[1:]) <= set(TABLES):
        sys.exit(__doc__)
    missed = False
    with _pool():
        for name in sys.argv[1:] or TABLES:
            for cells, holds in TABLES[name]():
                print(f"| {' | '.join(map(str, cells))} |{'' if holds else ' MISSED'}", flush=True)
                missed |= not holds
            print()
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
