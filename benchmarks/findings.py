"""Measures the tables of docs/findings.md, on all cores. It fails if a target is missed.

Run: python -m benchmarks.findings [levels] [seats] [fairness] [challenges] [buddy] [thinking]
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
from boopuff.lab.simulator import compare, simulate, sweep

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
    yield ("bot", "level", "`bonus_moves`", "2 pieces", "3 pieces", "4 pieces"), True
    for (bot, targets), level, bonus in product(LEVEL_TARGETS.items(), (1, 2, 3), (False, True)):
        results = [played("hubi", bot, 2000, level=level, bonus_moves=bonus, players=team) for team in TEAMS]
        cells = (
            f"{it['won'] / it['games']:.1%}; {it['mean_turns']:.0f}; {it['options']['midnight'] or 'never'}"
            for it in results
        )
        least, most = targets[level]
        holds = all(least <= it["won"] / it["games"] <= most for it in results)
        yield (f"`{bot}`", level, "on" if bonus else "off", *cells), holds


def seats() -> Iterator[Row]:
    yield ("bots", "first seat", "second", "third", "mean turns", "9 in 10 within"), True
    runs = [*product(["random", "child"], PIGS, [20_000]), *product(["expert"], PIGS, [2000])]
    for bot, pigs, games in [*runs, ("perfect", PIGS[0], 100_000)]:
        result = played("huff", bot, games, players=pigs)
        rates = [*(rate(result, pig) for pig in result["bots"]), ""][:3]
        yield (f"`{bot}`", *rates, f"{result['mean_turns']:.1f}", result["turns"]["p90"]), True


def fairness() -> Iterator[Row]:
    yield ("pigs", "the youngest plays", "0 bricks", "1 brick", "2 bricks"), True
    for pigs, (place, seat) in product((team.split(",") for team in PIGS), (("first", 0), ("last", -1))):
        over = {"head_start": [f"{pigs[seat]}:{bricks}" for bricks in range(3)]}
        bots, options = {pigs[seat]: "child(mistakes=0.4)"}, {"players": pigs}
        cells = sweep("huff", over, games=2000, bots=bots, seed=SEED, options=options, executor=_pool())
        yield (len(pigs), place, *(rate(cell, pigs[seat]) for cell in cells.to_json()["cells"])), True


def challenges() -> Iterator[Row]:
    bots = bot_names("huff")
    yield ("challenge", *(f"`{bot}`" for bot in bots)), True
    for name, game in GAMES.items():
        for challenge in game.study().challenges:
            playing = bots if challenge == "duel" else [*game.bots]
            scores = {bot: _score(name, challenge, bot) for bot in playing}
            holds = scores["expert"][0] >= scores["buddy"][0]
            yield (f"`{challenge}`", *(scores[bot][1] if bot in scores else "" for bot in bots)), holds


def _score(game: str, challenge: str, bot: str) -> tuple[float, str]:
    """A bot that meets itself plays each game once."""
    result = compare(game, [bot, bot], games=CHALLENGE_SEEDS, challenge=challenge, executor=_pool()).to_json()
    score, (low, high) = result["scores"][0], result["score_intervals"][0]
    return score, f"{score:.1%} ± {50 * (high - low):.1f}"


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
        "hubi": {"level": 3, "players": TEAMS[-1]},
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
    table.__name__: table for table in (levels, seats, fairness, challenges, buddy, thinking)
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
