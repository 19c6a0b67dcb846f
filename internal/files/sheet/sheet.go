// Package sheet reads and writes spreadsheets. It reads them as people really
// save them, so that every such file gives the same cells as a clean one.
package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
)

// The limits on a file, far above any list of players or cards.
const (
	MaxBytes    = 8 << 20
	maxUnzipped = 32 << 20
	maxRows     = 100_000
	maxCells    = 1_000_000
	// maxColumns and maxCellBytes are no less than a spreadsheet program allows.
	maxColumns   = 16_384
	maxCellBytes = 128 << 10
)

var (
	errTooLarge = fmt.Errorf("the file is larger than %d MB", MaxBytes>>20)
	errTooBig   = fmt.Errorf("the file has more than %d rows, %d columns or %d cells", maxRows, maxColumns, maxCells)
	errTooLong  = fmt.Errorf("the file has more than %d KB of text in one cell, or %d MB in all: look for a quote that is not closed", maxCellBytes>>10, maxUnzipped>>20)
)

// Sheet is a CSV file, or one tab of a workbook.
type Sheet struct {
	Name string
	// Rows leaves out the empty ones.
	Rows []Row
	// ragged marks a CSV file whose rows differ in length, which no spreadsheet saves.
	ragged bool
}

// Row is a row with something in it.
type Row struct {
	// Number counts from 1, as a spreadsheet shows it.
	Number int
	// Cells ends with the last that is not empty.
	Cells []Cell
}

// Cell is one value, as it was typed and without the space around it.
type Cell struct {
	Text string
	// Date is set where a workbook stores the cell as a date.
	Date *Date
}

// Date is a day or a moment in a workbook.
type Date struct {
	time.Time
	// Shown is the format in which the workbook shows it, such as "d-mmm".
	Shown string
}

// errorValues are what a spreadsheet shows in place of a formula that fails, as a name such as =Ace or +Bo does.
var errorValues = []string{"#NAME?", "#N/A", "#REF!", "#VALUE!", "#ERROR!", "#DIV/0!"}

// Garbled says what a spreadsheet has made of a cell that should hold a name, or "" if it is still text.
func (c Cell) Garbled() string {
	switch {
	case c.Date != nil:
		return "The spreadsheet has turned this name into a date. Format the column as text and type it again."
	case slices.Contains(errorValues, c.Text):
		return "The spreadsheet shows the error " + c.Text + " in place of this name. Format the column as text and type it again."
	}
	return ""
}

// Cell returns the cell in a column, counted from 0, which is empty for one that the row lacks.
func (r Row) Cell(column int) Cell {
	if column < 0 || column >= len(r.Cells) {
		return Cell{}
	}
	return r.Cells[column]
}

// Place names a cell of the row for a message, such as "row 4, column B".
func (r Row) Place(column int) string {
	return fmt.Sprintf("row %d, column %s", r.Number, Letter(column))
}

var zipMark, oldWorkbookMark = []byte("PK\x03\x04"), []byte("\xd0\xcf\x11\xe0")

func isBinary(data []byte) bool {
	return bytes.HasPrefix(data, zipMark) || bytes.HasPrefix(data, oldWorkbookMark)
}

// Read reads a CSV or XLSX file, which it knows by its content. It returns the
// sheets that are not hidden or empty. An error is fit to show to the user.
func Read(data []byte) ([]Sheet, error) {
	if len(data) > MaxBytes {
		return nil, errTooLarge
	}
	return read(data)
}

// read is Read for a file whose size was checked before it was decoded.
func read(data []byte) (sheets []Sheet, err error) {
	switch {
	case bytes.HasPrefix(data, zipMark):
		sheets, err = readXLSX(data)
	case bytes.HasPrefix(data, oldWorkbookMark):
		return nil, errors.New("this is an old .xls workbook, or one with a password: save it as XLSX or CSV without one")
	default:
		sheets, err = readCSV(data)
	}
	if err == nil && len(sheets) == 0 {
		err = errors.New("the file has nothing in it")
	}
	return sheets, err
}

// builder gathers rows within the limits.
type builder struct {
	sheets             []Sheet
	current            Sheet
	rows, cells, bytes int
}

func (b *builder) add(number int, cells []Cell) error {
	if b.cells += len(cells); b.cells > maxCells {
		return errTooBig
	}
	for i := range cells {
		if b.bytes += len(cells[i].Text); b.bytes > maxUnzipped || len(cells[i].Text) > maxCellBytes {
			return errTooLong
		}
		cells[i].Text = strings.ReplaceAll(strings.TrimFunc(cells[i].Text, isPadding), "\u00a0", " ")
	}
	for len(cells) > 0 && cells[len(cells)-1].Text == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) == 0 {
		return nil
	}
	if b.rows++; b.rows > maxRows {
		return errTooBig
	}
	b.current.Rows = append(b.current.Rows, Row{Number: number, Cells: cells})
	return nil
}

func (b *builder) endSheet(name string) {
	if len(b.current.Rows) > 0 {
		b.current.Name = name
		b.sheets = append(b.sheets, b.current)
	}
	b.current = Sheet{}
}

// isPadding takes in the invisible spaces that come with text copied from a web page.
func isPadding(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }
