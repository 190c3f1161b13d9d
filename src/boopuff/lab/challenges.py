"""A challenge, from its name."""

from collections.abc import Mapping

from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.words import either, pick
from boopuff.core.spec.study import Challenge
from boopuff.games import GAMES, game_name


def read_challenge(game: str, name: str, options: Mapping[str, object]) -> tuple[str, Challenge]:
    """The challenge and its proper name. Any `options` beside it are refused."""
    challenges = GAMES[game_name(game)].study().challenges
    if not challenges:
        raise BoopuffError("bad_option", f"The game {game} has no challenges. Leave it out.")
    name = pick(name, challenges, "challenge", "bad_option")
    if options:
        raise BoopuffError("bad_option", f"A challenge fixes its options. Do not give {either(options)}.")
    return name, challenges[name]
