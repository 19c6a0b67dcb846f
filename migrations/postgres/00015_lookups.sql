-- +goose Up

-- Without these, a player's own page, the organiser's queue and an export read the rows of every league.
CREATE INDEX friendlies_by_opponent ON friendlies (opponent_id);
CREATE INDEX jobs_parked ON jobs (subject_id) WHERE parked_at IS NOT NULL;
CREATE INDEX stories_by_league ON stories (league_id, seq);
CREATE INDEX photos_by_league ON photos (league_id, seq);
CREATE INDEX tracked_games_by_league ON tracked_games (league_id);

-- Ranking reads these columns of all a league's games. The rows lie scattered among other leagues'; here they lie together.
DROP INDEX matches_by_round;
CREATE INDEX matches_by_round ON matches (league_id, round, seq, id, table_number, forfeit);
DROP INDEX seats_by_league;
CREATE INDEX seats_by_league ON seats (league_id, match_id, position, player_id, outcome, score, points, painted, conceded);
