"""What a glance at Hubi's board tells a player who can see it: what lies where, and the way there."""

from collections import deque
from collections.abc import Iterable
from itertools import permutations

from boopuff.core.engine.rules import Json
from boopuff.games.hubi.rules.board import ANIMAL, EXITS, SIDE, SLOT_BETWEEN, SLOTS
from boopuff.games.hubi.rules.walls import DOOR, PASSABLE


class Bearings:
    """The board as one piece finds it. A wall that nobody has tried may let it through."""

    def __init__(self, view: Json, piece: str) -> None:
        self.piece = piece
        self.room: int = view["pieces"][piece]
        self.walls: dict[int, str] = {SLOT_BETWEEN[tuple(w["rooms"])]: w["wall"] for w in view["walls"]}
        #: The directions of a shortest way to each room that may be in reach.
        self.ways: dict[int, tuple[str, ...]] = {self.room: ()}
        queue = deque([self.room])
        while queue:
            room = queue.popleft()
            # Known ways first, since they cannot disappoint.
            for direction, way in sorted(EXITS[room].items(), key=lambda e: e[1].slot not in self.walls):
                if way.beyond not in self.ways and (way.slot not in self.walls or self.fits(way.slot)):
                    self.ways[way.beyond] = (*self.ways[room], direction)
                    queue.append(way.beyond)

    def fits(self, slot: int) -> bool:
        return self.walls[slot] in PASSABLE[ANIMAL[self.piece]]

    def nearest(self, rooms: Iterable[int]) -> int | None:
        return min((r for r in rooms if r in self.ways), key=lambda r: (len(self.ways[r]), r), default=None)

    def toward(self, slots: Iterable[int]) -> str:
        """The direction of one of these walls, which must border the piece's room."""
        return next(direction for direction, way in EXITS[self.room].items() if way.slot in slots)

    def offsets(self, room: int) -> list[tuple[int, str]]:
        """How many rooms away another room is, in up to two directions."""
        down, right = room // SIDE - self.room // SIDE, room % SIDE - self.room % SIDE
        parts = ((-down, "sea"), (down, "mountains"), (-right, "village"), (right, "forest"))
        return [(steps, direction) for steps, direction in parts if steps > 0]


def side_of_door(view: Json, me: Bearings) -> tuple[int, int] | None:
    """A found door's slot, and the room where this piece should stand so that a partner can face it.

    Ties break alike for every piece, so two players who both ask are sent to opposite sides.
    """
    others = [Bearings(view, piece) for piece in view["pieces"] if piece != me.piece]
    plans = [
        (
            len(me.ways[mine]) + len(other.ways[theirs]),
            slot,
            sorted([(me.piece, mine), (other.piece, theirs)]),
        )
        for slot, wall in me.walls.items()
        if wall == DOOR
        for mine, theirs in permutations(SLOTS[slot])
        for other in others
        if mine in me.ways and theirs in other.ways
    ]
    if not plans:
        return None
    _, slot, places = min(plans)
    return slot, dict(places)[me.piece]
