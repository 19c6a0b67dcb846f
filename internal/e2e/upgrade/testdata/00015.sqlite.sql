-- Invented data, written by: go test ./internal/e2e/upgrade -write
-- link: GRDOF22UYKZGHPQMZFMAMDETYS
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
CREATE INDEX friendlies_by_opponent ON friendlies (opponent_id);
CREATE INDEX jobs_parked ON jobs (subject_id) WHERE parked_at IS NOT NULL;
CREATE INDEX stories_by_league ON stories (league_id, seq);
CREATE INDEX photos_by_league ON photos (league_id, seq);
CREATE INDEX tracked_games_by_league ON tracked_games (league_id);
INSERT INTO goose_db_version VALUES (1, 0, 1, '2026-12-26 10:21:06');
INSERT INTO goose_db_version VALUES (2, 1, 1, '2026-12-26 10:21:06');
INSERT INTO goose_db_version VALUES (3, 2, 1, '2026-12-26 10:21:06');
INSERT INTO goose_db_version VALUES (4, 3, 1, '2026-12-26 10:21:06');
INSERT INTO goose_db_version VALUES (5, 4, 1, '2026-12-26 10:21:06');
INSERT INTO goose_db_version VALUES (6, 5, 1, '2026-12-26 10:21:06');
INSERT INTO goose_db_version VALUES (7, 6, 1, '2026-12-26 10:21:06');
INSERT INTO goose_db_version VALUES (8, 7, 1, '2026-12-26 10:21:06');
INSERT INTO goose_db_version VALUES (9, 8, 1, '2026-12-26 10:21:06');
INSERT INTO goose_db_version VALUES (10, 9, 1, '2026-12-26 10:21:06');
INSERT INTO goose_db_version VALUES (11, 10, 1, '2026-12-26 10:21:06');
INSERT INTO goose_db_version VALUES (12, 11, 1, '2026-12-26 10:21:06');
INSERT INTO goose_db_version VALUES (13, 12, 1, '2026-12-26 10:21:06');
INSERT INTO goose_db_version VALUES (14, 13, 1, '2026-12-26 10:21:06');
INSERT INTO goose_db_version VALUES (15, 14, 1, '2026-12-26 10:21:06');
INSERT INTO goose_db_version VALUES (16, 15, 1, '2026-12-26 10:21:06');
INSERT INTO accounts VALUES ('3tw6bruj7yhxfvne', 'staff@example.com', 'Olive Owner', '$argon2id$v=19$m=19456,t=2,p=1$2JOvVfWail2SZLyokNVVRA$4NCkhkYvXqDnAd0vXcy9eaLh7lpClvkw8yIqSXCcoek', 1, 1, '2030-01-07 12:00:00+00:00');
INSERT INTO accounts VALUES ('3km7xmnc7hv4n6px', 'volunteer@example.com', 'Val Volunteer', '$argon2id$v=19$m=19456,t=2,p=1$eWcrJLz4/m0SPdjT2sZ9sQ$eQyxNS/AIiIu2boIBqJZcFQeLmvHk1pU54LyIl+3uKY', 0, 0, '2030-01-07 12:00:00+00:00');
INSERT INTO accounts VALUES ('opnulc7k5aukdwni', 'invited@example.com', '', '', 0, 0, '2030-01-20 13:00:00+00:00');
INSERT INTO stores VALUES (1, 'n4ee6vjixc4hvycd', 'Dice Tower', 'Europe/London', '2030-01-07 12:00:00+00:00');
INSERT INTO staff VALUES ('n4ee6vjixc4hvycd', '3tw6bruj7yhxfvne', '2030-01-07 12:00:00+00:00');
INSERT INTO people VALUES (1, 'r4vrk7sespuigtng', 'n4ee6vjixc4hvycd', NULL, 'Player 1', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (2, '7esdotnuzebrgsig', 'n4ee6vjixc4hvycd', NULL, 'Player 2', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (3, 'spb5xxegku5qmu2n', 'n4ee6vjixc4hvycd', NULL, 'Zoë O''Example', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (4, 'mmyiapnefgdckkm3', 'n4ee6vjixc4hvycd', NULL, 'Player 4', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (5, 'r7aqdx4f5osh2zyo', 'n4ee6vjixc4hvycd', NULL, 'Player 1', '2030-01-07 12:00:00+00:00', 'player@example.com', NULL);
INSERT INTO people VALUES (6, 'rpe26zsomiuebmf4', 'n4ee6vjixc4hvycd', NULL, 'Player 2', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (7, '6y4npzisioptb46n', 'n4ee6vjixc4hvycd', NULL, 'Player 3', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (8, 'yyvwdem6c7jghl7i', 'n4ee6vjixc4hvycd', NULL, 'Player 4', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (9, '6eyyp6q2gomyekqp', 'n4ee6vjixc4hvycd', NULL, 'Player 5', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (10, 'bz7bh6kk3oowsgkp', 'n4ee6vjixc4hvycd', NULL, 'Player 6', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (11, 'nv33goed5rd3prsy', 'n4ee6vjixc4hvycd', NULL, 'Player 7', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (12, 'bbxs7ihsskbucdom', 'n4ee6vjixc4hvycd', NULL, 'Player 8', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (13, 'znnc5oqrckzsaegb', 'n4ee6vjixc4hvycd', NULL, 'Player 9', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO people VALUES (14, 'ytchbzhtazgnr5e3', 'n4ee6vjixc4hvycd', NULL, 'Hopeful Hélène', '2030-01-07 12:00:00+00:00', '', NULL);
INSERT INTO tokens VALUES (1, 'vqtwor6iqluu7ymj', 'a02887c3fe2fdb5e3ca89304f08128a73fe00a5c57acd1ad74c06c69eb70c47f', 'api', 'Made on the command line', '3tw6bruj7yhxfvne', NULL, '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (2, 'ytw5ddv2usqarlhj', 'a6c7ea0a996a9ff78769c70bf7e1ba12812499d564158b46527c5477092269c9', 'session', '', '3tw6bruj7yhxfvne', NULL, '2030-01-07 12:00:00+00:00', '2030-04-07 12:00:00+00:00');
INSERT INTO tokens VALUES (3, 'qb7he2t4n74zyy37', 'eb22be27798af8879c34fa0941908615d83f509c31d3fa3b3a7366ff40b3c480', 'link', '', NULL, 'r4vrk7sespuigtng', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (4, 'stkpqbkr6t6ljpok', '44f523dcff0da9245ae8bd5bbb871dde51ff5ef6ab97fb88d94e7576a6c682b8', 'link', '', NULL, '7esdotnuzebrgsig', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (5, 't3sbzneyiv2bskrs', 'f66a8dec19cc99be8d4bca5ba6604098f42d8ab9e1b59aae750074b164cf9a7a', 'link', '', NULL, 'spb5xxegku5qmu2n', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (6, 'k4isafvtvvqxln6y', '9d1918098663f3239f0c1d350eed36ad96d1820c26a71b8274269dde8f050007', 'link', '', NULL, 'mmyiapnefgdckkm3', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (7, 'jlbxzx5tjrv5wew5', 'f7644bca5613664b406aacdb651644628123ac5ddff7f65e6c7747ff5c7ccdd5', 'session', '', '3km7xmnc7hv4n6px', NULL, '2030-01-07 12:00:00+00:00', '2030-04-07 12:00:00+00:00');
INSERT INTO tokens VALUES (8, 'ub5rip2zc5i2axfv', 'f553f563df2b1b2daea047720e0df200f352bd825b4b73b0751a4625e0d5bd80', 'link', '', NULL, 'r7aqdx4f5osh2zyo', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (9, 'pjegylphpfxpsr4a', '3adc003e771e4c555003bb47155461c0b7633858cec96a38c39a2e3a26999d19', 'link', '', NULL, 'rpe26zsomiuebmf4', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (10, 'nsar3ue4kffluozg', '6dc4f96d3860c19578874556ff85565b58e124afa67f3583a3b37f2e70427609', 'link', '', NULL, '6y4npzisioptb46n', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (11, 'jtz4m374mqyifnqy', 'd0b61c7e88371d0dffec76bd4faf1ea3ec3d91077bc7206c229e8274fe625012', 'link', '', NULL, 'yyvwdem6c7jghl7i', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (12, 'dfwc56qcptywnbj5', '8b2402ec13614169e795de5a77f1ce8b148dcc5e25132774ce8adf69d35f66ce', 'link', '', NULL, '6eyyp6q2gomyekqp', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (13, '3skvc66xhtfati5i', '9b4da4dcb016d75fe1073228270a838a898a1f8191b92e6feaf94c324f182e6d', 'link', '', NULL, 'bz7bh6kk3oowsgkp', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (14, 'iiq6uekxmiut3ibv', '5b070e5f51dfea90211c089bdc8b3edb8cc0c8108315335e260c2be890e09972', 'link', '', NULL, 'nv33goed5rd3prsy', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (15, 'rabtyx5vkzms2oz2', '25c05b412658fd2915d686371036a92bfc7d12f5a05f28b9d9b6010a6d7498c6', 'link', '', NULL, 'bbxs7ihsskbucdom', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (16, 'mvslwzj4k3l55h6a', 'ea0c73bb238f144bdf28c98a81632cd4d3715920a48ceedf1ad08366be030a5d', 'link', '', NULL, 'znnc5oqrckzsaegb', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (17, 'g6rvava3aejwuius', 'bdd80f7ee456b7f1afc17c11b0a0c7176c760eb47c46e2ed4aa0d948435a901c', 'link', '', NULL, 'ytchbzhtazgnr5e3', '2030-01-07 12:00:00+00:00', NULL);
INSERT INTO tokens VALUES (18, 'iwluqu2kxxopb75c', 'ac51b41ff66311e34fd4df4fa6f293f7b82f18fc388c750cbe24cd2f35a2cfac', 'invitation:vi7f6mvkxlwo3aza', '', 'opnulc7k5aukdwni', NULL, '2030-01-20 13:00:00+00:00', '2030-01-27 13:00:00+00:00');
INSERT INTO leagues VALUES (1, 'c2ekgwrasdxzlish', 'n4ee6vjixc4hvycd', 'Europe/London', '{"name":"Invented event","visibility":"public","format":"swiss","odd_field":"bye","cut":0,"weekly_cap":2,"one_day":true,"rounds":1,"round_length":"1w","deadlines":{"remind_hours":48,"confirm_hours":48,"grace_days":3,"default_ruling":"as_noted","missed_limit":2,"points":{"did_not_try":0,"neither_tried":0}},"points":{"win":3,"draw":1,"loss":0,"bye":3},"tiebreaks":[],"late_credit":0,"mov_base":100,"extras":{},"prizes":{},"ruleset":"dust-warfare","options":{},"staff_settle_held":false}', 2019749044958781, 'public', 'running', 1, '2030-01-07 12:00:00+00:00', '52up4zfn6xtajt5q', '2030-01-07 12:00:00+00:00', 0, 1);
INSERT INTO leagues VALUES (2, '5igmrma3mnucgzbo', 'n4ee6vjixc4hvycd', 'Europe/London', '{"name":"Invented season","visibility":"public","format":"swiss","odd_field":"bye","cut":0,"weekly_cap":2,"one_day":false,"rounds":6,"round_length":"1w","starts_at":"2030-01-07T13:00:00Z","deadlines":{"remind_hours":48,"confirm_hours":48,"grace_days":3,"default_ruling":"as_noted","missed_limit":1,"points":{"did_not_try":0,"neither_tried":0}},"points":{"win":3,"draw":1,"loss":0,"bye":3},"tiebreaks":["sos","esos"],"late_credit":0,"mov_base":100,"extras":{},"prizes":{},"ruleset":"dust-warfare","options":{},"staff_settle_held":false}', 589248219833298, 'public', 'running', 2, NULL, 'su5e3jn2wimq2jqf', '2030-01-07 12:00:00+00:00', 0, 1);
INSERT INTO players VALUES (1, 'v3gdfwzymex3h5fh', 'c2ekgwrasdxzlish', 'r4vrk7sespuigtng', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 1, '');
INSERT INTO players VALUES (2, 'cfg2pvvzguximn4m', 'c2ekgwrasdxzlish', '7esdotnuzebrgsig', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 1, '');
INSERT INTO players VALUES (3, 'a3bmw3z73ggblmyu', 'c2ekgwrasdxzlish', 'spb5xxegku5qmu2n', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 1, '');
INSERT INTO players VALUES (4, 'rf4lsvzp2oedu65c', 'c2ekgwrasdxzlish', 'mmyiapnefgdckkm3', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 1, '');
INSERT INTO players VALUES (5, 'yfbt5iak6y2tnnen', '5igmrma3mnucgzbo', 'r7aqdx4f5osh2zyo', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (6, 'evbly2jn37ncpl4i', '5igmrma3mnucgzbo', 'rpe26zsomiuebmf4', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (7, 'vjqlrhvrhzicivcs', '5igmrma3mnucgzbo', '6y4npzisioptb46n', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (8, '3jfrxwslwerco63k', '5igmrma3mnucgzbo', 'yyvwdem6c7jghl7i', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (9, 'fednugfvywt3mvwy', '5igmrma3mnucgzbo', '6eyyp6q2gomyekqp', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (10, 'xzpwzal7jl4unx57', '5igmrma3mnucgzbo', 'bz7bh6kk3oowsgkp', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (11, 'i4dyaf3edxcdjrbq', '5igmrma3mnucgzbo', 'nv33goed5rd3prsy', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (12, 'cpcveqo3mfdhkx37', '5igmrma3mnucgzbo', 'bbxs7ihsskbucdom', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO players VALUES (13, 'ts3viqakv2vhb4ly', '5igmrma3mnucgzbo', 'znnc5oqrckzsaegb', '', '2030-01-07 12:00:00+00:00', 1, 0, 0, 0, '');
INSERT INTO rounds VALUES ('c2ekgwrasdxzlish', 1, 0, NULL, NULL, '2030-01-07 12:00:00+00:00', '[]', NULL, NULL);
INSERT INTO rounds VALUES ('5igmrma3mnucgzbo', 1, 0, '2030-01-07 13:00:00+00:00', '2030-01-14 13:00:00+00:00', '2030-01-07 13:00:00+00:00', '["ts3viqakv2vhb4ly already has a bye in this round."]', NULL, NULL);
INSERT INTO rounds VALUES ('5igmrma3mnucgzbo', 2, 1, '2030-01-14 13:00:00+00:00', '2030-01-21 13:00:00+00:00', '2030-01-14 13:00:00+00:00', '[]', NULL, NULL);
INSERT INTO rounds VALUES ('5igmrma3mnucgzbo', 3, 2, '2030-01-21 13:00:00+00:00', '2030-01-28 13:00:00+00:00', NULL, '[]', NULL, NULL);
INSERT INTO rounds VALUES ('5igmrma3mnucgzbo', 4, 3, '2030-01-28 13:00:00+00:00', '2030-02-04 13:00:00+00:00', NULL, '[]', NULL, NULL);
INSERT INTO rounds VALUES ('5igmrma3mnucgzbo', 5, 4, '2030-02-04 13:00:00+00:00', '2030-02-11 13:00:00+00:00', NULL, '[]', NULL, NULL);
INSERT INTO rounds VALUES ('5igmrma3mnucgzbo', 6, 5, '2030-02-11 13:00:00+00:00', '2030-02-18 13:00:00+00:00', NULL, '[]', NULL, NULL);
INSERT INTO matches VALUES (1, 'uny65uttgpdetwgk', 'c2ekgwrasdxzlish', 1, 1, 'Drawn by lot for the first round.', 'final', 0, 'an5nzggl7cx4gzhz', 'verified', 0, 0, NULL, '');
INSERT INTO matches VALUES (2, 'jeuenjkqhpafialf', 'c2ekgwrasdxzlish', 1, 2, 'Drawn by lot for the first round.', 'open', 0, '', '', 0, 0, NULL, '');
INSERT INTO matches VALUES (3, '5kmye5nhntwt4bfe', '5igmrma3mnucgzbo', 1, 1, 'Drawn by lot for the first round.', 'final', 0, 'hqnkgmyvl7edogx4', '', 0, 0, NULL, '');
INSERT INTO matches VALUES (4, 'srw5lpalmgmv46ma', '5igmrma3mnucgzbo', 1, 2, 'Drawn by lot for the first round.', 'final', 0, 'sbb6qy35istu2gar', '', 0, 0, NULL, '');
INSERT INTO matches VALUES (5, '3l7fykpeza5wek7s', '5igmrma3mnucgzbo', 1, 3, 'Drawn by lot for the first round.', 'final', 0, 'pbrk42fmvp3mehw3', '', 0, 0, NULL, 'one_tried');
INSERT INTO matches VALUES (6, '7spc6jo4iztarqhm', '5igmrma3mnucgzbo', 1, 4, 'Drawn by lot for the first round.', 'open', 0, '', '', 0, 0, '2030-01-27 13:00:00+00:00', '');
INSERT INTO matches VALUES (7, '7pikrbiwe2pxmipb', '5igmrma3mnucgzbo', 2, 4, 'Both have 3 points. They have not met before.', 'open', 0, '', '', 0, 0, NULL, '');
INSERT INTO matches VALUES (8, 'w4oaxk6v4d2bxtrc', '5igmrma3mnucgzbo', 2, 1, 'Both have 3 points. They have not met before.', 'final', 0, 'yyxnh6wbkb3ooosi', '', 0, 0, NULL, '');
INSERT INTO matches VALUES (9, 'dejvx3yjs2jnmnlv', '5igmrma3mnucgzbo', 2, 3, 'Both have 0 points. They have not met before.', 'open', 0, '', '', 0, 0, NULL, '');
INSERT INTO matches VALUES (10, 'odec43rre3qeynmd', '5igmrma3mnucgzbo', 2, 2, 'Both have 0 points. They have not met before.', 'open', 0, '', '', 0, 0, NULL, '');
INSERT INTO seats VALUES ('uny65uttgpdetwgk', 1, 'c2ekgwrasdxzlish', 'a3bmw3z73ggblmyu', 'an5nzggl7cx4gzhz', 0, 'win', 100, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('uny65uttgpdetwgk', 2, 'c2ekgwrasdxzlish', 'v3gdfwzymex3h5fh', 'an5nzggl7cx4gzhz', 0, 'loss', 40, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('jeuenjkqhpafialf', 1, 'c2ekgwrasdxzlish', 'rf4lsvzp2oedu65c', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('jeuenjkqhpafialf', 2, 'c2ekgwrasdxzlish', 'cfg2pvvzguximn4m', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('5kmye5nhntwt4bfe', 1, '5igmrma3mnucgzbo', 'evbly2jn37ncpl4i', 'hqnkgmyvl7edogx4', 0, 'win', 100, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('5kmye5nhntwt4bfe', 2, '5igmrma3mnucgzbo', '3jfrxwslwerco63k', 'hqnkgmyvl7edogx4', 0, 'loss', 40, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('srw5lpalmgmv46ma', 1, '5igmrma3mnucgzbo', 'cpcveqo3mfdhkx37', 'sbb6qy35istu2gar', 0, 'win', 100, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('srw5lpalmgmv46ma', 2, '5igmrma3mnucgzbo', 'fednugfvywt3mvwy', 'sbb6qy35istu2gar', 0, 'loss', 40, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('3l7fykpeza5wek7s', 1, '5igmrma3mnucgzbo', 'xzpwzal7jl4unx57', '', 0, 'win', 0, NULL, 300, 0, 0);
INSERT INTO seats VALUES ('3l7fykpeza5wek7s', 2, '5igmrma3mnucgzbo', 'yfbt5iak6y2tnnen', '', 0, 'loss', 0, NULL, 0, 0, 0);
INSERT INTO seats VALUES ('7spc6jo4iztarqhm', 1, '5igmrma3mnucgzbo', 'vjqlrhvrhzicivcs', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('7spc6jo4iztarqhm', 2, '5igmrma3mnucgzbo', 'i4dyaf3edxcdjrbq', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('7pikrbiwe2pxmipb', 1, '5igmrma3mnucgzbo', 'evbly2jn37ncpl4i', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('7pikrbiwe2pxmipb', 2, '5igmrma3mnucgzbo', 'ts3viqakv2vhb4ly', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('w4oaxk6v4d2bxtrc', 1, '5igmrma3mnucgzbo', 'xzpwzal7jl4unx57', '', 0, 'win', 100, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('w4oaxk6v4d2bxtrc', 2, '5igmrma3mnucgzbo', 'cpcveqo3mfdhkx37', '', 0, 'loss', 40, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('dejvx3yjs2jnmnlv', 1, '5igmrma3mnucgzbo', 'i4dyaf3edxcdjrbq', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('dejvx3yjs2jnmnlv', 2, '5igmrma3mnucgzbo', 'fednugfvywt3mvwy', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('odec43rre3qeynmd', 1, '5igmrma3mnucgzbo', 'vjqlrhvrhzicivcs', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO seats VALUES ('odec43rre3qeynmd', 2, '5igmrma3mnucgzbo', '3jfrxwslwerco63k', '', 0, '', 0, NULL, NULL, 0, 0);
INSERT INTO byes VALUES ('5igmrma3mnucgzbo', 1, 'ts3viqakv2vhb4ly', 'Awarded by the organiser.', 1);
INSERT INTO reports VALUES (1, 'an5nzggl7cx4gzhz', 'uny65uttgpdetwgk', 'player', 'a3bmw3z73ggblmyu', NULL, '[{"player":"a3bmw3z73ggblmyu","outcome":"win","score":100},{"player":"v3gdfwzymex3h5fh","outcome":"loss","score":40}]', '', '', '{"ruleset":"dust-warfare","sides":[{"id":"a3bmw3z73ggblmyu","units":[{"id":"scouts","class":"I2","models":5,"weapons":[{"id":"carbine","count":5,"range":"16","vs":{"I2":"1/1"}}]}]},{"id":"v3gdfwzymex3h5fh","units":[{"id":"sentries","class":"I2","models":5}]}],"events":[{"type":"attack","unit":"scouts","target":"sentries","distance":9,"shots":[{"weapon":"carbine","roll":{"dice":5,"successes":3}}],"armor_roll":{"dice":2,"successes":1},"damage":2}]}', 'verified', '{"verdict":"verified","findings":[],"unchecked":[]}', 'd00487029c180d0ad3d0029b6d17d0bbdd867fdc77dfddcc642ad9ea58bdf23d', '2030-01-07 12:00:00+00:00', '', NULL, NULL, NULL);
INSERT INTO reports VALUES (2, 'hqnkgmyvl7edogx4', '5kmye5nhntwt4bfe', 'player', 'evbly2jn37ncpl4i', NULL, '[{"player":"evbly2jn37ncpl4i","outcome":"win","score":100},{"player":"3jfrxwslwerco63k","outcome":"loss","score":40}]', '', '', '', '', NULL, '0c2458ae38ae147985f655db4fbb96adbd903f936db654bcdf67e12b54f544ae', '2030-01-07 13:00:00+00:00', '', NULL, NULL, NULL);
INSERT INTO reports VALUES (3, 'sbb6qy35istu2gar', 'srw5lpalmgmv46ma', 'player', 'cpcveqo3mfdhkx37', NULL, '[{"player":"cpcveqo3mfdhkx37","outcome":"win","score":100},{"player":"fednugfvywt3mvwy","outcome":"loss","score":40}]', '', '', '', '', NULL, 'cab7fedec17316d3ecfd0e0965ed2976bf97aa5191354fa89a9141335a3ef687', '2030-01-07 13:00:00+00:00', '', NULL, NULL, NULL);
INSERT INTO reports VALUES (4, 'pbrk42fmvp3mehw3', '3l7fykpeza5wek7s', 'ruling', NULL, '3tw6bruj7yhxfvne', '[{"player":"xzpwzal7jl4unx57","outcome":"win","score":0},{"player":"yfbt5iak6y2tnnen","outcome":"loss","score":0}]', '', 'Not played: one player tried to arrange it.', '', '', NULL, 'bc94b5c55d8cb7694705fc9004659f8339203a9ef5a51ab5e3578eef054763b9', '2030-01-07 13:00:00+00:00', 'one_tried', '{"xzpwzal7jl4unx57":3,"yfbt5iak6y2tnnen":0}', NULL, NULL);
INSERT INTO reports VALUES (5, 'a3f2m3snyqrewaxn', 'w4oaxk6v4d2bxtrc', 'player', 'xzpwzal7jl4unx57', NULL, '[{"player":"xzpwzal7jl4unx57","outcome":"win","score":100},{"player":"cpcveqo3mfdhkx37","outcome":"loss","score":40}]', '', '', '', '', NULL, '457e96c89dc354db1a9887e85a0d3c09674bb67b8bbf4aa9fd7ef94b19d24558', '2030-01-20 13:00:00+00:00', '', NULL, NULL, NULL);
INSERT INTO reports VALUES (6, 'yyxnh6wbkb3ooosi', 'w4oaxk6v4d2bxtrc', 'ruling', NULL, '3tw6bruj7yhxfvne', '[{"player":"xzpwzal7jl4unx57","outcome":"win","score":100},{"player":"cpcveqo3mfdhkx37","outcome":"loss","score":40}]', '', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '', '', NULL, 'e5479bd129eaac0a706148aa295cb21a612e4aafb231b8d30cbdd4cf5f3e0fc3', '2030-01-20 13:00:00+00:00', '', NULL, NULL, NULL);
INSERT INTO audit_entries VALUES (1, 'n4ee6vjixc4hvycd', NULL, '3tw6bruj7yhxfvne', NULL, 'store.created', 'n4ee6vjixc4hvycd', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (2, 'n4ee6vjixc4hvycd', 'c2ekgwrasdxzlish', '3tw6bruj7yhxfvne', NULL, 'league.created', 'c2ekgwrasdxzlish', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (3, 'n4ee6vjixc4hvycd', 'c2ekgwrasdxzlish', '3tw6bruj7yhxfvne', NULL, 'player.added', 'v3gdfwzymex3h5fh', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (4, 'n4ee6vjixc4hvycd', 'c2ekgwrasdxzlish', '3tw6bruj7yhxfvne', NULL, 'player.added', 'cfg2pvvzguximn4m', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (5, 'n4ee6vjixc4hvycd', 'c2ekgwrasdxzlish', '3tw6bruj7yhxfvne', NULL, 'player.added', 'a3bmw3z73ggblmyu', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (6, 'n4ee6vjixc4hvycd', 'c2ekgwrasdxzlish', '3tw6bruj7yhxfvne', NULL, 'player.added', 'rf4lsvzp2oedu65c', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (7, 'n4ee6vjixc4hvycd', 'c2ekgwrasdxzlish', '3tw6bruj7yhxfvne', NULL, 'player.checked_in', 'v3gdfwzymex3h5fh', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (8, 'n4ee6vjixc4hvycd', 'c2ekgwrasdxzlish', '3tw6bruj7yhxfvne', NULL, 'player.checked_in', 'cfg2pvvzguximn4m', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (9, 'n4ee6vjixc4hvycd', 'c2ekgwrasdxzlish', '3tw6bruj7yhxfvne', NULL, 'player.checked_in', 'a3bmw3z73ggblmyu', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (10, 'n4ee6vjixc4hvycd', 'c2ekgwrasdxzlish', '3tw6bruj7yhxfvne', NULL, 'player.checked_in', 'rf4lsvzp2oedu65c', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (11, 'n4ee6vjixc4hvycd', 'c2ekgwrasdxzlish', '3tw6bruj7yhxfvne', NULL, 'league.round_paired', 'c2ekgwrasdxzlish', 'Round 1', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (12, 'n4ee6vjixc4hvycd', 'c2ekgwrasdxzlish', '3tw6bruj7yhxfvne', NULL, 'league.closed', 'c2ekgwrasdxzlish', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (13, 'n4ee6vjixc4hvycd', 'c2ekgwrasdxzlish', '3tw6bruj7yhxfvne', NULL, 'clock.started', 'c2ekgwrasdxzlish', 'Round 1: 90 min', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (14, 'n4ee6vjixc4hvycd', 'c2ekgwrasdxzlish', '3tw6bruj7yhxfvne', NULL, 'player.updated', 'a3bmw3z73ggblmyu', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (15, 'n4ee6vjixc4hvycd', 'c2ekgwrasdxzlish', NULL, 'spb5xxegku5qmu2n', 'match.reported', 'uny65uttgpdetwgk', 'Round 1, table 1: now reported', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (16, 'n4ee6vjixc4hvycd', 'c2ekgwrasdxzlish', NULL, 'r4vrk7sespuigtng', 'match.confirmed', 'uny65uttgpdetwgk', 'Round 1, table 1: now final', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (17, 'n4ee6vjixc4hvycd', 'c2ekgwrasdxzlish', NULL, 'spb5xxegku5qmu2n', 'story.written', 'uny65uttgpdetwgk', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (18, 'n4ee6vjixc4hvycd', 'c2ekgwrasdxzlish', NULL, 'spb5xxegku5qmu2n', 'photo.added', 'uny65uttgpdetwgk', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (19, 'n4ee6vjixc4hvycd', 'c2ekgwrasdxzlish', '3tw6bruj7yhxfvne', NULL, 'decision.made', 'v3gdfwzymex3h5fh', 'wins a tie in the game table', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (20, 'n4ee6vjixc4hvycd', NULL, '3tw6bruj7yhxfvne', NULL, 'card.created', 'oisgyjnls63c2tag', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (21, 'n4ee6vjixc4hvycd', NULL, '3tw6bruj7yhxfvne', NULL, 'card.created', 'phivut7qqyajdxyf', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (22, 'n4ee6vjixc4hvycd', 'c2ekgwrasdxzlish', '3tw6bruj7yhxfvne', NULL, 'list.saved', 'rf4lsvzp2oedu65c', 'for round 1', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (23, 'n4ee6vjixc4hvycd', 'c2ekgwrasdxzlish', NULL, 'mmyiapnefgdckkm3', 'list.locked', 'rf4lsvzp2oedu65c', 'for round 1', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (24, 'n4ee6vjixc4hvycd', NULL, '3tw6bruj7yhxfvne', NULL, 'account.invited', '3km7xmnc7hv4n6px', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (25, 'n4ee6vjixc4hvycd', NULL, '3km7xmnc7hv4n6px', NULL, 'account.volunteered', '3km7xmnc7hv4n6px', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (26, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'league.created', '5igmrma3mnucgzbo', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (27, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'player.added', 'yfbt5iak6y2tnnen', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (28, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'player.added', 'evbly2jn37ncpl4i', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (29, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'player.added', 'vjqlrhvrhzicivcs', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (30, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'player.added', '3jfrxwslwerco63k', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (31, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'player.added', 'fednugfvywt3mvwy', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (32, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'player.added', 'xzpwzal7jl4unx57', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (33, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'player.added', 'i4dyaf3edxcdjrbq', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (34, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'player.added', 'cpcveqo3mfdhkx37', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (35, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'player.added', 'ts3viqakv2vhb4ly', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (36, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'player.avoid_list_changed', 'yfbt5iak6y2tnnen', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (37, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'player.awarded_bye', 'ts3viqakv2vhb4ly', 'Round 1', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (38, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', NULL, 'r7aqdx4f5osh2zyo', 'player.changed_contact', 'yfbt5iak6y2tnnen', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (39, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'league.calendar_token_replaced', '5igmrma3mnucgzbo', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (40, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'league.sign_up_set', '5igmrma3mnucgzbo', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (41, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', NULL, 'ytchbzhtazgnr5e3', 'person.signed_up', 'ytchbzhtazgnr5e3', '', '2030-01-07 12:00:00+00:00');
INSERT INTO audit_entries VALUES (42, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', NULL, NULL, 'league.round_paired', '5igmrma3mnucgzbo', 'Round 1', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (43, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', NULL, 'rpe26zsomiuebmf4', 'match.reported', '5kmye5nhntwt4bfe', 'Round 1, table 1: now reported', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (44, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', NULL, 'yyvwdem6c7jghl7i', 'match.confirmed', '5kmye5nhntwt4bfe', 'Round 1, table 1: now final', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (45, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', NULL, 'bbxs7ihsskbucdom', 'match.reported', 'srw5lpalmgmv46ma', 'Round 1, table 2: now reported', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (46, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', NULL, '6eyyp6q2gomyekqp', 'match.confirmed', 'srw5lpalmgmv46ma', 'Round 1, table 2: now final', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (47, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', NULL, 'bz7bh6kk3oowsgkp', 'match.tried_to_arrange', '3l7fykpeza5wek7s', 'Round 1, table 3: now open', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (48, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'match.ruled', '3l7fykpeza5wek7s', 'Round 1, table 3: was open, now final (win 0, loss 0). Not played: one player tried to arrange it.', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (49, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'player.sat_out', 'yfbt5iak6y2tnnen', 'Round 2', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (50, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'player.sat_out', 'yfbt5iak6y2tnnen', 'Round 3', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (51, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'player.sat_out', 'yfbt5iak6y2tnnen', 'Round 4', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (52, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'player.sat_out', 'yfbt5iak6y2tnnen', 'Round 5', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (53, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'player.sat_out', 'yfbt5iak6y2tnnen', 'Round 6', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (54, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'league.missed_games', '5igmrma3mnucgzbo', 'yfbt5iak6y2tnnen has missed too many games running, the last in round 1, and sits out from round 2 until you put them back in.', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (55, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'match.extended', '7spc6jo4iztarqhm', 'Round 1, table 4: now open', '2030-01-07 13:00:00+00:00');
INSERT INTO audit_entries VALUES (56, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', NULL, NULL, 'league.round_paired', '5igmrma3mnucgzbo', 'Round 2', '2030-01-14 13:00:00+00:00');
INSERT INTO audit_entries VALUES (57, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'friendly.recorded', 'vjqlrhvrhzicivcs', '(a win, round 2)', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (58, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'adjustment.given', 'vjqlrhvrhzicivcs', '(game points: -0.25, round 2)', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (59, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'fee.paid', 'vjqlrhvrhzicivcs', '', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (60, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'award.given', '3jfrxwslwerco63k', '', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (61, 'n4ee6vjixc4hvycd', NULL, '3tw6bruj7yhxfvne', NULL, 'account.invited', 'opnulc7k5aukdwni', '', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (62, 'n4ee6vjixc4hvycd', NULL, '3tw6bruj7yhxfvne', NULL, 'webhook.added', '2ejvh2a3vngsh3h2', '', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (63, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', NULL, 'bz7bh6kk3oowsgkp', 'match.reported', 'w4oaxk6v4d2bxtrc', 'Round 2, table 1: now reported', '2030-01-20 13:00:00+00:00');
INSERT INTO audit_entries VALUES (64, 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', '3tw6bruj7yhxfvne', NULL, 'match.ruled', 'w4oaxk6v4d2bxtrc', 'Round 2, table 1: was reported, now final (win 100, loss 40). Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-20 13:00:00+00:00');
INSERT INTO alerts VALUES (1, 'pmhuu7cjeuqb2qob', '5igmrma3mnucgzbo', 'missed_games', 'yfbt5iak6y2tnnen has missed too many games running, the last in round 1, and sits out from round 2 until you put them back in.', '2030-01-07 13:00:00+00:00', NULL);
INSERT INTO jobs VALUES ('housekeeping:', 'housekeeping', '', '', '2030-01-20 14:00:00+00:00', '2030-01-20 14:00:00+00:00', '', 0, '', NULL);
INSERT INTO jobs VALUES ('advance_league:5igmrma3mnucgzbo', 'advance_league', '5igmrma3mnucgzbo', '', '2030-01-21 13:00:00+00:00', '2030-01-21 13:00:00+00:00', '', 0, '', NULL);
INSERT INTO jobs VALUES ('watch_deadlines:5igmrma3mnucgzbo', 'watch_deadlines', '5igmrma3mnucgzbo', '', '2030-01-21 14:00:00+00:00', '2030-01-21 14:00:00+00:00', '', 0, '', NULL);
INSERT INTO jobs VALUES ('notice.digest:5igmrma3mnucgzbo:2030-01-21', 'notice.digest', '5igmrma3mnucgzbo:2030-01-21', '5igmrma3mnucgzbo', '2030-01-21 09:00:00+00:00', '2030-01-21 09:00:00+00:00', '', 0, '', NULL);
INSERT INTO jobs VALUES ('notice.deliver:z3blhgfrky5s7pmz', 'notice.deliver', 'z3blhgfrky5s7pmz', '', '2030-01-20 13:00:00+00:00', '2030-01-20 13:00:00+00:00', '', 0, '', NULL);
INSERT INTO jobs VALUES ('notice.deliver:ykzz4qct4owrgy7z', 'notice.deliver', 'ykzz4qct4owrgy7z', '', '2030-01-20 13:00:00+00:00', '2030-01-20 13:00:00+00:00', '', 0, '', NULL);
INSERT INTO jobs VALUES ('notice.deliver:cpafc6idtaghprft', 'notice.deliver', 'cpafc6idtaghprft', '', '2030-01-20 13:00:00+00:00', '2030-01-20 13:00:00+00:00', '', 0, '', NULL);
INSERT INTO receipts VALUES ('3b7b7e4e254237e7401740ce0fc1f091503095c0874da3aa3b47c04c493ce3ae', 'f62ecc128b13b804486bd5ec53cfaa151c13d72c771fa840913510ad4b3e870a', '{"id":"z43hnihde6uf7ybz","title":"Best painted","player":"3jfrxwslwerco63k","name":"Player 4"}', '2030-01-20 13:00:00+00:00');
INSERT INTO excusals VALUES ('5igmrma3mnucgzbo', 'ts3viqakv2vhb4ly', 1, 'bye');
INSERT INTO excusals VALUES ('5igmrma3mnucgzbo', 'yfbt5iak6y2tnnen', 2, 'sit_out');
INSERT INTO excusals VALUES ('5igmrma3mnucgzbo', 'yfbt5iak6y2tnnen', 3, 'sit_out');
INSERT INTO excusals VALUES ('5igmrma3mnucgzbo', 'yfbt5iak6y2tnnen', 4, 'sit_out');
INSERT INTO excusals VALUES ('5igmrma3mnucgzbo', 'yfbt5iak6y2tnnen', 5, 'sit_out');
INSERT INTO excusals VALUES ('5igmrma3mnucgzbo', 'yfbt5iak6y2tnnen', 6, 'sit_out');
INSERT INTO avoidances VALUES ('5igmrma3mnucgzbo', 'yfbt5iak6y2tnnen', 'evbly2jn37ncpl4i');
INSERT INTO avoidances VALUES ('5igmrma3mnucgzbo', 'evbly2jn37ncpl4i', 'yfbt5iak6y2tnnen');
INSERT INTO round_clocks VALUES ('c2ekgwrasdxzlish', 1, 90, '2030-01-07 13:30:00+00:00', NULL);
INSERT INTO watches VALUES ('7pikrbiwe2pxmipb', '5igmrma3mnucgzbo', '2030-01-21 13:00:00+00:00', '2030-01-24 13:00:00+00:00', '2030-01-24 05:00:00+00:00', 0);
INSERT INTO watches VALUES ('w4oaxk6v4d2bxtrc', '5igmrma3mnucgzbo', '2030-01-21 13:00:00+00:00', '2030-01-24 13:00:00+00:00', '2030-01-24 05:00:00+00:00', 0);
INSERT INTO watches VALUES ('dejvx3yjs2jnmnlv', '5igmrma3mnucgzbo', '2030-01-21 13:00:00+00:00', '2030-01-24 13:00:00+00:00', '2030-01-24 05:00:00+00:00', 0);
INSERT INTO watches VALUES ('odec43rre3qeynmd', '5igmrma3mnucgzbo', '2030-01-21 13:00:00+00:00', '2030-01-24 13:00:00+00:00', '2030-01-24 05:00:00+00:00', 0);
INSERT INTO benchings VALUES ('yfbt5iak6y2tnnen', 2, '5igmrma3mnucgzbo');
INSERT INTO benchings VALUES ('yfbt5iak6y2tnnen', 3, '5igmrma3mnucgzbo');
INSERT INTO benchings VALUES ('yfbt5iak6y2tnnen', 4, '5igmrma3mnucgzbo');
INSERT INTO benchings VALUES ('yfbt5iak6y2tnnen', 5, '5igmrma3mnucgzbo');
INSERT INTO benchings VALUES ('yfbt5iak6y2tnnen', 6, '5igmrma3mnucgzbo');
INSERT INTO attempts VALUES ('3l7fykpeza5wek7s', 'xzpwzal7jl4unx57', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-07 13:00:00+00:00');
INSERT INTO contacts VALUES ('r7aqdx4f5osh2zyo', 'Ask at the till');
INSERT INTO settlements VALUES (1, 'y4kt4fmrbvzjvdaz', '3l7fykpeza5wek7s', 'pbrk42fmvp3mehw3', '{"status":"open","seats":[{},{}]}', NULL, '');
INSERT INTO settlements VALUES (2, 'nmrnrymxtsvejen2', 'w4oaxk6v4d2bxtrc', 'yyxnh6wbkb3ooosi', '{"status":"reported","seats":[{"backs":"a3f2m3snyqrewaxn"},{}]}', NULL, '');
INSERT INTO adjustments VALUES (1, 'b4by5omfxbrhihjf', '5igmrma3mnucgzbo', 'vjqlrhvrhzicivcs', 2, 'game', -25, 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-20 13:00:00+00:00');
INSERT INTO friendlies VALUES (1, 'i7fgb2uwlgda7z4x', '5igmrma3mnucgzbo', 'vjqlrhvrhzicivcs', '3jfrxwslwerco63k', 2, 'win', 9, 0, 0, 0, 1, '2030-01-20 13:00:00+00:00');
INSERT INTO decisions VALUES (1, 'xw2e7croacummi53', 'c2ekgwrasdxzlish', 'v3gdfwzymex3h5fh', 'game', '["cfg2pvvzguximn4m","rf4lsvzp2oedu65c"]', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-07 12:00:00+00:00');
INSERT INTO awards VALUES (1, 'z43hnihde6uf7ybz', '5igmrma3mnucgzbo', '3jfrxwslwerco63k', 'Best painted', '2030-01-20 13:00:00+00:00');
INSERT INTO paid_fees VALUES ('vjqlrhvrhzicivcs', '5igmrma3mnucgzbo', '2030-01-20 13:00:00+00:00');
INSERT INTO sign_up_links VALUES ('5igmrma3mnucgzbo', '7qgbv2kqbqe5jpmw', 1, 0, 1);
INSERT INTO sign_ups VALUES (1, 'celoi7hrowamw3m4', '5igmrma3mnucgzbo', 'ytchbzhtazgnr5e3', '', 'waiting', '2030-01-07 12:00:00+00:00');
INSERT INTO volunteers VALUES ('c2ekgwrasdxzlish', '3km7xmnc7hv4n6px', '2030-01-07 12:00:00+00:00');
INSERT INTO invitations VALUES (1, 'vi7f6mvkxlwo3aza', 'n4ee6vjixc4hvycd', NULL, 'opnulc7k5aukdwni', '3tw6bruj7yhxfvne', '2030-01-27 13:00:00+00:00');
INSERT INTO webhooks VALUES (1, '2ejvh2a3vngsh3h2', 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', 'signed', 'https://hooks.example.com/muster', 'whsec_FGvzfDZJLu34TGnDUeteLKMmkevoPbk4dNU47IaBix4=', '["round.paired","report.awaiting","game.reminder","deadline.moved","match.ruled","league.digest"]', NULL, NULL, '2030-01-20 13:00:00+00:00');
INSERT INTO deliveries VALUES (1, 'z3blhgfrky5s7pmz', 'n4ee6vjixc4hvycd', NULL, 'staff.invitation', '{"link":{"kind":"invitation:vi7f6mvkxlwo3aza","path":"/invitations/","lifetime":604800000000000}}', '', '', 'opnulc7k5aukdwni', 0, 0, '', '2030-01-20 13:00:00+00:00', '2030-01-27 13:00:00+00:00', NULL);
INSERT INTO deliveries VALUES (2, 'ykzz4qct4owrgy7z', 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', 'report.awaiting', '{"match":"w4oaxk6v4d2bxtrc"}', '2ejvh2a3vngsh3h2', '', '', 0, 0, '', '2030-01-20 13:00:00+00:00', NULL, NULL);
INSERT INTO deliveries VALUES (3, 'cpafc6idtaghprft', 'n4ee6vjixc4hvycd', '5igmrma3mnucgzbo', 'match.ruled', '{"match":"w4oaxk6v4d2bxtrc"}', '2ejvh2a3vngsh3h2', '', '', 0, 0, '', '2030-01-20 13:00:00+00:00', NULL, NULL);
INSERT INTO mail_choices VALUES ('r7aqdx4f5osh2zyo', '["round.paired","report.awaiting","deadline.moved","match.ruled","league.digest"]', '3D6N6WWZO66XAHW2JQEDNNMT4K');
INSERT INTO calendar_keys VALUES ('5igmrma3mnucgzbo', 'BZFJCYUQL3NZDPKEZQTZZEJ3LV');
INSERT INTO cards VALUES (1, 'oisgyjnls63c2tag', 'n4ee6vjixc4hvycd', 'dust-warfare', '', '{"id":"rifles","name":"rifles","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}', 1, '[]', '', NULL, '2030-01-07 12:00:00+00:00');
INSERT INTO cards VALUES (2, 'phivut7qqyajdxyf', 'n4ee6vjixc4hvycd', 'dust-warfare', '', '{"id":"guards","name":"guards","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}', 1, '[]', '', NULL, '2030-01-07 12:00:00+00:00');
INSERT INTO army_lists VALUES (1, 'o5u5auhnfibsxaoe', 'c2ekgwrasdxzlish', 'rf4lsvzp2oedu65c', 1, '[{"card":"oisgyjnls63c2tag","unit":{"id":"rifles","name":"rifles","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}}]', '', 17, NULL, 0, '2030-01-07 12:00:00+00:00');
INSERT INTO army_locks VALUES ('rf4lsvzp2oedu65c', 1, 'c2ekgwrasdxzlish', 1, 0);
INSERT INTO tracked_games VALUES ('jeuenjkqhpafialf', 'c2ekgwrasdxzlish', 1, '{"coverage":"highlights","distances":"limits","sides":[{"id":"rf4lsvzp2oedu65c","units":[{"id":"rifles","name":"rifles","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}]},{"id":"cfg2pvvzguximn4m","units":[{"id":"guards","name":"guards","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}]}]}', '2030-01-07 12:00:00+00:00');
INSERT INTO taps VALUES ('jeuenjkqhpafialf', '6lhmyg6fw4iw3dwo', '5947c968429225f18f06ca2fded0853611c1c99b260f47971229e643773b28c6');
INSERT INTO stories VALUES (1, 'nr3h3dt3vcobzkvj', 'c2ekgwrasdxzlish', 'uny65uttgpdetwgk', 'a3bmw3z73ggblmyu', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-07 12:00:00+00:00');
INSERT INTO photos VALUES (1, 'vxfnm23wjw6sunqr', 'c2ekgwrasdxzlish', 'uny65uttgpdetwgk', 'a3bmw3z73ggblmyu', 'L''assaut', 24, 16, '2030-01-07 12:00:00+00:00', X'FFD8FFDB0084000604040504040605050506060607090E0909080809120D0D0A0E1512161615121414171A211C17181F1914141D271D1F2223252525161C292C28242B212425240106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424FFC00011080010001803012200021101031101FFC401A20000010501010101010100000000000000000102030405060708090A0B100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FA0100030101010101010101010000000000000102030405060708090A0B1100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F3BC1AE7FC55FF002EC3FDFF00FD96BCF11864E7BD2B13B7D874A7C396C9F31A78FF008F92FA6DBA6B7D7BF63EEF3EE34FED5C0D4C17B0E5E7B6BCD7D9A7B59763A3C7B518F6AE63268C9AFD4FFE225FFD42FF00E4FF00FDA1F9BFD4FCCFFFD9', X'FFD8FFDB0084000604040504040605050506060607090E0909080809120D0D0A0E1512161615121414171A211C17181F1914141D271D1F2223252525161C292C28242B212425240106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424FFC00011080010001803012200021101031101FFC401A20000010501010101010100000000000000000102030405060708090A0B100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FA0100030101010101010101010000000000000102030405060708090A0B1100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F3BC1AE7FC55FF002EC3FDFF00FD96BCF11864E7BD2B13B7D874A7C396C9F31A78FF008F92FA6DBA6B7D7BF63EEF3EE34FED5C0D4C17B0E5E7B6BCD7D9A7B59763A3C7B518F6AE63268C9AFD4FFE225FFD42FF00E4FF00FDA1F9BFD4FCCFFFD9');
COMMIT;
