"""Creates the tables, or brings those of an earlier release up to date."""

from __future__ import annotations

import json

from sqlalchemy import column, func, inspect, select
from sqlalchemy.engine import Connection

from suspect_app.storage.index import index_games
from suspect_app.storage.schema import FORMAT, conversations, events, formats, games, metadata


def stored_format(connection: Connection) -> int | None:
    """None for a database without our tables."""
    if not inspect(connection).has_table(formats.name):
        return None
    return int(connection.scalar(select(formats.c.version)))


def upgrade(connection: Connection) -> None:
    found = stored_format(connection)
    if found is not None and found >= FORMAT:
        return
    metadata.create_all(connection)
    if found == 1:
        _list_games(connection)
    connection.execute(formats.delete())
    connection.execute(formats.insert(), {"version": FORMAT})


def _list_games(connection: Connection) -> None:
    """Format 1 knew only each sender's latest game, in two columns that now lie unused."""
    senders = connection.execute(select(conversations.c.sender, column("released"))).all()
    for sender, released in senders:
        query = select(events.c.data).where(events.c.sender == sender).order_by(events.c.position)
        index_games(connection, sender, list(map(json.loads, connection.scalars(query))), 0)
        if released:
            own = games.c.sender == sender
            latest = games.c.number == connection.scalar(select(func.count()).where(own))
            connection.execute(games.update().where(own, latest).values(released=True))
