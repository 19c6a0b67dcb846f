package army

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/limit"
	"github.com/muster/muster/rules/internal/strictjson"
	"github.com/muster/muster/rules/internal/suggest"
)

// Each check names only its own field, and callers put their place in front, so
// that a sound log builds no paths.

func refuse(field, format string, args ...any) *battle.InputError {
	return &battle.InputError{Path: field, Message: fmt.Sprintf(format, args...)}
}

func under(place string, err *battle.InputError) *battle.InputError {
	if err != nil {
		err.Path = strings.TrimSuffix(place+"."+err.Path, ".")
	}
	return err
}

// each checks the length of a list and then its items.
func each[T any](field string, items []T, most int, check func(i int, item *T) *battle.InputError) *battle.InputError {
	if len(items) > most {
		return refuse(field, "%d entries are more than the limit of %d", len(items), most)
	}
	for i := range items {
		if err := check(i, &items[i]); err != nil {
			return under(fmt.Sprintf("%s[%d]", field, i), err)
		}
	}
	return nil
}

// eachEntry checks a map. Of several faults it gives the same one every time.
func eachEntry[K ~string, V any](field string, entries map[K]V, check func(key K, value V) *battle.InputError) *battle.InputError {
	sound := true
	for key, value := range entries {
		if sound = check(key, value) == nil; !sound {
			break
		}
	}
	if sound {
		return nil
	}
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		if err := check(key, entries[key]); err != nil {
			return under(field+strictjson.Step(string(key)), err)
		}
	}
	return nil
}

func between[N int | float64](field string, n, least, most N) *battle.InputError {
	if n >= least && n <= most {
		return nil
	}
	if n > most {
		return refuse(field, "%v is more than the limit of %v", n, most)
	}
	return refuse(field, "must be at least %v, not %v", least, n)
}

// amount checks an optional figure.
func amount[N int | float64](field string, n *N, least N) *battle.InputError {
	if n == nil {
		return nil
	}
	return between(field, *n, least, limit.Amount)
}

func length(field, text string, most int) *battle.InputError {
	if len(text) > most && utf8.RuneCountInString(text) > most {
		return refuse(field, "longer than the limit of %d characters", most)
	}
	return nil
}

// name checks text that findings will quote.
func name(field, text string) *battle.InputError {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return refuse(field, "%.40q has a line break or another control character", text)
	}
	return length(field, text, limit.NameLength)
}

func requiredName(field, text string) *battle.InputError {
	if strings.TrimSpace(text) == "" {
		return refuse(field, "must not be empty")
	}
	return name(field, text)
}

func names(field string, list []string) *battle.InputError {
	return each(field, list, limit.Abilities, func(_ int, text *string) *battle.InputError { return requiredName("", *text) })
}

// OneOf checks that value is unset or among the choices.
func OneOf[S ~string](field string, value S, choices ...S) *battle.InputError {
	if value == "" || slices.Contains(choices, value) {
		return nil
	}
	words := make([]string, len(choices))
	for i, choice := range choices {
		words[i] = string(choice)
	}
	return Unknown(field, field[strings.LastIndex(field, ".")+1:], string(value), words)
}

// Unknown refuses a word that names no such thing, and suggests a choice.
func Unknown(field, thing, word string, choices []string) *battle.InputError {
	if word == "" {
		return refuse(field, "the %s is missing%s", thing, suggest.Hint(word, choices))
	}
	return refuse(field, "there is no %s %.40q%s", thing, word, suggest.Hint(word, choices))
}
