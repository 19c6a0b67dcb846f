-- +goose Up

CREATE TABLE round_clocks (
    league_id TEXT NOT NULL REFERENCES leagues (id),
    round     INTEGER NOT NULL,
    minutes   INTEGER NOT NULL,
    ends_at   TIMESTAMPTZ NOT NULL,
    paused_at TIMESTAMPTZ,
    PRIMARY KEY (league_id, round)
);
