"""Answers to questions about a game of Huff and Puff. With them it can be played by ear."""

from collections.abc import Sequence

from boopuff.core.engine.events import Event
from boopuff.core.engine.rules import Json
from boopuff.core.parsing.words import pick
from boopuff.games.huff.rules.building import PARSED_ACTIONS
from boopuff.games.huff.rules.houses import PLAN, material_of, part_of
from boopuff.games.huff.speech import narration
from boopuff.speech.terms import slug

QUESTIONS = ("recap", "needs", "needs PIG", "pile", "choices", "where PIG", "aim PIG", "about ACTION")
WOLF_QUESTIONS = ("recap", "about ACTION")


def answer(question: str, subject: str, view: Json, _: Sequence[Event], legal: Sequence[str]) -> list[str]:
    pig = view["to_move"]
    match question:
        case "about":
            action = pick(subject, PARSED_ACTIONS, "action", "unknown_question")
            _verb, element, victim = PARSED_ACTIONS[action]
            blown_at = victim in view["pigs"] and not element
            return narration.action_lines(action) + (_holds(view, victim) if blown_at else [])
        case "aim":
            return [f"huff.aim.{pick(subject, view['pigs'], 'player', 'unknown_question')}"]
        case "pile":
            kinds = [f"huff.element.{slug(element)}" for element in dict.fromkeys(view["pile"])]
            return ["huff.pile", *kinds] if kinds else ["huff.pile.empty"]
        case "where":
            pig = pick(subject, view["pigs"], "player", "unknown_question")
            space = view["pigs"][pig]["space"]
            kind = "home" if space is None else view["options"]["board"][space]
            return [f"huff.where.{pig}", f"huff.on.{kind}"]
        case "needs" if subject:
            return _needs(view, pick(subject, view["pigs"], "player", "unknown_question"))
    if pig is None:
        return narration.ending(view)
    if question == "needs":
        return _needs(view, pig)
    if question == "choices":
        return [line for action in legal for line in narration.action_lines(action)]
    return ["table.recap", *_needs(view, pig), narration.prompt(view)]


def wolf_answer(question: str, subject: str, *_: object) -> list[str]:
    """The answers of the wolf on his own."""
    if question == "recap":
        return ["wolf.ready"]
    lines = {"press wolf": "wolf.about", "press die": "huff.do.roll"}
    return [lines[pick(subject, lines, "action", "unknown_question")]]


def _needs(view: Json, pig: str) -> list[str]:
    parts = [part_of(element) for element in view["pigs"][pig]["house"]]
    lacks = [f"huff.lacks.{n}-{part}" for part, most in PLAN.items() if (n := most - parts.count(part))]
    return [f"huff.needs.{pig}", *(lacks or ["huff.lacks.nothing"])]


def _holds(view: Json, pig: str) -> list[str]:
    materials = dict.fromkeys(map(material_of, view["pigs"][pig]["house"]))
    return [f"huff.holds.{material}" for material in materials or ["nothing"]]
