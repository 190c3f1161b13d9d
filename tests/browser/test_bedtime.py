"""After the last game everyone stays asleep, on every screen of every device at the table."""

from datetime import datetime

from tests.browser.haunted_house import HOUSE, invitation_to

DARK = ".sprite.nightfall"


def assert_asleep(device):
    device.shows(DARK)
    device.shows('.table[data-phase="over"]')
    device.shows('.caption-text[data-said="bedtime.dark"]')
    assert device.page.locator('.offers, [data-key="page.home"]').count() == 0


def test_children_tuck_everyone_in_and_no_address_begins_another_game(device):
    experts = {"red": {"bot": "expert"}, "yellow": {"bot": "expert"}}
    device.start("huff", experts, quick=True, seed=1, wait=False)
    device.shows('.table[data-phase="over"]')
    # So slow that nothing goes on by itself while the test is tapping.
    device.set(pace=1000)
    device.grown_ups()
    device.press("bedtime.switch")
    device.shows('[data-key="bedtime.bed.0"]')
    asleep = device.page.locator('[data-place="place-bedroom"] use[href$="-asleep"]')
    assert asleep.count() == 0
    for bed in (2, 0, 1):
        device.press(f"bedtime.bed.{bed}")
    device.shows('[data-key="bedtime.lantern"]')
    assert (asleep.count(), device.heard()[-1]) == (3, "bedtime.lantern"), "it keeps up with a quick child"
    device.press("bedtime.lantern")
    assert device.hear("bedtime.dark") == ["bedtime.dark"]
    device.set(pace=0)
    device.press("page.skip")
    assert_asleep(device)

    for address in ("#/", "#/setup/hubi"):
        device.visit(address)
        assert_asleep(device)
    device.reload()
    assert_asleep(device)

    device.grown_ups()
    device.press("bedtime.switch")
    device.shows('[data-key="page.play_again"]')
    device.home()


def test_a_guest_sleeps_too_until_the_morning(new_device, server):
    host = new_device(server)
    table = host.start("hubi", house=HOUSE, midnight=1)
    guest = new_device(server, url=invitation_to(host, table))
    guest.press("join.done")
    # The connection may drop at the end of a game, so the bedroom has come with the board.
    guest.settle()
    guest.page.route("**/assets/**", lambda route: route.abort())
    host.send("last game on")
    host.settle(0)
    host.key("h")
    assert_asleep(guest)
    guest.page.unroute_all()
    guest.goto(server.url)
    assert_asleep(guest)

    until = guest.page.evaluate("loadInternals().then(({ settings }) => settings.bedtime.until)")
    assert datetime.fromtimestamp(until / 1000).hour == 6
    guest.page.clock.set_fixed_time(until / 1000)
    guest.home()
