-- Invented data, written by: go test ./internal/e2e/upgrade -write
-- link: 46YDA2YCMPPGMIEOU6F7VXP4S6
CREATE TABLE public.accounts (
    id text NOT NULL,
    email text NOT NULL,
    name text NOT NULL,
    password_hash text NOT NULL,
    is_owner boolean NOT NULL,
    may_create_stores boolean NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.adjustments (
    seq bigint NOT NULL,
    id text NOT NULL,
    league_id text NOT NULL,
    player_id text NOT NULL,
    round integer NOT NULL,
    track text NOT NULL,
    points bigint NOT NULL,
    reason text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.adjustments ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.adjustments_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.alerts (
    seq bigint NOT NULL,
    id text NOT NULL,
    league_id text NOT NULL,
    kind text NOT NULL,
    message text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    dismissed_at timestamp with time zone
);
ALTER TABLE public.alerts ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.alerts_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.army_lists (
    seq bigint NOT NULL,
    id text NOT NULL,
    league_id text NOT NULL,
    player_id text NOT NULL,
    round integer NOT NULL,
    units text,
    text text NOT NULL,
    points integer NOT NULL,
    warnings text,
    approved boolean NOT NULL,
    saved_at timestamp with time zone NOT NULL
);
ALTER TABLE public.army_lists ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.army_lists_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.army_locks (
    player_id text NOT NULL,
    round integer NOT NULL,
    league_id text NOT NULL,
    ready boolean NOT NULL,
    unlocked boolean NOT NULL
);
CREATE TABLE public.attempts (
    match_id text NOT NULL,
    player_id text NOT NULL,
    note text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.audit_entries (
    seq bigint NOT NULL,
    store_id text NOT NULL,
    league_id text,
    account_id text,
    person_id text,
    action text NOT NULL,
    subject_id text NOT NULL,
    detail text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.audit_entries ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_entries_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.avoidances (
    league_id text NOT NULL,
    player_id text NOT NULL,
    other_id text NOT NULL
);
CREATE TABLE public.awards (
    seq bigint NOT NULL,
    id text NOT NULL,
    league_id text NOT NULL,
    player_id text NOT NULL,
    title text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.awards ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.awards_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.benchings (
    player_id text NOT NULL,
    round integer NOT NULL,
    league_id text NOT NULL
);
CREATE TABLE public.byes (
    league_id text NOT NULL,
    round integer NOT NULL,
    player_id text NOT NULL,
    reason text NOT NULL,
    awarded boolean DEFAULT false NOT NULL
);
CREATE TABLE public.calendar_keys (
    league_id text NOT NULL,
    token text NOT NULL
);
CREATE TABLE public.cards (
    seq bigint NOT NULL,
    id text NOT NULL,
    store_id text NOT NULL,
    ruleset text NOT NULL,
    faction text NOT NULL,
    unit text NOT NULL,
    approved boolean NOT NULL,
    questions text NOT NULL,
    source text NOT NULL,
    submitted_by text,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.cards ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.cards_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.contacts (
    person_id text NOT NULL,
    contact text NOT NULL
);
CREATE TABLE public.decisions (
    seq bigint NOT NULL,
    id text NOT NULL,
    league_id text NOT NULL,
    player_id text NOT NULL,
    track text NOT NULL,
    over_ids text NOT NULL,
    reason text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.decisions ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.decisions_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.deliveries (
    seq bigint NOT NULL,
    id text NOT NULL,
    store_id text,
    league_id text,
    topic text NOT NULL,
    about text NOT NULL,
    webhook_id text NOT NULL,
    person_id text NOT NULL,
    account_id text NOT NULL,
    attempts integer NOT NULL,
    parts_sent integer NOT NULL,
    last_error text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    stale_at timestamp with time zone,
    failed_at timestamp with time zone
);
ALTER TABLE public.deliveries ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.deliveries_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.excusals (
    league_id text NOT NULL,
    player_id text NOT NULL,
    round integer NOT NULL,
    plan text NOT NULL
);
CREATE TABLE public.friendlies (
    seq bigint NOT NULL,
    id text NOT NULL,
    league_id text NOT NULL,
    player_id text NOT NULL,
    opponent_id text NOT NULL,
    round integer NOT NULL,
    outcome text NOT NULL,
    score integer NOT NULL,
    opponent_score integer NOT NULL,
    painted boolean NOT NULL,
    opponent_painted boolean NOT NULL,
    confirmed boolean NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.friendlies ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.friendlies_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.goose_db_version (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.goose_db_version ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.goose_db_version_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.invitations (
    seq bigint NOT NULL,
    id text NOT NULL,
    store_id text NOT NULL,
    league_id text,
    account_id text NOT NULL,
    inviter_id text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
ALTER TABLE public.invitations ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.invitations_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.jobs (
    id text NOT NULL,
    kind text NOT NULL,
    subject_id text NOT NULL,
    payload text NOT NULL,
    due_at timestamp with time zone NOT NULL,
    run_at timestamp with time zone NOT NULL,
    lease text NOT NULL,
    attempts integer NOT NULL,
    last_error text NOT NULL,
    parked_at timestamp with time zone
);
CREATE TABLE public.leagues (
    seq bigint NOT NULL,
    id text NOT NULL,
    store_id text NOT NULL,
    time_zone text NOT NULL,
    settings text NOT NULL,
    seed bigint NOT NULL,
    visibility text NOT NULL,
    status text NOT NULL,
    current_round integer NOT NULL,
    closed_at timestamp with time zone,
    revision text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    cut_rounds integer DEFAULT 0 NOT NULL,
    has_extras boolean DEFAULT false NOT NULL
);
ALTER TABLE public.leagues ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.leagues_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.mail_choices (
    id text NOT NULL,
    muted text NOT NULL,
    unsubscribe_key text NOT NULL
);
CREATE TABLE public.matches (
    seq bigint NOT NULL,
    id text NOT NULL,
    league_id text NOT NULL,
    round integer NOT NULL,
    table_number integer NOT NULL,
    reason text NOT NULL,
    status text NOT NULL,
    contested boolean NOT NULL,
    final_report_id text NOT NULL,
    verdict text NOT NULL,
    stands boolean DEFAULT false NOT NULL,
    void_reports integer DEFAULT 0 NOT NULL,
    extended_to timestamp with time zone,
    forfeit text DEFAULT ''::text NOT NULL
);
ALTER TABLE public.matches ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.matches_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.paid_fees (
    player_id text NOT NULL,
    league_id text NOT NULL,
    paid_at timestamp with time zone NOT NULL
);
CREATE TABLE public.people (
    seq bigint NOT NULL,
    id text NOT NULL,
    store_id text NOT NULL,
    account_id text,
    name text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    email text DEFAULT ''::text NOT NULL,
    erased_at timestamp with time zone
);
ALTER TABLE public.people ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.people_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.photos (
    seq bigint NOT NULL,
    id text NOT NULL,
    league_id text NOT NULL,
    match_id text NOT NULL,
    player_id text,
    caption text NOT NULL,
    width integer NOT NULL,
    height integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    thumbnail bytea NOT NULL,
    image bytea NOT NULL
);
ALTER TABLE public.photos ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.photos_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.players (
    seq bigint NOT NULL,
    id text NOT NULL,
    league_id text NOT NULL,
    person_id text NOT NULL,
    faction text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    joined_round integer DEFAULT 1 NOT NULL,
    dropped boolean DEFAULT false NOT NULL,
    stand_in boolean DEFAULT false NOT NULL,
    checked_in boolean DEFAULT false NOT NULL,
    lot text DEFAULT ''::text NOT NULL
);
ALTER TABLE public.players ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.players_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.receipts (
    id text NOT NULL,
    fingerprint text NOT NULL,
    result text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.reports (
    seq bigint NOT NULL,
    id text NOT NULL,
    match_id text NOT NULL,
    kind text NOT NULL,
    player_id text,
    account_id text,
    result text NOT NULL,
    story text NOT NULL,
    reason text NOT NULL,
    log text NOT NULL,
    verdict text NOT NULL,
    verification text,
    digest text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    forfeit text DEFAULT ''::text NOT NULL,
    points text,
    from_lists text,
    units_lost text
);
ALTER TABLE public.reports ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.reports_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.round_clocks (
    league_id text NOT NULL,
    round integer NOT NULL,
    minutes integer NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    paused_at timestamp with time zone
);
CREATE TABLE public.rounds (
    league_id text NOT NULL,
    number integer NOT NULL,
    slot bigint NOT NULL,
    opens_at timestamp with time zone,
    closes_at timestamp with time zone,
    paired_at timestamp with time zone,
    notes text NOT NULL,
    anchor_at timestamp with time zone,
    reminded_for timestamp with time zone
);
CREATE TABLE public.seats (
    match_id text NOT NULL,
    "position" integer NOT NULL,
    league_id text NOT NULL,
    player_id text NOT NULL,
    backed_report_id text NOT NULL,
    accepted boolean NOT NULL,
    outcome text NOT NULL,
    score integer NOT NULL,
    lost integer,
    points bigint,
    painted boolean DEFAULT false NOT NULL,
    conceded boolean DEFAULT false NOT NULL
);
CREATE TABLE public.settlements (
    seq bigint NOT NULL,
    id text NOT NULL,
    match_id text NOT NULL,
    report_id text NOT NULL,
    prior text NOT NULL,
    undone_at timestamp with time zone,
    undo_reason text NOT NULL
);
ALTER TABLE public.settlements ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.settlements_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.sign_up_links (
    league_id text NOT NULL,
    code text NOT NULL,
    is_open boolean NOT NULL,
    capacity integer NOT NULL,
    approval boolean NOT NULL
);
CREATE TABLE public.sign_ups (
    seq bigint NOT NULL,
    id text NOT NULL,
    league_id text NOT NULL,
    person_id text NOT NULL,
    faction text NOT NULL,
    status text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.sign_ups ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sign_ups_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.staff (
    store_id text NOT NULL,
    account_id text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.stores (
    seq bigint NOT NULL,
    id text NOT NULL,
    name text NOT NULL,
    time_zone text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.stores ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.stores_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.stories (
    seq bigint NOT NULL,
    id text NOT NULL,
    league_id text NOT NULL,
    match_id text NOT NULL,
    player_id text,
    markdown text NOT NULL,
    written_at timestamp with time zone NOT NULL
);
ALTER TABLE public.stories ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.stories_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.taps (
    match_id text NOT NULL,
    id text NOT NULL,
    digest text NOT NULL
);
CREATE TABLE public.tokens (
    seq bigint NOT NULL,
    id text NOT NULL,
    hash text NOT NULL,
    kind text NOT NULL,
    label text NOT NULL,
    account_id text,
    person_id text,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone
);
ALTER TABLE public.tokens ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tokens_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.tracked_games (
    match_id text NOT NULL,
    league_id text NOT NULL,
    revision integer NOT NULL,
    log text NOT NULL,
    updated_at timestamp with time zone NOT NULL
);
CREATE TABLE public.volunteers (
    league_id text NOT NULL,
    account_id text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.watches (
    match_id text NOT NULL,
    league_id text NOT NULL,
    reminded_for timestamp with time zone,
    due_at timestamp with time zone,
    seen_at timestamp with time zone,
    served bigint NOT NULL
);
CREATE TABLE public.webhooks (
    seq bigint NOT NULL,
    id text NOT NULL,
    store_id text NOT NULL,
    league_id text,
    kind text NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    topics text NOT NULL,
    paused_until timestamp with time zone,
    delivered_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.webhooks ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.webhooks_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
INSERT INTO public.accounts VALUES ('qgri53oza6stnnxb', 'staff@example.com', 'Olive Owner', '$argon2id$v=19$m=19456,t=2,p=1$Lpre2543AFT1AyekCr9v6w$XsdxfsX5fLQIw4jGIq0+XD68kTOPcnC7ntaN3oD1yZo', true, true, '2030-01-07 12:00:00+00');
INSERT INTO public.accounts VALUES ('fncovmc5l7wniygw', 'volunteer@example.com', 'Val Volunteer', '$argon2id$v=19$m=19456,t=2,p=1$OGX2GmagX+99MOWXHhrstw$jJBUkvF2bzkv5wFtMS8yWgDTVXIevZvJYj75vBYdT3I', false, false, '2030-01-07 12:00:00+00');
INSERT INTO public.accounts VALUES ('irp23xy4rsfn5ysp', 'invited@example.com', '', '', false, false, '2030-01-20 13:00:00+00');
INSERT INTO public.adjustments OVERRIDING SYSTEM VALUE VALUES (1, 'kvfaff2jpq2u4wgj', 'hqtnqovhsvft5yga', 'asj7vltaldgtwg35', 2, 'game', -25, 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-20 13:00:00+00');
INSERT INTO public.alerts OVERRIDING SYSTEM VALUE VALUES (1, 'kwvc7uejupa5fe6r', 'hqtnqovhsvft5yga', 'missed_games', 'tp7tc244w7km4hwk has missed too many games running, the last in round 1, and sits out from round 2 until you put them back in.', '2030-01-07 13:00:00+00', NULL);
INSERT INTO public.army_lists OVERRIDING SYSTEM VALUE VALUES (1, 'u6pbjtfvtahjo374', 'wmgofq3hydmw7224', 'ksl3hfcsb67isam6', 1, '[{"card":"pfl7qsg5ydhv3ikr","unit":{"id":"rifles","name":"rifles","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}}]', '', 17, NULL, false, '2030-01-07 12:00:00+00');
INSERT INTO public.army_locks VALUES ('ksl3hfcsb67isam6', 1, 'wmgofq3hydmw7224', true, false);
INSERT INTO public.attempts VALUES ('tpdj7zzqyym64njd', 'nsla3qiw33ftk4pm', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (1, 'ndivetacj5thkgeq', NULL, 'qgri53oza6stnnxb', NULL, 'store.created', 'ndivetacj5thkgeq', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (2, 'ndivetacj5thkgeq', 'wmgofq3hydmw7224', 'qgri53oza6stnnxb', NULL, 'league.created', 'wmgofq3hydmw7224', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (3, 'ndivetacj5thkgeq', 'wmgofq3hydmw7224', 'qgri53oza6stnnxb', NULL, 'player.added', '36rl3v3zdfzydpof', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (4, 'ndivetacj5thkgeq', 'wmgofq3hydmw7224', 'qgri53oza6stnnxb', NULL, 'player.added', '4h2vwebt7iiodxho', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (5, 'ndivetacj5thkgeq', 'wmgofq3hydmw7224', 'qgri53oza6stnnxb', NULL, 'player.added', 'ksl3hfcsb67isam6', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (6, 'ndivetacj5thkgeq', 'wmgofq3hydmw7224', 'qgri53oza6stnnxb', NULL, 'player.added', 'lt67efedz5qbgkk7', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (7, 'ndivetacj5thkgeq', 'wmgofq3hydmw7224', 'qgri53oza6stnnxb', NULL, 'player.checked_in', '36rl3v3zdfzydpof', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (8, 'ndivetacj5thkgeq', 'wmgofq3hydmw7224', 'qgri53oza6stnnxb', NULL, 'player.checked_in', '4h2vwebt7iiodxho', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (9, 'ndivetacj5thkgeq', 'wmgofq3hydmw7224', 'qgri53oza6stnnxb', NULL, 'player.checked_in', 'ksl3hfcsb67isam6', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (10, 'ndivetacj5thkgeq', 'wmgofq3hydmw7224', 'qgri53oza6stnnxb', NULL, 'player.checked_in', 'lt67efedz5qbgkk7', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (11, 'ndivetacj5thkgeq', 'wmgofq3hydmw7224', 'qgri53oza6stnnxb', NULL, 'league.round_paired', 'wmgofq3hydmw7224', 'Round 1', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (12, 'ndivetacj5thkgeq', 'wmgofq3hydmw7224', 'qgri53oza6stnnxb', NULL, 'league.closed', 'wmgofq3hydmw7224', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (13, 'ndivetacj5thkgeq', 'wmgofq3hydmw7224', 'qgri53oza6stnnxb', NULL, 'clock.started', 'wmgofq3hydmw7224', 'Round 1: 90 min', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (14, 'ndivetacj5thkgeq', 'wmgofq3hydmw7224', 'qgri53oza6stnnxb', NULL, 'player.updated', 'lt67efedz5qbgkk7', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (15, 'ndivetacj5thkgeq', 'wmgofq3hydmw7224', NULL, 'j2s5gpi33cv27hvw', 'match.reported', 'e63b52sshvlajh3y', 'Round 1, table 1: now reported', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (16, 'ndivetacj5thkgeq', 'wmgofq3hydmw7224', NULL, 'f277pgp2xydjavbo', 'match.confirmed', 'e63b52sshvlajh3y', 'Round 1, table 1: now final', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (17, 'ndivetacj5thkgeq', 'wmgofq3hydmw7224', NULL, 'j2s5gpi33cv27hvw', 'story.written', 'e63b52sshvlajh3y', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (18, 'ndivetacj5thkgeq', 'wmgofq3hydmw7224', NULL, 'j2s5gpi33cv27hvw', 'photo.added', 'e63b52sshvlajh3y', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (19, 'ndivetacj5thkgeq', 'wmgofq3hydmw7224', 'qgri53oza6stnnxb', NULL, 'decision.made', 'ksl3hfcsb67isam6', 'wins a tie in the game table', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (20, 'ndivetacj5thkgeq', NULL, 'qgri53oza6stnnxb', NULL, 'card.created', 'pfl7qsg5ydhv3ikr', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (21, 'ndivetacj5thkgeq', NULL, 'qgri53oza6stnnxb', NULL, 'card.created', 'wind2empjanc2amf', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (22, 'ndivetacj5thkgeq', 'wmgofq3hydmw7224', 'qgri53oza6stnnxb', NULL, 'list.saved', 'ksl3hfcsb67isam6', 'for round 1', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (23, 'ndivetacj5thkgeq', 'wmgofq3hydmw7224', NULL, 'cvqwnpdk7gqz6l2j', 'list.locked', 'ksl3hfcsb67isam6', 'for round 1', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (24, 'ndivetacj5thkgeq', NULL, 'qgri53oza6stnnxb', NULL, 'account.invited', 'fncovmc5l7wniygw', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (25, 'ndivetacj5thkgeq', NULL, 'fncovmc5l7wniygw', NULL, 'account.volunteered', 'fncovmc5l7wniygw', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (26, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'league.created', 'hqtnqovhsvft5yga', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (27, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'player.added', 'nsla3qiw33ftk4pm', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (28, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'player.added', 'gsu6cbogtj7a3x2q', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (29, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'player.added', 'asj7vltaldgtwg35', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (30, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'player.added', 'tp7tc244w7km4hwk', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (31, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'player.added', 'j2iovultkcrwkiyq', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (32, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'player.added', 'ozmae744rop7yaak', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (33, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'player.added', 'vlq2meq52dbrhngi', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (34, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'player.added', '4lume4ehdkphmxwi', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (35, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'player.added', 'pymx4v5gckmocsza', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (36, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'player.avoid_list_changed', 'nsla3qiw33ftk4pm', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (37, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'player.awarded_bye', 'pymx4v5gckmocsza', 'Round 1', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (38, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', NULL, 'cl54tatvcgw3avjq', 'player.changed_contact', 'nsla3qiw33ftk4pm', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (39, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'league.calendar_token_replaced', 'hqtnqovhsvft5yga', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (40, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'league.sign_up_set', 'hqtnqovhsvft5yga', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (41, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', NULL, 'xdkw3xrdoy6heht2', 'person.signed_up', 'xdkw3xrdoy6heht2', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (42, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', NULL, NULL, 'league.round_paired', 'hqtnqovhsvft5yga', 'Round 1', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (43, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', NULL, 'ribr4nwuqn4kx6uo', 'match.reported', '4l55w753wa6z2ycu', 'Round 1, table 1: now reported', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (44, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', NULL, 'oqfxzcn2pe3dbfv2', 'match.confirmed', '4l55w753wa6z2ycu', 'Round 1, table 1: now final', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (45, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', NULL, 'nsgcj66cqcctd25u', 'match.reported', 'ndim52jqkbbnezvb', 'Round 1, table 2: now reported', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (46, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', NULL, 'iyo3pr3ltsmvbxwo', 'match.confirmed', 'ndim52jqkbbnezvb', 'Round 1, table 2: now final', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (47, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', NULL, 'cl54tatvcgw3avjq', 'match.tried_to_arrange', 'tpdj7zzqyym64njd', 'Round 1, table 3: now open', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (48, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'match.ruled', 'tpdj7zzqyym64njd', 'Round 1, table 3: was open, now final (win 0, loss 0). Not played: one player tried to arrange it.', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (49, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'player.sat_out', 'tp7tc244w7km4hwk', 'Round 2', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (50, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'player.sat_out', 'tp7tc244w7km4hwk', 'Round 3', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (51, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'player.sat_out', 'tp7tc244w7km4hwk', 'Round 4', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (52, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'player.sat_out', 'tp7tc244w7km4hwk', 'Round 5', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (53, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'player.sat_out', 'tp7tc244w7km4hwk', 'Round 6', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (54, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'league.missed_games', 'hqtnqovhsvft5yga', 'tp7tc244w7km4hwk has missed too many games running, the last in round 1, and sits out from round 2 until you put them back in.', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (55, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'match.extended', 'oeesy3v27jmy26pr', 'Round 1, table 4: now open', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (56, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', NULL, NULL, 'league.round_paired', 'hqtnqovhsvft5yga', 'Round 2', '2030-01-14 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (57, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'friendly.recorded', 'asj7vltaldgtwg35', '(a win, round 2)', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (58, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'adjustment.given', 'asj7vltaldgtwg35', '(game points: -0.25, round 2)', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (59, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'fee.paid', 'asj7vltaldgtwg35', '', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (60, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'award.given', 'tp7tc244w7km4hwk', '', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (61, 'ndivetacj5thkgeq', NULL, 'qgri53oza6stnnxb', NULL, 'account.invited', 'irp23xy4rsfn5ysp', '', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (62, 'ndivetacj5thkgeq', NULL, 'qgri53oza6stnnxb', NULL, 'webhook.added', 'pezvwqm36kwl4cni', '', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (63, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', NULL, 'nsgcj66cqcctd25u', 'match.reported', 'bjt2xdfv5ihmjiv4', 'Round 2, table 1: now reported', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (64, 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'qgri53oza6stnnxb', NULL, 'match.ruled', 'bjt2xdfv5ihmjiv4', 'Round 2, table 1: was reported, now final (win 100, loss 40). Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-20 13:00:00+00');
INSERT INTO public.avoidances VALUES ('hqtnqovhsvft5yga', 'nsla3qiw33ftk4pm', 'gsu6cbogtj7a3x2q');
INSERT INTO public.avoidances VALUES ('hqtnqovhsvft5yga', 'gsu6cbogtj7a3x2q', 'nsla3qiw33ftk4pm');
INSERT INTO public.awards OVERRIDING SYSTEM VALUE VALUES (1, 's334gzi47iskhh2f', 'hqtnqovhsvft5yga', 'tp7tc244w7km4hwk', 'Best painted', '2030-01-20 13:00:00+00');
INSERT INTO public.benchings VALUES ('tp7tc244w7km4hwk', 2, 'hqtnqovhsvft5yga');
INSERT INTO public.benchings VALUES ('tp7tc244w7km4hwk', 3, 'hqtnqovhsvft5yga');
INSERT INTO public.benchings VALUES ('tp7tc244w7km4hwk', 4, 'hqtnqovhsvft5yga');
INSERT INTO public.benchings VALUES ('tp7tc244w7km4hwk', 5, 'hqtnqovhsvft5yga');
INSERT INTO public.benchings VALUES ('tp7tc244w7km4hwk', 6, 'hqtnqovhsvft5yga');
INSERT INTO public.byes VALUES ('hqtnqovhsvft5yga', 1, 'pymx4v5gckmocsza', 'Awarded by the organiser.', true);
INSERT INTO public.calendar_keys VALUES ('hqtnqovhsvft5yga', 'AYU33DTWXYUM3WSJOGOS3XWKQW');
INSERT INTO public.cards OVERRIDING SYSTEM VALUE VALUES (1, 'pfl7qsg5ydhv3ikr', 'ndivetacj5thkgeq', 'dust-warfare', '', '{"id":"rifles","name":"rifles","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}', true, '[]', '', NULL, '2030-01-07 12:00:00+00');
INSERT INTO public.cards OVERRIDING SYSTEM VALUE VALUES (2, 'wind2empjanc2amf', 'ndivetacj5thkgeq', 'dust-warfare', '', '{"id":"guards","name":"guards","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}', true, '[]', '', NULL, '2030-01-07 12:00:00+00');
INSERT INTO public.contacts VALUES ('cl54tatvcgw3avjq', 'Ask at the till');
INSERT INTO public.decisions OVERRIDING SYSTEM VALUE VALUES (1, '7zubk52stmiq54n6', 'wmgofq3hydmw7224', 'ksl3hfcsb67isam6', 'game', '["36rl3v3zdfzydpof","4h2vwebt7iiodxho"]', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-07 12:00:00+00');
INSERT INTO public.deliveries OVERRIDING SYSTEM VALUE VALUES (4, 'jv6u6ot2gsxdiejj', 'ndivetacj5thkgeq', NULL, 'staff.invitation', '{"link":{"kind":"invitation:se3ymxug77k35ar7","path":"/invitations/","lifetime":604800000000000}}', '', '', 'irp23xy4rsfn5ysp', 0, 0, '', '2030-01-20 13:00:00+00', '2030-01-27 13:00:00+00', NULL);
INSERT INTO public.deliveries OVERRIDING SYSTEM VALUE VALUES (5, '5tnefxzzzs42g75t', 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'report.awaiting', '{"match":"bjt2xdfv5ihmjiv4"}', 'pezvwqm36kwl4cni', '', '', 0, 0, '', '2030-01-20 13:00:00+00', NULL, NULL);
INSERT INTO public.deliveries OVERRIDING SYSTEM VALUE VALUES (6, 'suot472mskllbqdv', 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'match.ruled', '{"match":"bjt2xdfv5ihmjiv4"}', 'pezvwqm36kwl4cni', '', '', 0, 0, '', '2030-01-20 13:00:00+00', NULL, NULL);
INSERT INTO public.excusals VALUES ('hqtnqovhsvft5yga', 'pymx4v5gckmocsza', 1, 'bye');
INSERT INTO public.excusals VALUES ('hqtnqovhsvft5yga', 'tp7tc244w7km4hwk', 2, 'sit_out');
INSERT INTO public.excusals VALUES ('hqtnqovhsvft5yga', 'tp7tc244w7km4hwk', 3, 'sit_out');
INSERT INTO public.excusals VALUES ('hqtnqovhsvft5yga', 'tp7tc244w7km4hwk', 4, 'sit_out');
INSERT INTO public.excusals VALUES ('hqtnqovhsvft5yga', 'tp7tc244w7km4hwk', 5, 'sit_out');
INSERT INTO public.excusals VALUES ('hqtnqovhsvft5yga', 'tp7tc244w7km4hwk', 6, 'sit_out');
INSERT INTO public.friendlies OVERRIDING SYSTEM VALUE VALUES (1, 'yxgniylqevrapbar', 'hqtnqovhsvft5yga', 'asj7vltaldgtwg35', 'tp7tc244w7km4hwk', 2, 'win', 9, 0, false, false, true, '2030-01-20 13:00:00+00');
INSERT INTO public.goose_db_version VALUES (1, 0, true, '2026-12-26 10:21:07.02431');
INSERT INTO public.goose_db_version VALUES (2, 1, true, '2026-12-26 10:21:07.032624');
INSERT INTO public.goose_db_version VALUES (3, 2, true, '2026-12-26 10:21:07.09256');
INSERT INTO public.goose_db_version VALUES (4, 3, true, '2026-12-26 10:21:07.094647');
INSERT INTO public.goose_db_version VALUES (5, 4, true, '2026-12-26 10:21:07.10496');
INSERT INTO public.goose_db_version VALUES (6, 5, true, '2026-12-26 10:21:07.111531');
INSERT INTO public.goose_db_version VALUES (7, 6, true, '2026-12-26 10:21:07.138406');
INSERT INTO public.goose_db_version VALUES (8, 7, true, '2026-12-26 10:21:07.145448');
INSERT INTO public.goose_db_version VALUES (9, 8, true, '2026-12-26 10:21:07.173027');
INSERT INTO public.goose_db_version VALUES (10, 9, true, '2026-12-26 10:21:07.194472');
INSERT INTO public.goose_db_version VALUES (11, 10, true, '2026-12-26 10:21:07.212776');
INSERT INTO public.goose_db_version VALUES (12, 11, true, '2026-12-26 10:21:07.218785');
INSERT INTO public.goose_db_version VALUES (13, 12, true, '2026-12-26 10:21:07.23043');
INSERT INTO public.goose_db_version VALUES (14, 13, true, '2026-12-26 10:21:07.237975');
INSERT INTO public.goose_db_version VALUES (15, 14, true, '2026-12-26 10:21:07.252474');
INSERT INTO public.goose_db_version VALUES (16, 15, true, '2026-12-26 10:21:07.253988');
INSERT INTO public.invitations OVERRIDING SYSTEM VALUE VALUES (2, 'se3ymxug77k35ar7', 'ndivetacj5thkgeq', NULL, 'irp23xy4rsfn5ysp', 'qgri53oza6stnnxb', '2030-01-27 13:00:00+00');
INSERT INTO public.jobs VALUES ('advance_league:hqtnqovhsvft5yga', 'advance_league', 'hqtnqovhsvft5yga', '', '2030-01-21 13:00:00+00', '2030-01-21 13:00:00+00', '', 0, '', NULL);
INSERT INTO public.jobs VALUES ('housekeeping:', 'housekeeping', '', '', '2030-01-20 14:00:00+00', '2030-01-20 14:00:00+00', '', 0, '', NULL);
INSERT INTO public.jobs VALUES ('watch_deadlines:hqtnqovhsvft5yga', 'watch_deadlines', 'hqtnqovhsvft5yga', '', '2030-01-21 14:00:00+00', '2030-01-21 14:00:00+00', '', 0, '', NULL);
INSERT INTO public.jobs VALUES ('notice.deliver:jv6u6ot2gsxdiejj', 'notice.deliver', 'jv6u6ot2gsxdiejj', '', '2030-01-20 13:00:00+00', '2030-01-20 13:00:00+00', '', 0, '', NULL);
INSERT INTO public.jobs VALUES ('notice.digest:hqtnqovhsvft5yga:2030-01-21', 'notice.digest', 'hqtnqovhsvft5yga:2030-01-21', 'hqtnqovhsvft5yga', '2030-01-21 09:00:00+00', '2030-01-21 09:00:00+00', '', 0, '', NULL);
INSERT INTO public.jobs VALUES ('notice.deliver:5tnefxzzzs42g75t', 'notice.deliver', '5tnefxzzzs42g75t', '', '2030-01-20 13:00:00+00', '2030-01-20 13:00:00+00', '', 0, '', NULL);
INSERT INTO public.jobs VALUES ('notice.deliver:suot472mskllbqdv', 'notice.deliver', 'suot472mskllbqdv', '', '2030-01-20 13:00:00+00', '2030-01-20 13:00:00+00', '', 0, '', NULL);
INSERT INTO public.leagues OVERRIDING SYSTEM VALUE VALUES (2, 'hqtnqovhsvft5yga', 'ndivetacj5thkgeq', 'Europe/London', '{"name":"Invented season","visibility":"public","format":"swiss","odd_field":"bye","cut":0,"weekly_cap":2,"one_day":false,"rounds":6,"round_length":"1w","starts_at":"2030-01-07T13:00:00Z","deadlines":{"remind_hours":48,"confirm_hours":48,"grace_days":3,"default_ruling":"as_noted","missed_limit":1,"points":{"did_not_try":0,"neither_tried":0}},"points":{"win":3,"draw":1,"loss":0,"bye":3},"tiebreaks":["sos","esos"],"late_credit":0,"mov_base":100,"extras":{},"prizes":{},"ruleset":"dust-warfare","options":{},"staff_settle_held":false}', 1756893892622458, 'public', 'running', 2, NULL, 'brhmbjaip72fehee', '2030-01-07 12:00:00+00', 0, true);
INSERT INTO public.leagues OVERRIDING SYSTEM VALUE VALUES (1, 'wmgofq3hydmw7224', 'ndivetacj5thkgeq', 'Europe/London', '{"name":"Invented event","visibility":"public","format":"swiss","odd_field":"bye","cut":0,"weekly_cap":2,"one_day":true,"rounds":1,"round_length":"1w","deadlines":{"remind_hours":48,"confirm_hours":48,"grace_days":3,"default_ruling":"as_noted","missed_limit":2,"points":{"did_not_try":0,"neither_tried":0}},"points":{"win":3,"draw":1,"loss":0,"bye":3},"tiebreaks":[],"late_credit":0,"mov_base":100,"extras":{},"prizes":{},"ruleset":"dust-warfare","options":{},"staff_settle_held":false}', 1758295240800098, 'public', 'running', 1, '2030-01-07 12:00:00+00', 'niicyrgemwq32o6w', '2030-01-07 12:00:00+00', 0, true);
INSERT INTO public.mail_choices VALUES ('cl54tatvcgw3avjq', '["round.paired","report.awaiting","deadline.moved","match.ruled","league.digest"]', '4PTLQCZJ5A3AISVC4VZZVWG23B');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (2, 'tl34miodru4gatjb', 'wmgofq3hydmw7224', 1, 2, 'Drawn by lot for the first round.', 'open', false, '', '', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (1, 'e63b52sshvlajh3y', 'wmgofq3hydmw7224', 1, 1, 'Drawn by lot for the first round.', 'final', false, 'cujjz7irp6kduodj', 'verified', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (3, '4l55w753wa6z2ycu', 'hqtnqovhsvft5yga', 1, 1, 'Drawn by lot for the first round.', 'final', false, 'cwdrjxyxie377yru', '', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (4, 'ndim52jqkbbnezvb', 'hqtnqovhsvft5yga', 1, 2, 'Drawn by lot for the first round.', 'final', false, 'gez4dkj7ndhtlykg', '', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (5, 'tpdj7zzqyym64njd', 'hqtnqovhsvft5yga', 1, 3, 'Drawn by lot for the first round.', 'final', false, 'faezgrij5s7rdepv', '', false, 0, NULL, 'one_tried');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (6, 'oeesy3v27jmy26pr', 'hqtnqovhsvft5yga', 1, 4, 'Drawn by lot for the first round.', 'open', false, '', '', false, 0, '2030-01-27 13:00:00+00', '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (7, 'g2l5nxxod6beid4a', 'hqtnqovhsvft5yga', 2, 4, 'Both have 3 points. They have not met before.', 'open', false, '', '', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (9, '3mg6a4yx3d37gl2j', 'hqtnqovhsvft5yga', 2, 3, 'Both have 0 points. They have not met before.', 'open', false, '', '', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (10, 'fblljf2f5grmu7az', 'hqtnqovhsvft5yga', 2, 2, 'Both have 0 points. They have not met before.', 'open', false, '', '', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (8, 'bjt2xdfv5ihmjiv4', 'hqtnqovhsvft5yga', 2, 1, 'Both have 3 points. They have not met before.', 'final', false, 'f34cjtfe4ylnisjg', '', false, 0, NULL, '');
INSERT INTO public.paid_fees VALUES ('asj7vltaldgtwg35', 'hqtnqovhsvft5yga', '2030-01-20 13:00:00+00');
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (1, 'f277pgp2xydjavbo', 'ndivetacj5thkgeq', NULL, 'Player 1', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (2, 's26q5iypyxwjjgqo', 'ndivetacj5thkgeq', NULL, 'Player 2', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (3, 'cvqwnpdk7gqz6l2j', 'ndivetacj5thkgeq', NULL, 'Player 3', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (4, 'j2s5gpi33cv27hvw', 'ndivetacj5thkgeq', NULL, 'Zoë O''Example', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (6, 'nsgcj66cqcctd25u', 'ndivetacj5thkgeq', NULL, 'Player 2', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (7, 'oqfxzcn2pe3dbfv2', 'ndivetacj5thkgeq', NULL, 'Player 3', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (8, 'uok5znkohz3bz5iv', 'ndivetacj5thkgeq', NULL, 'Player 4', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (9, 'iyo3pr3ltsmvbxwo', 'ndivetacj5thkgeq', NULL, 'Player 5', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (10, '5orjpozsb66bm3zs', 'ndivetacj5thkgeq', NULL, 'Player 6', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (11, 'zrjo6dsramrpvzjl', 'ndivetacj5thkgeq', NULL, 'Player 7', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (12, 'ribr4nwuqn4kx6uo', 'ndivetacj5thkgeq', NULL, 'Player 8', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (13, 'cystwdp63oa2pfsq', 'ndivetacj5thkgeq', NULL, 'Player 9', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (5, 'cl54tatvcgw3avjq', 'ndivetacj5thkgeq', NULL, 'Player 1', '2030-01-07 12:00:00+00', 'player@example.com', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (14, 'xdkw3xrdoy6heht2', 'ndivetacj5thkgeq', NULL, 'Hopeful Hélène', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.photos OVERRIDING SYSTEM VALUE VALUES (1, 'blbdjdqafojhktni', 'wmgofq3hydmw7224', 'e63b52sshvlajh3y', 'lt67efedz5qbgkk7', 'L''assaut', 24, 16, '2030-01-07 12:00:00+00', '\xffd8ffdb0084000604040504040605050506060607090e0909080809120d0d0a0e1512161615121414171a211c17181f1914141d271d1f2223252525161c292c28242b212425240106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424ffc00011080010001803012200021101031101ffc401a20000010501010101010100000000000000000102030405060708090a0b100002010303020403050504040000017d01020300041105122131410613516107227114328191a1082342b1c11552d1f02433627282090a161718191a25262728292a3435363738393a434445464748494a535455565758595a636465666768696a737475767778797a838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae1e2e3e4e5e6e7e8e9eaf1f2f3f4f5f6f7f8f9fa0100030101010101010101010000000000000102030405060708090a0b1100020102040403040705040400010277000102031104052131061241510761711322328108144291a1b1c109233352f0156272d10a162434e125f11718191a262728292a35363738393a434445464748494a535455565758595a636465666768696a737475767778797a82838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae2e3e4e5e6e7e8e9eaf2f3f4f5f6f7f8f9faffda000c03010002110311003f00f3bc1ae7fc55ff002ec3fdff00fd96bcf11864e7bd2b13b7d874a7c396c9f31a78ff008f92fa6dba6b7d7bf63eef3ee34fed5c0d4c17b0e5e7b6bcd7d9a7b59763a3c7b518f6ae63268c9afd4ffe225ffd42ff00e4ff00fda1f9bfd4fccfffd9', '\xffd8ffdb0084000604040504040605050506060607090e0909080809120d0d0a0e1512161615121414171a211c17181f1914141d271d1f2223252525161c292c28242b212425240106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424ffc00011080010001803012200021101031101ffc401a20000010501010101010100000000000000000102030405060708090a0b100002010303020403050504040000017d01020300041105122131410613516107227114328191a1082342b1c11552d1f02433627282090a161718191a25262728292a3435363738393a434445464748494a535455565758595a636465666768696a737475767778797a838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae1e2e3e4e5e6e7e8e9eaf1f2f3f4f5f6f7f8f9fa0100030101010101010101010000000000000102030405060708090a0b1100020102040403040705040400010277000102031104052131061241510761711322328108144291a1b1c109233352f0156272d10a162434e125f11718191a262728292a35363738393a434445464748494a535455565758595a636465666768696a737475767778797a82838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae2e3e4e5e6e7e8e9eaf2f3f4f5f6f7f8f9faffda000c03010002110311003f00f3bc1ae7fc55ff002ec3fdff00fd96bcf11864e7bd2b13b7d874a7c396c9f31a78ff008f92fa6dba6b7d7bf63eef3ee34fed5c0d4c17b0e5e7b6bcd7d9a7b59763a3c7b518f6ae63268c9afd4ffe225ffd42ff00e4ff00fda1f9bfd4fccfffd9');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (1, '36rl3v3zdfzydpof', 'wmgofq3hydmw7224', 'f277pgp2xydjavbo', '', '2030-01-07 12:00:00+00', 1, false, false, true, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (2, '4h2vwebt7iiodxho', 'wmgofq3hydmw7224', 's26q5iypyxwjjgqo', '', '2030-01-07 12:00:00+00', 1, false, false, true, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (3, 'ksl3hfcsb67isam6', 'wmgofq3hydmw7224', 'cvqwnpdk7gqz6l2j', '', '2030-01-07 12:00:00+00', 1, false, false, true, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (4, 'lt67efedz5qbgkk7', 'wmgofq3hydmw7224', 'j2s5gpi33cv27hvw', '', '2030-01-07 12:00:00+00', 1, false, false, true, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (5, 'nsla3qiw33ftk4pm', 'hqtnqovhsvft5yga', 'cl54tatvcgw3avjq', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (6, 'gsu6cbogtj7a3x2q', 'hqtnqovhsvft5yga', 'nsgcj66cqcctd25u', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (7, 'asj7vltaldgtwg35', 'hqtnqovhsvft5yga', 'oqfxzcn2pe3dbfv2', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (8, 'tp7tc244w7km4hwk', 'hqtnqovhsvft5yga', 'uok5znkohz3bz5iv', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (9, 'j2iovultkcrwkiyq', 'hqtnqovhsvft5yga', 'iyo3pr3ltsmvbxwo', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (10, 'ozmae744rop7yaak', 'hqtnqovhsvft5yga', '5orjpozsb66bm3zs', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (11, 'vlq2meq52dbrhngi', 'hqtnqovhsvft5yga', 'zrjo6dsramrpvzjl', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (12, '4lume4ehdkphmxwi', 'hqtnqovhsvft5yga', 'ribr4nwuqn4kx6uo', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (13, 'pymx4v5gckmocsza', 'hqtnqovhsvft5yga', 'cystwdp63oa2pfsq', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.receipts VALUES ('b5b5aa46ac6e064a88c5cffbbd6b1adee160e42320f6334b22cb8d8376738fe2', 'f62ecc128b13b804486bd5ec53cfaa151c13d72c771fa840913510ad4b3e870a', '{"id":"s334gzi47iskhh2f","title":"Best painted","player":"tp7tc244w7km4hwk","name":"Player 4"}', '2030-01-20 13:00:00+00');
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES (1, 'cujjz7irp6kduodj', 'e63b52sshvlajh3y', 'player', 'lt67efedz5qbgkk7', NULL, '[{"player":"lt67efedz5qbgkk7","outcome":"win","score":100},{"player":"36rl3v3zdfzydpof","outcome":"loss","score":40}]', '', '', '{"ruleset":"dust-warfare","sides":[{"id":"lt67efedz5qbgkk7","units":[{"id":"scouts","class":"I2","models":5,"weapons":[{"id":"carbine","count":5,"range":"16","vs":{"I2":"1/1"}}]}]},{"id":"36rl3v3zdfzydpof","units":[{"id":"sentries","class":"I2","models":5}]}],"events":[{"type":"attack","unit":"scouts","target":"sentries","distance":9,"shots":[{"weapon":"carbine","roll":{"dice":5,"successes":3}}],"armor_roll":{"dice":2,"successes":1},"damage":2}]}', 'verified', '{"verdict":"verified","findings":[],"unchecked":[]}', '309a6cbd0f77976029de2050020a6704e330564fe45bd58f9c8ba922b8f115fe', '2030-01-07 12:00:00+00', '', NULL, NULL, NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES (2, 'cwdrjxyxie377yru', '4l55w753wa6z2ycu', 'player', '4lume4ehdkphmxwi', NULL, '[{"player":"4lume4ehdkphmxwi","outcome":"win","score":100},{"player":"asj7vltaldgtwg35","outcome":"loss","score":40}]', '', '', '', '', NULL, '12f48f07a8d6dfef34b152614bd625c0b3fd719277efb1c79d13da528dccc95a', '2030-01-07 13:00:00+00', '', NULL, NULL, NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES (3, 'gez4dkj7ndhtlykg', 'ndim52jqkbbnezvb', 'player', 'gsu6cbogtj7a3x2q', NULL, '[{"player":"gsu6cbogtj7a3x2q","outcome":"win","score":100},{"player":"j2iovultkcrwkiyq","outcome":"loss","score":40}]', '', '', '', '', NULL, 'bb0f1d68a3c04cefda0d0bdea349a6de54469ade5b9f9a1731c82c33ab09b48e', '2030-01-07 13:00:00+00', '', NULL, NULL, NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES (4, 'faezgrij5s7rdepv', 'tpdj7zzqyym64njd', 'ruling', NULL, 'qgri53oza6stnnxb', '[{"player":"nsla3qiw33ftk4pm","outcome":"win","score":0},{"player":"tp7tc244w7km4hwk","outcome":"loss","score":0}]', '', 'Not played: one player tried to arrange it.', '', '', NULL, '21ab0125cfd466d487353d4aeb98d2afb253593ae21890adaf156b08ac53870b', '2030-01-07 13:00:00+00', 'one_tried', '{"nsla3qiw33ftk4pm":3,"tp7tc244w7km4hwk":0}', NULL, NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES (5, 'vdyqysei2h5jpxdu', 'bjt2xdfv5ihmjiv4', 'player', 'gsu6cbogtj7a3x2q', NULL, '[{"player":"gsu6cbogtj7a3x2q","outcome":"win","score":100},{"player":"pymx4v5gckmocsza","outcome":"loss","score":40}]', '', '', '', '', NULL, '50537c26b2430a8cd249f662308bd35eb457181ffdf0f3c83501e862c6fc9510', '2030-01-20 13:00:00+00', '', NULL, NULL, NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES (6, 'f34cjtfe4ylnisjg', 'bjt2xdfv5ihmjiv4', 'ruling', NULL, 'qgri53oza6stnnxb', '[{"player":"gsu6cbogtj7a3x2q","outcome":"win","score":100},{"player":"pymx4v5gckmocsza","outcome":"loss","score":40}]', '', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '', '', NULL, '2bd058ac658e4323410b871b73691865573f5a3f9ed7c2c5076b4ffdcc0a9b03', '2030-01-20 13:00:00+00', '', NULL, NULL, NULL);
INSERT INTO public.round_clocks VALUES ('wmgofq3hydmw7224', 1, 90, '2030-01-07 13:30:00+00', NULL);
INSERT INTO public.rounds VALUES ('wmgofq3hydmw7224', 1, 0, NULL, NULL, '2030-01-07 12:00:00+00', '[]', NULL, NULL);
INSERT INTO public.rounds VALUES ('hqtnqovhsvft5yga', 3, 2, '2030-01-21 13:00:00+00', '2030-01-28 13:00:00+00', NULL, '[]', NULL, NULL);
INSERT INTO public.rounds VALUES ('hqtnqovhsvft5yga', 4, 3, '2030-01-28 13:00:00+00', '2030-02-04 13:00:00+00', NULL, '[]', NULL, NULL);
INSERT INTO public.rounds VALUES ('hqtnqovhsvft5yga', 5, 4, '2030-02-04 13:00:00+00', '2030-02-11 13:00:00+00', NULL, '[]', NULL, NULL);
INSERT INTO public.rounds VALUES ('hqtnqovhsvft5yga', 6, 5, '2030-02-11 13:00:00+00', '2030-02-18 13:00:00+00', NULL, '[]', NULL, NULL);
INSERT INTO public.rounds VALUES ('hqtnqovhsvft5yga', 1, 0, '2030-01-07 13:00:00+00', '2030-01-14 13:00:00+00', '2030-01-07 13:00:00+00', '["pymx4v5gckmocsza already has a bye in this round."]', NULL, NULL);
INSERT INTO public.rounds VALUES ('hqtnqovhsvft5yga', 2, 1, '2030-01-14 13:00:00+00', '2030-01-21 13:00:00+00', '2030-01-14 13:00:00+00', '[]', NULL, NULL);
INSERT INTO public.seats VALUES ('tl34miodru4gatjb', 1, 'wmgofq3hydmw7224', 'ksl3hfcsb67isam6', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('tl34miodru4gatjb', 2, 'wmgofq3hydmw7224', '4h2vwebt7iiodxho', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('e63b52sshvlajh3y', 1, 'wmgofq3hydmw7224', 'lt67efedz5qbgkk7', 'cujjz7irp6kduodj', false, 'win', 100, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('e63b52sshvlajh3y', 2, 'wmgofq3hydmw7224', '36rl3v3zdfzydpof', 'cujjz7irp6kduodj', false, 'loss', 40, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('oeesy3v27jmy26pr', 1, 'hqtnqovhsvft5yga', 'vlq2meq52dbrhngi', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('oeesy3v27jmy26pr', 2, 'hqtnqovhsvft5yga', 'ozmae744rop7yaak', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('4l55w753wa6z2ycu', 1, 'hqtnqovhsvft5yga', '4lume4ehdkphmxwi', 'cwdrjxyxie377yru', false, 'win', 100, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('4l55w753wa6z2ycu', 2, 'hqtnqovhsvft5yga', 'asj7vltaldgtwg35', 'cwdrjxyxie377yru', false, 'loss', 40, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('ndim52jqkbbnezvb', 1, 'hqtnqovhsvft5yga', 'gsu6cbogtj7a3x2q', 'gez4dkj7ndhtlykg', false, 'win', 100, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('ndim52jqkbbnezvb', 2, 'hqtnqovhsvft5yga', 'j2iovultkcrwkiyq', 'gez4dkj7ndhtlykg', false, 'loss', 40, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('tpdj7zzqyym64njd', 1, 'hqtnqovhsvft5yga', 'nsla3qiw33ftk4pm', '', false, 'win', 0, NULL, 300, false, false);
INSERT INTO public.seats VALUES ('tpdj7zzqyym64njd', 2, 'hqtnqovhsvft5yga', 'tp7tc244w7km4hwk', '', false, 'loss', 0, NULL, 0, false, false);
INSERT INTO public.seats VALUES ('g2l5nxxod6beid4a', 1, 'hqtnqovhsvft5yga', 'nsla3qiw33ftk4pm', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('g2l5nxxod6beid4a', 2, 'hqtnqovhsvft5yga', '4lume4ehdkphmxwi', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('3mg6a4yx3d37gl2j', 1, 'hqtnqovhsvft5yga', 'vlq2meq52dbrhngi', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('3mg6a4yx3d37gl2j', 2, 'hqtnqovhsvft5yga', 'j2iovultkcrwkiyq', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('fblljf2f5grmu7az', 1, 'hqtnqovhsvft5yga', 'ozmae744rop7yaak', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('fblljf2f5grmu7az', 2, 'hqtnqovhsvft5yga', 'asj7vltaldgtwg35', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('bjt2xdfv5ihmjiv4', 1, 'hqtnqovhsvft5yga', 'gsu6cbogtj7a3x2q', '', false, 'win', 100, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('bjt2xdfv5ihmjiv4', 2, 'hqtnqovhsvft5yga', 'pymx4v5gckmocsza', '', false, 'loss', 40, NULL, NULL, false, false);
INSERT INTO public.settlements OVERRIDING SYSTEM VALUE VALUES (1, '7ig3sxkafqi6eyjw', 'tpdj7zzqyym64njd', 'faezgrij5s7rdepv', '{"status":"open","seats":[{},{}]}', NULL, '');
INSERT INTO public.settlements OVERRIDING SYSTEM VALUE VALUES (2, 'xtb47mb55eagfvmb', 'bjt2xdfv5ihmjiv4', 'f34cjtfe4ylnisjg', '{"status":"reported","seats":[{"backs":"vdyqysei2h5jpxdu"},{}]}', NULL, '');
INSERT INTO public.sign_up_links VALUES ('hqtnqovhsvft5yga', 'mathbxoqv4yvbbhc', true, 0, true);
INSERT INTO public.sign_ups OVERRIDING SYSTEM VALUE VALUES (1, 'ejldqrt7deakelmh', 'hqtnqovhsvft5yga', 'xdkw3xrdoy6heht2', '', 'waiting', '2030-01-07 12:00:00+00');
INSERT INTO public.staff VALUES ('ndivetacj5thkgeq', 'qgri53oza6stnnxb', '2030-01-07 12:00:00+00');
INSERT INTO public.stores OVERRIDING SYSTEM VALUE VALUES (1, 'ndivetacj5thkgeq', 'Dice Tower', 'Europe/London', '2030-01-07 12:00:00+00');
INSERT INTO public.stories OVERRIDING SYSTEM VALUE VALUES (1, 'obpfeoagvkmhm7sh', 'wmgofq3hydmw7224', 'e63b52sshvlajh3y', 'lt67efedz5qbgkk7', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-07 12:00:00+00');
INSERT INTO public.taps VALUES ('tl34miodru4gatjb', 'xuo7gbaoxz7wee6z', 'cd147af03277bc919f3339033cf20d48ea17822ea8a96e78a7ffd3acad572e03');
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (1, 'eykb4hwzdpdijztm', '98b6dd0066c52847af52ef95ae3998e4b15d4e1500e1cf044d6284e00d266649', 'api', 'Made on the command line', 'qgri53oza6stnnxb', NULL, '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (3, 'meifujp6n3yodhsw', 'b6db7b5c3dda0c9673e9aa0a0c5a08ff0d6b31dc375a1b809399d5b606d66da0', 'session', '', 'qgri53oza6stnnxb', NULL, '2030-01-07 12:00:00+00', '2030-04-07 12:00:00+00');
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (4, 'zzq2ccvmes4bb7se', '1232820d163131d0abb9edfb904d4914fff84844bfc8bc50d3c39f9179ff82d0', 'link', '', NULL, 'f277pgp2xydjavbo', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (5, 'ccsorcoha2aby4pi', '0a3bf1c665fd9843fc1468a3695ad3d2eb86affbe7294f33c30a2decb0bb7b3d', 'link', '', NULL, 's26q5iypyxwjjgqo', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (6, 'bxmowwb5a5xy7nmu', 'c6064606dd2b41877e6e5ccb99db4a1d1d138231b3fa27d53141a4a557349f36', 'link', '', NULL, 'cvqwnpdk7gqz6l2j', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (7, 'fk6ciq64vgkmoxpq', 'dfb8e71455b18332c77bdff4adbd5cc9eb1128a41c2aa84ad5a2762be7f162f9', 'link', '', NULL, 'j2s5gpi33cv27hvw', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (9, 'molcoelxvqywe5mm', 'cfd522f61c8f8b4ad46e7387e86b5b4e769e160eae592d9de93a17d30de1eafe', 'session', '', 'fncovmc5l7wniygw', NULL, '2030-01-07 12:00:00+00', '2030-04-07 12:00:00+00');
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (10, 'nitmer4kzgijludf', '818cf97227ac3719c811116d3f4167de0fab848692bf094072953e04fd96eda8', 'link', '', NULL, 'cl54tatvcgw3avjq', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (11, 'elacwed7vftdqfph', 'f38f3fccfb21aab1a00dd1f3e80d4f796396cc3522cb504c2ad654644caa90f1', 'link', '', NULL, 'nsgcj66cqcctd25u', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (12, '4t6i2qzsve26yqfc', 'd26229a917e5e4e7429868170d1547361441ecba739fdf6aacf78900d74f3db4', 'link', '', NULL, 'oqfxzcn2pe3dbfv2', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (13, 'eh56xf3b3o3ody4x', '4c030ae2ade3efe55784ee543137f7b6201a93ce3f60078062d79fb61498cd91', 'link', '', NULL, 'uok5znkohz3bz5iv', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (14, 'mhzceu4csccb6vgv', '8762542847482e0c70024982f6882fe7079218efe1bfb8bcc10c436bed469122', 'link', '', NULL, 'iyo3pr3ltsmvbxwo', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (15, '273oxlshovciyxq5', 'bb4032d349392e8ff901835de45b2f47d729c50ba0b5f72221f2886cc75ce780', 'link', '', NULL, '5orjpozsb66bm3zs', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (16, 'x3ccypbk4rg24vfr', '009ee5edef9732616ee038c0712ee67eeaa20d4898640e0a65ec7457f99988f6', 'link', '', NULL, 'zrjo6dsramrpvzjl', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (17, 'f335aa5ffwwxb6wz', '3802ee527c7885f0456d31833ff8e29ef55bb2e88fd7cf9ec0ce462038390dda', 'link', '', NULL, 'ribr4nwuqn4kx6uo', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (18, 'xclyfair2m7rxn33', 'd63357eb1ae739136c521a085c804c2e2730a8dc982ed2f04f889bd6b6e0005a', 'link', '', NULL, 'cystwdp63oa2pfsq', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (19, 'os265mqkvm7qrjpw', '441e66d74f8912bfef0b82ed915fedd57b3d253307110658b475f63435db73fc', 'link', '', NULL, 'xdkw3xrdoy6heht2', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (20, 'c465ldh5ci2jutdw', '46bc63383f6ed6422beb969d1769ee9153456cd78a8b249d4550bfee92d47f2f', 'invitation:se3ymxug77k35ar7', '', 'irp23xy4rsfn5ysp', NULL, '2030-01-20 13:00:00+00', '2030-01-27 13:00:00+00');
INSERT INTO public.tracked_games VALUES ('tl34miodru4gatjb', 'wmgofq3hydmw7224', 1, '{"coverage":"highlights","distances":"limits","sides":[{"id":"ksl3hfcsb67isam6","units":[{"id":"rifles","name":"rifles","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}]},{"id":"4h2vwebt7iiodxho","units":[{"id":"guards","name":"guards","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}]}]}', '2030-01-07 12:00:00+00');
INSERT INTO public.volunteers VALUES ('wmgofq3hydmw7224', 'fncovmc5l7wniygw', '2030-01-07 12:00:00+00');
INSERT INTO public.watches VALUES ('g2l5nxxod6beid4a', 'hqtnqovhsvft5yga', '2030-01-21 13:00:00+00', '2030-01-24 13:00:00+00', '2030-01-24 05:00:00+00', 0);
INSERT INTO public.watches VALUES ('bjt2xdfv5ihmjiv4', 'hqtnqovhsvft5yga', '2030-01-21 13:00:00+00', '2030-01-24 13:00:00+00', '2030-01-24 05:00:00+00', 0);
INSERT INTO public.watches VALUES ('3mg6a4yx3d37gl2j', 'hqtnqovhsvft5yga', '2030-01-21 13:00:00+00', '2030-01-24 13:00:00+00', '2030-01-24 05:00:00+00', 0);
INSERT INTO public.watches VALUES ('fblljf2f5grmu7az', 'hqtnqovhsvft5yga', '2030-01-21 13:00:00+00', '2030-01-24 13:00:00+00', '2030-01-24 05:00:00+00', 0);
INSERT INTO public.webhooks OVERRIDING SYSTEM VALUE VALUES (1, 'pezvwqm36kwl4cni', 'ndivetacj5thkgeq', 'hqtnqovhsvft5yga', 'signed', 'https://hooks.example.com/muster', 'whsec_d22kl7UGTxy0qkMHQrxtk55Df4TdEgmW6/yk8LWlGkk=', '["round.paired","report.awaiting","game.reminder","deadline.moved","match.ruled","league.digest"]', NULL, NULL, '2030-01-20 13:00:00+00');
SELECT pg_catalog.setval('public.adjustments_seq_seq', 1, true);
SELECT pg_catalog.setval('public.alerts_seq_seq', 1, true);
SELECT pg_catalog.setval('public.army_lists_seq_seq', 1, true);
SELECT pg_catalog.setval('public.audit_entries_seq_seq', 64, true);
SELECT pg_catalog.setval('public.awards_seq_seq', 1, true);
SELECT pg_catalog.setval('public.cards_seq_seq', 2, true);
SELECT pg_catalog.setval('public.decisions_seq_seq', 1, true);
SELECT pg_catalog.setval('public.deliveries_seq_seq', 6, true);
SELECT pg_catalog.setval('public.friendlies_seq_seq', 1, true);
SELECT pg_catalog.setval('public.goose_db_version_id_seq', 16, true);
SELECT pg_catalog.setval('public.invitations_seq_seq', 2, true);
SELECT pg_catalog.setval('public.leagues_seq_seq', 2, true);
SELECT pg_catalog.setval('public.matches_seq_seq', 10, true);
SELECT pg_catalog.setval('public.people_seq_seq', 14, true);
SELECT pg_catalog.setval('public.photos_seq_seq', 1, true);
SELECT pg_catalog.setval('public.players_seq_seq', 13, true);
SELECT pg_catalog.setval('public.reports_seq_seq', 6, true);
SELECT pg_catalog.setval('public.settlements_seq_seq', 2, true);
SELECT pg_catalog.setval('public.sign_ups_seq_seq', 1, true);
SELECT pg_catalog.setval('public.stores_seq_seq', 1, true);
SELECT pg_catalog.setval('public.stories_seq_seq', 1, true);
SELECT pg_catalog.setval('public.tokens_seq_seq', 20, true);
SELECT pg_catalog.setval('public.webhooks_seq_seq', 1, true);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_email_key UNIQUE (email);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.adjustments
    ADD CONSTRAINT adjustments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT alerts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.army_lists
    ADD CONSTRAINT army_lists_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.army_locks
    ADD CONSTRAINT army_locks_pkey PRIMARY KEY (player_id, round);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (match_id, player_id);
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY public.avoidances
    ADD CONSTRAINT avoidances_pkey PRIMARY KEY (player_id, other_id);
ALTER TABLE ONLY public.awards
    ADD CONSTRAINT awards_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.benchings
    ADD CONSTRAINT benchings_pkey PRIMARY KEY (player_id, round);
ALTER TABLE ONLY public.byes
    ADD CONSTRAINT byes_pkey PRIMARY KEY (league_id, round, player_id);
ALTER TABLE ONLY public.calendar_keys
    ADD CONSTRAINT calendar_keys_pkey PRIMARY KEY (league_id);
ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.contacts
    ADD CONSTRAINT contacts_pkey PRIMARY KEY (person_id);
ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.excusals
    ADD CONSTRAINT excusals_pkey PRIMARY KEY (player_id, round);
ALTER TABLE ONLY public.friendlies
    ADD CONSTRAINT friendlies_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.goose_db_version
    ADD CONSTRAINT goose_db_version_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.leagues
    ADD CONSTRAINT leagues_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.mail_choices
    ADD CONSTRAINT mail_choices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.mail_choices
    ADD CONSTRAINT mail_choices_unsubscribe_key_key UNIQUE (unsubscribe_key);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.paid_fees
    ADD CONSTRAINT paid_fees_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_account_id_store_id_key UNIQUE (account_id, store_id);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.photos
    ADD CONSTRAINT photos_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_person_id_league_id_key UNIQUE (person_id, league_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.round_clocks
    ADD CONSTRAINT round_clocks_pkey PRIMARY KEY (league_id, round);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (league_id, number);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (match_id, "position");
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_player_id_match_id_key UNIQUE (player_id, match_id);
ALTER TABLE ONLY public.settlements
    ADD CONSTRAINT settlements_id_key UNIQUE (id);
ALTER TABLE ONLY public.sign_up_links
    ADD CONSTRAINT sign_up_links_code_key UNIQUE (code);
ALTER TABLE ONLY public.sign_up_links
    ADD CONSTRAINT sign_up_links_pkey PRIMARY KEY (league_id);
ALTER TABLE ONLY public.sign_ups
    ADD CONSTRAINT sign_ups_person_id_league_id_key UNIQUE (person_id, league_id);
ALTER TABLE ONLY public.sign_ups
    ADD CONSTRAINT sign_ups_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.staff
    ADD CONSTRAINT staff_pkey PRIMARY KEY (store_id, account_id);
ALTER TABLE ONLY public.stores
    ADD CONSTRAINT stores_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.stories
    ADD CONSTRAINT stories_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.taps
    ADD CONSTRAINT taps_pkey PRIMARY KEY (match_id, id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tracked_games
    ADD CONSTRAINT tracked_games_pkey PRIMARY KEY (match_id);
ALTER TABLE ONLY public.volunteers
    ADD CONSTRAINT volunteers_pkey PRIMARY KEY (league_id, account_id);
ALTER TABLE ONLY public.watches
    ADD CONSTRAINT watches_pkey PRIMARY KEY (match_id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
CREATE UNIQUE INDEX accounts_one_owner ON public.accounts USING btree (is_owner) WHERE is_owner;
CREATE INDEX adjustments_by_league ON public.adjustments USING btree (league_id, seq);
CREATE INDEX alerts_by_league ON public.alerts USING btree (league_id, seq);
CREATE INDEX army_lists_by_league ON public.army_lists USING btree (league_id);
CREATE UNIQUE INDEX army_lists_by_player ON public.army_lists USING btree (player_id, round);
CREATE INDEX army_locks_by_league ON public.army_locks USING btree (league_id);
CREATE INDEX attempts_by_player ON public.attempts USING btree (player_id);
CREATE INDEX audit_entries_by_league ON public.audit_entries USING btree (league_id, seq);
CREATE INDEX audit_entries_by_store ON public.audit_entries USING btree (store_id, seq);
CREATE INDEX avoidances_by_league ON public.avoidances USING btree (league_id);
CREATE INDEX avoidances_by_other ON public.avoidances USING btree (other_id);
CREATE INDEX awards_by_league ON public.awards USING btree (league_id, seq);
CREATE INDEX benchings_by_league ON public.benchings USING btree (league_id);
CREATE INDEX byes_by_player ON public.byes USING btree (player_id);
CREATE INDEX cards_by_store ON public.cards USING btree (store_id, ruleset, seq);
CREATE INDEX decisions_by_league ON public.decisions USING btree (league_id, seq);
CREATE INDEX deliveries_by_league ON public.deliveries USING btree (league_id, seq);
CREATE INDEX deliveries_by_store ON public.deliveries USING btree (store_id, seq);
CREATE INDEX excusals_by_league ON public.excusals USING btree (league_id, round);
CREATE INDEX friendlies_by_league ON public.friendlies USING btree (league_id, seq);
CREATE INDEX friendlies_by_opponent ON public.friendlies USING btree (opponent_id);
CREATE INDEX invitations_by_store ON public.invitations USING btree (store_id, seq);
CREATE INDEX jobs_due ON public.jobs USING btree (run_at) WHERE (parked_at IS NULL);
CREATE INDEX jobs_parked ON public.jobs USING btree (subject_id) WHERE (parked_at IS NOT NULL);
CREATE INDEX leagues_by_store ON public.leagues USING btree (store_id, seq);
CREATE INDEX matches_by_round ON public.matches USING btree (league_id, round);
CREATE INDEX paid_fees_by_league ON public.paid_fees USING btree (league_id);
CREATE INDEX people_by_email ON public.people USING btree (email);
CREATE INDEX people_by_store ON public.people USING btree (store_id, seq);
CREATE INDEX photos_by_league ON public.photos USING btree (league_id, seq);
CREATE INDEX photos_by_match ON public.photos USING btree (match_id, seq);
CREATE INDEX photos_by_player ON public.photos USING btree (player_id);
CREATE INDEX players_by_league ON public.players USING btree (league_id, seq);
CREATE INDEX receipts_by_age ON public.receipts USING btree (created_at);
CREATE INDEX reports_by_match ON public.reports USING btree (match_id, seq);
CREATE INDEX reports_by_player ON public.reports USING btree (player_id);
CREATE INDEX seats_by_league ON public.seats USING btree (league_id);
CREATE INDEX settlements_by_match ON public.settlements USING btree (match_id, seq);
CREATE INDEX sign_ups_by_league ON public.sign_ups USING btree (league_id, seq);
CREATE INDEX staff_by_account ON public.staff USING btree (account_id);
CREATE INDEX stories_by_league ON public.stories USING btree (league_id, seq);
CREATE INDEX stories_by_match ON public.stories USING btree (match_id, seq);
CREATE INDEX stories_by_player ON public.stories USING btree (player_id);
CREATE INDEX tokens_by_account ON public.tokens USING btree (account_id);
CREATE INDEX tokens_by_expiry ON public.tokens USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX tokens_by_person ON public.tokens USING btree (person_id);
CREATE INDEX tracked_games_by_league ON public.tracked_games USING btree (league_id);
CREATE INDEX volunteers_by_account ON public.volunteers USING btree (account_id);
CREATE INDEX watches_by_league ON public.watches USING btree (league_id);
CREATE INDEX webhooks_by_store ON public.webhooks USING btree (store_id, seq);
ALTER TABLE ONLY public.adjustments
    ADD CONSTRAINT adjustments_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.adjustments
    ADD CONSTRAINT adjustments_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT alerts_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.army_lists
    ADD CONSTRAINT army_lists_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.army_lists
    ADD CONSTRAINT army_lists_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.army_locks
    ADD CONSTRAINT army_locks_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.army_locks
    ADD CONSTRAINT army_locks_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id);
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_store_id_fkey FOREIGN KEY (store_id) REFERENCES public.stores(id);
ALTER TABLE ONLY public.avoidances
    ADD CONSTRAINT avoidances_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.avoidances
    ADD CONSTRAINT avoidances_other_id_fkey FOREIGN KEY (other_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.avoidances
    ADD CONSTRAINT avoidances_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.awards
    ADD CONSTRAINT awards_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.awards
    ADD CONSTRAINT awards_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.benchings
    ADD CONSTRAINT benchings_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.benchings
    ADD CONSTRAINT benchings_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.byes
    ADD CONSTRAINT byes_league_id_round_fkey FOREIGN KEY (league_id, round) REFERENCES public.rounds(league_id, number);
ALTER TABLE ONLY public.byes
    ADD CONSTRAINT byes_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.calendar_keys
    ADD CONSTRAINT calendar_keys_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_store_id_fkey FOREIGN KEY (store_id) REFERENCES public.stores(id);
ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_submitted_by_fkey FOREIGN KEY (submitted_by) REFERENCES public.people(id);
ALTER TABLE ONLY public.contacts
    ADD CONSTRAINT contacts_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_store_id_fkey FOREIGN KEY (store_id) REFERENCES public.stores(id);
ALTER TABLE ONLY public.excusals
    ADD CONSTRAINT excusals_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.excusals
    ADD CONSTRAINT excusals_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.friendlies
    ADD CONSTRAINT friendlies_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.friendlies
    ADD CONSTRAINT friendlies_opponent_id_fkey FOREIGN KEY (opponent_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.friendlies
    ADD CONSTRAINT friendlies_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_inviter_id_fkey FOREIGN KEY (inviter_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_store_id_fkey FOREIGN KEY (store_id) REFERENCES public.stores(id);
ALTER TABLE ONLY public.leagues
    ADD CONSTRAINT leagues_store_id_fkey FOREIGN KEY (store_id) REFERENCES public.stores(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_league_id_round_fkey FOREIGN KEY (league_id, round) REFERENCES public.rounds(league_id, number);
ALTER TABLE ONLY public.paid_fees
    ADD CONSTRAINT paid_fees_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.paid_fees
    ADD CONSTRAINT paid_fees_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_store_id_fkey FOREIGN KEY (store_id) REFERENCES public.stores(id);
ALTER TABLE ONLY public.photos
    ADD CONSTRAINT photos_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.photos
    ADD CONSTRAINT photos_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.photos
    ADD CONSTRAINT photos_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.round_clocks
    ADD CONSTRAINT round_clocks_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.settlements
    ADD CONSTRAINT settlements_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sign_up_links
    ADD CONSTRAINT sign_up_links_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.sign_ups
    ADD CONSTRAINT sign_ups_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.sign_ups
    ADD CONSTRAINT sign_ups_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id);
ALTER TABLE ONLY public.staff
    ADD CONSTRAINT staff_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.staff
    ADD CONSTRAINT staff_store_id_fkey FOREIGN KEY (store_id) REFERENCES public.stores(id);
ALTER TABLE ONLY public.stories
    ADD CONSTRAINT stories_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.stories
    ADD CONSTRAINT stories_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.stories
    ADD CONSTRAINT stories_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.taps
    ADD CONSTRAINT taps_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.tracked_games(match_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id);
ALTER TABLE ONLY public.tracked_games
    ADD CONSTRAINT tracked_games_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.tracked_games
    ADD CONSTRAINT tracked_games_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.volunteers
    ADD CONSTRAINT volunteers_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.volunteers
    ADD CONSTRAINT volunteers_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.watches
    ADD CONSTRAINT watches_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.watches
    ADD CONSTRAINT watches_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_store_id_fkey FOREIGN KEY (store_id) REFERENCES public.stores(id);
