"""The rules of Huff and Puff. From red's start, 1 is wood, 2 brick, 3 the wolf and 4 straw."""

from collections import Counter

import pytest

import boopuff
from tests.rules.staging import Race

THREE = "red yellow blue"
MIXED = ["straw window", "straw door", "wood window", "wood wall", "brick window"]
ALL_BUT_A_DOOR = ["wood window"] * 2 + ["brick window"] * 2 + ["brick wall"]


def test_the_pile_starts_with_18_elements_that_make_exactly_three_houses():
    pile = Counter(Race().view["pile"])
    assert pile == {
        f"{material} {part}": count
        for material in ("straw", "wood", "brick")
        for part, count in (("window", 4), ("wall", 1), ("door", 1))
    }


def test_each_pig_starts_in_front_of_its_own_house():
    pigs = boopuff.new_game("huff", players="blue red yellow").view()["pigs"]
    assert {pig: at["space"] for pig, at in pigs.items()} == {"red": 0, "yellow": 8, "blue": 16}


def test_the_players_say_who_starts_and_turns_go_clockwise():
    assert boopuff.new_game("huff", players="blue yellow red").players == ["blue", "red", "yellow"]


def test_a_pig_moves_clockwise_by_the_die_which_shows_1_to_6():
    race = Race(at={"red": 22})
    assert race.state.actions == ("roll",)
    assert race.roll(5)["rolled"].space == 3
    assert race.chances == [{f"die {pips}": 1 / 6 for pips in range(1, 7)}]


def test_a_pig_on_a_taken_space_goes_on_to_the_next_free_one_and_that_one_counts():
    race = Race(players=THREE, at={"yellow": 1, "blue": 2})
    rolled = race.roll(1)["rolled"]
    assert (rolled.space, rolled.skipped, race.view["stage"]) == (3, 2, "wolf")


def test_on_a_short_ring_the_space_that_a_pig_left_is_free():
    assert Race(board="start start start wood brick").roll(5)["rolled"].space == 0


@pytest.mark.parametrize(("pips", "material"), [(1, "wood"), (2, "brick"), (4, "straw")])
def test_a_material_space_offers_one_element_of_that_material_from_the_pile(pips, material):
    race = Race()
    race.roll(pips)
    assert race.state.actions == (*(f"take {material} {part}" for part in ("window", "wall", "door")), "pass")
    race.play(f"take {material} door")
    assert (race.house("red"), len(race.view["pile"])) == ([f"{material} door"], 17)
    assert race.state.to_move == "yellow"


def test_a_player_may_pass():
    race = Race()
    race.roll(1)
    race.play("pass")
    assert (race.house("red"), race.state.to_move) == ([], "yellow")


def test_a_start_space_is_a_straw_space_and_with_three_players_nothing_more():
    race = Race(players=THREE, at={"red": 23}, houses={"yellow": MIXED})
    race.roll(1)
    race.play("take straw window")
    assert race.state.to_move == "yellow"


def test_a_house_never_has_more_than_4_windows_1_wall_and_1_door_and_nothing_is_swapped():
    race = Race(houses={"red": ["straw window"] * 4 + ["straw wall"]})
    race.roll(2)
    assert race.state.actions == ("take brick door", "pass")


def test_nobody_takes_an_element_that_is_on_another_house():
    race = Race(houses={"yellow": ["straw wall", "straw door"]})
    race.roll(4)
    assert race.state.actions == ("take straw window", "pass")


def test_with_nothing_to_take_the_turn_just_ends():
    race = Race(houses={"red": ALL_BUT_A_DOOR, "yellow": ["wood door"]})
    assert list(race.roll(1)) == ["rolled", "no_choice", "turn"]


def test_on_a_wolf_space_the_player_must_blow_at_another_house_even_an_empty_one():
    race = Race(players=THREE, houses={"blue": MIXED})
    race.roll(3)
    assert race.state.actions == ("blow yellow", "blow blue")
    assert race.play("blow yellow")["blew"].fallen == ()
    assert (race.house("blue"), race.state.to_move) == (MIXED, "yellow")


