"""Save everything, Restore, and the family's devices. backup-file.test.ts has the details."""

import json
from pathlib import Path

from tests.browser.chromium import HOME
from tests.browser.device import SIZES
from tests.browser.hosts import Server
from tests.browser.test_saved_games import choose_file, download
from tests.ports import free_port

SAMPLE = Path(__file__).parents[1] / "samples" / "backup-1.json"


def said(device, words):
    device.page.locator("dialog").get_by_text(words).wait_for()


def test_a_family_moves_to_a_server_adds_a_tablet_and_moves_on_to_the_static_site(new_device, site, tmp_path):
    port = free_port()
    home = f"http://{HOME}:{port}"
    with Server(tmp_path, "--public-url", home, port=port) as server:
        key = (tmp_path / "owner.key").read_text("utf-8").strip()
        computer = new_device(server, url=f"{server.url}#key={key}")
        computer.expect_network_errors()  # it asks for each table before it adds it
        computer.start("hubi", midnight=1)
        computer.send("help")
        computer.home()
        computer.grown_ups()
        choose_file(computer, "saved.open", SAMPLE.read_bytes())
        said(computer, "This is a backup")
        choose_file(computer, "backup.restore", SAMPLE.read_text("utf-8").encode("utf-16"))
        # The file's settings bring their language with them.
        said(computer, "Alles ist wieder da. Spiele: 2. Häuser: 1.")
        computer.press("device.add")
        computer.shows("img.qr")
        link = computer.button("device.scan").input_value()
        assert link == f"{home}/#key={key}"

        tablet = new_device(server, url=home)
        tablet.grown_ups()
        said(tablet, "open the link that boopuff shows")
        assert tablet.backend("items.list('house')") == []
        tablet.goto(link)
        tablet.grown_ups()
        backup = download(tablet, "backup.save")
        said(tablet, "Games: 3. Houses: 1.")
        assert key.encode() not in backup
        album = tablet.backend("album(0, 12)")

    phone = new_device(site, size=SIZES[0])
    phone.page.evaluate("localStorage['boopuff.restoring'] = 1")
    phone.reload()
    phone.shows('[data-notice="cut_restore"]')
    phone.grown_ups()
    choose_file(phone, "backup.restore", backup)
    said(phone, "Everything is restored. Games: 3. Houses: 1.")
    phone.shows(".saved li")
    phone.until("() => document.querySelector('.backup-report').getBoundingClientRect().bottom < innerHeight")
    assert phone.backend("album(0, 12)") == album
    there, here = json.loads(backup), json.loads(download(phone, "backup.save"))
    assert here["items"] == there["items"]
    assert here["tables"] == sorted(there["tables"], key=lambda table: table["id"])
