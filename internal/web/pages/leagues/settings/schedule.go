package settings

import (
	"time"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

var roundLengths = []form.Option{
	{Value: "1w", Label: "1 week"}, {Value: "2w", Label: "2 weeks"}, {Value: "4w", Label: "4 weeks"},
	{Value: "3d", Label: "3 days"}, {Value: "1d", Label: "1 day"}, {Value: "3h", Label: "3 hours"},
	{Value: "150m", Label: "2½ hours"}, {Value: "2h", Label: "2 hours"}, {Value: "90m", Label: "90 minutes"},
}

func formatOptions() []form.Option {
	var options []form.Option
	for _, format := range league.Formats() {
		options = append(options, form.Option{Value: string(format), Label: format.Label()})
	}
	return options
}

func fillSchedule(f *form.Form, l view.LeagueSummary) {
	f.Set(gameField.Name, gameOf(l.Settings))
	f.Set("format", string(l.Format))
	f.SetInt("rounds", &l.Rounds)
	f.Set("round_length", l.RoundLength.String())
	f.Set("starts_at", form.Clock(l.StartsAt, ui.Zone(l.TimeZone)))
	f.SetChecked("one_day", l.OneDay)
}

func readSchedule(f *form.Form, l view.LeagueSummary, in *leagues.SettingsInput) {
	// A form that was opened before round 1 still has the schedule, and is told if that is too late.
	if l.CurrentRound > 0 && !f.Filled("rounds") {
		return
	}
	readGame(f, l.Settings, in)
	in.Format, in.OneDay = chosen[league.Format](f, "format"), new(f.Checked("one_day"))
	in.RoundLength = new(f.Text("round_length"))
	if in.Format == nil || !(league.Settings{Format: *in.Format}).RoundsFollowField() {
		in.Rounds = new(f.Int("rounds"))
	}
	zone := ui.Zone(l.TimeZone)
	if f.Text("starts_at") == form.Clock(l.StartsAt, zone) {
		return
	}
	in.StartsAt = readStart(f, zone)
	in.ClearStart = in.StartsAt == nil
}

func readStart(f *form.Form, zone *time.Location) *time.Time {
	start := f.Time("starts_at", zone)
	if start != nil && start.Before(time.Now()) {
		f.Fail("starts_at", "That time has passed, and players must be added first. Choose a later one.")
	}
	return start
}
