-- +goose Up

-- Personal: as for stories. A round is one of the game, not of the league, and 0 is none.
CREATE TABLE notes (
    seq        BIGINT GENERATED ALWAYS AS IDENTITY,
    id         TEXT PRIMARY KEY,
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    match_id   TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    player_id  TEXT REFERENCES players (id) ON DELETE CASCADE,
    game_round INTEGER NOT NULL,
    text       TEXT NOT NULL,
    created_at TIMESTAMPTZ NOT NULL
);
CREATE INDEX notes_by_match ON notes (match_id, seq);
CREATE INDEX notes_by_player ON notes (player_id);
CREATE INDEX notes_by_league ON notes (league_id, seq);

ALTER TABLE photos ADD COLUMN game_round INTEGER NOT NULL DEFAULT 0;
