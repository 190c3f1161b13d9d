"""Be Hubi at the table, on one device and on two."""

from tests.browser.haunted_house import HOUSE, drawn, figures, invitation_to

PAIR = {"house": HOUSE, "players": ["red", "green"], "seed": 2}


def open_the_door(device):
    for action in ("village", "forest"):
        device.tap(action)
    device.touch('[data-action="village"]')


def choices(device):
    device.shows("[data-hide]")
    return [int(room.get_attribute("data-hide")) for room in device.page.locator("[data-hide]").all()]


def test_on_a_shared_screen_the_rooms_show_only_while_the_others_eyes_are_closed(device):
    device.start("hubi", {"hubi": {}}, **PAIR, midnight=5)
    open_the_door(device)
    rooms = choices(device)
    assert device.heard()[-2:] == ["hubi.hider.close_eyes", "hubi.hider.choose"]
    assert rooms == [*device.update()["hider"]["choices"].values()]
    assert (device.offered(), device.axe(), device.layout_faults()) == ([], [], [])

    # At this pace no line ends by itself.
    table = device.table
    device.home()
    device.reload()
    device.set(pace=1000)
    device.visit(f"#/table/{table}")
    device.hear("hubi.hider.close_eyes")
    assert device.page.locator("[data-hide]").count() == 0
    device.set(pace=0)
    device.reload()
    assert choices(device) == rooms
    version = device.version
    device.touch(f'[data-hide="{rooms[-1]}"]')
    device.settle(version)
    assert "hubi.hider.open_eyes" in device.heard()
    assert (drawn(device, "choice"), "hubi" in figures(device)) == (set(), False)
    while not device.over:
        device.key("h")
    assert device.update()["reveal"]["trail"] == [rooms[-1]]


def test_on_a_device_of_their_own_the_hider_sees_all_and_the_seekers_only_wait(device, new_device, server):
    table = device.start("hubi", **PAIR)
    hider = new_device(server, url=invitation_to(device, table))
    hider.press("join.done")
    [guest] = device._at_table("table.guests()")
    device.send(f"give hubi {guest['id']}")
    device.settle(0)
    hider.until("() => document.querySelectorAll('[data-figure^=wall]').length === 24")
    open_the_door(device)
    room = choices(hider)[0]
    assert "hubi.hider.close_eyes" not in device.hear("hubi.hider.wait")
    assert (device.page.locator("[data-hide]").count(), device.offered()) == (0, [])
    hider.touch(f'[data-hide="{room}"]')
    hider.shows('[data-figure="hubi"]')
    assert f"{room}" in drawn(hider, "spotlight")
    device.shows("[data-action]")
    assert "hubi" not in figures(device)
