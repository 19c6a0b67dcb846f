package cardfile

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/sheet"
	"github.com/muster/muster/rules/card"
)

// date is two numbers that a spreadsheet took for a day and a month. Which was
// typed first depends on the typist's country, so often nothing tells.
type date struct {
	first, second int
	inOrder       bool
}

var (
	// A spreadsheet shows a date in figures in the same order as it reads one.
	figuresDate = regexp.MustCompile(`^(\d\d?)[/.-](\d\d?)[/.-]\d{4}(?: .*)?$|^(\d\d?)[/.](\d\d?)[/.]\d\d$`)
	isoDate     = regexp.MustCompile(`^\d{4}[/-](\d\d?)[/-](\d\d?)(?:[ T].*)?$`)
	namedDate   = regexp.MustCompile(`^(\d\d?)[ ./-]+(\pL{3})\pL*\.?(?:[ ./-]+\d{2,4})?$|^(\pL{3})\pL*[ ./-]+(\d\d?)(?:,? \d{4})?$`)
	// figuresFormat takes formats such as d/m and mm/dd/yy, after any country code.
	figuresFormat = regexp.MustCompile(`^(?:\[[^]]*\])?(?:(d)d?\W+mm?|mm?\W+dd?)(?:\W|$)`)
	months        = []string{"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"}
)

func asDate(cell sheet.Cell) (date, bool) {
	if cell.Date == nil {
		return dateInText(strings.ToLower(cell.Text))
	}
	day, month := cell.Date.Day(), int(cell.Date.Month())
	// The built-in short date is stored alike in every country.
	switch match := figuresFormat.FindStringSubmatch(strings.ToLower(cell.Format)); {
	case match == nil, strings.HasPrefix(cell.Format, "m/d/yyyy"):
		return date{first: month, second: day}, true
	case match[1] == "d":
		return date{day, month, true}, true
	}
	return date{month, day, true}, true
}

func dateInText(text string) (date, bool) {
	var found date
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // the patterns let only digits through
		return n
	}
	if m := figuresDate.FindStringSubmatch(text); m != nil {
		found = date{number(m[1] + m[3]), number(m[2] + m[4]), true}
	} else if m := isoDate.FindStringSubmatch(text); m != nil {
		found = date{first: number(m[1]), second: number(m[2])}
	} else if m := namedDate.FindStringSubmatch(text); m != nil {
		found = date{first: slices.Index(months, m[2]+m[3]) + 1, second: number(m[1] + m[4])}
	}
	return found, found.first > 0 && found.second > 0
}

// band is certain, because a range's near end comes first.
func (d date) band() string { return fmt.Sprint(min(d.first, d.second), "-", max(d.first, d.second)) }

// mostDamage is more than any card gives one hit, so a larger number is the dice.
const mostDamage = 12

// cells lists what may have been typed.
func (d date) cells() []string {
	straight, turned := fmt.Sprint(d.first, "/", d.second), fmt.Sprint(d.second, "/", d.first)
	switch {
	case d.inOrder, d.first == d.second:
		return []string{straight}
	case d.second > mostDamage:
		return []string{turned}
	}
	return []string{straight, turned}
}

func (d *draft) setSheetCell(w *card.Weapon, class card.Class, cell sheet.Cell, v value) {
	if found, ok := asDate(cell); ok {
		options := found.cells()
		if len(options) > 1 {
			q := v.question(Cell, w)
			q.Class, q.Options = class, options
			d.ask(q, "the spreadsheet turned the cell of the %s against %s into the date %.40q. Was it %s? It cannot harm %[2]s until you say. Format the column as text to prevent this.",
				w.Label(), class, v.text, strings.Join(options, " or "))
			return
		}
		v.text = options[0]
	}
	d.setCell(w, class, v)
}
