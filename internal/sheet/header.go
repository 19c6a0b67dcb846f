package sheet

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// headerRows is how far down a sheet its header is looked for.
const headerRows = 30

// Spellings maps each column that a reader knows to the headings that mean it.
// Case, spaces and punctuation make no difference.
type Spellings map[string][]string

// Table is the part of a sheet from its header down.
type Table struct {
	Header Row
	// Rows leaves out repeats of the header, as a paged print-out has, and a total at the foot.
	Rows    []Row
	columns map[string][]int
}

// Column returns where a known column stands, counted from 0, or -1.
func (t Table) Column(name string) int {
	if found := t.columns[name]; len(found) > 0 {
		return found[0]
	}
	return -1
}

// Has reports whether the header has a known column.
func (t Table) Has(name string) bool { return t.Column(name) >= 0 }

// Text returns a row's value in a known column, or "".
func (t Table) Text(row Row, name string) string { return row.Cell(t.Column(name)).Text }

// Split makes the second of two columns with one heading, such as Score, into another known column.
func (t Table) Split(name, second string) {
	if t.repeats(name) && !t.Has(second) {
		t.columns[second], t.columns[name] = t.columns[name][1:], t.columns[name][:1]
	}
}

func (t Table) repeats(name string) bool {
	found := t.columns[name]
	return len(found) > 1 && Fold(t.Header.Cell(found[0]).Text) == Fold(t.Header.Cell(found[1]).Text)
}

// Unknown returns the columns that have a heading and are not read.
func (t Table) Unknown() (unknown []int) {
	read := map[int]bool{}
	for name := range t.columns {
		read[t.Column(name)] = true
	}
	for column, heading := range t.Header.Cells {
		if heading.Text != "" && !read[column] {
			unknown = append(unknown, column)
		}
	}
	return unknown
}

// Check refuses what would otherwise be misread in silence: a column that appears
// twice, or a row that is longer than the header, as an unquoted comma makes it.
func (t Table) Check() error {
	for name, found := range t.columns {
		if t.repeats(name) {
			return fmt.Errorf("%s repeats the heading %q: remove one of the two columns", t.Header.Place(found[1]), t.Header.Cell(found[1]).Text)
		}
	}
	width := len(t.Header.Cells)
	for _, row := range t.Rows {
		if last := len(row.Cells) - 1; last >= width {
			return fmt.Errorf("%s holds %.40q, but that column has no heading: give it one, or put quotes around a value that has a comma in it",
				row.Place(last), row.Cell(last).Text)
		}
	}
	return nil
}

// FindHeader returns the table under the row that has the most known headings,
// which skips any title above it. Of two headings for one column, the earlier
// spelling is used.
func (s Sheet) FindHeader(spellings Spellings) (table Table, found bool) {
	at := -1
	for i, row := range s.Rows[:min(len(s.Rows), headerRows)] {
		columns := spellings.in(row)
		// A title such as Players looks like a heading, until another stands right below it.
		underTitle := at >= 0 && at == i-1 && len(table.Header.Cells) == 1 && len(columns) > 0
		if len(columns) > len(table.columns) || underTitle {
			at, table = i, Table{Header: row, columns: columns}
		}
	}
	if at < 0 {
		return Table{}, false
	}
	table.Rows = slices.DeleteFunc(slices.Clone(s.Rows[at+1:]), func(row Row) bool {
		return slices.EqualFunc(row.Cells, table.Header.Cells, func(a, b Cell) bool { return a.Text == b.Text })
	})
	if last := len(table.Rows) - 1; last > 0 && isTotal(table.Rows[last]) {
		table.Rows = table.Rows[:last]
	}
	return table, true
}

func isTotal(row Row) bool {
	first := slices.IndexFunc(row.Cells, func(cell Cell) bool { return cell.Text != "" })
	label := strings.TrimRight(Fold(row.Cells[first].Text), "0123456789")
	// With no number beside it, Sum is likelier to be a name.
	return slices.Contains([]string{"total", "totals", "grandtotal", "totalplayers"}, label) ||
		label == "sum" && slices.ContainsFunc(row.Cells, func(cell Cell) bool { _, ok := ParseNumber(cell.Text); return ok })
}

func (s Spellings) in(row Row) map[string][]int {
	at := map[string][]int{}
	for i, cell := range row.Cells {
		at[Fold(cell.Text)] = append(at[Fold(cell.Text)], i)
	}
	columns := map[string][]int{}
	for name, headings := range s {
		for _, heading := range headings {
			// Two spellings may fold alike, and must not make one column look like two.
			if found := at[Fold(heading)]; len(found) > 0 && !slices.Contains(columns[name], found[0]) {
				columns[name] = append(columns[name], found...)
			}
		}
	}
	return columns
}

// Fold reduces a heading to its letters and digits, in lower case.
func Fold(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}
