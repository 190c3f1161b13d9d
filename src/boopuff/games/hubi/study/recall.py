"""What the observations keep of the events, beyond the table's knowledge."""

from typing import NamedTuple

from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.games.hubi.rules import events as said
from boopuff.games.hubi.rules.ghost import Ghost, at_end_of_turn, walked_in_on
from boopuff.games.hubi.rules.knowledge import Knowledge
from boopuff.games.hubi.rules.tips import Tip


class Recall(NamedTuple):
    known: Knowledge
    #: Hubi, while he is revealed. His unease follows from where the pieces have stood since he came there.
    ghost: Ghost | None = None
    #: Until then: the pieces' rooms at the end of each turn since he last moved. None in the turn of a move.
    stood: tuple[tuple[int, ...], ...] | None = ()
    #: The turn in which the last tip was given.
    tip_turn: int = 0

    @property
    def fresh_tip(self) -> Tip | None:
        """The standing tip, for one round: each player hears it once."""
        return self.known.tip if self.known.turn - self.tip_turn <= len(self.known.rooms) else None

    def view(self) -> Json:
        return self.known.view()

    def after(self, event: Event) -> "Recall":
        before, ghost, stood, tip_turn = self
        kind = type(event)
        if kind is said.Move or kind is said.Asked or (kind is said.Turn and not before.awake):
            # Most events are these, and NamedTuple's own constructor would double their cost.
            return tuple.__new__(Recall, (before.after(event), ghost, stood, tip_turn))
        if kind is said.Turn:
            if ghost:
                ghost, _ = at_end_of_turn(ghost, before.rooms, before.turn, before.options.patience)
            else:
                stood = () if stood is None else (*stood, before.rooms)
        elif isinstance(event, Tip):
            tip_turn = before.turn
        elif isinstance(event, said.HubiMoved):
            ghost, stood = None, None
        elif isinstance(event, said.HubiFound):
            guard_turns = before.options.guard * len(before.rooms)
            ghost = walked_in_on(ghost or self._ghost_in(event.room), before.turn, guard_turns)
        return Recall(before.after(event), ghost, stood, tip_turn)

    def _ghost_in(self, room: int) -> Ghost:
        ghost = Ghost(room)
        for rooms in self.stood or ():
            ghost, _ = at_end_of_turn(ghost, rooms, self.known.turn, self.known.options.patience)
        return ghost
