-- +goose Up

ALTER TABLE leagues ADD COLUMN has_extras BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE seats ADD COLUMN painted BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE seats ADD COLUMN conceded BOOLEAN NOT NULL DEFAULT FALSE;

-- Personal: reason holds staff's words about a player, which erasure must replace.
CREATE TABLE adjustments (
    seq        BIGINT GENERATED ALWAYS AS IDENTITY,
    id         TEXT PRIMARY KEY,
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    round      INTEGER NOT NULL,
    track      TEXT NOT NULL,
    points     BIGINT NOT NULL,
    reason     TEXT NOT NULL,
    created_at TIMESTAMPTZ NOT NULL
);
CREATE INDEX adjustments_by_league ON adjustments (league_id, seq);

CREATE TABLE friendlies (
    seq              BIGINT GENERATED ALWAYS AS IDENTITY,
    id               TEXT PRIMARY KEY,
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
    created_at       TIMESTAMPTZ NOT NULL
);
CREATE INDEX friendlies_by_league ON friendlies (league_id, seq);

-- Personal: reason holds staff's words about a player, which erasure must replace.
CREATE TABLE decisions (
    seq        BIGINT GENERATED ALWAYS AS IDENTITY,
    id         TEXT PRIMARY KEY,
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    player_id  TEXT NOT NULL REFERENCES players (id),
    track      TEXT NOT NULL,
    over_ids   TEXT NOT NULL,
    reason     TEXT NOT NULL,
    created_at TIMESTAMPTZ NOT NULL
);
CREATE INDEX decisions_by_league ON decisions (league_id, seq);

CREATE TABLE awards (
    seq        BIGINT GENERATED ALWAYS AS IDENTITY,
    id         TEXT PRIMARY KEY,
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    title      TEXT NOT NULL,
    created_at TIMESTAMPTZ NOT NULL
);
CREATE INDEX awards_by_league ON awards (league_id, seq);

CREATE TABLE paid_fees (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    league_id TEXT NOT NULL REFERENCES leagues (id),
    paid_at   TIMESTAMPTZ NOT NULL,
    PRIMARY KEY (player_id)
);
CREATE INDEX paid_fees_by_league ON paid_fees (league_id);
