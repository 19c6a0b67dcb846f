package settings

import (
	"cmp"
	"strconv"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

var (
	cuts = []form.Option{
		{Value: "0", Label: "None"}, {Value: "2", Label: "Top 2"}, {Value: "4", Label: "Top 4"},
		{Value: "6", Label: "Top 6"}, {Value: "8", Label: "Top 8"}, {Value: "16", Label: "Top 16"}, {Value: "32", Label: "Top 32"},
	}
	cutFormats = []form.Option{
		{Value: string(league.Elimination), Label: league.Elimination.Label()},
		{Value: string(league.DoubleElimination), Label: league.DoubleElimination.Label()},
	}
	earlyLeavers = []form.Option{{Value: "omit", Label: "Leave their games out"}, {Value: "count", Label: "Count their games"}}
	oddFields    = []form.Option{
		{Value: string(league.OddBye), Label: "Give one player a bye"},
		{Value: string(league.OddStandIn), Label: "Use an unranked stand-in"},
		{Value: string(league.OddThreeWay), Label: "Play one three-way game"},
	}
)

// tableSizes begins with 0, which leaves the size to the game.
func tableSizes() []form.Option {
	options := []form.Option{{Value: "0", Label: "As usual for the game"}}
	for size := 2; size <= league.MaxSeats; size++ {
		options = append(options, form.Option{Value: strconv.Itoa(size), Label: strconv.Itoa(size)})
	}
	return options
}

// cutsAt offers larger tables the cuts that fill them: a final alone, or one that some tables' winners join.
func cutsAt(seats int) []form.Option {
	if seats == 2 {
		return cuts
	}
	options := []form.Option{cuts[0]}
	for size := seats; size <= seats*seats; size += seats - 1 {
		options = append(options, form.Option{Value: strconv.Itoa(size), Label: "Top " + strconv.Itoa(size)})
	}
	return options
}

// cutSizes gives every value of the choice of a cut but none.
func cutSizes(l view.LeagueSummary) []string {
	sizes := []string{strconv.Itoa(max(l.Cut, 1))}
	for _, option := range cuts[1:] {
		sizes = append(sizes, option.Value)
	}
	return sizes
}

func formatsWhere(applies func(league.Stage) bool) (formats []string) {
	for _, format := range league.Formats() {
		if applies(format.Stage()) {
			formats = append(formats, string(format))
		}
	}
	return formats
}

func chosenTableSize(l view.LeagueSummary) int {
	if preset, _ := l.System.Settings(); l.TableSize == preset.TableSize {
		return 0
	}
	return l.TableSize
}

func fillFormat(f *form.Form, l view.LeagueSummary) {
	f.SetInt("table_size", new(chosenTableSize(l)))
	f.SetInt("cut", &l.Cut)
	f.Set("cut_format", string(cmp.Or(l.CutFormat, league.Elimination)))
	f.SetChecked("third_place", l.ThirdPlace)
	if l.Groups > 0 {
		f.SetInt("groups", &l.Groups)
	}
	f.Set("odd_field", string(l.OddField))
	f.SetInt("weekly_cap", &l.WeeklyCap)
	// Any other format shows what it would get on becoming a round robin.
	if f.Set("early_leavers", "count"); l.OmitEarlyLeavers || l.Format.Stage().Meetings == 0 {
		f.Set("early_leavers", "omit")
	}
}

func readFormat(f *form.Form, l view.LeagueSummary, in *leagues.SettingsInput) {
	in.TableSize = changed(f.IntOr("table_size", chosenTableSize(l)), chosenTableSize(l))
	in.Cut, in.OddField, in.WeeklyCap = f.OptionalInt("cut"), chosen[league.OddField](f, "odd_field"), f.OptionalInt("weekly_cap")
	if len(f.All("groups")) > 0 {
		in.Groups = new(f.IntOr("groups", 0))
	}
	// Left as they were, these go with a cut that is removed.
	if f.Filled("cut_format") {
		in.CutFormat = changed(league.Format(f.Text("cut_format")), cmp.Or(l.CutFormat, league.Elimination))
		in.ThirdPlace = changed(f.Checked("third_place"), l.ThirdPlace)
	}
	if f.Filled("early_leavers") {
		in.OmitEarlyLeavers = new(f.Text("early_leavers") == "omit")
	}
}
