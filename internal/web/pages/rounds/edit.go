package rounds

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

func showEdit(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	number, err := roundNumber(v)
	if err != nil {
		return err
	}
	round, err := v.App.Rounds.Get(v.Context(), v.Actor, l.ID, number)
	if err != nil {
		return err
	}
	page := ui.Page{Title: fmt.Sprintf("Change round %d", number), Back: ui.Link{Label: l.Name, URL: paths.Round(l.ID, number)}}
	if number != l.CurrentRound || l.Status == league.Finished || !l.Stage(number).RePairing {
		return v.Render(page, ui.Empty("These pairings stay", "Only the current round can be changed, and only where Muster paired it."))
	}
	return v.Render(page, editPage(v.Form, l, round.Paired()))
}

func swap(v *request.Request) error {
	return redraw(v, func(ctx context.Context, number int) (view.Redraw, error) {
		return v.App.Rounds.Swap(ctx, v.Actor, v.ID(), number, rounds.SwapInput{First: v.Form.Get("first"), Second: v.Form.Get("second")})
	})
}

func pairAgain(v *request.Request) error {
	v.AskBefore("Pair the round again?", "Games with no report are paired afresh, and any swaps by hand are lost.", "Pair it again", paths.League(v.ID(), "rounds", v.Param("number"), "edit"))
	return redraw(v, func(ctx context.Context, number int) (view.Redraw, error) {
		return v.App.Rounds.PairAgain(ctx, v.Actor, v.ID(), number)
	})
}

func redraw(v *request.Request, change func(context.Context, int) (view.Redraw, error)) error {
	number, err := roundNumber(v)
	if err != nil {
		return err
	}
	done, err := request.Write(v, func(ctx context.Context) (view.Redraw, error) { return change(ctx, number) })
	if err != nil {
		return err
	}
	return v.Done(address(v.ID(), number, "edit"), outcome(done))
}

func outcome(done view.Redraw) string {
	if !done.Changed {
		return "The pairings came out the same."
	}
	message := ui.Count(len(done.Added), "game is", "games are") + " new."
	if len(done.Byes) > 0 {
		message += " The bye has changed."
	}
	return message + " Tell the players who have moved."
}

func roundNumber(v *request.Request) (int, error) {
	number, err := strconv.Atoi(v.Param("number"))
	if err != nil {
		return 0, fault.NotFound("round")
	}
	return number, nil
}

func address(leagueID string, round int, below string) string {
	return paths.Round(leagueID, round) + "/" + below
}

// movable offers the players whose game is unplayed, and those with a bye, by name.
func movable(round view.Round) []form.Option {
	var options []form.Option
	for _, match := range round.Matches {
		for _, seat := range match.Seats {
			if match.Status == matches.Open {
				options = append(options, form.Option{Value: seat.Player, Label: fmt.Sprintf("%s (table %d)", seat.Name, match.Table)})
			}
		}
	}
	for _, bye := range round.ByeDetails {
		options = append(options, form.Option{Value: bye.Player, Label: bye.Name + " (bye)"})
	}
	slices.SortStableFunc(options, func(a, b form.Option) int { return strings.Compare(strings.ToLower(a.Label), strings.ToLower(b.Label)) })
	return append([]form.Option{{Label: "Choose a player"}}, options...)
}
