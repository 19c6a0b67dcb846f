-- +goose Up

-- A team is a player whom other players are members of. Its name is held, like theirs, by a row of people.
ALTER TABLE people ADD COLUMN is_team BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN is_team BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN own_name BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN team_id TEXT REFERENCES players (id) ON DELETE SET NULL;
ALTER TABLE players ADD COLUMN captain BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN left_round INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_by_team ON players (team_id) WHERE team_id IS NOT NULL;
ALTER TABLE sign_ups ADD COLUMN team TEXT NOT NULL DEFAULT '';

-- A match between squads has that many boards, each a match between two of their members.
ALTER TABLE matches ADD COLUMN boards INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN parent_id TEXT REFERENCES matches (id) ON DELETE SET NULL;
ALTER TABLE matches ADD COLUMN set_aside BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX matches_by_parent ON matches (parent_id) WHERE parent_id IS NOT NULL;
ALTER TABLE seats ADD COLUMN short INTEGER NOT NULL DEFAULT 0;
