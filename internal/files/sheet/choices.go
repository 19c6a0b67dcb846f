package sheet

import (
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Choices are what a person says about a file, in place of Muster's guesses. The zero
// value leaves everything to be guessed. The tags make them the parameters of every import.
type Choices struct {
	Encoding   string   `query:"encoding" doc:"That of a CSV file that is not Unicode, such as windows-1250."`
	Sheets     []string `query:"sheets" doc:"The tabs of a workbook to read, each by its name or its number."`
	HeadingRow []string `query:"heading_row" doc:"The number of the row of headings, or none. Here and below, 2!5 means row 5 of the second tab alone."`
	Columns    []string `query:"columns" doc:"What columns hold, as in B:name,D:ignore. The rest are guessed."`
	Skip       []string `query:"skip" doc:"Rows to leave out, as in 4,7-9."`
	Keep       []string `query:"keep" doc:"Rows to read, although Muster would leave them out or doubts them."`
}

// The names of the choices, as parameters.
const (
	EncodingChoice   = "encoding"
	SheetsChoice     = "sheets"
	HeadingRowChoice = "heading_row"
	ColumnsChoice    = "columns"
	SkipChoice       = "skip"
	KeepChoice       = "keep"
)

const (
	// Ignore is the role of a column that is not read.
	Ignore = "ignore"
	// NoHeadings is the heading row of a sheet that has none.
	NoHeadings = "none"
)

// maxChoices bounds the items of one choice, each of which is compared with every row.
const maxChoices = 2000

// Letter names a column, counted from 0, as a spreadsheet does.
func Letter(column int) string {
	letters, _ := excelize.ColumnNumberToName(column + 1) // beyond the last column there are none
	return letters
}

// item is one part of a choice, such as 2!B:name.
type item struct {
	choice, whole, text string
	// sheet is 0 for an item that holds for every sheet.
	sheet int
	// used is set once the item has named something that the file has.
	used bool
}

func (c Choices) items() (items []*item) {
	for choice, texts := range map[string][]string{HeadingRowChoice: c.HeadingRow, ColumnsChoice: c.Columns, SkipChoice: c.Skip, KeepChoice: c.Keep} {
		for _, text := range texts {
			it := &item{choice: choice, whole: text, text: strings.TrimSpace(text)}
			if tab, rest, found := strings.Cut(it.text, "!"); found {
				if number, err := strconv.Atoi(tab); err == nil && number > 0 {
					it.sheet, it.text = number, rest
				}
			}
			if it.text != "" {
				items = append(items, it)
			}
		}
	}
	slices.SortStableFunc(items, func(a, b *item) int { return strings.Compare(a.choice, b.choice) })
	return items
}

// rows returns the rows of a sheet that an item such as 4 or 7-9 names.
func (it *item) rows(s Sheet) []Row {
	low, high, isRange := strings.Cut(it.text, "-")
	if !isRange {
		high = low
	}
	first, errFirst := strconv.Atoi(low)
	last, errLast := strconv.Atoi(high)
	if errFirst != nil || errLast != nil || first > last {
		return nil
	}
	from, _ := s.find(first)
	to, found := s.find(last)
	if found {
		to++
	}
	it.used = it.used || to > from
	return s.Rows[from:to]
}

// column returns the column and the role that an item such as B:name gives it.
func (it *item) column(roles Roles) (column int, role string, ok bool) {
	letters, name, _ := strings.Cut(it.text, ":")
	number, err := excelize.ColumnNameToNumber(strings.TrimSpace(letters))
	if i := slices.IndexFunc(roles, func(r Role) bool { return Fold(r.Name) == Fold(name) }); i >= 0 {
		return number - 1, roles[i].Name, err == nil
	}
	return number - 1, Ignore, err == nil && Fold(name) == Ignore
}

// find returns the place among the sheet's rows of the one with a number, or of the next.
func (s Sheet) find(number int) (int, bool) {
	return slices.BinarySearchFunc(s.Rows, number, func(row Row, number int) int { return row.Number - number })
}
