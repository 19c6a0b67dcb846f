package leagues

import (
	"fmt"

	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/internal/web/visit"
	"github.com/muster/muster/league/rounds"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

func showOrganise(v *visit.Visit) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	alerts, err := v.App.Seasons.Alerts(v.Context(), v.Actor, l.ID, view.PageRequest{})
	if err != nil {
		return err
	}
	withStatus := func(statuses ...matches.Status) ([]view.Match, error) {
		return visit.All(func(page view.PageRequest) (view.Page[view.Match], error) {
			return v.App.Reports.List(v.Context(), v.Actor, l.ID, statuses, page)
		})
	}
	stuck, err := withStatus(matches.Held, matches.Disputed)
	if err != nil {
		return err
	}
	unfinished, err := withStatus(matches.Open, matches.Reported)
	if err != nil {
		return err
	}
	return v.Render(ui.LeaguePage(l, "organise"), organisePage(l, alerts.Items, stuck, unfinished, v.App.Links))
}

func pairRound(v *visit.Visit) error {
	round, err := visit.Apply(v, v.App.Rounds.Pair, v.ID(), rounds.PairInput{Number: v.Form.Int("number"), GoAhead: v.Form.Checked("go_ahead")})
	if err != nil {
		return err
	}
	return v.Done(paths.Round(v.ID(), round.Number), fmt.Sprintf("Round %d is paired.", round.Number))
}

func closeLeague(v *visit.Visit) error {
	if _, err := visit.Act(v, v.App.Seasons.Close, v.ID()); err != nil {
		return err
	}
	return v.Done(paths.League(v.ID()), "The last round is closed.")
}

func dismissAlert(v *visit.Visit) error {
	if _, err := visit.Act(v, v.App.Seasons.DismissAlert, v.Param("alert")); err != nil {
		return err
	}
	return v.Redirect(paths.League(v.ID(), "organise"))
}
