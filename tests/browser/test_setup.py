"""The set-up shows the game that will be played."""

import json
from pathlib import Path

import pytest

import boopuff
from tests.browser.haunted_house import HOUSE, tab_to

FIRST_SETTINGS = Path(__file__).parents[1] / "samples" / "settings-1.json"


def play(device):
    device.press("page.play")
    device.settle()
    return device.update()


def press(device, keys):
    for key in keys.split():
        device.press(key)


def switched_on(device):
    ways = device.page.locator('.ways [aria-pressed="true"]').all()
    return {way.get_attribute("data-key").removeprefix("page.") for way in ways}


def shows_bricks(device, counts):
    shown = "[...document.querySelectorAll('.place')].map((it) => it.querySelectorAll(bricks).length)"
    device.until(f"([bricks, counts]) => String({shown}) === String(counts)", [".belongings svg", counts])


def choose_file(device, key, content):
    with device.page.expect_file_chooser() as chooser:
        device.press(key)
    chooser.value.set_files({"name": "mine.txt", "mimeType": "text/plain", "buffer": content})


def mistake(device, option):
    device.shows(f'[data-key="option.{option}"][aria-invalid="true"]')
    return device.page.locator(f"#mistake-{option}").inner_text()


@pytest.mark.parametrize("game", ["hubi", "huff"])
def test_a_first_game_starts_in_two_taps(device, game):
    device.press(f"page.{game}")
    assert play(device)["view"] == boopuff.new_game(game).view()


def test_the_set_up_reaches_the_table_and_is_remembered_without_play(device):
    press(device, "page.hubi seat.red page.seat.little seat.green page.seat.expert")
    press(device, "page.piece.hubi.blue seat.blue first.blue page.level.3")
    device.grown_ups("setup.more")
    device.press("option.bonus_moves")
    device.reload()
    update = play(device)
    chosen = boopuff.new_game("hubi", players="blue red green", level=3, bonus_moves=True)
    assert update["view"] == chosen.view()
    assert (update["seats"]["red"]["little"], update["seats"]["green"]["bot"]) == (True, "expert")


def test_a_game_is_set_up_by_keyboard_alone(device):
    for key in ("page.huff", "page.piece.huff.blue", "seat.blue", "first.blue", "page.play"):
        tab_to(device, f'[data-key="{key}"]')
        device.page.keyboard.press("Enter")
        device.shows(".setup, .table")
    device.settle()
    device.key("Enter")
    assert device.update()["scenes"][0]["event"]["pig"] == "blue"


def test_quick_shows_what_it_brings_and_each_part_can_be_changed(device):
    press(device, "page.hubi page.quick")
    assert switched_on(device) == {"level.1", "quick", "bonus_moves"}
    device.press("page.bonus_moves")
    assert play(device)["view"] == boopuff.new_game("hubi", quick=True, bonus_moves=False).view()
    device.home()
    press(device, "page.huff page.quick")
    shows_bricks(device, [2, 2, 0])
    assert switched_on(device) == {"quick", "gentle_wolf"}
    device.press("page.gentle_wolf")
    device.grown_ups("setup.more")
    press(device, "option.play_on option.older_players")
    device.button("head_start.red").select_option("3")
    device.until("""() => document.querySelector('[data-key="head_start.yellow"] [value="4"]').disabled""")
    assert device.button("head_start.yellow").locator(":enabled").all_inner_texts() == list("0123")
    device.press("page.advanced")
    device.button("option.wood_chance").fill("1")
    device.press("option.done")
    shows_bricks(device, [3, 2, 0])
    assert switched_on(device) == {"quick", "play_on", "older_players", "head_start", "own_options"}
    options = {"gentle_wolf": False, "play_on": True, "older_players": True, "wood_chance": 0.01}
    chosen = boopuff.new_game("huff", quick=True, head_start="red:3,yellow:2", **options)
    assert play(device)["view"] == chosen.view()


