"""What can be asked before there is a table: what is on offer, and what a set-up comes to."""

from collections.abc import Mapping
from itertools import combinations

from boopuff.core.engine.records import MAX_RECORD_BYTES
from boopuff.core.engine.rules import Json
from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.files import decode
from boopuff.core.parsing.options import Option
from boopuff.core.parsing.values import bad_option
from boopuff.core.parsing.words import pick
from boopuff.core.spec.game_spec import GameSpec
from boopuff.core.spec.registry import GAMES, game_name
from boopuff.games import split_seed
from boopuff.speech import LANGUAGE_NAMES


def menu() -> Json:
    """The languages, and each game with its teams, bots and options. The page fetches it as `menu.json`."""
    games = {name: _offer(spec) for name, spec in GAMES.items()}
    return {"languages": LANGUAGE_NAMES, "games": games, "max_record_bytes": MAX_RECORD_BYTES}


def resolve(game: object, options: object) -> Json:
    """Every option as the game would have it, and the range that each number can take while the rest stay.

    Raises the refusal that beginning the game would raise.
    """
    spec = GAMES[game_name(game)]
    resolved = spec.rules(split_seed(options)[1]).resolved()
    numbers = (option for option in spec.options if option.type in ("whole", "chance", "per player"))
    return {"options": resolved, "ranges": {option.name: _range(option, resolved) for option in numbers}}


def query(game: object, question: object, given: object) -> Mapping[str, object]:
    """Answers a question of the page's before a game, such as whether a half-built house is fair."""
    spec = GAMES[game_name(game)]
    questions = {"text": _text, **spec.queries()}
    if not isinstance(given, Mapping):
        raise bad_option("options", given, "an object of names and values")
    return questions[pick(question, questions, "question", "unknown_question")](given)


def _text(given: Mapping[str, object]) -> Json:
    """The text of a file that the page has read, such as a typed house."""
    numbers = given.get("bytes")
    if not isinstance(numbers, list) or not all(type(n) is int and 0 <= n < 256 for n in numbers):
        raise bad_option("bytes", numbers, "a list of numbers from 0 to 255")
    return {"text": "\n".join(decode(bytes(numbers), "file").splitlines())}


def _offer(spec: GameSpec) -> Json:
    teams = (team for size in range(len(spec.pieces)) for team in combinations(spec.pieces, size + 1))
    decorations = spec.decorations.choices if spec.decorations else {}
    return {
        "title": spec.title,
        "pieces": [*spec.pieces],
        "usual": [*spec.rules({}).players],
        "teams": [[*team] for team in teams if _can_play(spec, team)],
        "bots": [*spec.bots],
        "options": [option.to_json() for option in spec.options],
        "box": box({}) if (box := spec.queries().get("box")) else None,
        "decorations": {kind: [*names] for kind, names in decorations.items()},
        "stand_in": spec.stand_in.name if spec.stand_in else None,
    }


def _can_play(spec: GameSpec, team: tuple[str, ...]) -> bool:
    try:
        spec.rules({"players": team})
    except BoopuffError:
        return False
    return True


def _range(option: Option, resolved: Json) -> list[int] | dict[str, list[int]]:
    least, most = option.range
    if option.type != "per player":
        return [least, most]
    given = resolved[option.name]
    spare = most if option.total is None else option.total - sum(given.values())
    return {piece: [least, min(most, given.get(piece, 0) + spare)] for piece in resolved["players"]}
