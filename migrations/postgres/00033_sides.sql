-- +goose Up
ALTER TABLE players ADD COLUMN side TEXT NOT NULL DEFAULT '';
ALTER TABLE sign_ups ADD COLUMN side TEXT NOT NULL DEFAULT '';
-- The side that a game was played for, once the player has gone over to another.
ALTER TABLE seats ADD COLUMN side TEXT;
