-- +goose Up

-- Removing a match or a player removes its mentions, which would otherwise read them all.
CREATE INDEX mentions_by_match ON mentions (match_id);
CREATE INDEX mentions_by_player ON mentions (player_id);
