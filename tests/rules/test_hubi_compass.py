"""The compass, fed presses and the time."""

import pytest

from boopuff.games.hubi.compass.machine import Compass
from boopuff.games.hubi.rules.board import RESIDENTS, ROOMS, side_of
from tests.rules.staging import ONE_DOOR


def types(events):
    return [event.type for event in events]


def switched_on(*buttons, level=1, **options):
    compass = Compass(seed=1, options=options)
    compass.slide(level, 0)
    for button in buttons:
        compass.press(button, 0)
    return compass


def playing(**options):
    return switched_on("help", "red", "green", "help", "red", house=ONE_DOOR, **options)


def lit(compass):
    return {piece: lamp for piece, lamp in compass.lamps().items() if lamp != "off"}


def test_at_0_the_compass_is_off_and_deaf():
    compass = playing()
    assert types(compass.slide(0, 1)) == ["switched_off"]
    assert (compass.press("help", 2), compass.tick(999), lit(compass), compass.match) == ((), (), {}, None)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_switch_chooses_the_level(level):
    compass = switched_on("help", "red", "green", "help", "red", level=level)
    assert compass.match.view()["options"]["level"] == level


def test_switching_on_plays_the_introduction_and_registration_follows():
    compass = Compass(1, {})
    assert types(compass.slide(2, 0)) == ["introduction"]
    assert compass.press("red", 1) == ()
    assert types(compass.speech_ended(30)) == ["who_plays"]


def test_question_how_to_skip_the_introduction_press_help():
    compass = switched_on()
    assert types(compass.press("help", 1)) == ["cut_short", "who_plays"]
    assert types(compass.press("red", 2)) == ["registered"]


def test_players_register_with_their_buttons_and_help_ends_registration():
    compass = switched_on("help", "red", "red", "blue")
    assert lit(compass) == {"red": "on", "blue": "on"}
    assert types(compass.press("help", 1)) == ["who_starts"]


def test_the_fourth_player_ends_registration():
    assert types(switched_on("help", "red", "blue", "green").press("yellow", 1)) == [
        "registered",
        "who_starts",
    ]


@pytest.mark.parametrize(
    ("buttons", "missing"),
    [((), ("mouse", "rabbit")), (("red", "yellow"), ("rabbit",)), (("blue",), ("mouse",))],
)
def test_without_a_mouse_and_a_rabbit_it_says_what_is_missing_and_waits(buttons, missing):
    compass = switched_on("help", *buttons)
    assert compass.press("help", 1)[0].animals == missing
    assert compass.panel.stage == "registration"


def test_the_starting_player_presses_their_button_again():
    compass = switched_on("help", "red", "blue", "help")
    assert types(compass.press("green", 1)) == ["not_playing", "who_starts"]
    (greeting,) = compass.press("blue", 2)
    assert (greeting.type, greeting.piece, greeting.room) == ("turn", "blue", 12)


def test_the_lamp_of_the_player_whose_turn_it_is_blinks():
    compass = playing()
    assert lit(compass) == {"red": "blinking"}
    compass.press("mountains", 1)
    assert lit(compass) == {"green": "blinking"}


def test_an_action_button_cuts_the_greeting_short():
    compass = playing()
    assert types(compass.press("mountains", 1)) == ["cut_short", "move", "turn"]
    compass.speech_ended(5)
    assert types(compass.press("mountains", 6)) == ["move", "turn"]


def test_after_an_outer_wall_the_player_may_move_again():
    compass = playing()
    assert types(compass.press("sea", 1))[-1] == "outer_wall"
    assert (lit(compass), compass.match.turn) == ({"red": "blinking"}, 1)


def test_question_did_i_move_my_piece_correctly_a_player_button_says_where_it_stands():
    compass = playing()
    compass.press("mountains", 1)
    for _ in range(2):
        assert compass.press("red", 2)[0].to_json() == {
            "type": "position",
            "piece": "red",
            "room": 7,
            "side": "forest",
        }
    assert types(compass.press("blue", 3)) == ["not_playing"]
    assert compass.match.turn == 2


def test_resident_and_side_name_one_room():
    assert len({(RESIDENTS[room], side_of(room)) for room in ROOMS}) == 16


@pytest.mark.parametrize("greeting_has_ended", [True, False])
def test_question_how_to_hear_it_again_a_long_press_repeats_the_previous_turn(greeting_has_ended):
    compass = playing()
    compass.press("mountains", 1)
    said = compass.press("help", 2)[1:]
    if greeting_has_ended:
        compass.speech_ended(9)
    (repeat,) = compass.press("help", 10, held=2.1)
    assert repeat.events == said
    assert (lit(compass), compass.match.turn) == ({"red": "blinking"}, 3)


def test_the_repeat_holds_both_actions_of_a_turn_with_a_bonus_move():
    compass = playing(bonus_moves=True)
    for button in ("mountains", "help", "sea", "village"):
        compass.press(button, 1)
    assert types(compass.press("help", 2, held=3)[0].events) == ["move", "bonus_move", "move", "turn"]


def test_help_held_for_just_two_seconds_asks_for_a_tip():
    assert "door_tip" in types(playing().press("help", 3, held=2))


def test_it_reminds_an_idle_player_once_after_20_seconds():
    compass = playing()
    compass.speech_ended(5)
    assert (compass.due(), compass.tick(24.9)) == (25, ())
    assert types(compass.tick(25)) == ["reminder"]
    compass.speech_ended(28)
    assert (compass.due(), compass.tick(100)) == (180, ())


def test_after_three_idle_minutes_it_sleeps():
    compass = playing()
    assert compass.tick(179.9) == ()
    assert types(compass.tick(180)) == ["fell_asleep"]
    assert (lit(compass), compass.due()) == ({}, None)


@pytest.mark.parametrize("ticked", [True, False])
@pytest.mark.parametrize("button", ["help", "mountains", "blue"])
def test_any_button_wakes_it_and_does_nothing_else(button, ticked):
    compass = playing()
    if ticked:
        compass.tick(200)
    assert types(compass.press(button, 500)) == ["woke_up", "turn"]
    assert (lit(compass), compass.match.turn) == ({"red": "blinking"}, 1)


def test_after_the_end_help_starts_another_game_in_another_house():
    compass = switched_on("help", "red", "green", "help", "red", midnight=1)
    first = compass.match.reveal()["house"]
    assert types(compass.press("help", 1))[-2:] == ["midnight", "another_game"]
    assert types(compass.press("sea", 2)) == ["another_game"]
    assert types(compass.press("help", 3)) == ["who_plays"]
    for button in ("red", "green", "help", "red"):
        compass.press(button, 4)
    assert compass.match.reveal()["house"] != first
