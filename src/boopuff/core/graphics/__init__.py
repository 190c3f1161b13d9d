"""Shapes for drawing a board in a notebook, and styled text for drawing one in a terminal."""
