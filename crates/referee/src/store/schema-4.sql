-- Results from before there were other dice than the d6 do not say how many sides a die has.
UPDATE details SET result = json_set(result, '$.sides', json((
    SELECT json_group_array(json_set(side.value, '$.dice', json((
        SELECT json_group_array(json_insert(die.value, '$.sides', 6) ORDER BY die.key)
        FROM json_each(side.value, '$.dice') AS die
    ))) ORDER BY side.key)
    FROM json_each(result, '$.sides') AS side
)))
WHERE json_valid(result) AND EXISTS (
    SELECT 1 FROM json_each(result, '$.sides') AS side, json_each(side.value, '$.dice') AS die
    WHERE die.value ->> 'sides' IS NULL
);

-- The keys left out the marks of every script, so different names had one key. The program now compares the names.
DROP INDEX living_characters;
ALTER TABLE characters DROP COLUMN key;
CREATE UNIQUE INDEX living_characters ON characters (name) WHERE NOT removed;

DROP INDEX living_clocks;
ALTER TABLE clocks DROP COLUMN key;
CREATE UNIQUE INDEX living_clocks ON clocks (campaign, name) WHERE NOT removed;

-- A unique column cannot be dropped, so this table is made again.
PRAGMA defer_foreign_keys = ON;
CREATE TABLE old_campaigns AS SELECT id, name FROM campaigns;
DROP TABLE campaigns;
CREATE TABLE campaigns (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE
) STRICT;
INSERT INTO campaigns SELECT id, name FROM old_campaigns;
DROP TABLE old_campaigns;

-- Tells this history from any other, in which the same ids may mean other characters and entries.
-- A restored journal gets a new one.
ALTER TABLE state ADD COLUMN journal_id TEXT NOT NULL DEFAULT '';
UPDATE state SET journal_id = lower(hex(randomblob(4)));

-- The edits from `waiting/` that have been made, so that none is made twice.
CREATE TABLE made_edits (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
