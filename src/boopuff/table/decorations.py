"""What each game at a table is decorated with, and what that changes in its lines."""

from boopuff.core.engine.rules import Json, Knowledge
from boopuff.core.spec.decoration import Decoration, Decorations


class DecorationPicker:
    def __init__(self, decorations: Decorations | None, carried: object) -> None:
        """`carried` came with a record. The first game keeps it, and later games get their own."""
        self._decorations = decorations
        self.carried = decorations.known(carried) if decorations else {}
        # Every update needs the last choice, so it is kept, with what it was chosen for.
        self._chosen: Decoration = {}
        self._chosen_for: tuple[str, int] | None = None

    def choose(self, table_id: str, number: int) -> Decoration:
        """That of a table's game of that number. A table with no id, as in the terminal, has none."""
        if not (self._decorations and table_id):
            return {}
        if self._chosen_for != (table_id, number):
            self._chosen, self._chosen_for = self._decorations.choose(table_id, number), (table_id, number)
        return self._chosen | (self.carried if number == 0 else {})

    def retell(self, scenes: list[Json], decoration: Decoration, knowledge: Knowledge) -> None:
        if self._decorations and decoration:
            for scene in scenes:
                scene["say"] = [self._decorations.retell(it, decoration, knowledge) for it in scene["say"]]


def decorated(record: Json, decoration: Decoration) -> Json:
    return record | {"decoration": decoration} if decoration else record
