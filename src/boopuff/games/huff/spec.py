"""All that the shared layers know of Huff and Puff."""

from boopuff.core.spec.game_spec import GameSpec
from boopuff.core.spec.narration import Narration
from boopuff.core.spec.on_demand import OnDemand, module_on_demand, on_demand
from boopuff.core.spec.stand_in import StandInSpec
from boopuff.games.huff.advice import is_progress
from boopuff.games.huff.board_facts import board_facts
from boopuff.games.huff.rules.options import OPTIONS
from boopuff.games.huff.rules.steps import Huff
from boopuff.games.huff.rules.track import CLOCKWISE
from boopuff.games.huff.speech import answers, narration

_HERE = __package__
_NARRATION = Narration(narration.tell, answers.QUESTIONS, answers.answer, narration.advise)

SPEC = GameSpec(
    name=Huff.name,
    title="Huff and Puff",
    pieces=CLOCKWISE,
    options=OPTIONS,
    rules=Huff,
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
    needs_view_before=lambda event: False,
    queries=module_on_demand(f"{_HERE}.box:QUERIES"),
    wire=module_on_demand(f"{_HERE}.wire"),
    drawing=module_on_demand(f"{_HERE}.drawing:DRAWING"),
    study=module_on_demand(f"{_HERE}.study:STUDY"),
    encoding=on_demand(f"{_HERE}.encoding:HuffEncoding"),
    stand_in=StandInSpec(
        "wolf",
        on_demand(f"{_HERE}.wolf.stand_in:WolfStandIn"),
        Narration(narration.tell, answers.WOLF_QUESTIONS, answers.wolf_answer),
        wire=module_on_demand(f"{_HERE}.wolf.wire"),
    ),
)
