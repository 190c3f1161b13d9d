"""What the routes take and give, besides the shapes of table/wire.py.

A request's model checks only its outline. Tables check the rest, and their refusals can name the cure.
"""

from typing import Annotated, Any, ClassVar, TypedDict

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema, model_validator

from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.core.parsing.words import quote
from boopuff.server.refusals import HttpError
from boopuff.table.wire import GameRecord, Summary

ID = r"^[A-Za-z0-9_-]{1,100}$"
_Time = Annotated[float, Field(ge=0, le=10**12)]
_TEXT = {"type": ["string", "null"]}
_SEAT = {
    "type": "object",
    "properties": {"bot": _TEXT, "little": {"type": "boolean"}, "person": _TEXT, "face": _TEXT},
}
_Seats = Annotated[Json, WithJsonSchema({"type": "object", "additionalProperties": _SEAT})]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)
    #: The status and code with which a wrong value of a key is refused, unless that is 422 'bad_request'.
    refusals: ClassVar[dict[str, tuple[int, str]]] = {}


class NewTable(Body):
    model_config = ConfigDict(extra="forbid")
    refusals = {"game": (422, "unknown_game"), "options": (422, "bad_option"), "seats": (422, "bad_option")}

    game: str = Field(description="The name of a game, or of a stand-in.")
    options: Json | None = Field(None, examples=[{"seed": 7}])
    seats: _Seats | None = None

    @model_validator(mode="before")
    @classmethod
    def _has_no_stray_key(cls, given: Any) -> Any:
        if strays := given.keys() - cls.model_fields.keys():
            cure = (
                "Send a record to /api/records." if "steps" in strays else "An option goes inside 'options'."
            )
            raise HttpError(422, "bad_request", f"A new table has no {quote(min(strays))}. {cure}")
        return given


class SetUp(Body):
    refusals = {"options": (422, "bad_option")}

    options: Json | None = Field(None, examples=[{"quick": True}])


class Question(Body):
    refusals = {"question": (422, "bad_command")}

    question: str = Field(examples=["hint", "recap"])


class Joining(Body):
    refusals = {"invitation": (403, "wrong_invitation")}

    invitation: str


class Pruning(Body):
    older_than: float = Field(ge=0, allow_inf_nan=False, description="Days since a table's last command.")
    dry_run: bool = Field(False, description="Counts the tables, and deletes none.")


class Address(Body):
    address: str = Field(pattern=r"^#[!-~]{0,200}$", examples=["#/build"])


class Link(TypedDict):
    #: None if no other device can reach the server.
    url: str | None


class Tokens(Body):
    tokens: dict[str, str] = Field(description="The tokens that this device holds, by the table's id.")


class ItemChange(Body):
    version: int = Field(ge=0, le=10**15, description="The version that was read, or 0 for a new item.")
    body: Json


class Item(TypedDict):
    kind: str
    id: str
    version: int
    body: Json


class ItemPage(TypedDict):
    items: list[Item]
    more: bool


class TableCopy(Body):
    played_at: _Time
    setup: Json
    entries: list[Json]
    ended: list[_Time] = Field([], description="When each finished game ended, where that is known.")


class TableIds(TypedDict):
    ids: list[str]


class Query(TypedDict):
    """Its keys depend on the question."""


class Command(TypedDict):
    #: Any text of up to 100 characters, new for each command of a table.
    id: str
    #: The table's present version.
    version: int
    action: str


class Access(TypedDict):
    id: str
    token: str


class Summaries(TypedDict):
    tables: list[Summary]


class Records(TypedDict):
    records: list[GameRecord]


class History(TypedDict):
    events: list[Event]


class Invitation(TypedDict):
    invitation: str
    #: The link, if other devices can reach the server.
    url: str | None
    #: The link's QR code, as an image's address.
    qr: str | None


class Guest(TypedDict):
    id: str
    #: Those that it has claimed.
    pieces: list[str]
    #: It has the table open in a page.
    present: bool


class Guests(TypedDict):
    guests: list[Guest]


class Pruned(TypedDict):
    pruned: int
    kept: int
    #: The finished games of the pruned tables.
    pictures: int
    #: How many of each kind, such as 'house'.
    items: dict[str, int]


class Health(TypedDict):
    status: str
