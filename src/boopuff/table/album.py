"""The album: how each finished game at a table ended, and that game again, move by move.

Only finished games are here, so nothing in it is a secret any more.
"""

from collections.abc import Iterable
from itertools import islice
from typing import TypedDict, cast

from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.games import load_match
from boopuff.table import restore
from boopuff.table.base import HOST, Table
from boopuff.table.game import GameTable
from boopuff.table.wire import GameSummary, GameUpdate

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


class AlbumPicture(TypedDict):
    #: The table's id.
    table: str
    #: Seconds since 1970.
    ended_at: float
    #: As the game ended.
    summary: GameSummary
    ending: Ending


class Album(TypedDict):
    """A page of the album."""

    #: Newest first.
    pictures: list[AlbumPicture]
    #: How many all pages have together.
    total: int
    #: How many saved games could not be read.
    unreadable: int
    #: The decorations of all finished games, by kind.
    met: dict[str, list[str]]


class FinishedGame(TypedDict):
    """A host stores one as each game ends, so that the album need not replay whole tables."""

    number: int
    #: The table's version as it ended.
    version: int
    summary: Json
    record: Json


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


def finished_game(table: Table) -> FinishedGame | None:
    """The table's present game, if that is over. A stand-in's game is not for the album."""
    if not (isinstance(table, GameTable) and table.over):
        return None
    number, version = table.earlier_games, table.version
    return {"number": number, "version": version, "summary": table.summary(), "record": table.record()}


def restore_with_games(id: str, setup: Json, entries: Iterable[Json]) -> tuple[Table, list[FinishedGame]]:
    """Restores the table of that id, and finds all its finished games on the way."""
    games: list[FinishedGame] = []

    def note(table: Table) -> None:
        table.id = id
        if table.earlier_games == len(games) and (game := finished_game(table)):
            games.append(game)

    return restore(setup, entries, note), games


def ending_of(record: Json, number: int) -> Ending:
    match, decoration = load_match(record), record.get("decoration", {})
    return {"kind": match.name, "number": number, "view": match.view(), "decoration": decoration}


def endings(table: Table, before: int | None = None) -> list[Ending]:
    """The last few finished games, or the last few with numbers below `before`. Newest first."""
    numbered = [*enumerate(table.records())][:before][-ENDINGS_A_PART:]
    return [ending_of(record, number) for number, record in reversed(numbered)]


def replay(table: Table, number: int, start: int = 0) -> Replay:
    """The table's finished game of that number."""
    records = table.records()
    if not 0 <= number < len(records):
        message = f"This table has no finished game number {number}. Choose one from the album."
        raise BoopuffError("not_over", message, "not_in_album")
    return replay_record(table.id, records[number], number, start)


def replay_record(table_id: str, record: Json, number: int, start: int) -> Replay:
    """A finished game, played again at a table of its own."""
    deal, *moves = load_match(record).moves()
    match = load_match(record | {"steps": deal})
    again = GameTable(match, None, decoration=record.get("decoration"))
    again.id = table_id
    steps: list[ReplayStep] = []
    for at, move in islice(enumerate([None, *moves]), start + STEPS_A_PART):
        if move:
            again.redo({"id": str(at), "action": move[0], "steps": move})
        if at >= start:
            steps.append({"update": cast(GameUpdate, again.update(HOST, 0)), "secrets": match.reveal()})
    ending = ending_of(again.record() | {"steps": record["steps"]}, number)
    return {"ending": ending, "length": len(moves) + 1, "steps": steps}
