"""`Game`: rules, a seed and a history."""

from bisect import bisect
from collections.abc import Iterable
from typing import Any, Self

from boopuff.core.chance import DRAWS_A_BLOCK, draws
from boopuff.core.errors import BoopuffError
from boopuff.core.events import Event, Events
from boopuff.core.records import Record, bad_record
from boopuff.core.rules import Json, Rules, caught_up
from boopuff.core.words import either, quote, suggest, tidy


class Game:
    """A game in progress or finished. Get one from `boopuff.new_game` or `boopuff.load`.

    Chance is resolved on the way, so the next to act is always a player, or nobody.
    """

    def __init__(self, rules: Rules[Any], seed: int, steps: Iterable[str] = ()) -> None:
        self._rules = rules
        self._step = rules.step
        self._seed = seed
        self._state, events = rules.start()
        self._steps: list[str] = []
        self._events = list(events)
        self._drawn = 0
        self._block = -1
        self._draws: tuple[int, ...] = ()
        self._knowledge = rules.knowledge()
        self._learnt = 0
        self._follow(steps)

    @property
    def name(self) -> str:
        """'hubi' or 'huff'."""
        return self._rules.name

    @property
    def players(self) -> list[str]:
        """The colours, in turn order."""
        return list(self._rules.players)

    @property
    def to_move(self) -> str | None:
        """The colour that acts next; None once the game is over."""
        return self._state.to_move  # type: ignore[no-any-return]

    @property
    def over(self) -> bool:
        return self._state.to_move is None

    @property
    def winners(self) -> list[str]:
        """The colours that won; empty while playing and after midnight."""
        return list(self._rules.winners(self._state))

    @property
    def events(self) -> list[Event]:
        """The whole public history."""
        return self._events.copy()

    def legal_actions(self) -> list[str]:
        """What `to_move` may do, in a fixed order; empty once the game is over."""
        return [*self._state.actions]

    def play(self, action: str) -> list[Event]:
        """Plays an action for `to_move`, in any letter case, and returns what happened.

        Raises `BoopuffError`, and changes nothing, if the action is not legal.
        """
        state = self._state
        if type(action) is not str or action not in state.actions:
            action = self._understand(action)
        state, events = self._step(state, action)
        self._steps.append(action)
        if state.chance is not None:
            state, events = self._resolve_chance(state, events)
        self._state = state
        self._events += events
        return [*events]

    def view(self) -> Json:
        """What anyone at the table may know, JSON-ready. It follows from `events` alone."""
        self._catch_up()
        return self._knowledge.view()

    def reveal(self) -> Json:
        """The secrets, for the end screen and tests. Hubi has `house` and `hubi`; Huff and Puff has none."""
        return self._rules.reveal(self._state)

    def record(self) -> Json:
        """The whole game, secrets included, JSON-ready. `boopuff.load` opens it."""
        return Record(self.name, self._seed, self._rules.resolved(), self._steps).to_json()

    def __copy__(self) -> Self:
        """A game that goes its own way. All but the two lists is immutable."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__ | {"_steps": self._steps.copy(), "_events": self._events.copy()}
        return twin

    def __repr__(self) -> str:
        now = "over" if self.over else f"{self.to_move} to move"
        return f"<Game {self.name}, turn {self._state.turn}, {now}>"

    def _repr_svg_(self) -> str | None:
        """The public board, for notebooks."""
        from boopuff.core.registry import GAMES  # The registry's specs are made of games.

        picture = GAMES[self.name].study().picture
        return picture(self.view()).to_svg(repr(self).strip("<>")) if picture else None

    def _understand(self, action: object) -> str:
        legal = self._state.actions
        if self.over:
            raise BoopuffError("game_over", "The game is over. Start a new one to play again.")
        if isinstance(action, str):
            if (tidied := tidy(action)) in legal:
                return tidied
            if objection := self._rules.objection(self._state, tidied):
                message = f"{objection.message} Choose {either(legal)}."
                raise BoopuffError(objection.code, message, objection.key, **objection.values)
        raise BoopuffError("unknown_action", f"There is no action {quote(action)}. {suggest(action, legal)}")

    def _resolve_chance(self, state: Any, events: Events) -> tuple[Any, Events]:
        while (chance := state.chance) is not None:
            block, index = divmod(self._drawn, DRAWS_A_BLOCK)
            if block != self._block:
                self._block, self._draws = block, draws(self._seed, block)
            outcome = chance.outcomes[bisect(chance.cuts, self._draws[index])]
            self._drawn += 1
            self._steps.append(outcome)
            state, more = self._step(state, outcome)
            events += more
        return state, events

    def _follow(self, steps: Iterable[str]) -> None:
        """Replays recorded steps, chance outcomes included, and draws whatever they leave open."""
        state = self._state
        for name in steps:
            allowed = state.chance.outcomes if state.chance else state.actions
            if name not in allowed and isinstance(name, str) and tidy(name) in allowed:
                name = tidy(name)
            if name not in allowed:
                instead = f"only {either(allowed)} can happen there" if allowed else "the game is over"
                raise bad_record(f"step {len(self._steps) + 1} is {quote(name)}, but {instead}.")
            self._drawn += state.chance is not None
            self._steps.append(name)
            state, events = self._step(state, name)
            self._events += events
        self._state, events = self._resolve_chance(state, ())
        self._events += events

    def _catch_up(self) -> None:
        """Knowledge is worked out only when asked for, which keeps bare play fast."""
        if self._learnt < len(self._events):
            self._knowledge = caught_up(self._knowledge, self._events[self._learnt :])
            self._learnt = len(self._events)
