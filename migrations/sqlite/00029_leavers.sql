-- +goose Up

-- A void match is final, and its final report has no seats. Ranking reads both new columns from the index.
ALTER TABLE matches ADD COLUMN void BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE matches ADD COLUMN moved_from INTEGER NOT NULL DEFAULT 0;
DROP INDEX matches_by_round;
CREATE INDEX matches_by_round ON matches (league_id, round, seq, id, table_number, forfeit, void, moved_from);

-- A disqualified player is also dropped. dropped_first says that they stay so when that is undone.
ALTER TABLE players ADD COLUMN disqualified BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN dropped_first BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN kept_table INTEGER NOT NULL DEFAULT 0;
