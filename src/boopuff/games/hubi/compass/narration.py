"""The compass's own lines and answers. The game that it runs is told as on a screen."""

from collections.abc import Sequence

from boopuff.core.engine.events import Event, Events
from boopuff.core.engine.rules import Json
from boopuff.core.parsing.words import pick
from boopuff.games.hubi.compass import events as said
from boopuff.games.hubi.compass.machine import BUTTONS, OFF, STARTER
from boopuff.games.hubi.rules.board import CLOCKWISE, HELP
from boopuff.games.hubi.speech import answers, narration
from boopuff.games.hubi.speech.terms import player
from boopuff.speech.terms import slug

#: Events that always get the same lines. Cutting speech short is told by the silence.
_PLAIN = {
    said.SwitchedOff.type: ["compass.off"],
    said.WhoPlays.type: ["compass.who_plays"],
    said.UnfitTeam.type: ["build.unfit"],
    said.WhoStarts.type: ["compass.who_starts"],
    said.CutShort.type: [],
    said.OuterWall.type: ["compass.outer_wall"],
    said.FellAsleep.type: ["compass.asleep"],
    said.WokeUp.type: ["compass.awake"],
    said.AnotherGame.type: ["compass.another_game"],
}


def tell(event: Event, view: Json, later: Events) -> list[str]:
    """`view` is that after the `later` events of the same command."""
    match event:
        case said.Introduction():
            return [*(f"compass.welcome.{part}" for part in (1, 2, 3)), f"compass.level.{event.level}"]
        case said.Registered() | said.NotPlaying():
            return [f"compass.{event.type}.{player(event.piece, view)}"]
        case said.Reminder():
            return [f"compass.reminder.{player(event.piece, view)}", "compass.lesson.repeat"]
        case said.Missing():
            return [f"compass.missing.{animal}" for animal in event.animals]
        case said.Position():
            return narration.position(event.piece, event.room, view)
        case said.Undo():
            return _undo(event, view)
        case said.Repeat():
            events = event.events
            lines = [line for at, told in enumerate(events, 1) for line in tell(told, view, events[at:])]
            return lines or ["compass.nothing_yet"]
    return [*_PLAIN[event.type]] if event.type in _PLAIN else narration.tell(event, view, later)


def answer(
    question: str, subject: str, view: Json, history: Sequence[Event], legal: Sequence[str]
) -> list[str]:
    if question == "about" and subject in legal:
        return _about(subject, view, history, legal)
    if "pieces" in view:
        return answers.answer(question, subject, view, history, legal)
    prompts = {OFF: [], STARTER: ["compass.who_starts"]}
    return prompts.get(view["compass"]["stage"], ["compass.who_plays"])


def _about(action: str, view: Json, history: Sequence[Event], legal: Sequence[str]) -> list[str]:
    """What a button is. In a game, an arrow or help also tells what it would lead to."""
    verb, _, what = action.partition(" ")
    if verb == "switch":
        return [f"compass.about.switch.{what}"]
    if what in ("on", "off"):
        return [f"compass.about.{verb}"]
    if verb == "hold":
        return [f"compass.about.{HELP}"]
    button = pick(what, BUTTONS, "button", "unknown_question")
    if button in CLOCKWISE:
        return [f"compass.about.{player(button, view)}"]
    if not view.get("to_move"):
        return [f"compass.about.{button}"]
    # The lines about a way name their direction already.
    name = [f"compass.about.{HELP}"] if button == HELP else []
    return name + answers.answer("about", button, view, history, legal)


def _undo(undo: said.Undo, view: Json) -> list[str]:
    lines = []
    if undo.pull:
        lines.append(f"compass.back.pull.{slug(undo.pull)}")
    if undo.shut:
        lines.append("compass.back.shut")
    if undo.piece:
        lines += [f"compass.back.piece.{player(undo.piece, view)}", f"hubi.with.{view['pieces'][undo.piece]}"]
    return [*lines, "compass.back.chips"] if undo.chips else lines
