-- +goose Up

-- Personal: erasure deletes a player's rows, and takes their name out of the others.
CREATE TABLE stories (
    seq        INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    match_id   TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    player_id  TEXT REFERENCES players (id) ON DELETE CASCADE,
    markdown   TEXT NOT NULL,
    written_at DATETIME NOT NULL
);
CREATE INDEX stories_by_match ON stories (match_id, seq);
CREATE INDEX stories_by_player ON stories (player_id);

-- Personal: as for stories. The pictures come last, so that reading the rest does not page through them.
CREATE TABLE photos (
    seq        INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    match_id   TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    player_id  TEXT REFERENCES players (id) ON DELETE CASCADE,
    caption    TEXT NOT NULL,
    width      INTEGER NOT NULL,
    height     INTEGER NOT NULL,
    created_at DATETIME NOT NULL,
    thumbnail  BLOB NOT NULL,
    image      BLOB NOT NULL
);
CREATE INDEX photos_by_match ON photos (match_id, seq);
CREATE INDEX photos_by_player ON photos (player_id);
