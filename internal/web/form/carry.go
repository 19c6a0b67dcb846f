package form

import (
	"maps"
	"net/url"
)

// Values returns a copy of the form's fields, less its key and those that are named.
func (f *Form) Values(except ...string) url.Values {
	values := maps.Clone(f.values)
	delete(values, KeyField)
	for _, name := range except {
		delete(values, name)
	}
	return values
}
