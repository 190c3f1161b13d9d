"""Huff and Puff in a browser. The library plays the same seed alongside, and says what must be on show."""

import re

import pytest

import boopuff
from tests.browser.device import SIZES
from tests.browser.meadow import Meadow
from tests.browser.test_devices import home as home
from tests.browser.test_devices import invitation, join
from tests.browser.test_devices import television as television

THREE = ["red", "yellow", "blue"]
SHORT_WAY = "start" + " wood" * 6 + " start brick start"
#: Keeps what the blow's scene showed when each line began.
WATCH = """() => {
    window.seen = {};
    const all = (selector) => [...document.querySelectorAll(`[data-scene="blow"] ${selector}`)];
    document.addEventListener("boopuff:said", ({ detail }) => {
        window.seen[detail.key] = {
            wolf: all("[data-look]")[0]?.dataset.look,
            fallen: all("[data-fallen]").map((it) => it.dataset.fallen),
            houses: all('[data-figure^="house"]').length,
        };
    });
}"""
#: Time all but stops after a line, however late the test hears of it.
SLOW_FROM = """async (key) => {
    const { remember } = await loadInternals();
    document.addEventListener("boopuff:said", function slow({ detail }) {
        if (detail.key !== key) return;
        document.removeEventListener("boopuff:said", slow);
        queueMicrotask(() => remember({ pace: 30 }));
    });
}"""
#: Each sprite's picture and place, and whether an animation still holds it elsewhere.
DRAWING = """async () => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    return [...document.querySelectorAll("#board .sprite")].flatMap((it) => [
        it.dataset.sprite, it.style.cssText, getComputedStyle(it).transform,
        it.firstElementChild.innerHTML.replace(/<!--.*?-->/g, ""),
    ]);
}"""


def begin(device, **options):
    device.start("huff", **options)
    return boopuff.new_game("huff", **options)


def greedy(actions):
    return next((action for action in actions if action.startswith("steal")), actions[0])


def tap(device, game, action):
    legal = game.legal_actions()
    if action.startswith("blow"):
        device.press(action.replace("blow", "aim"))
        legal = [action]
    assert sorted(device.offered()) == sorted(legal)
    device.tap(action)
    return game.play(action)


def assert_party(device, game):
    party = Meadow(device, ".overlay")
    assert device.over
    assert device.offered() == []
    for pig, state in game.view()["pigs"].items():
        assert party.elements_in(f"house-{pig}") == sorted(state["house"])
        assert party.one(f"huff-{pig}").y > party.one(f"house-{pig}").y
    assert party.one("wolf-content")
    assert len(party.all("icon-trophy")) == len(game.winners)


def play_until(device, game, wanted):
    """Makes the first legal move until one is on offer that begins so, and returns that."""
    while not (found := [action for action in game.legal_actions() if action.startswith(wanted)]):
        tap(device, game, game.legal_actions()[0])
    return found[0]


def play_to_the_last_move(device):
    """A game of one roll and one element."""
    game = begin(device, seed=1, head_start={"red": 5}, board=SHORT_WAY)
    tap(device, game, "roll")
    return game


@pytest.mark.both_back_ends
def test_a_game_by_taps_goes_on_after_a_reload_and_a_restart(device):
    game, events = begin(device, seed=931), []
    while not game.over:
        if device.version == 9:
            device.reload()
            device.settle()
        if device.version == 18:
            device.host.restart()
        Meadow(device).assert_shows(game.view())
        events += tap(device, game, game.legal_actions()[0])
    assert {"took", "removed", "blew"} <= {event.type for event in events}
    assert_party(device, game)

    version = device.version
    device.press("page.play_again")
    device.settle(version)
    Meadow(device).assert_shows(boopuff.new_game("huff").view())


def test_a_game_by_keyboard_alone(device):
    game = begin(device, seed=58, quick=True)
    focused = "document.activeElement.dataset.action"
    while not game.over:
        action = game.legal_actions()[0]
        for _ in range(20):
            if device.page.evaluate(focused) == action:
                break
            device.page.keyboard.press("Tab")
        assert device.page.evaluate(focused) == action
        device.key("Enter")
        game.play(action)
    assert_party(device, game)


