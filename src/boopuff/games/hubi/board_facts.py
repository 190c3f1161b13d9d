"""What Hubi's board shows besides the view, so that the page needs no rule. All of it is public."""

from typing import TypedDict, cast

from boopuff.core.engine.match import Match
from boopuff.core.engine.rules import Json
from boopuff.games.hubi.floor_plan import FLOOR_PLAN, FloorPlan
from boopuff.games.hubi.offers import may_bring_tip, open_ways
from boopuff.games.hubi.rules import events as said
from boopuff.games.hubi.rules.board import SLOTS
from boopuff.games.hubi.rules.knowledge import Knowledge
from boopuff.games.hubi.rules.tips import Tip, rooms_of, slots_between
from boopuff.games.hubi.speech.narration import tip_line
from boopuff.games.hubi.speech.terms import pictures


class StandingTip(TypedDict):
    """The last tip, until it is out of date."""

    line: str
    #: The room whose resident gave it; None is the narrator.
    speaker: int | None
    #: Groups of symbols, left to right. An animal with no colour is a group of both colours.
    pictures: list[list[str]]
    #: Every place that its words allow, whatever else is known: a wall as its two rooms, or one room.
    places: list[list[int]]


class BoardFacts(TypedDict):
    plan: FloorPlan
    #: The rooms that somebody has been in, whose lamps are on.
    lit: list[int]
    tip: StandingTip | None
    #: If false, `help` is "Stay here".
    may_bring_tip: bool
    #: The directions in which the piece to move may get through.
    open_ways: list[str]


def board_facts(match: Match, view: Json) -> BoardFacts:
    knowledge = cast(Knowledge, match.knowledge)
    return {
        "plan": FLOOR_PLAN,
        "lit": sorted(knowledge.entered),
        "tip": standing_tip(match) if view["hubi_seen"] is None else None,
        "may_bring_tip": may_bring_tip(view),
        "open_ways": open_ways(view),
    }


def standing_tip(match: Match) -> StandingTip | None:
    tip = cast(Knowledge, match.knowledge).tip
    return standing(tip) if tip and not match.over else None


def standing(tip: Tip) -> StandingTip:
    if isinstance(tip, said.DoorTip):
        first, second = tip.between
        groups = [pictures(first), ["card-door"], pictures(second)]
        places = [[*SLOTS[slot]] for slot in slots_between(tip.between)]
    else:
        groups = [["ghost"], pictures(tip.resident)]
        places = [[room] for room in rooms_of(tip.resident)]
    return {"line": tip_line(tip), "speaker": tip.speaker, "pictures": groups, "places": sorted(places)}
