"""Computer players, hints that come by themselves, and taking back."""

from itertools import pairwise

import pytest

from boopuff.games import GAMES
from tests.browser.haunted_house import HOUSE, assert_house_shows, rooms_seen

_MY_TURN = """() => {
    const table = document.querySelector(".table:not([data-busy])");
    return table?.hasAttribute("data-over") || table?.querySelector("[data-action]");
}"""
#: Notes each of a table's phases with the time at which it begins.
_NOTE_PHASES = """() => {
    window.phases = [];
    const note = ([{ target }]) => phases.push([target.dataset.phase, performance.now()]);
    new MutationObserver(note).observe(document.body, { subtree: true, attributeFilter: ["data-phase"] });
}"""


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.both_back_ends
def test_just_me_seats_a_buddy_who_tells_its_plans_and_plays_to_the_end(device, game):
    for key in (game, "just_me", f"piece.{game}.blue", "play"):
        device.press(f"page.{key}")
    device.settle()
    bots = {piece: {"bot": seat["bot"]} for piece, seat in device.update()["seats"].items()}
    assert [*bots.values()] == [{"bot": None}, {"bot": "buddy"}]
    device.start(game, bots, players=[*bots], quick=True, seed=4)
    while not device.over:
        assert device.to_move == "blue"
        device.tap(device.ask("hint")["action"])
        device.until(_MY_TURN)
    assert [line for line in device.heard() if line.startswith(f"{game}.plan.")]


@pytest.mark.parametrize("game", GAMES)
def test_any_seat_can_be_a_bot(device, game):
    seats = {"red": {"bot": "expert"}, "yellow": {"bot": "child"}, "blue": {"bot": "random"}}
    device.start(game, seats, wait=False, players=[*seats], quick=True, seed=1)
    device.shows(".table[data-over]")
    assert device.update()["view"]["winners"]


def test_a_bot_waits_so_that_a_child_can_follow(device):
    device.set(pace=1)
    device.page.evaluate(_NOTE_PHASES)
    device.start("huff", {"red": {"bot": "child"}}, wait=False, seed=7)
    device.until("() => phases.some(([phase], at) => phase === 'waiting' && phases[at + 1])")
    phases = device.page.evaluate("phases")
    waited = next(then[1] - first[1] for first, then in pairwise(phases) if first[0] == "waiting")
    assert waited > 790, "a slow machine only makes this longer"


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
