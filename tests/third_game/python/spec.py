from boopuff.games.snails import wire
from boopuff.games.snails.bots import Steady
from boopuff.games.snails.drawing import DRAWING
from boopuff.games.snails.encoding import SnailsEncoding
from boopuff.games.snails.rules import CLOCKWISE, OPTIONS, Moved, Snails
from boopuff.games.snails.speech import narration, terms

from boopuff.core.engine.bots import RandomBot
from boopuff.core.spec.game_spec import GameSpec
from boopuff.core.spec.narration import Narration
from boopuff.core.spec.study import Study

SPEC = GameSpec(
    name=Snails.name,
    title="Snail Race",
    pieces=CLOCKWISE,
    options=OPTIONS,
    rules=Snails,
    bots={"random": RandomBot, "child": Steady, "expert": Steady, "buddy": Steady},
    is_progress=lambda event: isinstance(event, Moved) and event.leaves > 0,
    narration=Narration(narration.tell, ("recap",), narration.answer, narration.advise),
    vocabulary=lambda: terms,
    drawing=lambda: DRAWING,
    wire=lambda: wire,
    study=Study,
    encoding=SnailsEncoding,
)
