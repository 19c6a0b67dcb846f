-- Invented data, written by: go test ./internal/e2e/upgrade -write
-- link: MP3COCDCDDLO2ANYVQLTBLZUA4
BEGIN;
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE accounts (
    id                TEXT NOT NULL PRIMARY KEY,
    email             TEXT NOT NULL UNIQUE,
    name              TEXT NOT NULL,
    password_hash     TEXT NOT NULL,
    is_owner          BOOLEAN NOT NULL,
    may_create_stores BOOLEAN NOT NULL,
    created_at        DATETIME NOT NULL
);
CREATE UNIQUE INDEX accounts_one_owner ON accounts (is_owner) WHERE is_owner;
CREATE TABLE stores (
    seq        INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    name       TEXT NOT NULL,
    time_zone  TEXT NOT NULL,
    created_at DATETIME NOT NULL
);
CREATE TABLE staff (
    store_id   TEXT NOT NULL REFERENCES stores (id),
    account_id TEXT NOT NULL REFERENCES accounts (id),
    created_at DATETIME NOT NULL,
    PRIMARY KEY (store_id, account_id)
);
CREATE INDEX staff_by_account ON staff (account_id);
CREATE TABLE people (
    seq        INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    store_id   TEXT NOT NULL REFERENCES stores (id),
    account_id TEXT REFERENCES accounts (id),
    name       TEXT NOT NULL,
    created_at DATETIME NOT NULL, email TEXT NOT NULL DEFAULT '', erased_at DATETIME,
    UNIQUE (account_id, store_id)
);
CREATE INDEX people_by_store ON people (store_id, seq);
CREATE TABLE tokens (
    seq        INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    hash       TEXT NOT NULL UNIQUE,
    kind       TEXT NOT NULL,
    label      TEXT NOT NULL,
    account_id TEXT REFERENCES accounts (id),
    person_id  TEXT REFERENCES people (id),
    created_at DATETIME NOT NULL,
    expires_at DATETIME
);
CREATE INDEX tokens_by_account ON tokens (account_id);
CREATE INDEX tokens_by_person ON tokens (person_id);
CREATE INDEX tokens_by_expiry ON tokens (expires_at) WHERE expires_at IS NOT NULL;
CREATE TABLE leagues (
    seq           INTEGER PRIMARY KEY,
    id            TEXT NOT NULL UNIQUE,
    store_id      TEXT NOT NULL REFERENCES stores (id),
    time_zone     TEXT NOT NULL,
    settings      TEXT NOT NULL,
    seed          BIGINT NOT NULL,
    visibility    TEXT NOT NULL,
    status        TEXT NOT NULL,
    current_round INTEGER NOT NULL,
    closed_at     DATETIME,
    revision      TEXT NOT NULL,
    created_at    DATETIME NOT NULL
, cut_rounds INTEGER NOT NULL DEFAULT 0, has_extras BOOLEAN NOT NULL DEFAULT FALSE);
CREATE INDEX leagues_by_store ON leagues (store_id, seq);
CREATE TABLE players (
    seq        INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    person_id  TEXT NOT NULL REFERENCES people (id),
    faction    TEXT NOT NULL,
    created_at DATETIME NOT NULL, joined_round INTEGER NOT NULL DEFAULT 1, dropped BOOLEAN NOT NULL DEFAULT FALSE, stand_in BOOLEAN NOT NULL DEFAULT FALSE, checked_in BOOLEAN NOT NULL DEFAULT FALSE, lot TEXT NOT NULL DEFAULT '',
    UNIQUE (person_id, league_id)
);
CREATE INDEX players_by_league ON players (league_id, seq);
CREATE TABLE rounds (
    league_id TEXT NOT NULL REFERENCES leagues (id),
    number    INTEGER NOT NULL,
    slot      BIGINT NOT NULL,
    opens_at  DATETIME,
    closes_at DATETIME,
    paired_at DATETIME,
    notes     TEXT NOT NULL, anchor_at DATETIME, reminded_for DATETIME,
    PRIMARY KEY (league_id, number)
);
CREATE TABLE matches (
    seq             INTEGER PRIMARY KEY,
    id              TEXT NOT NULL UNIQUE,
    league_id       TEXT NOT NULL,
    round           INTEGER NOT NULL,
    table_number    INTEGER NOT NULL,
    reason          TEXT NOT NULL,
    status          TEXT NOT NULL,
    contested       BOOLEAN NOT NULL,
    final_report_id TEXT NOT NULL,
    verdict         TEXT NOT NULL, stands BOOLEAN NOT NULL DEFAULT FALSE, void_reports INTEGER NOT NULL DEFAULT 0, extended_to DATETIME, forfeit TEXT NOT NULL DEFAULT '',
    FOREIGN KEY (league_id, round) REFERENCES rounds (league_id, number)
);
CREATE TABLE seats (
    match_id         TEXT NOT NULL REFERENCES matches (id),
    position         INTEGER NOT NULL,
    league_id        TEXT NOT NULL REFERENCES leagues (id),
    player_id        TEXT NOT NULL REFERENCES players (id),
    backed_report_id TEXT NOT NULL,
    accepted         BOOLEAN NOT NULL,
    outcome          TEXT NOT NULL,
    score            INTEGER NOT NULL,
    lost             INTEGER, points INTEGER, painted BOOLEAN NOT NULL DEFAULT FALSE, conceded BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (match_id, position),
    UNIQUE (player_id, match_id)
);
CREATE TABLE byes (
    league_id TEXT NOT NULL,
    round     INTEGER NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id),
    reason    TEXT NOT NULL, awarded BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (league_id, round, player_id),
    FOREIGN KEY (league_id, round) REFERENCES rounds (league_id, number)
);
CREATE INDEX byes_by_player ON byes (player_id);
CREATE TABLE reports (
    seq          INTEGER PRIMARY KEY,
    id           TEXT NOT NULL UNIQUE,
    match_id     TEXT NOT NULL REFERENCES matches (id),
    kind         TEXT NOT NULL,
    player_id    TEXT REFERENCES players (id),
    account_id   TEXT REFERENCES accounts (id),
    result       TEXT NOT NULL,
    story        TEXT NOT NULL,
    reason       TEXT NOT NULL,
    log          TEXT NOT NULL,
    verdict      TEXT NOT NULL,
    verification TEXT,
    digest       TEXT NOT NULL,
    created_at   DATETIME NOT NULL
, forfeit TEXT NOT NULL DEFAULT '', points TEXT, from_lists TEXT, units_lost TEXT);
CREATE INDEX reports_by_match ON reports (match_id, seq);
CREATE INDEX reports_by_player ON reports (player_id);
CREATE TABLE audit_entries (
    seq        INTEGER PRIMARY KEY,
    store_id   TEXT NOT NULL REFERENCES stores (id),
    league_id  TEXT REFERENCES leagues (id),
    account_id TEXT REFERENCES accounts (id),
    person_id  TEXT REFERENCES people (id),
    action     TEXT NOT NULL,
    subject_id TEXT NOT NULL,
    detail     TEXT NOT NULL,
    created_at DATETIME NOT NULL
);
CREATE INDEX audit_entries_by_store ON audit_entries (store_id, seq);
CREATE INDEX audit_entries_by_league ON audit_entries (league_id, seq);
CREATE TABLE alerts (
    seq          INTEGER PRIMARY KEY,
    id           TEXT NOT NULL UNIQUE,
    league_id    TEXT NOT NULL REFERENCES leagues (id),
    kind         TEXT NOT NULL,
    message      TEXT NOT NULL,
    created_at   DATETIME NOT NULL,
    dismissed_at DATETIME
);
CREATE INDEX alerts_by_league ON alerts (league_id, seq);
CREATE TABLE jobs (
    id         TEXT NOT NULL PRIMARY KEY,
    kind       TEXT NOT NULL,
    subject_id TEXT NOT NULL,
    payload    TEXT NOT NULL,
    due_at     DATETIME NOT NULL,
    run_at     DATETIME NOT NULL,
    lease      TEXT NOT NULL,
    attempts   INTEGER NOT NULL,
    last_error TEXT NOT NULL,
    parked_at  DATETIME
);
CREATE INDEX jobs_due ON jobs (run_at) WHERE parked_at IS NULL;
CREATE TABLE receipts (
    id          TEXT NOT NULL PRIMARY KEY,
    fingerprint TEXT NOT NULL,
    result      TEXT NOT NULL,
    created_at  DATETIME NOT NULL
);
CREATE INDEX receipts_by_age ON receipts (created_at);
CREATE TABLE excusals (
    league_id TEXT NOT NULL REFERENCES leagues (id),
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    round     INTEGER NOT NULL,
    plan      TEXT NOT NULL,
    PRIMARY KEY (player_id, round)
);
CREATE INDEX excusals_by_league ON excusals (league_id, round);
CREATE TABLE avoidances (
    league_id TEXT NOT NULL REFERENCES leagues (id),
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    other_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    PRIMARY KEY (player_id, other_id)
);
CREATE INDEX avoidances_by_league ON avoidances (league_id);
CREATE INDEX avoidances_by_other ON avoidances (other_id);
CREATE TABLE round_clocks (
    league_id TEXT NOT NULL REFERENCES leagues (id),
    round     INTEGER NOT NULL,
    minutes   INTEGER NOT NULL,
    ends_at   DATETIME NOT NULL,
    paused_at DATETIME,
    PRIMARY KEY (league_id, round)
);
CREATE TABLE watches (
    match_id     TEXT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    league_id    TEXT NOT NULL REFERENCES leagues (id),
    reminded_for DATETIME,
    due_at       DATETIME,
    seen_at      DATETIME,
    served       INTEGER NOT NULL
);
CREATE INDEX watches_by_league ON watches (league_id);
CREATE TABLE benchings (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    round     INTEGER NOT NULL,
    league_id TEXT NOT NULL REFERENCES leagues (id),
    PRIMARY KEY (player_id, round)
);
CREATE INDEX benchings_by_league ON benchings (league_id);
CREATE TABLE attempts (
    match_id   TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    note       TEXT NOT NULL,
    created_at DATETIME NOT NULL,
    PRIMARY KEY (match_id, player_id)
);
CREATE INDEX attempts_by_player ON attempts (player_id);
CREATE TABLE contacts (
    person_id TEXT PRIMARY KEY REFERENCES people (id) ON DELETE CASCADE,
    contact   TEXT NOT NULL
);
CREATE TABLE settlements (
    seq         INTEGER PRIMARY KEY,
    id          TEXT NOT NULL UNIQUE,
    match_id    TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    report_id   TEXT NOT NULL,
    prior       TEXT NOT NULL,
    undone_at   DATETIME,
    undo_reason TEXT NOT NULL
);
CREATE INDEX settlements_by_match ON settlements (match_id, seq);
CREATE TABLE adjustments (
    seq        INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    round      INTEGER NOT NULL,
    track      TEXT NOT NULL,
    points     BIGINT NOT NULL,
    reason     TEXT NOT NULL,
    created_at DATETIME NOT NULL
);
CREATE INDEX adjustments_by_league ON adjustments (league_id, seq);
CREATE TABLE friendlies (
    seq              INTEGER PRIMARY KEY,
    id               TEXT NOT NULL UNIQUE,
    league_id        TEXT NOT NULL REFERENCES leagues (id),
    player_id        TEXT NOT NULL REFERENCES players (id),
    opponent_id      TEXT NOT NULL REFERENCES players (id),
    round            INTEGER NOT NULL,
    outcome          TEXT NOT NULL,
    score            INTEGER NOT NULL,
    opponent_score   INTEGER NOT NULL,
    painted          BOOLEAN NOT NULL,
    opponent_painted BOOLEAN NOT NULL,
    confirmed        BOOLEAN NOT NULL,
    created_at       DATETIME NOT NULL
);
CREATE INDEX friendlies_by_league ON friendlies (league_id, seq);
CREATE TABLE decisions (
    seq        INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    player_id  TEXT NOT NULL REFERENCES players (id),
    track      TEXT NOT NULL,
    over_ids   TEXT NOT NULL,
    reason     TEXT NOT NULL,
    created_at DATETIME NOT NULL
);
CREATE INDEX decisions_by_league ON decisions (league_id, seq);
CREATE TABLE awards (
    seq        INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    title      TEXT NOT NULL,
    created_at DATETIME NOT NULL
);
CREATE INDEX awards_by_league ON awards (league_id, seq);
CREATE TABLE paid_fees (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    league_id TEXT NOT NULL REFERENCES leagues (id),
    paid_at   DATETIME NOT NULL,
    PRIMARY KEY (player_id)
);
CREATE INDEX paid_fees_by_league ON paid_fees (league_id);
CREATE INDEX people_by_email ON people (email);
CREATE TABLE sign_up_links (
    league_id TEXT NOT NULL PRIMARY KEY REFERENCES leagues (id),
    code      TEXT NOT NULL UNIQUE,
    is_open   BOOLEAN NOT NULL,
    capacity  INTEGER NOT NULL,
    approval  BOOLEAN NOT NULL
);
CREATE TABLE sign_ups (
    seq        INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    person_id  TEXT NOT NULL REFERENCES people (id),
    faction    TEXT NOT NULL,
    status     TEXT NOT NULL,
    created_at DATETIME NOT NULL,
    UNIQUE (person_id, league_id)
);
CREATE INDEX sign_ups_by_league ON sign_ups (league_id, seq);
CREATE TABLE volunteers (
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    account_id TEXT NOT NULL REFERENCES accounts (id),
    created_at DATETIME NOT NULL,
    PRIMARY KEY (league_id, account_id)
);
CREATE INDEX volunteers_by_account ON volunteers (account_id);
CREATE TABLE invitations (
    seq        INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    store_id   TEXT NOT NULL REFERENCES stores (id),
    league_id  TEXT REFERENCES leagues (id),
    account_id TEXT NOT NULL REFERENCES accounts (id),
    inviter_id TEXT NOT NULL REFERENCES accounts (id),
    expires_at DATETIME NOT NULL
);
CREATE INDEX invitations_by_store ON invitations (store_id, seq);
CREATE TABLE webhooks (
    seq          INTEGER PRIMARY KEY,
    id           TEXT NOT NULL UNIQUE,
    store_id     TEXT NOT NULL REFERENCES stores (id),
    league_id    TEXT REFERENCES leagues (id),
    kind         TEXT NOT NULL,
    url          TEXT NOT NULL,
    secret       TEXT NOT NULL,
    topics       TEXT NOT NULL,
    paused_until DATETIME,
    delivered_at DATETIME,
    created_at   DATETIME NOT NULL
);
CREATE INDEX webhooks_by_store ON webhooks (store_id, seq);
CREATE TABLE deliveries (
    seq        INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    store_id   TEXT REFERENCES stores (id),
    league_id  TEXT REFERENCES leagues (id),
    topic      TEXT NOT NULL,
    about      TEXT NOT NULL,
    webhook_id TEXT NOT NULL,
    person_id  TEXT NOT NULL,
    account_id TEXT NOT NULL,
    attempts   INTEGER NOT NULL,
    parts_sent INTEGER NOT NULL,
    last_error TEXT NOT NULL,
    created_at DATETIME NOT NULL,
    stale_at   DATETIME,
    failed_at  DATETIME
);
CREATE INDEX deliveries_by_store ON deliveries (store_id, seq);
CREATE INDEX deliveries_by_league ON deliveries (league_id, seq);
CREATE TABLE mail_choices (
    id              TEXT NOT NULL PRIMARY KEY,
    muted           TEXT NOT NULL,
    unsubscribe_key TEXT NOT NULL UNIQUE
);
CREATE TABLE calendar_keys (
    league_id TEXT NOT NULL PRIMARY KEY REFERENCES leagues (id),
    token     TEXT NOT NULL
);
CREATE TABLE cards (
    seq          INTEGER PRIMARY KEY,
    id           TEXT NOT NULL UNIQUE,
    store_id     TEXT NOT NULL REFERENCES stores (id),
    ruleset      TEXT NOT NULL,
    faction      TEXT NOT NULL,
    unit         TEXT NOT NULL,
    approved     BOOLEAN NOT NULL,
    questions    TEXT NOT NULL,
    source       TEXT NOT NULL,
    submitted_by TEXT REFERENCES people (id),
    created_at   DATETIME NOT NULL
);
CREATE INDEX cards_by_store ON cards (store_id, ruleset, seq);
CREATE TABLE army_lists (
    seq       INTEGER PRIMARY KEY,
    id        TEXT NOT NULL UNIQUE,
    league_id TEXT NOT NULL REFERENCES leagues (id),
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    round     INTEGER NOT NULL,
    units     TEXT,
    text      TEXT NOT NULL,
    points    INTEGER NOT NULL,
    warnings  TEXT,
    approved  BOOLEAN NOT NULL,
    saved_at  DATETIME NOT NULL
);
CREATE UNIQUE INDEX army_lists_by_player ON army_lists (player_id, round);
CREATE INDEX army_lists_by_league ON army_lists (league_id);
CREATE TABLE army_locks (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    round     INTEGER NOT NULL,
    league_id TEXT NOT NULL REFERENCES leagues (id),
    ready     BOOLEAN NOT NULL,
    unlocked  BOOLEAN NOT NULL,
    PRIMARY KEY (player_id, round)
);
CREATE INDEX army_locks_by_league ON army_locks (league_id);
CREATE TABLE tracked_games (
    match_id   TEXT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    revision   INTEGER NOT NULL,
    log        TEXT NOT NULL,
    updated_at DATETIME NOT NULL
);
CREATE TABLE taps (
    match_id TEXT NOT NULL REFERENCES tracked_games (match_id) ON DELETE CASCADE,
    id       TEXT NOT NULL,
    digest   TEXT NOT NULL,
    PRIMARY KEY (match_id, id)
);
CREATE TABLE stories (
    seq        INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    match_id   TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    player_id  TEXT REFERENCES players (id) ON DELETE CASCADE,
    markdown   TEXT NOT NULL,
    written_at DATETIME NOT NULL
);
CREATE INDEX stories_by_match ON stories (match_id, seq);
CREATE INDEX stories_by_player ON stories (player_id);
CREATE TABLE photos (
    seq        INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    match_id   TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    player_id  TEXT REFERENCES players (id) ON DELETE CASCADE,
    caption    TEXT NOT NULL,
    width      INTEGER NOT NULL,
    height     INTEGER NOT NULL,
    created_at DATETIME NOT NULL,
    thumbnail  BLOB NOT NULL,
    image      BLOB NOT NULL
);
CREATE INDEX photos_by_match ON photos (match_id, seq);
CREATE INDEX photos_by_player ON photos (player_id);
CREATE INDEX friendlies_by_opponent ON friendlies (opponent_id);
CREATE INDEX jobs_parked ON jobs (subject_id) WHERE parked_at IS NOT NULL;
CREATE INDEX stories_by_league ON stories (league_id, seq);
CREATE INDEX photos_by_league ON photos (league_id, seq);
CREATE INDEX tracked_games_by_league ON tracked_games (league_id);
CREATE INDEX matches_by_round ON matches (league_id, round, seq, id, table_number, forfeit);
CREATE INDEX seats_by_league ON seats (league_id, match_id, position, player_id, outcome, score, points, painted, conceded);
INSERT INTO goose_db_version VALUES (1, 0, 1, '2026-12-26 13:30:33');
INSERT INTO goose_db_version VALUES (2, 1, 1, '2026-12-26 13:30:33');
INSERT INTO goose_db_version VALUES (3, 2, 1, '2026-12-26 13:30:33');
INSERT INTO goose_db_version VALUES (4, 3, 1, '2026-12-26 13:30:33');
INSERT INTO goose_db_version VALUES (5, 4, 1, '2026-12-26 13:30:33');
INSERT INTO goose_db_version VALUES (6, 5, 1, '2026-12-26 13:30:33');
INSERT INTO goose_db_version VALUES (7, 6, 1, '2026-12-26 13:30:33');
INSERT INTO goose_db_version VALUES (8, 7, 1, '2026-12-26 13:30:33');
INSERT INTO goose_db_version VALUES (9, 8, 1, '2026-12-26 13:30:33');
INSERT INTO goose_db_version VALUES (10, 9, 1, '2026-12-26 13:30:33');
INSERT INTO goose_db_version VALUES (11, 10, 1, '2026-12-26 13:30:33');
INSERT INTO goose_db_version VALUES (12, 11, 1, '2026-12-26 13:30:33');
INSERT INTO goose_db_version VALUES (13, 12, 1, '2026-12-26 13:30:33');
INSERT INTO goose_db_version VALUES (14, 13, 1, '2026-12-26 13:30:33');
INSERT INTO goose_db_version VALUES (15, 14, 1, '2026-12-26 13:30:33');
INSERT INTO goose_db_version VALUES (16, 15, 1, '2026-12-26 13:30:33');
INSERT INTO accounts VALUES ('726kfiwgej7w63dw', 'staff@example.com', 'Olive Owner', '$argon2id$v=19$m=19456,t=2,p=1$rYcjA9pXbfH7j5IW3MVRQA$uRUfoZlnCN3HVnH8J+359xkq0cTz/VEOCdaPH15ICx8', 1, 1, '2030-01-07 12:00:00+00:00');
INSERT INTO accounts VALUES ('3goxgmwf7xofjrsv', 'volunteer@example.com', 'Val Volunteer', '$argon2id$v=19$m=19456,t=2,p=1$RHm9mT0xbEl4WLrWACWAgg$SuQnZrqA3uyychQA+duj+mrIIx52ytRUPzcMe5JgkuI', 0, 0, '2030-01-07 12:00:00+00:00');
INSERT INTO accounts VALUES ('hv266dpaxkav6etd', 'invited@example.com', '', '', 0, 0, '2030-01-20 13:00:00+00:00');
INSERT INTO stores VALUES (1, '4nf5sh5aqzs5nuum', 'Dice Tower', 'Europe/London', '2030-01-07 12:00:00+00:00');
INSERT INTO staff VALUES ('4nf5sh5aqzs5nuum', '726kfiwgej7w63dw', '2030-01-07 12:00:00+00:00');
INSERT INTO people VALUES (1, 'pb2255fyejplkeli', '4nf5sh5aqzs5nuum', NULL, 'Player 1', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (2, '7nlmdendgrp7wjwj', '4nf5sh5aqzs5nuum', NULL, 'Zoë O''Example', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (3, 'udkvv4wg7vifu52v', '4nf5sh5aqzs5nuum', NULL, 'Player 3', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (4, 'cryjpwaubpzfen7w', '4nf5sh5aqzs5nuum', NULL, 'Player 4', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (5, 'ydxyuxosbakso6ux', '4nf5sh5aqzs5nuum', NULL, 'Player 1', '2030-01-07 12:00:00+00:00', 'player@example.com', NULL);
INSERT INTO people VALUES (6, 'ehak7z57kzwmsqln', '4nf5sh5aqzs5nuum', NULL, 'Player 2', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (7, '4xnsdwsnuxsuphg4', '4nf5sh5aqzs5nuum', NULL, 'Player 3', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (8, 'r64oxyxtaxlhpcit', '4nf5sh5aqzs5nuum', NULL, 'Player 4', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (9, 'oxuw4liiazfi3n62', '4nf5sh5aqzs5nuum', NULL, 'Player 5', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (10, 'tdrfrhoxsn7d236g', '4nf5sh5aqzs5nuum', NULL, 'Player 6', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (11, 'fjcxgtfx4gv6g4gd', '4nf5sh5aqzs5nuum', NULL, 'Player 7', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (12, 'cqqfneocefroimrq', '4nf5sh5aqzs5nuum', NULL, 'Player 8', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (13, 'figpejgonq62zoaa', '4nf5sh5aqzs5nuum', NULL, 'Player 9', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (14, 'eubu3ld7ulaxdwp2', '4nf5sh5aqzs5nuum', NULL, 'Hopeful Hélène', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO tokens VALUES (1, 'q5r47ck7q4hjw4sb', '1bff5813b00137c69db676ecab14818a533b27b1667a3d3d876b048b14ae1aba', 'api', 'Made on the command line', '726kfiwgej7w63dw', NULL, '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (2, 'ng3ijxais6rygej6', 'fb168ccb4f50d4f8e11302672047e4e62b6511875b88e3ba6f78451ee6cdd41f', 'session', '', '726kfiwgej7w63dw', NULL, '2030-01-07 12:00:00+00:00', '2030-04-07 12:00:00+00:00');
INSERT INTO tokens VALUES (3, 'cgbtygkc5w27hesg', 'c8100df632608b314939789b4176e8354bacd9cc72e639d88098e9c4d7d49743', 'link', '', NULL, 'pb2255fyejplkeli', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (4, '6gw6u7bv3hgfbqmp', 'c28bed113a049f760a1a222aa62c8f1a2d66cd4cfecb0b2bf1cebb3846776f06', 'link', '', NULL, '7nlmdendgrp7wjwj', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (5, '4rtdibrh37mmtzsa', 'df3b5dd90b1b256cf7e1d051dcdb146197efc0527e046dd810563fad18d29872', 'link', '', NULL, 'udkvv4wg7vifu52v', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (6, 'uxfpoepgdzasmgpd', '387d8452c6373092c214d325064352cf67f5ed34af453c3c330988f6cc390627', 'link', '', NULL, 'cryjpwaubpzfen7w', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (7, '6ffxssorfnq7o5s3', 'fcca08c9de3854b9ce6550155a5a84ca11e5d4d29b3932f4319fd962956b4214', 'session', '', '3goxgmwf7xofjrsv', NULL, '2030-01-07 12:00:00+00:00', '2030-04-07 12:00:00+00:00');
INSERT INTO tokens VALUES (8, 'pis2sxst2tj547no', '0932164d02ebf565f3031cd0dfd05502729f6ebdf773e8b50bb3e428ef507c2c', 'link', '', NULL, 'ydxyuxosbakso6ux', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (9, 'feltgbjtgnxnmezg', '9822908e026d28d03e1e7549230a7b8a0b1bf410433e9431e44da0cce26def49', 'link', '', NULL, 'ehak7z57kzwmsqln', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (10, 'h4xlsoza7nqsoyk4', '30b67a93fa17cebb9c3fc8ee0a6f9b197c478c461737a2b933aa6ab0d7aa648f', 'link', '', NULL, '4xnsdwsnuxsuphg4', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (11, '5hgo3j7kf4bomtbn', '16b72348edafcd04c4cdb257ae8b1ccdf97b1f95dff0716a1e73f91629ef5196', 'link', '', NULL, 'r64oxyxtaxlhpcit', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (12, 'h6j5dbyn6qkxomur', 'c19811721a483781b0cab53db4404c0d4b129460519eae0d6effcb555d65a989', 'link', '', NULL, 'oxuw4liiazfi3n62', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (13, 'pjyjppsapw7tkjae', '4c55c170776d1d2d2a3590562b5e539b9d99820282018ecdcee3bdfe634f5bda', 'link', '', NULL, 'tdrfrhoxsn7d236g', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (14, 'kl45vrariu7zkuft', 'db8facc4416a8c513184445ba912d8691bdf5840b3ca53787fa89f0f19d0526e', 'link', '', NULL, 'fjcxgtfx4gv6g4gd', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (15, 'ur4cjauq55okns6p', '3daf746aa27848d4170cc8af720b64aad1841a8bf4c25ae10d5221ff27d07a29', 'link', '', NULL, 'cqqfneocefroimrq', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (16, 'koafzxcs3ojmh4nx', 'c094ce9d6a16d81381798da38ea206ec3588f6d058e04e4683de09cd44147070', 'link', '', NULL, 'figpejgonq62zoaa', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (17, 'ztmsdx6n7mtt4jfb', 'cde3bae4114a43d9225573a0e3205276c686b96bdac36bac64232c66b99be808', 'link', '', NULL, 'eubu3ld7ulaxdwp2', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (18, 'u53uffivsmg4jjcv', '8cd1cf71546a632adcc2cf692e9325203091601e2d075beaad948d8a4cee6ff2', 'invitation:qvtbkcuahxegt3pn', '', 'hv266dpaxkav6etd', NULL, '2030-01-20 13:00:00+00:00', '2030-01-27 13:00:00+00:00');
INSERT INTO leagues VALUES (1, 'fuda4q4aguz4n3ku', '4nf5sh5aqzs5nuum', 'Europe/London', '{"name":"Invented event","visibility":"public","format":"swiss","odd_field":"bye","cut":0,"weekly_cap":2,"one_day":true,"rounds":1,"round_length":"1w","deadlines":{"remind_hours":48,"confirm_hours":48,"grace_days":3,"default_ruling":"as_noted","missed_limit":2,"points":{"did_not_try":0,"neither_tried":0}},"points":{"win":3,"draw":1,"loss":0,"bye":3},"tiebreaks":[],"late_credit":0,"mov_base":100,"extras":{},"prizes":{},"ruleset":"dust-warfare","options":{},"staff_settle_held":false}', 5216748953297036, 'public', 'running', 1, '2030-01-07 12:00:00+00:00', 'gmcdlcgetub3vh7n', '2030-01-07 12:00:00+00:00', 0, 1);
INSERT INTO leagues VALUES (2, 'lrd545ud7smu3bi7', '4nf5sh5aqzs5nuum', 'Europe/London', '{"name":"Invented season","visibility":"public","format":"swiss","odd_field":"bye","cut":0,"weekly_cap":2,"one_day":false,"rounds":6,"round_length":"1w","starts_at":"2030-01-07T13:00:00Z","deadlines":{"remind_hours":48,"confirm_hours":48,"grace_days":3,"default_ruling":"as_noted","missed_limit":1,"points":{"did_not_try":0,"neither_tried":0}},"points":{"win":3,"draw":1,"loss":0,"bye":3},"tiebreaks":["sos","esos"],"late_credit":0,"mov_base":100,"extras":{},"prizes":{},"ruleset":"dust-warfare","options":{},"staff_settle_held":false}', 4232260545503484, 'public', 'running', 2, NULL, 'liucf46xrpmjozhb', '2030-01-07 12:00:00+00:00', 0, 1);
INSERT INTO players VALUES (1, '5xulgv7xdgl3syx4', 'fuda4q4aguz4n3ku', 'pb2255fyejplkeli', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 1, '');
INSERT INTO players VALUES (2, 'dd6gg2f7aqlpc6i5', 'fuda4q4aguz4n3ku', '7nlmdendgrp7wjwj', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 1, '');
INSERT INTO players VALUES (3, 'nqvxf5atcbz2awvi', 'fuda4q4aguz4n3ku', 'udkvv4wg7vifu52v', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 1, '');
INSERT INTO players VALUES (4, 'h6kbuiotcvevadtt', 'fuda4q4aguz4n3ku', 'cryjpwaubpzfen7w', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 1, '');
INSERT INTO players VALUES (5, 'plpnd4rr5g52ssco', 'lrd545ud7smu3bi7', 'ydxyuxosbakso6ux', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (6, '7oa2c4sa4mq2mnjm', 'lrd545ud7smu3bi7', 'ehak7z57kzwmsqln', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (7, 'rzdgbknmrmm6crmf', 'lrd545ud7smu3bi7', '4xnsdwsnuxsuphg4', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (8, '6bitejz3dbkhtzhw', 'lrd545ud7smu3bi7', 'r64oxyxtaxlhpcit', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (9, '35s77ijhhk2fvi2d', 'lrd545ud7smu3bi7', 'oxuw4liiazfi3n62', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (10, 'krq3jnmgq6d4vins', 'lrd545ud7smu3bi7', 'tdrfrhoxsn7d236g', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (11, 'pcoxxx7kbrod665i', 'lrd545ud7smu3bi7', 'fjcxgtfx4gv6g4gd', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (12, 'xffklzlozhy6shvy', 'lrd545ud7smu3bi7', 'cqqfneocefroimrq', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (13, 'a5grqv644jo24q3z', 'lrd545ud7smu3bi7', 'figpejgonq62zoaa', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO rounds VALUES ('fuda4q4aguz4n3ku', 1, 0, NULL, NULL, '2030-01-07 12:00:00+00:00', '[]', NULL, NULL);
INSERT INTO rounds VALUES ('lrd545ud7smu3bi7', 1, 0, '2030-01-07 13:00:00+00:00', '2030-01-14 13:00:00+00:00', '2030-01-07 13:00:00+00:00', '["a5grqv644jo24q3z already has a bye in this round."]', NULL, NULL);
INSERT INTO rounds VALUES ('lrd545ud7smu3bi7', 2, 1, '2030-01-14 13:00:00+00:00', '2030-01-21 13:00:00+00:00', '2030-01-14 13:00:00+00:00', '[]', NULL, NULL);
INSERT INTO rounds VALUES ('lrd545ud7smu3bi7', 3, 2, '2030-01-21 13:00:00+00:00', '2030-01-28 13:00:00+00:00', NULL, '[]', NULL, NULL);
INSERT INTO rounds VALUES ('lrd545ud7smu3bi7', 4, 3, '2030-01-28 13:00:00+00:00', '2030-02-04 13:00:00+00:00', NULL, '[]', NULL, NULL);
INSERT INTO rounds VALUES ('lrd545ud7smu3bi7', 5, 4, '2030-02-04 13:00:00+00:00', '2030-02-11 13:00:00+00:00', NULL, '[]', NULL, NULL);
INSERT INTO rounds VALUES ('lrd545ud7smu3bi7', 6, 5, '2030-02-11 13:00:00+00:00', '2030-02-18 13:00:00+00:00', NULL, '[]', NULL, NULL);
INSERT INTO matches VALUES (1, 'pug6ytmbejtxgbyo', 'fuda4q4aguz4n3ku', 1, 1, 'Drawn by lot for the first round.', 'final', 0, 'lntz2qdgs6ufw25x', 'verified', 0, 0, NULL, '');
INSERT INTO matches VALUES (2, 'li5ghzepny2xcpin', 'fuda4q4aguz4n3ku', 1, 2, 'Drawn by lot for the first round.', 'open', 0, '', '', 0, 0, NULL, '');
INSERT INTO matches VALUES (3, 'be2rhszkal37blex', 'lrd545ud7smu3bi7', 1, 1, 'Drawn by lot for the first round.', 'final', 0, 'o5x2zpcbyqui4hif', '', 0, 0, NULL, '');
INSERT INTO matches VALUES (4, '3qrdrkju2y4effae', 'lrd545ud7smu3bi7', 1, 2, 'Drawn by lot for the first round.', 'final', 0, 'j7b2n4lm3hhsg2ez', '', 0, 0, NULL, '');
INSERT INTO matches VALUES (5, 'c7wnbl23buhbxir6', 'lrd545ud7smu3bi7', 1, 3, 'Drawn by lot for the first round.', 'final', 0, '6so6spikbfovsvff', '', 0, 0, NULL, 'one_tried');
INSERT INTO matches VALUES (6, 'wmxuskzgf2fin2sa', 'lrd545ud7smu3bi7', 1, 4, 'Drawn by lot for the first round.', 'open', 0, '', '', 0, 0, '2030-01-27 13:00:00+00:00', '');
INSERT INTO matches VALUES (7, 'yjm6hv6ky2hcrtxo', 'lrd545ud7smu3bi7', 2, 1, 'Both have 3 points. They have not met before.', 'final', 0, 'lqvk2oxgmwfyvzsu', '', 0, 0, NULL, '');
INSERT INTO matches VALUES (8, 'gj4ono3dqyawxdf5', 'lrd545ud7smu3bi7', 2, 4, 'Both have 3 points. They have not met before.', 'open', 0, '', '', 0, 0, NULL, '');
INSERT INTO matches VALUES (9, '76z6smpdttienfuy', 'lrd545ud7smu3bi7', 2, 3, 'Both have 0 points. They have not met before.', 'open', 0, '', '', 0, 0, NULL, '');
INSERT INTO matches VALUES (10, 'ktnty6ofkodmduwk', 'lrd545ud7smu3bi7', 2, 2, 'Both have 0 points. They have not met before.', 'open', 0, '', '', 0, 0, NULL, '');
INSERT INTO seats VALUES ('pug6ytmbejtxgbyo', 1, 'fuda4q4aguz4n3ku', 'dd6gg2f7aqlpc6i5', 'lntz2qdgs6ufw25x', 0, 'win', 100, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('pug6ytmbejtxgbyo', 2, 'fuda4q4aguz4n3ku', 'h6kbuiotcvevadtt', 'lntz2qdgs6ufw25x', 0, 'loss', 40, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('li5ghzepny2xcpin', 1, 'fuda4q4aguz4n3ku', '5xulgv7xdgl3syx4', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('li5ghzepny2xcpin', 2, 'fuda4q4aguz4n3ku', 'nqvxf5atcbz2awvi', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('be2rhszkal37blex', 1, 'lrd545ud7smu3bi7', '35s77ijhhk2fvi2d', 'o5x2zpcbyqui4hif', 0, 'win', 100, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('be2rhszkal37blex', 2, 'lrd545ud7smu3bi7', 'plpnd4rr5g52ssco', 'o5x2zpcbyqui4hif', 0, 'loss', 40, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('3qrdrkju2y4effae', 1, 'lrd545ud7smu3bi7', '6bitejz3dbkhtzhw', 'j7b2n4lm3hhsg2ez', 0, 'win', 100, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('3qrdrkju2y4effae', 2, 'lrd545ud7smu3bi7', 'rzdgbknmrmm6crmf', 'j7b2n4lm3hhsg2ez', 0, 'loss', 40, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('c7wnbl23buhbxir6', 1, 'lrd545ud7smu3bi7', '7oa2c4sa4mq2mnjm', '', 0, 'win', 0, NULL, 300, 0, 0);
INSERT INTO seats VALUES ('c7wnbl23buhbxir6', 2, 'lrd545ud7smu3bi7', 'krq3jnmgq6d4vins', '', 0, 'loss', 0, NULL, 0, 0, 0);
INSERT INTO seats VALUES ('wmxuskzgf2fin2sa', 1, 'lrd545ud7smu3bi7', 'pcoxxx7kbrod665i', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('wmxuskzgf2fin2sa', 2, 'lrd545ud7smu3bi7', 'xffklzlozhy6shvy', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('yjm6hv6ky2hcrtxo', 1, 'lrd545ud7smu3bi7', 'a5grqv644jo24q3z', '', 0, 'win', 100, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('yjm6hv6ky2hcrtxo', 2, 'lrd545ud7smu3bi7', '7oa2c4sa4mq2mnjm', '', 0, 'loss', 40, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('gj4ono3dqyawxdf5', 1, 'lrd545ud7smu3bi7', '6bitejz3dbkhtzhw', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('gj4ono3dqyawxdf5', 2, 'lrd545ud7smu3bi7', '35s77ijhhk2fvi2d', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('76z6smpdttienfuy', 1, 'lrd545ud7smu3bi7', 'xffklzlozhy6shvy', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('76z6smpdttienfuy', 2, 'lrd545ud7smu3bi7', 'rzdgbknmrmm6crmf', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('ktnty6ofkodmduwk', 1, 'lrd545ud7smu3bi7', 'pcoxxx7kbrod665i', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('ktnty6ofkodmduwk', 2, 'lrd545ud7smu3bi7', 'plpnd4rr5g52ssco', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO byes VALUES ('lrd545ud7smu3bi7', 1, 'a5grqv644jo24q3z', 'Awarded by the organiser.', 1);
INSERT INTO reports VALUES (1, 'lntz2qdgs6ufw25x', 'pug6ytmbejtxgbyo', 'player', 'dd6gg2f7aqlpc6i5', NULL, '[{"player":"dd6gg2f7aqlpc6i5","outcome":"win","score":100},{"player":"h6kbuiotcvevadtt","outcome":"loss","score":40}]', '', '', '{"ruleset":"dust-warfare","sides":[{"id":"dd6gg2f7aqlpc6i5","units":[{"id":"scouts","class":"I2","models":5,"weapons":[{"id":"carbine","count":5,"range":"16","vs":{"I2":"1/1"}}]}]},{"id":"h6kbuiotcvevadtt","units":[{"id":"sentries","class":"I2","models":5}]}],"events":[{"type":"attack","unit":"scouts","target":"sentries","distance":9,"shots":[{"weapon":"carbine","roll":{"dice":5,"successes":3}}],"armor_roll":{"dice":2,"successes":1},"damage":2}]}', 'verified', '{"verdict":"verified","findings":[],"unchecked":[]}', '92d8a916785d0983eb348e03f5d838c6be8c52d569cb1855e213003f83de50db', '2030-01-07 12:00:00+00:00', '', NULL, NULL, NULL);
INSERT INTO reports VALUES (2, 'o5x2zpcbyqui4hif', 'be2rhszkal37blex', 'player', '35s77ijhhk2fvi2d', NULL, '[{"player":"35s77ijhhk2fvi2d","outcome":"win","score":100},{"player":"plpnd4rr5g52ssco","outcome":"loss","score":40}]', '', '', '', '', NULL, 'be07c754b5c4ea2762ab969b11b692f340a56c7ea8cf9b9cfaada0c00774ac49', '2030-01-07 13:00:00+00:00', '', NULL, NULL, NULL);
INSERT INTO reports VALUES (3, 'j7b2n4lm3hhsg2ez', '3qrdrkju2y4effae', 'player', '6bitejz3dbkhtzhw', NULL, '[{"player":"6bitejz3dbkhtzhw","outcome":"win","score":100},{"player":"rzdgbknmrmm6crmf","outcome":"loss","score":40}]', '', '', '', '', NULL, 'e6d1bd503907098004df9a478bc4dd4e11baa076ae9c33a1a815e8716f7869f3', '2030-01-07 13:00:00+00:00', '', NULL, NULL, NULL);
INSERT INTO reports VALUES (4, '6so6spikbfovsvff', 'c7wnbl23buhbxir6', 'ruling', NULL, '726kfiwgej7w63dw', '[{"player":"7oa2c4sa4mq2mnjm","outcome":"win","score":0},{"player":"krq3jnmgq6d4vins","outcome":"loss","score":0}]', '', 'Not played: one player tried to arrange it.', '', '', NULL, '98ed73cf998b704d75d33455654fd5e4de7c278cd9bbee727d7f067a8b38c679', '2030-01-07 13:00:00+00:00', 'one_tried', '{"7oa2c4sa4mq2mnjm":3,"krq3jnmgq6d4vins":0}', NULL, NULL);
INSERT INTO reports VALUES (5, 'othh4mzzwciued32', 'yjm6hv6ky2hcrtxo', 'player', 'a5grqv644jo24q3z', NULL, '[{"player":"a5grqv644jo24q3z","outcome":"win","score":100},{"player":"7oa2c4sa4mq2mnjm","outcome":"loss","score":40}]', '', '', '', '', NULL, 'bdd745a69b6beb299eed4fb3319a8cb5b5d6e92750d494213e362bfec04e4cb8', '2030-01-20 13:00:00+00:00', '', NULL, NULL, NULL);
INSERT INTO reports VALUES (6, 'lqvk2oxgmwfyvzsu', 'yjm6hv6ky2hcrtxo', 'ruling', NULL, '726kfiwgej7w63dw', '[{"player":"a5grqv644jo24q3z","outcome":"win","score":100},{"player":"7oa2c4sa4mq2mnjm","outcome":"loss","score":40}]', '', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '', '', NULL, 'e0485c7673c134257d56531d81ca9fa35725299e2a3afd299d1b380509d62224', '2030-01-20 13:00:00+00:00', '', NULL, NULL, NULL);
INSERT INTO audit_entries VALUES (1, '4nf5sh5aqzs5nuum', NULL, '726kfiwgej7w63dw', NULL, 'store.created', '4nf5sh5aqzs5nuum', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (2, '4nf5sh5aqzs5nuum', 'fuda4q4aguz4n3ku', '726kfiwgej7w63dw', NULL, 'league.created', 'fuda4q4aguz4n3ku', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (3, '4nf5sh5aqzs5nuum', 'fuda4q4aguz4n3ku', '726kfiwgej7w63dw', NULL, 'player.added', '5xulgv7xdgl3syx4', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (4, '4nf5sh5aqzs5nuum', 'fuda4q4aguz4n3ku', '726kfiwgej7w63dw', NULL, 'player.added', 'dd6gg2f7aqlpc6i5', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (5, '4nf5sh5aqzs5nuum', 'fuda4q4aguz4n3ku', '726kfiwgej7w63dw', NULL, 'player.added', 'nqvxf5atcbz2awvi', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (6, '4nf5sh5aqzs5nuum', 'fuda4q4aguz4n3ku', '726kfiwgej7w63dw', NULL, 'player.added', 'h6kbuiotcvevadtt', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (7, '4nf5sh5aqzs5nuum', 'fuda4q4aguz4n3ku', '726kfiwgej7w63dw', NULL, 'player.checked_in', '5xulgv7xdgl3syx4', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (8, '4nf5sh5aqzs5nuum', 'fuda4q4aguz4n3ku', '726kfiwgej7w63dw', NULL, 'player.checked_in', 'dd6gg2f7aqlpc6i5', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (9, '4nf5sh5aqzs5nuum', 'fuda4q4aguz4n3ku', '726kfiwgej7w63dw', NULL, 'player.checked_in', 'nqvxf5atcbz2awvi', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (10, '4nf5sh5aqzs5nuum', 'fuda4q4aguz4n3ku', '726kfiwgej7w63dw', NULL, 'player.checked_in', 'h6kbuiotcvevadtt', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (11, '4nf5sh5aqzs5nuum', 'fuda4q4aguz4n3ku', '726kfiwgej7w63dw', NULL, 'league.round_paired', 'fuda4q4aguz4n3ku', 'Round 1', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (12, '4nf5sh5aqzs5nuum', 'fuda4q4aguz4n3ku', '726kfiwgej7w63dw', NULL, 'league.closed', 'fuda4q4aguz4n3ku', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (13, '4nf5sh5aqzs5nuum', 'fuda4q4aguz4n3ku', '726kfiwgej7w63dw', NULL, 'clock.started', 'fuda4q4aguz4n3ku', 'Round 1: 90 min', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (14, '4nf5sh5aqzs5nuum', 'fuda4q4aguz4n3ku', '726kfiwgej7w63dw', NULL, 'player.updated', 'dd6gg2f7aqlpc6i5', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (15, '4nf5sh5aqzs5nuum', 'fuda4q4aguz4n3ku', NULL, '7nlmdendgrp7wjwj', 'match.reported', 'pug6ytmbejtxgbyo', 'Round 1, table 1: now reported', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (16, '4nf5sh5aqzs5nuum', 'fuda4q4aguz4n3ku', NULL, 'cryjpwaubpzfen7w', 'match.confirmed', 'pug6ytmbejtxgbyo', 'Round 1, table 1: now final', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (17, '4nf5sh5aqzs5nuum', 'fuda4q4aguz4n3ku', NULL, '7nlmdendgrp7wjwj', 'story.written', 'pug6ytmbejtxgbyo', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (18, '4nf5sh5aqzs5nuum', 'fuda4q4aguz4n3ku', NULL, '7nlmdendgrp7wjwj', 'photo.added', 'pug6ytmbejtxgbyo', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (19, '4nf5sh5aqzs5nuum', 'fuda4q4aguz4n3ku', '726kfiwgej7w63dw', NULL, 'decision.made', 'h6kbuiotcvevadtt', 'wins a tie in the game table', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (20, '4nf5sh5aqzs5nuum', NULL, '726kfiwgej7w63dw', NULL, 'card.created', 'k5i7npchq37nsds3', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (21, '4nf5sh5aqzs5nuum', NULL, '726kfiwgej7w63dw', NULL, 'card.created', '56ktfep5odk6alov', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (22, '4nf5sh5aqzs5nuum', 'fuda4q4aguz4n3ku', '726kfiwgej7w63dw', NULL, 'list.saved', '5xulgv7xdgl3syx4', 'for round 1', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (23, '4nf5sh5aqzs5nuum', 'fuda4q4aguz4n3ku', NULL, 'pb2255fyejplkeli', 'list.locked', '5xulgv7xdgl3syx4', 'for round 1', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (24, '4nf5sh5aqzs5nuum', NULL, '726kfiwgej7w63dw', NULL, 'account.invited', '3goxgmwf7xofjrsv', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (25, '4nf5sh5aqzs5nuum', NULL, '3goxgmwf7xofjrsv', NULL, 'account.volunteered', '3goxgmwf7xofjrsv', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (26, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'league.created', 'lrd545ud7smu3bi7', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (27, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'player.added', 'plpnd4rr5g52ssco', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (28, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'player.added', '7oa2c4sa4mq2mnjm', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (29, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'player.added', 'rzdgbknmrmm6crmf', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (30, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'player.added', '6bitejz3dbkhtzhw', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (31, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'player.added', '35s77ijhhk2fvi2d', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (32, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'player.added', 'krq3jnmgq6d4vins', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (33, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'player.added', 'pcoxxx7kbrod665i', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (34, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'player.added', 'xffklzlozhy6shvy', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (35, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'player.added', 'a5grqv644jo24q3z', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (36, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'player.avoid_list_changed', 'plpnd4rr5g52ssco', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (37, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'player.awarded_bye', 'a5grqv644jo24q3z', 'Round 1', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (38, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', NULL, 'ydxyuxosbakso6ux', 'player.changed_contact', 'plpnd4rr5g52ssco', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (39, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'league.calendar_token_replaced', 'lrd545ud7smu3bi7', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (40, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'league.sign_up_set', 'lrd545ud7smu3bi7', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (41, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', NULL, 'eubu3ld7ulaxdwp2', 'person.signed_up', 'eubu3ld7ulaxdwp2', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (42, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', NULL, NULL, 'league.round_paired', 'lrd545ud7smu3bi7', 'Round 1', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (43, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', NULL, 'oxuw4liiazfi3n62', 'match.reported', 'be2rhszkal37blex', 'Round 1, table 1: now reported', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (44, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', NULL, 'ydxyuxosbakso6ux', 'match.confirmed', 'be2rhszkal37blex', 'Round 1, table 1: now final', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (45, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', NULL, 'r64oxyxtaxlhpcit', 'match.reported', '3qrdrkju2y4effae', 'Round 1, table 2: now reported', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (46, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', NULL, '4xnsdwsnuxsuphg4', 'match.confirmed', '3qrdrkju2y4effae', 'Round 1, table 2: now final', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (47, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', NULL, 'ehak7z57kzwmsqln', 'match.tried_to_arrange', 'c7wnbl23buhbxir6', 'Round 1, table 3: now open', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (48, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'match.ruled', 'c7wnbl23buhbxir6', 'Round 1, table 3: was open, now final (win 0, loss 0). Not played: one player tried to arrange it.', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (49, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'player.sat_out', 'krq3jnmgq6d4vins', 'Round 2', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (50, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'player.sat_out', 'krq3jnmgq6d4vins', 'Round 3', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (51, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'player.sat_out', 'krq3jnmgq6d4vins', 'Round 4', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (52, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'player.sat_out', 'krq3jnmgq6d4vins', 'Round 5', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (53, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'player.sat_out', 'krq3jnmgq6d4vins', 'Round 6', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (54, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'league.missed_games', 'lrd545ud7smu3bi7', 'krq3jnmgq6d4vins has missed too many games running, the last in round 1, and sits out from round 2 until you put them back in.', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (55, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'match.extended', 'wmxuskzgf2fin2sa', 'Round 1, table 4: now open', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (56, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', NULL, NULL, 'league.round_paired', 'lrd545ud7smu3bi7', 'Round 2', '2030-01-14 13:00:00+00:00');
INSERT INTO audit_entries VALUES (57, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'friendly.recorded', 'rzdgbknmrmm6crmf', '(a win, round 2)', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (58, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'adjustment.given', 'rzdgbknmrmm6crmf', '(game points: -0.25, round 2)', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (59, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'fee.paid', 'rzdgbknmrmm6crmf', '', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (60, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'award.given', '6bitejz3dbkhtzhw', '', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (61, '4nf5sh5aqzs5nuum', NULL, '726kfiwgej7w63dw', NULL, 'account.invited', 'hv266dpaxkav6etd', '', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (62, '4nf5sh5aqzs5nuum', NULL, '726kfiwgej7w63dw', NULL, 'webhook.added', 'cxcu72uub7gbunjv', '', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (63, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', NULL, 'figpejgonq62zoaa', 'match.reported', 'yjm6hv6ky2hcrtxo', 'Round 2, table 1: now reported', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (64, '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', '726kfiwgej7w63dw', NULL, 'match.ruled', 'yjm6hv6ky2hcrtxo', 'Round 2, table 1: was reported, now final (win 100, loss 40). Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-20 13:00:00+00:00');
INSERT INTO alerts VALUES (1, 'ppprikxaki3h3dss', 'lrd545ud7smu3bi7', 'missed_games', 'krq3jnmgq6d4vins has missed too many games running, the last in round 1, and sits out from round 2 until you put them back in.', '2030-01-07 13:00:00+00:00', NULL);
INSERT INTO jobs VALUES ('housekeeping:', 'housekeeping', '', '', '2030-01-20 14:00:00+00:00', '2030-01-20 14:00:00+00:00', '', 0, '', NULL);
INSERT INTO jobs VALUES ('advance_league:lrd545ud7smu3bi7', 'advance_league', 'lrd545ud7smu3bi7', '', '2030-01-21 13:00:00+00:00', '2030-01-21 13:00:00+00:00', '', 0, '', NULL);
INSERT INTO jobs VALUES ('watch_deadlines:lrd545ud7smu3bi7', 'watch_deadlines', 'lrd545ud7smu3bi7', '', '2030-01-21 14:00:00+00:00', '2030-01-21 14:00:00+00:00', '', 0, '', NULL);
INSERT INTO jobs VALUES ('notice.digest:lrd545ud7smu3bi7:2030-01-21', 'notice.digest', 'lrd545ud7smu3bi7:2030-01-21', 'lrd545ud7smu3bi7', '2030-01-21 09:00:00+00:00', '2030-01-21 09:00:00+00:00', '', 0, '', NULL);
INSERT INTO jobs VALUES ('notice.deliver:ag5m2n7oehy6stda', 'notice.deliver', 'ag5m2n7oehy6stda', '', '2030-01-20 13:00:00+00:00', '2030-01-20 13:00:00+00:00', '', 0, '', NULL);
INSERT INTO jobs VALUES ('notice.deliver:c6b457x4ldlhglqe', 'notice.deliver', 'c6b457x4ldlhglqe', '', '2030-01-20 13:00:00+00:00', '2030-01-20 13:00:00+00:00', '', 0, '', NULL);
INSERT INTO jobs VALUES ('notice.deliver:thzxr4xd5s2kaavf', 'notice.deliver', 'thzxr4xd5s2kaavf', '', '2030-01-20 13:00:00+00:00', '2030-01-20 13:00:00+00:00', '', 0, '', NULL);
INSERT INTO receipts VALUES ('27504aee8cd32019b69c6e8642a56587751b74ad9e8581cb913ecfabd5ebe56b', 'f62ecc128b13b804486bd5ec53cfaa151c13d72c771fa840913510ad4b3e870a', '{"id":"q5cvy2edsmnwimwv","title":"Best painted","player":"6bitejz3dbkhtzhw","name":"Player 4"}', '2030-01-20 13:00:00+00:00');
INSERT INTO excusals VALUES ('lrd545ud7smu3bi7', 'a5grqv644jo24q3z', 1, 'bye');
INSERT INTO excusals VALUES ('lrd545ud7smu3bi7', 'krq3jnmgq6d4vins', 2, 'sit_out');
INSERT INTO excusals VALUES ('lrd545ud7smu3bi7', 'krq3jnmgq6d4vins', 3, 'sit_out');
INSERT INTO excusals VALUES ('lrd545ud7smu3bi7', 'krq3jnmgq6d4vins', 4, 'sit_out');
INSERT INTO excusals VALUES ('lrd545ud7smu3bi7', 'krq3jnmgq6d4vins', 5, 'sit_out');
INSERT INTO excusals VALUES ('lrd545ud7smu3bi7', 'krq3jnmgq6d4vins', 6, 'sit_out');
INSERT INTO avoidances VALUES ('lrd545ud7smu3bi7', 'plpnd4rr5g52ssco', '7oa2c4sa4mq2mnjm');
INSERT INTO avoidances VALUES ('lrd545ud7smu3bi7', '7oa2c4sa4mq2mnjm', 'plpnd4rr5g52ssco');
INSERT INTO round_clocks VALUES ('fuda4q4aguz4n3ku', 1, 90, '2030-01-07 13:30:00+00:00', NULL);
INSERT INTO watches VALUES ('yjm6hv6ky2hcrtxo', 'lrd545ud7smu3bi7', '2030-01-21 13:00:00+00:00', '2030-01-24 13:00:00+00:00', '2030-01-24 05:00:00+00:00', 0);
INSERT INTO watches VALUES ('gj4ono3dqyawxdf5', 'lrd545ud7smu3bi7', '2030-01-21 13:00:00+00:00', '2030-01-24 13:00:00+00:00', '2030-01-24 05:00:00+00:00', 0);
INSERT INTO watches VALUES ('76z6smpdttienfuy', 'lrd545ud7smu3bi7', '2030-01-21 13:00:00+00:00', '2030-01-24 13:00:00+00:00', '2030-01-24 05:00:00+00:00', 0);
INSERT INTO watches VALUES ('ktnty6ofkodmduwk', 'lrd545ud7smu3bi7', '2030-01-21 13:00:00+00:00', '2030-01-24 13:00:00+00:00', '2030-01-24 05:00:00+00:00', 0);
INSERT INTO benchings VALUES ('krq3jnmgq6d4vins', 2, 'lrd545ud7smu3bi7');
INSERT INTO benchings VALUES ('krq3jnmgq6d4vins', 3, 'lrd545ud7smu3bi7');
INSERT INTO benchings VALUES ('krq3jnmgq6d4vins', 4, 'lrd545ud7smu3bi7');
INSERT INTO benchings VALUES ('krq3jnmgq6d4vins', 5, 'lrd545ud7smu3bi7');
INSERT INTO benchings VALUES ('krq3jnmgq6d4vins', 6, 'lrd545ud7smu3bi7');
INSERT INTO attempts VALUES ('c7wnbl23buhbxir6', '7oa2c4sa4mq2mnjm', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-07 13:00:00+00:00');
INSERT INTO contacts VALUES ('ydxyuxosbakso6ux', 'Ask at the till');
INSERT INTO settlements VALUES (1, 'tgv6tprt5aidzsv5', 'c7wnbl23buhbxir6', '6so6spikbfovsvff', '{"status":"open","seats":[{},{}]}', NULL, '');
INSERT INTO settlements VALUES (2, 'lis2zwbk74w3iqrr', 'yjm6hv6ky2hcrtxo', 'lqvk2oxgmwfyvzsu', '{"status":"reported","seats":[{"backs":"othh4mzzwciued32"},{}]}', NULL, '');
INSERT INTO adjustments VALUES (1, 'ilnhjirypb6btbvf', 'lrd545ud7smu3bi7', 'rzdgbknmrmm6crmf', 2, 'game', -25, 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-20 13:00:00+00:00');
INSERT INTO friendlies VALUES (1, 'r75n5nlmzwxvppzo', 'lrd545ud7smu3bi7', 'rzdgbknmrmm6crmf', '6bitejz3dbkhtzhw', 2, 'win', 9, 0, 0, 0, 1, '2030-01-20 13:00:00+00:00');
INSERT INTO decisions VALUES (1, 'lr2rc4weroj5jk6b', 'fuda4q4aguz4n3ku', 'h6kbuiotcvevadtt', 'game', '["5xulgv7xdgl3syx4","nqvxf5atcbz2awvi"]', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-07 12:00:00+00:00');
INSERT INTO awards VALUES (1, 'q5cvy2edsmnwimwv', 'lrd545ud7smu3bi7', '6bitejz3dbkhtzhw', 'Best painted', '2030-01-20 13:00:00+00:00');
INSERT INTO paid_fees VALUES ('rzdgbknmrmm6crmf', 'lrd545ud7smu3bi7', '2030-01-20 13:00:00+00:00');
INSERT INTO sign_up_links VALUES ('lrd545ud7smu3bi7', 'hi6376ea6m54twq2', 1, 0, 1);
INSERT INTO sign_ups VALUES (1, 'e3ihunkkp2jbalfk', 'lrd545ud7smu3bi7', 'eubu3ld7ulaxdwp2', '', 'waiting', '2030-01-07 12:00:00+00:00');
INSERT INTO volunteers VALUES ('fuda4q4aguz4n3ku', '3goxgmwf7xofjrsv', '2030-01-07 12:00:00+00:00');
INSERT INTO invitations VALUES (1, 'qvtbkcuahxegt3pn', '4nf5sh5aqzs5nuum', NULL, 'hv266dpaxkav6etd', '726kfiwgej7w63dw', '2030-01-27 13:00:00+00:00');
INSERT INTO webhooks VALUES (1, 'cxcu72uub7gbunjv', '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', 'signed', 'https://hooks.example.com/muster', 'whsec_hiTAmZLaTnTYGx90QEm1S3vQWjhEtPnz27QS1k5xz90=', '["round.paired","report.awaiting","game.reminder","deadline.moved","match.ruled","league.digest"]', NULL, NULL, '2030-01-20 13:00:00+00:00');
INSERT INTO deliveries VALUES (1, 'ag5m2n7oehy6stda', '4nf5sh5aqzs5nuum', NULL, 'staff.invitation', '{"link":{"kind":"invitation:qvtbkcuahxegt3pn","path":"/invitations/","lifetime":604800000000000}}', '', '', 'hv266dpaxkav6etd', 0, 0, '', '2030-01-20 13:00:00+00:00', '2030-01-27 13:00:00+00:00', NULL);
INSERT INTO deliveries VALUES (2, 'c6b457x4ldlhglqe', '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', 'report.awaiting', '{"match":"yjm6hv6ky2hcrtxo"}', 'cxcu72uub7gbunjv', '', '', 0, 0, '', '2030-01-20 13:00:00+00:00', NULL, NULL);
INSERT INTO deliveries VALUES (3, 'thzxr4xd5s2kaavf', '4nf5sh5aqzs5nuum', 'lrd545ud7smu3bi7', 'match.ruled', '{"match":"yjm6hv6ky2hcrtxo"}', 'cxcu72uub7gbunjv', '', '', 0, 0, '', '2030-01-20 13:00:00+00:00', NULL, NULL);
INSERT INTO mail_choices VALUES ('ydxyuxosbakso6ux', '["round.paired","report.awaiting","deadline.moved","match.ruled","league.digest"]', 'X655WX6DED6773ZZL6AZDILPPM');
INSERT INTO calendar_keys VALUES ('lrd545ud7smu3bi7', 'PH5X7RL432F6IOPAB6WRUIG3AI');
INSERT INTO cards VALUES (1, 'k5i7npchq37nsds3', '4nf5sh5aqzs5nuum', 'dust-warfare', '', '{"id":"rifles","name":"rifles","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}', 1, '[]', '', NULL, '2030-01-07 12:00:00+00:00');
INSERT INTO cards VALUES (2, '56ktfep5odk6alov', '4nf5sh5aqzs5nuum', 'dust-warfare', '', '{"id":"guards","name":"guards","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}', 1, '[]', '', NULL, '2030-01-07 12:00:00+00:00');
INSERT INTO army_lists VALUES (1, '26dgecelsyxnfrbc', 'fuda4q4aguz4n3ku', '5xulgv7xdgl3syx4', 1, '[{"card":"k5i7npchq37nsds3","unit":{"id":"rifles","name":"rifles","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}}]', '', 17, NULL, 0, '2030-01-07 12:00:00+00:00');
INSERT INTO army_locks VALUES ('5xulgv7xdgl3syx4', 1, 'fuda4q4aguz4n3ku', 1, 0);
INSERT INTO tracked_games VALUES ('li5ghzepny2xcpin', 'fuda4q4aguz4n3ku', 1, '{"coverage":"highlights","distances":"limits","sides":[{"id":"5xulgv7xdgl3syx4","units":[{"id":"rifles","name":"rifles","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}]},{"id":"nqvxf5atcbz2awvi","units":[{"id":"guards","name":"guards","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}]}]}', '2030-01-07 12:00:00+00:00');
INSERT INTO taps VALUES ('li5ghzepny2xcpin', '4y7e6pr4l4niel43', 'd988b397953bacc0500b5d1c2c87c34ff3d1b557e1eb801051f8781b7995c082');
INSERT INTO stories VALUES (1, '2timtca47rnhaaku', 'fuda4q4aguz4n3ku', 'pug6ytmbejtxgbyo', 'dd6gg2f7aqlpc6i5', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-07 12:00:00+00:00');
INSERT INTO photos VALUES (1, 'vadyhzwiyplkxncs', 'fuda4q4aguz4n3ku', 'pug6ytmbejtxgbyo', 'dd6gg2f7aqlpc6i5', 'L''assaut', 24, 16, '2030-01-07 12:00:00+00:00', X'FFD8FFDB0084000604040504040605050506060607090E0909080809120D0D0A0E1512161615121414171A211C17181F1914141D271D1F2223252525161C292C28242B212425240106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424FFC00011080010001803012200021101031101FFC401A20000010501010101010100000000000000000102030405060708090A0B100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FA0100030101010101010101010000000000000102030405060708090A0B1100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F3BC1AE7FC55FF002EC3FDFF00FD96BCF11864E7BD2B13B7D874A7C396C9F31A78FF008F92FA6DBA6B7D7BF63EEF3EE34FED5C0D4C17B0E5E7B6BCD7D9A7B59763A3C7B518F6AE63268C9AFD4FFE225FFD42FF00E4FF00FDA1F9BFD4FCCFFFD9', X'FFD8FFDB0084000604040504040605050506060607090E0909080809120D0D0A0E1512161615121414171A211C17181F1914141D271D1F2223252525161C292C28242B212425240106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424FFC00011080010001803012200021101031101FFC401A20000010501010101010100000000000000000102030405060708090A0B100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FA0100030101010101010101010000000000000102030405060708090A0B1100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F3BC1AE7FC55FF002EC3FDFF00FD96BCF11864E7BD2B13B7D874A7C396C9F31A78FF008F92FA6DBA6B7D7BF63EEF3EE34FED5C0D4C17B0E5E7B6BCD7D9A7B59763A3C7B518F6AE63268C9AFD4FFE225FFD42FF00E4FF00FDA1F9BFD4FCCFFFD9');
COMMIT;
