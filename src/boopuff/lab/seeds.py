"""Which seeds the games of a run have."""

#: Game n has the seed `seed + n * STRIDE`, so runs with seeds 1 and 2 share no game, and any game can be
#: played again as the first of a run.
STRIDE = 1_000_000
#: The games on which challenges are scored. Nothing else picks these seeds.
HELD_OUT = range(10**15, 2 * 10**15, STRIDE)