@pytest.mark.parametrize(("breath", "left"), [("weak breath", MIXED[2:]), ("strong breath", MIXED[4:])])
def test_straw_always_falls_wood_sometimes_and_brick_never_and_it_goes_back_to_the_pile(breath, left):
    race = Race(houses={"yellow": MIXED})
    race.roll(3)
    race.play("blow yellow", breath)
    assert (race.house("yellow"), len(race.view["pile"])) == (left, 18 - len(left))


@pytest.mark.parametrize(("options", "strong"), [({}, 0.5), ({"wood_chance": 0.25}, 0.25)])
def test_one_breath_is_drawn_for_each_blow(options, strong):
    race = Race(**options)
    race.roll(3)
    race.play("blow yellow")
    assert race.chances == [{"strong breath": strong, "weak breath": 1 - strong}]


def test_the_first_complete_house_in_any_mix_wins_at_once():
    race = Race(houses={"red": ALL_BUT_A_DOOR, "yellow": ["wood door"]}, at={"red": 23})
    race.roll(1)
    assert list(race.play("take straw door")) == ["took", "built"]
    assert (race.state.to_move, race.winners, race.view["winners"]) == (None, {"red"}, ["red"])


def test_two_players_leave_the_third_house_out_and_keep_all_elements():
    view = boopuff.new_game("huff").view()
    assert (list(view["pigs"]), len(view["pile"])) == (["red", "yellow"], 18)


@pytest.mark.parametrize("before", [23, 7, 15])
def test_two_players_on_any_start_space_take_straw_and_then_remove_straw_or_wood_but_never_brick(before):
    race = Race(houses={"yellow": MIXED}, at={"red": before, "yellow": 3})
    race.roll(1)
    race.play("take straw wall")
    assert race.state.actions == (*(f"remove {element}" for element in MIXED[:4]), "pass")
    race.play("remove wood wall")
    assert "wood wall" in race.view["pile"]
    assert (race.house("red"), len(race.house("yellow"))) == (["straw wall"], 4)


def test_two_players_skip_each_choice_that_has_nothing_to_offer():
    no_straw = Race(houses={"red": ALL_BUT_A_DOOR, "yellow": ["straw door"]}, at={"red": 23})
    no_straw.roll(1)
    assert no_straw.state.actions == ("remove straw door", "pass")
    no_removal = Race(houses={"yellow": ["brick door"]}, at={"red": 23})
    no_removal.roll(1)
    no_removal.play("pass")
    assert no_removal.state.to_move == "yellow"


def test_two_players_remove_nothing_on_an_ordinary_straw_space():
    race = Race(houses={"yellow": MIXED})
    race.roll(4)
    race.play("pass")
    assert race.state.to_move == "yellow"


def test_older_players_may_take_straw_that_fits_from_another_house_instead():
    race = Race(players=THREE, older_players=True, houses={"red": ["wood door"], "blue": MIXED})
    race.roll(4)
    assert race.state.actions == ("take straw window", "take straw wall", "steal blue straw window", "pass")
    race.play("steal blue straw window")
    assert (race.house("red"), race.house("blue")) == (["straw window", "wood door"], MIXED[1:])
    assert race.state.to_move == "yellow"


@pytest.mark.parametrize("pips", [1, 2])
def test_older_players_still_take_wood_and_brick_from_the_pile_only(pips):
    race = Race(older_players=True, houses={"yellow": MIXED})
    race.roll(pips)
    assert {action.split()[0] for action in race.state.actions} == {"take", "pass"}


def test_the_older_players_rule_combines_with_the_two_player_rule():
    race = Race(older_players=True, houses={"yellow": MIXED}, at={"red": 23})
    race.roll(1)
    race.play("steal yellow straw door")
    assert race.view["stage"] == "removal"


