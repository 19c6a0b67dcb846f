package rounds

import (
	"context"
	"fmt"
	"net/http"
	"strconv"

	"github.com/a-h/templ"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

func showPreview(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	page := ui.Page{Title: "Preview", Back: ui.Link{Label: l.Name, URL: paths.League(l.ID, "organise")}}
	if v.Form.Refused() {
		return v.Render(page, templ.NopComponent)
	}
	v.Form.Set("number", strconv.Itoa(l.CurrentRound+1))
	if err = askToPair(v); err != nil && fault.From(err).Status == http.StatusConflict {
		return v.Render(page, ui.Empty("There is no round to preview", fault.From(err).Message))
	}
	return err
}

func askToPair(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	// The preview says so if games are unfinished.
	in := rounds.PairInput{Number: v.Form.Int("number"), GoAhead: true}
	return request.AskFirst(v, request.Asked[view.Round]{
		Question: request.Question{
			Title: fmt.Sprintf("Preview of round %d", in.Number), Lead: "Only staff see this. Nothing is paired yet.",
			Button: fmt.Sprintf("Pair round %d like this", in.Number), Back: ui.Link{Label: l.Name, URL: paths.League(l.ID, "organise")},
		},
		Do:     func(ctx context.Context) (view.Round, error) { return v.App.Rounds.Pair(ctx, v.Actor, l.ID, in) },
		Detail: func(round view.Round) templ.Component { return previewedRound(l, round) },
		Done: func(round view.Round) error {
			return v.Done(paths.Round(l.ID, round.Number), fmt.Sprintf("Round %d is paired.", round.Number))
		},
	})
}
