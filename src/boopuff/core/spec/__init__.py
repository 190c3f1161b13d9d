"""What a game provides to the shared layers. Begin with `game_spec.py`."""
