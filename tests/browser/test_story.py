"""Hubi's story: the introduction, the moments and the endings."""

from random import Random

import pytest

from boopuff.games import GAMES, new_match
from tests.browser.device import QUICK, SIZES
from tests.browser.haunted_house import (
    HOUSE,
    KEYS,
    drawn,
    experts_play,
    invitation_to,
    join_after,
    rooms_seen,
)

#: Notes each page of the story by its place, with its symbols: at pace 0 it is gone before a test looks.
_WATCH = """() => {
    window.pages = {};
    window.watcher = new MutationObserver(() => {
        for (const page of document.querySelectorAll(".story-page")) {
            const symbols = [...page.querySelectorAll("use")].map((it) => it.getAttribute("href").slice(1));
            const place = page.dataset.place.replace("place-", "");
            window.pages[place] = [...new Set([...(window.pages[place] ?? []), ...symbols])];
        }
    });
    window.watcher.observe(document.body, { childList: true, subtree: true });
}"""
#: So slow that nothing goes on by itself while a test is tapping.
PATIENT = 1000


def pages_seen(device):
    return device.page.evaluate("window.pages")


def symbols_on(device, place):
    uses = device.page.locator(f'[data-place="place-{place}"] use')
    return uses.evaluate_all("(all) => all.map((it) => it.getAttribute('href').slice(1))")


def wait_for_the_end(device):
    device.shows('.table[data-phase="over"]')


def one_move_from_the_catch(device):
    """Opens a game that the returned action wins."""
    options = {"house": HOUSE, "seed": 3, "patience": 1}
    *before, last = [action for action, _ in experts_play(new_match("hubi", options))]
    join_after(device, before, options)
    return last


def test_in_the_introduction_the_children_open_a_door_and_hold_hubi(device):
    device.set(learnt=[])
    device.page.evaluate(_WATCH)
    device.start("hubi", wait=False, house=HOUSE)
    for line, action, red, green in [
        ("sea", "sea", 8, 3),
        ("forest", "forest", 4, 3),
        ("ask", "help", 5, 3),
        ("try", "forest", 5, 3),
        ("friend", "mountains", 5, 3),
        ("village", "village", 5, 7),
        ("push", "forest", 5, 6),
        ("seek", "mountains", 6, 6),
        ("hold", "mountains", 10, 6),
    ]:
        device.hear(f"hubi.story.intro.{line}")
        assert rooms_seen(device) == {"red": red, "green": green}
        if line == "push":
            device.page.keyboard.press(KEYS[action])
        else:
            device.touch(f'[data-practice="{action}"]')
    device.settle()
    assert [*pages_seen(device)] == ["garden", "hall", "attic", "parlour", "hug"]
    assert (device.version, rooms_seen(device), drawn(device, "wall")) == (0, {"red": 3, "green": 0}, set())
    assert set(device.offered()) == {"mountains", "village", "help"}


def test_the_introduction_can_be_skipped(device):
    device.set(learnt=[])
    device.start("hubi", wait=False, house=HOUSE)
    device.hear("hubi.story.intro.sea")
    device.press("page.skip")
    device.settle()
    assert not [line for line in device.heard() if line.startswith("hubi.story.intro")]
    assert rooms_seen(device) == {"red": 3, "green": 0}


@pytest.mark.both_back_ends
def test_robots_get_the_whole_story_with_one_treat_and_one_costume(device):
    device.page.evaluate(_WATCH)
    device.set(placeChips=True)  # there is no child to wait for
    device.start(
        "hubi", {"red": {"bot": "expert"}, "green": {"bot": "expert"}}, house=HOUSE, seed=3, patience=1
    )
    wait_for_the_end(device)
    update, pages, heard = device.update(), pages_seen(device), device.heard()
    treat, costume = update["decoration"]["treat"], update["decoration"]["costume"]
    assert [*pages] == ["garden", "hall", "attic", "parlour", "hug"]
    assert all(f"treat-{treat}" in pages[name] for name in ("garden", "attic"))
    assert all(f"costume-{costume}" in pages[name] for name in ("attic", "parlour", "hug", "garden"))
    assert {f"hubi.story.{line}" for line in (f"opening.{treat}", f"woke.{costume}", f"taste.{treat}")} <= {
        *heard
    }
    picnic = symbols_on(device, "garden")
    assert "ghost-glad" in picnic
    device.reload()
    wait_for_the_end(device)
    assert symbols_on(device, "garden") == picnic
    assert device.update()["decoration"] == update["decoration"]


def test_the_trail_is_one_tap_from_the_picnic_and_a_long_chase_keeps_only_its_last_arrows(device):
    options = {"house": HOUSE, "seed": 3, "patience": 1, "midnight": 120}
    match, actions, rng = new_match("hubi", options), ["village", "forest", "village"], Random(1)
    for action in actions:
        match.play(action)
    while not match.over:
        actions.append(match.ask(GAMES["hubi"].bots["random"](), rng))
        match.play(actions[-1])
    join_after(device, actions, options)
    wait_for_the_end(device)
    trail = device.update()["reveal"]["trail"]
    assert len(trail) > 10
    device.press("hubi.story.to_trail")
    device.hear("hubi.story.trail")
    device.shows('[data-place="place-lawn"] [href="#doll-arms-up"]')
    assert device.page.locator("[data-trail]").count() == 5
    assert symbols_on(device, "lawn").count("chip-ghost") == len({*trail}) - 1
    device.press("hubi.story.to_feast")
    assert symbols_on(device, "lawn") == []


