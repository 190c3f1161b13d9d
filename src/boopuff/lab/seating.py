"""Which bot takes which seat: the one reader of `--bot`, and of its forms in Python."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from boopuff.core.engine.rules import Rules
from boopuff.core.errors import BoopuffError, label
from boopuff.core.parsing.words import pick
from boopuff.lab.bots import AnyBot, checked

#: One bot for all seats, a list in turn order, or colours with their bots.
Seating = AnyBot | Sequence[AnyBot] | Mapping[str, AnyBot]
DEFAULT_BOT = "child"


def read_seating(bots: Seating, rules: Rules[Any], seats: Sequence[str] | None = None) -> dict[str, AnyBot]:
    """Each seat that gets a bot, in turn order. `seats` are those on offer, if not all.

    'COLOUR=NAME' takes that seat. Other bots take the free seats in turn order; a single one takes all.
    """
    seats = rules.players if seats is None else seats
    seated: dict[str, AnyBot] = {}
    unplaced = []
    for spelt, bot in _entries(bots):
        if spelt is None:
            unplaced.append(bot)
        elif (colour := pick(spelt, seats, "player", "unknown_colour")) in seated:
            raise BoopuffError(
                "bad_bots",
                f"{colour.title()} is given two bots. Two bots cannot share a seat, so drop one.",
                key="colour_twice",
                colour=label(f"colour.{colour}"),
            )
        else:
            seated[colour] = bot
    free = [colour for colour in seats if colour not in seated]
    if len(unplaced) not in (0, 1, len(free)):
        raise BoopuffError(
            "bad_bots",
            f"There are {len(seated) + len(unplaced)} bots for {len(seats)} seats ({', '.join(seats)}). "
            "Give one bot for all seats, or one for each; the option players sets the seats.",
            key="bots_for_seats",
            seats=len(seats),
        )
    seated |= zip(free, unplaced * len(free), strict=False)
    return {colour: checked(seated[colour], rules.name) for colour in seats if colour in seated}


def fill_seats(bots: Seating, rules: Rules[Any], seats: Sequence[str] | None = None) -> dict[str, AnyBot]:
    """`read_seating`, where no person plays: the default bot takes the seats that are left."""
    seated = read_seating(bots, rules, seats)
    return {colour: seated.get(colour, DEFAULT_BOT) for colour in (rules.players if seats is None else seats)}


def listed_bots(bots: AnyBot | Sequence[AnyBot]) -> list[AnyBot]:
    """The bots one by one, also those that a text lists with commas."""
    entries = bots if isinstance(bots, Sequence) and not isinstance(bots, str) else [bots]
    return [bot for entry in entries for bot in (split_list(entry) if isinstance(entry, str) else [entry])]


def split_list(text: str) -> list[str]:
    """Splits at the commas that stand outside all brackets."""
    parts, depth = [""], 0
    for sign in text:
        depth += (sign in "([{") - (sign in ")]}")
        if sign == "," and depth <= 0:
            parts.append("")
        else:
            parts[-1] += sign
    return parts


def _entries(bots: Seating) -> Iterator[tuple[str | None, AnyBot]]:
    """Each bot, with its colour if it has one."""
    if isinstance(bots, Mapping):
        yield from bots.items()
        return
    for bot in listed_bots(bots):
        # An equals sign inside brackets belongs to the bot's arguments.
        if isinstance(bot, str) and "=" in bot.partition("(")[0]:
            colour, _, name = bot.partition("=")
            yield colour, name
        else:
            yield None, bot
