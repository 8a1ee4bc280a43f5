ALTER TABLE characters ADD COLUMN foe INTEGER NOT NULL DEFAULT 0;
ALTER TABLE characters ADD COLUMN colour INTEGER NOT NULL DEFAULT 0; -- a slot of the palette
ALTER TABLE characters ADD COLUMN portrait TEXT;
ALTER TABLE characters ADD COLUMN kinds TEXT NOT NULL DEFAULT '{}'; -- a JSON object
ALTER TABLE characters ADD COLUMN conditions TEXT NOT NULL DEFAULT '[]'; -- a JSON array
UPDATE characters SET colour = ranked.place % 20
FROM (SELECT id, row_number() OVER (PARTITION BY ruleset ORDER BY removed, id) - 1 AS place FROM characters) AS ranked
WHERE characters.id = ranked.id;

-- It changes with every write to its row, whoever makes it, so that only changed sheets need be read again.
ALTER TABLE characters ADD COLUMN stamp INTEGER NOT NULL DEFAULT 0;
UPDATE characters SET stamp = random();
CREATE TRIGGER stamp_new_character AFTER INSERT ON characters
BEGIN UPDATE characters SET stamp = random() WHERE id = new.id; END;
CREATE TRIGGER stamp_changed_character AFTER UPDATE ON characters WHEN new.stamp = old.stamp
BEGIN UPDATE characters SET stamp = random() WHERE id = new.id; END;

-- Each campaign's cast. Until now every character was in every campaign.
CREATE TABLE members (
    joined    INTEGER PRIMARY KEY, -- counts up
    campaign  INTEGER NOT NULL REFERENCES campaigns,
    character INTEGER NOT NULL REFERENCES characters,
    UNIQUE (campaign, character)
) STRICT;
INSERT INTO members (campaign, character)
SELECT campaigns.id, characters.id FROM campaigns, characters ORDER BY campaigns.id, characters.id;

-- `schema_6.rs` finds the owners of the checks that are saved already.
ALTER TABLE saved_checks ADD COLUMN owner INTEGER REFERENCES characters;

-- It changes with the saved checks and their owners' names, so that they need not be read again for each throw.
ALTER TABLE state ADD COLUMN saved_stamp INTEGER NOT NULL DEFAULT 0;
UPDATE state SET saved_stamp = random();
CREATE TRIGGER stamp_new_saved_check AFTER INSERT ON saved_checks BEGIN UPDATE state SET saved_stamp = random(); END;
CREATE TRIGGER stamp_changed_saved_check AFTER UPDATE ON saved_checks BEGIN UPDATE state SET saved_stamp = random(); END;
CREATE TRIGGER stamp_removed_saved_check AFTER DELETE ON saved_checks BEGIN UPDATE state SET saved_stamp = random(); END;
CREATE TRIGGER stamp_changed_owner AFTER UPDATE ON characters WHEN (new.name, new.removed) != (old.name, old.removed)
BEGIN UPDATE state SET saved_stamp = random(); END;

-- It changes when an entry before the last one comes to count otherwise, so that the tally need only add the new ones.
ALTER TABLE state ADD COLUMN past_stamp INTEGER NOT NULL DEFAULT 0;
UPDATE state SET past_stamp = random();
CREATE TRIGGER stamp_changed_result AFTER UPDATE OF result, seen_by, time ON details
WHEN new.entry < (SELECT max(id) FROM entries) AND (new.result, new.seen_by, new.time) IS NOT (old.result, old.seen_by, old.time)
BEGIN UPDATE state SET past_stamp = random(); END;
CREATE TRIGGER stamp_struck_entry AFTER UPDATE OF struck ON entries WHEN new.struck != old.struck
BEGIN UPDATE state SET past_stamp = random(); END;

-- A campaign's latest order is in force. While that one is private, the public goes on seeing an earlier one.
CREATE TABLE orders (
    entry     INTEGER PRIMARY KEY REFERENCES entries,
    campaign  INTEGER NOT NULL REFERENCES campaigns,
    places    TEXT NOT NULL, -- a JSON array, first to last
    round     INTEGER NOT NULL DEFAULT 1,
    turn      INTEGER NOT NULL DEFAULT 0, -- an index into `places`
    has_begun INTEGER NOT NULL DEFAULT 0, -- whether the turn has moved on
    -- These stay behind while the turn moves on in private.
    public_round INTEGER NOT NULL DEFAULT 1,
    public_turn  INTEGER NOT NULL DEFAULT 0
) STRICT;

