"""Running a game: the rules protocol, chance, events, matches, records and bots."""
