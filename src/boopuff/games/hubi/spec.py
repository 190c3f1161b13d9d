"""All that the shared layers know of Schnappt Hubi!"""

from boopuff.core.spec.game_spec import GameSpec
from boopuff.core.spec.narration import Narration
from boopuff.core.spec.on_demand import OnDemand, module_on_demand, on_demand
from boopuff.core.spec.stand_in import StandInSpec
from boopuff.games.hubi.advice import is_progress
from boopuff.games.hubi.board_facts import board_facts
from boopuff.games.hubi.reveal import reveal
from boopuff.games.hubi.rules.board import CLOCKWISE
from boopuff.games.hubi.rules.events import Turn
from boopuff.games.hubi.rules.options import OPTIONS, next_level
from boopuff.games.hubi.rules.steps import HIDER, Hubi
from boopuff.games.hubi.speech import answers, narration
from boopuff.games.hubi.story import DECORATIONS

_HERE = __package__
_NARRATION = Narration(narration.tell, answers.QUESTIONS, answers.answer, narration.advise, ("tip",))

SPEC = GameSpec(
    name=Hubi.name,
    title="Schnappt Hubi!",
    pieces=CLOCKWISE,
    options=OPTIONS,
    rules=Hubi,
    bots=OnDemand(
        random="boopuff.core.engine.bots:RandomBot",
        child=f"{_HERE}.bots.child:Child",
        expert=f"{_HERE}.bots.expert:Expert",
        buddy=f"{_HERE}.bots.buddy:Buddy",
    ),
    is_progress=is_progress,
    narration=_NARRATION,
    vocabulary=module_on_demand(f"{_HERE}.speech.terms"),
    board_facts=board_facts,
    needs_view_before=lambda event: not isinstance(event, Turn),
    drawing=module_on_demand(f"{_HERE}.drawing:DRAWING"),
    study=module_on_demand(f"{_HERE}.study:STUDY"),
    encoding=on_demand(f"{_HERE}.encoding:HubiEncoding"),
    reveal=reveal,
    queries=module_on_demand(f"{_HERE}.builder.queries:QUERIES"),
    wire=module_on_demand(f"{_HERE}.wire"),
    buddy_listener=on_demand(f"{_HERE}.bots.listener:Listener"),
    next_level=next_level,
    stand_in=StandInSpec(
        "compass",
        on_demand(f"{_HERE}.compass.stand_in:CompassStandIn"),
        Narration(
            on_demand(f"{_HERE}.compass.narration:tell"),
            answers.QUESTIONS,
            on_demand(f"{_HERE}.compass.narration:answer"),
        ),
        wire=module_on_demand(f"{_HERE}.compass.wire"),
    ),
    decorations=DECORATIONS,
    hider=HIDER,
)
