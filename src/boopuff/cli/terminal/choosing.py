"""What a typed line means."""

import difflib
import re
import unicodedata
from collections.abc import Mapping, Sequence

from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.words import either, quote, tidy


def understand(typed: str, actions: Mapping[str, str], commands: Sequence[str]) -> str | None:
    """The action or command that is typed whole, by number, or by the beginnings of some of its words.

    `actions` gives each with the words that it is shown by. None if nothing fits; refused if several do.
    """
    if (whole := tidy(typed)) in (*actions, *commands):
        return whole
    if re.fullmatch(r"[0-9]{1,9}\.?", whole):
        if 1 <= (number := int(whole.rstrip("."))) <= len(actions):
            return [*actions][number - 1]
        raise BoopuffError(
            "unknown_action",
            f"There is no choice {number}. The last is {len(actions)}.",
            key="no_such_number",
            most=len(actions),
        )
    if not (words := _words(typed)):
        return None
    names = [*((action, action) for action in actions), *actions.items()]
    # 'r' is to mean roll before recap, and 't' take before any word in the middle of an action.
    for fitting in (
        [action for action, name in names if _begins(words, _words(name)[: len(words)])],
        [action for action, name in names if _begins(words, _words(name))],
        [command for command in commands if _begins(words, _words(command)[: len(words)])],
    ):
        if len(found := [*dict.fromkeys(fitting)]) > 1:
            raise BoopuffError(
                "unknown_action",
                f"{quote(whole)} could be {either(found)}. Type more of it.",
                key="ambiguous",
                choices=[actions.get(each, each) for each in found],
            )
        if found:
            return found[0]
    return None


def near_command(typed: str, actions: Sequence[str], commands: Sequence[str]) -> str | None:
    """The command that a misspelt line is nearest to, unless an action is nearer."""
    near = difflib.get_close_matches(tidy(typed)[:40], [*actions, *commands], n=1)
    return near[0] if near and near[0] in commands else None


def _words(text: str) -> list[str]:
    """Without accents or punctuation."""
    bare = "".join(sign for sign in unicodedata.normalize("NFKD", text) if not unicodedata.combining(sign))
    return re.findall(r"\w+", bare.lower())


def _begins(beginnings: Sequence[str], words: Sequence[str]) -> bool:
    left = iter(words)
    return all(any(word.startswith(beginning) for word in left) for beginning in beginnings)
