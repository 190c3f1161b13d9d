from collections.abc import Sequence
from random import Random

from boopuff.core.engine.bots import Advice, Adviser
from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json


class Steady(Adviser):
    def advise(self, view: Json, events: Sequence[Event], legal_actions: list[str], rng: Random) -> Advice:
        return Advice("crawl", "steady")
