"""What the plans for the doors and for the hunt weigh. The defaults are the expert's.

They were fitted by self-play over all levels and several teams, on seeds from 5,000,000,000.
"""

from typing import NamedTuple


class DoorWeights(NamedTuple):
    """Worths are in walls tried: without a tip, trying any wall is worth about 1."""

    #: What comes a turn later is worth this share.
    discount: float = 0.7
    beyond_the_horizon: float = 0.95
    #: The share that is left of a wall's worth if a partner is nearer to it.
    nearer_to_a_partner: float = 0.25
    #: The extra share for a wall with a partner behind it, since a door there opens at once.
    partner_behind: float = 1.5
    #: For each wall that a tip rules out. It is divided by the number of hidden doors to this power.
    tip: float = 0.12
    tip_power: int = 2
    #: A partner is expected at a door after this many times the turns that its way needs.
    partner_slowness: float = 1.7
    #: For each turn that a piece without a partner is late at its door.
    spare_delay: float = 0.4
    #: In each turn, for each turn that is still between a piece and its door.
    haste: float = 0.085


class HuntWeights(NamedTuple):
    """Worths are in catches: one in the next turn is worth about 1."""

    #: A catch that comes a round later is worth this share.
    discount: float = 0.42
    #: The team goes for the best room first, so each next one counts for less.
    next_room: float = 0.75
    #: The worth of being near when he gets away.
    second_try: float = 0.09
    #: Draws in the pieces that are not among the nearest two.
    company: float = 0.04
    #: The share of a tip's gain that counts.
    tip: float = 0.4
    #: Whether a piece counts on the next one's best reply, and may stand still for it.
    trusts_partner: bool = True
