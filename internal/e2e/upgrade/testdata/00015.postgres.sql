-- Invented data, written by: go test ./internal/e2e/upgrade -write
-- link: GO5CXG7UDECRIEM5G2XTMHKK3S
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
INSERT INTO public.accounts VALUES ('uwux6hpkkaikfdnw', 'staff@example.com', 'Olive Owner', '$argon2id$v=19$m=19456,t=2,p=1$+WZrU8XQ5nb4XzMFjTDAaA$dXY3BeyGQHNblaockme0mY/anwEsYZgsiBodIKXCjz4', true, true, '2030-01-07 12:00:00+00');
INSERT INTO public.accounts VALUES ('f2afb7ebu4m6awfo', 'volunteer@example.com', 'Val Volunteer', '$argon2id$v=19$m=19456,t=2,p=1$JWywkDsIOCq0Hdvd1/c26Q$dEDjpqibLiljXwzHshB2iMyc0qDdmh6j/+ZlAP/dbt8', false, false, '2030-01-07 12:00:00+00');
INSERT INTO public.accounts VALUES ('l3bpol4k256yaa64', 'invited@example.com', '', '', false, false, '2030-01-20 13:00:00+00');
INSERT INTO public.adjustments OVERRIDING SYSTEM VALUE VALUES (1, '7752ph62ggac6tf6', 'rmcdy4hcvxn4w7y5', '54ezrsprphxemcio', 2, 'game', -25, 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-20 13:00:00+00');
INSERT INTO public.alerts OVERRIDING SYSTEM VALUE VALUES (1, 'mg2adh7sl5tkonfa', 'rmcdy4hcvxn4w7y5', 'missed_games', 'clc6yddrviunpul2 has missed too many games running, the last in round 1, and sits out from round 2 until you put them back in.', '2030-01-07 13:00:00+00', NULL);
INSERT INTO public.army_lists OVERRIDING SYSTEM VALUE VALUES (1, 'cv2ycjq2il2jtuul', 'x32mke6jrzcjlojb', '4opbsu4mdvswichi', 1, '[{"card":"u6p44gxxdz4omavc","unit":{"id":"rifles","name":"rifles","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}}]', '', 17, NULL, false, '2030-01-07 12:00:00+00');
INSERT INTO public.army_locks VALUES ('4opbsu4mdvswichi', 1, 'x32mke6jrzcjlojb', true, false);
INSERT INTO public.attempts VALUES ('3tmjrvmn42enw3k3', 'jetkyjssbb7fazkt', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (1, 'fskkafasv6jt3tzv', NULL, 'uwux6hpkkaikfdnw', NULL, 'store.created', 'fskkafasv6jt3tzv', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (2, 'fskkafasv6jt3tzv', 'x32mke6jrzcjlojb', 'uwux6hpkkaikfdnw', NULL, 'league.created', 'x32mke6jrzcjlojb', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (3, 'fskkafasv6jt3tzv', 'x32mke6jrzcjlojb', 'uwux6hpkkaikfdnw', NULL, 'player.added', '73y2qeuxmpc6f6ez', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (4, 'fskkafasv6jt3tzv', 'x32mke6jrzcjlojb', 'uwux6hpkkaikfdnw', NULL, 'player.added', 'xtlbilz6e6n6ezim', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (5, 'fskkafasv6jt3tzv', 'x32mke6jrzcjlojb', 'uwux6hpkkaikfdnw', NULL, 'player.added', '4opbsu4mdvswichi', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (6, 'fskkafasv6jt3tzv', 'x32mke6jrzcjlojb', 'uwux6hpkkaikfdnw', NULL, 'player.added', 's2dsgydympt4wzcg', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (7, 'fskkafasv6jt3tzv', 'x32mke6jrzcjlojb', 'uwux6hpkkaikfdnw', NULL, 'player.checked_in', '73y2qeuxmpc6f6ez', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (8, 'fskkafasv6jt3tzv', 'x32mke6jrzcjlojb', 'uwux6hpkkaikfdnw', NULL, 'player.checked_in', 'xtlbilz6e6n6ezim', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (9, 'fskkafasv6jt3tzv', 'x32mke6jrzcjlojb', 'uwux6hpkkaikfdnw', NULL, 'player.checked_in', '4opbsu4mdvswichi', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (10, 'fskkafasv6jt3tzv', 'x32mke6jrzcjlojb', 'uwux6hpkkaikfdnw', NULL, 'player.checked_in', 's2dsgydympt4wzcg', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (11, 'fskkafasv6jt3tzv', 'x32mke6jrzcjlojb', 'uwux6hpkkaikfdnw', NULL, 'league.round_paired', 'x32mke6jrzcjlojb', 'Round 1', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (12, 'fskkafasv6jt3tzv', 'x32mke6jrzcjlojb', 'uwux6hpkkaikfdnw', NULL, 'league.closed', 'x32mke6jrzcjlojb', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (13, 'fskkafasv6jt3tzv', 'x32mke6jrzcjlojb', 'uwux6hpkkaikfdnw', NULL, 'clock.started', 'x32mke6jrzcjlojb', 'Round 1: 90 min', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (14, 'fskkafasv6jt3tzv', 'x32mke6jrzcjlojb', 'uwux6hpkkaikfdnw', NULL, 'player.updated', '73y2qeuxmpc6f6ez', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (15, 'fskkafasv6jt3tzv', 'x32mke6jrzcjlojb', NULL, 'eacjjrdmpcij6ev6', 'match.reported', '3kuijpwkkahdmujx', 'Round 1, table 1: now reported', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (16, 'fskkafasv6jt3tzv', 'x32mke6jrzcjlojb', NULL, 'ljqwusjppudegrkv', 'match.confirmed', '3kuijpwkkahdmujx', 'Round 1, table 1: now final', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (17, 'fskkafasv6jt3tzv', 'x32mke6jrzcjlojb', NULL, 'eacjjrdmpcij6ev6', 'story.written', '3kuijpwkkahdmujx', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (18, 'fskkafasv6jt3tzv', 'x32mke6jrzcjlojb', NULL, 'eacjjrdmpcij6ev6', 'photo.added', '3kuijpwkkahdmujx', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (19, 'fskkafasv6jt3tzv', 'x32mke6jrzcjlojb', 'uwux6hpkkaikfdnw', NULL, 'decision.made', 'xtlbilz6e6n6ezim', 'wins a tie in the game table', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (20, 'fskkafasv6jt3tzv', NULL, 'uwux6hpkkaikfdnw', NULL, 'card.created', 'u6p44gxxdz4omavc', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (21, 'fskkafasv6jt3tzv', NULL, 'uwux6hpkkaikfdnw', NULL, 'card.created', 'qgt5agng7y7ykso3', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (22, 'fskkafasv6jt3tzv', 'x32mke6jrzcjlojb', 'uwux6hpkkaikfdnw', NULL, 'list.saved', '4opbsu4mdvswichi', 'for round 1', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (23, 'fskkafasv6jt3tzv', 'x32mke6jrzcjlojb', NULL, '4j2n3kwwkeafehk7', 'list.locked', '4opbsu4mdvswichi', 'for round 1', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (24, 'fskkafasv6jt3tzv', NULL, 'uwux6hpkkaikfdnw', NULL, 'account.invited', 'f2afb7ebu4m6awfo', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (25, 'fskkafasv6jt3tzv', NULL, 'f2afb7ebu4m6awfo', NULL, 'account.volunteered', 'f2afb7ebu4m6awfo', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (26, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'league.created', 'rmcdy4hcvxn4w7y5', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (27, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'player.added', '4czdyubsvzlk76re', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (28, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'player.added', 'clc6yddrviunpul2', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (29, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'player.added', '54ezrsprphxemcio', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (30, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'player.added', 'haf73ucx2xrb5bmz', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (31, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'player.added', 'yvbsvhtokjax63wy', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (32, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'player.added', 'jetkyjssbb7fazkt', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (33, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'player.added', 'xewrsnlvibheweih', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (34, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'player.added', 'xbzp2hjdwxk6e66z', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (35, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'player.added', 'o3sphah7fcwe5udq', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (36, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'player.avoid_list_changed', '4czdyubsvzlk76re', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (37, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'player.awarded_bye', 'o3sphah7fcwe5udq', 'Round 1', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (38, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', NULL, 'gir6ixgvnuddnn5k', 'player.changed_contact', '4czdyubsvzlk76re', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (39, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'league.calendar_token_replaced', 'rmcdy4hcvxn4w7y5', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (40, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'league.sign_up_set', 'rmcdy4hcvxn4w7y5', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (41, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', NULL, 'axxabr5y5duivasb', 'person.signed_up', 'axxabr5y5duivasb', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (42, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', NULL, NULL, 'league.round_paired', 'rmcdy4hcvxn4w7y5', 'Round 1', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (43, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', NULL, 'wsidtodsebg5km2a', 'match.reported', 'ithwyuqfu4qinny4', 'Round 1, table 1: now reported', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (44, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', NULL, 'gir6ixgvnuddnn5k', 'match.confirmed', 'ithwyuqfu4qinny4', 'Round 1, table 1: now final', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (45, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', NULL, 'cusiofttshmqx6xz', 'match.reported', 'ysgjlpahsul5mmcd', 'Round 1, table 2: now reported', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (46, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', NULL, 'agsxtnaet5lynnsb', 'match.confirmed', 'ysgjlpahsul5mmcd', 'Round 1, table 2: now final', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (47, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', NULL, 'o2drqwpjxpiq76q6', 'match.tried_to_arrange', '3tmjrvmn42enw3k3', 'Round 1, table 3: now open', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (48, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'match.ruled', '3tmjrvmn42enw3k3', 'Round 1, table 3: was open, now final (win 0, loss 0). Not played: one player tried to arrange it.', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (49, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'player.sat_out', 'clc6yddrviunpul2', 'Round 2', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (50, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'player.sat_out', 'clc6yddrviunpul2', 'Round 3', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (51, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'player.sat_out', 'clc6yddrviunpul2', 'Round 4', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (52, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'player.sat_out', 'clc6yddrviunpul2', 'Round 5', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (53, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'player.sat_out', 'clc6yddrviunpul2', 'Round 6', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (54, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'league.missed_games', 'rmcdy4hcvxn4w7y5', 'clc6yddrviunpul2 has missed too many games running, the last in round 1, and sits out from round 2 until you put them back in.', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (55, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'match.extended', 'o7rfwidf7gkwwqcc', 'Round 1, table 4: now open', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (56, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', NULL, NULL, 'league.round_paired', 'rmcdy4hcvxn4w7y5', 'Round 2', '2030-01-14 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (57, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'friendly.recorded', '54ezrsprphxemcio', '(a win, round 2)', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (58, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'adjustment.given', '54ezrsprphxemcio', '(game points: -0.25, round 2)', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (59, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'fee.paid', '54ezrsprphxemcio', '', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (60, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'award.given', 'haf73ucx2xrb5bmz', '', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (61, 'fskkafasv6jt3tzv', NULL, 'uwux6hpkkaikfdnw', NULL, 'account.invited', 'l3bpol4k256yaa64', '', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (62, 'fskkafasv6jt3tzv', NULL, 'uwux6hpkkaikfdnw', NULL, 'webhook.added', 'khyj4ihkut7osp3b', '', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (63, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', NULL, 'o2drqwpjxpiq76q6', 'match.reported', 'rnozorif3f5dfr3k', 'Round 2, table 1: now reported', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (64, 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'uwux6hpkkaikfdnw', NULL, 'match.ruled', 'rnozorif3f5dfr3k', 'Round 2, table 1: was reported, now final (win 100, loss 40). Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-20 13:00:00+00');
INSERT INTO public.avoidances VALUES ('rmcdy4hcvxn4w7y5', '4czdyubsvzlk76re', 'clc6yddrviunpul2');
INSERT INTO public.avoidances VALUES ('rmcdy4hcvxn4w7y5', 'clc6yddrviunpul2', '4czdyubsvzlk76re');
INSERT INTO public.awards OVERRIDING SYSTEM VALUE VALUES (1, 'uvojummd7orf2fss', 'rmcdy4hcvxn4w7y5', 'haf73ucx2xrb5bmz', 'Best painted', '2030-01-20 13:00:00+00');
INSERT INTO public.benchings VALUES ('clc6yddrviunpul2', 2, 'rmcdy4hcvxn4w7y5');
INSERT INTO public.benchings VALUES ('clc6yddrviunpul2', 3, 'rmcdy4hcvxn4w7y5');
INSERT INTO public.benchings VALUES ('clc6yddrviunpul2', 4, 'rmcdy4hcvxn4w7y5');
INSERT INTO public.benchings VALUES ('clc6yddrviunpul2', 5, 'rmcdy4hcvxn4w7y5');
INSERT INTO public.benchings VALUES ('clc6yddrviunpul2', 6, 'rmcdy4hcvxn4w7y5');
INSERT INTO public.byes VALUES ('rmcdy4hcvxn4w7y5', 1, 'o3sphah7fcwe5udq', 'Awarded by the organiser.', true);
INSERT INTO public.calendar_keys VALUES ('rmcdy4hcvxn4w7y5', 'CJIIJT6HPBKPCN2EFCRRXHWRSN');
INSERT INTO public.cards OVERRIDING SYSTEM VALUE VALUES (1, 'u6p44gxxdz4omavc', 'fskkafasv6jt3tzv', 'dust-warfare', '', '{"id":"rifles","name":"rifles","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}', true, '[]', '', NULL, '2030-01-07 12:00:00+00');
INSERT INTO public.cards OVERRIDING SYSTEM VALUE VALUES (2, 'qgt5agng7y7ykso3', 'fskkafasv6jt3tzv', 'dust-warfare', '', '{"id":"guards","name":"guards","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}', true, '[]', '', NULL, '2030-01-07 12:00:00+00');
INSERT INTO public.contacts VALUES ('gir6ixgvnuddnn5k', 'Ask at the till');
INSERT INTO public.decisions OVERRIDING SYSTEM VALUE VALUES (1, '7il42ayxkjojhhqh', 'x32mke6jrzcjlojb', 'xtlbilz6e6n6ezim', 'game', '["4opbsu4mdvswichi","s2dsgydympt4wzcg"]', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-07 12:00:00+00');
INSERT INTO public.deliveries OVERRIDING SYSTEM VALUE VALUES (4, 'qhjsvincc2sgv3lp', 'fskkafasv6jt3tzv', NULL, 'staff.invitation', '{"link":{"kind":"invitation:75fzgy6pzdop5ebs","path":"/invitations/","lifetime":604800000000000}}', '', '', 'l3bpol4k256yaa64', 0, 0, '', '2030-01-20 13:00:00+00', '2030-01-27 13:00:00+00', NULL);
INSERT INTO public.deliveries OVERRIDING SYSTEM VALUE VALUES (5, '4765kxsgdodlk4ee', 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'report.awaiting', '{"match":"rnozorif3f5dfr3k"}', 'khyj4ihkut7osp3b', '', '', 0, 0, '', '2030-01-20 13:00:00+00', NULL, NULL);
INSERT INTO public.deliveries OVERRIDING SYSTEM VALUE VALUES (6, 'g2rjsnlruxjk3u3b', 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'match.ruled', '{"match":"rnozorif3f5dfr3k"}', 'khyj4ihkut7osp3b', '', '', 0, 0, '', '2030-01-20 13:00:00+00', NULL, NULL);
INSERT INTO public.excusals VALUES ('rmcdy4hcvxn4w7y5', 'o3sphah7fcwe5udq', 1, 'bye');
INSERT INTO public.excusals VALUES ('rmcdy4hcvxn4w7y5', 'clc6yddrviunpul2', 2, 'sit_out');
INSERT INTO public.excusals VALUES ('rmcdy4hcvxn4w7y5', 'clc6yddrviunpul2', 3, 'sit_out');
INSERT INTO public.excusals VALUES ('rmcdy4hcvxn4w7y5', 'clc6yddrviunpul2', 4, 'sit_out');
INSERT INTO public.excusals VALUES ('rmcdy4hcvxn4w7y5', 'clc6yddrviunpul2', 5, 'sit_out');
INSERT INTO public.excusals VALUES ('rmcdy4hcvxn4w7y5', 'clc6yddrviunpul2', 6, 'sit_out');
INSERT INTO public.friendlies OVERRIDING SYSTEM VALUE VALUES (1, 'ueyixkasbkxuqsc7', 'rmcdy4hcvxn4w7y5', '54ezrsprphxemcio', 'haf73ucx2xrb5bmz', 2, 'win', 9, 0, false, false, true, '2030-01-20 13:00:00+00');
INSERT INTO public.goose_db_version VALUES (1, 0, true, '2026-12-26 13:30:33.950541');
INSERT INTO public.goose_db_version VALUES (2, 1, true, '2026-12-26 13:30:33.958707');
INSERT INTO public.goose_db_version VALUES (3, 2, true, '2026-12-26 13:30:34.030897');
INSERT INTO public.goose_db_version VALUES (4, 3, true, '2026-12-26 13:30:34.03359');
INSERT INTO public.goose_db_version VALUES (5, 4, true, '2026-12-26 13:30:34.045097');
INSERT INTO public.goose_db_version VALUES (6, 5, true, '2026-12-26 13:30:34.048523');
INSERT INTO public.goose_db_version VALUES (7, 6, true, '2026-12-26 13:30:34.066247');
INSERT INTO public.goose_db_version VALUES (8, 7, true, '2026-12-26 13:30:34.070875');
INSERT INTO public.goose_db_version VALUES (9, 8, true, '2026-12-26 13:30:34.097093');
INSERT INTO public.goose_db_version VALUES (10, 9, true, '2026-12-26 13:30:34.11779');
INSERT INTO public.goose_db_version VALUES (11, 10, true, '2026-12-26 13:30:34.133993');
INSERT INTO public.goose_db_version VALUES (12, 11, true, '2026-12-26 13:30:34.139469');
INSERT INTO public.goose_db_version VALUES (13, 12, true, '2026-12-26 13:30:34.149968');
INSERT INTO public.goose_db_version VALUES (14, 13, true, '2026-12-26 13:30:34.156916');
INSERT INTO public.goose_db_version VALUES (15, 14, true, '2026-12-26 13:30:34.169868');
INSERT INTO public.goose_db_version VALUES (16, 15, true, '2026-12-26 13:30:34.171283');
INSERT INTO public.invitations OVERRIDING SYSTEM VALUE VALUES (2, '75fzgy6pzdop5ebs', 'fskkafasv6jt3tzv', NULL, 'l3bpol4k256yaa64', 'uwux6hpkkaikfdnw', '2030-01-27 13:00:00+00');
INSERT INTO public.jobs VALUES ('advance_league:rmcdy4hcvxn4w7y5', 'advance_league', 'rmcdy4hcvxn4w7y5', '', '2030-01-21 13:00:00+00', '2030-01-21 13:00:00+00', '', 0, '', NULL);
INSERT INTO public.jobs VALUES ('housekeeping:', 'housekeeping', '', '', '2030-01-20 14:00:00+00', '2030-01-20 14:00:00+00', '', 0, '', NULL);
INSERT INTO public.jobs VALUES ('watch_deadlines:rmcdy4hcvxn4w7y5', 'watch_deadlines', 'rmcdy4hcvxn4w7y5', '', '2030-01-21 14:00:00+00', '2030-01-21 14:00:00+00', '', 0, '', NULL);
INSERT INTO public.jobs VALUES ('notice.deliver:qhjsvincc2sgv3lp', 'notice.deliver', 'qhjsvincc2sgv3lp', '', '2030-01-20 13:00:00+00', '2030-01-20 13:00:00+00', '', 0, '', NULL);
INSERT INTO public.jobs VALUES ('notice.digest:rmcdy4hcvxn4w7y5:2030-01-21', 'notice.digest', 'rmcdy4hcvxn4w7y5:2030-01-21', 'rmcdy4hcvxn4w7y5', '2030-01-21 09:00:00+00', '2030-01-21 09:00:00+00', '', 0, '', NULL);
INSERT INTO public.jobs VALUES ('notice.deliver:4765kxsgdodlk4ee', 'notice.deliver', '4765kxsgdodlk4ee', '', '2030-01-20 13:00:00+00', '2030-01-20 13:00:00+00', '', 0, '', NULL);
INSERT INTO public.jobs VALUES ('notice.deliver:g2rjsnlruxjk3u3b', 'notice.deliver', 'g2rjsnlruxjk3u3b', '', '2030-01-20 13:00:00+00', '2030-01-20 13:00:00+00', '', 0, '', NULL);
INSERT INTO public.leagues OVERRIDING SYSTEM VALUE VALUES (2, 'rmcdy4hcvxn4w7y5', 'fskkafasv6jt3tzv', 'Europe/London', '{"name":"Invented season","visibility":"public","format":"swiss","odd_field":"bye","cut":0,"weekly_cap":2,"one_day":false,"rounds":6,"round_length":"1w","starts_at":"2030-01-07T13:00:00Z","deadlines":{"remind_hours":48,"confirm_hours":48,"grace_days":3,"default_ruling":"as_noted","missed_limit":1,"points":{"did_not_try":0,"neither_tried":0}},"points":{"win":3,"draw":1,"loss":0,"bye":3},"tiebreaks":["sos","esos"],"late_credit":0,"mov_base":100,"extras":{},"prizes":{},"ruleset":"dust-warfare","options":{},"staff_settle_held":false}', 8828013097179851, 'public', 'running', 2, NULL, 'mevvkbqsqvq6kjq7', '2030-01-07 12:00:00+00', 0, true);
INSERT INTO public.leagues OVERRIDING SYSTEM VALUE VALUES (1, 'x32mke6jrzcjlojb', 'fskkafasv6jt3tzv', 'Europe/London', '{"name":"Invented event","visibility":"public","format":"swiss","odd_field":"bye","cut":0,"weekly_cap":2,"one_day":true,"rounds":1,"round_length":"1w","deadlines":{"remind_hours":48,"confirm_hours":48,"grace_days":3,"default_ruling":"as_noted","missed_limit":2,"points":{"did_not_try":0,"neither_tried":0}},"points":{"win":3,"draw":1,"loss":0,"bye":3},"tiebreaks":[],"late_credit":0,"mov_base":100,"extras":{},"prizes":{},"ruleset":"dust-warfare","options":{},"staff_settle_held":false}', 1100818118595343, 'public', 'running', 1, '2030-01-07 12:00:00+00', 'sqtnw5ersvyj5rne', '2030-01-07 12:00:00+00', 0, true);
INSERT INTO public.mail_choices VALUES ('gir6ixgvnuddnn5k', '["round.paired","report.awaiting","deadline.moved","match.ruled","league.digest"]', 'B56OHXIESYCUWKA7QHM2W3JB23');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (2, 'qhasqplqxylxlx65', 'x32mke6jrzcjlojb', 1, 2, 'Drawn by lot for the first round.', 'open', false, '', '', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (1, '3kuijpwkkahdmujx', 'x32mke6jrzcjlojb', 1, 1, 'Drawn by lot for the first round.', 'final', false, 'qlrvijm5rmkqgh2r', 'verified', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (3, 'ithwyuqfu4qinny4', 'rmcdy4hcvxn4w7y5', 1, 1, 'Drawn by lot for the first round.', 'final', false, 'k67d52husbooaxtk', '', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (4, 'ysgjlpahsul5mmcd', 'rmcdy4hcvxn4w7y5', 1, 2, 'Drawn by lot for the first round.', 'final', false, 'zcihj2yy3ghthqru', '', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (5, '3tmjrvmn42enw3k3', 'rmcdy4hcvxn4w7y5', 1, 3, 'Drawn by lot for the first round.', 'final', false, 'kse2ft3qoaypezmp', '', false, 0, NULL, 'one_tried');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (6, 'o7rfwidf7gkwwqcc', 'rmcdy4hcvxn4w7y5', 1, 4, 'Drawn by lot for the first round.', 'open', false, '', '', false, 0, '2030-01-27 13:00:00+00', '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (8, 'n76ocq7ucyufg52s', 'rmcdy4hcvxn4w7y5', 2, 4, 'Both have 3 points. They have not met before.', 'open', false, '', '', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (9, 'ofxyd76j7w5xsyq3', 'rmcdy4hcvxn4w7y5', 2, 3, 'Both have 0 points. They have not met before.', 'open', false, '', '', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (10, 'jywjbnar6gmetq7c', 'rmcdy4hcvxn4w7y5', 2, 2, 'Both have 0 points. They have not met before.', 'open', false, '', '', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (7, 'rnozorif3f5dfr3k', 'rmcdy4hcvxn4w7y5', 2, 1, 'Both have 3 points. They have not met before.', 'final', false, 'ee7fjgezacab3g5m', '', false, 0, NULL, '');
INSERT INTO public.paid_fees VALUES ('54ezrsprphxemcio', 'rmcdy4hcvxn4w7y5', '2030-01-20 13:00:00+00');
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (2, '2blctfjze522qfpe', 'fskkafasv6jt3tzv', NULL, 'Player 2', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (3, '4j2n3kwwkeafehk7', 'fskkafasv6jt3tzv', NULL, 'Player 3', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (4, 'ljqwusjppudegrkv', 'fskkafasv6jt3tzv', NULL, 'Player 4', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (1, 'eacjjrdmpcij6ev6', 'fskkafasv6jt3tzv', NULL, 'Zoë O''Example', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (6, '5pjqyyk5v775to3e', 'fskkafasv6jt3tzv', NULL, 'Player 2', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (7, '5lcohcwxq3dqfhu5', 'fskkafasv6jt3tzv', NULL, 'Player 3', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (8, 'wsidtodsebg5km2a', 'fskkafasv6jt3tzv', NULL, 'Player 4', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (9, 'cusiofttshmqx6xz', 'fskkafasv6jt3tzv', NULL, 'Player 5', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (10, 'o2drqwpjxpiq76q6', 'fskkafasv6jt3tzv', NULL, 'Player 6', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (11, 'agsxtnaet5lynnsb', 'fskkafasv6jt3tzv', NULL, 'Player 7', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (12, 'uenhwu27yyi6vqxx', 'fskkafasv6jt3tzv', NULL, 'Player 8', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (13, '3z4q6fir4wcm7m6h', 'fskkafasv6jt3tzv', NULL, 'Player 9', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (5, 'gir6ixgvnuddnn5k', 'fskkafasv6jt3tzv', NULL, 'Player 1', '2030-01-07 12:00:00+00', 'player@example.com', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (14, 'axxabr5y5duivasb', 'fskkafasv6jt3tzv', NULL, 'Hopeful Hélène', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.photos OVERRIDING SYSTEM VALUE VALUES (1, 'wr6tak6lkcfvpch4', 'x32mke6jrzcjlojb', '3kuijpwkkahdmujx', '73y2qeuxmpc6f6ez', 'L''assaut', 24, 16, '2030-01-07 12:00:00+00', '\xffd8ffdb0084000604040504040605050506060607090e0909080809120d0d0a0e1512161615121414171a211c17181f1914141d271d1f2223252525161c292c28242b212425240106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424ffc00011080010001803012200021101031101ffc401a20000010501010101010100000000000000000102030405060708090a0b100002010303020403050504040000017d01020300041105122131410613516107227114328191a1082342b1c11552d1f02433627282090a161718191a25262728292a3435363738393a434445464748494a535455565758595a636465666768696a737475767778797a838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae1e2e3e4e5e6e7e8e9eaf1f2f3f4f5f6f7f8f9fa0100030101010101010101010000000000000102030405060708090a0b1100020102040403040705040400010277000102031104052131061241510761711322328108144291a1b1c109233352f0156272d10a162434e125f11718191a262728292a35363738393a434445464748494a535455565758595a636465666768696a737475767778797a82838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae2e3e4e5e6e7e8e9eaf2f3f4f5f6f7f8f9faffda000c03010002110311003f00f3bc1ae7fc55ff002ec3fdff00fd96bcf11864e7bd2b13b7d874a7c396c9f31a78ff008f92fa6dba6b7d7bf63eef3ee34fed5c0d4c17b0e5e7b6bcd7d9a7b59763a3c7b518f6ae63268c9afd4ffe225ffd42ff00e4ff00fda1f9bfd4fccfffd9', '\xffd8ffdb0084000604040504040605050506060607090e0909080809120d0d0a0e1512161615121414171a211c17181f1914141d271d1f2223252525161c292c28242b212425240106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424ffc00011080010001803012200021101031101ffc401a20000010501010101010100000000000000000102030405060708090a0b100002010303020403050504040000017d01020300041105122131410613516107227114328191a1082342b1c11552d1f02433627282090a161718191a25262728292a3435363738393a434445464748494a535455565758595a636465666768696a737475767778797a838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae1e2e3e4e5e6e7e8e9eaf1f2f3f4f5f6f7f8f9fa0100030101010101010101010000000000000102030405060708090a0b1100020102040403040705040400010277000102031104052131061241510761711322328108144291a1b1c109233352f0156272d10a162434e125f11718191a262728292a35363738393a434445464748494a535455565758595a636465666768696a737475767778797a82838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae2e3e4e5e6e7e8e9eaf2f3f4f5f6f7f8f9faffda000c03010002110311003f00f3bc1ae7fc55ff002ec3fdff00fd96bcf11864e7bd2b13b7d874a7c396c9f31a78ff008f92fa6dba6b7d7bf63eef3ee34fed5c0d4c17b0e5e7b6bcd7d9a7b59763a3c7b518f6ae63268c9afd4ffe225ffd42ff00e4ff00fda1f9bfd4fccfffd9');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (2, 'xtlbilz6e6n6ezim', 'x32mke6jrzcjlojb', '2blctfjze522qfpe', '', '2030-01-07 12:00:00+00', 1, false, false, true, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (3, '4opbsu4mdvswichi', 'x32mke6jrzcjlojb', '4j2n3kwwkeafehk7', '', '2030-01-07 12:00:00+00', 1, false, false, true, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (4, 's2dsgydympt4wzcg', 'x32mke6jrzcjlojb', 'ljqwusjppudegrkv', '', '2030-01-07 12:00:00+00', 1, false, false, true, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (1, '73y2qeuxmpc6f6ez', 'x32mke6jrzcjlojb', 'eacjjrdmpcij6ev6', '', '2030-01-07 12:00:00+00', 1, false, false, true, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (5, '4czdyubsvzlk76re', 'rmcdy4hcvxn4w7y5', 'gir6ixgvnuddnn5k', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (6, 'clc6yddrviunpul2', 'rmcdy4hcvxn4w7y5', '5pjqyyk5v775to3e', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (7, '54ezrsprphxemcio', 'rmcdy4hcvxn4w7y5', '5lcohcwxq3dqfhu5', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (8, 'haf73ucx2xrb5bmz', 'rmcdy4hcvxn4w7y5', 'wsidtodsebg5km2a', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (9, 'yvbsvhtokjax63wy', 'rmcdy4hcvxn4w7y5', 'cusiofttshmqx6xz', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (10, 'jetkyjssbb7fazkt', 'rmcdy4hcvxn4w7y5', 'o2drqwpjxpiq76q6', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (11, 'xewrsnlvibheweih', 'rmcdy4hcvxn4w7y5', 'agsxtnaet5lynnsb', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (12, 'xbzp2hjdwxk6e66z', 'rmcdy4hcvxn4w7y5', 'uenhwu27yyi6vqxx', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (13, 'o3sphah7fcwe5udq', 'rmcdy4hcvxn4w7y5', '3z4q6fir4wcm7m6h', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.receipts VALUES ('c7d820e03c3ff0368c131952b08b0f6813472c45a011b8474e67d86f4ae104dc', 'f62ecc128b13b804486bd5ec53cfaa151c13d72c771fa840913510ad4b3e870a', '{"id":"uvojummd7orf2fss","title":"Best painted","player":"haf73ucx2xrb5bmz","name":"Player 4"}', '2030-01-20 13:00:00+00');
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES (1, 'qlrvijm5rmkqgh2r', '3kuijpwkkahdmujx', 'player', '73y2qeuxmpc6f6ez', NULL, '[{"player":"73y2qeuxmpc6f6ez","outcome":"win","score":100},{"player":"s2dsgydympt4wzcg","outcome":"loss","score":40}]', '', '', '{"ruleset":"dust-warfare","sides":[{"id":"73y2qeuxmpc6f6ez","units":[{"id":"scouts","class":"I2","models":5,"weapons":[{"id":"carbine","count":5,"range":"16","vs":{"I2":"1/1"}}]}]},{"id":"s2dsgydympt4wzcg","units":[{"id":"sentries","class":"I2","models":5}]}],"events":[{"type":"attack","unit":"scouts","target":"sentries","distance":9,"shots":[{"weapon":"carbine","roll":{"dice":5,"successes":3}}],"armor_roll":{"dice":2,"successes":1},"damage":2}]}', 'verified', '{"verdict":"verified","findings":[],"unchecked":[]}', 'a8bb9c265e8351fc6306f95fed9bcc77519e67c8c4927ce3347e5a9998736d1a', '2030-01-07 12:00:00+00', '', NULL, NULL, NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES (2, 'k67d52husbooaxtk', 'ithwyuqfu4qinny4', 'player', 'haf73ucx2xrb5bmz', NULL, '[{"player":"haf73ucx2xrb5bmz","outcome":"win","score":100},{"player":"4czdyubsvzlk76re","outcome":"loss","score":40}]', '', '', '', '', NULL, '3d7ba86bfbcd3a999bf93fc82491726f54ca90660237cc6f3dff10951af0b6b9', '2030-01-07 13:00:00+00', '', NULL, NULL, NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES (3, 'zcihj2yy3ghthqru', 'ysgjlpahsul5mmcd', 'player', 'yvbsvhtokjax63wy', NULL, '[{"player":"yvbsvhtokjax63wy","outcome":"win","score":100},{"player":"xewrsnlvibheweih","outcome":"loss","score":40}]', '', '', '', '', NULL, 'd1f7b54b6bea3fc7d1aad66de7a19a46caad720bd8ecc09949a90315a1a7c76b', '2030-01-07 13:00:00+00', '', NULL, NULL, NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES (4, 'kse2ft3qoaypezmp', '3tmjrvmn42enw3k3', 'ruling', NULL, 'uwux6hpkkaikfdnw', '[{"player":"jetkyjssbb7fazkt","outcome":"win","score":0},{"player":"clc6yddrviunpul2","outcome":"loss","score":0}]', '', 'Not played: one player tried to arrange it.', '', '', NULL, '49e260a09de5e59044875932395e1314a8a8d81a4eed501b69ea428aa392c120', '2030-01-07 13:00:00+00', 'one_tried', '{"clc6yddrviunpul2":0,"jetkyjssbb7fazkt":3}', NULL, NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES (5, 'vkuth22zqdtrgstx', 'rnozorif3f5dfr3k', 'player', 'jetkyjssbb7fazkt', NULL, '[{"player":"jetkyjssbb7fazkt","outcome":"win","score":100},{"player":"o3sphah7fcwe5udq","outcome":"loss","score":40}]', '', '', '', '', NULL, '354c0d53d2dfe118b63bce5671bb43d6ab601c0c1b028d083e89a109a154de3d', '2030-01-20 13:00:00+00', '', NULL, NULL, NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES (6, 'ee7fjgezacab3g5m', 'rnozorif3f5dfr3k', 'ruling', NULL, 'uwux6hpkkaikfdnw', '[{"player":"jetkyjssbb7fazkt","outcome":"win","score":100},{"player":"o3sphah7fcwe5udq","outcome":"loss","score":40}]', '', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '', '', NULL, 'a07637133b0293bd5b0007c05df9ffafbaacbb5e1d6c310d2d4e4f8747835775', '2030-01-20 13:00:00+00', '', NULL, NULL, NULL);
INSERT INTO public.round_clocks VALUES ('x32mke6jrzcjlojb', 1, 90, '2030-01-07 13:30:00+00', NULL);
INSERT INTO public.rounds VALUES ('x32mke6jrzcjlojb', 1, 0, NULL, NULL, '2030-01-07 12:00:00+00', '[]', NULL, NULL);
INSERT INTO public.rounds VALUES ('rmcdy4hcvxn4w7y5', 3, 2, '2030-01-21 13:00:00+00', '2030-01-28 13:00:00+00', NULL, '[]', NULL, NULL);
INSERT INTO public.rounds VALUES ('rmcdy4hcvxn4w7y5', 4, 3, '2030-01-28 13:00:00+00', '2030-02-04 13:00:00+00', NULL, '[]', NULL, NULL);
INSERT INTO public.rounds VALUES ('rmcdy4hcvxn4w7y5', 5, 4, '2030-02-04 13:00:00+00', '2030-02-11 13:00:00+00', NULL, '[]', NULL, NULL);
INSERT INTO public.rounds VALUES ('rmcdy4hcvxn4w7y5', 6, 5, '2030-02-11 13:00:00+00', '2030-02-18 13:00:00+00', NULL, '[]', NULL, NULL);
INSERT INTO public.rounds VALUES ('rmcdy4hcvxn4w7y5', 1, 0, '2030-01-07 13:00:00+00', '2030-01-14 13:00:00+00', '2030-01-07 13:00:00+00', '["o3sphah7fcwe5udq already has a bye in this round."]', NULL, NULL);
INSERT INTO public.rounds VALUES ('rmcdy4hcvxn4w7y5', 2, 1, '2030-01-14 13:00:00+00', '2030-01-21 13:00:00+00', '2030-01-14 13:00:00+00', '[]', NULL, NULL);
INSERT INTO public.seats VALUES ('qhasqplqxylxlx65', 1, 'x32mke6jrzcjlojb', '4opbsu4mdvswichi', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('qhasqplqxylxlx65', 2, 'x32mke6jrzcjlojb', 'xtlbilz6e6n6ezim', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('3kuijpwkkahdmujx', 1, 'x32mke6jrzcjlojb', '73y2qeuxmpc6f6ez', 'qlrvijm5rmkqgh2r', false, 'win', 100, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('3kuijpwkkahdmujx', 2, 'x32mke6jrzcjlojb', 's2dsgydympt4wzcg', 'qlrvijm5rmkqgh2r', false, 'loss', 40, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('o7rfwidf7gkwwqcc', 1, 'rmcdy4hcvxn4w7y5', '54ezrsprphxemcio', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('o7rfwidf7gkwwqcc', 2, 'rmcdy4hcvxn4w7y5', 'xbzp2hjdwxk6e66z', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('ithwyuqfu4qinny4', 1, 'rmcdy4hcvxn4w7y5', 'haf73ucx2xrb5bmz', 'k67d52husbooaxtk', false, 'win', 100, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('ithwyuqfu4qinny4', 2, 'rmcdy4hcvxn4w7y5', '4czdyubsvzlk76re', 'k67d52husbooaxtk', false, 'loss', 40, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('ysgjlpahsul5mmcd', 1, 'rmcdy4hcvxn4w7y5', 'yvbsvhtokjax63wy', 'zcihj2yy3ghthqru', false, 'win', 100, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('ysgjlpahsul5mmcd', 2, 'rmcdy4hcvxn4w7y5', 'xewrsnlvibheweih', 'zcihj2yy3ghthqru', false, 'loss', 40, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('3tmjrvmn42enw3k3', 1, 'rmcdy4hcvxn4w7y5', 'jetkyjssbb7fazkt', '', false, 'win', 0, NULL, 300, false, false);
INSERT INTO public.seats VALUES ('3tmjrvmn42enw3k3', 2, 'rmcdy4hcvxn4w7y5', 'clc6yddrviunpul2', '', false, 'loss', 0, NULL, 0, false, false);
INSERT INTO public.seats VALUES ('n76ocq7ucyufg52s', 1, 'rmcdy4hcvxn4w7y5', 'yvbsvhtokjax63wy', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('n76ocq7ucyufg52s', 2, 'rmcdy4hcvxn4w7y5', 'haf73ucx2xrb5bmz', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('ofxyd76j7w5xsyq3', 1, 'rmcdy4hcvxn4w7y5', 'xbzp2hjdwxk6e66z', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('ofxyd76j7w5xsyq3', 2, 'rmcdy4hcvxn4w7y5', 'xewrsnlvibheweih', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('jywjbnar6gmetq7c', 1, 'rmcdy4hcvxn4w7y5', '54ezrsprphxemcio', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('jywjbnar6gmetq7c', 2, 'rmcdy4hcvxn4w7y5', '4czdyubsvzlk76re', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('rnozorif3f5dfr3k', 1, 'rmcdy4hcvxn4w7y5', 'jetkyjssbb7fazkt', '', false, 'win', 100, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('rnozorif3f5dfr3k', 2, 'rmcdy4hcvxn4w7y5', 'o3sphah7fcwe5udq', '', false, 'loss', 40, NULL, NULL, false, false);
INSERT INTO public.settlements OVERRIDING SYSTEM VALUE VALUES (1, 'f4wz2o7mz2ppzvjd', '3tmjrvmn42enw3k3', 'kse2ft3qoaypezmp', '{"status":"open","seats":[{},{}]}', NULL, '');
INSERT INTO public.settlements OVERRIDING SYSTEM VALUE VALUES (2, 'ntcunksiu6smxkqn', 'rnozorif3f5dfr3k', 'ee7fjgezacab3g5m', '{"status":"reported","seats":[{"backs":"vkuth22zqdtrgstx"},{}]}', NULL, '');
INSERT INTO public.sign_up_links VALUES ('rmcdy4hcvxn4w7y5', 'mikhuhgcunruh3ix', true, 0, true);
INSERT INTO public.sign_ups OVERRIDING SYSTEM VALUE VALUES (1, 'mpn7qb4pv37vnaof', 'rmcdy4hcvxn4w7y5', 'axxabr5y5duivasb', '', 'waiting', '2030-01-07 12:00:00+00');
INSERT INTO public.staff VALUES ('fskkafasv6jt3tzv', 'uwux6hpkkaikfdnw', '2030-01-07 12:00:00+00');
INSERT INTO public.stores OVERRIDING SYSTEM VALUE VALUES (1, 'fskkafasv6jt3tzv', 'Dice Tower', 'Europe/London', '2030-01-07 12:00:00+00');
INSERT INTO public.stories OVERRIDING SYSTEM VALUE VALUES (1, 'i6bxyxx5g4tltuke', 'x32mke6jrzcjlojb', '3kuijpwkkahdmujx', '73y2qeuxmpc6f6ez', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-07 12:00:00+00');
INSERT INTO public.taps VALUES ('qhasqplqxylxlx65', 'zbpudyluidedynd6', 'bedc488143032a3fe4010f2f5180ec56bd6b7d11d24b70378e7975fe1b402a4c');
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (1, 'ytzldaj3tysq3whj', '7a377513167719b50fa48456778fce2dc17dca558b54db67c3d74000ea6f73c9', 'api', 'Made on the command line', 'uwux6hpkkaikfdnw', NULL, '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (3, '4zplhdvldel3hlzd', '8d204103dd0364384f962ec86e927c26c9a76d99f76ac01aa384429a8b506bbe', 'session', '', 'uwux6hpkkaikfdnw', NULL, '2030-01-07 12:00:00+00', '2030-04-07 12:00:00+00');
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (4, 'hhtstoqpxljzmbsf', '57ba7a71a31f567f3eddbb8a64def2044d72560a13f759bbb6652e2ae3c24dc2', 'link', '', NULL, 'eacjjrdmpcij6ev6', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (5, 's3bsahqati74uag6', 'e8724c6686180b86aabce79d68a5dd28eca9c94d8bed3732372816aea5e62d70', 'link', '', NULL, '2blctfjze522qfpe', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (6, 'yyif2ph42tre443w', 'f5e990680bf175b4e3f01652c060655a86209c692464d1886d541af082ffedd0', 'link', '', NULL, '4j2n3kwwkeafehk7', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (7, 'gm4xiycxrjy4gn6l', 'c22e796c537e26bbe9914e201575a888cd629c1478a83c22381dd16facc37d63', 'link', '', NULL, 'ljqwusjppudegrkv', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (9, '7xkgeumlqkyxphf5', '8ca09a398a825a5bad3a94f1eef5e6ed4472a6b6a368d8101d8dc040d997370f', 'session', '', 'f2afb7ebu4m6awfo', NULL, '2030-01-07 12:00:00+00', '2030-04-07 12:00:00+00');
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (10, 'h3vrzyqd6hdfgwa2', 'b5449129d3743b45b8504c0737393fe3ba409e05d9b6f020dcbfda0f78393562', 'link', '', NULL, 'gir6ixgvnuddnn5k', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (11, 'rfuu5w3v5d66m2fu', '5f965f71f4eeca6315b42672947cb4df0a8bcacbde5b82fef034e47e1e7d3e36', 'link', '', NULL, '5pjqyyk5v775to3e', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (12, 'o776igeppu7zkugn', 'dffe9f7a10c809870e85fc77bc7b5a681b78263e23092758d5e44419e096f51d', 'link', '', NULL, '5lcohcwxq3dqfhu5', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (13, 'yt3n3gfdwquklqto', 'e98e4389982dc8609c5baa0c1bf7c059fd5b2422f08aaddfd861659bf3408b1a', 'link', '', NULL, 'wsidtodsebg5km2a', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (14, 'yprjw24bxplbp33m', 'b90e5b2cb7b6da8ee665f65f85230ea4cffea1a0dfd592e962ec699037e27780', 'link', '', NULL, 'cusiofttshmqx6xz', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (15, 'kjn2oijlepmcmgnd', '69bfd2c2d6216e69190eb520e3a5ae467c83952e5b371369f77ce69fb1c60283', 'link', '', NULL, 'o2drqwpjxpiq76q6', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (16, 'gr6yyq3bdxylhp7b', '2ba7b964834f89c98d2a84ee4ed010b612f62a08d9f311360cd7831c025849bb', 'link', '', NULL, 'agsxtnaet5lynnsb', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (17, 'uejyfkb2lpbgpgut', 'e0fd86b7e4c06daec8788b1d6e8dda0c37af0333d58dfb3ba89bfcaa3e79a33c', 'link', '', NULL, 'uenhwu27yyi6vqxx', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (18, 'tiiou4orbodsqko3', 'e24b45759ea1bab1f1673f32638a3e3c17665d0b4832bd20e774908267f371f1', 'link', '', NULL, '3z4q6fir4wcm7m6h', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (19, '7buk7otfxlgj6qf2', 'fa1171ab802f06b8efc8153e1280dd0c19ba72416b497564ff361a2ce055a573', 'link', '', NULL, 'axxabr5y5duivasb', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (20, '3xnmcl747ibozi6a', 'e3b61f030a8970316bb091cce03fe4c1dfcc0247483e1d2ec8395992ca58999f', 'invitation:75fzgy6pzdop5ebs', '', 'l3bpol4k256yaa64', NULL, '2030-01-20 13:00:00+00', '2030-01-27 13:00:00+00');
INSERT INTO public.tracked_games VALUES ('qhasqplqxylxlx65', 'x32mke6jrzcjlojb', 1, '{"coverage":"highlights","distances":"limits","sides":[{"id":"4opbsu4mdvswichi","units":[{"id":"rifles","name":"rifles","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}]},{"id":"xtlbilz6e6n6ezim","units":[{"id":"guards","name":"guards","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}]}]}', '2030-01-07 12:00:00+00');
INSERT INTO public.volunteers VALUES ('x32mke6jrzcjlojb', 'f2afb7ebu4m6awfo', '2030-01-07 12:00:00+00');
INSERT INTO public.watches VALUES ('rnozorif3f5dfr3k', 'rmcdy4hcvxn4w7y5', '2030-01-21 13:00:00+00', '2030-01-24 13:00:00+00', '2030-01-24 05:00:00+00', 0);
INSERT INTO public.watches VALUES ('n76ocq7ucyufg52s', 'rmcdy4hcvxn4w7y5', '2030-01-21 13:00:00+00', '2030-01-24 13:00:00+00', '2030-01-24 05:00:00+00', 0);
INSERT INTO public.watches VALUES ('ofxyd76j7w5xsyq3', 'rmcdy4hcvxn4w7y5', '2030-01-21 13:00:00+00', '2030-01-24 13:00:00+00', '2030-01-24 05:00:00+00', 0);
INSERT INTO public.watches VALUES ('jywjbnar6gmetq7c', 'rmcdy4hcvxn4w7y5', '2030-01-21 13:00:00+00', '2030-01-24 13:00:00+00', '2030-01-24 05:00:00+00', 0);
INSERT INTO public.webhooks OVERRIDING SYSTEM VALUE VALUES (1, 'khyj4ihkut7osp3b', 'fskkafasv6jt3tzv', 'rmcdy4hcvxn4w7y5', 'signed', 'https://hooks.example.com/muster', 'whsec_QG4fnMQeiFd1HR5oitiCjZ8r9CYTOqaSYkmQ3v3Cryg=', '["round.paired","report.awaiting","game.reminder","deadline.moved","match.ruled","league.digest"]', NULL, NULL, '2030-01-20 13:00:00+00');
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
CREATE INDEX matches_by_round ON public.matches USING btree (league_id, round, seq, id, table_number, forfeit);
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
CREATE INDEX seats_by_league ON public.seats USING btree (league_id, match_id, "position", player_id, outcome, score, points, painted, conceded);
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
