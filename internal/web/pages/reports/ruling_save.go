package reports

import (
	"context"
	"strconv"

	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// rePairParam carries to a match's page the round that a correction may have made unfair.
const rePairParam = "re-pair"

func (g game) rulingTitle() string {
	if g.Status == matches.Final && !g.Void {
		return "Correct the result"
	}
	return "Make a ruling"
}

func showRuling(v *request.Request, g game) error {
	if err := v.RequireStaff(g.Viewer.Staff); err != nil {
		return err
	}
	if standing := g.listed(false); v.Form.Fresh() && len(standing) > 0 && !g.Void {
		fillResult(v.Form, g, standing[0].Seats)
	}
	v.Form.Set("seats", v.Form.Get("seats")) // An empty choice leaves the outcome to the figures.
	return v.Render(g.formPage(g.rulingTitle()), rulingForm(v.Form, g))
}

func saveRuling(v *request.Request, g game) error {
	in := reports.RulingInput{Seats: readResult(v.Form, g), Reason: v.Form.Get("reason")}
	question := g.question(g.rulingTitle()+"?", "Make it final", showRuling)
	question.Lead = lowerScore(g.league.Scoring, g.Seats, in.Seats)
	return request.AskFirst(v, request.Asked[view.Submission]{
		Question: question,
		Do:       func(ctx context.Context) (view.Submission, error) { return v.App.Reports.Rule(ctx, v.Actor, g.ID, in) },
		Done: func(ruled view.Submission) error {
			return v.Done(afterCorrection(g, ruled.RePair), "Your ruling is final.")
		},
	})
}

func (g game) question(title, button string, edit func(*request.Request, game) error) request.Question {
	return request.Question{
		Title: title, Button: button, Back: g.formPage(title).Back, Edit: func(v *request.Request) error { return edit(v, g) },
	}
}

func afterCorrection(g game, rePair int) string {
	if rePair == 0 {
		return paths.Match(g.ID)
	}
	return paths.Match(g.ID) + "?" + rePairParam + "=" + strconv.Itoa(rePair)
}

func showUndo(v *request.Request, g game) error {
	if err := v.RequireStaff(g.Viewer.Staff); err != nil {
		return err
	}
	if !g.Viewer.MayUndo {
		return showMatch(v, g)
	}
	return v.Render(g.formPage("Undo the ruling"), undoForm(v.Form, g))
}

func saveUndo(v *request.Request, g game) error {
	in := reports.UndoInput{Report: v.Form.Text("report"), Reason: v.Form.Get("reason")}
	return request.AskFirst(v, request.Asked[view.Effect]{
		Question: g.question("Undo the ruling?", "Undo it", showUndo),
		Do:       func(ctx context.Context) (view.Effect, error) { return v.App.Reports.Undo(ctx, v.Actor, g.ID, in) },
		Done: func(undone view.Effect) error {
			return v.Done(afterCorrection(g, undone.RePair), "The match is back as it was.")
		},
	})
}

// counting returns the report that counts, in a final match.
func (g game) counting() view.Report {
	for _, report := range g.Reports {
		if report.Final {
			return report
		}
	}
	return view.Report{}
}
