package reports

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
)

// game is a match with the league that it is in.
type game struct {
	view.MatchDetail
	league view.League
	// lists are in seat order.
	lists []view.ArmyList
	// ownLists are those that people keep: the same, or in doubles the members'.
	ownLists []view.ArmyList
	// offerRePair is set for staff who have just corrected a result that the current round was paired on.
	offerRePair bool
}

// withGame gives a handler the match that the route's :id names.
func withGame(handle func(*request.Request, game) error) request.Handler {
	return func(v *request.Request) error {
		match, err := v.App.Reports.Match(v.Context(), v.Actor, v.ID())
		if err != nil {
			return err
		}
		l, err := v.App.Leagues.Get(v.Context(), v.Actor, match.League)
		if err != nil {
			return err
		}
		registered, err := v.App.Armies.ForMatch(v.Context(), v.Actor, match.ID)
		if err != nil {
			return err
		}
		g := game{MatchDetail: match, league: l, lists: registered.Lists, ownLists: registered.Lists}
		if l.Teams.ShareSeat() {
			g.ownLists = registered.Members
		}
		return handle(v, g)
	}
}

func (g game) stage() league.Stage { return g.league.GameStage(g.Round, g.Friendly) }

func showMatch(v *request.Request, g game) error {
	back := ui.Link{Label: g.league.Name, URL: paths.League(g.League)}
	if g.Friendly {
		back = ui.Link{Label: "Friendlies", URL: paths.League(g.League, "friendlies")}
	}
	g.offerRePair = g.Viewer.Staff && v.Query(rePairParam) == strconv.Itoa(g.league.CurrentRound)
	if g.Boards > 0 {
		return showSquads(v, g)
	}
	return v.Render(ui.Page{
		Title: ui.Versus(g.Match),
		Lead:  g.Place(),
		Back:  back,
	}, matchPage(g))
}

// downloadReport gives a report whole, since the match's page may have no room for it.
func downloadReport(v *request.Request) error {
	report, err := v.App.Reports.Report(v.Context(), v.Actor, v.ID(), v.Param("report"))
	if err != nil {
		return err
	}
	content, err := json.Marshal(report)
	if err != nil {
		return fmt.Errorf("encode the report: %w", err)
	}
	return v.Download(view.File{Name: "report-" + report.ID + ".json", MediaType: "application/json", Content: content})
}

// formPage frames a form about the match.
func (g game) formPage(title string) ui.Page {
	return ui.Page{Title: title, Back: ui.Link{Label: ui.Versus(g.Match), URL: paths.Match(g.ID)}}
}

// listed returns the reports that stand, or those that no longer do, newest first.
func (g game) listed(superseded bool) []view.Report {
	list := slices.DeleteFunc(slices.Clone(g.Reports), func(r view.Report) bool { return r.Superseded != superseded })
	slices.Reverse(list)
	return list
}

// own returns the viewer's standing report, if there is one.
func (g game) own() (view.Report, bool) {
	for _, report := range g.listed(false) {
		if report.Author == g.Viewer.Player {
			return report, true
		}
	}
	return view.Report{}, false
}

// held returns the id of the report whose log holds the match.
func (g game) held() string {
	for _, report := range g.listed(false) {
		if report.Verification != nil && report.Verification.Verdict == battle.Contradicted {
			return report.ID
		}
	}
	return ""
}

// waysOutOfDispute speaks only of buttons that somebody has: a result whose log breaks a rule cannot be confirmed.
func (g game) waysOutOfDispute() string {
	switch {
	case g.held() == "":
		return "One player can confirm the other's, or staff can rule."
	case len(g.Viewer.MayConfirm) > 0:
		return "You can confirm one that fits the rules. Otherwise a player can edit theirs, or staff can rule."
	}
	return "One that breaks a rule cannot be agreed to. A player can edit theirs, or staff can rule."
}

// waitingFor names the players who have yet to act.
func (g game) waitingFor() string {
	var names []string
	for _, seat := range g.Seats {
		if seat.Waiting {
			names = append(names, seat.Name)
		}
	}
	return view.InWords(names)
}

func (g game) howToReport() string {
	if len(g.Seats) > 2 {
		return "After the game one player reports it, and the others confirm."
	}
	return "After the game one player reports it, and the other confirms."
}

func (g game) whoConfirms() string {
	verb := "confirms"
	if len(slices.DeleteFunc(slices.Clone(g.Seats), func(seat view.Seat) bool { return !seat.Waiting })) > 1 {
		verb = "confirm"
	}
	return "The result counts once " + g.waitingFor() + " " + verb + " it."
}
