"""`Match`: a game being played, as rules, a seed and the steps so far. Programs get it inside a `Game`."""

from bisect import bisect
from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import Any, NamedTuple, Self

from boopuff.core.engine.bots import Bot
from boopuff.core.engine.chance import DRAWS_A_BLOCK, draws
from boopuff.core.engine.events import Event, Events
from boopuff.core.engine.records import Record, bad_record
from boopuff.core.engine.rules import Json, Knowledge, Rules, State, after_events
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.words import either, quote, suggest, tidy


class Checkpoint(NamedTuple):
    """A moment of a match, to return to."""

    state: State
    knowledge: Knowledge
    #: How many there had been of each.
    steps: int
    events: int
    drawn: int


class Match:
    """Chance is resolved on the way, so the next to act is always a player, or nobody.

    Read its attributes freely, and change it only through its methods.
    """

    #: A table may set this, to stop at some chance steps. `follow` or `draw` then goes on.
    waits_at: Callable[[State], bool] | None = None

    def __init__(self, rules: Rules[Any], seed: int, steps: Iterable[str] = ()) -> None:
        self.rules = rules
        self.name = rules.name
        self.seed = seed
        state, events = rules.start()
        #: Secrets included.
        self.state: State = state
        #: Every action and outcome of chance. Secret too.
        self.steps: list[str] = []
        #: The public events.
        self.history = list(events)
        self._step = rules.step
        self._drawn = 0
        self._block = -1
        self._draws: tuple[int, ...] = ()
        self._knowledge = rules.knowledge()
        self._events_learnt = 0
        self.follow(steps)

    @property
    def players(self) -> list[str]:
        return list(self.rules.players)

    @property
    def to_move(self) -> str | None:
        return self.state.to_move

    @property
    def over(self) -> bool:
        return self.state.to_move is None and self.state.chance is None

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def winners(self) -> list[str]:
        return list(self.rules.winners(self.state))

    @property
    def knowledge(self) -> Knowledge:
        """What the table knows now. It is worked out only when asked for, which keeps bare play fast."""
        if self._events_learnt < len(self.history):
            self._knowledge = after_events(self._knowledge, self.history[self._events_learnt :])
            self._events_learnt = len(self.history)
        return self._knowledge

    def legal_actions(self) -> list[str]:
        return [*self.state.actions]

    def view(self) -> Json:
        return self.knowledge.view()

    def reveal(self) -> Json:
        return self.rules.reveal(self.state)

    def record(self) -> Json:
        return Record(self.name, self.seed, self.rules.resolved(), self.steps).to_json()

    def play(self, action: str) -> list[Event]:
        """Plays an action, in any letter case, and returns what happened. An illegal one is refused."""
        state = self.state
        if type(action) is not str or action not in state.actions:
            action = self._legal_spelling(action)
        state, events = self._step(state, action)
        self.steps.append(action)
        if state.chance is not None:
            state, events = self._resolve_chance(state, events)
        self.state = state
        self.history += events
        return [*events]

    def follow(self, steps: Iterable[str]) -> None:
        """Replays recorded steps, and draws whatever they leave open. After a refusal it is unusable."""
        state = self.state
        for name in steps:
            allowed = state.chance.outcomes if state.chance else state.actions
            if name not in allowed and isinstance(name, str) and tidy(name) in allowed:
                name = tidy(name)
            if name not in allowed:
                instead = f"only {either(allowed)} can happen there" if allowed else "the game is over"
                raise bad_record(f"step {len(self.steps) + 1} is {quote(name)}, but {instead}.")
            self._drawn += state.chance is not None
            self.steps.append(name)
            state, events = self._step(state, name)
            self.history += events
        self.state, events = self._resolve_chance(state, ())
        self.history += events

    def draw(self) -> None:
        """Lets chance finish the move that is waiting."""
        waits_at, self.waits_at = self.waits_at, None
        self.follow(())
        self.waits_at = waits_at

    def ask(self, bot: Bot, rng: Random) -> str:
        """What a bot would play now, shown public facts only."""
        return bot.choose(self.view(), self.history, self.legal_actions(), rng)

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.state, self.knowledge, len(self.steps), len(self.history), self._drawn)

    def rewind(self, to: Checkpoint) -> None:
        """Returns to an earlier moment. The same action then meets the same draws."""
        self.state, self._knowledge, self._drawn = to.state, to.knowledge, to.drawn
        self._events_learnt = to.events
        del self.steps[to.steps :], self.history[to.events :]

    def news_since(self, checkpoint: Checkpoint) -> bool:
        """Whether the table has learnt anything hidden or random since. Public facts alone decide."""
        knowledge, news = checkpoint.knowledge, False
        for event in self.history[checkpoint.events :]:
            news = news or knowledge.is_news(event)
            knowledge = knowledge.after(event)
        # The next view would otherwise go through the same events again.
        self._knowledge, self._events_learnt = knowledge, len(self.history)
        return news

    def moves(self) -> Iterator[list[str]]:
        """The steps so far in groups: the deal (perhaps empty), then each action with its chance outcomes."""
        state, _ = self.rules.start()
        move: list[str] = []
        for name in self.steps:
            if state.chance is None:
                yield move
                move = []
            move.append(name)
            state, _ = self._step(state, name)
        yield move

    def __copy__(self) -> Self:
        """A match that goes its own way. All but the two lists is immutable."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__ | {"steps": self.steps.copy(), "history": self.history.copy()}
        return twin

    def _legal_spelling(self, action: object) -> str:
        legal = self.state.actions
        if self.over:
            raise BoopuffError("game_over", "The game is over. Start a new one to play again.")
        if isinstance(action, str):
            if (tidied := tidy(action)) in legal:
                return tidied
            if why := self.rules.why_illegal(self.state, tidied):
                raise BoopuffError(why.code, f"{why.message} Choose {either(legal)}.", why.key, **why.values)
        raise BoopuffError("unknown_action", f"There is no action {quote(action)}. {suggest(action, legal)}")

    def _resolve_chance(self, state: State, events: Events) -> tuple[State, Events]:
        waits_at = self.waits_at
        while (chance := state.chance) is not None and not (waits_at and waits_at(state)):
            block, index = divmod(self._drawn, DRAWS_A_BLOCK)
            if block != self._block:
                self._block, self._draws = block, draws(self.seed, block)
            outcome = chance.outcomes[bisect(chance.cuts, self._draws[index])]
            self._drawn += 1
            self.steps.append(outcome)
            state, more = self._step(state, outcome)
            events += more
        return state, events
