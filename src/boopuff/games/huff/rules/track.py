"""The ring of spaces, and where a pig lands on it."""

from collections.abc import Sequence

from boopuff.core.errors import BoopuffError, label
from boopuff.core.parsing.words import match_word, quote, shorten, suggest
from boopuff.games.huff.rules.houses import BRICK, MATERIALS, WOOD

CLOCKWISE = ("red", "yellow", "blue")
START, WOLF = "start", "wolf"
SPACES = (START, *MATERIALS, WOLF)
OUR_TRACK = ("start", "wood", "brick", "wolf", "straw", "wood", "wolf", "brick") * 3
MAX_SPACES = 1000
DIE = range(1, 7)

Track = tuple[str, ...]


def start_space(track: Track, pig: str) -> int:
    return [space for space, kind in enumerate(track) if kind == START][CLOCKWISE.index(pig)]


def landing(length: int, spaces: tuple[int | None, ...], seat: int, pips: int) -> int:
    """Where the pig in `seat` ends: that many spaces on, then on to the next free one. Its own is free."""
    left = spaces[seat]
    assert left is not None, "a pig that has moved into its house does not roll"
    space = (left + pips) % length
    while space in spaces and space != left:
        space = (space + 1) % length
    return space


def read_track(words: Sequence[object]) -> Track:
    """An owner's track, in any of our languages. It needs three start spaces, and a wood and a brick space.

    That is no promise of an ending: with many wolves and every brick dealt out, a game can go on for ever.
    """
    if len(words) > MAX_SPACES:
        reason = f"it has {len(words):,} spaces. Give at most {MAX_SPACES:,}."
        raise _bad_track(reason, key="track_too_long", count=len(words), most=MAX_SPACES)
    track = tuple(_read_space(word, number) for number, word in enumerate(words, 1))
    if (starts := track.count(START)) != len(CLOCKWISE):
        reason = f"it has {starts} of 'start'. Give exactly three, one for each pig."
        raise _bad_track(reason, key="track_starts", count=starts)
    for material in (WOOD, BRICK):
        if material not in track:
            reason = f"with no {material} space, a game might never end. Add one."
            raise _bad_track(reason, key="track_lacks", space=label(f"huff.space.{material}"))
    return track


def _read_space(word: object, number: int) -> str:
    if space := match_word(word, SPACES):
        return space
    reason = f"space {number} is {quote(word)}. {suggest(word, SPACES)}"
    choices = [label(f"huff.space.{space}") for space in SPACES]
    raise _bad_track(reason, key="track_space", number=number, given=shorten(word), choices=choices)


def _bad_track(reason: str, key: str, **values: object) -> BoopuffError:
    return BoopuffError("bad_track", f"This track cannot be used: {reason}", key, option="board", **values)
