package leagues

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

func seasonLink(leagueID string) ui.Link {
	return ui.Link{Label: "Change the season", URL: paths.League(leagueID, "season")}
}

func showSeason(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	// Each form starts from the league, but for one that was just posted.
	closed := closedRounds(l, v.App.Now())
	start := map[string]string{"rounds": strconv.Itoa(l.Rounds), "time_zone": l.TimeZone}
	if len(closed) > 0 {
		start["round"] = closed[len(closed)-1].Value
	}
	for name, value := range start {
		if v.Form.All(name) == nil {
			v.Form.Set(name, value)
		}
	}
	page := ui.Page{Title: "Change the season", Lead: ui.Progress(l.LeagueSummary), Back: ui.Link{Label: l.Name, URL: paths.League(l.ID, "organise")}}
	return v.Render(page, seasonPage(v.Form, l, closed))
}

// closedRounds offers the rounds that can be reopened.
func closedRounds(l view.League, now time.Time) (options []form.Option) {
	for number := 1; number <= l.CurrentRound; number++ {
		passed := number <= len(l.Schedule) && !l.Schedule[number-1].ClosesAt.After(now)
		if passed || (number == l.CurrentRound && l.Closed) {
			options = append(options, form.Option{Value: strconv.Itoa(number), Label: fmt.Sprintf("Round %d", number)})
		}
	}
	return options
}

// organised returns the answer to a committed act: the organiser's page, with a message.
func organised[T any](v *request.Request, format string, args ...any) func(T) error {
	return func(T) error { return v.Done(paths.League(v.ID(), "organise"), fmt.Sprintf(format, args...)) }
}

func changeRounds(v *request.Request) error {
	rounds := v.Form.Int("rounds")
	count := ui.Count(rounds, "round", "rounds")
	return request.AskFirst(v, request.Asked[view.League]{
		Question: request.Question{Title: "Play " + count + "?", Button: "Play " + count, Back: seasonLink(v.ID()), Edit: showSeason},
		Do: func(ctx context.Context) (view.League, error) {
			return v.App.Leagues.Update(ctx, v.Actor, v.ID(), leagues.SettingsInput{Rounds: &rounds})
		},
		Done:   organised[view.League](v, "The league has %s.", count),
		Unless: changesNothing,
	})
}

func changeZone(v *request.Request) error {
	zone := v.Form.Required("time_zone")
	return request.AskFirst(v, request.Asked[view.League]{
		Question: request.Question{Title: "Change the time zone?", Button: "Use this zone", Back: seasonLink(v.ID()), Edit: showSeason},
		Do: func(ctx context.Context) (view.League, error) {
			return v.App.Leagues.Update(ctx, v.Actor, v.ID(), leagues.SettingsInput{TimeZone: &zone})
		},
		Done:   organised[view.League](v, "The league is on %s time.", zone),
		Unless: changesNothing,
	})
}

func changesNothing(change view.Change) bool { return len(change.History) == 0 }

func finishEarly(v *request.Request) error {
	return request.AskFirst(v, request.Asked[view.League]{
		Question: request.Question{Title: "Finish the league early?", Lead: "Reopening its round undoes this.", Button: "Finish it", Back: seasonLink(v.ID())},
		Do:       func(ctx context.Context) (view.League, error) { return v.App.Leagues.Finish(ctx, v.Actor, v.ID()) },
		Done:     organised[view.League](v, "No more rounds will be paired."),
	})
}

func takeBack(v *request.Request) error {
	number := v.Form.Int("number")
	return request.AskFirst(v, request.Asked[view.Done]{
		Question: request.Question{
			Title: fmt.Sprintf("Take back round %d?", number), Lead: "Its pairings are removed, and its players are told.",
			Button: "Take it back", Danger: true, Back: seasonLink(v.ID()),
		},
		Do: func(ctx context.Context) (view.Done, error) {
			return v.App.Rounds.TakeBack(ctx, v.Actor, v.ID(), number)
		},
		Done: organised[view.Done](v, "Round %d is taken back.", number),
	})
}

func reopenRound(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	number, in := v.Form.Int("round"), deadlines.ReopenInput{ClosesAt: v.Form.Time("closes_at", ui.Zone(l.TimeZone))}
	return request.AskFirst(v, request.Asked[view.Done]{
		Question: request.Question{Title: fmt.Sprintf("Reopen round %d?", number), Button: "Reopen it", Back: seasonLink(l.ID), Edit: showSeason},
		Do: func(ctx context.Context) (view.Done, error) {
			return v.App.Deadlines.Reopen(ctx, v.Actor, l.ID, number, in)
		},
		Done: organised[view.Done](v, "Round %d is open again.", number),
	})
}
