package settings

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// usualMost is the most for a number whose row does not say.
const usualMost = 1000

// figureRow names the fields of one figure on the game's form. A row with no label is no figure.
type figureRow int

func (r figureRow) field(name string) string { return fmt.Sprintf("figure%d.%s", r, name) }

func (r figureRow) bonus(i int, name string) string {
	return r.field(fmt.Sprintf("bonus%d.%s", i, name))
}

// tiebreak is what a choice of tiebreak holds for the row, whose key may still change with its label.
func (r figureRow) tiebreak() string { return r.field("") }

// rowsUsed counts rows up to the last, below most, in which one of the fields is filled.
func rowsUsed(f *form.Form, most int, fields func(row int) []string) int {
	for most > 0 && !f.Filled(fields(most-1)...) {
		most--
	}
	return most
}

// figureRows gives the rows that are in use, and an empty one.
func figureRows(f *form.Form) (rows []figureRow) {
	for i := range 1 + rowsUsed(f, scoring.MaxFigures, func(i int) []string { return []string{figureRow(i).field("label")} }) {
		rows = append(rows, figureRow(i))
	}
	return rows[:min(len(rows), scoring.MaxFigures)]
}

func (r figureRow) bonuses(f *form.Form) int {
	return rowsUsed(f, scoring.MaxRows, func(i int) []string { return []string{r.bonus(i, "when"), r.bonus(i, "points")} })
}

func ticksOf(figure *scoring.Figure) map[string]*bool {
	return map[string]*bool{"tick": &figure.Tick, "in_total": &figure.InTotal, "shared": &figure.Shared, "column": &figure.Column, "lowest": &figure.Lowest}
}

var (
	figureTraits = []form.Option{
		{Value: "tick", Label: "Ticked, not typed"}, {Value: "in_total", Label: "Adds to the total"}, {Value: "shared", Label: "Same for everyone"},
		{Value: "column", Label: "Standings column"}, {Value: "lowest", Label: "Lowest is best"},
	}
	thresholds = []form.Option{
		{Label: "No bonus"}, {Value: string(scoring.AtLeast), Label: "At least, or ticked"}, {Value: string(scoring.AtMost), Label: "At most"},
		{Value: string(scoring.AgainstAtMost), Label: "Opponents at most"}, {Value: string(scoring.Each), Label: "For each"},
	}
)

func fillFigures(f *form.Form, system scoring.System) {
	for i, figure := range system.Asked() {
		row := figureRow(i)
		f.Set(row.field("key"), figure.Key)
		f.Set(row.field("label"), figure.Label)
		f.SetInt(row.field("min"), &figure.Min)
		f.SetInt(row.field("max"), &figure.Max)
		f.SetInt(row.field("bye"), &figure.Bye)
		ticks := ticksOf(&figure)
		for _, trait := range figureTraits {
			if *ticks[trait.Value] {
				f.Set(row.field("traits"), append(f.All(row.field("traits")), trait.Value)...)
			}
		}
		for j, bonus := range slices.DeleteFunc(slices.Clone(system.Bonuses), func(b scoring.Bonus) bool { return b.Figure != figure.Key }) {
			f.Set(row.bonus(j, "when"), string(bonus.When))
			f.SetInt(row.bonus(j, "value"), &bonus.Value)
			f.Set(row.bonus(j, "points"), bonus.Points.String())
			f.SetChecked(row.bonus(j, "hobby"), bonus.Hobby)
		}
	}
}

// readFigures gives a system the form's figures and their bonuses, and returns each row's key by its figureRow.tiebreak.
func readFigures(f *form.Form, system *scoring.System) (keys map[string]string) {
	system.Figures, system.Bonuses, keys = []scoring.Figure{}, []scoring.Bonus{}, map[string]string{}
	for _, row := range figureRows(f) {
		if !f.Filled(row.field("label")) {
			keys[row.tiebreak()] = ""
			continue
		}
		figure := row.read(f, *system)
		path := fmt.Sprintf("scoring.figures[%d]", len(system.Figures))
		f.Alias(path, row.field("label"))
		for _, name := range []string{"min", "max", "bye"} {
			f.Alias(path+"."+name, row.field(name))
		}
		system.Figures, keys[row.tiebreak()] = append(system.Figures, figure), figure.Key
		row.readBonuses(f, figure, system)
	}
	if _, placed := system.Figure(scoring.PlaceKey); system.Outcome == scoring.ByPlace && !placed {
		commander, _ := league.Commander.Settings()
		system.Figures = append(system.Figures, commander.Scoring.Figures...)
	}
	return keys
}

func (r figureRow) read(f *form.Form, earlier scoring.System) scoring.Figure {
	figure := scoring.Figure{Label: f.Text(r.field("label")), Bye: f.IntOr(r.field("bye"), 0), Min: f.IntOr(r.field("min"), 0)}
	for name, tick := range ticksOf(&figure) {
		*tick = f.Has(r.field("traits"), name)
	}
	figure.Key = cmp.Or(f.Text(r.field("key")), keyFor(figure.Label, earlier))
	if figure.Max = f.IntOr(r.field("max"), usualMost); figure.Tick {
		figure.Max = f.IntOr(r.field("max"), 1)
	}
	if figure.Key == scoring.PlaceKey {
		figure.Min = max(figure.Min, 1)
	}
	return figure
}

func (r figureRow) readBonuses(f *form.Form, figure scoring.Figure, system *scoring.System) {
	for i := range r.bonuses(f) {
		bonus := scoring.Bonus{Figure: figure.Key, When: scoring.Threshold(f.Text(r.bonus(i, "when"))), Hobby: f.Checked(r.bonus(i, "hobby"))}
		if bonus.When == "" {
			continue
		}
		if bonus.When == scoring.AtLeast || bonus.When == scoring.Each {
			bonus.Value = 1
		}
		bonus.Value, bonus.Points = f.IntOr(r.bonus(i, "value"), bonus.Value), readPoints(f, r.bonus(i, "points"))
		path := fmt.Sprintf("scoring.bonuses[%d]", len(system.Bonuses))
		f.Alias(path, r.bonus(i, "value"))
		f.Alias(path+".points", r.bonus(i, "points"))
		system.Bonuses = append(system.Bonuses, bonus)
	}
}

var keyWords = regexp.MustCompile(`[a-z][a-z0-9]*`)

// keyFor makes a key from a new figure's label. The same label gives the same key, and so finds a retired figure's values again.
func keyFor(label string, earlier scoring.System) string {
	const longest = 30
	stem := strings.Join(keyWords.FindAllString(strings.ToLower(label), -1), "_")
	if stem == "" {
		stem = fmt.Sprintf("figure_%x", sha256.Sum256([]byte(label)))
	}
	stem = stem[:min(len(stem), longest)]
	key := stem
	for n := 2; slices.Contains(earlier.Tiebreaks(), scoring.Tiebreak(key)); n++ {
		key = fmt.Sprintf("%s_%d", stem, n)
	}
	return key
}
