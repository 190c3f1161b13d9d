"""A picture as an array of pixels, for `rgb_array`."""

from functools import cache
from typing import Any

from boopuff.core.graphics.picture import NIGHT, OUTLINE_WIDTH, Picture, Words
from boopuff.lab.extras import needs

with needs("lab", "Rendering"):
    import numpy as np
    from numpy.typing import NDArray
    from PIL import Image, ImageDraw, ImageFont

#: Drawn this much larger and then shrunk, which smooths the edges.
_SCALE = 2


def pixels(picture: Picture) -> NDArray[np.uint8]:
    """Height by width by red, green and blue."""
    image = Image.new("RGB", (picture.width * _SCALE, picture.height * _SCALE), NIGHT)
    pen = ImageDraw.Draw(image)
    for shape in picture.shapes:
        x, y = shape.x * _SCALE, shape.y * _SCALE
        if isinstance(shape, Words):
            pen.text((x, y), shape.text, shape.fill, _font(shape.size * _SCALE), anchor="mm")
        else:
            right, down = shape.width * _SCALE / 2, shape.height * _SCALE / 2
            corners = (x - right, y - down, x + right, y + down)
            pen.rounded_rectangle(
                corners, shape.corner * _SCALE, shape.fill, shape.outline, OUTLINE_WIDTH * _SCALE
            )
    return np.array(image.reduce(_SCALE))


@cache
def _font(size: int) -> Any:
    return ImageFont.load_default(size)
