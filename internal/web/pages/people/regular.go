package people

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/service/standings"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

// seasonsOnAPage is small because each season needs its league's standings.
const seasonsOnAPage = 10

// season is a person's league, with a line on how they did in it.
type season struct {
	view.Season
	summary string
}

func listRegulars(v *request.Request) error {
	store, err := v.OwnStore()
	if err != nil {
		return err
	}
	people, err := v.App.People.Regulars(v.Context(), v.Actor, store.ID)
	if err != nil {
		return err
	}
	twice, err := v.App.People.Duplicates(v.Context(), v.Actor, store.ID)
	if err != nil {
		return err
	}
	page := ui.Page{Title: "Regulars", Lead: ui.Count(len(people), "person", "people"), Back: ui.Link{Label: store.Name, URL: paths.Store(store.ID)}}
	return v.Render(page, regularsPage(byName(people), twice.Pairs))
}

func byName(people []view.Lookalike) []view.Lookalike {
	slices.SortStableFunc(people, func(a, b view.Lookalike) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return people
}

func showRegular(v *request.Request) error {
	person, err := v.App.People.Regular(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	history, err := v.App.People.History(v.Context(), v.Actor, person.ID, view.PageRequest{Cursor: v.Query("cursor"), Limit: seasonsOnAPage})
	if err != nil {
		return err
	}
	entries := make([]standings.Entry, len(history.Items))
	for i, item := range history.Items {
		entries[i] = standings.Entry{League: item.League.ID, Player: cmp.Or(item.Player.Team, item.Player.ID)}
	}
	places, err := v.App.Standings.Places(v.Context(), v.Actor, entries)
	if err != nil {
		return err
	}
	played := make([]season, len(history.Items))
	for i, item := range history.Items {
		played[i] = season{Season: item, summary: summarise(item, places[i].Table)}
	}
	if !v.Form.Troubled("email") {
		v.Form.Set("email", person.Email)
	}
	page := ui.Page{Title: person.Name, Back: backFrom(person), Lead: fmt.Sprintf("%s at %s · won %d, drew %d, lost %d",
		ui.Count(person.Seasons, "league", "leagues"), person.StoreName, person.Wins, person.Draws, person.Losses)}
	return v.Render(page, regularPage(v.Form, person, played, history.NextCursor))
}

func summarise(s view.Season, table view.Standings) string {
	parts := []string{ui.Progress(s.League)}
	entrant := cmp.Or(s.Player.Team, s.Player.ID)
	at := slices.IndexFunc(table.Rows, func(row view.Standing) bool { return row.Player == entrant })
	if at >= 0 && s.Player.Team != "" {
		parts = append(parts, "with "+table.Rows[at].Name)
	}
	if at >= 0 && s.League.CurrentRound > 0 {
		parts = append(parts, fmt.Sprintf("rank %d of %d", table.Rows[at].Rank, len(table.Rows)))
	}
	if slices.Contains(table.Champions, entrant) {
		parts = append(parts, "champion")
	}
	if s.Player.Faction != "" {
		parts = append(parts, s.Player.Faction)
	}
	return strings.Join(parts, " · ")
}

func backFrom(person view.Regular) ui.Link {
	if person.Staff {
		return ui.Link{Label: "Regulars", URL: paths.Store(person.Store, "people")}
	}
	return ui.Link{Label: "My games", URL: paths.MyGames}
}
