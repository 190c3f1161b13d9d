"""Reading one option's value from whatever a program, a form or a command line gave."""

import math
import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

from boopuff.core.errors import BoopuffError, label
from boopuff.core.parsing.files import decode
from boopuff.core.parsing.words import match_word, pick, quote, shorten, split_words

_YES = ("true", "yes", "on", "1")
_NO = ("false", "no", "off", "0")
LARGEST = 1_000_000


def bad_option(name: str, value: object, wanted: str, key: str = "bad_value", **values: Any) -> BoopuffError:
    message = f"The option {name} cannot be {quote(value)}. Give {wanted}."
    return BoopuffError("bad_option", message, key, **_about(name), given=shorten(value), **values)


def given_twice(name: str) -> BoopuffError:
    message = f"The option {name} is given twice. Give it once."
    return BoopuffError("bad_option", message, key="option_twice", **_about(name))


def _about(name: str) -> dict[str, Any]:
    return {"option": name, "name": label(f"option.{name}")}


def _plain(value: object) -> object:
    """A NumPy scalar as the Python value that it holds. Anything else as it is."""
    return value.item() if getattr(value, "shape", None) == () and hasattr(value, "item") else value


def flag(name: str, value: object) -> bool:
    value = _plain(value)
    if isinstance(value, int) and value in (0, 1):
        return bool(value)
    if word := match_word(value, _YES + _NO):
        return word in _YES
    raise bad_option(name, value, "true or false", key="not_a_flag")


def _number(value: object) -> float:
    """The number that a value spells, or NaN, which fails every range check."""
    try:
        if isinstance(value, str):
            text = value.strip().replace(",", ".")
            return float(text[:-1]) / 100 if text.endswith("%") else float(text)
        return math.nan if isinstance(_plain(value), bool | bytes) else float(value)  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError):
        return math.nan


def whole(name: str, value: object, least: int, most: int = LARGEST, *, or_never: bool = False) -> int:
    # '1.000' is a thousand to some people and one to others.
    plain = not isinstance(value, str) or not re.search(r"%|[.,]\d{3}", value)
    number = _number(value) if plain else math.nan
    if least <= number <= most and number.is_integer():
        return int(number)
    wanted = f"a whole number from {least} to {most}"
    if or_never:
        raise bad_option(name, value, f"{wanted}, or never", key="not_whole_or_never", least=least, most=most)
    raise bad_option(name, value, wanted, key="not_whole", least=least, most=most)


def chance(name: str, value: object) -> float:
    number = _number(value)
    if 0 <= number <= 1:
        return number
    raise bad_option(name, value, "a chance from 0 to 1, such as 0.5 or 50%", key="not_a_chance")


def text(name: str, value: object, wanted: str) -> str:
    """Text, or a file's bytes as text."""
    if isinstance(value, bytes):
        return decode(value, name)
    if isinstance(value, str):
        return value
    raise bad_option(name, value, wanted, key="bad_value")


def word_list(name: str, value: object, wanted: str) -> Sequence[object]:
    """A list, or text with commas or spaces between its words."""
    return value if isinstance(value, list | tuple) else split_words(text(name, value, wanted))


def numbers(name: str, value: object, count: int, least: int, most: int) -> tuple[int, ...]:
    """So many whole numbers, from a list or from text. They are sorted, since their order means nothing."""
    given = split_words(value) if isinstance(value, str) else _plain(value)
    if isinstance(given, Collection) and not isinstance(given, bytes | Mapping) and len(given) == count:
        with suppress(BoopuffError):
            return tuple(sorted(whole(name, number, least, most) for number in given))
    wanted = f"{count} whole numbers, each from {least} to {most}"
    raise bad_option(name, value, wanted, key="not_numbers", count=count, least=least, most=most)


def players(value: object, clockwise: Sequence[str]) -> tuple[str, ...]:
    """The colours that play, clockwise from the one named first."""
    words = word_list("players", value, f"a list of colours, such as {clockwise[0]},{clockwise[1]}")
    colours = [pick(word, clockwise, "colour", "unknown_colour") for word in words]
    if len(set(colours)) < len(colours):
        twice = max(clockwise, key=colours.count)
        message = f"{twice.title()} is named twice. Name each player once."
        raise BoopuffError("bad_players", message, key="colour_twice", colour=label(f"colour.{twice}"))
    if len(colours) < 2:
        message = f"Too few players. Name 2 to {len(clockwise)} colours."
        raise BoopuffError("bad_players", message, key="too_few_players", most=len(clockwise))
    first = clockwise.index(colours[0])
    return tuple(colour for colour in (*clockwise[first:], *clockwise[:first]) if colour in colours)


def per_player(
    name: str,
    value: object,
    players: Sequence[str],
    each: tuple[int, int],
    total: int | None,
    unit: str | None,
) -> dict[str, int]:
    """The numbers of the players who are named, from {"red": 2} or 'red:2'."""
    if isinstance(value, str) and len(words := split_words(re.sub("[:=]", " ", value))) % 2 == 0:
        pairs = [*zip(words[::2], words[1::2], strict=True)]
    elif isinstance(value, Mapping):
        pairs = [*value.items()]
    else:
        wanted = f"colours with their numbers, such as {players[0]}:2"
        raise bad_option(name, value, wanted, key="not_per_player", colour=label(f"colour.{players[0]}"))
    numbers: dict[str, int] = {}
    for spelt, number in pairs:
        if (colour := pick(spelt, players, "player", "unknown_colour")) in numbers:
            raise bad_option(
                name, value, "each colour once", key="colour_twice", colour=label(f"colour.{colour}")
            )
        numbers[colour] = whole(name, number, *each)
    if total is not None and (given := sum(numbers.values())) > total:
        message = f"The box holds {total} {unit}, and {name} adds up to {given}. Give a smaller {name}."
        raise BoopuffError(
            "bad_option", message, key="over_the_total", **_about(name), total=total, sum=given
        )
    return numbers
