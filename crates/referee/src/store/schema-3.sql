ALTER TABLE characters ADD COLUMN meters TEXT NOT NULL DEFAULT '{}'; -- a JSON object
ALTER TABLE characters ADD COLUMN notes TEXT NOT NULL DEFAULT '';

CREATE TABLE clocks (
    id       INTEGER PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns,
    name     TEXT NOT NULL,
    key      TEXT NOT NULL,
    size     INTEGER NOT NULL,
    filled   INTEGER NOT NULL DEFAULT 0,
    boxes    INTEGER NOT NULL DEFAULT 0,
    removed  INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX living_clocks ON clocks (campaign, key) WHERE NOT removed;

-- What an entry did to a clock, so that it is done once and can be undone.
CREATE TABLE ticks (
    entry       INTEGER PRIMARY KEY REFERENCES entries,
    clock       INTEGER NOT NULL REFERENCES clocks,
    owed        INTEGER NOT NULL, -- the ticks of the result as it stands
    counted     INTEGER, -- what `owed` was when the clock was last moved for it
    moved       INTEGER NOT NULL DEFAULT 0, -- how far that moved it, since a clock stops at its ends
    -- What the entry changed these from, if it did.
    size_was    INTEGER,
    removed_was INTEGER
) STRICT;
