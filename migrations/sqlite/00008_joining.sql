-- +goose Up

-- email is a personal detail, which erasure clears.
ALTER TABLE people ADD COLUMN email TEXT NOT NULL DEFAULT '';
ALTER TABLE people ADD COLUMN erased_at DATETIME;
CREATE INDEX people_by_email ON people (email);

-- The code goes on a poster and is shown again, so it is not hashed.
CREATE TABLE sign_up_links (
    league_id TEXT NOT NULL PRIMARY KEY REFERENCES leagues (id),
    code      TEXT NOT NULL UNIQUE,
    is_open   BOOLEAN NOT NULL,
    capacity  INTEGER NOT NULL,
    approval  BOOLEAN NOT NULL
);

-- faction is the person's own words, so erasure removes their rows.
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

-- An invitation with a league is for a volunteer; one without is for staff.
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
