package notices

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/jobs"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/notify"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/outbox"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

const (
	week = 7 * 24 * time.Hour
	// abandoned is how long a league may go unchanged and still get digests.
	abandoned     = 4 * week
	cachedDigests = 128
)

// Digest returns a league's week as text to paste into a chat, to anyone who may read the league.
func (s *Service) Digest(ctx context.Context, actor auth.Actor, leagueID string) (view.Digest, error) {
	table, err := s.rank(ctx, actor, leagueID)
	if err != nil {
		return view.Digest{}, err
	}
	return s.digests.Get(ctx, actor, leagueID, asOf{s.db.Now().Truncate(time.Minute).Unix(), table.Revision}, func(scope *txn.Scope) (view.Digest, error) {
		message, err := s.wordDigest(scope, table)
		message.Lines = append([]string{message.Subject, ""}, message.Lines...)
		for i, line := range message.Lines {
			message.Lines[i] = notify.Defuse(line)
		}
		return view.Digest{Text: message.Text()}, err
	})
}

// asOf is what a digest depends on besides its league: the week that it covers, and the standings that it was given.
type asOf struct {
	minute    int64
	standings string
}

func (s *Service) digest(ctx context.Context, actor auth.Actor, leagueID string) (notify.Message, error) {
	table, err := s.rank(ctx, actor, leagueID)
	if err != nil {
		return notify.Message{}, err
	}
	return txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (notify.Message, error) { return s.wordDigest(scope, table) })
}

func (s *Service) wordDigest(scope *txn.Scope, table view.Standings) (notify.Message, error) {
	w, err := s.newWriter(scope)
	if err != nil {
		return notify.Message{}, err
	}
	return w.digest(table)
}

func (w *writer) digest(table view.Standings) (notify.Message, error) {
	// A result is news in the week in which it was settled, which may be after that of its report.
	recent := w.InLeague().Model(&model.AuditEntry{}).Select("subject_id").Where("action IN ? AND created_at > ?", audit.Settling(), w.Now.Add(-week))
	games, err := w.games(w.InLeague().Where("status <> ? OR id IN (?)", matches.Final, recent).Where(model.StandsAlone))
	if err != nil {
		return notify.Message{}, err
	}
	lines, err := w.progress(table)
	section := func(heading string, more []string) {
		if len(more) > 0 {
			lines = append(append(lines, "", heading), more...)
		}
	}
	section("Results", listed(only(games, func(game view.Match) bool { return game.Status == matches.Final }), w.resultLine))
	section("Not yet settled", listed(only(games, func(game view.Match) bool { return game.Status != matches.Final }),
		func(game view.Match) string { return fmt.Sprintf("Round %d: %s", game.Round, versus(game)) }))
	if w.League.CurrentRound > 0 {
		// Chats renumber a list like "2. ", which would hide a tie.
		section("Standings", listed(table.Rows, func(row view.Standing) string { return fmt.Sprintf("%d) %s: %s", row.Rank, row.Name, row.Points) }))
	}
	return w.message("the week to "+w.Now.In(w.zone).Format("2 January"), w.page(""), lines...), err
}

// progress says how far the league has got.
func (w *writer) progress(table view.Standings) ([]string, error) {
	switch l := w.League; {
	case l.CurrentRound == 0:
		return []string{fmt.Sprintf("The league has not begun. Players so far: %d.", len(table.Rows))}, nil
	case l.Status == league.Finished || l.PlayEnded():
		lines := []string{"The last round has closed."}
		for _, row := range table.Rows {
			if slices.Contains(table.Champions, row.Player) {
				lines = append(lines, "Winner: "+row.Name)
			}
		}
		return lines, nil
	}
	round, err := w.round(w.League.CurrentRound)
	if err != nil {
		return nil, err
	}
	return slices.Concat([]string{fmt.Sprintf("Round %d of %d.", round.Number, w.League.LastRound())}, w.week(round.Number), w.due(round.ClosesAt)), nil
}

func (w *writer) resultLine(game view.Match) string {
	if game.Void {
		return fmt.Sprintf("Round %d: %s is void", game.Round, versus(game))
	}
	if game.Forfeit != "" {
		return fmt.Sprintf("Round %d: %s was not played", game.Round, versus(game))
	}
	claimed := make(matches.Result, len(game.Seats))
	for i, seat := range game.Seats {
		claimed[i].Player, claimed[i].Outcome, claimed[i].Score = seat.Player, seat.Outcome, *seat.Score
		claimed[i].Values = seat.Values
	}
	return fmt.Sprintf("Round %d: %s", game.Round, result(w.League.Settings.Scoring, game, claimed))
}

// queueDigest queues this week's digest and plans the next. It ends its own job
// in the same transaction, so that a crash cannot queue the digest twice.
func (s *Service) queueDigest(ctx context.Context, job jobs.Job) error {
	return s.db.Write(ctx, func(tx *database.Tx) error {
		l, err := model.Find[model.League](tx.Clauses(database.ForUpdate), "league", job.Payload)
		if fault.Is(err, "not_found") {
			return nil
		}
		if err != nil {
			return err
		}
		switch doubtful, err := jobs.ClockInDoubt(tx); {
		case err != nil:
			return err
		case doubtful:
			// By a clock that is ahead, every league looks abandoned.
			job.DueAt = tx.Now.Add(doubtPause)
			return jobs.Put(tx, job)
		}
		if err := jobs.Cancel(tx, job.Kind, job.SubjectID); err != nil {
			return err
		}
		if l.ArchivedAt != nil {
			return nil
		}
		if job.DueAt.After(tx.Now) {
			// The clock has gone back since this was planned.
			return outbox.PlanDigest(tx, l)
		}
		active, err := model.Exists(tx.Model(&model.AuditEntry{}).Where("league_id = ? AND created_at > ?", l.ID, tx.Now.Add(-abandoned)))
		if err != nil || !active {
			return err
		}
		if l.Status == league.Running {
			if err := outbox.PlanDigest(tx, l); err != nil {
				return err
			}
		}
		return outbox.Queue(tx, l, outbox.Notice{Topic: view.TopicDigest, Round: l.CurrentRound, StaleAt: new(tx.Now.Add(week))})
	})
}

// planDigests sees that a new receiver gets the next digest of each running league that query selects.
func planDigests(tx *database.Tx, query string, args ...any) error {
	var running []model.League
	if err := tx.Where("status = ?", league.Running).Where(query, args...).Order("id").Find(&running).Error; err != nil {
		return err
	}
	for i := range running {
		if err := outbox.PlanDigest(tx, &running[i]); err != nil {
			return err
		}
	}
	return nil
}
