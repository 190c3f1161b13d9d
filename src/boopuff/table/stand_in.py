"""A table at which a stand-in is worked, beside a real board."""

from collections.abc import Sequence

from boopuff.core.engine.events import Event
from boopuff.core.engine.match import Match
from boopuff.core.engine.rules import Json
from boopuff.core.spec.stand_in import StandInSpec
from boopuff.games import split_seed
from boopuff.table.base import Table, host_only


class StandInTable(Table):
    def __init__(self, spec: StandInSpec, options: object) -> None:
        seed, others = split_seed(options)
        self._stand_in = spec.make(seed, others)
        super().__init__(spec.name, {"options": {"seed": str(seed)} | self._stand_in.options()})

    def view(self) -> Json:
        return self._stand_in.view()

    def legal_actions(self) -> list[str]:
        return self._stand_in.legal_actions()

    def _do(self, device: str, action: str, now: float) -> tuple[Sequence[Event], Json]:
        host_only(device, f"work the {self.kind}")
        return self._stand_in.do(action, now)

    def _redo(self, entry: Json) -> Sequence[Event]:
        return self._stand_in.redo(entry)

    def _game(self) -> Match | None:
        return self._stand_in.match

    def _extras(self, device: str, now: float) -> Json:
        due = self._stand_in.due()
        return {
            "board_facts": self._stand_in.board_facts(),
            "take_back": self._stand_in.can_take_back(),
            "tick_in": None if due is None else max(0.0, due - now),
        }
