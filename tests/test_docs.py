"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

import boopuff

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_python_examples_run(page):
    result = doctest.testfile(
        str(ROOT / page), module_relative=False, optionflags=doctest.ELLIPSIS, encoding="utf-8"
    )
    assert (result.failed, result.attempted > 0) == (0, True)


def test_the_packages_own_example_runs():
    assert doctest.testmod(boopuff) == (0, 2)


def test_the_example_record_and_house_open():
    assert boopuff.load(blocks("docs/records.md", "json")[0]).view()["pigs"]["red"]["house"] == []
    house = blocks("docs/rules-hubi.md", "text")[0]
    assert boopuff.new_game("hubi", house=house).reveal()["house"] == house.strip()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in headings]


@pytest.mark.parametrize("page", ["CONTRIBUTING.md", "docs/architecture.md"])
def test_every_file_that_a_developers_page_names_exists(page):
    """A path may begin anywhere in the checkout, and a word in capitals stands for any name."""
    tops = [ROOT / top for top in ("src", "tests", "scripts", "web", "docs")]
    files = [path.as_posix() for top in tops for path in (top, *top.rglob("*"))]
    named = re.findall(
        r"`([\w/.-]+(?:\.(?:py|js|ts|toml|css|svg|html|json)|/))`", (ROOT / page).read_text("utf-8")
    )
    assert len(named) > 20
    for path in named:
        pattern = re.compile("/" + re.sub("[A-Z]{4,}", "[^/]+", re.escape(path.rstrip("/"))) + "$")
        assert any(map(pattern.search, files)), path


def test_every_test_that_the_manual_names_exists():
    named = set(re.findall(r"`(test_\w+)`", (ROOT / "docs" / "testing.md").read_text("utf-8")))
    code = "".join(file.read_text("utf-8") for file in (ROOT / "tests").rglob("test_*.py"))
    assert named
    assert named <= set(re.findall(r"def (test_\w+)", code))
