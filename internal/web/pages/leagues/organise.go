package leagues

import (
	"context"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

func showOrganise(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	queue, err := v.App.Queue.LeagueQueue(v.Context(), v.Actor, l.ID)
	if err != nil {
		return err
	}
	pending, err := request.All(func(page view.PageRequest) (view.Page[view.Match], error) {
		return v.App.Reports.List(v.Context(), v.Actor, l.ID, []matches.Status{matches.Open, matches.Reported, matches.Held, matches.Disputed}, page)
	})
	if err != nil {
		return err
	}
	// A game that was begun early holds up no round before its own.
	pending = slices.DeleteFunc(pending, func(match view.Match) bool { return match.Round > l.CurrentRound && !l.Closed })
	return v.Render(ui.LeaguePage(l, "organise"), organisePage(l, queue, pending, v.App.Links))
}

// unqueued returns the matches that need nobody but their players.
func unqueued(pending []view.Match, queue view.Queue) []view.Match {
	return slices.DeleteFunc(slices.Clone(pending), func(match view.Match) bool {
		return slices.ContainsFunc(queue.Items, func(item view.QueueItem) bool { return item.ID == match.ID })
	})
}

func pairRound(v *request.Request) error {
	round, err := request.Apply(v, v.App.Rounds.Pair, v.ID(), rounds.PairInput{Number: v.Form.Int("number"), GoAhead: v.Form.Checked("go_ahead")})
	if err != nil {
		return err
	}
	return v.Done(paths.Round(v.ID(), round.Number), fmt.Sprintf("Round %d is paired.", round.Number))
}

func closeLeague(v *request.Request) error {
	return request.AskFirst(v, request.Asked[view.League]{
		Question: request.Question{Title: "Close the last round?", Button: "Close it now", Back: ui.Link{Label: "Organise", URL: paths.League(v.ID(), "organise")}},
		Do:       func(ctx context.Context) (view.League, error) { return v.App.Leagues.Close(ctx, v.Actor, v.ID()) },
		Done:     func(view.League) error { return v.Done(paths.League(v.ID()), "The last round is closed.") },
	})
}

func dismissAlert(v *request.Request) error {
	v.AskBefore("Dismiss the alert?", "Nothing else will remind you of it.", "Dismiss it", paths.League(v.ID(), "organise"))
	if _, err := request.Act(v, v.App.Leagues.DismissAlert, v.Param("alert")); err != nil {
		return err
	}
	return v.Done(paths.League(v.ID(), "organise"), "The alert is dismissed.")
}

func resumeWork(v *request.Request) error {
	if _, err := request.Act(v, v.App.Queue.Resume, v.ID()); err != nil {
		return err
	}
	return v.Done(paths.League(v.ID(), "organise"), "Muster is trying again.")
}
