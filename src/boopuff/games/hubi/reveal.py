"""What the end of a game of Hubi gives away."""

from collections.abc import Iterable

from boopuff.core.engine.match import Match
from boopuff.core.engine.rules import Json
from boopuff.games.hubi.rules.house_text import listed_walls


def reveal(match: Match) -> Json:
    """The secrets, with the house as a list of walls too, for drawing, and the trail of where he hid."""
    secrets = match.reveal()
    return secrets | {"walls": listed_walls(secrets["house"]), "trail": trail(match.steps)}


def trail(steps: Iterable[str]) -> list[int]:
    """The rooms in which Hubi hid, in order. Chance names a room only when he wakes or moves."""
    return [int(step.removeprefix("room ")) for step in steps if step.startswith("room ")]
