"""One running game or stand-in: its commands, its seats, and what each device is sent.

The server, the terminal and the browser's worker all host these same tables. A host stores `table.setup` once
and each entry that `table.command` returns; `restore` rebuilds the table from those.
"""

from collections.abc import Callable, Iterable

from boopuff.core.engine.records import read_record
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.words import pick, quote
from boopuff.core.spec.registry import kinds, stand_ins
from boopuff.games import load_match, new_match
from boopuff.table.base import FORMAT, HOST, Table
from boopuff.table.before_game import menu, query, resolve
from boopuff.table.game import GameTable
from boopuff.table.stand_in import StandInTable

__all__ = ["HOST", "Table", "create", "from_record", "menu", "query", "resolve", "restore"]


def create(game: object, options: object, seats: object = None) -> Table:
    """A new table. `seats` is like {"green": {"bot": "buddy"}, "red": {"little": true}}."""
    kind = pick(game, kinds(), "game", "unknown_game")
    if stand_in := stand_ins().get(kind):
        return StandInTable(stand_in, options)
    return GameTable(new_match(kind, options), seats)


def from_record(record: object, seats: object = None) -> Table:
    """A new table that goes on from a record, its JSON text or its file's bytes."""
    read = read_record(record)
    return GameTable(load_match(read.to_json()), seats, decoration=read.decoration)


def restore(setup: Json, entries: Iterable[Json], each: Callable[[Table], None] = lambda _: None) -> Table:
    """The table as it was after these entries. Anything damaged raises a `BoopuffError`.

    `each` is called with the table at each of its versions.
    """
    try:
        if setup["format"] > FORMAT:
            raise BoopuffError(
                "newer_format",
                f"This table was saved in format {quote(setup['format'])}, and this boopuff reads up to "
                f"format {FORMAT}. Upgrade boopuff to open it.",
            )
        if setup["kind"] in stand_ins():
            table = create(setup["kind"], setup["options"])
        else:
            table = from_record(setup["record"], setup["seats"])
        each(table)
        for entry in entries:
            table.redo(entry)
            each(table)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise BoopuffError(
            "damaged_table", "This saved game is damaged. Restore it from a backup."
        ) from error
    return table
