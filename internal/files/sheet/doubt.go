package sheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/muster/muster/internal/fault"
)

// Doubt is a guess that a person must confirm or correct before anything is imported.
type Doubt struct {
	// Choice is the parameter that settles it, and Answers are likely values for that.
	Choice  string   `json:"parameter"`
	Answers []string `json:"answers,omitempty"`
	Message string   `json:"message"`
	// Rival is an item such as F:name, where that is the one other likely answer about a column.
	Rival string `json:"-"`
	// Unlikely means that the column is more probably not to be read, so a page offers that answer first.
	Unlikely bool `json:"-"`
	// Item is a part of the choice that names nothing in the file.
	Item string `json:"-"`
	// Sheet, and Column or Row, say what is doubted, where it is not the whole file.
	Sheet  int    `json:"sheet,omitempty"`
	Column string `json:"column,omitempty"`
	Row    int    `json:"row,omitempty"`
}

func (d Doubt) field() fault.Field {
	message := d.Message
	if len(d.Answers) > 0 {
		message += " Settle it with " + strings.Join(d.Answers, " or ") + "."
	}
	return fault.Field{Name: d.Choice, Message: message}
}

// answer spells a choice about this sheet as a parameter.
func (t *Table) answer(choice string, value string) string {
	if len(t.file.sheets) > 1 {
		return fmt.Sprintf("%s=%d!%s", choice, t.Number, value)
	}
	return choice + "=" + value
}

func (t *Table) doubt(d Doubt) {
	if d.Sheet = t.Number; len(t.file.sheets) > 1 {
		d.Message = fmt.Sprintf("Tab %.40q: %s", t.Sheet.Name, d.Message)
	}
	t.doubts = append(t.doubts, d)
}

// DoubtColumn asks, in whole sentences, whether a column has the role that it has now, unless that was chosen.
func (t *Table) DoubtColumn(column int, format string, args ...any) {
	letter := Letter(column)
	if t.Chosen(column) || slices.ContainsFunc(t.doubts, func(d Doubt) bool { return d.Column == letter }) {
		return
	}
	answers := []string{t.answer(ColumnsChoice, letter+":"+cmp.Or(t.Role(column), "ROLE")), t.answer(ColumnsChoice, letter+":"+Ignore)}
	t.doubt(Doubt{Choice: ColumnsChoice, Column: letter, Answers: answers, Message: fmt.Sprintf(format, args...)})
}

// DoubtAgainst is DoubtColumn where the column probably does not have its role.
func (t *Table) DoubtAgainst(column int, format string, args ...any) {
	before := len(t.doubts)
	if t.DoubtColumn(column, format, args...); len(t.doubts) > before {
		t.doubts[before].Unlikely = true
	}
}

// DoubtBetween is DoubtColumn where one other column, in a role, is as likely to be the right one.
func (t *Table) DoubtBetween(column, rival int, role, format string, args ...any) {
	before := len(t.doubts)
	if t.DoubtColumn(column, format, args...); len(t.doubts) > before {
		d := &t.doubts[before]
		d.Rival = Letter(rival) + ":" + role
		d.Answers[1] = t.answer(ColumnsChoice, d.Rival)
	}
}

// DoubtRow asks, in whole sentences, whether one of the Rows is to be read, unless that was chosen.
func (t *Table) DoubtRow(row Row, format string, args ...any) {
	if !t.Kept(row) && !t.doubted[row.Number] {
		t.doubted[row.Number] = true
		number := fmt.Sprint(row.Number)
		answers := []string{t.answer(SkipChoice, number), t.answer(KeepChoice, number)}
		t.doubt(Doubt{Choice: SkipChoice, Row: row.Number, Answers: answers, Message: fmt.Sprintf(format, args...)})
	}
}

// DoubtSheet asks, in whole sentences, whether the sheet is to be read, unless the sheets were chosen. It counts even if the sheet is ignored.
func (t *Table) DoubtSheet(format string, args ...any) {
	if !t.file.SheetsChosen() {
		answers := []string{SheetsChoice + "=1", fmt.Sprintf("%s=1,%d", SheetsChoice, max(t.Number, 2))}
		t.file.doubts = append(t.file.doubts, Doubt{Choice: SheetsChoice, Sheet: t.Number, Answers: answers, Message: fmt.Sprintf(format, args...)})
	}
}

// Missing says that the file cannot be imported until some column is given a role.
func (t *Table) Missing(role, format string, args ...any) {
	t.doubt(Doubt{Choice: ColumnsChoice, Answers: []string{t.answer(ColumnsChoice, "LETTER:"+role)}, Message: fmt.Sprintf(format, args...)})
}

// doubtShape doubts what would otherwise be misread in silence: a column that appears twice, a full
// one with no heading, or a row that an unquoted comma has made too long. A note beside a table is none of these.
func (t *Table) doubtShape() {
	for _, role := range slices.Sorted(maps.Keys(t.columns)) {
		if found := t.columns[role]; t.repeats(role) && t.Values(found[1]).Filled > 0 {
			t.DoubtColumn(found[1], "The heading %.40q is repeated in %s.", t.Heading(found[1]), t.Header.Place(found[1]))
		}
	}
	width := len(t.Header.Cells)
	if width == 0 || !t.Sheet.ragged && slices.ContainsFunc(t.Rows, func(row Row) bool { return row.Cell(width).Text == "" }) {
		return
	}
	for _, row := range t.Rows {
		if last := len(row.Cells) - 1; last >= width && !t.Chosen(last) {
			t.DoubtColumn(last, "The cell in %s holds %.40q, but that column has no heading. A value that has a comma in it needs quotes around it.",
				row.Place(last), row.Cell(last).Text)
			return
		}
	}
}
