from collections.abc import Sequence

from boopuff.games.snails.rules import ACTIONS, SLIDE, Arrived, Knowledge, Snails

from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.core.spec.encoding import floats


class SnailsEncoding:
    actions, outcomes = ACTIONS, SLIDE.outcomes
    actions_a_turn, chances_a_turn, chances_to_deal = 1, 1, 0

    def __init__(self, rules: Snails) -> None:
        self.rules = rules
        self.layout = {"places": (2,)}

    def memory(self) -> Knowledge:
        return self.rules.knowledge()

    def observe(self, memory: Knowledge, colour: str) -> bytearray:
        mine_first = sorted(memory.places, key=lambda snail: snail != colour)
        return bytearray(floats(min(1, memory.places[snail] / self.rules.leaves) for snail in mine_first))

    def rewards(self, events: Sequence[Event]) -> list[float]:
        return [1 if Arrived(snail) in events else -1 for snail in self.rules.players]

    def draw(self, view: Json, events: Sequence[Event] = ()) -> str:
        return str(view["places"])
