-- +goose Up

-- A friendly is a match that no round asked for. It has no table, so its table_number is 0.
ALTER TABLE matches ADD COLUMN friendly BOOLEAN NOT NULL DEFAULT FALSE;
-- A friendly that was imported into a round after the league's last is still scored in that round.
ALTER TABLE matches ADD COLUMN late_round INTEGER NOT NULL DEFAULT 0;
DROP INDEX matches_by_round;
CREATE INDEX matches_by_round ON matches (league_id, round, seq, id, table_number, forfeit, void, moved_from, friendly);

-- Each stored friendly keeps its id, and its result becomes a report, whose id is the
-- friendly's turned by one letter.
INSERT INTO matches (id, league_id, round, table_number, reason, status, contested, final_report_id, verdict, friendly)
SELECT f.id, f.league_id, (SELECT MAX(number) FROM rounds WHERE league_id = f.league_id AND number <= f.round), 0, '',
    CASE WHEN f.confirmed THEN 'final' ELSE 'reported' END, FALSE,
    CASE WHEN f.confirmed THEN substr(f.id, 2) || substr(f.id, 1, 1) ELSE '' END, '', TRUE
FROM friendlies f ORDER BY f.seq;

UPDATE matches SET late_round = f.round FROM friendlies f WHERE f.id = matches.id AND f.round > matches.round;

-- Only the history says whether a confirmed friendly came from its player or from staff.
INSERT INTO reports (id, match_id, kind, player_id, result, story, reason, log, verdict, digest, created_at)
SELECT substr(f.id, 2) || substr(f.id, 1, 1), f.id,
    CASE WHEN f.by_player THEN 'player' ELSE 'staff' END, CASE WHEN f.by_player THEN f.player_id END,
    '[{"player":"' || f.player_id || '","outcome":"' || f.outcome || '","score":' || f.score ||
    '},{"player":"' || f.opponent_id || '","outcome":"' || CASE f.outcome WHEN 'win' THEN 'loss' WHEN 'loss' THEN 'win' ELSE 'draw' END ||
    '","score":' || f.opponent_score || '}]',
    '', '', '', '', '', f.created_at
FROM (
    SELECT friendlies.*, NOT confirmed OR EXISTS (
        SELECT 1 FROM audit_entries a JOIN players p ON p.id = a.subject_id AND p.person_id = a.person_id
        WHERE a.league_id = friendlies.league_id AND a.action = 'friendly.recorded'
            AND a.subject_id = friendlies.player_id AND a.created_at = friendlies.created_at
    ) AS by_player FROM friendlies
) f ORDER BY f.seq;

INSERT INTO seats (match_id, position, league_id, player_id, backed_report_id, accepted, outcome, score, painted)
SELECT f.id, 1, f.league_id, f.player_id, CASE WHEN r.kind = 'player' THEN r.id ELSE '' END, FALSE,
    CASE WHEN f.confirmed THEN f.outcome ELSE '' END, CASE WHEN f.confirmed THEN f.score ELSE 0 END, f.painted
FROM friendlies f JOIN reports r ON r.match_id = f.id;

INSERT INTO seats (match_id, position, league_id, player_id, backed_report_id, accepted, outcome, score, painted)
SELECT id, 2, league_id, opponent_id, '', FALSE,
    CASE WHEN NOT confirmed THEN '' WHEN outcome = 'win' THEN 'loss' WHEN outcome = 'loss' THEN 'win' ELSE 'draw' END,
    CASE WHEN confirmed THEN opponent_score ELSE 0 END, opponent_painted
FROM friendlies;

DROP TABLE friendlies;
