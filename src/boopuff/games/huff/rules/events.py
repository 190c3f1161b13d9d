"""What the table sees and hears in Huff and Puff."""

from boopuff.core.engine.events import Event, event


@event
class Turn(Event):
    type = "turn"
    pig: str


@event
class Rolled(Event):
    """The pig went from space `start` to `space`, of this `kind`, passing `skipped` taken ones at the end."""

    type = "rolled"
    pig: str
    pips: int
    start: int
    space: int
    kind: str
    skipped: int


@event
class Choosing(Event):
    """The pig has a choice. `stage` is 'straw', 'wood', 'brick', 'wolf' or 'removal'."""

    type = "choosing"
    pig: str
    stage: str


@event
class NoChoice(Event):
    """A stage had nothing to offer, and is skipped."""

    type = "no_choice"
    pig: str
    stage: str


@event
class Took(Event):
    type = "took"
    pig: str
    element: str


@event
class Stole(Event):
    type = "stole"
    pig: str
    victim: str
    element: str


@event
class Removed(Event):
    type = "removed"
    pig: str
    victim: str
    element: str


@event
class Passed(Event):
    type = "passed"
    pig: str


@event
class Blew(Event):
    """The wolf blew at `victim`'s house, and `fallen` went back to the pile."""

    type = "blew"
    pig: str
    victim: str
    strong: bool
    fallen: tuple[str, ...]


@event
class Built(Event):
    """The pig's house is complete, as the `place`th. Only with `play_on` can the game go on after it."""

    type = "built"
    pig: str
    place: int
    game_over: bool
