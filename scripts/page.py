"""Builds the page from web/ into the package, unless it is up to date: python -m scripts.page

With `dev`, it serves web/ with hot reload instead, in front of a running server.
"""

import hashlib
import sys
from pathlib import Path

from scripts import node
from scripts.environment import Command, one_at_a_time, run, step
from scripts.launch import ROOT, SetupError, become, launch

WEB = ROOT / "web"
PAGE = ROOT / "src" / "boopuff" / "page"
LICENCES = "licences.txt"
_OWN_LICENCES = [ROOT / "LICENSE", ROOT / "src" / "boopuff" / "clips" / "CREDITS.txt"]
_TYPEFACE = "@fontsource-variable/nunito"
_STAMP = PAGE / ".vite" / "sources"


def vite(*arguments: str | Path) -> Command:
    return node.tool("vite/bin/vite.js", *arguments, dev=False)


def is_up_to_date() -> bool:
    return _STAMP.exists() and _STAMP.read_text("ascii") == _fingerprint()


def build() -> Path:
    if not is_up_to_date():
        with one_at_a_time(ROOT / ".page.lock"):
            if not is_up_to_date():  # another run may have built it while this one waited
                _build()
    return PAGE


def _build() -> None:
    sources, command = _fingerprint(), vite("build", "--logLevel", "warn")
    with step("Building the page"):
        done = run(command, {"NODE_ENV": "production"})
    if done.returncode:
        raise SetupError(f"{done.stdout}\nThe page did not build, as above.")
    texts = [file.read_text("utf-8") for file in (*_OWN_LICENCES, PAGE / ".vite" / "license.md")]
    # Vite lists only what is imported as a module.
    texts += ["# The typeface", (node.packages(dev=False) / _TYPEFACE / "LICENSE").read_text("utf-8")]
    # With the mark, a browser reads it as UTF-8 even if the host does not say so.
    (PAGE / LICENCES).write_text("\n\n".join(["# boopuff", *texts]), "utf-8-sig")
    _STAMP.write_text(sources, "ascii")


def _fingerprint() -> str:
    """A hash of all that the page is made from."""
    timings = (ROOT / "src" / "boopuff" / "games").glob("*/*.json")
    files = [ROOT / "package-lock.json", ROOT / "vite.config.ts", *_OWN_LICENCES, *timings, *WEB.rglob("*")]
    digest = hashlib.sha256()
    for name in sorted(file.relative_to(ROOT).as_posix() for file in files if file.is_file()):
        if not name.endswith((".test.ts", ".pyc")) and "/." not in name:
            digest.update(name.encode() + (ROOT / name).read_bytes())
    return digest.hexdigest()


def main() -> int:
    if sys.argv[1:2] == ["dev"]:
        return become(vite(*sys.argv[1:]))
    build()
    return 0


if __name__ == "__main__":
    launch(main)
