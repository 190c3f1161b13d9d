"""Hubi's board, played as children play it."""

import pytest

from boopuff import speech
from boopuff.games import new_match
from tests.browser.device import QUICK, SIZES
from tests.browser.haunted_house import (
    HOUSE,
    KEYS,
    assert_house_shows,
    drawn,
    experts_play,
    figures,
    join_after,
    rooms_seen,
    tab_to,
)

PAIR = {"house": HOUSE, "players": ["red", "green"], "seed": 2}
TO_THE_DOOR = ["village", "forest"]
#: Every element of the board and its backdrop with its attributes, once no move is being animated.
_AT_REST = """() => document.getAnimations().every((it) => it.constructor !== Animation) &&
    [...document.querySelectorAll(".hubi, .hubi *, .hubi-sky, .hubi-sky *")].map((it) =>
        [it.tagName, ...[...it.attributes].map(({ name, value }) => `${name}=${value}`).sort()].join(" "))"""


def short_game():
    """Its moves with their views: a tip, the door, and the hunt."""
    match = new_match("hubi", PAIR)
    for action in ("help", "forest", "village", "forest"):
        match.play(action)
        yield action, match.view()
    yield from experts_play(match)


def assert_all_is_revealed(device):
    assert device.over
    shown = figures(device)
    assert len(drawn(device, "wall")) == 24
    assert (shown["wall 1-2"], shown["wall 14-15"]) == ("wall-door-open", "wall-solid")
    assert shown["hubi"] == "ghost-caught"
    assert device.offered() == []


def sure_ways(device):
    """The other arrows are hollow: their way can only be tried."""
    return {arrow.get_attribute("data-way") for arrow in device.page.locator("[data-sure]").all()}


def tap_all(device, actions):
    for action in actions:
        device.tap(action)


@pytest.mark.both_back_ends
def test_to_the_end_by_taps_with_a_reload_and_a_restart(device):
    device.start("hubi", **PAIR)
    for number, (action, view) in enumerate(short_game()):
        device.tap(action)
        if number == 1:
            device.reload()
            device.settle()
        if number == 3:
            device.host.restart()
        if view["to_move"]:
            assert_house_shows(device, view)
            assert ("hubi" in figures(device)) == (view["hubi_seen"] is not None)
            assert drawn(device, "ghost") == {
                str(r) for r in view["chips"]["ghost"] if r != view["hubi_seen"]
            }
    assert_all_is_revealed(device)
    version = device.version
    device.press("page.play_again")
    device.settle(version)
    assert (drawn(device, "wall"), rooms_seen(device)) == (set(), {"red": 3, "green": 0})


def test_after_each_animated_move_by_keyboard_the_screen_equals_a_fresh_drawing(device):
    moves, screens = [action for action, _ in short_game()], []
    with device.animated():
        device.start("hubi", **PAIR)
        tab_to(device, f'[data-action="{moves[0]}"]')
        for key in ["Enter", *(KEYS[action] for action in moves[1:])]:
            device.key(key)
            screens.append(device.until(_AT_REST))
    assert_all_is_revealed(device)
    for count, screen in enumerate(screens, 1):
        join_after(device, moves[:count], PAIR)
        assert device.until(_AT_REST) == screen, moves[:count]


def test_a_replay_that_is_played_equals_one_that_jumps_and_waits_for_no_chips(device):
    device.set(placeChips=True)
    moves = [action for action, _ in short_game()]
    join_after(device, moves, PAIR)
    device.visit(f"#/album/{device.table}/0")
    device.shows(".replay[data-ended]")

    def at(step):
        device.shows(f'.replay[data-step="{step}"]')
        return device.until(_AT_REST)

    jumped = {}
    for step in range(4, -1, -1):
        device.button("album.position").fill(str(step))
        jumped[step] = at(step)
    with device.animated():
        for step in range(1, 5):
            device.press("album.step_on")
            assert at(step) == jumped[step], step


def test_a_tap_on_a_piece_never_asks_but_one_on_the_resident_does(device):
    device.resize(SIZES[0])
    device.start("hubi", **PAIR)
    piece = device.page.locator('[data-figure="piece red"] use').bounding_box()
    for across, down in [(0.5, 0.5), (0.2, 0.2), (0.5, 0.1), (0.15, 0.5), (0.8, 0.8)]:
        device.page.touchscreen.tap(piece["x"] + across * piece["width"], piece["y"] + down * piece["height"])
    device.tap("village")
    assert (device.version, device.update()["view"]["spent"]) == (1, [])
    device.touch('[data-figure="resident 0"]')
    device.settle(1)
    assert device.update()["view"]["spent"] == [0]


