from boopuff.games.snails.rules import CLOCKWISE, OPTIONS, Moved, Snails
from boopuff.games.snails.speech import narration

from boopuff.core.spec.game_spec import GameSpec
from boopuff.core.spec.narration import Narration
from boopuff.core.spec.on_demand import OnDemand, module_on_demand, on_demand
from boopuff.core.spec.study import Study

_HERE = __package__
_STEADY = f"{_HERE}.bots:Steady"

SPEC = GameSpec(
    name=Snails.name,
    title="Snail Race",
    pieces=CLOCKWISE,
    options=OPTIONS,
    rules=Snails,
    bots=OnDemand(random="boopuff.core.engine.bots:RandomBot", child=_STEADY, expert=_STEADY, buddy=_STEADY),
    is_progress=lambda event: isinstance(event, Moved) and event.leaves > 0,
    narration=Narration(narration.tell, ("recap",), narration.answer, narration.advise),
    vocabulary=module_on_demand(f"{_HERE}.speech.terms"),
    drawing=module_on_demand(f"{_HERE}.drawing:DRAWING"),
    wire=module_on_demand(f"{_HERE}.wire"),
    study=Study,
    encoding=on_demand(f"{_HERE}.encoding:SnailsEncoding"),
)
