"""`Game`: the library's public face of a `Match`. docs/library.md describes it."""

from copy import copy

from boopuff.core.engine.events import Event
from boopuff.core.engine.match import Match
from boopuff.core.engine.rules import Json
from boopuff.core.parsing.values import whole
from boopuff.core.spec.registry import GAMES


class Game:
    """A game in progress or finished. Get one from `boopuff.new_game` or `boopuff.load`.

    Chance is resolved on the way, so the next to act is always a player, or nobody.
    """

    def __init__(self, match: Match) -> None:
        self._match = match

    @property
    def name(self) -> str:
        """'hubi' or 'huff'."""
        return self._match.name

    @property
    def players(self) -> list[str]:
        """The colours, in turn order."""
        return self._match.players

    @property
    def to_move(self) -> str | None:
        """The colour that acts next; None once the game is over."""
        return self._match.state.to_move

    @property
    def over(self) -> bool:
        return self._match.state.to_move is None

    @property
    def winners(self) -> list[str]:
        """The colours that won; empty while playing and after midnight."""
        return self._match.winners

    @property
    def events(self) -> list[Event]:
        """The whole public history."""
        return self._match.history.copy()

    def legal_actions(self) -> list[str]:
        """What `to_move` may do, in a fixed order; empty once the game is over."""
        return [*self._match.state.actions]

    def play(self, action: str) -> list[Event]:
        """Plays an action for `to_move`, in any letter case, and returns what happened.

        Raises `BoopuffError`, and changes nothing, if the action is not legal.
        """
        return self._match.play(action)

    def view(self) -> Json:
        """What anyone at the table may know, JSON-ready. It follows from `events` alone."""
        return self._match.view()

    def reveal(self) -> Json:
        """The secrets, for the end screen and tests. Hubi has `house` and `hubi`; Huff and Puff has none."""
        return self._match.reveal()

    def record(self) -> Json:
        """The whole game, secrets included, JSON-ready. `boopuff.load` opens it."""
        return self._match.record()

    def at(self, turn: int) -> "Game":
        """A new game, at the start of that turn of this one. The same actions then meet the same draws.

        Turns count from 1, as in the view. Raises `BoopuffError` for a turn that has not begun.
        """
        turn = whole("turn", turn, 1, self._match.turn)
        moves = self._match.moves()
        earlier = Match(self._match.rules, self._match.seed, next(moves))
        while earlier.turn < turn:
            earlier.follow(next(moves))
        return Game(earlier)

    def __copy__(self) -> "Game":
        """A game that goes its own way."""
        return Game(copy(self._match))

    def __repr__(self) -> str:
        now = "over" if self.over else f"{self.to_move} to move"
        return f"<Game {self.name}, turn {self._match.turn}, {now}>"

    def _repr_svg_(self) -> str | None:
        """The public board, for notebooks."""
        picture = GAMES[self.name].study().picture
        return picture(self.view()).to_svg(repr(self).strip("<>")) if picture else None
