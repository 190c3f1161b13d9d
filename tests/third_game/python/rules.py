"""In its turn a snail crawls one leaf, or slides: two leaves or none. The first to the lettuce wins."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from boopuff.core.engine.chance import Chance, evenly
from boopuff.core.engine.events import Event, Events, event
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

CLOCKWISE = ("red", "blue")
ACTIONS = ("crawl", "slide")
SLIDE = evenly(("whoosh", "stuck"))
LEAVES = {"crawl": 1, "whoosh": 2, "stuck": 0}


class Options(NamedTuple):
    players: Annotated[tuple[str, ...], players_option(CLOCKWISE)]
    quick: Annotated[bool, QUICK]
    leaves: Annotated[
        int, Option("whole", "the leaves to the lettuce", "grown-up", 3, quick=2, least=2, most=9)
    ]


OPTIONS = options_of(Options)


@event
class Turn(Event):
    type = "turn"
    snail: str


@event
class Moved(Event):
    type = "moved"
    snail: str
    leaves: int


@event
class Arrived(Event):
    type = "arrived"
    snail: str


class State(NamedTuple):
    to_move: str | None
    actions: tuple[str, ...]
    chance: Chance | None
    turn: int
    #: Each snail's leaf, in the order of the players.
    places: tuple[int, ...]


class Knowledge(NamedTuple):
    options: Json
    places: Mapping[str, int]
    turn: int = 0
    to_move: str | None = None
    winners: tuple[str, ...] = ()

    def after(self, event: Event) -> "Knowledge":
        match event:
            case Turn(snail):
                return self._replace(turn=self.turn + 1, to_move=snail)
            case Moved(snail, leaves):
                return self._replace(places={**self.places, snail: self.places[snail] + leaves})
            case Arrived(snail):
                return self._replace(to_move=None, winners=(snail,))
        return self

    def is_news(self, event: Event) -> bool:
        return isinstance(event, Moved) and event.leaves != LEAVES["crawl"]

    def view(self) -> Json:
        return {
            "game": Snails.name,
            "options": self.options | {"players": [*self.places]},
            "turn": self.turn,
            "to_move": self.to_move,
            "winners": [*self.winners],
            "places": dict(self.places),
        }


class Snails:
    name = "snails"

    def __init__(self, options: Mapping[str, object]) -> None:
        self.options = Options(**with_defaults(OPTIONS, parse_options(OPTIONS, options, CLOCKWISE)))
        self.players, self.leaves = self.options.players, self.options.leaves

    def resolved(self) -> Json:
        return fields_as_json(self.options)

    def knowledge(self) -> Knowledge:
        return Knowledge(self.resolved(), dict.fromkeys(self.players, 0))

    def start(self) -> tuple[State, Events]:
        return State(self.players[0], ACTIONS, None, 1, (0, 0)), (Turn(self.players[0]),)

    def step(self, state: State, name: str) -> tuple[State, Events]:
        if name == "slide":
            return State(None, (), SLIDE, state.turn, state.places), ()
        seat, places = (state.turn - 1) % 2, [*state.places]
        snail, other = self.players[seat], self.players[1 - seat]
        places[seat] += LEAVES[name]
        moved = Moved(snail, LEAVES[name])
        if places[seat] >= self.leaves:
            return State(None, (), None, state.turn, tuple(places)), (moved, Arrived(snail))
        return State(other, ACTIONS, None, state.turn + 1, tuple(places)), (moved, Turn(other))

    def winners(self, state: State) -> tuple[str, ...]:
        return tuple(
            snail for snail, leaf in zip(self.players, state.places, strict=True) if leaf >= self.leaves
        )

    def why_illegal(self, state: State, action: str) -> None:
        return None

    def reveal(self, state: State) -> Json:
        return {}
