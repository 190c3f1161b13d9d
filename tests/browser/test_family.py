"""The family's faces, from the set-up to the table and the album."""

import json

import pytest

from tests.browser.test_builder import SAMPLE, fits

NAME = "<b>Zoë</b>"
_ALL_TAUGHT = """async () => {
    const people = await (await (await loadInternals()).loadBackend()).items.list("person");
    return people.every(({ body }) => body.learnt.includes("intro.hubi"));
}"""


def faces(device, within):
    uses = device.page.locator(f'{within} use[href^="#face-"]').all()
    return [use.get_attribute("href").removeprefix("#face-") for use in uses]


def play(device, *keys):
    for key in (*keys, "page.play"):
        device.press(key)
    device.shows(".table[data-version]")
    return device.update()


@pytest.fixture
def family(device):
    yield device
    device.home()
    for item in device.backend("items.list('person')"):
        device.backend("items.delete('person', it)", item["id"])
    device.reload()


@pytest.mark.both_back_ends
def test_three_make_their_faces_and_need_five_taps_on_the_second_evening(family):
    device = family
    device.press("page.hubi")
    for face, piece in (("child-3", "yellow"), ("child-9", "red"), ("grown-up-2", "blue")):
        for key in ("page.new_face", f"face.{face}", f"page.piece.hubi.{piece}"):
            device.press(key)
    device.grown_ups()
    device.page.locator('[data-key="family.name"]').first.fill(NAME)
    device.page.locator('[data-key="setup.seat.little"]').first.tap()
    device.press("page.close")
    assert device.page.locator(".person-name").inner_text() == NAME
    play(device)
    # The device has had the introduction, but these three have not.
    device.shows('.table[data-phase="introduction"]')
    device.press("page.skip")
    device.settle()

    device.home()
    device.shows('.resume use[href="#face-child-3"]')
    device.until(_ALL_TAUGHT)
    device.reload()
    update = play(device, "page.hubi", "face.grown-up-2", "face.child-3", "face.child-9")
    seats = [(piece, seat["face"], seat["little"], seat["bot"]) for piece, seat in update["seats"].items()]
    assert seats == [
        ("blue", "grown-up-2", False, None),
        ("red", "child-9", False, None),
        ("yellow", "child-3", True, None),
    ]
    assert "Zo" not in json.dumps(update)
    device.settle()
    assert faces(device, ".whose-turn") == ["grown-up-2"]
    device.send("help")
    device.settle(0)
    assert faces(device, ".whose-turn") == ["child-9"]


def test_an_older_child_may_place_the_chips_and_a_parent_may_be_hubi(family):
    device = family
    for face, little in (("child-1", True), ("child-2", False), ("grown-up-1", False)):
        body = {"face": face, "little": little, "pieces": {"hubi": "red"}, "learnt": ["intro.hubi"]}
        device.backend("items.put(it)", {"kind": "person", "id": face, "version": 0, "body": body})
    device.set(setups={"hubi": {"options": {"midnight": 1}}})
    for key in ("page.hubi", "face.child-1", "face.grown-up-1"):
        device.press(key)
    assert device.button("page.place_chips").count() == 0
    for key in ("face.child-2", "page.place_chips", "page.hider.hubi"):
        device.press(key)
    assert device.page.evaluate("async () => (await loadInternals()).settings.placeChips")
    assert play(device, "face.grown-up-1")["hider"]["face"] == "grown-up-1"
    device.settle()
    device.send("help")
    device.visit("#/album")
    device.shows(".pictures .face")
    assert faces(device, ".pictures > :first-child") == ["child-1", "child-2", "grown-up-1"]


def test_the_family_plays_a_built_house_with_their_faces(new_device, host):
    device = new_device(host)
    for face, piece in (("child-1", "red"), ("child-2", "green")):
        body = {"face": face, "little": True, "pieces": {"hubi": piece}, "learnt": ["intro.hubi"]}
        # These stay on the shared server, where no other test's person may have their ids.
        device.backend("items.put(it)", {"kind": "person", "id": piece, "version": 0, "body": body})
    device.visit(f"#/build/{SAMPLE['code']}")
    for _ in range(2):
        device.press("face.child-1")
    device.shows('.build-team use[href="#icon-plus"]')
    device.press("face.child-1")
    assert faces(device, ".build-team") == ["child-1"]
    fits(device)
    update = play(device, "build.be_hubi", "face.child-2")
    seats = {
        piece: (seat.get("face"), seat["little"], seat["bot"]) for piece, seat in update["seats"].items()
    }
    assert seats == {"red": ("child-1", True, None), "green": (None, False, "buddy")}
    assert update["hider"]["face"] == "child-2"
