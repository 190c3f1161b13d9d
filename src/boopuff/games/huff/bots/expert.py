"""`expert`: searches the next turns, with every roll and breath, through the game's own steps."""

from collections.abc import Sequence
from random import Random

from boopuff.core.engine.bots import Advice, Adviser
from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.games.huff.bots.outlook import chances
from boopuff.games.huff.bots.reasons import explained
from boopuff.games.huff.rules.building import PASS
from boopuff.games.huff.rules.houses import BRICK, complete
from boopuff.games.huff.rules.steps import Huff, State

#: The most steps of the rules that one choice may take.
NODES = 4000
#: The turns searched after this one, if the nodes last. A third gains nothing that the solver can measure.
_TURNS = 2


class Expert(Adviser):
    """Each pig is taken to do what is best for itself. When the game goes on, that is the next house."""

    def advise(self, view: Json, events: Sequence[Event], legal_actions: list[str], rng: Random) -> Advice:
        # Nothing is stronger than a brick, so no hint could say why to wait.
        actions = [action for action in legal_actions if action != PASS or view["stage"] != BRICK]
        best = (
            actions[0] if len(actions) == 1 else max(actions, key=Search(view).chances(actions).__getitem__)
        )
        return explained(best, view, legal_actions)


class _OutOfNodesError(Exception):
    pass


class Search:
    def __init__(self, view: Json) -> None:
        self._rules = Huff(view["options"])
        self._root = self._rules.state_of(view)
        self._standing = len(view["built"])
        self._nodes = NODES
        self._last_turn = 0
        self._known: dict[object, list[float]] = {}

    def chances(self, actions: list[str]) -> dict[str, float]:
        """The mover's chance of winning after each action, by the deepest search that the nodes allow."""
        root, found = self._root, dict.fromkeys(actions, 0.0)
        try:
            for turns in range(_TURNS + 1):
                self._last_turn, self._known = root.turn + turns, {}
                found = {action: self._after(root, action)[root.seat] for action in actions}
        except _OutOfNodesError:
            pass
        return found

    def _after(self, before: State, name: str) -> list[float]:
        """Each seat's chance after one step."""
        if not self._nodes:
            raise _OutOfNodesError
        self._nodes -= 1
        state = self._rules.step(before, name)[0]
        if state.houses is not before.houses and sum(map(complete, state.houses)) > self._standing:
            return [float(seat == before.seat) for seat in range(len(state.houses))]
        if chance := state.chance:
            total = [0.0] * len(state.houses)
            for outcome, weight in zip(chance.outcomes, chance.probabilities, strict=True):
                for seat, value in enumerate(self._after(state, outcome)):
                    total[seat] += weight * value
            return total
        if state.turn > self._last_turn:
            return chances(state.houses, state.seat)
        # After the last roll it no longer matters where the pigs stand.
        spaces = None if state.stages and state.turn == self._last_turn else state.spaces
        key = state.turn, state.houses, state.stages, spaces
        if key not in self._known:
            outlooks = (self._after(state, action) for action in state.actions)
            self._known[key] = max(outlooks, key=lambda outlook: outlook[state.seat])
        return self._known[key]
