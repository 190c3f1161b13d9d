"""How many minutes each mode lasts: `child` bots, every line heard, four seconds a choice.

    python -m benchmarks.game_length [--games N] [--quick] [--set OPTION=JSON]...

A game counts from its opening until it is decided; the picnic and the wolf's tea come after that.
Fails unless nine quick games in ten end within eight minutes, for every team size.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from statistics import fmean, median, quantiles
from typing import Any

from boopuff.games import load_match
from boopuff.lab.minutes import Length, length_of
from boopuff.lab.simulator import simulate

QUICK_MINUTES = 8
TEAMS = {
    "hubi": (["red", "green"], ["red", "green", "yellow"], ["red", "green", "yellow", "blue"]),
    "huff": (["red", "yellow"], ["red", "yellow", "blue"]),
}
MODES: dict[str, dict[str, dict[str, Any]]] = {
    "hubi": {"quick": {"quick": True}} | {f"level {level}": {"level": level} for level in (1, 2, 3)},
    "huff": {
        "quick": {"quick": True},
        "as in the box": {},
        "gentle wolf": {"gentle_wolf": True},
        "play on": {"play_on": True},
    },
}


def time_games(game: str, options: dict[str, Any], games: int) -> list[Length]:
    """`simulate` times a sample of its games. This times them all."""
    records: list[dict[str, Any]] = []
    simulate(game, games=games, seed=1, options=options, on_record=records.append)
    return [length_of(load_match(record)) for record in records]


def modes(*, only_quick: bool) -> Iterator[tuple[str, str, dict[str, Any]]]:
    for game, teams in TEAMS.items():
        for mode, options in MODES[game].items():
            if mode == "quick" or not only_quick:
                yield from ((game, mode, options | {"players": team}) for team in teams)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=200, help="for each mode and team (default 200)")
    parser.add_argument("--quick", action="store_true", help="the quick games only")
    parser.add_argument("--game", choices=TEAMS, help="this game only")
    parser.add_argument("--set", action="append", default=[], metavar="OPTION=JSON", help="try an option")
    args = parser.parse_args()
    changes = {name: json.loads(value) for name, value in (setting.split("=", 1) for setting in args.set)}

    print(f"game  mode           players  median  9 in 10  within {QUICK_MINUTES} min  a first game adds")
    missed = False
    for game, mode, options in modes(only_quick=args.quick):
        if args.game in (None, game):
            played = time_games(game, options | changes, args.games)
            lengths, lessons = [it.seconds / 60 for it in played], [it.lessons / 60 for it in played]
            within = fmean(length <= QUICK_MINUTES for length in lengths)
            missed |= mode == "quick" and within < 0.9
            print(
                f"{game:5} {mode:14} {len(options['players']):7} {median(lengths):7.1f} "
                f"{quantiles(lengths, n=10)[-1]:8.1f} {within:13.0%} {median(lessons):18.1f}",
                flush=True,
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
