-- +goose Up

ALTER TABLE players ADD COLUMN joined_round INTEGER NOT NULL DEFAULT 1;
ALTER TABLE players ADD COLUMN dropped BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN stand_in BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN checked_in BOOLEAN NOT NULL DEFAULT FALSE;

-- round refers to no row, because a league's rounds are laid out afresh until the first is paired.
CREATE TABLE excusals (
    league_id TEXT NOT NULL REFERENCES leagues (id),
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    round     INTEGER NOT NULL,
    plan      TEXT NOT NULL,
    PRIMARY KEY (player_id, round)
);
CREATE INDEX excusals_by_league ON excusals (league_id, round);

CREATE TABLE avoidances (
    league_id TEXT NOT NULL REFERENCES leagues (id),
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    other_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    PRIMARY KEY (player_id, other_id)
);
CREATE INDEX avoidances_by_league ON avoidances (league_id);
CREATE INDEX avoidances_by_other ON avoidances (other_id);
