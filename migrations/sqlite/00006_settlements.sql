-- +goose Up

-- undo_reason holds words of staff, as a ruling's reason does: erasure treats the two alike.
CREATE TABLE settlements (
    seq         INTEGER PRIMARY KEY,
    id          TEXT NOT NULL UNIQUE,
    match_id    TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    report_id   TEXT NOT NULL,
    prior       TEXT NOT NULL,
    undone_at   DATETIME,
    undo_reason TEXT NOT NULL
);
CREATE INDEX settlements_by_match ON settlements (match_id, seq);
