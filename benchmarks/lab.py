"""The lab's speed and memory targets, side by side in one run. It fails if one is missed.

Needs all extras and the `bench` group, and two idle cores for the line on cores.
Run: python -m benchmarks.lab [environments] [sampling] [cores] [memory]
"""

import importlib
import os
import statistics
import subprocess
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any, NamedTuple

import gymnasium

import boopuff.lab.gymnasium  # registers the environments
from benchmarks import rules
from boopuff.lab import pettingzoo
from boopuff.lab.bots import make_bot


class Line(NamedTuple):
    what: str
    ours: str
    beside: str
    ratio: float
    target: str
    holds: bool


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    #: The peak of the largest process.
    megabytes: float


def cost(*arguments: str) -> Cost:
    """Of one whole `boopuff` command, start-up and workers included."""
    # Linux hands a parent's peak memory on to its child, so a small process in between starts the command.
    between = (
        "import resource, subprocess, sys; subprocess.check_output(sys.argv[1:]); "
        "u = resource.getrusage(resource.RUSAGE_CHILDREN); print(u.ru_utime + u.ru_stime, u.ru_maxrss)"
    )
    began = time.perf_counter()
    command = [sys.executable, "-c", between, sys.executable, "-m", "boopuff", *arguments]
    cpu_seconds, peak = map(float, subprocess.check_output(command).split())
    return Cost(
        time.perf_counter() - began, cpu_seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6
    )


def _episode(env: Any, rng: Random) -> int:
    """The loop of PettingZoo's own benchmark, resets included. The steps of finished agents do not count."""
    env.reset()
    steps = 0
    for _ in env.agent_iter():
        seen, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
        else:
            env.step(rng.choice(seen["action_mask"].nonzero()[0].tolist()))
            steps += 1
    return steps


def _gymnasium_episode(env: Any, rng: Random) -> int:
    """With the wrappers of `gymnasium.make`. Every seat's action counts, as in PettingZoo's loop."""
    seen = env.reset()[1]
    over = False
    while not over:
        *_, terminated, truncated, seen = env.step(rng.choice(seen["action_mask"].nonzero()[0].tolist()))
        over = terminated or truncated
    actions = {*env.unwrapped.action_names}
    return sum(step in actions for step in env.unwrapped.game.record()["steps"])


def environments() -> Iterator[Line]:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    with warnings.catch_warnings(action="ignore"):
        theirs = importlib.import_module("pettingzoo.classic.tictactoe_v3").env()
    playouts: dict[str, rules.Playout] = {"tictactoe_v3": partial(_episode, theirs)}
    for name, (game, level) in {"hubi": ("hubi", 1), "hubi 3": ("hubi", 3), "huff": ("huff", 0)}.items():
        options: dict[str, Any] = {"seed": 1, "level": level} if level else {"seed": 1}
        playouts[f"PettingZoo, {name}"] = partial(_episode, pettingzoo.env(game, **options))
        for others in ("random", "child"):
            env = gymnasium.make(f"boopuff/{game.title()}-v2", others=others, **options)
            playouts[f"Gymnasium, {name}, {others}"] = partial(_gymnasium_episode, env)
    rates = rules.rates(playouts)
    rival = rates.pop("tictactoe_v3")
    for name, rate in rates.items():
        least = 0 if name.endswith("child") else 3  # A bot that thinks has no target.
        ours, beside, target = f"{rate:,.0f} steps/s", f"{rival:,.0f}/s tictactoe_v3", f">= {least}"
        yield Line(name, ours, beside, rate / rival, target if least else "", rate >= least * rival)


def sampling() -> Iterator[Line]:
    """At the last move of level 3 games, which `child` makes long."""
    rng, times = Random(1), []
    for seed in range(40):
        game, bot = boopuff.new_game("hubi", seed, level=3), make_bot("child", "hubi")
        while not game.over:
            view, events = game.view(), game.events
            game.play(bot.choose(view, events, game.legal_actions(), rng))
        began = time.process_time()
        boopuff.sample_game(view, events, rng)
        times.append(1000 * (time.process_time() - began))
    usual, beside = statistics.median(times), f"{max(times):.0f} ms at most"
    yield Line("sample_game, median", f"{usual:.1f} ms", beside, usual / 20, "<= 20 ms", usual <= 20)


def _simulate(games: int, workers: int, *more: str) -> Cost:
    return cost(*f"simulate huff --bot random --games {games} --seed 1 --workers {workers}".split(), *more)


def cores() -> Iterator[Line]:
    games = 50_000  # starting the workers takes over half a second, which would weigh on a short run
    runs = [(_simulate(games, 1), _simulate(games, 2)) for _ in range(3)]
    one, two = (statistics.median(run.seconds for run in column) for column in zip(*runs, strict=True))
    ours, beside = f"{games / two:,.0f} games/s", f"{games / one:,.0f} games/s on one core"
    yield Line("simulate on two cores", ours, beside, one / two, ">= 1.7", one / two >= 1.7)
    # On a busy machine this still says what two idle cores could give: 2 divided by the ratio.
    one, two = (statistics.median(run.cpu_seconds for run in column) for column in zip(*runs, strict=True))
    yield Line("  its CPU time", f"{two:.1f} s", f"{one:.1f} s on one core", two / one, "", True)


def memory() -> Iterator[Line]:
    few, many = (_simulate(games, 2, "--csv", os.devnull).megabytes for games in (10_000, 100_000))
    ratio = many / few
    yield Line(
        "memory, 100,000 games", f"{many:.1f} MB", f"{few:.1f} MB for 10,000", ratio, "<= 1.05", ratio <= 1.05
    )


PARTS: dict[str, Callable[[], Iterator[Line]]] = {
    "environments": environments,
    "sampling": sampling,
    "cores": cores,
    "memory": memory,
}


def main() -> int:
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(__doc__)
    missed = False
    for part in sys.argv[1:] or PARTS:
        for what, ours, beside, ratio, target, holds in PARTS[part]():
            print(
                f"{what:34}{ours:>15}   {beside:30}{ratio:5.2f} x  {target:8}{'' if holds else 'MISSED'}",
                flush=True,
            )
            missed |= not holds
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
