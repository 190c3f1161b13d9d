"""The HTTP routes. Each docstring is its description in the OpenAPI document."""

from fastapi import FastAPI

from boopuff.server.routes import album, backup, guests, items, owner, play, records, saved, setup


def add_routes(app: FastAPI) -> None:
    for part in (play, setup, records, album, guests, owner, saved, items, backup):
        part.add_routes(app)
