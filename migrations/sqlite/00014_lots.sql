-- +goose Up

-- The seed draws lots by a player's id. An imported player has a new id, and goes on drawing by the one in the file.
ALTER TABLE players ADD COLUMN lot TEXT NOT NULL DEFAULT '';
