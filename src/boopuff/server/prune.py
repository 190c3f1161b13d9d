"""Deleting old tables and items from a data folder, whether or not a server is running on it."""

import asyncio
import http.client
import json
import sqlite3
from contextlib import closing

from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.server.addresses import Addresses
from boopuff.server.data_folder import DataFolder
from boopuff.server.limits import Limits
from boopuff.server.lobby import Lobby
from boopuff.server.store import Store

_PATIENCE_SECONDS = 3_600


def prune_folder(folder: DataFolder, days: float, *, dry_run: bool) -> Json:
    """Returns `Pruned`."""
    folder.check_has_games()
    try:
        # A running server has tables in memory and pages to tell, so it must do the deleting itself.
        if server := folder.claim():
            return _ask(server.addresses, folder.owner_key(), {"older_than": days, "dry_run": dry_run})
        with closing(Store(folder.database)) as store:
            # No invitation is checked here, so the owner's key is not needed.
            return asyncio.run(Lobby(store, "", Limits()).prune(days, dry_run=dry_run))
    except (OSError, sqlite3.Error) as error:
        raise folder.unusable(error) from error
    finally:
        folder.release()


def _ask(server: Addresses, owner_key: str, pruning: Json) -> Json:
    try:
        with closing(http.client.HTTPConnection("127.0.0.1", server.port, _PATIENCE_SECONDS)) as connection:
            connection.request(
                "POST", "/api/prune", json.dumps(pruning), {"Authorization": f"Bearer {owner_key}"}
            )
            response = connection.getresponse()
            answer: Json = json.load(response)
    except (OSError, ValueError, http.client.HTTPException) as error:
        reason = f"{error}."
    else:
        if response.status == 200:
            return answer
        reason = answer["message"]
    message = f"The server at {server.local_url} did not prune: {reason} Stop it, then prune again."
    raise BoopuffError("cannot_prune", message)
