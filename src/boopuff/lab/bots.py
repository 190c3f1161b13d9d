"""Every kind of bot: the built-in ones, `perfect`, and a user's own.

A name can import code, so one that came over a network must never get here.
"""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from boopuff.core.engine.bots import Bot, RandomBot
from boopuff.core.engine.match import Match
from boopuff.core.errors import BoopuffError
from boopuff.core.library.game import Game
from boopuff.core.parsing.words import either, quote, suggest, tidy
from boopuff.games import GAMES, game_name
from boopuff.lab.own_bots import Address, arguments_of, bot_at, bot_from, describe, read_address
from boopuff.lab.solvable import PERFECT, SOLVED_GAME

__all__ = ["bot_names", "make_bot"]

#: A name; or a user's instance, class or function.
AnyBot = str | Bot | Callable[..., Bot | str]


class BotFaultError(Exception):
    """What a bot did wrong, as the end of a sentence that begins with its name."""


def bot_names(game: str) -> list[str]:
    """The built-in bots of a game."""
    game = game_name(game)
    return [*GAMES[game].bots, *([PERFECT] if game == SOLVED_GAME else [])]


def make_bot(name: AnyBot, game: str | Game) -> Bot:
    """A bot for one seat: one of `bot_names`, 'module:Class', or an instance, class or function.

    A name may have arguments, as in 'child(mistakes=0.4)'.

    `game` is a name or a `Game`. Given a `Game`, `perfect` solves it, or refuses its options, at once;
    otherwise it does so at its first move. Raises `BoopuffError` for whatever gives no bot.
    """
    kind = game.name if isinstance(game, Game) else game_name(game)
    bot = checked(name, kind)
    if not isinstance(bot, str):
        return bot_from(bot, name_of(bot))
    if bot == PERFECT:
        from boopuff.lab.solver.perfect import PerfectBot

        return PerfectBot(game.view()["options"] if isinstance(game, Game) else None)
    if bot in GAMES[kind].bots:
        return GAMES[kind].bots[bot]()
    if address := _built_in(bot, kind):
        return bot_from(GAMES[kind].bots[address.attribute], bot, *arguments_of(address))
    return bot_at(read_address(bot))


def _built_in(name: str, game: str) -> Address | None:
    """For a built-in bot with its arguments, such as 'child(mistakes=0.4)'."""
    word, bracket, rest = name.strip().partition("(")
    return Address("", tidy(word), bracket + rest) if bracket and tidy(word) in GAMES[game].bots else None


def checked(bot: AnyBot, game: str) -> AnyBot:
    """The bot as it was given; a name without stray spaces or capitals. Nothing is imported or made yet."""
    known = bot_names(game)
    if callable(bot) or hasattr(bot, "choose"):
        return bot
    if isinstance(bot, str) and (address := _built_in(bot, game)):
        return str(address)
    if isinstance(bot, str) and ":" in bot:
        return str(read_address(bot))
    if isinstance(bot, str) and tidy(bot) in known:
        return tidy(bot)
    if isinstance(bot, str) and tidy(bot) == PERFECT:
        raise BoopuffError(
            "unknown_bot",
            f"Only {GAMES[SOLVED_GAME].title} has a 'perfect' bot. Choose 'expert'.",
            key="unknown_word",
            given=bot,
            choices=known,
        )
    raise BoopuffError(
        "unknown_bot",
        f"There is no bot {quote(bot)}. {suggest(bot, known)} Or give yours as module:Class.",
        key="unknown_word",
        given=str(bot),
        choices=known,
    )


def name_of(bot: AnyBot) -> str:
    """What results and messages call a bot."""
    if isinstance(bot, str):
        return bot
    if isinstance(bot, partial):
        return name_of(bot.func)
    named = bot if hasattr(bot, "__qualname__") else type(bot)
    return f"{named.__module__}:{getattr(named, '__qualname__', '')}"


def choice_of(bot: Bot, match: Match, rng: Random) -> str:
    """A bot's legal action. Raises `BotFaultError` if it has none."""
    legal = match.legal_actions()
    if type(bot) is RandomBot:  # It never looks, and a view costs more than a move.
        return bot.choose({}, (), legal, rng)
    return legal_choice(lambda: match.ask(bot, rng), legal)


def legal_choice(choose: Callable[[], object], legal: Sequence[str]) -> str:
    try:
        action = choose()
    except (Exception, SystemExit) as error:
        raise BotFaultError(f"raised {describe(error)}") from error
    if isinstance(action, str) and (tidied := action if action in legal else tidy(action)) in legal:
        return str(tidied)
    raise BotFaultError(f"chose {quote(action)} instead of {either(legal)}")
