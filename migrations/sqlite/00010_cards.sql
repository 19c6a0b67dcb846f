-- +goose Up

-- A card names who submitted it only by id, and holds nothing personal.
CREATE TABLE cards (
    seq          INTEGER PRIMARY KEY,
    id           TEXT NOT NULL UNIQUE,
    store_id     TEXT NOT NULL REFERENCES stores (id),
    ruleset      TEXT NOT NULL,
    faction      TEXT NOT NULL,
    unit         TEXT NOT NULL,
    approved     BOOLEAN NOT NULL,
    questions    TEXT NOT NULL,
    source       TEXT NOT NULL,
    submitted_by TEXT REFERENCES people (id),
    created_at   DATETIME NOT NULL
);
CREATE INDEX cards_by_store ON cards (store_id, ruleset, seq);