-- What each entry did to a number of a character or a clock, so that it is done once and can be undone.
CREATE TABLE effects (
    id       INTEGER PRIMARY KEY,
    entry    INTEGER NOT NULL REFERENCES entries,
    kind     TEXT NOT NULL, -- see `EffectKind`
    owner    INTEGER NOT NULL, -- the id of the character or the clock
    name     TEXT NOT NULL, -- its name at the time
    field    TEXT NOT NULL DEFAULT '', -- the stat or the condition
    side     INTEGER NOT NULL DEFAULT 0, -- whose spend it is
    owed     INTEGER NOT NULL, -- the change that was asked for. A number stops at its ends, so it may have moved less.
    was      INTEGER NOT NULL,
    now      INTEGER NOT NULL,
    most     INTEGER, -- the number's upper end
    state    TEXT NOT NULL DEFAULT 'made', -- see `EffectState`
    knock_on TEXT NOT NULL DEFAULT '{}' -- a JSON object
) STRICT;
CREATE INDEX effects_of_entry ON effects (entry);

-- A spend did not note what the stat was, and only the difference is ever used.
INSERT INTO effects (entry, kind, owner, name, field, side, owed, was, now)
SELECT entry, 'spend', character, name, stat, side, -amount, amount, 0
FROM spends JOIN characters ON id = character WHERE amount > 0 ORDER BY entry, side;
DROP TABLE spends;

CREATE TEMP VIEW old_ticks AS
SELECT ticks.*, clocks.name, coalesce(report ->> 'was', 0) AS was, coalesce(report ->> 'size', clocks.size) AS size,
       CASE WHEN counted IS NULL THEN 'waiting' WHEN report ->> 'undone' THEN 'undone'
            WHEN check_id IS NULL AND title = 'Clock change undone' THEN 'undoing' ELSE 'made' END AS state,
       iif(report ->> 'undone', (report ->> 'filled') - (report ->> 'was'), moved) AS change, check_id
FROM ticks JOIN clocks ON clocks.id = clock
JOIN (SELECT entry, title, check_id, iif(json_valid(result), result -> 'clock', NULL) AS report FROM details) USING (entry);
INSERT INTO effects (entry, kind, owner, name, owed, was, now, most, state)
SELECT entry, 'ticks', clock, name, owed, was, was + change, size, state FROM old_ticks WHERE change != 0 OR check_id NOT NULL;
INSERT INTO effects (entry, kind, owner, name, owed, was, now, state)
SELECT entry, 'size', clock, name, size - size_was, size_was, size, state FROM old_ticks WHERE size_was NOT NULL;
INSERT INTO effects (entry, kind, owner, name, owed, was, now, state)
SELECT entry, 'removal', clock, name, 1 - 2 * removed_was, removed_was, NOT removed_was, state FROM old_ticks
WHERE removed_was NOT NULL;
DROP VIEW old_ticks;
DROP TABLE ticks;

-- Each version of an adventure that was ever played, so that a run goes on whatever happens to its file.
CREATE TABLE adventures (
    id     INTEGER PRIMARY KEY,
    source TEXT NOT NULL UNIQUE
) STRICT;

-- A run of an adventure is a campaign of its own.
CREATE TABLE runs (
    campaign  INTEGER PRIMARY KEY REFERENCES campaigns,
    adventure INTEGER NOT NULL REFERENCES adventures,
    ruleset   INTEGER NOT NULL REFERENCES rulesets,
    record    TEXT NOT NULL, -- JSON, with a format of its own
    moves     INTEGER NOT NULL DEFAULT 0, -- counts its changes, so that none is made twice or on top of another
    check_id  TEXT, -- of its last throw
    ending    TEXT,
    won       INTEGER NOT NULL DEFAULT 0
) STRICT;
-- The run in play. `campaign` stays what it was, for the command line and the stream's seats.
ALTER TABLE state ADD COLUMN run INTEGER REFERENCES runs;
