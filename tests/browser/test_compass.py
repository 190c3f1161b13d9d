"""The compass, on a phone beside the real board."""

import os

import pytest

from boopuff.games.hubi.compass.machine import SLEEP_AFTER, Compass
from tests.browser.device import SIZES
from tests.browser.haunted_house import KEYS, drawn, experts_play, slots, tab_to
from tests.browser.hosts import Server

SEED = 11
REGISTRATION = ["red", "green", "help", "red"]


def game():
    """The presses that win the first game of a compass with this seed, and their views."""
    compass = Compass(SEED, {})
    compass.slide(1, 0)
    for button in ["help", *REGISTRATION]:
        compass.press(button, 0)
    return list(experts_play(compass.match))


def reaches(device, stage):
    device.until("(it) => document.querySelector(`.compass[data-stage=${it}]`)", stage)


def sent(device, press):
    """Presses, and waits until the compass has answered and fallen silent."""
    version = device.version
    press()
    device.settle(version)
    while (update := device.update())["view"]["compass"]["speaking"]:
        device.settle(update["version"])
    device.settle(update["version"] - 1)
    return update["view"]


def tap(device, button):
    selector = ".compass-help" if button == "help" else f'[data-action="press {button}"]'
    return sent(device, lambda: device.touch(selector))


def key(device, name):
    return sent(device, lambda: device.page.keyboard.press(name))


def tool(device, name):
    device.touch(f'[data-tool="{name}"]')


_SET_UP = """async ([seed, actions]) => {
    const backend = await (await loadInternals()).loadBackend();
    const id = await backend.create({ game: "compass", options: { seed } });
    let table, last;
    await new Promise((seated) => {
        table = backend.connect(id, { update: (update) => seated((last = update)), status() {} });
    });
    for (const action of actions) await table.send(action, last.version);
    table.close();
    return id;
}"""


def begin(device):
    """Opens a compass at which red is about to make the first move."""
    actions = ["switch 1", *(f"press {button}" for button in ["help", *REGISTRATION]), "speech ended"]
    table = device.page.evaluate(_SET_UP, [SEED, actions])
    device.visit(f"#/table/{table}")
    device.hear("table.recap")
    device.settle()


def lamps(device):
    found = "[...document.querySelectorAll('[data-lamp]')].map((it) => [it.dataset.piece, it.dataset.lamp])"
    return {piece: lamp for piece, lamp in device.page.evaluate(found) if lamp != "off"}


def pictured(device):
    uses = "[...document.querySelectorAll('.compass-window use')]"
    return device.page.evaluate(f"{uses}.map((it) => it.getAttribute('href').slice(1))")


def owl_saying(device, line):
    """The face with which an owl's line would be captioned now."""
    face = "async (line) => (await loadInternals()).portraitOf(line, { voice: 'owl' })"
    return device.page.evaluate(face, line)


def chores(device):
    """The slots that the sketch marks, with what to do there."""
    marks = "[...document.querySelectorAll('.compass-window [data-work]')]"
    return dict(device.page.evaluate(f"{marks}.map((it) => [it.dataset.slot, it.dataset.work])"))


def chips_sketched(device):
    """Once found, Hubi himself stands for his chip."""
    shown = pictured(device)[: -device.page.locator(".compass-cards use").count()]
    return {"key": shown.count("chip-key"), "ghost": shown.count("chip-ghost") + shown.count("ghost")}


@pytest.mark.both_back_ends
def test_to_the_end_by_taps_with_a_reload(device):
    device.resize(SIZES[0])
    device.start("compass", seed=SEED)
    assert device.hear("compass.setup.switch") == ["compass.setup.lay", "compass.setup.switch"]
    assert {"sea", "forest", "mountains", "village"} <= set(pictured(device))
    sent(device, lambda: tool(device, "switch 1"))
    for button in REGISTRATION:
        tap(device, button)
    for number, (action, view) in enumerate(game()):
        tap(device, action)
        if number == 4:
            device.reload()
            device.settle()
        assert lamps(device) == ({view["to_move"]: "blinking"} if view["to_move"] else {})
        if view["to_move"]:
            assert chips_sketched(device) == {side: len(places) for side, places in view["chips"].items()}
    assert "ghost-caught" in pictured(device)
    tool(device, "house")
    assert len(drawn(device, "wall")) == 24
    tool(device, "close")
    assert tap(device, "help")["compass"]["stage"] == "registration"


