"""Huff and Puff in motion: the blow, hopping, dragging and the introduction."""

import json

import boopuff
from tests.browser.meadow import Meadow
from tests.browser.test_huff import DRAWING, THREE, WATCH, begin, greedy, play_until, tap

LEARNT = "async () => (await loadInternals()).settings.learnt"


def test_after_each_move_with_animations_the_screen_equals_a_fresh_drawing(device):
    game, events = begin(device, seed=165, older_players=True), []
    device.page.emulate_media(reduced_motion="no-preference")
    # Animations run, but fast.
    session = device.context.new_cdp_session(device.page)
    session.send("Animation.setPlaybackRate", {"playbackRate": 20})
    table = device.table
    while not {"took", "stole", "removed", "blew"} <= {event.type for event in events}:
        events += tap(device, game, greedy(game.legal_actions()))
        device.until("() => !document.getAnimations().some((it) => it.constructor === Animation)")
        animated = device.page.evaluate(DRAWING)
        device.home()
        device.visit(f"#/table/{table}")
        device.settle()
        assert device.page.evaluate(DRAWING) == animated
    session.send("Animation.setPlaybackRate", {"playbackRate": 1})


def test_a_replay_that_is_played_equals_one_that_jumps(device):
    game, events = boopuff.new_game("huff", seed=165, older_players=True), []
    steps = 0
    while not game.over:
        steps += not {"took", "stole", "removed", "blew"} <= {event.type for event in events}
        events += game.play(greedy(game.legal_actions()))
    table = device.backend("openRecord(new Blob([it]))", json.dumps(game.record()))
    device.visit(f"#/album/{table}/0")
    device.shows(".replay[data-ended]")

    def at(step):
        device.shows(f'.replay[data-step="{step}"]')
        device.until("() => !document.getAnimations().some((it) => it.constructor === Animation)")
        return device.page.evaluate(DRAWING)

    jumped = {}
    for step in range(steps, -1, -1):
        device.button("album.position").fill(str(step))
        jumped[step] = at(step)
    device.page.emulate_media(reduced_motion="no-preference")
    session = device.context.new_cdp_session(device.page)
    session.send("Animation.setPlaybackRate", {"playbackRate": 50})
    for step in range(1, steps + 1):
        device.press("album.step_on")
        assert at(step) == jumped[step] != jumped[step - 1], step
    session.send("Animation.setPlaybackRate", {"playbackRate": 1})


def test_no_word_gives_the_result_before_the_picture(device):
    game = begin(device, seed=32, players=THREE)
    for action in ["roll", "take wood wall", "roll", "take brick window", "roll"]:
        tap(device, game, action)
    device.page.evaluate(WATCH)
    tap(device, game, "blow red")
    seen = device.page.evaluate("seen")
    assert seen["huff.rhyme_blow"] == {"wolf": "wolf-bursting", "fallen": [], "houses": 1}
    assert seen["huff.fell.one.wood-wall"]["fallen"] == ["wood wall"]


def test_holding_the_wolf_blows_and_a_tap_skips_the_scene_without_rolling(device):
    game = begin(device, seed=226)
    action = play_until(device, game, "blow")
    die, wolf, version = Meadow(device).one("die-ring"), Meadow(device).one("wolf-aim"), device.version
    device.set(pace=30)
    device.page.mouse.move(wolf.x, wolf.y)
    device.page.mouse.down()
    device.shows('[data-scene="blow"]')
    device.page.mouse.up()
    assert device.page.locator('[data-scene="blow"]').is_visible(), "letting go skips nothing"
    device.set(pace=0)
    device.page.touchscreen.tap(die.x, die.y)
    device.settle(version)
    game.play(action)
    assert (device.update()["version"], device.offered()) == (version + 1, ["roll"])
    Meadow(device).assert_shows(game.view())


def test_a_child_hops_the_pig_while_the_voice_counts(device):
    game = begin(device, seed=393)
    (rolled, *_) = game.play("roll")
    device.set(pace=30)
    device.touch('[data-action="roll"]')
    for count in range(1, rolled.pips + 1):
        device.shows('[data-key="hop"]')
        assert Meadow(device).place_of("red") == count - 1
        if count == rolled.pips:
            device.set(pace=0)
        device.press("hop" if count % 2 else "hop on")
        device.hear(f"huff.count.{count}")
    device.settle(0)
    Meadow(device).assert_shows(game.view())


def test_an_element_is_dragged_to_the_house_or_its_glowing_place_is_tapped(device):
    game = begin(device, seed=393)
    tap(device, game, "roll")
    mouse, house = device.page.mouse, Meadow(device).one("house-red")
    for (x, y), built in [((house.x + 700, house.y + 400), []), ((house.x, house.y), ["wood door"])]:
        card = device.page.locator('[data-action="take wood door"]').bounding_box()
        mouse.move(card["x"] + card["width"] / 2, card["y"] + card["height"] / 2)
        mouse.down()
        mouse.move(x, y, steps=3)
        mouse.up()
        device.settle(len(built))
        assert device.update()["view"]["pigs"]["red"]["house"] == built
    game.play("take wood door")
    action, version = play_until(device, game, "take"), device.version
    device.press(f"place {action.split()[-1]} 1")
    device.settle(version)
    game.play(action)
    Meadow(device).assert_shows(game.view())


def test_the_introduction_is_spoken_and_leaves_the_game_as_it_was(device):
    device.set(learnt=[])
    game = begin(device, seed=1, quick=True)
    Meadow(device).assert_shows(game.view())
    told = [line for line in device.heard() if line.startswith("huff.intro.")]
    assert told == [f"huff.intro.{part}" for part in ("pigs", "die", "build", "wolf")]
    assert "huff.lesson.goal" in device.page.evaluate(LEARNT), "what a house needs is not said again"
    assert device.offered() == ["roll"]


def test_the_introduction_shows_only_the_pigs_who_play_on_their_own_flags(device):
    device.set(learnt=[], pace=30)
    device.start("huff", wait=False, players=["red", "blue"])
    device.hear("huff.intro.pigs")
    Meadow(device).assert_shows(boopuff.new_game("huff", players=["red", "blue"]).view())
    assert "huff-yellow" not in device.pictured()
    device.set(pace=0)
    device.press("page.skip")
    device.settle()
    assert "huff.intro.wolf" not in device.heard()
    assert "huff.lesson.goal" not in device.page.evaluate(LEARNT)
    assert device.offered() == ["roll"]
