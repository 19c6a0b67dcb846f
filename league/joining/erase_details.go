package joining

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/league/internal/model"
)

// What stands where an erased person's name, and their other words, were.
const (
	erasedName  = "Former player"
	erasedWords = model.ErasedWords
)

// detail is a name, an address or a contact, as others may have written it.
type detail struct {
	pattern *regexp.Regexp
	standIn string
	// distinct is false for what may as well mean something else: "Will", or a namesake.
	distinct bool
	// spared are other people's longer names that hold this one.
	spared []string
}

// detailsOf returns what to look for. The address comes first, as it may hold the name.
func detailsOf(tx *database.Tx, person *model.Person) ([]detail, error) {
	var others, contacts []string
	err := errors.Join(
		tx.Model(&model.Person{}).Where("store_id = ? AND id <> ? AND erased_at IS NULL", person.StoreID, person.ID).Pluck("name", &others).Error,
		tx.Table("contacts").Where("person_id = ?", person.ID).Pluck("contact", &contacts).Error,
	)
	var details []detail
	for _, text := range append(contacts, person.Email) {
		if utf8.RuneCountInString(text) > 1 {
			details = append(details, detail{pattern: patternOf(text), standIn: erasedWords, distinct: len(wordsOf(text)) > 1 && strings.ContainsAny(text, "@0123456789")})
		}
	}
	if utf8.RuneCountInString(person.Name) > 1 {
		details = append(details, nameDetail(person.Name, others))
	}
	return details, err
}

func nameDetail(name string, others []string) detail {
	d := detail{pattern: patternOf(name), standIn: erasedName}
	alike := slices.DeleteFunc(others, func(other string) bool { return d.remove(other) == other })
	d.distinct = len(wordsOf(name)) > 1 && len(alike) == 0
	d.spared = slices.DeleteFunc(alike, func(other string) bool { return d.remove(other) == erasedName })
	return d
}

// patternOf matches one word only as it was typed, so that Will leaves "will" alone.
// Several match in any case and with any punctuation between them, as in a unit's id.
func patternOf(text string) *regexp.Regexp {
	words := wordsOf(text)
	if len(words) < 2 {
		return regexp.MustCompile(regexp.QuoteMeta(text))
	}
	const gap = `[^\pL\pN]{1,3}`
	spellings := []string{regexp.QuoteMeta(text), strings.Join(words, gap), strings.Join(wordsOf(apostrophes.Replace(text)), gap)}
	return regexp.MustCompile(`(?i)` + strings.Join(spellings, "|"))
}

// apostrophes drops them as ids do: O'Quill's guard is oquills-guard.
var apostrophes = strings.NewReplacer("'", "", "’", "")

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
}

// remove replaces the detail wherever it is not part of a longer word or name.
func (d detail) remove(text string) string {
	var cleared strings.Builder
	done := 0
	for _, at := range d.pattern.FindAllStringIndex(text, -1) {
		before, _ := utf8.DecodeLastRuneInString(text[:at[0]])
		after, _ := utf8.DecodeRuneInString(text[at[1]:])
		ends := !joins(after) || strings.HasPrefix(text[at[1]:], "s-")
		if !joins(before) && ends && !d.spares(text, at[0]) {
			cleared.WriteString(text[done:at[0]] + d.standIn)
			done = at[1]
		}
	}
	return cleared.String() + text[done:]
}

// joins reports whether a neighbour makes a longer word. Scripts without case mostly lack spaces too.
func joins(r rune) bool { return unicode.In(r, unicode.Lu, unicode.Ll, unicode.N) }

func (d detail) spares(text string, at int) bool {
	return slices.ContainsFunc(d.spared, func(name string) bool {
		start := at - d.pattern.FindStringIndex(name)[0]
		return start >= 0 && strings.HasPrefix(text[start:], name)
	})
}

// removing returns what takes all these details out of a text.
func removing(details []detail) func(string) string {
	return func(text string) string {
		for _, d := range details {
			text = d.remove(text)
		}
		return text
	}
}
