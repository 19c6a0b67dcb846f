package sheet

import (
	"slices"
	"strings"
	"unicode"
)

// Role is something that a reader can take from a column.
type Role struct {
	// Name is the role in [Choices], in snake case. Label is the same on a page.
	Name  string `json:"name"`
	Label string `json:"label"`
	// Headings mean this role, the best first. Case, spaces, punctuation, a note in
	// brackets and a form's question around one make no difference.
	Headings []string `json:"-"`
	// Words suggest this role wherever they stand in a heading. They count only if no column has one of the Headings.
	Words []string `json:"-"`
	// Cues only mark a row as the headings. The reader itself judges the column that has one.
	Cues []string `json:"-"`
	// Holds is what most of a column's values must be for it to be guessed, whatever its heading. Zero allows anything.
	Holds Kind `json:"-"`
}

// Roles is all that a reader can take from a sheet, in the order in which a page offers it.
type Roles []Role

func (roles Roles) spellings() Spellings {
	spellings := Spellings{}
	for _, role := range roles {
		spellings[role.Name] = role.Headings
	}
	return spellings
}

func (r Role) fits(v Values) bool { return r.Holds == 0 || len(v.First) == 0 || v.Mostly(r.Holds) }

// HasWord reports whether a text has one of the words or phrases, which are in lower case, standing whole.
func HasWord(text string, words ...string) bool {
	parts := strings.FieldsFunc(strings.ToLower(text[:min(len(text), longestJudged)]), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	spaced := " " + strings.Join(parts, " ") + " "
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(spaced, " "+word+" ") })
}

// guessColumns corrects what the headings alone say by the values below them, and then by what was chosen.
func (t *Table) guessColumns() {
	for _, role := range t.file.roles {
		fitting := slices.DeleteFunc(t.columns[role.Name], func(column int) bool { return t.Chosen(column) || !role.fits(t.Values(column)) })
		// A form has columns that it leaves empty, beside the questions that ask for the same.
		slices.SortStableFunc(fitting, func(a, b int) int { return min(t.Values(b).Filled, 1) - min(t.Values(a).Filled, 1) })
		if t.columns[role.Name] = fitting; len(fitting) == 0 {
			delete(t.columns, role.Name)
		}
	}
	for column, role := range t.chosen {
		if role != Ignore {
			t.columns[role] = []int{column}
		}
	}
	for _, role := range t.file.roles {
		if len(role.Words) > 0 && t.Values(t.Column(role.Name)).Filled == 0 {
			t.guessByWords(role)
		}
	}
}

func (t *Table) guessByWords(role Role) {
	found := slices.DeleteFunc(t.Free(role.Holds), func(column int) bool { return !HasWord(t.Heading(column), role.Words...) })
	if len(found) > 0 && t.Assign(role.Name, found[0]) && len(found) > 1 {
		t.DoubtBetween(found[0], found[1], role.Name, "Either %s or %s could be the %s.", t.Describe(found[0]), t.Describe(found[1]), strings.ToLower(role.Label))
	}
}