def test_just_me_brings_the_buddy_and_a_head_start_keeps_the_bricks_of_quick(device):
    # The set-up used to store a nought for each of the other pigs.
    stored = {"players": ["red", "yellow", "blue"], "options": {"head_start": {"red": 3, "yellow": 0}}}
    device.set(setups={"huff": stored})
    press(device, "page.huff page.quick")
    shows_bricks(device, [3, 1, 1])
    press(device, "page.just_me page.play")
    device.hear("page.pick_yours")
    device.press("page.piece.huff.yellow")
    shows_bricks(device, [0, 2, 2])
    assert switched_on(device) == {"just_me", "quick", "gentle_wolf"}
    update = play(device)
    assert update["view"] == boopuff.new_game("huff", players="yellow blue", quick=True).view()
    assert [seat["bot"] for seat in update["seats"].values()] == [None, "buddy"]


@pytest.mark.both_back_ends
def test_a_house_from_a_file_has_a_picture_and_gives_way_to_another_level(device):
    device.expect_network_errors()
    device.press("page.hubi")
    device.grown_ups("setup.more")
    device.press("page.advanced")
    choose_file(device, "option.file", HOUSE.upper().replace("\n", "\r\n").encode("utf-16"))
    device.until("() => document.querySelector('textarea').value")
    device.button("option.midnight").fill("1")
    press(device, "option.done page.level.2")
    device.shows('[data-key="page.house"][aria-pressed="false"]')
    assert play(device)["view"] == boopuff.new_game("hubi", level=2, midnight=1).view()
    device.home()
    press(device, "page.hubi page.level.1 page.house")
    assert switched_on(device) == {"level.1", "house", "own_options"}
    play(device)
    device.tap("help")
    assert device.update()["reveal"]["house"] == HOUSE.strip()


def test_each_mistake_shows_at_its_field_in_the_language_of_the_page(device):
    device.expect_network_errors()
    device.set(language="de")
    device.press("page.huff")
    device.grown_ups("setup.more")
    assert not any(device.button(f"option.{name}").is_visible() for name in ("wood_chance", "seed", "board"))
    device.press("page.advanced")
    device.shows('textarea[placeholder^="Start Holz Ziegel Wolf Stroh"]')
    device.button("option.wood_chance").fill("150")
    device.button("option.board").fill("Start, <b>Holz</b>")
    assert "<b>Holz</b>" in mistake(device, "board")
    assert mistake(device, "wood_chance").startswith("Chance, dass Holz fällt")
    device.button("option.wood_chance").fill("50")
    device.shows('[data-key="option.wood_chance"][aria-invalid="false"]')
    device.press("option.done")
    assert "<b>Holz</b>" in device.page.locator(".problem").inner_text()
    device.grown_ups("setup.more")
    assert device.button("option.board").input_value() == "Start, <b>Holz</b>"
    device.button("option.board").fill("Start Holz Ziegel Wolf Stroh\n" * 3)
    device.press("option.done")
    device.page.locator(".problem").wait_for(state="detached")
    typed = boopuff.new_game("huff", board="start wood brick wolf straw " * 3, wood_chance=0.5)
    assert play(device)["view"] == typed.view()


def test_the_settings_of_format_1_open_whole_and_in_sight(new_device, host):
    stored = json.loads(FIRST_SETTINGS.read_bytes())
    device = new_device(host, settings=stored)
    loaded = device.page.evaluate(
        """async () => {
            const { settings, lastVariants } = await loadInternals();
            return { ...settings, compass: lastVariants("compass"), format: 1 };
        }"""
    )
    assert loaded | stored == loaded
    device.press("page.huff")
    device.shows(".ways")
    assert switched_on(device) == {"quick", "gentle_wolf", "play_on", "head_start", "own_options"}
    shows_bricks(device, [1, 1, 3])
    for game in ("huff", "hubi"):
        setup = stored["setups"][game]
        device.visit(f"#/setup/{game}")
        device.shows(f'[data-key^="page.piece.{game}"]')
        if game == "hubi":
            assert switched_on(device) == {"level.1", "bonus_moves", "chips", "house", "own_options"}
            device.grown_ups("setup.more")
            assert device.button("option.help_chance").input_value() == "50"
            device.press("option.done")
        wanted = boopuff.new_game(game, players=setup["players"], **setup["options"])
        assert play(device)["view"]["options"] == wanted.view()["options"]
