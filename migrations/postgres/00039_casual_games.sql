-- +goose Up

-- A game outside any league that a person has added to their record. Personal: only they see it, and it is erased with them.
CREATE TABLE casual_games (
    seq       BIGINT GENERATED ALWAYS AS IDENTITY,
    id        TEXT PRIMARY KEY,
    person_id TEXT NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    added_at  TIMESTAMPTZ NOT NULL,
    ruleset   TEXT NOT NULL,
    verdict   TEXT NOT NULL,
    sides     TEXT NOT NULL,
    log       TEXT NOT NULL
);
CREATE INDEX casual_games_by_person ON casual_games (person_id, seq);
