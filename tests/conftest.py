"""The tests' marks, and bytecode for the programs that they start."""

import os
import sys

import pytest

from scripts import page

# Containers often forbid it, and uv installs none. Each start would then compile every library again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def pytest_configure(config):
    for mark in (
        "both_back_ends: a story that depends on the back end, and so runs on the static site too",
        "browser: it starts a browser, so `./check --quick` leaves it out; nobody needs to set this",
        "slow: it takes seconds, so `./check --quick` leaves it out",
    ):
        config.addinivalue_line("markers", mark)


@pytest.fixture(scope="session")
def built_page():
    return page.build()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"browser", "webkit"} & {*item.fixturenames}:
            item.add_marker("browser")
