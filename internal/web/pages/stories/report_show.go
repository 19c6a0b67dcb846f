package stories

import (
	"fmt"
	"hash/crc32"
	"strings"

	"github.com/muster/muster/internal/files/markdown"
	"github.com/muster/muster/internal/files/poster"
	"github.com/muster/muster/internal/http/links"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// report is a battle report with the league that it is in.
type report struct {
	view.BattleReport
	league view.League
}

// withReport gives a handler the battle report of the match that the route's :id names.
func withReport(handle func(*request.Request, report) error) request.Handler {
	return func(v *request.Request) error {
		told, err := v.App.Stories.Report(v.Context(), v.Actor, v.ID())
		if err != nil {
			return err
		}
		l, err := v.App.Leagues.Get(v.Context(), v.Actor, told.Match.League)
		if err != nil {
			return err
		}
		return handle(v, report{BattleReport: told, league: l})
	}
}

func reportPath(matchID string) string { return paths.Match(matchID, "battle-report") }

func showReport(v *request.Request, r report) error {
	page := ui.Page{
		Title: ui.Versus(r.Match),
		Lead:  r.league.Terms().Report.Title() + " · " + r.Match.Place(),
		Back:  ui.Link{Label: r.league.Name, URL: paths.League(r.league.ID, "battle-reports")},
	}
	if r.league.Visibility == league.Public {
		page.Preview = r.preview(v.App.Links)
	}
	return v.Render(page, reportPage(r, r.layout(), v.App.Links.To(reportPath(r.Match.ID))))
}

func (r report) preview(base links.Base) *ui.Preview {
	preview := &ui.Preview{
		Title:       ui.Versus(r.Match),
		Description: fmt.Sprintf("%s, round %d. %s", r.league.Name, r.Match.Round, outcome(r.Match)),
		URL:         base.To(reportPath(r.Match.ID)),
	}
	if len(r.Stories) > 0 {
		headline, opening := markdown.Excerpt(r.Stories[0].Markdown)
		preview.Description = strings.TrimSpace(preview.Description + " " + opening)
		if headline != "" {
			preview.Title = headline + ": " + preview.Title
		}
	}
	// Chat services keep a picture by its address, so that changes with the result and the photo.
	shown := crc32.ChecksumIEEE(fmt.Append(nil, r.pictureAlt(), r.firstPhotoID()))
	preview.Image, preview.ImageAlt = fmt.Sprintf("%s?v=%x", base.To(picturePath(r.Match.ID)), shown), r.pictureAlt()
	preview.ImageWidth, preview.ImageHeight = poster.Width, poster.Height
	return preview
}

func (r report) pictureAlt() string { return ui.Versus(r.Match) + ". " + outcome(r.Match) }

func (r report) firstPhotoID() string {
	if len(r.Photos) == 0 {
		return ""
	}
	return r.Photos[0].ID
}

// outcome gives a result that counts in a sentence, with the winner's score first.
func outcome(match view.Match) string {
	if match.Status != matches.Final {
		return "The result is not final yet."
	}
	return ui.Outcome(match) + "."
}

// ownStory returns the viewer's story, which is empty if they have none.
func (r report) ownStory() string {
	for _, story := range r.Stories {
		if story.Author == r.Viewer.Author {
			return story.Markdown
		}
	}
	return ""
}

// mayEdit reports whether the viewer may change or remove an author's work.
func (r report) mayEdit(by view.Byline) bool { return r.Viewer.Staff || r.Viewer.Author == by.Author }

// formPage frames a form that adds to the report.
func (r report) formPage(title string) ui.Page {
	return ui.Page{Title: title, Back: ui.Link{Label: ui.Versus(r.Match), URL: reportPath(r.Match.ID)}}
}

// layout is where a report's notes and photos stand, of those that no story shows.
type layout struct {
	// loose belong to no round. Their first photo is the cover.
	loose  view.GameRound
	rounds []view.GameRound
}

func (r report) layout() layout {
	rounds := r.ByRound()
	if len(rounds) > 0 && rounds[0].Number == 0 {
		return layout{loose: rounds[0], rounds: rounds[1:]}
	}
	return layout{rounds: rounds}
}
