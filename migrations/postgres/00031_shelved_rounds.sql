-- +goose Up

-- A round that staff remove is kept, with the plans made for it, in case they add it back.
ALTER TABLE rounds ADD COLUMN shelved BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE excusals ADD COLUMN shelved BOOLEAN NOT NULL DEFAULT FALSE;
