"""A user's own bot: an instance, a class or a function, given itself or as 'module:Name(arguments)'."""

import ast
import importlib
import inspect
import sys
import traceback
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from boopuff.core.engine.bots import Bot
from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.words import quote

_LONGEST_COMPLAINT = 300


class Address(NamedTuple):
    """Where a bot is found, and what it is given."""

    #: Empty for a built-in bot.
    module: str
    attribute: str
    #: As they were typed, with their brackets; or empty.
    arguments: str

    def __str__(self) -> str:
        return f"{self.module}:{self.attribute}{self.arguments}".removeprefix(":")


class _FunctionBot(NamedTuple):
    function: Callable[..., str]
    arguments: Sequence[object]
    keywords: Mapping[str, object]

    def choose(self, view: Json, events: Sequence[Event], legal_actions: list[str], rng: Random) -> str:
        return self.function(view, events, legal_actions, rng, *self.arguments, **self.keywords)


def read_address(name: str) -> Address:
    """Nothing is imported yet."""
    path, bracket, rest = name.strip().partition("(")
    module, _, attribute = (part.strip() for part in path.rpartition(":"))
    module = module.removeprefix("./").removeprefix(".\\").removesuffix(".py")
    module = module.replace("/", ".").replace("\\", ".")
    if not all(word.replace("-", "_").isidentifier() for word in f"{module}.{attribute}".split(".")):
        raise _bad_bot(name, "it is not of the form module:Class. For ./mine.py, give mine:MyBot.")
    address = Address(module, attribute, bracket + rest)
    arguments_of(address)
    return address


def bot_at(address: Address) -> Bot:
    return bot_from(_find(address), str(address), *arguments_of(address))


def bot_from(
    given: Any, name: str, arguments: Sequence[object] = (), keywords: Mapping[str, object] | None = None
) -> Bot:
    """An instance is the bot. A function that takes what `choose` takes is wrapped. Others make the bot."""
    keywords, bot = keywords or {}, given
    if _can_choose(given):
        if arguments or keywords:
            raise _bad_bot(name, "it is an instance, and takes no arguments. Name its class instead.")
    elif _chooses_itself(given, arguments, keywords):
        bot = _FunctionBot(given, arguments, keywords)
    elif callable(given):
        try:
            bot = given(*arguments, **keywords)
        except BoopuffError as error:
            raise _bad_bot(name, error.message) from error
        except (Exception, SystemExit) as error:
            how = "these" if arguments or keywords else "no"
            raise _bad_bot(
                name, f"calling it with {how} arguments raised {describe(error)}. Mend that."
            ) from error
    if not _can_choose(bot):
        raise _bad_bot(name, "it has no method choose(view, events, legal_actions, rng). Add one.")
    return bot  # type: ignore[no-any-return]


def describe(error: BaseException) -> str:
    """An error in a user's code, on one line, with the place where it was raised."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if Path(frame.filename).parent != Path(__file__).parent]
    theirs = [frame for frame in theirs if "importlib" not in frame.filename]
    place = f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else ""
    text = " ".join(str(error).split())[:_LONGEST_COMPLAINT]
    return f"{type(error).__name__}{': ' if text else ''}{text}{place}"


def _can_choose(given: object) -> bool:
    return not isinstance(given, type) and callable(getattr(given, "choose", None))


def _chooses_itself(given: Any, arguments: Sequence[object], keywords: Mapping[str, object]) -> bool:
    """Whether it is a function of the view, the events, the legal actions and the generator."""
    if isinstance(given, type):
        return False
    try:
        bound = inspect.signature(given).bind(None, None, None, None, *arguments, **keywords)
    except (TypeError, ValueError):
        return False
    # A function whose every parameter has a default wants none of the four: it makes a bot.
    return any(parameter.default is parameter.empty for parameter in bound.signature.parameters.values())


def arguments_of(address: Address) -> tuple[list[object], dict[str, object]]:
    """Plain values only: nothing in the brackets is run."""
    try:
        call = ast.parse(f"bot{address.arguments or '()'}", mode="eval").body
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name):
            keywords = {str(keyword.arg): _value(keyword.value) for keyword in call.keywords}
            return [_value(argument) for argument in call.args], keywords
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        pass
    raise _bad_bot(
        str(address), "its arguments are not plain values. Write them like (depth=3, file='a.zip')."
    )


def _value(node: ast.expr) -> object:
    """A bare word is text, since a shell eats the quotes around it."""
    word = ast.unparse(node)
    if isinstance(node, ast.Name | ast.Attribute) and word.replace(".", "_").isidentifier():
        return {"true": True, "false": False, "null": None}.get(word, word)
    return ast.literal_eval(node)


def _find(address: Address) -> object:
    module, name = address.module, str(address)
    # An installed command does not look in the current folder. Last, so that no file there hides a library.
    if module not in sys.modules:
        if (here := str(Path.cwd())) not in sys.path:
            sys.path.append(here)
        importlib.invalidate_caches()
    try:
        found: object = importlib.import_module(module)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            reason = f"there is no module {module!r} in {Path.cwd()} or installed. Run this in its folder."
        else:
            reason = f"importing it raised {describe(error)}. Mend that."
        raise _bad_bot(name, reason) from error
    source = getattr(found, "__file__", None) or module
    for word in address.attribute.split("."):
        found = getattr(found, word, None)
    if not callable(found) and not _can_choose(found):
        raise _bad_bot(name, f"{source} has no class {address.attribute!r}. Check both names.")
    return found


def _bad_bot(name: str, reason: str) -> BoopuffError:
    return BoopuffError("bad_bot", f"The bot {quote(name)} cannot be used: {reason}")
