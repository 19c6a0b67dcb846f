package settings

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// usualTiebreaks is how many tiebreaks the form has room for, unless the league has more.
const usualTiebreaks = 3

func tiebreakField(i int) string { return fmt.Sprintf("tiebreaks[%d]", i) }

func tiebreaksUsed(f *form.Form) int {
	return rowsUsed(f, scoring.MaxFigures+len(scoring.Tiebreaks()), func(i int) []string { return []string{tiebreakField(i)} })
}

func fillRanking(f *form.Form, s league.Settings) {
	f.SetInt("mov_base", &s.MovBase)
	f.Set("scoring.floor", string(cmp.Or(s.Scoring.Floor, scoring.DefaultFloor)))
	for i, tiebreak := range s.Tiebreaks {
		f.Set(tiebreakField(i), string(tiebreak))
		if row := slices.IndexFunc(s.Scoring.Asked(), func(figure scoring.Figure) bool { return figure.Key == string(tiebreak) }); row >= 0 {
			f.Set(tiebreakField(i), figureRow(row).tiebreak())
		}
	}
}

// readRanking leaves out the tiebreak of a figure that the form removes.
func readRanking(f *form.Form, keys map[string]string, in *leagues.SettingsInput) {
	tiebreaks := []scoring.Tiebreak{}
	for i := range tiebreaksUsed(f) {
		choice := f.Text(tiebreakField(i))
		if key, isFigure := keys[choice]; isFigure {
			choice = key
		}
		if choice != "" {
			tiebreaks = append(tiebreaks, scoring.Tiebreak(choice))
		}
	}
	in.Tiebreaks, in.MovBase = &tiebreaks, f.OptionalInt("mov_base")
	in.Scoring.Floor = cmp.Or(scoring.Fraction(f.Decimal("scoring.floor")), scoring.DefaultFloor)
}

func tiebreakOptions(f *form.Form) []form.Option {
	options := []form.Option{{Label: "None"}}
	for _, row := range figureRows(f) {
		if label := f.Text(row.field("label")); label != "" {
			options = append(options, form.Option{Value: row.tiebreak(), Label: label})
		}
	}
	words := scoring.System{Total: f.Text("scoring.total")}
	for _, tiebreak := range scoring.Tiebreaks() {
		label := words.Label(tiebreak)
		if tiebreak == scoring.Score && label != tiebreak.Label() {
			label += " (the total)"
		}
		options = append(options, form.Option{Value: string(tiebreak), Label: label})
	}
	return options
}
