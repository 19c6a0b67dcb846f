package reports

import (
	"strconv"

	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

// roundResults is one round of a league, with its clock and the results that wait to be accepted.
type roundResults struct {
	league view.League
	round  view.Round
	// unmatched are the squads whose players have yet to be matched up.
	unmatched []view.Match
	clock     view.Clock
	waiting   []view.WaitingResult
	// choosable are the players between whom staff can add a game of open play.
	choosable []form.Option
	// part is the tables that a visitor is shown. Staff enter slips for them all.
	part request.Part
}

// action names the round, so that a form left open does not act on the next one.
func (r roundResults) action(name string) string {
	return paths.League(r.league.ID, paths.Results, name) + "?round=" + strconv.Itoa(r.round.Number)
}

func askedRound(v *request.Request) (view.League, int, error) {
	l, err := v.League()
	if err != nil {
		return l, 0, err
	}
	number, err := v.AskedRound(l.CurrentRound)
	return l, number, err
}

func showResults(v *request.Request) error {
	l, number, err := askedRound(v)
	if err != nil {
		return err
	}
	if number == 0 {
		return v.Render(ui.LeaguePage(l, paths.Results), notPaired(l))
	}
	r := roundResults{league: l}
	if r.round, err = v.App.Rounds.Get(v.Context(), v.Actor, l.ID, number); err != nil {
		return err
	}
	r.unmatched, r.round = unmatched(r.round), r.round.Games()
	if r.clock, err = v.App.Rounds.Clock(v.Context(), v.Actor, l.ID, number); err != nil {
		return err
	}
	if l.Viewer.Staff {
		r.waiting, err = request.All(func(page view.PageRequest) (view.Page[view.WaitingResult], error) {
			return v.App.Reports.Waiting(v.Context(), v.Actor, l.ID, page)
		})
		if err != nil {
			return err
		}
		if r.choosable, err = choosable(v, l, number); err != nil {
			return err
		}
		fillDefaults(v.Form, r)
	} else if r.round, r.part, err = request.Round(v, r.round, l.Viewer.Player); err != nil {
		return err
	}
	return v.Render(ui.LeaguePage(l, paths.Results), resultsPage(v.Form, r))
}
