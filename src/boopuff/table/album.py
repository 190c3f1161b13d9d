"""The album: how each finished game at a table ended, and that game again, move by move.

Only finished games are here, so nothing in it is a secret any more.
"""

from itertools import islice
from typing import TypedDict, cast

from boopuff.core.engine.match import Match
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.games import load_match
from boopuff.table.base import HOST, Table
from boopuff.table.game import GameTable
from boopuff.table.wire import GameUpdate

#: A replay comes in parts of so many steps, since a game between robots may have thousands.
STEPS_A_PART = 100
#: So do the endings, since each takes a replay of its game.
ENDINGS_A_PART = 12


class Ending(TypedDict):
    """All that a finished game's picture is drawn from."""

    kind: str
    #: Its place among the table's finished games, from 0.
    number: int
    #: The view after the last move.
    view: Json
    decoration: dict[str, str]


class Endings(TypedDict):
    endings: list[Ending]


class ReplayStep(TypedDict):
    #: As the table told it then.
    update: GameUpdate
    #: What the table did not tell, as `Game.reveal()` has it.
    secrets: Json


class Replay(TypedDict):
    ending: Ending
    #: How many steps the whole game has: the position at the start, and one for each move.
    length: int
    #: From the one that was asked for.
    steps: list[ReplayStep]


def endings(table: Table, before: int | None = None) -> list[Ending]:
    """The last few finished games, or the last few with numbers below `before`. Newest first."""
    numbered = [*enumerate(table.records())][:before][-ENDINGS_A_PART:]
    return [_ending(load_match(record), record, number) for number, record in reversed(numbered)]


def replay(table: Table, number: int, start: int = 0) -> Replay:
    """The finished game of that number, played again at a table of its own."""
    records = table.records()
    if not 0 <= number < len(records):
        message = f"This table has no finished game number {number}. Choose one from the album."
        raise BoopuffError("not_over", message, "not_in_album")
    record = records[number]
    whole = load_match(record)
    deal, *moves = whole.moves()
    match = load_match(record | {"steps": deal})
    again = GameTable(match, None, decoration=record.get("decoration"))
    again.id = table.id
    steps: list[ReplayStep] = []
    for at, move in islice(enumerate([None, *moves]), start + STEPS_A_PART):
        if move:
            again.redo({"id": str(at), "action": move[0], "steps": move})
        if at >= start:
            steps.append({"update": cast(GameUpdate, again.update(HOST, 0)), "secrets": match.reveal()})
    return {"ending": _ending(whole, again.record(), number), "length": len(moves) + 1, "steps": steps}


def _ending(match: Match, record: Json, number: int) -> Ending:
    return {
        "kind": match.name,
        "number": number,
        "view": match.view(),
        "decoration": record.get("decoration", {}),
    }
