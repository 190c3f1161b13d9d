"""Reads the Huff and Puff board as a child does: by which picture lies where."""

from itertools import pairwise
from typing import NamedTuple

_PICTURES = """async (within) => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    return [...document.querySelectorAll(`:is(${within}) .scene use`)].map((it) => {
        const [x, y, width, height] = ["x", "y", "width", "height"].map((side) => it[side].baseVal.value);
        const onScreen = it.getScreenCTM();
        const middle = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(onScreen);
        const scale = Math.hypot(onScreen.a, onScreen.b);
        return [it.getAttribute("href").slice(1), middle.x, middle.y, width * scale];
    });
}"""
_MATERIALS = ("straw-", "wood-", "brick-")


class Picture(NamedTuple):
    look: str
    x: float
    y: float
    width: float

    def distance(self, other):
        return abs(complex(self.x - other.x, self.y - other.y))

    def holds(self, other):
        return max(abs(self.x - other.x), abs(self.y - other.y)) < self.width / 2


class Meadow:
    def __init__(self, device, within=".backdrop, #board"):
        self.pictures = [Picture(*row) for row in device.page.evaluate(_PICTURES, within)]

    def all(self, beginning):
        return [picture for picture in self.pictures if picture.look.startswith(beginning)]

    def one(self, look):
        (found,) = [picture for picture in self.pictures if picture.look == look]
        return found

    def elements_in(self, look):
        """Those that are built into a house or lie on the cart, without any card that offers one."""
        holder = self.one(look)
        own = [it for under, it in pairwise(self.pictures) if under.look != "card" and holder.holds(it)]
        return sorted(it.look.replace("-", " ") for it in own if it.look.startswith(_MATERIALS))

    def track(self):
        return [space.look.removeprefix("space-") for space in self.all("space-")]

    def place_of(self, pig):
        """Which of the drawn spaces is nearest to a pig's trotters."""
        # Any later ones are on cards.
        figure, spaces = self.all(f"huff-{pig}")[0], self.all("space-")
        trotters = figure._replace(y=figure.y + figure.width * 0.3)
        return spaces.index(min(spaces, key=trotters.distance))

    def assert_shows(self, view):
        assert self.track() == view["options"]["board"]
        assert self.elements_in("cart") == sorted(view["pile"])
        pigs = self.all("huff-")[: len(view["pigs"])]
        assert max(pigs, key=lambda pig: pig.width).look == f"huff-{view['to_move']}"
        if self.all("strolling"):
            assert self.one("strolling").holds(self.one(f"hat-{view['to_move']}"))
        else:
            assert self.all("badge-huff-")[0].look == f"badge-huff-{view['to_move']}"
            assert view["die"] is None or self.one(f"die-{view['die']}")
        for pig, state in view["pigs"].items():
            assert self.elements_in(f"house-{pig}") == sorted(state["house"])
            if state["space"] is None:
                assert self.one(f"house-{pig}").holds(self.all(f"huff-{pig}")[0])
            else:
                assert self.place_of(pig) == state["space"]
