"""A solved game: its value, and the value of every action."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.games import split_seed
from boopuff.games.huff.rules.options import Options, read_options
from boopuff.games.huff.rules.steps import Huff, State
from boopuff.games.huff.rules.track import CLOCKWISE
from boopuff.lab.progress import progress_bar
from boopuff.lab.solver import cache
from boopuff.lab.solver.iteration import Table, iterate
from boopuff.lab.solver.ring import Ring

#: Any other option, today's or a later one, is refused unless it has its default.
_MODELLED = {"players", "older_players", "wood_chance", "board", "quick", "gentle_wolf", "head_start", "die"}


def solve(options: Mapping[str, object] | None = None) -> "Solution":
    """The solution of two-player Huff and Puff with these options, from the cache if it is there.

    Raises `BoopuffError` for options that it does not model, and for a track that is too large.
    """
    rules = Huff(split_seed({} if options is None else options)[1])
    if len(rules.players) != 2:
        raise BoopuffError(
            "not_solvable", "The solver models two players only. Name two colours in the option players."
        )
    for name, value, usual in zip(Options._fields, rules.options, read_options({}), strict=True):
        if name not in _MODELLED and value != usual:
            raise BoopuffError("not_solvable", f"The solver does not model the option {name}. Leave it out.")
    # One table serves all colours, since it holds every place of the pigs.
    return Solution(rules, _solved(rules.options._replace(players=CLOCKWISE[:2], quick=False)))


class _Solved(NamedTuple):
    table: Table
    ring: Ring
    numbers: dict[tuple[int, int], int]


@lru_cache(maxsize=2)
def _solved(options: Options) -> _Solved:
    path = cache.path_for(options)
    if (table := cache.load(path)) is None:
        with progress_bar("Solving Huff and Puff") as show:
            table = iterate(options, show)
        cache.save(path, table)
    numbers = {(mine, theirs): number for number, (mine, theirs) in enumerate(table.pairs.tolist())}
    return _Solved(table, Ring(options.board, options.die), numbers)


class Solution:
    """Get one from `solve`. Every value is a chance of winning if both play their best from then on."""

    def __init__(self, rules: Huff, solved: _Solved) -> None:
        self._rules = rules
        self._table, self._ring, self._numbers = solved

    @property
    def first_player_wins(self) -> float:
        return self._value(self._rules.start()[0], 0)

    def action_values(self, view: Json) -> dict[str, float]:
        """For each legal action, the chance of the player to move. The game must have the solved options."""
        if view.get("options") != self._rules.resolved():
            raise BoopuffError("other_game", "This view has other options. Use solve(view['options']).")
        if view["to_move"] is None:
            return {}
        state = self._rules.state_of(view)
        return {
            action: self._value(self._rules.step(state, action)[0], state.seat) for action in state.actions
        }

    def to_json(self) -> Json:
        """What `boopuff solve huff --json` prints."""
        return {
            "game": "huff",
            "options": self._rules.resolved(),
            "first_player_wins": self.first_player_wins,
            "error_bound": self._table.error_bound,
            "positions": self._table.values.size,
        }

    def _value(self, state: State, seat: int) -> float:
        """Plays the rest of the turn by the rules, and looks the next turn up."""
        step = self._rules.step
        if chance := state.chance:
            weighted = zip(chance.outcomes, chance.probabilities, strict=True)
            return sum(weight * self._value(step(state, outcome)[0], seat) for outcome, weight in weighted)
        if state.to_move is None:
            return float(state.seat == seat)
        if state.stages:
            return max(self._value(step(state, action)[0], seat) for action in state.actions)
        mover, other = state.seat, 1 - state.seat
        places = self._ring.landings(state.spaces[mover] or 0, state.spaces[other] or 0)
        pair = self._numbers[state.houses[mover], state.houses[other]]
        value = sum(self._table.values.item(place, pair) for place in places) / len(places)
        return value if mover == seat else 1 - value
