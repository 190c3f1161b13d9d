"""A game's options. Each is declared once, as a field of a `NamedTuple`:

    class Options(NamedTuple):
        chips: Annotated[bool, Option("flag", "whether chips mark a tip's places", "grown-up", True)]

Parsing, records, the page's set-up and types, the terminal's help and OpenSpiel all follow from that.
"""

from collections.abc import Collection, Mapping, Sequence, Sized
from typing import Any, Literal, NamedTuple, cast, get_type_hints

from boopuff.core.errors import BoopuffError
from boopuff.core.parsing import values
from boopuff.core.parsing.values import LARGEST, flag, given_twice, whole
from boopuff.core.parsing.words import match_word, pick, tidy

Json = dict[str, Any]


class Option(NamedTuple):
    #: 'per player' is a whole number for each player, and 'words' and 'numbers' are lists.
    type: Literal["players", "flag", "whole", "chance", "per player", "words", "numbers", "text"]
    #: In English, with no capital or full stop. The page has the labels `option.NAME` instead.
    help: str
    who: Literal["child", "grown-up", "researcher"]
    #: For a 'per player' option, what each player gets who is not named.
    default: object = None
    #: The default under `quick`, if that is another.
    quick: object = None
    #: The options from which the default follows, if it does. The rules then work it out.
    follows: tuple[str, ...] = ()
    #: The range of a number. A 'numbers' option has as many as its default.
    least: int | None = None
    most: int | None = None
    #: The most that the players may have together, in a 'per player' option.
    total: int | None = None
    unit: str | None = None
    #: Whether None is a value. For a number it means never, and may be typed as that word.
    optional: bool = False
    #: Whether the players must not know its value, which the end of a game then gives away.
    secret: bool = False
    #: That of its field. `options_of` fills it in.
    name: str = ""

    @property
    def from_file(self) -> bool:
        """Whether the value may be a file's bytes."""
        return self.type in ("words", "text")

    @property
    def range(self) -> tuple[int, int]:
        """The least and the most of a number."""
        return (0, 1) if self.type == "chance" else (self.least or 0, self.most or LARGEST)

    def to_json(self) -> Json:
        return fields_as_json(self) | {"from_file": self.from_file}


#: Every game has this option, since the set-up offers it.
QUICK = Option("flag", "changes the other defaults, for a game of a few minutes", "child", False)


def players_option(usual: tuple[str, ...]) -> Option:
    """Every game has this option, and lists it first."""
    return Option("players", "the first named starts, and the others follow clockwise", "child", usual)


def options_of(declared: type) -> tuple[Option, ...]:
    """The options that a class declares, in order."""
    hints = get_type_hints(declared, include_extras=True)
    return tuple(hint.__metadata__[0]._replace(name=name) for name, hint in hints.items())


def fields_as_json(fields: NamedTuple) -> Json:
    pairs = zip(fields._fields, fields, strict=True)
    return {name: [*value] if type(value) is tuple else value for name, value in pairs}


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
    chosen = usual | given
    for option in described:
        if option.type == "per player":
            chosen[option.name] = _shares(
                option, given.get(option.name, {}), usual[option.name], given["players"]
            )
    return chosen


def as_recorded(described: Sequence[Option], options: Mapping[str, object], pieces: Sequence[str]) -> Json:
    """A record's options. There, a player whom a 'per player' option leaves out has 0, even under `quick`."""
    given = parse_options(described, options, pieces)
    for option in described:
        if option.type == "per player" and option.name in given:
            given[option.name] = dict.fromkeys(given["players"], 0) | given[option.name]
    return given


def _shares(option: Option, given: Mapping[str, int], usual: Any, players: Sequence[str]) -> tuple[int, ...]:
    """Those who are not named get the usual number, or equal shares of what the total leaves."""
    if option.total is not None and (others := len(players) - len(given)):
        usual = min(usual, (option.total - sum(given.values())) // others)
    return tuple(given.get(player, usual) for player in players)


def _read(option: Option, value: object, players: Sequence[str]) -> Any:
    name = option.name
    if option.type == "per player":
        shares = (
            {}
            if _means_none(value)
            else values.per_player(name, value, players, option.range, option.total, option.unit)
        )
        return shares or dict.fromkeys(players, 0)
    if option.optional and (value is None or (option.type == "whole" and _means_none(value))):
        return None
    match option.type:
        case "flag":
            return flag(name, value)
        case "whole":
            return whole(name, value, *option.range, or_never=option.optional)
        case "chance":
            return values.chance(name, value)
        case "numbers":
            return values.numbers(name, value, len(cast("Sized", option.default)), *option.range)
        case "words":
            return values.word_list(name, value, "a list of words")
    return values.text(name, value, "text")


def _means_none(value: object) -> bool:
    if isinstance(value, str) and not value.isdigit():
        return bool(match_word(value, ("never", "none", "null")))
    return value is None
