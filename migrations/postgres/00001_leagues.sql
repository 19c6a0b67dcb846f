-- +goose Up

-- Ids are random, so a table that is listed page by page also has seq, its order of creation.

CREATE TABLE accounts (
    id                TEXT PRIMARY KEY,
    email             TEXT NOT NULL UNIQUE,
    name              TEXT NOT NULL,
    password_hash     TEXT NOT NULL,
    is_owner          BOOLEAN NOT NULL,
    may_create_stores BOOLEAN NOT NULL,
    created_at        TIMESTAMPTZ NOT NULL
);
CREATE UNIQUE INDEX accounts_one_owner ON accounts (is_owner) WHERE is_owner;

CREATE TABLE stores (
    seq        BIGINT GENERATED ALWAYS AS IDENTITY,
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    time_zone  TEXT NOT NULL,
    created_at TIMESTAMPTZ NOT NULL
);

CREATE TABLE staff (
    store_id   TEXT NOT NULL REFERENCES stores (id),
    account_id TEXT NOT NULL REFERENCES accounts (id),
    created_at TIMESTAMPTZ NOT NULL,
    PRIMARY KEY (store_id, account_id)
);
CREATE INDEX staff_by_account ON staff (account_id);

CREATE TABLE people (
    seq        BIGINT GENERATED ALWAYS AS IDENTITY,
    id         TEXT PRIMARY KEY,
    store_id   TEXT NOT NULL REFERENCES stores (id),
    account_id TEXT REFERENCES accounts (id),
    name       TEXT NOT NULL,
    created_at TIMESTAMPTZ NOT NULL,
    UNIQUE (account_id, store_id)
);
CREATE INDEX people_by_store ON people (store_id, seq);

CREATE TABLE tokens (
    seq        BIGINT GENERATED ALWAYS AS IDENTITY,
    id         TEXT PRIMARY KEY,
    hash       TEXT NOT NULL UNIQUE,
    kind       TEXT NOT NULL,
    label      TEXT NOT NULL,
    account_id TEXT REFERENCES accounts (id),
    person_id  TEXT REFERENCES people (id),
    created_at TIMESTAMPTZ NOT NULL,
    expires_at TIMESTAMPTZ
);
CREATE INDEX tokens_by_account ON tokens (account_id);
CREATE INDEX tokens_by_person ON tokens (person_id);
CREATE INDEX tokens_by_expiry ON tokens (expires_at) WHERE expires_at IS NOT NULL;

CREATE TABLE leagues (
    seq           BIGINT GENERATED ALWAYS AS IDENTITY,
    id            TEXT PRIMARY KEY,
    store_id      TEXT NOT NULL REFERENCES stores (id),
    time_zone     TEXT NOT NULL,
    settings      TEXT NOT NULL,
    seed          BIGINT NOT NULL,
    visibility    TEXT NOT NULL,
    status        TEXT NOT NULL,
    current_round INTEGER NOT NULL,
    closed_at     TIMESTAMPTZ,
    revision      TEXT NOT NULL,
    created_at    TIMESTAMPTZ NOT NULL
);
CREATE INDEX leagues_by_store ON leagues (store_id, seq);

CREATE TABLE players (
    seq        BIGINT GENERATED ALWAYS AS IDENTITY,
    id         TEXT PRIMARY KEY,
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    person_id  TEXT NOT NULL REFERENCES people (id),
    faction    TEXT NOT NULL,
    created_at TIMESTAMPTZ NOT NULL,
    UNIQUE (person_id, league_id)
);
CREATE INDEX players_by_league ON players (league_id, seq);

CREATE TABLE rounds (
    league_id TEXT NOT NULL REFERENCES leagues (id),
    number    INTEGER NOT NULL,
    slot      BIGINT NOT NULL,
    opens_at  TIMESTAMPTZ,
    closes_at TIMESTAMPTZ,
    paired_at TIMESTAMPTZ,
    notes     TEXT NOT NULL,
    PRIMARY KEY (league_id, number)
);

CREATE TABLE matches (
    seq             BIGINT GENERATED ALWAYS AS IDENTITY,
    id              TEXT PRIMARY KEY,
    league_id       TEXT NOT NULL,
    round           INTEGER NOT NULL,
    table_number    INTEGER NOT NULL,
    reason          TEXT NOT NULL,
    status          TEXT NOT NULL,
    contested       BOOLEAN NOT NULL,
    final_report_id TEXT NOT NULL,
    verdict         TEXT NOT NULL,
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
    lost             INTEGER,
    PRIMARY KEY (match_id, position),
    UNIQUE (player_id, match_id)
);
CREATE INDEX seats_by_league ON seats (league_id);

CREATE TABLE byes (
    league_id TEXT NOT NULL,
    round     INTEGER NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id),
    reason    TEXT NOT NULL,
    PRIMARY KEY (league_id, round, player_id),
    FOREIGN KEY (league_id, round) REFERENCES rounds (league_id, number)
);
CREATE INDEX byes_by_player ON byes (player_id);

CREATE TABLE reports (
    seq          BIGINT GENERATED ALWAYS AS IDENTITY,
    id           TEXT PRIMARY KEY,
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
    created_at   TIMESTAMPTZ NOT NULL
);
CREATE INDEX reports_by_match ON reports (match_id, seq);
CREATE INDEX reports_by_player ON reports (player_id);

CREATE TABLE audit_entries (
    seq        BIGINT GENERATED ALWAYS AS IDENTITY,
    store_id   TEXT NOT NULL REFERENCES stores (id),
    league_id  TEXT REFERENCES leagues (id),
    account_id TEXT REFERENCES accounts (id),
    person_id  TEXT REFERENCES people (id),
    action     TEXT NOT NULL,
    subject_id TEXT NOT NULL,
    detail     TEXT NOT NULL,
    created_at TIMESTAMPTZ NOT NULL,
    PRIMARY KEY (seq)
);
CREATE INDEX audit_entries_by_store ON audit_entries (store_id, seq);
CREATE INDEX audit_entries_by_league ON audit_entries (league_id, seq);

CREATE TABLE alerts (
    seq          BIGINT GENERATED ALWAYS AS IDENTITY,
    id           TEXT PRIMARY KEY,
    league_id    TEXT NOT NULL REFERENCES leagues (id),
    kind         TEXT NOT NULL,
    message      TEXT NOT NULL,
    created_at   TIMESTAMPTZ NOT NULL,
    dismissed_at TIMESTAMPTZ
);
CREATE INDEX alerts_by_league ON alerts (league_id, seq);

CREATE TABLE jobs (
    id         TEXT PRIMARY KEY,
    kind       TEXT NOT NULL,
    subject_id TEXT NOT NULL,
    payload    TEXT NOT NULL,
    due_at     TIMESTAMPTZ NOT NULL,
    run_at     TIMESTAMPTZ NOT NULL,
    lease      TEXT NOT NULL,
    attempts   INTEGER NOT NULL,
    last_error TEXT NOT NULL,
    parked_at  TIMESTAMPTZ
);
CREATE INDEX jobs_due ON jobs (run_at) WHERE parked_at IS NULL;

CREATE TABLE receipts (
    id          TEXT PRIMARY KEY,
    fingerprint TEXT NOT NULL,
    result      TEXT NOT NULL,
    created_at  TIMESTAMPTZ NOT NULL
);
CREATE INDEX receipts_by_age ON receipts (created_at);
