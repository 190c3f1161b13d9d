"""The story around the game: Hubi has floated off with tonight's treat, and dresses up when he wakes."""

from boopuff.core.spec.decoration import Decoration, Decorations
from boopuff.games.hubi.rules.knowledge import Knowledge

#: Each has its lines in `speech/lines/*/story.toml`, and its art in `web/games/hubi/story/art/`.
TREATS = (
    "cake",
    "pancakes",
    "cookies",
    "pie",
    "melon",
    "ice-cream",
    "doughnuts",
    "cheese",
    "jelly",
    "muffins",
)
COSTUMES = (
    "pirate",
    "king",
    "wizard",
    "cook",
    "firefighter",
    "astronaut",
    "bee",
    "cowboy",
    "clown",
    "dragon",
)


def _retell(line: str, decoration: Decoration, knowledge: Knowledge) -> str:
    """Hubi speaks in character when he wakes, and when he is first found: a joke is good only once."""
    if line == "hubi.woke":
        return f"hubi.story.woke.{decoration['costume']}"
    if line == "hubi.found" and knowledge.times_found == 1:
        return f"hubi.story.found.{decoration['costume']}"
    return line


DECORATIONS = Decorations({"treat": TREATS, "costume": COSTUMES}, _retell)
