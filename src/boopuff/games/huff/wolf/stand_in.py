"""The wolf and the die at a table: its actions, and what is stored of them."""

from collections.abc import Mapping, Sequence

from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.core.parsing.options import named
from boopuff.core.parsing.words import pick
from boopuff.core.spec.stand_in import SPEECH_ENDED, TICK
from boopuff.games.huff.places import MODEL_HOUSE
from boopuff.games.huff.rules.options import read_options
from boopuff.games.huff.wolf.machine import BUTTONS, press

_PRESSES = {f"press {button}": button for button in BUTTONS}


class WolfStandIn:
    match = None

    def __init__(self, seed: int, options: Mapping[str, object]) -> None:
        self._seed = seed
        self._wood_chance = read_options(named(options, ["wood_chance"])).wood_chance
        self._presses = 0
        #: What each button did last, so that it still shows after a reload.
        self._last: Json = dict.fromkeys(BUTTONS)

    def options(self) -> Json:
        return {"wood_chance": self._wood_chance}

    def view(self) -> Json:
        return self._last.copy()

    def board_facts(self) -> Json:
        return {"house": MODEL_HOUSE}

    def legal_actions(self) -> list[str]:
        return [*_PRESSES, TICK, SPEECH_ENDED]

    def do(self, action: str, now: float) -> tuple[Sequence[Event], Json]:
        if pick(action, self.legal_actions(), "action", "unknown_action") not in _PRESSES:
            return (), {}
        event = press(_PRESSES[action], self._seed, self._presses, self._wood_chance)
        outcome = {"event": event.to_json()}
        self.redo({"action": action} | outcome)
        return (event,), outcome

    def redo(self, entry: Json) -> Sequence[Event]:
        if "event" in entry:
            self._presses += 1
            self._last[_PRESSES[entry["action"]]] = entry["event"]
        return ()

    def can_take_back(self) -> bool:
        return False

    def due(self) -> float | None:
        return None
