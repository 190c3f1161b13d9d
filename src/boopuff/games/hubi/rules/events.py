"""What the table sees and hears in Hubi."""

from boopuff.core.engine.events import Event, event
from boopuff.games.hubi.rules.walls import Wall


@event
class Turn(Event):
    """A piece's turn begins. The resident of its room greets it."""

    type = "turn"
    piece: str
    room: int


@event
class BonusMove(Event):
    """The piece has earned a second action in this turn."""

    type = "bonus_move"
    piece: str
    room: int


@event
class Move(Event):
    """A piece in `room` tried the wall to `beyond`. `wall` is as it was met; `new` if nobody knew it."""

    type = "move"
    piece: str
    direction: str
    room: int
    beyond: int
    wall: Wall
    new: bool
    passed: bool


@event
class DoorOpened(Event):
    """Two pieces opened the door between `rooms`."""

    type = "door_opened"
    rooms: tuple[int, int]
    doors_left: int


@event
class Asked(Event):
    """A piece asked the resident of its room.

    `answer` is 'tip' (which follows) or 'no idea', both of which spend the resident; or 'asked before',
    'open the door' (every door is found) or 'guard him' (Hubi is in this room), which do not.
    """

    type = "asked"
    piece: str
    room: int
    answer: str


@event
class DoorTip(Event):
    """A door lies between two residents, such as 'black bat' and 'white toad', or just 'bat' and 'toad'."""

    type = "door_tip"
    #: The room whose resident speaks.
    speaker: int
    between: tuple[str, str]


@event
class HubiTip(Event):
    """Hubi is with a resident, such as 'white owl', or just 'owl'."""

    type = "hubi_tip"
    #: The room whose resident speaks; None is the narrator.
    speaker: int | None
    resident: str


@event
class HubiWoke(Event):
    type = "hubi_woke"


@event
class HubiMoved(Event):
    type = "hubi_moved"


@event
class HubiFound(Event):
    """A lone piece walked into his room."""

    type = "hubi_found"
    piece: str
    room: int


@event
class HubiCaught(Event):
    """A second piece walked in, and everyone has won."""

    type = "hubi_caught"
    piece: str
    room: int


@event
class Dusk(Event):
    """Midnight draws nearer. `sky` is 'sunset', 'stars' or 'night'."""

    type = "dusk"
    sky: str


@event
class Midnight(Event):
    """Time is up, and everyone has lost."""

    type = "midnight"
