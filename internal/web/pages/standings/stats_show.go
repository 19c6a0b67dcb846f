package standings

import (
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

// The last parts of the addresses of the pages under the Stats tab.
const (
	ranksPath      = "ranks"
	crossTablePath = "cross-table"
	factionsPath   = "factions"
)

func statsTabs(l view.League, current string) []ui.Link {
	tab := func(label, below string) ui.Link {
		return ui.Link{Label: label, URL: paths.League(l.ID, below), Current: below == current}
	}
	return []ui.Link{tab("Ranks", ranksPath), tab("Cross-table", crossTablePath), tab(l.Terms().Faction.Titles(), factionsPath)}
}

func showFactions(v *request.Request) error {
	l, err := v.League()
	if err != nil {
		return err
	}
	results, err := v.App.Standings.Factions(v.Context(), v.Actor, l.ID)
	if err != nil {
		return err
	}
	return v.Render(ui.LeaguePage(l, ranksPath), factionsPage(l, results))
}