@pytest.mark.parametrize(("chips", "owl", "keys"), [(True, "owl-black-asleep", 2), (False, "owl-black", 0)])
def test_spent_residents_sleep_only_in_a_game_with_chips(device, chips, owl, keys):
    device.start("hubi", **PAIR, chips=chips)
    device.touch(".hubi-ask")
    device.settle(0)
    assert (figures(device)["resident 3"], len(drawn(device, "key"))) == (owl, keys)


@pytest.mark.parametrize(("little", "places"), [(True, {"1 1-2", "2 1-2"}), (False, set())])
def test_a_found_door_shows_a_little_child_where_to_stand(device, little, places):
    device.start("hubi", {"green": {"little": little}}, **PAIR)
    tap_all(device, ["village", "mountains", "village"])
    assert drawn(device, "stand") == places


def test_a_child_waits_at_a_door_and_no_arrow_leads_through_a_known_bar(device):
    device.start("hubi", **PAIR)
    tap_all(device, ["village", "mountains", "village", "forest"])
    assert device.page.locator(".hubi-ask").get_attribute("aria-label") == "Stay here"
    assert device.page.locator('[data-action="help"]').count() == 1
    device.touch(".hubi-ask")
    device.settle(4)
    tap_all(device, ["forest", "help", "sea", "help"])
    # The rabbit stands below a mouse hole. It may try it, which is a way to wait too.
    assert rooms_seen(device) == {"red": 2, "green": 6}
    assert set(device.offered()) == set(KEYS)
    assert drawn(device, "arrow") == {"forest", "mountains", "village"}
    assert sure_ways(device) == {"village"}


def test_a_hint_points_at_the_move_that_it_says(device):
    device.start("hubi", **PAIR)
    tap_all(device, TO_THE_DOOR)
    device.press("page.hint")
    action = device.hear("hubi.do.")[-1].removeprefix("hubi.do.")
    assert device.page.locator("[data-points-at]").get_attribute("data-points-at") == action
    device.tap(action)
    assert device.page.locator("[data-points-at]").count() == 0


def test_the_sky_darkens_until_midnight_shows_the_house(device):
    device.start("hubi", **PAIR, midnight=8)
    skies = []
    while not device.over:
        device.key("h")
        skies.append(device.page.locator(".hubi-sky").get_attribute("data-sky"))
    assert list(dict.fromkeys(skies)) == ["day", "sunset", "stars", "night", "midnight"]
    assert len(drawn(device, "wall")) == 24


def test_the_board_can_be_read_as_text(device):
    device.start("hubi", **PAIR)
    tap_all(device, ["village", "help", "village", "mountains"])
    text = device.page.locator("#board-text li").all_text_contents()
    assert text[:2] == ["Ribbon Mouse is to move.", "Ribbon Mouse is in row 1, column 3 (white toad)."]
    assert "Left to the village. Locked magic door. Beyond it: row 1, column 2 (black centipede)." in text
    assert "Asked already, and asleep: row 1, column 1 (white owl)." in text
    assert "Magic doors opened: 0 of 1." in text


def test_four_in_one_room_fit_every_screen(device):
    four = {"house": HOUSE, "players": ["green", "red", "yellow", "blue"], "seed": 1, "midnight": 40}
    rounds = [
        "forest mountains sea sea",
        "mountains village village forest",
        "help village village sea",
        "help help sea help",
    ]
    join_after(device, " ".join(rounds).split(), four)
    assert set(rooms_seen(device).values()) == {5}
    for size in SIZES:
        device.resize(size)
        assert device.layout_faults() == [], size
    assert device.axe() == []


def test_a_vague_tip_shows_both_colours_and_each_speaker_has_its_own_face(device):
    # No lesson follows the owl's greeting.
    device.set(learnt=["intro.hubi", *speech.catalogue("en")["lines"]])
    device.start("hubi", players=["red", "yellow", "green", "blue"], level=3, seed=35)
    device.until("() => document.querySelector('#caption [href=\"#owl-black\"]')")
    device.tap("help")
    card = device.page.locator("[data-tip] use").evaluate_all(
        "(all) => all.map((it) => it.getAttribute('href'))"
    )
    assert card == ["#bat-white", "#bat-black", "#card-door", "#toad-white", "#toad-black"]
    for size in [(844, 342), (667, 375), *SIZES]:
        device.resize(size)
        assert device.layout_faults() == [], size
    # The white owl greets the next piece, and the black one repeats her tip.
    device.until("() => document.querySelector('#caption [href=\"#owl-white\"]')")
    device.heard()
    device.touch("[data-tip]")
    device.hear("hubi.door_tip.owl")
    device.until("() => document.querySelector('#caption [href=\"#owl-black\"]')")


