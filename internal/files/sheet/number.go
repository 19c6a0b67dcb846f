package sheet

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// decimal refuses three decimals, which may be thousands, unless an exponent follows.
var decimal = regexp.MustCompile(`^\d+(?:(?:[.,]\d\d?)?|(?:[.,]\d+)?[eE][+-]?\d\d?)$`)

// ParseNumber reads a number from zero up, with a decimal point or comma, where that is certain.
func ParseNumber(text string) (float64, bool) {
	if text = width.Narrow.String(text); !decimal.MatchString(text) {
		return 0, false
	}
	n, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return n, err == nil
}

// ParseWhole reads a whole number from zero up, which a program may have written as 88.0.
func ParseWhole(text string) (int, bool) {
	n, ok := ParseNumber(text)
	if !ok || n != math.Trunc(n) || n > math.MaxInt32 {
		return 0, false
	}
	return int(n), true
}
