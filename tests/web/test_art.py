"""The page lays all its sprite files into one document."""

import re
from collections import Counter

from scripts.page import WEB


def test_no_two_drawings_share_a_name_and_every_part_that_is_used_is_drawn():
    sprites = [file for file in WEB.rglob("*.svg") if file.name != "app-icon.svg"]
    names = Counter(
        name for file in sprites for name in re.findall(r' id="([^"]+)"', file.read_text("utf-8"))
    )
    assert "ghost" in names
    assert [name for name, count in names.items() if count > 1] == []
    used = {name for file in sprites for name in re.findall(r'href="#([^"]+)"', file.read_text("utf-8"))}
    assert used - {*names} == set()
