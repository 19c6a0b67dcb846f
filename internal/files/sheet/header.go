package sheet

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// headerRows is how far down a sheet its header is looked for, and titleRows how far below a title.
const headerRows, titleRows = 30, 4

// header is a row of headings, with the roles that they name.
type header struct {
	Row
	// at is its place among the sheet's rows, or -1 for none.
	at      int
	columns map[string][]int
}

// findHeader takes the row that was chosen, or else the one with the most known headings, or else one that is shaped like headings.
func (t *Table) findHeader(index spellingIndex) {
	rows := t.Sheet.Rows
	h := index.best(rows[:min(len(rows), headerRows)])
	at, chosen := t.chosenHeader()
	switch {
	case chosen:
	case h.at < 0:
		at = t.headerByShape()
	case len(h.Cells) == 1 && h.at+1 < len(rows) && len(rows[h.at+1].Cells) > 1 && t.looksLikeHeadings(h.at+1):
		at = h.at + 1 // The one known heading was a title, such as Players.
	case len(h.columns) == 1 && h.at > 0 && h.has(Moment|Code) && len(rows[0].Cells) >= len(h.Cells) && t.looksLikeHeadings(0):
		at = 0 // The one known heading was somebody's answer.
	default:
		at = h.at
	}
	if at != h.at {
		if h = (header{at: at}); at >= 0 {
			h.Row = rows[at]
		}
		h.columns = index.in(h.Row)
	}
	t.Header, t.columns, t.body = h.Row, h.columns, rows[at+1:]
}

func (t *Table) chosenHeader() (at int, chosen bool) {
	for _, it := range t.itemsFor(HeadingRowChoice) {
		if it.text == NoHeadings || it.text == "0" {
			at, chosen, it.used = -1, true, true
		} else if rows := it.rows(t.Sheet); len(rows) > 0 {
			at, chosen = t.Sheet.find(rows[0].Number)
		}
	}
	return at, chosen
}

// best returns the row, or pair of rows, that has the most known headings, which skips any title above it.
func (s spellingIndex) best(rows []Row) header {
	best := header{at: -1, columns: map[string][]int{}}
	for i, row := range rows {
		// Beside an address, a word such as Player is a kind of ticket.
		if columns := s.in(row); (len(columns) > len(best.columns) || best.isTitleOver(row, columns, i-best.at)) && (len(columns) > 1 || !row.has(Address)) {
			best = header{row, i, columns}
		}
		if i > 0 {
			both := s.stacked(rows[i-1], row)
			if columns := s.in(both); len(columns) > len(best.columns) {
				best = header{both, i, columns}
			}
		}
	}
	return best
}

// isTitleOver reports whether what looked like a header, such as Players, is a title over a row that far below it.
func (h header) isTitleOver(row Row, columns map[string][]int, distance int) bool {
	if len(h.columns) != 1 || distance > titleRows {
		return false
	}
	for role, found := range columns {
		own := h.columns[role]
		if own != nil && len(columns) == 1 && found[0] != own[0] && len(h.Cells) >= len(row.Cells) && h.Cell(found[0]).Text != "" && row.Cell(own[0]).Kind() == Words {
			return false // Under Name and Role, Player is somebody's role.
		}
		if distance == 1 && len(h.Cells) == 1 || own != nil && Fold(row.Cell(found[0]).Text) != Fold(h.Cell(own[0]).Text) {
			return true
		}
	}
	return false
}

func (r Row) has(kinds Kind) bool {
	return slices.ContainsFunc(r.Cells[:min(len(r.Cells), judgedColumns)], func(cell Cell) bool { return cell.Kind()&kinds != 0 })
}

// headerByShape returns the place of the first full row if it looks like headings, or else -1.
func (t *Table) headerByShape() int {
	top := t.Sheet.Rows[:min(len(t.Sheet.Rows), headerRows)]
	widest := slices.MaxFunc(top, func(a, b Row) int { return len(a.Cells) - len(b.Cells) })
	at := slices.IndexFunc(top, func(row Row) bool { return 2*len(row.Cells) > len(widest.Cells) })
	if t.looksLikeHeadings(at) {
		return at
	}
	if first := top[0]; !first.has(Address | Moment | Score) {
		t.doubt(Doubt{
			Choice: HeadingRowChoice, Answers: []string{t.answer(HeadingRowChoice, NoHeadings), t.answer(HeadingRowChoice, fmt.Sprint(top[at].Number))},
			Message: fmt.Sprintf("No row looks like headings, so %.40q in row %d would be read like the rest.", first.Cells[len(first.Cells)-1].Text, first.Number),
		})
	}
	return -1
}

// looksLikeHeadings reports whether a row is all words, of which one suggests a role or stands over values of another kind.
func (t *Table) looksLikeHeadings(at int) bool {
	row, below := t.Sheet.Rows[at], t.Sheet.Rows[at+1:]
	if row.has(Address | Moment | Score | Figure) {
		return false
	}
	for column, values := range valuesOf(below[:min(len(below), headerRows)]) {
		heading := row.Cell(column)
		if heading.Kind() == Words && len(values.First) > 0 && values.Count(Words) == 0 && !values.Mostly(Code) ||
			slices.ContainsFunc(t.file.roles, func(role Role) bool {
				return HasWord(heading.Text, role.Words...) || HasWord(heading.Text, role.Cues...)
			}) {
			return true
		}
	}
	return false
}

// leaveOutFoot leaves out a last row of totals, and the unused lines above it.
func (t *Table) leaveOutFoot() {
	foot, last := map[int]string{}, len(t.Rows)-1
	if last > 0 && isTotal(t.Rows[last]) {
		foot[t.Rows[last].Number] = "A total"
		last--
	}
	for ; last > 0 && t.isUnused(t.Rows[last]); last-- {
		foot[t.Rows[last].Number] = "An unused line"
	}
	t.LeaveOut(func(row Row) string { return foot[row.Number] })
}

// isUnused reports whether a row has only what a sheet is prepared with, line numbers and empty tick boxes, in columns that are not read.
func (t *Table) isUnused(row Row) bool {
	for role := range t.columns {
		if t.Text(row, role) != "" {
			return false
		}
	}
	return !slices.ContainsFunc(row.Cells, func(cell Cell) bool {
		_, number := ParseNumber(cell.Text)
		return !number && cell.Text != "" && !strings.EqualFold(cell.Text, "false")
	})
}

var headCount = regexp.MustCompile(`^(?i)\d+ (?:players|entries|games|units)(?: in (?:all|total))?$`)

func isTotal(row Row) bool {
	first := slices.IndexFunc(row.Cells, func(cell Cell) bool { return cell.Text != "" })
	label := strings.TrimRight(Fold(row.Cells[first].Text), "0123456789")
	// With no number beside it, Sum is likelier to be a name.
	return slices.Contains([]string{"total", "totals", "grandtotal", "totalplayers"}, label) || headCount.MatchString(row.Cells[first].Text) ||
		label == "sum" && slices.ContainsFunc(row.Cells, func(cell Cell) bool { _, ok := ParseNumber(cell.Text); return ok })
}
