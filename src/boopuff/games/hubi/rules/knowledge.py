"""What the table knows in Hubi: found walls, spent residents and the chips. It sees events alone."""

from typing import NamedTuple

from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.games.hubi.rules import events as said
from boopuff.games.hubi.rules.board import ANIMAL, CORNER, EXITS, RESIDENTS, SLOT_BETWEEN, SLOTS
from boopuff.games.hubi.rules.options import Options
from boopuff.games.hubi.rules.tips import Tip, rooms_of, slots_between, tip_after
from boopuff.games.hubi.rules.walls import DOOR, OPEN_DOOR, PASSABLE, Wall

_NONE: frozenset[int] = frozenset()


class Knowledge(NamedTuple):
    options: Options
    #: In the order of `options.players`.
    rooms: tuple[int, ...]
    walls: tuple[Wall | None, ...] = (None,) * len(SLOTS)
    turn: int = 0
    to_move: str | None = None
    bonus_move: bool = False
    spent: frozenset[int] = _NONE
    #: The slots where the tips allow the door to be.
    key_chips: frozenset[int] = _NONE
    awake: bool = False
    #: The rooms where the tips allow Hubi to be.
    ghost_chips: frozenset[int] = _NONE
    #: The rooms that pieces have stood in since he last moved.
    searched: frozenset[int] = _NONE
    #: His room, while he is revealed.
    seen: int | None = None
    sky: str = "day"
    caught: bool = False
    #: The rooms that a piece has ever stood in.
    entered: frozenset[int] = _NONE
    #: The last tip, until it is out of date.
    tip: Tip | None = None
    times_found: int = 0

    @classmethod
    def at_start(cls, options: Options) -> "Knowledge":
        corners = tuple(CORNER[piece] for piece in options.players)
        return cls(options._replace(house=None), corners, entered=frozenset(corners))

    def after(self, event: Event) -> "Knowledge":
        if type(event) is said.Turn:
            # Half of all events are turns, and `_replace` would take three times as long.
            now = self.turn + 1, event.piece, False
            return tuple.__new__(Knowledge, self[:_TURN] + now + self[_TURN + len(now) :])
        known, tip = self._board_after(event), tip_after(self.tip, event)
        return known if tip is self.tip else known._replace(tip=tip)

    def _board_after(self, event: Event) -> "Knowledge":
        match event:
            case said.Move():
                known = (
                    self._with_wall(SLOT_BETWEEN[event.room, event.beyond], event.wall) if event.new else self
                )
                return known._with_piece(event.piece, event.beyond) if event.passed else known
            case said.BonusMove():
                return self._replace(bonus_move=True)
            case said.DoorOpened():
                return self._with_wall(SLOT_BETWEEN[event.rooms], OPEN_DOOR)
            case said.Asked(answer="tip" | "no idea"):
                return self._replace(spent=self.spent | {event.room})
            case said.DoorTip():
                unknown = frozenset(s for s in slots_between(event.between) if self.walls[s] is None)
                return self._replace(key_chips=unknown & (self.key_chips or unknown))
            case said.HubiTip() if self.seen is None:
                unsearched = rooms_of(event.resident) - self.searched
                return self._replace(ghost_chips=unsearched & (self.ghost_chips or unsearched))
            case said.HubiWoke() | said.HubiMoved():
                return self._replace(awake=True, ghost_chips=_NONE, searched=frozenset(self.rooms), seen=None)
            case said.HubiFound():
                return self._with_hubi(event.room)._replace(times_found=self.times_found + 1)
            case said.HubiCaught():
                return self._with_hubi(event.room)._replace(to_move=None, caught=True)
            case said.Dusk():
                return self._replace(sky=event.sky)
            case said.Midnight():
                return self._replace(sky="midnight", to_move=None)
        return self

    def is_news(self, event: Event) -> bool:
        # Once he is awake even silence tells where he is not, and how uneasy he is.
        if self.awake or isinstance(event, said.HubiWoke | said.Midnight):
            return True
        if isinstance(event, said.Asked):
            return event.answer in ("tip", "no idea")
        return isinstance(event, said.Move) and event.new

    def view(self) -> Json:
        options = self.options
        return {
            "game": "hubi",
            "options": options.public(),
            "turn": self.turn,
            "to_move": self.to_move,
            "bonus_move": self.bonus_move,
            "winners": list(options.players) if self.caught else [],
            "pieces": dict(zip(options.players, self.rooms, strict=True)),
            "walls": [
                {"rooms": [*SLOTS[slot]], "wall": wall} for slot, wall in enumerate(self.walls) if wall
            ],
            "barred": self._barred(),
            "residents": [*RESIDENTS],
            "spent": sorted(self.spent),
            "hubi_awake": self.awake,
            "hubi_seen": self.seen,
            "chips": {
                "key": sorted([*SLOTS[slot]] for slot in self.key_chips) if options.chips else [],
                "ghost": sorted(self.ghost_chips) if options.chips else [],
            },
            "sky": self.sky,
        }

    def _barred(self) -> list[str]:
        """The directions in which a known wall will never let the piece to move through."""
        if self.to_move is None:
            return []
        passable = PASSABLE[ANIMAL[self.to_move]]
        exits = EXITS[self.rooms[self.options.players.index(self.to_move)]]
        return [
            direction
            for direction, (slot, _) in exits.items()
            if (wall := self.walls[slot]) and wall != DOOR and wall not in passable
        ]

    def _with_wall(self, slot: int, wall: Wall) -> "Knowledge":
        # A door under a chip may not be the one that the tips meant, but no chip can be trusted after it.
        chips = _NONE if wall == DOOR and slot in self.key_chips else self.key_chips - {slot}
        return self._replace(walls=(*self.walls[:slot], wall, *self.walls[slot + 1 :]), key_chips=chips)

    def _with_piece(self, piece: str, room: int) -> "Knowledge":
        rooms = [*self.rooms]
        rooms[self.options.players.index(piece)] = room
        entered = self.entered if room in self.entered else self.entered | {room}
        moved = self._replace(rooms=tuple(rooms), entered=entered)
        if not self.awake or self.seen is not None:
            return moved
        return moved._replace(searched=self.searched | {room}, ghost_chips=self.ghost_chips - {room})

    def _with_hubi(self, room: int) -> "Knowledge":
        return self._replace(seen=room, ghost_chips=frozenset({room}))


#: Where `turn`, `to_move` and `bonus_move` begin among the fields.
_TURN = Knowledge._fields.index("turn")
