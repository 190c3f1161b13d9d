"""What a four-year-old's fingers do to a screen."""

from random import Random

import pytest

import boopuff
from tests.browser.device import QUICK, SIZES
from tests.browser.haunted_house import HOUSE
from tests.browser.test_table import MINUTE

#: The bricks are all taken, so the first roll ends the turn and a second `roll` is legal.
NOTHING_TO_TAKE = {
    "board": "start brick brick brick brick brick brick start wood start",
    "head_start": "yellow:5 blue:1",
}


def fingers(device):
    """A function that puts these points on the screen at once, moves them by these steps, and lifts them."""
    session = device.page.context.new_cdp_session(device.page)

    def touch(points, *slides):
        def send(kind, points):
            listed = [{"x": at.real, "y": at.imag, "id": n} for n, at in enumerate(points)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": listed})

        send("touchStart", points)
        for slide in slides:
            points = [at + by for at, by in zip(points, slide, strict=True)]
            send("touchMove", points)
        send("touchEnd", [])

    return touch


def middle(device, selector):
    box = device.page.locator(selector).first.bounding_box()
    return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.mark.both_back_ends
def test_a_double_tap_on_the_die_does_not_roll_for_the_next_child(device):
    device.start("huff", players="red yellow blue", seed=1, **NOTHING_TO_TAKE)
    # The last test's last tap may have been on the die.
    device.press("page.say_again")
    device.set(tapGuard=500)
    # The date stands still, so that the second tap is a quick one on any machine.
    device.page.evaluate("() => { const now = Date.now(); window.clock = Date.now; Date.now = () => now; }")
    die = middle(device, '[data-action="roll"]')
    device.page.touchscreen.tap(die.real, die.imag)
    device.until("() => document.querySelector('.table').dataset.toMove === 'yellow'")
    device.page.touchscreen.tap(die.real, die.imag)
    device.page.evaluate("() => { Date.now = clock; }")
    device.settle(0)
    assert (device.update()["version"], device.offered()) == (1, ["roll"])


def test_taps_are_ignored_until_the_next_player_is_shown(device):
    device.page.emulate_media(reduced_motion="no-preference")
    device.start("hubi", house=HOUSE, seed=2)
    keen = """() => new Promise((shown) => {
        const table = document.querySelector(".table"), ask = document.querySelector(".hubi-ask");
        let taps = 0;
        const timer = setInterval(() => {
            if (table.dataset.toMove === "green") return shown(taps, clearInterval(timer));
            ask.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
            taps++;
        }, 10);
    })"""
    assert device.page.evaluate(keen) > 5
    device.settle(0)
    assert device.update()["version"] == 1


def test_a_tap_counts_though_it_slips_and_a_palm_lies_beside_it(device):
    device.start("huff", seed=7)
    fingers(device)(
        [middle(device, "#caption"), middle(device, '[data-action="roll"]')], [0, 12 + 9j], [0, 12]
    )
    device.settle(0)
    assert device.update()["version"] == 1


def test_pinching_and_pulling_down_do_no_harm(device):
    device.start("hubi")
    touch, centre = fingers(device), middle(device, "#board")
    touch([centre - 20, centre + 20], *[[-25, 25]] * 6)
    touch([centre - 200j], *[[50j]] * 8)
    place = "[visualViewport.scale, scrollY, getComputedStyle(document.documentElement).overscrollBehaviorY]"
    assert (device.page.evaluate(place), device.update()["version"]) == ([1, 0, "none"], 0)


def test_a_stray_tap_neither_abandons_a_game_nor_opens_the_settings(new_device, host):
    device = new_device(host)
    table = device.start("huff")
    device.press("page.home")
    device.hear("page.leave")
    device.press("page.stay")
    device.hear("huff.turn.red")
    device.press("page.grown_ups")
    assert (device.layout_faults(), device.axe()) == ([], [])
    device.press("page.close")
    assert (device.page.locator("dialog").count(), device.table) == (0, table)


@pytest.mark.parametrize("kind", ["hubi", "huff", "compass"])
def test_mashing_the_screen_with_several_fingers_breaks_nothing(device, kind):
    device.resize(size := SIZES[0])
    device.page.emulate_media(reduced_motion="no-preference")
    table, touch, rng = device.start(kind, seed=3), fingers(device), Random(kind)

    def somewhere():
        return complex(rng.uniform(0, size[0]), rng.uniform(0, size[1]))

    # Leaving and the grown-ups' dialog take a second, aimed tap, which enough random ones would find.
    shut = "document.querySelector('dialog[open]')?.close()"
    aim = """(share) => {
        const all = document.querySelectorAll("[data-action], [data-tool='switch 1']");
        const box = all[Math.floor(share * all.length)]?.getBoundingClientRect();
        return box && [box.x + box.width / 2, box.y + box.height / 2];
    }"""
    for _ in range(50):
        points = [somewhere() for _ in range(rng.randint(1, 4))]
        if target := device.page.evaluate(aim, rng.random()):
            points[0] = complex(*target)
        touch(points, *([(somewhere() - at) / 20 for at in points] for _ in range(rng.randint(0, 1))))
        device.page.evaluate(shut)

    device.set(muted=True)
    device.page.emulate_media(reduced_motion="reduce")
    device.settle(0)
    assert (device.table, device.layout_faults()) == (table, [])
    if kind != "compass":
        update = device.update()
        assert (device.version, {*device.offered()}) == (update["version"], {*update["legal_actions"]})
        assert update["view"] != boopuff.new_game(kind).view()
        device.tap(device.offered()[0])


def test_the_screen_stays_awake_in_play_only_even_where_that_needs_a_tap(new_device, host):
    as_in_webkit = """
        window.locks = 0;
        navigator.wakeLock.request = async () => {
            window.allowed ||= window.event?.type === "pointerup";
            if (!allowed) throw new DOMException("Permission was denied", "NotAllowedError");
            return (locks++, window.lock = { release: async () => locks-- });
        };"""
    device = new_device(host, script=as_in_webkit + MINUTE)
    device.start("huff", seed=7)
    assert device.page.evaluate("locks") == 0
    device.tap("roll")
    assert device.page.evaluate("locks") == 1
    device.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert device.page.evaluate("locks") == 1
    device.page.evaluate("lock.released = true; locks--; allowed = false")  # the screen was locked
    device.touch("#caption")
    assert device.page.evaluate("locks") == 1
    device.home()
    assert device.page.evaluate("locks") == 0

    device.start("hubi", midnight=1)
    for locks in (1, 0):
        device.page.evaluate("minuteIsUp()")
        assert device.page.evaluate("locks") == locks, "it may sleep only after the end"
        if locks:
            device.tap("help")


def test_a_grown_up_is_told_once_where_the_screen_cannot_be_kept_awake(new_device, host):
    old_iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
    installed = "navigator.standalone = true;"
    for agent, script, told in [
        (old_iphone, installed, [1, 0]),
        (old_iphone.replace("18_3", "18_4"), installed, [0]),
        (old_iphone, "delete Navigator.prototype.wakeLock;", [1]),
    ]:
        device = new_device(host, settings=QUICK | {"toldOfSleep": False}, user_agent=agent, script=script)
        device.start("wolf")
        for visit, count in enumerate(told):
            if visit:
                device.reload()
                device.settle()
            assert device.page.locator('[data-notice="screen_sleeps"]').count() == count, agent
