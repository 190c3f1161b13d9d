"""`boopuff play`."""

from pathlib import Path
from typing import Annotated

import typer

from boopuff import games
from boopuff.cli.settings import BOTS_HELP, GAME_HELP, LanguageFlag, SetFlag, options_help, read_settings
from boopuff.core.engine.match import Match
from boopuff.core.errors import BoopuffError
from boopuff.lab.program import program
from boopuff.speech import LANGUAGES

EPILOG = options_help()


def play(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help=GAME_HELP, show_default=False)] = None,
    players: Annotated[
        str | None, typer.Option(metavar="COLOURS", help="Such as red,green. The first named starts.")
    ] = None,
    level: Annotated[str | None, typer.Option(metavar="N", help="Short for --set level=N.")] = None,
    seed: Annotated[str | None, typer.Option(metavar="N", help="The same seed gives the same game.")] = None,
    settings: SetFlag = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            metavar="COLOUR=NAME",
            help=f"A computer player: {BOTS_HELP} A name alone takes every other seat.",
        ),
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Where to save each move, instead of your data folder."),
    ] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")] = None,
    language: LanguageFlag = LANGUAGES[0],
    pace: Annotated[
        float | None,
        typer.Option(
            metavar="SECONDS", min=0, max=60, help="The pause after each line of a computer's turn."
        ),
    ] = None,
) -> None:
    """Play a game in the terminal. Every move is saved."""
    from boopuff.cli.terminal.playing import TerminalGame
    from boopuff.cli.terminal.saving import SavedGame, read_record_file
    from boopuff.cli.terminal.screen import Screen

    screen = Screen(language, pace)
    flags = {"players": players, "level": level, "seed": seed}
    with screen.voice.explaining_refusals():
        options = read_settings([*(settings or ()), *(f"{k}={v}" for k, v in flags.items() if v is not None)])
        content = read_record_file(resume) if resume else b""
        match = _resumed(content, game, options) if resume else _begun(game, options)
        raise typer.Exit(TerminalGame(match, bots or (), screen, SavedGame(match, resume, content)).run(save))


def _begun(game: str | None, options: dict[str, object]) -> Match:
    if not game:
        commands = [f"{program()} play {name}" for name in games.GAMES]
        message = f"Name a game: {' or '.join(commands)}."
        raise BoopuffError("unknown_game", message, key="name_a_game", choices=commands)
    return games.new_match(game, options)


def _resumed(record: bytes, game: str | None, options: dict[str, object]) -> Match:
    match = games.load_match(record)
    if options:
        names = ", ".join(options)
        message = f"A saved game keeps its options. Leave out {names}."
        raise BoopuffError("bad_option", message, key="already_in_record", given=names)
    if game and (name := games.game_name(game)) != match.name:
        message = f"This record is of {match.name}. Leave out {name}."
        raise BoopuffError("bad_option", message, key="already_in_record", given=name)
    return match
