"""`boopuff replay --review`: each move that mattered, under the board that it was played on."""

from rich.text import Text

from boopuff import speech
from boopuff.cli.terminal.screen import Screen
from boopuff.core.engine.match import Match
from boopuff.games import GAMES
from boopuff.lab.review import Slip, review


def show_review(match: Match, screen: Screen) -> None:
    exact, slips = review(match)
    label = screen.voice.label
    screen.print(Text(label("review.exact" if exact else "review.opinion")))
    for slip in slips:
        screen.print(
            Text(), *screen.board(slip.view), Text(), *_verdict(match.name, slip, screen, exact=exact)
        )
    if not slips:
        screen.print(Text(label("review.none")))


def _verdict(game: str, slip: Slip, screen: Screen, *, exact: bool) -> list[Text]:
    label, (better, cost) = screen.voice.label, slip.opinion
    mover = label(f"terminal.{slip.view['to_move']}")
    if GAMES[game].study().team:
        loss = label("review.turns", turns=screen.voice.number(cost))
    else:
        loss = label(
            "review.chance" if exact else "review.rough_chance", points=screen.voice.number(100 * cost)
        )
    return [
        Text(f"{slip.number}. {mover}: {screen.describe(game, slip.action)}", "bold"),
        Text(f"{loss} {label('review.better', action=screen.describe(game, better.action))}"),
        *screen.voice.tell(speech.advise(game, better, slip.view, own_plan=False), asked=True),
    ]
