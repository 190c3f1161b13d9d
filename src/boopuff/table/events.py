"""What happens at a table besides the game itself. `TakenBack` is in `core/`, since stand-ins tell it too."""

from typing import Literal

from boopuff.core.engine.events import Event, event


@event
class NewGame(Event):
    """The same players begin again."""

    type = "new_game"


@event
class LastGame(Event):
    """A grown-up has made this game the last."""

    type = "last_game"


@event
class MoreGames(Event):
    """It is no longer the last."""

    type = "more_games"


@event
class Plan(Event):
    """A buddy tells what it is about to do. `lines` were chosen before it moved."""

    type = "plan"
    piece: str
    reason: str
    places: tuple[int, ...]
    lines: tuple[str, ...]


@event
class HiderCue(Event):
    """The person who plays the ghost is to choose a room, has chosen one, or has been caught."""

    type = "hider_cue"
    moment: Literal["choosing", "chosen", "caught"]
    lines: tuple[str, ...]
