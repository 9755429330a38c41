-- Format 1, alike on SQLite and PostgreSQL. Events are only ever appended, or deleted by the host.

CREATE TABLE suspect_format (version INTEGER NOT NULL);

INSERT INTO suspect_format VALUES (1);

CREATE TABLE suspect_conversations (
    sender TEXT PRIMARY KEY,
    started DOUBLE PRECISION NOT NULL,
    updated DOUBLE PRECISION NOT NULL,
    length INTEGER NOT NULL,  -- how many events it has
    opening INTEGER NOT NULL DEFAULT 0,  -- the position at which its latest interview starts
    released INTEGER NOT NULL DEFAULT 0  -- whether that interview's debrief may be shown
);

CREATE TABLE suspect_events (
    sender TEXT NOT NULL,
    position INTEGER NOT NULL,
    kind TEXT NOT NULL,
    data TEXT NOT NULL,  -- a Rasa event as JSON
    PRIMARY KEY (sender, position)
);

-- Points at the event that last set each slot, so that no value is stored twice.
CREATE TABLE suspect_slots (
    sender TEXT NOT NULL,
    name TEXT NOT NULL,
    position INTEGER NOT NULL,
    PRIMARY KEY (sender, name)
);

-- The deliveries that have been answered, for channels that deliver a message more than once.
CREATE TABLE suspect_receipts (
    sender TEXT NOT NULL,
    delivery TEXT NOT NULL,
    PRIMARY KEY (sender, delivery)
)
