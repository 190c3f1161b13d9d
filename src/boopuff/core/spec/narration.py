"""What a game provides so that it can be told aloud. A line is a key into every language's catalogue."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from boopuff.core.engine.bots import Advice
from boopuff.core.engine.events import Event, Events
from boopuff.core.engine.rules import Json

#: For each value that a slot takes in a line's key, the terms that the line's text may use, by name.
Range = dict[str, dict[str, str]]


class TellAdvice(Protocol):
    def __call__(self, advice: Advice, view: Json, *, own_plan: bool) -> list[str]:
        """The lines of a hint, or of a buddy telling its own plan."""


class Narration(NamedTuple):
    """The functions that choose lines, all from public facts."""

    #: Given an event, the view after its whole command, and that command's later events.
    tell: Callable[[Event, Json, Events], list[str]]
    #: Such as 'recap' and 'where PIECE'. A word in capitals is the question's subject.
    questions: tuple[str, ...]
    #: Given a question's first word, its subject, the view, the history and the legal actions.
    answer: Callable[[str, str, Json, Sequence[Event], Sequence[str]], list[str]]
    #: A stand-in gives no advice.
    advise: TellAdvice | None = None
    #: The questions whose answers say what to do. Like a hint, they give way to what a buddy has asked.
    advising_questions: tuple[str, ...] = ()


class Vocabulary(Protocol):
    """A module that fills the slots in a game's lines. The lines are in `lines/LANGUAGE/` beside it."""

    __name__: str

    def ranges(self) -> dict[str, Range]:
        """What each `{slot}` ranges over."""

    def pictures(self, term: str) -> list[str]:
        """The art's symbols for a term."""
