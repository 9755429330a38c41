"""The tables, alike on SQLite and PostgreSQL. A row with a `sender` goes when that one does."""

from __future__ import annotations

from sqlalchemy import Boolean, Column, Float, Integer, MetaData, Table, Text

FORMAT = 3

metadata = MetaData()

formats = Table("suspect_format", metadata, Column("version", Integer, nullable=False))

conversations = Table(
    "suspect_conversations",
    metadata,
    Column("sender", Text, primary_key=True),
    Column("started", Float(53), nullable=False),
    Column("updated", Float(53), nullable=False),
    Column("length", Integer, nullable=False),  # how many events it has
)

events = Table(
    "suspect_events",
    metadata,
    Column("sender", Text, primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("data", Text, nullable=False),  # a Rasa event as JSON
)

# Points at the event that last set each slot, so that no value is stored twice.
slots = Table(
    "suspect_slots",
    metadata,
    Column("sender", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("position", Integer, nullable=False),
)

games = Table(
    "suspect_games",
    metadata,
    Column("sender", Text, primary_key=True),
    Column("number", Integer, primary_key=True),  # among the sender's, from 1
    Column("position", Integer, nullable=False),  # of the event that last opened or resumed it
    Column("released", Boolean, nullable=False, default=False),  # its debrief may be shown
)

# What a trainer says that a turn was, where the reader took it for something else.
corrections = Table(
    "suspect_corrections",
    metadata,
    Column("sender", Text, primary_key=True),
    Column("game", Integer, primary_key=True),
    Column("turn", Integer, primary_key=True),
    Column("label", Text, nullable=False),  # as JSON
)

# Each study as its participants meet it, with its cases, whatever becomes of the files.
studies = Table(
    "suspect_studies",
    metadata,
    Column("id", Text, primary_key=True),
    Column("definition", Text, nullable=False),  # packed
    Column("dealt", Integer, nullable=False, default=0),  # places; none is given out twice
)

# Those who have consented.
participants = Table(
    "suspect_participants",
    metadata,
    Column("sender", Text, primary_key=True),
    Column("study", Text, nullable=False),
    Column("place", Integer, nullable=False),
    Column("condition", Text, nullable=False),
    Column("consented", Float(53), nullable=False),
    Column("before", Text),  # their answers, as JSON
    Column("after", Text),
)

# The deliveries that have been answered, for channels that deliver a message more than once.
receipts = Table(
    "suspect_receipts",
    metadata,
    Column("sender", Text, primary_key=True),
    Column("delivery", Text, primary_key=True),
)
