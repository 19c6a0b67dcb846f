package settings

import (
	"cmp"
	"fmt"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// earnedBy is the choice of what a game's points go by. The tables that are not chosen are ignored.
const earnedBy, byOutcome, byMargin, byPlace = "earned_by", "outcome", "margin", "place"

var (
	deciders = []form.Option{
		{Value: string(scoring.AsReported), Label: "The players say"}, {Value: string(scoring.ByTotal), Label: "The highest total"},
		{Value: string(scoring.ByPlace), Label: "First place"},
	}
	earnings = []form.Option{{Value: byOutcome, Label: "Win, draw or loss"}, {Value: byMargin, Label: "The margin"}, {Value: byPlace, Label: "The place"}}
)

func placeField(i int) string { return fmt.Sprintf("scoring.places[%d]", i) }

func marginField(i int, name string) string { return fmt.Sprintf("margin%d.%s", i, name) }

func marginFields(i int) []string {
	return []string{marginField(i, "from"), marginField(i, "ahead"), marginField(i, "behind")}
}

func placesUsed(f *form.Form) int {
	return rowsUsed(f, scoring.MaxRows, func(i int) []string { return []string{placeField(i)} })
}

func awards(scheme *scoring.Scheme) map[string]*scoring.Points {
	return map[string]*scoring.Points{
		"points.win": &scheme.Win, "points.draw": &scheme.Draw, "points.loss": &scheme.Loss, "points.bye": &scheme.Bye,
	}
}

func fillEarning(f *form.Form, s league.Settings) {
	f.Set("scoring.outcome", string(cmp.Or(s.Scoring.Outcome, scoring.AsReported)))
	if s.Scoring.Total != scoring.NoScore {
		f.Set("scoring.total", s.Scoring.TotalLabel())
	}
	f.SetChecked("scoring.ties", s.Scoring.Ties == scoring.TiesBarred)
	f.Set("late_credit", s.LateCredit.String())
	for name, points := range awards(&s.Points) {
		f.Set(name, points.String())
	}
	f.Set(earnedBy, byOutcome)
	for i, row := range s.Scoring.Margins {
		f.Set(earnedBy, byMargin)
		f.SetInt(marginField(i, "from"), &row.From)
		f.Set(marginField(i, "ahead"), row.Ahead.String())
		f.Set(marginField(i, "behind"), row.Behind.String())
	}
	for i, points := range s.Scoring.Places {
		f.Set(earnedBy, byPlace)
		f.Set(placeField(i), points.String())
	}
}

func readEarning(f *form.Form, in *leagues.SettingsInput) {
	system := in.Scoring
	system.Outcome, system.Ties = scoring.Decider(f.Text("scoring.outcome")), scoring.TiesAllowed
	system.Total = cmp.Or(f.Text("scoring.total"), scoring.NoScore)
	if f.Checked("scoring.ties") {
		system.Ties = scoring.TiesBarred
	}
	in.Points = &scoring.Scheme{}
	for name, award := range awards(in.Points) {
		*award = readPoints(f, name)
	}
	if f.Filled("late_credit") {
		in.LateCredit = new(readPoints(f, "late_credit"))
	}
	system.Margins, system.Places = []scoring.Margin{}, []scoring.Points{}
	f.Alias("scoring.margins", earnedBy)
	f.Alias("scoring.places", earnedBy)
	switch f.Text(earnedBy) {
	case byMargin:
		readMargins(f, system)
	case byPlace:
		for i := range max(placesUsed(f), 1) {
			system.Places = append(system.Places, readPoints(f, placeField(i)))
		}
	}
}

func readMargins(f *form.Form, system *scoring.System) {
	for i := range rowsUsed(f, scoring.MaxRows, marginFields) {
		if f.Filled(marginFields(i)...) {
			f.Alias(fmt.Sprintf("scoring.margins[%d]", len(system.Margins)), marginField(i, "from"))
			system.Margins = append(system.Margins, scoring.Margin{
				From: f.Int(marginField(i, "from")), Ahead: readPoints(f, marginField(i, "ahead")), Behind: readPoints(f, marginField(i, "behind")),
			})
		}
	}
	if len(system.Margins) == 0 {
		f.Fail(earnedBy, "Fill in the margin table, from a margin of 0.")
	}
}

func readPoints(f *form.Form, name string) scoring.Points {
	points, err := scoring.ParsePoints(f.Decimal(name))
	if err != nil {
		f.Fail(name, "%v.", err)
	}
	return points
}
