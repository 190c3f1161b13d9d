"""`boopuff backup`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from boopuff.cli.files import data_folder
from boopuff.cli.serve import DataDir, counted
from boopuff.files import expanded


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write.", show_default=False)],
    data_dir: DataDir = None,
) -> None:
    """Save the server's games, houses and owner's key as one file. The server may be running."""
    from boopuff.server.backup import back_up
    from boopuff.server.data_folder import DataFolder

    folder = DataFolder(data_folder(data_dir))
    saved, damaged = back_up(folder, expanded(file))
    what = counted({"table": 0, **saved.by_kind()})
    print(f"Saved {what} from {folder.path} in {file}. It holds secrets: keep it private.")
    print(f"To restore it, copy it into an empty folder as {folder.database.name}, and use that --data-dir.")
    if damaged or saved.lost:
        print(
            f"boopuff: The database is damaged, and {len(saved.lost):,} of its tables and houses "
            "could not be read. Keep your earlier backups.",
            file=sys.stderr,
        )
