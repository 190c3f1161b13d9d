"""What the tests of Hubi's board and of the compass share."""

import json
from random import Random

from boopuff.games import GAMES, new_match

#: The door is between red and green, and all four pieces can meet in room 5.
HOUSE = """
o . o D o . o
.   .   m   .
o . o . o . o
m   .   #   r
o . o . o . o
r   m   r   .
o m o . o # o
"""
KEYS = {
    "sea": "ArrowUp",
    "forest": "ArrowRight",
    "mountains": "ArrowDown",
    "village": "ArrowLeft",
    "help": "h",
}
_INVITATION = """async (id) => {
    const headers = { Authorization: `Bearer ${localStorage[`boopuff.1.token.${id}`]}` };
    return (await (await fetch(`api/tables/${id}/invitation`, { headers })).json()).invitation;
}"""


def invitation_to(device, table):
    return f"{device.host.url}#/table/{table}/join/{device.page.evaluate(_INVITATION, table)}"


def experts_play(match):
    """Plays a match to its end, and yields each action with the view that it leads to."""
    expert, rng = GAMES["hubi"].bots["expert"](), Random(0)
    while not match.over:
        action = match.ask(expert, rng)
        match.play(action)
        yield action, match.view()


def join_after(device, actions, options):
    """Opens a game that has come so far."""
    match = new_match("hubi", options)
    for action in actions:
        match.play(action)
    table = device.backend("openRecord(new Blob([it]))", json.dumps(match.record()))
    device.visit(f"#/table/{table}")
    device.settle()


def figures(device):
    """The symbol of each figure in the house, by names like 'piece red' and 'wall 1-2'."""
    return device.page.evaluate(
        """() => Object.fromEntries([...document.querySelectorAll("[data-figure]")].map(
            (it) => [it.dataset.figure, it.querySelector("use")?.getAttribute("href").slice(1)]))"""
    )


def drawn(device, kind):
    """What follows the kind in the names of its figures."""
    return {name.removeprefix(f"{kind} ") for name in figures(device) if name.startswith(f"{kind} ")}


def slots(pairs):
    return {f"{a}-{b}" for a, b in pairs}


def rooms_seen(device):
    """The room that each piece is drawn in, judged by where it is on the screen."""
    return device.page.evaluate(
        """() => {
            const floor = document.querySelector(".house-edge").getBoundingClientRect();
            const rooms = [...document.querySelectorAll("[data-figure^=piece]")].map((piece) => {
                const { x, y, width, height } = piece.querySelector("use").getBoundingClientRect();
                const column = Math.floor((4 * (x + width / 2 - floor.x)) / floor.width);
                const row = Math.floor((4 * (y + height / 2 - floor.y)) / floor.height);
                return [piece.dataset.colour, 4 * row + column];
            });
            return Object.fromEntries(rooms);
        }"""
    )


def assert_house_shows(device, view):
    assert rooms_seen(device) == view["pieces"]
    assert drawn(device, "wall") == slots(wall["rooms"] for wall in view["walls"])
    assert drawn(device, "key") == slots(view["chips"]["key"])


def tab_to(device, selector):
    for _ in range(40):
        device.page.keyboard.press("Tab")
        if device.page.evaluate("(it) => document.activeElement.matches(it)", selector):
            return
    raise AssertionError(f"Tab never reaches {selector}.")
