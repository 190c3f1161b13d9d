"""`Match`: a `Game` with the extra handles that tables, the terminal and the lab need. Not public."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from boopuff.core.bots import Bot
from boopuff.core.events import Event
from boopuff.core.game import Game
from boopuff.core.rules import Knowledge, Rules, State


class Mark(NamedTuple):
    """A moment of a match, to return to."""

    state: State
    knowledge: Knowledge
    steps: int
    events: int
    drawn: int


class Match(Game):
    """Nothing here costs more as the game grows longer."""

    @property
    def rules(self) -> Rules[Any]:
        return self._rules

    @property
    def seed(self) -> int:
        return self._seed

    @property
    def turn(self) -> int:
        return self._state.turn  # type: ignore[no-any-return]

    @property
    def history(self) -> Sequence[Event]:
        """`events`, without the copy."""
        return self._events

    @property
    def knowledge(self) -> Knowledge:
        """What the table knows now."""
        self._catch_up()
        return self._knowledge

    @property
    def steps(self) -> Sequence[str]:
        return self._steps

    def ask(self, bot: Bot, rng: Random) -> str:
        """What a bot would play now, shown public facts only."""
        return bot.choose(self.view(), self._events, self.legal_actions(), rng)

    def follow(self, steps: Iterable[str]) -> None:
        """Goes on by recorded steps. After a refusal the match is unusable."""
        self._follow(steps)

    def mark(self) -> Mark:
        self._catch_up()
        return Mark(self._state, self._knowledge, len(self._steps), len(self._events), self._drawn)

    def rewind(self, mark: Mark) -> None:
        """Returns to an earlier moment. The same action then meets the same draws."""
        self._state, self._knowledge, self._drawn = mark.state, mark.knowledge, mark.drawn
        self._learnt = mark.events
        del self._steps[mark.steps :], self._events[mark.events :]

    def news_since(self, mark: Mark) -> bool:
        """Whether the table has learnt anything hidden or random since. Public facts alone decide."""
        knowledge, news = mark.knowledge, False
        for event in self._events[mark.events :]:
            news = news or knowledge.is_news(event)
            knowledge = knowledge.after(event)
        # The next view would otherwise go through the same events again.
        self._knowledge, self._learnt = knowledge, len(self._events)
        return news

    def moves(self) -> Iterator[list[str]]:
        """The steps so far in groups: the deal (perhaps empty), then each action with its chance outcomes."""
        state, _ = self._rules.start()
        move: list[str] = []
        for name in self._steps:
            if state.chance is None:
                yield move
                move = []
            move.append(name)
            state, _ = self._step(state, name)
        yield move
