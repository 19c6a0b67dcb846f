package leagues

import (
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/internal/web/visit"
	"github.com/muster/muster/league/view"
)

func showStandings(v *visit.Visit) error {
	l, err := v.League()
	if err != nil {
		return err
	}
	table, err := v.App.Standings.Get(v.Context(), v.Actor, l.ID)
	if err != nil {
		return err
	}
	round, err := pairedRound(v, l, l.CurrentRound)
	if err != nil {
		return err
	}
	return v.Render(ui.LeaguePage(l, ""), standingsPage(l, table, round))
}

func showRound(v *visit.Visit) error {
	l, err := v.League()
	if err != nil {
		return err
	}
	number := l.CurrentRound
	if asked := v.Param("number"); asked != "" {
		if number, err = strconv.Atoi(asked); err != nil || number < 1 {
			return fault.NotFound("round")
		}
	}
	round, err := pairedRound(v, l, number)
	if err != nil {
		return err
	}
	return v.Render(ui.LeaguePage(l, "rounds"), roundPage(l, round))
}

// pairedRound returns a round, and the zero round for number 0.
func pairedRound(v *visit.Visit, l view.League, number int) (view.Round, error) {
	if number == 0 {
		return view.Round{}, nil
	}
	return v.App.Rounds.Get(v.Context(), v.Actor, l.ID, number)
}

func champions(table view.Standings) string {
	var names []string
	for _, row := range table.Rows {
		if slices.Contains(table.Champions, row.Player) {
			names = append(names, row.Name)
		}
	}
	return strings.Join(names, " and ")
}

func roundTabs(l view.League, current int) []ui.Link {
	tabs := make([]ui.Link, l.CurrentRound)
	for i := range tabs {
		tabs[i] = ui.Link{Label: strconv.Itoa(i + 1), URL: paths.Round(l.ID, i+1), Current: i+1 == current}
	}
	return tabs
}
