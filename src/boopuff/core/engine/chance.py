"""Chance: what may happen with which weights, and the seeded draws that choose."""

import hashlib
import operator
import random
import secrets
import struct
from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate

from boopuff.core.parsing.values import bad_option

_DRAW_RANGE = 1 << 32
DRAWS_A_BLOCK = 128
_BLOCK = struct.Struct(f"<{DRAWS_A_BLOCK}I")
_SEED_BITS = 256


class Chance:
    """The outcomes of one chance step, with their probabilities. Outcomes of weight 0 are left out."""

    __slots__ = ("cuts", "outcomes", "probabilities")

    def __init__(self, weights: Mapping[str, float]) -> None:
        total = sum(weights.values())
        self.outcomes = tuple(outcome for outcome, weight in weights.items() if weight > 0)
        self.probabilities = tuple(weights[outcome] / total for outcome in self.outcomes)
        #: A draw picks `outcomes[bisect(cuts, draw)]`.
        self.cuts = tuple(int(upto * _DRAW_RANGE) for upto in accumulate(self.probabilities[:-1]))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chance) and (self.outcomes, self.cuts) == (other.outcomes, other.cuts)

    def __hash__(self) -> int:
        return hash((self.outcomes, self.cuts))

    def __repr__(self) -> str:
        return f"Chance({dict(zip(self.outcomes, self.probabilities, strict=True))})"


@lru_cache(maxsize=1024)
def evenly(outcomes: tuple[str, ...]) -> Chance:
    return Chance(dict.fromkeys(outcomes, 1))


@lru_cache(maxsize=256)
def odds(chance: float, yes: str, no: str) -> Chance:
    return Chance({yes: chance, no: 1 - chance})


def draws(seed: int, block: int) -> tuple[int, ...]:
    """One block of a game's draws. Stored games go on by this function, so it can never change.

    It is a cryptographic hash, so the rolls that everyone saw say nothing about the next.
    """
    return _BLOCK.unpack(hashlib.shake_128(b"draws %d %d" % (seed, block)).digest(_BLOCK.size))


def stream(seed: int, name: str) -> random.Random:
    """A generator for anything but the game's own draws, such as a bot; using it never shifts those."""
    return random.Random(hashlib.shake_128(b"stream %d %b" % (seed, name.encode())).digest(16))


def read_seed(value: object) -> int:
    """The seed that a value spells; 128 random bits for None."""
    if value is None:
        return secrets.randbits(128)
    try:
        seed = int(value) if isinstance(value, str) else operator.index(value)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        seed = None
    if seed is None or isinstance(value, bool) or seed.bit_length() > _SEED_BITS:
        raise bad_option("seed", value, f"a whole number of at most {_SEED_BITS} bits", key="not_a_seed")
    return seed