@pytest.mark.parametrize(
    "board",
    [
        ["wood", "start", "brick", "start", "wolf", "start"],
        "Wood, START ,brick,start\r\nwolf\tstart\r\n",
        "wood start brick start wolf start".encode("utf-16"),
    ],
)
def test_an_owners_own_track_puts_the_pigs_on_its_starts_in_order(board):
    pigs = boopuff.new_game("huff", board=board, players="blue yellow").view()["pigs"]
    assert (pigs["yellow"]["space"], pigs["blue"]["space"]) == (3, 5)


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("start start wood brick", "2 of 'start'"),
        ("start start start brick", "no wood"),
        ("start start start wood", "no brick"),
        ("start start start wood brik", "space 5 is 'brik'. Did you mean 'brick'?"),
        ("start start start brick" + " wood" * 997, "1,001 spaces"),
    ],
)
def test_a_track_without_what_a_game_needs_is_refused(board, cause):
    with pytest.raises(boopuff.BoopuffError) as caught:
        boopuff.new_game("huff", board=board)
    assert (caught.value.code, cause in caught.value.message) == ("bad_track", True)


def test_a_track_with_no_ending_is_still_accepted():
    """Every brick is dealt out, and no roll gets a pig past seven wolves, who blow all the rest down."""
    board = " ".join(word + " wolf" * 7 for word in ["start", "wood", "start", "brick", "start"])
    game = boopuff.new_game("huff", 1, board=board, wood_chance=1, head_start="red:3 yellow:3")
    for _ in range(2000):
        game.play(game.legal_actions()[0])
    assert not game.over


@pytest.mark.parametrize(
    ("house", "breath", "fallen"),
    [
        (MIXED, "strong breath", ("straw window",)),
        (MIXED[2:], "strong breath", ("wood window",)),
        (MIXED[2:], "weak breath", ()),
    ],
)
def test_the_gentle_wolf_takes_one_element(house, breath, fallen):
    race = Race(gentle_wolf=True, houses={"yellow": house})
    race.roll(3)
    assert race.play("blow yellow", breath)["blew"].fallen == fallen


@pytest.mark.parametrize("head_start", [{"yellow": 2}, "Yellow:2", "yellow=2, red=0"])
def test_a_head_start_gives_a_chosen_child_bricks_from_the_pile(head_start):
    race = Race(head_start=head_start)
    assert (race.house("red"), race.house("yellow")) == ([], ["brick window"] * 2)
    assert len(race.view["pile"]) == 16


def test_playing_on_a_finished_pig_moves_in_and_its_house_is_safe():
    race = Race(players=THREE, play_on=True, houses={"red": ALL_BUT_A_DOOR})
    race.roll(4)
    assert not race.play("take straw door")["built"].game_over
    assert (race.view["pigs"]["red"]["space"], race.winners) == (None, set())
    race.roll(3)
    assert race.state.actions == ("blow blue",)
    race.play("blow blue")
    race.roll(1)
    race.play("pass")
    assert race.state.to_move == "yellow"


def test_playing_on_everyone_wins_when_the_last_house_stands():
    race = Race(play_on=True, houses={"red": ALL_BUT_A_DOOR, "yellow": ["straw window"] * 4 + ["wood wall"]})
    race.roll(4)
    race.play("take straw door")
    assert "no_choice" in race.roll(3)
    race.roll(2)
    race.play("take wood door")
    assert (race.winners, race.view["built"]) == ({"red", "yellow"}, ["red", "yellow"])


def test_a_quick_game_for_three_has_fewer_wolves_unless_a_track_is_given():
    def wolves(**options):
        return boopuff.new_game("huff", **options).view()["options"]["board"].count("wolf")

    three = {"players": "red yellow blue", "quick": True}
    assert (wolves(quick=True), wolves(**three)) == (6, 3)
    assert wolves(**three, board="start start start wood brick") == 0
