"""The built folder."""

import gzip
import json
import re
import struct
import zipfile

import pytest

from boopuff import speech
from scripts import page
from scripts.launch import ROOT, SetupError
from scripts.static_site import CLIPS, build
from tests.browser.static_site import built_site
from tests.site.conftest import needed_files

pytestmark = pytest.mark.slow


def test_it_is_the_same_browser_code():
    shared = [file for file in page.build().rglob("*") if file.suffix in (".js", ".css", ".svg")]
    for file in shared:
        if file.name != "service-worker.js":
            assert (built_site() / file.relative_to(page.PAGE)).read_bytes() == file.read_bytes()


def test_the_engine_holds_the_table_and_what_is_below_it():
    with zipfile.ZipFile(built_site() / "engine" / "boopuff.zip") as archive:
        layers = {name.split("/")[1] for name in archive.namelist() if name.count("/") > 1}
    assert layers == {"core", "games", "speech", "table"}


@pytest.mark.parametrize("language", speech.LANGUAGES)
def test_every_clip_is_whole_in_its_pack(language):
    source, packed = CLIPS / language, built_site() / "clips" / language
    lines = json.loads((source / "index.json").read_bytes()) if source.exists() else {}
    index = json.loads((packed / "index.json").read_bytes())
    packs = {file.name: file.read_bytes() for file in packed.iterdir()}
    assert index.keys() == lines.keys()
    for line, clips in lines.items():
        for (name, seconds), (place, same_seconds) in zip(clips, index[line], strict=True):
            pack, start, end = re.split("[#-]", place)
            assert (packs[pack][int(start) : int(end)], same_seconds) == (
                (source / name).read_bytes(),
                seconds,
            )


def test_the_manifest_is_relative_and_its_icons_are_as_large_as_it_says():
    manifest = json.loads((built_site() / "manifest.webmanifest").read_bytes())
    assert (manifest["start_url"], manifest["scope"], manifest["display"]) == ("./", "./", "standalone")
    assert {icon["sizes"] for icon in manifest["icons"]} >= {"192x192", "512x512"}
    for icon in manifest["icons"]:
        size = struct.unpack_from(">II", (built_site() / icon["src"]).read_bytes(), 16)
        assert "{}x{}".format(*size) == icon["sizes"]


def test_what_a_phone_keeps_is_under_16_mb_compressed():
    site = built_site()
    sizes = {name: len(gzip.compress((site / name).read_bytes(), 1)) for name in needed_files(site)}
    voices = max(
        sum(file.stat().st_size for file in folder.glob("*.pack")) for folder in site.glob("clips/*")
    )
    assert sum(sizes.values()) + voices < 16_000_000


def test_the_licences_name_all_that_the_site_ships():
    text = (built_site() / "licences.txt").read_text(encoding="utf-8-sig")
    libraries = json.loads((ROOT / "package.json").read_bytes())["dependencies"].keys()
    assert {name for name in libraries if f"## {name} - " not in text} == {
        "vite",
        "@fontsource-variable/nunito",
    }
    inside = ("CPython", "Emscripten", "musl", "zstd", "mpdecimal", "expat", "libffi", "Kokoro", "Nunito")
    licences = ("Mozilla Public License Version 2.0", "PSF hereby", "SIL OPEN FONT LICENSE")
    assert [name for name in inside + licences if name not in text] == []


def test_pyodide_is_pinned():
    """A new release of it has crashed on iOS before, so it never comes by itself."""
    wanted = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"]
    assert re.fullmatch(r"[\d.]+", wanted)
    assert f'"{wanted}"' in (built_site() / "engine" / "pyodide.js").read_text(encoding="utf-8")


def test_a_folder_with_other_things_in_it_is_never_replaced(tmp_path):
    (tmp_path / "photo.jpg").touch()
    with pytest.raises(SetupError, match="new or empty folder"):
        build(tmp_path)
    assert (tmp_path / "photo.jpg").exists()
