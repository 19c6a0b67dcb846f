package printouts

import (
	"fmt"
	"strings"
	"time"

	"github.com/muster/muster/internal/http/links"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// paper is what every sheet knows.
type paper struct {
	title  string
	league view.League
	links  links.Base
	// part is the stretch of a long list that is printed at one go.
	part request.Part
}

func newPaper(v *request.Request, title string) (paper, error) {
	l, err := v.League()
	return paper{title: title, league: l, links: v.App.Links}, err
}

// page frames a sheet on the screen, with tabs to its variants if it has several.
func (p paper) page(variants []ui.Link) ui.Page {
	page := ui.Page{Title: p.title, Back: ui.Link{Label: p.league.Name, URL: paths.League(p.league.ID)}}
	if p.league.Viewer.Staff {
		page.Back = ui.Link{Label: "Screen and print-outs", URL: paths.League(p.league.ID, "print")}
	}
	if len(variants) > 1 {
		page.Tabs = variants
	}
	return page
}

func (p paper) when(t time.Time) string {
	return t.In(ui.Zone(p.league.TimeZone)).Format("Monday 2 January, 15:04")
}

// terms says what a round is played with, and by when.
func (p paper) terms(round view.Round) string {
	parts := []string{fmt.Sprintf("Round %d of %d", round.Number, p.league.TotalRounds)}
	if week := ui.WeekText(p.league.Week(round.Number)); week != "" {
		parts = append(parts, week)
	}
	if round.ClosesAt != nil {
		parts = append(parts, "Play by "+p.when(*round.ClosesAt))
	}
	return strings.Join(parts, " · ")
}

// asOf says which results the standings count.
func (p paper) asOf(table view.Standings) string {
	switch {
	case table.Round == 0:
		return "Before round 1"
	case table.Pending > 0:
		return fmt.Sprintf("Round %d, with %s still to come", table.Round, ui.Count(table.Pending, "game", "games"))
	case table.Status == league.Finished:
		return fmt.Sprintf("After round %d; the league has finished", table.Round)
	case table.Round == p.league.CurrentRound && p.league.OpenPlay(table.Round):
		return fmt.Sprintf("Round %d, so far", table.Round)
	}
	return fmt.Sprintf("After round %d", table.Round)
}

// pitch is what a passer-by wants to know before signing up.
func (p paper) pitch(link view.SignUpLink) []string {
	l := p.league
	format := l.Format.Summary()
	if l.Seats() > 2 {
		format += fmt.Sprintf(" at tables of %d", l.Seats())
	}
	// The rounds of a round robin or a knock-out depend on how many sign up.
	if !l.RoundsFollowField() {
		format += ", " + ui.Count(l.TotalRounds, "round", "rounds")
	}
	if l.OneDay {
		format += ", in one day"
	}
	facts := []string{format}
	if l.StartsAt != nil && l.Status == league.Registration {
		facts = append(facts, "Starts "+p.when(*l.StartsAt))
	}
	if link.Capacity > 0 {
		facts = append(facts, ui.Count(link.Capacity, "place", "places"))
	}
	return facts
}
