"""Hubi's options, described and read."""

from collections.abc import Collection, Mapping
from typing import Annotated, NamedTuple

from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError, label
from boopuff.core.parsing.options import (
    QUICK,
    Option,
    fields_as_json,
    options_of,
    parse_options,
    players_option,
    with_defaults,
)
from boopuff.core.parsing.words import either
from boopuff.games.hubi.rules.board import ANIMAL, CLOCKWISE
from boopuff.games.hubi.rules.house import check_house
from boopuff.games.hubi.rules.house_text import read_walls, write_house
from boopuff.games.hubi.rules.levels import LEVELS, numbers
from boopuff.games.hubi.rules.walls import PASSABLE, Walls

_BY_LEVEL = ("level",)


class Options(NamedTuple):
    # fmt: off
    players: Annotated[tuple[str, ...], players_option(("red", "green"))]
    level: Annotated[int, Option(
        "whole", "the number of magic doors", "child", 1, least=LEVELS[0], most=LEVELS[-1])]
    quick: Annotated[bool, QUICK]
    bonus_moves: Annotated[bool, Option(
        "flag", "a known wall or an opened door earns a second action", "child", False, quick=True)]
    chips: Annotated[bool, Option(
        "flag", "whether chips mark the places that a tip leaves open", "grown-up", True)]
    help_chance: Annotated[float, Option(
        "chance", "that a resident helps", "researcher", follows=_BY_LEVEL)]
    precise_chance: Annotated[float, Option(
        "chance", "that a tip names the colour", "researcher", follows=_BY_LEVEL)]
    free_tip_chance: Annotated[float, Option(
        "chance", "that the narrator helps after Hubi moves", "researcher", follows=_BY_LEVEL)]
    patience: Annotated[int, Option(
        "whole", "uneasy turns before Hubi moves", "researcher",
        quick=12, follows=_BY_LEVEL, least=1, unit="turns")]
    guard: Annotated[int, Option(
        "whole", "rounds for which he stays once found", "researcher",
        quick=8, follows=_BY_LEVEL, least=0, unit="rounds")]
    midnight: Annotated[int | None, Option(
        "whole", "the last turn, or never", "researcher",
        follows=("level", "players", "bonus_moves"), least=1, unit="turns", optional=True)]
    house: Annotated[Walls | None, Option(
        "text", "a house of your own, in place of a dealt one", "grown-up", optional=True, secret=True)]
    # fmt: on

    def public(self) -> Json:
        options = fields_as_json(self)
        del options["house"]
        return options

    def resolved(self) -> Json:
        return fields_as_json(self) | {"house": write_house(self.house) if self.house else None}


OPTIONS = options_of(Options)


def missing_animals(players: Collection[str]) -> list[str]:
    """A team needs a mouse and a rabbit."""
    return [animal for animal in PASSABLE if all(ANIMAL[piece] != animal for piece in players)]


def read_options(options: Mapping[str, object]) -> Options:
    given = parse_options(OPTIONS, options, CLOCKWISE)
    players = given["players"]
    if missing := missing_animals(players):
        raise _team_needs(missing[0])
    chosen = with_defaults(OPTIONS, given)
    level = chosen["level"]
    if chosen["house"] is not None:
        given["house"] = read_walls(chosen["house"])
        check_house(given["house"], level, players)
    by_level = numbers(level, len(players), bonus_moves=chosen["bonus_moves"])
    return Options(**with_defaults(OPTIONS, given, by_level._asdict()))


def _team_needs(animal: str) -> BoopuffError:
    pieces = [piece for piece in CLOCKWISE if ANIMAL[piece] == animal]
    message = f"The team needs a {animal} too. Add {either(pieces)}."
    names = [label(f"colour.{piece}") for piece in pieces]
    return BoopuffError("bad_players", message, key="team_needs", option="players", choices=names)


def next_level(resolved: Json) -> Json | None:
    """The options of the same game a level up: what follows from the level, and a house, are given afresh."""
    if resolved["level"] == LEVELS[-1]:
        return None
    kept = (option.name for option in OPTIONS if "level" not in option.follows and not option.secret)
    return {name: resolved[name] for name in kept} | {"level": resolved["level"] + 1}
