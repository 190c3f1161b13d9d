"""The game and its options, as every command reads them: `--set OPTION=VALUE`, `--sweep` and their help."""

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.files import decode
from boopuff.core.parsing.options import Option, option_name
from boopuff.core.parsing.values import given_twice
from boopuff.core.parsing.words import either, quote
from boopuff.files import read_file
from boopuff.games import GAMES
from boopuff.lab.bots import bot_names
from boopuff.lab.seating import split_list
from boopuff.speech import LANGUAGES

MAX_FILE_BYTES = 1_000_000
_ONE_WORD_OR_A_PATH = re.compile(r"[^\s,;]+|[^\n]*[/\\][^\n]*|[^\n]*\.[A-Za-z]{2,4}")

_BUILT_IN_BOTS = dict.fromkeys(bot for game in GAMES for bot in bot_names(game))

GAME_HELP = f"{either(GAMES)}."
BOTS_HELP = f"{', '.join(_BUILT_IN_BOTS)}, child(mistakes=0.4), or your own module:Class(arguments)."
GameArgument = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP, show_default=False)]
LanguageFlag = Annotated[str, typer.Option(metavar="CODE", help=f"{either(LANGUAGES)}.")]
SetFlag = Annotated[
    list[str] | None, typer.Option("--set", metavar="OPTION=VALUE", help="One of the options listed below.")
]


def options_help(games: Iterable[str] = GAMES) -> str:
    """The end of a command's help, with a line for each option."""
    return "\n\n".join(
        "\n".join([f"Options of {game}, for --set:", *map(_option_help, GAMES[game].options)])
        for game in games
    )


def read_settings(flags: Iterable[str] | None) -> dict[str, object]:
    """The options that `--set` flags give. Whether a game has them is for the game to judge.

    A value is JSON, else text. `@FILE` is that file's content, as is a file's name for a text or a list.
    """
    return {name: _value(name, text) for name, text in _by_name(flags or (), "--set", "OPTION=VALUE").items()}


def read_sweeps(flags: Iterable[str]) -> dict[str, dict[str, object]]:
    """The values that `--sweep` flags list: each as it was typed, and as `--set` reads it."""
    return {
        name: {value: _value(name, value) for value in map(str.strip, split_list(text))}
        for name, text in _by_name(flags, "--sweep", "OPTION=A,B,C").items()
    }


def _by_name(flags: Iterable[str], flag_name: str, form: str) -> dict[str, str]:
    texts: dict[str, str] = {}
    for flag in flags:
        spelt, equals, value = flag.partition("=")
        name = str(option_name(spelt))
        if not equals or not name:
            message = f"{flag_name} {quote(flag)} is not {form}. Put an equals sign after the option's name."
            raise BoopuffError("bad_option", message, key="no_equals_sign", given=flag)
        if name in texts:
            raise given_twice(name)
        texts[name] = value.strip()
    return texts


def _option_help(option: Option) -> str:
    least, most = option.range
    kinds = {"flag": "true|false", "chance": "0..1", "players": "COLOURS", "per player": "COLOUR:N,..."}
    kinds["numbers"] = f"{least}..{most},..."
    whole = f"{least}..{most}" if option.most else (option.unit or "n").upper()
    value = "FILE|TEXT" if option.from_file else kinds.get(option.type, whole)
    defaults = [f"default {_shown(option.default)}"] if option.default is not None else []
    defaults += [f"default by {', '.join(option.follows)}"] if option.follows else []
    defaults += [f"quick {_shown(option.quick)}"] if option.quick is not None else []
    return f"• {option.name}={value}: {option.help}" + (f" ({'; '.join(defaults)})" if defaults else "")


def _shown(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple) else json.dumps(value)


def _value(name: str, text: str) -> object:
    value = _json_or_text(text)
    from_file = any(option.name == name and option.from_file for g in GAMES.values() for option in g.options)
    if text.startswith("@") or (from_file and isinstance(value, str) and _names_a_file(text)):
        data = read_file(Path(text.removeprefix("@")), f"{name} file", MAX_FILE_BYTES)
        return _json_or_text(decode(data, name))
    return value


def _names_a_file(text: str) -> bool:
    # Path.exists raises for a whole track, which is too long to be a name.
    return os.path.exists(text) or (not text.startswith('"') and bool(_ONE_WORD_OR_A_PATH.fullmatch(text)))  # noqa: PTH110


def _json_or_text(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text
