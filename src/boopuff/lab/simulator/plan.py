"""What to simulate: checked once, and small enough to send to every worker."""

import json
import secrets
import shlex
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from boopuff.core.engine.chance import read_seed
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.options import option_name
from boopuff.core.parsing.values import whole
from boopuff.core.parsing.words import pick
from boopuff.games import game_name, rules_of, split_seed
from boopuff.lab.bots import AnyBot, name_of
from boopuff.lab.program import program
from boopuff.lab.seating import Seating, fill_seats
from boopuff.lab.seeds import STRIDE

MAX_TURNS = 20_000

WON, LOST, CUT_OFF = "won", "lost", "cut off"
EVERY_GAME = "all"


class Plan(NamedTuple):
    game: str
    #: Every option, resolved.
    options: Json
    #: Colour to bot, in turn order.
    bots: dict[str, AnyBot]
    games: int
    seed: int
    max_turns: int
    #: The games whose records come back: all, those with this result, or those that this colour finished.
    keep: str | None = None
    #: The minutes are estimated from this many games, since timing a game costs as much as playing it.
    timed: int = 100

    def seed_of(self, number: int) -> int:
        return self.seed + number * STRIDE

    def bot_names(self) -> dict[str, str]:
        return {colour: name_of(bot) for colour, bot in self.bots.items()}

    def changed_options(self) -> Json:
        """Just enough options to give all the others."""
        needed = dict(self.options)
        for name in reversed(self.options):
            fewer = {other: value for other, value in needed.items() if other != name}
            try:
                if rules_of(self.game, fewer).resolved() == self.options:
                    needed = fewer
            except BoopuffError:
                continue
        return needed

    def command(self) -> str:
        """The command that plays these games."""
        words = ["simulate", self.game, "--games", str(self.games), "--seed", str(self.seed)]
        names = list(self.bot_names().values())
        for name in names if len(set(names)) > 1 else names[:1]:
            words += ["--bot", name]
        for name, value in self.changed_options().items():
            words += ["--set", f"{name}={spelt(value)}"]
        if self.max_turns != MAX_TURNS:
            words += ["--max-turns", str(self.max_turns)]
        return f"{program()} {shlex.join(words)}"


def read_plan(
    game: str,
    games: int,
    bots: Seating,
    seed: int | str | None,
    max_turns: int,
    options: Mapping[str, object],
    keep: str | None = None,
) -> Plan:
    first_seed, options = settle_seed(seed, options)
    rules = rules_of(game, options)
    plan = Plan(
        game=game_name(game),
        options=rules.resolved(),
        bots=fill_seats(bots, rules),
        games=whole("games", games, 1, 10**12),
        seed=first_seed,
        max_turns=whole("max_turns", max_turns, 1),
        keep=None if keep is None else _kept(keep, rules.players),
    )
    read_seed(plan.seed_of(plan.games - 1))
    return plan


def settle_seed(seed: int | str | None, options: Mapping[str, object]) -> tuple[int, Mapping[str, object]]:
    """The first seed, which may be among the options, and the other options."""
    if any(option_name(name) == "seed" for name in options):
        if seed is not None:
            raise BoopuffError("bad_option", "The seed is given twice. Give it once.")
        return split_seed(options)
    return secrets.randbelow(STRIDE) if seed is None else read_seed(seed), options


def spelt(value: object) -> str:
    """An option's value, as `--set` reads it."""
    if isinstance(value, dict):
        value = [f"{name}:{number}" for name, number in value.items()] or None
    if isinstance(value, list):
        return ",".join(map(str, value))
    return "none" if value is None else json.dumps(value)


def _kept(keep: str, players: Sequence[str]) -> str:
    known = (EVERY_GAME, WON, LOST, CUT_OFF, *players)
    return pick(str(keep).replace("-", " ").replace("_", " "), known, "kind of game to keep", "bad_option")