def test_in_five_games_hubi_is_caught_and_asks_to_share_in_other_words_each_time(device):
    for line in ("hubi.caught", "hubi.story.picnic"):
        device.page.evaluate("async (lines) => (await loadInternals()).say(lines)", [line] * 5)
        assert len({*device.heard("text")}) == 5


def test_a_tap_ends_a_moment_and_the_children_feed_hubi(device):
    catch = one_move_from_the_catch(device)
    device.set(pace=PATIENT)
    device.page.keyboard.press(KEYS[catch])
    device.shows('.moment [data-place="place-hug"]')
    device.page.touchscreen.tap(600, 400)
    device.shows('[data-key="picnic.plate.0"]')
    assert device.axe() == []
    for size in SIZES:
        device.resize(size)
        assert device.layout_faults() == []
    bites = device.page.locator('.overlay use[href^="#bite-"]')
    device.press("picnic.plate.2")
    assert bites.count() == 3
    device.page.keyboard.press("Enter")
    assert bites.count() == 2
    device.press("page.skip")
    wait_for_the_end(device)
    assert "ghost-glad" in symbols_on(device, "garden")


def test_with_no_sound_and_no_motion_a_moment_shows_its_own_words_until_they_are_read(device):
    device.start("hubi", house=HOUSE, seed=2)
    for action in ("village", "forest"):
        device.tap(action)
    device.set(pace=4)
    device.touch('[data-action="village"]')
    for page, line in (("hall", "hubi.opened"), ("attic", "hubi.story.woke")):
        device.shows(f'.moment [data-place="place-{page}"]')
        assert device.page.locator(".caption-text").get_attribute("data-said").startswith(line)
        device.page.keyboard.press("Space")


def test_in_listening_mode_a_touch_anywhere_feeds_hubi_and_a_screen_reader_is_told_all(device):
    catch = one_move_from_the_catch(device)
    device.set(listening=True, pace=PATIENT, learnt=[*QUICK["learnt"], "hubi.intro.keys"])
    device.page.keyboard.press(KEYS[catch])
    device.shows('.moment [data-place="place-hug"]')
    device.page.keyboard.press("Space")
    device.shows('[data-key="picnic.plate.0"]')
    assert [text.strip() for text in device.announced()[-2:]] == device.heard("text")[-2:]
    assert device.page.evaluate("document.activeElement.ariaLabel") == "Give Hubi a bite"
    device.page.touchscreen.tap(600, 160)
    device.until("""() => document.querySelectorAll('.overlay use[href^="#bite-"]').length === 3""")
    device.button("page.skip").press("Enter")
    wait_for_the_end(device)
    words = device.page.locator("#board-text").text_content()
    assert all(part in words for part in ("Tonight's treat: ", "Hubi's costume: ", "Hubi hid in "))


def test_the_third_win_offers_the_next_level_and_the_record_is_for_grown_ups(device):
    def offers_after_a_win():
        device.key(KEYS[one_move_from_the_catch(device)])
        wait_for_the_end(device)
        return [button.get_attribute("data-key") for button in device.page.locator(".offers button").all()]

    device.set(winsBelow={"hubi.2": 1})
    assert offers_after_a_win() == ["page.play_again"]
    assert offers_after_a_win() == ["page.play_again", "table.next_level"]
    assert device.button("table.download").count() == 0
    device.grown_ups()
    device.shows('dialog [data-key="table.download"]')
    device.press("page.close")
    version = device.version
    device.press("table.next_level")
    device.settle(version)
    assert device.update()["view"]["options"]["level"] == 2


def test_a_guest_who_only_watches_gets_the_same_story_and_bedtime(device, new_device, server):
    table = device.start("hubi", house=HOUSE, midnight=1)
    guest = new_device(server, url=invitation_to(device, table))
    guest.page.evaluate(_WATCH)
    guest.press("join.done")
    guest.hear("hubi.story.opening")
    device.send("last game on")
    device.settle(0)
    device.key("h")
    wait_for_the_end(guest)
    pages = pages_seen(guest)
    assert [*pages] == ["garden", "bedroom"]
    guest.shows('.caption-text[data-said="bedtime.dark"]')
    assert f"treat-{device.update()['decoration']['treat']}" in pages["garden"]
    assert guest.page.locator(".offers button").count() == 0


def test_at_midnight_behind_a_shut_door_hubi_is_shown_asleep_and_the_treat_comes_back(device):
    device.start("hubi", house=HOUSE, midnight=1)
    device.key("h")
    wait_for_the_end(device)
    garden = symbols_on(device, "garden")
    assert [symbol for symbol in garden if symbol.startswith("ghost")] == ["ghost-asleep"]
    assert f"treat-{device.update()['decoration']['treat']}" in garden
    assert device.heard()[-2:] == ["hubi.story.slept", "hubi.story.owl"]

    device.grown_ups()
    device.press("table.introduce")
    device.hear("hubi.story.intro.sea")
    assert not device.page.locator('.overlay [data-place="place-garden"]').is_visible()
    device.press("page.skip")
    device.shows('.overlay [data-place="place-garden"]')
