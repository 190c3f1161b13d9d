"""What a house builder asks: what is wrong with a half-built house, and a fair way to finish it."""

import json
from collections import Counter
from functools import partial
from random import Random

import pytest

import boopuff
from boopuff import table as tables
from boopuff.games.hubi.builder.queries import QUERIES
from boopuff.games.hubi.rules.board import CORNER, SLOTS
from boopuff.games.hubi.rules.house_text import write_house
from boopuff.games.hubi.rules.walls import BOX
from tests.rules.staging import TWO_DOORS
from tests.table.test_tables import Hosted, happened

TEAMS = tables.menu()["games"]["hubi"]["teams"]


def ask(question, **given):
    """As the page asks: through JSON, both ways."""
    return json.loads(json.dumps(QUERIES[question](json.loads(json.dumps(given)))))


def listed(placed):
    return [{"rooms": rooms, "wall": wall} for rooms, wall in placed.items()]


def by_rooms(walls):
    return {tuple(each["rooms"]): each["wall"] for each in walls}


def judged(placed, **given):
    return ask("judge", walls=listed(placed), **given)


def test_an_empty_house_has_no_problem_yet():
    assert judged({}) == {"problem": None, "unfair": None, "finished": None}


def test_a_wall_stands_between_the_two_rooms_that_name_it():
    assert judged({(0, 1): "solid", (1, 5): "solid"})["problem"] is None
    assert judged({(5, 6): "door", (1, 0): "solid", (4, 0): "solid"})["unfair"] == {
        "kind": "shut_in",
        "piece": "green",
        "room": 0,
        "reached": [0],
        "blocked": [[0, 1], [0, 4]],
    }


def test_a_room_out_of_reach_names_the_piece_and_the_room():
    verdict = judged({(11, 15): "mouse hole", (14, 15): "solid"})
    values, unfair = verdict["problem"]["values"], verdict["unfair"]
    assert (values["piece"], values["room"], values["row"], values["column"]) == ("green", 15, 4, 4)
    assert (unfair["kind"], unfair["room"], unfair["reached"]) == ("out_of_reach", 11, [*range(15)])


def test_of_two_doors_that_never_open_the_one_in_the_way_is_blamed():
    behind_it = {(10, 11): "solid", (14, 15): "solid", (11, 15): "door"}
    unfair = judged(behind_it | {(7, 11): "door"})["unfair"]
    assert (unfair["kind"], unfair["blocked"], unfair["room"]) == ("shut_door", [[7, 11]], 7)
    behind_it = {(4, 5): "solid", (0, 1): "solid", (0, 4): "door"}
    assert judged(behind_it | {(4, 8): "door"}, players="red blue")["unfair"]["blocked"] == [[4, 8]]


def test_more_walls_than_the_box_has():
    problem = judged({(0, 1): "solid", (5, 6): "solid", (9, 10): "solid"})["problem"]
    assert problem["values"]["wall"] == "solid"


@pytest.mark.parametrize("doors", [0, 1, 2, 3])
def test_filling_keeps_what_is_placed_and_can_be_played(doors):
    placed = {(0, 1): "solid"} | dict.fromkeys([(5, 6), (9, 10), (2, 6)][:doors], "door")
    for seed in range(10):
        filled = ask("fill", walls=listed(placed), seed=seed)
        assert placed.items() <= by_rooms(filled["walls"]).items()
        text, _, level = ask("judge", **filled)["finished"].values()
        assert level == max(1, doors)
        assert boopuff.new_game("hubi", level=level, house=text).reveal()["house"] == text
        assert ask("parse", house=text) == filled


@pytest.mark.parametrize(
    "walls",
    [
        None,
        [None],
        ["free"] * 24,
        listed({(0, 5): "free"}),
        listed({(3, 4): "free"}),
        listed({(0, 1): "open door"}),
        listed({(0, 1): "free", (1, 0): "solid"}),
    ],
)
def test_anything_but_a_list_of_walls_in_slots_is_refused(walls):
    with pytest.raises(boopuff.BoopuffError):
        ask("fill", walls=walls)


