package stories

import (
	"context"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/files/markdown"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// StoryInput is an author's whole story.
type StoryInput struct {
	Markdown string `json:"markdown" doc:"Up to 20,000 characters. Empty removes the story. ![Caption](/photos/ID) shows one of the game's photos."`
}

// Write sets the caller's story of a reported match, in place of any in their
// report. Each player has one, and staff share one.
func (s *Service) Write(ctx context.Context, actor auth.Actor, matchID string, in StoryInput) (view.Done, error) {
	return s.change(ctx, actor, matchID, func(e *txn.Edit, m subject) error {
		story, err := m.checkStory(in)
		if err != nil {
			return err
		}
		m.audit(e, audit.StoryWritten)
		return m.setStory(e, m.author, story)
	})
}

// Preview returns a story as [Service.Write] would make it, and stores nothing.
func (s *Service) Preview(ctx context.Context, actor auth.Actor, matchID string, in StoryInput) (story view.Story, _ error) {
	leagueID, err := leagueToChange[model.Match](ctx, s.db, actor, "match", matchID)
	if err != nil {
		return story, err
	}
	return txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (view.Story, error) {
		m, err := subjectOf(scope, matchID)
		if err != nil {
			return story, err
		}
		if story.Markdown, err = m.checkStory(in); err != nil {
			return story, err
		}
		told, err := gather(scope, matchID)
		story.Byline, story.At = byline(m.Match, playerOf(m.author)), scope.Now
		story.HTML = markdown.HTML(story.Markdown, inline(told.photos(m.Match), ""))
		return story, err
	})
}

// checkStory returns the caller's story, tidied, if they may tell it.
func (m subject) checkStory(in StoryInput) (string, error) {
	if err := m.admitStory(); err != nil {
		return "", err
	}
	var fields validate.Fields
	story := fields.Text("markdown", in.Markdown, validate.MaxStory)
	return story, fields.Err()
}

// Remove lets its author, or staff, take a story out of a battle report.
func (s *Service) Remove(ctx context.Context, actor auth.Actor, matchID, author string) (view.Done, error) {
	return s.change(ctx, actor, matchID, func(e *txn.Edit, m subject) error {
		if err := m.admitEditor(author); err != nil {
			return err
		}
		told, err := gather(e.Scope, m.ID)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(told.stories(m.Match), func(story view.Story) bool { return story.Author == author }) {
			return fault.NotFound("story")
		}
		m.audit(e, audit.StoryRemoved)
		return m.setStory(e, author, "")
	})
}

func (s *Service) change(ctx context.Context, actor auth.Actor, matchID string, change func(*txn.Edit, subject) error) (view.Done, error) {
	leagueID, err := leagueToChange[model.Match](ctx, s.db, actor, "match", matchID)
	if err != nil {
		return view.Done{}, err
	}
	return txn.Change(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Done, error) {
		m, err := subjectOf(e.Scope, matchID)
		if err != nil {
			return view.Done{}, err
		}
		return view.Done{}, change(e, m)
	})
}

func (m subject) setStory(e *txn.Edit, author, words string) error {
	// What is replaced or removed must not live on in the author's reports, and so in exports.
	if err := model.ClearStories(m.workOf(e.Scope, author)); err != nil {
		return err
	}
	story := model.Story{Markdown: words, WrittenAt: e.Now}
	updated := m.workOf(e.Scope, author).Model(&model.Story{}).Select("markdown", "written_at").Updates(&story)
	if updated.Error != nil || updated.RowsAffected > 0 {
		return updated.Error
	}
	story.ID, story.LeagueID, story.MatchID, story.PlayerID = ids.New(), m.League, m.ID, playerOf(author)
	return e.Create(&story).Error
}
