package army

import (
	"slices"
	"strings"
)

// Abilities are skills or traits, spelt the way that rulesets spell them.
type Abilities []string

// NewAbilities turns names as cards print them, such as "Damage Resilient",
// into "damage_resilient".
func NewAbilities(names []string) Abilities {
	var abilities Abilities
	for _, name := range names {
		words := strings.Fields(strings.ReplaceAll(strings.ToLower(name), "-", " "))
		abilities = append(abilities, strings.Join(words, "_"))
	}
	return abilities
}

// Has reports whether ability is one of them.
func (a Abilities) Has(ability string) bool { return slices.Contains(a, ability) }

// Unknown is the first that is not among known, or "".
func (a Abilities) Unknown(known Abilities) string {
	for _, ability := range a {
		if !known.Has(ability) {
			return ability
		}
	}
	return ""
}
