"""The solver's time and memory from a cold cache, and the other bots measured against its values.

Run: python -m benchmarks.lab_solver [cost] [matches]
"""

import os
import sys
import tempfile
from unittest import mock

import boopuff
from benchmarks.lab import cost
from boopuff.core.engine.chance import stream
from boopuff.lab.bots import make_bot
from boopuff.lab.seeds import STRIDE
from boopuff.lab.solver import solve
from boopuff.lab.solver.iteration import TOLERANCE

GAMES = 2000
MOST_MEGABYTES = 1500
#: The most seconds for each setting.
LIMITS = {"wood_chance=0.5": 60, "wood_chance=1": 60, "older_players=true": 120}


def costs() -> bool:
    held = True
    for setting, most_seconds in LIMITS.items():
        with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, BOOPUFF_CACHE_DIR=folder):
            cold, warm = (cost("solve", "huff", "--set", setting) for _ in range(2))
        holds = cold.seconds <= most_seconds and cold.megabytes <= MOST_MEGABYTES
        print(
            f"{setting:20}{cold.seconds:6.1f} s ({cold.cpu_seconds:.1f} s of CPU, limit {most_seconds}) "
            f"{cold.megabytes:6.0f} MB, then {warm.seconds:.1f} s cached  {'' if holds else 'MISSED'}",
            flush=True,
        )
        held &= holds
    return held


def matches() -> bool:
    """Each bot plays itself. A choice matches if no action is better by more than the solver can tell."""
    solution = solve()
    for name in ("expert", "child", "buddy", "random"):
        choices = matched = 0
        given_away = 0.0
        for number in range(GAMES):
            seed = 1 + number * STRIDE
            game = boopuff.new_game("huff", seed)
            seats = {pig: (make_bot(name, game), stream(seed, f"bot {pig}")) for pig in game.players}
            while game.to_move:
                (bot, rng), view, legal = seats[game.to_move], game.view(), game.legal_actions()
                action = bot.choose(view, game.events, legal, rng)
                if len(legal) > 1:
                    values = solution.action_values(view)
                    loss = max(values.values()) - values[action]
                    choices, matched, given_away = (
                        choices + 1,
                        matched + (loss <= TOLERANCE),
                        given_away + loss,
                    )
                game.play(action)
        print(
            f"{name:8}matches perfect in {matched / choices:.1%} of {choices:,} choices, and gives away "
            f"{100 * given_away / GAMES / 2:.2f} points of winning chance a game",
            flush=True,
        )
    return True


def main() -> int:
    parts = {"cost": costs, "matches": matches}
    if not set(sys.argv[1:]) <= set(parts):
        sys.exit(__doc__)
    held = [parts[name]() for name in sys.argv[1:] or parts]
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
