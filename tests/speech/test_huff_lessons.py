"""Huff and Puff's lessons come when they apply, and its board facts agree with its rules."""

from random import Random

import pytest

from boopuff import speech, table
from boopuff.table import HOST

TWO, THREE = ["red", "yellow"], ["red", "yellow", "blue"]


def updates(seed, **options):
    playing, rng = table.create("huff", {"seed": seed} | options), Random(seed)
    while not playing.over:
        playing.command(HOST, str(playing.version), playing.version, rng.choice(playing.legal_actions()), 0)
        yield playing.update(HOST, 0)


@pytest.mark.parametrize("players", [TWO, THREE])
def test_a_lesson_about_a_choice_comes_only_with_that_choice(players):
    taught = set()
    for seed in (11, 12, 13):
        for update in updates(seed, players=players, older_players=True):
            lines = {line for scene in update["scenes"] for line in scene["say"]}
            verbs = [offer["verb"] for offer in update["board_facts"]["offers"]]
            assert ("huff.lesson.steal" in lines) == ("steal" in verbs)
            assert ("huff.lesson.aim" in lines) == (verbs.count("blow") > 1)
            assert ("huff.choose.blow" in lines) == (verbs == ["blow"])
            assert "pass" in verbs or "huff.lesson.pass" not in lines
            taught |= lines
    assert {"huff.lesson.steal", "huff.lesson.pass", "huff.lesson.wolf"} <= taught


def test_a_choice_and_how_to_make_it_are_told_to_the_player_to_move_alone():
    lines = speech.catalogue("en")["lines"]
    scenes = [
        scene
        for players in (TWO, THREE)
        for update in updates(11, players=players, older_players=True)
        for scene in update["scenes"]
    ]
    told = {line for scene in scenes if scene["event"]["type"] == "choosing" for line in scene["say"]}
    for_all = {line for line in told if not lines[line].get("mover")}
    assert for_all == {"huff.lesson.straw", "huff.lesson.wood", "huff.lesson.brick"}


@pytest.mark.parametrize("players", [TWO, THREE])
def test_the_board_facts_foretell_what_the_rules_do(players):
    before = None
    for update in updates(3, players=players, older_players=True):
        board_facts, pigs, event = update["board_facts"], update["view"]["pigs"], update["scenes"][0]["event"]
        assert [offer["action"] for offer in board_facts["offers"]] == update["legal_actions"]
        sizes = {
            it["house"]: len(pigs[it["house"]]["house"])
            for it in board_facts["offers"]
            if it["verb"] == "blow"
        }
        assert sizes.get(board_facts["aim"]) == max(sizes.values(), default=None)
        if before and event["type"] == "rolled":
            assert before["reach"][event["pips"] - 1] == event["space"]
        elif before and event["type"] != "passed":
            deeds = [(offer["element"], offer["house"]) for offer in before["offers"]]
            assert (event.get("element"), event.get("victim")) in deeds
        before = board_facts


@pytest.mark.parametrize(("players", "seed"), [(TWO, 4), (THREE, 7)])
def test_an_element_goes_to_the_place_that_was_offered_and_stays_there(players, seed):
    before, verbs = None, set()
    options = {"players": players, "older_players": True, "head_start": {"yellow": 2}}
    for update in updates(seed, **options):
        facts, view, event = update["board_facts"], update["view"], update["scenes"][0]["event"]
        for pig, places in facts["houses"].items():
            assert sorted(filter(None, places.values())) == sorted(view["pigs"][pig]["house"])
            assert all(place.split()[0] == it.split()[1] for place, it in places.items() if it)
        assert [it for stack in facts["stacks"].values() for it in stack] == view["pile"]
        if before and event["type"] == "rolled":
            assert before["origin"] == event["start"]
            assert facts["reach"] or facts["origin"] == event["start"]
        if before and event["type"] != "blew":
            moved = (event.get("element", ""), event.get("victim"))
            for offer in (it for it in before["offers"] if (it["element"], it["house"]) == moved):
                verbs.add(offer["verb"])
                if offer["source"]:
                    before["houses"][offer["house"]][offer["source"]] = None
                if offer["target"]:
                    before["houses"][event["pig"]][offer["target"]] = offer["element"]
            assert facts["houses"] == before["houses"]
        before = facts
    assert verbs >= {"take", "steal"}


def test_the_example_begins_where_the_game_does():
    update = table.create("huff", {"players": ["blue", "red"]}).update(HOST, 0)
    example = update["board_facts"]["example"]
    assert example["starts"] == {pig: it["space"] for pig, it in update["view"]["pigs"].items()}
    assert example["space"] == update["board_facts"]["reach"][example["pips"] - 1]


def test_the_wolf_rhymes_at_any_house_but_an_empty_one_and_bricks_tire_him():
    told = set()
    for update in (it for seed in range(4) for it in updates(seed)):
        event, lines = update["scenes"][0]["event"], update["scenes"][0]["say"]
        if event["type"] == "blew" and not event["fallen"]:
            standing = {it.split()[0] for it in update["view"]["pigs"][event["victim"]]["house"]}
            told.add((len(lines), lines[-1], "wood" in standing, bool(standing)))
    assert told == {
        (1, "huff.empty", False, False),
        (4, "huff.puffed_out", False, True),
        (4, "huff.stood", True, True),
    }


def test_german_has_one_word_for_brick():
    catalogue = speech.catalogue("de")
    # Hubi's solid wall is of stone.
    texts = [text for key, line in catalogue["lines"].items() if "hubi" not in key for text in line["texts"]]
    assert [text for text in (*texts, *catalogue["labels"].values()) if "Stein" in text] == []
