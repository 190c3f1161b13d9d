"""The shapes that every table sends. After a change, run `python -m scripts.wire`.

Where a key is plain `Json` here, each kind of table puts in a shape from its own `wire.py`.
"""

from typing import NotRequired, TypedDict

from boopuff.core.engine.rules import Json


class Scene(TypedDict):
    """One event, and how to tell it."""

    event: Json
    #: The keys of the catalogue's lines that tell it.
    say: list[str]
    #: The view just after the event, where the update's own would show a later event's outcome too soon.
    view: NotRequired[Json]


class Seat(TypedDict):
    bot: str | None
    little: bool
    claimed: bool
    #: This device moves for it.
    mine: bool
    #: The ids of whoever of the family plays it, and of their face.
    person: NotRequired[str]
    face: NotRequired[str]


class Hider(TypedDict):
    """The person who plays the ghost."""

    #: At this device.
    mine: bool
    #: At a device that no seeker looks at. Otherwise the seekers close their eyes for each choice.
    alone: bool
    #: The game waits for the choice, and nobody is to move.
    choosing: bool
    person: NotRequired[str]
    face: NotRequired[str]
    #: While choosing: what this device says, also after a reload.
    say: NotRequired[list[str]]
    #: While choosing, for the hider's device only: each action, with its room.
    choices: NotRequired[dict[str, int]]
    #: The ghost's room, for the hider's device only. Unless it is `alone`, only while choosing.
    place: NotRequired[int | None]
    #: Shaped like `reveal`, for a hider who is `alone` only.
    secrets: NotRequired[Json]


class Update(TypedDict):
    """All that a table tells a device."""

    kind: str
    #: 0 at first, and one more for each accepted command.
    version: int
    to_move: str | None
    legal_actions: list[str]
    view: Json
    #: What the page needs besides the view. Like the view, it follows from public facts.
    board_facts: Json
    over: bool
    #: The secrets, once the game is over.
    reveal: Json | None
    #: This device is the host.
    host: bool
    #: What the command that led to this version made happen. Stale for a device that missed a version.
    scenes: list[Scene]
    #: This device may take the last move back.
    take_back: bool


class GameUpdate(Update):
    seats: dict[str, Seat]
    #: Absent while chance plays the ghost.
    hider: NotRequired[Hider]
    #: A little child has had three turns that led nowhere.
    hint_due: bool
    #: Once the game is over, the level that 'next level' would begin, if there is one.
    next_level: int | None
    #: What this game is dressed up with, by kind, such as its treat. It changes nothing in play.
    decoration: dict[str, str]
    #: No game may follow this one.
    last_game: bool


class StandInUpdate(Update):
    #: The seconds until it wants a 'tick'.
    tick_in: float | None


class Answer(TypedDict):
    """The answer to a question. Only 'hint' has more than `say`."""

    say: list[str]
    action: NotRequired[str]
    reason: NotRequired[str]
    places: NotRequired[list[int]]


class GameSummary(TypedDict):
    """What `Table.summary` gives."""

    kind: str
    players: list[str]
    #: By piece, for those that one of the family plays.
    faces: NotRequired[dict[str, str]]
    turn: int
    over: bool


class Summary(GameSummary):
    """How a list of saved games shows a table."""

    id: str
    #: Seconds since 1970.
    played_at: float


class GameRecord(TypedDict):
    """A whole game, secrets included. docs/records.md describes it."""

    format: int
    game: str
    #: Text, if JavaScript would round the number.
    seed: int | str
    options: Json
    steps: list[str]
    decoration: NotRequired[dict[str, str]]


class Refusal(TypedDict):
    #: A stable word for programs.
    code: str
    #: The cause and the cure, in English.
    message: str
    #: The label 'refusal.KEY' says the same in each language.
    key: str
    #: For that label's holes.
    values: Json


class Resolved(TypedDict):
    """What a set-up comes to."""

    #: Every option, as the game would have it.
    options: Json
    #: The least and the most that each number can be while the rest stay; for some, by colour.
    ranges: dict[str, tuple[int, int] | dict[str, tuple[int, int]]]
