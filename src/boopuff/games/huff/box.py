"""What the paper set asks of the rules."""

from collections import Counter
from collections.abc import Mapping
from typing import TypedDict

from boopuff.games.huff.rules.houses import BOX, PLAN, elements
from boopuff.games.huff.rules.track import CLOCKWISE, OUR_TRACK, start_space


class BoxContents(TypedDict):
    track: list[str]
    #: The space on which each pig begins.
    starts: dict[str, int]
    #: How many of each there are.
    elements: dict[str, int]
    #: How many of each part make a house.
    plan: dict[str, int]


def box(given: Mapping[str, object]) -> BoxContents:
    return {
        "track": [*OUR_TRACK],
        "starts": {pig: start_space(OUR_TRACK, pig) for pig in CLOCKWISE},
        "elements": dict(Counter(elements(BOX))),
        "plan": dict(PLAN),
    }


QUERIES = {"box": box}
