"""The wolf and the die on their own, for a boxed game whose blower has died."""

from boopuff.core.engine.chance import stream
from boopuff.core.engine.events import Event, event
from boopuff.games.huff.rules.building import falls
from boopuff.games.huff.rules.houses import MATERIALS
from boopuff.games.huff.rules.steps import STRONG, breath
from boopuff.games.huff.rules.track import DIE

BUTTONS = ("wolf", "die")


@event
class Breath(Event):
    """The wolf blew. `falls` are the materials to take off the house by hand."""

    type = "breath"
    strong: bool
    falls: tuple[str, ...]


@event
class Die(Event):
    type = "die"
    pips: int


def press(button: str, seed: int, presses: int, wood_chance: float) -> Event:
    """What one of `BUTTONS` does after so many presses."""
    rng = stream(seed, f"press {presses}")
    if button == "die":
        return Die(rng.choice(DIE))
    chance = breath(wood_chance)
    strong = rng.choices(chance.outcomes, chance.probabilities) == [STRONG]
    return Breath(strong, tuple(material for material in MATERIALS if falls(material, strong)))
