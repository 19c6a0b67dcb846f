// Package tracker holds the use cases of a game that is entered as it is played.
// Package play judges each tap. This one says who may tap, and stores the game.
package tracker

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/explained"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
)

// Submit files a match's report, with its battle log, in the actor's name.
type Submit func(ctx context.Context, actor auth.Actor, matchID string, result matches.Result, log json.RawMessage) (view.Submission, error)

// Service runs the use cases of tracked games.
type Service struct {
	db                   *database.DB
	submit, submitCasual Submit
	logs                 logs
}

// New returns the use cases of tracked games. A match's own ends in a call of submit, and one that is attached to it in submitCasual.
func New(db *database.DB, submit, submitCasual Submit) *Service {
	return &Service{db: db, submit: submit, submitCasual: submitCasual, logs: newLogs()}
}

var (
	errNotAtTable = fault.Forbidden("Only the players of this match and the store's staff can follow it in the tracker.")
	errNoRuleset  = fault.Conflict("no_ruleset", "This league takes results alone, so there is no game to track.")
)

// Get returns a match's tracked game, to its players and the store's staff.
func (s *Service) Get(ctx context.Context, actor auth.Actor, matchID string) (view.Tracker, error) {
	opened, err := s.Open(ctx, actor, matchID)
	return opened.Tracker, err
}

// Version is the cheap part of Get, for a screen that asks again and again.
func (s *Service) Version(ctx context.Context, actor auth.Actor, matchID string) (view.TrackerVersion, error) {
	return txn.Peek(ctx, s.db, func(tx *database.Tx) (version view.TrackerVersion, err error) {
		_, match, _, err := admit(tx, actor, matchID)
		if err != nil {
			return version, err
		}
		version.Status = match.Status
		if version.Reports, err = countReports(tx, match); err != nil {
			return version, err
		}
		return version, tx.Model(&model.TrackedGame{}).Select("revision").Where("match_id = ?", matchID).Scan(&version.Revision).Error
	})
}

// admit refuses whoever is neither seated at a match nor staff. It also returns who the caller is.
func admit(tx *database.Tx, actor auth.Actor, matchID string) (scope *txn.Scope, match *model.Match, viewer view.Viewer, err error) {
	if actor.Anonymous() {
		return nil, nil, viewer, access.ErrSignIn
	}
	if match, err = model.Find[model.Match](tx.DB, "match", matchID); err != nil {
		return nil, nil, viewer, err
	}
	if scope, err = txn.Enter(tx, actor, match.LeagueID); err != nil {
		return nil, nil, viewer, err
	}
	var seated []string
	if err := tx.Model(&model.Seat{}).Where("match_id = ?", matchID).Pluck("player_id", &seated).Error; err != nil {
		return nil, nil, viewer, err
	}
	viewer.Staff = scope.Role.Staff
	if i := slices.IndexFunc(scope.Role.Players, func(p model.Player) bool { return slices.Contains(seated, p.ID) }); i >= 0 {
		viewer.Player = scope.Role.Players[i].ID
	}
	switch {
	case viewer.Player == "" && !viewer.Staff:
		err = errNotAtTable
	case !scope.League.Settings.HasRuleset():
		err = errNoRuleset
	}
	return scope, match, viewer, err
}

// table is one snapshot of a tracked game. It holds no transaction, so that the
// rules engine can take its time over it.
type table struct {
	match   view.Match
	viewer  view.Viewer
	reports int
	draws   bool
	sent    sent
	// game has the league's ruleset and options.
	game play.Game
	// past and versions are the rest of the game's record.
	past     play.Past
	versions []play.Version
	// revision is that of the game that is stored.
	revision int
	// abilities are the store's explanations, of which the game has those that its cards use.
	abilities explained.Abilities
	// setup is what the game can be started with.
	setup *view.TrackerSetup
}

func (s *Service) open(tx *database.Tx, actor auth.Actor, matchID string) (*table, error) {
	return s.read(tx, actor, matchID, false)
}

// read is open. With withSetup it reads the setup even of a game that has started.
func (s *Service) read(tx *database.Tx, actor auth.Actor, matchID string, withSetup bool) (*table, error) {
	scope, match, viewer, err := admit(tx, actor, matchID)
	if err != nil {
		return nil, err
	}
	shown, err := query.Matches(tx, []model.Match{*match})
	if err != nil {
		return nil, err
	}
	var stored model.TrackedText
	if err := tx.Where("match_id = ?", matchID).Find(&stored).Error; err != nil {
		return nil, err
	}
	t := &table{match: shown[0], viewer: viewer, draws: match.Stage(scope.League.Settings).Draws}
	t.game = play.Game{Revision: stored.Revision, Final: match.Status == matches.Final}
	for _, seat := range t.match.Seats {
		t.game.Seats = append(t.game.Seats, play.Seat{Player: seat.Player, Name: seat.Name})
	}
	kept, err := s.logs.decode(matchID, cmp.Or(stored.Log, "{}"))
	if err != nil {
		return nil, err
	}
	// Once staff have seated somebody else, what was tracked is another game.
	if t.revision = stored.Revision; t.seats(kept.Sides) {
		t.game.Log, t.game.Undone, t.past = kept.Log, kept.Undone, kept.Past
	}
	t.versions = slices.DeleteFunc(slices.Clone(kept.Versions), func(v play.Version) bool { return !t.seats(v.Log.Sides) })
	t.game.Log.Ruleset, t.game.Log.Options = scope.League.Settings.Ruleset, scope.League.Settings.Options
	t.game.Log.Options.Score = play.Scoring(t.game.Log.Options)
	if t.abilities, err = explained.Load(tx, scope.League.StoreID, t.game.Log.Ruleset); err != nil {
		return nil, err
	}
	t.abilities.Apply(&t.game.Log)
	if t.reports, err = countReports(tx, match); err != nil {
		return nil, err
	}
	if t.sent, err = readSent(scope, match); err == nil && (withSetup || !t.game.Started()) {
		t.setup, err = readSetup(scope, match)
	}
	return t, err
}

// seats reports whether a log with those sides is of this match. One that has not started is.
func (t *table) seats(sides []battle.Side) bool {
	return len(sides) == 0 || slices.EqualFunc(sides, t.match.Seats, func(side battle.Side, seat view.Seat) bool { return side.ID == seat.Player })
}

func (t *table) record() play.Record {
	return play.Record{Game: t.game, Past: t.past, Versions: t.versions}
}

// become makes the table that of a later record.
func (t *table) become(r play.Record) {
	t.game, t.past, t.versions = r.Game, r.Past, r.Versions
	t.abilities.Apply(&t.game.Log)
}
