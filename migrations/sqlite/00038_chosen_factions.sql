-- +goose Up

-- A faction that was chosen for a game outlasts an undone forfeit or a replay. One that was only kept for it does not.
ALTER TABLE seats ADD COLUMN faction_chosen BOOLEAN NOT NULL DEFAULT FALSE;
