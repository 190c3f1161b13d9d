"""The terminal's table, at which a user's own bots may sit too."""

from collections.abc import Sequence
from random import Random

from boopuff.core.engine.bots import Bot
from boopuff.core.engine.events import Event
from boopuff.core.engine.match import Match
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.library.game import Game
from boopuff.games import GAMES
from boopuff.lab.bots import BotFaultError, legal_choice, make_bot
from boopuff.table.game import GameTable


def set_up_table(match: Match, bots: dict[str, str]) -> GameTable:
    guests = {
        colour: _OwnBot(name, make_bot(name, Game(match)))
        for colour, name in bots.items()
        if name not in GAMES[match.name].bots
    }
    seats = {colour: {"bot": colour if colour in guests else name} for colour, name in bots.items()}
    return GameTable(match, seats, {colour: guest.itself for colour, guest in guests.items()})


class _OwnBot:
    """A user's bot. Whatever it does wrong is refused by its name."""

    def __init__(self, name: str, bot: Bot) -> None:
        self._name = name
        self._bot = bot

    def itself(self) -> Bot:
        return self

    def choose(self, view: Json, events: Sequence[Event], legal_actions: list[str], rng: Random) -> str:
        try:
            return legal_choice(
                lambda: self._bot.choose(view, tuple(events), [*legal_actions], rng), legal_actions
            )
        except BotFaultError as fault:
            raise BoopuffError("bad_bot", f"The bot {self._name} {fault}. Mend that.") from fault
