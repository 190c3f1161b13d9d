"""Builds the page from web/ into the package, unless it is up to date: python -m scripts.page"""

import hashlib
from pathlib import Path

from scripts.environment import one_at_a_time, run
from scripts.launch import ROOT, SetupError, launch
from scripts.system import NODE, node_packages

WEB = ROOT / "web"
PAGE = ROOT / "src" / "boopuff" / "page"


def build() -> Path:
    stamp = PAGE / ".vite" / "sources"
    with one_at_a_time(ROOT / ".page.lock"):
        sources = _fingerprint()
        if not stamp.exists() or stamp.read_text("ascii") != sources:
            vite("build")
            stamp.write_text(sources, "ascii")
    return PAGE


def vite(*arguments: str) -> None:
    done = run([NODE.names[0], node_packages() / "vite/bin/vite.js", *arguments, "--logLevel", "warn"])
    if done.returncode:
        raise SetupError(f"{done.stdout}\nThe page did not build, as above.")


def _fingerprint() -> str:
    games = (ROOT / "src" / "boopuff" / "games").glob("*/*.json")
    digest = hashlib.sha256()
    for file in sorted([ROOT / "package-lock.json", ROOT / "vite.config.ts", *games, *WEB.rglob("*")]):
        if file.is_file() and not file.name.endswith((".test.ts", ".pyc")):
            digest.update(bytes(file.relative_to(ROOT)) + file.read_bytes())
    return digest.hexdigest()


def main() -> int:
    build()
    return 0


if __name__ == "__main__":
    launch(main)
