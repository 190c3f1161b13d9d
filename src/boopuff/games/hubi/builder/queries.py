"""What the house builder asks of the rules."""

from collections.abc import Mapping
from random import Random
from typing import Literal, TypedDict

from boopuff.core.engine.chance import read_seed, stream
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.options import named
from boopuff.core.parsing.values import text
from boopuff.games.hubi.builder.codes import read_code, write_code
from boopuff.games.hubi.builder.plans import Built, read_plan, write_plan
from boopuff.games.hubi.builder.stored import StoredHouse, read_stored
from boopuff.games.hubi.floor_plan import FLOOR_PLAN, FloorPlan
from boopuff.games.hubi.rules.board import ANIMAL, CORNER, RESIDENTS, SLOTS
from boopuff.games.hubi.rules.house import Flaw, Plan, check_house, find_flaw, is_fair, level_of
from boopuff.games.hubi.rules.house_text import read_walls, write_house
from boopuff.games.hubi.rules.levels import LEVELS, numbers
from boopuff.games.hubi.rules.options import read_options
from boopuff.games.hubi.rules.walls import BOX, DOOR, PASSABLE, Wall, Walls

_TRIES = 2000
_Given = Mapping[str, object]


#: The rules never run out of them, so only the paper set asks.
_CHIPS = 14


class BoxContents(TypedDict):
    #: How many of each wall there are to build with.
    walls: dict[str, int]
    #: The pieces that get through each wall.
    passes: dict[str, list[str]]
    chips: int
    plan: FloorPlan
    #: By room.
    residents: list[str]
    levels: list[int]
    #: Those that end at midnight.
    timed_levels: list[int]


class Unfair(TypedDict):
    """What to show of an unfair house."""

    kind: Literal["shut_in", "out_of_reach", "shut_door"]
    piece: str
    #: Where it gets stuck.
    room: int
    #: The rooms that it can get to.
    reached: list[int]
    #: The slots that stop it.
    blocked: list[tuple[int, int]]


class Finished(TypedDict):
    """A house that is whole and fair."""

    #: As the option `house` takes it.
    text: str
    code: str
    level: int


class Verdict(TypedDict):
    #: What is wrong so far, as a refusal.
    problem: Json | None
    unfair: Unfair | None
    finished: Finished | None


def box(given: _Given) -> BoxContents:
    return {
        "walls": {str(wall): count for wall, count in BOX.items()},
        "passes": {wall: [piece for piece in ANIMAL if wall in PASSABLE[ANIMAL[piece]]] for wall in BOX},
        "chips": _CHIPS,
        "plan": FLOOR_PLAN,
        "residents": [*RESIDENTS],
        "levels": [*LEVELS],
        "timed_levels": [level for level in LEVELS if numbers(level, 2, bonus_moves=False).midnight],
    }


def judge(given: _Given) -> Verdict:
    """Given `walls` and `players`."""
    plan, players = _read(given)
    level, walls = level_of(plan), tuple(filter(None, plan))
    try:
        check_house(plan, level, players)
    except BoopuffError as problem:
        flaw = find_flaw(plan, players) if problem.code == "unfair_house" else None
        return {"problem": problem.to_json(), "unfair": _shown(flaw) if flaw else None, "finished": None}
    if None in plan:
        return {"problem": None, "unfair": None, "finished": None}
    finished: Finished = {"text": write_house(walls), "code": write_code(walls, players), "level": level}
    return {"problem": None, "unfair": None, "finished": finished}


def fill(given: _Given) -> Built:
    """Given the same, and perhaps a `seed`: a fair house that keeps every wall that is placed already."""
    plan, players = _read(given)
    check_house(plan, level_of(plan), players)
    rng = stream(read_seed(given.get("seed")), "fill")
    for _ in range(_TRIES):
        if is_fair(walls := _filled(plan, rng), players):
            return {"walls": write_plan(walls), "players": [*players]}
    message = "No fair house was found around these walls. Take one away."
    raise BoopuffError("unfair_house", message, key="house_unfillable", option="house")


def decode(given: _Given) -> Built:
    """Given a `code`, alone or in a link or a message."""
    walls, players = read_code(text("code", given.get("code"), "a house's code"))
    return {"walls": write_plan(walls), "players": players}


def parse(given: _Given) -> Built:
    """Given a `house` as text, fair or not, and `players`."""
    walls = read_walls(text("house", given.get("house"), "a house as text"))
    return {"walls": write_plan(walls), "players": [*_team(given)]}


def migrate(given: _Given) -> StoredHouse:
    """Given a `stored` house of any format."""
    return read_stored(given.get("stored"))


def _shown(flaw: Flaw) -> Unfair:
    blocked = [SLOTS[slot] for slot in flaw.blocked]
    (at_the_wall,) = flaw.reached.intersection(blocked[0])
    return {
        "kind": flaw.kind,
        "piece": flaw.piece,
        "room": CORNER[flaw.piece] if flaw.kind == "shut_in" else at_the_wall,
        "reached": sorted(flaw.reached),
        "blocked": blocked,
    }


def _filled(plan: Plan, rng: Random) -> Walls:
    left = [wall for wall, count in BOX.items() if wall != DOOR for _ in range(count - plan.count(wall))]
    dealt: list[Wall] = [DOOR] * (level_of(plan) - plan.count(DOOR))
    dealt += rng.sample(left, plan.count(None) - len(dealt))
    rng.shuffle(dealt)
    return tuple(wall or dealt.pop() for wall in plan)


def _read(given: _Given) -> tuple[Plan, tuple[str, ...]]:
    return read_plan(named(given, ("walls", "players", "seed")).get("walls")), _team(given)


def _team(given: _Given) -> tuple[str, ...]:
    return read_options({"players": given["players"]} if "players" in given else {}).players


QUERIES = {query.__name__: query for query in (box, judge, fill, decode, parse, migrate)}
