"""What the wolf and the die send to a page. After a change, run `python -m scripts.wire`."""

from typing import TypedDict

from boopuff.core.spec.wire import events_in
from boopuff.games.huff.places import Places
from boopuff.games.huff.wolf import machine

EVENTS = events_in(machine)


class View(TypedDict):
    """What each button did last."""

    wolf: machine.Breath | None
    die: machine.Die | None


class BoardFacts(TypedDict):
    #: A model, which shows what to take off the real one.
    house: Places


Reveal = None
