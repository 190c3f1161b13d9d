"""`boopuff prune`."""

import sys
from typing import Annotated

import typer

from boopuff.cli.files import data_folder
from boopuff.cli.serve import DataDir, counted, days


def prune(
    older_than: Annotated[
        float, typer.Option(help="Days since the last change.", metavar="DAYS", callback=days)
    ],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Count them, and delete nothing.")] = False,
    data_dir: DataDir = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Delete the server's old games and houses for good. The server may be running."""
    from boopuff.server.data_folder import DataFolder
    from boopuff.server.prune import prune_folder

    folder = DataFolder(data_folder(data_dir))

    def report(*, dry_run: bool) -> bool:
        """Whether anything goes."""
        count = prune_folder(folder, older_than, dry_run=dry_run)
        deleted, kept = ("Would delete", "keep") if dry_run else ("Deleted", "kept")
        tables = counted({"table": count["pruned"]})
        print(f"{deleted} {tables} from {folder.path}, and {kept} {count['kept']:,}.")
        others = counted({"album picture": count["pictures"], "house": 0, **count["items"]})
        print(f"{others} {'would go' if dry_run else 'went'} too.")
        return bool(count["pruned"] or count["items"])

    asks = not (dry_run or yes) and sys.stdin is not None and sys.stdin.isatty()
    if not asks:
        report(dry_run=dry_run)
    elif report(dry_run=True) and typer.confirm("Delete them for good?"):
        report(dry_run=False)
    else:
        print("Nothing was deleted.")
