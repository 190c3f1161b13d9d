"""Programs that do not come from PyPI or npm, and that only the checks need."""

import os
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from scripts.environment import last_lines, run, succeeds
from scripts.launch import SetupError, say


class Program(NamedTuple):
    #: What it may be called on the path.
    names: tuple[str, ...]
    debian: str
    #: How to get it where there is no apt.
    elsewhere: str

    def find(self) -> str | None:
        return next(filter(None, map(shutil.which, self.names)), None)


#: The headless shell is the same engine without the windows, and runs the tests a third sooner.
CHROMIUM = Program(
    (
        os.environ.get("BOOPUFF_CHROMIUM", "chromium-headless-shell"),
        "chromium",
        "chromium-browser",
        "google-chrome",
    ),
    "chromium-headless-shell",
    "install Chromium or Chrome, and put its path in BOOPUFF_CHROMIUM",
)
#: For tests and benchmarks: it calls nobody, and needs no screen or speaker.
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--no-first-run",
    "--no-proxy-server",
    "--mute-audio",
]
WEBKIT = Program(("WebKitWebDriver",), "webkit2gtk-driver", "it comes with WebKitGTK, which needs Linux")
XVFB = Program(("Xvfb",), "xvfb", "it comes with the X server; only the WebKit test needs it")
NGINX = Program(
    ("nginx", "/usr/sbin/nginx"), "nginx-light", "'brew install nginx'; without it, its tests are skipped"
)
OPENSSL = Program(("openssl",), "openssl", "'brew install openssl'; without it, the nginx tests are skipped")


def provide(programs: Iterable[Program]) -> None:
    """Installs those that are missing with apt, if that needs no password. Otherwise says how."""
    missing = [program for program in programs if not program.find()]
    failure = ""
    if missing and shutil.which("apt-get"):
        root = [] if sys.platform != "win32" and os.geteuid() == 0 else ["sudo", "--non-interactive"]
        apt = [*root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-o", "DPkg::Lock::Timeout=300"]
        if succeeds([*apt, "--version"]):
            packages = [program.debian for program in missing]
            say(f"Installing {', '.join(packages)} from the system's packages...")
            run([*apt, "update"])
            failure = last_lines(run([*apt, "install", "-y", "--no-install-recommends", *packages]).stdout)
    if missing := [program for program in missing if not program.find()]:
        lines = [
            failure,
            "Some programs are missing. On Debian or Ubuntu:",
            f"  sudo apt install {' '.join(program.debian for program in missing)}",
            "Elsewhere:",
            *(f"  {program.names[0]}: {program.elsewhere}" for program in missing),
        ]
        raise SetupError("\n".join(lines).strip())


def actionlint(folder: Path) -> str | None:
    """The workflow checker: from the path, else from conda-forge into `folder`, where micromamba is there."""
    own = folder / "bin" / "actionlint"
    if found := shutil.which("actionlint") or shutil.which(own):
        return found
    if shutil.which("micromamba"):
        run(["micromamba", "create", "--yes", "--prefix", folder, "--channel", "conda-forge", "actionlint"])
    return shutil.which(own)
