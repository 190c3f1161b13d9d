"""Huff and Puff as numbers and as text."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json, Rules
from boopuff.core.spec.encoding import floats, one_hots
from boopuff.games.huff.rules import events as said
from boopuff.games.huff.rules.building import PARSED_ACTIONS, REMOVAL, ROLL
from boopuff.games.huff.rules.houses import BOX, ELEMENTS, MATERIALS, Heap, count, pile
from boopuff.games.huff.rules.knowledge import Knowledge
from boopuff.games.huff.rules.steps import ROLLS, Huff, breath
from boopuff.games.huff.rules.track import CLOCKWISE, WOLF

_STAGES = (ROLL, *MATERIALS, WOLF, REMOVAL)
_COLOUR, _STAGE = one_hots(CLOCKWISE), one_hots(_STAGES)


class HuffEncoding:
    actions: tuple[str, ...] = tuple(PARSED_ACTIONS)
    outcomes: tuple[str, ...] = (*ROLLS, *breath(0.5).outcomes)
    actions_a_turn = 3
    chances_a_turn = 2
    chances_to_deal = 0

    def __init__(self, rules: Huff) -> None:
        self.rules: Rules[Any] = rules
        self._start = rules.knowledge()
        spaces = range(len(rules.options.board))
        self.layout: dict[str, tuple[int, ...]] = {
            "me": (len(CLOCKWISE),),
            "to_move": (len(CLOCKWISE),),
            "stage": (len(_STAGES),),
            "pigs": (len(CLOCKWISE), len(spaces) + len(ELEMENTS)),
            "pile": (len(ELEMENTS),),
        }
        self._space = one_hots(spaces)
        self._absent = self._space[None] + _heap(0)
        self._seats = [rules.players.index(pig) if pig in rules.players else None for pig in CLOCKWISE]

    def memory(self) -> Knowledge:
        return self._start

    def observe(self, knowledge: Knowledge, colour: str) -> bytearray:
        spaces, houses = knowledge.spaces, knowledge.houses
        parts = [_COLOUR[colour], _COLOUR[knowledge.to_move], _STAGE[knowledge.stage]]
        for seat in self._seats:
            parts += (self._absent,) if seat is None else (self._space[spaces[seat]], _heap(houses[seat]))
        parts.append(_heap(pile(houses)))
        return bytearray().join(parts)

    def rewards(self, events: Sequence[Event]) -> list[float]:
        """They add up to 0. When the game goes on for every house, they fall evenly by place."""
        places = {event.pig: event.place for event in events if isinstance(event, said.Built)}
        rivals = len(self.rules.players) - 1
        return [1 - 2 * (places[p] - 1) / rivals if p in places else -1 / rivals for p in self.rules.players]

    def draw(self, view: Json, events: Sequence[Event] = ()) -> str:
        track = view["options"]["board"]
        lines = []
        for colour, pig in view["pigs"].items():
            place = "at home" if pig["space"] is None else f"on {pig['space']} ({track[pig['space']]})"
            lines.append(f"{colour} {place}: {', '.join(pig['house']) or 'nothing built'}")
        now = f"{view['to_move']} to move ({view['stage']})" if view["to_move"] else f"{view['built'][0]} won"
        return "\n".join([*lines, f"Turn {view['turn']}: {now}."])


@cache
def _heap(within: Heap) -> bytes:
    return floats([count(within, element) / count(BOX, element) for element in ELEMENTS])
