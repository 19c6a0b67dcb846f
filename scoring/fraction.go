package scoring

import (
	"cmp"
	"encoding/json"
	"errors"
	"math/big"
	"regexp"
)

// Fraction is an exact number from 0 to 1 as it is written, such as "0.33" or "1/3".
type Fraction string

// DefaultFloor is 0.33 and not a third, as in the tournament rules of Magic: The Gathering.
const DefaultFloor Fraction = "0.33"

var fraction = regexp.MustCompile(`^(\d(\.\d{1,6})?|[1-9]\d{0,3}/[1-9]\d{0,3})$`)

// UnmarshalJSON reads a number, or text.
func (f *Fraction) UnmarshalJSON(data []byte) error {
	if fraction.Match(data) {
		*f = Fraction(data)
	} else if json.Unmarshal(data, (*string)(f)) != nil {
		return errors.New(`expected a number from 0 to 1, or a fraction in quotes such as "1/3"`)
	}
	return nil
}

// floor gives the value of a [System.Floor], or false if it is no fraction.
func (f Fraction) floor() (Value, bool) {
	text := string(cmp.Or(f, DefaultFloor))
	if !fraction.MatchString(text) {
		return Value{}, false
	}
	number, _ := new(big.Rat).SetString(text)
	value := Value{num: number.Num().Int64(), den: number.Denom().Int64()}
	return value, value.num <= value.den
}
