package home

import (
	"slices"
	"strings"

	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/internal/web/visit"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// entry is a player's league, with their line in its standings.
type entry struct {
	view.HomeLeague
	standing view.Standing
	field    int
}

func showGames(v *visit.Visit) error {
	mine, err := v.App.Roster.Home(v.Context(), v.Actor)
	if err != nil {
		return err
	}
	entries := make([]entry, len(mine.Leagues))
	for i, l := range mine.Leagues {
		table, err := v.App.Standings.Get(v.Context(), v.Actor, l.League.ID)
		if err != nil {
			return err
		}
		entries[i] = entry{HomeLeague: l, field: len(table.Rows)}
		if at := slices.IndexFunc(table.Rows, func(row view.Standing) bool { return row.Player == l.Player.ID }); at >= 0 {
			entries[i].standing = table.Rows[at]
		}
	}
	signUps, err := v.App.Joining.OwnSignUps(v.Context(), v.Actor, view.PageRequest{})
	if err != nil {
		return err
	}
	var remembered []view.HomePerson
	var names []string
	for _, person := range mine.People {
		names = append(names, person.Name+" at "+person.StoreName)
		if slices.Contains(v.Actor.People, person.ID) {
			v.RenewPlayer(person.Store)
			remembered = append(remembered, person)
		}
	}
	return v.Render(ui.Page{Title: "My games", Lead: strings.Join(names, " · ")}, gamesPage(entries, remembered, signUps.Items, mine.People))
}

// step is the one thing for a player to do about a match.
type step struct {
	advice string
	link   ui.Link
	urgent bool
}

func nextStep(match view.Match, player string) step {
	open := func(label string) ui.Link { return ui.Link{Label: label, URL: paths.Match(match.ID)} }
	waited := slices.ContainsFunc(match.Seats, func(seat view.Seat) bool { return seat.Player == player && seat.Waiting })
	switch {
	case match.Status == matches.Open:
		return step{link: ui.Link{Label: "Report the result", URL: paths.Match(match.ID, "report")}, urgent: true}
	case match.Status == matches.Final:
		return step{"Your result counts. There is nothing more to do.", open("See the match"), false}
	case match.Status == matches.Disputed:
		return step{"Your reports differ. Agree on one, or ask staff to rule.", open("Compare the reports"), true}
	case !waited:
		return step{"You have done your part. The match is waiting for someone else.", open("See the match"), false}
	case match.Status == matches.Held:
		return step{"Something in the battle log does not fit the rules.", open("See what was found"), true}
	}
	return step{"Your opponent has reported the game.", open("Check and confirm"), true}
}

func opponents(match view.Match, player string) string {
	match.Seats = slices.DeleteFunc(slices.Clone(match.Seats), func(seat view.Seat) bool { return seat.Player == player })
	return ui.Versus(match)
}
