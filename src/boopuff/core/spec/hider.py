"""A seat from which a person makes a game's secret choices in place of chance, as in "Be Hubi"."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple


class HiderSpec(NamedTuple):
    #: The seat's name, which is no piece's.
    seat: str
    #: Whether the hider answers this state's chance step. The others notice the pause, so the rules must
    #: announce each such step anyway.
    chooses: Callable[[Any], bool]
    #: The place on the board that each outcome of those steps stands for.
    places: Mapping[str, int]
    #: Where the hider is in a state, if anywhere yet.
    place: Callable[[Any], int | None]
