package deadlines

import (
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/league"
)

func fillRules(f *form.Form, d league.Deadlines) {
	f.SetInt("deadlines.remind_hours", &d.RemindHours)
	f.SetInt("deadlines.confirm_hours", &d.ConfirmHours)
	f.SetInt("deadlines.grace_days", &d.GraceDays)
	f.SetInt("deadlines.missed_limit", &d.MissedLimit)
	f.Set("deadlines.default_ruling", string(d.DefaultRuling))
}

func saveRules(v *request.Request) error {
	f := v.Form
	in := leagues.DeadlinesInput{
		RemindHours: new(f.Int("deadlines.remind_hours")), ConfirmHours: new(f.Int("deadlines.confirm_hours")),
		GraceDays: new(f.Int("deadlines.grace_days")), MissedLimit: new(f.Int("deadlines.missed_limit")),
		DefaultRuling: new(league.Forfeit(f.Text("deadlines.default_ruling"))),
	}
	_, err := request.Apply(v, v.App.Leagues.Update, v.ID(), leagues.SettingsInput{Deadlines: &in})
	return backToLeague(v, err, "The rules for late games are saved.")
}
