package games

import (
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/visit"
	"github.com/muster/muster/league/reports"
)

func showRuling(v *visit.Visit, g game) error {
	if err := v.RequireStaff(g.Viewer.Staff); err != nil {
		return err
	}
	if standing := g.listed(false); v.Form.Fresh() && len(standing) > 0 {
		fillResult(v.Form, g.Seats, standing[0].Seats)
	}
	return v.Render(g.formPage("Make a ruling"), rulingForm(v.Form, g))
}

func saveRuling(v *visit.Visit, g game) error {
	in := reports.RulingInput{Seats: readResult(v.Form, g.Seats), Reason: v.Form.Get("reason")}
	if _, err := visit.Apply(v, v.App.Reports.Rule, g.ID, in); err != nil {
		return err
	}
	return v.Done(paths.Match(g.ID), "Your ruling is final.")
}
