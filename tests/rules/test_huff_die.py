import json
from collections import Counter

import numpy as np
import pytest

import boopuff
from boopuff import table


@pytest.mark.parametrize(
    "die", ["1,1,1,1,2,5", "5 2 1 1 1 1", [1, 5, 1, 2, 1, 1], np.array([1, 1, 1, 1, 2, 5])]
)
def test_a_die_rolls_its_faces_by_their_odds_and_stays_in_the_record(die):
    rolls = Counter()
    for seed in range(300):
        game = boopuff.new_game("huff", seed, die=die)
        rolls[game.play("roll")[0].pips] += 1
    assert {pips: round(count / 50) for pips, count in rolls.items()} == {1: 4, 2: 1, 5: 1}
    assert boopuff.load(json.dumps(game.record())).view()["options"]["die"] == [1, 1, 1, 1, 2, 5]


@pytest.mark.parametrize(
    "die", ["1 2 3", "0 1 2 3 4 5", "1 2 3 4 5 7", "1 2 3 4 5 x", 6, 112233, None, b"\1" * 6]
)
def test_any_other_die_is_refused(die):
    with pytest.raises(boopuff.BoopuffError, match="6 whole numbers, each from 1 to 6"):
        boopuff.new_game("huff", die=die)


def test_the_page_lights_only_the_spaces_that_the_die_can_reach():
    playing = table.create("huff", {"die": "1 1 1 3 3 3"}, {})
    assert playing.update(table.HOST, 0)["board_facts"]["reach"] == [1, 3]
