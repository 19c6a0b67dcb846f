package form

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/a-h/templ"
)

// Field describes one control.
type Field struct {
	Name, Label string
	// Within names the part of a long form that the field is in, for the list of problems.
	Within string
	Hint   string
	// Type is an input's type; the default is text.
	Type         string
	Autocomplete string
	Required     bool
	// Attrs are any further attributes of the control.
	Attrs templ.Attributes
}

// Option is one thing that can be chosen.
type Option struct{ Value, Label string }

var idMarks = strings.NewReplacer("[", "-", "]", "", ".", "-")

// ID returns the element id of the field with that name.
func ID(name string) string { return "f-" + idMarks.Replace(name) }

// Number draws a field for a whole number. It is a text field with a numeric
// keypad, because a number field discards what it cannot read.
func (f *Form) Number(field Field) templ.Component {
	return f.Input(field.with("inputmode", "numeric"))
}

// Fraction draws a field for a number that may have decimals.
func (f *Form) Fraction(field Field) templ.Component {
	return f.Input(field.with("inputmode", "decimal"))
}

func (field Field) with(attribute, value string) Field {
	attrs := templ.Attributes{attribute: value}
	maps.Copy(attrs, field.Attrs)
	field.Attrs = attrs
	return field
}

// describe notes that a field is on the page, and returns the attributes that tie
// its control to its hint and its problem.
func (f *Form) describe(field Field) templ.Attributes {
	f.labels[field.Name] = strings.TrimPrefix(field.Within+", "+field.Label, ", ")
	attrs := templ.Attributes{"id": ID(field.Name)}
	if field.Hint != "" || f.problem(field.Name) != "" {
		attrs["aria-describedby"] = ID(field.Name) + "-notes"
	}
	return attrs
}

func (f *Form) control(field Field) templ.Attributes {
	attrs := f.describe(field)
	attrs["name"], attrs["required"] = field.Name, field.Required
	attrs["autocomplete"] = cmp.Or(field.Autocomplete, "off")
	if f.problem(field.Name) != "" {
		attrs["aria-invalid"] = "true"
	}
	maps.Copy(attrs, field.Attrs)
	return attrs
}

// shown returns what a field is drawn holding. A password is never sent back.
func (f *Form) shown(field Field) string {
	if field.Type == "password" {
		return ""
	}
	return strings.ToValidUTF8(f.Get(field.Name), "\ufffd")
}

// withCurrent adds a field's value to the options if it is not among them, so
// that saving a form never changes a value that was set some other way.
func (f *Form) withCurrent(name string, options []Option) []Option {
	value := f.Get(name)
	if value == "" || slices.ContainsFunc(options, func(o Option) bool { return o.Value == value }) {
		return options
	}
	return append(slices.Clone(options), Option{value, value})
}
