"""A game's options, described once. Parsing, the set-up, the terminal and OpenSpiel all read this."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing import values
from boopuff.core.parsing.values import LARGEST, flag, given_twice, whole
from boopuff.core.parsing.words import match_word, pick, tidy


class Option(NamedTuple):
    name: str
    #: 'per player' is a whole number for each player, and 'words' a list.
    type: Literal["players", "flag", "whole", "chance", "per player", "words", "text"]
    #: In English, with no capital or full stop. The page has the labels `option.NAME` instead.
    help: str
    who: Literal["child", "grown-up", "researcher"]
    #: For a 'per player' option, what each player gets.
    default: object = None
    #: The default under `quick`, if that is another.
    quick: object = None
    #: The options from which the default follows, if it does. The rules then work it out.
    follows: tuple[str, ...] = ()
    #: The range of a number.
    least: int | None = None
    most: int | None = None
    #: The most that the players may have together, in a 'per player' option.
    total: int | None = None
    unit: str | None = None
    #: Whether None is a value. For a number it means never, and may be typed as that word.
    optional: bool = False
    #: Whether the players must not know its value, which the end of a game then gives away.
    secret: bool = False

    @property
    def from_file(self) -> bool:
        """Whether the value may be a file's bytes."""
        return self.type in ("words", "text")

    @property
    def range(self) -> tuple[int, int]:
        """The least and the most of a number."""
        return (0, 1) if self.type == "chance" else (self.least or 0, self.most or LARGEST)

    def to_json(self) -> Json:
        described = self._asdict() | {"from_file": self.from_file}
        return {name: [*value] if isinstance(value, tuple) else value for name, value in described.items()}


#: Every game has this option, since the start page offers it.
QUICK = Option("quick", "flag", "changes the other defaults, for a game of a few minutes", "child", False)


def players_option(usual: tuple[str, ...]) -> Option:
    """Every game has this option, and lists it first."""
    return Option(
        "players", "players", "the first named starts, and the others follow clockwise", "child", usual
    )


def option_name(name: object) -> object:
    """'Bonus-Moves' and 'bonus moves' both mean bonus_moves."""
    return tidy(name.replace("-", " ")).replace(" ", "_") if isinstance(name, str) else name


def named(options: Mapping[str, object], known: Collection[str]) -> dict[str, object]:
    """The options under their proper names. Unknown and repeated names are refused."""
    given: dict[str, object] = {}
    for spelt, value in options.items():
        name = spelt if spelt in known else pick(option_name(spelt), known, "option", "unknown_option")
        if name in given:
            raise given_twice(name)
        given[name] = value
    return given


def parse_options(described: Sequence[Option], options: Mapping[str, object], pieces: Sequence[str]) -> Json:
    """The options that were given, each read by its type, and always `players`. `pieces` are clockwise."""
    given = named(options, [option.name for option in described])
    read: Json = {}
    for option in described:
        try:
            if option.type == "players":
                read[option.name] = values.players(given.get(option.name, option.default), pieces)
            elif option.name in given:
                read[option.name] = _read(option, given[option.name], read["players"])
        except BoopuffError as error:
            error.values["option"] = option.name
            raise
    return read


def with_defaults(described: Sequence[Option], given: Json, following: Json | None = None) -> Json:
    """Every option's value. A given one wins over `quick`, and that over the defaults in `following`."""
    usual = {option.name: option.default for option in described} | (following or {})
    if given.get("quick"):
        usual |= {option.name: option.quick for option in described if option.quick is not None}
    for option in described:
        if option.type == "per player":
            usual[option.name] = (usual[option.name],) * len(given["players"])
    return usual | given


def _read(option: Option, value: object, players: Sequence[str]) -> Any:
    name = option.name
    if option.type == "per player":
        return values.per_player(
            name, {} if value is None else value, players, option.range, option.total, option.unit
        )
    if option.optional and (value is None or (option.type == "whole" and _means_never(value))):
        return None
    match option.type:
        case "flag":
            return flag(name, value)
        case "whole":
            return whole(name, value, *option.range, or_never=option.optional)
        case "chance":
            return values.chance(name, value)
        case "words":
            return values.word_list(name, value, "a list of words")
    return values.text(name, value, "text")


def _means_never(value: object) -> bool:
    return (
        isinstance(value, str) and not value.isdigit() and bool(match_word(value, ("never", "none", "null")))
    )
