package form

import "strings"

// List returns the items of a field that holds several, separated by commas.
func (f *Form) List(name string) []string {
	var items []string
	for item := range strings.SplitSeq(f.Get(name), ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// hyphens part words, as in all-in-one, except where one is inside a word.
var hyphens = strings.NewReplacer("re-roll", "reroll", "-", " ")

// Words turns "Damage resilient, sniper" into the ids by which cards name skills and traits.
func (f *Form) Words(name string) []string {
	words := f.List(name)
	for i, word := range words {
		words[i] = strings.Join(strings.Fields(hyphens.Replace(strings.ToLower(word))), "_")
	}
	return words
}

// SetWords undoes Words.
func (f *Form) SetWords(name string, ids []string) { f.Set(name, Spoken(ids)) }

// Spoken writes the ids of skills or traits as a person would.
func Spoken(ids []string) string { return strings.ReplaceAll(strings.Join(ids, ", "), "_", " ") }
