package reports

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/lists"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/tracked"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

// SubmitTracked is Submit for the game that a match's players keep together in the tracker.
// It takes the place of what any of them sent of that game before, and keeps the caller's story.
func (s *Service) SubmitTracked(ctx context.Context, actor auth.Actor, matchID string, result matches.Result, log json.RawMessage) (view.Submission, error) {
	return s.file(ctx, actor, matchID, ReportInput{Seats: result, Log: log}, act{action: audit.MatchReported, tracked: true})
}

// SubmitAttached is Submit for a game that was tracked on the caller's phone alone. The
// others had no hand in it, so it replaces no report of theirs. It keeps the caller's story.
func (s *Service) SubmitAttached(ctx context.Context, actor auth.Actor, matchID string, result matches.Result, log json.RawMessage) (view.Submission, error) {
	return s.file(ctx, actor, matchID, ReportInput{Seats: result, Log: log}, act{action: audit.MatchReported, apply: (*matches.Match).Submit, tracked: true, attached: true})
}

var errSentByStaff = fault.Conflict("sent_by_staff", "Staff sent this game's result, so ask them to send it again.")

// follow prepares a report of a tracked game to replace the earlier reports of that
// game. It returns the state machine's step to file it with.
func follow(s *txn.Scope, g *matchstore.Game, report *model.Report) (func(*matches.Match, matches.Report) (string, error), error) {
	sent, err := tracked.Standing(s, g.State)
	if err != nil {
		return nil, err
	}
	var outdated []string
	for _, earlier := range sent {
		switch agrees := earlier.Result.Agrees(report.Result); {
		case agrees && earlier.Log == report.Log:
		case earlier.PlayerID == nil && report.PlayerID != nil && !agrees && g.State.Status != matches.Final:
			// No player can withdraw the word of staff, so this would be a dispute.
			return nil, errSentByStaff
		case earlier.Log == report.Log:
			// The game has not moved on, so these are two accounts of it, and a dispute.
		default:
			outdated = append(outdated, earlier.ID)
		}
	}
	return func(m *matches.Match, claim matches.Report) (string, error) { return m.Update(claim, outdated...) }, nil
}

// inherit gives a report what its author's last one had and the tracker does not keep.
func inherit(s *txn.Scope, g *matchstore.Game, armies []lists.Army, report *model.Report) error {
	var lastID string
	for _, r := range g.Reports {
		if r.Kind == report.Kind && model.ID(r.PlayerID) == model.ID(report.PlayerID) {
			lastID = r.ID
		}
	}
	if lastID == "" {
		return nil
	}
	last := make([]model.Report, 1)
	if err := s.Omit("log", "verification").Where("id = ?", lastID).Take(&last[0]).Error; err != nil {
		return fmt.Errorf("load the last report: %w", err)
	}
	// A story that has since been rewritten or removed must not come back.
	if err := withholdStories(s, last); err != nil {
		return fmt.Errorf("load the stories: %w", err)
	}
	if !slices.Contains([]string{model.ConcededWords, model.ErasedWords}, last[0].Story) {
		report.Story = last[0].Story
	}
	if len(last[0].UnitsLost) == 0 {
		return nil
	}
	return tickFallen(armies, report)
}

// tickFallen ticks the registered units that a report's log shows lost, since the earlier ticks may be out of date.
func tickFallen(armies []lists.Army, report *model.Report) error {
	var log battle.Log
	if err := json.Unmarshal([]byte(report.Log), &log); err != nil {
		return fmt.Errorf("read the log: %w", err)
	}
	losses, err := rules.Losses(&log)
	if err != nil {
		return fmt.Errorf("follow the log's losses: %w", err)
	}
	latest := map[string][]string{}
	for _, loss := range losses {
		latest[loss.Unit] = loss.Fallen
	}
	fallen := slices.Concat(slices.Collect(maps.Values(latest))...)
	report.UnitsLost = map[string][]view.LostUnit{}
	for _, army := range armies {
		if len(army.Units) > 0 {
			report.UnitsLost[army.Player], _ = lostUnits(army, fallen)
		}
	}
	return nil
}
