package scoring

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// Points is a number of league points in hundredths: 250 is 2.5 points.
type Points int64

const (
	// Point is one whole point.
	Point Points = 100
	// MaxPoints is the most that one game or bye may award or take away.
	MaxPoints = 10_000 * Point
)

// The exponent is short so that no input can ask for a huge number.
var decimal = regexp.MustCompile(`^[+-]?(\d{1,30}(\.\d{0,30})?|\.\d{1,30})([eE][+-]?\d{1,2})?$`)

// ParsePoints reads a number with up to two decimals, such as "3" or "0.25".
func ParsePoints(text string) (Points, error) {
	number, ok := parseDecimal(strings.TrimSpace(text))
	if !ok {
		return 0, fmt.Errorf("points must be a number such as 3 or 0.5, not %.40q", text)
	}
	number.Mul(number, big.NewRat(int64(Point), 1))
	switch {
	case !number.IsInt():
		return 0, fmt.Errorf("points can have at most two decimals, and %s has more", text)
	case !number.Num().IsInt64():
		return 0, fmt.Errorf("%s is too large a number of points", text)
	}
	return Points(number.Num().Int64()), nil
}

func parseDecimal(text string) (*big.Rat, bool) {
	if !decimal.MatchString(text) {
		return nil, false
	}
	return new(big.Rat).SetString(text)
}

// Validate reports whether one game or bye may award p.
func (p Points) Validate() error {
	if p < -MaxPoints || p > MaxPoints {
		return fmt.Errorf("points must be between %s and %s, not %s", -MaxPoints, MaxPoints, p)
	}
	return nil
}

// String gives the number without trailing zeros: "3", "0.5".
func (p Points) String() string {
	if p%Point == 0 {
		return strconv.FormatInt(int64(p/Point), 10)
	}
	return p.value().String()
}

// MarshalJSON writes a plain number.
func (p Points) MarshalJSON() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalJSON reads a plain number with up to two decimals.
func (p *Points) UnmarshalJSON(data []byte) error {
	text := string(data)
	// Most are small whole numbers, and a file may have one for every seat.
	if whole, err := strconv.ParseInt(text, 10, 32); err == nil {
		*p = Points(whole) * Point
		return nil
	}
	if text == "null" {
		return nil
	}
	if strings.HasPrefix(text, `"`) {
		return errors.New("points must be a number, without quotes")
	}
	parsed, err := ParsePoints(text)
	if err == nil {
		*p = parsed
	}
	return err
}

func (p Points) value() Value { return Value{num: int64(p), den: int64(Point)} }
