package form

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/muster/muster/internal/localtime"
)

// clockLayout is how a datetime-local field writes a reading of the clock.
const clockLayout = "2006-01-02T15:04"

// ZeroLimit is the complaint about a limit that was typed as 0.
const ZeroLimit = "Give more than 0, or leave it empty for no limit."

// Text returns a field without the space around it.
func (f *Form) Text(name string) string { return strings.TrimSpace(f.Get(name)) }

// Required returns a field's text, and complains where there is none.
func (f *Form) Required(name string) string {
	if !f.Filled(name) {
		f.Fail(name, "Fill this in.")
	}
	return f.Text(name)
}

// Checked reports whether a checkbox is ticked.
func (f *Form) Checked(name string) bool { return f.Get(name) != "" }

// SetChecked ticks a checkbox, or clears it.
func (f *Form) SetChecked(name string, checked bool) {
	f.Set(name)
	if checked {
		f.Set(name, "on")
	}
}

// Int returns a whole number that must be given.
func (f *Form) Int(name string) int {
	f.Required(name)
	return f.IntOr(name, 0)
}

// IntOr returns a whole number, or fallback where the field is empty.
func (f *Form) IntOr(name string, fallback int) int {
	if n := f.OptionalInt(name); n != nil {
		return *n
	}
	return fallback
}

// Limit returns a number for which 0 means none, and so refuses a typed 0: nobody means "no limit" by it.
func (f *Form) Limit(name string) int {
	n := f.IntOr(name, 0)
	if n == 0 && f.Filled(name) {
		f.Fail(name, ZeroLimit)
	}
	return n
}

// OptionalInt returns a whole number, or nil where the field is empty.
func (f *Form) OptionalInt(name string) *int {
	if !f.Filled(name) {
		return nil
	}
	// A number that is pasted from a spreadsheet may end in .0.
	n, err := strconv.ParseInt(strings.TrimSuffix(f.Text(name), ".0"), 10, 32)
	switch {
	case errors.Is(err, strconv.ErrRange):
		f.Fail(name, "This number is too large.")
	case err != nil:
		f.Fail(name, "Enter a whole number, such as 3.")
	default:
		return new(int(n))
	}
	return nil
}

// SetInt writes a whole number, and leaves the field alone for nil.
func (f *Form) SetInt(name string, n *int) {
	if n != nil {
		f.Set(name, strconv.Itoa(*n))
	}
}

// Decimal returns a number's text with a decimal point, since many phones offer only a comma.
func (f *Form) Decimal(name string) string { return strings.Replace(f.Text(name), ",", ".", 1) }

// OptionalFloat returns a number, or nil where the field is empty.
func (f *Form) OptionalFloat(name string) *float64 {
	if !f.Filled(name) {
		return nil
	}
	n, err := strconv.ParseFloat(f.Decimal(name), 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		f.Fail(name, "Enter a number, such as 11.5.")
		return nil
	}
	return &n
}

// Time returns the instant at which clocks in zone show what was entered, or nil
// where the field is empty.
func (f *Form) Time(name string, zone *time.Location) *time.Time {
	if !f.Filled(name) {
		return nil
	}
	for _, layout := range []string{clockLayout, clockLayout + ":05"} {
		if reading, err := time.Parse(layout, strings.Replace(f.Text(name), " ", "T", 1)); err == nil {
			return new(localtime.Resolve(reading, zone))
		}
	}
	f.Fail(name, "Enter a date and a time, such as 2030-01-31 18:30.")
	return nil
}

// Clock writes an instant as a datetime-local field holds it, and nil as nothing.
func Clock(t *time.Time, zone *time.Location) string {
	if t == nil {
		return ""
	}
	return t.In(zone).Format(clockLayout)
}
