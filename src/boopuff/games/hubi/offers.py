"""What the actions of the piece to move can bring, judged from the view alone."""

from boopuff.core.engine.rules import Json
from boopuff.games.hubi.rules.board import EXITS, SLOTS
from boopuff.games.hubi.rules.walls import DOOR, OPEN_DOOR


def may_bring_tip(view: Json) -> bool:
    """Whether `help` may bring a tip. If it cannot, it is only a way to stay in the room."""
    options, room = view["options"], view["pieces"].get(view["to_move"])
    if room is None or room == view["hubi_seen"] or options["help_chance"] == 0:
        return False
    # Without chips, remembering who was asked is the point, so nothing may give it away.
    if options["chips"] and room in view["spent"]:
        return False
    return bool(view["hubi_awake"] or _doors_found(view) < options["level"])


def open_ways(view: Json) -> list[str]:
    """The directions in which the piece may get through: not barred, nor a door with nobody behind it."""
    room = view["pieces"].get(view["to_move"])
    if room is None:
        return []
    doors = shut_doors(view)
    return [
        direction
        for direction, way in EXITS[room].items()
        if direction not in view["barred"]
        and ([*SLOTS[way.slot]] not in doors or way.beyond in view["pieces"].values())
    ]


def shut_doors(view: Json) -> list[list[int]]:
    """Each as its two rooms. Hubi wakes when the last is open."""
    return [] if view["hubi_awake"] else [known["rooms"] for known in view["walls"] if known["wall"] == DOOR]


def _doors_found(view: Json) -> int:
    return len([known for known in view["walls"] if known["wall"] in (DOOR, OPEN_DOOR)])
