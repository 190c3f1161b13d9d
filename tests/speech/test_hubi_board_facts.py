"""What Hubi's board is told besides the view, and that it agrees with the voice and the rules."""

from random import Random

import pytest

from boopuff import speech, table
from boopuff.games import new_match
from boopuff.games.hubi.board_facts import board_facts, standing
from boopuff.games.hubi.rules import events as said
from boopuff.games.hubi.rules import tips
from boopuff.games.hubi.rules.board import RESIDENTS, ROOMS, SLOTS

LINES = speech.catalogue("en")["lines"]
#: The door is between rooms 1 and 2, next to green and red.
HOUSE = "o.oDo.o ..m. o.o.o.o m.#r o.o.o.o rmr. omo.o#o".replace(" ", "\n")
PAIR = {"house": HOUSE, "players": ["red", "green"], "seed": 2}


def every_tip():
    """Each tip that can occur, with a place that it may be about."""
    for precise in (True, False):
        for speaker in (0, 1, 2, 5):
            for slot, rooms in enumerate(SLOTS):
                yield said.DoorTip(speaker, tips.residents_beside(slot, precise=precise)), [*rooms]
        for speaker in (None, 0, 1, 2, 5):
            for room in ROOMS:
                yield said.HubiTip(speaker, tips.resident(room, precise=precise)), [room]


def places_where(sides):
    """The rooms or walls whose residents are, in either order, one from each side's list."""
    if len(sides) == 1:
        return [[room] for room in ROOMS if RESIDENTS[room] in sides[0]]
    fit = [(first, second) for first in sides[0] for second in sides[1]]
    return sorted(
        [a, b] for a, b in SLOTS if {(RESIDENTS[a], RESIDENTS[b]), (RESIDENTS[b], RESIDENTS[a])} & {*fit}
    )


def places_in_words(text):
    named = text.rstrip(".").replace("two bats", "a bat and a bat").replace(" with ", " between ")
    sides = [side.split(" ", 1)[1] for side in named.split(" between ")[1].split(" and ")]
    return places_where([[who for who in RESIDENTS if who.endswith(side)] for side in sides])


def places_in_pictures(symbols):
    sides = " ".join(symbols).removeprefix("ghost ").split(" card-door ")
    return places_where([[" ".join(reversed(it.split("-"))) for it in side.split()] for side in sides])


def test_the_pictures_of_every_tip_allow_exactly_the_places_that_its_words_allow():
    for tip, truth in every_tip():
        card = standing(tip)
        line = LINES[card["line"]]
        (text,) = line["texts"]
        assert truth in card["places"], tip
        assert places_in_words(text) == card["places"], tip
        assert [it for group in card["pictures"] for it in group] == line["pictures"], tip
        assert places_in_pictures(line["pictures"]) == card["places"], tip


def random_moves(seed, **options):
    """Each action of a random game, with the view and board facts before it and the events after it."""
    match, rng = new_match("hubi", {"seed": seed, "midnight": 150} | options), Random(seed)
    while not match.over:
        view, before, told = match.view(), board_facts(match, match.view()), len(match.history)
        action = rng.choice(match.legal_actions())
        match.play(action)
        yield view, before, action, match.history[told:]


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_board_facts_foretell_what_the_rules_do(level):
    for seed in range(12):
        entered = set()
        for view, before, action, (event, *_) in random_moves(seed, level=level, players="red green blue"):
            entered |= set(view["pieces"].values())
            assert before["lit"] == sorted(entered)
            if action == "help":
                assert before["may_bring_tip"] == (event.answer in ("tip", "no idea"))
            elif not event.new:
                assert (action in before["open_ways"]) == event.passed
            else:
                assert action in before["open_ways"]


def after(actions, **options):
    """The update at a table where these actions were played."""
    playing = table.create("hubi", PAIR | options)
    for action in actions.split():
        playing.command(table.HOST, str(playing.version), playing.version, action, 0)
    update = playing.update(table.HOST, 0)
    return playing, update["board_facts"], [key for scene in update["scenes"] for key in scene["say"]]


@pytest.mark.parametrize(
    ("chips", "asks", "request_", "answer"),
    [
        (True, False, "hubi.do.stay", "hubi.stays"),
        (False, True, "hubi.do.help", "hubi.asked.owl.asked-before"),
    ],
)
def test_help_is_staying_at_a_spent_resident_unless_that_is_for_the_players_to_remember(
    chips, asks, request_, answer
):
    playing, shown, _ = after("help mountains", chips=chips)
    assert shown["may_bring_tip"] == asks
    assert playing.ask("about help")["say"][-1] == request_
    assert after("help mountains help", chips=chips)[2][0] == answer


def test_help_is_always_staying_where_no_resident_ever_helps():
    _, shown, lines = after("help", help_chance=0)
    assert (shown["may_bring_tip"], lines[0]) == (False, "hubi.stays")


def test_a_tip_stands_until_its_door_is_found():
    assert after("")[1]["tip"] is None
    tip = after("help forest village")[1]["tip"]
    assert (tip["speaker"], tip["places"]) == (3, [[1, 2], [13, 14]])
    assert tip["pictures"] == [["centipede-black"], ["card-door"], ["toad-white"]]
    assert after("help mountains village help village")[1]["tip"] is None


def test_a_tip_about_hubi_stands_until_he_moves_or_is_in_sight():
    seen = set()
    for seed in range(12):
        last = None
        for view, before, _, events in random_moves(
            seed, free_tip_chance=0.5, players="red green blue yellow"
        ):
            if view["hubi_seen"] is not None:
                assert before["tip"] is None
                seen.add("in sight")
            elif last:
                assert before["tip"] == (standing(last) if last.type == "hubi_tip" else None)
                seen.add(last.type)
            last = next((it for it in reversed(events) if it.type in ("hubi_tip", "hubi_moved")), last)
    assert seen == {"hubi_tip", "hubi_moved", "in sight"}


def test_asking_is_taught_where_it_may_bring_a_tip_and_staying_where_it_helps():
    def lessons(actions):
        return [line for line in after(actions)[2] if line in ("hubi.lesson.turn", "hubi.lesson.stay")]

    assert lessons("help") == ["hubi.lesson.turn"]
    assert lessons("help mountains") == []
    assert lessons("village mountains village help") == ["hubi.lesson.stay"]
