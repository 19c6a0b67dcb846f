package sheet

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// builtInFormats are those that a workbook names only by number, and that change what a number means.
var builtInFormats = map[int]string{
	9: "0%", 10: "0%", 12: "# ?/?", 13: "# ?/?", 14: "m/d/yyyy", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy",
	18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 22: "m/d/yyyy h:mm", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss",
}

// literals are the parts of a number format that are shown as they stand.
var literals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|\\.`)

// formats shows a workbook's numbers. excelize can too, but parses the format anew for every cell, and
// rounds. Here a format is looked at once, and counts only where it says what was typed: 4/1, 12:07 or 007.
type formats struct {
	book     *excelize.File
	from1904 bool
	byStyle  map[int]func(float64) Cell
}

func newFormats(book *excelize.File) *formats {
	properties, _ := book.GetWorkbookProps()
	return &formats{book: book, from1904: properties.Date1904 != nil && *properties.Date1904, byStyle: map[int]func(float64) Cell{}}
}

// show returns a cell that the workbook stores as a number, a tick or a date.
func (f *formats) show(stored string, as storedCell) Cell {
	n, err := strconv.ParseFloat(stored, 64)
	switch {
	case err != nil:
		if date, err := time.Parse(time.DateOnly, stored[:min(len(stored), len(time.DateOnly))]); err == nil {
			return Cell{Text: stored, Date: &Date{date, "yyyy-mm-dd"}}
		}
		return Cell{Text: stored}
	case as.tick:
		return Cell{Text: strings.ToUpper(strconv.FormatBool(n != 0))}
	}
	if f.byStyle[as.style] == nil {
		f.byStyle[as.style] = f.compile(f.code(as.style))
	}
	return f.byStyle[as.style](n)
}

func (f *formats) code(styleID int) string {
	style, err := f.book.GetStyle(styleID)
	switch {
	case err != nil:
		return ""
	case style.CustomNumFmt != nil:
		return *style.CustomNumFmt
	}
	return builtInFormats[style.NumFmt]
}

func (f *formats) compile(code string) func(float64) Cell {
	first, _, _ := strings.Cut(code, ";")
	switch shown := strings.ToLower(literals.ReplaceAllString(first, "")); {
	case strings.Contains(strings.ToLower(first), "[h"):
		return func(days float64) Cell {
			seconds := int(math.Round(days * 24 * 60 * 60))
			return Cell{Text: fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)}
		}
	case strings.ContainsAny(shown, "dy"):
		return f.moment(layoutOf(first), code)
	case strings.ContainsAny(shown, "hs"):
		return f.moment(layoutOf(first), "")
	case strings.Contains(shown, "%"):
		return func(n float64) Cell { return Cell{Text: plain(100*n) + "%"} }
	case strings.Contains(shown, "/"):
		return func(n float64) Cell { return Cell{Text: fraction(n, strings.Contains(shown, " "))} }
	case len(shown) > 1 && len(shown) <= shownDigits && strings.Trim(shown, "0") == "":
		return func(n float64) Cell { return Cell{Text: fmt.Sprintf("%0*s", len(shown), plain(n))} }
	}
	return func(n float64) Cell { return Cell{Text: plain(n)} }
}

// moment shows a time, and marks it as a date if it has a format for one.
func (f *formats) moment(layout, dateFormat string) func(float64) Cell {
	return func(serial float64) Cell {
		date, err := excelize.ExcelDateToTime(serial, f.from1904)
		switch {
		case err != nil:
			return Cell{Text: plain(serial)}
		case dateFormat == "":
			return Cell{Text: date.Round(time.Second).Format(layout)}
		}
		return Cell{Text: date.Format(layout), Date: &Date{date, dateFormat}}
	}
}

// shownDigits is a spreadsheet's own precision.
const shownDigits = 15

func plain(n float64) string { return strconv.FormatFloat(n, 'g', shownDigits, 64) }

// fraction shows a number as the simplest fraction that it is. With mixed, a whole number stays one.
func fraction(n float64, mixed bool) string {
	const largest, tolerance = 99, 1e-9
	for below := 1.0; below <= largest && (!mixed || n != math.Trunc(n)); below++ {
		if above := math.Round(n * below); math.Abs(above-n*below) < tolerance {
			return plain(above) + "/" + plain(below)
		}
	}
	return plain(n)
}

var (
	// datePart is one part of a date's format. Minutes are known from months by the colon beside them.
	datePart    = regexp.MustCompile(`am/pm|:mm?|mm?:|y+|m+|d+|h+|s+|[ ,./:-]`)
	dateLayouts = map[string]string{
		"y": "06", "yy": "06", "yyy": "2006", "yyyy": "2006", "m": "1", "mm": "01", "mmm": "Jan", "mmmm": "January", "d": "2", "dd": "02", "ddd": "Mon", "dddd": "Monday",
		"h": "15", "hh": "15", ":m": ":04", ":mm": ":04", "m:": "04:", "mm:": "04:", "s": "05", "ss": "05",
		" ": " ", ",": ",", ".": ".", "/": "/", ":": ":", "-": "-",
	}
)

// layoutOf turns a date's format into a layout of the time package, with a clock of 24 hours.
func layoutOf(code string) string {
	const mostParts = 20
	var layout strings.Builder
	// A word within the format, such as "de", is dropped, and a mark is kept.
	code = literals.ReplaceAllStringFunc(strings.ToLower(code), func(literal string) string {
		if mark := strings.Trim(literal, `"\`); len(mark) == 1 && strings.ContainsAny(mark, ",./:-") {
			return mark
		}
		return " "
	})
	for _, part := range datePart.FindAllString(code, mostParts) {
		layout.WriteString(dateLayouts[part])
	}
	return strings.Join(strings.Fields(layout.String()), " ")
}
