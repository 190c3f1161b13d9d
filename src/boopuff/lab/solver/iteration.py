"""Value iteration on a lower and an upper bound at once.

The table holds, for each place of the pigs and pair of houses, my chance of winning just after I have landed.
The bounds start at 0 and 1. My lower bound comes from my opponent's upper one and the other way round, and
all rounding is outwards, so after every step the true value lies between them. Stopping when they are close
everywhere is therefore a proof of the error, which small changes from one sweep to the next would not be.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from boopuff.core.errors import BoopuffError
from boopuff.games.huff.rules.building import stages
from boopuff.games.huff.rules.options import Options
from boopuff.games.huff.rules.track import WOLF
from boopuff.lab.solver.moves import WON, Moves, tabulate
from boopuff.lab.solver.ring import Ring

#: How close the bounds must come. The answer is their middle, so its error is half of this at most.
TOLERANCE = 1e-5
#: Certainty, in fixed point; a sum over the die still fits 32 bits.
_SURE = 1 << 28
_MOST_BYTES = 1_500_000_000
_BYTES_A_POSITION, _BYTES_BESIDES = 8, 250_000_000

# For estimates and the progress bar only. Refusals count work and not time, so they are the same everywhere.
_PAIRS_AT_MOST = 111_000
_SECONDS_A_POSITION, _SECONDS_A_PLACE = 1.5e-8, 4e-5
_USUAL_SWEEPS = 40
_MOST_SECONDS = 1200
_TABULATING = 0.2

Bounds = NDArray[np.int32]


class Table(NamedTuple):
    pairs: NDArray[np.int64]
    #: My chance of winning just after landing, by `Ring.number` and row of `pairs`.
    values: NDArray[np.float32]
    error_bound: float


def iterate(options: Options, show: Callable[[float], None]) -> Table:
    ring = Ring(options.board, options.die)
    moves = tabulate(options, lambda done: show(_TABULATING * done / _PAIRS_AT_MOST))
    sweep_seconds = ring.size * (len(moves.pairs) * _SECONDS_A_POSITION + _SECONDS_A_PLACE)
    _check_size(ring, len(moves.pairs), sweep_seconds)

    turns = {kind: _Turn(stages(kind, options), moves) for kind in set(options.board)}
    sweep = [
        (ring.number(mine, theirs), turns[ring.track[mine]], ring.landings(theirs, mine))
        for mine, theirs in ring.backwards()
    ]
    bounds = np.zeros((ring.size, len(moves.pairs), 2), np.int32)
    bounds[..., 1] = _SURE
    gaps = [1.0]
    while gaps[-1] > TOLERANCE:
        _check_pace(gaps, sweep_seconds)
        widest = 0
        for place, turn, replies in sweep:
            row = bounds[place]
            turn.best([bounds[reply] for reply in replies], row)
            widest = max(widest, int((row[:, 1] - row[:, 0]).max()))
        gaps.append(min(widest / _SURE, 1.0))
        show(_TABULATING + (1 - _TABULATING) * min(1, math.log(gaps[-1] or TOLERANCE, TOLERANCE)))
    return Table(moves.pairs, _middles(bounds), gaps[-1] / 2 + float(np.finfo(np.float32).eps))


class _Turn:
    """The stages of one kind of space, worked from the last to the first."""

    def __init__(self, todo: tuple[str, ...], moves: Moves) -> None:
        self._chances = moves.breath_chances
        self._stages = [(stage, moves.results[stage]) for stage in reversed(todo)]
        # The last stage hands over to the opponent, who sees the houses the other way round.
        last, results = self._stages[0]
        self._stages[0] = last, np.where(results == WON, WON, moves.swapped[results])
        size = len(moves.pairs)
        self._one = np.empty((size, 2), np.int32)
        self._later = np.full((size + 1, 2), _SURE, np.int32)

    def best(self, replies: list[Bounds], out: Bounds) -> None:
        """My bounds on landing, from the opponent's after each face of the die."""
        one, later = self._one, self._later[:-1]
        np.add(replies[0], replies[1], out=one)
        for reply in replies[2:]:
            one += reply
        faces = len(replies)
        np.subtract(faces * _SURE, one[:, 1], out=later[:, 0])
        np.subtract(faces * _SURE + faces - 1, one[:, 0], out=later[:, 1])
        later //= faces
        for done, (stage, results) in enumerate(self._stages):
            if done:
                later[:] = out
            if stage == WOLF:
                out[:] = sum(p * self._at(row, one) for p, row in zip(self._chances, results, strict=True))
                out[:, 1] += 1
            else:
                self._at(results[0], out)
                for row in results[1:]:
                    np.maximum(out, self._at(row, one), out=out)

    def _at(self, pairs: NDArray[np.intp], out: Bounds) -> Bounds:
        # Both bounds move as one 64-bit word. Of the modes, "wrap" reads WON rightly and needs no buffer.
        self._later.view(np.int64).ravel().take(pairs, out=out.view(np.int64).ravel(), mode="wrap")
        return out


def _middles(bounds: Bounds) -> NDArray[np.float32]:
    """Written over the first half of the bounds, since a second table would not always fit."""
    places, pairs, _ = bounds.shape
    values = bounds.view(np.float32).reshape(2 * places, pairs)[:places]
    for place, row in enumerate(bounds):
        values[place] = ((row[:, 0] + row[:, 1]) / (2 * _SURE)).clip(0, 1)
    return values


def _check_size(ring: Ring, pairs: int, sweep_seconds: float) -> None:
    positions, seconds = ring.size * pairs, sweep_seconds * _USUAL_SWEEPS
    memory = positions * _BYTES_A_POSITION + _BYTES_BESIDES
    if memory > _MOST_BYTES or seconds > _MOST_SECONDS:
        raise BoopuffError(
            "too_large",
            f"This board of {len(ring.track)} spaces is too large to solve: its {positions / 1e6:,.0f} "
            f"million positions would take about {memory / 1e9:,.2f} GB and {seconds / 60:,.0f} minutes, and "
            f"the limits are {_MOST_BYTES / 1e9} GB and {_MOST_SECONDS // 60} minutes. Give at most 38 "
            "spaces, or 63 that repeat three times; or use boopuff simulate.",
        )


def _check_pace(gaps: list[float], sweep_seconds: float) -> None:
    """On a track of wolves a game can last so long that the bounds barely move."""
    sweeps = len(gaps) - 1
    if sweeps < 4 * _USUAL_SWEEPS:
        return
    pace = math.log(gaps[-1] / gaps[-1 - _USUAL_SWEEPS]) / _USUAL_SWEEPS
    seconds = sweep_seconds * (sweeps + math.log(TOLERANCE / gaps[-1]) / pace) if pace < 0 else math.inf
    if seconds > _MOST_SECONDS:
        estimate = f"about {seconds / 60:,.0f} minutes" if pace < 0 else "for ever"
        raise BoopuffError(
            "too_large",
            f"Games with this board and die last too long to solve: it would take {estimate}, and the "
            f"limit is {_MOST_SECONDS // 60} minutes. Add wood and brick spaces, or use boopuff simulate.",
        )
