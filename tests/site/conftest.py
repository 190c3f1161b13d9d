"""A phone in front of a plain file server. Starting Python costs seconds, so each test is a whole story."""

import copy
import shutil

import pytest

from tests.browser.chromium import browser as browser
from tests.browser.device import UNPAINTED, Device
from tests.browser.static_site import FileHost, built_site

#: For a tab that is there only to be told that the engine is missing, or that it must reload.
NO_ENGINE = "delete window.WebAssembly;"


def needed_files(site, *languages):
    """All of a site but the service worker and the voices of other languages."""
    return sorted(
        file.relative_to(site).as_posix()
        for file in site.rglob("*")
        if file.is_file() and file.name != "service-worker.js"
        if file.suffix != ".pack" or file.parent.name in languages
    )


class Phone(Device):
    def until_kept(self):
        self.shows('[data-mark="offline-ready"]')

    def kept_files(self):
        """The names of the files that the service worker holds."""
        addresses = self.page.evaluate(
            """async () => {
                const held = async (name) => (await (await caches.open(name)).keys()).map((it) => it.url);
                return (await Promise.all((await caches.keys()).map(held))).flat();
            }"""
        )
        return sorted(it.removeprefix(self.host.url).partition("?")[0] for it in addresses if "?" in it)

    def new_tab(self, address="", script=""):
        tab = copy.copy(self)
        tab.page = self.context.new_page()
        tab.page.add_init_script(script)
        tab.page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        tab.goto(self.host.url + address)
        return tab

    def on_table(self, table, call, argument=None):
        """Calls a `Table` of its own, as in "record()". A refusal gives {"refused": code}."""
        return self.page.evaluate(
            f"""async ([id, it]) => {{
                const backend = await (await loadInternals()).loadBackend();
                const table = backend.connect(id, {{ update() {{}}, status() {{}} }});
                return table.{call}.catch(({{ code }}) => ({{ refused: code }})).finally(table.close);
            }}""",
            [table, argument],
        )

    def stored(self):
        """All that is in IndexedDB, read without the page's own code."""
        return self.page.evaluate(
            """async () => {
                const done = (asked) => new Promise((ok) => { asked.onsuccess = () => ok(asked.result); });
                const database = await done(indexedDB.open("boopuff"));
                const stores = {};
                for (const name of database.objectStoreNames) {
                    const store = database.transaction(name).objectStore(name);
                    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(done));
                    stores[name] = keys.map((key, place) => [key, values[place]]);
                }
                database.close();
                return { version: database.version, stores };
            }"""
        )

    def stored_row(self, table):
        return dict(self.stored()["stores"]["tables"])[table]


@pytest.fixture
def host():
    host = FileHost(built_site())
    host.devices = []
    yield host
    host.stop()


@pytest.fixture
def new_phone(browser, host):
    """A console error or a request to another host fails the test."""
    phones = []

    def make(script="", **how):
        phones.append(Phone(browser, host, size=(390, 844), script=UNPAINTED + script, **how))
        return phones[-1]

    yield make
    for phone in phones:
        phone.close()
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def site_copy(tmp_path):
    return shutil.copytree(built_site(), tmp_path / "site")
