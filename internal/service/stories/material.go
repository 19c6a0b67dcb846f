package stories

import (
	"errors"
	"slices"

	"github.com/muster/muster/internal/service/internal/mention"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// Conditions on a row of reports. A ruling sets the players' reports aside, but
// not their stories, so a story is taken from its author's last word.
const (
	isFinal    = "EXISTS (SELECT 1 FROM matches settled WHERE settled.id = reports.match_id AND settled.final_report_id = reports.id)"
	isBacked   = "EXISTS (SELECT 1 FROM seats WHERE seats.match_id = reports.match_id AND seats.backed_report_id = reports.id)"
	isLatest   = "reports.seq = (SELECT MAX(own.seq) FROM reports own WHERE own.match_id = reports.match_id AND own.player_id = reports.player_id)"
	isStanding = "(" + isFinal + " OR " + isBacked + ")"
	isLastWord = "(" + isLatest + " OR (reports.player_id IS NULL AND " + isFinal + "))"
)

// material is what has been said of some matches, oldest first, without logs or pixels.
type material struct {
	reports []model.Report
	written []model.Story
	album   []model.Photo
	noted   []model.Note
	// veil is what the reader may not see yet, and withheld whether it took anything from the rest.
	veil     mention.Veil
	withheld bool
}

func gather(s *txn.Scope, matchIDs ...string) (m material, err error) {
	const ofThese = "match_id IN ?"
	err = errors.Join(
		s.Omit("log", "verification").Where(ofThese, matchIDs).Where(isLastWord).Order("seq").Find(&m.reports).Error,
		s.Where(ofThese, matchIDs).Order("seq").Find(&m.written).Error,
		s.Omit(string(full), string(thumbnail)).Where(ofThese, matchIDs).Order("seq").Find(&m.album).Error,
		s.Where(ofThese, matchIDs).Order("seq").Find(&m.noted).Error,
	)
	if err != nil {
		return m, err
	}
	m.veil, err = mention.VeilOf(s)
	hide := func(matchID string, text *string) { m.withheld = m.veil.Hide(matchID, text) || m.withheld }
	for i, r := range m.reports {
		hide(r.MatchID, &m.reports[i].Story)
	}
	for i, story := range m.written {
		hide(story.MatchID, &m.written[i].Markdown)
	}
	for i, photo := range m.album {
		hide(photo.MatchID, &m.album[i].Caption)
	}
	for i, note := range m.noted {
		hide(note.MatchID, &m.noted[i].Text)
	}
	return m, err
}

// stories returns one for each author who has any: the one that they wrote for
// the battle report, or else the one in their report.
func (m material) stories(match view.Match) []view.Story {
	stories := []view.Story{}
	put := func(story view.Story) {
		if i := slices.IndexFunc(stories, func(s view.Story) bool { return s.Author == story.Author }); i >= 0 {
			stories[i] = story
		} else {
			stories = append(stories, story)
		}
	}
	for _, r := range m.reports {
		if r.MatchID == match.ID && !slices.Contains(model.NoStory, r.Story) {
			put(view.Story{Byline: byline(match, r.PlayerID), Markdown: r.Story, At: r.CreatedAt})
		}
	}
	for _, w := range m.written {
		if w.MatchID == match.ID {
			put(view.Story{Byline: byline(match, w.PlayerID), Markdown: w.Markdown, At: w.WrittenAt})
		}
	}
	return slices.DeleteFunc(stories, func(s view.Story) bool { return s.Markdown == "" })
}

func (m material) photos(match view.Match) []view.Photo {
	photos := []view.Photo{}
	for i := range m.album {
		if m.album[i].MatchID == match.ID {
			photos = append(photos, showPhoto(match, &m.album[i]))
		}
	}
	return photos
}

func (m material) notes(match view.Match) []view.Note {
	notes := []view.Note{}
	for i := range m.noted {
		if m.noted[i].MatchID == match.ID && m.noted[i].Text != "" {
			notes = append(notes, showNote(match, &m.noted[i]))
		}
	}
	return notes
}

func showPhoto(match view.Match, p *model.Photo) view.Photo {
	return view.Photo{
		ID: p.ID, Match: p.MatchID, Byline: byline(match, p.PlayerID), Round: p.GameRound,
		Caption: p.Caption, Width: p.Width, Height: p.Height, At: p.CreatedAt,
	}
}
