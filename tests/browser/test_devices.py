"""One table on a television and two phones, at a plain-HTTP address."""

import pytest

import boopuff
from tests.browser.chromium import HOME
from tests.browser.device import QUICK, SIZES
from tests.browser.hosts import Server
from tests.browser.test_compass import begin as begin_compass
from tests.browser.test_compass import sent
from tests.ports import free_port

OFFLINE = '[data-notice="offline"]'


@pytest.fixture
def home(tmp_path):
    port = free_port()
    with Server(tmp_path, "--public-url", f"http://{HOME}:{port}", port=port) as server:
        yield server


@pytest.fixture
def television(new_device, home):
    device = new_device(home, url=f"http://{HOME}:{home.port}/")
    assert device.page.evaluate("[isSecureContext, 'wakeLock' in navigator]") == [False, False]
    return device


def invitation(television):
    television.grown_ups()
    television.shows(".invitation :is(img, svg)")
    link = television.button("invite.link").input_value()
    television.press("page.close")
    return link


def join(new_device, home, link, game, *pieces, **how):
    phone = new_device(home, url=link, size=SIZES[0], settings=QUICK | {"muted": None}, **how)
    for piece in pieces:
        phone.page.locator(f'dialog [data-key="page.piece.{game}.{piece}"]').tap()
        phone.shows(f'dialog [data-piece="{piece}"][aria-pressed="true"]')
    phone.press("join.done")
    return phone


@pytest.mark.parametrize(("name", "seed"), [("hubi", 16), ("huff", 50)])
def test_three_devices_play_to_the_end_though_one_goes_offline_and_the_server_restarts(
    new_device, home, television, name, seed
):
    options = {"seed": seed, "quick": True, "players": ["red", "yellow", "blue"]}
    television.start(name, **options)
    link, game = invitation(television), boopuff.new_game(name, **options)
    english, german = (
        join(new_device, home, link, name, "yellow"),
        join(new_device, home, link, name, "blue", locale="de"),
    )
    holders = {"red": television, "yellow": english, "blue": german}
    away = False
    for number in range(200):
        present = [device for device in holders.values() if not (away and device is german)]
        for device in present:
            device.settle(number + 1)
            assert bool(device.offered()) == (device is holders.get(game.to_move))
        if game.over:
            break
        if number == 0:
            german.expect_network_errors()
            german.context.set_offline(away := True)
            german.shows(f"{OFFLINE} svg")
            german.heard()
        if away and game.to_move == "blue":
            german.context.set_offline(away := False)
            german.settle(number + 1)
            assert german.hear("table.recap")[0] == "table.recap", "nothing old is said"
            assert german.page.locator(OFFLINE).count() == 0
        if number == 8:
            home.stop()
            television.shows(f"{OFFLINE} svg")
            home.start()
        action = television.ask("hint")["action"]
        if action.startswith("blow"):
            holders[game.to_move].press(action.replace("blow", "aim"))
        holders[game.to_move].tap(action, shifting=True)
        game.play(action)
    assert number > 8
    assert [device.update()["view"] for device in holders.values()] == [game.view()] * 3
    assert german.page.locator("html").get_attribute("lang") == "de"


def test_a_phone_holds_two_pieces_or_watches_and_the_host_frees_a_seat_or_seats_a_bot(
    new_device, home, television
):
    television.start("huff", seed=7, players="red yellow blue")
    link = invitation(television)
    phone, watcher = (
        join(new_device, home, link, "huff", "red", "yellow"),
        new_device(home, url=link, size=SIZES[0]),
    )
    watcher.shows('dialog [data-piece="red"]:disabled')
    assert (watcher.layout_faults(), watcher.axe()) == ([], [])
    name, badge = (
        watcher.page.locator(f"dialog {it}").first.bounding_box() for it in (".piece-name", ".badge")
    )
    assert badge["y"] + badge["height"] <= name["y"], "the badge leaves the name readable"
    watcher.press("join.done")
    for device in (television, phone, watcher):
        device.settle(1)
    assert [device.offered() for device in (television, phone, watcher)] == [[], ["roll"], []]
    assert phone.button("page.mute").get_attribute("aria-pressed") == "true", "only one device speaks"

    television.grown_ups()
    television.shows(".invitation")
    assert (television.layout_faults(), television.axe()) == ([], [])
    television.press("free.yellow")
    television.button("seat.red").select_option("child")
    television.press("page.close")
    television.shows('.table[data-to-move="yellow"] [data-action="roll"]')
    assert phone.offered() == []

    television.grown_ups()
    for guest in (phone, watcher):
        guest.expect_network_errors()
    television.press("table.guests.remove")
    for guest in (phone, watcher):
        guest.shows(".lost")
    television.until("(old) => document.querySelector('.invitation input').value !== old", link)


def test_a_move_made_offline_is_played_once_when_the_network_is_back(television):
    television.start("hubi", seed=2)
    television.expect_network_errors()
    television.context.set_offline(True)
    television.shows(OFFLINE)
    for size in SIZES:
        television.resize(size)
        assert television.layout_faults() == [], size
    for _ in range(2):
        television.touch(".hubi-ask")
    television.hear("table.move_waits")
    television.context.set_offline(False)
    television.settle(0)
    assert (television.update()["version"], television.to_move) == (1, "green")

    # The compass takes presses at any time, but of these only one may wait.
    begin_compass(television)
    television.context.set_offline(True)
    television.shows(OFFLINE)
    for _ in range(4):
        television.touch('[data-action="press mountains"]')
    assert television.hear("table.still_offline")[0] == "table.move_waits"
    assert sent(television, lambda: television.context.set_offline(False))["turn"] == 2


def test_nobody_is_left_waiting_for_a_device_without_a_word(new_device, home, television):
    television.start("huff", seed=7)
    link = invitation(television)
    phone = join(new_device, home, link, "huff", "red")
    assert "page.piece.huff.red" in television.hear("table.seat.taken")

    phone.home()
    television.hear("table.seat.away")
    assert "Cap Pig" in television.page.locator('[data-notice="away"]').inner_text()
    television.resize(SIZES[0])
    assert (television.layout_faults(), television.axe()) == ([], [])
    television.press("table.play_here")
    television.shows('[data-action="roll"]')
    assert television.page.locator('[data-notice="away"]').count() == 0

    phone.page.go_back()
    phone.page.locator('dialog [data-piece="yellow"]').tap()
    phone.press("join.done")
    television.grown_ups()
    television.press("free.yellow")
    phone.hear("table.seat.freed")
    phone.shows('.bar [data-key="table.choose_pieces"]')

    television.press("invite.renew")
    television.until("(old) => document.querySelector('.invitation input').value !== old", link)
    phone.expect_network_errors()
    television.page.locator('[data-key^="remove."]').tap()
    phone.shows(".lost")
