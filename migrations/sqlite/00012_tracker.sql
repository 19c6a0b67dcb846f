-- +goose Up

-- A game that its players enter as they play. Its log names each side by its player's id.
CREATE TABLE tracked_games (
    match_id   TEXT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    revision   INTEGER NOT NULL,
    log        TEXT NOT NULL,
    updated_at DATETIME NOT NULL
);

-- The taps that a game has taken, so that none is taken twice.
CREATE TABLE taps (
    match_id TEXT NOT NULL REFERENCES tracked_games (match_id) ON DELETE CASCADE,
    id       TEXT NOT NULL,
    digest   TEXT NOT NULL,
    PRIMARY KEY (match_id, id)
);
