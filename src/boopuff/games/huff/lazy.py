"""The parts of the game that a first table does not need. Each is imported when first used."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boopuff.core.engine.bots import RandomBot

if TYPE_CHECKING:
    from collections.abc import Mapping

    from boopuff.core.spec.drawing import Drawing
    from boopuff.core.spec.encoding import Encoding
    from boopuff.core.spec.game_spec import Query
    from boopuff.core.spec.lazy_bots import Bots
    from boopuff.core.spec.study import Study
    from boopuff.core.spec.wire import Wire
    from boopuff.games.huff.rules.steps import Huff


def bots() -> Bots:
    from boopuff.games.huff.bots import buddy, child, expert

    return {"random": RandomBot, "child": child.Child, "expert": expert.Expert, "buddy": buddy.Buddy}


def queries() -> Mapping[str, Query]:
    from boopuff.games.huff.box import QUERIES

    return QUERIES


def drawing() -> Drawing:
    from boopuff.games.huff.drawing import DRAWING

    return DRAWING


def study() -> Study:
    from boopuff.games.huff.study import STUDY

    return STUDY


def encoding(rules: Huff) -> Encoding:
    from boopuff.games.huff.encoding import HuffEncoding

    return HuffEncoding(rules)


def wire() -> Wire:
    from boopuff.games.huff import wire

    return wire


def wolf_wire() -> Wire:
    from boopuff.games.huff.wolf import wire

    return wire
