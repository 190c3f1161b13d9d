"""The specs by name. `boopuff.games` fills the registry, and the shared layers read it."""

from boopuff.core.parsing.words import pick
from boopuff.core.spec.game_spec import GameSpec
from boopuff.core.spec.stand_in import StandInSpec

GAMES: dict[str, GameSpec] = {}


def register(spec: GameSpec) -> None:
    GAMES[spec.name] = spec


def game_name(name: object) -> str:
    """The game that a typed name means. Any other is refused."""
    return pick(name, GAMES, "game", "unknown_game")


def stand_ins() -> dict[str, StandInSpec]:
    return {game.stand_in.name: game.stand_in for game in GAMES.values() if game.stand_in}


def kinds() -> list[str]:
    """The kinds of table: the games, then their stand-ins."""
    return [*GAMES, *stand_ins()]


def spec_of(kind: str) -> GameSpec | StandInSpec:
    return GAMES.get(kind) or stand_ins()[kind]


def game_of(kind: str) -> GameSpec:
    """The game that a kind of table plays, or stands in for."""
    return GAMES.get(kind) or next(g for g in GAMES.values() if g.stand_in and g.stand_in.name == kind)
