"""Hints: what to suggest, and when a little child gets one unasked."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from boopuff.core.engine.bots import Advice, Adviser
from boopuff.core.engine.chance import stream
from boopuff.core.engine.match import Match
from boopuff.core.errors import BoopuffError
from boopuff.core.spec.game_spec import GameSpec

_TURNS_BEFORE_A_HINT = 3


class Hints:
    """The expert's advice, unless a buddy has asked for something else. Both follow from public facts."""

    def __init__(self, spec: GameSpec, buddies: Sequence[str]) -> None:
        self._spec = spec
        self._listener = spec.buddy_listener(buddies) if spec.buddy_listener and buddies else None
        self._expert: Adviser | None = None

    def asked_by_a_buddy(self, match: Match) -> Advice | None:
        return (
            self._listener.request(match.view(), match.history) if self._listener and not match.over else None
        )

    def advice(self, match: Match) -> Advice:
        if match.over:
            raise BoopuffError("game_over", "The game is over, so there is nothing to hint at.")
        if request := self.asked_by_a_buddy(match):
            return request
        if self._expert is None:
            expert = self._spec.bots["expert"]()
            assert isinstance(expert, Adviser)
            self._expert = expert
        rng = stream(0, f"hint {len(match.history)}")  # the game's seed is a secret
        return self._expert.advise(match.view(), match.history, match.legal_actions(), rng)


class Progress(NamedTuple):
    """How the pieces are getting on. It is immutable, so that taking back can return to an earlier one."""

    #: For each piece, its turns since one led somewhere, or since it had a hint unasked.
    fruitless_turns: Mapping[str, int]
    progress_this_turn: bool = False

    def is_stuck(self, piece: str) -> bool:
        return self.fruitless_turns.get(piece, 0) >= _TURNS_BEFORE_A_HINT

    def after(self, piece: str, *, hinted: bool, made_progress: bool, turn_over: bool) -> "Progress":
        """After one action of this piece."""
        turns = 0 if hinted else self.fruitless_turns.get(piece, 0)
        made_progress |= self.progress_this_turn
        if turn_over:
            turns = 0 if made_progress else turns + 1
        return Progress({**self.fruitless_turns, piece: turns}, made_progress and not turn_over)
