"""The games. Each is registered here, and nowhere else."""

from collections.abc import Mapping
from typing import Any

from boopuff.core.engine.chance import read_seed
from boopuff.core.engine.match import Match
from boopuff.core.engine.records import read_record
from boopuff.core.engine.rules import Rules
from boopuff.core.parsing.options import as_recorded, option_name
from boopuff.core.parsing.values import bad_option, given_twice
from boopuff.core.spec.registry import GAMES, game_name, register
from boopuff.games.hubi.spec import SPEC as HUBI
from boopuff.games.huff.spec import SPEC as HUFF

__all__ = ["GAMES", "game_name", "load_match", "new_match", "register", "rules_of", "split_seed"]

register(HUBI)
register(HUFF)


def rules_of(game: object, options: Mapping[str, object]) -> Rules[Any]:
    return GAMES[game_name(game)].rules(options)


def split_seed(options: object) -> tuple[int, dict[str, object]]:
    """The seed, random unless given, and the other options."""
    if not isinstance(options, Mapping):
        raise bad_option("options", options, "an object of names and values")
    others = {name: value for name, value in options.items() if option_name(name) != "seed"}
    seeds = [value for name, value in options.items() if name not in others and value is not None]
    if len(seeds) > 1:
        raise given_twice("seed")
    return read_seed(seeds[0] if seeds else None), others


def new_match(game: object, options: object) -> Match:
    """The seed is one of the options."""
    seed, others = split_seed(options)
    return Match(rules_of(game, others), seed)


def load_match(source: object) -> Match:
    """From a record, its JSON text or its file's bytes."""
    record = read_record(source)
    spec = GAMES[game_name(record.game)]
    return Match(
        spec.rules(as_recorded(spec.options, record.options, spec.pieces)), record.seed, record.steps
    )
