"""Where two pigs can stand, tabulated from `track.landing`."""

from boopuff.games.huff.rules.track import Track, landing


class Ring:
    """Numbers the places of two pigs. On a track that repeats, places a whole period apart are one."""

    def __init__(self, track: Track, die: tuple[int, ...]) -> None:
        self.track, self._die = track, die
        self._length = len(track)
        self._period = next(n for n in range(1, len(track) + 1) if track[n:] + track[:n] == track)
        self.size = self._period * (self._length - 1)

    def number(self, mine: int, theirs: int) -> int:
        return mine % self._period * (self._length - 1) + (theirs - mine) % self._length - 1

    def landings(self, mine: int, theirs: int) -> list[int]:
        """For each face of the die, the number of the places after my roll."""
        return [self.number(landing(self._length, (mine, theirs), 0, pips), theirs) for pips in self._die]

    def backwards(self) -> list[tuple[int, int]]:
        """Every pair of places, the farthest round first. Any order is right; this one is quickest.

        A roll adds to the sum of the two places, so a sweep in this order carries news back several turns.
        """
        lap = self._period * (1 if self._period == self._length else 2)
        behind = self._length // 2
        gaps = [gap for gap in range(-behind, self._length - behind) if gap]
        places = [(mine, mine + gap) for mine in range(self._period) for gap in gaps]
        places.sort(key=lambda pair: -(sum(pair) % lap))
        return [(mine, theirs % self._length) for mine, theirs in places]
