"""A house that someone has built, for a compass that does not yet know who will play in it."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.values import text
from boopuff.games.hubi.rules.board import CLOCKWISE
from boopuff.games.hubi.rules.house import check_house, is_fair, level_of
from boopuff.games.hubi.rules.house_text import read_walls
from boopuff.games.hubi.rules.options import missing_animals
from boopuff.games.hubi.rules.walls import Walls

_TEAMS = [team for size in (2, 3, 4) for team in combinations(CLOCKWISE, size) if not missing_animals(team)]


class BuiltHouse(NamedTuple):
    walls: Walls
    level: int

    def suits(self, team: Sequence[str]) -> bool:
        return is_fair(self.walls, team)


def read_built_house(given: object) -> BuiltHouse:
    """Refuses a house that does not fit the box, or that no team at all can finish."""
    try:
        walls = read_walls(text("house", given, "a house as text"))
        house = BuiltHouse(walls, level_of(walls))
        check_house(walls, house.level, next(filter(house.suits, _TEAMS), CLOCKWISE))
    except BoopuffError as error:
        error.values["option"] = "house"
        raise
    return house
