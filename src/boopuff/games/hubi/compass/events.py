"""What the compass says besides the events of the game itself."""

from boopuff.core.engine.events import Event, Events, event


@event
class Introduction(Event):
    type = "introduction"
    level: int


@event
class SwitchedOff(Event):
    type = "switched_off"


@event
class WhoPlays(Event):
    type = "who_plays"


@event
class Registered(Event):
    type = "registered"
    piece: str


@event
class Missing(Event):
    """Registration cannot end without these: 'mouse', 'rabbit' or both."""

    type = "missing"
    animals: tuple[str, ...]


@event
class UnfitTeam(Event):
    """Those who registered cannot finish the built house, so registration begins again."""

    type = "unfit_team"


@event
class WhoStarts(Event):
    type = "who_starts"


@event
class NotPlaying(Event):
    type = "not_playing"
    piece: str


@event
class CutShort(Event):
    """A button stopped the introduction or a greeting."""

    type = "cut_short"


@event
class OuterWall(Event):
    type = "outer_wall"
    piece: str
    direction: str


@event
class Position(Event):
    """Each resident lives in two rooms, so `side` names the landscape on that side of the house."""

    type = "position"
    piece: str
    room: int
    side: str


@event
class Repeat(Event):
    """The harp, and then these events once more."""

    type = "repeat"
    events: Events


@event
class Reminder(Event):
    type = "reminder"
    piece: str


@event
class FellAsleep(Event):
    type = "fell_asleep"


@event
class WokeUp(Event):
    type = "woke_up"


@event
class AnotherGame(Event):
    """The game is over, and help starts another."""

    type = "another_game"


@event
class Undo(Event):
    """A take-back leaves a wall to `pull` out, a door to `shut`, a `piece` to move back or `chips` to fix."""

    type = "undo"
    pull: str | None
    shut: bool
    piece: str | None
    chips: bool
