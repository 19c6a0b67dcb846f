-- +goose Up

-- 0 means that a player has no seeding, and that the draw decides their group.
ALTER TABLE players ADD COLUMN seeding INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN group_number INTEGER NOT NULL DEFAULT 0;

-- Which of its round's places a game or bye has, in a bracket whose seeds do not say.
ALTER TABLE matches ADD COLUMN bracket_place INTEGER NOT NULL DEFAULT 0;
ALTER TABLE byes ADD COLUMN bracket_place INTEGER NOT NULL DEFAULT 0;
