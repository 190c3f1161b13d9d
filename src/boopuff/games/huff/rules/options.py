"""Huff and Puff's options, described and read."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from boopuff.core.engine.rules import Json
from boopuff.core.parsing.options import (
    QUICK,
    Option,
    fields_as_json,
    options_of,
    parse_options,
    players_option,
    with_defaults,
)
from boopuff.games.huff.rules.houses import BOX, BRICK, EMPTY, ONE, SIZE, Heap, elements, material_of
from boopuff.games.huff.rules.track import CLOCKWISE, DIE, OUR_TRACK, Track, read_track

_BRICKS = [element for element in elements(BOX) if material_of(element) == BRICK]
#: Three head starts take every brick, so this ring has half the brick spaces, and half the wolves.
_QUICK_FOR_THREE = read_track(["start", "wood", "straw", "wolf", "wood", "straw", "brick", "wood"] * 3)


class Options(NamedTuple):
    # fmt: off
    players: Annotated[tuple[str, ...], players_option(("red", "yellow"))]
    older_players: Annotated[bool, Option("flag", "straw may come from another house", "child", False)]
    wood_chance: Annotated[float, Option("chance", "that a breath takes the wood too", "researcher", 0.5)]
    board: Annotated[Track, Option(
        "words", "a track of your own: its spaces, clockwise", "grown-up",
        follows=("players", "quick"), optional=True)]
    quick: Annotated[bool, QUICK]
    gentle_wolf: Annotated[bool, Option(
        "flag", "a blow takes one element at most", "child", False, quick=True)]
    #: In the order of `players`.
    head_start: Annotated[tuple[int, ...], Option(
        "per player", "bricks to begin with, such as red:2", "grown-up", 0,
        quick=2, least=0, most=SIZE - 1, total=len(_BRICKS), unit="bricks")]
    play_on: Annotated[bool, Option("flag", "the game goes on until every house stands", "child", False)]
    die: Annotated[tuple[int, ...], Option(
        "numbers", "the die's six faces", "researcher", tuple(DIE), least=DIE[0], most=DIE[-1])]
    # fmt: on

    def resolved(self) -> Json:
        # Under `quick`, a pig that is left out of a head start would be given bricks, so its 0 is kept.
        keep_zeros = self.quick and any(self.head_start)
        bricks = {pig: n for pig, n in zip(self.players, self.head_start, strict=True) if n or keep_zeros}
        return fields_as_json(self) | {"head_start": bricks}

    def first_houses(self) -> tuple[Heap, ...]:
        """The head start is dealt round the table, so that the windows are shared out evenly."""
        houses, bricks = [EMPTY] * len(self.players), iter(_BRICKS)
        for lap in range(max(self.head_start)):
            for seat, count in enumerate(self.head_start):
                if count > lap:
                    houses[seat] += ONE[next(bricks)]
        return tuple(houses)


OPTIONS = options_of(Options)


def read_options(options: Mapping[str, object]) -> Options:
    chosen = with_defaults(OPTIONS, parse_options(OPTIONS, options, CLOCKWISE))
    if chosen["board"] is not None:
        chosen["board"] = read_track(chosen["board"])
    elif chosen["quick"] and len(chosen["players"]) == len(CLOCKWISE):
        chosen["board"] = _QUICK_FOR_THREE
    else:
        chosen["board"] = OUR_TRACK
    return Options(**chosen)
