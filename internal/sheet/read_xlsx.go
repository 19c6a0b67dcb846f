package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

var errNotWorkbook = fmt.Errorf("the file cannot be read as an XLSX workbook of at most %d MB unzipped: save it again as XLSX or CSV", maxUnzipped>>20)

// builtInDates are the date formats that a workbook names only by number.
var builtInDates = map[int]string{14: "m/d/yyyy", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 22: "m/d/yyyy h:mm"}

// literals are the parts of a number format that are shown as they stand.
var literals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|\\.`)

func readXLSX(data []byte) (sheets []Sheet, err error) {
	defer func() {
		// excelize indexes by what a workbook says of itself, and panics on some that lie.
		if recover() != nil {
			sheets, err = nil, errNotWorkbook
		}
	}()
	// With equal limits, nothing is unzipped to disk.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped})
	if err != nil || len(book.GetSheetList()) == 0 {
		return nil, errNotWorkbook
	}
	defer func() { _ = book.Close() }()
	var b builder
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		if err := readTab(book, name, &b); errors.Is(err, errTooBig) {
			return nil, err
		} else if err != nil {
			return nil, errNotWorkbook
		}
		b.endSheet(name)
	}
	return b.sheets, nil
}

// readTab goes through a tab twice at once, because only a cell's stored value
// beside its shown one tells which cells could be dates.
func readTab(book *excelize.File, name string, b *builder) error {
	shownRows, err := book.Rows(name)
	if err != nil {
		return err
	}
	storedRows, err := book.Rows(name)
	if err != nil {
		return err
	}
	for number := 1; shownRows.Next() && storedRows.Next(); number++ {
		shown, shownErr := shownRows.Columns()
		stored, storedErr := storedRows.Columns(excelize.Options{RawCellValue: true})
		if err := errors.Join(shownErr, storedErr); err != nil {
			return err
		}
		cells := make([]Cell, len(shown))
		for i, text := range shown {
			cells[i].Text = text
			if i < len(stored) && stored[i] != text {
				markDate(book, name, i+1, number, stored[i], &cells[i])
				unformat(stored[i], &cells[i])
			}
		}
		if err := b.add(number, cells); err != nil {
			return err
		}
	}
	return errors.Join(shownRows.Error(), shownRows.Close(), storedRows.Close())
}

// formatted is a number as a format shows it: rounded, or with its thousands apart.
var formatted = regexp.MustCompile(`^\s*[1-9][\d.,\s]*$`)

// unformat gives such a cell the number that it holds.
func unformat(stored string, cell *Cell) {
	if n, err := strconv.ParseFloat(stored, 64); err == nil && cell.Date == nil && formatted.MatchString(cell.Text) {
		cell.Text = strconv.FormatFloat(n, 'g', shownDigits, 64)
	}
}

// shownDigits is a spreadsheet's own precision.
const shownDigits = 15

// markDate gives a cell its date, if its format is that of one.
func markDate(book *excelize.File, tab string, column, row int, stored string, cell *Cell) {
	serial, err := strconv.ParseFloat(stored, 64)
	if err != nil {
		return
	}
	address, _ := excelize.CoordinatesToCellName(column, row)
	styleID, _ := book.GetCellStyle(tab, address)
	style, err := book.GetStyle(styleID)
	if err != nil {
		return
	}
	format := builtInDates[style.NumFmt]
	if style.CustomNumFmt != nil && strings.ContainsAny(literals.ReplaceAllString(*style.CustomNumFmt, ""), "dDyY") {
		format = *style.CustomNumFmt
	}
	properties, _ := book.GetWorkbookProps()
	date, err := excelize.ExcelDateToTime(serial, properties.Date1904 != nil && *properties.Date1904)
	if format != "" && err == nil {
		cell.Date, cell.Format = &date, format
	}
}
