package sheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Kind is a sort of value. Kinds can be joined with |.
type Kind uint

// The kinds. A cell has just one.
const (
	// Words is any text that is mostly letters, and so could be a name.
	Words Kind = 1 << iota
	// Address is an email address, perhaps with a name beside it.
	Address
	// Figure is a number.
	Figure
	// Moment is a date or a time.
	Moment
	// Score is two or three numbers, such as 12-7 or 2/1.
	Score
	// YesNo is a tick, or a word for one or for its absence.
	YesNo
	// Code is anything else: an order number, a price, a phone number or a link.
	Code
)

var (
	addressShape = regexp.MustCompile(`[^\s@]@[^\s@]+\.\pL\pL`)
	momentShape  = regexp.MustCompile(`^(?:\d{4}[/.-]\d\d?[/.-]\d\d?|\d\d?[/.-]\d\d?[/.-]\d{4}|\d\d?[/.]\d\d?[/.]\d\d\b|\d\d?:\d\d:\d\d|` +
		`(?:\pL{3,9},? )?(?:\d\d?[ .-]+\pL{3,9}\.?|\pL{3,9}\.? \d\d?),?[ -]\d{4})`)
	scoreShape = regexp.MustCompile(`^[\d½]{1,4}(?:[.,]\d)?(?: ?[-–—:/] ?[\d½]{1,4}(?:[.,]\d)?){1,2}$`)
	// codeShape is a link, an identifier in which letters and digits take turns, or the number of a sale.
	codeShape = regexp.MustCompile(`^(?:https?://|#\w*\d|[\w-]*(?:\d+[A-Za-z]+){3}[\w-]*$|[A-Z]{1,4}[-_]?\d{3,}$|` +
		`(?i:order|invoice|receipt|ticket|booking|sale|ref|bestellung|commande|pedido)[ #.:_-]*(?i:n[or]\.? ?)?\d[\d-]*$)`)
	yesNo = []string{"yes", "no", "y", "n", "true", "false", "ja", "nein", "oui", "non", "sí", "✓", "✔", "✅", "❌"}
)

// Kind says what sort of value the cell has, and is 0 for an empty one.
func (c Cell) Kind() Kind {
	text := c.Text[:min(len(c.Text), longestJudged)]
	_, isNumber := ParseNumber(strings.TrimPrefix(text, "-"))
	switch letters := countRunes(text, unicode.IsLetter); {
	case text == "":
		return 0
	case c.Date != nil, momentShape.MatchString(text):
		return Moment
	case isNumber:
		return Figure
	case addressShape.MatchString(text):
		return Address
	case scoreShape.MatchString(text):
		return Score
	case slices.Contains(yesNo, strings.ToLower(text)):
		return YesNo
	case letters == 0, countRunes(text, unicode.IsDigit) > 4*letters, codeShape.MatchString(text):
		return Code
	}
	return Words
}

func countRunes(text string, is func(rune) bool) (count int) {
	for _, r := range text {
		if is(r) {
			count++
		}
	}
	return count
}

// A column is judged by the first longestJudged bytes of its first judgedCells values.
const judgedCells, longestJudged = 200, 200

// Values is what a column holds.
type Values struct {
	// Filled counts the cells that are not empty.
	Filled int
	// First has the first of those cells, by which the column is judged.
	First []Cell
	kinds []Kind
}

// Count returns how many of the first values are of the kinds.
func (v Values) Count(of Kind) (count int) {
	for _, kind := range v.kinds {
		if kind&of != 0 {
			count++
		}
	}
	return count
}

// Mostly reports whether more than half of the values are of the kinds.
func (v Values) Mostly(of Kind) bool { return 2*v.Count(of) > len(v.First) }

// Distinct returns the first values without their repeats.
func (v Values) Distinct() (texts []string) {
	seen := map[string]bool{}
	for _, cell := range v.First {
		if !seen[cell.Text] {
			seen[cell.Text], texts = true, append(texts, cell.Text)
		}
	}
	return texts
}

// valuesOf returns the values of each column that any of the rows reaches.
func valuesOf(rows []Row) (columns []Values) {
	for _, row := range rows {
		columns = append(columns, make([]Values, max(0, len(row.Cells)-len(columns)))...)
		for i, cell := range row.Cells {
			if cell.Text == "" {
				continue
			}
			if columns[i].Filled++; columns[i].Filled <= judgedCells && i < judgedColumns {
				columns[i].First, columns[i].kinds = append(columns[i].First, cell), append(columns[i].kinds, cell.Kind())
			}
		}
	}
	return columns
}

// judgedColumns is how many columns have their values judged and shown. The widest shop exports have about a hundred.
const judgedColumns = 200
