CREATE TABLE characters (
    id      INTEGER PRIMARY KEY,
    name    TEXT NOT NULL,
    key     TEXT NOT NULL, -- the name without case, accents or spaces
    ruleset TEXT NOT NULL,
    skin    TEXT,
    stats   TEXT NOT NULL, -- a JSON object
    removed INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX living_characters ON characters (key) WHERE NOT removed;

CREATE TABLE saved_checks (
    id       INTEGER PRIMARY KEY,
    position INTEGER NOT NULL,
    name     TEXT NOT NULL,
    phrase   TEXT NOT NULL
) STRICT;

CREATE TABLE campaigns (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    key  TEXT NOT NULL UNIQUE
) STRICT;
INSERT INTO campaigns VALUES (1, 'Journal', 'journal');

CREATE TABLE state (
    campaign        INTEGER NOT NULL REFERENCES campaigns,
    samples_offered INTEGER NOT NULL
) STRICT;
INSERT INTO state VALUES (1, 0);

-- Kept narrow, since searching reads every row. The rest of an entry is in `details`.
CREATE TABLE entries (
    id         INTEGER PRIMARY KEY,
    campaign   INTEGER NOT NULL REFERENCES campaigns,
    -- The entry's own id, or that of the entry which a note was put after.
    place      INTEGER NOT NULL,
    kind       TEXT NOT NULL,
    success    INTEGER,
    struck     INTEGER NOT NULL DEFAULT 0,
    characters TEXT NOT NULL DEFAULT '', -- ids, as ",1,4,"
    search     TEXT NOT NULL DEFAULT '',
    ones INTEGER NOT NULL DEFAULT 0, twos INTEGER NOT NULL DEFAULT 0, threes INTEGER NOT NULL DEFAULT 0,
    fours INTEGER NOT NULL DEFAULT 0, fives INTEGER NOT NULL DEFAULT 0, sixes INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX entries_in_order ON entries (campaign, place);

-- Each version of a ruleset that was ever used, so that an entry is rescored by the rules that made it.
CREATE TABLE rulesets (
    id     INTEGER PRIMARY KEY,
    source TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE details (
    entry       INTEGER PRIMARY KEY REFERENCES entries,
    time        TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    subject     TEXT NOT NULL DEFAULT '',
    title       TEXT NOT NULL DEFAULT '',
    tone        TEXT,
    body        TEXT NOT NULL DEFAULT '',
    note        TEXT NOT NULL DEFAULT '',
    corrections TEXT NOT NULL DEFAULT '', -- one a line
    -- The rest is for checks only.
    check_id    TEXT UNIQUE,
    pending     INTEGER NOT NULL DEFAULT 0,
    asked       TEXT,
    result      TEXT, -- the result's JSON
    recording   TEXT, -- a replay code, kept for entered faces too
    ruleset     INTEGER REFERENCES rulesets
) STRICT;
CREATE INDEX pending_entries ON details (pending) WHERE pending;

CREATE TABLE spends (
    entry     INTEGER NOT NULL REFERENCES entries,
    side      INTEGER NOT NULL,
    character INTEGER NOT NULL REFERENCES characters,
    stat      TEXT NOT NULL,
    amount    INTEGER NOT NULL,
    PRIMARY KEY (entry, side)
) STRICT;
