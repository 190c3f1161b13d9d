"""A real Chromium in front of a real server or the static site. `device.py` has what a test does with it."""

import pytest

from tests.browser.chromium import browser as browser
from tests.browser.device import UNPAINTED, Device
from tests.browser.hosts import Server, Site


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_back_ends"):
        metafunc.parametrize("host", ["server", "site"], indirect=True)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture(scope="session")
def site():
    with Site() as site:
        yield site


@pytest.fixture
def host(request):
    """The server; and for a test marked `both_back_ends`, the static site too."""
    return request.getfixturevalue(getattr(request, "param", "server"))


def _device(browser, host, script="", **how):
    """It skips the static site's slow copying for offline use, which tests/site does."""
    return Device(browser, host, script=UNPAINTED + script, service_workers="block", **how)


@pytest.fixture
def new_device(browser):
    """Makes devices with storage of their own. A console error or a request elsewhere fails the test."""
    devices = []

    def make(host, **how):
        devices.append(_device(browser, host, **how))
        return devices[-1]

    yield make
    for device in devices:
        device.close()
    assert [fault for device in devices for fault in device.faults] == []


@pytest.fixture(scope="package")
def _kept_devices(browser):
    devices = {}
    yield devices
    for device in devices.values():
        device.close()


@pytest.fixture
def device(request, _kept_devices, browser, host):
    """A device on the start page of `host`. Tests share it, since starting Pyodide is slow."""
    device = _kept_devices.pop(host, None)
    if device is None:
        device = _device(browser, host)
        device.reset()
    device.forget_faults()
    failures = request.session.testsfailed
    yield device
    faults = [*device.faults]
    if faults or request.session.testsfailed > failures:
        # A test that broke off may have left it in any state.
        device.close()
    else:
        device.reset()
        _kept_devices[host] = device
    assert faults == []
