-- +goose Up

-- A webhook with no league hears of every league of its store.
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

-- These two hold no personal details: they name people by id, and a mail's
-- address and words are looked up when it is sent.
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

-- The id is a person's or an account's.
CREATE TABLE mail_choices (
    id              TEXT NOT NULL PRIMARY KEY,
    muted           TEXT NOT NULL,
    unsubscribe_key TEXT NOT NULL UNIQUE
);

CREATE TABLE calendar_keys (
    league_id TEXT NOT NULL PRIMARY KEY REFERENCES leagues (id),
    token     TEXT NOT NULL
);
