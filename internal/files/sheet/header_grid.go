package sheet

import "slices"

// UseHeader makes a row the headings of a grid, whose columns have no roles but those that
// were chosen. It refuses if another row was chosen, and otherwise drops every guess and doubt so far.
func (t *Table) UseHeader(row Row) bool {
	at, _ := t.Sheet.find(row.Number)
	if chosenAt, chosen := t.chosenHeader(); chosen && chosenAt != at {
		return false
	}
	t.Header, t.body, t.doubts, t.columns = row, t.Sheet.Rows[at+1:], nil, map[string][]int{}
	for column, role := range t.chosen {
		if role != Ignore {
			t.columns[role] = []int{column}
		}
	}
	skipped := t.chosenRows(SkipChoice)
	t.Rows = slices.DeleteFunc(slices.Clone(t.body), func(row Row) bool { return skipped[row.Number] })
	t.values = valuesOf(t.Rows)
	return true
}
