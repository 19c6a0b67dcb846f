package stories

import (
	"context"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/files/markdown"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// Report returns a match's battle report to anyone who may read its league.
func (s *Service) Report(ctx context.Context, actor auth.Actor, matchID string) (view.BattleReport, error) {
	r, err := s.read(ctx, actor, matchID)
	for i, story := range r.Stories {
		r.Stories[i].HTML = markdown.HTML(story.Markdown, inline(r.Photos, ""))
	}
	return r.BattleReport, err
}

// reading is a battle report as one caller may read it, with its league.
type reading struct {
	view.BattleReport
	league *model.League
}

func (s *Service) read(ctx context.Context, actor auth.Actor, matchID string) (r reading, _ error) {
	leagueID, err := txn.LeagueOf[model.Match](ctx, s.db, "match", matchID)
	if err != nil {
		return r, err
	}
	var logged *model.Report
	r.BattleReport, err = txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (report view.BattleReport, err error) {
		r.league = scope.League
		m, err := subjectOf(scope, matchID)
		if err != nil {
			return report, err
		}
		told, err := gather(scope, matchID)
		if err != nil {
			return report, err
		}
		report = view.BattleReport{Match: m.Match, Stories: told.stories(m.Match), Photos: told.photos(m.Match), Notes: told.notes(m.Match), Withheld: told.withheld}
		if report.Viewer, err = m.viewer(scope, report); err != nil {
			return report, err
		}
		var standing []model.Report
		err = scope.Omit("story", "log", "verification").Where("match_id = ?", matchID).Where(isStanding).Order("seq").Find(&standing).Error
		if err != nil {
			return report, err
		}
		var loggedID string
		if report.Result, loggedID = m.agreed(standing); loggedID == "" {
			return report, nil
		}
		if logged, err = model.Find[model.Report](scope.DB, "report", loggedID); err != nil {
			return report, err
		}
		if told.veil.HideReport(logged) && logged.Log == "" {
			logged, report.Withheld = nil, true
		}
		return report, nil
	})
	if err == nil && logged != nil {
		r.Battle, err = replay(logged, r.Match.Seats)
	}
	return r, err
}

func (m subject) viewer(s *txn.Scope, report view.BattleReport) (viewer view.StoryViewer, err error) {
	if m.author == "" {
		return viewer, nil
	}
	viewer = view.StoryViewer{Staff: m.staff, Author: m.author, PhotosLeft: photosEach, NotesLeft: notesEach}
	for _, note := range report.Notes {
		if note.Author == m.author {
			viewer.NotesLeft--
		}
	}
	for _, photo := range report.Photos {
		if photo.Author == m.author {
			viewer.PhotosLeft--
		}
	}
	viewer.Round, err = m.roundFor(s, nil)
	return viewer, err
}

// agreed returns the result that counts or that nobody contests, and the id of a
// report of that result which has a log: the final one, or else the latest.
func (m subject) agreed(standing []model.Report) (result matches.Result, loggedID string) {
	if len(standing) == 0 || m.Status == matches.Open {
		return matches.Result{}, ""
	}
	chief := standing[len(standing)-1]
	if i := slices.IndexFunc(standing, func(r model.Report) bool { return r.ID == m.finalReportID }); i >= 0 {
		chief = standing[i]
	} else if slices.ContainsFunc(standing, func(r model.Report) bool { return !r.Result.Agrees(chief.Result) }) {
		return matches.Result{}, ""
	}
	for _, r := range append(slices.Clip(standing), chief) {
		if r.Verdict != "" && r.Result.Agrees(chief.Result) {
			loggedID = r.ID
		}
	}
	return chief.Result, loggedID
}
