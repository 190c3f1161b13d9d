"""What the table knows in Huff and Puff, which is everything but the next draw."""

from typing import NamedTuple

from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.games.huff.rules import events as said
from boopuff.games.huff.rules.building import ROLL, Houses
from boopuff.games.huff.rules.houses import ONE, Heap, elements, heap, pile
from boopuff.games.huff.rules.options import Options


class Knowledge(NamedTuple):
    options: Options
    #: Both in the order of `options.players`.
    spaces: tuple[int | None, ...]
    houses: Houses
    turn: int = 0
    to_move: str | None = None
    stage: str | None = None
    die: int | None = None
    built: tuple[str, ...] = ()

    def after(self, event: Event) -> "Knowledge":
        match event:
            case said.Turn():
                return self._replace(turn=self.turn + 1, to_move=event.pig, stage=ROLL)
            case said.Rolled():
                return self._replace(spaces=self._spaces_with(event.pig, event.space), die=event.pips)
            case said.Choosing():
                return self._replace(stage=event.stage)
            case said.Took():
                return self._adding(event.pig, ONE[event.element])
            case said.Stole():
                return self._adding(event.pig, ONE[event.element])._adding(event.victim, -ONE[event.element])
            case said.Removed():
                return self._adding(event.victim, -ONE[event.element])
            case said.Blew():
                return self._adding(event.victim, -heap(event.fallen))
            case said.Built():
                spaces = self.spaces if event.game_over else self._spaces_with(event.pig, None)
                return self._replace(spaces=spaces, built=(*self.built, event.pig), to_move=None, stage=None)
        return self

    def is_news(self, event: Event) -> bool:
        return isinstance(event, said.Rolled | said.Blew)

    def view(self) -> Json:
        players = self.options.players
        return {
            "game": "huff",
            "options": self.options.resolved(),
            "turn": self.turn,
            "to_move": self.to_move,
            "stage": self.stage,
            "die": self.die,
            "built": [*self.built],
            "winners": [] if self.to_move else [pig for pig in players if pig in self.built],
            "pigs": {
                pig: {"space": space, "house": [*elements(house)]}
                for pig, space, house in zip(players, self.spaces, self.houses, strict=True)
            },
            "pile": [*elements(pile(self.houses))],
        }

    def _spaces_with(self, pig: str, space: int | None) -> tuple[int | None, ...]:
        seat = self.options.players.index(pig)
        return (*self.spaces[:seat], space, *self.spaces[seat + 1 :])

    def _adding(self, pig: str, change: Heap) -> "Knowledge":
        houses = [*self.houses]
        houses[self.options.players.index(pig)] += change
        return self._replace(houses=tuple(houses))
