package reports

import (
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/logform"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// statement is a way for someone to give their account of a game.
type statement struct {
	title, submit, path string
	dispute             bool
}

var (
	reporting = statement{title: "Report the result", submit: "Send the result", path: "report"}
	disputing = statement{title: "Dispute the result", submit: "Send the dispute", path: "dispute", dispute: true}
)

func (s statement) show(v *request.Request, g game) error {
	if v.Form.Fresh() || v.Resumed() {
		if g.Status == matches.Final {
			return v.Redirect(paths.Match(g.ID))
		}
		if err := requireReporter(v, g); err != nil {
			return err
		}
		if sent, ok := g.own(); ok && !v.Resumed() {
			fillReport(v.Form, g, sent)
		}
	}
	return v.Render(g.formPage(s.title), reportForm(v.Form, g, s, nil))
}

func (s statement) save(v *request.Request, g game) error {
	if logform.Edit(v.Form, g.Viewer.Player) {
		return v.KeepDraft()
	}
	if v.Form.Filled("check") {
		return s.check(v, g)
	}
	result := readResult(v.Form, g)
	send := func(v *request.Request) error { return s.send(v, g, result) }
	doubt := lowerScore(g.league.Scoring, g.Seats, result)
	if doubt == "" || v.Form.Refused() {
		return send(v)
	}
	question := g.question("Did the lower score win?", "Yes, send it", s.show)
	question.Lead = doubt
	return request.AskPlainly(v, question, send)
}

func (s statement) send(v *request.Request, g game, result matches.Result) error {
	file := v.App.Reports.Submit
	if s.dispute {
		file = v.App.Reports.Dispute
	}
	log := logform.Read(v.Form, g.armed())
	sent, err := request.Apply(v, file, g.ID, reports.ReportInput{
		Seats: result, Log: log.Log, LogText: log.LogText, Story: v.Form.Get("story"), Reason: v.Form.Get("reason"),
		UnitsLost: readUnitsLost(v.Form, g.Seats),
	})
	if err != nil {
		return err
	}
	if sent.MatchStatus == matches.Held {
		return v.Redirect(paths.Match(g.ID))
	}
	return v.Done(paths.Match(g.ID), "Your result is saved.")
}

// check judges the log and saves nothing, so that a slip of the thumb need not hold a match.
func (s statement) check(v *request.Request, g game) error {
	log := logform.Read(v.Form, g.armed())
	in := reports.CheckInput{Log: log.Log, LogText: log.LogText, UnitsLost: readUnitsLost(v.Form, g.Seats)}
	if v.Form.Filled("seats") {
		in.Seats = readResult(v.Form, g)
	}
	if err := v.Form.Err(); err != nil {
		return err
	}
	checked, err := v.App.Reports.Check(v.Context(), v.Actor, g.ID, in)
	if err != nil {
		return err
	}
	if err := v.StashDraft(); err != nil {
		return err
	}
	return v.Render(g.formPage(s.title), reportForm(v.Form, g, s, &view.Report{Log: checked.Log, Verification: checked.Verification, OwnCards: checked.OwnCards, Luck: checked.Luck}))
}

func requireReporter(v *request.Request, g game) error {
	const message = "Only this match's players and the store's staff can report it."
	switch {
	case g.Viewer.Player != "" || g.Viewer.Staff:
		return nil
	case v.Actor.Anonymous():
		return fault.Unauthenticated(message)
	}
	return fault.Forbidden(message)
}

func fillReport(f *form.Form, g game, sent view.Report) {
	fillResult(f, g, sent.Seats)
	fillUnitsLost(f, g.Seats, sent)
	f.Set("story", sent.Story)
	if sent.Log != nil {
		logform.Fill(f, *sent.Log, g.armed())
	}
}
