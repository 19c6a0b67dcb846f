-- +goose Up

ALTER TABLE rounds ADD COLUMN anchor_at TIMESTAMPTZ;
ALTER TABLE rounds ADD COLUMN reminded_for TIMESTAMPTZ;
ALTER TABLE matches ADD COLUMN extended_to TIMESTAMPTZ;
ALTER TABLE matches ADD COLUMN forfeit TEXT NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN points BIGINT;
ALTER TABLE reports ADD COLUMN forfeit TEXT NOT NULL DEFAULT '';
ALTER TABLE reports ADD COLUMN points TEXT;

CREATE TABLE watches (
    match_id     TEXT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    league_id    TEXT NOT NULL REFERENCES leagues (id),
    reminded_for TIMESTAMPTZ,
    due_at       TIMESTAMPTZ,
    seen_at      TIMESTAMPTZ,
    served       BIGINT NOT NULL
);
CREATE INDEX watches_by_league ON watches (league_id);

CREATE TABLE benchings (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    round     INTEGER NOT NULL,
    league_id TEXT NOT NULL REFERENCES leagues (id),
    PRIMARY KEY (player_id, round)
);
CREATE INDEX benchings_by_league ON benchings (league_id);

-- note holds a player's words: erasing the person must empty it.
CREATE TABLE attempts (
    match_id   TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    note       TEXT NOT NULL,
    created_at TIMESTAMPTZ NOT NULL,
    PRIMARY KEY (match_id, player_id)
);
CREATE INDEX attempts_by_player ON attempts (player_id);

-- A person's details: erasing the person must delete the row.
CREATE TABLE contacts (
    person_id TEXT PRIMARY KEY REFERENCES people (id) ON DELETE CASCADE,
    contact   TEXT NOT NULL
);