def test_by_keyboard(device):
    device.start("compass", seed=SEED)
    tab_to(device, '[data-tool="switch 1"]')
    key(device, "Enter")
    for name in "rghr":
        key(device, name)
    for action, expected in game()[:6]:
        view = key(device, KEYS[action])
        assert {name: view[name] for name in expected} == expected


def test_it_shows_which_wall_to_put_in(device):
    begin(device)
    assert owl_saying(device, "hubi.turn.owl.red-mouse") == "owl-black"
    view = tap(device, "mountains")
    assert owl_saying(device, "hubi.pass.owl.free") == "owl-black"
    assert owl_saying(device, "hubi.turn.owl.green-rabbit") == "owl-white"
    (wall,) = view["walls"]
    assert f"card-{wall['wall'].split()[0]}" in pictured(device)
    assert chores(device) == {"3-7": "put"}
    tap(device, "green")
    assert chores(device) == {"3-7": "put"}, "a position check leaves it"
    assert f"card-{wall['wall'].split()[0]}" in pictured(device)
    device.reload()
    device.settle()
    assert f"compass.put.{wall['wall']}" in device.hear("table.recap"), "and so does a reload"
    view = tap(device, "help")
    assert chips_sketched(device)["key"] == len(view["chips"]["key"]) > 0
    assert (drawn(device, "wall"), drawn(device, "key")) == ({"3-7"}, slots(view["chips"]["key"]))
    tool(device, "house")
    assert device.page.locator('.compass-sheet [data-figure="wall 3-7"]').is_visible()


@pytest.mark.parametrize("by", ["finger", "key"])
def test_a_long_press_repeats_the_turn_and_costs_none(device, by):
    begin(device)
    before = tap(device, "mountains")
    told = [line for line in device.heard() if "lesson" not in line]
    if by == "key":
        device.page.keyboard.down("h")
    else:
        box = device.page.locator(".compass-help").bounding_box()
        screen = device.context.new_cdp_session(device.page)
        middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [middle]})
    assert device.page.locator(".compass-help[data-held]").count() == 1
    filling = device.page.locator(".compass-ring").evaluate("(it) => getComputedStyle(it).transitionDuration")
    assert filling != "0s", "the ring shows how long to hold, with reduced motion too"
    assert device.hear(told[-1]) == told
    if by == "key":
        device.page.keyboard.up("h")
    else:
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    # Commands keep their order, so a help sent by letting go would come before this position check.
    assert tap(device, "red") == before


@pytest.mark.both_back_ends
def test_presses_cut_a_greeting_short_and_none_is_lost(device):
    begin(device)
    device.set(pace=1000)
    moves = game()[:4]
    for action, _ in moves:
        device.page.keyboard.press(KEYS[action])
    view = moves[-1][1]
    while (update := device.update())["view"]["turn"] < view["turn"]:
        device.settle(update["version"])
    assert update["view"]["compass"]["speaking"]
    assert {name: update["view"][name] for name in view} == view


def test_a_stray_tap_on_the_switch_abandons_no_game(device):
    begin(device)
    for position in (0, 0, 2):
        tool(device, f"switch {position}")
    tool(device, "play_on")
    assert tap(device, "mountains")["turn"] == 2
    tool(device, "switch 0")
    tool(device, "end_game")
    reaches(device, "off")


def test_bonus_moves_is_one_tap_and_remembered(new_device, server):
    device = new_device(server, url=f"{server.url}compass")
    device.settle()
    sent(device, lambda: tool(device, "bonus_moves"))
    device.set(standIns={})
    device.reload()
    device.settle()
    assert device.version == 0
    assert device.page.locator('[data-tool="bonus_moves"]').get_attribute("aria-pressed") == "true"


