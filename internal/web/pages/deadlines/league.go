package deadlines

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

var defaultRulings = []form.Option{{Value: string(league.AsNoted), Label: "By who noted that they tried"}, bothTried, neitherTried}

func showDeadlines(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	benched, err := v.App.Deadlines.Benched(v.Context(), v.Actor, l.ID)
	if err != nil {
		return err
	}
	if v.Form.All("deadlines.default_ruling") == nil {
		fillRules(v.Form, l.Deadlines)
	}
	page := ui.Page{Title: "Deadlines", Back: ui.Link{Label: l.Name, URL: paths.League(l.ID, "organise")}}
	return v.Render(page, deadlinesPage(v.Form, l, benched.Items, movable(l, v.App.Now())))
}

// movable offers the rounds whose deadlines can still change. Only a wrong clock can have closed a league after now.
func movable(l view.League, now time.Time) (options []form.Option) {
	for _, round := range l.Schedule {
		if (round.Number >= l.CurrentRound || round.ClosesAt.After(now)) && (!l.Closed || l.ClosedAt.After(now)) {
			due := round.ClosesAt.In(ui.Zone(l.TimeZone)).Format("Mon 2 Jan 2006, 15:04")
			options = append(options, form.Option{Value: strconv.Itoa(round.Number), Label: fmt.Sprintf("Round %d, due %s", round.Number, due)})
		}
	}
	return options
}

func backToLeague(v *request.Request, err error, message string) error {
	if err != nil {
		return err
	}
	return v.Done(paths.League(v.ID(), "deadlines"), message)
}

func skipHoliday(v *request.Request) error {
	round := v.Form.Int("holiday")
	_, err := request.Write(v, func(ctx context.Context) (view.Schedule, error) {
		return v.App.Deadlines.Skip(ctx, v.Actor, v.ID(), round, deadlines.SkipInput{})
	})
	return backToLeague(v, err, fmt.Sprintf("Round %d stays open over the holiday, and later rounds have moved.", round))
}

func moveSeason(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	round, in := v.Form.Int("round"), deadlines.MoveSeasonInput{ClosesAt: requiredTime(v.Form, "closes_at", l.TimeZone)}
	_, err = request.Write(v, func(ctx context.Context) (view.Schedule, error) {
		return v.App.Deadlines.Move(ctx, v.Actor, l.ID, round, in)
	})
	return backToLeague(v, err, fmt.Sprintf("Round %d has its new deadline, and later rounds follow from it.", round))
}

func putBack(v *request.Request) error {
	_, err := request.Apply(v, v.App.Deadlines.PutBack, v.ID(), deadlines.PutBackInput{Player: v.Form.Text("player")})
	return backToLeague(v, err, "They will be paired in the next round.")
}
