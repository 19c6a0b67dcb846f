-- Invented data, written by: go test ./internal/e2e/upgrade -write
-- link: V75NXU3X2TDMCE2YDW36EWJ4SU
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
INSERT INTO public.accounts VALUES ('56koggnctnv2col7', 'staff@example.com', 'Olive Owner', '$argon2id$v=19$m=19456,t=2,p=1$zM2/iROp6MCx/wdhEyd6gg$oD4snvKgiiiGR6EM0Mhd/vU7Ywb1I8jnuKziaTufgTg', true, true, '2030-01-07 12:00:00+00');
INSERT INTO public.accounts VALUES ('4bwocppq3phqt37r', 'volunteer@example.com', 'Val Volunteer', '$argon2id$v=19$m=19456,t=2,p=1$PnTjQ+eciE46oDVTo4I1QA$XNOstwBJGua1F+DuDBeGyAJ3Pff4WIb7gYcKhYRxmxI', false, false, '2030-01-07 12:00:00+00');
INSERT INTO public.accounts VALUES ('jxekdvjzfap3mwjr', 'invited@example.com', '', '', false, false, '2030-01-20 13:00:00+00');
INSERT INTO public.adjustments OVERRIDING SYSTEM VALUE VALUES (1, 'f27dugvaoxvi7ptl', 'nyhof6fuomwtcgzl', 'c33lxc5o27na2ztv', 2, 'game', -25, 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-20 13:00:00+00');
INSERT INTO public.alerts OVERRIDING SYSTEM VALUE VALUES (1, 'npxz5get7xy6urix', 'nyhof6fuomwtcgzl', 'missed_games', 'ir66gbigzjgfb5af has missed too many games running, the last in round 1, and sits out from round 2 until you put them back in.', '2030-01-07 13:00:00+00', NULL);
INSERT INTO public.army_lists OVERRIDING SYSTEM VALUE VALUES (1, 'gtf4cxcmxwudlukk', 'ofkm6ec2soddyniz', 'elqcizdm7p5tjc5i', 1, '[{"card":"cbb4v7mrmauclr5h","unit":{"id":"rifles","name":"rifles","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}}]', '', 17, NULL, false, '2030-01-07 12:00:00+00');
INSERT INTO public.army_locks VALUES ('elqcizdm7p5tjc5i', 1, 'ofkm6ec2soddyniz', true, false);
INSERT INTO public.attempts VALUES ('s3wfsum3qi33ralm', 'maanlsnzz7wsync3', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (1, 'b2r4k6a5z6qworpr', NULL, '56koggnctnv2col7', NULL, 'store.created', 'b2r4k6a5z6qworpr', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (2, 'b2r4k6a5z6qworpr', 'ofkm6ec2soddyniz', '56koggnctnv2col7', NULL, 'league.created', 'ofkm6ec2soddyniz', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (3, 'b2r4k6a5z6qworpr', 'ofkm6ec2soddyniz', '56koggnctnv2col7', NULL, 'player.added', 'de3gbxkavjhx7xec', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (4, 'b2r4k6a5z6qworpr', 'ofkm6ec2soddyniz', '56koggnctnv2col7', NULL, 'player.added', 'lqrhf6m6ug52zoyy', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (5, 'b2r4k6a5z6qworpr', 'ofkm6ec2soddyniz', '56koggnctnv2col7', NULL, 'player.added', 'elqcizdm7p5tjc5i', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (6, 'b2r4k6a5z6qworpr', 'ofkm6ec2soddyniz', '56koggnctnv2col7', NULL, 'player.added', 'pufqzdqivessawpp', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (7, 'b2r4k6a5z6qworpr', 'ofkm6ec2soddyniz', '56koggnctnv2col7', NULL, 'player.checked_in', 'de3gbxkavjhx7xec', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (8, 'b2r4k6a5z6qworpr', 'ofkm6ec2soddyniz', '56koggnctnv2col7', NULL, 'player.checked_in', 'lqrhf6m6ug52zoyy', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (9, 'b2r4k6a5z6qworpr', 'ofkm6ec2soddyniz', '56koggnctnv2col7', NULL, 'player.checked_in', 'elqcizdm7p5tjc5i', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (10, 'b2r4k6a5z6qworpr', 'ofkm6ec2soddyniz', '56koggnctnv2col7', NULL, 'player.checked_in', 'pufqzdqivessawpp', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (11, 'b2r4k6a5z6qworpr', 'ofkm6ec2soddyniz', '56koggnctnv2col7', NULL, 'league.round_paired', 'ofkm6ec2soddyniz', 'Round 1', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (12, 'b2r4k6a5z6qworpr', 'ofkm6ec2soddyniz', '56koggnctnv2col7', NULL, 'league.closed', 'ofkm6ec2soddyniz', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (13, 'b2r4k6a5z6qworpr', 'ofkm6ec2soddyniz', '56koggnctnv2col7', NULL, 'clock.started', 'ofkm6ec2soddyniz', 'Round 1: 90 min', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (14, 'b2r4k6a5z6qworpr', 'ofkm6ec2soddyniz', '56koggnctnv2col7', NULL, 'player.updated', 'pufqzdqivessawpp', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (15, 'b2r4k6a5z6qworpr', 'ofkm6ec2soddyniz', NULL, 'pibhbd5ej4qslr7a', 'match.reported', 'yhieskvcxo6p5d4n', 'Round 1, table 1: now reported', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (16, 'b2r4k6a5z6qworpr', 'ofkm6ec2soddyniz', NULL, 'ribluwauedem2jfk', 'match.confirmed', 'yhieskvcxo6p5d4n', 'Round 1, table 1: now final', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (17, 'b2r4k6a5z6qworpr', 'ofkm6ec2soddyniz', NULL, 'pibhbd5ej4qslr7a', 'story.written', 'yhieskvcxo6p5d4n', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (18, 'b2r4k6a5z6qworpr', 'ofkm6ec2soddyniz', NULL, 'pibhbd5ej4qslr7a', 'photo.added', 'yhieskvcxo6p5d4n', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (19, 'b2r4k6a5z6qworpr', 'ofkm6ec2soddyniz', '56koggnctnv2col7', NULL, 'decision.made', 'lqrhf6m6ug52zoyy', 'wins a tie in the game table', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (20, 'b2r4k6a5z6qworpr', NULL, '56koggnctnv2col7', NULL, 'card.created', 'cbb4v7mrmauclr5h', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (21, 'b2r4k6a5z6qworpr', NULL, '56koggnctnv2col7', NULL, 'card.created', '5mh4qua26s7z5mmu', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (22, 'b2r4k6a5z6qworpr', 'ofkm6ec2soddyniz', '56koggnctnv2col7', NULL, 'list.saved', 'elqcizdm7p5tjc5i', 'for round 1', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (23, 'b2r4k6a5z6qworpr', 'ofkm6ec2soddyniz', NULL, 'tphmlp7pp6mfhzab', 'list.locked', 'elqcizdm7p5tjc5i', 'for round 1', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (24, 'b2r4k6a5z6qworpr', NULL, '56koggnctnv2col7', NULL, 'account.invited', '4bwocppq3phqt37r', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (25, 'b2r4k6a5z6qworpr', NULL, '4bwocppq3phqt37r', NULL, 'account.volunteered', '4bwocppq3phqt37r', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (26, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'league.created', 'nyhof6fuomwtcgzl', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (27, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'player.added', 'uuzcxzl536fvk6zm', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (28, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'player.added', 'ir66gbigzjgfb5af', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (29, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'player.added', 'c33lxc5o27na2ztv', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (30, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'player.added', 'vpl3ot7nkzdswbsk', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (31, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'player.added', 'maanlsnzz7wsync3', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (32, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'player.added', 'ga3gaale7rhbasyl', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (33, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'player.added', '7wf2kqu4bh7rf5r5', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (34, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'player.added', '2xzik32net2kiwun', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (35, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'player.added', 'z6ppcuctvvpyygfw', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (36, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'player.avoid_list_changed', 'uuzcxzl536fvk6zm', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (37, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'player.awarded_bye', 'z6ppcuctvvpyygfw', 'Round 1', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (38, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', NULL, 'waw4khvyxc7muucf', 'player.changed_contact', 'uuzcxzl536fvk6zm', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (39, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'league.calendar_token_replaced', 'nyhof6fuomwtcgzl', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (40, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'league.sign_up_set', 'nyhof6fuomwtcgzl', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (41, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', NULL, '4cxprtgz7ztoi4fe', 'person.signed_up', '4cxprtgz7ztoi4fe', '', '2030-01-07 12:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (42, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', NULL, NULL, 'league.round_paired', 'nyhof6fuomwtcgzl', 'Round 1', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (43, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', NULL, 'elu4tofmc3wptjjm', 'match.reported', 'zmpcqbstcokwaqgr', 'Round 1, table 1: now reported', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (44, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', NULL, 'waw4khvyxc7muucf', 'match.confirmed', 'zmpcqbstcokwaqgr', 'Round 1, table 1: now final', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (45, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', NULL, 'jsbmyyos7evkaztg', 'match.reported', 'vzzpg52ewxoosol6', 'Round 1, table 2: now reported', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (46, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', NULL, 'wkefyexxz4ku4j3a', 'match.confirmed', 'vzzpg52ewxoosol6', 'Round 1, table 2: now final', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (47, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', NULL, 'orkkpyjn32ymrzla', 'match.tried_to_arrange', 's3wfsum3qi33ralm', 'Round 1, table 3: now open', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (48, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'match.ruled', 's3wfsum3qi33ralm', 'Round 1, table 3: was open, now final (win 0, loss 0). Not played: one player tried to arrange it.', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (49, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'player.sat_out', 'ir66gbigzjgfb5af', 'Round 2', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (50, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'player.sat_out', 'ir66gbigzjgfb5af', 'Round 3', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (51, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'player.sat_out', 'ir66gbigzjgfb5af', 'Round 4', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (52, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'player.sat_out', 'ir66gbigzjgfb5af', 'Round 5', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (53, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'player.sat_out', 'ir66gbigzjgfb5af', 'Round 6', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (54, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'league.missed_games', 'nyhof6fuomwtcgzl', 'ir66gbigzjgfb5af has missed too many games running, the last in round 1, and sits out from round 2 until you put them back in.', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (55, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'match.extended', 'gbtg5puycu5opgay', 'Round 1, table 4: now open', '2030-01-07 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (56, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', NULL, NULL, 'league.round_paired', 'nyhof6fuomwtcgzl', 'Round 2', '2030-01-14 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (57, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'friendly.recorded', 'c33lxc5o27na2ztv', '(a win, round 2)', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (58, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'adjustment.given', 'c33lxc5o27na2ztv', '(game points: -0.25, round 2)', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (59, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'fee.paid', 'c33lxc5o27na2ztv', '', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (60, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'award.given', 'vpl3ot7nkzdswbsk', '', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (61, 'b2r4k6a5z6qworpr', NULL, '56koggnctnv2col7', NULL, 'account.invited', 'jxekdvjzfap3mwjr', '', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (62, 'b2r4k6a5z6qworpr', NULL, '56koggnctnv2col7', NULL, 'webhook.added', 'freyg4xqahav3w2c', '', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (63, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', NULL, 'eizclp7xc3hqfyci', 'match.reported', 'xggktkxn6nivljpo', 'Round 2, table 1: now reported', '2030-01-20 13:00:00+00');
INSERT INTO public.audit_entries OVERRIDING SYSTEM VALUE VALUES (64, 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', '56koggnctnv2col7', NULL, 'match.ruled', 'xggktkxn6nivljpo', 'Round 2, table 1: was reported, now final (win 100, loss 40). Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-20 13:00:00+00');
INSERT INTO public.avoidances VALUES ('nyhof6fuomwtcgzl', 'uuzcxzl536fvk6zm', 'ir66gbigzjgfb5af');
INSERT INTO public.avoidances VALUES ('nyhof6fuomwtcgzl', 'ir66gbigzjgfb5af', 'uuzcxzl536fvk6zm');
INSERT INTO public.awards OVERRIDING SYSTEM VALUE VALUES (1, 'qozfl74s7auosbhx', 'nyhof6fuomwtcgzl', 'vpl3ot7nkzdswbsk', 'Best painted', '2030-01-20 13:00:00+00');
INSERT INTO public.benchings VALUES ('ir66gbigzjgfb5af', 2, 'nyhof6fuomwtcgzl');
INSERT INTO public.benchings VALUES ('ir66gbigzjgfb5af', 3, 'nyhof6fuomwtcgzl');
INSERT INTO public.benchings VALUES ('ir66gbigzjgfb5af', 4, 'nyhof6fuomwtcgzl');
INSERT INTO public.benchings VALUES ('ir66gbigzjgfb5af', 5, 'nyhof6fuomwtcgzl');
INSERT INTO public.benchings VALUES ('ir66gbigzjgfb5af', 6, 'nyhof6fuomwtcgzl');
INSERT INTO public.byes VALUES ('nyhof6fuomwtcgzl', 1, 'z6ppcuctvvpyygfw', 'Awarded by the organiser.', true);
INSERT INTO public.calendar_keys VALUES ('nyhof6fuomwtcgzl', 'H36SSFN65NX3ZIWG5VTQOB2VRR');
INSERT INTO public.cards OVERRIDING SYSTEM VALUE VALUES (1, 'cbb4v7mrmauclr5h', 'b2r4k6a5z6qworpr', 'dust-warfare', '', '{"id":"rifles","name":"rifles","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}', true, '[]', '', NULL, '2030-01-07 12:00:00+00');
INSERT INTO public.cards OVERRIDING SYSTEM VALUE VALUES (2, '5mh4qua26s7z5mmu', 'b2r4k6a5z6qworpr', 'dust-warfare', '', '{"id":"guards","name":"guards","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}', true, '[]', '', NULL, '2030-01-07 12:00:00+00');
INSERT INTO public.contacts VALUES ('waw4khvyxc7muucf', 'Ask at the till');
INSERT INTO public.decisions OVERRIDING SYSTEM VALUE VALUES (1, 'immbdmoj6qwspblh', 'ofkm6ec2soddyniz', 'lqrhf6m6ug52zoyy', 'game', '["de3gbxkavjhx7xec","elqcizdm7p5tjc5i"]', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-07 12:00:00+00');
INSERT INTO public.deliveries OVERRIDING SYSTEM VALUE VALUES (4, '7jkjzajpyaw3ppti', 'b2r4k6a5z6qworpr', NULL, 'staff.invitation', '{"link":{"kind":"invitation:vg54pejfugne5py6","path":"/invitations/","lifetime":604800000000000}}', '', '', 'jxekdvjzfap3mwjr', 0, 0, '', '2030-01-20 13:00:00+00', '2030-01-27 13:00:00+00', NULL);
INSERT INTO public.deliveries OVERRIDING SYSTEM VALUE VALUES (5, 'mxumjesyhstiyhby', 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', 'report.awaiting', '{"match":"xggktkxn6nivljpo"}', 'freyg4xqahav3w2c', '', '', 0, 0, '', '2030-01-20 13:00:00+00', NULL, NULL);
INSERT INTO public.deliveries OVERRIDING SYSTEM VALUE VALUES (6, '7eqcnlgmoyn6va24', 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', 'match.ruled', '{"match":"xggktkxn6nivljpo"}', 'freyg4xqahav3w2c', '', '', 0, 0, '', '2030-01-20 13:00:00+00', NULL, NULL);
INSERT INTO public.excusals VALUES ('nyhof6fuomwtcgzl', 'z6ppcuctvvpyygfw', 1, 'bye');
INSERT INTO public.excusals VALUES ('nyhof6fuomwtcgzl', 'ir66gbigzjgfb5af', 2, 'sit_out');
INSERT INTO public.excusals VALUES ('nyhof6fuomwtcgzl', 'ir66gbigzjgfb5af', 3, 'sit_out');
INSERT INTO public.excusals VALUES ('nyhof6fuomwtcgzl', 'ir66gbigzjgfb5af', 4, 'sit_out');
INSERT INTO public.excusals VALUES ('nyhof6fuomwtcgzl', 'ir66gbigzjgfb5af', 5, 'sit_out');
INSERT INTO public.excusals VALUES ('nyhof6fuomwtcgzl', 'ir66gbigzjgfb5af', 6, 'sit_out');
INSERT INTO public.friendlies OVERRIDING SYSTEM VALUE VALUES (1, '225uxknxkgnphven', 'nyhof6fuomwtcgzl', 'c33lxc5o27na2ztv', 'vpl3ot7nkzdswbsk', 2, 'win', 9, 0, false, false, true, '2030-01-20 13:00:00+00');
INSERT INTO public.goose_db_version VALUES (1, 0, true, '2026-12-25 11:17:42.764899');
INSERT INTO public.goose_db_version VALUES (2, 1, true, '2026-12-25 11:17:42.799446');
INSERT INTO public.goose_db_version VALUES (3, 2, true, '2026-12-25 11:17:42.958617');
INSERT INTO public.goose_db_version VALUES (4, 3, true, '2026-12-25 11:17:42.967238');
INSERT INTO public.goose_db_version VALUES (5, 4, true, '2026-12-25 11:17:43.000043');
INSERT INTO public.goose_db_version VALUES (6, 5, true, '2026-12-25 11:17:43.007462');
INSERT INTO public.goose_db_version VALUES (7, 6, true, '2026-12-25 11:17:43.075413');
INSERT INTO public.goose_db_version VALUES (8, 7, true, '2026-12-25 11:17:43.087711');
INSERT INTO public.goose_db_version VALUES (9, 8, true, '2026-12-25 11:17:43.1599');
INSERT INTO public.goose_db_version VALUES (10, 9, true, '2026-12-25 11:17:43.189358');
INSERT INTO public.goose_db_version VALUES (11, 10, true, '2026-12-25 11:17:43.212931');
INSERT INTO public.goose_db_version VALUES (12, 11, true, '2026-12-25 11:17:43.222835');
INSERT INTO public.goose_db_version VALUES (13, 12, true, '2026-12-25 11:17:43.249791');
INSERT INTO public.goose_db_version VALUES (14, 13, true, '2026-12-25 11:17:43.257006');
INSERT INTO public.goose_db_version VALUES (15, 14, true, '2026-12-25 11:17:43.279615');
INSERT INTO public.invitations OVERRIDING SYSTEM VALUE VALUES (2, 'vg54pejfugne5py6', 'b2r4k6a5z6qworpr', NULL, 'jxekdvjzfap3mwjr', '56koggnctnv2col7', '2030-01-27 13:00:00+00');
INSERT INTO public.jobs VALUES ('advance_league:nyhof6fuomwtcgzl', 'advance_league', 'nyhof6fuomwtcgzl', '', '2030-01-21 13:00:00+00', '2030-01-21 13:00:00+00', '', 0, '', NULL);
INSERT INTO public.jobs VALUES ('watch_deadlines:nyhof6fuomwtcgzl', 'watch_deadlines', 'nyhof6fuomwtcgzl', '', '2030-01-21 14:00:00+00', '2030-01-21 14:00:00+00', '', 0, '', NULL);
INSERT INTO public.jobs VALUES ('housekeeping:', 'housekeeping', '', '', '2030-01-20 14:00:00+00', '2030-01-20 14:00:00+00', '', 0, '', NULL);
INSERT INTO public.jobs VALUES ('notice.deliver:7jkjzajpyaw3ppti', 'notice.deliver', '7jkjzajpyaw3ppti', '', '2030-01-20 13:00:00+00', '2030-01-20 13:00:00+00', '', 0, '', NULL);
INSERT INTO public.jobs VALUES ('notice.digest:nyhof6fuomwtcgzl:2030-01-21', 'notice.digest', 'nyhof6fuomwtcgzl:2030-01-21', 'nyhof6fuomwtcgzl', '2030-01-21 09:00:00+00', '2030-01-21 09:00:00+00', '', 0, '', NULL);
INSERT INTO public.jobs VALUES ('notice.deliver:mxumjesyhstiyhby', 'notice.deliver', 'mxumjesyhstiyhby', '', '2030-01-20 13:00:00+00', '2030-01-20 13:00:00+00', '', 0, '', NULL);
INSERT INTO public.jobs VALUES ('notice.deliver:7eqcnlgmoyn6va24', 'notice.deliver', '7eqcnlgmoyn6va24', '', '2030-01-20 13:00:00+00', '2030-01-20 13:00:00+00', '', 0, '', NULL);
INSERT INTO public.leagues OVERRIDING SYSTEM VALUE VALUES (2, 'nyhof6fuomwtcgzl', 'b2r4k6a5z6qworpr', 'Europe/London', '{"name":"Invented season","visibility":"public","format":"swiss","odd_field":"bye","cut":0,"weekly_cap":2,"one_day":false,"rounds":6,"round_length":"1w","starts_at":"2030-01-07T13:00:00Z","deadlines":{"remind_hours":48,"confirm_hours":48,"grace_days":3,"default_ruling":"as_noted","missed_limit":1,"points":{"did_not_try":0,"neither_tried":0}},"points":{"win":3,"draw":1,"loss":0,"bye":3},"tiebreaks":["sos","esos"],"late_credit":0,"mov_base":100,"extras":{},"prizes":{},"ruleset":"dust-warfare","options":{},"staff_settle_held":false}', 3550699821892805, 'public', 'running', 2, NULL, 'jvrffix75fj72ezz', '2030-01-07 12:00:00+00', 0, true);
INSERT INTO public.leagues OVERRIDING SYSTEM VALUE VALUES (1, 'ofkm6ec2soddyniz', 'b2r4k6a5z6qworpr', 'Europe/London', '{"name":"Invented event","visibility":"public","format":"swiss","odd_field":"bye","cut":0,"weekly_cap":2,"one_day":true,"rounds":1,"round_length":"1w","deadlines":{"remind_hours":48,"confirm_hours":48,"grace_days":3,"default_ruling":"as_noted","missed_limit":2,"points":{"did_not_try":0,"neither_tried":0}},"points":{"win":3,"draw":1,"loss":0,"bye":3},"tiebreaks":[],"late_credit":0,"mov_base":100,"extras":{},"prizes":{},"ruleset":"dust-warfare","options":{},"staff_settle_held":false}', 6053362089668772, 'public', 'running', 1, '2030-01-07 12:00:00+00', 'fektt7ingtkboksl', '2030-01-07 12:00:00+00', 0, true);
INSERT INTO public.mail_choices VALUES ('waw4khvyxc7muucf', '["round.paired","report.awaiting","deadline.moved","match.ruled","league.digest"]', 'IZERORNPUZBCI6SLVOTDRI5RD5');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (2, 'co4oepsvmhx5jjff', 'ofkm6ec2soddyniz', 1, 2, 'Drawn by lot for the first round.', 'open', false, '', '', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (1, 'yhieskvcxo6p5d4n', 'ofkm6ec2soddyniz', 1, 1, 'Drawn by lot for the first round.', 'final', false, 'gmlw3524x6p5kuua', 'verified', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (3, 'zmpcqbstcokwaqgr', 'nyhof6fuomwtcgzl', 1, 1, 'Drawn by lot for the first round.', 'final', false, 'azl5yo4zwwvpdua5', '', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (4, 'vzzpg52ewxoosol6', 'nyhof6fuomwtcgzl', 1, 2, 'Drawn by lot for the first round.', 'final', false, '4engvasxhelofrwx', '', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (5, 's3wfsum3qi33ralm', 'nyhof6fuomwtcgzl', 1, 3, 'Drawn by lot for the first round.', 'final', false, 'o4kqrsf4qomq2blg', '', false, 0, NULL, 'one_tried');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (6, 'gbtg5puycu5opgay', 'nyhof6fuomwtcgzl', 1, 4, 'Drawn by lot for the first round.', 'open', false, '', '', false, 0, '2030-01-27 13:00:00+00', '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (7, '54tq4tkt3dwdfzes', 'nyhof6fuomwtcgzl', 2, 4, 'Both have 3 points. They have not met before.', 'open', false, '', '', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (8, '5ohzg5rtwvkkzr6k', 'nyhof6fuomwtcgzl', 2, 3, 'Both have 3 points. They have not met before.', 'open', false, '', '', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (9, '7deby7grto7ho375', 'nyhof6fuomwtcgzl', 2, 2, 'Both have 0 points. They have not met before.', 'open', false, '', '', false, 0, NULL, '');
INSERT INTO public.matches OVERRIDING SYSTEM VALUE VALUES (10, 'xggktkxn6nivljpo', 'nyhof6fuomwtcgzl', 2, 1, 'Both have 0 points. They have not met before.', 'final', false, 'meh6aynloszggyfg', '', false, 0, NULL, '');
INSERT INTO public.paid_fees VALUES ('c33lxc5o27na2ztv', 'nyhof6fuomwtcgzl', '2030-01-20 13:00:00+00');
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (1, 'ribluwauedem2jfk', 'b2r4k6a5z6qworpr', NULL, 'Player 1', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (2, '3xqmj7ezanmod6rv', 'b2r4k6a5z6qworpr', NULL, 'Player 2', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (3, 'tphmlp7pp6mfhzab', 'b2r4k6a5z6qworpr', NULL, 'Player 3', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (4, 'pibhbd5ej4qslr7a', 'b2r4k6a5z6qworpr', NULL, 'Zoë O''Example', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (6, 'rbt4lq74bv2ztoyh', 'b2r4k6a5z6qworpr', NULL, 'Player 2', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (7, 'ilsvfo3qyysroeof', 'b2r4k6a5z6qworpr', NULL, 'Player 3', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (8, 'jsbmyyos7evkaztg', 'b2r4k6a5z6qworpr', NULL, 'Player 4', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (9, 'orkkpyjn32ymrzla', 'b2r4k6a5z6qworpr', NULL, 'Player 5', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (10, 'wkefyexxz4ku4j3a', 'b2r4k6a5z6qworpr', NULL, 'Player 6', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (11, 'eizclp7xc3hqfyci', 'b2r4k6a5z6qworpr', NULL, 'Player 7', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (12, 'elu4tofmc3wptjjm', 'b2r4k6a5z6qworpr', NULL, 'Player 8', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (13, '5stinkxyzeyktvim', 'b2r4k6a5z6qworpr', NULL, 'Player 9', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (5, 'waw4khvyxc7muucf', 'b2r4k6a5z6qworpr', NULL, 'Player 1', '2030-01-07 12:00:00+00', 'player@example.com', NULL);
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES (14, '4cxprtgz7ztoi4fe', 'b2r4k6a5z6qworpr', NULL, 'Hopeful Hélène', '2030-01-07 12:00:00+00', '', NULL);
INSERT INTO public.photos OVERRIDING SYSTEM VALUE VALUES (1, 'zg2esgsa6qfgfsy3', 'ofkm6ec2soddyniz', 'yhieskvcxo6p5d4n', 'pufqzdqivessawpp', 'L''assaut', 24, 16, '2030-01-07 12:00:00+00', '\xffd8ffdb0084000604040504040605050506060607090e0909080809120d0d0a0e1512161615121414171a211c17181f1914141d271d1f2223252525161c292c28242b212425240106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424ffc00011080010001803012200021101031101ffc401a20000010501010101010100000000000000000102030405060708090a0b100002010303020403050504040000017d01020300041105122131410613516107227114328191a1082342b1c11552d1f02433627282090a161718191a25262728292a3435363738393a434445464748494a535455565758595a636465666768696a737475767778797a838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae1e2e3e4e5e6e7e8e9eaf1f2f3f4f5f6f7f8f9fa0100030101010101010101010000000000000102030405060708090a0b1100020102040403040705040400010277000102031104052131061241510761711322328108144291a1b1c109233352f0156272d10a162434e125f11718191a262728292a35363738393a434445464748494a535455565758595a636465666768696a737475767778797a82838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae2e3e4e5e6e7e8e9eaf2f3f4f5f6f7f8f9faffda000c03010002110311003f00f3bc1ae7fc55ff002ec3fdff00fd96bcf11864e7bd2b13b7d874a7c396c9f31a78ff008f92fa6dba6b7d7bf63eef3ee34fed5c0d4c17b0e5e7b6bcd7d9a7b59763a3c7b518f6ae63268c9afd4ffe225ffd42ff00e4ff00fda1f9bfd4fccfffd9', '\xffd8ffdb0084000604040504040605050506060607090e0909080809120d0d0a0e1512161615121414171a211c17181f1914141d271d1f2223252525161c292c28242b212425240106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424ffc00011080010001803012200021101031101ffc401a20000010501010101010100000000000000000102030405060708090a0b100002010303020403050504040000017d01020300041105122131410613516107227114328191a1082342b1c11552d1f02433627282090a161718191a25262728292a3435363738393a434445464748494a535455565758595a636465666768696a737475767778797a838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae1e2e3e4e5e6e7e8e9eaf1f2f3f4f5f6f7f8f9fa0100030101010101010101010000000000000102030405060708090a0b1100020102040403040705040400010277000102031104052131061241510761711322328108144291a1b1c109233352f0156272d10a162434e125f11718191a262728292a35363738393a434445464748494a535455565758595a636465666768696a737475767778797a82838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae2e3e4e5e6e7e8e9eaf2f3f4f5f6f7f8f9faffda000c03010002110311003f00f3bc1ae7fc55ff002ec3fdff00fd96bcf11864e7bd2b13b7d874a7c396c9f31a78ff008f92fa6dba6b7d7bf63eef3ee34fed5c0d4c17b0e5e7b6bcd7d9a7b59763a3c7b518f6ae63268c9afd4ffe225ffd42ff00e4ff00fda1f9bfd4fccfffd9');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (1, 'de3gbxkavjhx7xec', 'ofkm6ec2soddyniz', 'ribluwauedem2jfk', '', '2030-01-07 12:00:00+00', 1, false, false, true, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (2, 'lqrhf6m6ug52zoyy', 'ofkm6ec2soddyniz', '3xqmj7ezanmod6rv', '', '2030-01-07 12:00:00+00', 1, false, false, true, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (3, 'elqcizdm7p5tjc5i', 'ofkm6ec2soddyniz', 'tphmlp7pp6mfhzab', '', '2030-01-07 12:00:00+00', 1, false, false, true, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (4, 'pufqzdqivessawpp', 'ofkm6ec2soddyniz', 'pibhbd5ej4qslr7a', '', '2030-01-07 12:00:00+00', 1, false, false, true, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (5, 'uuzcxzl536fvk6zm', 'nyhof6fuomwtcgzl', 'waw4khvyxc7muucf', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (6, 'ir66gbigzjgfb5af', 'nyhof6fuomwtcgzl', 'rbt4lq74bv2ztoyh', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (7, 'c33lxc5o27na2ztv', 'nyhof6fuomwtcgzl', 'ilsvfo3qyysroeof', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (8, 'vpl3ot7nkzdswbsk', 'nyhof6fuomwtcgzl', 'jsbmyyos7evkaztg', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (9, 'maanlsnzz7wsync3', 'nyhof6fuomwtcgzl', 'orkkpyjn32ymrzla', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (10, 'ga3gaale7rhbasyl', 'nyhof6fuomwtcgzl', 'wkefyexxz4ku4j3a', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (11, '7wf2kqu4bh7rf5r5', 'nyhof6fuomwtcgzl', 'eizclp7xc3hqfyci', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (12, '2xzik32net2kiwun', 'nyhof6fuomwtcgzl', 'elu4tofmc3wptjjm', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (13, 'z6ppcuctvvpyygfw', 'nyhof6fuomwtcgzl', '5stinkxyzeyktvim', '', '2030-01-07 12:00:00+00', 1, false, false, false, '');
INSERT INTO public.receipts VALUES ('edfac1c34e36cb1091836c2f0da29ec31c8f4262bce2a405b045806ad7225865', 'f62ecc128b13b804486bd5ec53cfaa151c13d72c771fa840913510ad4b3e870a', '{"id":"qozfl74s7auosbhx","title":"Best painted","player":"vpl3ot7nkzdswbsk","name":"Player 4"}', '2030-01-20 13:00:00+00');
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES (1, 'gmlw3524x6p5kuua', 'yhieskvcxo6p5d4n', 'player', 'pufqzdqivessawpp', NULL, '[{"player":"pufqzdqivessawpp","outcome":"win","score":100},{"player":"de3gbxkavjhx7xec","outcome":"loss","score":40}]', '', '', '{"ruleset":"dust-warfare","sides":[{"id":"pufqzdqivessawpp","units":[{"id":"scouts","class":"I2","models":5,"weapons":[{"id":"carbine","count":5,"range":"16","vs":{"I2":"1/1"}}]}]},{"id":"de3gbxkavjhx7xec","units":[{"id":"sentries","class":"I2","models":5}]}],"events":[{"type":"attack","unit":"scouts","target":"sentries","distance":9,"shots":[{"weapon":"carbine","roll":{"dice":5,"successes":3}}],"armor_roll":{"dice":2,"successes":1},"damage":2}]}', 'verified', '{"verdict":"verified","findings":[],"unchecked":[]}', 'f799b7cbc85f32f47c369bba67deb397964078a02491d6921ea8fd8e8c574a22', '2030-01-07 12:00:00+00', '', NULL, NULL, NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES (2, 'azl5yo4zwwvpdua5', 'zmpcqbstcokwaqgr', 'player', '2xzik32net2kiwun', NULL, '[{"player":"2xzik32net2kiwun","outcome":"win","score":100},{"player":"uuzcxzl536fvk6zm","outcome":"loss","score":40}]', '', '', '', '', NULL, '01bb391cc5d158c9bd81f4d4e89ca6c2d875f611b13b43b91807c324135f1682', '2030-01-07 13:00:00+00', '', NULL, NULL, NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES (3, '4engvasxhelofrwx', 'vzzpg52ewxoosol6', 'player', 'vpl3ot7nkzdswbsk', NULL, '[{"player":"vpl3ot7nkzdswbsk","outcome":"win","score":100},{"player":"ga3gaale7rhbasyl","outcome":"loss","score":40}]', '', '', '', '', NULL, '4d66297c4dba02f96be35ba7ac70509e88f85f4ba125a1837d0e109365429a37', '2030-01-07 13:00:00+00', '', NULL, NULL, NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES (4, 'o4kqrsf4qomq2blg', 's3wfsum3qi33ralm', 'ruling', NULL, '56koggnctnv2col7', '[{"player":"maanlsnzz7wsync3","outcome":"win","score":0},{"player":"ir66gbigzjgfb5af","outcome":"loss","score":0}]', '', 'Not played: one player tried to arrange it.', '', '', NULL, 'df088e2f4db14a338b9830203dc178babcb6117841d957cb3bf842a4711922fc', '2030-01-07 13:00:00+00', 'one_tried', '{"ir66gbigzjgfb5af":0,"maanlsnzz7wsync3":3}', NULL, NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES (5, '22k5gbsy6c3qdyo2', 'xggktkxn6nivljpo', 'player', '7wf2kqu4bh7rf5r5', NULL, '[{"player":"7wf2kqu4bh7rf5r5","outcome":"win","score":100},{"player":"ga3gaale7rhbasyl","outcome":"loss","score":40}]', '', '', '', '', NULL, '34b1f33496d4fd04db6694d9bf8cf96707dab75403a2a1be4ef5f16bdb0da179', '2030-01-20 13:00:00+00', '', NULL, NULL, NULL);
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES (6, 'meh6aynloszggyfg', 'xggktkxn6nivljpo', 'ruling', NULL, '56koggnctnv2col7', '[{"player":"7wf2kqu4bh7rf5r5","outcome":"win","score":100},{"player":"ga3gaale7rhbasyl","outcome":"loss","score":40}]', '', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '', '', NULL, '67a47c6b91a3f1e14b6e1ef925953f5e5b565399ad462d3bce12eea96f08a4ae', '2030-01-20 13:00:00+00', '', NULL, NULL, NULL);
INSERT INTO public.round_clocks VALUES ('ofkm6ec2soddyniz', 1, 90, '2030-01-07 13:30:00+00', NULL);
INSERT INTO public.rounds VALUES ('ofkm6ec2soddyniz', 1, 0, NULL, NULL, '2030-01-07 12:00:00+00', '[]', NULL, NULL);
INSERT INTO public.rounds VALUES ('nyhof6fuomwtcgzl', 3, 2, '2030-01-21 13:00:00+00', '2030-01-28 13:00:00+00', NULL, '[]', NULL, NULL);
INSERT INTO public.rounds VALUES ('nyhof6fuomwtcgzl', 4, 3, '2030-01-28 13:00:00+00', '2030-02-04 13:00:00+00', NULL, '[]', NULL, NULL);
INSERT INTO public.rounds VALUES ('nyhof6fuomwtcgzl', 5, 4, '2030-02-04 13:00:00+00', '2030-02-11 13:00:00+00', NULL, '[]', NULL, NULL);
INSERT INTO public.rounds VALUES ('nyhof6fuomwtcgzl', 6, 5, '2030-02-11 13:00:00+00', '2030-02-18 13:00:00+00', NULL, '[]', NULL, NULL);
INSERT INTO public.rounds VALUES ('nyhof6fuomwtcgzl', 1, 0, '2030-01-07 13:00:00+00', '2030-01-14 13:00:00+00', '2030-01-07 13:00:00+00', '["z6ppcuctvvpyygfw already has a bye in this round."]', NULL, NULL);
INSERT INTO public.rounds VALUES ('nyhof6fuomwtcgzl', 2, 1, '2030-01-14 13:00:00+00', '2030-01-21 13:00:00+00', '2030-01-14 13:00:00+00', '[]', NULL, NULL);
INSERT INTO public.seats VALUES ('co4oepsvmhx5jjff', 1, 'ofkm6ec2soddyniz', 'elqcizdm7p5tjc5i', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('co4oepsvmhx5jjff', 2, 'ofkm6ec2soddyniz', 'lqrhf6m6ug52zoyy', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('yhieskvcxo6p5d4n', 1, 'ofkm6ec2soddyniz', 'pufqzdqivessawpp', 'gmlw3524x6p5kuua', false, 'win', 100, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('yhieskvcxo6p5d4n', 2, 'ofkm6ec2soddyniz', 'de3gbxkavjhx7xec', 'gmlw3524x6p5kuua', false, 'loss', 40, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('gbtg5puycu5opgay', 1, 'nyhof6fuomwtcgzl', '7wf2kqu4bh7rf5r5', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('gbtg5puycu5opgay', 2, 'nyhof6fuomwtcgzl', 'c33lxc5o27na2ztv', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('zmpcqbstcokwaqgr', 1, 'nyhof6fuomwtcgzl', '2xzik32net2kiwun', 'azl5yo4zwwvpdua5', false, 'win', 100, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('zmpcqbstcokwaqgr', 2, 'nyhof6fuomwtcgzl', 'uuzcxzl536fvk6zm', 'azl5yo4zwwvpdua5', false, 'loss', 40, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('vzzpg52ewxoosol6', 1, 'nyhof6fuomwtcgzl', 'vpl3ot7nkzdswbsk', '4engvasxhelofrwx', false, 'win', 100, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('vzzpg52ewxoosol6', 2, 'nyhof6fuomwtcgzl', 'ga3gaale7rhbasyl', '4engvasxhelofrwx', false, 'loss', 40, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('s3wfsum3qi33ralm', 1, 'nyhof6fuomwtcgzl', 'maanlsnzz7wsync3', '', false, 'win', 0, NULL, 300, false, false);
INSERT INTO public.seats VALUES ('s3wfsum3qi33ralm', 2, 'nyhof6fuomwtcgzl', 'ir66gbigzjgfb5af', '', false, 'loss', 0, NULL, 0, false, false);
INSERT INTO public.seats VALUES ('54tq4tkt3dwdfzes', 1, 'nyhof6fuomwtcgzl', 'maanlsnzz7wsync3', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('54tq4tkt3dwdfzes', 2, 'nyhof6fuomwtcgzl', 'z6ppcuctvvpyygfw', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('5ohzg5rtwvkkzr6k', 1, 'nyhof6fuomwtcgzl', '2xzik32net2kiwun', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('5ohzg5rtwvkkzr6k', 2, 'nyhof6fuomwtcgzl', 'vpl3ot7nkzdswbsk', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('7deby7grto7ho375', 1, 'nyhof6fuomwtcgzl', 'uuzcxzl536fvk6zm', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('7deby7grto7ho375', 2, 'nyhof6fuomwtcgzl', 'c33lxc5o27na2ztv', '', false, '', 0, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('xggktkxn6nivljpo', 1, 'nyhof6fuomwtcgzl', '7wf2kqu4bh7rf5r5', '', false, 'win', 100, NULL, NULL, false, false);
INSERT INTO public.seats VALUES ('xggktkxn6nivljpo', 2, 'nyhof6fuomwtcgzl', 'ga3gaale7rhbasyl', '', false, 'loss', 40, NULL, NULL, false, false);
INSERT INTO public.settlements OVERRIDING SYSTEM VALUE VALUES (1, '7nhjhkm2l47pi5sm', 's3wfsum3qi33ralm', 'o4kqrsf4qomq2blg', '{"status":"open","seats":[{},{}]}', NULL, '');
INSERT INTO public.settlements OVERRIDING SYSTEM VALUE VALUES (2, '2tgzysyyk67teo3m', 'xggktkxn6nivljpo', 'meh6aynloszggyfg', '{"status":"reported","seats":[{"backs":"22k5gbsy6c3qdyo2"},{}]}', NULL, '');
INSERT INTO public.sign_up_links VALUES ('nyhof6fuomwtcgzl', 'c4d3xj56pitaozge', true, 0, true);
INSERT INTO public.sign_ups OVERRIDING SYSTEM VALUE VALUES (1, '7zi4yayzjjhzf5ul', 'nyhof6fuomwtcgzl', '4cxprtgz7ztoi4fe', '', 'waiting', '2030-01-07 12:00:00+00');
INSERT INTO public.staff VALUES ('b2r4k6a5z6qworpr', '56koggnctnv2col7', '2030-01-07 12:00:00+00');
INSERT INTO public.stores OVERRIDING SYSTEM VALUE VALUES (1, 'b2r4k6a5z6qworpr', 'Dice Tower', 'Europe/London', '2030-01-07 12:00:00+00');
INSERT INTO public.stories OVERRIDING SYSTEM VALUE VALUES (1, 't3rrzoy3trgpno2n', 'ofkm6ec2soddyniz', 'yhieskvcxo6p5d4n', 'pufqzdqivessawpp', 'Ça va? <i>It''s</i> "over" 🎲
Second line', '2030-01-07 12:00:00+00');
INSERT INTO public.taps VALUES ('co4oepsvmhx5jjff', 'ng57bz5kglkpomk7', '091ed3b5eaa5596b2e32d18c955d0c9601550141d41327730707bda6cabbedc3');
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (1, '4pqoxf43bubhjk6y', '849f5cf37c864bf09876c6fe7a174e537708fe4c759609aec38914f43e8d8759', 'api', 'Made on the command line', '56koggnctnv2col7', NULL, '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (3, 'j7rpluxccrk7ji5d', 'f043f615b8ab7bd850262d38e20b541dbf4070d80b4047724a778cb282ec5bb6', 'session', '', '56koggnctnv2col7', NULL, '2030-01-07 12:00:00+00', '2030-04-07 12:00:00+00');
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (4, 'nqn3quqhax2rjegf', 'f6a7e6abc706ef4f0dd25a6624af4bbe18535f5e0ab8a8b3fcffc0f1af5fc856', 'link', '', NULL, 'ribluwauedem2jfk', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (5, 'zu6cs44ybntxgz4e', '576fd34bf0ae88f8e2c0d9b5d7cf9a4672e7dce660ea3879009003cda97159f7', 'link', '', NULL, '3xqmj7ezanmod6rv', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (6, 'qi6l3kylrho2lgoz', '0115fa824b5fa2558a9aed7cfc0080e79b4f6b5c63d59e6693e0ed3eb19ae80a', 'link', '', NULL, 'tphmlp7pp6mfhzab', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (7, 'qhym4paaksf3ll7f', '218c6fb8bc6e72f14849026ffd6ec40dda9755586377f58f512d98907026bd78', 'link', '', NULL, 'pibhbd5ej4qslr7a', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (9, 'tdvbytmagtsvspjn', 'c2211f1d0f7eb4dcdec6bd25b9b06671dc64f55bfcd0358a477f119152787b49', 'session', '', '4bwocppq3phqt37r', NULL, '2030-01-07 12:00:00+00', '2030-04-07 12:00:00+00');
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (10, 'owvi2naeuo4yu4k6', 'f25196338a27e8ab0617b13f87bb9ff990d506c7b4468ea9cf8b45c88dca809d', 'link', '', NULL, 'waw4khvyxc7muucf', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (11, 'tghbw4n2qotyqyu2', '4b53c0689499f748611ac2bae9931cabe50d1c486fd178ee5def49aa53548b4a', 'link', '', NULL, 'rbt4lq74bv2ztoyh', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (12, 'ypvdevzjjscm5gep', 'b4889101a01b5e69fe4decdcd4ebb0ca587d992082055fbd4faa2df6f26c5541', 'link', '', NULL, 'ilsvfo3qyysroeof', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (13, 'tun24qfhnmjkzi35', '5b488ea35de64fcb6516a41776565c157d7e567dcaa2e862c6bc06046fef50b9', 'link', '', NULL, 'jsbmyyos7evkaztg', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (14, 'lmccorwhynlxotbm', '33e05b89ed656ab14a794e09cc752d3cdee965e67e6c2afe69835d0915a4a4e9', 'link', '', NULL, 'orkkpyjn32ymrzla', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (15, 'opjb2c65x3yp7tis', 'dcd3fab4109a55da7619fbbb3166a8bb21bc5ff5ac9303e0fca55cb7913773df', 'link', '', NULL, 'wkefyexxz4ku4j3a', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (16, 'njmaaprlyjzbxxxt', '00f603ec8807c15ded1072d86ba1262187574a0dada0bf034cc2bf85b2840f5b', 'link', '', NULL, 'eizclp7xc3hqfyci', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (17, 'jbmvw5xbg4mtdri3', '5af8eb1f062ea97b4ccd47c3f93bf70febf06dee6e413b909e8239bac063604b', 'link', '', NULL, 'elu4tofmc3wptjjm', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (18, 'ybccvzykwrs4qxnk', '179b1f7941725a2dbd58d582e8193d9f2d6428aa35b30dfe48020404f604b837', 'link', '', NULL, '5stinkxyzeyktvim', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (19, 'm2zh6cqg7qfjiaau', 'fd6f862b3b3fa53cdc3079032da3e911766f98acf2d6831f7e189751d19c4ef3', 'link', '', NULL, '4cxprtgz7ztoi4fe', '2030-01-07 12:00:00+00', NULL);
INSERT INTO public.tokens OVERRIDING SYSTEM VALUE VALUES (20, 'hgtzwwo3owbwm6vy', '8b96c40d8805d6db1b8c844ef2e63b2a19eb5d70e65eaffdc2f30e2b987f9e25', 'invitation:vg54pejfugne5py6', '', 'jxekdvjzfap3mwjr', NULL, '2030-01-20 13:00:00+00', '2030-01-27 13:00:00+00');
INSERT INTO public.tracked_games VALUES ('co4oepsvmhx5jjff', 'ofkm6ec2soddyniz', 1, '{"coverage":"highlights","sides":[{"id":"elqcizdm7p5tjc5i","units":[{"id":"rifles","name":"rifles","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}]},{"id":"lqrhf6m6ug52zoyy","units":[{"id":"guards","name":"guards","class":"I2","models":5,"points":17,"weapons":[{"id":"rifle","range":"16","vs":{"I2":"1/1"}}]}]}]}', '2030-01-07 12:00:00+00');
INSERT INTO public.volunteers VALUES ('ofkm6ec2soddyniz', '4bwocppq3phqt37r', '2030-01-07 12:00:00+00');
INSERT INTO public.watches VALUES ('54tq4tkt3dwdfzes', 'nyhof6fuomwtcgzl', '2030-01-21 13:00:00+00', '2030-01-24 13:00:00+00', '2030-01-24 05:00:00+00', 0);
INSERT INTO public.watches VALUES ('5ohzg5rtwvkkzr6k', 'nyhof6fuomwtcgzl', '2030-01-21 13:00:00+00', '2030-01-24 13:00:00+00', '2030-01-24 05:00:00+00', 0);
INSERT INTO public.watches VALUES ('7deby7grto7ho375', 'nyhof6fuomwtcgzl', '2030-01-21 13:00:00+00', '2030-01-24 13:00:00+00', '2030-01-24 05:00:00+00', 0);
INSERT INTO public.watches VALUES ('xggktkxn6nivljpo', 'nyhof6fuomwtcgzl', '2030-01-21 13:00:00+00', '2030-01-24 13:00:00+00', '2030-01-24 05:00:00+00', 0);
INSERT INTO public.webhooks OVERRIDING SYSTEM VALUE VALUES (1, 'freyg4xqahav3w2c', 'b2r4k6a5z6qworpr', 'nyhof6fuomwtcgzl', 'signed', 'https://hooks.example.com/muster', 'whsec_NUg7rWrF9cqjrtdJo91tL6dNENolUZuPg69X1oZiN7g=', '["round.paired","report.awaiting","game.reminder","deadline.moved","match.ruled","league.digest"]', NULL, NULL, '2030-01-20 13:00:00+00');
SELECT pg_catalog.setval('public.adjustments_seq_seq', 1, true);
SELECT pg_catalog.setval('public.alerts_seq_seq', 1, true);
SELECT pg_catalog.setval('public.army_lists_seq_seq', 1, true);
SELECT pg_catalog.setval('public.audit_entries_seq_seq', 64, true);
SELECT pg_catalog.setval('public.awards_seq_seq', 1, true);
SELECT pg_catalog.setval('public.cards_seq_seq', 2, true);
SELECT pg_catalog.setval('public.decisions_seq_seq', 1, true);
SELECT pg_catalog.setval('public.deliveries_seq_seq', 6, true);
SELECT pg_catalog.setval('public.friendlies_seq_seq', 1, true);
SELECT pg_catalog.setval('public.goose_db_version_id_seq', 15, true);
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
CREATE INDEX invitations_by_store ON public.invitations USING btree (store_id, seq);
CREATE INDEX jobs_due ON public.jobs USING btree (run_at) WHERE (parked_at IS NULL);
CREATE INDEX leagues_by_store ON public.leagues USING btree (store_id, seq);
CREATE INDEX matches_by_round ON public.matches USING btree (league_id, round);
CREATE INDEX paid_fees_by_league ON public.paid_fees USING btree (league_id);
CREATE INDEX people_by_email ON public.people USING btree (email);
CREATE INDEX people_by_store ON public.people USING btree (store_id, seq);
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
CREATE INDEX stories_by_match ON public.stories USING btree (match_id, seq);
CREATE INDEX stories_by_player ON public.stories USING btree (player_id);
CREATE INDEX tokens_by_account ON public.tokens USING btree (account_id);
CREATE INDEX tokens_by_expiry ON public.tokens USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX tokens_by_person ON public.tokens USING btree (person_id);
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
