-- +goose Up

-- An attached report is of a game that its sender tracked alone, so the match's shared game does not replace it.
ALTER TABLE reports ADD COLUMN attached BOOLEAN NOT NULL DEFAULT FALSE;
