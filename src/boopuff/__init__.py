"""Two electronic children's board games, as a library: Schnappt Hubi! and Huff and Puff.

>>> game = new_game("hubi", seed=7, players=["red", "green"], level=1)
>>> game.legal_actions()
['mountains', 'village', 'help']
"""

import re as _re
from collections.abc import Iterable as _Iterable
from collections.abc import Mapping as _Mapping
from os import PathLike as _PathLike
from random import Random as _Random
from typing import Any as _Any

from boopuff import games as _games
from boopuff.core.engine.events import Event
from boopuff.core.errors import BoopuffError
from boopuff.core.library.game import Game

__all__ = ["BoopuffError", "Event", "Game", "load", "new_game", "sample_game"]
__version__ = "0.2.0"

_FILE_NAME = _re.compile(r'\w[^{"\n]{0,250}|[./~\\][^{"\n]{1,250}')


def new_game(game: str, seed: int | str | None = None, **options: object) -> Game:
    """A new game of 'hubi' or 'huff'. The same seed, options and actions always give the same game.

    Raises `BoopuffError` for an unknown game or a bad option. docs/library.md lists the options.
    """
    return Game(_games.new_match(game, {"seed": seed, **options}))


def load(record: _Mapping[str, object] | _PathLike[str] | str | bytes) -> Game:
    """The game that a record holds; it goes on as it would have. Takes a `Path`, JSON text or bytes too.

    Raises `BoopuffError` for a file that cannot be read, a damaged record, or one in a newer format.
    """
    if isinstance(record, _PathLike):
        from pathlib import Path

        from boopuff.core.engine.records import MAX_RECORD_BYTES
        from boopuff.files import read_file

        record = read_file(Path(record), "record", MAX_RECORD_BYTES)
    elif isinstance(record, str) and _FILE_NAME.fullmatch(record):
        # Text may come from a stranger, so it never opens a file.
        message = f"{record!r} looks like a file's name. To open that file, give Path({record!r})."
        raise BoopuffError("bad_record", message)
    return Game(_games.load_match(record))


def sample_game(
    view: _Mapping[str, _Any], events: _Iterable[Event | _Mapping[str, _Any]], rng: _Random
) -> Game:
    """A game with this view and these events. Its secrets are drawn by their true odds; its luck is fresh.

    A search that plays on in such games knows no more than the table does. Events may be in their JSON form.
    Raises `BoopuffError` if no game has this history.
    """
    from boopuff.core.library.sampling import sample

    return sample(view, events, rng)
