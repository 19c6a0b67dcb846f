package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Pair is two numbers that a spreadsheet took for a day and a month. Which was
// typed first depends on the typist's country, so often nothing tells.
type Pair struct {
	First, Second int
	// InOrder is set where the cell shows which came first. Otherwise First is the month.
	InOrder bool
	// OrYear is set where the date is the first of a month and does not show what was
	// typed: 4-24 becomes April 2024, which looks just like 4-1. It is that year's last two digits.
	OrYear int
}

var (
	// A spreadsheet shows a date in figures in the same order as it reads one.
	figuresDate = regexp.MustCompile(`^(\d\d?)[/.-](\d\d?)[/.-](\d{4})(?: .*)?$|^(\d\d?)[/.](\d\d?)[/.](\d\d)$`)
	isoDate     = regexp.MustCompile(`^(\d{4})[/-](\d\d?)[/-](\d\d?)(?:[ T].*)?$`)
	namedDate   = regexp.MustCompile(`^(\d\d?)[ ./-]+(\pL{3})\pL*\.?(?:[ ./-]+\d{2,4})?$|^(\pL{3})\pL*[ ./-]+(\d\d?)(?:,? \d{4})?$`)
	// figuresFormat takes formats such as d/m and mm/dd/yy, after any country code.
	figuresFormat = regexp.MustCompile(`^(?:\[[^]]*\])?(?:(d)d?\W+mm?|mm?\W+dd?)(?:\W|$)`)
	// months begin so in English, German, French, Spanish, Italian and Dutch.
	months = []string{
		"jan ene gen", "feb fév", "mar mär mrz mrt", "apr avr abr", "may mai mag mei", "jun giu",
		"jul lug", "aug aoû ago", "sep set", "oct okt ott", "nov", "dec dez déc dic",
	}
)

// MistakenPair returns the numbers of a cell such as 4/1 or 3-1 that has become a date.
func (c Cell) MistakenPair() (Pair, bool) {
	if c.Date == nil {
		return pairInText(strings.ToLower(c.Text))
	}
	day, month, year := c.Date.Day(), int(c.Date.Month()), c.Date.Year()
	format := strings.ToLower(c.Date.Shown)
	found, shown := Pair{First: month, Second: day}, literals.ReplaceAllString(format, "")
	// The built-in short date is stored alike in every country.
	switch match := figuresFormat.FindStringSubmatch(format); {
	case !strings.Contains(shown, "d"):
		return Pair{First: month, Second: year % 100}, true
	case match == nil, strings.HasPrefix(format, "m/d/yyyy"):
	case match[1] == "d":
		found = Pair{First: day, Second: month, InOrder: true}
	default:
		found.InOrder = true
	}
	if strings.Contains(shown, "y") {
		found = found.inYear(year)
	}
	return found, true
}

const longestMonth = 31

// inYear corrects a pair whose second number was too large for a day,
// and which the spreadsheet therefore read as a year.
func (p Pair) inYear(year int) Pair {
	switch {
	case min(p.First, p.Second) != 1, !p.InOrder && p.Second != 1:
		return p
	case year < 2000 && year%100 > longestMonth:
		return Pair{First: max(p.First, p.Second), Second: year % 100}
	}
	p.OrYear = year % 100
	return p
}

func pairInText(text string) (Pair, bool) {
	var found Pair
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // the patterns let only digits through
		return n
	}
	if m := figuresDate.FindStringSubmatch(text); m != nil {
		found = Pair{First: number(m[1] + m[4]), Second: number(m[2] + m[5]), InOrder: true}.inYear(number(m[3] + m[6]))
	} else if m := isoDate.FindStringSubmatch(text); m != nil {
		found = Pair{First: number(m[2]), Second: number(m[3])}.inYear(number(m[1]))
	} else if m := namedDate.FindStringSubmatch(text); m != nil {
		month := slices.IndexFunc(months, func(names string) bool { return strings.Contains(names, m[2]+m[3]) })
		found = Pair{First: month + 1, Second: number(m[1] + m[4])}
	}
	return found, found.First > 0 && found.Second > 0
}
