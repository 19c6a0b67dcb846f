package stories

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// teaserLength is how many characters of a story the feed gives.
const teaserLength = 600

// worthReading is true of a row of matches that has a log, a photo, a note or a story. Its parameter is model.NoStory.
const worthReading = `(matches.verdict <> ''
	OR EXISTS (SELECT 1 FROM photos WHERE photos.match_id = matches.id)
	OR EXISTS (SELECT 1 FROM notes WHERE notes.match_id = matches.id)
	OR EXISTS (SELECT 1 FROM stories WHERE stories.match_id = matches.id AND stories.markdown <> '')
	OR EXISTS (SELECT 1 FROM reports WHERE reports.match_id = matches.id AND reports.story NOT IN ? AND ` + isLastWord + `
		AND NOT EXISTS (SELECT 1 FROM stories WHERE stories.match_id = matches.id
			AND COALESCE(stories.player_id, '') = COALESCE(reports.player_id, ''))))`

// Feed lists a league's final games that have a story, a note, a photo or a log, the last
// paired first, to anyone who may read it.
func (s *Service) Feed(ctx context.Context, actor auth.Actor, leagueID string, page view.PageRequest) (view.Page[view.Teaser], error) {
	return txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (feed view.Page[view.Teaser], err error) {
		selection := model.WithFriendlies(scope.InLeague()).Where("status = ? AND NOT void", matches.Final).Where(worthReading, model.NoStory)
		rows, err := query.PageRows[model.Match](selection, query.NewestFirst("matches"), page)
		if err != nil {
			return feed, err
		}
		games, err := query.Matches(scope.Tx, rows.Items)
		if err != nil {
			return feed, err
		}
		matchIDs := make([]string, len(games))
		for i, match := range games {
			matchIDs[i] = match.ID
		}
		told, err := gather(scope, matchIDs...)
		feed = view.Page[view.Teaser]{Items: make([]view.Teaser, len(games)), NextCursor: rows.NextCursor}
		for i, match := range games {
			feed.Items[i] = told.teaser(match)
		}
		return feed, err
	})
}

func (m material) teaser(match view.Match) view.Teaser {
	photos := m.photos(match)
	teaser := view.Teaser{Match: match, Photos: len(photos)}
	if len(photos) > 0 {
		teaser.Photo = &photos[0]
	}
	if stories := m.stories(match); len(stories) > 0 {
		teaser.Story = &stories[0]
		characters := []rune(teaser.Story.Markdown)
		teaser.Story.Markdown = string(characters[:min(len(characters), teaserLength)])
	}
	return teaser
}
