// Package printouts holds what a shop puts on paper, and the page that leads to
// it and to the screen. A sheet holds no private link, whoever prints it.
package printouts

import (
	"fmt"
	"net/url"
	"strconv"

	"github.com/a-h/templ"

	"github.com/muster/muster/internal/http/links"
	"github.com/muster/muster/internal/service/standings"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// Routes adds the package's pages. Those about a round take ?round=N, and otherwise mean the current one.
func Routes(r *request.Router) {
	r.Page("/leagues/:id/print", showChoices)
	r.Page("/leagues/:id/print/tables", ofRound("Pairings by table", "tables", byTable))
	r.Page("/leagues/:id/print/names", ofRound("Pairings by name", "names", byName))
	r.Page("/leagues/:id/print/slips", ofRound("Result slips", "slips", asSlips))
	r.Page("/leagues/:id/print/standings", showStandings)
	r.Page("/leagues/:id/print/poster", showPoster)
}

func showChoices(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	key, err := v.App.Notices.ScreenKey(v.Context(), v.Actor, l.ID)
	if err != nil {
		return err
	}
	page := ui.Page{Title: "Screen and print-outs", Back: ui.Link{Label: l.Name, URL: paths.League(l.ID, "organise")}}
	return v.Render(page, choicesPage(l, v.App.Links, key))
}

// screenAddress is for the TV's browser. A public league's has no key.
func screenAddress(base links.Base, leagueID, key string) string {
	address := base.To(paths.League(leagueID, "screen"))
	if key != "" {
		address += "?key=" + url.QueryEscape(key)
	}
	return address
}

// The most that is printed at one go. A slip is slow to draw, for its QR code.
const (
	batchRows  = 1024
	batchSlips = 16 * slipsPerPage
)

func byTable(v *request.Request, p paper, round view.Round) (_ templ.Component, err error) {
	if round.Matches, p.part, err = request.Of(v, round.Matches, batchRows, nil); !p.part.Last() {
		round.ByeDetails = nil
	}
	return tablesSheet(p, round), err
}

func byName(v *request.Request, p paper, round view.Round) (_ templ.Component, err error) {
	places := ui.PlacesByName(round)
	places, p.part, err = request.Of(v, places, batchRows, nil)
	return namesSheet(p, round, places), err
}

func asSlips(v *request.Request, p paper, round view.Round) (_ templ.Component, err error) {
	slips := p.slips(round.Games())
	slips, p.part, err = request.Of(v, slips, batchSlips, nil)
	return slipsSheet(p, round, slips), err
}

func ofRound(title, name string, draw func(*request.Request, paper, view.Round) (templ.Component, error)) request.Handler {
	return func(v *request.Request) error {
		p, err := newPaper(v, title)
		if err != nil {
			return err
		}
		number, err := v.AskedRound(p.league.CurrentRound)
		if err != nil {
			return err
		}
		if number == 0 {
			return v.Render(p.page(nil), ui.Empty("Nothing is paired yet", "This can be printed once round 1 has been."))
		}
		round, err := v.PairedRound(p.league, number)
		if err != nil {
			return err
		}
		var rounds []ui.Link
		for n := 1; n <= p.league.CurrentRound; n++ {
			address := paths.League(p.league.ID, "print", name) + "?round=" + strconv.Itoa(n)
			rounds = append(rounds, ui.Link{Label: fmt.Sprintf("Round %d", n), URL: address, Current: n == number})
		}
		drawn, err := draw(v, p, round)
		if err != nil {
			return err
		}
		return v.Render(p.page(rounds), drawn)
	}
}

func showStandings(v *request.Request) error {
	p, err := newPaper(v, "")
	if err != nil {
		return err
	}
	round, err := v.AskedRound(standings.Latest)
	if err != nil {
		return err
	}
	table, err := v.App.Standings.Table(v.Context(), v.Actor, p.league.ID, scoring.Track(v.Query("table")), round)
	if err != nil {
		return err
	}
	ranking := ui.RankingOf(p.league.Settings, table, v.Query("by"))
	if ranking.Rows, p.part, err = request.Of(v, ranking.Rows, batchRows, nil); err != nil {
		return err
	}
	p.title = ui.StandingsTitle(table.Table)
	var tracks []ui.Link
	for _, track := range ui.TablesOf(p.league, table) {
		address := paths.League(p.league.ID, "print", "standings") + "?table=" + string(track)
		tracks = append(tracks, ui.Link{Label: ui.StandingsTitle(track), URL: address, Current: track == table.Table})
	}
	p.league = ui.RankedIn(p.league, table.Table)
	if views := ranking.Views("?"); len(tracks) == 1 && views != nil {
		tracks = views
	}
	return v.Render(p.page(tracks), standingsSheet(p, table, ranking))
}

func showPoster(v *request.Request) error {
	p, err := newPaper(v, "Sign-up poster")
	if err != nil {
		return err
	}
	if err := v.RequireStaff(p.league.Viewer.Staff); err != nil {
		return err
	}
	link, err := v.App.Players.SignUpLink(v.Context(), v.Actor, p.league.ID)
	if err != nil {
		return err
	}
	return v.Render(p.page(nil), posterSheet(p, link))
}
