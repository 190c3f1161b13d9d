"""Where in its house each element sits, for the page's picture. The rules do not care."""

from collections.abc import Iterable
from itertools import cycle

from boopuff.core.engine.events import Event
from boopuff.games.huff.rules import events as said
from boopuff.games.huff.rules.houses import MATERIALS, PLAN, elements, part_of
from boopuff.games.huff.rules.options import Options

#: What is in each place, such as {'window 1': 'straw window', 'window 2': None, ...}.
Places = dict[str, str | None]

#: In the order in which the page draws them, so that the door is in the middle downstairs.
_PART_AT = {f"{part} {n + 1}": part for part in ("window", "door", "wall") for n in range(PLAN[part])}
#: A house with some of each material, which shows what the wolf can do.
MODEL_HOUSE: Places = {
    place: f"{material} {part}" for (place, part), material in zip(_PART_AT.items(), cycle(MATERIALS))
}


def place_for(places: Places, element: str) -> str:
    """The empty place that would take an element."""
    return next(place for place, part in _PART_AT.items() if part == part_of(element) and not places[place])


def place_of(places: Places, element: str) -> str:
    """The place that would lose an element."""
    return next(place for place in reversed(places) if places[place] == element)


def houses_after(history: Iterable[Event], options: Options) -> dict[str, Places]:
    """An element stays in its place for as long as it is in the house."""
    houses: dict[str, Places] = {pig: dict.fromkeys(_PART_AT) for pig in options.players}
    for places, bricks in zip(houses.values(), options.first_houses(), strict=True):
        for element in elements(bricks):
            places[place_for(places, element)] = element
    for event in history:
        if isinstance(event, said.Took | said.Stole):
            houses[event.pig][place_for(houses[event.pig], event.element)] = event.element
        if isinstance(event, said.Blew | said.Stole | said.Removed):
            for element in event.fallen if isinstance(event, said.Blew) else [event.element]:
                houses[event.victim][place_of(houses[event.victim], element)] = None
    return houses
