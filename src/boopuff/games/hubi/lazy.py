"""The parts of the game that a first table does not need. Each is imported when first used."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boopuff.core.engine.bots import RandomBot

if TYPE_CHECKING:
    from collections.abc import Collection, Mapping, Sequence

    from boopuff.core.engine.bots import BuddyListener
    from boopuff.core.engine.events import Event, Events
    from boopuff.core.engine.rules import Json
    from boopuff.core.spec.drawing import Drawing
    from boopuff.core.spec.encoding import Encoding
    from boopuff.core.spec.game_spec import Query
    from boopuff.core.spec.lazy_bots import Bots
    from boopuff.core.spec.stand_in import StandIn
    from boopuff.core.spec.study import Study
    from boopuff.core.spec.wire import Wire
    from boopuff.games.hubi.rules.steps import Hubi


def bots() -> Bots:
    from boopuff.games.hubi.bots import buddy, child, expert

    return {"random": RandomBot, "child": child.Child, "expert": expert.Expert, "buddy": buddy.Buddy}


def buddy_listener(buddies: Collection[str]) -> BuddyListener:
    from boopuff.games.hubi.bots.listener import Listener

    return Listener(buddies)


def queries() -> Mapping[str, Query]:
    from boopuff.games.hubi.builder.queries import QUERIES

    return QUERIES


def drawing() -> Drawing:
    from boopuff.games.hubi.drawing import DRAWING

    return DRAWING


def study() -> Study:
    from boopuff.games.hubi.study import STUDY

    return STUDY


def encoding(rules: Hubi) -> Encoding:
    from boopuff.games.hubi.encoding import HubiEncoding

    return HubiEncoding(rules)


def wire() -> Wire:
    from boopuff.games.hubi import wire

    return wire


def compass_wire() -> Wire:
    from boopuff.games.hubi.compass import wire

    return wire


def compass(seed: int, options: Mapping[str, object]) -> StandIn:
    from boopuff.games.hubi.compass.stand_in import CompassStandIn

    return CompassStandIn(seed, options)


def compass_tell(event: Event, view: Json, later: Events) -> list[str]:
    from boopuff.games.hubi.compass.narration import tell

    return tell(event, view, later)


def compass_answer(
    word: str, subject: str, view: Json, history: Sequence[Event], legal: Sequence[str]
) -> list[str]:
    from boopuff.games.hubi.compass.narration import answer

    return answer(word, subject, view, history, legal)
