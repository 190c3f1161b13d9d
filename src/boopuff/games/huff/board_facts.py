"""What the page needs to draw Huff and Puff, besides the view."""

from typing import TypedDict, cast

from boopuff.core.engine.match import Match
from boopuff.core.engine.rules import Json
from boopuff.games.huff.places import MODEL_HOUSE, Places, houses_after, place_for, place_of
from boopuff.games.huff.rules.building import PARSED_ACTIONS, ROLL, Verb, falls
from boopuff.games.huff.rules.events import Rolled
from boopuff.games.huff.rules.houses import MATERIALS, material_of
from boopuff.games.huff.rules.options import Options
from boopuff.games.huff.rules.steps import Huff, State
from boopuff.games.huff.rules.track import landing, start_space

#: As in the picture of the line that explains the die.
_EXAMPLE_PIPS = 2


class Offer(TypedDict):
    """A legal action, taken apart."""

    action: str
    verb: Verb
    #: Such as 'straw window'. None for a roll, a pass and a blow.
    element: str | None
    #: Whose house loses the element, or is blown at. None for the pile.
    house: str | None
    #: The element's place in that house.
    source: str | None
    #: The place in the player's own house to which the element goes.
    target: str | None


class Example(TypedDict):
    """What the introduction acts out."""

    #: The space on which each pig begins.
    starts: dict[str, int]
    #: The first player rolls so many, and lands here.
    pips: int
    space: int
    house: Places
    #: The materials that a weak breath takes, and a strong one.
    breaths: list[list[str]]


class BoardFacts(TypedDict):
    offers: list[Offer]
    #: The spaces on which the pig that is about to roll may land.
    reach: list[int]
    #: The house that the wolf starts pointed at: the fullest, as the rulebook advises.
    aim: str | None
    #: The space on which this turn began.
    origin: int
    #: By pig, what is in each place of its house.
    houses: dict[str, Places]
    #: The pile, by material.
    stacks: dict[str, list[str]]
    example: Example


def board_facts(match: Match, view: Json) -> BoardFacts:
    state, options = cast(State, match.state), cast(Huff, match.rules).options
    actions, players = state.actions, options.players
    houses = houses_after(match.history, options)
    offers = [_offer(action, players[state.seat], players[state.seat - 1], houses) for action in actions]
    targets = [offer["house"] for offer in offers if offer["verb"] == "blow" and offer["house"]]
    length, rolls = len(options.board), sorted(set(options.die))
    return {
        "offers": offers,
        "reach": [landing(length, state.spaces, state.seat, pips) for pips in rolls]
        if ROLL in actions
        else [],
        "aim": max(targets, key=lambda pig: len(view["pigs"][pig]["house"])) if targets else None,
        "origin": _origin(match, state),
        "houses": houses,
        "stacks": {kind: [it for it in view["pile"] if material_of(it) == kind] for kind in MATERIALS},
        "example": _example(options),
    }


def _offer(action: str, pig: str, opponent: str, houses: dict[str, Places]) -> Offer:
    """A removal names no house, since only a game of two has one."""
    verb, element, victim = PARSED_ACTIONS[action]
    house = opponent if verb == "remove" else victim
    return {
        "action": action,
        "verb": verb,
        "element": element or None,
        "house": house or None,
        "source": place_of(houses[house], element) if element and house else None,
        "target": place_for(houses[pig], element) if element and verb != "remove" else None,
    }


def _origin(match: Match, state: State) -> int:
    if ROLL in state.actions:
        return state.spaces[state.seat] or 0
    return next(event.start for event in reversed(match.history) if isinstance(event, Rolled))


def _example(options: Options) -> Example:
    starts = {pig: start_space(options.board, pig) for pig in options.players}
    return {
        "starts": starts,
        "pips": _EXAMPLE_PIPS,
        "space": landing(len(options.board), tuple(starts.values()), 0, _EXAMPLE_PIPS),
        "house": MODEL_HOUSE,
        "breaths": [[kind for kind in MATERIALS if falls(kind, strong)] for strong in (False, True)],
    }
