"""A table from a backup, as rows of the database."""

from typing import NamedTuple

from boopuff.server.json_text import dump
from boopuff.server.shapes import TableCopy
from boopuff.server.store import add_game
from boopuff.server.writer import Statement, Version
from boopuff.table.album import restore_with_games


class Rows(NamedTuple):
    games: list[Statement]
    #: From version 0.
    versions: list[Version]


def check_copy(id: str, number: int, copy: TableCopy) -> Rows:
    """Replays the copy, so that a damaged one is refused."""
    table, games = restore_with_games(id, copy.setup, copy.entries)
    ended = dict(enumerate(copy.ended))
    # Only the last version's summary is ever shown, so all get that one.
    summary, texts = dump(table.summary()), [None, *map(dump, copy.entries)]
    return Rows(
        [add_game(number, game, ended.get(game["number"], copy.played_at)) for game in games],
        [Version(number, version, copy.played_at, summary, text) for version, text in enumerate(texts)],
    )
