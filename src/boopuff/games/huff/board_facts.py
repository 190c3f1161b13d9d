"""What the page needs to draw Huff and Puff, besides the view."""

from typing import TypedDict, cast

from boopuff.core.engine.match import Match
from boopuff.core.engine.rules import Json
from boopuff.games.huff.rules.building import PARSED_ACTIONS, ROLL, Verb
from boopuff.games.huff.rules.steps import State
from boopuff.games.huff.rules.track import DIE, landing


class Offer(TypedDict):
    """A legal action, taken apart."""

    action: str
    verb: Verb
    #: Such as 'straw window'. None for a roll, a pass and a blow.
    element: str | None
    #: Whose house loses the element, or is blown at. None for the pile.
    house: str | None


class BoardFacts(TypedDict):
    offers: list[Offer]
    #: The spaces on which the pig that is about to roll may land.
    reach: list[int]
    #: The house that the wolf starts pointed at: the fullest, as the rulebook advises.
    aim: str | None


def board_facts(match: Match, view: Json) -> BoardFacts:
    state, players = cast(State, match.state), match.rules.players
    actions = state.actions
    offers = [_offer(action, opponent=players[state.seat - 1]) for action in actions]
    targets = [offer["house"] for offer in offers if offer["verb"] == "blow" and offer["house"]]
    length = len(view["options"]["board"])
    return {
        "offers": offers,
        "reach": [landing(length, state.spaces, state.seat, pips) for pips in DIE] if ROLL in actions else [],
        "aim": max(targets, key=lambda pig: len(view["pigs"][pig]["house"])) if targets else None,
    }


def _offer(action: str, opponent: str) -> Offer:
    """A removal names no house, since only a game of two has one."""
    verb, element, victim = PARSED_ACTIONS[action]
    house = opponent if verb == "remove" else victim
    return {"action": action, "verb": verb, "element": element or None, "house": house or None}
