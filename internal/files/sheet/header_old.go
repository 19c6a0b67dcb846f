package sheet

import "errors"

// FindHeader returns the table under the row that has the most known headings.
//
// Deprecated: use [Open].
func (s Sheet) FindHeader(spellings Spellings) (table Table, found bool) {
	f := &File{sheets: []Sheet{s}}
	for name, headings := range spellings {
		f.roles = append(f.roles, Role{Name: name, Headings: headings})
	}
	t := f.newTable(1, spellings.index())
	return *t, len(t.columns) > 0
}

// Check returns the first doubt about the table.
//
// Deprecated: use [File.Reading].
func (t *Table) Check() error {
	if t.doubtShape(); len(t.doubts) > 0 {
		return errors.New(t.doubts[0].Message)
	}
	return nil
}
