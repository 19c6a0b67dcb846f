package reports

import (
	"context"

	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/league/view"
)

func showVoid(v *request.Request, g game) error {
	if err := v.RequireStaff(g.Viewer.Staff); err != nil {
		return err
	}
	return v.Render(g.formPage("Void the game"), voidForm(v.Form, g))
}

func saveVoid(v *request.Request, g game) error {
	in := reports.VoidInput{Reason: v.Form.Get("reason")}
	return request.AskFirst(v, request.Asked[view.Effect]{
		Question: g.question("Void the game?", "Void it", showVoid),
		Do:       func(ctx context.Context) (view.Effect, error) { return v.App.Reports.Void(ctx, v.Actor, g.ID, in) },
		Done:     func(done view.Effect) error { return v.Done(afterCorrection(g, done.RePair), "The game is void.") },
	})
}
