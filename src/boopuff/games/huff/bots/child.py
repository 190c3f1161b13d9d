"""`child`: takes what it can and blows at the biggest house."""

from collections.abc import Sequence
from random import Random

from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.core.parsing.values import chance
from boopuff.games.huff.rules.building import PARSED_ACTIONS, PASS


class Child:
    """It never passes, and does not care which element it gets.

    `mistakes` is the share of its actions that are random instead, and may then be a pass.
    """

    def __init__(self, mistakes: float = 0) -> None:
        self._mistakes = chance("mistakes", mistakes)

    def choose(self, view: Json, events: Sequence[Event], legal_actions: list[str], rng: Random) -> str:
        if self._mistakes and rng.random() < self._mistakes:
            return rng.choice(legal_actions)
        actions = [action for action in legal_actions if action != PASS]
        if view["stage"] == "wolf":
            sizes = {action: len(view["pigs"][PARSED_ACTIONS[action].victim]["house"]) for action in actions}
            actions = [action for action in actions if sizes[action] == max(sizes.values())]
        return rng.choice(actions)