def test_fixed_keys_roll_choose_and_pass(device):
    game = begin(device, seed=393, players=THREE)
    for key in "r2r0":
        game.play({"r": "roll", "0": "pass"}.get(key) or game.legal_actions()[int(key) - 1])
        device.key(key)
        Meadow(device).assert_shows(game.view())
    assert game.view()["pigs"]["red"]["house"] == ["wood wall"]
    for key, line in {"n": "huff.needs.blue", "p": "huff.pile", "c": "huff.do.roll"}.items():
        device.page.keyboard.press(key)
        assert line in device.hear(line)


def test_a_game_by_ear_knowing_only_what_was_spoken(device):
    device.set(listening=True)
    device.start("huff", seed=58, quick=True)

    def ask(key, words):
        device.heard()
        device.page.keyboard.press(key)
        device.until("(words) => window.said.some(({ text }) => new RegExp(words).test(text))", words)
        return " ".join(device.heard("text"))

    told, deeds = "", set()
    while "wins" not in told:
        choice = ask("ArrowRight", "^(Roll|Take|Pull|Blow)")
        if "Take nothing" in choice:
            continue
        verb, *_, part = re.findall(r"\w+", choice)
        if verb == "Take" and "Take" not in deeds:
            assert part in ask("ArrowUp", part)
        deeds.add(verb)
        device.key("Space")
        told = " ".join(device.heard("text"))
    assert deeds == {"Roll", "Take", "Pull", "Blow"}
    assert device.over


def test_in_listening_mode_a_touch_tells_and_a_second_one_acts(device):
    device.set(listening=True)
    device.start("huff", seed=393)
    for action, line in {"roll": "huff.do.roll", "take wood door": "huff.do.take.wood-door"}.items():
        version = device.version
        device.touch(f'[data-action="{action}"]')
        device.hear(line)
        assert device.version == version
        device.tap(action)
    assert Meadow(device).elements_in("house-red") == ["wood door"]


def test_three_older_players_with_the_gentler_options_all_move_in(device):
    gentler = {"gentle_wolf": True, "head_start": dict.fromkeys(THREE, 2), "play_on": True}
    game, events = begin(device, seed=770, players=THREE, older_players=True, **gentler), []
    while not game.over:
        Meadow(device).assert_shows(game.view())
        events += tap(device, game, greedy(game.legal_actions()))
    assert "stole" in {event.type for event in events}
    assert len(game.winners) == 3
    assert_party(device, game)


def test_a_ring_too_long_for_the_screen_shows_the_next_move(device):
    board = (["wood", "brick", "wolf", "straw", "brick", "wood", "straw"] * 143)[:1000]
    board[11] = board[500] = board[-2] = "start"
    device.resize(SIZES[0])
    game = begin(device, seed=2, players=THREE, board=board)
    for _ in range(8):
        tap(device, game, game.legal_actions()[0])
        meadow, space = Meadow(device), game.view()["pigs"][game.to_move]["space"]
        assert meadow.track()[meadow.place_of(game.to_move) :][:5] == (board * 2)[space : space + 5]
        assert len(meadow.all("huff-")) == 3


CROWDED = {
    "houses to blow at": ({"seed": 393, "players": THREE}, "r2r1r", "blow", 1),
    "stealing": ({"seed": 233, "players": THREE, "older_players": True}, "r3r2r1r2r1r3r1r1r2r1r", "steal", 3),
    "removal": ({"seed": 226}, "r1r1r2r2r1r1", "remove", 3),
}


@pytest.mark.parametrize(("options", "keys", "verb", "count"), CROWDED.values(), ids=CROWDED)
def test_nothing_overlaps_or_is_cut_off_or_is_too_small(device, options, keys, verb, count):
    device.start("huff", **options)
    for key in keys:
        device.key(key)
    assert sum(action.startswith(verb) for action in device.offered()) == count
    for size in [(768, 1024), (667, 375), *SIZES[::-1]]:
        device.resize(size)
        assert device.layout_faults() == [], size
    assert device.axe() == []


def test_a_house_turns_the_wolf_and_only_pressing_him_blows(device):
    device.start("huff", seed=393, players=THREE, head_start={"yellow": 1})
    for key in "r2r1r":
        device.key(key)
    version = device.version
    assert device.offered() == ["blow yellow"], "he starts at the fullest house"
    device.press("aim red")
    device.hear("huff.aim.red")
    meadow = Meadow(device)
    assert meadow.one("house-red").holds(meadow.one("glow"))
    assert (device.offered(), device.version) == (["blow red"], version)
    for key, house in (("ArrowLeft", "yellow"), ("ArrowRight", "red"), ("ArrowRight", "yellow")):
        device.page.keyboard.press(key)
        assert device.offered() == [f"blow {house}"]
    device.key("Enter")
    assert "huff.rhyme.yellow" in device.heard()


