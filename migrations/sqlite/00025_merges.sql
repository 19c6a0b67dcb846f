-- +goose Up

-- Someone who was merged keeps their row and their links, which speak for the whole person.
ALTER TABLE people ADD COLUMN whole_id TEXT REFERENCES people (id);
CREATE INDEX people_by_whole ON people (whole_id) WHERE whole_id IS NOT NULL;

-- Personal: prior may hold a folded entry's lists and bonuses, so erasure deletes the row.
CREATE TABLE merges (
    seq        INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    person_id  TEXT NOT NULL UNIQUE REFERENCES people (id),
    into_id    TEXT NOT NULL REFERENCES people (id),
    prior      TEXT NOT NULL,
    created_at DATETIME NOT NULL
);
CREATE INDEX merges_by_into ON merges (into_id);

-- The number that tells a player from others of their name in the league, or 0 where there are none.
ALTER TABLE players ADD COLUMN namesake INTEGER NOT NULL DEFAULT 0;
UPDATE players SET namesake = numbered.place FROM (
    SELECT players.id,
        ROW_NUMBER() OVER (PARTITION BY players.league_id, lower(people.name) ORDER BY players.seq) AS place,
        COUNT(*) OVER (PARTITION BY players.league_id, lower(people.name)) AS bearers
    FROM players JOIN people ON people.id = players.person_id
) AS numbered WHERE numbered.id = players.id AND numbered.bearers > 1;
