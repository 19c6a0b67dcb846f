package reports

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// fillDefaults starts off each of the page's forms but the one that was just refused.
func fillDefaults(f *form.Form, r roundResults) {
	if f.All("minutes") == nil && r.clock.Minutes > 0 {
		f.SetInt("minutes", &r.clock.Minutes)
	}
	if f.All("extra") == nil {
		f.Set("extra", "5")
	}
	if f.All("reports") == nil {
		for _, waiting := range r.waiting {
			if !waiting.Seats.WonOnLowerScore() {
				f.Set("reports", append(f.All("reports"), waiting.Report)...)
			}
		}
	}
}

// inRound runs a use case on the round that the address names, and says what it did.
func inRound[In, Out any](v *request.Request, useCase func(context.Context, auth.Actor, string, int, In) (Out, error), in In, say func(Out) string) error {
	l, number, err := askedRound(v)
	if err != nil {
		return err
	}
	out, err := request.Write(v, func(ctx context.Context) (Out, error) { return useCase(ctx, v.Actor, l.ID, number, in) })
	if err != nil {
		return err
	}
	back := paths.League(l.ID, paths.Results)
	if number != l.CurrentRound {
		back += "?round=" + strconv.Itoa(number)
	}
	return v.Done(back, say(out))
}

func startClock(v *request.Request) error {
	in := rounds.StartInput{Minutes: v.Form.OptionalInt("minutes"), Restart: v.Form.Checked("restart")}
	if in.Restart {
		v.AskBefore("Restart the clock?", "The time that is left is forgotten, on every screen.", "Restart it", paths.League(v.ID(), paths.Results))
	}
	return inRound(v, v.App.Rounds.StartClock, in, sayClock)
}

func pauseClock(v *request.Request) error {
	pause := func(ctx context.Context, actor auth.Actor, leagueID string, round int, _ struct{}) (view.Clock, error) {
		return v.App.Rounds.PauseClock(ctx, actor, leagueID, round)
	}
	return inRound(v, pause, struct{}{}, sayClock)
}

func extendClock(v *request.Request) error {
	v.Form.Alias("minutes", "extra")
	in := rounds.ExtendInput{Minutes: v.Form.Int("extra")}
	return inRound(v, v.App.Rounds.ExtendClock, in, func(view.Clock) string { return "Added " + ui.Count(in.Minutes, "minute.", "minutes.") })
}

func sayClock(clock view.Clock) string { return "The clock is " + string(clock.State) + "." }

func enterSlips(v *request.Request) error {
	l, number, err := askedRound(v)
	if err != nil {
		return err
	}
	return saveSlips(v, l, readSlips(v.Form, l.Scoring), func() (view.Round, error) {
		round, err := v.App.Rounds.Get(v.Context(), v.Actor, l.ID, number)
		return round.Games(), err
	})
}

// saveSlips asks first if a winner has the lower score. seating gives the names for that question.
func saveSlips(v *request.Request, l view.League, in reports.SlipsInput, seating func() (view.Round, error)) error {
	enter := func(v *request.Request) error { return inRound(v, v.App.Reports.EnterSlips, in, saySettled) }
	if !l.Viewer.Staff || v.Form.Refused() || len(lowerScores(in, l.Scoring, view.Round{})) == 0 {
		return enter(v)
	}
	round, err := seating()
	if err != nil {
		return err
	}
	return request.AskPlainly(v, request.Question{
		Title: "Did the lower score win?", Lead: strings.Join(lowerScores(in, l.Scoring, round), " "), Button: "Yes, save the slips",
		Back: ui.Link{Label: "Results", URL: paths.League(l.ID, paths.Results)}, Edit: showResults,
	}, enter)
}

func acceptWaiting(v *request.Request) error {
	done, err := request.Apply(v, v.App.Reports.AcceptWaiting, v.ID(), reports.AcceptInput{Reports: v.Form.All("reports")})
	if err != nil {
		return err
	}
	return v.Done(paths.League(v.ID(), paths.Results), saySettled(done))
}

func saySettled(done view.Settled) string {
	final := len(slices.DeleteFunc(slices.Clone(done.Matches), func(m view.Match) bool { return m.Status != matches.Final }))
	message := ui.Count(final, "result is", "results are") + " final."
	if final < len(done.Matches) {
		message += " Your own game counts once your opponent agrees."
	}
	return message
}
