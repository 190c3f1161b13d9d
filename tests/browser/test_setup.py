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


def bricks(device):
    return [house.locator(".belongings svg").count() for house in device.page.locator(".piece-choice").all()]


def choose_file(device, key, content):
    with device.page.expect_file_chooser() as chooser:
        device.press(key)
    chooser.value.set_files({"name": "mine.txt", "mimeType": "text/plain", "buffer": content})


def mistake(device, option):
    device.shows(f'[data-key="option.{option}"][aria-invalid="true"]')
    return device.page.locator(f"#mistake-{option}").inner_text()


@pytest.mark.parametrize("game", ["hubi", "huff"])
def test_play_starts_in_two_taps_and_a_quick_game_in_one(device, game):
    device.press(f"page.{game}")
    assert play(device)["view"] == boopuff.new_game(game).view()
    device.home()
    device.press(f"quick.{game}")
    device.settle()
    assert device.update()["view"] == boopuff.new_game(game, quick=True).view()


def test_children_who_tap_who_is_playing_get_to_play(device):
    device.set(setups={"hubi": {"players": ["red", "green"], "seats": {"green": "expert"}}})
    press(device, "page.hubi page.piece.hubi.red page.piece.hubi.green")
    seats = play(device)["seats"]
    assert {piece: seat["bot"] for piece, seat in seats.items()} == {"red": None, "green": None}
    device.home()
    press(device, "page.hubi page.piece.hubi.blue")
    assert list(play(device)["seats"]) == ["red", "blue"]


def test_a_team_without_a_rabbit_is_told_so_in_pictures(device):
    press(device, "page.hubi page.piece.hubi.green page.piece.hubi.green page.piece.hubi.yellow page.play")
    device.hear("page.too_few.hubi")
    assert device.pictured() == ["hubi-red", "hubi-green"]


@pytest.mark.both_back_ends
def test_the_set_up_reaches_the_table_and_is_remembered_without_play(device):
    press(device, "page.hubi seat.red page.seat.little seat.green page.seat.expert")
    press(device, "page.piece.hubi.blue first.blue page.level.3 page.bonus_moves")
    device.reload()
    update = play(device)
    chosen = boopuff.new_game("hubi", players="blue red green", level=3, bonus_moves=True)
    assert update["view"] == chosen.view()
    assert (update["seats"]["red"]["little"], update["seats"]["green"]["bot"]) == (True, "expert")


def test_a_game_is_set_up_by_keyboard_alone(device):
    for key in ("page.huff", "page.piece.huff.blue", "first.blue", "page.play"):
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
    assert (switched_on(device), bricks(device)) == ({"quick", "gentle_wolf"}, [2, 2, 0])
    press(device, "page.gentle_wolf page.play_on page.older_players")
    device.grown_ups("setup.more")
    device.button("head_start.red").select_option("3")
    device.until("""() => document.querySelector('[data-key="head_start.yellow"] [value="4"]').disabled""")
    assert device.button("head_start.yellow").locator(":enabled").all_inner_texts() == list("0123")
    device.press("page.advanced")
    device.button("option.wood_chance").fill("1")
    device.press("option.done")
    assert bricks(device) == [3, 2, 0]
    options = {"gentle_wolf": False, "play_on": True, "older_players": True, "wood_chance": 0.01}
    chosen = boopuff.new_game("huff", quick=True, head_start="red:3,yellow:2", **options)
    assert play(device)["view"] == chosen.view()


def test_just_me_and_quick_bring_nothing_unseen_along(device):
    hubi = {"players": ["blue", "red"], "seats": {"red": "expert"}, "options": {"level": 3, "chips": False}}
    device.set(setups={"hubi": hubi, "huff": {"options": {"head_start": {"yellow": 3}}}})
    for game, players in (("hubi", "red green"), ("huff", "red yellow")):
        press(device, f"just_me.{game} page.piece.{game}.red")
        device.settle()
        assert device.update()["view"] == boopuff.new_game(game, players=players).view()
        device.home()
    assert device.button("quick.hubi").locator('[href="#hubi-blue"]').count() == 1
    device.press("quick.hubi")
    device.settle()
    seats = device.update()["seats"]
    assert {piece: seat["bot"] for piece, seat in seats.items()} == {"blue": None, "red": None}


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


@pytest.mark.both_back_ends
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
    assert bricks(device) == [0, 0, 3]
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


def test_children_can_choose_to_place_the_chips(device):
    press(device, "page.hubi page.place_chips")
    assert device.page.evaluate("async () => (await loadInternals()).settings.placeChips")
    device.press("page.place_chips")
    assert "place_chips" not in switched_on(device)
