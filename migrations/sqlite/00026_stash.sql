-- +goose Up

-- Unsaved forms and the pages that answered posts. Each is sealed with a key that only its browser holds.
CREATE TABLE stashed (
    id         TEXT NOT NULL PRIMARY KEY,
    owner      TEXT NOT NULL,
    sealed     BLOB NOT NULL,
    created_at DATETIME NOT NULL
);
CREATE INDEX stashed_by_owner ON stashed (owner, created_at);
CREATE INDEX stashed_by_age ON stashed (created_at);
