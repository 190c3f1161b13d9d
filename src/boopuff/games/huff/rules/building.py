"""What each kind of space can do to the houses. Nothing here knows where the pigs stand."""

from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from boopuff.games.huff.rules.houses import (
    BRICK,
    ELEMENTS,
    ONE,
    STRAW,
    Heap,
    complete,
    elements,
    heap,
    kinds,
    material_of,
    pile,
    room_for,
)
from boopuff.games.huff.rules.options import Options
from boopuff.games.huff.rules.track import CLOCKWISE, START, WOLF

Houses = tuple[Heap, ...]
Verb = Literal["roll", "pass", "take", "remove", "steal", "blow"]

ROLL, PASS = "roll", "pass"
#: The second choice on a start space, with two players.
REMOVAL = "removal"


class ParsedAction(NamedTuple):
    """An action taken apart."""

    verb: Verb
    element: str = ""
    victim: str = ""


_TAKE = {element: f"take {element}" for element in ELEMENTS}
_REMOVE = {element: f"remove {element}" for element in ELEMENTS if material_of(element) != BRICK}
_STEAL = {(p, e): f"steal {p} {e}" for p in CLOCKWISE for e in ELEMENTS if material_of(e) == STRAW}
_BLOW = {pig: f"blow {pig}" for pig in CLOCKWISE}

#: Every action that can ever be legal.
PARSED_ACTIONS = {
    ROLL: ParsedAction("roll"),
    PASS: ParsedAction("pass"),
    **{action: ParsedAction("take", element) for element, action in _TAKE.items()},
    **{action: ParsedAction("remove", element) for element, action in _REMOVE.items()},
    **{action: ParsedAction("steal", element, pig) for (pig, element), action in _STEAL.items()},
    **{action: ParsedAction("blow", victim=pig) for pig, action in _BLOW.items()},
}


def stages(kind: str, options: Options) -> tuple[str, ...]:
    """The choices that a kind of space brings, in order: a material, the wolf or the removal."""
    if kind != START:
        return (kind,)
    return (STRAW, REMOVAL) if len(options.players) == 2 else (STRAW,)


def choices(stage: str, houses: Houses, seat: int, options: Options) -> tuple[str, ...]:
    """The actions that a stage offers; none if it is skipped."""
    if stage == WOLF:
        return _blows(options.players, seat, tuple(map(complete, houses)))
    if stage == REMOVAL:
        return _removals(houses[1 - seat])
    takes = _takes(room_for(houses[seat], stage), kinds(pile(houses)))
    if stage == STRAW and options.older_players and (steals := _steals(houses, seat, options.players)):
        return (*takes[:-1], *steals, PASS)
    return takes


def after(action: str, houses: Houses, seat: int, options: Options) -> Houses:
    """The houses after a take, a steal, a removal or a pass."""
    verb, element, victim = PARSED_ACTIONS[action]
    if not element:
        return houses
    changed = [*houses]
    if verb == "remove":
        changed[1 - seat] -= ONE[element]
    else:
        changed[seat] += ONE[element]
    if victim:
        changed[options.players.index(victim)] -= ONE[element]
    return tuple(changed)


def falls(material: str, strong: bool) -> bool:
    """Straw always falls, wood in a strong breath, brick never."""
    return material == STRAW or (strong and material != BRICK)


@cache
def blown_down(house: Heap, strong: bool, gentle: bool) -> Heap:
    """What one breath takes from a house. The gentle wolf takes just the easiest element to replace."""
    fallen = [element for element in elements(house) if falls(material_of(element), strong)]
    return heap(fallen[:1] if gentle else fallen)


@cache
def _takes(fitting: tuple[str, ...], in_pile: frozenset[str]) -> tuple[str, ...]:
    """Whatever fits and is in the pile, and then passing."""
    actions = [_TAKE[element] for element in fitting if element in in_pile]
    return (*actions, PASS) if actions else ()


def _steals(houses: Houses, seat: int, players: tuple[str, ...]) -> list[str]:
    return [
        _STEAL[players[rival], element]
        for rival in _rivals(seat, map(complete, houses))
        for element in room_for(houses[seat], STRAW)
        if element in kinds(houses[rival])
    ]


@cache
def _blows(players: tuple[str, ...], seat: int, standing: tuple[bool, ...]) -> tuple[str, ...]:
    return tuple(_BLOW[players[rival]] for rival in _rivals(seat, standing))


def _rivals(seat: int, standing: Iterable[bool]) -> list[int]:
    """The other seats, but for those whose houses stand complete, which are safe when the game goes on."""
    return [other for other, safe in enumerate(standing) if other != seat and not safe]


@cache
def _removals(house: Heap) -> tuple[str, ...]:
    actions = [action for element, action in _REMOVE.items() if element in kinds(house)]
    return (*actions, PASS) if actions and not complete(house) else ()
