-- Invented data, written by: go test ./internal/e2e/upgrade -write
-- link: 7FE2GJ5732PJQGNR3KI5E23VKQ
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
CREATE INDEX matches_by_round ON matches (league_id, round);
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
CREATE INDEX seats_by_league ON seats (league_id);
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
INSERT INTO goose_db_version VALUES (1, 0, 1, '2026-12-25 11:17:41');
INSERT INTO goose_db_version VALUES (2, 1, 1, '2026-12-25 11:17:41');
INSERT INTO goose_db_version VALUES (3, 2, 1, '2026-12-25 11:17:41');
INSERT INTO goose_db_version VALUES (4, 3, 1, '2026-12-25 11:17:41');
INSERT INTO goose_db_version VALUES (5, 4, 1, '2026-12-25 11:17:41');
INSERT INTO goose_db_version VALUES (6, 5, 1, '2026-12-25 11:17:41');
INSERT INTO goose_db_version VALUES (7, 6, 1, '2026-12-25 11:17:41');
INSERT INTO goose_db_version VALUES (8, 7, 1, '2026-12-25 11:17:41');
INSERT INTO goose_db_version VALUES (9, 8, 1, '2026-12-25 11:17:41');
INSERT INTO goose_db_version VALUES (10, 9, 1, '2026-12-25 11:17:41');
INSERT INTO goose_db_version VALUES (11, 10, 1, '2026-12-25 11:17:41');
INSERT INTO goose_db_version VALUES (12, 11, 1, '2026-12-25 11:17:41');
INSERT INTO goose_db_version VALUES (13, 12, 1, '2026-12-25 11:17:41');
INSERT INTO goose_db_version VALUES (14, 13, 1, '2026-12-25 11:17:41');
INSERT INTO goose_db_version VALUES (15, 14, 1, '2026-12-25 11:17:41');
INSERT INTO accounts VALUES ('zdtsk3wadpoy6y75', 'staff@example.com', 'Olive Owner', '$argon2id$v=19$m=19456,t=2,p=1$Bj5D85kbulYCCk3vx0pLLQ$MQCPJG9wFMopHD4SKl6lV8tVB6c6Xa+1bml3Mjk8ixs', 1, 1, '2030-01-07 12:00:00+00:00');
INSERT INTO accounts VALUES ('qlbq5ixneql4vwki', 'volunteer@example.com', 'Val Volunteer', '$argon2id$v=19$m=19456,t=2,p=1$kCpcXWRcq56eUlZxDAB/JA$rsagR7JTM0T+h5rsaOl2H9I6/1yhrf8iz8cI8YMQm58', 0, 0, '2030-01-07 12:00:00+00:00');
INSERT INTO accounts VALUES ('tgyvtktr27cy2xpx', 'invited@example.com', '', '', 0, 0, '2030-01-20 13:00:00+00:00');
INSERT INTO stores VALUES (1, '3w3ikhttjs4snh3u', 'Dice Tower', 'Europe/London', '2030-01-07 12:00:00+00:00');
INSERT INTO staff VALUES ('3w3ikhttjs4snh3u', 'zdtsk3wadpoy6y75', '2030-01-07 12:00:00+00:00');
INSERT INTO people VALUES (1, 'l7pqqsvlvbhkfooq', '3w3ikhttjs4snh3u', NULL, 'Zoë O''Example', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (2, 'x57yrrnybz2rst7w', '3w3ikhttjs4snh3u', NULL, 'Player 2', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (3, 'cbplyq32oph6va4y', '3w3ikhttjs4snh3u', NULL, 'Player 3', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (4, '77jgwo2m5fuy2xjo', '3w3ikhttjs4snh3u', NULL, 'Player 4', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (5, '43b6irhmxumdgoob', '3w3ikhttjs4snh3u', NULL, 'Player 1', '2030-01-07 12:00:00+00:00', 'player@example.com', NULL);
INSERT INTO people VALUES (6, 'gjemlnjrwwjihgih', '3w3ikhttjs4snh3u', NULL, 'Player 2', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (7, 'reonzpgfk2wxdfgk', '3w3ikhttjs4snh3u', NULL, 'Player 3', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (8, 'ohp43r4ke3hfyvar', '3w3ikhttjs4snh3u', NULL, 'Player 4', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (9, '2oceiwts6xwxri3a', '3w3ikhttjs4snh3u', NULL, 'Player 5', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (10, 'fndnevr5rchradbg', '3w3ikhttjs4snh3u', NULL, 'Player 6', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (11, 'fmahfzw7vtbouv6f', '3w3ikhttjs4snh3u', NULL, 'Player 7', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (12, 'p7c634aucu5l6pkh', '3w3ikhttjs4snh3u', NULL, 'Player 8', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (13, 'xw5v6znsxqlzf55x', '3w3ikhttjs4snh3u', NULL, 'Player 9', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (14, 'cgqesxylkho65dij', '3w3ikhttjs4snh3u', NULL, 'Hopeful Hélène', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO tokens VALUES (1, 'lmo46bsc6yugq22c', '24b0460a2839a3ff96021e2f11276ce2ada9edf637f6e21a49162875d4022c0c', 'api', 'Made on the command line', 'zdtsk3wadpoy6y75', NULL, '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (2, 'uqhqaht5xf4n2nnt', '5dc634abeb4272d27e8cc6e0912c81799ba15821afd3a317ac199857c590cc83', 'session', '', 'zdtsk3wadpoy6y75', NULL, '2030-01-07 12:00:00+00:00', '2030-04-07 12:00:00+00:00');
INSERT INTO tokens VALUES (3, 'hjsu2qaw2nf5yfh7', '62a15b20d179650d8f07dd7cedd9d798f943d55d887c1d17b9d3cdd4ce5e3aa3', 'link', '', NULL, 'l7pqqsvlvbhkfooq', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (4, 'xkd5csr7qbse3jk3', '512ef153bd8d6a65c303e420418c3b5f838b4f1e58877abbcb26756bc4ee3266', 'link', '', NULL, 'x57yrrnybz2rst7w', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (5, 'fzslu4e2heoemth4', '91750e9cfd60affc37ed8f1c21c232d4070ae0dfaf458494ebd6fa89a3db2058', 'link', '', NULL, 'cbplyq32oph6va4y', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (6, '6jumaj7tqcwfg6ka', 'b00ec7f56db110016afb73dd0850e3b02ca9df0e746c0913977a5135d941fff1', 'link', '', NULL, '77jgwo2m5fuy2xjo', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (7, 'cyjy5geenna7alu4', '3ba99a13a80707acbc9ca0c547d434ae5ea24a0bd1820631b5ae9d7a1da5b6d4', 'session', '', 'qlbq5ixneql4vwki', NULL, '2030-01-07 12:00:00+00:00', '2030-04-07 12:00:00+00:00');
INSERT INTO tokens VALUES (8, 'rmqhw4wrute56cla', 'd22b1c4d4edb388c1ee68a60b6aaa4e5a98e019d1bfa62d73d5e83fe9e5bd192', 'link', '', NULL, '43b6irhmxumdgoob', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (9, 'gyq7aclmq276lfd7', '486f298196d75396cd144002a6820ae531df0f06264be54b4618cb3af08d8d04', 'link', '', NULL, 'gjemlnjrwwjihgih', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (10, 'qhsxbdmmcoksdgzt', 'd998d8ee6e9a4f160a07ac5a1ceead34d5f95a304577802985e626dbcbbd15df', 'link', '', NULL, 'reonzpgfk2wxdfgk', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (11, 'ypwj7w5mtgulriq5', 'dd950e2bd4d88991052edd3f21480e5db6ea81bd2c3520cd239d7bd3353823db', 'link', '', NULL, 'ohp43r4ke3hfyvar', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (12, 'hjwd2s5g4ub6pkgg', '94b2d7e717819a49394b131e8e5ee4ccf1ccef894f3b451577d2439bd8389b31', 'link', '', NULL, '2oceiwts6xwxri3a', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (13, 'ltvf433wcueothlp', '14fe25c03ed2da248e4d81cbc323c4b2e3b7f8577d2a46b78011556375e0e808', 'link', '', NULL, 'fndnevr5rchradbg', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (14, 'esosnikdrruhxrka', '3fe96812bf686c7b3b46d6cf607f438fac6002d74a3e3a63f8cdf2f4549d5aa1', 'link', '', NULL, 'fmahfzw7vtbouv6f', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (15, '3nmxu45ys646r2al', '9d2ae8ae41b652d0707d36424ac542cbe3ee7d9f175fb9301921bd02a8de9af4', 'link', '', NULL, 'p7c634aucu5l6pkh', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (16, 'sjqw5xbc3niojbsv', 'f3df2cb9f386821a429828b2c65b993063a9c473eb782f92dfb01502a351c4cc', 'link', '', NULL, 'xw5v6znsxqlzf55x', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (17, '5hpk4hjwihzgewud', 'a666689f2c05ac5d9e9c83f45a77f48853d2f5bed9b835ee942a07f7d53bab05', 'link', '', NULL, 'cgqesxylkho65dij', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (18, 'zoa2qgmny4bpsic3', 'bc35b19b514aac45b2e1f35bd517abd291d94fda88f366c6db808ec477eb031e', 'invitation:cjkmmpuoxam4kaim', '', 'tgyvtktr27cy2xpx', NULL, '2030-01-20 13:00:00+00:00', '2030-01-27 13:00:00+00:00');
INSERT INTO leagues VALUES (1, 'bapyyk5osbzospsf', '3w3ikhttjs4snh3u', 'Europe/London', '{"name":"Invented event","visibility":"public","format":"swiss","odd_field":"bye","cut":0,"weekly_cap":2,"one_day":true,"rounds":1,"round_length":"1w","deadlines":{"remind_hours":48,"confirm_hours":48,"grace_days":3,"default_ruling":"as_noted","missed_limit":2,"points":{"did_not_try":0,"neither_tried":0}},"points":{"win":3,"draw":1,"loss":0,"bye":3},"tiebreaks":[],"late_credit":0,"mov_base":100,"extras":{},"prizes":{},"ruleset":"dust-warfare","options":{},"staff_settle_held":false}', 3951908970991864, 'public', 'running', 1, '2030-01-07 12:00:00+00:00', '6ual7to7ijbcibss', '2030-01-07 12:00:00+00:00', 0, 1);
INSERT INTO leagues VALUES (2, '442u3j4prxqdv4t5', '3w3ikhttjs4snh3u', 'Europe/London', '{"name":"Invented season","visibility":"public","format":"swiss","odd_field":"bye","cut":0,"weekly_cap":2,"one_day":false,"rounds":6,"round_length":"1w","starts_at":"2030-01-07T13:00:00Z","deadlines":{"remind_hours":48,"confirm_hours":48,"grace_days":3,"default_ruling":"as_noted","missed_limit":1,"points":{"did_not_try":0,"neither_tried":0}},"points":{"win":3,"draw":1,"loss":0,"bye":3},"tiebreaks":["sos","esos"],"late_credit":0,"mov_base":100,"extras":{},"prizes":{},"ruleset":"dust-warfare","options":{},"staff_settle_held":false}', 5900748150031002, 'public', 'running', 2, NULL, 'f4kvnmora5i4zzp4', '2030-01-07 12:00:00+00:00', 0, 1);
INSERT INTO players VALUES (1, 'oxdkxvkpl4op323t', 'bapyyk5osbzospsf', 'l7pqqsvlvbhkfooq', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 1, '');
INSERT INTO players VALUES (2, 'aeqhgnioa5se43q7', 'bapyyk5osbzospsf', 'x57yrrnybz2rst7w', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 1, '');
INSERT INTO players VALUES (3, 'vjch65lvxqkwvs4j', 'bapyyk5osbzospsf', 'cbplyq32oph6va4y', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 1, '');
INSERT INTO players VALUES (4, 'a3ov2cwq5mulsk2l', 'bapyyk5osbzospsf', '77jgwo2m5fuy2xjo', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 1, '');
INSERT INTO players VALUES (5, 'cw6hby44dcjvfbvi', '442u3j4prxqdv4t5', '43b6irhmxumdgoob', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (6, '3ar7lbd6e6hka73m', '442u3j4prxqdv4t5', 'gjemlnjrwwjihgih', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (7, 'yv3zsvuewanz5fac', '442u3j4prxqdv4t5', 'reonzpgfk2wxdfgk', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (8, 'ghljwkedvvhp7qky', '442u3j4prxqdv4t5', 'ohp43r4ke3hfyvar', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (9, 'usbemm7635gqiixk', '442u3j4prxqdv4t5', '2oceiwts6xwxri3a', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (10, 'qgokeb3ilkt2uamp', '442u3j4prxqdv4t5', 'fndnevr5rchradbg', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (11, 'rf5y4fi6ha44gxhq', '442u3j4prxqdv4t5', 'fmahfzw7vtbouv6f', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (12, 'vgcdgd5zf5l54jj5', '442u3j4prxqdv4t5', 'p7c634aucu5l6pkh', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (13, '67ef63sosqmupgom', '442u3j4prxqdv4t5', 'xw5v6znsxqlzf55x', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO rounds VALUES ('bapyyk5osbzospsf', 1, 0, NULL, NULL, '2030-01-07 12:00:00+00:00', '[]', NULL, NULL);
INSERT INTO rounds VALUES ('442u3j4prxqdv4t5', 1, 0, '2030-01-07 13:00:00+00:00', '2030-01-14 13:00:00+00:00', '2030-01-07 13:00:00+00:00', '["67ef63sosqmupgom already has a bye in this round."]', NULL, NULL);
INSERT INTO rounds VALUES ('442u3j4prxqdv4t5', 2, 1, '2030-01-14 13:00:00+00:00', '2030-01-21 13:00:00+00:00', '2030-01-14 13:00:00+00:00', '[]', NULL, NULL);
INSERT INTO rounds VALUES ('442u3j4prxqdv4t5', 3, 2, '2030-01-21 13:00:00+00:00', '2030-01-28 13:00:00+00:00', NULL, '[]', NULL, NULL);
INSERT INTO rounds VALUES ('442u3j4prxqdv4t5', 4, 3, '2030-01-28 13:00:00+00:00', '2030-02-04 13:00:00+00:00', NULL, '[]', NULL, NULL);
INSERT INTO rounds VALUES ('442u3j4prxqdv4t5', 5, 4, '2030-02-04 13:00:00+00:00', '2030-02-11 13:00:00+00:00', NULL, '[]', NULL, NULL);
INSERT INTO rounds VALUES ('442u3j4prxqdv4t5', 6, 5, '2030-02-11 13:00:00+00:00', '2030-02-18 13:00:00+00:00', NULL, '[]', NULL, NULL);
INSERT INTO matches VALUES (1, 'cip5duk3sx2cv4lj', 'bapyyk5osbzospsf', 1, 1, 'Drawn by lot for the first round.', 'final', 0, 'qutcolypgfqlxdtw', 'verified', 0, 0, NULL, '');
INSERT INTO matches VALUES (2, 'nkvw4npo2ujujaiq', 'bapyyk5osbzospsf', 1, 2, 'Drawn by lot for the first round.', 'open', 0, '', '', 0, 0, NULL, '');
INSERT INTO matches VALUES (3, 'g5sk2cj65m4exlf3', '442u3j4prxqdv4t5', 1, 1, 'Drawn by lot for the first round.', 'final', 0, '466ji5ttzlpsps6d', '', 0, 0, NULL, '');
INSERT INTO matches VALUES (4, 'tucsyvb2tvr6b5dn', '442u3j4prxqdv4t5', 1, 2, 'Drawn by lot for the first round.', 'final', 0, 'wqf5nnw6izxhb3eq', '', 0, 0, NULL, '');
INSERT INTO matches VALUES (5, 'a4uainu2hpuqsxf7', '442u3j4prxqdv4t5', 1, 3, 'Drawn by lot for the first round.', 'final', 0, 'j43o5lo6yf3rufio', '', 0, 0, NULL, 'one_tried');
INSERT INTO matches VALUES (6, 'frfbwflnpvuwyd57', '442u3j4prxqdv4t5', 1, 4, 'Drawn by lot for the first round.', 'open', 0, '', '', 0, 0, '2030-01-27 13:00:00+00:00', '');
INSERT INTO matches VALUES (7, '6cqbptx4j4hnwx5t', '442u3j4prxqdv4t5', 2, 1, 'Both have 3 points. They have not met before.', 'final', 0, '2yqxha34o5yjrp2w', '', 0, 0, NULL, '');
INSERT INTO matches VALUES (8, 'dvskt5whphus3bqa', '442u3j4prxqdv4t5', 2, 4, 'Both have 3 points. They have not met before.', 'open', 0, '', '', 0, 0, NULL, '');
INSERT INTO matches VALUES (9, 'mwhmaql7ytfwxnxx', '442u3j4prxqdv4t5', 2, 3, 'Both have 0 points. They have not met before.', 'open', 0, '', '', 0, 0, NULL, '');
INSERT INTO matches VALUES (10, 'xettuyludbpvrcuj', '442u3j4prxqdv4t5', 2, 2, 'Both have 0 points. They have not met before.', 'open', 0, '', '', 0, 0, NULL, '');
INSERT INTO seats VALUES ('cip5duk3sx2cv4lj', 1, 'bapyyk5osbzospsf', 'oxdkxvkpl4op323t', 'qutcolypgfqlxdtw', 0, 'win', 100, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('cip5duk3sx2cv4lj', 2, 'bapyyk5osbzospsf', 'a3ov2cwq5mulsk2l', 'qutcolypgfqlxdtw', 0, 'loss', 40, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('nkvw4npo2ujujaiq', 1, 'bapyyk5osbzospsf', 'vjch65lvxqkwvs4j', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('nkvw4npo2ujujaiq', 2, 'bapyyk5osbzospsf', 'aeqhgnioa5se43q7', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('g5sk2cj65m4exlf3', 1, '442u3j4prxqdv4t5', 'vgcdgd5zf5l54jj5', '466ji5ttzlpsps6d', 0, 'win', 100, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('g5sk2cj65m4exlf3', 2, '442u3j4prxqdv4t5', '3ar7lbd6e6hka73m', '466ji5ttzlpsps6d', 0, 'loss', 40, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('tucsyvb2tvr6b5dn', 1, '442u3j4prxqdv4t5', 'ghljwkedvvhp7qky', 'wqf5nnw6izxhb3eq', 0, 'win', 100, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('tucsyvb2tvr6b5dn', 2, '442u3j4prxqdv4t5', 'yv3zsvuewanz5fac', 'wqf5nnw6izxhb3eq', 0, 'loss', 40, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('a4uainu2hpuqsxf7', 1, '442u3j4prxqdv4t5', 'qgokeb3ilkt2uamp', '', 0, 'win', 0, NULL, 300, 0, 0);
INSERT INTO seats VALUES ('a4uainu2hpuqsxf7', 2, '442u3j4prxqdv4t5', 'cw6hby44dcjvfbvi', '', 0, 'loss', 0, NULL, 0, 0, 0);
INSERT INTO seats VALUES ('frfbwflnpvuwyd57', 1, '442u3j4prxqdv4t5', 'rf5y4fi6ha44gxhq', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('frfbwflnpvuwyd57', 2, '442u3j4prxqdv4t5', 'usbemm7635gqiixk', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('6cqbptx4j4hnwx5t', 1, '442u3j4prxqdv4t5', 'ghljwkedvvhp7qky', '', 0, 'win', 100, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('6cqbptx4j4hnwx5t', 2, '442u3j4prxqdv4t5', 'qgokeb3ilkt2uamp', '', 0, 'loss', 40, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('dvskt5whphus3bqa', 1, '442u3j4prxqdv4t5', '67ef63sosqmupgom', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('dvskt5whphus3bqa', 2, '442u3j4prxqdv4t5', 'vgcdgd5zf5l54jj5', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('mwhmaql7ytfwxnxx', 1, '442u3j4prxqdv4t5', 'usbemm7635gqiixk', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('mwhmaql7ytfwxnxx', 2, '442u3j4prxqdv4t5', 'yv3zsvuewanz5fac', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('xettuyludbpvrcuj', 1, '442u3j4prxqdv4t5', '3ar7lbd6e6hka73m', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('xettuyludbpvrcuj', 2, '442u3j4prxqdv4t5', 'rf5y4fi6ha44gxhq', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO byes VALUES ('442u3j4prxqdv4t5', 1, '67ef63sosqmupgom', 'Awarded by the organiser.', 1);
INSERT INTO reports VALUES (1, 'qutcolypgfqlxdtw', 'cip5duk3sx2cv4lj', 'player', 'oxdkxvkpl4op323t', NULL, '[{"player":"oxdkxvkpl4op323t","outcome":"win","score":100},{"player":"a3ov2cwq5mulsk2l","outcome":"loss","score":40}]', '', '', '{"ruleset":"dust-warfare","sides":[{"id":"oxdkxvkpl4op323t","units":[{"id":"scouts","class":"I2","models":5,"weapons":[{"id":"carbine","count":5,"range":"16","vs":{"I2":"1/1"}}]}]},{"id":"a3ov2cwq5mulsk2l","units":[{"id":"sentries","class":"I2","models":5}]}],"events":[{"type":"attack","unit":"scouts","target":"sentries","distance":9,"shots":[{"weapon":"carbine","roll":{"dice":5,"successes":3}}],"armor_roll":{"dice":2,"successes":1},"damage":2}]}', 'verified', '{"verdict":"verified","findings":[],"unchecked":[]}', '6e48adbdd6b7aed15269a3e2b82c6c98278466a47fe6ae78eee23bbb92f9ee90', '2030-01-07 12:00:00+00:00', '', NULL, NULL, NULL);
INSERT INTO reports VALUES (2, '466ji5ttzlpsps6d', 'g5sk2cj65m4exlf3', 'player', 'vgcdgd5zf5l54jj5', NULL, '[{"player":"vgcdgd5zf5l54jj5","outcome":"win","score":100},{"player":"3ar7lbd6e6hka73m","outcome":"loss","score":40}]', '', '', '', '', NULL, '100581dce9e15ac801fa3d16709e93b6aacd70030a0f1f86eb204a966d747b5c', '2030-01-07 13:00:00+00:00', '', NULL, NULL, NULL);
INSERT INTO reports VALUES (3, 'wqf5nnw6izxhb3eq', 'tucsyvb2tvr6b5dn', 'player', 'ghljwkedvvhp7qky', NULL, '[{"player":"ghljwkedvvhp7qky","outcome":"win","score":100},{"player":"yv3zsvuewanz5fac","outcome":"loss","score":40}]', '', '', '', '', NULL, 'c066f321c560cdaf35dc1bd7d5d586dcb31580b6b9c2105751c16b6854af2128', '2030-01-07 13:00:00+00:00', '', NULL, NULL, NULL);
INSERT INTO reports VALUES (4, 'j43o5lo6yf3rufio', 'a4uainu2hpuqsxf7', 'ruling', NULL, 'zdtsk3wadpoy6y75', '[{"player":"qgokeb3ilkt2uamp","outcome":"win","score":0},{"player":"cw6hby44dcjvfbvi","outcome":"loss","score":0}]', '', 'Not played: one player tried to arrange it.', '', '', NULL, '69b05a3d6c6733292ee68afa5d6a48e3881f889850a80d820a843746f2eeffca', '2030-01-07 13:00:00+00:00', 'one_tried', '{"cw6hby44dcjvfbvi":0,"qgokeb3ilkt2uamp":3}', NULL, NULL);
INSERT INTO reports VALUES (5, 'sfsxtwrdcqrswr4f', '6cqbptx4j4hnwx5t', 'player', 'ghljwkedvvhp7qky', NULL, '[{"player":"ghljwkedvvhp7qky","outcome":"win","score":100},{"player":"qgokeb3ilkt2uamp","outcome":"loss","score":40}]', '', '', '', '', NULL, '7079c170e2e437682b93c56795991ec17f1de7b98c7e95f53f9eae6e8e260cc0', '2030-01-20 13:00:00+00:00', '', NULL, NULL, NULL);
INSERT INTO reports VALUES (6, '2yqxha34o5yjrp2w', '6cqbptx4j4hnwx5t', 'ruling', NULL, 'zdtsk3wadpoy6y75', '[{"player":"ghljwkedvvhp7qky","outcome":"win","score":100},{"player":"qgokeb3ilkt2uamp","outcome":"loss","score":40}]', '', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '', '', NULL, '9a4a4caba77914a9fbefd37612d8fe558dba657a5a5edb95eb651d54c9f63b4f', '2030-01-20 13:00:00+00:00', '', NULL, NULL, NULL);
INSERT INTO audit_entries VALUES (1, '3w3ikhttjs4snh3u', NULL, 'zdtsk3wadpoy6y75', NULL, 'store.created', '3w3ikhttjs4snh3u', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (2, '3w3ikhttjs4snh3u', 'bapyyk5osbzospsf', 'zdtsk3wadpoy6y75', NULL, 'league.created', 'bapyyk5osbzospsf', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (3, '3w3ikhttjs4snh3u', 'bapyyk5osbzospsf', 'zdtsk3wadpoy6y75', NULL, 'player.added', 'oxdkxvkpl4op323t', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (4, '3w3ikhttjs4snh3u', 'bapyyk5osbzospsf', 'zdtsk3wadpoy6y75', NULL, 'player.added', 'aeqhgnioa5se43q7', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (5, '3w3ikhttjs4snh3u', 'bapyyk5osbzospsf', 'zdtsk3wadpoy6y75', NULL, 'player.added', 'vjch65lvxqkwvs4j', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (6, '3w3ikhttjs4snh3u', 'bapyyk5osbzospsf', 'zdtsk3wadpoy6y75', NULL, 'player.added', 'a3ov2cwq5mulsk2l', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (7, '3w3ikhttjs4snh3u', 'bapyyk5osbzospsf', 'zdtsk3wadpoy6y75', NULL, 'player.checked_in', 'oxdkxvkpl4op323t', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (8, '3w3ikhttjs4snh3u', 'bapyyk5osbzospsf', 'zdtsk3wadpoy6y75', NULL, 'player.checked_in', 'aeqhgnioa5se43q7', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (9, '3w3ikhttjs4snh3u', 'bapyyk5osbzospsf', 'zdtsk3wadpoy6y75', NULL, 'player.checked_in', 'vjch65lvxqkwvs4j', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (10, '3w3ikhttjs4snh3u', 'bapyyk5osbzospsf', 'zdtsk3wadpoy6y75', NULL, 'player.checked_in', 'a3ov2cwq5mulsk2l', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (11, '3w3ikhttjs4snh3u', 'bapyyk5osbzospsf', 'zdtsk3wadpoy6y75', NULL, 'league.round_paired', 'bapyyk5osbzospsf', 'Round 1', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (12, '3w3ikhttjs4snh3u', 'bapyyk5osbzospsf', 'zdtsk3wadpoy6y75', NULL, 'league.closed', 'bapyyk5osbzospsf', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (13, '3w3ikhttjs4snh3u', 'bapyyk5osbzospsf', 'zdtsk3wadpoy6y75', NULL, 'clock.started', 'bapyyk5osbzospsf', 'Round 1: 90 min', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (14, '3w3ikhttjs4snh3u', 'bapyyk5osbzospsf', 'zdtsk3wadpoy6y75', NULL, 'player.updated', 'oxdkxvkpl4op323t', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (15, '3w3ikhttjs4snh3u', 'bapyyk5osbzospsf', NULL, 'l7pqqsvlvbhkfooq', 'match.reported', 'cip5duk3sx2cv4lj', 'Round 1, table 1: now reported', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (16, '3w3ikhttjs4snh3u', 'bapyyk5osbzospsf', NULL, '77jgwo2m5fuy2xjo', 'match.confirmed', 'cip5duk3sx2cv4lj', 'Round 1, table 1: now final', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (17, '3w3ikhttjs4snh3u', 'bapyyk5osbzospsf', NULL, 'l7pqqsvlvbhkfooq', 'story.written', 'cip5duk3sx2cv4lj', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (18, '3w3ikhttjs4snh3u', 'bapyyk5osbzospsf', NULL, 'l7pqqsvlvbhkfooq', 'photo.added', 'cip5duk3sx2cv4lj', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (19, '3w3ikhttjs4snh3u', 'bapyyk5osbzospsf', 'zdtsk3wadpoy6y75', NULL, 'decision.made', 'aeqhgnioa5se43q7', 'wins a tie in the game table', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (20, '3w3ikhttjs4snh3u', NULL, 'zdtsk3wadpoy6y75', NULL, 'card.created', 'g4g6uptoe64mp4es', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (21, '3w3ikhttjs4snh3u', NULL, 'zdtsk3wadpoy6y75', NULL, 'card.created', '5py3oio4g2mxxh2i', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (22, '3w3ikhttjs4snh3u', 'bapyyk5osbzospsf', 'zdtsk3wadpoy6y75', NULL, 'list.saved', 'vjch65lvxqkwvs4j', 'for round 1', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (23, '3w3ikhttjs4snh3u', 'bapyyk5osbzospsf', NULL, 'cbplyq32oph6va4y', 'list.locked', 'vjch65lvxqkwvs4j', 'for round 1', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (24, '3w3ikhttjs4snh3u', NULL, 'zdtsk3wadpoy6y75', NULL, 'account.invited', 'qlbq5ixneql4vwki', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (25, '3w3ikhttjs4snh3u', NULL, 'qlbq5ixneql4vwki', NULL, 'account.volunteered', 'qlbq5ixneql4vwki', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (26, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'league.created', '442u3j4prxqdv4t5', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (27, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'player.added', 'cw6hby44dcjvfbvi', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (28, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'player.added', '3ar7lbd6e6hka73m', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (29, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'player.added', 'yv3zsvuewanz5fac', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (30, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'player.added', 'ghljwkedvvhp7qky', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (31, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'player.added', 'usbemm7635gqiixk', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (32, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'player.added', 'qgokeb3ilkt2uamp', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (33, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'player.added', 'rf5y4fi6ha44gxhq', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (34, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'player.added', 'vgcdgd5zf5l54jj5', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (35, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'player.added', '67ef63sosqmupgom', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (36, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'player.avoid_list_changed', 'cw6hby44dcjvfbvi', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (37, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'player.awarded_bye', '67ef63sosqmupgom', 'Round 1', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (38, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', NULL, '43b6irhmxumdgoob', 'player.changed_contact', 'cw6hby44dcjvfbvi', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (39, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'league.calendar_token_replaced', '442u3j4prxqdv4t5', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (40, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'league.sign_up_set', '442u3j4prxqdv4t5', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (41, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', NULL, 'cgqesxylkho65dij', 'person.signed_up', 'cgqesxylkho65dij', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (42, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', NULL, NULL, 'league.round_paired', '442u3j4prxqdv4t5', 'Round 1', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (43, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', NULL, 'p7c634aucu5l6pkh', 'match.reported', 'g5sk2cj65m4exlf3', 'Round 1, table 1: now reported', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (44, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', NULL, 'gjemlnjrwwjihgih', 'match.confirmed', 'g5sk2cj65m4exlf3', 'Round 1, table 1: now final', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (45, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', NULL, 'ohp43r4ke3hfyvar', 'match.reported', 'tucsyvb2tvr6b5dn', 'Round 1, table 2: now reported', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (46, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', NULL, 'reonzpgfk2wxdfgk', 'match.confirmed', 'tucsyvb2tvr6b5dn', 'Round 1, table 2: now final', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (47, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', NULL, 'fndnevr5rchradbg', 'match.tried_to_arrange', 'a4uainu2hpuqsxf7', 'Round 1, table 3: now open', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (48, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'match.ruled', 'a4uainu2hpuqsxf7', 'Round 1, table 3: was open, now final (win 0, loss 0). Not played: one player tried to arrange it.', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (49, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'player.sat_out', 'cw6hby44dcjvfbvi', 'Round 2', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (50, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'player.sat_out', 'cw6hby44dcjvfbvi', 'Round 3', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (51, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'player.sat_out', 'cw6hby44dcjvfbvi', 'Round 4', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (52, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'player.sat_out', 'cw6hby44dcjvfbvi', 'Round 5', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (53, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'player.sat_out', 'cw6hby44dcjvfbvi', 'Round 6', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (54, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'league.missed_games', '442u3j4prxqdv4t5', 'cw6hby44dcjvfbvi has missed too many games running, the last in round 1, and sits out from round 2 until you put them back in.', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (55, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'match.extended', 'frfbwflnpvuwyd57', 'Round 1, table 4: now open', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (56, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', NULL, NULL, 'league.round_paired', '442u3j4prxqdv4t5', 'Round 2', '2030-01-14 13:00:00+00:00');
INSERT INTO audit_entries VALUES (57, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'friendly.recorded', 'yv3zsvuewanz5fac', '(a win, round 2)', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (58, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'adjustment.given', 'yv3zsvuewanz5fac', '(game points: -0.25, round 2)', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (59, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'fee.paid', 'yv3zsvuewanz5fac', '', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (60, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'award.given', 'ghljwkedvvhp7qky', '', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (61, '3w3ikhttjs4snh3u', NULL, 'zdtsk3wadpoy6y75', NULL, 'account.invited', 'tgyvtktr27cy2xpx', '', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (62, '3w3ikhttjs4snh3u', NULL, 'zdtsk3wadpoy6y75', NULL, 'webhook.added', 'tb2vx26vleobaof3', '', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (63, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', NULL, 'ohp43r4ke3hfyvar', 'match.reported', '6cqbptx4j4hnwx5t', 'Round 2, table 1: now reported', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (64, '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'zdtsk3wadpoy6y75', NULL, 'match.ruled', '6cqbptx4j4hnwx5t', 'Round 2, table 1: was reported, now final (win 100, loss 40). Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-20 13:00:00+00:00');
INSERT INTO alerts VALUES (1, 's5psc6cz3eqqrcr6', '442u3j4prxqdv4t5', 'missed_games', 'cw6hby44dcjvfbvi has missed too many games running, the last in round 1, and sits out from round 2 until you put them back in.', '2030-01-07 13:00:00+00:00', NULL);
INSERT INTO jobs VALUES ('housekeeping:', 'housekeeping', '', '', '2030-01-20 14:00:00+00:00', '2030-01-20 14:00:00+00:00', '', 0, '', NULL);
INSERT INTO jobs VALUES ('advance_league:442u3j4prxqdv4t5', 'advance_league', '442u3j4prxqdv4t5', '', '2030-01-21 13:00:00+00:00', '2030-01-21 13:00:00+00:00', '', 0, '', NULL);
INSERT INTO jobs VALUES ('watch_deadlines:442u3j4prxqdv4t5', 'watch_deadlines', '442u3j4prxqdv4t5', '', '2030-01-21 14:00:00+00:00', '2030-01-21 14:00:00+00:00', '', 0, '', NULL);
INSERT INTO jobs VALUES ('notice.digest:442u3j4prxqdv4t5:2030-01-21', 'notice.digest', '442u3j4prxqdv4t5:2030-01-21', '442u3j4prxqdv4t5', '2030-01-21 09:00:00+00:00', '2030-01-21 09:00:00+00:00', '', 0, '', NULL);
INSERT INTO jobs VALUES ('notice.deliver:si5zz6t7jqir6cpw', 'notice.deliver', 'si5zz6t7jqir6cpw', '', '2030-01-20 13:00:00+00:00', '2030-01-20 13:00:00+00:00', '', 0, '', NULL);
INSERT INTO jobs VALUES ('notice.deliver:yu7jrduoxjtwffzp', 'notice.deliver', 'yu7jrduoxjtwffzp', '', '2030-01-20 13:00:00+00:00', '2030-01-20 13:00:00+00:00', '', 0, '', NULL);
INSERT INTO jobs VALUES ('notice.deliver:xdopl5rr6cohoavw', 'notice.deliver', 'xdopl5rr6cohoavw', '', '2030-01-20 13:00:00+00:00', '2030-01-20 13:00:00+00:00', '', 0, '', NULL);
INSERT INTO receipts VALUES ('5a496c9ca7c77e30fc683119b78343e7bd3b6de29e50c6949a8f13e313bcfda9', 'f62ecc128b13b804486bd5ec53cfaa151c13d72c771fa840913510ad4b3e870a', '{"id":"6qsxpc5xvkm2qvmp","title":"Best painted","player":"ghljwkedvvhp7qky","name":"Player 4"}', '2030-01-20 13:00:00+00:00');
INSERT INTO excusals VALUES ('442u3j4prxqdv4t5', '67ef63sosqmupgom', 1, 'bye');
INSERT INTO excusals VALUES ('442u3j4prxqdv4t5', 'cw6hby44dcjvfbvi', 2, 'sit_out');
INSERT INTO excusals VALUES ('442u3j4prxqdv4t5', 'cw6hby44dcjvfbvi', 3, 'sit_out');
INSERT INTO excusals VALUES ('442u3j4prxqdv4t5', 'cw6hby44dcjvfbvi', 4, 'sit_out');
INSERT INTO excusals VALUES ('442u3j4prxqdv4t5', 'cw6hby44dcjvfbvi', 5, 'sit_out');
INSERT INTO excusals VALUES ('442u3j4prxqdv4t5', 'cw6hby44dcjvfbvi', 6, 'sit_out');
INSERT INTO avoidances VALUES ('442u3j4prxqdv4t5', 'cw6hby44dcjvfbvi', '3ar7lbd6e6hka73m');
INSERT INTO avoidances VALUES ('442u3j4prxqdv4t5', '3ar7lbd6e6hka73m', 'cw6hby44dcjvfbvi');
INSERT INTO round_clocks VALUES ('bapyyk5osbzospsf', 1, 90, '2030-01-07 13:30:00+00:00', NULL);
INSERT INTO watches VALUES ('6cqbptx4j4hnwx5t', '442u3j4prxqdv4t5', '2030-01-21 13:00:00+00:00', '2030-01-24 13:00:00+00:00', '2030-01-24 05:00:00+00:00', 0);
INSERT INTO watches VALUES ('dvskt5whphus3bqa', '442u3j4prxqdv4t5', '2030-01-21 13:00:00+00:00', '2030-01-24 13:00:00+00:00', '2030-01-24 05:00:00+00:00', 0);
INSERT INTO watches VALUES ('mwhmaql7ytfwxnxx', '442u3j4prxqdv4t5', '2030-01-21 13:00:00+00:00', '2030-01-24 13:00:00+00:00', '2030-01-24 05:00:00+00:00', 0);
INSERT INTO watches VALUES ('xettuyludbpvrcuj', '442u3j4prxqdv4t5', '2030-01-21 13:00:00+00:00', '2030-01-24 13:00:00+00:00', '2030-01-24 05:00:00+00:00', 0);
INSERT INTO benchings VALUES ('cw6hby44dcjvfbvi', 2, '442u3j4prxqdv4t5');
INSERT INTO benchings VALUES ('cw6hby44dcjvfbvi', 3, '442u3j4prxqdv4t5');
INSERT INTO benchings VALUES ('cw6hby44dcjvfbvi', 4, '442u3j4prxqdv4t5');
INSERT INTO benchings VALUES ('cw6hby44dcjvfbvi', 5, '442u3j4prxqdv4t5');
INSERT INTO benchings VALUES ('cw6hby44dcjvfbvi', 6, '442u3j4prxqdv4t5');
INSERT INTO attempts VALUES ('a4uainu2hpuqsxf7', 'qgokeb3ilkt2uamp', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-07 13:00:00+00:00');
INSERT INTO contacts VALUES ('43b6irhmxumdgoob', 'Ask at the till');
INSERT INTO settlements VALUES (1, 'bk35dbtpbnshvdus', 'a4uainu2hpuqsxf7', 'j43o5lo6yf3rufio', '{"status":"open","seats":[{},{}]}', NULL, '');
INSERT INTO settlements VALUES (2, 'obpwhgvvednn7mmg', '6cqbptx4j4hnwx5t', '2yqxha34o5yjrp2w', '{"status":"reported","seats":[{"backs":"sfsxtwrdcqrswr4f"},{}]}', NULL, '');
INSERT INTO adjustments VALUES (1, '4qgufxwlzsr3bfye', '442u3j4prxqdv4t5', 'yv3zsvuewanz5fac', 2, 'game', -25, 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-20 13:00:00+00:00');
INSERT INTO friendlies VALUES (1, 'hmsxdjuefxbpjz6n', '442u3j4prxqdv4t5', 'yv3zsvuewanz5fac', 'ghljwkedvvhp7qky', 2, 'win', 9, 0, 0, 0, 1, '2030-01-20 13:00:00+00:00');
INSERT INTO decisions VALUES (1, 'y4xozs5id4yzamwp', 'bapyyk5osbzospsf', 'aeqhgnioa5se43q7', 'game', '["vjch65lvxqkwvs4j","a3ov2cwq5mulsk2l"]', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-07 12:00:00+00:00');
INSERT INTO awards VALUES (1, '6qsxpc5xvkm2qvmp', '442u3j4prxqdv4t5', 'ghljwkedvvhp7qky', 'Best painted', '2030-01-20 13:00:00+00:00');
INSERT INTO paid_fees VALUES ('yv3zsvuewanz5fac', '442u3j4prxqdv4t5', '2030-01-20 13:00:00+00:00');
INSERT INTO sign_up_links VALUES ('442u3j4prxqdv4t5', 'btiq5etyx4sgc5sn', 1, 0, 1);
INSERT INTO sign_ups VALUES (1, '2wnyadofzqkroibw', '442u3j4prxqdv4t5', 'cgqesxylkho65dij', '', 'waiting', '2030-01-07 12:00:00+00:00');
INSERT INTO volunteers VALUES ('bapyyk5osbzospsf', 'qlbq5ixneql4vwki', '2030-01-07 12:00:00+00:00');
INSERT INTO invitations VALUES (1, 'cjkmmpuoxam4kaim', '3w3ikhttjs4snh3u', NULL, 'tgyvtktr27cy2xpx', 'zdtsk3wadpoy6y75', '2030-01-27 13:00:00+00:00');
INSERT INTO webhooks VALUES (1, 'tb2vx26vleobaof3', '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'signed', 'https://hooks.example.com/muster', 'whsec_7oDpEwH+iIHCWFsaYNBwhJsWkRjK01uewedMA0DuIiU=', '["round.paired","report.awaiting","game.reminder","deadline.moved","match.ruled","league.digest"]', NULL, NULL, '2030-01-20 13:00:00+00:00');
INSERT INTO deliveries VALUES (1, 'si5zz6t7jqir6cpw', '3w3ikhttjs4snh3u', NULL, 'staff.invitation', '{"link":{"kind":"invitation:cjkmmpuoxam4kaim","path":"/invitations/","lifetime":604800000000000}}', '', '', 'tgyvtktr27cy2xpx', 0, 0, '', '2030-01-20 13:00:00+00:00', '2030-01-27 13:00:00+00:00', NULL);
INSERT INTO deliveries VALUES (2, 'yu7jrduoxjtwffzp', '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'report.awaiting', '{"match":"6cqbptx4j4hnwx5t"}', 'tb2vx26vleobaof3', '', '', 0, 0, '', '2030-01-20 13:00:00+00:00', NULL, NULL);
INSERT INTO deliveries VALUES (3, 'xdopl5rr6cohoavw', '3w3ikhttjs4snh3u', '442u3j4prxqdv4t5', 'match.ruled', '{"match":"6cqbptx4j4hnwx5t"}', 'tb2vx26vleobaof3', '', '', 0, 0, '', '2030-01-20 13:00:00+00:00', NULL, NULL);
INSERT INTO mail_choices VALUES ('43b6irhmxumdgoob', '["round.paired","report.awaiting","deadline.moved","match.ruled","league.digest"]', 'Q2QGJO4GJYLIQCUUJY37GVE6NY');
INSERT INTO calendar_keys VALUES ('442u3j4prxqdv4t5', 'RTQODKNESJRVFYSC2JJIWB3ISE');
INSERT INTO cards VALUES (1, 'g4g6uptoe64mp4es', '3w3ikhttjs4snh3u', 'dust-warfare', '', '{"id":"rifles","name":"rifles","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}', 1, '[]', '', NULL, '2030-01-07 12:00:00+00:00');
INSERT INTO cards VALUES (2, '5py3oio4g2mxxh2i', '3w3ikhttjs4snh3u', 'dust-warfare', '', '{"id":"guards","name":"guards","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}', 1, '[]', '', NULL, '2030-01-07 12:00:00+00:00');
INSERT INTO army_lists VALUES (1, '3gt2hltals2ya5ws', 'bapyyk5osbzospsf', 'vjch65lvxqkwvs4j', 1, '[{"card":"g4g6uptoe64mp4es","unit":{"id":"rifles","name":"rifles","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}}]', '', 17, NULL, 0, '2030-01-07 12:00:00+00:00');
INSERT INTO army_locks VALUES ('vjch65lvxqkwvs4j', 1, 'bapyyk5osbzospsf', 1, 0);
INSERT INTO tracked_games VALUES ('nkvw4npo2ujujaiq', 'bapyyk5osbzospsf', 1, '{"coverage":"highlights","sides":[{"id":"vjch65lvxqkwvs4j","units":[{"id":"rifles","name":"rifles","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}]},{"id":"aeqhgnioa5se43q7","units":[{"id":"guards","name":"guards","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}]}]}', '2030-01-07 12:00:00+00:00');
INSERT INTO taps VALUES ('nkvw4npo2ujujaiq', 'zxs5zrxsdqsa32ba', 'f12d393acca744cafa5598c34a025ff4e8a1acd8b23e9dd531b317e8dac3f121');
INSERT INTO stories VALUES (1, 's3ydyrmzodlgs5yp', 'bapyyk5osbzospsf', 'cip5duk3sx2cv4lj', 'oxdkxvkpl4op323t', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-07 12:00:00+00:00');
INSERT INTO photos VALUES (1, 'eblkthxrg3csprq7', 'bapyyk5osbzospsf', 'cip5duk3sx2cv4lj', 'oxdkxvkpl4op323t', 'L''assaut', 24, 16, '2030-01-07 12:00:00+00:00', X'FFD8FFDB0084000604040504040605050506060607090E0909080809120D0D0A0E1512161615121414171A211C17181F1914141D271D1F2223252525161C292C28242B212425240106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424FFC00011080010001803012200021101031101FFC401A20000010501010101010100000000000000000102030405060708090A0B100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FA0100030101010101010101010000000000000102030405060708090A0B1100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F3BC1AE7FC55FF002EC3FDFF00FD96BCF11864E7BD2B13B7D874A7C396C9F31A78FF008F92FA6DBA6B7D7BF63EEF3EE34FED5C0D4C17B0E5E7B6BCD7D9A7B59763A3C7B518F6AE63268C9AFD4FFE225FFD42FF00E4FF00FDA1F9BFD4FCCFFFD9', X'FFD8FFDB0084000604040504040605050506060607090E0909080809120D0D0A0E1512161615121414171A211C17181F1914141D271D1F2223252525161C292C28242B212425240106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424FFC00011080010001803012200021101031101FFC401A20000010501010101010100000000000000000102030405060708090A0B100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FA0100030101010101010101010000000000000102030405060708090A0B1100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F3BC1AE7FC55FF002EC3FDFF00FD96BCF11864E7BD2B13B7D874A7C396C9F31A78FF008F92FA6DBA6B7D7BF63EEF3EE34FED5C0D4C17B0E5E7B6BCD7D9A7B59763A3C7B518F6AE63268C9AFD4FFE225FFD42FF00E4FF00FDA1F9BFD4FCCFFFD9');
COMMIT;
