"""How long a game would take on the page, with every line heard to its end in English."""

import json
from functools import cache
from importlib.resources import files
from statistics import fmean
from typing import NamedTuple

from boopuff import speech
from boopuff.core.engine.events import Event
from boopuff.core.engine.match import Match
from boopuff.core.engine.rules import Json
from boopuff.games import GAMES

#: The time that a child takes for each choice, a roll included.
CHOICE_SECONDS = 4
#: A longer game is timed up to here, and taken to go on at that pace.
_MOST_TURNS = 500


class Length(NamedTuple):
    #: From the opening until the game is decided. The picnic and the wolf's tea come after that.
    seconds: float
    #: What the lessons add to a first game.
    lessons: float


def length_of(played: Match) -> Length:
    name, moves, timings = played.name, played.moves(), _timings(played.name)
    match, seconds, lessons = Match(played.rules, played.seed, next(moves)), 0.0, set[str]()
    decorations = GAMES[name].decorations
    decoration = decorations.choose(str(match.seed), 0) if decorations else {}
    events = match.history[-1:]
    while True:
        for event, lines in zip(events, speech.narrate(name, events, match.view()), strict=True):
            if decorations:
                lines = [decorations.retell(line, decoration, match.knowledge) for line in lines]
            lessons |= _lessons().intersection(lines)
            seconds += _scene(event, sum(_line(line) for line in lines if line not in lessons), timings)
        if match.turn > _MOST_TURNS or (move := next(moves, None)) is None:
            break
        told = len(match.history)
        match.follow(move)
        events, seconds = match.history[told:], seconds + CHOICE_SECONDS
    return Length(_opening(name) + seconds * played.turn / match.turn, sum(map(_line, sorted(lessons))))


def _scene(event: Event, spoken: float, timings: Json) -> float:
    after = timings["after_speech"].get(event.type, 0) + timings["hop"] * getattr(event, "pips", 0)
    return float(max(spoken, timings["while_spoken"].get(event.type, 0)) + after)


@cache
def _opening(game: str) -> float:
    stories = [seconds for line, seconds in _clips().items() if line.startswith(f"{game}.story.opening")]
    return float(fmean(stories or [0]) + _timings(game)["after_speech"].get("opening", 0))


@cache
def _timings(game: str) -> Json:
    """The seconds for which the page shows each event. The page reads the same file, if the game has one."""
    file = files("boopuff.games") / game / "timings.json"
    given: Json = json.loads(file.read_bytes()) if file.is_file() else {}
    return {"while_spoken": {}, "after_speech": {}, "hop": 0} | given


@cache
def _line(key: str) -> float:
    """A line without a clip is read by the browser, and counts as an average one."""
    return _clips().get(key) or fmean(_clips().values())


@cache
def _clips() -> dict[str, float]:
    index = json.loads((files("boopuff") / "clips" / "en" / "index.json").read_bytes())
    return {key: fmean(seconds for _, seconds in wordings) for key, wordings in index.items()}


@cache
def _lessons() -> frozenset[str]:
    return frozenset(key for key, line in speech.catalogue("en")["lines"].items() if line.get("lesson"))
