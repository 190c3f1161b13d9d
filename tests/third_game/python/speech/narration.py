from collections.abc import Sequence

from boopuff.games.snails.rules import Arrived, Moved, Turn

from boopuff.core.engine.bots import Advice
from boopuff.core.engine.events import Event, Events
from boopuff.core.engine.rules import Json


def tell(event: Event, view: Json, later: Events) -> list[str]:
    match event:
        case Turn(snail) | Arrived(snail):
            return [f"snails.{event.type}.{snail}"]
        case Moved(leaves=0):
            return ["snails.stuck"]
    return []


def answer(question: str, subject: str, view: Json, history: Sequence[Event], _: Sequence[str]) -> list[str]:
    return tell(history[-1], view, ())


def advise(advice: Advice, view: Json, *, own_plan: bool) -> list[str]:
    return [f"snails.{advice.reason}"]
