"""Events to spoken lines. A line is a key into every language's catalogue."""

from collections.abc import Sequence

from boopuff.core.engine.bots import Advice
from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.words import either, pick, quote
from boopuff.core.spec.registry import spec_of
from boopuff.speech.refusals import say_refusal

__all__ = ["LANGUAGES", "advise", "answer", "catalogue", "explain", "narrate"]

#: Each language by its own name. English comes first, and stands in for whatever another lacks.
LANGUAGE_NAMES = {"en": "English", "de": "Deutsch", "fr": "Français", "it": "Italiano"}
LANGUAGES = tuple(LANGUAGE_NAMES)

#: The events of the table itself. A plan and a hider's cue bring their lines along.
_OF_THE_TABLE = {
    "taken_back": ["table.taken_back"],
    "new_game": ["table.new_game"],
    "plan": [],
    "hider_cue": [],
    "last_game": ["bedtime.last_game"],
    "more_games": [],
}


def catalogue(language: str) -> Json:
    """Every line and label of a language: `Catalogue` in web/types.d.ts. It is shared: do not change it."""
    # Imported here because a table that only narrates never reads a file.
    from boopuff.speech.catalogues import build

    return build(pick(language, LANGUAGES, "language", "unknown_language"))


def explain(error: BoopuffError, language: str) -> str:
    """A refusal's cause and cure in a language, with the names that the screen uses."""
    return say_refusal(error, catalogue(language)["labels"])


def narrate(kind: str, events: Sequence[Event], view: Json) -> list[list[str]]:
    """The lines for each of one command's events at a kind of table. `view` is that after them all."""
    tell, events = spec_of(kind).narration.tell, tuple(events)
    return [
        [*_OF_THE_TABLE[event.type]] if event.type in _OF_THE_TABLE else tell(event, view, events[at:])
        for at, event in enumerate(events, 1)
    ]


def answer(kind: str, question: str, view: Json, history: Sequence[Event], legal: Sequence[str]) -> list[str]:
    """The lines that answer a question, such as 'recap', from public facts. Any other is refused."""
    narration = spec_of(kind).narration
    questions = narration.questions
    word, _, subject = question.partition(" ")
    if not any(known.split()[0] == word and (" " in known) == bool(subject) for known in questions):
        raise BoopuffError(
            "unknown_question", f"There is no question {quote(question)}. Ask {either(questions)}."
        )
    return narration.answer(word, subject, view, history, legal)


def advise(kind: str, advice: Advice, view: Json, *, own_plan: bool) -> list[str]:
    """The lines of a hint for `view["to_move"]`, or of a buddy telling its own plan."""
    tell = spec_of(kind).narration.advise
    return tell(advice, view, own_plan=own_plan) if tell else []
