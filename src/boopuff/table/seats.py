"""Who plays which piece: a device, the host or a bot."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.options import named
from boopuff.core.parsing.values import bad_option, flag
from boopuff.core.parsing.words import pick
from boopuff.table.base import HOST, host_only

VERBS = ("claim", "free", "seat", "little", "give", "leave")
_HUMAN = "human"
_WHO = ("person", "face")


@dataclass(slots=True)
class Seat:
    bot: str | None = None
    little: bool = False
    #: The device that has claimed it; the host moves for the rest.
    device: str | None = None
    #: The ids of one of the family and of their face, for the page. A table never holds a name.
    who: dict[str, str] = field(default_factory=dict)


class Seats(dict[str, Seat]):
    def __init__(self, players: Sequence[str], bots: Collection[str], given: Mapping[str, Json]) -> None:
        super().__init__({piece: Seat() for piece in players})
        self._bots = bots
        for piece, wishes in given.items():
            seat, wishes = self._seat(piece), named(wishes, ("bot", "little", *_WHO))
            seat.bot = self._bot(wishes.get("bot") or _HUMAN)
            seat.little = flag("little", wishes.get("little", False))
            seat.who = read_who({key: wishes.get(key) for key in _WHO})

    def stored(self) -> Json:
        return {piece: {"bot": seat.bot, "little": seat.little, **seat.who} for piece, seat in self.items()}

    def faces(self) -> dict[str, str]:
        return {
            piece: seat.who["face"] for piece, seat in self.items() if "face" in seat.who and not seat.bot
        }

    def shown_to(self, device: str) -> Json:
        return {
            piece: {
                "bot": seat.bot,
                "little": seat.little,
                "claimed": seat.device is not None,
                "mine": self.moves_for(device, piece),
                **({} if seat.bot else seat.who),
            }
            for piece, seat in self.items()
        }

    def movers(self) -> dict[str, str]:
        return {piece: seat.device or HOST for piece, seat in self.items() if not seat.bot}

    def moves_for(self, device: str, piece: str) -> bool:
        seat = self[piece]
        return seat.bot is None and device == (seat.device or HOST)

    def change(self, device: str, action: str) -> None:
        """'claim red', 'free red', 'seat red child', 'seat red human', 'little red on' or 'leave'."""
        if action == "leave":
            for seat in self.values():
                if seat.device == device:
                    seat.device = None
            return
        verb, piece, value = [*action.split(" ", 2), "", ""][:3]
        seat = self._seat(piece)
        if verb == "claim":
            if seat.bot or seat.device not in (None, device):
                raise BoopuffError(
                    "seat_taken", f"{piece.title()} is taken. Choose another, or ask the host."
                )
            seat.device = device
        elif verb == "free":
            if seat.device != device:
                host_only(device, "free another's seat")
            seat.device = None
        elif verb == "seat":
            host_only(device, "seat a computer player")
            seat.bot, seat.device = self._bot(value), None
        elif verb == "give":
            raise BoopuffError(
                "bad_command", f"A piece is not given out. Send 'claim {piece}' from its device."
            )
        else:
            if seat.device != device:
                host_only(device, "mark another child as little")
            seat.little = flag("little", value)

    def _seat(self, piece: object) -> Seat:
        return self[pick(piece, self, "player", "unknown_colour")]

    def _bot(self, name: object) -> str | None:
        bot = pick(name, [_HUMAN, *self._bots], "bot", "unknown_bot")
        return None if bot == _HUMAN else bot


def read_seats(given: object) -> dict[str, Json]:
    given = {} if given is None else given
    if not isinstance(given, Mapping) or not all(isinstance(seat, Mapping) for seat in given.values()):
        raise bad_option("seats", given, 'colours with their seats, such as {"red": {"bot": "child"}}')
    return dict(given)


def read_who(wishes: Mapping[str, object]) -> dict[str, str]:
    return {key: _id(key, value) for key, value in named(wishes, _WHO).items() if value is not None}


def _id(name: str, value: object) -> str:
    if isinstance(value, str) and re.fullmatch(r"[\w-]{1,64}", value, re.ASCII):
        return value
    raise bad_option("seats", value, f"a {name} of up to 64 letters, digits and hyphens")
