"""`boopuff serve`, and the bare `boopuff`, which also opens the browser."""

import math
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from boopuff.cli.files import data_folder

if TYPE_CHECKING:
    from boopuff.server.run import Running

#: HUBI on a telephone's keys.
PORT = 4824

DataDir = Annotated[
    Path | None,
    typer.Option(help="Where games are saved.", envvar="BOOPUFF_DATA_DIR", show_default="your data folder"),
]


def days(given: float | None) -> float | None:
    if given is not None and not 0 <= given < math.inf:
        raise typer.BadParameter("Give a number of days, such as 90.")
    return given


def _days_to_keep(given: float | None) -> float | None:
    if given == 0:
        raise typer.BadParameter("0 would delete games while they are played. Leave it out to keep all.")
    return days(given)


def counted(counts: Mapping[str, int]) -> str:
    """Such as '2 tables, 1 house and 3 people'."""
    plurals = {"person": "people"}
    *others, last = (
        f"{count:,} {kind if count == 1 else plurals.get(kind, kind + 's')}" for kind, count in counts.items()
    )
    return f"{', '.join(others)} and {last}" if others else last


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65_535, help="The first port to try; 0 takes any free one.")
    ] = PORT,
    data_dir: DataDir = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let the devices of your home network join.")] = False,
    public_url: Annotated[
        str | None, typer.Option(help="The address at which a proxy offers this server.", metavar="URL")
    ] = None,
    keep_days: Annotated[
        float | None,
        typer.Option(
            help="Delete games and houses that have not changed for so long.",
            metavar="DAYS",
            show_default="keep all",
            callback=_days_to_keep,
        ),
    ] = None,
) -> None:
    """Run the server without opening a browser."""
    from boopuff.server.run import run

    run(data_folder(data_dir), port, _greet, lan=lan, public_url=public_url, keep_days=keep_days)


def open_game(
    port: int = PORT,
    data_dir: Path | None = None,
    lan: bool = False,
    public_url: str | None = None,
    keep_days: float | None = None,
) -> None:
    """Starts the server, or finds the one that is running, and opens the game in the browser."""
    import threading
    import webbrowser

    from boopuff.server.run import run

    def ready(server: "Running") -> None:
        _greet(server)
        if server.already:
            webbrowser.open(_owner_link(server))
        else:
            # Some browsers keep their caller waiting until they are closed.
            threading.Thread(target=webbrowser.open, args=[_owner_link(server)], daemon=True).start()

    run(data_folder(data_dir), port, ready, lan=lan, public_url=public_url, keep_days=keep_days)


def _owner_link(server: "Running") -> str:
    return f"{server.addresses.public_url or server.addresses.local_url}/#key={server.owner_key}"


def _greet(server: "Running") -> None:
    """The first address is a plain base address, for programs."""
    addresses = server.addresses
    lines = [f"boopuff is {'already ' * server.already}running at {addresses.local_url}", ""]
    if addresses.public_url and not sys.stdout.isatty():
        # A hosted server's output is a log.
        link = f"{addresses.public_url}/#key=KEY"
        lines += [f"To list every saved game, open {link} with KEY from owner.key.", ""]
    else:
        lines += ["Open this link to play. It opens every saved game, so keep it in the family:"]
        lines += [f"  {_owner_link(server)}", ""]
    if shared := addresses.shared_url():
        lines += [f"On a tablet or phone, open {shared}" + " or scan this code:" * addresses.lan]
        lines += [*_qr_code(shared)] if addresses.lan else []
        lines += ["To join a game that has begun, scan the code that its own page shows.", ""]
    elif addresses.lan:
        lines += ["This computer is on no network, so no other device can join yet.", ""]
    lines += [
        f"Games are saved in {server.folder.path}." + " Ctrl+C stops the server." * (not server.already)
    ]
    encoding = sys.stdout.encoding or "ascii"
    print("\n".join(lines).encode(encoding, "replace").decode(encoding), flush=True)


def _qr_code(url: str) -> list[str]:
    import io

    import segno

    drawn = io.StringIO()
    compact = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(url).terminal(drawn, border=2, compact=compact)
    rows = drawn.getvalue().splitlines()
    # The blocks are the code's light squares, whatever colours the terminal has.
    return [f"\x1b[97;40m{row}\x1b[0m" for row in rows] if compact and sys.stdout.isatty() else rows
