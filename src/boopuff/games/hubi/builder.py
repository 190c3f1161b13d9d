"""What a house builder asks of the rules. `walls` lists a wall, or None, for each of the board's slots."""

from collections.abc import Mapping
from random import Random
from typing import TypedDict

from boopuff.core.engine.chance import read_seed, stream
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.options import named
from boopuff.core.parsing.values import bad_option
from boopuff.core.parsing.words import pick
from boopuff.games.hubi.rules.board import CORNER, RESIDENTS, SLOTS
from boopuff.games.hubi.rules.house import check_house, unfairness
from boopuff.games.hubi.rules.house_text import read_walls, write_house
from boopuff.games.hubi.rules.options import Options, read_options
from boopuff.games.hubi.rules.walls import BOX, DOOR, Walls

_TRIES = 2000
_Plan = list[str | None]


class BoxContents(TypedDict):
    #: How many of each wall there are to build with.
    walls: dict[str, int]
    #: The room in which each piece begins.
    corners: dict[str, int]
    #: By room.
    residents: list[str]


class Verdict(TypedDict):
    #: What is wrong so far, as a refusal.
    problem: Json | None
    walls: list[str | None]
    #: The text of a house that is whole and can be played.
    house: str | None


def box(given: Mapping[str, object]) -> BoxContents:
    return {"walls": dict(BOX), "corners": dict(CORNER), "residents": [*RESIDENTS]}


def judge(given: Mapping[str, object]) -> Verdict:
    """Given `walls` (or a `house` as text), `players` and `level`."""
    plan, options, _ = _read(given)
    try:
        check_house(plan, options.level, options.players)
    except BoopuffError as problem:
        return {"problem": problem.to_json(), "walls": plan, "house": None}
    walls = tuple(filter(None, plan))
    return {"problem": None, "walls": plan, "house": write_house(walls) if len(walls) == len(plan) else None}


def fill(given: Mapping[str, object]) -> Verdict:
    """Given the same, and perhaps a `seed`: a fair house that keeps every wall that is placed already."""
    plan, options, seed = _read(given)
    check_house(plan, options.level, options.players)
    rng = stream(read_seed(seed), "fill")
    for _ in range(_TRIES):
        walls = _filled(plan, options.level, rng)
        if unfairness(walls, options.players) is None:
            return {"problem": None, "walls": [*walls], "house": write_house(walls)}
    message = "No fair house was found around these walls. Take one away."
    raise BoopuffError("unfair_house", message, key="house_unfillable", option="house")


def _filled(plan: _Plan, doors: int, rng: Random) -> Walls:
    left = [wall for wall, count in BOX.items() if wall != DOOR for _ in range(count - plan.count(wall))]
    dealt = [DOOR] * (doors - plan.count(DOOR))
    dealt += rng.sample(left, plan.count(None) - len(dealt))
    rng.shuffle(dealt)
    return tuple(wall or dealt.pop() for wall in plan)


def _read(given: Mapping[str, object]) -> tuple[_Plan, Options, object]:
    options = named(given, ("walls", "house", "players", "level", "seed"))
    walls, house, seed = (options.pop(name, None) for name in ("walls", "house", "seed"))
    if isinstance(house, str):
        walls = read_walls(house)
    if not isinstance(walls, list | tuple) or len(walls) != len(SLOTS):
        raise bad_option("walls", walls, f"a list of {len(SLOTS)} walls, with null for an empty slot")
    plan = [None if wall is None else pick(wall, BOX, "wall", "bad_house") for wall in walls]
    return plan, read_options(options), seed


QUERIES = {"box": box, "judge": judge, "fill": fill}
