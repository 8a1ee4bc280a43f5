-- How often each face of each kind of die was thrown in an entry. Entered faces are left out.
CREATE TABLE faces (
    entry INTEGER NOT NULL REFERENCES entries,
    sides INTEGER NOT NULL,
    face  INTEGER NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (entry, sides, face)
) STRICT, WITHOUT ROWID;

INSERT INTO faces
SELECT * FROM (
    SELECT id, 6, column1, CASE column1 WHEN 1 THEN ones WHEN 2 THEN twos WHEN 3 THEN threes
                                        WHEN 4 THEN fours WHEN 5 THEN fives ELSE sixes END AS times
    FROM entries CROSS JOIN (VALUES (1), (2), (3), (4), (5), (6))
) WHERE times > 0;

ALTER TABLE entries DROP COLUMN ones;
ALTER TABLE entries DROP COLUMN twos;
ALTER TABLE entries DROP COLUMN threes;
ALTER TABLE entries DROP COLUMN fours;
ALTER TABLE entries DROP COLUMN fives;
ALTER TABLE entries DROP COLUMN sixes;
