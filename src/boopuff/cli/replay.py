"""`boopuff replay`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from boopuff.cli.settings import LanguageFlag
from boopuff.core.errors import BoopuffError
from boopuff.core.library.game import Game
from boopuff.speech import LANGUAGES


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record, from the browser or the terminal.")],
    secrets: Annotated[bool, typer.Option("--secrets", help="Show what was hidden, from the start.")] = False,
    language: LanguageFlag = LANGUAGES[0],
    pace: Annotated[
        float | None,
        typer.Option(
            metavar="SECONDS", min=0, max=60, help="Go on by itself, with this pause after each line."
        ),
    ] = None,
    review: Annotated[
        bool, typer.Option("--review", help="Show just the moves that mattered most, and better ones.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Show a saved game, move by move."""
    from boopuff.cli.terminal.replaying import Replay
    from boopuff.cli.terminal.reviewing import show_review
    from boopuff.cli.terminal.saving import open_record
    from boopuff.cli.terminal.screen import Screen
    from boopuff.lab.review import review as review_of

    if as_json and not review:
        raise BoopuffError("bad_option", "--json prints a review. Add --review.")
    screen = Screen(language, pace)
    with screen.voice.explaining_refusals():
        match = open_record(file)
        if as_json:
            print(json.dumps(review_of(Game(match)).to_json(), indent=2))
        elif review:
            show_review(review_of(Game(match)), screen)
        else:
            Replay(match, screen, secrets=secrets).run(by_hand=screen.live and pace is None)
