"""What a bot makes of the public history. It is only a cache: any history may be shown at any time."""

from collections.abc import Sequence

from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.games.hubi.bots.belief import Whereabouts, whereabouts_after
from boopuff.games.hubi.rules import events as said
from boopuff.games.hubi.rules.knowledge import Knowledge
from boopuff.games.hubi.rules.options import read_options


class Memory:
    """`known` is the table's knowledge, with the chips that the tips give even where none are laid."""

    known: Knowledge
    hubi: Whereabouts
    #: The last turn in which the team got on: a wall found, a door opened, a tip, a room searched.
    progress: int
    #: How often Hubi has fled from a room in which he was found.
    escapes: int
    #: For each piece, the turn in which it came into its room.
    arrived: dict[str, int]

    def __init__(self, *, tracks_hubi: bool = True) -> None:
        self._tracks_hubi = tracks_hubi
        self._options: Json | None = None
        self._events: list[Event] = []

    @property
    def idle_rounds(self) -> int:
        return (self.known.turn - self.progress) // len(self.known.rooms)

    def catch_up(self, view: Json, events: Sequence[Event]) -> None:
        learnt = len(self._events)
        if view["options"] != self._options or list(events[:learnt]) != self._events:
            options = read_options(view["options"])
            self._options, self._events, learnt = options.public(), [], 0
            self.known, self.hubi, self.progress, self.escapes = Knowledge.at_start(options), {}, 0, 0
            self.arrived, self._just_moved = dict.fromkeys(options.players, 0), False
        for event in events[learnt:]:
            self._learn(event)
            self._events.append(event)

    def _learn(self, event: Event) -> None:
        before = self.known
        known = self.known = before.after(event)
        if self._tracks_hubi:
            self.hubi = whereabouts_after(self.hubi, before, event, just_moved=self._just_moved)
        if isinstance(event, said.Move) and event.passed:
            self.arrived[event.piece] = known.turn
        if isinstance(event, said.Turn):
            self._just_moved = False
        elif isinstance(event, said.HubiMoved):
            self._just_moved = True
            self.escapes += before.seen is not None
            self.progress = known.turn
        elif _findings(known) != _findings(before):
            self.progress = known.turn


def _findings(known: Knowledge) -> tuple[object, ...]:
    return known.walls, known.key_chips, known.ghost_chips, known.seen, known.ghost_chips or known.searched
