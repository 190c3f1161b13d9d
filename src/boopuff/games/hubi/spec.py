"""All that the shared layers know of Schnappt Hubi!"""

from boopuff.core.spec.game_spec import GameSpec
from boopuff.core.spec.lazy_bots import LazyBots
from boopuff.core.spec.narration import Narration
from boopuff.core.spec.stand_in import StandInSpec
from boopuff.games.hubi import lazy
from boopuff.games.hubi.advice import is_progress
from boopuff.games.hubi.board_facts import board_facts
from boopuff.games.hubi.reveal import reveal
from boopuff.games.hubi.rules.board import CLOCKWISE
from boopuff.games.hubi.rules.events import Turn
from boopuff.games.hubi.rules.options import OPTIONS, next_level
from boopuff.games.hubi.rules.steps import HIDER, Hubi
from boopuff.games.hubi.speech import answers, narration, terms
from boopuff.games.hubi.story import DECORATIONS

_NARRATION = Narration(narration.tell, answers.QUESTIONS, answers.answer, narration.advise, ("tip",))

SPEC = GameSpec(
    name=Hubi.name,
    title="Schnappt Hubi!",
    pieces=CLOCKWISE,
    options=OPTIONS,
    rules=Hubi,
    bots=LazyBots(("buddy", "random", "child", "expert"), lazy.bots),
    is_progress=is_progress,
    narration=_NARRATION,
    vocabulary=lambda: terms,
    board_facts=board_facts,
    needs_view_before=lambda event: not isinstance(event, Turn),
    drawing=lazy.drawing,
    study=lazy.study,
    encoding=lazy.encoding,
    reveal=reveal,
    queries=lazy.queries,
    wire=lazy.wire,
    buddy_listener=lazy.buddy_listener,
    next_level=next_level,
    stand_in=StandInSpec(
        "compass",
        lazy.compass,
        Narration(lazy.compass_tell, answers.QUESTIONS, lazy.compass_answer),
        wire=lazy.compass_wire,
    ),
    decorations=DECORATIONS,
    hider=HIDER,
)
