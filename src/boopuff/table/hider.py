"""The seat of a person who chooses where the ghost hides, and what each device may know of it."""

from collections.abc import Callable, Mapping

from boopuff.core.engine.match import Match
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.words import either, quote
from boopuff.core.spec.hider import HiderSpec
from boopuff.table.base import HOST, host_only
from boopuff.table.events import HiderCue
from boopuff.table.seats import Seats, read_who

#: Leaves one choice to chance, and keeps the seat.
CHANCE = "chance"
#: In 'give hubi here': the host's device, which the seekers look at too.
_HERE = "here"


class Hider:
    def __init__(self, spec: HiderSpec, game: str, seats: Seats, wishes: Mapping[str, object] | None) -> None:
        """`wishes` seat somebody at the host's device from the start."""
        self.seat = spec.seat
        self._spec, self._game, self._seats = spec, game, seats
        self._holder = None if wishes is None else _HERE
        self.who = read_who(wishes or {})
        self._eyes_closed = False

    @property
    def device(self) -> str | None:
        return HOST if self._holder == _HERE else self._holder

    @property
    def _alone(self) -> bool:
        """Whether no seeker looks at the hider's device."""
        holder = self._holder
        return holder not in (None, _HERE) and holder not in self._seats.movers().values()

    def chooses(self, state: object) -> bool:
        return self._holder is not None and self._spec.chooses(state)

    def change(self, device: str, action: str) -> bool:
        """Carries out 'give hubi DEVICE', 'free hubi' or 'leave'. Says whether the action was only that."""
        verb, seat, holder = [*action.split(" ", 2), "", ""][:3]
        if action == "leave" and device == self.device:
            self._holder, self.who = None, {}
        if seat != self.seat:
            return False
        if (verb, device) != ("free", self.device):
            host_only(device, f"say who plays {self.seat.title()}")
        if verb != "free" and (verb != "give" or not holder):
            message = f"Send 'give {seat} {_HERE}', 'give {seat} DEVICE' or 'free {seat}'."
            raise BoopuffError("bad_command", message)
        if verb == "free":
            self.who = {}
        self._holder = holder if verb == "give" else None
        return True

    def choose(self, match: Match, device: str, action: str) -> None:
        """The device is checked first, since any other refusal would say which rooms are allowed."""
        assert match.state.chance is not None
        if device != self.device and (device, action) != (HOST, CHANCE):
            message = f"{self.seat.title()} is choosing where to hide. Wait a moment."
            raise BoopuffError("not_allowed", message, key="hider_chooses")
        if action == CHANCE:
            match.draw()
        elif action in (outcomes := match.state.chance.outcomes):
            match.follow([action])
        else:
            message = f"There is no hiding place {quote(action)} now. Choose {either([*outcomes, CHANCE])}."
            raise BoopuffError("illegal_action", message, key="not_a_hiding_place")

    def asks(self) -> HiderCue:
        self._eyes_closed |= not self._alone
        return HiderCue("choosing", self.waiting_lines())

    def has_chosen(self) -> HiderCue:
        lines = self._lines("open_eyes") if self._eyes_closed else ()
        self._eyes_closed = False
        return HiderCue("chosen", lines)

    def is_caught(self) -> HiderCue:
        return HiderCue("caught", self._lines("caught"))

    def waiting_lines(self) -> tuple[str, ...]:
        return self._lines("wait") if self._alone else self._lines("close_eyes", "choose")

    def shown_to(self, device: str, match: Match, reveal: Callable[[Match], object]) -> Json | None:
        """`Hider` in table/wire.py gives its shape."""
        if self._holder is None:
            return None
        mine, chance = device == self.device, match.state.chance
        shown: Json = {"mine": mine, "alone": self._alone, "choosing": chance is not None, **self.who}
        if chance is not None:
            shown["say"] = [*(self._lines("choose") if mine and self._alone else self.waiting_lines())]
        if mine and chance is not None:
            shown["choices"] = {outcome: self._spec.places[outcome] for outcome in chance.outcomes}
        if mine and (self._alone or chance is not None):
            shown["place"] = self._spec.place(match.state)
        if mine and self._alone:
            shown["secrets"] = reveal(match)
        return shown

    def _lines(self, *names: str) -> tuple[str, ...]:
        return tuple(f"{self._game}.hider.{name}" for name in names)
