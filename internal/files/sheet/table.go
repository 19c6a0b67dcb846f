package sheet

import (
	"fmt"
	"slices"
)

// Table is the part of a sheet from its headings down, with a role for each column that is read.
//
// A reader improves on the first guess with Assign, Unassign and LeaveOut, and says
// what it is unsure of with the Doubt methods. None of them overrules a person's choice.
type Table struct {
	// Sheet is the whole sheet, and Number its place in the file, from 1.
	Sheet  Sheet
	Number int
	// Header has the number 0 if there are no headings.
	Header Row
	// Rows are those to read. They leave out repeats of the header, as a paged print-out has, and totals and unused lines at the foot.
	Rows []Row

	file *File
	// columns has the candidates for each role, of which the first is read.
	columns map[string][]int
	chosen  map[int]string
	values  []Values
	// body has every row below the header, and leftOut why some are not in Rows, by number.
	body    []Row
	leftOut map[int]string
	kept    map[int]bool
	doubts  []Doubt
	// doubted has the rows that a doubt is about, so that each is asked about once.
	doubted map[int]bool
	ignored bool
}

// Column returns where a role's column stands, counted from 0, or -1.
func (t *Table) Column(role string) int {
	if found := t.columns[role]; len(found) > 0 {
		return found[0]
	}
	return -1
}

// Has reports whether any column has a role.
func (t *Table) Has(role string) bool { return t.Column(role) >= 0 }

// Text returns a row's value for a role, or "".
func (t *Table) Text(row Row, role string) string { return row.Cell(t.Column(role)).Text }

// Candidates returns every column whose heading and values suit a role, beginning with the one that is read.
func (t *Table) Candidates(role string) []int { return slices.Clone(t.columns[role]) }

// Role returns the role in which a column is read, or "".
func (t *Table) Role(column int) string {
	for _, role := range t.file.roles {
		if t.Column(role.Name) == column {
			return role.Name
		}
	}
	return ""
}

// Heading returns a column's heading, or "".
func (t *Table) Heading(column int) string { return t.Header.Cell(column).Text }

// Values returns what a column held before the reader left any row out.
func (t *Table) Values(column int) Values {
	if column < 0 || column >= len(t.values) {
		return Values{}
	}
	return t.values[column]
}

// Describe names a column within a sentence, such as: column B ("Army").
func (t *Table) Describe(column int) string {
	if heading := t.Heading(column); heading != "" {
		return fmt.Sprintf("column %s (%.40q)", Letter(column), heading)
	}
	return "column " + Letter(column)
}

// Chosen reports whether a person has said what a column is.
func (t *Table) Chosen(column int) bool { return t.chosen[column] != "" }

// Free returns the filled columns that have no role and that nobody has chosen, whose values are mostly of the kinds. Zero allows any.
func (t *Table) Free(holding Kind) (free []int) {
	for column, values := range t.values {
		if len(values.First) > 0 && !t.Chosen(column) && t.Role(column) == "" && (holding == 0 || values.Mostly(holding)) {
			free = append(free, column)
		}
	}
	return free
}

// Assign gives a column a role, in place of any that it had. It refuses if the column, or the role's own, was chosen.
func (t *Table) Assign(role string, column int) bool {
	if t.Chosen(column) || t.Chosen(t.Column(role)) {
		return false
	}
	for other, found := range t.columns {
		if t.columns[other] = slices.DeleteFunc(found, func(c int) bool { return c == column }); len(t.columns[other]) == 0 {
			delete(t.columns, other)
		}
	}
	t.columns[role] = []int{column}
	return true
}

// Unassign leaves a role without a column, unless that was chosen.
func (t *Table) Unassign(role string) {
	if !t.Chosen(t.Column(role)) {
		delete(t.columns, role)
	}
}

// Split gives the second of two columns with one heading, such as Score, another role.
func (t *Table) Split(role, second string) {
	if t.repeats(role) && !t.Has(second) {
		t.columns[second], t.columns[role] = t.columns[role][1:], t.columns[role][:1:1]
	}
}

func (t *Table) repeats(role string) bool {
	found := t.columns[role]
	return len(found) > 1 && Fold(t.Heading(found[0])) == Fold(t.Heading(found[1]))
}

// LeaveOut takes from Rows each row for which why gives a reason, such as "Refunded", unless it was chosen to be kept.
func (t *Table) LeaveOut(why func(Row) string) {
	t.Rows = slices.DeleteFunc(slices.Clone(t.Rows), func(row Row) bool {
		reason := why(row)
		if reason == "" || t.Kept(row) {
			return false
		}
		t.leftOut[row.Number] = reason
		return true
	})
}

// Kept reports whether a person has said that a row is to be read.
func (t *Table) Kept(row Row) bool { return t.kept[row.Number] }

// Ignore says that the reader takes nothing from the sheet, so that no doubt about it counts.
func (t *Table) Ignore() { t.ignored = true }

// Unknown returns the first filled cell of each column that is not read, unless by choice: its heading, if it has one.
func (t *Table) Unknown() (unknown []Unread) {
	seen := map[int]bool{}
	for role := range t.columns {
		seen[t.Column(role)] = true
	}
	for _, row := range slices.Concat([]Row{t.Header}, t.Rows) {
		for column, cell := range row.Cells {
			if cell.Text != "" && !seen[column] && !t.Chosen(column) {
				seen[column], unknown = true, append(unknown, Unread{Text: cell.Text, Place: row.Place(column)})
			}
		}
	}
	return unknown
}

// Unread is the top of a column that is not read.
type Unread struct{ Text, Place string }
