package rounds

import (
	"strconv"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

func showRound(v *request.Request) error {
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
	if l.HasFixtures() && number > l.CurrentRound && number <= l.Rounds {
		return v.Redirect(paths.League(l.ID, "fixtures"))
	}
	round, err := v.PairedRound(l, number)
	if err != nil {
		return err
	}
	round, part, err := request.Round(v, round, l.Viewer.Player)
	if err != nil {
		return err
	}
	return v.Render(ui.LeaguePage(l, "rounds"), roundPage(l, round, part))
}

func roundTabs(l view.League, current int) []ui.Link {
	tabs := make([]ui.Link, l.CurrentRound)
	for i := range tabs {
		tabs[i] = ui.Link{Label: strconv.Itoa(i + 1), URL: paths.Round(l.ID, i+1), Current: i+1 == current}
	}
	return tabs
}
