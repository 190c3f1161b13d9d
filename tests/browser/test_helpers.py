"""Computer players, hints that come by themselves, and taking back."""

import pytest

from boopuff.games import GAMES
from tests.browser.haunted_house import HOUSE, assert_house_shows, rooms_seen

#: Seeds whose games end soon.
SHORT_WITH_A_BUDDY = {"hubi": 13, "huff": 4}
SHORT_FOR_BOTS = {"hubi": 0, "huff": 1}
_MY_TURN = """() => {
    const table = document.querySelector(".table:not([data-busy])");
    return table?.hasAttribute("data-over") || table?.querySelector("[data-action]");
}"""


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.both_back_ends
def test_just_me_seats_a_buddy_who_tells_its_plans_and_plays_to_the_end(device, game):
    for key in (game, "just_me", f"piece.{game}.blue", "play"):
        device.press(f"page.{key}")
    device.settle()
    bots = {piece: {"bot": seat["bot"]} for piece, seat in device.update()["seats"].items()}
    assert [*bots.values()] == [{"bot": None}, {"bot": "buddy"}]
    device.start(game, bots, players=[*bots], quick=True, seed=SHORT_WITH_A_BUDDY[game])
    while not device.over:
        assert device.to_move == "blue"
        device.tap(device.ask("hint")["action"])
        device.until(_MY_TURN)
    assert [line for line in device.heard() if line.startswith(f"{game}.plan.")]


@pytest.mark.parametrize("game", GAMES)
def test_any_seat_can_be_a_bot(device, game):
    seats = {"red": {"bot": "expert"}, "yellow": {"bot": "child"}, "blue": {"bot": "random"}}
    device.start(game, seats, wait=False, players=[*seats], quick=True, seed=SHORT_FOR_BOTS[game])
    device.shows(".table[data-over]")
    assert device.update()["view"]["winners"]


@pytest.mark.parametrize("hints", [True, False])
def test_a_little_child_gets_a_hint_after_three_turns_that_led_nowhere(device, hints):
    device.set(hints=hints)
    device.start("hubi", {"red": {"little": True}}, house=HOUSE, seed=2)
    for _ in range(8):
        assert not [line for line in device.heard() if line.startswith("hubi.hint.")]
        device.tap("help")
    assert device.update()["hint_due"]
    if hints:
        device.hear("hubi.hint.")
    assert device.page.locator("[data-points-at]").count() == device.button("page.hint").count() == hints


@pytest.mark.both_back_ends
def test_the_host_takes_back_a_mis_tap_but_never_a_peek(device):
    device.start("hubi", house=HOUSE, seed=2)
    for action in ("village", "mountains"):
        device.tap(action)
    device.grown_ups()
    assert device.button("table.take_back").is_disabled()
    device.press("page.close")
    before = device.update()["view"]
    device.tap("forest")
    device.grown_ups()
    device.press("table.take_back")
    device.settle(3)
    assert_house_shows(device, before)
    assert (device.to_move, rooms_seen(device)["red"]) == ("red", 2)
