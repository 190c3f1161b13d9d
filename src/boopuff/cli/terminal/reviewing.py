"""`boopuff replay --review`: each move that mattered, under the board that it was played on."""

from rich.text import Text

from boopuff import speech
from boopuff.cli.terminal.screen import Screen
from boopuff.games import GAMES
from boopuff.lab.review import Mistake, Review


def show_review(review: Review, screen: Screen) -> None:
    exact, mistakes = review.exact, review.mistakes
    label = screen.voice.label
    screen.print(Text(label("review.exact" if exact else "review.opinion")))
    for mistake in mistakes:
        screen.print(
            Text(), *screen.board(mistake.view), Text(), *_verdict(review.game, mistake, screen, exact=exact)
        )
    if not mistakes:
        screen.print(Text(label("review.none")))


def _verdict(game: str, mistake: Mistake, screen: Screen, *, exact: bool) -> list[Text]:
    label, (better, cost) = screen.voice.label, mistake.opinion
    mover = label(f"terminal.{mistake.view['to_move']}")
    if GAMES[game].study().team:
        loss = label("review.turns", turns=screen.voice.number(cost))
    else:
        loss = label(
            "review.chance" if exact else "review.rough_chance", points=screen.voice.number(100 * cost)
        )
    return [
        Text(f"{mistake.number}. {mover}: {screen.describe(game, mistake.action)}", "bold"),
        Text(f"{loss} {label('review.better', action=screen.describe(game, better.action))}"),
        *screen.voice.tell(speech.advise(game, better, mistake.view, own_plan=False), asked=True),
    ]
