ALTER TABLE details ADD COLUMN seen_by TEXT NOT NULL DEFAULT 'everybody'; -- or 'private' or 'blind'
ALTER TABLE details ADD COLUMN hides_dc INTEGER NOT NULL DEFAULT 0;
ALTER TABLE details ADD COLUMN by_role TEXT NOT NULL DEFAULT 'host';
ALTER TABLE details ADD COLUMN by_name TEXT;
ALTER TABLE details ADD COLUMN stored_check TEXT; -- JSON. Earlier entries have only the phrase in their recording.
ALTER TABLE entries ADD COLUMN from_chat INTEGER NOT NULL DEFAULT 0;
-- With `from_chat` in it, the story can be listed from the index alone.
DROP INDEX entries_in_order;
CREATE INDEX entries_in_order ON entries (campaign, place, id, from_chat);

-- Earlier schemas marked a private check only in its phrase, as the last word. A label that ends so is in quotes.
UPDATE details SET seen_by = 'private' WHERE json_valid(result) AND result ->> '$.check' GLOB '* private=on';

-- What private entries have done to clocks and stats. A number's public value is its real one less these.
CREATE TABLE hidden_changes (
    entry    INTEGER NOT NULL REFERENCES entries,
    owner    TEXT NOT NULL, -- 'clock' or 'character'
    owner_id INTEGER NOT NULL,
    field    TEXT NOT NULL, -- a clock's 'filled' or 'size', or the name of a stat
    amount   INTEGER NOT NULL
) STRICT;