def test_the_wolf_tries_the_finished_house_and_the_children_serve_him(device):
    play_to_the_last_move(device)
    device.page.evaluate(WATCH)
    device.page.evaluate(SLOW_FROM, "huff.tea.serve")
    device.page.keyboard.press("1")
    device.hear("huff.tea.serve")
    seen = device.page.evaluate("seen")
    assert seen["huff.last_try"]["houses"] == 2, "the other house stays in the picture"
    assert (seen["huff.wolf_gives_up"]["wolf"], seen["huff.wolf_gives_up"]["fallen"]) == ("wolf-puffed", [])
    assert Meadow(device, ".overlay").one("tea-cup")
    device.press("serve pot")
    device.hear("huff.tea.pot")
    assert Meadow(device, ".overlay").one("tea-cup-full")
    device.set(pace=0)
    device.press("page.skip")

    device.shows('[data-key="page.play_again"]')
    device.grown_ups()
    device.set(pace=30)
    device.press("table.introduce")
    device.hear("huff.intro.pigs")
    Meadow(device).assert_shows(boopuff.new_game("huff", board=SHORT_WAY).view())


def test_the_stones_that_a_roll_may_reach_are_lit_until_it_is_made(device):
    def lit():
        meadow = Meadow(device)
        spaces = meadow.all("space-")
        return [spaces.index(min(spaces, key=it.distance)) for it in meadow.all("stone-lit")]

    device.start("huff", seed=1, board="start wood start brick wolf start wood", die=[1, 1, 2, 2, 4, 4])
    assert lit() == [1, 3, 4], "the other pig's stone is hopped over"
    device.tap("roll")
    assert lit() == []


def test_a_poke_makes_a_sound_and_costs_no_turn(device):
    device.start("huff", seed=393)
    device.page.evaluate(
        "addEventListener('boopuff:poke', (it) => window.said.push({ key: it.target.dataset.poke }))"
    )
    device.heard()
    for toy in ("pig red", "wolf", "sheep"):
        device.touch(f'[data-sprite="{toy}"]')
    assert [key for key in device.heard() if "." not in key] == ["oink", "snore", "baa"]
    assert (device.version, device.offered()) == (0, ["roll"])


def test_robots_and_a_watching_guest_get_the_tea_which_the_pigs_serve(new_device, home, television):
    television.start("huff", seed=123, quick=True, head_start={"red": 3, "yellow": 3})
    guest = join(new_device, home, invitation(television), "huff")
    for pig in ("yellow", "red"):
        television.send(f"seat {pig} expert")
    for watcher in (television, guest):
        heard = watcher.hear("huff.tea.friends")
        assert heard.index("huff.tea.serve") < heard.index("huff.tea.thanks")
        assert Meadow(watcher, ".overlay").one("tea-cup-full")


def test_a_hint_points_at_the_choice_that_it_names(device):
    device.start("huff", seed=393)
    device.tap("roll")
    device.heard()
    device.press("page.hint")
    named = next(line for line in device.hear("huff.do.") if line.startswith("huff.do."))
    meadow = Meadow(device)
    nearest = min(meadow.all(("straw-", "wood-", "brick-"))[-3:], key=meadow.one("icon-hand").distance)
    assert named == f"huff.do.take.{nearest.look}"


def test_a_move_taken_back_returns_its_element_to_the_pile(device):
    game = begin(device, seed=393)
    tap(device, game, "roll")
    device.tap("take wood door")
    device.grown_ups()
    device.press("table.take_back")
    device.settle(2)
    Meadow(device).assert_shows(game.view())


def test_the_board_can_be_read_as_text(device):
    device.start("huff", seed=393)
    device.tap("roll")
    device.tap("take wood door")
    text = device.page.locator(".table").text_content()
    assert "The house has: wooden door. It needs: window (4 times), wall." in text
    assert "Flower Pig is on space 9 of 24: start." in text
    assert "The die can lead to: wood, brick, wolf, straw, wood, wolf." in text