@pytest.fixture
def hurried_server(tmp_path, monkeypatch):
    """A server whose clock jumps past the compass's bedtime once the file `later` exists."""
    later = tmp_path / "later"
    (tmp_path / "sitecustomize.py").write_text(
        "import os, time\n"
        f"time.time = lambda now=time.time: now() + {SLEEP_AFTER + 1} * os.path.exists({str(later)!r})\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with Server(tmp_path / "data") as server:
        yield server, later


def test_it_sleeps_behind_a_locked_screen_and_a_press_only_wakes_it(hurried_server, new_device):
    server, later = hurried_server
    device = new_device(server)
    device.page.clock.install()
    begin(device)
    later.touch()
    device.page.clock.fast_forward(int(1000 * (SLEEP_AFTER + 1)))
    device.hear("compass.asleep")
    device.settle()
    assert (lamps(device), pictured(device)[0]) == ({}, "icon-sleep")
    view = tap(device, "mountains")
    assert (view["turn"], view["walls"], lamps(device)) == (1, [], {"red": "blinking"})


_SPILLS = """() => {
    const within = (it, frame) => {
        const [a, b] = [it.getBoundingClientRect(), frame.getBoundingClientRect()];
        return a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
    };
    const frames = {
        ".compass": ".compass-device > *, .compass-tool",
        ".compass-window": ".compass-lay, .scene, .compass-card",
        ".compass-sheet": "p, button, .compass-lay, .scene",
    };
    return Object.entries(frames).flatMap(([name, parts]) => {
        const frame = document.querySelector(name);
        return [...(frame?.querySelectorAll(parts) ?? [])]
            .filter((it) => it.checkVisibility() && !within(it, frame))
            .map((it) => it.outerHTML.slice(0, 80));
    });
}"""


def test_it_fits_every_screen_with_each_sheet(device):
    device.set(language="de")
    begin(device)
    tap(device, "mountains")
    for sheet in (None, "house", "setup", "switch 2"):
        if sheet:
            tool(device, sheet)
        for size in [*reversed(SIZES), (667, 375), (320, 568)]:
            device.resize(size)
            assert device.layout_faults() + device.page.evaluate(_SPILLS) == [], (sheet, size)
        assert device.axe() == [], sheet
        if sheet in ("house", "setup"):
            tool(device, "close")


def test_a_grown_up_takes_back_even_a_found_wall(device):
    begin(device)
    device.set(pace=1000)
    device.key("ArrowDown")
    assert chores(device) == {"3-7": "put"}
    version = device.version
    device.grown_ups("table.take_back")
    device.settle(version)
    # At this pace "Put in a free passage" would go on for ever, and keep the take-back from being said.
    device.hear("table.taken_back")
    assert (chores(device), lamps(device)) == ({"3-7": "pull"}, {"red": "blinking"})
    assert pictured(device)[-4:] == ["card-free", "icon-close", "hubi-red", "icon-take-back"]
    device.set(pace=0)
    device.reload()
    device.settle()
    assert "compass.back.pull.free" in device.hear("table.recap"), "the wall may still be in"


def test_the_footprints_show_the_running_game(device):
    begin(device)
    tool(device, "bonus_moves")
    device.hear("compass.not_now")
    sent(device, lambda: device.send("bonus_moves on"))
    tap(device, "mountains")
    assert device.page.locator('[data-tool="bonus_moves"]').get_attribute("aria-pressed") == "false"


def test_in_listening_mode_a_first_touch_only_tells(device):
    begin(device)
    device.set(listening=True)
    firsts = {
        '[data-action="press green"]': "compass.about.green-rabbit",
        '[data-action="press mountains"]': "hubi.exit.mountains",
        '[data-tool="switch 0"]': "compass.about.switch.0",
        ".compass-help": "compass.about.help",
    }
    for selector, line in firsts.items():
        device.touch(selector)
        device.hear(line)
    assert device.update()["view"]["turn"] == 1
    assert tap(device, "help")["turn"] == 2


def test_with_forced_colours_a_lamp_that_is_on_looks_unlike_one_that_is_off(new_device, server):
    device = new_device(server, forced_colors="active")
    device.start("compass", seed=SEED)
    sent(device, lambda: tool(device, "switch 1"))
    lamp = device.page.locator('[data-piece="red"] .compass-lamp')
    with device.painted():
        off = lamp.screenshot()
        key(device, "r")
        device.page.evaluate("document.activeElement.blur()")
        assert lamps(device) == {"red": "on"}
        assert lamp.screenshot() != off
