package ui

import (
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/league/view"
)

// LeaguePage frames one of a league's sections. tab is the last part of the
// section's address, and is empty for the standings.
func LeaguePage(l view.League, tab string) Page {
	page := Page{
		Title: l.Name,
		Lead:  Progress(l.LeagueSummary) + " · " + Count(l.Players, "player", "players"),
		Width: Wide,
		Tabs:  []Link{{Label: "Standings", URL: paths.League(l.ID), Current: tab == ""}},
	}
	add := func(label, below string) {
		page.Tabs = append(page.Tabs, Link{Label: label, URL: paths.League(l.ID, below), Current: tab == below})
	}
	add("Rounds", "rounds")
	if l.HasFixtures() {
		add("Fixtures", "fixtures")
	}
	if l.OneDay || tab == paths.Results {
		add("Results", paths.Results)
	}
	if l.Teams.On() {
		add("Teams", "teams")
	}
	if l.HasBracket() {
		add("Bracket", "bracket")
	}
	add("Stats", "ranks")
	add(l.Terms().Report.Titles(), "battle-reports")
	if !l.Viewer.Staff || l.Viewer.Volunteer {
		page.Lead += " · " + l.StoreName
	}
	if l.Viewer.Staff {
		page.Back = Link{Label: l.StoreName, URL: paths.Store(l.Store)}
		if l.Viewer.Volunteer {
			page.Back = Link{Label: "Your events", URL: paths.Stores}
		}
		add("Players", "players")
		add("Organise", "organise")
	}
	return page
}
