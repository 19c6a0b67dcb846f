package api

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"reflect"
	"strings"
	"time"

	"github.com/muster/muster/internal/fault"
)

// blame finds the innermost value that made content fail to decode as t. These
// are the faults that a schema cannot see, such as points with three decimals.
func blame(path string, t reflect.Type, content []byte, cause error) error {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	for part := range parts(t, content) {
		if err := json.Unmarshal(part.content, reflect.New(part.goType).Interface()); err != nil {
			return blame(path+part.step, part.goType, part.content, err)
		}
	}
	message := sentence(cause.Error())
	if _, mismatch := errors.AsType[*json.UnmarshalTypeError](cause); mismatch {
		message = "This value is too large, or is not of the kind that the field takes."
		if t.Kind() == reflect.Int || t.Kind() == reflect.Int64 {
			message = "Use a whole number of up to 18 digits, with no point or exponent."
		}
	}
	if t == reflect.TypeFor[time.Time]() {
		message = wantInstant
	}
	return fault.Invalid(fieldName(path), "%s", message)
}

// part is one member of a JSON object or list, with the type that it decodes to.
type part struct {
	step    string
	goType  reflect.Type
	content json.RawMessage
}

func parts(t reflect.Type, content []byte) iter.Seq[part] {
	return func(yield func(part) bool) {
		var items []json.RawMessage
		if t.Kind() == reflect.Slice && json.Unmarshal(content, &items) == nil {
			for i, item := range items {
				if !yield(part{fmt.Sprintf("[%d]", i), t.Elem(), item}) {
					return
				}
			}
		}
		var members map[string]json.RawMessage
		if json.Unmarshal(content, &members) == nil {
			for key, member := range members {
				if goType := memberType(t, key); goType != nil && !yield(part{"." + key, goType, member}) {
					return
				}
			}
		}
	}
}

func memberType(t reflect.Type, key string) reflect.Type {
	if t.Kind() == reflect.Map {
		return t.Elem()
	}
	if t.Kind() == reflect.Struct {
		for _, field := range reflect.VisibleFields(t) {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); strings.EqualFold(name, key) {
				return field.Type
			}
		}
	}
	return nil
}
