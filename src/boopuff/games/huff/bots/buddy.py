"""`buddy`: builds in earnest, and is kind wherever the rules leave it the choice."""

from collections.abc import Sequence
from random import Random

from boopuff.core.engine.bots import Advice, Adviser
from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.games.huff.bots.outlook import chances
from boopuff.games.huff.bots.reasons import explained, to_lose
from boopuff.games.huff.rules.building import PARSED_ACTIONS, PASS, ROLL
from boopuff.games.huff.rules.houses import SIZE, STRAW
from boopuff.games.huff.rules.steps import Huff
from boopuff.games.huff.rules.track import WOLF


class Buddy(Adviser):
    """It never removes or steals, and sends the wolf where least can fall."""

    def advise(self, view: Json, events: Sequence[Event], legal_actions: list[str], rng: Random) -> Advice:
        if view["stage"] == ROLL:
            action = ROLL
        elif view["stage"] == WOLF:
            action = min(
                legal_actions, key=lambda blow: (to_lose(PARSED_ACTIONS[blow].victim, view), rng.random())
            )
        else:
            takes = [action for action in legal_actions if PARSED_ACTIONS[action].verb == "take"]
            action = _best(takes, view) if takes and not _holds_back(view) else PASS
        return explained(action, view, legal_actions)


def _holds_back(view: Json) -> bool:
    """Whoever starts wins more often. A buddy that started makes up for it: while ahead, it leaves straw."""
    mine, *others = (len(pig["house"]) for pig in view["pigs"].values())
    started = view["to_move"] == view["options"]["players"][0]
    return started and view["stage"] == STRAW and max(others) < mine < SIZE - 1


def _best(takes: list[str], view: Json) -> str:
    if len(takes) == 1:
        return takes[0]
    rules = Huff(view["options"])
    state = rules.state_of(view)
    return max(takes, key=lambda take: chances(rules.step(state, take)[0].houses, state.seat)[state.seat])
