-- +goose Up

-- A friendly that was imported into a round after the league's last is still scored in that round.
ALTER TABLE matches ADD COLUMN late_round INTEGER NOT NULL DEFAULT 0;

-- Apply fills this table before friendlies become matches. A database that had no friendlies then has none.
CREATE TABLE IF NOT EXISTS friendly_rounds (id TEXT, round INTEGER);
UPDATE matches SET late_round = f.round FROM friendly_rounds f WHERE f.id = matches.id AND f.round > matches.round;
DROP TABLE friendly_rounds;
