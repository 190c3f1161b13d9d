"""A game's spec: all that the shared layers know of it. Each game's folder has one, in `spec.py`."""

from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from boopuff.core.engine.bots import BuddyListener
from boopuff.core.engine.events import Event
from boopuff.core.engine.match import Match
from boopuff.core.engine.rules import Json, Rules
from boopuff.core.parsing.options import Option
from boopuff.core.spec.decoration import Decorations
from boopuff.core.spec.hider import HiderSpec
from boopuff.core.spec.lazy_bots import Bots
from boopuff.core.spec.narration import Narration, Vocabulary
from boopuff.core.spec.stand_in import StandInSpec
from boopuff.core.spec.wire import Wire

if TYPE_CHECKING:
    from boopuff.core.spec.drawing import Drawing
    from boopuff.core.spec.encoding import Encoding
    from boopuff.core.spec.study import Study

Query = Callable[[Mapping[str, object]], Mapping[str, object]]


def _no_board_facts(match: Match, view: Json) -> Mapping[str, object]:
    return {}


class GameSpec(NamedTuple):
    """Imports are slow in the browser, so what a first table does not need comes from a function."""

    #: As programs, addresses and records spell it. It equals `rules.name`.
    name: str
    #: In English, for reports and the command's help.
    title: str
    #: The colours that can play, clockwise.
    pieces: tuple[str, ...]
    options: tuple[Option, ...]
    #: Reads the options, or refuses them.
    rules: Callable[[Mapping[str, object]], Rules[Any]]
    #: 'expert' gives the hints, and 'buddy' tells its plans, so those two are `Adviser`s.
    bots: Bots
    #: Whether an event is progress for the player who caused it.
    is_progress: Callable[[Event], bool]
    narration: Narration
    vocabulary: Callable[[], Vocabulary]
    #: For the terminal.
    drawing: Callable[[], "Drawing"]
    #: For the lab: statistics, challenges and the like.
    study: Callable[[], "Study"]
    #: For the toolkits: the game as numbers, from its rules.
    encoding: Callable[[Any], "Encoding"]
    #: What the page needs besides the view, from public facts. It runs after every move.
    board_facts: Callable[[Match, Json], Mapping[str, object]] = _no_board_facts
    #: Whether a board would show this event too soon, so that its command's scenes must each carry a view.
    needs_view_before: Callable[[Event], bool] = lambda event: True
    #: The secrets, as the end of a game shows them.
    reveal: Callable[[Match], Mapping[str, object]] = Match.reveal
    decorations: Decorations | None = None
    #: The types of all that it sends to a page. Without them, the page and OpenAPI know only 'an object',
    #: and `sample_game` cannot read its events from JSON.
    wire: Callable[[], Wire] | None = None
    #: Given the pieces that buddies play. Needed only where a buddy asks things of the others.
    buddy_listener: Callable[[Collection[str]], BuddyListener] | None = None
    #: Given a game's resolved options, those of the next `level`, if there is one.
    next_level: Callable[[Json], Json | None] = lambda options: None
    stand_in: StandInSpec | None = None
    #: With one, the catalogues need the lines 'GAME.hider.*'.
    hider: HiderSpec | None = None
    #: What the page may ask the rules before a game, by name. Each takes and gives JSON.
    queries: Callable[[], Mapping[str, Query]] = dict
