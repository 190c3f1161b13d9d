"""The one Chromium fixture. A folder of tests that needs it imports it in its conftest.py."""

import pytest
from playwright.sync_api import sync_playwright

from scripts.system import CHROMIUM, CHROMIUM_FLAGS

#: A name that is not `localhost` is no secure context, like a computer's address at home.
HOME = "home.test"


# Not for the whole session: Playwright's event loop would get in the way of the server's tests.
@pytest.fixture(scope="package")
def browser():
    path = CHROMIUM.find()
    if path is None:
        pytest.fail("Chromium is not on PATH. Install it, or set BOOPUFF_CHROMIUM to its path.")
    # Optimising Pyodide's code costs more than it saves in a test's few moves.
    flags = [*CHROMIUM_FLAGS, f"--host-resolver-rules=MAP {HOME} 127.0.0.1", "--js-flags=--liftoff-only"]
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=flags) as browser,
    ):
        yield browser
