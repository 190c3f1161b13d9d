"""The paper set's PDF, measured in millimetres."""

import base64
from ctypes import c_float, c_uint
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium
import pytest
from PIL import ImageChops

_MM_IN_A_POINT = 25.4 / 72
PEN, SLOT = (33, 33, 33), (255, 252, 247)
#: Catches the file that the page hands to the device, in `window.shared`.
CATCH = """
window.shared = undefined;
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
    const reader = new FileReader();
    reader.onload = () => {
        window.shared = reader.result.split(",")[1];
        document.body.dataset.shared = file.name;
    };
    reader.readAsDataURL(file);
};"""


class Path(NamedTuple):
    fill: tuple
    stroke: tuple
    dashed: bool
    top: float
    width: float
    height: float


def read_pdf(shared):
    return pypdfium2.PdfDocument(base64.b64decode(shared))


def _colour(read, shape):
    channels = [c_uint() for _ in "rgba"]
    read(shape, *channels)
    return tuple(channel.value for channel in channels[:3])


def paths(page):
    """Those that are drawn on the page itself, as the marks and the slots are."""
    found, x, y = [], c_float(), c_float()
    for shape in page.get_objects([pdfium.FPDF_PAGEOBJ_PATH], max_depth=1):
        points, matrix = [], shape.get_matrix()
        for at in range(pdfium.FPDFPath_CountSegments(shape)):
            pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFPath_GetPathSegment(shape, at), x, y)
            points.append(matrix.on_point(x.value, y.value))
        across, up = ([side * _MM_IN_A_POINT for side in axis] for axis in zip(*points, strict=True))
        colours = [
            _colour(it, shape) for it in (pdfium.FPDFPageObj_GetFillColor, pdfium.FPDFPageObj_GetStrokeColor)
        ]
        dashed, top = pdfium.FPDFPageObj_GetDashCount(shape) > 0, page.get_height() * _MM_IN_A_POINT - max(up)
        found.append(Path(*colours, dashed, top, max(across) - min(across), max(up) - min(up)))
    return found


def picture(page, pixels_in_a_mm=4):
    return page.render(scale=pixels_in_a_mm * _MM_IN_A_POINT).to_pil().convert("RGB")


def check_margins_and_rulers(pdf):
    for page in pdf:
        # As wide as A4 and as high as Letter.
        width, height = (side * _MM_IN_A_POINT for side in page.get_size())
        assert (width, height) == pytest.approx((210, 279.4), abs=0.01)
        left, top, right, bottom = (side / 4 for side in ImageChops.invert(picture(page)).getbbox())
        assert min(left, top, width - right, height - bottom) >= 15
        ruler = paths(page)[-1]
        assert (ruler.stroke, ruler.width) == (PEN, pytest.approx(2 * 25.4, abs=0.1))


def check_walls_and_slots(pdf):
    """Hubi's 27 walls are 44.5 mm wide and stand on 10 mm, and each of the 24 slots has 1 mm of play."""
    pages = [paths(page) for page in [*pdf][2:]]
    slots = [sorted((it.width, it.height)) for it in pages[0] if it.fill == SLOT and max(it[-2:]) > 40]
    assert slots == [pytest.approx([11, 45.5], abs=0.1)] * 24
    marks = [it for page in pages for it in page if it.stroke == PEN and abs(it.width - 44.5) < 0.1]
    folds, cuts = marks[::2], marks[1::2]
    assert {it.dashed for it in folds} == {True}
    feet = [fold.top - cut.top for fold, cut in zip(folds, cuts, strict=True)]
    assert feet == [pytest.approx(10, abs=0.1)] * 27
