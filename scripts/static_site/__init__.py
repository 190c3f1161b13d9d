"""`./site`: the browser's files, Python for the browser, and a service worker, in one folder."""

import argparse
import hashlib
import importlib
import json
import shutil
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from scripts import node, page
from scripts.environment import for_playing, last_lines, run
from scripts.launch import ROOT, SetupError
from scripts.static_site import app, clips, licences

SOURCE = ROOT / "src"
CLIPS = SOURCE / "boopuff" / "clips"
SERVICE_WORKER = "service-worker.js"
_HERE = Path(__file__).parent
_SITE_PACKAGES = "import sysconfig; print(sysconfig.get_path('platlib'))"
_NOT_COPIED = shutil.ignore_patterns(".*", SERVICE_WORKER)
#: Under names whose types every host knows.
_RUNTIME = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}


def command(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser("./site", description="Builds the games as a folder of static files.")
    parser.add_argument(
        "folder", nargs="?", type=Path, default=ROOT / "dist" / "site", help="default: dist/site"
    )
    folder = parser.parse_args(arguments).folder
    build(folder, for_playing().python)
    sizes = [file.stat().st_size for file in folder.rglob("*") if file.is_file()]
    print(f"Built {folder}: {len(sizes)} files, {sum(sizes) / 1e6:.1f} MB before compression.")
    print(f"Put it on any HTTPS host, or try it: python3 -m http.server -b localhost -d {folder}")
    return 0


def build(folder: Path, python: Path = Path(sys.executable)) -> None:
    """Makes the site in `folder`. An earlier site there is replaced only by a whole one; nothing else is.

    `python` has boopuff's dependencies.
    """
    folder = folder.resolve()
    if folder.exists() and not _is_ours_or_empty(folder):
        raise SetupError(f"{folder} holds something other than this site. Name a new or empty folder.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    node.packages()
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".site-") as scratch:
        draft = Path(scratch) / "site"
        shutil.copytree(page.build(), draft, ignore=_NOT_COPIED)
        _add_engine(draft, python)
        _add_speech(draft)
        app.add_pages(draft)
        seal(draft)
        if folder.exists():
            folder.rename(Path(scratch) / "old")
        draft.rename(folder)


def seal(folder: Path) -> None:
    """Writes the service worker that keeps exactly these files. Any change to them makes a new release."""
    release = {}
    for file in sorted(folder.rglob("*")):
        if file.is_file() and file.name != SERVICE_WORKER:
            content = app.unmarked(file.read_bytes()) if file.suffix == ".html" else file.read_bytes()
            digest = hashlib.sha256(content).hexdigest()[:16]
            if file.suffix == ".html":
                file.write_bytes(app.marked(content, digest))
            release[file.relative_to(folder).as_posix()] = digest
    code = (page.PAGE / SERVICE_WORKER).read_bytes()
    (folder / SERVICE_WORKER).write_bytes(f"self.RELEASE = {json.dumps(release)};\n".encode() + code)


def _is_ours_or_empty(folder: Path) -> bool:
    """A site that has been made a repository, to publish it, is no longer only ours."""
    if not folder.is_dir() or (folder / ".git").exists():
        return False
    return (folder / "engine" / "boopuff.zip").exists() or not any(folder.iterdir())


def _add_engine(site: Path, python: Path) -> None:
    installed = Path(run([python, "-X", "utf8", "-c", _SITE_PACKAGES]).stdout.strip())
    pyodide, engine = node.packages() / "pyodide", site / "engine"
    engine.mkdir()
    for name, served in _RUNTIME.items():
        shutil.copyfile(pyodide / name, engine / served)
    done = run([node.program("node"), _HERE / "compile.js", ROOT, site, installed])
    if done.returncode:
        raise SetupError(f"{last_lines(done.stdout)}\n\nPreparing Python for the browser failed, as above.")
    sizes = {file.name: file.stat().st_size for file in sorted(engine.iterdir()) if file.suffix != ".js"}
    # No further package is ever loaded.
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (engine / "engine.json").write_bytes(json.dumps({"sizes": sizes, "lock": lock}).encode())
    with (site / page.LICENCES).open("a", encoding="utf-8", newline="\n") as notices:
        notices.write(f"\n\n{licences.of_the_engine(node.packages(), installed)}")


def _add_speech(site: Path) -> None:
    # The package is not installed, and needs only the standard library from here down.
    if str(SOURCE) not in sys.path:
        sys.path.insert(0, str(SOURCE))
    speech = importlib.import_module("boopuff.speech")
    menu = importlib.import_module("boopuff.table").menu()
    (site / "menu.json").write_bytes(json.dumps(menu, separators=(",", ":")).encode())
    (site / "speech").mkdir(exist_ok=True)
    for language in speech.LANGUAGES:
        text = json.dumps(speech.catalogue(language), ensure_ascii=False, separators=(",", ":"))
        (site / "speech" / f"{language}.json").write_bytes(text.encode())
        clips.pack(CLIPS / language, site / "clips" / language)
