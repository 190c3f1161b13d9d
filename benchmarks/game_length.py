"""How many minutes each mode lasts: `child` bots at a real table, every line heard, four seconds a choice.

    python -m benchmarks.game_length [--games N] [--quick] [--set OPTION=JSON]...

A game counts from its opening until it is decided; the picnic and the wolf's tea come after that.
Fails unless nine quick games in ten end within eight minutes, for every team size.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from importlib.resources import files
from statistics import fmean, median, quantiles
from typing import Any

from boopuff import speech, table

CHOICE_SECONDS = 4
QUICK_MINUTES = 8
#: The seconds for which the page shows an event at least, however soon its lines end. Nobody taps it away.
MOMENT_SECONDS = {"door_opened": 3.8, "hubi_woke": 5.0, "hubi_found": 2.2, "hubi_caught": 3.5}
#: What the opening shows after its line.
OPENING_SECONDS = 1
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


def line_seconds() -> dict[str, float]:
    """The mean length of each line's clips."""
    clips = json.loads(files("boopuff").joinpath("clips/en/index.json").read_text("utf-8"))
    return {key: fmean(length for _, length in wordings) for key, wordings in clips.items()}


def minutes(game: str, options: dict[str, Any], seconds: dict[str, float]) -> tuple[float, float]:
    """One game's length, and what its lessons would add to a first game. No greeting is cut short."""
    playing = table.create(game, options, {piece: {"bot": "child"} for piece in options["players"]})
    playing.id = str(options["seed"])
    lines, total, lessons = speech.catalogue("en")["lines"], 0.0, set()
    if treat := playing.update(table.HOST, 0)["decoration"].get("treat"):
        total += seconds[f"{game}.story.opening.{treat}"] + OPENING_SECONDS
    while True:
        for scene in playing.update(table.HOST, 0)["scenes"]:
            lessons |= {key for key in scene["say"] if lines[key].get("lesson")}
            speech_seconds = sum(seconds[key] for key in scene["say"] if key not in lessons)
            total += max(speech_seconds, MOMENT_SECONDS.get(scene["event"]["type"], 0))
        if playing.over:
            return total / 60, sum(seconds[key] for key in lessons) / 60
        playing.command(table.HOST, str(playing.version), playing.version, "computer", 0)
        total += CHOICE_SECONDS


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

    seconds = line_seconds()
    print(f"game  mode           players  median  9 in 10  within {QUICK_MINUTES} min  a first game adds")
    missed = False
    for game, mode, options in modes(only_quick=args.quick):
        if args.game in (None, game):
            played = [minutes(game, options | changes | {"seed": n}, seconds) for n in range(args.games)]
            lengths, lessons = zip(*played, strict=True)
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