def refusal_of(attempt):
    try:
        attempt()
    except boopuff.BoopuffError as error:
        return error.to_json()
    return None


def shuffled_houses(count):
    """Walls as they fall out of the box, fair or not, with their number of doors."""
    rng, box = Random(0), [*Counter(BOX).elements()]
    for _ in range(count):
        walls = rng.sample(box, len(SLOTS))
        yield walls, max(1, walls.count("door"))


def verdict_on(walls, team):
    return judged(dict(zip(SLOTS, walls, strict=True)), players=team)


def fits(walls, team):
    return (verdict_on(walls, team)["finished"] or {}).get("text")


def test_for_the_same_team_the_builder_and_the_library_accept_the_same_houses():
    met = Counter()
    for walls, level in shuffled_houses(120):
        for team in TEAMS:
            problem, unfair, finished = verdict_on(walls, team).values()
            house = write_house(walls)
            assert problem == refusal_of(
                partial(boopuff.new_game, "hubi", house=house, players=team, level=level)
            )
            assert (finished and finished["text"]) == (None if problem else house)
            if unfair:
                assert {unfair["room"], CORNER[unfair["piece"]]} <= {*unfair["reached"]}
                assert all(len({*rooms} & {*unfair["reached"]}) == 1 for rooms in unfair["blocked"])
            met[problem and problem["key"]] += 1
    assert min(met[key] for key in (None, "house_out_of_reach", "house_shut_in", "house_shut_door")) > 20


def test_a_compass_plays_a_built_house_once_and_at_its_own_level():
    hosted = Hosted("compass", house=TWO_DOORS)
    update = hosted.send("switch 3")
    assert (update["view"]["compass"]["switch"], update["board_facts"]["built_level"]) == (2, 2)
    update = hosted.send("press help", "press red", "press green", "press help", "press red")
    assert TWO_DOORS.strip().splitlines()[0] not in json.dumps(update)
    assert hosted.restored().update(tables.HOST, 0)["view"] == update["view"]
    while not hosted.table.over:
        update = hosted.send("press help")
    assert update["reveal"]["house"] == TWO_DOORS.strip()
    update = hosted.send("switch 1")
    assert (update["view"]["compass"]["switch"], update["board_facts"]["built_level"]) == (1, None)


def test_a_compass_tells_a_team_that_it_cannot_finish_the_house():
    house = next(
        text
        for walls, _ in shuffled_houses(120)
        if not fits(walls, "red green") and (text := fits(walls, "yellow blue"))
    )
    hosted = Hosted("compass", house=house)
    update = hosted.send("switch 1", "press help", "press red", "press green", "press help")
    assert (happened(update), update["view"]["compass"]["registered"]) == (["unfit_team", "who_plays"], [])
    assert hosted.send("press yellow", "press blue", "press help", "press blue")["view"]["to_move"] == "blue"


def test_a_compass_refuses_a_house_that_nobody_can_finish():
    walls = next(it for it, _ in shuffled_houses(120) if not any(fits(it, team) for team in TEAMS))
    refusal = refusal_of(partial(tables.create, "compass", {"house": write_house(walls)}))
    assert (refusal["code"], refusal["values"]["option"]) == ("unfair_house", "house")


@pytest.mark.parametrize(("command", "same"), [("play again", True), ("play afresh", False)])
def test_playing_afresh_deals_a_house_in_place_of_the_given_one(command, same):
    hosted = Hosted("hubi", level=2, house=TWO_DOORS, midnight=1, chips=False)
    first, second = hosted.send("help"), hosted.send(command, "help")
    assert second["view"]["options"] == first["view"]["options"]
    assert (second["reveal"]["house"] == TWO_DOORS.strip()) == same
    assert hosted.restored().records() == hosted.table.records()
