// Package form holds what a person typed and what is wrong with it, and draws
// the fields that show both. A field that is named after its JSON path in a use
// case's input gets that use case's complaints with no further wiring.
package form

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/muster/muster/internal/fault"
)

// KeyField is the hidden field that makes a form sent twice count once.
const KeyField = "idempotency_key"

// Form is the state of the forms on one page.
type Form struct {
	values   url.Values
	posted   bool
	problems []fault.Field
	aliases  map[string]string
	labels   map[string]string // of the fields drawn so far
}

// Blank returns a form that nobody has filled in yet.
func Blank() *Form {
	return &Form{values: url.Values{}, aliases: map[string]string{}, labels: map[string]string{}}
}

// Posted returns a form as it was sent.
func Posted(values url.Values) *Form {
	f := Blank()
	f.values, f.posted = values, true
	return f
}

// Fresh reports whether the form is yet to be sent, and so wants its starting values.
func (f *Form) Fresh() bool { return !f.posted }

// Get returns a field exactly as typed.
func (f *Form) Get(name string) string { return f.values.Get(name) }

// All returns every value of a field that may have several.
func (f *Form) All(name string) []string { return f.values[name] }

// Has reports whether value is among a field's values.
func (f *Form) Has(name, value string) bool { return slices.Contains(f.values[name], value) }

// Set replaces a field's values.
func (f *Form) Set(name string, values ...string) { f.values[name] = values }

// Encode returns every field, as a query.
func (f *Form) Encode() string { return f.values.Encode() }

// Fail records a problem with a field, unless it already has one.
func (f *Form) Fail(name, format string, args ...any) {
	if f.problem(name) == "" {
		f.problems = append(f.problems, fault.Field{Name: name, Message: fmt.Sprintf(format, args...)})
	}
}

// Err returns a refusal if any field has a problem.
func (f *Form) Err() error {
	if len(f.problems) == 0 {
		return nil
	}
	return fault.InvalidFields(f.problems...)
}

// Alias sends complaints about a JSON path, and about all below it, to a field of another name.
func (f *Form) Alias(path, name string) { f.aliases[path] = name }

// Refuse makes a refusal the form's problems.
func (f *Form) Refuse(refusal *fault.Error) {
	f.problems = nil
	for _, field := range refusal.Fields {
		f.problems = append(f.problems, fault.Field{Name: f.fieldFor(field.Name), Message: field.Message})
	}
	if len(f.problems) == 0 {
		f.problems = []fault.Field{{Message: refusal.Message}}
	}
}

// Refused reports whether the form has any problem.
func (f *Form) Refused() bool { return len(f.problems) > 0 }

// Troubled reports whether a field whose name has one of the prefixes has a
// problem. A folded section that holds such a field is drawn open.
func (f *Form) Troubled(prefixes ...string) bool {
	return slices.ContainsFunc(f.problems, func(problem fault.Field) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(problem.Name, prefix) })
	})
}

// Filled reports whether any of the fields holds something.
func (f *Form) Filled(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return f.Text(name) != "" })
}

// fieldFor follows the longest alias that covers a path.
func (f *Form) fieldFor(path string) string {
	if _, isField := f.values[path]; isField {
		return path
	}
	for end := len(path); end > 0; end = strings.LastIndexAny(path[:end], ".[") {
		if name, ok := f.aliases[path[:end]]; ok {
			return name
		}
	}
	return path
}

func (f *Form) problem(name string) string {
	var messages []string
	for _, problem := range f.problems {
		if problem.Name == name {
			messages = append(messages, problem.Message)
		}
	}
	return strings.Join(messages, " ")
}
