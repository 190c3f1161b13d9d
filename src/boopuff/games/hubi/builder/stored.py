"""A house as it is stored, and the migration of format 1. docs/building.md describes both."""

from collections.abc import Sequence
from typing import Literal

from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.values import players as read_players
from boopuff.games.hubi.builder.plans import Built, read_plan, write_plan
from boopuff.games.hubi.rules.board import CLOCKWISE, SLOTS
from boopuff.games.hubi.rules.house import Plan, check_house, level_of
from boopuff.games.hubi.rules.walls import BOX

#: Format 1 listed its walls by position. The rules read them in the order of `SLOTS`, but the page drew
#: them room by room.
_AS_DRAWN = sorted(SLOTS)


class StoredHouse(Built):
    format: Literal[2]
    #: Only its outside is shown.
    hidden: bool
    #: Where it has been played since it was hidden, oldest first.
    tables: list[str]
    #: Milliseconds since 1970.
    made: float
    #: The id of the finished house that this is a new version of, and replaces once it is hidden.
    replaces: str | None


def read_stored(stored: object) -> StoredHouse:
    """A house of any format, in the present one. Refuses one that is damaged or from a later release."""
    match stored:
        case {
            "format": 1 | 2 as version,
            "walls": list(walls),
            "players": list(players),
            "hidden": bool(hidden),
            "tables": list(tables),
            "made": int(made) | float(made),
            **more,
        } if all(isinstance(table, str) for table in tables):
            read_players(players, CLOCKWISE)
            replaces = more.get("replaces")
            return {
                "format": 2,
                "walls": write_plan(read_plan(walls) if version == 2 else _migrate(walls, players, hidden)),
                "players": players,
                "hidden": hidden,
                "tables": tables,
                "made": made,
                "replaces": replaces if isinstance(replaces, str) else None,
            }
    raise _unreadable()


def _migrate(walls: Plan, players: Sequence[str], hidden: bool) -> Plan:
    """A house that may have been played or sent stays as the rules read it; any other as the child saw it."""
    if len(walls) != len(SLOTS) or any(wall not in (*BOX, None) for wall in walls):
        raise _unreadable()
    if hidden or _is_finished(walls, players):
        return walls
    drawn = dict(zip(_AS_DRAWN, walls, strict=True))
    return [drawn[rooms] for rooms in SLOTS]


def _is_finished(plan: Plan, players: Sequence[str]) -> bool:
    try:
        check_house(plan, level_of(plan), players)
    except BoopuffError:
        return False
    return None not in plan


def _unreadable() -> BoopuffError:
    return BoopuffError("bad_house", "This house is damaged, or from a newer boopuff.", "house_unreadable")
