package sheet

import (
	"cmp"
	"slices"

	"github.com/muster/muster/internal/fault"
)

// Reading shows how a file was read. It has no sheets if the file is not a spreadsheet.
type Reading struct {
	// Encoding is set for a CSV file that is not Unicode, and Encodings then shows its text in each that is offered.
	Encoding  string       `json:"encoding,omitempty"`
	Encodings []Encoding   `json:"-"`
	Roles     Roles        `json:"roles,omitempty"`
	Sheets    []TabReading `json:"sheets,omitempty"`
	Doubts    []Doubt      `json:"-"`
}

// TabReading shows how one sheet was read.
type TabReading struct {
	Number int    `json:"number"`
	Name   string `json:"name,omitempty"`
	// Read is false for a sheet from which nothing is taken.
	Read bool `json:"read"`
	// HeadingRow is 0 if there are no headings.
	HeadingRow int             `json:"heading_row"`
	Columns    []ColumnReading `json:"columns,omitempty"`
	LeftOut    []LeftOut       `json:"left_out,omitempty"`
	// Top has the rows that could be the headings, and Rows all those below the headings, read or not.
	Top  []Row `json:"-"`
	Rows []Row `json:"-"`
}

// ColumnReading shows how one column was read.
type ColumnReading struct {
	Index   int    `json:"-"`
	Letter  string `json:"letter"`
	Heading string `json:"heading,omitempty"`
	// Role is [Ignore] for a column that is not read.
	Role    string   `json:"role"`
	Samples []string `json:"-"`
}

// LeftOut is a row that is not read.
type LeftOut struct {
	Row int    `json:"row"`
	Why string `json:"why"`
}

const samples, toldDoubts = 3, 20

// Reading ends a reader's work on the tables. Nothing may be imported unless its Err is nil.
func (f *File) Reading() Reading {
	r := Reading{Roles: f.roles, Sheets: make([]TabReading, len(f.sheets)), Doubts: slices.Clone(f.doubts)}
	f.showEncodings(&r)
	for i, s := range f.sheets {
		r.Sheets[i] = TabReading{Number: i + 1, Name: s.Name}
	}
	for _, t := range f.Tables {
		if r.Sheets[t.Number-1] = t.reading(); !t.ignored {
			t.doubtShape()
			r.Doubts = append(r.Doubts, t.doubts...)
		}
	}
	return r
}

// Err refuses a file about which there is any doubt. Each of its fields is named after the parameter that settles one.
func (r Reading) Err() error {
	if len(r.Doubts) == 0 {
		return nil
	}
	fields := make([]fault.Field, min(len(r.Doubts), toldDoubts))
	for i := range fields {
		fields[i] = r.Doubts[i].field()
	}
	return fault.InvalidFields(fields...)
}

func (t *Table) reading() TabReading {
	s := TabReading{
		Number: t.Number, Name: t.Sheet.Name, Read: !t.ignored, HeadingRow: t.Header.Number,
		Top: t.Sheet.Rows[:min(len(t.Sheet.Rows), headerRows)], Rows: t.body,
	}
	for column := range max(len(t.Header.Cells), len(t.values)) {
		role, values := t.Role(column), t.Values(column)
		if role != "" || t.Chosen(column) || len(values.First) > 0 {
			shown := values.Distinct()
			s.Columns = append(s.Columns, ColumnReading{
				Index: column, Letter: Letter(column), Heading: t.Heading(column), Role: cmp.Or(role, Ignore), Samples: shown[:min(len(shown), samples)],
			})
		}
	}
	for _, row := range t.body {
		if why := t.leftOut[row.Number]; why != "" {
			s.LeftOut = append(s.LeftOut, LeftOut{Row: row.Number, Why: why})
		}
	}
	return s
}
