"""All that the shared layers know of Huff and Puff."""

from boopuff.core.spec.game_spec import GameSpec
from boopuff.core.spec.lazy_bots import LazyBots
from boopuff.core.spec.narration import Narration
from boopuff.core.spec.stand_in import StandInSpec
from boopuff.games.huff import lazy
from boopuff.games.huff.advice import is_progress
from boopuff.games.huff.board_facts import board_facts
from boopuff.games.huff.rules.options import OPTIONS
from boopuff.games.huff.rules.steps import Huff
from boopuff.games.huff.rules.track import CLOCKWISE
from boopuff.games.huff.speech import answers, narration, terms
from boopuff.games.huff.wolf.stand_in import WolfStandIn

_NARRATION = Narration(narration.tell, answers.QUESTIONS, answers.answer, narration.advise)

SPEC = GameSpec(
    name=Huff.name,
    title="Huff and Puff",
    pieces=CLOCKWISE,
    options=OPTIONS,
    rules=Huff,
    bots=LazyBots(("buddy", "random", "child", "expert"), lazy.bots),
    is_progress=is_progress,
    narration=_NARRATION,
    vocabulary=lambda: terms,
    board_facts=board_facts,
    needs_view_before=lambda event: False,
    queries=lazy.queries,
    wire=lazy.wire,
    drawing=lazy.drawing,
    study=lazy.study,
    encoding=lazy.encoding,
    stand_in=StandInSpec(
        "wolf",
        WolfStandIn,
        Narration(narration.tell, answers.WOLF_QUESTIONS, answers.wolf_answer),
        wire=lazy.wolf_wire,
    ),
)
