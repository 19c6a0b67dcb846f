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
}

var (
	// A spreadsheet shows a date in figures in the same order as it reads one.
	figuresDate = regexp.MustCompile(`^(\d\d?)[/.-](\d\d?)[/.-]\d{4}(?: .*)?$|^(\d\d?)[/.](\d\d?)[/.]\d\d$`)
	isoDate     = regexp.MustCompile(`^\d{4}[/-](\d\d?)[/-](\d\d?)(?:[ T].*)?$`)
	namedDate   = regexp.MustCompile(`^(\d\d?)[ ./-]+(\pL{3})\pL*\.?(?:[ ./-]+\d{2,4})?$|^(\pL{3})\pL*[ ./-]+(\d\d?)(?:,? \d{4})?$`)
	// figuresFormat takes formats such as d/m and mm/dd/yy, after any country code.
	figuresFormat = regexp.MustCompile(`^(?:\[[^]]*\])?(?:(d)d?\W+mm?|mm?\W+dd?)(?:\W|$)`)
	months        = []string{"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"}
)

// MistakenPair returns the numbers of a cell such as 4/1 or 3-1 that has become a date.
func (c Cell) MistakenPair() (Pair, bool) {
	if c.Date == nil {
		return pairInText(strings.ToLower(c.Text))
	}
	day, month := c.Date.Day(), int(c.Date.Month())
	// The built-in short date is stored alike in every country.
	switch match := figuresFormat.FindStringSubmatch(strings.ToLower(c.Format)); {
	case match == nil, strings.HasPrefix(c.Format, "m/d/yyyy"):
		return Pair{First: month, Second: day}, true
	case match[1] == "d":
		return Pair{day, month, true}, true
	}
	return Pair{month, day, true}, true
}

func pairInText(text string) (Pair, bool) {
	var found Pair
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // the patterns let only digits through
		return n
	}
	if m := figuresDate.FindStringSubmatch(text); m != nil {
		found = Pair{number(m[1] + m[3]), number(m[2] + m[4]), true}
	} else if m := isoDate.FindStringSubmatch(text); m != nil {
		found = Pair{First: number(m[1]), Second: number(m[2])}
	} else if m := namedDate.FindStringSubmatch(text); m != nil {
		found = Pair{First: slices.Index(months, m[2]+m[3]) + 1, Second: number(m[1] + m[4])}
	}
	return found, found.First > 0 && found.Second > 0
}
