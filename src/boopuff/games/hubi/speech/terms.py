"""What a `{slot}` in the key of one of Hubi's lines ranges over, and the pictures of what the lines name."""

from boopuff.core.engine.rules import Json
from boopuff.core.spec.narration import Range
from boopuff.games.hubi.rules import board, tips, walls
from boopuff.speech.terms import range_of, slug

_WALL_PICTURES = {
    walls.FREE: "card-free",
    walls.MOUSE_HOLE: "card-mouse",
    walls.RABBIT_WINDOW: "card-rabbit",
    walls.SOLID: "card-solid",
    walls.DOOR: "card-door",
}
#: Beside a real box, a piece goes by its colour and its animal.
BY_COLOUR = {piece: f"{piece} {animal}" for piece, animal in board.ANIMAL.items()}
ANIMALS = tuple(tips.resident(room, precise=False) for room in board.ROOMS)


def on_compass(view: Json) -> bool:
    """Whether the game is on a real board, where the players move the pieces, walls and chips by hand."""
    return "compass" in view


def player(piece: str, view: Json) -> str:
    """A piece, as it is written in a key."""
    return slug(BY_COLOUR[piece]) if on_compass(view) else piece


def _pairs() -> Range:
    slots = range(len(board.SLOTS))
    pairs = sorted({tips.residents_beside(s, precise=precise) for s in slots for precise in (True, False)})
    return {slug(*pair): {"first": pair[0], "second": pair[1]} for pair in pairs}


def ranges() -> dict[str, Range]:
    return {
        "animal": range_of("animal", ANIMALS),
        "resident": range_of("resident", board.RESIDENTS),
        "host": range_of("host", board.RESIDENTS + ANIMALS),
        "pair": _pairs(),
        "room": {str(r): {"resident": board.RESIDENTS[r], "way": board.side_of(r)} for r in board.ROOMS},
        "piece": range_of("piece", board.CLOCKWISE, "hubi "),
        "pawn": range_of("pawn", BY_COLOUR.values()),
        "player": range_of("player", board.CLOCKWISE, "hubi ") | range_of("player", BY_COLOUR.values()),
        "way": range_of("way", board.DIRECTIONS),
        "card": range_of("card", walls.BOX),
        "steps": range_of("steps", range(1, board.SIDE), "steps "),
    }


def pictures(term: str) -> list[str]:
    """The art's symbols for a term. An animal with no colour shows both."""
    first, _, last = term.partition(" ")
    if term in ANIMALS:
        return [f"{term}-white", f"{term}-black"]
    if term in board.RESIDENTS:
        return [f"{last}-{first}"]
    if term in BY_COLOUR.values():
        return [f"hubi-{first}"]
    return [_WALL_PICTURES.get(term, slug(term))]
