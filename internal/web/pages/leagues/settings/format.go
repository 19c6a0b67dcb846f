package settings

import (
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

var (
	cuts = []form.Option{
		{Value: "0", Label: "None"}, {Value: "2", Label: "Top 2"}, {Value: "4", Label: "Top 4"},
		{Value: "8", Label: "Top 8"}, {Value: "16", Label: "Top 16"}, {Value: "32", Label: "Top 32"},
	}
	earlyLeavers = []form.Option{{Value: "omit", Label: "Leave their games out"}, {Value: "count", Label: "Count their games"}}
	oddFields    = []form.Option{
		{Value: string(league.OddBye), Label: "Give one player a bye"},
		{Value: string(league.OddStandIn), Label: "Use an unranked stand-in"},
		{Value: string(league.OddThreeWay), Label: "Play one three-way game"},
	}
)

func fillFormat(f *form.Form, l view.LeagueSummary) {
	f.SetInt("cut", &l.Cut)
	f.Set("odd_field", string(l.OddField))
	f.SetInt("weekly_cap", &l.WeeklyCap)
	// Any other format shows what it would get on becoming a round robin.
	if f.Set("early_leavers", "count"); l.OmitEarlyLeavers || l.Format.Stage().Meetings == 0 {
		f.Set("early_leavers", "omit")
	}
}

func readFormat(f *form.Form, _ view.LeagueSummary, in *leagues.SettingsInput) {
	in.Cut, in.OddField, in.WeeklyCap = f.OptionalInt("cut"), chosen[league.OddField](f, "odd_field"), f.OptionalInt("weekly_cap")
	if f.Filled("early_leavers") {
		in.OmitEarlyLeavers = new(f.Text("early_leavers") == "omit")
	}
}
