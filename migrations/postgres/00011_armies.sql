-- +goose Up

-- A list stands from its round until the player's next. It holds copies of its
-- cards, so that editing the library changes no list.
CREATE TABLE army_lists (
    seq       BIGINT GENERATED ALWAYS AS IDENTITY,
    id        TEXT PRIMARY KEY,
    league_id TEXT NOT NULL REFERENCES leagues (id),
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    round     INTEGER NOT NULL,
    units     TEXT,
    text      TEXT NOT NULL,
    points    INTEGER NOT NULL,
    warnings  TEXT,
    approved  BOOLEAN NOT NULL,
    saved_at  TIMESTAMPTZ NOT NULL
);
CREATE UNIQUE INDEX army_lists_by_player ON army_lists (player_id, round);
CREATE INDEX army_lists_by_league ON army_lists (league_id);

CREATE TABLE army_locks (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    round     INTEGER NOT NULL,
    league_id TEXT NOT NULL REFERENCES leagues (id),
    ready     BOOLEAN NOT NULL,
    unlocked  BOOLEAN NOT NULL,
    PRIMARY KEY (player_id, round)
);
CREATE INDEX army_locks_by_league ON army_locks (league_id);

ALTER TABLE reports ADD COLUMN from_lists TEXT;
ALTER TABLE reports ADD COLUMN units_lost TEXT;