def test_lamps_come_on_where_somebody_has_been_and_stay_on_after_a_reload(device):
    device.start("hubi", **PAIR)
    tap_all(device, ["village", "mountains", "forest"])
    device.reload()
    device.settle()
    assert {*map(str, range(16))} - drawn(device, "dusk") == {"0", "2", "3", "4"}


def test_a_poke_costs_no_turn(device):
    device.resize(SIZES[1])
    device.start("hubi", **PAIR)
    device.page.evaluate("""() => {
        window.pokes = [];
        const note = ({ target }) => pokes.push(target.dataset.poke);
        document.querySelector(".table").addEventListener("boopuff:poke", note, true);
    }""")
    for figure in ("resident 10", "resident 0", "land sea", "attic", "piece green"):
        device.touch(f'[data-figure="{figure}"]')
    assert device.page.evaluate("pokes") == ["bat", "owl", "sea", "knock", "squeak"]
    device.page.touchscreen.tap(SIZES[1][0] - 20, 170)
    device.shows('.hubi-sky [href="#night-fox"]')
    assert device.version == 0


def test_the_children_place_the_chips_and_a_wrong_place_is_pointed_out(device):
    device.set(placeChips=True)
    device.start("hubi", **PAIR)
    device.touch(".hubi-ask")
    assert "hubi.lesson.key" not in device.hear("hubi.chips.put.key"), "no key lies there yet"
    device.press("page.hint")
    assert [key.split(".")[1] for key in device.hear("hubi.chips.put.key")] == ["door_tip", "chips"]
    # At this pace no line ends by itself, so each answer must take the place of the last.
    device.set(pace=1000)
    for slot, answer, keys in [
        ("5-6", "wrong.key", set()),
        ("13-14", "more", {"13-14"}),
        ("1-2", "done", {"1-2", "13-14"}),
    ]:
        device.touch(f'[data-chip="{slot}"]')
        device.hear(f"hubi.chips.{answer}")
        assert drawn(device, "key") == keys
    device.set(pace=0)
    device.touch("#caption")
    device.settle(0)
    assert "hubi.lesson.key" in device.heard()
    assert set(device.offered()) == {"forest", "mountains", "help"}


def test_chips_outlast_a_reload_and_only_a_new_one_is_praised(device):
    device.set(placeChips=True)
    device.start("hubi", **PAIR)
    device.touch(".hubi-ask")
    device.touch('[data-chip="13-14"]')
    device.hear("hubi.chips.more")
    device.reload()
    device.hear("hubi.chips.put.key")
    assert (drawn(device, "key"), device.offered()) == ({"13-14"}, [])
    device.touch('[data-chip="13-14"]')
    device.touch('[data-chip="1-2"]')
    assert "hubi.chips.more" not in device.hear("hubi.chips.done")
    device.settle()
    device.reload()
    device.settle()
    assert drawn(device, "key") == {"1-2", "13-14"}


def test_children_who_hesitate_over_the_chips_are_reminded_and_then_shown_a_place(new_device, host):
    device = new_device(host, settings=QUICK | {"placeChips": True})
    device.page.clock.install()
    device.start("hubi", **PAIR)
    device.touch(".hubi-ask")
    device.hear("hubi.chips.put.key")
    for hands in (0, 1):
        device.page.clock.fast_forward(15_000)
        assert [key.split(".")[1] for key in device.hear("hubi.chips.put.key")] == ["door_tip", "chips"]
        assert device.page.locator("[data-points-at]").count() == hands


def test_every_room_that_fits_a_tip_is_right_and_the_large_button_puts_down_the_rest(device):
    device.set(placeChips=True)
    join_after(device, TO_THE_DOOR, PAIR | {"seed": 8})
    device.touch('[data-action="village"]')
    device.shows("[data-chip]")
    assert device.axe() == []
    # He is with a black centipede, but both pieces stand with the one in room 1.
    for room, answer in [(7, "wrong.ghost"), (1, "ruled-out")]:
        device.touch(f'[data-chip="{room}"]')
        device.hear(f"hubi.chips.{answer}")
        assert drawn(device, "ghost") == set()
    device.touch(".hubi-ask")
    device.until("() => document.querySelector('[data-action]')")
    assert (drawn(device, "ghost"), device.to_move) == ({"14"}, "green")
